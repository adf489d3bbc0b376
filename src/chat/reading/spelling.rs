//! Cuts text into words, and takes away their case, accents and punctuation.

use std::ops::Range;

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use crate::animals::accents::without_accents;

/// What separates a word from the one before it.
#[derive(Clone, Copy, PartialEq)]
pub enum Gap {
    /// No space, as in "aye-aye".
    Hyphen,
    Space,
    /// A comma, a full stop or the like, which no phrase reaches across.
    Pause,
}

/// A word, an emoji, or an emoji's short code such as `:+1:`.
pub struct Chunk {
    pub range: Range<usize>,
    pub gap: Gap,
    pub is_symbol: bool,
}

/// Cuts text into its words and emoji.
pub fn chunks(text: &str) -> impl Iterator<Item = Chunk> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let mut gap = Gap::Hyphen;
        loop {
            let rest = &text[at..];
            let first = rest.chars().next()?;
            let is_word = first.is_alphanumeric();
            let length = match is_word {
                true => word_length(rest),
                false => symbol_length(rest, first, at == 0 || gap != Gap::Hyphen),
            };
            let start = at;
            at += length.max(first.len_utf8());
            if length > 0 {
                return Some(Chunk {
                    range: start..at,
                    gap,
                    is_symbol: !is_word,
                });
            }
            if ",.;:!?…—–。、，！？¿¡".contains(first) || first == '-' && gap == Gap::Space
            {
                gap = Gap::Pause;
            } else if first.is_whitespace() && gap == Gap::Hyphen {
                gap = Gap::Space;
            }
        }
    })
}

fn word_length(text: &str) -> usize {
    let is_inside =
        |c: char| c.is_alphanumeric() || is_apostrophe(c) || !c.is_ascii() && is_combining_mark(c);
    let end = text.find(|c| !is_inside(c)).unwrap_or(text.len());
    text[..end].trim_end_matches(is_apostrophe).len()
}

/// Returns the length in bytes of the emoji or short code at the start of `text`, or 0 for plain
/// punctuation.
fn symbol_length(text: &str, first: char, stands_apart: bool) -> usize {
    match first {
        '#' => 1,
        ':' | ';' => {
            let is_in_code = |c: char| c.is_ascii_alphanumeric() || "_+-".contains(c);
            let end = 1 + text[1..].find(|c| !is_in_code(c)).unwrap_or(text.len() - 1);
            match end {
                2.. if text[end..].starts_with(':') => end + 1,
                // This is a smiley with a letter for its mouth, such as ":D".
                2 if stands_apart => end,
                _ => 0,
            }
        }
        _ if is_emoji(first) => first.len_utf8(),
        _ => 0,
    }
}

fn is_apostrophe(c: char) -> bool {
    matches!(c, '\'' | '’' | '`' | '´')
}

pub fn is_emoji(c: char) -> bool {
    matches!(c, '\u{2600}'..='\u{27BF}' | '\u{1F300}'..='\u{1FAFF}')
}

/// Adds a chunk of text to `plain`, in the form in which the word lists are searched.
pub fn push_plain(plain: &mut String, chunk: &str) {
    if chunk.is_ascii() {
        let letters = chunk.chars().filter(|&c| !is_apostrophe(c));
        return plain.extend(letters.map(|c| c.to_ascii_lowercase()));
    }
    let unaccented = without_accents(chunk);
    let letters = unaccented.chars().filter(|&c| !is_apostrophe(c)).nfkc();
    for c in letters.flat_map(char::to_lowercase) {
        match c {
            'ß' => plain.push_str("ss"),
            'œ' => plain.push_str("oe"),
            c => plain.push(c),
        }
    }
}

/// Returns the plain words of a text, with single spaces between them.
pub fn plain(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for chunk in chunks(text) {
        if !plain.is_empty() {
            plain.push(' ');
        }
        push_plain(&mut plain, &text[chunk.range]);
    }
    plain
}

/// Returns a stretched word with each run of a letter cut to one, and cut to two. So "yessss" gives
/// "yes", and "queeeens" gives "queens".
pub fn unstretched(word: &str) -> Option<[String; 2]> {
    let is_stretched = |bytes: &[u8]| {
        matches!(bytes, [.., a, b] if a == b)
            || bytes
                .windows(3)
                .any(|run| run[0] == run[1] && run[1] == run[2])
    };
    if !word.bytes().all(|byte| byte.is_ascii_lowercase()) || !is_stretched(word.as_bytes()) {
        return None;
    }
    let runs = word.as_bytes().chunk_by(|a, b| a == b);
    Some([1, 2].map(|longest| {
        let letters = runs.clone().flat_map(|run| run.iter().take(longest));
        letters.map(|&letter| char::from(letter)).collect()
    }))
}

/// Returns a word's typing slips that seldom make another word: two letters swapped, or one left
/// out of a long word.
pub fn slips(word: &str) -> Vec<String> {
    let letters: Vec<char> = word.chars().collect();
    let mut slips = Vec::new();
    for at in 1..letters.len().saturating_sub(1) {
        let (mut swapped, mut shortened) = (letters.clone(), letters.clone());
        swapped.swap(at, at + 1);
        shortened.remove(at);
        slips.extend((letters.len() >= 4).then(|| String::from_iter(swapped)));
        slips.extend((letters.len() >= 7).then(|| String::from_iter(shortened)));
    }
    slips
}
