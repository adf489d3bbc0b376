//! The daily game: its one secret, the one try, and streaks.

use std::collections::HashSet;

use jiff::{SignedDuration, Timestamp};

use super::*;
use crate::{
    animals::support::APP,
    harness::{Database, at_once, eventually},
};

/// Two dates in a row that are both today somewhere, and will be for an hour more.
fn two_dates() -> [String; 2] {
    [-11, 13].map(|hours| {
        let there = Timestamp::now() + SignedDuration::from_hours(hours);
        there.strftime("%F").to_string()
    })
}

fn request(player: &str, date: &str) -> Value {
    json!({"tree": "test", "daily": true, "player": player, "date": date})
}

fn daily(tree: &Tree, player: &str, date: &str) -> Game {
    Game::on(tree, request(player, date))
}

fn record(tree: &Tree, player: &str) -> Value {
    let player = tree.client.get(&format!("/v1/players/{player}")).ok();
    fields(
        &player["mystery"],
        &["played", "solved", "streak", "best_streak"],
    )
}

#[test]
fn everyone_has_the_same_secret_on_any_replica_and_another_the_next_day() {
    let database = Database::new();
    let servers = [(); 2].map(|()| Server::on(&database, &[]));
    let [date, next] = two_dates();
    let secret = |server: &Server, date: &str| {
        Game::start(&server.stranger(), json!({"daily": true, "date": date})).give_up()
    };
    let secrets = HashSet::<_>::from_iter(at_once(8, |at| secret(&servers[at % 2], &date)));
    assert_eq!(secrets.len(), 1);
    assert!(!secrets.contains(&secret(&servers[0], &next)));
}

#[test]
fn each_app_draws_its_own_secret() {
    let server = Server::start();
    let secret = |app: &str| Game::start(&server.player(app), json!({"daily": true})).give_up();
    let secrets = HashSet::from(["a", "b", "c", "d", "e"].map(secret));
    assert!(secrets.len() > 1);
}

#[test]
fn a_named_player_has_one_try_even_from_many_tabs_or_after_deleting_it() {
    let ((_server, tree), [date, _]) = (pond(), two_dates());
    let ids = at_once(6, |_| daily(&tree, "ann", &date).view["id"].to_string());
    assert_eq!(HashSet::<_>::from_iter(ids).len(), 1);
    let mut game = daily(&tree, "ann", &date);
    assert_eq!(game.view["daily"], date);
    game.ask("can it fly");
    let token = tree.client.post("/v1/tokens", json!({"player": "ann"}));
    let bearer = format!("Bearer {}", text(&token.created()["token"]));
    let browser = (tree.client.without_headers()).with_header("Authorization", &bearer);
    assert_eq!(Game::start(&browser, request("ann", &date)).view, game.view);
    assert_ne!(daily(&tree, "bob", &date).view["id"], game.view["id"]);

    tree.delete(&game.url());
    let again = tree.client.post(GAMES, request("ann", &date));
    again.problem(409, "daily_played");
    assert_eq!(record(&tree, "ann"), json!([1, 0, 0, 0]));
}

#[test]
fn the_secret_outlasts_a_rewording_and_an_import() {
    let ((_server, tree), [date, _]) = (pond(), two_dates());
    let secret = daily(&tree, "ann", &date).give_up();
    tree.reword(&tree.term_url("animals", &secret), "kelpie");
    assert_eq!(daily(&tree, "bob", &date).give_up(), "kelpie");
    let mut rows: Vec<_> = POND.lines().chain(["heron,,,1,0,0,1,0"]).collect();
    rows[1..].reverse();
    tree.import(rows.join("\n")).ok();
    assert_eq!(daily(&tree, "cy", &date).give_up(), secret);
}

#[test]
fn deleting_the_secret_draws_another_and_gives_the_try_back() {
    let ((_server, tree), [date, _]) = (pond(), two_dates());
    let secret = daily(&tree, "ann", &date).give_up();
    let mut game = daily(&tree, "bob", &date);
    tree.delete(&tree.term_url("animals", &secret));
    game.give_up();
    assert_eq!(game.view["result"]["reason"], "secret_removed");
    assert_eq!(record(&tree, "bob"), json!([0, 0, 0, 0]));
    let second = daily(&tree, "bob", &date).give_up();
    assert_ne!(second, secret);
    assert_eq!(daily(&tree, "cy", &date).give_up(), second);
}

#[test]
fn a_streak_counts_each_solved_date_once_in_any_order_on_any_tree() {
    let ((_server, tree), [date, next]) = (pond(), two_dates());
    let other = Tree::of(&tree.client, "other");
    other.import(POND).created();
    for (tree, date, streak) in [(&tree, &next, 1), (&other, &next, 1), (&tree, &date, 2)] {
        let mut game = daily(tree, "ann", date);
        let secret = game.solve();
        assert_eq!(
            (&game.view["streak"], game.read()),
            (&json!(streak), game.view.clone())
        );
        assert!(text(&game.view["message"]).contains("Streak: "));
        let share = text(&game.view["result"]["share"]);
        assert!(share.contains(date) && !share.contains(secret), "{share}");
    }
    assert_eq!(record(&tree, "ann"), json!([3, 3, 2, 2]));

    daily(&tree, "bob", &date).solve();
    daily(&tree, "bob", &next).give_up();
    assert_eq!(record(&tree, "bob"), json!([2, 1, 0, 1]));
    let board = tree.client.get("/v1/leaderboard?by=mystery").ok();
    assert_eq!(board["items"][0], tree.client.get("/v1/players/ann").ok());
}

#[test]
fn erasing_a_player_forgets_their_games_tries_and_streak() {
    let (database, [date, next]) = (Database::new(), two_dates());
    let server = Server::on(&database, &[]);
    let tree = Tree::of(&server.moderator(APP), "test");
    tree.import(POND).created();
    daily(&tree, "ann", &date).solve();
    let unfinished = daily(&tree, "ann", &next);
    tree.delete("/v1/players/ann");
    tree.client.get(&unfinished.url()).problem(404, "not_found");
    assert_eq!(record(&tree, "ann"), json!([0, 0, 0, 0]));
    let left = "SELECT player FROM daily_tries UNION ALL SELECT player FROM streaks";
    assert_eq!(database.sql(left), [""; 0]);
}

#[test]
fn a_secret_is_kept_for_a_hundred_days_and_does_not_come_again_in_them() {
    let (database, [date, next]) = (Database::new(), two_dates());
    let server = Server::on(&database, &[]);
    let tree = Tree::of(&server.moderator(APP), "test");
    tree.import(POND).created();
    let mut secrets = HashSet::new();
    // Moving the stored secrets 20 days into the past makes the same date new again.
    for player in ["a", "b", "c", "d", "e"] {
        assert!(secrets.insert(daily(&tree, player, &date).give_up()));
        database.sql("UPDATE daily_secrets SET day = -day");
        database.sql("UPDATE daily_secrets SET day = -day - 20");
    }
    database.sql("UPDATE daily_secrets SET day = day - 1000");
    let latest = daily(&tree, "a", &next).give_up();
    let _server = server.restart();
    eventually("the old secrets are swept", || {
        (database.sql("SELECT name FROM daily_secrets") == [latest.as_str()]).then_some(())
    });
}

#[test]
fn a_backup_restored_into_either_engine_has_the_secret_the_tries_and_the_streaks() {
    let (old, [date, next]) = (Server::on(&Database::sqlite(), &[]), two_dates());
    let tree = Tree::of(&old.moderator(APP), "test");
    tree.import(POND).created();
    let secret = daily(&tree, "ann", &date).solve();
    let unfinished = daily(&tree, "ann", &next);
    old.database.run(&["backup", "daily.bak"]);

    let (database, backup) = (Database::new(), old.database.folder().join("daily.bak"));
    database.run(&["restore", backup.to_str().unwrap()]);
    let new = Server::on(&database, &[]);
    let tree = tree.on(&new);
    assert_eq!(daily(&tree, "bob", &date).give_up(), secret);
    let mut resumed = daily(&tree, "ann", &next);
    assert_eq!(resumed.view, unfinished.view);
    resumed.solve();
    assert_eq!(record(&tree, "ann"), json!([2, 2, 2, 2]));
}
