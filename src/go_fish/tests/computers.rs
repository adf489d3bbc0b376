//! How each level plays.

use std::collections::BTreeSet;

use super::{
    Rules::{Books, Pairs},
    computer::choose,
    memory::Memory,
    *,
};

/// Every ask that a level might make for the seat to move, such as "Q1".
fn choices(level: Level, game: &GoFishGame) -> Vec<String> {
    let view = game.view(game.turn().unwrap());
    let asks = (0..60).map(|seed| choose(level, &view, &mut Dice::new(seed, 1)).unwrap());
    let asks: BTreeSet<_> = asks.collect();
    let written = asks.iter().map(|(rank, target)| format!("{rank}{target}"));
    written.collect()
}

fn remembered(game: &GoFishGame) -> String {
    let view = game.view(0);
    let memory = Memory::after(view.rules, &view.events);
    let requests = memory
        .requests()
        .map(|(seat, rank)| format!("{seat}:{rank}"));
    requests.collect::<Vec<_>>().join(" ")
}

fn ask_in_turn(game: &mut GoFishGame, ranks: &str) {
    for wanted in ranks.split(' ') {
        ask(game, wanted, 1 - game.turn().unwrap());
    }
}

#[test]
fn easy_makes_every_legal_ask() {
    let game = among_people(Pairs, &["2C 3C", "4C 5C", "6C 7C"], "");
    assert_eq!(choices(Level::Easy, &game), ["21", "22", "31", "32"]);
}

#[test]
fn only_normal_shows_what_it_remembers() {
    let hands = ["2C 3C", "4C 5C", "6C 7C", "8C 9C"];
    let mut game = seated(stacked(Pairs, &[HUMAN, NORMAL, EXPERT], &hands, "KC"));
    ask(&mut game, "2", 1);
    let players = game.view(0).players.into_iter();
    let shown: Vec<_> = players.map(|player| player.remembers).collect();
    assert_eq!(shown, [None, None, Some(vec![(0, rank("2"))]), None]);
}

#[test]
fn normal_remembers_six_requests_and_forgets_the_oldest() {
    let hands = ["2C 3C 4C 5C", "6C 7C 8C 9C"];
    let mut game = among_people(Books, &hands, "KC QC KD QD KH QH JC 10C");
    ask_in_turn(&mut game, "2 6 3 7 4 8");
    assert_eq!(remembered(&game), "0:2 1:6 0:3 1:7 0:4 1:8");
    ask_in_turn(&mut game, "5");
    assert_eq!(remembered(&game), "1:6 0:3 1:7 0:4 1:8 0:5");
    ask_in_turn(&mut game, "7");
    assert_eq!(remembered(&game), "1:6 0:3 0:4 1:8 0:5 1:7");
}

#[test]
fn normal_drops_a_request_once_the_card_leaves_the_hand() {
    let mut game = among_people(Pairs, &["2C 3C 4C", "6C 7C 8C"], "KC 2D 6D 4D");
    ask_in_turn(&mut game, "2 6 4");
    assert_eq!(remembered(&game), "0:2 1:6 0:4");
    ask_in_turn(&mut game, "2");
    assert_eq!(remembered(&game), "1:6 0:4");
    let mut game = among_people(Pairs, &["2C 3C 4C", "6C 7C 8C"], "KC QC 2D");
    ask_in_turn(&mut game, "2 6 3");
    assert_eq!(remembered(&game), "1:6 0:3");
}

#[test]
fn normal_first_asks_for_a_card_it_remembers_someone_holding() {
    let mut game = among_people(Pairs, &["2C 3C", "4C 5C", "2D 7C"], "KC QC");
    ask(&mut game, "2", 1);
    ask(&mut game, "4", 0);
    assert_eq!(choices(Level::Normal, &game), ["20"]);
}

#[test]
fn normal_next_asks_for_an_untried_rank_with_the_most_cards_unlaid() {
    let mut game = among_people(Pairs, &["2C 3C 4C 5C", "2D 2H 8C 9C"], "KC QC");
    assert_eq!(choices(Level::Normal, &game), ["31", "41", "51"]);
    ask_in_turn(&mut game, "3 8");
    assert_eq!(choices(Level::Normal, &game), ["41", "51", "K1"]);
}

#[test]
fn normal_last_repeats_its_oldest_vain_ask() {
    let mut game = among_people(Books, &["2C 3C", "8C 9C"], "2D KC 3D QC");
    ask_in_turn(&mut game, "3 8 2 9");
    assert_eq!(choices(Level::Normal, &game), ["31"]);
}

#[test]
fn expert_remembers_a_request_that_normal_has_forgotten() {
    let hands = ["2C 3C 4C 5C", "6C 7C 8C 9C"];
    let mut game = among_people(Books, &hands, "KC QC KD QD KH QH JC 2D JD");
    ask_in_turn(&mut game, "2 6 3 7 4 8 5 9 3");
    assert!(choices(Level::Normal, &game).len() > 1);
    assert_eq!(choices(Level::Expert, &game), ["20"]);
}

#[test]
fn each_level_beats_the_one_below() {
    let contests = [
        (Pairs, 2, Level::Normal, Level::Easy, 200),
        (Books, 3, Level::Normal, Level::Easy, 30),
        (Pairs, 2, Level::Expert, Level::Easy, 50),
        (Pairs, 3, Level::Expert, Level::Normal, 25),
    ];
    for (rules, seats, player, field, deals) in contests {
        let score = arena::contest(rules, seats, player, field, 0..deals).overall;
        let par = 1.0 / f64::from(seats);
        assert!(score.mean() - score.margin() > par, "{rules:?} {player:?}");
    }
}

#[test]
fn equal_players_score_par_in_the_arena() {
    let report = arena::report(1, 7);
    let equals = report
        .lines()
        .find(|line| line.contains("| normal | normal "));
    assert!(equals.unwrap().ends_with("| 0.500 ± 1.000 | 0.500 |"));
    assert!(report.contains("| 90-100%"));
}
