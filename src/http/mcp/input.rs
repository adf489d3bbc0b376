//! A tool's input schema, drawn from the REST operation that it mirrors so that the two agree.
//!
//! Assistants each take a different part of JSON Schema. They all take one flat object whose
//! properties have a single type, with no reference and no choice of schemas.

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

/// The operation's path parameters, query parameters and body, side by side.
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

/// Comes before any other complaint: a misspelt argument is also a missing one.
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

/// Of several types or schemas, keeps the first that is not null.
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

fn referent(schema: &Value) -> Option<&'static Value> {
    SPEC.pointer(schema["$ref"].as_str()?.strip_prefix('#')?)
}

fn members(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

fn items(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().into_iter().flatten()
}
