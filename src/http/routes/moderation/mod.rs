//! The routes that need a moderator's key.

mod edits;
mod guest_links;
mod people;
mod proposals;
mod trees;

use utoipa_actix_web::service_config::ServiceConfig;

pub fn register(config: &mut ServiceConfig) {
    trees::register(config);
    edits::register(config);
    proposals::register(config);
    people::register(config);
    guest_links::register(config);
}
