//! `parlor play`, from a pipe.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader, Read, Write},
    net::TcpListener,
    process::Output,
    thread,
};

use serde_json::json;

use crate::harness::{Database, Server};

const LESSON: &str = "animals\nyes\nno\ncod\nDoes it attack people?\nno\n";

fn run(database: &Database, options: &[&str], input: impl AsRef<[u8]>) -> Output {
    let script = database.folder().join("input.txt");
    fs::write(&script, input).unwrap();
    let mut command = database.parlor(&["play"]);
    command.args(options);
    command.stdin(File::open(script).unwrap()).output().unwrap()
}

#[track_caller]
fn play(database: &Database, options: &[&str], input: impl AsRef<[u8]>) -> String {
    let output = run(database, options, input);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn complaint(database: &Database, options: &[&str], input: &str) -> String {
    let output = run(database, options, input);
    assert!(!output.status.success(), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

/// A server on loopback that gives these answers in turn, and returns the bodies that it was sent.
fn stand_in(answers: Vec<String>) -> (String, thread::JoinHandle<Vec<serde_json::Value>>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    let answer = move |answer: &String| {
        let mut request = BufReader::new(listener.accept().unwrap().0);
        let head = request.by_ref().lines().map(Result::unwrap);
        head.take_while(|line| !line.is_empty()).for_each(drop);
        let mut bodies = serde_json::Deserializer::from_reader(&mut request).into_iter();
        let body = bodies.next().unwrap().unwrap();
        request.get_mut().write_all(answer.as_bytes()).unwrap();
        body
    };
    (
        url,
        thread::spawn(move || answers.iter().map(answer).collect()),
    )
}

#[test]
fn it_introduces_itself_and_remembers_what_it_was_taught() {
    let database = Database::new();
    let first = play(&database, &[], format!("{LESSON}quit\nlist\n"));
    assert!(first.contains("I know 2 animals: an elephant and a shark."));
    assert!(
        first.contains("> yes\nIs it a shark?\n[Yes] [No]"),
        "{first}"
    );
    assert!(first.contains("> quit\nGoodbye!") && !first.contains("> list"));
    let second = play(&database, &[], "");
    assert!(second.contains("I know 3 animals: a cod, an elephant and a shark."));
}

#[test]
fn a_daily_mystery_is_taken_up_again_and_ends_with_the_lines_to_share() {
    let (database, options) = (Database::new(), ["--app", "club", "--player", "player-1"]);
    let first = play(&database, &options, "daily\ndoes it fly\n");
    assert!(first.contains("[Hint] [What we know] [Give up]"), "{first}");
    let second = play(&database, &options, "daily\ngive up\n");
    for part in ["19 turns left", "I was thinking of ", " X/20\n❔\n"] {
        assert!(second.contains(part), "{second}");
    }
}

#[test]
fn a_script_saved_on_windows_plays_the_same() {
    let saved = format!("\u{FEFF}{}", LESSON.trim_end().replace('\n', " \r\n\r\n"));
    assert_eq!(
        play(&Database::new(), &[], saved),
        play(&Database::new(), &[], LESSON)
    );
}

#[test]
fn a_pipe_gets_hands_and_sets_with_suit_symbols_and_no_colour() {
    let asks = "a 2 3 4 5 6 7 8 9 10 j queens k ".replace(' ', "\n");
    let output = play(&Database::new(), &[], format!("books\n{}", asks.repeat(8)));
    for lead in ["Your hand: ", " laid: "] {
        let line = output.lines().find(|line| line.contains(lead)).unwrap();
        assert!(line.ends_with(['♣', '♦', '♥', '♠']), "{line}");
    }
    assert!(!output.contains('\x1b'));
}

#[test]
fn with_a_url_it_plays_on_the_server_and_leaves_no_database() {
    let (server, local) = (Server::start(), Database::sqlite());
    let key = server
        .database
        .run(&["keys", "create", "--app", "club", "--role", "player"]);
    let options = ["--url", &server.url, "--key", &key, "--player", "teacher"];
    assert!(play(&local, &options, LESSON).contains("I'll remember that about a cod."));
    assert_eq!(
        server.player("club").get("/v1/players/teacher").ok()["animals_taught"],
        1
    );
    assert!(play(&local, &["--url", &server.url], "").contains("I know 2 animals"));
    assert!(!local.file().unwrap().exists());

    let bad_key = ["--url", &server.url, "--key", "wrong"];
    assert!(complaint(&local, &bad_key, "").contains("key is unknown"));
    let https = server.url.replace("http:", "https:");
    assert!(complaint(&local, &["--url", &https], "").contains("cannot reach the server"));
}

#[test]
fn it_stops_playing_when_its_reader_has_gone() {
    let database = Database::new();
    let script = database.folder().join("input.txt");
    fs::write(&script, LESSON).unwrap();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = database.parlor(&["play"]);
    command.stdin(File::open(script).unwrap()).stdout(writer);
    assert!(command.status().unwrap().success());
    assert!(play(&database, &[], "").contains("I know 2 animals"));
}

#[test]
fn a_script_stops_at_a_line_that_is_refused() {
    let script = format!("animals\n{}\nyes\n", "y".repeat(100_000));
    assert!(complaint(&Database::new(), &[], &script).contains("longer than 2000"));
}

#[test]
fn a_lost_reply_is_asked_for_again_and_nothing_sends_escape_codes() {
    let noisy = "a\u{1b}]0;b\u{7}\u{9b}c\r";
    let answer = |status, body| format!("HTTP/1.1 {status}\r\nConnection: close\r\n\r\n{body}");
    let reply = json!({
        "conversation": "c", "reply": noisy, "goodbye": false,
        "actions": [{"label": noisy, "action": "x"}],
        "go_fish": {"players": [{"name": noisy, "sets": [["7H", "7S"]]}]},
    });
    let (url, server) = stand_in(vec![
        String::new(),
        answer("200 OK", reply),
        answer("422 Refused", json!({"detail": noisy})),
    ]);
    let output = run(&Database::sqlite(), &["--url", &url], b"x\x1b[2J\xff\n");
    assert_eq!(
        String::from_utf8(output.stdout).unwrap(),
        "a]0;bc\na]0;bc laid: 7♥ 7♠\n[a]0;bc]\n\n> x[2J\u{FFFD}\n"
    );
    assert_eq!(output.stderr, b"parlor: a]0;bc\n");
    let sent = server.join().unwrap();
    assert_eq!(sent[0], sent[1]);
    assert_ne!(sent[1]["idempotency_key"], sent[2]["idempotency_key"]);
}

#[test]
fn a_server_on_loopback_is_reached_past_any_proxy_and_named_certificates_are_read() {
    let server = Server::start();
    let proxy = TcpListener::bind("127.0.0.1:0").unwrap();
    let play_on = |url: &str| {
        let mut command = server.database.parlor(&["play", "--url", url]);
        for name in ["HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY"] {
            command.env(name, format!("http://{}", proxy.local_addr().unwrap()));
        }
        command.env_remove("NO_PROXY").env_remove("no_proxy");
        command.env("SSL_CERT_FILE", "lost.pem").output().unwrap()
    };
    assert!(play_on(&server.url).status.success());
    let said = play_on(&server.url.replace("http", "https")).stderr;
    assert!(String::from_utf8(said).unwrap().contains("lost.pem"));
    proxy.set_nonblocking(true).unwrap();
    assert!(proxy.accept().is_err());
}
