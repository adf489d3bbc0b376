//! The many ways to write yes, no and a question.

use super::*;
use crate::animals::subject::Subject;

fn marked(yes: &str, no: &str) -> String {
    format!("name,Can it fly?,Does it swim?\nduck,{yes},{yes}\nrobin,{yes},{no}\ncod,{no},{yes}")
}

#[test]
fn yes_and_no_are_read_in_any_usual_pair() {
    let pairs =
        "X . x - 1 -1 S N да нет tak nie ✓ ✗ ✔\u{FE0F} x + - O N V F J N はい いいえ Yep Nope X O";
    for pair in pairs.split(' ').collect::<Vec<_>>().chunks(2) {
        assert_eq!(
            sheet(&marked(pair[0], pair[1])),
            sheet(&marked("1", "0")),
            "{pair:?}"
        );
    }
    assert_warns(&marked("X", "O"), "X was read as yes and O as no");
}

#[test]
fn where_there_is_no_no_a_blank_is_no() {
    for yes in ["Y", "1", "x", "✓", "TRUE"] {
        assert_eq!(sheet(&marked(yes, "")), sheet(&marked("1", "0")), "{yes}");
        assert_warns(&marked(yes, ""), "each blank was read as no");
    }
    let with_a_no = sheet("name,Big?,Red?\nox,Y,N\ncat,,Y");
    assert_eq!(with_a_no.rows[1].cells, [None, Some(100)]);
}

#[test]
fn zero_between_one_and_minus_one_is_unknown() {
    let file = "name,Big?\nox,1\ncat,-1\ndog,0";
    assert_eq!(sheet(file), sheet("name,Big?\nox,1\ncat,0\ndog,"));
    assert_warns(file, "0 as unknown");
}

#[test]
fn an_odd_cell_costs_only_itself() {
    for heading in ["Is it big?", "Big?", "big"] {
        let file = |cell| format!("name,{heading}\nox,yes\nant,no\nbee,no\n\ncat,{cell}");
        let cells = [
            ("?", None),
            ("n/a", None),
            ("-", None),
            ("sometimes", Some(50)),
        ];
        for (cell, meaning) in cells.into_iter().chain([("yse", None), ("4", None)]) {
            let read: Vec<_> = sheet(&file(cell))
                .rows
                .into_iter()
                .map(|row| row.cells)
                .collect();
            assert_eq!(
                read,
                [[Some(100)], [Some(0)], [Some(0)], [meaning]],
                "{cell}"
            );
        }
        assert_warns(&file("yse"), "\"yse\" on line 6 is not yes or no");
    }
}

#[test]
fn a_bare_heading_is_worded_as_a_question() {
    for (heading, question) in [
        ("can_fly", "Can it fly?"),
        ("hasFur", "Does it have fur?"),
        ("HAS_TAIL", "Does it have a tail?"),
        ("is-mammal", "Is it a mammal?"),
        ("Lives in Africa", "Does it live in Africa?"),
        ("flies", "Does it fly?"),
        ("It lays eggs.", "Does it lay eggs?"),
        ("venomous", "Is it venomous?"),
        ("does it purr", "Does it purr?"),
        ("can't swim", "Is it true that it can't swim?"),
        ("glasses", "Does this apply to it: glasses?"),
        ("hat colour", "Does this apply to it: hat colour?"),
        ("Drives on the left", "Does it drive on the left?"),
        ("Crosses the equator", "Does it cross the equator?"),
        ("Made of wood", "Is it made of wood?"),
        ("Born in Europe", "Was it born in Europe?"),
        ("spots on the back", "Does it have spots on the back?"),
        ("Hills in town", "Does this apply to it: Hills in town?"),
        ("tiene_pelo", "¿Tiene pelo?"),
    ] {
        let file = format!("name,{heading}\nox,1\nant,0");
        assert_eq!(sheet(&file).questions, [question]);
        assert_warns(&file, &format!("\"{heading}\" as \"{question}\""));
    }
}

#[test]
fn a_question_or_a_quoted_heading_is_never_reworded() {
    let read = parsed("name,can_fly?,飛べますか？,Big? (y/n),'has fur\nox,1,1,1,1\nant,0,0,0,0");
    let expected = ["can_fly?", "飛べますか？", "Big? (y/n)", "has fur"];
    assert_eq!(read.sheet.unwrap().questions, expected);
    assert!(read.warnings.is_empty());
}

#[test]
fn a_line_break_in_a_cell_is_a_space() {
    for gap in ["\n", " \r\n", "\u{85}", "\u{2028}", "\t"] {
        let file = format!("name,\"Is it{gap}big?\"\n\"sea{gap}cow\",1\nant,0");
        assert_eq!(sheet(&file), sheet("name,Is it big?\nsea cow,1\nant,0"));
    }
}

#[test]
fn proper_names_are_asked_for_with_no_article() {
    let subject = Subject {
        proper_names: true,
        ..Subject::default()
    };
    let read = read(
        b"country\nPeru\nChad",
        ReadOptions {
            subject,
            ..ReadOptions::default()
        },
    );
    assert_eq!(read.unwrap().tree.records()[0].text(), "Is it Chad?");
}

#[test]
fn a_heading_that_starts_with_a_verb_is_asked_in_its_language() {
    for (tag, heading, question) in [
        ("es", "tiene plumas", "¿Tiene plumas?"),
        ("es", "VUELA", "¿Vuela?"),
        ("es", "plumas", "¿Se le aplica esto: plumas?"),
        ("fr", "a des plumes", "Est-ce qu'il a des plumes ?"),
        ("fr", "Il vit en Asie", "Est-ce qu'il vit en Asie ?"),
        ("de", "hat Federn", "Hat es Federn?"),
        ("de", "kann es fliegen", "Kann es fliegen?"),
        ("de", "es ist groß", "Ist es groß?"),
    ] {
        let mut options = ReadOptions::default();
        options.subject.language = Language::of_folder(tag);
        let read = read(format!("name,{heading}\nox,1\nant,0").as_bytes(), options);
        assert_eq!(read.unwrap().sheet.unwrap().questions, [question]);
    }
}

#[test]
fn a_heading_loses_its_number_unless_that_tells_it_from_another() {
    let read = sheet("1. Name,2. can fly,Q3) Is it big?,4 - legs\nox,0,1,4\nowl,1,0,2");
    let expected = [
        "Can it fly?",
        "Is it big?",
        "Does it have more than 2 legs?",
    ];
    assert_eq!(read.questions, expected);
    let leagues = sheet("name,1. Liga?,2. Liga?\nRed,0,1\nBlue,1,0");
    assert_eq!(leagues.questions, ["1. Liga?", "2. Liga?"]);
}
