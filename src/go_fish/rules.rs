//! The choices made for a table: its rules, and who sits at it.

use serde::{Deserialize, Serialize};

use crate::words::{Argument, Language, Value};

/// The two rule sets. Everything in which they differ is a method here.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rules {
    /// Sets of two; the game ends at the first empty hand.
    Pairs,
    /// Sets of four; the game ends when all thirteen are laid.
    Books,
}

impl Rules {
    /// Returns its name in the API.
    pub fn name(self) -> &'static str {
        match self {
            Rules::Pairs => "pairs",
            Rules::Books => "books",
        }
    }

    pub(super) fn set_size(self) -> u8 {
        match self {
            Rules::Pairs => 2,
            Rules::Books => 4,
        }
    }

    /// Whether drawing the rank asked for shows the card and earns another ask.
    pub(super) fn rewards_lucky_draw(self) -> bool {
        self == Rules::Books
    }

    /// Whether an empty hand ends the game, rather than being refilled from the pond.
    pub(super) fn ends_on_empty_hand(self) -> bool {
        self == Rules::Pairs
    }
}

/// In the catalogue, the rules select `[pairs]` or `[books]`.
impl Argument for Rules {
    fn value(&self, _: Language) -> Value<'_> {
        self.name().into()
    }
}

/// How well a computer plays.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    /// Asks at random.
    Easy,
    /// Remembers six requests.
    Normal,
    /// Remembers everything and works out the odds.
    Expert,
}

impl Level {
    /// Returns its name in the API.
    pub fn name(self) -> &'static str {
        match self {
            Level::Easy => "easy",
            Level::Normal => "normal",
            Level::Expert => "expert",
        }
    }
}

/// Who plays a seat.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A person.
    Human,
    /// The computer, at this level.
    Computer(Level),
}

impl Kind {
    /// Returns its name in the API.
    pub fn name(self) -> &'static str {
        match self {
            Kind::Human => "human",
            Kind::Computer(level) => level.name(),
        }
    }
}
