//! A language's word lists, which are read once from its `reading.txt`.

use std::{collections::HashMap, sync::OnceLock};

use super::{
    class::Class,
    spelling::{plain, slips, unstretched},
};
use crate::{animals::word_list, go_fish::Rank, words::Language};

pub const FILE: &str = "reading.txt";
/// The most words in a phrase.
pub const LONGEST_PHRASE: usize = 7;

/// The phrases that chat knows in one language.
#[derive(Default)]
pub struct Lexicon {
    /// Each phrase's classes. Every word and every beginning of a phrase is a key too, so that a
    /// search knows when to stop.
    phrases: HashMap<String, Vec<Class>>,
    /// The proper spelling of each short form and typing slip.
    spellings: HashMap<String, String>,
    /// The names of ranks that are long enough to be recognised with one wrong letter.
    rank_names: Vec<(String, Rank)>,
    /// The entries that could not be used. A test checks that there are none.
    pub faults: Vec<String>,
}

impl Lexicon {
    /// Returns the language's lexicon, or the English one if the language has no lists.
    pub fn of(language: Language) -> &'static Lexicon {
        static LEXICONS: [OnceLock<Lexicon>; Language::COUNT] =
            [const { OnceLock::new() }; Language::COUNT];
        LEXICONS[language.index()].get_or_init(|| {
            let language = language.file(FILE).map_or(Language::ENGLISH, |_| language);
            let entries =
                |list| word_list::entries(language, FILE, list).map(move |entry| (list, entry));
            Lexicon::new(headings(language).flat_map(entries))
        })
    }

    /// Builds a lexicon from pairs of a list's name and an entry of that list.
    pub fn new(entries: impl IntoIterator<Item = (&'static str, &'static str)>) -> Lexicon {
        let mut lexicon = Lexicon::default();
        for (list, entry) in entries {
            lexicon.add(list, entry);
        }
        let hidden = lexicon
            .spellings
            .keys()
            .filter(|way| lexicon.phrases.contains_key(*way));
        let faults = hidden.map(|way| format!("{way:?} is respelled, and in a list too"));
        lexicon.faults.extend(faults);
        lexicon.add_slips();
        lexicon
    }

    /// Returns the classes of a phrase in plain words, or `None` if no listed phrase starts with
    /// these words.
    pub fn classes(&self, phrase: &str) -> Option<&[Class]> {
        self.phrases.get(phrase).map(Vec::as_slice)
    }

    /// Whether a phrase in plain words has this class.
    pub fn is(&self, phrase: &str, class: Class) -> bool {
        self.classes(phrase)
            .is_some_and(|classes| classes.contains(&class))
    }

    /// Returns the proper spelling of a word that is shortened, stretched or mistyped. The result
    /// may be two words.
    pub fn respelled(&self, word: &str) -> Option<&str> {
        let known = |word: &str| {
            let listed = || self.phrases.get_key_value(word).map(|(word, _)| word);
            self.spellings.get(word).or_else(listed).map(String::as_str)
        };
        // A short word gets stretched only if people exclaim it: "bee" is not a stretched "be".
        let is_exclaimed = |word: &&str| {
            let is_noise =
                |class: &Class| matches!(class, Class::Filler | Class::Polite | Class::Close);
            self.classes(word).is_some_and(|classes| {
                classes
                    .iter()
                    .any(|class| is_worth_mending(class) || is_noise(class))
            })
        };
        let shortened = || {
            unstretched(word)?
                .iter()
                .find_map(|word| known(word).filter(|word| word.len() > 5 || is_exclaimed(word)))
        };
        let spelling = known(word).or_else(shortened);
        spelling.filter(|&spelling| spelling != word)
    }

    /// Returns the ranks whose name is one letter away from this word.
    pub fn ranks_near(&self, word: &str) -> impl Iterator<Item = Rank> {
        let near = self.rank_names.iter().filter(move |(name, _)| {
            name.chars().next() == word.chars().next()
                && name.len().abs_diff(word.len()) <= 1
                && strsim::osa_distance(name, word) == 1
        });
        near.map(|&(_, rank)| rank)
    }

    fn add(&mut self, list: &'static str, entry: &str) {
        let phrases = variants(entry).into_iter();
        if let Some(spelling) = list.strip_prefix("spelling.") {
            return self
                .spellings
                .extend(phrases.map(|way| (way, plain(spelling))));
        }
        let class = Class::named(list);
        for phrase in phrases {
            match class {
                None => return self.faults.push(format!("there is no list {list:?}")),
                Some(_) if phrase.split(' ').count() > LONGEST_PHRASE => {
                    self.faults.push(format!("{phrase:?} is too long"));
                }
                Some(class) => self.insert(phrase, class),
            }
        }
    }

    fn insert(&mut self, phrase: String, class: Class) {
        let beginnings = phrase.match_indices(' ').map(|(end, _)| &phrase[..end]);
        for part in beginnings.chain(phrase.split(' ')) {
            self.phrases.entry(part.to_owned()).or_default();
        }
        if let (Class::Rank(rank), 5..) = (class, phrase.len()) {
            self.rank_names.push((phrase.clone(), rank));
        }
        self.phrases.entry(phrase).or_default().push(class);
    }

    /// Adds the likely typing slips of the words that matter. A slip is left out if it is itself a
    /// listed word, or could stand for two words.
    fn add_slips(&mut self) {
        let mut meant = HashMap::new();
        let phrases = self.phrases.iter().filter(|(phrase, classes)| {
            let is_title = classes.iter().any(|class| matches!(class, Class::Game(_)));
            is_title || !phrase.contains(' ') && classes.iter().any(is_worth_mending)
        });
        for word in phrases.flat_map(|(phrase, _)| phrase.split(' ')) {
            for slip in slips(word) {
                let entry = meant.entry(slip).or_insert(Some(word));
                *entry = entry.filter(|&other| other == word);
            }
        }
        for (slip, word) in meant {
            if let Some(word) = word.filter(|_| !self.phrases.contains_key(&slip)) {
                self.spellings
                    .entry(slip)
                    .or_insert_with(|| word.to_owned());
            }
        }
    }
}

/// Returns the names of the lists in a language's file.
pub fn headings(language: Language) -> impl Iterator<Item = &'static str> {
    let lines = language.file(FILE).unwrap_or_default().lines();
    lines.filter_map(|line| line.trim_end().strip_prefix('[')?.strip_suffix(']'))
}

fn is_worth_mending(class: &Class) -> bool {
    use Class::*;
    matches!(
        class,
        Rank(_)
            | Game(_)
            | Level(_)
            | Keyword(_)
            | Answer(_)
            | True
            | False
            | Emphasis
            | Lukewarm
            | Doubt
            | Play
            | Computer
            | Cue
    )
}

/// Expands an entry such as `i/we give up` into its plain phrases. Each umlaut also gets its
/// spelling with an e, such as oe for ö.
fn variants(entry: &str) -> Vec<String> {
    let mut phrases = vec![String::new()];
    for choices in entry.split_whitespace() {
        let longer = |start| {
            choices
                .split('/')
                .map(move |word| format!("{start} {word}"))
        };
        phrases = phrases.iter().flat_map(longer).collect();
    }
    let both_ways = phrases.iter().flat_map(|phrase| {
        let spelt_out = phrase
            .replace('ä', "ae")
            .replace('ö', "oe")
            .replace('ü', "ue");
        let other = (spelt_out != *phrase).then(|| plain(&spelt_out));
        other.into_iter().chain([plain(phrase)])
    });
    both_ways.filter(|phrase| !phrase.is_empty()).collect()
}
