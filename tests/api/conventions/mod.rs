//! What holds for every route.

mod logs;
mod malformed;
mod paging;
mod protocol;
mod retries;
