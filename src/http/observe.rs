//! The outermost middleware, which gives each request an id, a log line, metrics and common
//! headers.

use std::{panic::AssertUnwindSafe, time::Instant};

use actix_web::{
    HttpResponse, ResponseError,
    body::{BoxBody, MessageBody},
    dev::{ServiceRequest, ServiceResponse},
    error::InternalError,
    http::{
        Method, StatusCode,
        header::{self, HeaderMap, HeaderName, HeaderValue},
    },
    middleware::Next,
};
use futures_util::FutureExt;
use tracing::Instrument;

use super::{
    extract::shared,
    metrics::{Metrics, UNKNOWN_ROUTE, method_label},
    problem::PROBLEM_JSON,
};
use crate::app::{Code, Error};

/// Runs a request and records it. A handler's panic becomes a 500, and `HEAD` is routed as `GET`.
pub async fn observe(
    mut request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse> {
    let started = Instant::now();
    let request_id = format!("{:016x}", rand::random::<u64>());
    let method = method_label(request.method());
    if request.method() == Method::HEAD {
        // actix has noted the real method already, and will leave the reply's body out.
        request.head_mut().method = Method::GET;
    }
    let metrics = shared::<Metrics>(request.request()).clone();
    let record = |route: String, response: &mut HttpResponse| {
        let (status, took) = (response.status().as_u16(), started.elapsed());
        let micros = took.as_micros() as u64;
        tracing::info!(request_id, method, route, status, micros, "answered");
        metrics.record(method, route, status, took);
        add_common_headers(response.headers_mut(), &request_id);
    };

    let span = tracing::error_span!("request", request_id);
    let handling = AssertUnwindSafe(async { next.call(request).await }).catch_unwind();
    let Ok(response) = handling.instrument(span.clone()).await else {
        let error = span.in_scope(|| Error::internal("a handler panicked"));
        let mut response = error.error_response();
        let (allowed, anyone) = (
            header::ACCESS_CONTROL_ALLOW_ORIGIN,
            HeaderValue::from_static("*"),
        );
        response.headers_mut().insert(allowed, anyone);
        record(UNKNOWN_ROUTE.to_owned(), &mut response);
        return Err(InternalError::from_response(error, response).into());
    };
    let mut response = as_problem_if_bare(response?.map_into_boxed_body());
    // Only the route's pattern is recorded, because the URL can contain secrets.
    let route = response.request().match_pattern();
    let route = route.unwrap_or_else(|| "unmatched".to_owned());
    record(route, response.response_mut());
    Ok(response)
}

fn add_common_headers(headers: &mut HeaderMap, request_id: &str) {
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
}

/// Turns a library's own refusal, which is plain text or has no body, into a problem document.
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

#[cfg(test)]
mod tests {
    use actix_web::{App, body::to_bytes, middleware::from_fn, test, web};
    use prometheus_client::metrics::histogram::Histogram;

    use super::*;

    async fn buggy() -> HttpResponse {
        panic!("a bug")
    }

    #[actix_web::test]
    async fn a_panic_is_answered_and_counted_as_an_internal_error() {
        let metrics = web::Data::new(Metrics::new(
            &Default::default(),
            Histogram::new([]),
            Default::default(),
        ));
        let app = App::new().app_data(metrics.clone());
        let app = app.default_service(web::to(buggy)).wrap(from_fn(observe));
        let app = test::init_service(app).await;
        let outcome = test::try_call_service(&app, test::TestRequest::get().to_request()).await;

        let response = outcome.unwrap_err().error_response();
        assert_eq!(response.status(), 500);
        assert!(response.headers().contains_key("x-request-id"));
        let problem = to_bytes(response.into_body()).await.unwrap();
        let problem: serde_json::Value = serde_json::from_slice(&problem).unwrap();
        assert_eq!(problem["code"], "internal");
        let counted = r#"requests_total{method="GET",route="unknown",status="500"} 1"#;
        assert!(metrics.text().contains(counted));
    }
}
