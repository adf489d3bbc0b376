//! Reads an answer or a rank from a field of a REST request. The fixed English words are accepted
//! in every language, and any other language is read as it is in chat.

use super::reading::{self, Expected, Intent, ReadingContext, Seats};
use crate::{
    animals::{answer::Answer, rules::Play},
    go_fish::Rank,
    words::Language,
};

/// The longest text that is read. No real answer comes near it.
const MAX_BYTES: usize = 200;

/// Reads an answer to a question or, if `is_to_guess`, to a guess.
pub fn read_answer(typed: &str, is_to_guess: bool, language: Language) -> Play {
    if let Some(answer) = Answer::parse(typed) {
        return Play::Answer(answer);
    }
    let word = typed.trim_matches(|c: char| !c.is_alphanumeric());
    let expected = if is_to_guess {
        Expected::Verdict
    } else {
        Expected::Answer
    };
    match read(typed, expected, language) {
        _ if word.eq_ignore_ascii_case("close") => Play::Close,
        Some(Intent::Answer(answer)) => Play::Answer(answer),
        Some(Intent::Close) => Play::Close,
        _ => Play::Nonsense,
    }
}

/// Reads the name of a rank, such as "queens" or "reinas".
pub fn read_rank(typed: &str, language: Language) -> Option<Rank> {
    let nobody = Seats {
        in_hand: &[],
        others: &[],
    };
    Rank::parse(typed).or_else(|| match read(typed, Expected::Ask(nobody), language)? {
        Intent::Ask { rank, target: None } => rank,
        _ => None,
    })
}

/// Reads a text as chat would, unless the language is English.
fn read(typed: &str, expected: Expected, language: Language) -> Option<Intent> {
    let context = ReadingContext {
        expected,
        is_group: false,
        language,
    };
    (language != Language::ENGLISH && typed.len() <= MAX_BYTES)
        .then(|| reading::read(typed, context))
}
