//! The smart guesser. It weighs how people have answered for each animal, so it survives an answer
//! that would send a tree down the wrong branch. It sees only ids, never text.
//!
//! [`Opinion`]s are summed into [`Evidence`]. For each move, `belief` works out every animal's
//! chance from the evidence and the turns so far, and `strategy` picks a question or a guess. To
//! pick a question, `sieve` finds the promising ones, and `weights` works out how much each tells.

mod animal;
mod authors;
mod belief;
mod column;
pub mod evaluation;
mod evidence;
mod knowledge;
mod opinion;
mod question;
mod sieve;
mod strategy;
mod sums;
#[cfg(test)]
mod tests;
mod weights;

use std::collections::HashMap;

pub use authors::AuthorId;
pub use evidence::Evidence;
pub use knowledge::KnownFact;
pub use opinion::{Opinion, Source, Support, path_opinions, percent, percent_yes};
pub use sums::Sums;

use super::answer::Answer;

/// The id of an animal or a question: a term's id, in four bytes.
pub type CompactId = u32;

/// A turn that has been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Asked(CompactId, Answer),
    WrongGuess(CompactId),
    /// A wrong guess that the player called close to their animal.
    CloseGuess(CompactId),
}

/// What the guesser does with its next turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuesserMove {
    Ask(CompactId),
    Guess(CompactId),
    GiveUp,
}

/// The guesser's next move, and how sure the guesser is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NextMove {
    pub step: GuesserMove,
    /// The likeliest animal's chance, from 0 to 1, allowing for animals that the tree lacks.
    pub confidence: f64,
    /// Whether the guesser gives up with animals still to guess, so that more turns would help.
    pub is_out_of_turns: bool,
}

/// Appends an item and returns its index. The list grows by an eighth at a time, because growing
/// by doubling would leave a third of the memory unused.
fn push_tightly<T>(items: &mut Vec<T>, item: T) -> u32 {
    if items.len() == items.capacity() {
        items.reserve_exact(items.len() / 8 + 1);
    }
    items.push(item);
    items.len() as u32 - 1
}

/// Estimates a map's memory. A map keeps an eighth of its slots free, and one byte for each slot.
pub(super) fn map_bytes<K, V>(map: &HashMap<K, V>) -> usize {
    map.capacity() * 8 / 7 * (size_of::<(K, V)>() + 1)
}
