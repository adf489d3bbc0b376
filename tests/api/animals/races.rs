//! Many people teaching at one place at once.

use serde_json::Value;

use super::support::{Tree, lesson, starter, text};
use crate::harness::{Server, at_once};

const TEACHERS: usize = 50;

fn lesson_of(teacher: usize) -> Value {
    lesson(
        &format!("animal {teacher}"),
        &format!("Is it number {teacher}?"),
        "yes",
    )
}

/// An export succeeds only if the stored tree is sound.
#[track_caller]
fn assert_holds_just(tree: &Tree, teachers: &[usize]) {
    let outline = tree.outline();
    for teacher in teachers {
        assert!(
            outline.contains(&format!("Is it number {teacher}?(animal {teacher}, ")),
            "{outline}"
        );
    }
    let counts = tree.get("").ok();
    assert_eq!(counts["record_count"], 3 + 2 * teachers.len());
    assert_eq!(counts["animal_count"], 2 + teachers.len());
    assert_eq!(tree.changes().len(), teachers.len());
}

#[test]
fn of_fifty_lessons_at_one_guess_one_is_applied_and_the_rest_are_displaced() {
    let (_server, tree) = starter();
    let games = at_once(TEACHERS, |_| tree.play("yn"));
    let views = at_once(TEACHERS, |n| {
        games[n].try_move("lessons", lesson_of(n)).ok()
    });

    let (applied, displaced): (Vec<_>, Vec<_>) =
        (0..TEACHERS).partition(|&n| views[n]["lesson"] == "applied");
    assert_eq!(applied.len(), 1);
    for teacher in displaced {
        assert_eq!(views[teacher]["draft"], lesson_of(teacher));
        assert_eq!(views[teacher]["prompt"], lesson_of(applied[0])["question"]);
    }
    assert_holds_just(&tree, &applied);
}

#[test]
fn fifty_teachers_on_two_replicas_keep_every_acknowledged_lesson() {
    let (server, tree) = starter();
    let replica = Server::on(&server.database, &[]);
    let doors = [tree.clone(), tree.on(&replica)];
    let first_guesses = [tree.node("y"), tree.node("n")];
    let acknowledged = at_once(TEACHERS, |teacher| {
        let (tree, mut node) = (&doors[teacher % 2], first_guesses[teacher / 2 % 2].clone());
        // A refusal names the node to go on from, and a few tries give plenty of races.
        for _ in 0..8 {
            let reply = if node["kind"] == "guess" {
                let url = tree.url(&format!("/nodes/{}/lessons", text(&node["id"])));
                let reply = tree.client.post(&url, lesson_of(teacher));
                if reply.status == 200 {
                    return Some(teacher);
                }
                reply
            } else {
                tree.get(&format!("/nodes/{}", text(&node["no"])))
            };
            node = match reply.status {
                200 => reply.ok(),
                _ => reply.problem(409, "tree_changed")["node"].clone(),
            };
        }
        None
    });
    let acknowledged: Vec<_> = acknowledged.into_iter().flatten().collect();
    assert!(acknowledged.len() > 2);
    assert_holds_just(&tree, &acknowledged);
}
