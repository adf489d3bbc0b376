//! Running the filter over all the texts of a tree, for its health report or an import's warnings.

use std::iter;

use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    animals::{
        filter::{Flag, Scanner},
        zoo,
    },
    app::trees::views::public_id,
    store::{Edition, Term},
    words::{Language, Message, messages},
};

/// The most texts that are checked. All those of the largest tree would take a quarter of a minute.
const MOST_CHECKED: usize = 20_000;
const MOST_LISTED: usize = 1_000;
const MOST_IN_A_WARNING: usize = 10;

messages! {
    enum Warning<'a> {
        Flagged { count: usize, examples: String } = "review-import-flagged",
        Unchecked { count: usize } = "review-import-unchecked",
        Quoted { text: &'a str } = "review-quoted",
    }
}

/// A name, an alias or a question that the filter flags.
#[derive(Serialize, ToSchema)]
pub struct FlaggedText {
    /// The id of the animal or the question.
    pub id: String,
    /// `animal` or `question`.
    pub kind: &'static str,
    /// The flagged wording or alias.
    pub text: String,
    /// `obscene`, or `contact` for a link, an address or a phone number.
    pub reason: &'static str,
}

/// What the filter found in one tree.
pub struct Flagged {
    pub texts: Vec<FlaggedText>,
    /// How many of the oldest texts were not checked.
    pub unchecked: usize,
}

impl Flagged {
    /// Checks a tree's terms, which must be given oldest first. The result lists the newest first.
    pub fn among(terms: &[Term], edition: &Edition, language: Language) -> Self {
        let known = terms.iter().rev().filter(|term| term.is_known());
        let mut known = known.flat_map(|term| {
            // No game shows an alias, so one that is a real animal's, such as "ass", may pass.
            let aliases = term.details().aliases.iter();
            let aliases = aliases.filter(|alias| !zoo::has_name(language, alias));
            let texts = iter::once(&term.wording).chain(aliases);
            texts.map(move |text| (term, text))
        });
        let mut scanner = Scanner::new(language);
        let flagged = known
            .by_ref()
            .take(MOST_CHECKED)
            .filter_map(|(term, text)| {
                let reason = match scanner.flag(text)? {
                    Flag::Obscene => "obscene",
                    Flag::Contact => "contact",
                };
                Some(FlaggedText {
                    id: public_id(edition, term.id),
                    kind: term.kind.name(),
                    text: text.clone(),
                    reason,
                })
            });
        let texts = flagged.take(MOST_LISTED).collect();
        Self {
            texts,
            unchecked: known.count(),
        }
    }

    /// Words what was found as warnings for an import's reply.
    pub fn warnings(&self, language: Language) -> Vec<String> {
        let mut warnings = Vec::new();
        if !self.texts.is_empty() {
            let first = self.texts.iter().rev().take(MOST_IN_A_WARNING);
            let quoted = first.map(|flagged| {
                Warning::Quoted {
                    text: &flagged.text,
                }
                .say(language)
            });
            warnings.push(Warning::Flagged {
                count: self.texts.len(),
                examples: quoted.collect::<Vec<_>>().join(", "),
            });
        }
        if self.unchecked > 0 {
            let count = self.unchecked;
            warnings.push(Warning::Unchecked { count });
        }
        warnings.iter().map(|line| line.say(language)).collect()
    }
}
