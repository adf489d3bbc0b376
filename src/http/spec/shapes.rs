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
const CLOSED_SETS: [ClosedSet; 13] = [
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
    closed("MysteryGame", "status", &["active", "finished"]),
    closed("MysteryEntry", "kind", &["question", "guess"]),
    closed(
        "MysteryEntry",
        "answer",
        &["yes", "no", "sometimes", "unknown"],
    ),
    closed("MysteryClue", "answer", &["yes", "no"]),
    closed("MysteryAction", "move", &["questions", "guesses"]),
    closed("Node", "kind", &["question", "guess"]),
];

/// The kind of action that one game offers.
struct ActionKind {
    name: &'static str,
    game: &'static str,
    route: &'static str,
    /// The field that the action's body always has.
    field: &'static str,
    /// The fields that its body may also have, besides `expected_version`.
    optional: &'static [&'static str],
}

const ACTIONS: [ActionKind; 2] = [
    ActionKind {
        name: "Ask",
        game: "GoFishGame",
        route: "asks",
        field: "rank",
        optional: &["target"],
    },
    ActionKind {
        name: "Answer",
        game: "AnimalsGame",
        route: "answers",
        field: "answer",
        optional: &[],
    },
];

const COMMON_EVENT_FIELDS: [&str; 3] = ["version", "type", "text"];

/// Each type of event, with the fields that it has besides the common ones.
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
    allow_new_fields(schemas);
}

/// Says of each reply's schema that it may gain fields. JSON Schema assumes that, but the Go and
/// Java generators assume the opposite. A request's schema has `additionalProperties: false`
/// already.
fn allow_new_fields(schemas: &mut Value) {
    let all = schemas
        .as_object_mut()
        .into_iter()
        .flat_map(Map::values_mut);
    for schema in all.filter_map(Value::as_object_mut) {
        if schema.contains_key("properties") || schema.contains_key("allOf") {
            schema.entry("additionalProperties").or_insert(true.into());
        }
    }
}

/// Copies the named properties of an object's schema.
fn properties_of(schema: &Value, names: &[&str]) -> Value {
    let property = |&name: &&str| (name.to_owned(), schema["properties"][name].clone());
    names.iter().map(property).collect()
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
        let required = [kind.field, "expected_version"];
        body["required"] = json!(required);
        body["properties"] = properties_of(&any_body, &[&required, kind.optional].concat());
        action["properties"]["move"] = json!({"type": "string", "enum": [kind.route]});
        action["properties"]["body"] = reference(&body_name);
        schemas[kind.game]["properties"]["actions"]["items"] = reference(&name);
        schemas[name] = action;
        schemas[body_name] = body;
    }
}

/// Adds a schema for each known type of event, and makes `Event` a choice between those and
/// `UnknownEvent`, so that a client can read a type that is newer than it is.
fn describe_events(schemas: &mut Value) {
    let (mut choices, mut mapping) = (Vec::new(), Map::new());
    for (kind, fields) in EVENTS {
        let fields = [&COMMON_EVENT_FIELDS, fields].concat();
        let mut properties = properties_of(&schemas["Event"], &fields);
        if kind == "asked" {
            properties["stand_in"] = schemas["Event"]["properties"]["stand_in"].clone();
        }
        let name = format!("{}{}Event", kind[..1].to_uppercase(), &kind[1..]);
        // A Go client checks only a named enum, and needs the check to tell `drew` from `dealt`.
        let type_name = format!("{name}Type");
        properties["type"] = reference(&type_name);
        schemas[type_name] = json!({"type": "string", "enum": [kind]});
        schemas[&name] = json!({"type": "object", "required": fields, "properties": properties});
        mapping.insert(kind.to_owned(), reference(&name)["$ref"].take());
        choices.push(reference(&name));
    }
    schemas["KnownEvent"] = json!({
        "description": "An `Event` whose `type` is one of these has that type's fields.",
        "oneOf": choices,
        "discriminator": {"propertyName": "type", "mapping": mapping},
    });
    schemas["UnknownEvent"] = json!({
        "type": "object",
        "description": "An `Event` of a type that is newer than this description. Show its `text`.",
        "required": COMMON_EVENT_FIELDS,
        "properties": properties_of(&schemas["Event"], &COMMON_EVENT_FIELDS),
    });
    // Generators read `anyOf`, which lists each type because a Java client misreads a nested
    // choice. Validators need `if` as well, because any event fits the last choice.
    choices.push(reference("UnknownEvent"));
    schemas["Event"]["anyOf"] = choices.into();
    let known = EVENTS.map(|(kind, _)| kind);
    schemas["Event"]["if"] = json!({"properties": {"type": {"enum": known}}});
    schemas["Event"]["then"] = reference("KnownEvent");
}
