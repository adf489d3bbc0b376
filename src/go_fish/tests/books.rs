//! Each ruling in which `books` differs, by a stacked deck.

use super::{Rules::Books, *};

#[test]
fn only_four_alike_are_laid_at_the_deal() {
    let game = among_people(Books, &["7S 7H 7C 2C 2D", "9S 9C 9H 9D KC"], "");
    assert_eq!(latest(&game, 0), ["1 joined", "1 laid [9C, 9D, 9H, 9S]"]);
}

#[test]
fn every_card_of_the_rank_is_handed_over() {
    let mut game = among_people(Books, &["2C 3C 4C", "2S 2D 5C"], "");
    ask(&mut game, "2", 1);
    assert_eq!(latest(&game, 0), ["0 asked 1 2 [2D, 2S]"]);
    assert_eq!(game.view(0).hand, cards("2C 2D 2S 3C 4C"));
    assert_eq!(game.turn(), Some(0));
}

#[test]
fn drawing_the_rank_asked_for_shows_it_and_earns_another_ask() {
    let mut game = among_people(Books, &["2C 3C", "4C 5C"], "2D 3D");
    ask(&mut game, "2", 1);
    assert_eq!(latest(&game, 1), ["0 asked 1 2 []", "0 drew 2D"]);
    assert_eq!(game.turn(), Some(0));
    ask(&mut game, "2", 1);
    assert_eq!(latest(&game, 1), ["0 asked 1 2 []", "0 drew ?"]);
    assert_eq!(game.turn(), Some(1));
}

#[test]
fn an_empty_hand_is_dealt_a_secret_card_and_then_asks() {
    let mut game = among_people(Books, &["2C 2D 2H", "2S 4C 5C"], "KS");
    ask(&mut game, "2", 1);
    assert_eq!(latest(&game, 0)[2..], ["0 dealt KS"]);
    assert_eq!(latest(&game, 1)[2..], ["0 dealt ?"]);
    assert_eq!(game.view(0).asks(), [(rank("K"), 1)]);
}

#[test]
fn an_asker_with_nobody_to_ask_is_dealt_a_card_and_the_turn_passes() {
    let mut game = among_people(Books, &["2C 3C", "2D 2H"], "2S KS");
    ask(&mut game, "2", 1);
    let after = ["0 dealt 2S", "0 laid [2C, 2D, 2H, 2S]", "1 dealt ?"];
    assert_eq!(latest(&game, 0)[1..], after);
    assert_eq!(game.turn(), Some(1));
}

#[test]
fn nobody_may_ask_a_player_with_no_cards() {
    let mut game = among_people(Books, &["2C 3C", "2D 2H", "4C 5C"], "");
    ask(&mut game, "2", 1);
    let refusal = game.play(0, asking((rank("3"), 1))).unwrap_err();
    assert!(
        refusal
            .say(Language::ENGLISH)
            .ends_with("that player has no cards.")
    );
    let (rank, target) = (rank("3"), None);
    game.play(0, Move::Ask { rank, target }).unwrap();
    assert_eq!(latest(&game, 0)[0], "0 asked 2 3 []");
}

#[test]
fn an_empty_hand_is_passed_over_once_the_pond_is_dry_and_the_last_book_ends_the_game() {
    let hands = [
        "AC 2C 2D 2H 2S 3C 3D 3H 3S 4C 4D 4H 4S",
        "AD 5C 5D 5H 5S 6C 6D 6H 6S 7C 7D 7H 7S",
        "AH 8C 8D 8H 8S 9C 9D 9H 9S 10C 10D 10H KS",
        "AS JC JD JH JS QC QD QH QS KC KD KH 10S",
    ];
    let mut game = among_people(Books, &hands, "");
    for target in 1..=3 {
        ask(&mut game, "A", target);
    }
    assert_eq!(game.turn(), Some(2));
    ask(&mut game, "K", 3);
    ask(&mut game, "10", 3);
    assert_eq!(latest(&game, 0)[2], "all_books_laid [0, 2]");
}

#[test]
fn the_computer_moves_first_if_the_deal_leaves_the_person_nobody_to_ask() {
    let setup = stacked(Books, &[EASY], &["2C 3C 4C 5C", "9C 9D 9H 9S"], "6C KS 7C");
    let (game, stored) = GoFishGame::start(setup).unwrap();
    let opening = ["0 dealt 6C", "1 dealt ?", "1 asked 0 K []", "1 drew ?"];
    assert_eq!(latest(&game, 0)[1..], opening);
    assert_eq!(GoFishGame::restore(&stored).unwrap().view(0), game.view(0));
}
