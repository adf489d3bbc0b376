//! What players read. Other modules declare typed [`messages!`], and the Fluent catalogue in
//! `locales/LANGUAGE/*.ftl` words them.

mod language;
mod list;
mod message;
mod page;
mod phrasebook;
#[cfg(test)]
mod tests;

pub use language::Language;
pub use list::OneOf;
#[cfg(test)]
pub use message::Declaration;
pub(crate) use message::messages;
pub use message::{Argument, Arguments, Message, Value};
pub use phrasebook::Phrasebook;
