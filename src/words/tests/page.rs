//! Finds the messages that the page's scripts say: `t("id")` and `t("id", { name, count: … })`.

use std::{fs, path::Path};

use regex_lite::Regex;

use crate::words::Declaration;

/// Returns a declaration for each call of `t` in the page's scripts.
pub fn declarations() -> Vec<Declaration> {
    let scripts = scripts_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("web"));
    declared_in(scripts.leak())
}

fn scripts_under(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries
            .map(|it| scripts_under(&it.unwrap().path()))
            .collect(),
        Err(_) if path.extension().is_some_and(|it| it == "js") => {
            fs::read_to_string(path).unwrap()
        }
        Err(_) => String::new(),
    }
}

fn declared_in(script: &'static str) -> Vec<Declaration> {
    let call = Regex::new(r#"\bt\(\s*"([a-z0-9-]+)"(,\s*\{)?"#).unwrap();
    let declaration = |found: regex_lite::Captures<'static>| Declaration {
        id: found.get(1).unwrap().as_str(),
        variables: match found.get(2) {
            Some(brace) => keys(&script[brace.end()..]).leak(),
            None => &[],
        },
    };
    call.captures_iter(script).map(declaration).collect()
}

/// Returns the keys of the object literal whose opening brace came just before `text`.
fn keys(text: &str) -> Vec<&str> {
    let (mut keys, mut depth, mut start) = (Vec::new(), 0, 0);
    for (at, character) in text.char_indices() {
        match (character, depth) {
            (',' | '}', 0) => {
                let property = text[start..at].split(':').next().map(str::trim);
                keys.extend(property.filter(|key| !key.is_empty()));
                if character == '}' {
                    break;
                }
                start = at + 1;
            }
            ('(' | '[' | '{', _) => depth += 1,
            (')' | ']' | '}', _) => depth -= 1,
            _ => {}
        }
    }
    keys
}

#[test]
fn a_call_declares_its_message_and_the_keys_of_its_object() {
    let script = r#"split("x"); t("hi"); t("bye", { name, count: sum(a, { b }), }) + c"#;
    let declared = declared_in(script);
    let found = Vec::from_iter(declared.iter().map(|it| (it.id, it.variables.to_vec())));
    assert_eq!(found, [("hi", vec![]), ("bye", vec!["name", "count"])]);
}
