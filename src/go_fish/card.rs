//! Ranks and cards, and the ways they are written.

use std::{array, fmt, iter, ops::Deref, sync::OnceLock};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::words::{Argument, Language, Message, Value, messages};

/// Each rank's symbol, and the singular and plural that the API reads in any language.
const RANK_NAMES: [(&str, &str, &str); 13] = [
    ("A", "ace", "aces"),
    ("2", "two", "twos"),
    ("3", "three", "threes"),
    ("4", "four", "fours"),
    ("5", "five", "fives"),
    ("6", "six", "sixes"),
    ("7", "seven", "sevens"),
    ("8", "eight", "eights"),
    ("9", "nine", "nines"),
    ("10", "ten", "tens"),
    ("J", "jack", "jacks"),
    ("Q", "queen", "queens"),
    ("K", "king", "kings"),
];
const RANK_NICKNAMES: [(&str, Rank); 3] =
    [("deuce", Rank(1)), ("trey", Rank(2)), ("knave", Rank(10))];
const SUIT_NAMES: [(char, &str); 4] = [
    ('C', "clubs"),
    ('D', "diamonds"),
    ('H', "hearts"),
    ('S', "spades"),
];
const SUIT_SYMBOLS: [char; 4] = ['♣', '♦', '♥', '♠'];

messages! {
    enum Face {
        Symbol { symbol: &'static str } = "go-fish-symbol",
    }
}

/// One of the thirteen ranks. Aces sort first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(u8);

impl Rank {
    /// Every rank, from ace to king.
    pub const ALL: [Rank; 13] = {
        let mut all = [Rank(0); 13];
        let mut index = 0;
        while index < all.len() {
            all[index] = Rank(index as u8);
            index += 1;
        }
        all
    };

    /// Reads a rank as people write it: `q`, `Queen`, `queens`, `7s`, `7's`, `deuce`.
    pub fn parse(text: &str) -> Option<Rank> {
        let text = text.trim();
        let stem = ["'s", "'S", "’s", "’S", "s", "S"]
            .iter()
            .find_map(|ending| text.strip_suffix(ending))
            .unwrap_or(text);
        let is_written = |name: &str| name.eq_ignore_ascii_case(stem);
        Rank::ALL
            .into_iter()
            .find(|rank| {
                is_written(rank.symbol())
                    || is_written(rank.singular())
                    || rank.plural().eq_ignore_ascii_case(text)
            })
            .or_else(|| {
                let nickname = RANK_NICKNAMES.iter().find(|(name, _)| is_written(name));
                nickname.map(|&(_, rank)| rank)
            })
    }

    /// Returns the English name of one card of this rank, in lower case.
    pub fn singular(self) -> &'static str {
        RANK_NAMES[self.index()].1
    }

    /// Returns the English name of several cards of this rank, in lower case.
    pub fn plural(self) -> &'static str {
        RANK_NAMES[self.index()].2
    }

    fn symbol(self) -> &'static str {
        RANK_NAMES[self.index()].0
    }

    pub(super) fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// One of the 52 cards. Cards sort by rank, then clubs, diamonds, hearts, spades.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    /// Reads a rank's symbol followed by a suit's letter, in either case: `10H`, `qs`.
    pub fn parse(text: &str) -> Option<Card> {
        let mut letters = text.trim().chars();
        let suit = letters.next_back()?.to_ascii_uppercase();
        let suit = SUIT_NAMES.iter().position(|&(letter, _)| letter == suit)?;
        let rank = Rank::ALL
            .into_iter()
            .find(|rank| rank.symbol().eq_ignore_ascii_case(letters.as_str()))?;
        Card::from_index(rank.index() * 4 + suit)
    }

    /// Returns the card's rank, which is all that matters in play.
    pub fn rank(self) -> Rank {
        Rank(self.0 / 4)
    }

    /// Writes the card as people see it: `Q♥`, which is `D♥` in French.
    pub fn face(self, language: Language) -> String {
        static SYMBOLS: [OnceLock<[String; 13]>; Language::COUNT] =
            [const { OnceLock::new() }; Language::COUNT];
        let symbols = SYMBOLS[language.index()]
            .get_or_init(|| RANK_NAMES.map(|(symbol, ..)| Face::Symbol { symbol }.say(language)));
        format!(
            "{}{}",
            symbols[self.rank().index()],
            SUIT_SYMBOLS[self.index() % 4]
        )
    }

    pub(super) fn all() -> [Card; 52] {
        array::from_fn(|index| Card(index as u8))
    }

    pub(super) fn from_index(index: usize) -> Option<Card> {
        (index < 52).then_some(Card(index as u8))
    }

    pub(super) fn index(self) -> usize {
        usize::from(self.0)
    }

    pub(super) fn suit(self) -> Suit {
        Suit(self.0 % 4)
    }
}

/// A card's suit, which matters only to the card's name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Suit(u8);

/// Up to four cards of one rank, such as a laid set or the cards that were handed over.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Cards {
    cards: [Card; 4],
    len: u8,
}

impl Cards {
    /// Takes the first four of `cards`, which is all that one rank has.
    pub(super) fn new(cards: impl Iterator<Item = Card>) -> Cards {
        let mut list = Cards {
            cards: [Card(0); 4],
            len: 0,
        };
        for (place, card) in list.cards.iter_mut().zip(cards) {
            *place = card;
            list.len += 1;
        }
        list
    }

    /// Returns the cards' rank, which means nothing if there are no cards.
    pub(super) fn rank(self) -> Rank {
        self.cards[0].rank()
    }
}

impl Deref for Cards {
    type Target = [Card];

    fn deref(&self) -> &[Card] {
        &self.cards[..usize::from(self.len)]
    }
}

/// The cards that one seat has, stored as one bit for each card.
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

    /// Returns the cards in sorted order.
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

/// In the catalogue, a rank selects `[ace]`, `[two]` and so on.
impl Argument for Rank {
    fn value(&self, _: Language) -> Value<'_> {
        self.singular().into()
    }
}

impl Argument for Suit {
    fn value(&self, _: Language) -> Value<'_> {
        SUIT_NAMES[usize::from(self.0)].1.into()
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.symbol())
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rank(), SUIT_NAMES[self.index() % 4].0)
    }
}

impl fmt::Debug for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Debug for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self[..].fmt(f)
    }
}

impl Serialize for Rank {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.symbol())
    }
}

impl<'de> Deserialize<'de> for Rank {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Rank, D::Error> {
        Rank::parse(&String::deserialize(deserializer)?).ok_or(de::Error::custom("not a rank"))
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Serialize for Cards {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self[..].serialize(serializer)
    }
}
