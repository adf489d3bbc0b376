//! Bad input, sent to every operation.

use serde_json::{Value, json};

use crate::{
    contract::{Api, Call, Operation, text},
    go_fish::{GAMES, known_deal, url},
    harness::{Reply, Server},
};

/// Calls `check` with the example of each operation under `/v1`, as a moderator in a browser.
fn for_each_example(wanted: fn(&Operation) -> bool, check: impl Fn(&Call, &Api, &Value)) {
    let server = Server::start();
    let caller = Api::moderator(&server, "bot").with_header("Origin", "https://page.example");
    let spec = caller.get("/openapi.json").ok();
    for operation in Operation::served_by(&server) {
        if operation.pattern.starts_with("/v1/") && wanted(&operation) {
            check(&Call::example(&operation, &server, &caller), &caller, &spec);
        }
    }
}

/// The code of a reply that must be a short problem, of the caller's making, that a page can read.
#[track_caller]
fn refusal(call: &Call, reply: &Reply) -> String {
    let id = &call.operation.id;
    assert!((400..500).contains(&reply.status), "{id}: {reply:?}");
    assert_eq!(reply.header("access-control-allow-origin"), Some("*"));
    let code = text(&reply.expect(reply.status)["code"]).to_owned();
    let problem = reply.problem(reply.status, &code);
    let detail = text(&problem["detail"]);
    assert!(
        detail.len() < 1_000 && !detail.contains(char::is_control),
        "{id}: {detail}"
    );
    code
}

fn has_json_body(operation: &Operation) -> bool {
    operation.json_body().is_some()
}

#[test]
fn a_body_that_is_not_a_json_object_of_known_fields_is_refused() {
    let (unclosed, too_large) = ("[".repeat(60_000), " ".repeat(64 * 1024 + 1));
    let long_field = format!("{{\"{}\": 1}}", "x".repeat(60_000));
    let bodies: [(&[u8], &str); 12] = [
        (b"rank=Q", "malformed_request"),
        (b"{\"rank\":", "malformed_request"),
        (b"{} {}", "malformed_request"),
        (b"{\"player\": \"\xff\"}", "malformed_request"),
        (b"\0", "malformed_request"),
        (unclosed.as_bytes(), "malformed_request"),
        (b"[]", "invalid_field"),
        (b"7", "invalid_field"),
        (br#"{"\u0000\n": 1}"#, "invalid_field"),
        (br#"{"\ud800": 1}"#, "invalid_field"),
        (long_field.as_bytes(), "invalid_field"),
        (too_large.as_bytes(), "too_large"),
    ];
    for_each_example(has_json_body, |call, caller, _| {
        for (body, code) in bodies {
            assert_eq!(refusal(call, &call.send_body(caller, body)), code);
        }
    });
}

#[test]
fn a_null_body_is_an_empty_one_as_generated_clients_mean_it() {
    let server = Server::start();
    let caller = Api::stranger(&server);
    let game = caller.send("POST", "/v1/go-fish/games", "null\n").created();
    let asks = format!("/v1/go-fish/games/{}/asks", game["id"].as_str().unwrap());
    let refusal = caller.send("POST", &asks, "null");
    assert_eq!(refusal.problem(422, "invalid_field")["field"], "rank");
}

#[test]
fn no_field_takes_a_nul_a_huge_number_a_huge_text_or_deep_nesting() {
    let values = [
        r#""a\u0000b""#.to_owned(),
        "1e999".to_owned(),
        "-99999999999999999999999".to_owned(),
        format!("\"{}\"", "x".repeat(5_000)),
        "[".repeat(5_000) + &"]".repeat(5_000),
    ];
    for_each_example(has_json_body, |call, caller, spec| {
        let schema = text(&call.operation.json_body().unwrap()["schema"]["$ref"]);
        let fields = spec.pointer(&schema[1..]).unwrap()["properties"].as_object();
        for field in fields.unwrap().keys() {
            let mut body = call.body.clone();
            body[field] = json!("VALUE");
            // A chat message is free text, so even one with a NUL gets an answer.
            let is_free_text = call.operation.id == "send_chat_message" && field == "text";
            for value in &values[usize::from(is_free_text)..] {
                let body = body.to_string().replace("\"VALUE\"", value);
                refusal(call, &call.send_body(caller, body));
            }
        }
    });
}

#[test]
fn no_parameter_takes_a_nul_bad_utf_8_or_a_huge_number() {
    let values = ["a%00b".to_owned(), "Jos%E9".to_owned(), "9".repeat(401)];
    for_each_example(
        |_| true,
        |call, caller, _| {
            for place in ["path", "query"] {
                for parameter in call.operation.parameters(place) {
                    for value in &values {
                        let mut call = call.clone();
                        let part = if place == "path" {
                            &mut call.path
                        } else {
                            &mut call.query
                        };
                        part.insert(text(&parameter["name"]).into(), value.clone());
                        refusal(&call, &call.send(caller));
                    }
                }
            }
        },
    );
}

#[test]
fn an_unknown_parameter_is_refused_by_name_even_where_none_is_taken() {
    for_each_example(
        |_| true,
        |call, caller, _| {
            let mut call = call.clone();
            call.query.insert("dryrun".into(), "true".into());
            let reply = call.send(caller);
            assert_eq!(refusal(&call, &reply), "invalid_field");
            assert_eq!(reply.expect(422)["field"], "dryrun");
        },
    );
}

#[test]
fn every_list_refuses_a_bad_cursor_and_a_limit_out_of_range() {
    let is_list = |operation: &Operation| {
        let mut query = operation.parameters("query").into_iter();
        query.any(|parameter| parameter["name"] == "after")
    };
    for_each_example(is_list, |call, caller, _| {
        let cursors = ["nonsense", "00", "ff", "123"].map(|cursor| ("after", cursor));
        let limits = ["0", "1001", "-1", ""].map(|limit| ("limit", limit));
        for (name, value) in cursors.into_iter().chain(limits) {
            let mut call = call.clone();
            call.query.insert(name.into(), value.into());
            assert_eq!(
                call.send(caller).problem(422, "invalid_field")["field"],
                name
            );
        }
    });
}

#[test]
fn a_complaint_names_the_field_in_plain_words() {
    let server = Server::start();
    let caller = Api::stranger(&server);
    let game = caller.post(GAMES, known_deal()).created();
    let ask = |body| caller.send("POST", &url(&game, "/asks"), body);
    for (reply, field, ending) in [
        (ask("{}"), "rank", "is missing."),
        (ask(r#"{"rank": 3, "rank": 5}"#), "rank", "is given twice."),
        (
            ask(r#"{"rank": 3, "target": -1}"#),
            "target",
            "a small whole number.",
        ),
        (
            ask(r#"{"expected_version": "1"}"#),
            "expected_version",
            "a whole number.",
        ),
        (
            caller.get(&url(&game, "?wait=soon")),
            "wait",
            "a whole number.",
        ),
        (
            caller.post(GAMES, json!({"opponents": "easy"})),
            "opponents",
            "a list.",
        ),
        (caller.post(GAMES, json!({"rules": 5})), "rules", "a word."),
    ] {
        let problem = reply.problem(422, "invalid_field");
        assert_eq!(problem["field"], field);
        assert!(text(&problem["detail"]).ends_with(ending), "{problem}");
    }
}

#[test]
fn a_number_with_no_fraction_is_a_whole_number() {
    let server = Server::start();
    let caller = Api::stranger(&server);
    let game = caller.post(GAMES, known_deal()).created();
    let resign = |body| caller.send("POST", &url(&game, "/resign"), body);
    resign(r#"{"expected_version": 1.5}"#).problem(422, "invalid_field");
    resign(r#"{"expected_version": 2e0}"#).problem(409, "stale_version");
    resign(r#"{"expected_version": 1.0}"#).ok();
}

#[test]
fn json_is_read_whatever_its_content_type_up_to_exactly_the_limit() {
    let server = Server::start();
    let form =
        Api::stranger(&server).with_header("Content-Type", "application/x-www-form-urlencoded");
    let body = r#"{"rules": "books"}"#;
    let longest = body.to_owned() + &" ".repeat(64 * 1024 - body.len());
    for body in [body, &format!("\u{feff}{body}\r\n"), &longest] {
        assert_eq!(form.send("POST", GAMES, body).created()["rules"], "books");
    }
    assert_eq!(form.send("POST", GAMES, "").created()["rules"], "pairs");
    let unannounced = form.with_header("Transfer-Encoding", "chunked");
    unannounced
        .send("POST", GAMES, longest + " ")
        .problem(413, "too_large");
}
