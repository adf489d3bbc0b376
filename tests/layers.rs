//! Checks that imports run only down the layers, and that each framework stays in its own layer.

#![allow(
    clippy::panic,
    clippy::unwrap_used,
    reason = "that is how a test fails"
)]

use std::{
    fs,
    path::{Path, PathBuf},
};

/// The crate's modules, lowest first. Each may use only those in earlier rows.
const LAYERS: [&[&str]; 8] = [
    &["words"],
    &["go_fish", "animals"],
    &["mystery"],
    &["chat"],
    &["store"],
    &["app"],
    &["http"],
    &["cli"],
];

/// Libraries, by the start of their names, each with the lowest and the highest module that may
/// name it. Leaving tokio out of the pure modules keeps input and output out of them.
const LIBRARIES: [(&str, &str, &str); 3] = [
    ("sqlx", "store", "store"),
    ("actix", "http", "http"),
    ("tokio", "store", "cli"),
];

fn layer_of(module: &str) -> usize {
    let found = LAYERS.iter().position(|layer| layer.contains(&module));
    found.unwrap_or_else(|| panic!("`{module}` is in no layer"))
}

/// Splits code into names and single marks, leaving out its comment lines.
fn tokens(code: &str) -> Vec<&str> {
    let is_in_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    let lines = code.lines().filter(|line| !line.trim().starts_with("//"));
    let pieces = lines.flat_map(|line| line.split_inclusive(move |letter| !is_in_name(letter)));
    let split = pieces.flat_map(|piece| {
        let mark = piece.find(|letter| !is_in_name(letter));
        <[&str; 2]>::from(piece.split_at(mark.unwrap_or(piece.len())))
    });
    split.filter(|token| !token.trim().is_empty()).collect()
}

/// Returns the first name of each path in a `use` tree: `a` and `b` for `{a::{x, y}, b}`.
fn heads<'a>(tree: &[&'a str]) -> Vec<&'a str> {
    let (mut heads, mut depth) = (Vec::new(), 0);
    for pair in tree.windows(2) {
        match pair[0] {
            "{" => depth += 1,
            "}" => depth -= 1,
            name if depth == 0 => return vec![name],
            _ => {}
        }
        match pair {
            _ if depth == 0 => break,
            ["{" | ",", name] if depth == 1 && *name != "}" => heads.push(*name),
            _ => {}
        }
    }
    heads
}

/// Returns what a file in `module` names but may not. The file is `depth` modules below the root.
fn faults(module: &str, depth: usize, code: &str) -> Vec<String> {
    let (tokens, own) = (tokens(code), layer_of(module));
    let up_to_root = ["super", ":", ":"].repeat(depth);
    let mut faults = Vec::new();
    for at in 0..tokens.len() {
        let rest = &tokens[at..];
        let from_root = rest.strip_prefix(&["crate", ":", ":"]);
        for used in heads(from_root.or(rest.strip_prefix(&*up_to_root)).unwrap_or(&[])) {
            let layer = LAYERS.iter().position(|layer| layer.contains(&used));
            if used != module && layer.is_some_and(|layer| layer >= own) {
                faults.push(used.to_owned());
            }
        }
        for (library, lowest, highest) in LIBRARIES {
            let is_named = matches!(rest, [name, ":", ":", ..] if name.starts_with(library));
            let is_quoted = tokens[..at].ends_with(&["\""]);
            if is_named && !is_quoted && !(layer_of(lowest)..=layer_of(highest)).contains(&own) {
                faults.push(rest[0].to_owned());
            }
        }
    }
    faults
}

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap();
    let files = paths.map(|entry| entry.unwrap().path()).flat_map(|path| {
        if path.is_dir() {
            rust_files(&path)
        } else {
            vec![path]
        }
    });
    files
        .filter(|file| file.extension().is_some_and(|ending| ending == "rs"))
        .collect()
}

#[test]
fn no_import_runs_up_the_layers() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut found, mut checked) = (Vec::new(), 0);
    for file in rust_files(&source) {
        let path = file.strip_prefix(&source).unwrap().with_extension("");
        let names = path.iter().map(|name| name.to_str().unwrap());
        let names: Vec<_> = names.filter(|&name| name != "mod").collect();
        if !matches!(names[..], ["lib" | "main"]) {
            let faults = faults(names[0], names.len(), &fs::read_to_string(&file).unwrap());
            found.extend(faults.iter().map(|used| format!("{names:?} uses {used}")));
            checked += 1;
        }
    }
    assert!(checked > LAYERS.len());
    assert_eq!(found, [""; 0]);
}

#[test]
fn an_upward_import_is_found_however_it_is_written() {
    for (code, expected) in [
        ("use crate::app::Error;", &["app"][..]),
        ("let error = crate::http::error();", &["http"]),
        (
            "use crate::{\n animals::{app, b},\n app::{c},\n cli,\n};",
            &["app", "cli"],
        ),
        ("use super::super::app;", &["app"]),
        ("use actix_web::App;", &["actix_web"]),
        (r#"let log_target = "actix_server::accept";"#, &[]),
        ("use crate::{chat::A, store::B};\nuse super::app;", &[]),
        ("/// See [`crate::app`].\nuse sqlx::Row;", &[]),
    ] {
        assert_eq!(faults("store", 2, code), expected, "{code}");
    }
    assert_eq!(faults("animals", 1, "use super::go_fish;"), ["go_fish"]);
    assert_eq!(faults("chat", 1, "tokio::spawn(work);"), ["tokio"]);
}
