//! What games of Mystery add to a player's record.

use super::*;
use crate::{animals::support::each, harness::Database};

#[test]
fn finished_games_count_unless_they_are_practice_or_long() {
    let (_server, tree) = pond();
    let game = |options| Game::on(&tree, with(options, "player", "ann"));
    game(json!({})).solve();
    game(json!({"max_turns": 10})).give_up();
    tree.delete(&game(json!({})).url());
    game(json!({"secret": "frog"})).solve();
    game(json!({"max_turns": 21})).solve();
    let unfinished = game(json!({}));
    let expected = json!({"played": 3, "solved": 1, "streak": 0, "best_streak": 0});
    assert_eq!(tree.client.get("/v1/players/ann").ok()["mystery"], expected);
    let active = tree
        .client
        .get(&format!("{GAMES}?player=ann&status=active"));
    assert_eq!(
        each(&active.ok()["items"], "id"),
        [unfinished.view["id"].clone()]
    );
}

#[test]
fn the_leaderboard_ranks_by_games_solved_a_page_at_a_time() {
    let (_server, tree) = pond();
    for player in ["ann", "bob", "bob"] {
        Game::on(&tree, json!({"player": player})).solve();
    }
    let page = |rest: &str| {
        tree.client
            .get(&format!("/v1/leaderboard?by=mystery&limit=1{rest}"))
    };
    let first = page("").ok();
    let second = page(&format!("&after={}", text(&first["next"]))).ok();
    let leaders = [first, second].map(|page| page["items"][0]["player"].clone());
    assert_eq!(leaders, ["bob", "ann"]);
}

#[test]
fn evaluate_says_how_simulated_players_do_on_a_sheet() {
    let database = Database::new();
    std::fs::write(database.folder().join("pond.csv"), POND).unwrap();
    let report = database.run(&["evaluate", "pond.csv"]);
    assert!(
        report.contains("| guesses only, any animal that fits | 100.0% |"),
        "{report}"
    );
}
