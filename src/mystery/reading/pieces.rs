//! Cuts a text into words, numbers and the marks that join or part them.

use std::ops::Range;

use crate::animals::{accents::without_accents, text::fold};

/// The marks that end a clause.
const PAUSES: &str = ",;:.?!()¿¡…";
/// The marks that stand for a word, which a language's word lists may name.
const SIGNS: &str = "&/<>";

/// A word, a number or a mark.
#[derive(Debug, Clone)]
pub struct Piece {
    /// The piece in lower case and without accents. Every pause is a comma.
    pub plain: String,
    /// Where the piece lies in the text.
    pub range: Range<usize>,
}

pub fn pieces(text: &str) -> Vec<Piece> {
    let (mut pieces, mut at) = (Vec::new(), 0);
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        let is_minus = first == '-'
            && !text[..at].ends_with(char::is_alphanumeric)
            && rest[1..].starts_with(|c: char| c.is_ascii_digit());
        let (length, plain) = if first.is_ascii_digit() || is_minus {
            let length = number_length(rest);
            (length, Some(figures(&rest[..length])))
        } else if first.is_alphanumeric() {
            let length = rest.find(|c: char| !c.is_alphanumeric());
            let length = length.unwrap_or(rest.len());
            (length, Some(plain(&rest[..length])))
        } else if PAUSES.contains(first) {
            (first.len_utf8(), Some(",".to_owned()))
        } else {
            let sign = SIGNS.contains(first).then(|| first.to_string());
            (first.len_utf8(), sign)
        };
        let range = at..at + length;
        pieces.extend(plain.map(|plain| Piece { plain, range }));
        at += length;
    }
    pieces
}

fn plain(word: &str) -> String {
    match word.is_ascii() {
        true => word.to_ascii_lowercase(),
        false => without_accents(&fold(word))
            .replace('œ', "oe")
            .replace('²', "2"),
    }
}

fn count_digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// Returns the length of the number that starts a text, with its groups and its decimals.
fn number_length(text: &str) -> usize {
    let mut end = 1 + count_digits(&text[1..]);
    while let Some(mark) = text[end..].chars().next() {
        let digits = count_digits(&text[end + mark.len_utf8()..]);
        if !(digits > 0 && ".,".contains(mark) || digits == 3 && mark.is_whitespace()) {
            break;
        }
        end += mark.len_utf8() + digits;
    }
    end
}

/// Rewrites a number as Rust parses it. In any language, a mark before three digits parts groups,
/// unless it follows a zero or another kind of mark.
fn figures(number: &str) -> String {
    let is_mark = |c: char| !c.is_ascii_digit() && c != '-';
    let first_mark = number.chars().find(|&c| is_mark(c));
    let mut figures = String::new();
    for (at, c) in number.char_indices() {
        let digits_after = || count_digits(&number[at + c.len_utf8()..]);
        if !is_mark(c) {
            figures.push(c);
        } else if !c.is_whitespace()
            && (digits_after() != 3 || Some(c) != first_mark || matches!(&*figures, "0" | "-0"))
        {
            figures.push('.');
        }
    }
    figures
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cut(text: &str) -> String {
        let plain: Vec<_> = pieces(text).into_iter().map(|it| it.plain).collect();
        plain.join("|")
    }

    #[test]
    fn words_lose_their_case_accents_and_apostrophes() {
        assert_eq!(cut("Pond-il des Œufs?"), "pond|il|des|oeufs|,");
        assert_eq!(cut("It’s GRÖßER & big"), "it|s|grosser|&|big");
    }

    #[test]
    fn numbers_are_read_with_any_languages_marks() {
        for million in ["1000000", "1,000,000", "1.000.000", "1\u{202F}000 000"] {
            assert_eq!(cut(million), "1000000");
        }
        assert_eq!(cut("1,5 0.125 1,234.567"), "1.5|0.125|1234.567");
        assert_eq!(cut("-0.125"), "-0.125");
        assert_eq!(cut("-5 2-3 4legs km2"), "-5|2|3|4|legs|km2");
    }
}
