//! How seats, cards and numbers are spoken of.

use std::{borrow::Cow, fmt};

use crate::go_fish::{Card, Kind, Rank, Rules, Seat, SeatView};

/// Longer names are cut, so that the end of a game always fits in a message.
const MAX_NAME_CHARS: usize = 100;

/// What to call each seat when speaking to the viewer.
pub(in crate::go_fish) struct Cast<'a> {
    viewer: Seat,
    /// The seat that speaks as "I": a computer that is the only opponent.
    speaker: Option<Seat>,
    names: &'a [String],
}

impl<'a> Cast<'a> {
    pub fn new(view: &SeatView, names: &'a [String]) -> Cast<'a> {
        let speaker = match &view.players[..] {
            [_, opponent] if opponent.kind != Kind::Human => Some(opponent.seat),
            _ => None,
        };
        Cast {
            viewer: view.seat,
            speaker,
            names,
        }
    }

    /// For the start of a sentence.
    pub fn subject(&self, seat: Seat) -> Cow<'a, str> {
        self.choose(seat, "You", "I")
    }

    pub fn object(&self, seat: Seat) -> Cow<'a, str> {
        self.choose(seat, "you", "me")
    }

    pub(super) fn possessive(&self, seat: Seat) -> &'static str {
        match seat {
            _ if seat == self.viewer => "your",
            _ if Some(seat) == self.speaker => "my",
            _ => "their",
        }
    }

    /// Whether the seat goes by a name, and so takes "wins" rather than "win".
    pub(super) fn is_named(&self, seat: Seat) -> bool {
        seat != self.viewer && Some(seat) != self.speaker
    }

    fn choose(&self, seat: Seat, you: &'static str, me: &'static str) -> Cow<'a, str> {
        match self.names.get(usize::from(seat)) {
            _ if seat == self.viewer => you.into(),
            _ if Some(seat) == self.speaker => me.into(),
            Some(name) => match name.char_indices().nth(MAX_NAME_CHARS) {
                Some((end, _)) => name[..end].into(),
                None => name.into(),
            },
            None => format!("Seat {seat}").into(),
        }
    }
}

/// "the nine of spades"
pub(super) fn the_card(card: Card) -> impl fmt::Display {
    fmt::from_fn(move |f| write!(f, "the {} of {}", card.rank().singular(), card.suit_name()))
}

/// "a queen", "an eight", "two queens"
pub(super) fn some_of(rank: Rank, count: usize) -> impl fmt::Display {
    fmt::from_fn(move |f| match count {
        1 if rank.singular().starts_with(['a', 'e']) => write!(f, "an {}", rank.singular()),
        1 => write!(f, "a {}", rank.singular()),
        2 => write!(f, "two {}", rank.plural()),
        _ => write!(f, "three {}", rank.plural()),
    })
}

/// "1 pair", "3 books"
pub(super) fn counted(count: usize, noun: &str) -> impl fmt::Display {
    fmt::from_fn(move |f| write!(f, "{count} {noun}{}", if count == 1 { "" } else { "s" }))
}

pub(super) fn set_noun(rules: Rules) -> &'static str {
    match rules {
        Rules::Pairs => "pair",
        Rules::Books => "book",
    }
}

/// "a", "a and b", "a, b and c"
pub(super) fn listed<T: fmt::Display>(items: &[T]) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        items.iter().enumerate().try_for_each(|(index, item)| {
            let joint = match index {
                0 => "",
                _ if index + 1 == items.len() => " and ",
                _ => ", ",
            };
            write!(f, "{joint}{item}")
        })
    })
}
