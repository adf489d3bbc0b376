//! Parses JSON into a request, and puts what is wrong with it into plain words.

use serde::de::{DeserializeOwned, IgnoredAny};

use crate::app::{Code, Error, Result, printable};

/// Errors quote what was sent, which may be long.
const MAX_DETAIL: usize = 400;
/// The endings of complaints that speak of Rust's types, and what to say instead.
const PLAIN_WORDS: [(&str, &str); 9] = [
    ("expected u8", "expected a small whole number"),
    ("expected u32", "expected a whole number"),
    ("expected u64", "expected a whole number"),
    ("expected i64", "expected a whole number"),
    ("expected a sequence", "expected a list"),
    ("expected value", "expected a word"),
    ("invalid digit found in string", "expected a whole number"),
    (
        "cannot parse integer from empty string",
        "expected a whole number",
    ),
    (
        "number too large to fit in target type",
        "the number is too large",
    ),
];

pub fn parse_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    let not_json = |cause: &dyn std::fmt::Display| {
        Error::new(
            Code::MalformedRequest,
            format!("The request's body is not JSON: {cause}."),
        )
    };
    let text = str::from_utf8(bytes).map_err(|error| not_json(&error))?;
    let text = match text.trim_start_matches('\u{feff}').trim_ascii() {
        "" => "{}",
        text => text,
    };
    serde_json::from_str::<IgnoredAny>(text).map_err(|error| not_json(&error))?;
    if !text.starts_with('{') {
        return Err(Error::new(
            Code::InvalidField,
            "The request's body must be a JSON object.",
        ));
    }
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(text))
        .map_err(|error| invalid_field(&error))
}

/// Puts serde's complaint into a sentence that names the field.
pub fn invalid_field<E: std::fmt::Display>(error: &serde_path_to_error::Error<E>) -> Error {
    let printable = |text: &str| printable(text, MAX_DETAIL);
    let cause = error.inner().to_string();
    let cause = printable(
        cause
            .rsplit_once(" at line ")
            .map_or(&cause, |(cause, _)| cause),
    );
    let named = |prefix| {
        cause
            .strip_prefix(prefix)
            .and_then(|rest: &str| rest.split_once('`'))
    };
    if let Some((field, _)) = named("missing field `") {
        Error::invalid(field, "is missing")
    } else if let Some((field, _)) = named("duplicate field `") {
        Error::invalid(field, "is given twice")
    } else if let Some((field, expected)) = named("unknown field `") {
        Error::invalid(field, format!("is unknown{expected}"))
    } else {
        let plain = PLAIN_WORDS
            .iter()
            .find_map(|(ending, plain)| Some(format!("{}{plain}", cause.strip_suffix(ending)?)));
        Error::invalid(
            &printable(&error.path().to_string()),
            format!("is not valid: {}", plain.unwrap_or(cause)),
        )
    }
}
