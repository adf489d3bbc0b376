//! Finding obscene words and slurs in a text. The `rustrict` crate knows English ones and sees
//! through disguises such as "sh1t". Each language adds its `obscene.txt` and `slurs.txt`.

use std::{collections::HashSet, str::Chars, sync::OnceLock};

use rustrict::{Censor, Trie, Type};

use crate::{
    animals::{
        accents::without_accents,
        names::Grammar,
        text::fold,
        word_list::{FILTER_FILE, entries},
    },
    words::Language,
};

/// The character that `rustrict` writes over each letter that it objects to. It is a control
/// character, so no cleaned text contains it.
const MARK: char = '\u{1}';

/// The endings that an obscene word may take and still be that word.
const ENDINGS: [&str; 4] = ["", "s", "ed", "ing"];

/// The most words in a listed phrase.
const LONGEST_PHRASE: usize = 5;

/// One language's word lists, prepared for searching.
struct Lists {
    /// The phrases that always pass, such as "great tit", each split into words. They are sorted,
    /// so a longer phrase follows the phrase that it starts with.
    innocent: Vec<Vec<String>>,
    /// The words and phrases that are obscene when they stand whole.
    listed: HashSet<String>,
    /// The `listed` entries, in the form in which `rustrict` finds them through a disguise.
    disguisable: Trie,
    /// The words that are obscene inside a longer word too.
    parts: Trie,
    /// The `parts` as a set, for finding one that a space has split in two.
    splittable: HashSet<&'static str>,
}

/// Whether a folded text contains an obscenity.
pub fn is_in(folded: &str, language: Language) -> bool {
    let lists = Lists::of(language);
    let text = lists.without_innocent(folded);
    // Each word is also checked alone, because a match in the whole text may run into the next word.
    lists.is_obscene(&text) || lists.is_in_words(&text, &mut HashSet::new())
}

/// Whether a folded text contains an obscenity, checking only the words that are not yet in
/// `passed`, to which it adds the clean ones. It misses an obscenity that is spread over several
/// words, unless that is a listed phrase or is spelled out letter by letter.
pub fn is_in_words(folded: &str, language: Language, passed: &mut HashSet<String>) -> bool {
    let lists = Lists::of(language);
    let text = lists.without_innocent(folded);
    lists.is_in_words(&text, passed) || is_spaced_out(&text) && lists.is_obscene(&text)
}

/// Returns the kinds of word that count as obscene. Mild ones, such as "poop" and "butt", pass,
/// because children use them to ask about animals.
fn grave() -> Type {
    (Type::PROFANE | Type::OFFENSIVE | Type::SEXUAL) & Type::MODERATE_OR_HIGHER
}

/// Whether a text looks disguised: a word has signs or strange letters in it, a letter comes three
/// times in a row, or letters stand apart.
fn is_disguised(text: &str) -> bool {
    let plain = without_accents(text);
    let is_strange = |word: &str| {
        let word = word.trim_matches(|c| ".,:;!?¡¿\"()".contains(c));
        word.contains(char::is_alphabetic)
            && word.contains(|c: char| !c.is_ascii_alphabetic() && !"'-".contains(c))
    };
    let is_drawn_out = |run: &[u8]| run == [run[0]; 3] && run[0].is_ascii_alphabetic();
    plain.split(' ').any(is_strange)
        || plain.as_bytes().windows(3).any(is_drawn_out)
        || is_spaced_out(&plain)
}

/// Whether two single letters stand next to each other, as in "s p a m".
fn is_spaced_out(text: &str) -> bool {
    let is_letter = |word: &str| word.len() == 1 && word.contains(char::is_alphabetic);
    let lone_letters: Vec<bool> = words(text).map(is_letter).collect();
    lone_letters.windows(2).any(|pair| pair == [true; 2])
}

/// Whether `rustrict` objects to a whole word. Its matches inside words are ignored, because it
/// finds some in "bigger than a leopard" and "Ursus americanus".
fn marks_whole_words(censor: &mut Censor<Chars>) -> bool {
    let marked = censor
        .with_censor_threshold(grave())
        .with_censor_first_character_threshold(grave())
        .with_censor_replacement(MARK)
        .censor();
    let mut stretches = marked.split(|c: char| c != MARK && !c.is_alphabetic());
    stretches.any(|stretch| {
        stretch.starts_with(MARK) && ENDINGS.contains(&stretch.trim_start_matches(MARK))
    })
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
        let files = ["obscene.txt", "slurs.txt", FILTER_FILE].into_iter();
        let listed = files.flat_map(|file| entries(language, file, "words"));
        let listed = listed.filter(|entry| innocent.binary_search(&phrase(entry)).is_err());
        let in_both_numbers = |entry| {
            let word = without_accents(&phrase(entry).join(" ")).into_owned();
            grammar.plurals(&word).into_iter().chain([word])
        };
        let listed: HashSet<String> = listed.flat_map(in_both_numbers).collect();
        Self {
            disguisable: trie(listed.iter().cloned()),
            listed,
            parts: trie(with_english("parts").map(str::to_owned)),
            splittable: with_english("parts").collect(),
            innocent,
        }
    }

    fn is_obscene(&'static self, text: &str) -> bool {
        // The lists are matched loosely only in a disguised text. Otherwise "swallow" and "Peru"
        // would be taken for slurs.
        marks_whole_words(&mut Censor::from_str(text))
            || is_disguised(text)
                && marks_whole_words(Censor::from_str(text).with_trie(&self.disguisable))
    }

    fn is_in_words(&'static self, text: &str, passed: &mut HashSet<String>) -> bool {
        let is_number = |word: &str| word.chars().all(|c| c.is_ascii_digit() || c == '?');
        for word in text.split(' ').filter(|word| !is_number(word)) {
            if !passed.contains(word) {
                let parts = Censor::from_str(word).with_trie(&self.parts).analyze();
                if parts.is(grave()) || self.is_obscene(word) {
                    return true;
                }
                passed.insert(word.to_owned());
            }
        }
        self.has_listed(text) || self.has_split(text)
    }

    /// Whether two neighbouring words join up into an obscenity.
    fn has_split(&self, text: &str) -> bool {
        let pieces = text.split(' ').map(|piece| piece.trim_matches(ends_a_word));
        let pieces: Vec<&str> = pieces.collect();
        pieces.windows(2).map(<[_]>::concat).any(|joined| {
            let mut stems = ENDINGS
                .iter()
                .filter_map(|ending| joined.strip_suffix(ending));
            stems.any(|stem| self.splittable.contains(stem))
        })
    }

    fn has_listed(&self, text: &str) -> bool {
        let plain = without_accents(text);
        let words: Vec<&str> = words(&plain).collect();
        let mut phrases = (1..=LONGEST_PHRASE).flat_map(|length| words.windows(length));
        phrases.any(|phrase| self.listed.contains(&phrase.join(" ")))
    }

    /// Replaces each innocent phrase of a text with a harmless word.
    fn without_innocent(&self, text: &str) -> String {
        let pieces: Vec<&str> = text.split_inclusive(ends_a_word).collect();
        let bare: Vec<&str> = pieces
            .iter()
            .map(|piece| piece.trim_end_matches(ends_a_word))
            .collect();
        let (mut kept, mut at) = (String::new(), 0);
        while at < pieces.len() {
            let is_next = |phrase: &&Vec<String>| {
                bare.get(at..at + phrase.len())
                    .is_some_and(|next| next == *phrase)
            };
            let from = self
                .innocent
                .partition_point(|phrase| phrase[0].as_str() < bare[at]);
            let alike = self.innocent[from..]
                .iter()
                .take_while(|phrase| phrase[0] == bare[at]);
            let innocent = alike.filter(is_next).last();
            kept.push_str(innocent.map_or(pieces[at], |_| "zoo "));
            at += innocent.map_or(1, Vec::len);
        }
        kept
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(ends_a_word).filter(|word| !word.is_empty())
}

fn ends_a_word(c: char) -> bool {
    !c.is_alphanumeric()
}

fn trie(obscenities: impl Iterator<Item = String>) -> Trie {
    let mut trie = Trie::new();
    for obscenity in obscenities {
        trie.set(&obscenity, Type::PROFANE & Type::SEVERE);
    }
    trie
}
