//! The dialogue behind chatbots and the terminal: what a message means, what to do about it, and
//! what to say. It sees a game only as a [`Scene`], and changes one only by asking for a [`Step`].

mod buttons;
mod choice;
mod decision;
mod dialogue;
mod lines;
mod prompt;
mod reading;
mod scene;
mod speech;
#[cfg(test)]
mod tests;

pub use buttons::Button;
pub use choice::Choice;
pub use decision::{Decision, Step};
pub use dialogue::{Dialogue, Part};
pub use lines::{GAME_GONE, KnownAnimals, MOVED_ON, STALE_BUTTON};
pub use scene::{Player, Quiz, Scene, Table};
pub use speech::{Piece, Speech};
