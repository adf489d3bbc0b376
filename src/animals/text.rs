//! Cleaning what people type, and the keys by which names and questions compare.

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;

/// The most characters in an animal's or a player's name, after normalising.
pub const MAX_NAME: usize = 100;
/// The most characters in a question, after normalising.
pub const MAX_QUESTION: usize = 300;

/// NFC composes at most four characters, of at most four bytes each, into one.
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

/// The animal of a lesson, without the article that the player may have typed.
pub fn taught_animal(raw: &str) -> Result<String, TextError> {
    clean(without_article(trim(raw)), MAX_NAME)
}

/// The question of a lesson, with its question mark. An added mark counts towards the limit.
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

/// Two names with the same key are the same animal.
pub fn animal_key(name: &str) -> String {
    without_article(&fold(name)).to_owned()
}

/// Two questions with the same key are the same question.
pub fn question_key(question: &str) -> String {
    let folded = fold(question);
    folded
        .trim_start_matches(['¿', ' '])
        .trim_end_matches(|c| c == ' ' || is_question_mark(c, question))
        .to_owned()
}

/// Text without regard to case, runs of spaces, invisible marks or the shape of an apostrophe.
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

/// Drops spaces from both ends, with the zero-width ones that pasting leaves behind.
pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200B}' | '\u{FEFF}'))
}

/// The name after any leading "a", "an" or "the".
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

/// Characters that break a line, drive a terminal or reorder the text around them.
pub(super) fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}

/// Joiners, direction marks, variation selectors and fillers: scripts need them, but alone they
/// show nothing.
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

fn has_question_mark(question: &str) -> bool {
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
