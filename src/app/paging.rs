//! Serves lists a page at a time. A page's cursor is the sort key of the item before it, in hex.

use super::{Error, Result, input};

const DEFAULT_LIMIT: u32 = 100;
const MAX_LIMIT: u32 = 1_000;

/// Defines a named page of items, so that generated clients get a type of that name.
macro_rules! list {
    ($(#[$doc:meta])* $name:ident of $item:ty) => {
        $(#[$doc])*
        #[derive(serde::Serialize, utoipa::ToSchema)]
        pub struct $name {
            pub items: Vec<$item>,
            /// Pass it as `after` to get the next page; null on the last.
            #[schema(required)]
            pub next: Option<String>,
        }
    };
}
pub(super) use list;

/// Where a page starts and how long it is.
pub(super) struct Paging {
    /// The sort key of the last item of the page before; empty on the first page.
    pub after: String,
    limit: usize,
}

impl Paging {
    pub fn new(after: Option<&str>, limit: Option<u32>) -> Result<Self> {
        let after = hex::decode(after.unwrap_or_default())
            .ok()
            .and_then(|bytes| String::from_utf8(bytes).ok())
            .filter(|key| !key.contains('\0'))
            .ok_or_else(bad_cursor)?;
        let limit = input::within("limit", limit.unwrap_or(DEFAULT_LIMIT), 1..=MAX_LIMIT)?;
        Ok(Self {
            after,
            limit: limit as usize,
        })
    }

    /// Splits a sort key into the number that it starts with and whatever follows a space.
    pub fn after_number(&self, on_first_page: i64) -> Result<(i64, &str)> {
        if self.after.is_empty() {
            return Ok((on_first_page, ""));
        }
        let (number, rest) = self.after.split_once(' ').unwrap_or((&self.after, ""));
        Ok((number.parse().map_err(|_| bad_cursor())?, rest))
    }

    /// Returns how many rows to read: one more than fit the page, which shows whether another
    /// follows.
    pub fn rows_to_fetch(&self) -> usize {
        self.limit + 1
    }

    /// Cuts the fetched rows down to the page, and returns the next page's cursor.
    pub fn cut<T>(&self, rows: &mut Vec<T>, sort_key: impl Fn(&T) -> String) -> Option<String> {
        let more = rows.len() > self.limit;
        rows.truncate(self.limit);
        rows.last()
            .filter(|_| more)
            .map(|last| hex::encode(sort_key(last)))
    }
}

fn bad_cursor() -> Error {
    Error::invalid("after", "must be the `next` of an earlier page")
}

#[derive(Default, serde::Deserialize, utoipa::IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct PageQuery {
    /// The `next` of the page before.
    pub after: Option<String>,
    #[param(minimum = 1, maximum = 1000, default = 100)]
    pub limit: Option<u32>,
}

#[derive(Default, serde::Deserialize, utoipa::IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct SearchQuery {
    /// Lists only those that contain this text, in any case.
    pub search: Option<String>,
    /// The `next` of the page before.
    pub after: Option<String>,
    #[param(minimum = 1, maximum = 1000, default = 100)]
    pub limit: Option<u32>,
}
