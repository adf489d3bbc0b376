//! What players read. Other modules declare typed [`messages!`], and the Fluent catalogue in
//! `locales/LANGUAGE/*.ftl` words them.

mod cache;
mod language;
mod list;
mod message;
mod page;
#[cfg(test)]
mod tests;

pub use cache::MessageCache;
pub use language::Language;
pub use list::OneOf;
#[cfg(test)]
pub use message::Declaration;
pub(crate) use message::messages;
pub use message::{Argument, Arguments, Message, Value};
