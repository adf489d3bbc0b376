//! A game from someone's spreadsheet, about any subject.

use std::{
    fs,
    io::{Cursor, Write},
};

use serde_json::{Value, json};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::{
    animals::support::{STARTER, Tree, starter, text},
    harness::Database,
};

const COUNTRIES: &str = "No.,continent,country,is_landlocked\n\
    1,Europe,Switzerland,x\n2,Europe,Austria,x\n3,Asia,Japan,\n";
const TREES: &str = "/v1/animals/trees";

fn settings(tree: &Value) -> Value {
    json!(["subject", "subject_plural", "proper_names", "language"].map(|field| &tree[field]))
}

fn prompts(tree: &Tree) -> Vec<String> {
    let nodes = tree.get("/nodes").ok();
    let nodes = nodes["items"].as_array().unwrap().iter();
    nodes.map(|node| text(&node["prompt"]).to_owned()).collect()
}

#[test]
fn a_dry_run_previews_the_names_and_the_questions() {
    let (_server, tree) = starter();
    let url = tree.url("/file?dry_run=true&subject=a+country");
    let preview = tree.client.send("PUT", &url, COUNTRIES).ok();
    assert_eq!(
        (&preview["name_column"], &preview["subject"]),
        (&json!("country"), &json!("a country"))
    );
    let questions = json!([
        {"column": "continent", "text": "Is its continent Europe?"},
        {"column": "continent", "text": "Is its continent Asia?"},
        {"column": "is_landlocked", "text": "Is it landlocked?"},
    ]);
    assert_eq!(preview["questions"], questions);
    assert!(text(&preview["warnings"][0]).contains("blank was read as no"));
    assert_eq!(tree.outline(), STARTER);
    assert_eq!(
        settings(&tree.get("").ok()),
        json!(["an animal", "animals", false, "en"])
    );
    assert_eq!(tree.import(COUNTRIES).ok()["questions"], questions);
}

#[test]
fn a_subject_is_kept_by_an_import_a_copy_and_a_change_to_something_else() {
    let (_server, default) = starter();
    let (client, expected) = (
        &default.client,
        json!(["a country", "countries", true, "en"]),
    );
    let new = json!({
        "name": "lands", "subject": " a country", "subject_plural": "countries",
        "proper_names": true, "language": "en-GB",
    });
    assert_eq!(settings(&client.post(TREES, new).created()), expected);
    let tree = Tree::of(client, "lands");
    assert_eq!(settings(&tree.import(COUNTRIES).ok()), expected);
    assert_eq!(settings(&tree.lock(true)), expected);
    let copy = client.post(TREES, json!({"name": "copy", "from": "lands"}));
    assert_eq!(settings(&copy.created()), expected);

    let prompts = prompts(&Tree::of(client, "copy"));
    assert!(
        prompts.contains(&"Is it Switzerland?".to_owned()),
        "{prompts:?}"
    );
    assert!(!prompts.concat().contains("Is it a"), "{prompts:?}");
    client
        .patch(&tree.url(""), json!({"proper_names": false}))
        .ok();
    assert_eq!(
        settings(&tree.get("").ok()),
        json!(["a country", "countries", false, "en"])
    );
}

#[test]
fn a_bad_setting_or_a_foreign_file_changes_nothing() {
    let (_server, tree) = starter();
    let before = tree.get("").ok();
    for (field, value) in [
        ("subject", " "),
        ("subject_plural", "a\nb"),
        ("language", "tlh"),
    ] {
        let refusal = tree
            .client
            .patch(&tree.url(""), json!({field: value, "locked": true}));
        assert_eq!(refusal.problem(422, "invalid_field")["field"], field);
    }
    let url = tree.url("/file?subject=a+country");
    let refusal = tree
        .client
        .send("PUT", &url, "{\n\"count\": 4,\n\"root\": 1\n}");
    assert!(text(&refusal.problem(422, "invalid_file")["detail"]).contains("JSON"));
    assert_eq!(tree.get("").ok(), before);
}

/// Makes an `.ods` workbook from each sheet's name and its cells as CSV.
fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    let mut content = String::new();
    for (name, csv) in sheets {
        content += &format!("<table:table table:name='{name}'>");
        for line in csv.lines() {
            content += "<table:table-row>";
            for text in line.split(',') {
                content += &format!("<table:table-cell office:string-value='{text}'/>");
            }
            content += "</table:table-row>";
        }
        content += "</table:table>";
    }
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, part) in [
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", ""),
        ("content.xml", &content),
    ] {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(part.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Makes a workbook whose facts are on its second sheet, with the Latin names first.
fn two_sheets() -> Vec<u8> {
    let pets = "Latin,English,owner,Big?\nBos,yak,Ann,yes\nFormica,ant,Bo,no";
    workbook(&[("Read me", "Made in class"), ("Pets", pets)])
}

#[test]
fn a_workbook_is_imported() {
    let (_server, tree) = starter();
    let file = workbook(&[("a", "name,Big?\nyak,yes\nant,no")]);
    assert_eq!(tree.import(file).ok()["format"], "table");
    assert_eq!(tree.outline(), "Big?(yak, ant)");
}

#[test]
fn the_owner_chooses_the_sheet_the_names_and_the_columns() {
    let (_server, tree) = starter();
    let import = |query: &str| {
        let url = tree.url(&format!("/file?{query}"));
        tree.client.send("PUT", &url, two_sheets())
    };
    let sheets = json!(["Read me", "Pets"]);
    let refusal = import("sheet=&names=&skip=").problem(422, "invalid_file");
    assert_eq!(refusal["sheets"], sheets);
    for (query, field) in [
        ("sheet=Zoo", "sheet"),
        ("sheet=Pets&names=French", "names"),
        ("sheet=Pets&skip=owner;age", "skip"),
        ("message_language=tlh", "message_language"),
    ] {
        assert_eq!(import(query).problem(422, "invalid_field")["field"], field);
    }
    assert_eq!(tree.outline(), STARTER);

    let made = import("sheet=Pets&names=English&skip=Latin;owner").ok();
    assert_eq!(
        json!(["sheets", "sheet", "columns", "name_column", "warnings"].map(|it| &made[it])),
        json!([
            sheets,
            "Pets",
            ["Latin", "English", "owner", "Big?"],
            "English",
            []
        ])
    );
    assert_eq!(tree.outline(), "Big?(yak, ant)");
}

#[test]
fn warnings_and_refusals_have_a_language_of_their_own() {
    let (_server, tree) = starter();
    let url = tree.url("/file?message_language=de");
    let made = tree.client.send("PUT", &url, COUNTRIES).ok();
    assert!(
        text(&made["warnings"][0]).contains("leere Zelle als nein"),
        "{made}"
    );
    assert_eq!(made["language"], "en");
    let refusal = tree
        .client
        .send("PUT", &url, " ")
        .problem(422, "invalid_file");
    assert_eq!(refusal["detail"], "Zeile 1: die Datei ist leer");
}

#[test]
fn the_command_chooses_the_sheet_the_names_and_the_columns() {
    let database = Database::new();
    fs::write(database.folder().join("in.ods"), two_sheets()).unwrap();
    let command = "import in.ods --sheet Pets --names English --skip Latin --skip owner";
    database.run(&command.split(' ').collect::<Vec<_>>());
    assert_eq!(database.run(&["export"]), "3\nQ|Big?|2|3\nG|yak\nG|ant\n");
}

#[test]
fn the_command_takes_a_subject_and_prints_the_preview() {
    let database = Database::new();
    fs::write(database.folder().join("in.csv"), COUNTRIES).unwrap();
    let said = database.run(&[
        "import",
        "--proper-names",
        "in.csv",
        "--subject-plural",
        "countries",
    ]);
    for part in [
        "3 countries",
        "column \"country\"",
        "\n  Is it landlocked?\n",
    ] {
        assert!(said.contains(part), "{said}");
    }
    assert!(database.run(&["export"]).contains("Q|Is it Austria?|"));
}
