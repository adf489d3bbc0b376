//! Go Fish: the rules, what each seat may see, the computer players, hints and narration.
//!
//! Only [`GoFishGame`] knows the hidden cards. Everything that decides or speaks works from a
//! [`SeatView`], which has nowhere to put them.

pub mod arena;
mod card;
mod cards_in_play;
mod computer;
mod deck;
mod dice;
mod event;
mod game;
mod memory;
mod moves;
mod narration;
mod rules;
mod seating;
mod setup;
mod state;
mod stored;
#[cfg(test)]
mod tests;
mod view;

pub use card::{Card, Cards, Rank};
pub use computer::expert::{Hint, hint};
pub use deck::Deck;
pub use event::{EndReason, Event, Happening, Outcome};
pub use game::GoFishGame;
pub use moves::{Move, Refusal};
pub use narration::{Name, Narrator, rematch_seat_names, seat_names};
pub use rules::{Kind, Level, Rules};
pub use seating::{MAX_SEATS, ONLOOKER, Seat};
pub use setup::{Setup, SetupError};
pub use stored::Corrupt;
pub use view::{PublicSeat, SeatView, Status};
