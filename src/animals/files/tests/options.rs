//! The options `names` and `skip`, and the language of warnings and errors.

use super::*;

const PAINTERS: &str = "Painter,Country,\"a; b\",Alive?\nMonet,France,1,no\nKusama,Japan,0,yes";

fn read_with(file: &str, names: Option<&str>, skip: Option<&str>) -> Result<Parsed, FileError> {
    let options = ReadOptions {
        names: names.map(str::to_owned),
        skip: skip.map(str::to_owned),
        ..ReadOptions::default()
    };
    read(file.as_bytes(), options)
}

#[test]
fn the_owner_chooses_the_names_and_what_to_leave_out() {
    let read = read_with(PAINTERS, Some(" country"), Some("a; b; PAINTER;")).unwrap();
    assert_eq!(read.sheet, Some(sheet("name,Alive?\nFrance,no\nJapan,yes")));
    assert_eq!(
        read.headings.unwrap().all,
        ["Painter", "Country", "a; b", "Alive?"]
    );
    assert_eq!(read.warnings, [""; 0]);
    let without_first = read_with(PAINTERS, None, Some("Painter")).unwrap();
    assert_eq!(without_first.headings.unwrap().names, "Country");
}

#[test]
fn naming_the_column_that_was_found_changes_nothing() {
    for file in [
        PAINTERS,
        "first name,last name,Big?\nLisa,Li,1\nAnn,Lee,0",
        "question,duck,robin\nCan it fly?,1,1\nDoes it swim?,1,0",
    ] {
        let found = parsed(file);
        let named = read_with(file, Some(&found.headings.unwrap().names), None);
        assert_eq!(named.unwrap().sheet, found.sheet, "{file}");
    }
}

#[test]
fn an_option_settles_what_the_reader_would_refuse_or_turn() {
    let riddles = "critter,riddle,big\nox,What pulls a cart?,1\nant,What lifts a leaf?,0";
    for (file, names, skip) in [
        ("critter\nox\nant", Some("critter"), None),
        ("critter,2019,2020\nox,5,7\nant,9,2", Some("critter"), None),
        (riddles, None, Some("riddle")),
    ] {
        let rows = read_with(file, names, skip).unwrap().sheet.unwrap().rows;
        assert_eq!([&rows[0].animal, &rows[1].animal], ["ox", "ant"], "{file}");
    }
}

#[test]
fn an_option_that_does_not_fit_is_refused_by_name() {
    for (file, names, skip, expected, cause) in [
        (
            PAINTERS,
            Some("Artist"),
            None,
            "names",
            "Its headings are \"Painter\", ",
        ),
        (
            PAINTERS,
            None,
            Some("Country;Age"),
            "skip",
            "no column \"Age\"",
        ),
        (
            PAINTERS,
            Some("Country"),
            Some("country"),
            "skip",
            "needed for the names",
        ),
        (
            "name\nox",
            None,
            Some("name"),
            "skip",
            "needed for the names",
        ),
        (RECORDS, Some("name"), None, "names", "not a table"),
    ] {
        let error = read_with(file, names, skip).unwrap_err();
        assert!(matches!(error, FileError::BadOption { option, .. } if option == expected));
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn warnings_and_errors_are_worded_in_the_language_asked_for() {
    let spanish = Language::of_folder("es");
    let options = ReadOptions {
        message_language: spanish,
        ..ReadOptions::default()
    };
    let read_in_spanish = read(b"name,flies\nox,0\nowl,1", options).unwrap();
    let expected = "Los encabezados sin signo de interrogación se redactaron como preguntas: \
        \"flies\" como \"Does it fly?\".";
    assert_eq!(read_in_spanish.warnings, [expected]);
    let error = read(b"1\nG| ", None).unwrap_err();
    assert_eq!(error.say(spanish), "línea 2: el nombre \"\" está en blanco");
}
