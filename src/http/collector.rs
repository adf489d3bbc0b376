//! Makes the router, the list of paths and the OpenAPI description from the one list of routes.

use actix_web::{dev::HttpServiceFactory, web};
use utoipa::openapi::Paths;
use utoipa_actix_web::{OpenApiFactory, service_config::ServiceConfig};

/// A handler together with its description.
pub trait Route: HttpServiceFactory + OpenApiFactory + 'static {}
impl<T: HttpServiceFactory + OpenApiFactory + 'static> Route for T {}

/// Takes what it needs from each route. Building the routes' schemas takes some megabytes, so only
/// the collector for the OpenAPI description does that.
pub trait RouteCollector {
    fn service(&mut self, route: impl Route) -> &mut Self;
}

/// The router takes only the handlers.
impl RouteCollector for web::ServiceConfig {
    fn service(&mut self, route: impl Route) -> &mut Self {
        web::ServiceConfig::service(self, route)
    }
}

/// A list of paths takes each route's method and parameters.
impl RouteCollector for Paths {
    fn service(&mut self, route: impl Route) -> &mut Self {
        self.merge(route.paths());
        self
    }
}

/// The OpenAPI description takes the paths and the schemas.
impl RouteCollector for ServiceConfig<'_> {
    fn service(&mut self, route: impl Route) -> &mut Self {
        ServiceConfig::service(self, route)
    }
}
