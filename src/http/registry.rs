//! The three things that are made from the one list of routes.

use actix_web::{dev::HttpServiceFactory, web};
use utoipa::openapi::Paths;
use utoipa_actix_web::{OpenApiFactory, service_config::ServiceConfig};

/// A handler together with its description.
pub trait Route: HttpServiceFactory + OpenApiFactory + 'static {}
impl<T: HttpServiceFactory + OpenApiFactory + 'static> Route for T {}

/// Something that takes each route in turn. The routes' schemas need some megabytes to build, so
/// only the whole OpenAPI description takes those.
pub trait Registry {
    fn service(&mut self, route: impl Route) -> &mut Self;
}

/// The router takes only the handlers.
impl Registry for web::ServiceConfig {
    fn service(&mut self, route: impl Route) -> &mut Self {
        web::ServiceConfig::service(self, route)
    }
}

/// A list of paths takes each route's method and parameters.
impl Registry for Paths {
    fn service(&mut self, route: impl Route) -> &mut Self {
        self.merge(route.paths());
        self
    }
}

/// The OpenAPI description takes the paths and the schemas.
impl Registry for ServiceConfig<'_> {
    fn service(&mut self, route: impl Route) -> &mut Self {
        ServiceConfig::service(self, route)
    }
}
