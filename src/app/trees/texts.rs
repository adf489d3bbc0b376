//! Checking, comparing and storing a term's text, which is a name or a question.

use crate::{
    animals::{
        ids::TermId,
        text::{self, TextError},
    },
    app::{Code, Error, Result},
    store::{Editor, TermKind},
};

/// Returns the form in which a text is compared, such as `cat` for "A Cat".
pub fn key_of(kind: TermKind, wording: &str) -> String {
    match kind {
        TermKind::Animal => text::animal_key(wording),
        TermKind::Question => text::question_key(wording),
    }
}

/// Checks a name or a question as a person typed it, and makes it fit to store.
pub fn typed(kind: TermKind, field: &str, raw: &str) -> Result<String> {
    let cleaned = match kind {
        TermKind::Animal => text::taught_animal(raw),
        TermKind::Question => text::taught_question(raw),
    };
    cleaned.map_err(|fault| unfit(kind, field, fault))
}

/// Makes the refusal for a text that cannot be stored.
pub fn unfit(kind: TermKind, field: &str, fault: TextError) -> Error {
    Error::said(
        Code::InvalidField,
        fault.in_lesson(kind == TermKind::Animal),
    )
    .in_field(field)
}

/// Returns the term with this wording, and adds it to the tree if it is new.
pub async fn term_for(editor: &mut Editor<'_>, kind: TermKind, wording: &str) -> Result<TermId> {
    Ok(editor
        .term_for(kind, key_of(kind, wording), wording)
        .await?)
}
