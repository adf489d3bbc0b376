//! Go Fish through HTTP, and the means of setting up its games.

mod alone;
mod events;
mod friends;
mod rematch;
mod secrecy;
mod tables;
mod waiting;

use serde_json::{Value, json};

use crate::{
    contract::{Api, text},
    harness::{Reply, Server},
};

pub const GAMES: &str = "/v1/go-fish/games";
pub const JOINS: &str = "/v1/go-fish/joins";
const RANKS: [&str; 13] = [
    "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K",
];

/// The game's URL, followed by `rest`.
pub fn url(view: &Value, rest: &str) -> String {
    format!("{GAMES}/{}{rest}", text(&view["id"]))
}

/// A deck that deals these hands, and whose pond starts with these cards.
pub fn stacked(hands: &[&str], pond: &str) -> Vec<String> {
    let hands: Vec<Vec<_>> = hands.iter().map(|hand| hand.split(' ').collect()).collect();
    let dealt = (0..hands[0].len()).flat_map(|round| hands.iter().map(move |hand| hand[round]));
    let mut deck: Vec<_> = dealt.chain(pond.split(' ')).map(String::from).collect();
    let all = RANKS.map(|rank| ["C", "D", "H", "S"].map(|suit| format!("{rank}{suit}")));
    for card in all.into_iter().flatten() {
        if !deck.contains(&card) {
            deck.push(card);
        }
    }
    deck
}

/// A practice game whose player holds 3, 5, 10, Q and K, and whose computer holds none of them.
pub fn known_deal() -> Value {
    let hands = ["7C 7H 3C 5D 10H QH KS", "2C 4C 6C 8C JC AC 7D"];
    json!({"deck": stacked(&hands, "9S 2D"), "seed": 3})
}

/// Takes the first seat that the creator's view offers.
pub fn join(caller: &Api, creator: &Value, mut body: Value) -> Reply {
    body["invitation"] = creator["invitations"][0]["invitation"].clone();
    caller.post(JOINS, body)
}

/// The views of `player-1` and `player-2` at a full table. Under `books` no deal can end the game.
pub fn table_of_two(caller: &Api, mut options: Value) -> [Value; 2] {
    options["opponents"] = json!(["human"]);
    options["rules"] = json!("books");
    options["player"] = json!("player-1");
    let creator = caller.post(GAMES, options).created();
    let guest = join(caller, &creator, json!({"player": "player-2"})).created();
    [caller.get(&url(&creator, "")).ok(), guest]
}

/// Plays one of the view's actions. They take turns, since one ask repeated may never end a game.
#[track_caller]
pub fn play(caller: &Api, view: &Value) -> Value {
    let actions = view["actions"].as_array().unwrap();
    let action = &actions[view["version"].as_u64().unwrap() as usize % actions.len()];
    let path = url(view, &format!("/{}", text(&action["move"])));
    caller.post(&path, action["body"].clone()).ok()
}

/// Every view of a game against computers, from this one to the last.
pub fn play_out(caller: &Api, first: Value) -> Vec<Value> {
    let next = |view: &Value| (view["status"] == "active").then(|| play(caller, view));
    std::iter::successors(Some(first), next).collect()
}

/// Backdates every game, so that no test has to sleep.
pub fn let_an_hour_pass(server: &Server) {
    let database = &server.database;
    database.sql("UPDATE games SET created_at = created_at - 3600000");
    database.sql("UPDATE moves SET at = at - 3600000");
}
