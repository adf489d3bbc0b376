//! The routes that need a moderator's key.

mod edits;
mod guest_links;
mod people;
mod proposals;
mod trees;

use crate::http::collector::RouteCollector;

pub fn register(config: &mut impl RouteCollector) {
    trees::register(config);
    edits::register(config);
    proposals::register(config);
    people::register(config);
    guest_links::register(config);
}
