//! Cuts a message into words, and looks them up in a language's lists.

use super::{
    address::Addressing,
    class::Class,
    lexicon::{LONGEST_PHRASE, Lexicon},
    spelling::{Chunk, Gap, chunks, is_emoji, push_plain},
    words::{Word, Words},
};

/// The punctuation and quotes that are not part of a name which they surround.
const TRIMMED: &str = ".,:;!?…¿¡。！？\"'‘’“”„«»*`\u{FE0F}";

/// A message that has been cut into words, each with the classes of the phrases that start at it.
pub struct Utterance<'a> {
    pub address: Addressing<'a>,
    pub lexicon: &'static Lexicon,
    /// The text as typed, on one line and without its at-names.
    pub text: String,
    /// The words without case, accents or slips, as the lexicon has them.
    plain: String,
    words: Vec<Word>,
}

impl<'a> Utterance<'a> {
    pub fn new(address: Addressing<'a>, text: String, lexicon: &'static Lexicon) -> Self {
        let mut message = Self {
            address,
            lexicon,
            text: String::new(),
            plain: String::with_capacity(text.len() + 8),
            words: Vec::new(),
        };
        let mut is_after_pause = false;
        for mut chunk in chunks(&text) {
            if is_after_pause {
                chunk.gap = Gap::Pause;
            }
            let count = message.words.len();
            message.add(&text, &chunk);
            // An emoji that is in no list separates words as a comma does.
            is_after_pause = message.words.len() == count;
        }
        message.text = text;
        message.find_phrases();
        message
    }

    pub fn words(&self) -> Words<'_> {
        Words::new(&self.text, &self.plain, &self.words)
    }

    /// Whether the message is certainly for Parlor, because it is a slash command or has Parlor's
    /// name.
    pub fn is_addressed(&self) -> bool {
        self.address.command.is_some() || self.address.names_parlor
    }

    /// Whether one star at either end marks the message as a correction. Two stars are emphasis.
    pub fn is_starred(&self) -> bool {
        self.text.matches('*').count() == 1
            && (self.text.starts_with('*') || self.text.ends_with('*'))
    }

    pub fn is_question(&self) -> bool {
        self.text
            .trim_end_matches(['!', ' '])
            .ends_with(['?', '？'])
    }

    /// Returns these words as typed, with any signs attached to them, such as the brackets of "Sam
    /// (2)".
    pub fn typed_whole(&self, words: Words) -> &str {
        let clings = |c: char| {
            !(c.is_whitespace() || c.is_alphanumeric() || is_emoji(c) || TRIMMED.contains(c))
        };
        let span = words.span();
        let start = self.text[..span.start].trim_end_matches(clings).len();
        let mut after = self.text[span.end..].trim_start_matches(clings);
        if words.typed().matches('"').count() % 2 == 1 {
            after = after.strip_prefix('"').unwrap_or(after);
        }
        &self.text[start..self.text.len() - after.len()]
    }

    fn add(&mut self, text: &str, chunk: &Chunk) {
        let start = self.plain.len();
        push_plain(&mut self.plain, &text[chunk.range.clone()]);
        let word = &self.plain[start..];
        let stem = word.trim_end_matches(|c: char| c.is_ascii_digit());
        if chunk.is_symbol && self.lexicon.classes(word).is_none() {
            return self.plain.truncate(start);
        } else if stem != word && self.lexicon.is(stem, Class::Computer) {
            self.plain.insert(start + stem.len(), ' ');
        } else if let Some(spelling) = self.lexicon.respelled(word) {
            self.plain.replace_range(start.., spelling);
        }
        let (mut at, mut gap) = (start, chunk.gap);
        for word in self.plain[start..].split(' ') {
            self.words.push(Word {
                typed: chunk.range.clone(),
                plain: at..at + word.len(),
                gap,
                phrases: [&[]; LONGEST_PHRASE],
            });
            (at, gap) = (at + word.len() + 1, Gap::Hyphen);
        }
        self.plain.push(' ');
    }

    fn find_phrases(&mut self) {
        for first in 0..self.words.len() {
            let start = self.words[first].plain.start;
            for more in 0..LONGEST_PHRASE {
                let last = self.words.get(first + more);
                let last = last.filter(|last| more == 0 || last.gap != Gap::Pause);
                match last.and_then(|last| self.lexicon.classes(&self.plain[start..last.plain.end]))
                {
                    Some(classes) => self.words[first].phrases[more] = classes,
                    None => break,
                }
            }
        }
    }
}
