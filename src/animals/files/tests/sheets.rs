//! Reading and writing the cells of a sheet.

use super::*;
use crate::animals::files::write_knowledge;

#[test]
fn cells_are_read_in_their_usual_spellings() {
    let table = sheet("animal;a;b;c;d;e;f;g;h;i\ncat;Y;no;TRUE;FALSCH;0.25;0,5;75 %;０．１;");
    let known = [100, 0, 100, 0, 25, 50, 75, 10].map(Some);
    assert_eq!(table.rows[0].cells, [&known[..], &[None]].concat());
}

#[test]
fn a_sheet_reads_the_same_however_it_is_laid_out() {
    let each_line = |change: fn(usize, &str) -> String| -> String {
        let lines = TABLE.lines().enumerate();
        lines.map(|(row, line)| change(row, line) + "\n").collect()
    };
    let semicolons = TABLE.replace(',', ";").replace('.', ",");
    for form in [
        format!("sep=;\n{semicolons}"),
        semicolons,
        TABLE.replace(',', "\t"),
        TABLE.replace("0.9", "\"0,9\""),
        format!("My animals,,\n,,\n{TABLE},,\n"),
        format!("Animals, by me\n{TABLE}"),
        format!("2024\n{TABLE}# the end\n"),
        format!(",Habits,\n{TABLE}"),
        TABLE.replace("ému", "\u{FEFF}name,Does it swim?,Does it bite?\nému"),
        each_line(|_, line| format!("\"{}\"", line.replace(',', "\", \""))),
        each_line(|_, line| format!(",{line},")),
        each_line(|row, line| match row {
            0 => format!("id,{line}"),
            _ => format!("{row},{line}"),
        }),
        each_line(|row, line| {
            let rule = if row == 0 { "\n|---|:--|--:|" } else { "" };
            format!("| {} |{rule}", line.replace(',', " | "))
        }),
    ] {
        let mut read = parsed(&form);
        // The list of headings rightly has that of the rows' numbers too.
        read.headings.as_mut().unwrap().all.retain(|it| it != "id");
        assert_eq!(read, parsed(TABLE), "{form}");
    }
}

#[test]
fn whatever_else_is_left_out_or_assumed_gets_a_warning() {
    let clean = "animal,Big?,Red?\ncat,0,1\ndog,1,\n";
    for (file, warning) in [
        (
            format!("{clean}Total,2,1"),
            "Line 4 (\"Total\") holds totals",
        ),
        (format!("{clean},kg,s"), "Line 4 (\"kg\") has no animal"),
        (format!("Version,1\n{clean}"), "above the header"),
        (clean.replace("1,\n", "1\n"), "shorter than the header"),
        (
            "animal,Big?,,Red?\ncat,0,1,1\ndog,1,,".into(),
            "Column 3 was left out",
        ),
    ] {
        let read = parsed(&file);
        assert_eq!(read.sheet, Some(sheet(clean)), "{file}");
        assert!(read.warnings[0].contains(warning), "{:?}", read.warnings);
    }
}

#[test]
fn repeated_headings_are_averaged() {
    let read = parsed("animal,Big?,big\ncat,0,1\ndog,,1");
    assert_eq!(read.sheet, Some(sheet("animal,Big?\ncat,0.5\ndog,1")));
    assert_eq!(
        read.warnings,
        ["Column \"big\" is repeated, and was averaged."]
    );
}

#[test]
fn a_sheet_that_would_be_misread_is_refused() {
    assert_refused("animal,Big?", 1, "no animals");
    assert_refused("cat,0,1\ndog,1,0", 1, "expected a header");
    assert_refused("duck,white,2\nfox,red,4", 1, "expected a header");
    assert_refused("Big?,Red?\n0,1\n1,1", 2, "no column holds the names");
    assert_refused("animal,Big?\ncat,\ndog,", 2, "its cells are blank");
    assert_refused("animal,legs\ncat,4", 2, "no column of answers");
    assert_refused("animal,Big?\ncat,0\n\n,1", 4, "the row has no name");
    assert_refused(
        "animal,Big?\ncat,0\ndog,0,5",
        3,
        "more cells than the header",
    );
    assert_refused("animal,Big?\ncat,\"0\ndog,1", 2, "never closed");
    assert_refused("animal,Is it\u{1B}big?\ncat,0", 1, "control character");
}

#[test]
fn an_export_shows_what_each_path_says() {
    let tree = parsed("Q:Big?\nQ:Red?\nA:fox\nQ:big\nA:ox\nA:cat\nA:cat").tree;
    let expected = "animal,Big?,Red?\nfox,1,1\nox,1,0\ncat,0.5,0\ncat,0,\n";
    assert_eq!(write(&tree, Format::Table).unwrap(), expected);
}

#[test]
fn formulas_are_exported_as_text_and_come_back_unchanged() {
    let tree = parsed("Q:=1+1?\nA:'@é\nA:-a;=\"b\"").tree;
    let file = write(&tree, Format::Table).unwrap();
    assert_eq!(
        file,
        "\u{FEFF}animal,'=1+1?\n''@é,1\n\"'-a;'=\"\"b\"\"\",0\n"
    );
    assert_eq!(parsed(&file).tree, tree);
}

#[test]
fn no_separator_inside_an_exported_text_starts_a_formula() {
    let tree = parsed("Q:Is it big;=8+8;or small?\nA:a; +1|@b\nA:c;\"-2\";'=3").tree;
    let mut known = parsed(&write(&tree, Format::Table).unwrap()).sheet.unwrap();
    known.rows[0].aliases = vec!["x".to_owned(), "=y".to_owned()];
    known.questions[0] = "big;=1".to_owned();
    let files = [
        write(&tree, Format::Table).unwrap(),
        write_knowledge(&known).unwrap(),
    ];
    for cell in files.concat().split([';', '|', ',', '\n']) {
        let is_formula = cell
            .trim_start_matches(['"', ' '])
            .starts_with(['=', '+', '-', '@']);
        assert!(!is_formula, "{cell}");
    }
    assert_eq!(parsed(&files[0]).tree, tree);
    assert_eq!(sheet(&files[1]), known);
}
