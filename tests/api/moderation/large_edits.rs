//! Edits that are made on a copy of a tree's rows, while others go on.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
};

use serde_json::json;

use crate::{
    animals::support::{PETS, Tree, imported, lesson, planted, text, with},
    harness::{Server, eventually},
};

/// Several chunks' worth of rows on each side of the root.
const GUESSES: usize = 2_048;

pub fn stage_every_edit(server: &Server) {
    let sql = "INSERT INTO settings (name, value) VALUES ('rows_at_once', '0')";
    server.database.sql(sql);
}

/// How many sets of rows large edits have left to the sweeper.
pub fn copies(server: &Server) -> usize {
    count(
        server,
        "editions WHERE tree IS NULL AND moved_to IS NOT NULL",
    )
}

fn count(server: &Server, rows: &str) -> usize {
    let sql = format!("SELECT CAST(COUNT(*) AS TEXT) FROM {rows}");
    server.database.sql(&sql)[0].parse().unwrap()
}

fn large_tree() -> (Server, Tree) {
    let records = (1..2 * GUESSES).map(|number| match number {
        ..GUESSES => format!("Q|Number {number}?|{}|{}\n", 2 * number, 2 * number + 1),
        _ => format!("G|animal {number}\n"),
    });
    imported(&format!(
        "{}\n{}",
        2 * GUESSES - 1,
        records.collect::<String>()
    ))
}

fn animal_count(tree: &Tree) -> u64 {
    tree.get("").ok()["animal_count"].as_u64().unwrap()
}

/// Runs `step` again and again until `work` is done, and returns how often.
fn during(work: impl FnOnce(), mut step: impl FnMut(usize) + Send) -> usize {
    let is_done = AtomicBool::new(false);
    thread::scope(|scope| {
        let steps = scope.spawn(|| {
            let numbers = (0..1_000).take_while(|_| !is_done.load(Relaxed));
            numbers.inspect(|&number| step(number)).count()
        });
        work();
        is_done.store(true, Relaxed);
        steps.join().unwrap()
    })
}

#[test]
fn half_a_tree_goes_and_comes_back_with_its_ids_and_a_running_game() {
    let (server, tree) = large_tree();
    let (file, kept, gone) = (tree.file("records"), tree.node("n"), tree.node("yy"));
    let mut game = tree.play("n");
    tree.delete(&tree.node_url("y"));
    assert_eq!((tree.node(""), animal_count(&tree)), (kept, 1_024));
    assert_eq!(game.answer("yes")["prompt"], "Number 6?");

    let deletion = tree.changes()[0].clone();
    tree.revert(json!({"changes": [deletion], "dry_run": true}));
    assert_eq!((copies(&server), animal_count(&tree)), (1, 1_024));
    tree.revert_change(&deletion);
    assert_eq!((tree.file("records"), tree.node("yy")), (file, gone));

    tree.reword(&tree.node_url(""), "Small?");
    assert_eq!(copies(&server), 2, "a small edit copies nothing");
}

#[test]
fn lessons_at_another_replica_are_all_kept_and_do_not_stop_the_edit() {
    let (server, tree) = large_tree();
    let replica = Server::on(&server.database, &[]);
    let (there, branch) = (tree.on(&replica), tree.node_url("y"));
    let mut guess = tree.node("nnnnnnnnnnn")["id"].clone();
    let taught = during(
        || tree.delete(&branch),
        |number| {
            let url = there.url(&format!("/nodes/{}/lessons", text(&guess)));
            let new = lesson(&format!("new {number}"), &format!("New {number}?"), "yes");
            guess = there.client.post(&url, new).ok()["yes"].clone();
        },
    );
    assert_eq!(animal_count(&there), 1_024 + taught as u64);
    assert_eq!(there.file("records").matches("G|new").count(), taught);
    assert_eq!(there.changes().len(), taught + 2);
}

#[test]
fn what_games_teach_during_an_edit_is_carried_over() {
    let (server, tree) = large_tree();
    tree.reword(&tree.node_url(""), "First?");
    let branch = tree.node_url("ny");
    let won = during(
        || tree.delete(&branch),
        |_| {
            assert_eq!(
                tree.play("yyyyyyyyyyyy").view["result"]["reason"],
                "guessed"
            )
        },
    );
    let live = "opinions WHERE at IS NOT NULL AND edition IN (
                    SELECT COALESCE(moved_to, id) FROM editions WHERE tree IS NOT NULL)";
    assert_eq!((count(&server, live), copies(&server)), (won, 1));
}

#[test]
fn a_revert_that_is_killed_midway_has_changed_nothing_and_can_be_made_again() {
    let (mut server, tree) = large_tree();
    let whole = tree.file("records");
    tree.delete(&tree.node_url("y"));
    let (half, changes) = (tree.file("records"), tree.get("/changes").ok());
    let request = json!({"changes": [tree.changes()[0]]}).to_string();
    let answer = thread::scope(|scope| {
        let url = tree.url("/reverts");
        let (client, request) = (&tree.client, &request);
        let reverting = scope.spawn(move || client.try_send("POST", &url, request.as_bytes()));
        while count(&server, "changes WHERE reverted_by IS NOT NULL") == 0 {
            assert!(!reverting.is_finished());
        }
        server.process.kill().unwrap();
        reverting.join().unwrap()
    });
    let server = server.restart();
    let tree = tree.on(&server);
    if count(&server, "changes WHERE pending") > 0 {
        assert!(answer.is_err());
        assert_eq!(
            (tree.file("records"), tree.get("/changes").ok()),
            (half, changes)
        );
        tree.revert_latest();
    }
    assert_eq!((tree.file("records"), tree.changes().len()), (whole, 3));
}

#[test]
fn a_revert_that_cannot_reject_its_proposals_changes_nothing_and_is_swept() {
    let (server, tree) = planted(PETS);
    stage_every_edit(&server);
    tree.teach("vandal", "yy", "Buy now?", "spam");
    let held = lesson("ham", "Seen spam.example?", "yes");
    tree.try_teach("nn", with(held, "player", "vandal"))
        .expect(202);
    let before = (tree.outline(), tree.get("/changes").ok());
    // A row that refers to the proposal makes the revert's very last statement fail.
    for sql in [
        "CREATE TABLE pins (proposal BIGINT REFERENCES proposals (id))",
        "INSERT INTO pins SELECT id FROM proposals",
    ] {
        server.database.sql(sql);
    }
    tree.try_revert(json!({"player": "vandal"})).expect(500);
    assert_eq!((tree.outline(), tree.get("/changes").ok()), before);
    let leftovers = "changes WHERE pending OR reverted_by IS NOT NULL";
    assert_eq!(count(&server, leftovers), 2);

    server.database.sql("DROP TABLE pins");
    server.database.sql("UPDATE editions SET held_until = 0");
    let server = server.restart();
    eventually("they are swept", || {
        (count(&server, leftovers) == 0).then_some(())
    });
    let tree = tree.on(&server);
    assert_eq!(
        tree.revert(json!({"player": "vandal"}))["proposals_removed"],
        1
    );
    assert_eq!(
        (tree.outline(), count(&server, "proposals")),
        (PETS.into(), 0)
    );
}

#[test]
fn the_sweeper_takes_the_old_rows_and_leaves_the_new() {
    let (server, tree) = planted(PETS);
    stage_every_edit(&server);
    tree.delete(&tree.node_url("y"));
    tree.revert_latest();
    let nodes = count(&server, "nodes");
    server
        .database
        .sql("UPDATE editions SET discard_at = 1 WHERE tree IS NULL");
    let server = server.restart();
    eventually("both are swept", || (copies(&server) == 0).then_some(()));
    assert_eq!(count(&server, "nodes"), nodes - 2 * 7);
    assert_eq!(tree.on(&server).outline(), PETS);
}

/// Gives the tree's latest change and opinion so many twins.
fn multiply_history(server: &Server, times: usize) {
    let numbers = format!(
        "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {times})"
    );
    server.database.sql(&format!(
        "{numbers} INSERT INTO changes (tree, edition, player, at, deed)
         SELECT tree, edition, player, at, deed FROM changes, numbers
         WHERE id = (SELECT MAX(id) FROM changes)"
    ));
    server.database.sql(&format!(
        "{numbers} INSERT INTO opinions (edition, id, animal, source, answers, player, at)
         SELECT edition, -n, animal, source, answers, player, at FROM opinions, numbers
         WHERE player IS NOT NULL AND source = 'game'"
    ));
}

#[test]
fn erasing_a_prolific_player_reaches_moved_rows_and_their_bar() {
    let (server, tree) = planted(PETS);
    stage_every_edit(&server);
    tree.reword(&tree.node_url("nn"), "macaw");
    tree.try_teach("yy", with(lesson("wolf", "Wild?", "yes"), "player", "keen"))
        .ok();
    multiply_history(&server, 2_500);
    tree.bar("keen");
    tree.client.delete("/v1/players/keen").expect(204);
    for table in ["changes", "opinions", "bars"] {
        assert_eq!(count(&server, &format!("{table} WHERE player = 'keen'")), 0);
    }
}

#[test]
fn a_tree_with_a_long_history_is_gone_at_once_and_swept_later() {
    let (server, tree) = planted(PETS);
    tree.teach("keen", "yy", "Wild?", "wolf");
    multiply_history(&server, 4_500);
    tree.delete(&tree.url(""));
    tree.get("").problem(404, "not_found");
    tree.import("1\nG|cat\n").created();
    assert_eq!(tree.changes().len(), 1);
    let server = server.restart();
    eventually("it is swept", || {
        (count(&server, "changes") == 1).then_some(())
    });
}
