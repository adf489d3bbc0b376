//! Checks that many requests' fields share.

use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, de};
use utoipa::{
    PartialSchema, ToSchema,
    openapi::{ObjectBuilder, RefOr, Schema, Type, schema::SchemaType},
};

use super::{Code, Error, Result};
use crate::animals::text;

const MAX_CONVERSATION: usize = 255;
const MAX_SLUG: usize = 64;
const MAX_QUOTED: usize = 40;

/// A word as a person wrote it. JSON's `7` and `true` count as the words "7" and "true".
#[derive(Clone)]
pub struct Spoken(pub String);

impl Spoken {
    /// Returns the word in lower case, for the fingerprint of a request whose meaning is not yet
    /// known.
    pub fn spell(&self) -> String {
        self.0.trim().to_lowercase()
    }

    /// Returns the word in quotes, short and free of control characters, for an error to name.
    pub fn quoted(&self) -> String {
        format!("\"{}\"", printable(&self.0, MAX_QUOTED))
    }
}

/// Returns the first `most` characters that are not control characters, for an error to quote.
pub fn printable(text: &str, most: usize) -> String {
    text.chars()
        .filter(|c| !c.is_control())
        .take(most)
        .collect()
}

impl<'de> Deserialize<'de> for Spoken {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        use serde_json::Value;
        match Value::deserialize(deserializer)? {
            Value::String(word) => Ok(Self(word)),
            plain @ (Value::Number(_) | Value::Bool(_)) => Ok(Self(plain.to_string())),
            _ => Err(de::Error::custom("expected a word")),
        }
    }
}

impl PartialSchema for Spoken {
    fn schema() -> RefOr<Schema> {
        let types = SchemaType::from_iter([Type::String, Type::Integer, Type::Boolean]);
        let description = "A word as a person wrote it. `7` and `true` count as words too.";
        ObjectBuilder::new()
            .schema_type(types)
            .description(Some(description))
            .into()
    }
}

impl ToSchema for Spoken {}

/// Checks and tidies the name that a person goes by. A refusal can be told in their language.
pub fn display_name(raw: Option<&str>) -> Result<Option<String>> {
    let name = raw.map(|raw| text::clean(raw, text::MAX_NAME)).transpose();
    name.map_err(|fault| {
        Error::said(Code::InvalidField, fault.in_lesson(true)).in_field("display_name")
    })
}

/// Checks and tidies a short name that a program chose, such as a player's id.
pub fn name(field: &str, raw: &str) -> Result<String> {
    text::clean(raw, text::MAX_NAME).map_err(|fault| Error::invalid(field, fault))
}

/// Checks and tidies an app's name for a chat.
pub fn conversation(raw: &str) -> Result<String> {
    text::clean(raw, MAX_CONVERSATION).map_err(|fault| Error::invalid("conversation", fault))
}

pub fn optional_name(field: &str, raw: Option<&str>) -> Result<Option<String>> {
    raw.map(|raw| name(field, raw)).transpose()
}

/// Checks the name of an app or a tree, which must be safe to put in a URL, a header and a file's
/// name.
pub fn slug<'a>(field: &str, raw: &'a str) -> Result<&'a str> {
    let allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"-_.:".contains(&byte);
    if (1..=MAX_SLUG).contains(&raw.len()) && raw.bytes().all(allowed) && !raw.starts_with('.') {
        return Ok(raw);
    }
    let fault = format!("must be 1 to {MAX_SLUG} of A-Z a-z 0-9 - _ . : and not start with a dot");
    Err(Error::invalid(field, fault))
}

/// Turns a search into the folded form in which texts are compared. An empty one finds everything.
pub fn search(raw: Option<&str>) -> Result<String> {
    match raw.filter(|raw| !raw.trim().is_empty()) {
        None => Ok(String::new()),
        Some(raw) => text::clean(raw, text::MAX_QUESTION)
            .map(|clean| text::fold(clean.trim_end_matches('?')))
            .map_err(|fault| Error::invalid("search", fault)),
    }
}

/// Checks that a field's number is in a range.
pub fn within(field: &str, value: u32, range: RangeInclusive<u32>) -> Result<u32> {
    if range.contains(&value) {
        return Ok(value);
    }
    Err(Error::invalid(
        field,
        format!("must be from {} to {}", range.start(), range.end()),
    ))
}
