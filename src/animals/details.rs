//! What is known of an animal besides its name and its answers.

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use super::text::{MAX_NAME, TextError, animal_key, clean, trim};

/// The most aliases that one animal may have.
pub const MAX_ALIASES: usize = 50;
/// The most characters in an emoji. The longest, a couple with skin tones, has ten.
const MAX_EMOJI_CHARS: usize = 16;

/// An animal's aliases, emoji and popularity. They are stored as JSON, so a field may be added but
/// never renamed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Details {
    pub aliases: Vec<String>,
    pub emoji: Option<String>,
    /// How often people think of the animal, on any scale from 0 up.
    pub popularity: Option<f64>,
}

impl Details {
    /// Adds the aliases of `other`, and takes its emoji and popularity where these details have none.
    pub fn absorb(&mut self, other: &Self) {
        let mut keys: Vec<String> = self.aliases.iter().map(|alias| animal_key(alias)).collect();
        for alias in &other.aliases {
            let key = animal_key(alias);
            if keys.len() < MAX_ALIASES && !keys.contains(&key) {
                keys.push(key);
                self.aliases.push(alias.clone());
            }
        }
        self.emoji = self.emoji.take().or_else(|| other.emoji.clone());
        self.popularity = self.popularity.or(other.popularity);
    }
}

/// Why a detail is refused. It completes a sentence that starts with the field's name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum DetailError {
    #[error("has more than {MAX_ALIASES} names")]
    TooManyAliases,
    #[error("has a name that {0}")]
    Alias(TextError),
    #[error("has a name that holds a semicolon")]
    Semicolon,
    #[error("is not one emoji")]
    Emoji,
    #[error("is not a number from 0 up")]
    Popularity,
}

/// Cleans each alias, and drops the blank and the repeated.
pub fn clean_aliases<'a>(
    raw: impl IntoIterator<Item = &'a str>,
) -> Result<Vec<String>, DetailError> {
    let (mut aliases, mut keys) = (Vec::new(), Vec::new());
    let filled = raw.into_iter().filter(|alias| !trim(alias).is_empty());
    for (position, alias) in filled.enumerate() {
        if position == MAX_ALIASES {
            return Err(DetailError::TooManyAliases);
        }
        let alias = clean(alias, MAX_NAME).map_err(DetailError::Alias)?;
        // A sheet separates aliases with semicolons, so this one would come back as two.
        if alias.contains(';') {
            return Err(DetailError::Semicolon);
        }
        let key = animal_key(&alias);
        if !keys.contains(&key) {
            keys.push(key);
            aliases.push(alias);
        }
    }
    Ok(aliases)
}

/// Cleans an emoji. Whatever shows as one symbol passes, so a new emoji needs no new release.
pub fn clean_emoji(raw: &str) -> Result<String, DetailError> {
    clean(raw, MAX_EMOJI_CHARS)
        .ok()
        .filter(|emoji| {
            !emoji.chars().all(char::is_alphanumeric)
                && !emoji.is_ascii()
                && emoji.graphemes(true).count() == 1
        })
        .ok_or(DetailError::Emoji)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn aliases_are_cleaned_and_bounded() {
        let cleaned = clean_aliases([" puppy ", "", "Puppy", "hound"]);
        assert_eq!(cleaned.unwrap(), ["puppy", "hound"]);
        let many = clean_aliases(["pup"; MAX_ALIASES + 1]);
        assert_eq!(many, Err(DetailError::TooManyAliases));
        assert_eq!(clean_aliases(["a;b"]), Err(DetailError::Semicolon));
        let long = clean_aliases([&*"x".repeat(MAX_NAME + 1)]);
        assert_eq!(long, Err(DetailError::Alias(TextError::TooLong(MAX_NAME))));
    }

    #[test]
    fn an_emoji_is_one_symbol() {
        for emoji in ["🐕", "🐻\u{200D}❄\u{FE0F}", "🇨🇭", "👩🏽\u{200D}🔬"] {
            assert_eq!(clean_emoji(emoji).unwrap(), emoji);
        }
        for text in ["", "x", "dog", "犬", "🐕🐕", "<b>🐕", "\u{202E}"] {
            assert_eq!(clean_emoji(text), Err(DetailError::Emoji), "{text}");
        }
    }
}
