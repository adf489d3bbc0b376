//! A set of cards.

use std::iter;

use super::{Card, Cards, Rank};

/// The cards that one seat holds, a bit for each.
#[derive(Clone, Copy, Default)]
pub(super) struct Hand(u64);

impl Hand {
    pub fn add(&mut self, card: Card) {
        self.0 |= 1 << card.index();
    }

    /// Removes every card of a rank.
    pub fn take(&mut self, rank: Rank) -> Cards {
        let taken = self.only(rank);
        self.0 ^= taken.0;
        Cards::new(taken.cards())
    }

    pub fn count(self, rank: Rank) -> u8 {
        self.only(rank).len()
    }

    pub fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The cards in sorted order.
    pub fn cards(self) -> impl Iterator<Item = Card> {
        let mut rest = self.0;
        iter::from_fn(move || {
            let card = Card::from_index(rest.trailing_zeros() as usize)?;
            rest &= rest - 1;
            Some(card)
        })
    }

    fn only(self, rank: Rank) -> Hand {
        Hand(self.0 & (0b1111 << (4 * rank.index())))
    }
}
