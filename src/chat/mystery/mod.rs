//! Mystery in chat: Parlor thinks of an animal, and people ask and guess.
//!
//! `hearing` turns a message into a move, and `response` words the reply. Neither can read the
//! secret, which the game keeps to itself until it ends.

mod hearing;
mod response;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use response::Passage;
pub(super) use response::{prompt, report};

use crate::{
    mystery::{Catalog, Day, MysteryGame, Narrator, query::Suggestion},
    words::Language,
};

/// A game of Mystery as its players see it.
pub struct MysteryScene {
    pub game: MysteryGame,
    pub catalog: Arc<Catalog>,
    /// Whether its secret or its tree has been deleted, so that the next move ends it.
    pub is_void: bool,
    /// Whether it is a named player's or a group's daily game, to which they can come back.
    pub can_wait: bool,
    /// The time of the message, in milliseconds.
    pub now: i64,
}

impl MysteryScene {
    pub(super) fn is_over(&self) -> bool {
        self.game.ending().is_some()
    }

    /// Whether it is the daily game of the present date.
    pub(super) fn is_todays(&self) -> bool {
        self.game.setup.daily == Some(Day::at(self.now))
    }

    /// Returns the questions and guesses to offer as buttons.
    pub(super) fn suggestions(&self) -> Vec<Suggestion> {
        self.game.outlook(&self.catalog).suggestions
    }

    fn narrator(&self, language: Language) -> Narrator<'_> {
        Narrator {
            game: &self.game,
            catalog: &self.catalog,
            language,
            streak: None,
        }
    }
}
