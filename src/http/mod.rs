//! The HTTP server, which serves the REST API, its OpenAPI description, MCP and the web page.

mod admit;
mod body;
mod collector;
mod drain;
mod events;
mod extract;
mod known_routes;
mod large_replies;
mod mcp;
mod metrics;
mod observe;
mod parse;
mod problem;
mod routes;
mod socket;
mod spec;
mod web;

use std::{io, net::TcpListener, sync::Arc, time::Duration};

use actix_cors::Cors;
use actix_web::{
    HttpServer,
    middleware::from_fn,
    web::{Data, Html, Redirect, ServiceConfig, get, to},
};
pub use drain::is_draining;
use ipnet::IpNet;
pub use mcp::Origin;
pub use spec::spec_json;
use utoipa::openapi::Paths;
use utoipa_swagger_ui::{Config, SwaggerUi};

use self::{
    admit::TrustedProxies,
    known_routes::{KnownRoutes, UrlRules},
    large_replies::InFlight,
    metrics::Metrics,
    socket::Socket,
};
use crate::app::App;

/// How long an idle connection stays open. Proxies usually keep one for a minute, and they must be
/// the side that closes it.
const KEEP_ALIVE: Duration = Duration::from_secs(75);
/// The page at `/docs/`. It replaces Swagger UI's own page, which does not fit a phone.
const SWAGGER_PAGE: &str = include_str!("swagger.html");
/// The notice that the first line of each of Swagger UI's scripts points to. The crate that brings
/// the scripts leaves their own notices out.
const SWAGGER_NOTICE: &str = include_str!("swagger-notice.txt");
/// How long a shutdown waits for the requests in flight.
const SHUTDOWN_SECONDS: u64 = 20;
/// The size of each worker's pool of blocking threads. Heavy work uses at most six threads in all,
/// so play always has some.
const BLOCKING_THREADS_PER_WORKER: usize = 9;

/// Serves until `shutdown` resolves, and then until the requests in flight have been answered.
pub async fn serve(
    app: Arc<App>,
    listener: TcpListener,
    trusted_proxies: Vec<IpNet>,
    allowed_origins: Vec<Origin>,
    shutdown: impl Future<Output = ()> + Send + 'static,
) -> io::Result<()> {
    let state = Data::from(Arc::clone(&app));
    let (draining, is_behind_proxy) = (listener.try_clone()?, !trusted_proxies.is_empty());
    let proxies = Data::new(TrustedProxies(trusted_proxies));
    let mut paths = Paths::new();
    routes::register(&mut paths);
    let commit_seconds = app.load().writer.commit_seconds;
    let metrics = Data::new(Metrics::new(&paths, commit_seconds, app.usage()));
    let in_flight = Data::new(InFlight::default());
    let known_routes = Data::new(KnownRoutes::new(&paths));
    let url_rules = Data::new(UrlRules::new(&paths));
    drop(paths);
    HttpServer::new(move || {
        actix_web::App::new()
            .app_data(state.clone())
            .app_data(Data::from(Arc::clone(&state.access)))
            .app_data(Data::from(Arc::clone(&state.trees)))
            .app_data(Data::from(Arc::clone(&state.go_fish)))
            .app_data(Data::from(Arc::clone(&state.animals)))
            .app_data(Data::from(Arc::clone(&state.mystery)))
            .app_data(Data::from(Arc::clone(&state.chat)))
            .app_data(Data::from(Arc::clone(&state.players)))
            .app_data(Data::from(Arc::clone(&state.tokens)))
            .app_data(proxies.clone())
            .app_data(metrics.clone())
            .app_data(in_flight.clone())
            .app_data(known_routes.clone())
            .app_data(url_rules.clone())
            .configure(routes::register)
            .configure(docs)
            .configure(web::register)
            .service(mcp::service(
                state.clone().into_inner(),
                allowed_origins.clone(),
            ))
            .default_service(to(known_routes::refuse))
            .wrap(from_fn(admit::admit))
            .wrap(from_fn(large_replies::bound))
            .wrap(from_fn(drain::close_when_draining))
            .wrap(cors())
            .wrap(from_fn(observe::observe))
    })
    .on_connect(Socket::watch)
    .keep_alive(KEEP_ALIVE)
    .tcp_nodelay(true)
    .worker_max_blocking_threads(BLOCKING_THREADS_PER_WORKER)
    .shutdown_timeout(SHUTDOWN_SECONDS)
    .shutdown_signal(async move {
        shutdown.await;
        drain::begin(&draining);
        app.stop_waiting();
        if is_behind_proxy {
            tokio::time::sleep(drain::GRACE).await;
        }
    })
    .listen(listener)?
    .run()
    .await
}

/// Lets a page on any origin call the API. The API uses no cookies, so a page can do only what its
/// own secrets allow.
fn cors() -> Cors {
    Cors::default()
        .allow_any_origin()
        .send_wildcard()
        .allow_any_method()
        .allow_any_header()
        .expose_headers([
            "location",
            "retry-after",
            "x-request-id",
            "content-disposition",
        ])
        .max_age(86_400)
}

/// Registers the OpenAPI description and Swagger UI.
fn docs(config: &mut ServiceConfig) {
    let swagger = Config::new(["../openapi.json"])
        .validator_url("none")
        .default_models_expand_depth(0);
    config
        .route("/openapi.json", get().to(spec::get_spec))
        .route(
            "/docs",
            get().to(async || Redirect::to("/docs/").permanent()),
        )
        .route("/docs/", get().to(async || Html::new(SWAGGER_PAGE)))
        .route(
            "/docs/{script}.js.LICENSE.txt",
            get().to(async || SWAGGER_NOTICE),
        )
        .service(SwaggerUi::new("/docs/{file:.*}").config(swagger));
}
