//! Real games keep to the closed sets, and to each action's and event's fields.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::{
    contract::{Api, list, text},
    go_fish::{GAMES, table_of_two, url},
    harness::Server,
};

/// Checks words and required fields, all the way down.
fn check(spec: &Value, schema: &Value, value: &Value) {
    if let Some(reference) = schema["$ref"].as_str() {
        return check(spec, spec.pointer(&reference[1..]).unwrap(), value);
    }
    if let Some(words) = schema["enum"].as_array() {
        assert!(words.contains(value), "{value} is not among {words:?}");
    }
    for field in schema["required"].as_array().into_iter().flatten() {
        assert!(value.get(text(field)).is_some(), "no {field} in {value}");
    }
    for (name, field) in value.as_object().into_iter().flatten() {
        check(spec, &schema["properties"][name], field);
    }
    for item in value.as_array().into_iter().flatten() {
        check(spec, &schema["items"], item);
    }
}

#[test]
fn views_actions_and_events_have_the_shapes_that_the_spec_gives_them() {
    let server = Server::start();
    let caller = Api::player(&server, "bot");
    let spec = caller.get("/openapi.json").ok();
    let schemas = &spec["components"]["schemas"];
    let play_out = |games: &str, schema: &str, options: Value| {
        let mut view = caller.post(games, options).created();
        let game = format!("{games}/{}", text(&view["id"]));
        loop {
            check(&spec, &schemas[schema], &view);
            let offered = list(&view["actions"]);
            if offered.is_empty() {
                return game;
            }
            let action = &offered[view["version"].as_u64().unwrap() as usize % offered.len()];
            let route = format!("{game}/{}", text(&action["move"]));
            view = caller.post(&route, action["body"].clone()).ok();
        }
    };
    for mode in ["classic", "smart"] {
        play_out("/v1/animals/games", "AnimalsGame", json!({"mode": mode}));
    }
    let books =
        json!({"rules": "books", "hand_size": 2, "opponents": ["easy", "normal"], "seed": 1});
    let alone = play_out(GAMES, "GoFishGame", books);
    let [host, _] = table_of_two(&caller, json!({}));
    caller.post(&url(&host, "/resign"), json!({})).ok();

    let mut seen = BTreeSet::new();
    for game in [alone, url(&host, "")] {
        for event in list(&caller.get(&format!("{game}?after_version=0")).ok()["events"]) {
            let known = &schemas["KnownEvent"]["discriminator"]["mapping"][text(&event["type"])];
            let schema = spec.pointer(&text(known)[1..]).unwrap();
            check(&spec, schema, event);
            let fields = event.as_object().unwrap().len();
            assert_eq!(fields, list(&schema["required"]).len(), "{event}");
            seen.insert(text(&event["type"]).to_owned());
        }
    }
    assert!(seen.len() >= 6, "{seen:?}");
    for open in [
        &schemas["Event"]["properties"]["type"],
        &schemas["GoFishResult"]["properties"]["reason"],
    ] {
        assert_eq!((&open["type"], open.get("enum")), (&json!("string"), None));
    }
}

fn served_spec() -> Value {
    Server::start().stranger().get("/openapi.json").ok()
}

#[test]
fn requests_refuse_new_fields_and_replies_may_gain_them() {
    let spec = served_spec();
    let schemas = &spec["components"]["schemas"];
    for (name, schema) in schemas.as_object().unwrap() {
        let is_object = schema["type"] == "object" || schema["allOf"].is_array();
        assert_eq!(
            schema["additionalProperties"].is_boolean(),
            is_object,
            "{name}"
        );
    }
    let allows_more = |content: &Value| {
        let reference = content["application/json"]["schema"]["$ref"].as_str()?;
        spec.pointer(&reference[1..])?["additionalProperties"].as_bool()
    };
    let paths = spec["paths"].as_object().unwrap().values();
    for operation in paths.flat_map(|methods| methods.as_object().unwrap().values()) {
        let id = &operation["operationId"];
        assert_ne!(
            allows_more(&operation["requestBody"]["content"]),
            Some(true),
            "{id}"
        );
        for response in operation["responses"].as_object().unwrap().values() {
            assert_ne!(allows_more(&response["content"]), Some(false), "{id}");
        }
    }
}

#[test]
fn no_schema_has_a_name_that_the_go_generator_makes_from_another() {
    let spec = served_spec();
    let schemas = spec["components"]["schemas"].as_object().unwrap();
    for name in schemas.keys() {
        for made in [format!("New{name}"), format!("Nullable{name}")] {
            let advice = "rename it with `#[schema(as = ...)]`";
            assert!(
                !schemas.contains_key(&made),
                "{made} collides with {name}: {advice}"
            );
        }
    }
}

#[test]
fn an_action_s_body_has_only_its_own_game_s_fields_and_a_seed_has_64_bits() {
    let spec = served_spec();
    let properties = |name: &str| &spec["components"]["schemas"][name]["properties"];
    let fields = |name| Vec::from_iter(properties(name).as_object().unwrap().keys());
    assert_eq!(fields("AskBody"), ["rank", "expected_version", "target"]);
    assert_eq!(fields("AnswerBody"), ["answer", "expected_version"]);
    assert_eq!(properties("NewGoFish")["seed"]["format"], "int64");
}
