//! Aliases, emoji, `like` and searches, refused guesses, articles, and the export of knowledge.

use serde_json::{Value, json};

use super::support::{APP, Game, Tree, each, imported, lesson, planted, text};
use crate::harness::Server;

const TABLE: &str = "animal,aliases,emoji,popularity,Does it bark?,Does it swim?,Is it big?
dog,\"puppy;hound\",🐕,9,yes,0.3,no
dolphin,calf,🐬,5,no,yes,yes
elephant,calf,,2,no,,yes
";

/// Each as `name:match`.
fn like(tree: &Tree, typed: &str) -> Vec<String> {
    let found = tree.get(&format!("/animals?like={typed}")).ok();
    let items = found["items"].as_array().unwrap().iter();
    let spell = |item: &Value| format!("{}:{}", text(&item["name"]), text(&item["match"]));
    items.map(spell).collect()
}

fn details(tree: &Tree, name: &str) -> Value {
    let animal = &tree.get(&format!("/animals?search={name}")).ok()["items"][0];
    json!([animal["aliases"], animal["emoji"]])
}

#[test]
fn like_tells_the_same_animal_from_a_similar_one() {
    let (_server, tree) = imported(TABLE);
    for typed in ["dog", "The+DOGS!", "puppies", "%F0%9F%90%95"] {
        assert_eq!(like(&tree, typed), ["dog:same"], "{typed}");
    }
    assert_eq!(like(&tree, "elefant"), ["elephant:similar"]);
    assert_eq!(like(&tree, "elefents"), ["elephant:similar"]);
    assert_eq!(like(&tree, "calf"), ["dolphin:similar", "elephant:similar"]);
    assert_eq!(like(&tree, "calf&limit=1"), ["dolphin:similar"]);
    assert_eq!(like(&tree, "wombat"), [""; 0]);
    for bad in ["", "%00", "dog&search=d", &"x".repeat(101)] {
        let refusal = tree.get(&format!("/animals?like={bad}"));
        assert_eq!(refusal.problem(422, "invalid_field")["field"], "like");
    }
}

#[test]
fn like_follows_lessons_deletions_and_the_subject() {
    let (_server, tree) = planted("Furry?(cat, dolphins)");
    assert_eq!(like(&tree, "dolphin"), ["dolphins:same"]);
    tree.teach("player-1", "y", "Climbs?", "koala");
    assert_eq!(like(&tree, "koalas"), ["koala:same"]);
    tree.revert_latest();
    assert_eq!(like(&tree, "koalas"), [""; 0]);
    let people = json!({"proper_names": true});
    tree.client.patch(&tree.url(""), people).ok();
    assert_eq!(like(&tree, "dolphin"), ["dolphins:similar"]);
    tree.teach("player-1", "n", "Warm?", "The Gambia");
    assert_eq!(like(&tree, "gambia"), ["The Gambia:same"]);
}

#[test]
fn a_lesson_is_about_the_known_animal_unless_that_was_just_refused() {
    let (_server, tree) = planted("Furry?(dog, dolphin)");
    let dog = tree.term_url("animals", "dog");
    tree.client
        .patch(&dog, json!({"aliases": ["puppy", "hound"], "emoji": "🐕"}))
        .ok();
    for same in ["dogs", "dog.", "🐕"] {
        let refusal = tree.try_teach("y", lesson(same, "Young?", "yes"));
        refusal.problem(422, "same_animal");
    }
    tree.teach("player-1", "y", "Young?", "puppy");
    tree.teach("player-1", "n", "Barks?", "Hounds");
    tree.play("yyn").teach("Dolphins!!", "Swims?", "yes");
    let outline = "Furry?(Young?(Swims?(dolphin, puppy), dog), Barks?(dog, dolphin))";
    assert_eq!(tree.outline(), outline);
}

#[test]
fn details_are_edited_reverted_and_kept_by_copies_and_renamings() {
    let (_server, tree) = imported(TABLE);
    let imported = json!([["puppy", "hound"], "🐕"]);
    assert_eq!(details(&tree, "dog"), imported);
    assert_eq!(details(&tree, "elephant"), json!([["calf"], null]));
    let copy = json!({"name": "copy", "from": "test"});
    tree.client.post("/v1/animals/trees", copy).created();
    assert_eq!(details(&Tree::of(&tree.client, "copy"), "dog"), imported);

    let dog = tree.term_url("animals", "dog");
    for bad in [
        json!({}),
        json!({"emoji": "dog"}),
        json!({"aliases": ["a;b"]}),
    ] {
        tree.client.patch(&dog, bad).problem(422, "invalid_field");
    }
    for _unchanged_the_second_time in 0..2 {
        tree.client
            .patch(&dog, json!({"aliases": ["pooch"], "emoji": null}))
            .ok();
    }
    assert_eq!(tree.list("/changes", "kind"), ["edit", "import"]);
    assert_eq!(details(&tree, "dog"), json!([["pooch"], null]));
    assert_eq!(like(&tree, "pooches"), ["dog:same"]);
    tree.revert_latest();
    assert_eq!(details(&tree, "dog"), imported);

    tree.reword(&dog, "canine");
    assert_eq!(details(&tree, "canine"), imported);
    tree.reword(&tree.term_url("animals", "canine"), "elephant");
    assert_eq!(
        details(&tree, "elephant"),
        json!([["calf", "puppy", "hound"], "🐕"])
    );
    tree.revert_latest();
    assert_eq!(details(&tree, "elephant"), json!([["calf"], null]));
    assert_eq!(details(&tree, "canine"), imported);
}

#[test]
fn knowledge_gives_a_table_back_whole_with_what_games_taught() {
    let (_server, tree) = imported(TABLE);
    let cells = |file: &str| {
        let mut rows: Vec<Vec<_>> = file.lines().map(|row| row.split(',').collect()).collect();
        let headings = rows.remove(0);
        let mut cells = Vec::new();
        for row in &rows {
            let filled = headings
                .iter()
                .zip(row)
                .skip(1)
                .filter(|cell| !cell.1.is_empty());
            cells.extend(filled.map(|(heading, cell)| format!("{} {heading} {cell}", row[0])));
        }
        cells.sort();
        cells
    };
    let as_shares = TABLE.replace("yes", "1").replace("no", "0");
    assert_eq!(cells(&tree.file("knowledge")), cells(&as_shares));

    let mut game = tree.start(json!({"mode": "smart"}));
    while game.view["phase"] != "teach" {
        game.answer(false);
    }
    game.teach("snail", "Has it a shell?", "yes");
    let file = tree.file("knowledge");
    assert!(
        cells(&file).contains(&"snail Has it a shell? 1".to_owned()),
        "{file}"
    );
    let again = Tree::of(&tree.client, "again");
    assert_eq!(again.import(&file).created()["format"], "table");
    assert_eq!(cells(&again.file("knowledge")), cells(&file));
}

#[test]
fn a_suggestion_shows_the_alias_that_it_came_through() {
    let server = Server::start();
    let zoo = Tree::of(&server.player(APP), "zoo");
    let first = |typed: &str| {
        let item = &zoo.get(&format!("/animals?like={typed}")).ok()["items"][0];
        json!([item["name"], item["match"], item["alias"]])
    };
    assert_eq!(first("bunnies"), json!(["rabbit", "same", "bunny"]));
    assert_eq!(first("barn+owll"), json!(["owl", "similar", "barn owl"]));
    assert_eq!(first("elefant"), json!(["elephant", "similar", null]));
}

#[test]
fn every_search_finds_what_like_finds() {
    let server = Server::start();
    for (tree, typed, name) in [
        ("zoo", "bunny", "rabbit"),
        ("zoo", "elephants", "elephant"),
        ("zoo", "sea-lion", "sea lion"),
        ("zoo", "%F0%9F%90%98", "elephant"),
        ("zoo", "elefant", "elephant"),
        ("zoo-fr", "zebre", "un zèbre"),
    ] {
        let tree = Tree::of(&server.player(APP), tree);
        let animals = tree.list(&format!("/animals?search={typed}"), "name");
        assert!(animals.contains(&name.into()), "{typed}: {animals:?}");
        let nodes = tree.list(&format!("/nodes?search={typed}"), "text");
        assert!(nodes.contains(&name.into()), "{typed}: {nodes:?}");
    }
}

#[test]
fn a_search_pages_through_aliases_too_and_guesses_at_typos_only_when_it_finds_nothing() {
    let (_server, tree) = imported(&format!(
        "{TABLE}calfish,,,1,no,yes,no\ndogs body,,,1,yes,no,yes\n"
    ));
    for (list, field) in [("animals", "name"), ("nodes", "text")] {
        let (mut found, mut after) = (Vec::new(), Some(String::new()));
        while let Some(cursor) = after {
            let page = tree.get(&format!("/{list}?search=calf&limit=1&after={cursor}"));
            let page = page.ok();
            found.extend(each(&page["items"], field));
            after = page["next"].as_str().map(str::to_owned);
        }
        found.sort_by_key(Value::to_string);
        assert_eq!(found, ["calfish", "dolphin", "elephant"], "{list}");
    }
    assert_eq!(tree.list("/animals?search=dolfin", "match"), ["similar"]);
    tree.reword(&tree.term_url("animals", "calfish"), "dolfinch");
    assert_eq!(tree.list("/animals?search=dolfin", "name"), ["dolfinch"]);
}

/// Plays a smart game about an owl-like animal, and says yes only to a guess of `name`.
fn think_of_a_kind_of_owl(tree: &Tree, name: &str) -> Game {
    let mut game = tree.start(json!({"mode": "smart", "player": "player-1"}));
    loop {
        match text(&game.view["phase"]) {
            "question" => game.answer(game.view["prompt"] != "Does it swim?"),
            "guess" => game.answer(game.view["guess"] == name),
            _ => return game,
        };
    }
}

const BIRDS: &str = "animal,aliases,Does it fly?,Does it hoot?,Does it swim?
owl,barn owl,yes,yes,no
crow,,yes,no,no
duck,,yes,no,yes
";

#[test]
fn an_alias_of_any_refused_guess_is_a_new_animal_even_after_review() {
    for review in ["flagged", "all"] {
        let (_server, tree) = imported(BIRDS);
        let settings = json!({"review": review});
        tree.client.patch(&tree.url(""), settings).ok();
        let mut game = think_of_a_kind_of_owl(&tree, "barn owl");
        let refused = game.view["wrong_guesses"].as_array().unwrap().clone();
        assert!(refused.len() > 1 && refused[0] == "owl", "{refused:?}");
        for name in refused.iter().map(text).chain(["Owls"]) {
            let lesson = game.try_move("lessons", json!({"animal": name}));
            lesson.problem(422, "same_animal");
        }
        game.make("lessons", json!({"animal": "barn owl"}));
        for id in tree.list("/proposals", "id") {
            let url = tree.url(&format!("/proposals/{id}/approve"));
            let renamed = tree.client.post(&url, json!({"animal": "owl"}));
            renamed.problem(422, "same_animal");
            tree.client.post(&url, json!({})).ok();
        }
        let result = &think_of_a_kind_of_owl(&tree, "barn owl").view["result"];
        assert_eq!(result["reason"], "guessed", "{review}");
    }
}

#[test]
fn a_classic_game_remembers_the_guess_that_it_made_before_a_detour() {
    let (_server, tree) = imported(BIRDS);
    let way_to_owl = |game: &mut Game| {
        while game.view["phase"] == "question" {
            game.answer(game.view["prompt"] != "Does it swim?");
        }
        game.answer(false);
    };
    let (mut first, mut second) = (tree.play(""), tree.play(""));
    way_to_owl(&mut first);
    way_to_owl(&mut second);
    first.teach("snowy owl", "Is it white?", "yes");
    second.teach("barn owl", "Is its face a heart?", "yes");
    assert_eq!(
        second.follow("yn")["wrong_guesses"],
        json!(["owl", "snowy owl"])
    );
    second.teach("barn owl", "Is its face a heart?", "yes");

    let mut next = tree.play("");
    while next.view["phase"] == "question" {
        next.answer(next.view["prompt"] != "Does it swim?");
    }
    assert_eq!(next.view["guess"], "barn owl");
}

#[test]
fn a_guess_never_repeats_the_words_of_a_question() {
    let (_server, tree) = planted("Is it a dinosaur?(Has it horns?(triceratops, dinosaur), cat)");
    let mut game = tree.play("yn");
    let guess = "Then my guess is simply a dinosaur. Am I right?";
    assert_eq!(game.view["prompt"], guess);
    assert_eq!(game.answer(true)["history"][2]["prompt"], guess);
}

#[test]
fn outside_english_a_teacher_is_asked_for_the_article_and_a_bare_name_still_reads_well() {
    let server = Server::start();
    let tree = Tree::of(&server.moderator(APP), "default-de");
    let mut game = tree.play("nn");
    assert!(text(&game.view["message"]).contains("mit Artikel"));
    game.teach("Kuh", "Gibt es Milch?", "ja");
    tree.play("nyn")
        .teach("Wolpertinger", "Hat es Flügel?", "ja");
    assert_eq!(tree.play("nyn").view["prompt"], "Ist es eine Kuh?");
    let bare = "Lautet die Lösung „Wolpertinger“?";
    assert_eq!(tree.play("nyy").view["prompt"], bare);
    assert_eq!(tree.node("nyy")["prompt"], bare);
}
