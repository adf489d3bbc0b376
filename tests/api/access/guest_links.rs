//! A guest link gives each of its holders a token for a new player.

use serde_json::{Value, json};

use super::{ANIMALS, CHAT, LINKS, TOKENS, TREES, holder, teach, until_refused};
use crate::{
    contract::{Api, each, text},
    go_fish::{GAMES, play_out},
    harness::{Database, Reply, Server, at_once, eventually},
};

fn enter(server: &Server, link: &Value, name: &str) -> Reply {
    let request = json!({"guest_link": link["code"], "display_name": name});
    Api::stranger(server).post(TOKENS, request)
}

fn guest(server: &Server, link: &Value, name: &str) -> Api {
    holder(server, &enter(server, link, name).created())
}

fn path(link: &Value) -> String {
    format!("{LINKS}/{}", text(&link["id"]))
}

fn set_open(teacher: &Api, link: &Value, open: bool) -> Value {
    let update = json!({"open": open}).to_string();
    teacher.send("PATCH", &path(link), update).ok()
}

#[test]
fn a_class_plays_one_tree_by_name_on_a_server_that_requires_keys() {
    let server = Server::on(&Database::new(), &["--require-key"]);
    let teacher = Api::moderator(&server, "school");
    teacher.post(TREES, json!({"name": "5b"})).created();
    let link = teacher.post(LINKS, json!({"tree": "5b", "label": "Class 5B"}));
    let mut link = link.created();
    assert_eq!(
        json!([link["max_guests"], link["open"]]),
        json!([200, true])
    );

    let made = ["Sam", "Sam", "Kim"].map(|name| enter(&server, &link, name).created());
    assert_ne!(made[0]["player"], made[1]["player"]);
    assert_eq!(made[0]["expires_at"], link["expires_at"]);
    let kim = holder(&server, &made[2]);
    assert_eq!(kim.post(ANIMALS, json!({})).created()["tree"], "5b");
    kim.get(&format!("{TREES}/zoo")).problem(404, "not_found");
    assert_eq!(kim.get("/v1/key").ok()["token"]["guest"], true);
    play_out(
        &kim,
        kim.post(GAMES, json!({"display_name": "Sam"})).created(),
    );
    let board = teacher.get("/v1/leaderboard").ok();
    assert_eq!(each(&board["items"], "display_name"), json!(["Kim"]));

    link.as_object_mut().unwrap().shift_remove("code");
    link["guests"] = json!(3);
    assert_eq!(teacher.get(LINKS).ok()["items"], json!([link]));
    assert_eq!(teacher.get(&path(&link)).ok(), link);
}

#[test]
fn one_guest_can_be_reverted_and_barred_and_a_closed_link_keeps_them_out() {
    let server = Server::start();
    let teacher = Api::moderator(&server, "school");
    let link = teacher.post(LINKS, json!({})).created();
    let made = enter(&server, &link, "Sam").created();
    let (vandal, pupil) = (holder(&server, &made), guest(&server, &link, "Sam"));
    teach(&vandal, "default", "potato").ok();
    teach(&pupil, "default", "hen").ok();

    assert_eq!(set_open(&teacher, &link, false)["open"], false);
    let bar = format!("{TREES}/default/bars/{}", text(&made["player"]));
    teacher.send("PUT", &bar, "").ok();
    let theirs = json!({"player": made["player"]});
    teacher
        .post(&format!("{TREES}/default/reverts"), theirs)
        .ok();
    teach(&vandal, "default", "turnip").problem(403, "player_barred");
    enter(&server, &link, "Not Sam").problem(409, "link_closed");
    teach(&pupil, "default", "cow").ok();
    let animals = pupil.get(&format!("{TREES}/default/animals")).text;
    assert!(animals.contains("hen") && !animals.contains("potato"));

    set_open(&teacher, &link, true);
    enter(&server, &link, "Latecomer").created();
}

#[test]
fn a_link_that_admits_nobody_says_why_in_the_guest_s_language() {
    let server = Server::start();
    let (departed, teacher) = (
        Api::moderator(&server, "school"),
        Api::moderator(&server, "school"),
    );
    let make = |key: &Api, label| {
        key.post(LINKS, json!({"label": label, "max_guests": 1}))
            .created()
    };
    let [full, closed, expired, ended] =
        ["full", "closed", "expired", "ended"].map(|label| make(&teacher, label));
    let orphaned = make(&departed, "orphaned");
    let [kept, of_ended, of_orphaned] =
        [&full, &ended, &orphaned].map(|link| guest(&server, link, "Sam"));
    of_ended.get(TREES).ok();
    set_open(&teacher, &closed, false);
    let expire = "UPDATE guest_links SET expires_at = created_at WHERE label = 'expired'";
    server.database.sql(expire);
    teacher.delete(&path(&ended)).expect(204);
    until_refused(&of_ended);
    server.database.run(&["keys", "revoke", "1"]);
    until_refused(&of_orphaned);
    kept.get(TREES).ok();

    for (link, status, code) in [
        (&json!({"code": "wrong"}), 404, "not_found"),
        (&full, 409, "link_full"),
        (&closed, 409, "link_closed"),
        (&expired, 410, "link_expired"),
        (&ended, 410, "link_ended"),
        (&orphaned, 410, "link_ended"),
    ] {
        let english = enter(&server, link, "Kim").problem(status, code);
        assert_eq!(english["field"], "guest_link");
        let request = json!({"guest_link": link["code"], "display_name": "Kim", "language": "es"});
        let spanish = Api::stranger(&server).post(TOKENS, request);
        assert_ne!(spanish.problem(status, code)["detail"], english["detail"]);
    }
    let in_force = teacher.pages(&format!("{LINKS}?limit=1")).concat();
    assert_eq!(each(&in_force.into(), "label"), json!(["closed", "full"]));
    teacher.delete(&path(&ended)).problem(404, "not_found");
}

#[test]
fn a_guest_chooses_nothing_but_a_name() {
    let server = Server::start();
    let teacher = Api::moderator(&server, "school");
    let link = teacher.post(LINKS, json!({"tree": "zoo"})).created();
    for (field, value) in [
        ("player", json!("p1")),
        ("tree", json!("default")),
        ("expires_in", json!(60)),
        ("display_name", json!(null)),
        ("display_name", json!(" ")),
    ] {
        let mut request = json!({"guest_link": link["code"], "display_name": "Sam"});
        request[field] = value;
        let refusal = Api::stranger(&server).post(TOKENS, request);
        assert_eq!(refusal.problem(422, "invalid_field")["field"], field);
    }
    let [english, spanish] = ["en", "es"].map(|language| {
        let request =
            json!({"guest_link": link["code"], "display_name": " ", "language": language});
        Api::stranger(&server).post(TOKENS, request).expect(422)["detail"].take()
    });
    assert_ne!(english, spanish);
    assert_eq!(teacher.get(&path(&link)).ok()["guests"], 0);
    let again = json!({"guest_link": link["code"], "display_name": "Kim"});
    let refusal = guest(&server, &link, "Sam").post(TOKENS, again);
    refusal.problem(403, "forbidden");
}

#[test]
fn a_rush_at_two_servers_fills_a_link_exactly_and_an_erased_guest_frees_a_place() {
    let first = Server::start();
    let second = Server::on(&first.database, &[]);
    let teacher = Api::moderator(&first, "school");
    let link = teacher.post(LINKS, json!({"max_guests": 5})).created();
    let replies = at_once(12, |index| {
        enter([&first, &second][index % 2], &link, "Sam")
    });
    let (admitted, refused): (Vec<_>, Vec<_>) =
        replies.iter().partition(|reply| reply.status == 201);
    assert_eq!(admitted.len(), 5);
    for reply in refused {
        reply.problem(409, "link_full");
    }
    let player = format!("/v1/players/{}", text(&admitted[0].created()["player"]));
    teacher.delete(&player).expect(204);
    enter(&second, &link, "Kim").created();
}

#[test]
fn links_have_limits_and_do_not_exist_for_the_app_public() {
    let server = Server::start();
    let teacher = Api::moderator(&server, "school");
    let year = 365 * 24 * 3_600;
    teacher.post(LINKS, json!({"expires_in": year})).created();
    for (field, value) in [
        ("expires_in", year + 1),
        ("max_guests", 0),
        ("max_guests", 10_001),
    ] {
        let refusal = teacher.post(LINKS, json!({field: value}));
        assert_eq!(refusal.problem(422, "invalid_field")["field"], field);
    }
    let on_no_tree = teacher.post(LINKS, json!({"tree": "zooo"}));
    on_no_tree.problem(404, "not_found");
    for public in [
        Api::player(&server, "public"),
        Api::moderator(&server, "public"),
    ] {
        public.post(LINKS, json!({})).problem(404, "not_found");
        public.get(LINKS).problem(404, "not_found");
    }
}

#[test]
fn what_guests_leave_expires_and_a_link_is_swept_a_month_after_its_time() {
    let server = Server::start();
    let teacher = Api::moderator(&server, "school");
    let [link, _] =
        ["recent", "old"].map(|label| teacher.post(LINKS, json!({"label": label})).created());
    let (sam, member) = (
        guest(&server, &link, "Sam"),
        teacher.token(json!({"player": "p1"})),
    );
    for (caller, expires) in [(&sam, true), (&member, false)] {
        let game = caller.post(GAMES, json!({})).created();
        assert_eq!(game["expires_at"].is_string(), expires);
        caller.post(CHAT, json!({"text": "hello"})).ok();
    }
    let database = server.database.clone();
    database.sql("UPDATE conversations SET active_at = 1 WHERE active_at IS NOT NULL");
    database.sql(
        "UPDATE guest_links SET expires_at = CASE label WHEN 'old' THEN 1 ELSE created_at END",
    );

    let server = server.restart();
    eventually("the old rows are swept", || {
        let left = database
            .sql("SELECT label FROM guest_links UNION SELECT player FROM conversations ORDER BY 1");
        (left == ["p1", "recent"]).then_some(())
    });
    enter(&server, &link, "Kim").problem(410, "link_expired");
}
