//! The rules of Mystery, in which Parlor thinks of something and the players find it out. This
//! module does no input or output.
//!
//! [`reading`] turns a typed text into a [`query`]. `rules` answers it from a tree's [`Catalog`],
//! and `outlook` works out what the players could conclude from the answers so far.

mod answer;
mod catalog;
mod column;
mod daily;
pub mod evaluation;
mod game;
mod narration;
mod outlook;
pub mod query;
pub mod reading;
mod rules;
mod secrets;
#[cfg(test)]
mod tests;

pub use answer::Answer;
pub use catalog::{AnimalInput, Catalog, Question};
pub use daily::{DAYS_WITHOUT_REPEAT, Day, Streak};
pub use game::{Clue, Entry, MAX_TURNS, MysteryGame, Opening, Reason, Setup, USUAL_TURNS, Verdict};
pub use narration::Narrator;
pub use outlook::Outlook;
pub use rules::{Play, Refusal};
pub use secrets::Lack;
