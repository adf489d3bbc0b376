//! Following a table by server-sent events.

use std::{
    io::{Read, Write},
    net::{SocketAddr, TcpStream},
};

use serde_json::{Value, json};
use socket2::{Domain, Socket, Type};

use super::{GAMES, JOINS, join, play, table_of_two, url};
use crate::{
    contract::{Api, list, text},
    harness::{Database, Events, Server, eventually},
    operations::tools::terminate,
};

const MOST_WAITING: usize = 100;

/// Makes the move of whichever of the two seats has the turn, and returns the new version.
fn play_next(caller: &Api, seats: &[Value; 2]) -> u64 {
    let turn = caller.get(&url(&seats[0], "")).ok()["turn"].as_u64();
    let view = caller.get(&url(&seats[turn.unwrap() as usize], "")).ok();
    play(caller, &view)["version"].as_u64().unwrap()
}

/// Reads views up to this version, and returns all their events.
fn events_up_to(stream: &mut Events, version: u64) -> Vec<Value> {
    let mut events = Vec::new();
    loop {
        let view = stream.next().expect("the stream ended");
        events.extend_from_slice(list(&view["events"]));
        if view["version"] == version {
            return events;
        }
    }
}

fn all_events(caller: &Api, seat: &Value) -> Vec<Value> {
    list(&caller.get(&url(seat, "?after_version=0")).ok()["events"]).to_vec()
}

#[test]
fn a_stream_starts_with_the_present_view_and_follows_the_table_from_before_its_deal() {
    let server = Server::start();
    let caller = Api::stranger(&server);
    let table = json!({"opponents": ["human"], "rules": "books"});
    let host = caller.post(GAMES, table).created();
    let head = caller.get(&url(&host, "/events"));
    assert_eq!(head.header("x-accel-buffering"), Some("no"));

    let mut stream = caller.follow(&url(&host, "/events"));
    assert_eq!(stream.next().unwrap(), host);
    join(&caller, &host, json!({"display_name": "data: id"})).created();
    assert_eq!(stream.next().unwrap(), caller.get(&url(&host, "")).ok());
}

#[test]
fn moves_on_any_replica_come_once_each_through_reconnects_and_a_restart() {
    let server = Server::start();
    let mut replica = Server::on(&server.database, &[]);
    let callers = [Api::stranger(&server), Api::stranger(&replica)];
    let seats = table_of_two(&callers[0], json!({}));
    // A browser reconnects to the URL that it first used.
    let path = url(&seats[1], "/events?after_version=0");
    let (mut events, mut seen) = (Vec::new(), None);
    for follower in [&callers[0], &callers[1], &callers[0]] {
        play_next(&callers[0], &seats);
        let mut stream = match seen {
            Some(seen) => follower.with_header("Last-Event-ID", &format!("{seen}")),
            None => follower.clone(),
        }
        .follow(&path);
        let versions = [0, 1, 1, 0].map(|mover| play_next(&callers[mover], &seats));
        events.extend(events_up_to(&mut stream, versions[3]));
        seen = Some(versions[3]);
    }
    assert_eq!(events, all_events(&callers[0], &seats[1]));

    let resumed = callers[1].with_header("Last-Event-ID", &seen.unwrap().to_string());
    let mut stream = resumed.follow(&path);
    assert_eq!(stream.next().unwrap()["events"], json!([]));
    terminate(&replica);
    assert_eq!(stream.next(), None);
    assert!(replica.process.wait().unwrap().success());
}

#[test]
fn after_the_end_a_stream_tells_of_each_seat_that_wants_a_rematch() {
    let server = Server::start();
    let replica = Server::on(&server.database, &[]);
    let caller = Api::stranger(&server);
    let [host, guest] = table_of_two(&caller, json!({}));
    let end = caller.post(&url(&host, "/resign"), json!({})).ok();
    let mut stream = Api::stranger(&replica).follow(&url(&guest, "/events"));
    assert_eq!(stream.next().unwrap()["rematch"], json!([]));
    for (seat, keen) in [(&host, json!([0])), (&guest, json!([0, 1]))] {
        caller.post(&url(seat, "/rematch"), json!({})).created();
        let view = stream.next().unwrap();
        assert_eq!(view["rematch"], keen);
        assert_eq!(
            (&view["version"], &view["events"]),
            (&end["version"], &json!([]))
        );
    }
}

#[test]
fn a_stream_ends_with_its_game_and_a_bad_request_opens_none() {
    let server = Server::start();
    let caller = Api::stranger(&server);
    let [host, _] = table_of_two(&caller, json!({}));
    let path = url(&host, "/events");
    let garbled = caller.with_header("Last-Event-ID", "soon").get(&path);
    assert_eq!(
        garbled.problem(422, "invalid_field")["field"],
        "Last-Event-ID"
    );

    let mut stream = caller.follow(&path);
    stream.next().unwrap();
    server.database.sql("DELETE FROM games");
    assert_eq!(stream.next(), None);
    caller.get(&path).problem(404, "not_found");
}

#[test]
fn streams_and_waiting_requests_share_a_limit_and_a_closed_stream_frees_its_place() {
    let server = Server::on(&Database::new(), &["--rate-limit", "100000"]);
    let caller = Api::stranger(&server);
    let [host, _] = table_of_two(&caller, json!({}));
    let path = url(&host, "/events");
    let mut streams: Vec<_> = (0..MOST_WAITING).map(|_| caller.follow(&path)).collect();
    caller.get(&path).problem(429, "rate_limited");
    let waiting = caller.get(&url(&host, "?wait=30"));
    waiting.problem(429, "rate_limited");
    streams.pop();
    eventually("the place is free", || {
        (caller.get(&path).status == 200).then_some(())
    });
}

#[test]
fn a_reader_who_stalls_is_dropped_while_the_game_goes_on() {
    let server = Server::start();
    let caller = Api::stranger(&server);
    let table = json!({"opponents": ["human", "human"], "rules": "books", "hand_size": 17});
    let host = caller.post(GAMES, table).created();
    let invitation = json!({"invitation": host["table_invitation"]});
    let [second, third] = [(); 2].map(|()| caller.post(JOINS, invitation.clone()).created());
    let seats = [host, second, third];

    let address: SocketAddr = server.url.trim_start_matches("http://").parse().unwrap();
    let socket = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
    socket.set_recv_buffer_size(1).unwrap();
    socket.connect(&address.into()).unwrap();
    let mut stalled = TcpStream::from(socket);
    let path = url(&seats[0], "/events");
    write!(stalled, "GET {path} HTTP/1.1\r\nHost: parlor\r\n\r\n").unwrap();
    stalled.read_exact(&mut [0]).unwrap();

    // Each seat makes the same ask every time, so the game is long and fills every buffer.
    let mut reader = caller.follow(&path);
    for _ in 0..150 {
        let turn = reader.next().unwrap()["turn"].as_u64().unwrap();
        let view = caller.get(&url(&seats[turn as usize], "")).ok();
        let ask = view["actions"][0]["body"].clone();
        caller.post(&url(&view, "/asks"), ask).ok();
    }
    eventually("the stalled reader is cut off", || {
        stalled.take_error().unwrap()
    });
}

#[test]
fn a_token_but_no_key_opens_a_stream_from_the_url_until_it_ends_and_is_never_logged() {
    let server = Server::start();
    let replica = Server::on(&server.database, &[]);
    let key = server
        .database
        .run(&["keys", "create", "--app", "site", "--role", "player"]);
    let (site, browser) = (
        Api::stranger(&server).with_key(&key),
        Api::stranger(&replica),
    );
    let seats = table_of_two(&site, json!({}));
    let tokens = ["player-1", "player-2"].map(|player| {
        let issued = site
            .post("/v1/tokens", json!({"player": player}))
            .expect(201);
        text(&issued["token"]).to_owned()
    });
    let path =
        |seat: usize, secret: &str| url(&seats[seat], &format!("/events?access_token={secret}"));
    browser.get(&path(0, key.trim())).problem(401, "bad_key");
    browser.get(&path(0, &tokens[1])).problem(404, "not_found");
    let elsewhere = url(&seats[0], &format!("?access_token={}", tokens[0]));
    assert!(browser.get(&elsewhere).status >= 400);

    let mut streams = [0, 1].map(|seat| browser.follow(&path(seat, &tokens[seat])));
    let version = play_next(&site, &seats);
    for stream in &mut streams {
        assert_ne!(events_up_to(stream, version), [Value::Null; 0]);
    }
    server.database.run(&["keys", "revoke", key.trim()]);
    for (stream, token) in streams.iter_mut().zip(&tokens) {
        assert_eq!(stream.next(), None);
        assert!(!replica.log().contains(token));
    }
}
