//! The handlers of the REST API. Each one translates between HTTP and one use case of `App`.
//!
//! A handler's doc comment is its summary and description in the OpenAPI description.

mod animals;
mod chat;
mod facts;
mod go_fish;
mod moderation;
mod mystery;
mod players;
mod server;
mod trees;

use actix_web::{HttpResponse, http::header};
use serde::Serialize;

use crate::http::collector::RouteCollector;

/// Registers every route, for the router or for the OpenAPI description. The router tries them in
/// this order, so the busiest come first, and a fixed path comes before the patterns.
pub fn register(config: &mut impl RouteCollector) {
    chat::register(config);
    go_fish::register(config);
    animals::register(config);
    mystery::register(config);
    trees::register(config);
    players::register(config);
    server::register(config);
    moderation::register(config);
    facts::register(config);
}

/// Answers 201 with the view, and with its path as `Location`.
fn created(location: String, view: &impl Serialize) -> HttpResponse {
    HttpResponse::Created()
        .insert_header((header::LOCATION, location))
        .json(view)
}

/// Answers 204.
fn no_content((): ()) -> HttpResponse {
    HttpResponse::NoContent().finish()
}
