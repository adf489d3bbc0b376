//! Decides which web pages may call `/mcp`.
//!
//! A browser names the page's origin in every POST. That origin is never compared with `Host`,
//! because after DNS rebinding the two agree and both are the attacker's.

use std::str::FromStr;

use actix_web::{
    HttpRequest,
    http::{Uri, header::ORIGIN},
};

use crate::app::{Code, Error, Result};

const LOOPBACK_HOSTS: [&str; 3] = ["localhost", "127.0.0.1", "[::1]"];

/// A web page's scheme, host and port, normalised so that two origins can be compared.
#[derive(Clone, PartialEq, Eq)]
pub struct Origin {
    scheme: String,
    host: String,
    port: Option<u16>,
}

impl FromStr for Origin {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::parse(text).ok_or("expected an origin with no path, such as https://example.com")
    }
}

impl Origin {
    fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_ascii_lowercase();
        let uri: Uri = text.parse().ok()?;
        let (scheme, host, port) = (uri.scheme_str()?, uri.host()?, uri.port_u16());
        let written_port = port.map(|port| format!(":{port}")).unwrap_or_default();
        let is_only_origin =
            text.trim_end_matches('/') == format!("{scheme}://{host}{written_port}");
        (is_only_origin && !host.contains('*')).then(|| Self {
            scheme: scheme.to_owned(),
            host: host.to_owned(),
            port: port.or(match scheme {
                "http" => Some(80),
                "https" => Some(443),
                _ => None,
            }),
        })
    }

    fn is_loopback_at(&self, port: u16) -> bool {
        self.scheme == "http"
            && LOOPBACK_HOSTS.contains(&self.host.as_str())
            && self.port == Some(port)
    }
}

/// The origins that the operator has allowed with `--allow-origin`.
pub struct AllowedOrigins(pub Vec<Origin>);

impl AllowedOrigins {
    /// Refuses a request from a page whose origin is neither allowed nor this server's own.
    pub fn check(&self, request: &HttpRequest) -> Result<()> {
        let own_port = request.app_config().local_addr().port();
        let is_allowed = request.headers().get_all(ORIGIN).all(|value| {
            let origin = value.to_str().ok().and_then(Origin::parse);
            origin.is_some_and(|origin| origin.is_loopback_at(own_port) || self.0.contains(&origin))
        });
        if is_allowed {
            return Ok(());
        }
        let detail = "Pages from this origin may not use MCP here. See `--allow-origin`.";
        Err(Error::new(Code::Forbidden, detail))
    }
}
