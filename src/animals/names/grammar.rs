//! A language's articles, plurals and spellings, from its `names.txt`.

use std::sync::OnceLock;

use crate::{
    animals::{text, word_list::entries},
    words::Language,
};

const FILE: &str = "names.txt";
/// The most words in a name of which every word may be plural. In a longer name, only the first
/// and the last word may be.
const MOST_WORDS_INFLECTED: usize = 3;
/// The signs that are ignored in a name. `+`, `#` and `♀` are not among them, because they can tell
/// two names apart.
const PUNCTUATION: &str = "!\"'()*,-./:;?[\\]^_`{|}~¡¿«»‐‑‒–—―‘‚“”„…·´。、！？";

/// The rules by which one tree's names are compared.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Grammar {
    pub language: Language,
    /// Whether the names are proper names, which have no plurals: Williams is not William.
    pub proper_names: bool,
}

impl Grammar {
    /// Returns a name without its case, article, spaces and punctuation: "The Sea-Lion" gives
    /// "sealion".
    pub fn key(self, name: &str) -> String {
        join(&self.words(name))
    }

    /// Returns the name's key, with the keys of its possible plurals and singulars.
    pub fn forms(self, name: &str) -> Vec<String> {
        let words = self.words(name);
        if self.proper_names {
            return vec![join(&words)];
        }
        let rules = self.rules();
        let mut forms = inflect(&words, |word| rules.plurals(word));
        forms.extend(inflect(&words, |word| rules.singulars(word)));
        forms.sort();
        forms.dedup();
        forms
    }

    /// Returns the possible plurals of one word in lower case.
    pub fn plurals(self, word: &str) -> Vec<String> {
        self.rules().plurals(word)
    }

    /// Whether the language puts articles before names at all.
    pub fn has_articles(self) -> bool {
        !self.rules().articles.is_empty()
    }

    /// Returns the article that a name starts with, as it is written there: "Eine" for "Eine Kuh".
    pub fn article_of(self, name: &str) -> Option<&str> {
        let (first, _) = name.split_once([' ', '\'', '’'])?;
        let mut articles = self.rules().articles.iter();
        articles
            .any(|article| article.eq_ignore_ascii_case(first))
            .then_some(first)
    }

    /// Respells a key as it sounds, so that "elefant" and "elephant" come out the same.
    pub(super) fn sound(self, key: &str) -> String {
        respell(key, &self.rules().sounds)
    }

    /// Splits a name into folded words, and drops its article.
    fn words(self, name: &str) -> Vec<String> {
        let rules = self.rules();
        let folded = respell(&text::animal_key(name), &rules.spellings);
        let parts = folded.split(|c| c == ' ' || PUNCTUATION.contains(c));
        let mut words: Vec<String> = parts.filter(|w| !w.is_empty()).map(From::from).collect();
        // Only a space or an apostrophe ends an article: "A-10" has none.
        let has_article = |first: &String| {
            let rest = folded.split_once(first.as_str()).map(|parts| parts.1);
            rules.articles.contains(&first.as_str())
                && rest.is_some_and(|rest| rest.starts_with([' ', '\'']))
        };
        match &words[..] {
            [] => words.push(folded),
            [first, _, ..] if has_article(first) => drop(words.remove(0)),
            _ => {}
        }
        words
    }

    fn rules(self) -> &'static NameRules {
        static RULES: [OnceLock<NameRules>; Language::COUNT] =
            [const { OnceLock::new() }; Language::COUNT];
        RULES[self.language.index()].get_or_init(|| NameRules::read(self.language))
    }
}

/// An entry of `names.txt`: some letters, and the letters that may replace them.
struct Rule {
    from: &'static str,
    to: Vec<&'static str>,
}

/// The lists of one language's `names.txt`.
struct NameRules {
    articles: Vec<&'static str>,
    /// The rules that lead from a singular's ending to its plurals' endings.
    endings: Vec<Rule>,
    /// The words that only look like plurals, such as "loris".
    singulars: Vec<&'static str>,
    spellings: Vec<Rule>,
    sounds: Vec<Rule>,
}

impl NameRules {
    fn read(language: Language) -> Self {
        let rules = |heading| {
            let rule = |entry: &'static str| {
                let mut parts = entry.split(' ').map(|part| part.trim_matches('-'));
                Rule {
                    from: parts.next().unwrap_or_default(),
                    to: parts.collect(),
                }
            };
            let mut rules: Vec<Rule> = entries(language, FILE, heading).map(rule).collect();
            // The longest rule that fits a word decides, so the longest come first.
            rules.sort_by_key(|rule| std::cmp::Reverse(rule.from.len()));
            rules
        };
        Self {
            articles: entries(language, FILE, "articles").collect(),
            endings: rules("plurals"),
            singulars: entries(language, FILE, "singulars").collect(),
            spellings: rules("spellings"),
            sounds: rules("sounds"),
        }
    }

    fn plurals(&self, word: &str) -> Vec<String> {
        let is_word = word.chars().count() > 1 && word.ends_with(char::is_alphabetic);
        let fitting = |rule: &Rule| {
            let stem = word.strip_suffix(rule.from).filter(|_| is_word)?;
            let plurals = rule.to.iter().map(|ending| format!("{stem}{ending}"));
            let is_plural = |plural: &String| !self.singulars.contains(&plural.as_str());
            Some(plurals.filter(is_plural).collect())
        };
        self.endings.iter().find_map(fitting).unwrap_or_default()
    }

    /// Returns the words of which this word is a plural. "bas" is not one for "bass", because its
    /// plural is "bases".
    fn singulars(&self, word: &str) -> Vec<String> {
        let mut singulars = Vec::new();
        for rule in &self.endings {
            let stems = rule.to.iter().filter_map(|to| word.strip_suffix(to));
            singulars.extend(stems.map(|stem| format!("{stem}{}", rule.from)));
        }
        singulars.sort();
        singulars.dedup();
        singulars.retain(|singular| self.plurals(singular).iter().any(|plural| plural == word));
        singulars
    }
}

/// Returns the keys that a name has when `change` is applied to any of its words, as in "birds of
/// paradise" and "osos polares".
fn inflect(words: &[String], change: impl Fn(&str) -> Vec<String>) -> Vec<String> {
    let mut keys = vec![String::new()];
    for (at, word) in words.iter().enumerate() {
        let mut forms = vec![word.clone()];
        if words.len() <= MOST_WORDS_INFLECTED || at == 0 || at == words.len() - 1 {
            forms.extend(change(word));
        }
        let longer = |key| forms.iter().map(move |form| join(&[key, form]));
        keys = keys.iter().flat_map(longer).collect();
    }
    keys
}

/// Joins words without spaces. Numbers stay apart, so that 1.5 is not 15.
fn join(words: &[impl AsRef<str>]) -> String {
    let mut key = String::new();
    for word in words.iter().map(AsRef::as_ref) {
        if key.ends_with(char::is_numeric) && word.starts_with(char::is_numeric) {
            key.push(' ');
        }
        key.push_str(word);
    }
    key
}

/// Rewrites a text from left to right, by the first rule that fits at each letter.
fn respell(mut rest: &str, rules: &[Rule]) -> String {
    let mut spelled = String::with_capacity(rest.len());
    while let Some(letter) = rest.chars().next() {
        let fits = |rule: &&Rule| !rule.from.is_empty() && rest.starts_with(rule.from);
        if let Some(rule) = rules.iter().find(fits) {
            spelled.extend(rule.to.first().copied());
            rest = &rest[rule.from.len()..];
        } else {
            spelled.push(letter);
            rest = &rest[letter.len_utf8()..];
        }
    }
    spelled
}
