//! Finds the player whom an ask is put to.

use super::{
    Opponent, OpponentKind, Seats,
    address::AtName,
    class::{Class, value_of},
    lexicon::Lexicon,
    spelling::{Gap, plain},
    words::Words,
};
use crate::go_fish::Seat;

/// The seats that an ask can name, with the people's names in plain words.
pub struct Targets<'a> {
    others: &'a [Opponent<'a>],
    names: Vec<(Seat, String)>,
}

impl<'a> Targets<'a> {
    pub fn new(seats: Seats<'a>) -> Self {
        let people = seats
            .others
            .iter()
            .filter(|other| computer_number(other).is_none());
        let names = people.map(|person| (person.seat, plain_name(person.name)));
        Self {
            others: seats.others,
            names: names.collect(),
        }
    }

    /// Finds the seat that an at-name means. It may give a player's id, their handle, their name,
    /// their first name, or a computer as in "@computer2".
    pub fn at_named(&self, at_name: AtName, lexicon: &Lexicon) -> Option<Seat> {
        let is_player = |other: &&Opponent| matches!(other.kind, OpponentKind::Person { player: Some(id) } if id == at_name.text);
        let by_id = self.others.iter().find(is_player).map(|other| other.seat);
        if by_id.is_some() || at_name.is_id {
            return by_id;
        }
        let typed = at_name.text.to_lowercase();
        if let Some(owner) =
            (self.others.iter()).find(|other| other.username == Some(typed.as_str()))
        {
            return Some(owner.seat);
        }
        let handle = plain(at_name.text).replace(' ', "");
        let stem = handle.trim_end_matches(|c: char| c.is_ascii_digit());
        let named = |fits: &dyn Fn(&str) -> bool| {
            only(self.names.iter().filter(|(_, name)| fits(name))).map(|&(seat, _)| seat)
        };
        named(&|name| name.replace(' ', "") == handle)
            .or_else(|| named(&|name| name.split(' ').next() == Some(&handle)))
            .or_else(|| {
                let number = handle[stem.len()..].parse().ok()?;
                self.computer(number)
                    .filter(|_| lexicon.is(stem, Class::Computer))
            })
    }

    /// Finds the person whose name, or the start of whose name, these words begin with. Also
    /// returns the words after it.
    pub fn person<'w>(&self, words: Words<'w>) -> Option<(Seat, Words<'w>)> {
        let fits = self.names.iter().map(|(seat, name)| {
            // The words are compared as typed, since a name must not be respelled.
            let pairs = name.split(' ').zip(words.tails());
            let length = pairs
                .take_while(|(part, word)| {
                    (word.len() == words.len() || word.gap() != Gap::Pause)
                        && *part == plain(word.take(1).typed())
                })
                .count();
            (*seat, (length, length == name.split(' ').count()))
        });
        let fits: Vec<_> = fits.filter(|(_, (length, _))| *length > 0).collect();
        let best = fits.iter().map(|&(_, fit)| fit).max()?;
        let &(seat, (length, _)) = only(fits.iter().filter(|(_, fit)| *fit == best))?;
        Some((seat, words.skip(length)))
    }

    /// Finds the seat that these words describe: "computer 2", "from 2", "the second", "the last",
    /// or "the expert" if there is only one.
    pub fn described<'w>(&self, words: Words<'w>) -> Option<(Seat, Words<'w>)> {
        let after_computer = words.after(&[Class::Computer]);
        let numbered = after_computer.or(words.after(&[Class::BeforeSeat]));
        let number = numbered
            .map(|rest| rest.past(&[Class::BeforeSeat]))
            .and_then(Words::number);
        // With one opponent, "computer, 7?" asks for sevens.
        if let Some((number, rest)) = number.filter(|&(n, _)| n == 1 || self.others.len() > 1) {
            return Some((self.computer(number).unwrap_or(Seat::MAX), rest));
        }
        if self.others.len() == 1 {
            return None;
        }
        let (seat, rest) = if let Some((number, rest)) = words.value(value_of!(Ordinal)) {
            (self.computer(number).unwrap_or(Seat::MAX), rest)
        } else if let Some((level, rest)) = words.value(value_of!(Level)) {
            let has_level = |other: &&Opponent| matches!(other.kind, OpponentKind::Computer { level: its, .. } if its == level);
            (only(self.computers().filter(has_level))?.seat, rest)
        } else if let Some(rest) = words.after(&[Class::Last]) {
            (self.others.last()?.seat, rest)
        } else {
            (only(self.computers())?.seat, after_computer?)
        };
        Some((seat, rest.after(&[Class::Computer]).unwrap_or(rest)))
    }

    /// Finds the person whose name has no letter or digit, such as "🦊", and stands in this text.
    pub fn pictured(&self, text: &str) -> Option<Seat> {
        let wordless = |other: &&Opponent| !other.name.contains(char::is_alphanumeric);
        let named = |other: &&Opponent| {
            // A name such as "?" or "..." counts only alone, since it is also punctuation.
            let is_punctuation = other.name.chars().all(|c| " .,:;!?¿¡'-".contains(c));
            !other.name.is_empty()
                && (text == other.name || !is_punctuation && text.contains(other.name))
        };
        let found = self.others.iter().filter(wordless).filter(named);
        found
            .max_by_key(|other| other.name.len())
            .map(|other| other.seat)
    }

    /// Finds the one person whose first name this word shortens, lengthens or misspells: "sam" for
    /// Samantha, "sammy" for Sam, or "pirya" for Priya.
    pub fn nicknamed(&self, word: &str) -> Option<Seat> {
        const SHORTEST: usize = 3;
        let fits = |(_, name): &&(Seat, String)| {
            let name = name.split(' ').next().unwrap_or_default();
            let shorter = name.chars().count().min(word.chars().count());
            let difference = name.len().abs_diff(word.len());
            shorter >= SHORTEST
                && (name.starts_with(word) || word.starts_with(name) && difference <= 2)
                || shorter > SHORTEST && difference <= 1 && strsim::osa_distance(name, word) == 1
        };
        only(self.names.iter().filter(fits)).map(|&(seat, _)| seat)
    }

    /// Whether this word is part of some player's name.
    pub fn has_name_with(&self, word: &str) -> bool {
        self.names
            .iter()
            .any(|(_, name)| name.split(' ').any(|part| part == word))
    }

    /// Returns the seat of the computer that sat down last.
    pub fn last_computer(&self) -> Option<Seat> {
        self.computers().next_back().map(|other| other.seat)
    }

    /// Returns the seat of the computer that has this number.
    pub fn computer(&self, number: usize) -> Option<Seat> {
        let found = self
            .others
            .iter()
            .find(|other| computer_number(other) == Some(number));
        found.map(|other| other.seat)
    }

    fn computers(&self) -> impl DoubleEndedIterator<Item = &'a Opponent<'a>> {
        self.others
            .iter()
            .filter(|other| computer_number(other).is_some())
    }
}

/// Returns a name's plain words without its emoji, which people seldom type.
fn plain_name(name: &str) -> String {
    let plain = plain(name);
    let words = plain
        .split(' ')
        .filter(|word| word.contains(char::is_alphanumeric));
    words.collect::<Vec<_>>().join(" ")
}

fn computer_number(opponent: &Opponent) -> Option<usize> {
    match opponent.kind {
        OpponentKind::Computer { number, .. } => Some(number.into()),
        OpponentKind::Person { .. } => None,
    }
}

/// Returns the one item, or `None` if there are none or several.
fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}
