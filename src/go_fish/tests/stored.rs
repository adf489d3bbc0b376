//! The stored form, which must stay readable for good.

use super::*;

const DECK: &str = "EQIUMYgckoswABCDFGHJKLNOPRSTVWXZabdefhijlmnpqrtuvxyz";

#[test]
fn the_stored_form_is_pinned() {
    let hands = ["2C", "5C", "3C", "6C", "4C", "7C"];
    let opponents = [HUMAN, EASY, NORMAL, EXPERT, HUMAN];
    let mut setup = stacked(Rules::Books, &opponents, &hands, "9C 8C 10C JC QC KC");
    setup.seed = 42;
    let (mut game, opening) = Game::start(setup).unwrap();
    assert_eq!(opening, format!("1:b:henxh:1:{DECK}:42:"));
    assert_eq!(game.play(5, Command::Join).unwrap(), "5j");
    assert_eq!(game.play(1, Command::Join).unwrap(), "1j");
    assert_eq!(game.play(0, asking((rank("2"), 4))).unwrap(), "0a24");
    assert_eq!(game.play(5, Command::Resign).unwrap(), "5r");
    assert!(game.play(0, Command::Skip).unwrap().starts_with("0s5"));
}

#[test]
fn a_stored_game_replays_whatever_the_computer_would_choose_today() {
    let mut game = Game::restore(&format!("1:p:x:3:{DECK}:0:")).unwrap();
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
        assert!(Game::restore(&text).is_err(), "{text}");
    }
    let newer = Game::restore(&format!("2:p:n:3:{DECK}:0:"));
    assert_eq!(newer.unwrap_err(), Corrupt::Revision);
}

#[test]
fn a_damaged_version_is_an_error_and_changes_nothing() {
    let mut game = Game::restore(&format!("1:p:n:3:{DECK}:0:")).unwrap();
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
