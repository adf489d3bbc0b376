//! The routes for the server's operator: health, readiness and metrics.

use actix_web::{
    HttpResponse, get,
    web::{Data, Json},
};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    app::{App, Result},
    http::{collector::RouteCollector, metrics::Metrics},
};

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

#[derive(Serialize, ToSchema)]
struct ServerStatus {
    /// `ok`.
    status: &'static str,
}

pub fn register(config: &mut impl RouteCollector) {
    config
        .service(check_health)
        .service(check_readiness)
        .service(get_metrics);
}

/// Check that the process is up
///
/// Touches nothing else, so use it to decide whether to restart the server.
#[utoipa::path(
    tag = "Server",
    responses((status = 200, description = "It is up.", body = ServerStatus)),
)]
#[get("/healthz")]
async fn check_health() -> Json<ServerStatus> {
    Json(ServerStatus { status: "ok" })
}

/// Check that the database answers
///
/// Use it to decide whether to send the server requests.
#[utoipa::path(
    tag = "Server",
    responses(
        (status = 200, description = "It answers.", body = ServerStatus),
        (status = 503, description = "`unavailable`"),
    ),
)]
#[get("/readyz")]
async fn check_readiness(app: Data<App>) -> Result<Json<ServerStatus>> {
    app.check_ready()
        .await
        .map(|()| Json(ServerStatus { status: "ok" }))
}

/// Get the metrics
///
/// For Prometheus: the games and lessons that this process has stored, the requests that it has
/// answered and how long they took, and how much work is waiting.
#[utoipa::path(
    tag = "Server",
    responses(
        (status = 200, description = "The metrics, as `application/openmetrics-text`."),
    ),
)]
#[get("/metrics")]
async fn get_metrics(app: Data<App>, metrics: Data<Metrics>) -> HttpResponse {
    metrics.record_load(&app.load());
    HttpResponse::Ok()
        .content_type(OPEN_METRICS)
        .body(metrics.text())
}
