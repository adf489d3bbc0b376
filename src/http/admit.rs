//! Finds out who is calling the API, before any of the request's body is read.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use actix_web::{
    HttpMessage, HttpRequest,
    body::BoxBody,
    dev::{ServiceRequest, ServiceResponse},
    http::header,
    middleware::Next,
};
use ipnet::IpNet;

use super::{extract::shared, known_routes::UrlRules, socket::Socket};
use crate::app::{Access, Caller, Party, Result};

const API_PREFIX: &str = "/v1/";

/// The proxies whose `X-Forwarded-For` header is believed.
pub struct TrustedProxies(pub Vec<IpNet>);

/// Refuses a request to the API, or attaches its [`Caller`] for the handler to extract.
pub async fn admit(
    request: ServiceRequest,
    next: Next<BoxBody>,
) -> actix_web::Result<ServiceResponse> {
    // `match_info` is the path that the router will see, with its escapes decoded.
    if request.match_info().as_str().starts_with(API_PREFIX) {
        let caller = identify(request.request()).await;
        let check_url = || shared::<UrlRules>(request.request()).check(request.request());
        match caller.and_then(|caller| check_url().map(|()| caller)) {
            Ok(caller) => drop(request.extensions_mut().insert(caller)),
            Err(error) => return Ok(request.error_response(error)),
        }
    }
    next.call(request).await
}

/// Finds out who sent a request, and counts it against their rate limits.
pub async fn identify(request: &HttpRequest) -> Result<Caller> {
    // A header with another scheme counts as a bad key. It must not fall back to keyless play.
    let key = request.headers().get(header::AUTHORIZATION).map(|value| {
        match value.to_str().unwrap_or_default().split_once(' ') {
            Some((scheme, key)) if scheme.eq_ignore_ascii_case("bearer") => key.trim(),
            _ => "",
        }
    });
    let address = shared::<TrustedProxies>(request).client_address(request);
    let caller = shared::<Access>(request).admit(key, address).await?;
    if !request.method().is_safe() {
        shared::<Access>(request).admit_write(&caller)?;
    }
    Ok(match Socket::of(request) {
        Some(socket) => caller.on(socket),
        None => caller,
    })
}

/// Says whose share of the server a request uses. A request outside the API uses its address's.
pub fn party(request: &HttpRequest) -> Party {
    let admitted = request.extensions().get().map(Caller::party);
    admitted.unwrap_or_else(|| {
        Caller::keyless(shared::<TrustedProxies>(request).client_address(request)).party()
    })
}

impl TrustedProxies {
    /// Finds the client's address. It reads `X-Forwarded-For` from the right, for as long as a
    /// trusted proxy wrote the entry.
    fn client_address(&self, request: &HttpRequest) -> IpAddr {
        let mut address = request
            .peer_addr()
            .map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.ip());
        let headers = request.headers().get_all("x-forwarded-for").rev();
        for hop in headers.flat_map(|value| value.as_bytes().rsplit(|&byte| byte == b',')) {
            let is_trusted = self
                .0
                .iter()
                .any(|proxy| proxy.contains(&address.to_canonical()));
            match parse_hop(hop) {
                Some(earlier) if is_trusted => address = earlier,
                _ => break,
            }
        }
        address
    }
}

/// Parses one entry of `X-Forwarded-For`, to which some proxies add the port.
fn parse_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse()
        .ok()
        .or_else(|| Some(hop.parse::<SocketAddr>().ok()?.ip()))
}
