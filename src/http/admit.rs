//! Finds out who is calling the API, before any of the request's body is read.

use std::{
    borrow::Cow,
    net::{IpAddr, Ipv4Addr, SocketAddr},
};

use actix_web::{
    HttpMessage, HttpRequest,
    body::BoxBody,
    dev::{ServiceRequest, ServiceResponse},
    http::{Method, header},
    middleware::Next,
};
use ipnet::IpNet;

use super::{
    extract::shared,
    known_routes::{UrlRules, fits},
    socket::Socket,
};
use crate::app::{Access, Caller, Code, Error, Party, Result, access::is_token};

const API_PREFIX: &str = "/v1/";
/// The one route that needs no key under `--require-key`, because a guest calls it to get a token.
const MAKE_TOKEN: (Method, &str) = (Method::POST, "/v1/tokens");
/// The one route that takes a token in its URL, because `EventSource` cannot send a header.
const EVENT_STREAM: (Method, &str) = (Method::GET, "/v1/go-fish/games/{id}/events");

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
    let access = shared::<Access>(request);
    let address = shared::<TrustedProxies>(request).client_address(request);
    let caller = access.admit(secret(request)?.as_deref(), address).await?;
    if !is_route(request, &MAKE_TOKEN) {
        access.apply_require_key(&caller)?;
    }
    if !request.method().is_safe() {
        access.admit_write(&caller)?;
    }
    Ok(match Socket::of(request) {
        Some(socket) => caller.on(socket),
        None => caller,
    })
}

/// Returns the key or token that a request presents, if any.
fn secret(request: &HttpRequest) -> Result<Option<Cow<'_, str>>> {
    // A header with another scheme counts as a bad key. It must not fall back to keyless play.
    let in_header = request.headers().get(header::AUTHORIZATION).map(|value| {
        match value.to_str().unwrap_or_default().split_once(' ') {
            Some((scheme, secret)) if scheme.eq_ignore_ascii_case("bearer") => secret.trim(),
            _ => "",
        }
    });
    let mut query = form_urlencoded::parse(request.query_string().as_bytes());
    let in_url = query.find(|(name, _)| name == "access_token");
    match in_url.filter(|_| is_route(request, &EVENT_STREAM)) {
        None => Ok(in_header.map(Cow::from)),
        Some(_) if in_header.is_some() => Err(Error::invalid(
            "access_token",
            "cannot come with an `Authorization` header",
        )),
        Some((_, token)) if is_token(&token) => Ok(Some(token)),
        Some(_) => {
            let detail = "`access_token` takes only a token. Never put a key in a URL.";
            Err(Error::new(Code::BadKey, detail))
        }
    }
}

fn is_route(request: &HttpRequest, (method, pattern): &(Method, &str)) -> bool {
    request.method() == method && fits(pattern, request.match_info().as_str())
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
