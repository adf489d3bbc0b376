//! Nothing that a seat is sent holds what belongs to another.

use serde_json::{Value, json};

use super::{GAMES, RANKS, join, play, url};
use crate::{
    contract::{Api, list, text},
    harness::Server,
};

const RANK_WORDS: &str = "ace two three four five six seven eight nine ten jack queen king";
const SUITS: [(&str, &str); 4] = [
    ("C", "clubs"),
    ("D", "diamonds"),
    ("H", "hearts"),
    ("S", "spades"),
];
const MOVES_WATCHED: usize = 6;

/// Every card that a reply names, in a field or in words.
fn cards_in(reply: &str) -> Vec<String> {
    let ranks = RANKS.into_iter().zip(RANK_WORDS.split(' '));
    let all = ranks.flat_map(|(rank, rank_word)| {
        SUITS.map(|(suit, word)| (format!("{rank}{suit}"), format!("{rank_word} of {word}")))
    });
    let is_named = |card, words| reply.contains(&format!("\"{card}\"")) || reply.contains(&words);
    all.filter_map(|(card, words)| is_named(card.clone(), words).then_some(card))
        .collect()
}

/// The hand, what was handed over or laid, and under `books` a draw of the rank asked for.
fn cards_known(whole_game: &Value) -> Vec<String> {
    let mut known = cards_in(&whole_game["hand"].to_string());
    let mut asked = "none";
    for event in list(&whole_game["events"]) {
        asked = event["rank"].as_str().unwrap_or(asked);
        known.extend(cards_in(&event["cards"].to_string()));
        let drawn = event["card"].as_str().filter(|_| event["type"] == "drew");
        let shown = drawn.filter(|card| whole_game["rules"] == "books" && card.starts_with(asked));
        known.extend(shown.map(String::from));
    }
    known
}

fn watch_a_game(rules: &str) {
    let server = Server::start();
    let caller = Api::player(&server, "bot");
    let opponents = ["human", "normal"];
    let table =
        json!({"rules": rules, "opponents": opponents, "hand_size": 9, "player": "player-0"});
    let host = caller.post(GAMES, table).created();
    let guest = join(&caller, &host, json!({"player": "player-1"})).created();
    let invitation = text(&host["invitations"][0]["invitation"]);

    let mut streams = [&host, &guest].map(|seat| caller.follow(&url(seat, "/events")));

    for _ in 0..MOVES_WATCHED {
        let views = [&host, &guest].map(|seat| caller.get(&url(seat, "?after_version=0")).ok());
        // A finished game shows its whole deck.
        let Some(turn) = views[0]["turn"].as_u64() else {
            return;
        };
        for (view, other) in [(&views[0], &views[1]), (&views[1], &views[0])] {
            assert!(
                !list(&view["hand"])
                    .iter()
                    .any(|card| list(&other["hand"]).contains(card))
            );
            let bad_ask = json!({"rank": "Q", "target": view["seat"]});
            let live = streams[view["seat"].as_u64().unwrap() as usize].next();
            let replies = [
                live.unwrap().to_string(),
                caller.get(&url(view, "/events?after_version=0")).text,
                view.to_string(),
                caller.get(&url(view, "")).text,
                caller.get(&url(view, "/hint")).text,
                caller.post(&url(view, "/asks"), bad_ask).text,
                caller.post(&url(view, "/skips"), json!({})).text,
            ];
            let sent = replies.concat();
            let known = cards_known(view);
            for card in cards_in(&sent) {
                assert!(known.contains(&card), "{card} shows in {sent}");
            }
            let other_player = format!("player-{}", other["seat"]);
            for secret in [text(&other["id"]), invitation, &other_player] {
                assert!(!sent.contains(secret), "{secret} shows in {sent}");
            }
        }
        play(&caller, &views[turn as usize]);
    }
}

#[test]
fn no_view_event_hint_or_error_of_pairs_holds_another_seats_id_or_card() {
    watch_a_game("pairs");
}

#[test]
fn no_view_event_hint_or_error_of_books_holds_another_seats_id_or_card() {
    watch_a_game("books");
}
