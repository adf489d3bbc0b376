//! How a game is stored. Databases keep these strings for good, so the format may be added to
//! under a new revision but never changed.
//!
//! Version 1 is seven fields, with `:` between them:
//!
//! | Field | Written as |
//! |---|---|
//! | Revision of the format and the rules | `1` |
//! | Rules | `p` pairs, `b` books |
//! | Opponents, from seat 1 | a letter each: `h` human, `e` easy, `n` normal, `x` expert |
//! | Hand size | decimal |
//! | Deck, front first | a letter each, `A`-`Z` then `a`-`z`, for AC AD AH AS 2C ... KS |
//! | Seed | decimal |
//! | Asks | those made before a person could move |
//!
//! Each later version is the seat's digit, a letter for its command (`a` ask, `j` join, `r` resign,
//! `s` skip), and then asks: the seat's own if the command is `a`, and the computers' that followed.
//!
//! An ask is one of `A23456789TJQK` and the target's digit. Whose it is follows from the rules.
//! So in `0aQ140`, seat 0 asked seat 1 for queens, and the next to play asked seat 0 for fours.

use super::{Card, Command, Deck, Kind, Level, Rank, Refusal, Rules, Seat, Setup, command::Ask};

const REVISION: &str = "1";
const RANK_LETTERS: &[u8; 13] = b"A23456789TJQK";
const CARD_LETTERS: &[u8; 52] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/// Why a stored game can't be read back. It never quotes the text, which holds the deck.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Corrupt {
    /// Written under a revision that this release does not know.
    #[error("the stored game has an unknown revision; a newer release may have written it")]
    Revision,
    /// The named part does not follow the format.
    #[error("the stored game has an unreadable {0}")]
    Unreadable(&'static str),
    /// Readable, but not something that could have been played.
    #[error("the stored game has a move that the rules do not allow")]
    Illegal,
}

impl From<Refusal> for Corrupt {
    fn from(_: Refusal) -> Corrupt {
        Corrupt::Illegal
    }
}

pub(super) fn write_opening(setup: &Setup, hand_size: u8, asks: &[Ask]) -> String {
    let rules = match setup.rules {
        Rules::Pairs => 'p',
        Rules::Books => 'b',
    };
    let opponents = setup.opponents.iter().map(|kind| match kind {
        Kind::Human => 'h',
        Kind::Computer(Level::Easy) => 'e',
        Kind::Computer(Level::Normal) => 'n',
        Kind::Computer(Level::Expert) => 'x',
    });
    let opponents: String = opponents.collect();
    let cards = setup.deck.cards().iter();
    let deck: String = cards
        .map(|card| char::from(CARD_LETTERS[card.index()]))
        .collect();
    let seed = setup.seed;
    let mut text = format!("{REVISION}:{rules}:{opponents}:{hand_size}:{deck}:{seed}:");
    text.extend(ask_letters(asks));
    text
}

pub(super) fn read_opening(text: &str) -> Result<(Setup, Vec<Ask>), Corrupt> {
    let fields: Vec<&str> = text.split(':').collect();
    if fields.first() != Some(&REVISION) {
        return Err(Corrupt::Revision);
    }
    let [_, rules, opponents, hand_size, deck, seed, asks] = fields[..] else {
        return Err(Corrupt::Unreadable("opening"));
    };
    let hand_size = hand_size.parse();
    let setup = Setup {
        rules: match rules {
            "p" => Rules::Pairs,
            "b" => Rules::Books,
            _ => return Err(Corrupt::Unreadable("rule set")),
        },
        opponents: opponents.chars().map(read_kind).collect::<Result<_, _>>()?,
        hand_size: Some(hand_size.map_err(|_| Corrupt::Unreadable("hand size"))?),
        deck: read_deck(deck).ok_or(Corrupt::Unreadable("deck"))?,
        seed: seed.parse().map_err(|_| Corrupt::Unreadable("seed"))?,
    };
    Ok((setup, read_asks(asks.as_bytes())?))
}

/// `asks` begins with the seat's own if the command is an ask.
pub(super) fn write_version(seat: Seat, command: Command, asks: &[Ask]) -> String {
    let command = match command {
        Command::Ask { .. } => 'a',
        Command::Join => 'j',
        Command::Resign => 'r',
        Command::Skip => 's',
    };
    let head = [seat_digit(seat), command];
    head.into_iter().chain(ask_letters(asks)).collect()
}

/// The seat, its command, and the computers' asks.
pub(super) fn read_version(text: &str) -> Result<(Seat, Command, Vec<Ask>), Corrupt> {
    let [seat, command, asks @ ..] = text.as_bytes() else {
        return Err(Corrupt::Unreadable("move"));
    };
    let mut asks = read_asks(asks)?;
    let command = match command {
        b'a' if !asks.is_empty() => {
            let (rank, target) = asks.remove(0);
            let target = Some(target);
            Command::Ask { rank, target }
        }
        b'j' => Command::Join,
        b'r' => Command::Resign,
        b's' => Command::Skip,
        _ => return Err(Corrupt::Unreadable("command")),
    };
    let seat = read_seat(*seat).ok_or(Corrupt::Unreadable("seat"))?;
    Ok((seat, command, asks))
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
