//! What a new game is made from.

use super::{Deck, Kind, MAX_SEATS, Rules};

/// The choices for a new game. Seat 0 is a person.
#[derive(Clone)]
pub struct Setup {
    pub rules: Rules,
    /// Seats 1 and up.
    pub opponents: Vec<Kind>,
    /// Left out, it is seven, or five at a table of four or more.
    pub hand_size: Option<u64>,
    pub deck: Deck,
    /// Drives the computers' random choices and nothing else.
    pub seed: u64,
}

/// Why a game can't be set up.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// No opponent, or too many.
    #[error("A game needs 1 to {most} opponents, not {0}.", most = MAX_SEATS - 1)]
    Opponents(usize),
    /// A hand size of nothing, or of more than the deck can deal.
    #[error("With {seats} players, a hand can have 1 to {most} cards, not {asked}.")]
    HandSize { seats: usize, most: u8, asked: u64 },
}

impl SetupError {
    /// The field of [`Setup`] that is at fault.
    pub fn field(&self) -> &'static str {
        match self {
            SetupError::Opponents(_) => "opponents",
            SetupError::HandSize { .. } => "hand_size",
        }
    }
}

impl Setup {
    /// The number of cards that each seat gets, if this table can be dealt at all.
    pub(super) fn checked_hand_size(&self) -> Result<u8, SetupError> {
        let seats = self.opponents.len() + 1;
        if !(2..=MAX_SEATS).contains(&seats) {
            return Err(SetupError::Opponents(self.opponents.len()));
        }
        let most = (self.deck.cards().len() / seats) as u8;
        let asked = self.hand_size.unwrap_or(if seats < 4 { 7 } else { 5 });
        u8::try_from(asked)
            .ok()
            .filter(|size| (1..=most).contains(size))
            .ok_or(SetupError::HandSize { seats, most, asked })
    }
}
