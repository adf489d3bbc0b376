//! What a moderator can find out, and bars.

use serde_json::json;

use crate::{
    animals::support::{PETS, Tree, lesson, planted, preorder, starter, text, with},
    harness::Server,
};

#[test]
fn every_change_is_listed_with_its_author_newest_first() {
    let (_server, tree) = starter();
    tree.import(preorder(PETS)).ok();
    let mut game = tree.start(json!({"player": "player-1", "display_name": "Player One"}));
    game.follow("yyn");
    game.teach("fox", "Red?", "yes");
    tree.teach("player-2", "nn", "Big?", "emu");
    tree.reword(&tree.node_url("yn"), "kitten");
    tree.delete(&tree.node_url("ny"));
    tree.revert_latest();

    let field = |field| tree.list("/changes", field);
    assert_eq!(
        field("kind"),
        ["revert", "deletion", "edit", "lesson", "lesson", "import"]
    );
    assert_eq!(
        field("player"),
        ["key:1", "key:1", "key:1", "player-2", "player-1", "key:1"]
    );
    assert_eq!(field("display_name")[4], "Player One");
    assert_eq!(field("summary")[2], "Reworded \"cat\" as \"kitten\"");
    assert_eq!(field("reverted_by")[1], field("id")[0]);

    let first_page = tree.get("/changes?limit=4").ok();
    let rest = format!("/changes?after={}", text(&first_page["next"]));
    assert_eq!(tree.list(&rest, "id"), field("id")[4..]);
    assert_eq!(
        tree.list("/changes?player=player-2", "id"),
        field("id")[3..4]
    );
    let since = |time: &str| tree.list(&format!("/changes?since={time}"), "id");
    assert_eq!(since(text(&field("at")[5])), field("id"));
    assert!(since("2999-01-01T00:00:00+02:00").is_empty());
    tree.get("/changes?since=yesterday")
        .problem(422, "invalid_field");
}

#[test]
fn a_stranger_is_known_by_a_pseudonym_whatever_name_they_give() {
    let server = Server::start();
    let public = Tree::of(&server.stranger(), "default");
    public.teach("teacher", "y", "Small?", "cod");
    public.teach("someone-else", "n", "Barks?", "dog");
    let tree = Tree::of(&server.moderator("public"), "default");
    let authors = tree.list("/changes", "player");
    assert!(
        authors[0] == authors[1] && text(&authors[0]).starts_with("anon:"),
        "{authors:?}"
    );

    tree.bar(text(&authors[0]));
    public
        .try_teach("yy", lesson("eel", "Long?", "yes"))
        .problem(403, "player_barred");
    tree.revert(json!({"player": authors[0]}));
    assert_eq!(public.animals(), ["elephant", "shark"]);
}

#[test]
fn a_bar_stops_one_player_teaching_one_tree_until_it_is_lifted() {
    let (_server, tree) = planted(PETS);
    let mut game = tree.start(json!({"player": "vandal"}));
    game.follow("yyn");
    tree.bar("vandal");
    tree.bar("vandal");
    assert_eq!(tree.list("/bars", "player"), ["vandal"]);

    let fox = lesson("fox", "Red?", "yes");
    game.try_move("lessons", fox.clone())
        .problem(403, "player_barred");
    tree.try_teach("yy", with(fox.clone(), "player", "vandal"))
        .problem(403, "player_barred");
    tree.teach("teacher", "nn", "Big?", "emu");
    Tree::of(&tree.client, "default").teach("vandal", "y", "Small?", "cod");

    tree.delete(&tree.url("/bars/vandal"));
    assert_eq!(game.make("lessons", fox)["lesson"], "applied");
}

#[test]
fn the_health_report_points_at_what_is_repeated() {
    let (_server, tree) = planted("Big?(Wild?(lion, big?(cow, cat)), Wild?(Cat, dog))");
    let id = |way| tree.node(way)["id"].clone();
    assert_eq!(
        tree.get("/health").ok(),
        json!({
            "record_count": 9, "guess_count": 5, "animal_count": 4, "max_depth": 3, "mean_depth": 2.4,
            "repeated_animals": [{"text": "cat", "count": 2, "nodes": [id("ynn"), id("ny")]}],
            "repeated_questions": [{"text": "Big?", "count": 1, "nodes": [id("yn")]}],
        })
    );
    tree.delete(&tree.node_url("ynn"));
    let mended = tree.get("/health").ok();
    assert_eq!(
        (&mended["repeated_animals"], &mended["repeated_questions"]),
        (&json!([]), &json!([]))
    );
}
