//! Times, which are stored as milliseconds since 1970 and sent as RFC 3339 text.

use std::time::Duration;

use jiff::Timestamp;

use super::{Error, Result};

pub const MILLIS_A_DAY: i64 = 24 * 60 * 60 * 1_000;

pub fn now() -> i64 {
    Timestamp::now().as_millisecond()
}

/// Returns the start of the present day, in UTC.
pub fn today() -> i64 {
    now() / MILLIS_A_DAY * MILLIS_A_DAY
}

/// Returns a duration in milliseconds, or `None` if it is too long ever to pass.
pub fn millis(duration: Duration) -> Option<i64> {
    duration.as_millis().try_into().ok()
}

pub fn format(at: i64) -> String {
    format!(
        "{:.3}",
        Timestamp::from_millisecond(at).unwrap_or(Timestamp::MAX)
    )
}

/// Writes a time's date in UTC, such as `2026-01-31`.
pub fn format_day(at: i64) -> String {
    let at = Timestamp::from_millisecond(at).unwrap_or(Timestamp::MAX);
    at.strftime("%F").to_string()
}

/// Reads the time in a request's field.
pub fn parse(field: &str, text: &str) -> Result<i64> {
    // An unescaped `+` in a query string arrives as a space.
    let parsed = text.parse().or_else(|_| text.replace(' ', "+").parse());
    parsed
        .map(Timestamp::as_millisecond)
        .map_err(|_| Error::invalid(field, "must be a time such as 2026-01-31T18:00:00Z"))
}
