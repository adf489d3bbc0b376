//! The dialogue behind chatbots and the terminal: what a message means, what to do about it, and
//! what to say. This module reads and stores nothing.
//!
//! Every message, alone or in a group, is one *exchange* of three stages:
//!
//! 1. [`Conversation::hear`] takes the message and the [`Room`], which shows the game. It returns a
//!    [`Reaction`], which may have a [`Task`] such as making a move.
//! 2. The caller carries out the task, and describes what came of it as an [`Effect`].
//! 3. [`Conversation::respond`] turns the reaction and the effect into a [`Response`].
//!
//! `hearing` and `response` are stages 1 and 3 for one person. `group` has the same two stages for
//! a channel, and uses one person's dialogue once it has decided that a message is for the game.

mod buttons;
mod conversation;
mod dialogue;
mod fields;
mod findings;
mod group;
mod guidance;
mod hearing;
mod lines;
mod mystery;
mod reaction;
mod reading;
mod response;
mod scene;
mod speech;
mod teaching;
#[cfg(test)]
mod tests;

pub use buttons::Button;
pub use conversation::{Conversation, Input, Room};
pub use dialogue::Choice;
pub use fields::{read_answer, read_rank};
pub use findings::{Finding, KnownAnimals, PlayerRecord, WaitingLesson};
pub use group::{Channel, Sender};
pub use lines::{ChatLine, OrderLine};
pub use mystery::MysteryScene;
pub use reaction::{
    Arrangement, Effect, Inquiry, NewTable, Reaction, Recognition, Step, StepRefusal, Task,
};
pub use reading::{NamedPerson, Order};
pub use response::{Keep, Response};
pub use scene::{AnimalsScene, GoFishScene, InView, Scene};
pub use speech::{Piece, Speech};
