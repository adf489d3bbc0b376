//! Parlor: a REST API that hosts Go Fish and Animals.
//!
//! Its interfaces are the HTTP API and the `parlor` command, which [`run`] starts. For a map of the
//! code, see `docs/architecture.md`.

mod animals;
mod app;
mod chat;
mod cli;
mod go_fish;
mod http;
mod mystery;
mod store;
mod words;

pub use cli::run;
