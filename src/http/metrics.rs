//! Keeps the Prometheus metrics that `/metrics` serves.

use std::time::Duration;

use actix_web::http::Method;
use prometheus_client::{
    encoding::{EncodeLabelSet, text::encode},
    metrics::{counter::Counter, family::Family, gauge::Gauge, histogram::Histogram},
    registry::Registry,
};
use utoipa::openapi::Paths;

use super::spec::operations;
use crate::app::{Load, Usage};

/// The route label of a request whose handler panicked, since the panic loses the real route.
pub const UNKNOWN_ROUTE: &str = "unknown";
const METHODS: [&str; 7] = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"];
const FAILURES: [u16; 2] = [500, 503];
/// The upper bounds of the buckets of request durations.
const SECONDS: [f64; 10] = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1.0, 5.0, 30.0];

/// Reads one figure of the server's load.
type Figure = fn(&Load) -> usize;
/// Each gauge's name, its description and its figure.
const GAUGES: [(&str, &str, Figure); 4] = [
    ("writer_queue", "Writes that wait for a batch", |load| {
        load.writer.queued
    }),
    (
        "watchers",
        "Requests and streams that wait for a move",
        |load| load.watchers,
    ),
    (
        "jobs_running",
        "Jobs on whole trees that are running",
        |load| load.jobs_running,
    ),
    (
        "jobs_waiting",
        "Jobs on whole trees that wait for their turn",
        |load| load.jobs_waiting,
    ),
];

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct Labels {
    method: &'static str,
    route: String,
    status: u16,
}

pub struct Metrics {
    registry: Registry,
    requests: Family<Labels, Counter>,
    durations: Family<Labels, Histogram>,
    gauges: [Gauge; GAUGES.len()],
}

/// Returns the label for a method. All made-up methods share one, so a client cannot add series.
pub fn method_label(method: &Method) -> &'static str {
    let known = METHODS.into_iter().find(|known| method == *known);
    known.unwrap_or("OTHER")
}

/// Lists the method and route labels that a failed request can have.
fn routes(paths: &Paths) -> impl Iterator<Item = (&'static str, &str)> {
    let described = paths.paths.iter().flat_map(|(pattern, item)| {
        operations(item).map(move |(method, _)| (method_label(&method), pattern.as_str()))
    });
    let panics = METHODS.map(|method| (method, UNKNOWN_ROUTE));
    described.chain(panics).chain([("POST", "/mcp")])
}

fn register_usage(registry: &mut Registry, usage: Usage) {
    registry.register("games_started", "Games started", usage.games_started);
    registry.register("games_finished", "Games finished", usage.games_finished);
    registry.register(
        "lessons_taught",
        "Lessons that a tree learned",
        usage.lessons_taught,
    );
    registry.register(
        "lessons_held",
        "Lessons held for review",
        usage.lessons_held,
    );
}

impl Metrics {
    pub fn new(paths: &Paths, commit_seconds: Histogram, usage: Usage) -> Self {
        let requests = Family::<Labels, Counter>::default();
        // The series of failures start at zero, or Prometheus would miss their first increase.
        for (method, route) in routes(paths) {
            for status in FAILURES {
                let route = route.to_owned();
                drop(requests.get_or_create(&Labels {
                    method,
                    route,
                    status,
                }));
            }
        }
        let durations = Family::<_, _>::new_with_constructor(|| Histogram::new(SECONDS));
        let mut registry = Registry::with_prefix("parlor");
        registry.register("http_requests", "Requests answered", requests.clone());
        registry.register(
            "http_request_duration_seconds",
            "Time taken to answer",
            durations.clone(),
        );
        let gauges = GAUGES.map(|(name, help, _)| {
            let gauge = Gauge::default();
            registry.register(name, help, gauge.clone());
            gauge
        });
        let help = "Time from a batch's start until it is on disk";
        registry.register("writer_commit_seconds", help, commit_seconds);
        register_usage(&mut registry, usage);
        Self {
            gauges,
            registry,
            requests,
            durations,
        }
    }

    /// Counts one answered request.
    pub fn record(&self, method: &'static str, route: String, status: u16, took: Duration) {
        let labels = Labels {
            method,
            route,
            status,
        };
        self.requests.get_or_create(&labels).inc();
        self.durations
            .get_or_create(&labels)
            .observe(took.as_secs_f64());
    }

    /// Brings the gauges up to date.
    pub fn record_load(&self, load: &Load) {
        for (gauge, (_, _, figure)) in self.gauges.iter().zip(GAUGES) {
            gauge.set(figure(load) as i64);
        }
    }

    /// Writes all the metrics in the OpenMetrics text format.
    pub fn text(&self) -> String {
        let mut text = String::new();
        // Writing to a string cannot fail.
        let _ = encode(&mut text, &self.registry);
        text
    }
}
