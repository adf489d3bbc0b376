//! What a new game is made from.

use super::{Deck, Kind, MAX_SEATS, Rules, Seat};
use crate::words::messages;

/// The choices for a new game.
#[derive(Clone)]
pub struct Setup {
    pub rules: Rules,
    /// The seat of the person who makes the game. It is 0 except in a rematch.
    pub creator: Seat,
    /// The other seats, in order.
    pub opponents: Vec<Kind>,
    /// How many cards each seat is dealt. The default is seven, or five at a table of four or more.
    pub hand_size: Option<u64>,
    pub deck: Deck,
    /// The seed drives the computers' random choices and nothing else.
    pub seed: u64,
}

messages! {
    /// Why a game can't be set up.
    #[derive(Clone, PartialEq, Eq)]
    pub enum SetupError {
        /// There is no opponent, or there are too many.
        Opponents { most: usize, asked: usize } = "go-fish-setup-opponents",
        /// The hand size is zero, or more than the deck can deal.
        HandSize { seats: usize, most: u8, asked: String } = "go-fish-setup-hand-size",
    }
}

impl SetupError {
    /// Returns the field of [`Setup`] that is at fault.
    pub fn field(&self) -> &'static str {
        match self {
            SetupError::Opponents { .. } => "opponents",
            SetupError::HandSize { .. } => "hand_size",
        }
    }
}

pub(super) fn default_hand_size(seats: usize) -> u8 {
    if seats < 4 { 7 } else { 5 }
}

impl Setup {
    /// Returns a value for every seat in order: `creator` for the creator's, and for each other
    /// seat what `opponent` makes of its kind.
    pub(super) fn seats<T>(&self, creator: T, opponent: impl Fn(Kind) -> T) -> Vec<T> {
        let mut seats: Vec<_> = self.opponents.iter().copied().map(opponent).collect();
        seats.insert(usize::from(self.creator).min(seats.len()), creator);
        seats
    }

    /// Checks that this table can be dealt, and returns the hand size if one was chosen.
    pub(super) fn checked_hand_size(&self) -> Result<Option<u8>, SetupError> {
        let seats = self.opponents.len() + 1;
        if !(2..=MAX_SEATS).contains(&seats) {
            let (most, asked) = (MAX_SEATS - 1, self.opponents.len());
            return Err(SetupError::Opponents { most, asked });
        }
        let most = (self.deck.cards().len() / seats) as u8;
        let check = |asked: u64| match u8::try_from(asked) {
            Ok(size) if (1..=most).contains(&size) => Ok(size),
            // The size is quoted as text, since Fluent would round a large number.
            _ => Err(asked.to_string()),
        };
        let checked = self.hand_size.map(check).transpose();
        checked.map_err(|asked| SetupError::HandSize { seats, most, asked })
    }
}
