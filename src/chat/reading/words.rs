//! A run of a message's words, and the ways to search it for listed phrases.

use std::{iter::successors, ops::Range};

use super::{
    class::{Class, value_of},
    lexicon::LONGEST_PHRASE,
    spelling::Gap,
};

/// One word of a message. The ranges point into the typed text and the plain text.
pub struct Word {
    pub typed: Range<usize>,
    pub plain: Range<usize>,
    pub gap: Gap,
    /// The classes of the phrases that start at this word: first the phrase of one word, then of
    /// two, and so on.
    pub phrases: [&'static [Class]; LONGEST_PHRASE],
}

/// A run of words. Where several phrases start at one word the longest counts, so "no idea" is not
/// a no.
#[derive(Clone, Copy)]
pub struct Words<'a> {
    text: &'a str,
    plain: &'a str,
    words: &'a [Word],
}

impl<'a> Words<'a> {
    pub fn new(text: &'a str, plain: &'a str, words: &'a [Word]) -> Self {
        Self { text, plain, words }
    }

    pub fn len(self) -> usize {
        self.words.len()
    }

    pub fn is_empty(self) -> bool {
        self.words.is_empty()
    }

    pub fn skip(self, count: usize) -> Self {
        Self {
            words: &self.words[count.min(self.len())..],
            ..self
        }
    }

    pub fn take(self, count: usize) -> Self {
        Self {
            words: &self.words[..count.min(self.len())],
            ..self
        }
    }

    /// Returns the words before `tail`, which must be an ending of this run.
    pub fn until(self, tail: Self) -> Self {
        self.take(self.len() - tail.len())
    }

    /// Returns the run's endings: all of it, all but the first word, and so on.
    pub fn tails(self) -> impl Iterator<Item = Self> + Clone {
        (0..self.len()).map(move |count| self.skip(count))
    }

    /// Returns the first word in its plain form.
    pub fn first(self) -> &'a str {
        self.words
            .first()
            .map_or("", |word| &self.plain[word.plain.clone()])
    }

    /// Returns what separates the first word from the one before it.
    pub fn gap(self) -> Gap {
        self.words.first().map_or(Gap::Pause, |word| word.gap)
    }

    /// Returns where the run lies in the typed text.
    pub fn span(self) -> Range<usize> {
        let ends = self.words.first().zip(self.words.last());
        ends.map_or(0..0, |(first, last)| first.typed.start..last.typed.end)
    }

    /// Returns the run in the sender's own spelling.
    pub fn typed(self) -> &'a str {
        &self.text[self.span()]
    }

    /// Returns the classes that the whole run has as one phrase.
    pub fn classes(self) -> &'static [Class] {
        let phrases = self.words.first().map(|word| &word.phrases);
        phrases
            .and_then(|phrases| phrases.get(self.len() - 1))
            .map_or(&[], |classes| classes)
    }

    pub fn is(self, class: Class) -> bool {
        self.classes().contains(&class)
    }

    /// Finds the longest phrase at the start from whose classes `pick` gets a value. Returns that
    /// value and the words after the phrase.
    pub fn phrase<T>(self, pick: impl Fn(&'static [Class]) -> Option<T>) -> Option<(T, Self)> {
        let phrases = self.words.first()?.phrases.iter().take(self.len());
        let mut listed = phrases
            .enumerate()
            .rev()
            .filter(|(_, classes)| !classes.is_empty());
        listed.find_map(|(more, classes)| Some((pick(classes)?, self.skip(more + 1))))
    }

    /// Finds a phrase as [`Self::phrase`] does, but gives `pick` one class at a time.
    pub fn value<T>(self, pick: impl Fn(Class) -> Option<T>) -> Option<(T, Self)> {
        self.phrase(|classes| classes.iter().find_map(|&class| pick(class)))
    }

    /// Returns the words after a phrase of one of these classes, if the run starts with one.
    pub fn after(self, lists: &[Class]) -> Option<Self> {
        Some(self.value(|class| lists.contains(&class).then_some(()))?.1)
    }

    pub fn starts(self, lists: &[Class]) -> bool {
        self.after(lists).is_some()
    }

    pub fn has(self, lists: &[Class]) -> bool {
        self.tails().any(|tail| tail.starts(lists))
    }

    /// Returns the run itself, and then what is left after each phrase of these classes at its
    /// start.
    pub fn afters(self, lists: &[Class]) -> impl Iterator<Item = Self> {
        successors(Some(self), move |words| words.after(lists))
    }

    /// Skips all the phrases of these classes at the start.
    pub fn past(self, lists: &[Class]) -> Self {
        self.afters(lists).last().unwrap_or(self)
    }

    /// Skips the phrases of these classes at the start, but stops neither at the run's end nor
    /// inside a hyphenated word.
    pub fn past_lead(self, lists: &[Class]) -> Self {
        let is_start = |start: &Self| !start.is_empty() && start.gap() != Gap::Hyphen;
        self.afters(lists).filter(is_start).last().unwrap_or(self)
    }

    /// Returns the words before a phrase of one of these classes, if the run ends with one.
    pub fn before(self, lists: &[Class]) -> Option<Self> {
        let mut ends = self.skip(self.len().saturating_sub(LONGEST_PHRASE)).tails();
        let is_listed = |end: &Self| end.classes().iter().any(|class| lists.contains(class));
        ends.find(|end| is_listed(end) && (end.gap() != Gap::Hyphen || end.len() == self.len()))
            .map(|end| self.until(end))
    }

    /// Drops one phrase of these classes from the end, if the run ends with one.
    pub fn without_last(self, lists: &[Class]) -> Self {
        self.before(lists).unwrap_or(self)
    }

    /// Reads a number at the start, in figures or in words, and returns it with the words after it.
    pub fn number(self) -> Option<(usize, Self)> {
        let first = self.first();
        match !first.is_empty() && first.bytes().all(|byte| byte.is_ascii_digit()) {
            true => Some((first.parse().unwrap_or(usize::MAX), self.skip(1))),
            false => self.value(value_of!(Number)),
        }
    }

    pub fn is_negated(self) -> bool {
        self.has(&[Class::Negation, Class::LateNegation, Class::Without])
    }
}

/// Stores a value that a message may give twice. Returns `None` if a different value is already
/// there, as in "kings or queens".
pub fn agree<T: PartialEq + Copy>(slot: &mut Option<T>, value: T) -> Option<()> {
    (*slot.get_or_insert(value) == value).then_some(())
}
