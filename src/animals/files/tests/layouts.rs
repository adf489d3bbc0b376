//! Where a sheet has its names and its questions.

use super::*;

const CLEAN: &str = "animal,Can it fly?,Does it swim?\nduck,1,1\nrobin,1,0\n";

#[test]
fn names_are_found_in_any_column() {
    for (file, heading) in [
        ("flies,swims,name\n1,1,duck\n1,0,robin", "name"),
        (
            "a?,b?,c?,d?,e?,critter,g?\n1,1,1,1,1,duck,0\n1,0,1,1,1,robin,1",
            "critter",
        ),
        ("No.,critter,Big?\n1,duck,1\n2,robin,0", "critter"),
        ("class,animal,Big?\nfowl,duck,1\nsongbird,robin,0", "animal"),
        ("dueño;Nombre;¿Nada?\nAna;duck;sí\nLuis;robin;no", "Nombre"),
        (
            "ref,home,critter,Big?\nA1,park,duck,1\nA2,park,robin,0",
            "critter",
        ),
        (
            "Colour,Animal Name,Big?\nwhite,duck,1\nred,robin,0",
            "Animal Name",
        ),
    ] {
        let read = parsed(file);
        assert_eq!(names(file), ["duck", "robin"], "{file}");
        assert_eq!(read.headings.unwrap().names, heading);
        assert!(
            !read.warnings.concat().contains("names were taken"),
            "{file}"
        );
    }
}

#[test]
fn a_heading_outweighs_what_the_cells_look_like() {
    assert_eq!(names("colour,name\nred,101\nblue,102"), ["101", "102"]);
    assert_eq!(names("thing,animal\ncat,1\ncup,0"), ["cat", "cup"]);
    assert_eq!(
        names("Big?,money,country\n1,yen,Japan\n0,sol,Peru"),
        ["Japan", "Peru"]
    );
    assert_refused("name,job\n,cook\n,vet", 1, "no row has a name");
}

#[test]
fn a_choice_between_columns_of_names_is_announced() {
    let file = "Painter,Country,Alive?\nMonet,France,no\nKusama,Japan,yes";
    assert_eq!(names(file), ["Monet", "Kusama"]);
    assert_warns(
        file,
        "from column \"Painter\", but column \"Country\" could",
    );
    assert_warns("continent,Big?\nAsia,1\nAsia,0", "for want of a better");
}

#[test]
fn a_sheet_with_its_questions_down_the_side_is_turned() {
    for file in [
        "question,duck,robin\nCan it fly?,1,1\nDoes it swim?,1,0",
        "animal,duck,robin\nCan it fly?,1,1\nDoes it swim?,1,0",
        "My birds\n#,,duck,robin\n1,Can it fly?,y,y\n2,Does it swim?,y,n",
        "feature,duck,robin\ncan_fly,x,x\nswims,x,",
    ] {
        assert_eq!(sheet(file), sheet(CLEAN), "{file}");
        assert_warns(file, "the table was turned");
    }
    assert_warns(
        "question,ox,ant,elk\nBig?,1,0,1\nCan it fly?,0,1,yse",
        "on line 3",
    );
    assert_refused(
        "question,answer\nWhat purrs?,cat\nWhat barks?,dog",
        1,
        "quiz",
    );
}

#[test]
fn of_two_header_rows_the_one_of_questions_counts() {
    for file in [
        ",fly,swim\n,Can it fly?,Does it swim?\nduck,Y,Y\nrobin,Y,N",
        "name,fly,swim\n,Can it fly?,Does it swim?\nduck,Y,Y\nrobin,Y,N",
        ",Can it fly?,Does it swim?\n,fly,swim\nduck,Y,Y\nrobin,Y,N",
    ] {
        assert_eq!(sheet(file), sheet(CLEAN), "{file}");
        assert_warns(file, "left out");
    }
}

#[test]
fn a_note_or_a_total_neither_names_a_row_nor_hides_the_names() {
    for file in [
        "#,critter,Big?\n1,duck,N\n2,robin,Y\nBy the pond,,",
        "No.,critter,Big?\n1.,duck,N\n2.,robin,Y\nTotal,,1",
        "critter,Big?\nduck,N\nrobin,Y\n,\nSource: a field guide,",
    ] {
        assert_eq!(names(file), ["duck", "robin"], "{file}");
        assert_warns(file, "is a note or a total, and was left out");
    }
    assert_refused("name,Big?\nNote: none yet,", 1, "no animals");
}

#[test]
fn first_and_last_names_are_joined() {
    for file in [
        "Nombre;Apellido;¿Pinta?\nPablo;Picasso;sí\nPablo;Neruda;no",
        "last_name,First Name,Paints?\nPicasso,Pablo,y\nNeruda,Pablo,n",
        "Nom,Prénom,Peint?\nPicasso,Pablo,oui\nNeruda,Pablo,non",
        "Name,Surname,Paints?\nPablo Picasso,Picasso,y\nPablo Neruda,,n",
        "Name,First name,Paints?\nPablo Picasso,Pablo,y\nPablo Neruda,,n",
    ] {
        assert_eq!(names(file), ["Pablo Picasso", "Pablo Neruda"], "{file}");
        assert_eq!(sheet(file).questions.len(), 1, "{file}");
        assert_warns(file, "names were joined");
    }
}

#[test]
fn more_than_one_is_asked_as_at_least_two() {
    let questions = sheet("name,number of moons\nVenus,0\nEarth,1\nMars,2").questions;
    let expected = ["Does it have any moons?", "Does it have at least 2 moons?"];
    assert_eq!(questions, expected);
}

#[test]
fn a_surname_is_kept_even_if_it_is_part_of_the_first_name() {
    let file = "first name,last name\nLisa,Li\nLisa,L\nThomas,Thomas\nCher,-\n,Pelé";
    assert_eq!(
        names(file),
        ["Lisa Li", "Lisa L", "Thomas Thomas", "Cher", "Pelé"]
    );
}

#[test]
fn a_row_that_is_too_long_is_never_taken_for_the_header() {
    let rows = [
        "Italy,pizza,savoury",
        "France,crepe,sweet",
        "Spain,paella,savoury",
    ];
    for header in ["country,dish,taste", "place,dish,taste"] {
        for position in 0..=rows.len() {
            let mut rows = rows.to_vec();
            rows.insert(position, "England,fish, chips,savoury");
            let file = format!("{header}\n{}", rows.join("\n"));
            assert_refused(file, position + 2, "more cells than the header");
        }
    }
    let two_columns = "place,dish\nItaly,pizza\nEngland,fish, chips\nSpain,paella";
    assert_refused(two_columns, 3, "more cells than the header");
    let blank_end = "country,dish,taste\nItaly,pizza,salty\nEngland,fish, chips,\nPeru,fish,sour";
    assert_warns(blank_end, "Line 3 (\"England\") has more separators");
}

#[test]
fn a_cell_with_no_heading_does_not_make_its_row_the_header() {
    for file in [
        "country,,taste\nItaly,pizza,savoury\nFrance,crepe,sweet\nSpain,paella,savoury",
        "place,dish,taste,\nItaly,pizza,savoury,\nFrance,crepe,sweet,check\nSpain,paella,savoury,",
    ] {
        assert_eq!(names(file), ["Italy", "France", "Spain"], "{file}");
        assert_warns(file, "has no heading above it");
    }
}

#[test]
fn a_sheet_with_no_header_is_refused() {
    for cells in [
        ["34.1", "19.6", "11.2"],
        ["34 kg", "19 kg", "11 kg"],
        ["28 July 1821", "12 February 1818", "20 May 1902"],
        ["yes", "no", "no"],
        ["0.5", "0.2", "0.9"],
        ["http://a.org", "http://b.org", "http://c.org"],
    ] {
        let [peru, chile, cuba] = cells;
        let file = format!("Peru,Lima,{peru}\nChile,Santiago,{chile}\nCuba,Havana,{cuba}");
        assert_refused(file, 1, "found answers for \"Peru\"; add a first row");
    }
}

#[test]
fn rows_that_a_formula_filled_down_are_left_out() {
    let clean = "critter,colour,Big?\nox,brown,1\nant,red,0\n";
    for (rows, lines) in [(",,0", "4."), (",,TRUE\n,,TRUE", "4, 5."), (",0,0", "4.")] {
        let file = format!("{clean}{rows}");
        assert_eq!(sheet(&file), sheet(clean), "{rows}");
        assert_warns(&file, &format!("Lines with no name were left out: {lines}"));
    }
    assert_refused(format!("{clean},grey,1"), 4, "the row has no name");
}

#[test]
fn a_sheet_whose_rows_each_hold_one_kind_of_cell_is_turned() {
    let file = ",lion,eagle\nclass,mammal,bird\nlegs,4,2\ncan fly,no,yes\nweight,190,6";
    let upright = "name,class,legs,can fly,weight\nlion,mammal,4,no,190\neagle,bird,2,yes,6";
    assert_eq!(sheet(file), sheet(upright));
    assert_warns(file, "the table was turned");
    let small_numbers = "critter,legs,wings\nfly,6,2\neel,0,0\nox,4,0\nworm,0,0\nowl,2,2";
    assert_eq!(names(small_numbers)[0], "fly");
}

#[test]
fn a_forms_question_may_head_the_names() {
    let file = |question| format!("subject,{question},Big?\nart,Ann,1\nmusic,Bo,0");
    assert_eq!(names(&file("What is your name?")), ["Ann", "Bo"]);
    assert_warns(
        &file("Who are you?"),
        "\"Who are you?\" could hold them too",
    );
}

#[test]
fn markup_from_a_page_is_dropped() {
    let file = "| **name** | **Big?** | diet |\n|:-|:-:|--|\n| **ox**[1] | yes[2][3] | hay |\n|ant|no|sap[4]|";
    assert_eq!(sheet(file), sheet("name,Big?,diet\nox,yes,hay\nant,no,sap"));
    assert_eq!(
        names("animal,Big?\nox[1],1\n**ant**,0"),
        ["ox[1]", "**ant**"]
    );
}

#[test]
fn a_row_of_totals_is_known_in_each_language() {
    for total in ["Total:", "Gesamt", "Moyenne", "PROMEDIO"] {
        assert_eq!(
            names(&format!("name,legs\nox,4\nant,6\n{total},10")),
            ["ox", "ant"]
        );
    }
}

#[test]
fn a_value_with_a_question_mark_does_not_make_its_row_the_header() {
    assert_eq!(
        names("name,diet\ncat,meat\ndog,fish?\nox,hay"),
        ["cat", "dog", "ox"]
    );
}

#[test]
fn a_header_that_could_be_a_row_is_announced() {
    let file = "Peru,Lima,America\nFrance,Paris,Europe\nSpain,Madrid,Europe\nJapan,Tokyo,Asia";
    assert_warns(file, "Line 1 (\"Peru\") was taken for the header");
}
