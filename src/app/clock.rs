//! Times: milliseconds since 1970 inside, RFC 3339 outside.

use jiff::Timestamp;

use super::{Error, Result};

pub fn now() -> i64 {
    Timestamp::now().as_millisecond()
}

pub fn format(at: i64) -> String {
    format!(
        "{:.3}",
        Timestamp::from_millisecond(at).unwrap_or(Timestamp::MAX)
    )
}

pub fn parse(field: &str, text: &str) -> Result<i64> {
    // An unescaped `+` in a query string arrives as a space.
    let parsed = text.parse().or_else(|_| text.replace(' ', "+").parse());
    parsed
        .map(Timestamp::as_millisecond)
        .map_err(|_| Error::invalid(field, "must be a time such as 2026-01-31T18:00:00Z"))
}
