//! Sends the terminal's messages to a server's `POST /v1/chat`.

use std::{env, fs, net::IpAddr, path::Path, sync::Arc, thread, time::Duration};

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::Deserialize;
use ureq::{
    Agent, Body, Proxy,
    http::{Response, Uri},
    tls::{PemItem, RootCerts, TlsConfig, parse_pem},
};
use uuid::Uuid;

use super::{ChatReply, TerminalLine};
use crate::{app::chat::ChatMessage, words::Message};

const TIMEOUT: Duration = Duration::from_secs(30);
const RETRIES: usize = 2;
const PAUSE: Duration = Duration::from_millis(300);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);

/// A client of one server's chat route.
pub struct Remote {
    agent: Agent,
    endpoint: Uri,
    authorization: Option<String>,
}

#[derive(Deserialize)]
struct Problem {
    detail: String,
}

impl Remote {
    pub fn new(url: &str, key: Option<&str>) -> Result<Self> {
        let scheme = if url.contains("://") { "" } else { "http://" };
        let endpoint = format!("{scheme}{}/v1/chat", url.trim_end_matches('/'));
        let endpoint = endpoint
            .parse()
            .context("cannot reach the server: its URL is not valid")?;
        let config = Agent::config_builder()
            .proxy(proxy_for(&endpoint)?)
            .tls_config(tls_for(&endpoint)?)
            .http_status_as_error(false)
            .max_redirects(0)
            .timeout_global(Some(TIMEOUT));
        Ok(Self {
            agent: config.build().into(),
            endpoint,
            authorization: key.map(|key| format!("Bearer {}", key.trim())),
        })
    }

    /// Sends a message. A retry has the same idempotency key, so a lost reply never doubles a move.
    pub fn send(&self, mut message: ChatMessage) -> Result<ChatReply> {
        message.idempotency_key = Some(Uuid::new_v4().to_string());
        let mut outcome = self.post(&message);
        for _ in 0..RETRIES {
            let Some(pause) = outcome.as_ref().map_or(Some(PAUSE), retry_after) else {
                break;
            };
            thread::sleep(pause);
            outcome = self.post(&message);
        }
        let language = message.language.unwrap_or_default();
        let mut response = outcome.with_context(|| TerminalLine::Unreachable.say(language))?;
        let (status, body) = (response.status(), response.body_mut());
        let not_parlor = || {
            let status = &status.to_string();
            anyhow!(TerminalLine::NotParlor { status }.say(language))
        };
        if !status.is_success() {
            bail!(
                body.read_json::<Problem>()
                    .map_err(|_| not_parlor())?
                    .detail
            );
        }
        body.read_json().map_err(|_| not_parlor())
    }

    fn post(&self, message: &ChatMessage) -> Result<Response<Body>, ureq::Error> {
        let mut request = self.agent.post(&self.endpoint);
        if let Some(authorization) = &self.authorization {
            request = request.header("Authorization", authorization);
        }
        request.send_json(message)
    }
}

fn retry_after(response: &Response<Body>) -> Option<Duration> {
    let seconds = response.headers().get("Retry-After")?.to_str().ok()?;
    Some(Duration::from_secs(seconds.parse().ok()?).min(LONGEST_PAUSE))
}

/// Returns the proxy that the environment names for this server, if any.
fn proxy_for(server: &Uri) -> Result<Option<Proxy>> {
    let is_excepted = Proxy::try_from_env().is_some_and(|any| any.is_no_proxy(server));
    let mut named = proxy_variables(server).iter().filter_map(|name| {
        let url = env::var(name).ok().filter(|url| !url.is_empty())?;
        Some(Proxy::new(&url).with_context(|| format!("{name} is not a proxy's URL")))
    });
    named.next().filter(|_| !is_excepted).transpose()
}

/// Lists the environment variables that can name this server's proxy, strongest first. A loopback
/// server has none, because no proxy can reach it.
fn proxy_variables(server: &Uri) -> &'static [&'static str] {
    let host = server.host().unwrap_or_default().trim_matches(['[', ']']);
    let is_loopback = |address: IpAddr| address.to_canonical().is_loopback();
    if host.eq_ignore_ascii_case("localhost") || host.parse().is_ok_and(is_loopback) {
        &[]
    } else if server.scheme_str() == Some("https") {
        &["https_proxy", "HTTPS_PROXY", "all_proxy", "ALL_PROXY"]
    } else {
        &["http_proxy", "HTTP_PROXY", "all_proxy", "ALL_PROXY"]
    }
}

/// Configures TLS, with the certificates of `SSL_CERT_FILE` if that is set.
fn tls_for(server: &Uri) -> Result<TlsConfig> {
    #[expect(
        deprecated,
        reason = "ring is the one provider built in, and sqlx uses it too"
    )]
    let ring = Arc::new(rustls::crypto::ring::default_provider());
    let mut tls = TlsConfig::builder().unversioned_rustls_crypto_provider(ring);
    if server.scheme_str() == Some("https")
        && let Some(file) = env::var_os("SSL_CERT_FILE").filter(|file| !file.is_empty())
    {
        let context = || format!("cannot use SSL_CERT_FILE, {}", file.display());
        tls = tls.root_certs(certificates_in(file.as_ref()).with_context(context)?);
    }
    Ok(tls.build())
}

fn certificates_in(file: &Path) -> Result<RootCerts> {
    let mut certificates = Vec::new();
    for item in parse_pem(&fs::read(file)?) {
        if let PemItem::Certificate(certificate) = item? {
            certificates.push(certificate);
        }
    }
    ensure!(!certificates.is_empty(), "it holds no certificate");
    Ok(RootCerts::Specific(certificates.into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_scheme_has_its_own_proxy_and_loopback_has_none() {
        for (url, strongest) in [
            ("https://parlor.example", Some(&"https_proxy")),
            ("http://parlor.example", Some(&"http_proxy")),
            ("http://127.0.0.1.example", Some(&"http_proxy")),
            ("http://127.0.0.2:8080", None),
            ("https://LOCALHOST", None),
            ("http://[::1]:8080", None),
        ] {
            assert_eq!(
                proxy_variables(&url.parse().unwrap()).first(),
                strongest,
                "{url}"
            );
        }
    }
}
