//! Playing again with the same people.

use serde_json::{Value, json};

use super::{GAMES, JOINS, known_deal, url};
use crate::{
    contract::{Api, each},
    harness::{Reply, Server, at_once},
};

/// The seats of Ann, Bo and Cy at a finished table, which also has a computer in seat 1.
fn finished_table(caller: &Api) -> [Value; 3] {
    let table = json!({
        "opponents": ["easy", "human", "human"], "rules": "books", "hand_size": 4,
        "turn_seconds": 600, "player": "ann", "display_name": "Ann",
    });
    let host = caller.post(GAMES, table).created();
    let [bo, cy] = ["Bo", "Cy"].map(|name| {
        let join = json!({"invitation": host["table_invitation"], "display_name": name});
        caller.post(JOINS, join).created()
    });
    [host, bo, cy].map(|seat| caller.post(&url(&seat, "/resign"), json!({})).ok())
}

fn rematch(caller: &Api, view: &Value) -> Reply {
    caller.post(&url(view, "/rematch"), json!({}))
}

#[test]
fn friends_meet_again_in_their_own_seats_with_the_same_settings() {
    let server = Server::start();
    let caller = Api::player(&server, "bot");
    let [ann, bo, cy] = finished_table(&caller);
    let asked = || caller.get(&url(&ann, "")).ok()["rematch"].clone();
    assert_eq!(asked(), json!([]));

    let next = rematch(&caller, &cy).created();
    assert_eq!(
        (&next["status"], &next["seat"]),
        (&json!("waiting"), &json!(3))
    );
    assert_ne!(next["id"], cy["id"]);
    assert_eq!(rematch(&caller, &cy).created(), next);
    assert_eq!(asked(), json!([3]));
    assert_eq!(rematch(&caller, &bo).created()["seat"], 2);
    let dealt = rematch(&caller, &ann).created();
    assert_eq!(asked(), json!([0, 2, 3]));
    let expected = json!({
        "status": "active", "seat": 0, "rules": "books", "turn_seconds": 600, "pond_count": 36,
        "rematch": [],
    });
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(&dealt[field], value, "{field}");
    }
    assert_eq!(
        each(&dealt["players"], "name"),
        json!(["Ann", "Computer", "Bo", "Cy"])
    );
    let active = caller
        .get(&format!("{GAMES}?player=ann&status=active"))
        .ok();
    assert_eq!(each(&active["items"], "id"), json!([dealt["id"]]));
    rematch(&caller, &dealt).problem(409, "wrong_phase");
}

#[test]
fn those_who_ask_at_once_and_twice_make_one_table() {
    let server = Server::start();
    let replica = Server::on(&server.database, &[]);
    let callers = [Api::stranger(&server), Api::stranger(&replica)];
    let seats = finished_table(&callers[0]);
    let views = at_once(12, |n| rematch(&callers[n % 2], &seats[n % 3]).created());
    assert_eq!(server.database.sql("SELECT kind FROM games").len(), 2);
    for (n, view) in views.iter().enumerate() {
        assert_eq!(
            (&view["id"], &view["seat"]),
            (&views[n % 3]["id"], &seats[n % 3]["seat"])
        );
    }
    assert_eq!(callers[0].get(&url(&views[0], "")).ok()["status"], "active");
}

#[test]
fn a_start_deals_without_the_latecomer() {
    let server = Server::start();
    let caller = Api::stranger(&server);
    let [ann, bo, _] = finished_table(&caller);
    let next = rematch(&caller, &bo).created();
    let dealt = caller.post(&url(&next, "/start"), json!({})).ok();
    assert_eq!(each(&dealt["players"], "name"), json!(["Computer", "Bo"]));
    assert_eq!(dealt["turn"], 1);
    assert_eq!(rematch(&caller, &bo).created()["id"], next["id"]);
    let refusal = rematch(&caller, &ann).problem(409, "invitation_used");
    assert_eq!(refusal["game"]["id"], ann["id"]);
}

#[test]
fn a_rematch_that_is_given_up_before_its_deal_can_be_asked_for_afresh() {
    let server = Server::start();
    let caller = Api::stranger(&server);
    let [ann, bo, cy] = finished_table(&caller);
    caller
        .delete(&url(&rematch(&caller, &ann).created(), ""))
        .expect(204);
    let next = rematch(&caller, &bo).created();
    caller.post(&url(&next, "/resign"), json!({})).ok();
    assert_eq!(rematch(&caller, &cy).created()["status"], "waiting");
    assert_eq!(caller.get(&url(&ann, "")).ok()["rematch"], json!([3]));
}

#[test]
fn a_lone_players_rematch_is_shuffled_and_dealt_at_once() {
    let server = Server::start();
    let caller = Api::stranger(&server);
    let mut practice = known_deal();
    practice["rules"] = json!("books");
    let game = caller.post(GAMES, practice).created();
    caller.post(&url(&game, "/resign"), json!({})).ok();
    let stale = caller.post(&url(&game, "/rematch"), json!({"expected_version": 1}));
    stale.problem(409, "stale_version");
    let next = rematch(&caller, &game).created();
    assert_eq!(
        (&next["practice"], &next["table_invitation"]),
        (&json!(false), &Value::Null)
    );
    assert_ne!(next["hand"], game["hand"]);
    assert_eq!(super::play(&caller, &next)["version"], 2);
}

#[test]
fn a_rematch_names_those_it_waits_for_and_forgets_those_who_leave_it() {
    let server = Server::start();
    let caller = Api::moderator(&server, "bot");
    let [ann, bo, cy] = finished_table(&caller);
    let asked = || caller.get(&url(&ann, "")).ok()["rematch"].clone();
    let [bos, cys] = [&bo, &cy].map(|seat| rematch(&caller, seat).created());
    let names = json!(["Ann", "Computer", "Bo", "Cy"]);
    assert_eq!(each(&bos["players"], "name"), names);
    assert_eq!(asked(), json!([2, 3]));

    caller.post(&url(&bos, "/resign"), json!({})).ok();
    assert_eq!(asked(), json!([3]));
    assert_eq!(rematch(&caller, &bo).created()["seat"], 2);
    assert_eq!(asked(), json!([2, 3]));
    caller.post(&url(&cys, "/start"), json!({})).ok();
    assert_eq!(asked(), json!([]));
}

#[test]
fn erasing_a_player_takes_their_name_off_a_rematch_that_waits_for_them() {
    let server = Server::start();
    let caller = Api::moderator(&server, "bot");
    let [_, bo, _] = finished_table(&caller);
    let next = rematch(&caller, &bo).created();
    caller.delete("/v1/players/ann").expect(204);
    let next = caller.get(&url(&next, "")).ok();
    assert_eq!(next["players"][0]["name"], "Player 1");
}

#[test]
fn a_rematch_does_not_wait_for_those_who_resigned() {
    let server = Server::start();
    let caller = Api::stranger(&server);
    let table = json!({"opponents": ["human", "human"], "rules": "books"});
    let host = caller.post(GAMES, table).created();
    let join = json!({"invitation": host["table_invitation"]});
    let guests = [(); 2].map(|()| caller.post(JOINS, join.clone()).created());
    for guest in &guests {
        caller.post(&url(guest, "/resign"), json!({})).ok();
    }
    assert_eq!(rematch(&caller, &host).created()["status"], "waiting");
    let next = rematch(&caller, &guests[1]).created();
    assert_eq!(
        (&next["status"], &next["seat"]),
        (&json!("active"), &json!(1))
    );
    assert_eq!(rematch(&caller, &guests[1]).created(), next);
}
