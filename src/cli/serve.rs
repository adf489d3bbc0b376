//! `parlor serve`, which runs the server and writes its log.

use std::{
    io::{self, BufWriter, Stderr, Write},
    net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener},
    sync::Arc,
    time::Duration,
};

use anyhow::{Context, Result};
use clap::{Args, builder::BoolishValueParser, value_parser};
use ipnet::IpNet;
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::{
    EnvFilter,
    filter::{LevelFilter, dynamic_filter_fn},
    prelude::*,
};

use super::{open_app, print};
use crate::{
    app::{DEFAULT_GUESSER_MEGABYTES, DEFAULT_WRITE_QUEUE, Location, Settings},
    http,
};

/// How many new connections may wait to be accepted. With the standard library's 128, most of a
/// burst would have to try again a second later.
const BACKLOG: i32 = 2_048;
const SECONDS_A_DAY: f64 = 86_400.0;
const MAX_EXPIRY_DAYS: f64 = 36_500.0;

#[derive(Args)]
pub struct ServeOptions {
    /// The address and port to listen on
    #[arg(
        long,
        env = "PARLOR_LISTEN",
        value_name = "ADDRESS",
        default_value = "127.0.0.1:8080"
    )]
    listen: String,
    /// Requests a minute from one address; a key gets 100 times as many. 0 turns all limits off
    #[arg(
        long,
        env = "PARLOR_RATE_LIMIT",
        value_name = "N",
        default_value_t = 1200
    )]
    rate_limit: u32,
    /// Turn keyless play off
    #[arg(long, env = "PARLOR_REQUIRE_KEY", value_parser = BoolishValueParser::new())]
    require_key: bool,
    /// A proxy whose X-Forwarded-For is believed: an address or a range; several with commas
    #[arg(
        long,
        env = "PARLOR_TRUSTED_PROXY",
        value_name = "ADDRESS",
        value_delimiter = ','
    )]
    #[arg(value_parser = parse_proxy)]
    trusted_proxy: Vec<IpNet>,
    /// The origin of a web page that may use MCP, such as https://example.com; several with commas
    #[arg(
        long,
        env = "PARLOR_ALLOW_ORIGIN",
        value_name = "ORIGIN",
        value_delimiter = ','
    )]
    allow_origin: Vec<http::Origin>,
    /// Days after which an idle keyless game or conversation is deleted; 0 keeps them
    #[arg(
        long,
        env = "PARLOR_EXPIRY_DAYS",
        value_name = "DAYS",
        default_value = "30"
    )]
    #[arg(value_parser = parse_days)]
    expiry_days: Duration,
    /// Writes that may wait for the database at once; more are answered 503
    #[arg(long, env = "PARLOR_WRITE_QUEUE", value_name = "N", default_value_t = DEFAULT_WRITE_QUEUE)]
    #[arg(value_parser = value_parser!(u16).range(1..))]
    write_queue: u16,
    /// Megabytes in which the smart guesser keeps the trees in play; others are read when needed
    #[arg(long, env = "PARLOR_GUESSER_MEMORY", value_name = "MB")]
    #[arg(default_value_t = DEFAULT_GUESSER_MEGABYTES)]
    guesser_memory: u16,
    /// How much to log: off, error, warn or info
    #[arg(long, env = "PARLOR_LOG", value_name = "LEVEL", default_value = "info")]
    log: LevelFilter,
}

fn parse_proxy(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    let range = text
        .parse()
        .or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
    range.map_err(|_| "expected an IP address, or a range such as 10.0.0.0/8")
}

fn parse_days(text: &str) -> Result<Duration, String> {
    let days = text
        .parse()
        .ok()
        .filter(|days| (0.0..=MAX_EXPIRY_DAYS).contains(days));
    let days = days.ok_or(format!("expected a number from 0 to {MAX_EXPIRY_DAYS}"))?;
    Ok(Duration::from_secs_f64(days * SECONDS_A_DAY))
}

pub async fn run(database: &str, options: ServeOptions) -> Result<()> {
    let listener =
        listen(&options.listen).with_context(|| format!("cannot listen on {}", options.listen))?;
    let settings = Settings {
        rate_limit: options.rate_limit,
        require_key: options.require_key,
        idle_expiry: Some(options.expiry_days).filter(|idle| !idle.is_zero()),
        write_queue: options.write_queue,
        guesser_megabytes: options.guesser_memory,
    };
    let location = Location::parse(database)?;
    let app = open_app(&location, settings).await?;
    let _flushes_log_when_dropped = start_log(options.log);
    if app.has_new_database() {
        tracing::info!(database = location.in_full(), "made a new database");
    }
    // Each connection is an open file, and the usual soft limit is only 256 or 1,024.
    if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
        tracing::warn!(
            cause = error.to_string(),
            "cannot raise the limit on open files"
        );
    }
    let shutdown = shutdown_signal().context("cannot listen for signals")?;
    app.start_housekeeping();

    let url = browsable_url(listener.local_addr()?);
    print(&format!(
        "Parlor is listening on {url}\nPlay at {url}/ or explore the API at {url}/docs/\n"
    ))?;
    let (proxies, origins) = (options.trusted_proxy, options.allow_origin);
    let served = http::serve(Arc::clone(&app), listener, proxies, origins, shutdown).await;
    app.close().await;
    served.context("the server failed")
}

fn listen(address: &str) -> io::Result<TcpListener> {
    let listener = TcpListener::bind(address)?;
    socket2::SockRef::from(&listener).listen(BACKLOG)?;
    Ok(listener)
}

/// Makes a URL that a browser can open. `0.0.0.0` becomes `127.0.0.1`.
fn browsable_url(mut address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    format!("http://{address}")
}

#[cfg(unix)]
fn shutdown_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn shutdown_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}

/// How many log lines may wait to be written. Further lines are dropped, so that the log never
/// delays a request.
const LINES_BUFFERED: usize = 8_192;
const PAUSE_AFTER_FLUSH: Duration = Duration::from_millis(10);

/// Standard error, with a pause after each flush. A busy server then writes many lines at once, and
/// does not wake the log's thread for each.
struct BatchedStderr(BufWriter<Stderr>);

impl Write for BatchedStderr {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let flushed = self.0.flush();
        std::thread::sleep(PAUSE_AFTER_FLUSH);
        flushed
    }
}

/// Starts the log, which is JSON lines on standard error, written by a thread of its own. Dropping
/// the guard writes the lines that are left.
fn start_log(level: LevelFilter) -> WorkerGuard {
    let (writer, guard) = NonBlockingBuilder::default()
        .buffered_lines_limit(LINES_BUFFERED)
        .finish(BatchedStderr(BufWriter::new(io::stderr())));
    // Libraries log only their warnings, because their other lines could contain a secret. The MCP
    // SDK logs nothing, because even its warnings quote what a client sent.
    let libraries = level.min(LevelFilter::WARN);
    let filter = EnvFilter::new(format!("{libraries},rmcp=off,parlor={level}"));
    // A stopping server refuses connections on purpose, so actix's errors about that are dropped.
    let is_unexpected = dynamic_filter_fn(|line, _| {
        !(http::is_draining() && line.target() == "actix_server::accept")
    });
    tracing_subscriber::fmt()
        .json()
        .flatten_event(true)
        .with_span_list(false)
        .with_target(false)
        .with_env_filter(filter)
        .with_writer(writer)
        .finish()
        .with(is_unexpected)
        .init();
    guard
}
