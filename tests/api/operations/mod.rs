//! What an operator relies on: nothing is lost, every failure ends by itself, and limits hold.
//!
//! The tests that need a PostgreSQL server return at once unless it is the engine under test.

#![cfg(unix)]

mod backups;
mod crashes;
mod expiry;
mod monitoring;
mod neighbours;
mod outages;
mod overload;
mod postgres;
mod rate_limits;
mod replicas;
mod settings;
mod shutdown;
mod slow_clients;
mod startup;
pub mod tools;
mod usage;
