//! Narrows the schemas that utoipa derives from the views.
//!
//! A view's Rust type does not say which words a field can hold, or which fields each kind of
//! action and event has. This module adds that to the JSON.

use serde_json::{Map, Value, json};

const STATUSES: &[&str] = &["waiting", "active", "finished"];

/// A field of a schema, with all the words that it can hold.
struct ClosedSet {
    schema: &'static str,
    field: &'static str,
    words: &'static [&'static str],
}

/// The fields that become enums. A generated client refuses any other word, so no release may add
/// one. Event types, reasons, kinds of change and error codes do grow, so they stay plain strings.
const CLOSED_SETS: [ClosedSet; 8] = [
    closed("GoFishGame", "status", STATUSES),
    closed("GameSummary", "status", STATUSES),
    closed("AnimalsGame", "status", &["active", "finished"]),
    closed(
        "AnimalsGame",
        "phase",
        &["question", "guess", "teach", "finished"],
    ),
    closed("AnimalsGame", "mode", &["classic", "smart"]),
    closed("GoFishGame", "rules", &["pairs", "books"]),
    closed(
        "SeatedPlayer",
        "kind",
        &["human", "easy", "normal", "expert"],
    ),
    closed("Node", "kind", &["question", "guess"]),
];

/// The kind of action that one game offers.
struct ActionKind {
    name: &'static str,
    game: &'static str,
    route: &'static str,
    /// The field that the action's body always has.
    field: &'static str,
}

const ACTIONS: [ActionKind; 2] = [
    ActionKind {
        name: "Ask",
        game: "GoFishGame",
        route: "asks",
        field: "rank",
    },
    ActionKind {
        name: "Answer",
        game: "AnimalsGame",
        route: "answers",
        field: "answer",
    },
];

/// Each type of event, with its fields besides `version`, `type` and `text`.
const EVENTS: [(&str, &[&str]); 10] = [
    ("asked", &["seat", "target", "rank", "cards"]),
    ("drew", &["seat", "card"]),
    ("dealt", &["seat", "card"]),
    ("laid", &["seat", "cards"]),
    ("joined", &["seat"]),
    ("left", &["seat"]),
    ("started", &["seat"]),
    ("resigned", &["seat"]),
    ("skipped", &["seat"]),
    ("ended", &["winners", "reason"]),
];

const fn closed(schema: &'static str, field: &'static str, words: &'static [&str]) -> ClosedSet {
    ClosedSet {
        schema,
        field,
        words,
    }
}

/// Narrows the description's `components.schemas` in place.
pub fn narrow(schemas: &mut Value) {
    for ClosedSet {
        schema,
        field,
        words,
    } in CLOSED_SETS
    {
        schemas[schema]["properties"][field]["enum"] = json!(words);
    }
    describe_actions(schemas);
    describe_events(schemas);
}

fn reference(name: &str) -> Value {
    json!({"$ref": format!("#/components/schemas/{name}")})
}

/// Gives each game a schema for its own kind of action, in place of the shared `Action`.
fn describe_actions(schemas: &mut Value) {
    let mut take = |name| {
        schemas
            .as_object_mut()
            .and_then(|all| all.shift_remove(name))
    };
    let (Some(any_action), Some(any_body)) = (take("Action"), take("ActionBody")) else {
        return;
    };
    for kind in ACTIONS {
        let (name, body_name) = (format!("{}Action", kind.name), format!("{}Body", kind.name));
        let (mut action, mut body) = (any_action.clone(), any_body.clone());
        body["required"] = json!([kind.field, "expected_version"]);
        action["properties"]["move"] = json!({"type": "string", "enum": [kind.route]});
        action["properties"]["body"] = reference(&body_name);
        schemas[kind.game]["properties"]["actions"]["items"] = reference(&name);
        schemas[name] = action;
        schemas[body_name] = body;
    }
}

/// Adds a schema for each known type of event. `Event` itself stays one loose object, so that a
/// client can read a type that it does not know.
fn describe_events(schemas: &mut Value) {
    let (mut choices, mut mapping) = (Vec::new(), Map::new());
    for (kind, fields) in EVENTS {
        let fields = [&["version", "type", "text"], fields].concat();
        let property =
            |&field: &&'static str| (field, schemas["Event"]["properties"][field].clone());
        let mut properties: Value = fields.iter().map(property).collect();
        properties["type"] = json!({"type": "string", "enum": [kind]});
        if kind == "asked" {
            properties["stand_in"] = property(&"stand_in").1;
        }
        let name = format!("{}{}Event", kind[..1].to_uppercase(), &kind[1..]);
        schemas[&name] = json!({"type": "object", "required": fields, "properties": properties});
        mapping.insert(kind.to_owned(), reference(&name)["$ref"].take());
        choices.push(reference(&name));
    }
    schemas["KnownEvent"] = json!({
        "description": "An `Event` whose `type` is one of these has that type's fields.",
        "oneOf": choices,
        "discriminator": {"propertyName": "type", "mapping": mapping},
    });
    let known = EVENTS.map(|(kind, _)| kind);
    schemas["Event"]["if"] = json!({"properties": {"type": {"enum": known}}});
    schemas["Event"]["then"] = reference("KnownEvent");
}
