//! The real `parlor` binary, through real HTTP, on a real database.
//!
//! Each test has a database of its own: an SQLite file or, if `PARLOR_TEST_POSTGRES` holds a
//! server's URL, a PostgreSQL database.

#![allow(
    clippy::panic,
    clippy::unwrap_used,
    reason = "that is how a test fails"
)]

mod contract;
mod harness;

mod access;
mod animals;
mod chat;
mod conventions;
mod facts;
mod go_fish;
mod growth;
mod languages;
mod mcp;
mod moderation;
mod mystery;
mod operations;
mod players;
mod released;
mod review;
mod spec;
mod spec_shapes;
mod terminal;
mod trees;
mod web;
