//! Cleaning what people type, and the keys by which names and questions compare.

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;

use crate::words::messages;

/// The most characters in an animal's or a player's name, after normalising.
pub const MAX_NAME: usize = 100;
/// The most characters in a question, after normalising.
pub const MAX_QUESTION: usize = 300;

/// The most bytes that can become one character: NFC composes up to four, of four bytes each.
const MAX_RAW_BYTES_PER_CHAR: usize = 16;

/// Why a text is refused. It completes a sentence that starts with the field's name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum TextError {
    #[error("is empty")]
    Empty,
    #[error("is longer than {0} characters")]
    TooLong(usize),
    #[error("holds a control character")]
    Control,
}

messages! {
    /// A [`TextError`] in a lesson's name or question, as its teacher is told of it.
    pub enum TextRefusal {
        Empty { is_name: bool } = "lesson-text-empty",
        TooLong { is_name: bool, most: usize } = "lesson-text-too-long",
        HasControl { is_name: bool } = "lesson-text-has-control",
    }
}

impl TextError {
    /// Words this fault for the teacher of a lesson. `is_name` is false for the lesson's question.
    pub fn in_lesson(self, is_name: bool) -> TextRefusal {
        match self {
            Self::Empty => TextRefusal::Empty { is_name },
            Self::TooLong(most) => TextRefusal::TooLong { is_name, most },
            Self::Control => TextRefusal::HasControl { is_name },
        }
    }
}

/// Trims and normalises (NFC) one line of text, in any script.
pub fn clean(raw: &str, max_chars: usize) -> Result<String, TextError> {
    let trimmed = trim(raw);
    if trimmed.len() > max_chars.saturating_mul(MAX_RAW_BYTES_PER_CHAR) {
        return Err(TextError::TooLong(max_chars));
    }
    if trimmed.chars().any(is_control) {
        return Err(TextError::Control);
    }
    if trimmed.chars().all(is_blank) {
        return Err(TextError::Empty);
    }
    let text: String = if trimmed.is_ascii() {
        trimmed.to_owned()
    } else {
        trimmed.nfc().collect()
    };
    if text.chars().count() > max_chars {
        return Err(TextError::TooLong(max_chars));
    }
    Ok(text)
}

/// Cleans a lesson's animal, and drops the English article that the player may have typed.
pub fn taught_animal(raw: &str) -> Result<String, TextError> {
    clean(without_article(trim(raw)), MAX_NAME)
}

/// Cleans a lesson's question, and adds a missing question mark, which counts towards the limit.
pub fn taught_question(raw: &str) -> Result<String, TextError> {
    let question = clean(raw, MAX_QUESTION)?;
    if question_key(&question).is_empty() {
        return Err(TextError::Empty);
    }
    if has_question_mark(&question) {
        return Ok(question);
    }
    clean(&format!("{question}?"), MAX_QUESTION)
}

/// Returns the key by which names compare. Two names with the same key are the same animal.
pub fn animal_key(name: &str) -> String {
    without_article(&fold(name)).to_owned()
}

/// Returns the key by which questions compare. Two with the same key are the same question.
pub fn question_key(question: &str) -> String {
    let folded = fold(question);
    folded
        .trim_start_matches(['¿', ' '])
        .trim_end_matches(|c| c == ' ' || is_question_mark(c, question))
        .to_owned()
}

/// Folds a text for comparing: it evens out case, runs of spaces and the shapes of an apostrophe,
/// and drops invisible marks.
pub fn fold(text: &str) -> String {
    let folded: String = if text.is_ascii() {
        text.to_ascii_lowercase()
    } else {
        text.chars()
            .filter(|&c| !is_invisible(c))
            .map(|c| if c == '’' { '\'' } else { c })
            .nfd()
            .default_case_fold()
            .nfc()
            .collect()
    };
    folded.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Returns the text with its first letter in upper case.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// Drops spaces from both ends, with the zero-width ones that pasting leaves behind.
pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200B}' | '\u{FEFF}'))
}

/// Returns a name without any leading "a", "an" or "the".
pub(super) fn without_article(mut name: &str) -> &str {
    let is_space = |c: char| c.is_whitespace() && !is_control(c);
    while let Some((word, rest)) = name.split_once(is_space)
        && ["a", "an", "the"]
            .iter()
            .any(|article| word.eq_ignore_ascii_case(article))
    {
        name = rest.trim_start_matches(is_space);
    }
    name
}

/// Whether a character breaks a line, drives a terminal or reorders the text around it.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}

/// Whether a character is a joiner, a direction mark, a variation selector or a filler. Scripts
/// need these, but alone they show nothing.
fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{AD}'
            | '\u{34F}'
            | '\u{61C}'
            | '\u{115F}'..='\u{1160}'
            | '\u{17B4}'..='\u{17B5}'
            | '\u{180B}'..='\u{180F}'
            | '\u{200B}'..='\u{200F}'
            | '\u{2060}'..='\u{206F}'
            | '\u{2800}'
            | '\u{3164}'
            | '\u{FE00}'..='\u{FE0F}'
            | '\u{FEFF}'
            | '\u{FFA0}'
            | '\u{1D173}'..='\u{1D17A}'
            | '\u{E0000}'..='\u{E0FFF}'
    )
}

/// Whether a question already has the question mark of its script.
pub(super) fn has_question_mark(question: &str) -> bool {
    let may_follow_mark = |c| is_blank(c) || "!！\"'”’»)）」".contains(c);
    // Armenian writes its mark over a word, not at the end.
    question.contains('՞')
        || question
            .trim_end_matches(may_follow_mark)
            .ends_with(|c| is_question_mark(c, question))
}

fn is_question_mark(c: char, question: &str) -> bool {
    match c {
        // NFC turns the Greek question mark into a semicolon.
        ';' => question.contains(|letter| ('Α'..='ώ').contains(&letter)),
        _ => "?？؟﹖፧‽⁇⁈⁉❓❔".contains(c),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_trimmed_and_composed_before_it_is_measured() {
        assert_eq!(clean("\u{FEFF} e\u{301}meu\u{A0}\n", 4).unwrap(), "émeu");
        assert_eq!(clean("émeus", 4), Err(TextError::TooLong(4)));
    }

    #[test]
    fn text_that_shows_nothing_is_empty() {
        for raw in ["", " \t\n", "\u{200D}", "\u{3164} \u{200E}", "\u{FE0F}"] {
            assert_eq!(clean(raw, 10), Err(TextError::Empty), "{raw:?}");
        }
    }

    #[test]
    fn control_characters_are_refused_but_joiners_stay() {
        for control in "\0\t\n\u{1B}\u{85}\u{2028}\u{2029}\u{202E}\u{2066}".chars() {
            assert_eq!(clean(&format!("a{control}b"), 10), Err(TextError::Control));
        }
        for text in ["🐻\u{200D}❄\u{FE0F}", "لاک\u{200C}پشت", "חתול\u{200F}"] {
            assert_eq!(clean(text, 10).unwrap(), text);
        }
    }

    #[test]
    fn a_taught_animal_loses_its_article_and_nothing_else() {
        for raw in ["cod", " a cod", "An  cod", "THE\u{A0}cod", "a a cod"] {
            assert_eq!(taught_animal(raw).unwrap(), "cod");
        }
        assert_eq!(taught_animal("ant lion").unwrap(), "ant lion");
        assert_eq!(taught_animal("a\ncod"), Err(TextError::Control));
        let longest = "x".repeat(MAX_NAME);
        assert_eq!(taught_animal(&format!("an {longest}")).unwrap(), longest);
    }

    #[test]
    fn a_taught_question_gets_a_mark_only_if_it_has_none() {
        assert_eq!(taught_question(" Can it fly ").unwrap(), "Can it fly?");
        for marked in [
            "Can it fly?!",
            "飛べますか？",
            "هل يطير؟",
            "Πετάει;",
            "Թռչո՞ւմ է",
        ] {
            assert_eq!(taught_question(marked).unwrap(), marked);
        }
        assert_eq!(taught_question(" ? ？"), Err(TextError::Empty));
    }

    #[test]
    fn an_added_mark_counts_towards_the_limit() {
        let fits = taught_question(&"x".repeat(MAX_QUESTION - 1)).unwrap();
        assert_eq!(fits.len(), MAX_QUESTION);
        let overflows = taught_question(&"x".repeat(MAX_QUESTION));
        assert_eq!(overflows, Err(TextError::TooLong(MAX_QUESTION)));
    }

    #[test]
    fn keys_ignore_case_spacing_articles_and_question_marks() {
        assert_eq!(animal_key("The  Sea\u{A0}LION"), "sea lion");
        assert_eq!(animal_key("STRAUSS"), animal_key("Strauß"));
        assert_eq!(animal_key("Grévy’s ze\u{200B}bra"), "grévy's zebra");
        assert_ne!(animal_key("émeu"), animal_key("emeu"));
        assert_eq!(question_key("Can  it FLY ??"), "can it fly");
        assert_eq!(question_key("¿Vuela?"), "vuela");
        assert_eq!(fold("A Cat?"), "a cat?");
    }
}
