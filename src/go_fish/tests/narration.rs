//! The message that goes with a view.

use super::{
    Rules::{Books, Pairs},
    *,
};

fn message(game: &GoFishGame, seat: Seat) -> String {
    narrate(&game.view(seat), &names(), game.version() - 1)
}

#[test]
fn a_lone_computer_speaks_for_itself() {
    let hands = ["QH 7C 7H 3C", "4C 2C 9C 9D"];
    let (mut game, _) = GoFishGame::start(stacked(Pairs, &[NORMAL], &hands, "9S 2D")).unwrap();
    assert_eq!(
        message(&game, 0),
        "Let's play Go Fish! The deal is 4 cards each. You paired your sevens. \
         I paired my nines. Your turn."
    );
    game.replay("0aQ140").unwrap();
    assert_eq!(
        message(&game, 0),
        "Go fish! You drew the nine of spades. \
         I asked for fours, went fishing and paired my twos. Your turn."
    );
    assert_eq!(narrate(&game.view(0), &names(), 2), "Your turn.");
}

#[test]
fn each_person_hears_an_ask_from_their_own_side() {
    let mut game = among_people(Books, &["8C 3C 4C", "8D 8H 5C", "6C 7C 9C"], "KS");
    ask(&mut game, "8", 1);
    let heard = [
        "Yes! player-1 gave you two eights. Your turn again.",
        "player-0 asked you for eights and took two of yours. It is player-0's turn.",
        "player-0 asked player-1 for eights and got two eights. It is player-0's turn.",
    ];
    assert_eq!([0, 1, 2].map(|seat| message(&game, seat)), heard);
    ask(&mut game, "3", 2);
    assert_eq!(
        message(&game, 1),
        "player-0 asked player-2 for threes and went fishing. Your turn."
    );
}

#[test]
fn an_onlooker_hears_everyone_by_name_and_of_no_secret_card() {
    let mut game = start(stacked(Pairs, &[NORMAL], &["QH 3C", "4C 2C"], "9S 2D"));
    game.replay("0aQ140").unwrap();
    assert_eq!(
        message(&game, ONLOOKER),
        "player-0 asked player-1 for queens and went fishing. player-1 asked player-0 for fours, \
         went fishing and paired their twos. It is player-0's turn."
    );
    let ended = among_people(Pairs, &["2C 2D", "3C 5D", "4C 5C"], "");
    assert!(message(&ended, ONLOOKER).ends_with("player-0 wins with 1 pair."));
    let mut waiting = start(shuffled(Pairs, &[HUMAN; 5], 1));
    waiting.play(2, Move::Join).unwrap();
    let told = "player-2 joined. player-0 and player-2 are at the table.";
    assert_eq!(message(&waiting, ONLOOKER), told);
}

#[test]
fn each_event_has_a_sentence_and_a_stand_ins_ask_is_not_your_own() {
    let mut game = start(stacked(Pairs, &[NORMAL], &["QH 3C", "4C 2C"], "9S 2D"));
    game.replay("0sQ140").unwrap();
    game.play(0, Move::Resign).unwrap();
    let (view, names) = (game.view(0), names());
    let told = view
        .events
        .iter()
        .map(|event| narrator(&view, &names).event(event));
    let expected = [
        "You ran out of time.",
        "The computer, playing for you, asked player-1 for queens. Go fish!",
        "The computer (for you) drew the nine of spades.",
        "player-1 asked you for fours. Go fish!",
        "player-1 drew a card.",
        "player-1 laid a pair of twos.",
        "You resigned.",
        "player-1 wins.",
    ];
    assert_eq!(told.collect::<Vec<_>>(), expected);
}

#[test]
fn no_sentence_in_any_language_has_a_gap() {
    for setup in every_table(NORMAL, 0..1) {
        let mut game = start(setup);
        while game.play(0, Move::Skip).is_ok() {}
        for (seat, language) in Language::offered().flat_map(|it| [(0, it), (ONLOOKER, it)]) {
            let view = game.view(seat);
            let names = seat_names(&view, |_| None, language);
            let narrator = Narrator {
                view: &view,
                names: &names,
                language,
            };
            let messages = (0..view.version).map(|after| narrator.message(after));
            for told in messages.chain(view.events.iter().map(|event| narrator.event(event))) {
                let gaps = ["{", "none", "  ", " .", " ,", "\n", "go-fish"];
                assert!(!gaps.iter().any(|gap| told.contains(gap)), "{told}");
            }
        }
    }
}

#[test]
fn waiting_joining_and_the_deal_are_told() {
    let mut game = start(stacked(Pairs, &[HUMAN, HUMAN], &["2C", "3C", "4C"], ""));
    let waiting = "Waiting for 2 more players to join before the deal.";
    assert_eq!(message(&game, 0), waiting);
    let mut abandoned = game.clone();
    abandoned.play(0, Move::Resign).unwrap();
    assert_eq!(
        message(&abandoned, 0),
        "You resigned. The table broke up before the deal, so nobody wins."
    );
    game.play(1, Move::Join).unwrap();
    game.play(2, Move::Join).unwrap();
    assert_eq!(
        message(&game, 2),
        "You joined. Let's play Go Fish! The deal is 1 card each. It is player-0's turn."
    );
}

#[test]
fn the_end_is_told_with_the_score() {
    let ending = |hands: &[&str]| message(&start(stacked(Pairs, &[EASY], hands, "")), 0);
    assert!(ending(&["2C 2D", "3C 4C"]).ends_with("You win, 1 pair to 0!"));
    assert!(ending(&["3C 4C", "2C 2D"]).ends_with("I win, 1 pair to 0."));
    assert!(ending(&["3C 3D", "2C 2D"]).ends_with("It's a draw, with 1 pair each."));
    let shared = among_people(Pairs, &["2C 2D", "3C 3D", "4C 5C"], "");
    let told = "The win is shared by player-0 and player-1, with 1 pair each. You have 0.";
    assert!(message(&shared, 2).ends_with(told));
    let mut game = start(shuffled(Pairs, &[NORMAL], 1));
    game.play(0, Move::Resign).unwrap();
    assert_eq!(message(&game, 0), "You resigned. The game is over. I win.");
}

#[test]
fn a_long_message_is_cut_to_size_and_keeps_its_end() {
    let long_names: Vec<Name> = (0..6)
        .map(|seat| format!("{seat}{}", "é".repeat(99)).into())
        .collect();
    let mut shortened = 0;
    for setup in every_table(NORMAL, 0..2) {
        let mut game = start(setup);
        while game.play(0, Move::Skip).is_ok() {
            let view = game.view(0);
            let closing = narrate(&view, &long_names, view.version);
            for after_version in [0, view.version - 1] {
                let message = narrate(&view, &long_names, after_version);
                assert!(message.chars().count() <= 1_500);
                assert!(message.contains(closing.trim_end_matches('.')), "{message}");
                shortened += usize::from(message.contains("Play went on"));
            }
        }
    }
    assert!(shortened > 0);
}
