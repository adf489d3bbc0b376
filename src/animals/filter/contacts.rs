//! Finds links, e-mail and street addresses, and phone numbers in a text.

use std::{
    borrow::Cow,
    sync::{LazyLock, OnceLock},
};

use regex_lite::{Captures, Regex};
use unicode_normalization::UnicodeNormalization;

use crate::{
    animals::{
        accents::without_accents,
        word_list::{FILTER_FILE, entries},
    },
    words::Language,
};

/// The domain endings that make even a short or spaced-out name a link. None is an everyday word.
const DOMAINS: &str = "com|net|org|edu|gov|info|biz|io|gg|tv|ly|ru|uk|xyz";
const FEWEST_PHONE_DIGITS: usize = 7;

/// Whether a folded text contains a link, an address or a phone number.
pub fn is_in(folded: &str, language: Language) -> bool {
    static PATTERNS: [OnceLock<Regex>; Language::COUNT] =
        [const { OnceLock::new() }; Language::COUNT];
    let plain: String = folded.nfkc().collect();
    let plain = without_accents(&plain);
    may_contain_one(&plain, language)
        && PATTERNS[language.index()]
            .get_or_init(|| pattern(language))
            .is_match(&without_quantities(&plain))
}

/// Shortens each quantity, such as "1.000.000.000", so that it looks like no address or phone
/// number.
fn without_quantities(text: &str) -> Cow<'_, str> {
    // A whole run of digits is judged, so that no part of a phone number is taken for a quantity.
    static RUN: LazyLock<Regex> = LazyLock::new(|| fixed(r"\+?\d+(([ .()/-]{1,2}|[,'])\d+)*"));
    RUN.replace_all(text, |run: &Captures| {
        if is_quantity(&run[0]) { "1" } else { &run[0] }.to_owned()
    })
}

/// Whether a run of digits is a number with grouped thousands, a decimal or a round number, or a
/// range that ends in one.
fn is_quantity(run: &str) -> bool {
    static QUANTITY: LazyLock<Regex> = LazyLock::new(|| {
        let groups = r"(( \d{3})+|(\.\d{3})+)(,\d+)?|([,']\d{3})+(\.\d+)?";
        let number = format!(r"[1-9]\d{{0,2}}({groups})|(0|[1-9]\d{{0,3}})[.,]\d+|[1-9]\d*0000");
        fixed(&format!(r"^(({number}|[1-9]\d{{0,3}})-)?({number})$"))
    });
    // Spain's phone numbers and some IP addresses come in threes too, but are seldom round.
    static LOOKALIKE: LazyLock<Regex> =
        LazyLock::new(|| fixed(r"^([6-9]\d\d([ .]\d{3}){2}|[12]?\d?\d(\.[12]\d\d){3})$"));
    QUANTITY.is_match(run) && (run.ends_with("00") || !LOOKALIKE.is_match(run))
}

fn fixed(pattern: &str) -> Regex {
    Regex::new(pattern).expect("every pattern is fixed or escaped")
}

/// Whether a text could contain a contact. This quick test spares most texts the slow pattern.
fn may_contain_one(text: &str, language: Language) -> bool {
    static STREET_WORDS: [OnceLock<Vec<&str>>; Language::COUNT] =
        [const { OnceLock::new() }; Language::COUNT];
    let street_words = STREET_WORDS[language.index()].get_or_init(|| {
        let parts = streets(language).flat_map(|entry| entry.split([' ', '-']));
        parts.filter(|part| !part.is_empty()).collect()
    });
    let names_a_street = |word: &str| street_words.iter().any(|street| word.ends_with(street));
    let digits = text.bytes().filter(u8::is_ascii_digit).count();
    text.contains(['.', ':', '@'])
        || text.contains("dot")
        || digits >= FEWEST_PHONE_DIGITS
        || digits > 0 && text.split(|c: char| !c.is_alphabetic()).any(names_a_street)
}

/// Returns the forms of a street address, in English and in this language.
fn streets(language: Language) -> impl Iterator<Item = &'static str> {
    let languages = [Language::ENGLISH, language].into_iter();
    languages.flat_map(|language| entries(language, FILTER_FILE, "streets"))
}

/// Builds the one regular expression that matches every kind of contact.
fn pattern(language: Language) -> Regex {
    let mut patterns = vec![
        r"\w://|\bwww\.|\w@\w+\.\w|(^|\s)@[a-z]\w{2}".to_owned(),
        // Three letters before the dot leave "T.rex" and "St.Bernard" alone.
        r"[a-z0-9]{3}\.[a-z]{2}|\w\.[a-z]{2,}/\w".to_owned(),
        format!(r"\w ?(\.|[(\[ ](dot|\.)[)\] ]) ?({DOMAINS})\b"),
        r"\b\d{1,3}(\.\d{1,3}){3}\b".to_owned(),
        // These match phone numbers, but not "10 000 000" or "1000-2000".
        r"\+\d([ .()-]{0,2}\d){7}|\b0\d([ ./()-]{0,2}\d){7}|\b[1-9]\d{5}[1-9]\d\d".to_owned(),
        r"\b\d{3}[ .)-]{0,2}[1-9]\d\d[ .-]?\d{3,4}\b|\b[2-9]\d\d-\d{3}[1-9]\b".to_owned(),
    ];
    patterns.extend(streets(language).map(street));
    fixed(&patterns.join("|"))
}

/// Builds the pattern for an address form such as `NUMBER NAME street` or `-strasse NUMBER`.
fn street(entry: &str) -> String {
    let part = |part: &str| match (part, part.strip_prefix('-')) {
        ("NUMBER", _) => r"\d{1,5}[a-z]?".to_owned(),
        ("NAME", _) => r"[\w'.-]+( [\w'.-]+)?".to_owned(),
        (_, Some(ending)) => format!(r"\w*{}", regex_lite::escape(ending)),
        (word, None) => regex_lite::escape(word),
    };
    let parts: Vec<String> = entry.split(' ').map(part).collect();
    format!(r"\b{}\b", parts.join("[,.]? "))
}
