//! Reads a request's body, within limits of size and time.

use std::time::Duration;

use actix_web::{
    HttpRequest,
    dev::Payload,
    http::header,
    web::{Bytes, BytesMut},
};
use futures_util::StreamExt;
use tokio::time::{Instant, timeout_at};

use crate::app::{Code, Error, Result};

pub const MAX_JSON_BYTES: usize = 64 << 10;
/// How long a client may pause while it sends a body or reads a reply.
pub const SILENCE_ALLOWED: Duration = Duration::from_secs(15);
/// The slowest that a body may arrive after its first minute. Without this limit, a trickle could
/// keep an upload's permit for ever.
const LEAST_BYTES_A_SECOND: u64 = 8 << 10;

/// Returns the body's declared length, or refuses it if it is over the limit.
pub fn check_length(request: &HttpRequest, limit: usize) -> Result<usize> {
    let declared = request.headers().get(header::CONTENT_LENGTH);
    match declared.and_then(|length| length.to_str().ok()?.parse().ok()) {
        Some(length) if length > limit => Err(too_large(limit)),
        length => Ok(length.unwrap_or(0)),
    }
}

/// Reads a whole body, and refuses one that is too large or too slow.
pub fn read_body(
    request: &HttpRequest,
    mut payload: Payload,
    limit: usize,
) -> impl Future<Output = Result<Bytes>> + use<> {
    let declared = check_length(request, limit);
    async move {
        let (mut body, started) = (BytesMut::with_capacity(declared?), Instant::now());
        loop {
            let earned = Duration::from_secs(60 + body.len() as u64 / LEAST_BYTES_A_SECOND);
            let deadline = (started + earned).min(Instant::now() + SILENCE_ALLOWED);
            match timeout_at(deadline, payload.next()).await {
                Ok(None) => return Ok(body.freeze()),
                Ok(Some(Ok(chunk))) if body.len() + chunk.len() > limit => {
                    return Err(too_large(limit));
                }
                Ok(Some(Ok(chunk))) => body.extend_from_slice(&chunk),
                Ok(Some(Err(_))) | Err(_) => {
                    let detail = "The request's body did not arrive whole.";
                    return Err(Error::new(Code::MalformedRequest, detail));
                }
            }
        }
    }
}

fn too_large(limit: usize) -> Error {
    let size = if limit < 1 << 20 {
        format!("{} KiB", limit >> 10)
    } else {
        format!("{} MiB", limit >> 20)
    };
    let detail = format!("The request's body is larger than {size}.");
    Error::new(Code::TooLarge, detail)
}
