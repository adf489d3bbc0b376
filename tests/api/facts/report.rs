//! A tree's report.

use serde_json::{Value, json};

use super::FARM;
use crate::{
    animals::support::{APP, Tree, each, imported, starter},
    harness::{Server, at_once, eventually},
};

const BARK: &str = "Does it bark?";

fn report(tree: &Tree) -> Value {
    tree.get("/report").ok()
}

fn pupil(name: &str) -> Value {
    json!({"player": name.to_lowercase(), "display_name": name})
}

/// The pupil thinks of a cat that does not bark, which the sheet misses, and teaches it.
fn miss_the_cat(tree: &Tree, name: &str, question: &str) {
    tree.play_saying(pupil(name), &[])
        .teach("cat", question, "yes");
}

fn find_the_cow(tree: &Tree, name: &str) {
    let game = tree.play_saying(pupil(name), &["Is it big?", "Is it a cow?"]);
    assert_eq!(game.view["result"]["reason"], "guessed");
}

/// Returns a time that is later than all that has happened so far, and is not in the future.
fn a_moment_later() -> String {
    let now = || jiff::Timestamp::now().as_millisecond();
    let before = now();
    let later = eventually("the clock moves", || {
        Some(now()).filter(|&now| now > before)
    });
    jiff::Timestamp::from_millisecond(later)
        .unwrap()
        .to_string()
}

#[test]
fn it_counts_games_misses_disputes_and_players_since_any_time() {
    let (_server, tree) = imported(FARM);
    let nothing = json!({"games": 0, "found": 0, "missed": [], "disputed": [], "players": []});
    assert_eq!(report(&tree), nothing);
    miss_the_cat(&tree, "Ann", "Does it purr?");
    find_the_cow(&tree, "Ann");
    let since = a_moment_later();
    miss_the_cat(&tree, "Bo", "Has it whiskers?");
    find_the_cow(&tree, "Ann");
    tree.start(json!({})).make("resign", json!({}));
    tree.start(pupil("Unfinished"));

    let cat = tree.id_of("cat");
    let expected = |games, found, people, players| {
        json!({
            "games": games, "found": found, "players": players,
            "missed": [{"animal": cat, "name": "cat", "times": people}],
            "disputed": [{
                "animal": cat, "name": "cat", "question": tree.id_of(BARK), "text": BARK,
                "known": 1.0, "said": 0.0, "people": people,
            }],
        })
    };
    let player = |name: &str, games, taught| json!({"player": name.to_lowercase(), "display_name": name, "games": games, "taught": taught});
    let mut all = expected(5, 2, 2, [player("Ann", 3, 1), player("Bo", 1, 1)]);
    // Bo has also said no to the question that Ann taught.
    let purr = json!({
        "animal": cat, "name": "cat", "question": tree.id_of("Does it purr?"),
        "text": "Does it purr?", "known": 0.5, "said": 0.5, "people": 1,
    });
    all["disputed"].as_array_mut().unwrap().push(purr);
    assert_eq!(report(&tree), all);
    assert_eq!(tree.get("/report?since=2000-01-01T00:00:00Z").ok(), all);
    assert_eq!(
        tree.get(&format!("/report?since={since}")).ok(),
        expected(3, 1, 1, [player("Ann", 1, 0), player("Bo", 1, 1)])
    );
    assert_eq!(tree.get("/report?since=2999-01-01T00:00:00Z").ok(), nothing);
    tree.get("/report?since=yesterday")
        .problem(422, "invalid_field");

    tree.settle("cat", BARK, "no");
    assert_eq!(each(&report(&tree)["disputed"], "text"), ["Does it purr?"]);
}

#[test]
fn waiting_lessons_count_once_and_rejected_ones_not_at_all() {
    let (_server, tree) = imported(FARM);
    tree.client
        .patch(&tree.url(""), json!({"review": "all"}))
        .ok();
    miss_the_cat(&tree, "Ann", "Does it purr?");
    miss_the_cat(&tree, "Ann", "Has it whiskers?");
    tree.play_saying(pupil("Bo"), &[])
        .teach("spam", "Buy now?", "yes");
    let waiting = report(&tree);
    assert_eq!(each(&waiting["missed"], "times"), [2, 1]);
    assert_eq!(
        waiting["missed"][1],
        json!({"animal": null, "name": "spam", "times": 1})
    );
    assert_eq!(each(&waiting["disputed"], "people"), [1]);

    let proposals = tree.list("/proposals", "id");
    let url = |index: usize| tree.url(&format!("/proposals/{}", proposals[index]));
    tree.client
        .post(&format!("{}/approve", url(0)), json!({}))
        .ok();
    tree.delete(&url(2));
    let after = report(&tree);
    assert_eq!(
        (&after["games"], each(&after["missed"], "times")),
        (&json!(3), vec![json!(2)])
    );
    assert_eq!(after["disputed"], waiting["disputed"]);
}

#[test]
fn it_follows_a_rewording_a_revert_and_an_erasure() {
    let (server, tree) = imported(FARM);
    tree.play_saying(pupil("Ann"), &[])
        .teach("wrom", "Is it long?", "yes");
    miss_the_cat(&tree, "Vandal", "Does it purr?");
    tree.play_saying(pupil("Vandal"), &[])
        .teach("spam", "Buy now?", "yes");
    tree.reword(&tree.term_url("animals", "wrom"), "worm");
    tree.revert(json!({"player": "vandal"}));
    let reverted = report(&tree);
    assert_eq!(each(&reverted["missed"], "name"), ["cat", "worm"]);
    assert_eq!(reverted["disputed"], json!([]));
    assert_eq!(each(&reverted["players"], "taught"), [0, 1]);

    tree.client.delete("/v1/players/vandal").expect(204);
    let erased = report(&tree);
    assert_eq!(
        (&erased["games"], each(&erased["players"], "player")),
        (&json!(3), vec![json!("ann")])
    );
    tree.delete(&tree.url(""));
    assert!(
        server
            .database
            .sql("SELECT name FROM report_history")
            .is_empty()
    );
}

#[test]
fn a_game_through_chat_counts_for_its_player() {
    let (_server, tree) = starter();
    for text in ["animals", "yes", "yes"] {
        let message = json!({
            "conversation": "room", "player": "ann", "display_name": "Ann",
            "tree": "default", "text": text,
        });
        tree.client.post("/v1/chat", message).ok();
    }
    let ann = json!({"player": "ann", "display_name": "Ann", "games": 1, "taught": 0});
    assert_eq!(
        (&report(&tree)["found"], &report(&tree)["players"]),
        (&json!(1), &json!([ann]))
    );
}

#[test]
fn a_guest_is_listed_under_the_name_that_they_joined_with() {
    let (server, tree) = imported(FARM);
    let link = tree
        .client
        .post("/v1/guest-links", json!({"tree": "test"}))
        .created();
    let join = json!({"guest_link": link["code"], "display_name": "Mia"});
    let token = server.stranger().post("/v1/tokens", join).expect(201);
    let bearer = format!("Bearer {}", token["token"].as_str().unwrap());
    let guest = Tree::of(
        &server.stranger().with_header("authorization", &bearer),
        "test",
    );
    guest
        .play_saying(json!({}), &[])
        .teach("cat", "Does it purr?", "yes");
    let mia = json!({"player": token["player"], "display_name": "Mia", "games": 1, "taught": 1});
    assert_eq!(report(&tree)["players"], json!([mia]));
}

#[test]
fn each_app_counts_its_own_games_on_a_built_in_tree_across_replicas() {
    let (server, tree) = starter();
    let replica = Server::on(&server.database, &[]);
    let trees = [tree.clone(), tree.on(&replica)];
    tree.start(pupil("Ann")).make("resign", json!({}));
    at_once(8, |index| {
        let mut game = trees[index % 2].start(pupil("Ann"));
        game.follow("y");
        let last = json!({"answer": "yes", "idempotency_key": "last"});
        game.make("answers", last.clone());
        game.make("answers", last);
    });
    let counted = report(&tree);
    assert_eq!(
        (&counted["games"], &counted["found"]),
        (&json!(9), &json!(8))
    );
    assert_eq!(each(&counted["players"], "games"), [9]);
    let other = Tree::of(&server.moderator(&format!("not-{APP}")), "default");
    assert_eq!(report(&other)["games"], 0);
}
