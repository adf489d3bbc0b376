//! What can be done at a table before the deal, and playing again after the end.

use super::{
    Move::*,
    Rules::{Books, Pairs},
    *,
};

fn open_table() -> GoFishGame {
    start(shuffled(Pairs, &[HUMAN; 5], 1))
}

#[test]
fn a_start_drops_the_empty_seats_and_numbers_the_rest_in_order() {
    let mut game = start(shuffled(Books, &[HUMAN, EASY, HUMAN, HUMAN], 1));
    game.play(4, Join).unwrap();
    game.play(4, Start).unwrap();
    assert_eq!(game.kinds(), [HUMAN, EASY, HUMAN]);
    let renumbered = [0, 1, 2, 3, 4].map(|seat| game.seat_that_was(seat));
    assert_eq!(renumbered, [Some(0), None, Some(1), None, Some(2)]);
    assert_eq!(
        narrate(&game.view(0), &names(), 0),
        "player-2 joined. player-2 started the game. \
         Let's play Go Fish! The deal is 7 cards each. Your turn."
    );
    let dealt_at_once = seated(shuffled(Books, &[EASY, HUMAN], 1));
    assert_eq!(game.view(2).hand, dealt_at_once.view(2).hand);
}

#[test]
fn a_chosen_hand_size_outlasts_a_start_and_a_rematch() {
    for (hand_size, dealt) in [(None, 7), (Some(5), 5), (Some(3), 3)] {
        let setup = shuffled(Books, &[HUMAN; 5], 1);
        let (_, stored) = GoFishGame::start(Setup { hand_size, ..setup }).unwrap();
        let mut game = GoFishGame::restore(&stored).unwrap();
        game.play(1, Join).unwrap();
        game.play(0, Start).unwrap();
        let next = start(game.rematch(1, Deck::from_seed(2), 2));
        assert_eq!([game.view(0).hand_size, next.view(1).hand_size], [dealt; 2]);
    }
}

#[test]
fn a_start_needs_two_who_can_play_and_an_undealt_table() {
    let mut game = open_table();
    assert_eq!(game.play(0, Start), Err(Refusal::NobodyToPlay));
    assert_eq!(game.play(1, Start), Err(Refusal::NotStarted));
    game.play(1, Join).unwrap();
    game.play(1, Resign).unwrap();
    assert_eq!(game.play(0, Start), Err(Refusal::NobodyToPlay));
    game.play(0, AddComputer(Level::Easy)).unwrap();
    assert_eq!(game.play(1, Start), Err(Refusal::Resigned));
    game.play(0, Start).unwrap();
    for command in [Start, Leave, AddComputer(Level::Easy), ChooseRules(Books)] {
        assert_eq!(game.play(0, command), Err(Refusal::AlreadyDealt));
    }
    assert_eq!(game.play(3, Join), Err(Refusal::AlreadyJoined));
}

#[test]
fn a_seat_that_is_left_can_be_taken_and_the_last_to_leave_ends_the_table() {
    let mut game = open_table();
    game.play(1, Join).unwrap();
    game.play(1, Leave).unwrap();
    let view = game.view(ONLOOKER);
    let names = seat_names(
        &view,
        |seat| ["Ann", "Bo"].get(usize::from(seat)).copied(),
        Language::ENGLISH,
    );
    assert_eq!(
        narrate(&view, &names, 2),
        "Bo left the table. Ann is at the table."
    );
    game.play(0, AddComputer(Level::Expert)).unwrap();
    assert_eq!((game.kinds()[1], game.view(0).events.len()), (EXPERT, 1));
    game.play(0, Leave).unwrap();
    assert_eq!(latest(&game, 0), ["0 left", "resigned []"]);
}

#[test]
fn a_rematch_keeps_everyone_in_their_seat() {
    let game = seated(shuffled(Books, &[EASY, HUMAN], 1));
    let (mut next, stored) = GoFishGame::start(game.rematch(2, Deck::from_seed(2), 2)).unwrap();
    assert_eq!(GoFishGame::restore(&stored).unwrap().view(2), next.view(2));
    assert_eq!((next.kinds(), next.view(2).rules), (game.kinds(), Books));
    assert!(next.is_empty_seat(0) && !next.is_empty_seat(2));
    next.play(2, Start).unwrap();
    assert_eq!((next.kinds(), next.turn()), (&[EASY, HUMAN][..], Some(1)));
    assert!(narrate(&next.view(1), &names(), 1).contains("I asked for"));
}

#[test]
fn any_run_of_commands_replays_and_can_be_told_to_anyone() {
    let commands = [
        Join,
        Join,
        Join,
        Leave,
        Resign,
        Start,
        Skip,
        AddComputer(Level::Easy),
        ChooseRules(Books),
        ChooseRules(Pairs),
    ];
    let mut dealt = 0;
    for seed in 0..100 {
        let (mut game, opening) = GoFishGame::start(shuffled(Pairs, &[HUMAN; 5], seed)).unwrap();
        let (mut copy, mut dice) = (GoFishGame::restore(&opening).unwrap(), Dice::new(seed, 0));
        for _ in 0..40 {
            let seat = dice.pick(&[0, 1, 2, 3, 4, 5]).unwrap();
            let Ok(stored) = game.play(seat, dice.pick(&commands).unwrap()) else {
                continue;
            };
            let before = copy.view(ONLOOKER);
            assert!(copy.replay(&format!("{stored}K9")).is_err());
            assert_eq!(copy.view(ONLOOKER), before);
            copy.replay(&stored).unwrap();
            for viewer in [0, ONLOOKER] {
                let view = game.view(viewer);
                assert_eq!(view, copy.view(viewer));
                let mut doers = view.events.iter().filter_map(|event| event.what.seat());
                assert!(doers.all(|seat| usize::from(seat) < view.players.len()));
                let told = narrate(&view, &names(), 0);
                let tells_deal = told.contains("Let's play") || told.contains("Play went on");
                assert_eq!(tells_deal, game.was_dealt(), "{told}");
            }
        }
        dealt += usize::from(game.was_dealt());
    }
    assert!(dealt > 20, "only {dealt} tables were dealt");
}
