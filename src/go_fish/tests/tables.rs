//! Setting up, joining, taking turns, resigning and skipping.

use super::{Move::*, Rules::Pairs, *};

const THREE_HANDS: [&str; 3] = ["2C 3C 4C", "5C 6C 7C", "8C 9C 10C"];

#[test]
fn a_table_that_cannot_be_dealt_is_refused_by_field() {
    let outcome = |opponents, hand_size| {
        let setup = Setup {
            hand_size,
            ..shuffled(Pairs, &vec![EASY; opponents], 1)
        };
        GoFishGame::start(setup).err().map(|error| error.field())
    };
    assert_eq!(outcome(0, None), Some("opponents"));
    assert_eq!(outcome(6, None), Some("opponents"));
    for (opponents, size) in [(1, 0), (1, 27), (5, 9), (1, 263), (1, u64::MAX)] {
        assert_eq!(outcome(opponents, Some(size)), Some("hand_size"));
    }
    for (opponents, size) in [(1, 1), (1, 26), (5, 8)] {
        assert_eq!(outcome(opponents, Some(size)), None);
    }
}

#[test]
fn no_card_shows_until_the_last_person_joins() {
    let hands = ["2C 2D 4C", "5C 6C 7C", "8C 9C 10C"];
    let mut game = start(stacked(Pairs, &[HUMAN, HUMAN], &hands, ""));
    game.play(2, Join).unwrap();
    let view = game.view(0);
    assert_eq!((view.status, view.turn), (Status::Waiting, None));
    assert!(view.hand.is_empty() && view.players[0].sets.is_empty());
    assert_eq!(
        game.play(0, asking((rank("4"), 1))),
        Err(Refusal::NotStarted)
    );
    assert_eq!(game.play(0, Skip), Err(Refusal::NotStarted));
    assert_eq!(game.play(1, Resign), Err(Refusal::NotStarted));
    assert_eq!(game.play(2, Join), Err(Refusal::AlreadyJoined));
    game.play(1, Join).unwrap();
    assert_eq!(latest(&game, 2), ["1 joined", "0 laid [2C, 2D]"]);
    assert_eq!((game.turn(), game.turn_began()), (Some(0), 3));
}

#[test]
fn only_a_seated_person_may_give_a_command() {
    let mut game = start(shuffled(Pairs, &[NORMAL], 1));
    for seat in [1, 2, 255] {
        for command in [Join, Resign, Skip, asking((rank("2"), 0))] {
            assert!(game.play(seat, command).is_err());
        }
    }
    assert_eq!(game.version(), 1);
}

#[test]
fn an_ask_needs_the_turn_and_a_target_that_can_be_asked() {
    let mut game = among_people(Pairs, &THREE_HANDS, "");
    let out_of_turn = game.play(1, asking((rank("5"), 0)));
    assert_eq!(out_of_turn, Err(Refusal::NotYourTurn { turn: 0 }));
    let rank = rank("2");
    let mut refusal = |target| game.play(0, Ask { rank, target }).unwrap_err();
    assert_eq!(refusal(None), Refusal::TargetNeeded);
    assert_eq!(refusal(Some(0)), Refusal::TargetIsAsker { target: 0 });
    for target in [3, 255] {
        assert_eq!(refusal(Some(target)), Refusal::NoSuchTarget { target });
    }
}

#[test]
fn a_seat_that_resigns_cannot_win_even_when_ahead() {
    let hands = ["2C 2D 4C", "5C 6C 7C", "8C 9C 10C"];
    let mut game = start(stacked(Pairs, &[EASY, NORMAL], &hands, ""));
    game.play(0, Resign).unwrap();
    assert_eq!(latest(&game, 0), ["0 resigned", "resigned [1, 2]"]);
}

#[test]
fn the_computer_plays_a_resigned_seat_until_one_seat_is_left() {
    let mut game = among_people(Pairs, &THREE_HANDS, "KC");
    game.play(0, Resign).unwrap();
    assert!(latest(&game, 1)[1].starts_with("0 asked"));
    assert_eq!((game.turn(), game.turn_began()), (Some(1), game.version()));
    assert_eq!(game.play(0, Resign), Err(Refusal::Resigned));
    assert_eq!(game.play(0, asking((rank("2"), 1))), Err(Refusal::Resigned));
    game.play(2, Resign).unwrap();
    assert_eq!(latest(&game, 1), ["2 resigned", "resigned [1]"]);
}

#[test]
fn another_seats_resignation_does_not_restart_the_turn() {
    let mut game = among_people(Pairs, &THREE_HANDS, "");
    let began = game.turn_began();
    game.play(2, Resign).unwrap();
    assert_eq!(game.turn_began(), began);
    assert!(game.has_resigned(2) && !game.has_resigned(0));
}

#[test]
fn a_table_left_by_everyone_who_joined_ends_with_no_cards_and_no_winner() {
    let mut game = start(shuffled(Pairs, &[HUMAN, HUMAN, NORMAL], 1));
    game.play(0, Resign).unwrap();
    assert_eq!(latest(&game, 0), ["0 resigned", "resigned []"]);
    assert!(!game.was_dealt() && game.view(0).deck.is_none());
    assert_eq!(game.play(1, Join), Err(Refusal::GameOver));
}

#[test]
fn a_table_keeps_waiting_while_anyone_who_joined_remains() {
    let mut game = start(stacked(Pairs, &[HUMAN, HUMAN], &THREE_HANDS, "KC"));
    game.play(1, Join).unwrap();
    game.play(0, Resign).unwrap();
    assert_eq!(game.status(), Status::Waiting);
    game.play(2, Join).unwrap();
    assert!(latest(&game, 1)[1].starts_with("0 asked"));
    assert_eq!(game.turn(), Some(1));
}

#[test]
fn a_skip_plays_one_whole_turn_and_the_person_keeps_the_seat() {
    let mut game = among_people(Pairs, &["2C 3C 4C", "2D 7C 8C"], "KC QC JC");
    game.play(1, Skip).unwrap();
    assert_eq!(latest(&game, 1)[0], "0 skipped");
    assert_eq!(game.turn(), Some(1));
    ask(&mut game, "7", 0);
    assert_eq!(game.turn(), Some(0));
}

#[test]
fn a_skipped_turn_goes_on_after_a_success() {
    let mut game = among_people(Pairs, &["2C 3C 4C", "2D 3D 4D"], "");
    game.play(0, Skip).unwrap();
    assert_eq!(game.view(0).players[0].sets.len(), 3);
}
