use serde_json::json;

use crate::{
    contract::{Api, Call, Operation, each, list, text},
    harness::{Database, Server},
};

const VERBS: &str = "answer approve ask bar check continue create delete erase export get guess \
                     import join list reject resign revert reword send skip start teach \
                     unbar undo update";

#[test]
fn the_committed_spec_is_the_one_that_is_served_and_printed() {
    let server = Server::start();
    let committed = include_str!("../../openapi/openapi.json");
    let advice = "run `cargo run -- openapi > openapi/openapi.json`";
    assert!(
        server.stranger().get("/openapi.json").text == committed,
        "{advice}"
    );
    assert!(server.database.run(&["openapi"]) == committed, "{advice}");
}

#[test]
fn every_operation_has_a_short_verb_noun_id_and_a_short_description() {
    let operations = Operation::served_by(&Server::start());
    for Operation { id, spec, .. } in &operations {
        let (verb, _) = id.split_once('_').unwrap_or_default();
        assert!(VERBS.split(' ').any(|known| known == verb), "{id}");
        let is_snake_case = id.chars().all(|c| c.is_ascii_lowercase() || c == '_');
        assert!(is_snake_case && id.len() <= 24, "{id}");
        assert_eq!(operations.iter().filter(|other| other.id == *id).count(), 1);
        assert!(!text(&spec["summary"]).is_empty(), "{id}");
        let length = text(&spec["description"]).chars().count();
        assert!((1..=300).contains(&length), "{id}");
    }
}

#[test]
fn every_example_works_as_it_stands() {
    let server = Server::start();
    let operations = Operation::served_by(&server);
    let shared = Api::moderator(&server, "reader");
    for operation in &operations {
        // An app of its own has fresh trees.
        let caller = match operation.method != "GET" && operation.pattern.contains("/trees") {
            true => Api::moderator(&server, &operation.id),
            false => shared.clone(),
        };
        if operation.id == "delete_tree" {
            // Its example deletes the tree that this one makes, and spares the built-in ones.
            let create = operations.iter().find(|other| other.id == "create_tree");
            Call::example(create.unwrap(), &server, &caller)
                .send(&caller)
                .created();
        }
        let reply = Call::example(operation, &server, &caller).send(&caller);
        assert!(reply.status < 300, "{}: {}", operation.id, reply.text);
    }
}

#[test]
fn playing_comes_first_and_moderation_last() {
    let server = Server::start();
    let tags = each(&server.stranger().get("/openapi.json").ok()["tags"], "name");
    let tags = list(&tags);
    assert_eq!(tags[..2], ["Go Fish", "Animals"]);
    assert_eq!(tags.last().unwrap(), "Moderation");
    let operations = Operation::served_by(&server);
    for operation in &operations {
        assert!(
            tags.contains(&operation.spec["tags"][0]),
            "{}",
            operation.id
        );
    }
    for (tag, id) in [
        ("Go Fish", "start_go_fish_game"),
        ("Animals", "start_animals_game"),
        ("Mystery", "start_mystery_game"),
    ] {
        let first = operations
            .iter()
            .find(|operation| operation.spec["tags"] == json!([tag]));
        assert_eq!(first.unwrap().id, id);
    }
}

#[test]
fn the_docs_need_no_other_host_and_no_key() {
    let server = Server::on(&Database::new(), &["--require-key"]);
    let browser = server.stranger();
    assert_eq!(browser.get("/docs").header("location"), Some("/docs/"));
    let page = browser.get("/docs/").text;
    let links = page
        .split(" src=\"")
        .skip(1)
        .chain(page.split(" href=\"").skip(1));
    let links: Vec<_> = links.map(|rest| rest.split('"').next().unwrap()).collect();
    assert!(links.contains(&"./swagger-ui-bundle.js"));
    for link in links {
        let path = format!("/docs/{}", link.trim_start_matches("./"));
        assert_eq!(browser.send("HEAD", &path, "").status, 200, "{link}");
    }
    for script in ["swagger-ui-bundle.js", "swagger-ui-standalone-preset.js"] {
        let text = browser.get(&format!("/docs/{script}")).text;
        let notice = text.split(' ').find(|word| word.contains("LICENSE"));
        let notice = browser.get(&format!("/docs/{}", notice.unwrap())).text;
        assert!(notice.contains("Apache License"), "{notice}");
    }
    // Left to itself, Swagger UI sends the spec's address to a validator on the internet.
    let settings = browser.get("/docs/swagger-initializer.js").text;
    assert!(settings.contains(r#""validatorUrl": "none""#) && !settings.contains("://"));
}
