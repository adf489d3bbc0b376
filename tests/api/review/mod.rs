//! Lessons that wait for a moderator, and flagged texts.

mod approving;
mod flagged;
mod holding;
mod safety;

use serde_json::{Value, json};

use crate::{
    animals::support::{Tree, lesson, planted, with},
    harness::{Reply, Server},
};

/// A tree on which every lesson waits.
fn reviewed(outline: &str) -> (Server, Tree) {
    let (server, tree) = planted(outline);
    tree.review("all");
    (server, tree)
}

impl Tree {
    #[track_caller]
    fn review(&self, review: &str) {
        let changed = self.client.patch(&self.url(""), json!({"review": review}));
        assert_eq!(changed.ok()["review"], review);
    }

    /// Returns the proposal's id. The question's answer is yes.
    #[track_caller]
    fn propose(&self, player: &str, way: &str, question: &str, animal: &str) -> Value {
        let lesson = with(lesson(animal, question, "yes"), "player", player);
        self.try_teach(way, lesson).expect(202)["id"].clone()
    }

    fn approve(&self, id: &Value, corrections: Value) -> Reply {
        self.client
            .post(&self.url(&format!("/proposals/{id}/approve")), corrections)
    }

    fn waiting(&self) -> Vec<Value> {
        self.list("/proposals", "animal")
    }
}
