//! Prepares an MCP request for the SDK.
//!
//! It admits the caller by the REST API's rules, and splits a JSON-RPC batch, which revision
//! 2025-03-26 of the protocol requires and the SDK does not take.

use actix_web::{
    HttpMessage, HttpRequest, HttpResponse,
    body::{self, BoxBody},
    dev::{ServiceRequest, ServiceResponse},
    http::{
        StatusCode,
        header::{ACCEPT, CONTENT_TYPE, HeaderValue},
    },
    middleware::Next,
    web::Bytes,
};
use rmcp::model::ErrorCode;
use serde_json::{Value, json};

use super::origin::AllowedOrigins;
use crate::{
    app::{Code, Error, Result},
    http::{
        admit::identify,
        body::{MAX_JSON_BYTES, read_body},
        extract::shared,
    },
};

const JSON: HeaderValue = HeaderValue::from_static("application/json");
const JSON_OR_EVENTS: HeaderValue = HeaderValue::from_static("application/json, text/event-stream");

/// Admits a request, and passes its message, or each message of its batch, to the SDK.
pub async fn prepare(
    mut request: ServiceRequest,
    next: Next<BoxBody>,
) -> actix_web::Result<ServiceResponse> {
    let mut body = match admit(&mut request).await {
        Ok(body) => body,
        Err(error) => return Ok(request.error_response(error)),
    };
    match serde_json::from_slice(&body) {
        Ok(Value::Array(mut messages)) if may_batch(request.request()) => {
            for message in &mut messages {
                drop_null_arguments(message);
            }
            return answer_batch(request, messages, next).await;
        }
        Ok(mut message) => {
            if drop_null_arguments(&mut message) {
                body = message.to_string().into();
            }
        }
        Err(_) => {}
    }
    request.set_payload(body.into());
    Ok(explain(next.call(request).await?).await)
}

/// Checks the request's origin and caller, and returns its body.
async fn admit(request: &mut ServiceRequest) -> Result<Bytes> {
    shared::<AllowedOrigins>(request.request()).check(request.request())?;
    let caller = identify(request.request()).await?;
    request.extensions_mut().insert(caller);

    // The SDK would wait for ever for a body, and would answer a broken one with a 500.
    let payload = request.take_payload();
    let body = read_body(request.request(), payload, MAX_JSON_BYTES).await?;

    // Requests and replies are always JSON, so a client such as `curl -d` need not send these.
    request.headers_mut().insert(CONTENT_TYPE, JSON);
    request.headers_mut().insert(ACCEPT, JSON_OR_EVENTS);
    Ok(body)
}

/// Turns the SDK's plain-text refusal of a bad header into a problem document.
async fn explain(response: ServiceResponse) -> ServiceResponse {
    let is_json = response.headers().get(CONTENT_TYPE) == Some(&JSON);
    if is_json || response.status() != StatusCode::BAD_REQUEST {
        return response;
    }
    let (request, response) = response.into_parts();
    let cause = body::to_bytes(response.into_body()).await;
    let cause = cause.unwrap_or_default();
    let error = Error::new(Code::MalformedRequest, String::from_utf8_lossy(&cause));
    ServiceResponse::from_err(error, request)
}

const MAX_BATCH: usize = 20;
/// The last revision of the protocol that has batches. A client that names no revision is taken to
/// speak this one.
const LAST_WITH_BATCHES: &str = "2025-03-26";

fn may_batch(request: &HttpRequest) -> bool {
    let revision = request.headers().get("mcp-protocol-version");
    revision.is_none_or(|revision| revision.as_bytes() <= LAST_WITH_BATCHES.as_bytes())
}

/// Passes a batch's messages to the SDK in order. Each message counts against the rate limit.
async fn answer_batch(
    request: ServiceRequest,
    messages: Vec<Value>,
    sdk: Next<BoxBody>,
) -> actix_web::Result<ServiceResponse> {
    if !(1..=MAX_BATCH).contains(&messages.len()) {
        let cause = format!("A batch holds from 1 to {MAX_BATCH} messages.");
        let refusal = HttpResponse::BadRequest().json(failure(&Value::Null, &cause));
        return Ok(request.into_response(refusal));
    }
    let (mut request, _) = request.into_parts();
    let mut replies = Vec::new();
    for (index, message) in messages.into_iter().enumerate() {
        let id = &message["id"];
        let is_notification = message.get("id").is_none() && message["method"].is_string();
        if index > 0
            && let Err(refusal) = identify(&request).await
        {
            replies.extend((!is_notification).then(|| failure(id, &refusal.detail)));
            continue;
        }
        let single = ServiceRequest::from_parts(request, message.to_string().into_bytes().into());
        let response;
        (request, response) = sdk.call(single).await?.into_parts();
        let reply = body::to_bytes(response.into_body())
            .await
            .unwrap_or_default();
        if !is_notification && !reply.is_empty() {
            let unreadable = |_| failure(id, &String::from_utf8_lossy(&reply));
            replies.push(serde_json::from_slice(&reply).unwrap_or_else(unreadable));
        }
    }
    let response = if replies.is_empty() {
        HttpResponse::Accepted().finish()
    } else {
        HttpResponse::Ok().json(replies)
    };
    Ok(ServiceResponse::new(request, response))
}

/// Makes the JSON-RPC error reply to the message with this id.
fn failure(id: &Value, cause: &str) -> Value {
    let error = json!({"code": ErrorCode::INVALID_REQUEST, "message": cause});
    json!({"jsonrpc": "2.0", "id": id, "error": error})
}

/// Removes a message's `arguments` if they are null, and returns whether they were.
fn drop_null_arguments(message: &mut Value) -> bool {
    let params = message.get_mut("params").and_then(Value::as_object_mut);
    params.is_some_and(|params| {
        params.get("arguments").is_some_and(Value::is_null) && params.remove("arguments").is_some()
    })
}
