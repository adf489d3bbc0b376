//! The 52 cards in the order in which they go out.

use std::fmt;

use rand::SeedableRng;
use rand_chacha::ChaCha20Rng;

use super::{Card, card::Hand, dice};

/// How much of an unreadable card an error quotes.
const QUOTED_CHARS: usize = 20;

/// A deck has every card exactly once. The first to be dealt is in front.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Deck([Card; 52]);

/// Why a list of cards is not a deck.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum DeckError {
    /// The list has too few cards or too many.
    #[error("A deck needs all 52 cards, and this one has {0}.")]
    WrongSize(usize),
    /// An entry is not a card. Its position counts from 1.
    #[error(
        "Card {position} of the deck, {text:?}, is not a card. \
         Write a rank (A, 2 to 10, J, Q, K) and a suit (C, D, H, S), such as 10H."
    )]
    NotACard { position: usize, text: String },
    /// One card is there twice, and so another is missing.
    #[error("The deck has {repeated} more than once, and no {missing}.")]
    Repeated { repeated: Card, missing: Card },
}

impl Deck {
    /// Shuffles a deck by Fisher-Yates, driven by the ChaCha20 stream of this seed.
    pub fn shuffled(seed: [u8; 32]) -> Deck {
        let mut stream = ChaCha20Rng::from_seed(seed);
        let mut cards = Card::all();
        for last in (1..cards.len()).rev() {
            cards.swap(last, dice::below(&mut stream, last + 1));
        }
        Deck(cards)
    }

    /// Makes the deck of a practice game. A seed gives the same deck in every release.
    pub fn from_seed(seed: u64) -> Deck {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Deck::shuffled(key)
    }

    /// Reads a deck that a request lists card by card.
    pub fn parse(texts: &[String]) -> Result<Deck, DeckError> {
        let cards = texts.iter().zip(1..).map(|(text, position)| {
            Card::parse(text).ok_or_else(|| DeckError::NotACard {
                position,
                text: text.chars().take(QUOTED_CHARS).collect(),
            })
        });
        Deck::from_cards(&cards.collect::<Result<Vec<_>, _>>()?)
    }

    pub(super) fn from_cards(cards: &[Card]) -> Result<Deck, DeckError> {
        let deck = cards.try_into().map(Deck);
        let deck = deck.map_err(|_| DeckError::WrongSize(cards.len()))?;
        let mut seen = Hand::default();
        let repeated = cards.iter().copied().find(|&card| {
            let before = seen.len();
            seen.add(card);
            seen.len() == before
        });
        let missing = || Card::all().into_iter().find(|card| !cards.contains(card));
        match repeated.and_then(|repeated| Some((repeated, missing()?))) {
            Some((repeated, missing)) => Err(DeckError::Repeated { repeated, missing }),
            None => Ok(deck),
        }
    }

    /// Returns the cards from front to back.
    pub fn cards(&self) -> &[Card] {
        &self.0
    }
}

/// Shows no card, so that a deck can't reach a log.
impl fmt::Debug for Deck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Deck").finish_non_exhaustive()
    }
}
