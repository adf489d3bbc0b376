//! Describes a tool's arguments, and tidies those that a client sends.
//!
//! A tool's schema is drawn from its REST operation, so the two agree. Each assistant supports a
//! different part of JSON Schema. They all take one flat object whose properties have a single
//! type, with no reference and no choice of schemas.

use std::sync::LazyLock;

use rmcp::model::{JsonObject, object};
use serde_json::{Value, json};

use crate::{
    app::{Error, Result, printable},
    http::spec::spec,
};

const MAX_QUOTED: usize = 100;
const KEPT_KEYWORDS: [&str; 8] = [
    "description",
    "enum",
    "minimum",
    "maximum",
    "minLength",
    "maxLength",
    "minItems",
    "maxItems",
];

static SPEC: LazyLock<Value> = LazyLock::new(|| json!(spec()));

/// Builds one flat schema from an operation's path parameters, query parameters and body.
pub fn schema(operation_id: &str) -> JsonObject {
    let operation = members(&SPEC["paths"])
        .flat_map(|(_, methods)| members(methods))
        .find_map(|(_, operation)| (operation["operationId"] == operation_id).then_some(operation))
        .expect("each tool names an operation of the spec");
    let (mut properties, mut required) = (JsonObject::new(), Vec::new());
    for parameter in items(&operation["parameters"]).filter(|found| found["in"] != "header") {
        let mut property = plain(&parameter["schema"]);
        property.insert("description".to_owned(), parameter["description"].clone());
        let name = parameter["name"].as_str().unwrap_or_default();
        properties.insert(name.to_owned(), property.into());
        if parameter["required"] == true {
            required.push(&parameter["name"]);
        }
    }
    let body = &operation["requestBody"]["content"]["application/json"]["schema"];
    let body = referent(body).unwrap_or(body);
    for (name, property) in members(&body["properties"]) {
        properties.insert(name.clone(), plain(property).into());
    }
    required.extend(items(&body["required"]));
    object(json!({
        "type": "object",
        "properties": properties,
        "required": required,
        "additionalProperties": false,
    }))
}

/// Refuses an argument that the schema lacks. This check comes first, because a misspelt argument
/// would otherwise be reported as a missing one.
pub fn refuse_unknown(schema: &JsonObject, arguments: &JsonObject) -> Result<()> {
    let known = &schema["properties"];
    let Some(unknown) = arguments.keys().find(|name| known.get(name).is_none()) else {
        return Ok(());
    };
    let unknown = printable(unknown, MAX_QUOTED);
    let names: Vec<_> = members(known).map(|(name, _)| name.as_str()).collect();
    let fault = format!("is unknown, expected one of `{}`", names.join("`, `"));
    Err(Error::invalid(&unknown, fault))
}

/// Flattens a schema. Of several types or choices, it keeps the first that is not null.
fn plain(schema: &Value) -> JsonObject {
    let choice = items(&schema["oneOf"]).find(|choice| choice["type"] != "null");
    let mut flat = referent(schema).or(choice).map(plain).unwrap_or_default();
    if let Some(kind) = schema.get("type") {
        let first = items(kind).find(|kind| *kind != "null");
        flat.insert("type".to_owned(), first.unwrap_or(kind).clone());
    }
    if let Some(item) = schema.get("items") {
        flat.insert("items".to_owned(), plain(item).into());
    }
    let kept = members(schema).filter(|(keyword, _)| KEPT_KEYWORDS.contains(&keyword.as_str()));
    flat.extend(kept.map(|(keyword, value)| (keyword.clone(), value.clone())));
    flat
}

/// Follows a schema's `$ref`.
fn referent(schema: &Value) -> Option<&'static Value> {
    SPEC.pointer(schema["$ref"].as_str()?.strip_prefix('#')?)
}

fn members(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

fn items(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().into_iter().flatten()
}

/// The arguments that Gemini CLI (the first) and n8n add to every call for their own use.
const CLIENTS_OWN: [&str; 5] = [
    "wait_for_previous",
    "toolCallId",
    "sessionId",
    "chatInput",
    "action",
];

/// Mends the arguments where a real client's meaning is plain: it reads `"5"` as 5, and drops empty
/// optional values. An unknown argument stays, so that it is refused by name.
pub fn tidy(schema: &JsonObject, arguments: JsonObject) -> JsonObject {
    let required = schema["required"].as_array();
    let tidy = |(name, value): (String, Value)| {
        let Some(property) = schema["properties"].get(&name) else {
            return (!CLIENTS_OWN.contains(&name.as_str())).then_some((name, value));
        };
        let value = unquote(property, value);
        let is_required = required.is_some_and(|all| all.iter().any(|one| *one == name));
        (is_required || !is_empty(&value)).then_some((name, value))
    };
    arguments.into_iter().filter_map(tidy).collect()
}

/// Parses a string as JSON if the schema wants a flag, a number or a list.
fn unquote(schema: &Value, value: Value) -> Value {
    let parsed = match (schema["type"].as_str(), &value) {
        (Some("boolean"), Value::String(text)) => text.to_lowercase().parse().ok(),
        (Some("integer" | "number" | "array"), Value::String(text)) => text.parse().ok(),
        _ => None,
    };
    match parsed.unwrap_or(value) {
        Value::Array(items) => items
            .into_iter()
            .map(|item| unquote(&schema["items"], item))
            .collect(),
        other => other,
    }
}

fn is_empty(value: &Value) -> bool {
    match value {
        Value::Null => true,
        Value::String(text) => text.is_empty(),
        Value::Array(items) => items.is_empty(),
        _ => false,
    }
}
