use serde_json::{Value, json};

use super::tools::{GO_FISH, Socket, WriteLock, metric, terminate};
use crate::harness::{Database, Server, eventually};

/// Makes requests of several kinds, and returns the ids of the games that it started.
fn visit(server: &Server) -> Vec<String> {
    let client = server.stranger();
    let ids = (0..3).map(|_| {
        let game = client.post(GO_FISH, json!({})).created();
        let id = game["id"].as_str().unwrap();
        client.get(&format!("{GO_FISH}/{id}?after_version=0")).ok();
        client.get(&format!("/{id}")).problem(404, "not_found");
        let bad_key = client.with_header("Authorization", &format!("Bearer {id}"));
        bad_key
            .delete(&format!("{GO_FISH}/{id}"))
            .problem(401, "bad_key");
        id.to_owned()
    });
    ids.collect()
}

#[test]
fn metrics_count_and_time_requests_by_route_pattern_and_hold_no_games_id() {
    let server = Server::start();
    let ids = visit(&server);
    let metrics = server.stranger().get("/metrics");
    assert!(
        metrics
            .header("content-type")
            .unwrap()
            .starts_with("application/openmetrics-text")
    );
    for labels in [
        r#"method="POST",route="/v1/go-fish/games",status="201""#,
        r#"method="GET",route="/v1/go-fish/games/{id}",status="200""#,
        r#"method="DELETE",route="/v1/go-fish/games/{id}",status="401""#,
        r#"method="GET",route="unmatched",status="404""#,
    ] {
        for name in ["requests_total", "request_duration_seconds_count"] {
            let line = format!("parlor_http_{name}{{{labels}}} 3\n");
            assert!(
                metrics.text.contains(&line),
                "no {line} in {}",
                metrics.text
            );
        }
    }
    assert!(ids.iter().all(|id| !metrics.text.contains(id)));
}

#[test]
fn failures_are_counted_from_zero_and_the_writer_is_measured() {
    let server = Server::start();
    for route in [GO_FISH, "/v1/chat", "/mcp"] {
        for status in [500, 503] {
            let labels = format!(r#"method="POST",route="{route}",status="{status}""#);
            let series = format!("http_requests_total{{{labels}}}");
            assert_eq!(metric(&server, &series), 0.0);
        }
    }
    assert_eq!(metric(&server, "writer_queue"), 0.0);
    let commits = metric(&server, "writer_commit_seconds_count");

    let lock = WriteLock::take(&server.database);
    let mut waiting = Vec::new();
    eventually("writes queue up", || {
        waiting.push(Socket::request(&server, "POST", GO_FISH, "{}"));
        (metric(&server, "writer_queue") > 0.0).then_some(())
    });
    drop(lock);
    assert!(waiting.iter_mut().all(|write| write.reply().0 == 201));
    assert!(metric(&server, "writer_commit_seconds_count") > commits);
}

fn whole_log(mut server: Server) -> String {
    terminate(&server);
    server.process.wait().unwrap();
    server.log()
}

#[test]
fn each_request_is_a_line_of_json_with_its_request_id_and_no_games_id_at_any_level() {
    let server = Server::on(&Database::new(), &["--log", "trace"]);
    let ids = visit(&server);
    let reply = server.stranger().get("/readyz");
    let log = whole_log(server);
    assert!(ids.iter().all(|id| !log.contains(id)), "{log}");

    let lines = log
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap());
    let answered: Vec<_> = lines.filter(|line| line["message"] == "answered").collect();
    assert_eq!(answered.len(), 13);
    let last = &answered[12];
    assert_eq!(last["request_id"], reply.header("x-request-id").unwrap());
    assert_eq!(
        json!([last["method"], last["route"], last["status"]]),
        json!(["GET", "/readyz", 200])
    );
}

#[test]
fn at_the_level_warn_requests_are_not_logged() {
    let server = Server::on(&Database::new(), &["--log", "warn"]);
    visit(&server);
    assert!(!whole_log(server).contains("answered"));
}
