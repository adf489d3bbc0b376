//! Several people at one table.

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use super::{GAMES, JOINS, join, let_an_hour_pass, play, table_of_two, url};
use crate::{
    contract::{Api, each, list, text},
    harness::{Server, at_once},
};

fn open_table(caller: &Api, opponents: &[&str]) -> Value {
    let table = json!({"opponents": opponents, "rules": "books", "display_name": "Host"});
    caller.post(GAMES, table).created()
}

#[test]
fn the_cards_are_dealt_once_every_invitation_is_used() {
    let server = Server::start();
    let caller = Api::stranger(&server);
    let host = open_table(&caller, &["human", "easy", "human"]);
    assert_eq!(
        (&host["status"], &host["hand"]),
        (&json!("waiting"), &json!([]))
    );
    assert_eq!(each(&host["invitations"], "seat"), json!([1, 3]));
    for reply in [
        caller.post(&url(&host, "/asks"), json!({"rank": "Q"})),
        caller.post(&url(&host, "/skips"), json!({})),
        caller.get(&url(&host, "/hint")),
    ] {
        assert_eq!(reply.problem(409, "wrong_phase")["game"], host);
    }

    let joined = join(&caller, &host, json!({"display_name": "<b>Guest</b>"}));
    let guest = joined.created();
    assert_eq!(joined.header("location"), Some(&*url(&guest, "")));
    assert_eq!((&guest["seat"], &guest["version"]), (&json!(1), &json!(2)));
    assert_eq!(
        (&guest["hand"], &guest["invitations"]),
        (&json!([]), &json!([]))
    );
    let host = caller.get(&url(&host, "")).ok();
    assert_eq!(each(&host["invitations"], "seat"), json!([3]));
    assert_eq!(
        host["events"],
        json!([{"version": 2, "type": "joined", "seat": 1, "text": "<b>Guest</b> joined."}])
    );
    assert!(text(&host["message"]).starts_with("<b>Guest</b> joined."));

    let last = join(&caller, &host, json!({})).created();
    assert_eq!(
        (&last["status"], &last["pond_count"]),
        (&json!("active"), &json!(32))
    );
    let names = json!(["Host", "<b>Guest</b>", "Computer", "You"]);
    assert_eq!(each(&last["players"], "name"), names);
    assert_eq!(caller.get(&url(&host, "")).ok()["invitations"], json!([]));
}

#[test]
fn an_invitation_seats_one_of_the_many_who_race_for_it() {
    let server = Server::start();
    let caller = Api::stranger(&server);
    let host = open_table(&caller, &["human"]);
    let mut replies = at_once(10, |n| {
        let name = format!("guest-{n}");
        (join(&caller, &host, json!({"display_name": name})), name)
    });
    replies.sort_by_key(|(reply, _)| reply.status);
    replies[0].0.created();
    for (reply, _) in &replies[1..] {
        assert_eq!(reply.problem(409, "invitation_used").get("game"), None);
    }
    let view = caller.get(&url(&host, "")).ok();
    assert_eq!(view["version"], 2);
    assert_eq!(view["players"][1]["name"], replies[0].1);
}

#[test]
fn an_invitation_is_not_an_id_and_an_id_is_not_an_invitation() {
    let server = Server::start();
    let caller = Api::stranger(&server);
    let host = open_table(&caller, &["human"]);
    let invitation = text(&host["invitations"][0]["invitation"]);
    let reply = caller.get(&format!("{GAMES}/{invitation}"));
    reply.problem(404, "not_found");
    for invitation in [text(&host["id"]), "nonsense"] {
        let reply = caller.post(JOINS, json!({"invitation": invitation}));
        reply.problem(404, "not_found");
    }
}

#[test]
fn only_the_same_join_with_the_same_key_gets_the_seat_again() {
    let server = Server::start();
    let caller = Api::player(&server, "bot");
    let host = open_table(&caller, &["human"]);
    let request = json!({"player": "player-2", "idempotency_key": "k", "expected_version": 1});
    let firsts = at_once(10, |_| join(&caller, &host, request.clone()).created());
    let guest = &firsts[0];
    assert!(firsts.iter().all(|reply| reply == guest));

    let resign = json!({"idempotency_key": "k"});
    assert_eq!(
        caller.post(&url(guest, "/resign"), resign).ok()["version"],
        3
    );
    assert_eq!(&join(&caller, &host, request.clone()).created(), guest);
    let other_key = json!({"player": "player-2", "idempotency_key": "other"});
    join(&caller, &host, other_key).problem(409, "invitation_used");
    let other_player = json!({"player": "player-3", "idempotency_key": "k"});
    let problem = join(&caller, &host, other_player).problem(422, "idempotency_mismatch");
    assert_eq!(problem.get("game"), None);

    caller.delete(&url(guest, "")).expect(204);
    join(&caller, &host, request).problem(409, "invitation_used");
}

#[test]
fn a_stale_join_leaves_the_invitation_unused() {
    let server = Server::start();
    let caller = Api::stranger(&server);
    let host = open_table(&caller, &["human"]);
    let problem =
        join(&caller, &host, json!({"expected_version": 2})).problem(409, "stale_version");
    assert_eq!(problem.get("game"), None);
    join(&caller, &host, json!({})).created();
}

#[test]
fn only_the_seat_whose_turn_it_is_can_ask_or_get_a_hint() {
    let server = Server::start();
    let caller = Api::stranger(&server);
    let [_, guest] = table_of_two(&caller, json!({}));
    assert_eq!((&guest["turn"], &guest["actions"]), (&json!(0), &json!([])));
    for reply in [
        caller.post(&url(&guest, "/asks"), json!({"rank": "Q"})),
        caller.get(&url(&guest, "/hint")),
    ] {
        assert_eq!(reply.problem(409, "not_your_turn")["game"], guest);
    }
}

#[test]
fn an_ask_needs_a_target_when_there_is_a_choice() {
    let server = Server::start();
    let caller = Api::stranger(&server);
    let game = open_table(&caller, &["easy", "expert"]);
    let action = &game["actions"][1];
    assert!(text(&action["label"]).ends_with(" from Computer 2"));
    let reply = caller.post(
        &url(&game, "/asks"),
        json!({"rank": action["body"]["rank"]}),
    );
    assert_eq!(reply.problem(422, "invalid_field")["field"], "target");
    let view = caller
        .post(&url(&game, "/asks"), action["body"].clone())
        .ok();
    assert_eq!(view["events"][0]["target"], 2);
}

#[test]
fn an_absent_person_can_be_skipped_once_the_deadline_has_passed() {
    let server = Server::start();
    let caller = Api::stranger(&server);
    let deadline = |view: &Value| text(&view["deadline"]).parse::<Timestamp>().unwrap();
    let earliest = Timestamp::now() + SignedDuration::from_secs(599);
    let [host, guest] = table_of_two(&caller, json!({"turn_seconds": 600}));
    assert!(deadline(&guest) > earliest);
    assert_eq!(guest["turn_seconds"], 600);
    let skip = |body| caller.post(&url(&guest, "/skips"), body);
    let timeless = |view: &Value| {
        let mut view = view.clone();
        assert!(view["seconds_left"].take().is_u64());
        view
    };
    let too_soon = skip(json!({})).problem(409, "wrong_phase");
    assert_eq!(timeless(&too_soon["game"]), timeless(&guest));

    let_an_hour_pass(&server);
    let view = skip(json!({"idempotency_key": "k"})).ok();
    let skipped =
        json!({"version": 3, "type": "skipped", "seat": 0, "text": "Player 1 ran out of time."});
    assert_eq!((&view["events"][0], &view["turn"]), (&skipped, &json!(1)));
    assert_eq!(view["events"][1]["type"], "asked");
    assert_eq!(view["events"][1]["stand_in"], true);
    assert!(deadline(&view) >= deadline(&guest));
    let repeat = skip(json!({"idempotency_key": "k"})).ok();
    assert_eq!(timeless(&repeat), timeless(&view));
    skip(json!({})).problem(409, "wrong_phase");

    let mut view = view;
    while view["turn"] == 1 {
        view = play(&caller, &view);
    }
    play(&caller, &caller.get(&url(&host, "")).ok());
}

#[test]
fn nobody_is_skipped_at_a_table_with_no_time_limit() {
    let server = Server::start();
    let caller = Api::stranger(&server);
    let [_, guest] = table_of_two(&caller, json!({}));
    assert_eq!(guest["deadline"], Value::Null);
    let_an_hour_pass(&server);
    let reply = caller.post(&url(&guest, "/skips"), json!({}));
    reply.problem(409, "wrong_phase");
}

#[test]
fn the_computer_plays_on_for_a_person_who_resigns() {
    let server = Server::start();
    let caller = Api::stranger(&server);
    let host = open_table(&caller, &["human", "easy"]);
    let guest = join(&caller, &host, json!({})).created();
    let view = caller.post(&url(&host, "/resign"), json!({})).ok();
    assert_eq!(
        (&view["status"], &view["turn"]),
        (&json!("active"), &json!(1))
    );
    assert_eq!(
        each(&view["players"], "resigned"),
        json!([true, false, false])
    );
    let reply = caller.post(&url(&host, "/asks"), json!({"rank": "Q"}));
    reply.problem(409, "game_over");

    let guest = caller.get(&url(&guest, "")).ok();
    let end = super::play_out(&caller, guest).pop().unwrap();
    assert_eq!(end["result"]["reason"], "all_books_laid");
    assert!(!list(&end["result"]["winners"]).contains(&json!(0)));
}

#[test]
fn leaving_resigns_and_ends_only_that_seats_access() {
    let server = Server::start();
    let caller = Api::stranger(&server);
    let [host, guest] = table_of_two(&caller, json!({}));
    caller.delete(&url(&host, "")).expect(204);
    caller.get(&url(&host, "")).problem(404, "not_found");
    let result = &caller.get(&url(&guest, "")).ok()["result"];
    assert_eq!(result, &json!({"winners": [1], "reason": "resigned"}));
    caller.delete(&url(&guest, "")).expect(204);
    assert!(server.database.sql("SELECT kind FROM games").is_empty());
}

#[test]
fn a_table_that_its_creator_gives_up_takes_no_more_guests() {
    let server = Server::start();
    let caller = Api::stranger(&server);
    let host = open_table(&caller, &["human"]);
    let end = caller.post(&url(&host, "/resign"), json!({})).ok();
    assert_eq!(end["result"], json!({"winners": [], "reason": "resigned"}));
    assert_eq!(
        (&end["deck"], &end["invitations"]),
        (&Value::Null, &json!([]))
    );
    join(&caller, &host, json!({})).problem(409, "game_over");
    caller.delete(&url(&host, "")).expect(204);
    join(&caller, &host, json!({})).problem(404, "not_found");
}

#[test]
fn resigning_before_the_deal_frees_the_seat_and_shows_nobodys_cards() {
    let server = Server::start();
    let caller = Api::stranger(&server);
    for is_seat_taken_again in [true, false] {
        let host = open_table(&caller, &["human", "human", "easy"]);
        let link = json!({"invitation": host["table_invitation"]});
        let guest = caller.post(JOINS, link.clone()).created();
        let resign = |body| caller.post(&url(&guest, "/resign"), body);
        let left = resign(json!({"idempotency_key": "k"})).ok();
        let joined = json!([true, false, false, true]);
        assert_eq!(each(&left["players"], "joined"), joined);
        assert_eq!(resign(json!({"idempotency_key": "k"})).ok(), left);
        resign(json!({})).problem(409, "game_over");
        let invitations = &caller.get(&url(&host, "")).ok()["invitations"];
        assert_eq!(each(invitations, "seat"), json!([2]));

        if is_seat_taken_again {
            assert_eq!(caller.post(JOINS, link).created()["seat"], 1);
        }
        let dealt = caller.post(&url(&host, "/start"), json!({})).ok();
        let seats = 2 + usize::from(is_seat_taken_again);
        assert_eq!(
            each(&dealt["players"], "resigned"),
            json!(vec![false; seats])
        );
        caller.get(&url(&guest, "")).problem(404, "not_found");
    }
}

#[test]
fn a_skipped_person_gets_a_tenth_of_the_time_until_they_ask_again() {
    let server = Server::start();
    let caller = Api::stranger(&server);
    let [host, guest] = table_of_two(&caller, json!({"turn_seconds": 3000}));
    let finish_turn = |seat: &Value| {
        let mut view = caller.get(&url(seat, "")).ok();
        while view["turn"] == view["seat"] {
            view = play(&caller, &view);
        }
        view["seconds_left"].as_u64().unwrap()
    };
    let_an_hour_pass(&server);
    caller.post(&url(&guest, "/skips"), json!({})).ok();
    let story = caller.get(&url(&host, "")).ok()["message"].clone();
    assert!(
        text(&story).contains("The computer (for you) asked"),
        "{story}"
    );
    assert!((200..=300).contains(&finish_turn(&guest)));
    assert!(finish_turn(&host) > 2000);
    assert!(finish_turn(&guest) > 2000);
}

#[test]
fn a_seat_changes_its_own_language_alone_and_makes_no_move() {
    let server = Server::start();
    let caller = Api::stranger(&server);
    let switch = |seat: &Value, tag: &str| {
        caller.send(
            "PATCH",
            &url(seat, ""),
            json!({"language": tag}).to_string(),
        )
    };
    let [host, guest] = table_of_two(&caller, json!({}));
    let changed = switch(&guest, "fr").ok();
    assert_eq!(changed["version"], guest["version"]);
    assert_eq!(changed["players"][0]["name"], "Joueur 1");
    assert_eq!(caller.get(&url(&guest, "")).ok(), changed);
    assert_eq!(caller.get(&url(&host, "")).ok()["language"], "en");

    // A game of one person is cached between its moves.
    let alone = open_table(&caller, &["easy"]);
    switch(&alone, "fr").ok();
    assert_eq!(play(&caller, &alone)["language"], "fr");
    let unknown = switch(&alone, "tlh");
    assert_eq!(unknown.problem(422, "invalid_field")["field"], "language");
}
