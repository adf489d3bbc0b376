//! A player's answer to a question, and the ways people write it.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::text::fold;

/// The longest text that is read as an answer. Every known phrase is far shorter.
const MAX_PHRASE_BYTES: usize = 200;

/// A player's answer. A classic game and a guess take only `Yes` and `No`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Yes,
    Probably,
    Unknown,
    ProbablyNot,
    No,
}

impl Answer {
    /// Every answer, from yes to no.
    pub const ALL: [Self; 5] = [
        Self::Yes,
        Self::Probably,
        Self::Unknown,
        Self::ProbablyNot,
        Self::No,
    ];

    /// Returns the answer's name in the API, such as `probably_not`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Yes => "yes",
            Self::Probably => "probably",
            Self::Unknown => "unknown",
            Self::ProbablyNot => "probably_not",
            Self::No => "no",
        }
    }

    /// Returns whether the answer leans towards yes, or `None` if it is "don't know".
    pub fn leaning(self) -> Option<bool> {
        match self {
            Self::Yes | Self::Probably => Some(true),
            Self::No | Self::ProbablyNot => Some(false),
            Self::Unknown => None,
        }
    }

    /// Reads one word or stock phrase, whatever its case and punctuation.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        if text.len() > MAX_PHRASE_BYTES {
            return None;
        }
        // Most answers are a button's own name, which needs no search.
        if let Some(named) = Self::ALL.into_iter().find(|answer| answer.name() == text) {
            return Some(named);
        }
        let phrase = phrase(text);
        Self::ALL
            .into_iter()
            .find(|answer| answer.spellings().split(", ").any(|known| known == phrase))
    }

    /// Returns a plain yes or no as a `bool`. The three unsure answers give `None`.
    pub fn as_bool(self) -> Option<bool> {
        match self {
            Self::Yes => Some(true),
            Self::No => Some(false),
            Self::Probably | Self::Unknown | Self::ProbablyNot => None,
        }
    }

    /// Lists the ways to write this answer, separated by commas. They include the words for true
    /// and false that spreadsheets save in other languages.
    fn spellings(self) -> &'static str {
        match self {
            Self::Yes => {
                "yes, y, 1, true, t, yep, yup, yeah, yea, yah, ya, aye, sure, correct, right, \
                 definitely, absolutely, certainly, of course, indeed, affirmative, uh huh, \
                 it is, it does, it can, yes it is, yes it does, yes it can, thats right, \
                 ja, oui, si, sí, sì, sim, wahr, waar, vrai, vero, verdadero, verdadeiro, \
                 👍, ✅, ✓, ✔"
            }
            Self::Probably => {
                "probably, prob, probs, prolly, likely, probably yes, most likely, mostly, \
                 usually, often, think so, i think so, i guess, i guess so, kind of, kinda, sort of"
            }
            Self::Unknown => {
                "unknown, dont know, i dont know, do not know, i do not know, dunno, i dunno, \
                 idk, not sure, im not sure, i am not sure, unsure, no idea, no clue, maybe, \
                 perhaps, sometimes, depends, it depends, 🤷"
            }
            Self::ProbablyNot => {
                "probably not, prob not, probably no, unlikely, not likely, not really, \
                 not usually, usually not, mostly not, maybe not, rarely, doubt it, i doubt it, \
                 doubtful, dont think so, i dont think so, i guess not"
            }
            Self::No => {
                "no, n, 0, false, f, nope, nah, naw, nay, never, wrong, incorrect, negative, \
                 no way, not at all, definitely not, absolutely not, certainly not, \
                 of course not, it isnt, it is not, it doesnt, it does not, it cant, no it isnt, \
                 no it is not, no its not, no it doesnt, no it does not, no it cant, \
                 nein, nee, non, não, falsch, onwaar, faux, falso, 👎, ❌, ✗, ✘"
            }
        }
    }
}

impl From<bool> for Answer {
    fn from(yes: bool) -> Self {
        if yes { Self::Yes } else { Self::No }
    }
}

/// Returns the words of `text` in lower case, with single spaces and no punctuation.
fn phrase(text: &str) -> String {
    let folded = fold(&text.nfkc().collect::<String>());
    // A sign or a point is part of a number: neither -1 nor .1 is a yes.
    if folded.contains(|c: char| c.is_ascii_digit()) {
        return folded.trim_end_matches(['.', '!']).to_owned();
    }
    let is_skin_tone = |c| ('\u{1F3FB}'..='\u{1F3FF}').contains(&c);
    folded
        .replace(|c| c == '\'' || is_skin_tone(c), "")
        .split(|c: char| c.is_ascii_punctuation() || " ‘“”«»¡¿。、".contains(c))
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_and_spelling_reads_as_its_own_answer() {
        for answer in Answer::ALL {
            let spellings = answer.spellings().split(", ");
            for text in spellings.chain([answer.name()]) {
                assert_eq!(Answer::parse(text), Some(answer), "{text}");
            }
        }
    }

    #[test]
    fn case_and_punctuation_do_not_matter() {
        for text in [
            " Y ",
            "Yep!",
            "\"TRUE\"",
            "ｙｅｓ",
            "1.",
            "Yes, it is.",
            "👍🏽",
        ] {
            assert_eq!(Answer::parse(text), Some(Answer::Yes), "{text}");
        }
        assert_eq!(Answer::parse("Don’t  know…"), Some(Answer::Unknown));
        assert_eq!(Answer::parse("Probably-not"), Some(Answer::ProbablyNot));
    }

    #[test]
    fn anything_else_is_no_answer() {
        for text in [
            "",
            "?",
            "-1",
            ".1",
            "0.5",
            "10",
            "n/a",
            "yes no",
            "not yes",
            "yesterday",
        ] {
            assert_eq!(Answer::parse(text), None, "{text}");
        }
    }

    #[test]
    fn only_yes_and_no_are_booleans() {
        let booleans = Answer::ALL.map(Answer::as_bool);
        assert_eq!(booleans, [Some(true), None, None, None, Some(false)]);
        assert_eq!([true, false].map(Answer::from), [Answer::Yes, Answer::No]);
    }
}
