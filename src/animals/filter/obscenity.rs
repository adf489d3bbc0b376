//! Finds obscene words and slurs in a text. The `rustrict` crate knows English ones and sees
//! through disguises such as "sh1t". Each language adds its `obscene.txt` and `slurs.txt`.
//!
//! Only a disguised word is matched loosely against a language's lists. Otherwise "swallow" and
//! "Peru" would be taken for slurs.

use std::{collections::HashSet, sync::OnceLock};

use rustrict::Trie;

use super::disguise::{self, ENDINGS, is_disguised, longest_match};
use crate::{
    animals::{
        accents::without_accents,
        names::Grammar,
        text::fold,
        word_list::{FILTER_FILE, entries},
    },
    words::Language,
};

/// The most words in a listed phrase.
const LONGEST_PHRASE: usize = 5;

/// A match of this many characters is seldom another language's everyday word, or an accident.
const UNMISTAKABLE: usize = 8;

/// One language's word lists, prepared for searching.
struct Lists {
    language: Language,
    /// The phrases that pass, such as "great tit", each split into words. They are sorted, so a
    /// longer phrase follows the phrase that it starts with.
    innocent: Vec<Vec<String>>,
    /// The words and phrases that are obscene when they stand whole.
    listed: HashSet<String>,
    /// What is obscene as a part of a word. `part-` must start the word, and `-part` must end it.
    parts: Vec<&'static str>,
    /// The `listed` entries, for finding one through a disguise.
    disguisable: Trie,
    /// The `parts`, for finding one through a disguise.
    disguisable_parts: Trie,
}

/// Whether a folded text contains an obscenity.
pub fn is_in(folded: &str, language: Language) -> bool {
    let lists = Lists::of(language);
    is_in_words(folded, language, &mut HashSet::new())
        || lists.is_across_words(&lists.without_innocent(folded))
}

/// Whether a folded text contains an obscenity, checking only the words that are not yet in
/// `passed`, to which it adds the clean ones. It misses an obscenity that is spread over several
/// words, unless that is a listed phrase, is split in two or is spelled out letter by letter.
pub fn is_in_words(folded: &str, language: Language, passed: &mut HashSet<String>) -> bool {
    let lists = Lists::of(language);
    let text = lists.without_innocent(folded);
    for word in text.split(' ') {
        if !passed.contains(word) {
            if lists.is_obscene(word) {
                return true;
            }
            passed.insert(word.to_owned());
        }
    }
    let spelled_out = disguise::spelled_out(&words(&text).collect::<Vec<_>>());
    lists.has_listed(folded)
        || lists.has_split(&text)
        || spelled_out
            .iter()
            .any(|word| lists.is_behind_disguise(word))
}

impl Lists {
    fn of(language: Language) -> &'static Self {
        static LISTS: [OnceLock<Lists>; Language::COUNT] =
            [const { OnceLock::new() }; Language::COUNT];
        LISTS[language.index()].get_or_init(|| Self::read(language))
    }

    fn read(language: Language) -> Self {
        let with_english = |heading| {
            let english = entries(Language::ENGLISH, FILTER_FILE, heading);
            english.chain(entries(language, FILTER_FILE, heading))
        };
        let phrase = |entry| words(&fold(entry)).map(str::to_owned).collect::<Vec<_>>();
        let mut innocent: Vec<_> = with_english("innocent").map(phrase).collect();
        innocent.retain(|phrase| !phrase.is_empty());
        innocent.sort();

        let grammar = Grammar {
            language,
            proper_names: false,
        };
        let files = ["obscene.txt", "slurs.txt"].into_iter();
        let listed = files.flat_map(|file| entries(language, file, "words"));
        let listed = listed.chain(with_english("words"));
        let listed = listed.filter(|entry| innocent.binary_search(&phrase(entry)).is_err());
        let in_both_numbers = |entry| {
            let word = without_accents(&phrase(entry).join(" ")).into_owned();
            grammar.plurals(&word).into_iter().chain([word])
        };
        let listed: HashSet<String> = listed.flat_map(in_both_numbers).collect();
        let parts: Vec<&str> = with_english("parts").collect();
        Self {
            language,
            disguisable: disguise::list(listed.iter().map(String::as_str)),
            disguisable_parts: disguise::list(parts.iter().map(|part| part.trim_matches('-'))),
            innocent,
            listed,
            parts,
        }
    }

    /// Whether what stands between two spaces is obscene, leaving aside the `listed` entries.
    fn is_obscene(&'static self, word: &str) -> bool {
        if is_disguised(word) {
            return self.is_behind_disguise(word);
        }
        let is_foreign = self.language != Language::ENGLISH;
        self.is_english_obscenity(word)
            || words(word).any(|word| self.has_part(word) || is_foreign && is_borrowed(word))
    }

    /// Whether `rustrict` objects to a plain text. Outside English only a long match counts, since
    /// a short one may be an everyday word, such as "secs", or run from one word into the next.
    fn is_english_obscenity(&self, text: &str) -> bool {
        let may_be_native =
            self.language != Language::ENGLISH && text.contains(char::is_alphabetic);
        longest_match(text, None).is_some_and(|length| !may_be_native || length >= UNMISTAKABLE)
    }

    fn is_behind_disguise(&'static self, word: &str) -> bool {
        disguise::contains(word, &self.disguisable_parts)
            || longest_match(word, None).is_some()
            || longest_match(word, Some(&self.disguisable)).is_some()
    }

    /// Whether an English obscenity, or a listed phrase in disguise, runs over several words.
    fn is_across_words(&'static self, text: &str) -> bool {
        self.is_english_obscenity(text)
            || text.split(' ').any(is_disguised)
                && longest_match(text, Some(&self.disguisable)) >= Some(UNMISTAKABLE)
    }

    fn has_part(&self, word: &str) -> bool {
        let is_in_word = |part: &&str| match (part.strip_suffix('-'), part.strip_prefix('-')) {
            (Some(start), _) => word.starts_with(start),
            (_, Some(end)) => stems(word).any(|stem| stem.ends_with(end)),
            _ => word.contains(part),
        };
        self.parts.iter().any(is_in_word)
    }

    /// Whether two neighbouring words join up into one of the `parts`.
    fn has_split(&self, text: &str) -> bool {
        let pieces = text.split(' ').map(|piece| piece.trim_matches(ends_a_word));
        let pieces: Vec<&str> = pieces.collect();
        let is_part = |stem: &str| self.parts.iter().any(|part| part.trim_matches('-') == stem);
        let mut joined = pieces.windows(2).map(<[_]>::concat);
        joined.any(|joined| stems(&joined).any(is_part))
    }

    /// Whether a folded text has a listed word or phrase. An innocent phrase excuses only what lies
    /// wholly inside it: "great tit" excuses "tit", but "gueule" does not excuse "ta gueule".
    fn has_listed(&self, folded: &str) -> bool {
        let typed: Vec<&str> = words(folded).collect();
        let plain: Vec<_> = typed.iter().map(|word| without_accents(word)).collect();
        let mut excused_until = 0;
        (0..typed.len()).any(|start| {
            excused_until = excused_until.max(start + self.innocent_words(&typed[start..]));
            let mut ends = excused_until + 1..=typed.len().min(start + LONGEST_PHRASE);
            ends.any(|end| self.listed.contains(&plain[start..end].join(" ")))
        })
    }

    /// Replaces a folded text's innocent phrases and numbers with a harmless word, and drops its
    /// accents.
    fn without_innocent(&self, folded: &str) -> String {
        let pieces: Vec<&str> = folded.split_inclusive(ends_a_word).collect();
        let bare = pieces
            .iter()
            .map(|piece| piece.trim_end_matches(ends_a_word));
        let bare: Vec<&str> = bare.collect();
        let (mut kept, mut at) = (String::new(), 0);
        while at < pieces.len() {
            let innocent = self.innocent_words(&bare[at..]);
            kept.push_str(if innocent == 0 { pieces[at] } else { "zoo " });
            at += innocent.max(1);
        }
        let kept = kept
            .split(' ')
            .map(|word| if is_number(word) { "zoo" } else { word });
        without_accents(&kept.collect::<Vec<_>>().join(" ")).into_owned()
    }

    /// Returns the length of the longest innocent phrase that these words start with, or 0.
    fn innocent_words(&self, words: &[&str]) -> usize {
        let from = (self.innocent).partition_point(|phrase| phrase[0].as_str() < words[0]);
        let alike = (self.innocent[from..].iter()).take_while(|phrase| phrase[0] == words[0]);
        let is_next = |phrase: &&Vec<String>| {
            words
                .get(..phrase.len())
                .is_some_and(|next| next == *phrase)
        };
        alike.filter(is_next).last().map_or(0, Vec::len)
    }
}

/// Whether a word is an English obscenity even in another language's text. It is if it is a curse
/// or a slur, or if both `rustrict` and an English list have it.
fn is_borrowed(word: &str) -> bool {
    let is_listed = |stem| Lists::of(Language::ENGLISH).listed.contains(stem);
    longest_match(word, None).is_some() && (disguise::is_curse(word) || stems(word).any(is_listed))
}

/// Whether a word is a number of several digits. A lone digit may be a letter, as in "s h 1 t".
fn is_number(word: &str) -> bool {
    let digits = word.bytes().filter(u8::is_ascii_digit).count();
    digits > 1 && !word.contains(char::is_alphabetic)
}

/// Returns a word, and what is left of it without each English ending that it has.
fn stems(word: &str) -> impl Iterator<Item = &str> {
    ENDINGS
        .iter()
        .filter_map(|ending| word.strip_suffix(ending))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(ends_a_word).filter(|word| !word.is_empty())
}

fn ends_a_word(c: char) -> bool {
    !c.is_alphanumeric()
}
