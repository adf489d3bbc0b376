//! Finds the known animal that a person means by a typed name.

mod grammar;
mod likeness;
#[cfg(test)]
mod tests;

use std::{cmp::Reverse, collections::BinaryHeap};

pub use grammar::Grammar;
use likeness::{Sketch, Spelling};

/// How many names are compared letter by letter with a typed name. Their sketches select them.
const SHORTLIST: usize = 400;
/// How many names a rough search compares.
const ROUGH_SHORTLIST: usize = 50;

/// A known animal, to be added to [`Names`].
pub struct Named<'a> {
    pub id: u32,
    pub name: &'a str,
    pub aliases: &'a [String],
    pub emoji: Option<&'a str>,
    pub popularity: f32,
}

/// An animal that a typed text may mean.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Found {
    pub animal: u32,
    /// Which of the animal's aliases the text matched, if it did not match its name or emoji.
    pub alias: Option<usize>,
    /// Whether the text only resembles that name or alias.
    pub is_misspelled: bool,
}

/// One name, alias or emoji. Its key lies in `Names::keys`, and ends where the next entry's starts.
struct Entry {
    sketch: Sketch,
    key_start: u32,
    animal: u32,
    popularity: f32,
    kind: EntryKind,
    /// For an alias, its position among the animal's aliases.
    position: u8,
}

/// The kinds of entry, from the one that names an animal most surely.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum EntryKind {
    Name,
    Alias,
    Emoji,
}

impl Entry {
    fn found(&self, is_misspelled: bool) -> Found {
        Found {
            animal: self.animal,
            alias: (self.kind == EntryKind::Alias).then_some(self.position.into()),
            is_misspelled,
        }
    }
}

/// An index of a tree's animals. A search reads all of it, so it is packed: each name takes 24
/// bytes and its letters.
pub struct Names {
    grammar: Grammar,
    keys: String,
    entries: Vec<Entry>,
}

impl Names {
    pub fn new(grammar: Grammar) -> Self {
        Self {
            grammar,
            keys: String::new(),
            entries: Vec::new(),
        }
    }

    /// Returns the memory that the index uses.
    pub fn bytes(&self) -> usize {
        self.keys.capacity() + self.entries.capacity() * size_of::<Entry>()
    }

    /// Adds an animal's name, aliases and emoji.
    pub fn add(&mut self, animal: &Named) {
        let aliases = (0..=u8::MAX).zip(animal.aliases);
        let aliases = aliases.map(|(position, alias)| (alias.as_str(), EntryKind::Alias, position));
        let emoji = animal.emoji.map(|emoji| (emoji, EntryKind::Emoji, 0));
        let name = (animal.name, EntryKind::Name, 0);
        for (text, kind, position) in [name].into_iter().chain(aliases).chain(emoji) {
            let key = self.grammar.key(text);
            self.entries.push(Entry {
                sketch: Sketch::of(&key),
                key_start: self.keys.len() as u32,
                animal: animal.id,
                popularity: animal.popularity,
                kind,
                position,
            });
            self.keys.push_str(&key);
        }
    }

    /// Finds the one animal whose name, alias or emoji this is, whatever the case, spacing,
    /// punctuation, article or plural. A name beats an alias, and an alias of several animals names
    /// none.
    pub fn same(&self, text: &str) -> Option<Found> {
        let found = self.exact_matches(text);
        let best = found.first()?;
        let mut equals = found.iter().take_while(|other| other.rank == best.rank);
        let is_shared = best.entry.kind != EntryKind::Name
            && equals.any(|other| other.entry.animal != best.entry.animal);
        (!is_shared).then(|| best.entry.found(false))
    }

    /// Lists the animals that a person may mean by a text, likeliest first. Those that have it as a
    /// name, alias or emoji come before those whose name or alias it misspells.
    pub fn like(&self, text: &str, limit: usize) -> Vec<Found> {
        self.like_among(text, limit, SHORTLIST)
    }

    /// Lists animals as [`Self::like`] does and several times as fast, but may miss a name that is
    /// badly misspelled.
    pub fn roughly_like(&self, text: &str, limit: usize) -> Vec<Found> {
        self.like_among(text, limit, ROUGH_SHORTLIST)
    }

    fn like_among(&self, text: &str, limit: usize, compared: usize) -> Vec<Found> {
        let exact = self.exact_matches(text).into_iter();
        let exact = exact.map(|exact| exact.entry.found(false));
        let misspelled = self.misspelled(text, compared).into_iter();
        let mut animals: Vec<Found> = Vec::new();
        for found in exact.chain(misspelled.map(|entry| entry.found(true))) {
            if animals.len() < limit && animals.iter().all(|other| other.animal != found.animal) {
                animals.push(found);
            }
        }
        animals
    }

    /// Lists the entries that equal this text, its plural or its singular, best first.
    fn exact_matches(&self, text: &str) -> Vec<ExactMatch<'_>> {
        let key = self.grammar.key(text);
        let forms = self.grammar.forms(text);
        let sketches: Vec<Sketch> = forms.iter().map(|form| Sketch::of(form)).collect();
        let mut found = Vec::new();
        for (at, entry) in self.entries.iter().enumerate() {
            if sketches.contains(&entry.sketch) && forms.iter().any(|form| form == self.key(at)) {
                let rank = (self.key(at) != key, entry.kind);
                found.push(ExactMatch { rank, entry });
            }
        }
        found.sort_by(|a, b| a.rank.cmp(&b.rank).then(by_popularity(a.entry, b.entry)));
        found
    }

    /// Lists the entries that a text may misspell. If there is none, it tries the text's singular.
    fn misspelled(&self, text: &str, compared: usize) -> Vec<&Entry> {
        let key = self.grammar.key(text);
        let forms = self.grammar.forms(text).into_iter();
        let singular = forms
            .filter(|form| form.len() < key.len())
            .max_by_key(String::len);
        let keys = [key].into_iter().chain(singular);
        let found = keys
            .map(|key| self.near(&key, compared))
            .find(|near| !near.is_empty());
        found.unwrap_or_default()
    }

    /// Lists the entries that are spelled like a key, most alike first.
    fn near(&self, key: &str, compared: usize) -> Vec<&Entry> {
        let typed = Spelling::new(key, self.grammar);
        let score = |at: usize| {
            let likeness = typed.likeness(&Spelling::new(self.key(at), self.grammar))?;
            Some((likeness, &self.entries[at]))
        };
        let mut scored: Vec<_> = self
            .shortlist(Sketch::of(key), compared)
            .filter_map(score)
            .collect();
        scored.sort_by(|a, b| b.0.total_cmp(&a.0).then(by_popularity(a.1, b.1)));
        scored.into_iter().map(|(_, entry)| entry).collect()
    }

    /// Returns the positions of the entries whose sketches are nearest to this one.
    fn shortlist(&self, sketch: Sketch, length: usize) -> impl Iterator<Item = usize> {
        let mut nearest = BinaryHeap::with_capacity(length);
        for (at, entry) in self.entries.iter().enumerate() {
            let candidate = (Reverse(sketch.overlap(entry.sketch)), at);
            if nearest.len() < length {
                nearest.push(candidate);
            } else if let Some(mut farthest) = nearest.peek_mut()
                && candidate < *farthest
            {
                *farthest = candidate;
            }
        }
        nearest.into_iter().map(|(_, at)| at)
    }

    fn key(&self, at: usize) -> &str {
        let next = self.entries.get(at + 1);
        let end = next.map_or(self.keys.len(), |next| next.key_start as usize);
        &self.keys[self.entries[at].key_start as usize..end]
    }
}

/// An entry that equals a typed text.
struct ExactMatch<'a> {
    /// Whether only the text's plural or singular matched, and the entry's kind. The lowest wins.
    rank: (bool, EntryKind),
    entry: &'a Entry,
}

/// Orders the more popular animal first, and among equals the older.
fn by_popularity(a: &Entry, b: &Entry) -> std::cmp::Ordering {
    let by_age = a.animal.cmp(&b.animal);
    b.popularity.total_cmp(&a.popularity).then(by_age)
}
