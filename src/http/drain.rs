//! Lets a proxy move its traffic to other replicas before this one stops.
//!
//! A proxy can safely try another replica when a connection is refused. It cannot safely repeat a
//! POST that it sent just as the connection closed. So a stopping server refuses new connections
//! first, and closes each open one with a reply.

use std::{
    net::{Shutdown, TcpListener},
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use actix_web::{
    body::BoxBody,
    dev::{ServiceRequest, ServiceResponse},
    http::ConnectionType,
    middleware::Next,
};
use socket2::SockRef;

/// How long open connections are still served. It is longer than the `keepalive_timeout` of
/// `deploy/nginx.conf`.
pub const GRACE: Duration = Duration::from_secs(1);

static HAS_BEGUN: AtomicBool = AtomicBool::new(false);

/// Starts to drain: new connections are refused, where the system allows that.
pub fn begin(listener: &TcpListener) {
    HAS_BEGUN.store(true, Ordering::Relaxed);
    let _ = SockRef::from(listener).shutdown(Shutdown::Both);
}

pub fn is_draining() -> bool {
    HAS_BEGUN.load(Ordering::Relaxed)
}

/// Adds `Connection: close` to every reply once the drain has begun.
pub async fn close_when_draining(
    request: ServiceRequest,
    next: Next<BoxBody>,
) -> actix_web::Result<ServiceResponse> {
    let mut response = next.call(request).await?;
    if is_draining() {
        let head = response.response_mut().head_mut();
        head.set_connection_type(ConnectionType::Close);
    }
    Ok(response)
}
