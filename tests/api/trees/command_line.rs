//! `parlor import` and `parlor export`.

use std::fs::{self, File};

use crate::{
    animals::support::{APP, PETS, Tree, preorder},
    harness::{Database, Server},
};

fn save(database: &Database, name: &str, text: &str) {
    fs::write(database.folder().join(name), text).unwrap();
}

#[test]
fn an_import_shows_at_once_on_a_running_server() {
    let server = Server::start();
    let (database, tree) = (&server.database, Tree::of(&server.moderator(APP), "pets"));
    save(database, "pets.txt", &preorder(PETS));
    let said = database.run(&["import", "pets.txt", "--app", APP, "--tree", "pets"]);
    assert!(said.contains("7 records, 4 animals"), "{said}");
    assert_eq!(tree.outline(), PETS);
    assert_eq!(tree.list("/changes", "player"), ["command-line"]);

    tree.teach("teacher", "yy", "Wild?", "wolf");
    for format in ["records", "preorder", "table"] {
        let export = ["export", "--app", APP, "--tree", "pets", "--format", format];
        assert_eq!(database.run(&export), tree.file(format));
    }
}

#[test]
fn by_default_they_use_the_public_default_tree() {
    let database = Database::new();
    save(&database, "in.txt", "1\nG|cat\n");
    let input = File::open(database.folder().join("in.txt")).unwrap();
    assert!(
        database
            .parlor(&["import", "-"])
            .stdin(input)
            .output()
            .unwrap()
            .status
            .success()
    );
    assert_eq!(database.run(&["export", "out.txt"]), "");
    assert_eq!(
        fs::read_to_string(database.folder().join("out.txt")).unwrap(),
        "1\nG|cat\n"
    );

    let server = Server::on(&database, &[]);
    assert_eq!(Tree::of(&server.stranger(), "default").outline(), "cat");
}

#[test]
fn a_dry_run_prints_its_warnings_and_changes_nothing() {
    let database = Database::new();
    let before = database.run(&["export"]);
    save(&database, "in.txt", &preorder("Big?(cat, cat)"));
    let output = database
        .parlor(&["import", "in.txt", "--dry-run"])
        .output()
        .unwrap();
    assert!(
        output.stdout.starts_with(b"Would import") && output.stderr.starts_with(b"warning: "),
        "{output:?}"
    );
    assert_eq!(database.run(&["export"]), before);
}

#[test]
fn a_failure_names_its_cause_and_spoils_nothing() {
    let database = Database::new();
    let before = database.run(&["export"]);
    save(&database, "bad.txt", "3\nQ|Big?|2|9\nG|yak\nG|ant\n");
    for (args, cause) in [
        (&["import", "bad.txt"][..], "line 2"),
        (&["import", "absent.txt"], "cannot read absent.txt"),
        (&["import", "bad.txt", "--tree", "two words"], "tree"),
        (&["export", "bad.txt", "--tree", "absent"], "no tree named"),
        (&["export", "absent/out.txt"], "cannot write"),
    ] {
        let complaint = database.refuse(args).to_lowercase();
        assert!(complaint.contains(cause), "{complaint}");
    }
    assert_eq!(database.run(&["export"]), before);
    assert!(
        fs::read_to_string(database.folder().join("bad.txt"))
            .unwrap()
            .contains("yak")
    );
}
