use serde_json::{Value, json};

use crate::{
    contract::{Api, each, list, text},
    go_fish::{GAMES, url},
    harness::Server,
};

#[test]
fn the_pages_of_a_list_hold_each_item_once_and_the_last_is_never_empty() {
    let server = Server::start();
    let bot = Api::player(&server, "bot");
    let start = |_| bot.post(GAMES, json!({"player": "player-1"})).created()["id"].clone();
    let mut ids: Vec<Value> = (0..6).map(start).collect();
    ids.reverse();
    for (limit, sizes) in [(4, vec![4, 2]), (3, vec![3, 3]), (1_000, vec![6])] {
        let pages = bot.pages(&format!("{GAMES}?player=player-1&limit={limit}"));
        assert_eq!(Vec::from_iter(pages.iter().map(Vec::len)), sizes);
        assert_eq!(each(&pages.concat().into(), "id"), json!(ids));
    }
}

#[test]
fn a_cursor_keeps_its_place_while_the_list_changes() {
    let server = Server::start();
    let bot = Api::player(&server, "bot");
    let start = || bot.post(GAMES, json!({"player": "player-1"})).created();
    let (older, newer) = (start(), start());
    let path = format!("{GAMES}?player=player-1&limit=1");
    let first = bot.get(&path).ok();
    start();
    bot.delete(&url(&newer, "")).expect(204);
    let second = bot
        .get(&format!("{path}&after={}", text(&first["next"])))
        .ok();
    assert_eq!(each(&second["items"], "id"), json!([older["id"]]));
    assert_eq!(second.get("next"), Some(&Value::Null));
}

#[test]
fn a_page_holds_a_hundred_items_unless_told_otherwise() {
    let server = Server::start();
    let page = Api::stranger(&server)
        .get("/v1/animals/trees/zoo/animals")
        .ok();
    assert_eq!(list(&page["items"]).len(), 100);
    assert!(page["next"].is_string());
}
