//! Taking the accents off letters, so that "zebre" can match "zèbre".

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

/// Removes the accents of European letters. The marks of other scripts stay, because there a mark
/// can change a word as much as a letter does.
pub fn without_accents(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return Cow::Borrowed(text);
    }
    let is_accent = |c: &char| ('\u{300}'..='\u{36F}').contains(c);
    Cow::Owned(text.nfd().filter(|c| !is_accent(c)).nfc().collect())
}
