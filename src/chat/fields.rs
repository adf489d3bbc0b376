//! An answer or a rank that comes in a request's field. English has its fixed words, which are
//! taken in every language; any other language is read as it is in chat.

use super::reading::{self, Expected, Intent, ReadingContext, Seats};
use crate::{
    animals::{answer::Answer, rules::Play},
    go_fish::Rank,
    words::Language,
};

/// No answer comes near this, so longer text is not worth reading.
const MAX_BYTES: usize = 200;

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

fn read(typed: &str, expected: Expected, language: Language) -> Option<Intent> {
    let context = ReadingContext {
        expected,
        is_group: false,
        language,
    };
    (language != Language::ENGLISH && typed.len() <= MAX_BYTES)
        .then(|| reading::read(typed, context))
}
