//! Columns of categories and of numbers.

use super::*;

fn column(heading: &str, cells: &str) -> String {
    let rows = cells
        .split(';')
        .enumerate()
        .map(|(row, cell)| format!("thing {row};{cell}\n"));
    format!("name;{heading}\n{}", rows.collect::<String>())
}

#[track_caller]
fn assert_asks(heading: &str, cells: &str, questions: &[&str]) {
    assert_eq!(sheet(&column(heading, cells)).questions, questions);
}

#[test]
fn categories_and_numbers_become_questions() {
    let read = parsed("name,colour,legs\nduck,white,2\nfox,red,4\nelk,,4");
    let expected = "name,Is its colour white?,Is its colour red?,Does it have more than 2 legs?\n\
        duck,1,0,0\nfox,0,1,1\nelk,,,1";
    assert_eq!(read.sheet, Some(sheet(expected)));
    assert_eq!(
        read.headings.unwrap().questions,
        ["colour", "colour", "legs"]
    );
}

#[test]
fn a_category_may_look_like_an_answer() {
    assert_asks("sex", "F;F;F;M", &["Is its sex F?", "Is its sex M?"]);
    assert_asks(
        "hemisphere",
        "N;S",
        &["Is its hemisphere N?", "Is its hemisphere S?"],
    );
    assert_asks("type", "1;2;2", &["Is its type 1?", "Is its type 2?"]);
    assert_asks("legs", "0;0;0;4", &["Does it have any legs?"]);
}

#[test]
fn a_cell_may_hold_several_values_in_any_case() {
    let read = sheet(&column("Skin_Colour", "red, green;Green.;ＲＥＤ"));
    assert_eq!(
        read.questions,
        ["Is its skin colour red?", "Is its skin colour green?"]
    );
    assert_eq!(read.rows[0].cells, [Some(100), Some(100)]);
    assert_eq!(read.rows[1].cells, [Some(0), Some(100)]);
}

#[test]
fn numbers_are_read_as_people_write_them() {
    let population = ["Is its population more than 5,000,000?"];
    for cells in [
        "1,234,567;8,900,000",
        "1.234.567;8.900.000",
        "1 234 567;8.9e6",
    ] {
        assert_asks("Population", cells, &population);
    }
    assert_asks(
        "weight",
        "1,25 kg;1,75 kg",
        &["Is its weight more than 1.5 kg?"],
    );
    assert_asks("born", "1879-03-14;7/11/1967", &["Was it born after 1900?"]);
    assert_asks(
        "Weight (g)",
        "６０;180",
        &["Is its weight more than 100 g?"],
    );
    assert_asks("COST", "$3;$8", &["Is its cost more than $5?"]);
    assert_asks("How tall?", "-3;8", &["How tall? More than 0?"]);
    assert_warns(
        &column("area", "1,200;3,400"),
        "could be thousands or decimals",
    );
    assert_warns(
        &column("area", "12;34;huge"),
        "\"huge\" on line 4 is not a number",
    );
}

#[test]
fn many_numbers_make_a_few_round_thresholds() {
    let cells: Vec<String> = (1..=600).map(|number| number.to_string()).collect();
    let expected = [100, 200, 300, 400, 500].map(|it| format!("Is its speed more than {it}?"));
    assert_eq!(
        sheet(&column("speed", &cells.join(";"))).questions,
        expected
    );
}

#[test]
fn a_column_that_makes_no_question_is_left_out() {
    type CellOfRow = fn(usize) -> String;
    let cells: [(&str, CellOfRow); 4] = [
        ("capital", |row| format!("city {row}")),
        ("notes", |row| format!("see {}", row % 2)),
        ("planet", |_| "Earth".to_owned()),
        ("Is it old?", |row| (row % 5 + 2).to_string()),
    ];
    for (heading, cell) in cells {
        let rows = (0..40).map(|row| format!("land {row},{},{}\n", row % 2, cell(row)));
        let file = format!("name,Big?,{heading}\n{}", rows.collect::<String>());
        assert_eq!(sheet(&file).questions, ["Big?"]);
        assert_warns(&file, &format!("Column \"{heading}\" was left out"));
    }
}

#[test]
fn made_questions_count_towards_the_limit_on_cells() {
    let rows = (0..50_001).map(|row| format!("cat,k{}\n", row % 100));
    let file = format!("animal,kind\n{}", rows.collect::<String>());
    assert_too_large(read(file.as_bytes(), None), "5000000 cells");
}

#[test]
fn fractions_under_a_measure_are_thresholds() {
    let limits = |unit: &str| [0.1, 0.5].map(|it| format!("Is its weight more than {it}{unit}?"));
    for (heading, unit) in [("weight (kg)", " kg"), ("weight_kg", " kg"), ("Weight", "")] {
        assert_eq!(
            sheet(&column(heading, "0.02;0.3;-;0.55")).questions,
            limits(unit)
        );
    }
    assert_asks("How heavy?", "0.2;0.7", &["How heavy? More than 0.5?"]);
    let beside_data = sheet("name,legs,literacy\na,2,45%\nb,4,99%");
    assert_eq!(beside_data.questions[1], "Is its literacy more than 50%?");
    let with_zeros = sheet("name,legs,forest\na,2,0%\nb,4,0%\nc,4,35%");
    assert_eq!(with_zeros.questions[1], "Is its forest more than 0%?");
}

#[test]
fn fractions_under_a_statement_are_shares_and_a_doubt_is_announced() {
    for heading in ["Is it cute?", "furry", "has_tail", "'weight"] {
        let read = parsed(&column(heading, "0.2;0.9"));
        assert_eq!(read.sheet.unwrap().rows[0].cells, [Some(20)], "{heading}");
        assert!(!read.warnings.concat().contains("Fractions"), "{heading}");
    }
    assert_warns(
        &column("cute", "0.2;0.9"),
        "share of people who say yes: \"cute\"",
    );
}

#[test]
fn a_date_with_its_month_in_words_stands_for_its_year() {
    for cells in [
        "1 May 1950;12 Dec 1875",
        "May 1, 1950;December 1875",
        "1. März 1950;12-Okt-1875",
        "1 de mayo de 1950;1er août 1875",
    ] {
        assert_asks("born", cells, &["Was it born after 1900?"]);
    }
    assert_asks("born", "1479 BC;51 BC", &["Was it born after 1000 BC?"]);
    let with_a_serial = column("born", "1 May 1950;1875;16240");
    assert_warns(
        &with_a_serial,
        "\"16240\" on line 4 is not a number like the others",
    );
}

#[test]
fn a_word_or_a_power_of_ten_scales_a_number() {
    for (cells, limit) in [
        ("1,5 Mio.;8,9 Mio.", "5,000,000"),
        ("800.000;1,4 Mrd.", "1,000,000,000"),
        ("12,50 mill. €;75,00 mill. €", "€50,000,000"),
        ("$800k;$1.2m", "$1,000,000"),
        ("800K;1.2M", "1,000,000"),
        ("288 K;737 K", "500 K"),
        ("500 g;2 kg;2 kg", "1 kg"),
        ("1 year;~12 years[3];12 years", "10 years"),
        ("6.417e23;5.972e24", "5 × 10²⁴"),
        ("6,417E+23;1,9 × 10^24", "1 × 10²⁴"),
    ] {
        assert_asks(
            "worth",
            cells,
            &[&format!("Is its worth more than {limit}?")],
        );
    }
}

#[test]
fn a_scale_in_a_heading_is_read_as_it_is_said() {
    for (heading, question) in [
        (
            "Population (millions)",
            "Is its population more than 50 million?",
        ),
        (
            "Population in thousands",
            "Is its population more than 50 thousand?",
        ),
        (
            "Budget ($ millions)",
            "Is its budget more than $50 million?",
        ),
        ("Area [km2]", "Is its area more than 50 km2?"),
        ("# of moons", "Does it have more than 50 moons?"),
    ] {
        assert_asks(heading, "34;67", &[question]);
    }
}

#[test]
fn times_make_round_thresholds() {
    for (cells, limit) in [
        ("1:45;2:20", "2:00"),
        ("1:45:00;2:20:00", "2:00"),
        ("1h 45m;2h 20m", "2:00"),
        ("0:03:45;0:04:10", "4:00"),
        ("1:45:10;1:52:00", "1:50:00"),
        ("9:30 AM;2:30 PM", "10:00"),
    ] {
        assert_asks(
            "length",
            cells,
            &[&format!("Is its length more than {limit}?")],
        );
    }
}

#[test]
fn links_numbers_of_rows_and_unread_figures_are_left_out() {
    for (heading, cells) in [
        (
            "flag",
            [
                "https://a.org/x/1",
                "https://a.org/x/2",
                "https://a.org/x/2",
            ],
        ),
        ("flag", ["img/peru.png", "img/chad.png", "img/chad.png"]),
        ("#ID", ["17", "4", "9"]),
        ("zip", ["06000", "69001", "29200"]),
        (
            "barcode",
            ["9780142410370", "9780440414803", "9780380807345"],
        ),
        ("Item #", ["17", "4", "9"]),
        ("lifespan", ["10-15 years", "3-4 years", "20-30 years"]),
        ("seen", ["1/5/50", "2/6/61", "3/7/72"]),
        ("extra", ["", "", ""]),
    ] {
        let [a, b, c] = cells;
        let file = format!("name,Big?,{heading}\nox,1,{a}\nant,0,{b}\nbee,0,{c}");
        assert_eq!(sheet(&file).questions, ["Big?"], "{file}");
        assert_warns(&file, &format!("Column \"{heading}\" was left out"));
    }
    assert_eq!(sheet("#ID,name,Big?\n1,ox,1\n2,ant,0").questions, ["Big?"]);
}

#[test]
fn a_list_as_a_program_prints_it_gives_its_values() {
    let plain = sheet(&column("colour", "red, brown;grey;red"));
    for cells in [
        "['red', 'brown'];['grey'];['red']",
        "{red,brown};{grey};{red}",
    ] {
        assert_eq!(sheet(&column("colour", cells)), plain, "{cells}");
    }
    let with_none = sheet(&column("colour", "['red', 'brown'];[]"));
    assert_eq!(with_none.rows[1].cells, [Some(0), Some(0)]);
}

#[test]
fn na_is_unknown_except_among_codes_like_it() {
    assert_eq!(sheet(&column("symbol", "H;Na;Fe")).questions.len(), 3);
    assert_eq!(
        sheet(&column("diet", "meat;NA;fish")),
        sheet(&column("diet", "meat;?;fish"))
    );
    assert_asks(
        "continent",
        "EU;NA",
        &["Is its continent EU?", "Is its continent NA?"],
    );
}

#[test]
fn spellings_that_a_player_cannot_tell_apart_are_one_value() {
    for cells in [
        "América;Asia;America",
        "North Sea;Asia;north-sea",
        "birds;fish;bird",
    ] {
        let file = column("home", cells);
        let read = sheet(&file);
        assert_eq!(read.questions.len(), 2, "{cells}");
        assert_eq!(read.rows[0].cells, read.rows[2].cells);
        assert_warns(&file, "Similar spellings were read as one value");
    }
    assert_eq!(sheet(&column("blood", "A+;A-;A")).questions.len(), 3);
}

#[test]
fn the_other_columns_show_which_mark_is_decimal() {
    let read = parsed("name;people;area\nBayern;13,4;70.542\nBerlin;3,8;891");
    assert_eq!(
        read.sheet.unwrap().questions[1],
        "Is its area more than 50,000?"
    );
    assert!(read.warnings[0].ends_with("was read as 70542."));
    let with_exponents = sheet("name;people;mass\na;13,4;6.417e23\nb;3,8;5.972e24");
    assert_eq!(
        with_exponents.questions[1],
        "Is its mass more than 5 × 10²⁴?"
    );
}

#[test]
fn a_remark_is_no_part_of_a_number_or_a_unit() {
    assert_asks(
        "length",
        "2 m (7 ft);9 m (30 ft)",
        &["Is its length more than 5 m?"],
    );
    assert_asks("fat (100 g)", "2;9+", &["Is its fat (100 g) more than 5?"]);
    assert_asks(
        "mass (10^24 kg)",
        "2;9",
        &["Is its mass more than 5 × 10^24 kg?"],
    );
}

#[test]
fn and_joins_two_values_only_if_one_stands_alone_too() {
    assert_eq!(
        sheet(&column("home", "Peru and Chile;Peru?")),
        sheet(&column("home", "Peru, Chile;Peru"))
    );
    assert_asks(
        "home",
        "Trinidad and Tobago;Peru",
        &["Is its home Trinidad and Tobago?", "Is its home Peru?"],
    );
}
