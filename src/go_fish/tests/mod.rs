//! The module's tests, and the means of stacking a deck for them.

mod books;
mod computers;
mod hints;
mod names;
mod narration;
mod pairs;
mod playouts;
mod reading;
mod redeal;
mod stored;
mod tables;
mod waiting;

use std::ops::Range;

use super::{dice::Dice, *};
use crate::words::{Language, Message};

const HUMAN: Kind = Kind::Human;
const EASY: Kind = Kind::Computer(Level::Easy);
const NORMAL: Kind = Kind::Computer(Level::Normal);
const EXPERT: Kind = Kind::Computer(Level::Expert);

fn rank(text: &str) -> Rank {
    Rank::parse(text).unwrap()
}

fn cards(text: &str) -> Vec<Card> {
    let cards = text.split_whitespace().map(Card::parse);
    cards.collect::<Option<_>>().unwrap()
}

fn names() -> Vec<Name> {
    (0..6).map(|seat| format!("player-{seat}").into()).collect()
}

fn narrator<'a>(view: &'a SeatView, names: &'a [Name]) -> Narrator<'a> {
    let language = Language::ENGLISH;
    Narrator {
        view,
        names,
        language,
    }
}

fn narrate(view: &SeatView, names: &[Name], after_version: u32) -> String {
    narrator(view, names).message(after_version)
}

/// Deals these hands. The pond starts with `pond`, and goes on with the other cards in order.
fn stacked(rules: Rules, opponents: &[Kind], hands: &[&str], pond: &str) -> Setup {
    let hands: Vec<_> = hands.iter().map(|hand| cards(hand)).collect();
    let dealt = (0..hands[0].len()).flat_map(|round| hands.iter().map(move |hand| hand[round]));
    let mut deck: Vec<_> = dealt.chain(cards(pond)).collect();
    let mut rest = Card::all().to_vec();
    rest.retain(|card| !deck.contains(card));
    deck.extend(rest);
    Setup {
        rules,
        creator: 0,
        opponents: opponents.to_vec(),
        hand_size: Some(hands[0].len() as u64),
        deck: Deck::from_cards(&deck).unwrap(),
        seed: 0,
    }
}

fn shuffled(rules: Rules, opponents: &[Kind], seed: u64) -> Setup {
    Setup {
        rules,
        creator: 0,
        opponents: opponents.to_vec(),
        hand_size: None,
        deck: Deck::from_seed(seed),
        seed,
    }
}

fn start(setup: Setup) -> GoFishGame {
    GoFishGame::start(setup).unwrap().0
}

/// Starts a game and has everyone join.
fn seated(setup: Setup) -> GoFishGame {
    let mut game = start(setup);
    for seat in 1..game.kinds().len() {
        if game.kinds()[seat] == HUMAN {
            game.play(seat as Seat, Move::Join).unwrap();
        }
    }
    game
}

/// A stacked game among people only, so that a test makes every ask.
fn among_people(rules: Rules, hands: &[&str], pond: &str) -> GoFishGame {
    seated(stacked(rules, &vec![HUMAN; hands.len() - 1], hands, pond))
}

fn asking((rank, target): (Rank, Seat)) -> Move {
    let target = Some(target);
    Move::Ask { rank, target }
}

/// Makes an ask for the seat whose turn it is.
fn ask(game: &mut GoFishGame, wanted: &str, target: Seat) {
    let command = asking((rank(wanted), target));
    game.play(game.turn().unwrap(), command).unwrap();
}

/// The seat to move and one of its asks, unless the game is over.
fn random_ask(game: &GoFishGame, dice: &mut Dice) -> Option<(Seat, Move)> {
    let seat = game.turn()?;
    Some((seat, asking(dice.pick(&game.view(seat).asks()).unwrap())))
}

/// The latest version's events as `viewer` sees them, in shorthand.
fn latest(game: &GoFishGame, viewer: Seat) -> Vec<String> {
    let shown = |card: Option<Card>| card.map_or("?".to_owned(), |card| card.to_string());
    let events = game.view(viewer).events.into_iter();
    let events = events.filter(|event| event.version == game.version());
    let lines = events.map(|event| match event.what {
        Happening::Joined { seat } => format!("{seat} joined"),
        Happening::Left { seat } => format!("{seat} left"),
        Happening::Started { seat } => format!("{seat} started"),
        Happening::ChoseRules { seat, rules } => format!("{seat} chose {}", rules.name()),
        Happening::Asked {
            seat,
            target,
            rank,
            cards,
            ..
        } => format!("{seat} asked {target} {rank} {cards:?}"),
        Happening::Drew { seat, card } => format!("{seat} drew {}", shown(card)),
        Happening::Dealt { seat, card } => format!("{seat} dealt {}", shown(card)),
        Happening::Laid { seat, cards } => format!("{seat} laid {cards:?}"),
        Happening::Resigned { seat } => format!("{seat} resigned"),
        Happening::Skipped { seat } => format!("{seat} skipped"),
        Happening::Ended { outcome } => format!("{} {:?}", outcome.reason.name(), outcome.winners),
    });
    lines.collect()
}

/// Both rules at every size of table, against opponents of one kind, for each seed.
fn every_table(kind: Kind, seeds: Range<u64>) -> impl Iterator<Item = Setup> {
    seeds.flat_map(move |seed| {
        (1..=5).flat_map(move |opponents| {
            let seed = 10 * seed + opponents as u64;
            [Rules::Pairs, Rules::Books].map(|rules| shuffled(rules, &vec![kind; opponents], seed))
        })
    })
}
