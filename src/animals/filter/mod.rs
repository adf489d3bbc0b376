//! The filter, which flags the texts that a moderator should see before any player does.
//!
//! It is slow, above all on its first use, so callers run it before they begin a transaction.

mod contacts;
mod disguise;
mod obscenity;
#[cfg(test)]
mod tests;

use std::{collections::HashSet, sync::LazyLock};

use quick_cache::sync::Cache;

use crate::{animals::text, words::Language};

/// How many display names the cache of verdicts has room for.
const NAMES_KEPT: usize = 4096;

/// Why a text is flagged.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Flag {
    /// The text has an obscene word or a slur.
    Obscene,
    /// The text has a link, an e-mail or street address, or a phone number.
    Contact,
}

/// Returns why a text is flagged, if it is. English curses and slurs are flagged in every language,
/// and another language's obscenity only in that language.
pub fn flag(text: &str, language: Language) -> Option<Flag> {
    let folded = text::fold(text);
    if contacts::is_in(&folded, language) {
        Some(Flag::Contact)
    } else {
        obscenity::is_in(&folded, language).then_some(Flag::Obscene)
    }
}

/// Whether a player's display name may be shown to others. It must pass in every language, because
/// the readers may speak any.
pub fn is_fit_to_show(name: &str) -> bool {
    // The verdicts are cached, because every view of a Go Fish table asks again.
    static VERDICTS: LazyLock<Cache<String, bool>> = LazyLock::new(|| Cache::new(NAMES_KEPT));
    VERDICTS.get(name).unwrap_or_else(|| {
        let is_fit = Language::offered().all(|language| flag(name, language).is_none());
        VERDICTS.insert(name.to_owned(), is_fit);
        is_fit
    })
}

/// Flags the texts of a whole tree. It checks each distinct word only once, which makes it several
/// times quicker than [`flag`].
pub struct Scanner {
    language: Language,
    passed_words: HashSet<String>,
}

impl Scanner {
    pub fn new(language: Language) -> Self {
        Self {
            language,
            passed_words: HashSet::new(),
        }
    }

    pub fn flag(&mut self, text: &str) -> Option<Flag> {
        let folded = text::fold(text);
        if contacts::is_in(&folded, self.language) {
            return Some(Flag::Contact);
        }
        obscenity::is_in_words(&folded, self.language, &mut self.passed_words)
            .then_some(Flag::Obscene)
    }
}
