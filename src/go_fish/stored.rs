//! How a game is stored. Databases keep these strings for good, so the format may be added to
//! under a new revision but never changed.
//!
//! Version 1 is seven fields, with `:` between them:
//!
//! | Field | Written as |
//! |---|---|
//! | Revision of the format and the rules | `1` or `2` |
//! | Rules | `p` pairs, `b` books |
//! | Opponents, from seat 1 | a letter each: `h` human, `e` easy, `n` normal, `x` expert |
//! | Hand size | decimal |
//! | Deck, front first | a letter each, `A`-`Z` then `a`-`z`, for AC AD AH AS 2C ... KS |
//! | Seed | decimal |
//! | Asks | those made before a person could move |
//!
//! In revision 1 a hand size equal to the default is the default. Revision 2 is written only where
//! that would be wrong, or the creator is not in seat 0. It lists every seat, with `c` for the
//! creator's, and leaves a default hand size empty.
//!
//! Each later version is the seat's digit, a letter for its move (`a` ask, or see
//! [`MOVE_LETTERS`]), and then asks: the seat's own if the move is `a`, and the computers' that
//! followed.
//!
//! An ask is one of `A23456789TJQK` and the target's digit. Whose it is follows from the rules.
//! So in `0aQ140`, seat 0 asked seat 1 for queens, and the next to play asked seat 0 for fours.

use super::{
    Card, Deck, Kind, Level, Move, Rank, Refusal, Rules, Seat, Setup, moves::Ask,
    setup::default_hand_size,
};

const MOVE_LETTERS: [(u8, Move); 10] = [
    (b'j', Move::Join),
    (b'r', Move::Resign),
    (b's', Move::Skip),
    (b'd', Move::Start),
    (b'l', Move::Leave),
    (b'E', Move::AddComputer(Level::Easy)),
    (b'N', Move::AddComputer(Level::Normal)),
    (b'X', Move::AddComputer(Level::Expert)),
    (b'P', Move::ChooseRules(Rules::Pairs)),
    (b'B', Move::ChooseRules(Rules::Books)),
];
const RANK_LETTERS: &[u8; 13] = b"A23456789TJQK";
const CARD_LETTERS: &[u8; 52] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/// Why a stored game can't be read back. It never quotes the text, which holds the deck.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Corrupt {
    /// The game was written under a revision that this release does not know.
    #[error("the stored game has an unknown revision; a newer release may have written it")]
    Revision,
    /// The named part does not follow the format.
    #[error("the stored game has an unreadable {0}")]
    Unreadable(&'static str),
    /// The text can be read, but is not something that could have been played.
    #[error("the stored game has a move that the rules do not allow")]
    Illegal,
}

impl From<Refusal> for Corrupt {
    fn from(_: Refusal) -> Corrupt {
        Corrupt::Illegal
    }
}

pub(super) fn write_opening(setup: &Setup, asks: &[Ask]) -> String {
    let rules = match setup.rules {
        Rules::Pairs => 'p',
        Rules::Books => 'b',
    };
    let seats = setup.seats('c', |kind| match kind {
        Kind::Human => 'h',
        Kind::Computer(Level::Easy) => 'e',
        Kind::Computer(Level::Normal) => 'n',
        Kind::Computer(Level::Expert) => 'x',
    });
    let seats = String::from_iter(seats);
    let default = u64::from(default_hand_size(seats.len()));
    let (revision, seats, hand_size) = match (setup.creator, setup.hand_size) {
        (0, size) if size != Some(default) => (1, &seats[1..], size.or(Some(default))),
        (_, size) => (2, &seats[..], size),
    };
    let hand_size = hand_size.map_or(String::new(), |size| size.to_string());
    let cards = setup.deck.cards().iter();
    let deck: String = cards
        .map(|card| char::from(CARD_LETTERS[card.index()]))
        .collect();
    let seed = setup.seed;
    let mut text = format!("{revision}:{rules}:{seats}:{hand_size}:{deck}:{seed}:");
    text.extend(ask_letters(asks));
    text
}

pub(super) fn read_opening(text: &str) -> Result<(Setup, Vec<Ask>), Corrupt> {
    let fields: Vec<&str> = text.split(':').collect();
    if !matches!(fields.first(), Some(&("1" | "2"))) {
        return Err(Corrupt::Revision);
    }
    let [revision, rules, seats, hand_size, deck, seed, asks] = fields[..] else {
        return Err(Corrupt::Unreadable("opening"));
    };
    let (before, after) = match revision {
        "1" => ("", seats),
        _ => seats
            .split_once('c')
            .ok_or(Corrupt::Unreadable("creator"))?,
    };
    let opponents = before.chars().chain(after.chars()).map(read_kind);
    let opponents: Vec<_> = opponents.collect::<Result<_, _>>()?;
    let default = u64::from(default_hand_size(opponents.len() + 1));
    let hand_size = match (revision, hand_size.parse()) {
        ("1", Ok(size)) if size == default => None,
        (_, Ok(size)) => Some(size),
        ("2", _) if hand_size.is_empty() => None,
        _ => return Err(Corrupt::Unreadable("hand size")),
    };
    let setup = Setup {
        rules: match rules {
            "p" => Rules::Pairs,
            "b" => Rules::Books,
            _ => return Err(Corrupt::Unreadable("rule set")),
        },
        creator: before.len() as Seat,
        opponents,
        hand_size,
        deck: read_deck(deck).ok_or(Corrupt::Unreadable("deck"))?,
        seed: seed.parse().map_err(|_| Corrupt::Unreadable("seed"))?,
    };
    Ok((setup, read_asks(asks.as_bytes())?))
}

/// Writes one version. If its move is an ask, `asks` begins with that ask.
pub(super) fn write_version(seat: Seat, made: Move, asks: &[Ask]) -> String {
    let listed = MOVE_LETTERS.iter().find(|&&(_, listed)| listed == made);
    let letter = listed.map_or(b'a', |&(letter, _)| letter);
    let head = [seat_digit(seat), char::from(letter)];
    head.into_iter().chain(ask_letters(asks)).collect()
}

/// Reads one version, and returns the seat, its move, and the computers' asks that followed.
pub(super) fn read_version(text: &str) -> Result<(Seat, Move, Vec<Ask>), Corrupt> {
    let [seat, made, asks @ ..] = text.as_bytes() else {
        return Err(Corrupt::Unreadable("move"));
    };
    let mut asks = read_asks(asks)?;
    let made = match made {
        b'a' if !asks.is_empty() => {
            let (rank, target) = asks.remove(0);
            let target = Some(target);
            Move::Ask { rank, target }
        }
        letter => {
            let listed = MOVE_LETTERS.iter().find(|(listed, _)| listed == letter);
            listed.ok_or(Corrupt::Unreadable("command"))?.1
        }
    };
    let seat = read_seat(*seat).ok_or(Corrupt::Unreadable("seat"))?;
    Ok((seat, made, asks))
}

fn ask_letters(asks: &[Ask]) -> impl Iterator<Item = char> {
    asks.iter()
        .flat_map(|&(rank, target)| [char::from(RANK_LETTERS[rank.index()]), seat_digit(target)])
}

fn read_asks(letters: &[u8]) -> Result<Vec<Ask>, Corrupt> {
    let asks = letters.chunks(2).map(|ask| {
        let rank = RANK_LETTERS.iter().position(|&letter| letter == ask[0])?;
        Some((Rank::ALL[rank], read_seat(*ask.get(1)?)?))
    });
    asks.collect::<Option<_>>()
        .ok_or(Corrupt::Unreadable("ask"))
}

fn seat_digit(seat: Seat) -> char {
    char::from(b'0' + seat)
}

fn read_seat(digit: u8) -> Option<Seat> {
    digit.is_ascii_digit().then(|| digit - b'0')
}

fn read_kind(letter: char) -> Result<Kind, Corrupt> {
    match letter {
        'h' => Ok(Kind::Human),
        'e' => Ok(Kind::Computer(Level::Easy)),
        'n' => Ok(Kind::Computer(Level::Normal)),
        'x' => Ok(Kind::Computer(Level::Expert)),
        _ => Err(Corrupt::Unreadable("opponent")),
    }
}

fn read_deck(letters: &str) -> Option<Deck> {
    let cards = letters
        .bytes()
        .map(|letter| Card::from_index(CARD_LETTERS.iter().position(|&known| known == letter)?));
    Deck::from_cards(&cards.collect::<Option<Vec<_>>>()?).ok()
}
