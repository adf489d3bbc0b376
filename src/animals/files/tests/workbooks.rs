//! `.xlsx` and `.ods` files, built here from their XML.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;
use crate::animals::files::sheet_names;

const CLEAN: &str = "name,Can it fly?,legs\nduck,1,2\nfox,0,4";

fn zip(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// The number formats that a cell can name by their position from 1.
const STYLES: &str = "<styleSheet><cellXfs><xf numFmtId='0'/><xf numFmtId='14'/><xf numFmtId='20'/>\
    <xf numFmtId='46'/><xf numFmtId='9'/></cellXfs></styleSheet>";

/// Makes a workbook from each cell's place and its text or number.
fn xlsx(cells: &[(&str, &str)]) -> Vec<u8> {
    let cells = cells
        .iter()
        .map(|(place, text)| xlsx_cell(&format!("r='{place}'"), text));
    xlsx_of(&format!(
        "<sheetData><row>{}</row></sheetData>",
        cells.collect::<String>()
    ))
}

/// Writes a cell. `=` is a formula with no value, `=5` one whose value is 5, and `5@2` is 5 in the
/// second of the [`STYLES`].
fn xlsx_cell(attributes: &str, text: &str) -> String {
    let (number, style) = text.split_once('@').unwrap_or((text, "0"));
    if let Some(value) = text.strip_prefix('=') {
        format!("<c {attributes}><f>A1</f><v>{value}</v></c>")
    } else if number.parse::<f64>().is_ok() {
        format!("<c {attributes} s='{style}'><v>{number}</v></c>")
    } else {
        format!("<c {attributes} t='inlineStr'><is><t>{text}</t></is></c>")
    }
}

/// Writes the rows of a text whose cells are separated by commas.
fn xlsx_rows(csv: &str) -> String {
    let rows = csv.lines().map(|line| {
        let cells: String = line.split(',').map(|text| xlsx_cell("", text)).collect();
        format!("<row>{cells}</row>")
    });
    format!("<sheetData>{}</sheetData>", rows.collect::<String>())
}

/// Makes a workbook whose sheets "Mine" and "Other" both have this XML.
fn xlsx_of(worksheet: &str) -> Vec<u8> {
    let link = |kind: &str, target: &str| {
        format!(
            "<Relationships><Relationship Id='a' Target='{target}' Type='http://schemas.\
             openxmlformats.org/officeDocument/2006/relationships/{kind}'/></Relationships>"
        )
    };
    let sheets = "<sheet name='Mine' r:id='a'/><sheet name='Other' r:id='a'/>";
    zip(&[
        ("_rels/.rels", &link("officeDocument", "xl/workbook.xml")),
        (
            "xl/workbook.xml",
            &format!("<workbook><sheets>{sheets}</sheets><calcPr fullCalcOnLoad='1'/></workbook>"),
        ),
        (
            "xl/_rels/workbook.xml.rels",
            &link("worksheet", "worksheets/sheet1.xml"),
        ),
        (
            "xl/worksheets/sheet1.xml",
            &format!("<worksheet>{worksheet}</worksheet>"),
        ),
        ("xl/styles.xml", STYLES),
    ])
}

fn ods(rows: &str) -> Vec<u8> {
    zip(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        (
            "content.xml",
            &format!("<table:table table:name='Mine'>{rows}</table:table>"),
        ),
    ])
}

fn ods_row(repeats: usize, cells: &str) -> String {
    format!("<table:table-row table:number-rows-repeated='{repeats}'>{cells}</table:table-row>")
}

fn ods_cell(repeats: usize, text: &str) -> String {
    let start = format!("<table:table-cell table:number-columns-repeated='{repeats}'");
    match text {
        "" => format!("{start}/>"),
        _ => {
            format!("{start} office:value-type='string'><text:p>{text}</text:p></table:table-cell>")
        }
    }
}

fn clean_xlsx() -> Vec<u8> {
    let places = "B3 C3 D3 B4 C4 D4 B9 C9 D9".split(' ');
    xlsx(&places.zip(CLEAN.split([',', '\n'])).collect::<Vec<_>>())
}

fn clean_ods() -> Vec<u8> {
    // A spreadsheet fills its rows and its sheet with repeated blanks.
    let rows = CLEAN.lines().map(|line| {
        let cells: String = line.split(',').map(|text| ods_cell(1, text)).collect();
        ods_row(1, &(cells + &ods_cell(16_381, "")))
    });
    ods(&(rows.collect::<String>() + &ods_row(1_048_573, &ods_cell(16_384, ""))))
}

#[test]
fn the_first_sheet_reads_as_its_csv_does() {
    let from_ods = read(&clean_ods(), None).unwrap();
    assert_eq!(
        Parsed {
            workbook: None,
            ..from_ods
        },
        parsed(CLEAN)
    );
    let read = read(&clean_xlsx(), None).unwrap();
    assert_eq!(read.sheet, Some(sheet(CLEAN)));
    assert!(read.warnings[0].contains("Only the first, \"Mine\""));
}

#[test]
fn a_fault_is_blamed_on_its_row() {
    assert_refused(
        xlsx(&[("A2", "name"), ("B2", "Big?"), ("B7", "1")]),
        7,
        "the row has no name",
    );
    assert_refused(xlsx(&[]), 1, "first sheet is empty");
    assert_refused(zip(&[("notes.txt", "hello")]), 1, "not an .xlsx or .ods");
}

#[test]
fn a_far_corner_takes_no_room() {
    let cells = [
        ("A1", "name"),
        ("B1", "Big?"),
        ("A2", "ox"),
        ("B2", "1"),
        ("XFD1048576", "end"),
    ];
    assert_eq!(
        read(&xlsx(&cells), None).unwrap().sheet.unwrap().rows.len(),
        1
    );
}

#[test]
fn repeats_are_measured_before_they_are_written_out() {
    let block = ods_row(1_000_000, &ods_cell(90, "1"));
    let far =
        ods_row(1, &ods_cell(9, "a")) + &ods_row(1_000_000, "") + &ods_row(1, &ods_cell(1, "b"));
    let blanks = ods_row(1, &(ods_cell(16_000, "") + &ods_cell(1, ""))).repeat(200);
    for rows in [block, far, blanks] {
        assert_too_large(read(&ods(&rows), None), "2000000 cells");
    }
    let long = ods_row(1_000, &ods_cell(1_000, &"x".repeat(100)));
    let spaces = ods_row(2_000, &ods_cell(1, "<text:s text:c='30000'/>"));
    for rows in [long, spaces] {
        assert_too_large(read(&ods(&rows), None), "32 MiB");
    }
}

#[test]
fn a_part_that_unpacks_too_far_is_refused() {
    let file = zip(&[("xl/styles.xml", &" ".repeat(5 << 20))]);
    assert_too_large(read(&file, None), "when unpacked");
    let file = xlsx(&[("A1", &"x".repeat(2 << 20))]);
    assert_too_large(read(&file, None), "when unpacked");
    let font = format!("<name val='{}'/>", "x".repeat(600));
    let file = zip(&[("xl/workbook.xml", ""), ("xl/styles.xml", &font)]);
    assert_refused(file, 1, "too long");
}

#[test]
fn a_damaged_workbook_is_refused_or_read_whole() {
    for file in [clean_xlsx(), clean_ods()] {
        for place in (4..file.len()).step_by(7) {
            assert!(read(&file[..place], None).is_err());
            let mut damaged = file.clone();
            damaged[place] ^= 0xFF;
            if let Ok(read) = read(&damaged, None) {
                assert_eq!(read.sheet, Some(sheet(CLEAN)));
            }
        }
    }
    assert_refused(xlsx(&[("A2", "name"), ("A1", "ox")]), 1, "out of order");
}

/// Makes an `.ods` workbook from a text whose cells are separated by commas. A cell with a `:` in
/// it gives the attributes of an empty element.
fn ods_of(columns: &str, csv: &str) -> Vec<u8> {
    let cell = |text: &str| match text.contains(':') {
        true => format!("<table:table-cell {text}/>"),
        false => ods_cell(1, text),
    };
    let rows = csv
        .lines()
        .map(|line| ods_row(1, &line.split(',').map(cell).collect::<String>()));
    ods(&format!("{columns}{}", rows.collect::<String>()))
}

/// Asserts that a workbook gives the facts of a CSV file, and returns its warnings.
#[track_caller]
fn assert_reads_as(workbook: &[u8], csv: &str) -> String {
    let read = read(workbook, None).unwrap();
    assert_eq!(read.sheet, Some(sheet(csv)));
    read.warnings.concat()
}

fn merged(areas: &[&str]) -> String {
    let cells = areas
        .iter()
        .map(|area| ["<mergeCell ref='", area, "'/>"].concat());
    format!("<mergeCells>{}</mergeCells>", cells.collect::<String>())
}

#[test]
fn a_merged_cell_stands_in_every_row_that_it_covers() {
    let expected = "class,name,Big?,Red?\nbird,owl,0,0\nbird,emu,1,\nfish,cod,1,0\nfish,koi,1,1";
    let rows =
        xlsx_rows("My pets\nclass,name,Big?,Red?\nbird,owl,0,\n,emu,1,\nfish,cod,1,0\n,koi,,1");
    let areas = merged(&["A1:D1", "A3:A4", "A5:A6", "C5:C6", "C3:D3"]);
    assert_reads_as(&xlsx_of(&(rows + &areas)), expected);

    let bird = "table:number-rows-spanned='2' office:string-value='bird'";
    let rows = format!("name,class\nowl,{bird}\nemu,\ncod,fish\nkoi,");
    assert_reads_as(
        &ods_of("", &rows),
        "name,class\nowl,bird\nemu,bird\ncod,fish\nkoi,",
    );
}

#[test]
fn a_heading_that_is_merged_down_names_no_animal() {
    for (top, areas) in [
        (
            "name,Habits,,legs\n,flies,swims,",
            &["A1:A2", "B1:C1", "D1:D2"][..],
        ),
        ("name,flies,swims,legs\n,,,count", &["A1:A2"]),
    ] {
        let body = "\nduck,1,1,2\nfox,0,0,4";
        let workbook = xlsx_of(&(xlsx_rows(&format!("{top}{body}")) + &merged(areas)));
        assert_reads_as(&workbook, &format!("name,flies,swims,legs{body}"));
    }
}

#[test]
fn dates_times_and_percentages_read_as_they_do_in_csv() {
    let csv = "name,born,start,length,growth\n\
        Bach,1685-03-31,9:00,1:30,25%\nLiszt,1811-10-22,18:00,30:00,150%";
    let rows = "name,born,start,length,growth\n\
        Bach,-78435@1,0.375@2,0.0625@3,0.25@4\nLiszt,-32211@1,0.75@2,1.25@3,1.5@4";
    assert_reads_as(&xlsx_of(&xlsx_rows(rows)), csv);
    let share = "office:value-type='percentage' office:value";
    let rows = format!(
        "name,born,start,length,growth\n\
         Bach,office:date-value='1685-03-31',office:time-value='PT09H00M00S',\
         office:time-value='PT01H30M00S',{share}='0.25'\n\
         Liszt,office:date-value='1811-10-22',office:time-value='PT18H00M00S',\
         office:time-value='PT30H00M00S',{share}='1.5'"
    );
    assert_reads_as(&ods_of("", &rows), csv);
    let expected = [
        "Was it born after 1700?",
        "Is its start more than 15:00?",
        "Is its length more than 15:00?",
        "Is its growth more than 100%?",
    ];
    assert_eq!(sheet(csv).questions, expected);
}

#[test]
fn a_hidden_column_is_left_out() {
    let rows = "name,secret,Can it fly?,legs\nduck,a,1,2\nfox,b,0,4";
    let in_xlsx = "<cols><col min='1' max='1' hidden='0'/><col min='2' max='2' hidden='1'/></cols>";
    let in_ods = "<table:table-column/><table:table-column table:visibility='collapse'/>";
    for workbook in [
        xlsx_of(&format!("{in_xlsx}{}", xlsx_rows(rows))),
        ods_of(in_ods, rows),
    ] {
        let warnings = assert_reads_as(&workbook, CLEAN);
        assert!(
            warnings.contains("Hidden columns were left out: \"secret\"."),
            "{warnings}"
        );
    }
}

#[test]
fn a_formula_with_no_stored_value_says_nothing() {
    let rows = |cell: &str| format!("name,Can it fly?,Big?,legs\nduck,1,{cell},2\nfox,0,{cell},4");
    for workbook in [
        xlsx_of(&xlsx_rows(&rows("="))),
        xlsx_of(&xlsx_rows(&rows("=0"))),
        ods_of("", &rows("table:formula='of:=1'")),
    ] {
        let warnings = assert_reads_as(&workbook, CLEAN);
        assert!(
            warnings.contains("\"Big?\" was left out: its formulas"),
            "{warnings}"
        );
    }
    let some = xlsx_of(&xlsx_rows("name,Big?\nox,=1\nant,=0\ncat,="));
    let warnings = assert_reads_as(&some, "name,Big?\nox,1\nant,0\ncat,?");
    assert!(
        warnings.contains("unknown, the first on line 4"),
        "{warnings}"
    );
}

#[test]
fn the_owner_chooses_the_sheet() {
    let rows = |csv: &str| {
        csv.lines()
            .map(|it| ods_row(1, &ods_cell(1, it)))
            .collect::<String>()
    };
    let second = "</table:table><table:table table:name='Pets'>";
    let workbook = ods(&[&rows("Read me"), second, &rows("name\nox\nant")].concat());
    let read_sheet = |file: &[u8], name: &str| {
        let sheet = Some(name.to_owned());
        read(
            file,
            ReadOptions {
                sheet,
                ..ReadOptions::default()
            },
        )
    };
    let pets = read_sheet(&workbook, "pets").unwrap();
    assert_eq!(
        (pets.sheet, pets.warnings),
        (Some(sheet("name\nox\nant")), vec![])
    );
    assert_eq!(pets.workbook.unwrap().read, "Pets");
    assert_refused(&workbook, 1, "found \"Read me\"");
    assert_eq!(sheet_names(&workbook).unwrap(), ["Mine", "Pets"]);
    assert_eq!(sheet_names(&clean_xlsx()).unwrap(), ["Mine", "Other"]);
    assert_eq!(
        read_sheet(&workbook, "Zoo").unwrap_err().to_string(),
        "The workbook has no sheet \"Zoo\". Its sheets are \"Mine\", \"Pets\"."
    );
    assert!(
        read_sheet(CLEAN.as_bytes(), "Zoo")
            .unwrap_err()
            .to_string()
            .contains("not a workbook")
    );
}
