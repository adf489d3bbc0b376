//! What keeps a tree safe for children, and what a moderator is told before and after acting.

use serde_json::{Value, json};

use super::reviewed;
use crate::{
    animals::support::{APP, PETS, Tree, lesson, planted, preorder, text, with},
    harness::Server,
};

fn guards(tree: &Tree) -> Value {
    json!([tree.get("").ok()["review"], tree.list("/bars", "player")])
}

fn copy(tree: &Tree, request: Value) -> Tree {
    let request = with(request, "from", tree.name.as_str());
    let made = tree.client.post("/v1/animals/trees", request).created();
    Tree::of(&tree.client, text(&made["name"]))
}

#[test]
fn a_copy_and_a_fresh_start_keep_review_and_bars() {
    let server = Server::start();
    let tree = Tree::of(&server.moderator(APP), "default");
    tree.review("all");
    tree.bar("vandal");
    let kept = json!(["all", ["vandal"]]);
    assert_eq!(guards(&copy(&tree, json!({"name": "copy"}))), kept);
    let open = copy(&tree, json!({"name": "open", "review": "none"}));
    assert_eq!(guards(&open), json!(["none", ["vandal"]]));
    tree.delete(&tree.url(""));
    assert_eq!(guards(&tree), kept);
}

#[test]
fn an_import_takes_a_review_and_otherwise_keeps_it() {
    let server = Server::start();
    let tree = Tree::of(&server.moderator(APP), "school");
    let import = |query: &str| {
        let url = tree.url(&format!("/file?{query}"));
        tree.client.send("PUT", &url, preorder(PETS))
    };
    assert_eq!(import("review=all").created()["review"], "all");
    assert_eq!(import("review=none&dry_run=true").ok()["review"], "none");
    assert_eq!(import("").ok()["review"], "all");
    import("review=some").problem(422, "invalid_field");
    tree.propose("player-1", "yy", "Howls?", "wolf");
}

#[test]
fn a_bars_dry_run_counts_the_waiting_lessons_and_says_if_it_bars_an_address() {
    let server = Server::start();
    let tree = Tree::of(&server.moderator("public"), "default");
    tree.review("all");
    let classroom = Tree::of(&server.stranger(), "default");
    classroom.propose("ann", "y", "Sings?", "whale");
    classroom.propose("ben", "y", "Flat?", "ray");
    let author = &tree.list("/proposals", "player")[0];
    let bar = |player: &str, query: &str| {
        let url = tree.url(&format!("/bars/{player}{query}"));
        let bar = tree.client.send("PUT", &url, "").ok();
        json!([bar["is_address"], bar["proposals_removed"]])
    };
    assert_eq!(bar("cleo", "?dry_run=true"), json!([false, 0]));
    assert_eq!(bar(text(author), "?dry_run=true"), json!([true, 2]));
    assert_eq!(guards(&tree), json!(["all", []]));
    assert_eq!(tree.waiting().len(), 2);
    assert_eq!(bar(text(author), ""), json!([true, 2]));
    assert!(tree.waiting().is_empty());
}

#[test]
fn the_queue_shows_the_wrong_guess_as_it_reads_today() {
    let (_server, tree) = reviewed(PETS);
    let held = tree.try_teach("yy", lesson("wolf", "Howls?", "yes"));
    assert_eq!(held.expect(202)["guess"], "dog");
    let eel = tree.propose("player-1", "ny", "Long?", "eel");
    tree.reword(&tree.term_url("animals", "dog"), "hound");
    tree.delete(&tree.node_url("ny"));
    let guesses = tree.list("/proposals", "guess");
    assert_eq!(guesses, [json!("hound"), Value::Null]);
    assert_eq!(tree.approve(&eel, json!({})).ok()["guess"], "parrot");
}

#[test]
fn a_second_moderator_is_told_that_a_lesson_was_approved() {
    let (_server, tree) = reviewed(PETS);
    let approved = tree.propose("player-1", "yy", "Howls?", "wolf");
    let rejected = tree.propose("player-1", "ny", "Long?", "eel");
    let url = |id: &Value| tree.url(&format!("/proposals/{id}"));
    tree.approve(&approved, json!({})).ok();
    tree.delete(&url(&rejected));
    for late in [
        tree.approve(&approved, json!({})),
        tree.client.delete(&url(&approved)),
    ] {
        let problem = late.problem(404, "not_found");
        assert_eq!(problem["change"], tree.changes()[0]);
        assert!(text(&problem["detail"]).contains("already approved"));
    }
    let problem = tree.approve(&rejected, json!({"language": "de"}));
    let problem = problem.problem(404, "not_found");
    assert!(problem["change"].is_null());
    assert!(text(&problem["detail"]).contains("Lektion"), "{problem}");
}

#[test]
fn a_revert_offers_the_honest_question_whichever_way_its_answer_runs() {
    for (answer, mended) in [
        ("yes", "Wet?(Bearded?(cod, shark), cat)"),
        ("no", "Wet?(Bearded?(shark, cod), cat)"),
    ] {
        let (_server, tree) = planted("Wet?(shark, cat)");
        tree.teach("vandal", "y", "Buy now?", "spam");
        tree.try_teach("yy", lesson("cod", "Bearded?", answer)).ok();
        let offered =
            json!({"text": "Bearded?", "animal": "cod", "answer": answer, "swap": answer == "no"});
        for dry_run in [true, false] {
            let report = tree.revert(json!({"player": "vandal", "dry_run": dry_run}));
            assert_eq!(report["needs_rewording"][0]["suggestion"], offered);
        }
        let listed = tree.list("/changes?player=vandal", "needs_rewording");
        assert_eq!(listed[0]["suggestion"], offered);

        let first_copy = copy(&tree, json!({"name": "first"}));
        let second_copy = copy(&first_copy, json!({"name": "second"}));
        for tree in [tree, first_copy, second_copy] {
            let marked = || tree.get("/health").ok()["needs_rewording"].clone();
            let node = &marked()[0];
            assert_eq!(node["suggestion"], offered, "{}", tree.name);
            let url = tree.url(&format!("/nodes/{}", text(&node["id"])));
            let rewording = json!({"text": "Bearded?", "swap": offered["swap"]});
            tree.client.patch(&url, rewording).ok();
            assert_eq!(tree.outline(), mended);
            assert!(marked().is_null());
            let facts = tree.file("knowledge");
            let mut rows = facts.lines().map(|row| Vec::from_iter(row.split(',')));
            let column = rows.next().unwrap().iter().position(|it| *it == "Bearded?");
            let cod = rows.find(|row| row[0] == "cod").unwrap();
            let share = if answer == "yes" { "1" } else { "0" };
            assert_eq!(cod[column.unwrap()], share, "{facts}");

            tree.revert_latest();
            assert_eq!(tree.outline(), "Wet?(Buy now?(cod, shark), cat)");
            assert_eq!(marked()[0]["suggestion"], offered);
        }
    }
}

#[test]
fn a_question_whose_own_lesson_was_reverted_is_not_offered() {
    let (_server, tree) = planted("Wet?(shark, cat)");
    tree.teach("vandal", "y", "Buy now?", "spam");
    tree.teach("player-1", "yy", "Bearded?", "cod");
    tree.teach("accomplice", "yyn", "Cheap?", "junk");
    tree.revert(json!({"player": "vandal"}));
    tree.revert(json!({"player": "accomplice"}));
    let marked = &tree.get("/health").ok()["needs_rewording"][0];
    assert_eq!(marked["text"], "Buy now?");
    assert_eq!(marked["suggestion"]["text"], "Bearded?");
}

#[test]
fn reverting_an_import_restores_the_subject_and_reverting_that_brings_the_new_one_back() {
    let (_server, tree) = planted(PETS);
    let about = || {
        let view = tree.get("").ok();
        json!([
            view["subject_plural"],
            view["proper_names"],
            view["language"]
        ])
    };
    let url = tree.url("/file?subject=un+pays&proper_names=true&language=fr");
    let file = preorder("En Europe ?(France, Pérou)");
    tree.client.send("PUT", &url, file).ok();
    let plural = json!({"subject_plural": "pays"});
    tree.client.patch(&tree.url(""), plural).ok();
    tree.revert_latest();
    assert_eq!(about(), json!(["animals", false, "en"]));
    tree.revert_latest();
    assert_eq!(about(), json!(["pays", true, "fr"]));
}

#[test]
fn a_dry_run_of_a_rewording_says_whether_it_merges_and_changes_nothing() {
    let (_server, tree) = planted(PETS);
    for (url, wording, merged_with) in [
        (tree.node_url("yy"), "A Cat", json!("cat")),
        (tree.node_url("yy"), "Dog", Value::Null),
        (tree.node_url("yy"), "wolf", Value::Null),
        (tree.term_url("animals", "dog"), "fish", json!("fish")),
        (
            tree.term_url("questions", "barks"),
            "swims",
            json!("Swims?"),
        ),
    ] {
        let rewording = json!({"text": wording, "dry_run": true});
        let view = tree.client.patch(&url, rewording).ok();
        assert_eq!(view["merged_with"], merged_with, "{wording}");
    }
    assert_eq!(tree.outline(), PETS);
    assert_eq!(
        tree.reword(&tree.node_url("yy"), "cat")["merged_with"],
        "cat"
    );
    let swap = json!({"text": "eel", "swap": true});
    let refusal = tree.client.patch(&tree.node_url("ny"), swap);
    assert_eq!(refusal.problem(422, "invalid_field")["field"], "swap");
}

#[test]
fn summaries_and_skip_reasons_come_in_the_callers_language() {
    let (_server, tree) = planted(PETS);
    tree.teach("player-1", "yy", "Howls?", "wolf");
    assert_eq!(
        tree.list("/changes?language=es-MX", "summary"),
        [
            "Enseñó «wolf», con un sí a «Howls?»",
            "Importó 7 registros de un archivo en formato preorder"
        ]
    );
    let report = tree.revert(json!({"changes": tree.changes(), "language": "de"}));
    assert!(text(&report["reverted"][0]["summary"]).contains("beigebracht"));
    assert!(text(&report["skipped"][0]["reason"]).contains("Baum"));
    let unknown = tree.get("/changes?language=tlh");
    assert_eq!(unknown.problem(422, "invalid_field")["field"], "language");
}
