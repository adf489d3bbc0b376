//! Each ruling of `pairs`, by a stacked deck.

use super::{Rules::Pairs, *};

#[test]
fn cards_go_out_one_at_a_time_from_the_front() {
    let mut setup = shuffled(Pairs, &[NORMAL], 0);
    setup.deck = Deck::from_cards(&Card::all()).unwrap();
    let game = start(setup);
    assert_eq!(game.view(0).hand, cards("4C"));
    assert_eq!(game.view(1).hand, cards("4D"));
    assert_eq!(game.view(0).players[0].sets[0][..], cards("AC AH"));
    assert_eq!((game.turn(), game.view(0).pond_count), (Some(0), 38));
}

#[test]
fn hands_are_seven_cards_or_five_at_a_table_of_four() {
    for (opponents, size) in [(1, 7), (2, 7), (3, 5), (5, 5)] {
        let view = start(shuffled(Pairs, &vec![EASY; opponents], 1)).view(0);
        assert_eq!(view.pond_count, 52 - size * (opponents as u8 + 1));
    }
}

#[test]
fn of_three_alike_the_first_two_dealt_pair_and_four_make_two_pairs() {
    let game = among_people(Pairs, &["7S 7H 7C 2C 3C", "9S 9C 9H 9D KC"], "");
    let laid = ["0 laid [7H, 7S]", "1 laid [9C, 9S]", "1 laid [9D, 9H]"];
    assert_eq!(latest(&game, 0)[1..], laid);
    assert_eq!(game.view(0).hand, cards("2C 3C 7C"));
}

#[test]
fn an_ask_for_a_rank_not_held_is_refused_and_costs_nothing() {
    let mut game = among_people(Pairs, &["2C 3C", "4C 5C"], "");
    let before = game.view(0);
    let refusal = game.play(0, asking((rank("4"), 1))).unwrap_err();
    assert_eq!(refusal, Refusal::RankNotHeld { rank: rank("4") });
    assert!(
        refusal
            .say(Language::ENGLISH)
            .ends_with("you have no fours.")
    );
    assert_eq!(game.view(0), before);
}

#[test]
fn a_card_handed_over_is_paired_and_earns_another_ask() {
    let mut game = among_people(Pairs, &["2H 3C", "2D 5C"], "");
    ask(&mut game, "2", 1);
    assert_eq!(latest(&game, 1), ["0 asked 1 2 [2D]", "0 laid [2D, 2H]"]);
    assert_eq!(game.turn(), Some(0));
}

#[test]
fn a_miss_draws_a_secret_card_and_passes_the_turn() {
    let mut game = among_people(Pairs, &["2C 3C", "4C 5C"], "KS");
    ask(&mut game, "2", 1);
    assert_eq!(latest(&game, 0), ["0 asked 1 2 []", "0 drew KS"]);
    assert_eq!(latest(&game, 1), ["0 asked 1 2 []", "0 drew ?"]);
    assert_eq!(game.turn(), Some(1));
}

#[test]
fn a_drawn_card_pairs_with_any_other_and_the_turn_passes_even_if_it_was_the_one_asked_for() {
    for (drawn, pair) in [("3D", "0 laid [3C, 3D]"), ("2D", "0 laid [2C, 2D]")] {
        let mut game = among_people(Pairs, &["2C 3C", "4C 5C"], drawn);
        ask(&mut game, "2", 1);
        assert_eq!(latest(&game, 1)[1..], ["0 drew ?", pair]);
        assert_eq!(game.turn(), Some(1));
    }
}

/// Four hands that use up the deck. They keep A 2 3, 3 4 5, A 2 4, and a 5.
fn dry_table() -> GoFishGame {
    let hands = [
        "AC 2C 3C 6C 6D 6H 6S 7C 7D 7H 7S AH AS",
        "3D 4C 5C 8C 8D 8H 8S 9C 9D 9H 9S 2H 2S",
        "AD 2D 4D 10C 10D 10H 10S JC JD JH JS 3H 3S",
        "5D QC QD QH QS KC KD KH KS 4H 4S 5H 5S",
    ];
    among_people(Pairs, &hands, "")
}

#[test]
fn with_the_pond_empty_play_goes_on_without_drawing() {
    let mut game = dry_table();
    ask(&mut game, "2", 1);
    assert_eq!(latest(&game, 0), ["0 asked 1 2 []"]);
    assert_eq!(game.turn(), Some(1));
}

#[test]
fn a_game_ends_on_the_score_at_a_thousand_asks() {
    let mut game = dry_table();
    for _ in 0..250 {
        for (wanted, target) in [("A", 1), ("3", 3), ("A", 1), ("5", 0)] {
            ask(&mut game, wanted, target);
        }
    }
    assert_eq!(latest(&game, 0), ["3 asked 0 5 []", "ask_limit [3]"]);
}

#[test]
fn handing_over_a_last_card_ends_the_game_and_the_pair_counts() {
    let mut game = among_people(Pairs, &["2C 3C 4C", "2D 9C 9D"], "");
    ask(&mut game, "2", 1);
    assert_eq!(
        latest(&game, 0)[1..],
        ["0 laid [2C, 2D]", "hand_empty [0, 1]"]
    );
    assert_eq!(game.turn(), None);
    assert_eq!(game.play(0, asking((rank("3"), 1))), Err(Refusal::GameOver));
}

#[test]
fn going_out_earns_nothing() {
    let hands = ["2C 3C 4C 5C 6C", "2D 3D 4D 7C 7D"];
    let mut game = among_people(Pairs, &hands, "");
    for wanted in ["2", "3", "4"] {
        ask(&mut game, wanted, 1);
    }
    assert!(game.view(1).hand.is_empty());
    assert_eq!(game.outcome().unwrap().winners, [0]);
}

#[test]
fn a_hand_emptied_by_the_deal_ends_the_game_and_shows_the_deck() {
    let setup = stacked(Pairs, &[NORMAL], &["2C 3C", "4C 4D"], "");
    let game = start(setup.clone());
    assert_eq!(latest(&game, 0), ["1 laid [4C, 4D]", "hand_empty [1]"]);
    assert_eq!(game.view(0).deck.unwrap(), setup.deck.cards());
}
