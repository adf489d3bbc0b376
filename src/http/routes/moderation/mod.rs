mod edits;
mod people;
mod trees;

use utoipa_actix_web::service_config::ServiceConfig;

pub fn register(config: &mut ServiceConfig) {
    trees::register(config);
    edits::register(config);
    people::register(config);
}
