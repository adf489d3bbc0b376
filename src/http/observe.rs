//! What happens around every request: an id, a log line, metrics and the common headers.

use std::time::Instant;

use actix_web::{
    ResponseError,
    body::{BoxBody, MessageBody},
    dev::{ServiceRequest, ServiceResponse},
    http::{
        Method, StatusCode,
        header::{self, HeaderName, HeaderValue},
    },
    middleware::Next,
};
use tracing::Instrument;

use super::{extract::shared, metrics::Metrics, problem::PROBLEM_JSON};
use crate::app::{Code, Error};

const METHODS: [&str; 7] = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"];

pub async fn observe(
    mut request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse> {
    let started = Instant::now();
    let request_id = format!("{:016x}", rand::random::<u64>());
    let method = METHODS
        .into_iter()
        .find(|known| request.method() == *known)
        .unwrap_or("OTHER");
    if request.method() == Method::HEAD {
        // The connection has noted the real method, and will leave the body out.
        request.head_mut().method = Method::GET;
    }
    let span = tracing::error_span!("request", request_id);
    let response = next.call(request).instrument(span).await?;
    let mut response = as_problem_if_bare(response.map_into_boxed_body());

    // Only the route's pattern is recorded: the path holds a game's secret id.
    let route = response
        .request()
        .match_pattern()
        .unwrap_or_else(|| "unmatched".to_owned());
    let (status, took) = (response.status().as_u16(), started.elapsed());
    tracing::info!(
        request_id,
        method,
        route,
        status,
        micros = took.as_micros() as u64,
        "answered"
    );
    shared::<Metrics>(response.request()).record(method, route, status, took);

    let headers = response.headers_mut();
    headers.insert(
        header::X_CONTENT_TYPE_OPTIONS,
        HeaderValue::from_static("nosniff"),
    );
    if !headers.contains_key(header::CACHE_CONTROL) {
        headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    }
    if let Ok(request_id) = HeaderValue::try_from(request_id) {
        headers.insert(HeaderName::from_static("x-request-id"), request_id);
    }
    Ok(response)
}

/// Libraries refuse some requests themselves, in plain text or with no body.
fn as_problem_if_bare(response: ServiceResponse) -> ServiceResponse {
    let content_type = response.headers().get(header::CONTENT_TYPE);
    let is_json =
        content_type.is_some_and(|found| found == PROBLEM_JSON || found == "application/json");
    let error = match response.status() {
        status if is_json || !status.is_client_error() => return response,
        StatusCode::NOT_FOUND => Error::not_found("page"),
        StatusCode::METHOD_NOT_ALLOWED => Error::new(
            Code::MethodNotAllowed,
            "This route does not take that method.",
        ),
        status => {
            let cause = response.response().error().map(ToString::to_string);
            let cause = cause.unwrap_or_else(|| status.to_string());
            Error::new(
                Code::MalformedRequest,
                format!("The request was refused: {cause}."),
            )
        }
    };
    response.map_body(|head, _| -> BoxBody {
        head.status = error.status_code();
        head.headers
            .insert(header::CONTENT_TYPE, HeaderValue::from_static(PROBLEM_JSON));
        error.error_response().into_body()
    })
}
