//! The stored form, which must stay readable for good.

use super::*;

const DECK: &str = "EQIUMYgckoswABCDFGHJKLNOPRSTVWXZabdefhijlmnpqrtuvxyz";

#[test]
fn the_stored_form_is_pinned() {
    let hands = ["2C", "5C", "3C", "6C", "4C", "7C"];
    let opponents = [HUMAN, EASY, NORMAL, EXPERT, HUMAN];
    let mut setup = stacked(Rules::Books, &opponents, &hands, "9C 8C 10C JC QC KC");
    setup.seed = 42;
    let (mut game, opening) = GoFishGame::start(setup).unwrap();
    assert_eq!(opening, format!("1:b:henxh:1:{DECK}:42:"));
    assert_eq!(game.play(5, Move::Join).unwrap(), "5j");
    assert_eq!(game.play(1, Move::Join).unwrap(), "1j");
    assert_eq!(game.play(0, asking((rank("2"), 4))).unwrap(), "0a24");
    assert_eq!(game.play(5, Move::Resign).unwrap(), "5r");
    assert!(game.play(0, Move::Skip).unwrap().starts_with("0s5"));
}

#[test]
fn the_stored_form_of_a_waiting_table_is_pinned() {
    let open = |creator, hand_size| {
        let opening = crate::go_fish::stored::read_opening(&format!("1:p:n:3:{DECK}:0:"));
        let deck = opening.unwrap().0.deck;
        let setup = shuffled(Rules::Pairs, &[HUMAN; 5], 0);
        GoFishGame::start(Setup {
            creator,
            hand_size,
            deck,
            ..setup
        })
        .unwrap()
    };
    assert_eq!(open(0, None).1, format!("1:p:hhhhh:5:{DECK}:0:"));
    assert_eq!(open(0, Some(5)).1, format!("2:p:chhhhh:5:{DECK}:0:"));
    assert_eq!(open(2, None).1, format!("2:p:hhchhh::{DECK}:0:"));
    let mut game = open(0, None).0;
    let commands = [
        Move::ChooseRules(Rules::Pairs),
        Move::ChooseRules(Rules::Books),
        Move::AddComputer(Level::Easy),
        Move::AddComputer(Level::Normal),
        Move::AddComputer(Level::Expert),
    ];
    let stored = commands.map(|command| game.play(0, command).unwrap());
    assert_eq!(stored, ["0P", "0B", "0E", "0N", "0X"]);
    assert_eq!(game.clone().play(0, Move::Leave).unwrap(), "0l");
    assert_eq!(game.play(0, Move::Start).unwrap(), "0d");
}

#[test]
fn a_stored_game_replays_whatever_the_computer_would_choose_today() {
    let mut game = GoFishGame::restore(&format!("1:p:x:3:{DECK}:0:")).unwrap();
    game.replay("0a2150").unwrap();
    game.replay("0a9170").unwrap();
    game.replay("0s41J0").unwrap();
    let skip = [
        "0 skipped",
        "0 asked 1 4 []",
        "0 drew QC",
        "1 asked 0 J []",
        "1 drew ?",
    ];
    assert_eq!(latest(&game, 0), skip);
    assert_eq!(game.view(0).hand, cards("2C 3C 4C 9C 10C QC"));
}

#[test]
fn a_damaged_opening_is_an_error() {
    let damaged = [
        String::new(),
        format!("1:p:n:3:{DECK}:0"),
        format!("1:p:n::{DECK}:0:"),
        format!("2:p:n:3:{DECK}:0:"),
        format!("2:p:cnc:3:{DECK}:0:"),
        format!("1:q:n:3:{DECK}:0:"),
        format!("1:p::3:{DECK}:0:"),
        format!("1:p:nnnnnn:3:{DECK}:0:"),
        format!("1:p:é:3:{DECK}:0:"),
        format!("1:p:n:27:{DECK}:0:"),
        format!("1:p:n:3:{}:0:", &DECK[1..]),
        format!("1:p:n:3:{}:0:", DECK.replace('z', "A")),
        format!("1:p:n:3:{DECK}:-1:"),
        format!("1:p:n:3:{DECK}:0:21"),
    ];
    for text in damaged {
        assert!(GoFishGame::restore(&text).is_err(), "{text}");
    }
    let newer = GoFishGame::restore(&format!("3:p:n:3:{DECK}:0:"));
    assert_eq!(newer.unwrap_err(), Corrupt::Revision);
}

#[test]
fn a_damaged_version_is_an_error_and_changes_nothing() {
    let mut game = GoFishGame::restore(&format!("1:p:n:3:{DECK}:0:")).unwrap();
    let before = [game.view(0), game.view(1)];
    let unreadable = ["", "0", "0a", "0a2", "0z", "xr", "0a215", "0aé", "é"];
    let illegal = [
        "1a50", "9r", "0j", "0aK1", "0a29", "0a21", "0a21K0", "0a215031", "0r50", "0s",
    ];
    for text in unreadable.into_iter().chain(illegal) {
        assert!(game.replay(text).is_err(), "{text}");
        assert_eq!([game.view(0), game.view(1)], before, "{text}");
    }
}
