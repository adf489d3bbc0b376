//! Compiles the web page's Fluent catalogue to JSON, so that the browser needs no Fluent parser.
//!
//! The JSON maps each message's id to a phrase, which `web/assets/ui/words.js` fills in:
//!
//! | Fluent | Phrase |
//! |---|---|
//! | Text or a number | The text or the number |
//! | `Hi, { $name }` | `["Hi, ", {"variable": "name"}]` |
//! | `{ other }` | `{"message": "other"}` |
//! | `{ -term(case: "of") }` | `{"message": "-term", "variables": {"case": "of"}}` |
//! | `{ $n -> [one] A *[other] B }` | `{"select": …, "variants": [["one", "A"]], "default": "B"}` |

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey},
    parser,
    unicode::unescape_unicode_to_string,
};
use serde_json::{Map, Value, json};

/// Compiles the texts of some `.ftl` files into one JSON object. An entry that cannot be parsed is
/// left out, and the catalogue's tests report it.
pub(super) fn compile<'a>(sources: impl IntoIterator<Item = &'a str>) -> Value {
    let mut phrases = Map::new();
    for source in sources {
        let resource = parser::parse_runtime(source).unwrap_or_else(|(readable, _)| readable);
        for entry in resource.body {
            let (id, value, attributes) = match entry {
                Entry::Message(it) => (it.id.name.to_owned(), it.value, it.attributes),
                Entry::Term(it) => (format!("-{}", it.id.name), Some(it.value), it.attributes),
                _ => continue,
            };
            for attribute in attributes {
                let id = format!("{id}.{}", attribute.id.name);
                phrases.insert(id, pattern(&attribute.value));
            }
            phrases.extend(value.map(|value| (id, pattern(&value))));
        }
    }
    Value::Object(phrases)
}

fn pattern(pattern: &Pattern<&str>) -> Value {
    let part = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => json!(value),
        PatternElement::Placeable { expression } => placeable(expression),
    };
    match pattern.elements.as_slice() {
        [only] => part(only),
        elements => elements.iter().map(part).collect(),
    }
}

fn placeable(expression: &Expression<&str>) -> Value {
    match expression {
        Expression::Inline(expression) => inline(expression),
        Expression::Select { selector, variants } => {
            // Fluent takes the first variant that fits, so a default counts only if others follow.
            let keyed = match variants.split_last() {
                Some((last, others)) if last.default => others,
                _ => variants.as_slice(),
            };
            let keyed = keyed.iter().map(|variant| {
                let key = match variant.key {
                    VariantKey::Identifier { name } => json!(name),
                    VariantKey::NumberLiteral { value } => number(value),
                };
                json!([key, pattern(&variant.value)])
            });
            let default = variants.iter().find(|variant| variant.default);
            json!({
                "select": inline(selector),
                "variants": Value::from_iter(keyed),
                "default": default.map(|variant| pattern(&variant.value)),
            })
        }
    }
}

fn inline(expression: &InlineExpression<&str>) -> Value {
    let suffix = |attribute: Option<&str>| attribute.map_or(String::new(), |it| format!(".{it}"));
    match expression {
        InlineExpression::StringLiteral { value } => json!(unescape_unicode_to_string(value)),
        InlineExpression::NumberLiteral { value } => number(value),
        InlineExpression::VariableReference { id } => json!({ "variable": id.name }),
        InlineExpression::MessageReference { id, attribute } => {
            let suffix = suffix(attribute.as_ref().map(|it| it.name));
            json!({ "message": format!("{}{suffix}", id.name) })
        }
        InlineExpression::TermReference {
            id,
            attribute,
            arguments,
        } => {
            let suffix = suffix(attribute.as_ref().map(|it| it.name));
            let named = arguments.iter().flat_map(|arguments| &arguments.named);
            let variables = Value::from_iter(named.map(|it| (it.name.name, inline(&it.value))));
            json!({ "message": format!("-{}{suffix}", id.name), "variables": variables })
        }
        // Parlor offers no functions, so the catalogue's tests refuse a call of one.
        InlineExpression::FunctionReference { id, .. } => json!(format!("{{{}()}}", id.name)),
        InlineExpression::Placeable { expression } => placeable(expression),
    }
}

fn number(literal: &str) -> Value {
    serde_json::from_str(literal).unwrap_or_else(|_| json!(literal))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_expression_becomes_a_phrase() {
        let first = "hi = Hi, { $name }{ \"\\u0021\" }\nagain = { hi }\n?";
        let second = "
-pond = pond
    .gender = none
count = { $n ->
    [0] No { -pond(case: \"of\") }
   *[other] { $n }
}";
        let pond = json!({ "message": "-pond", "variables": { "case": "of" } });
        let expected = json!({
            "hi": ["Hi, ", { "variable": "name" }, "!"],
            "again": { "message": "hi" },
            "-pond": "pond",
            "-pond.gender": "none",
            "count": {
                "select": { "variable": "n" },
                "variants": [[0, ["No ", pond]]],
                "default": { "variable": "n" },
            },
        });
        assert_eq!(compile([first, second]), expected);
    }
}
