//! What happens in a game, and who may know of it.

use super::{Card, Cards, Rank, Rules, Seat};

/// Something that happened, and the version that it belongs to.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Event {
    pub version: u32,
    pub what: Happening,
}

/// The kinds of event.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Happening {
    /// A person or a computer took a seat.
    Joined { seat: Seat },
    /// A person gave their seat back, before the deal.
    Left { seat: Seat },
    /// A person changed the rules, before the deal.
    ChoseRules { seat: Seat, rules: Rules },
    /// A person had the cards dealt without waiting for the empty seats.
    Started { seat: Seat },
    /// A seat asked for a rank. `cards` is what the target handed over, and none means "go fish".
    Asked {
        seat: Seat,
        target: Seat,
        rank: Rank,
        cards: Cards,
        /// Whether the computer chose it, for a person who was skipped or has resigned.
        by_stand_in: bool,
    },
    /// A seat drew a card after a miss. Others see the card only when it earns another ask.
    Drew { seat: Seat, card: Option<Card> },
    /// A seat was dealt a card because it had none, or had nobody to ask. Others don't see the
    /// card.
    Dealt { seat: Seat, card: Option<Card> },
    /// A pair or a book was laid.
    Laid { seat: Seat, cards: Cards },
    /// A person resigned.
    Resigned { seat: Seat },
    /// The computer plays this seat's turn in the asks that follow.
    Skipped { seat: Seat },
    /// The game ended.
    Ended { outcome: Outcome },
}

impl Happening {
    /// Returns the seat that did it.
    pub fn seat(&self) -> Option<Seat> {
        match *self {
            Happening::Joined { seat }
            | Happening::Left { seat }
            | Happening::ChoseRules { seat, .. }
            | Happening::Started { seat }
            | Happening::Asked { seat, .. }
            | Happening::Drew { seat, .. }
            | Happening::Dealt { seat, .. }
            | Happening::Laid { seat, .. }
            | Happening::Resigned { seat }
            | Happening::Skipped { seat } => Some(seat),
            Happening::Ended { .. } => None,
        }
    }
}

/// How a game ended.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Outcome {
    /// The seats that share the win; none if the cards were never dealt.
    pub winners: Vec<Seat>,
    pub reason: EndReason,
}

/// What brought a game to its end.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum EndReason {
    /// A hand ran out, under `pairs`.
    HandEmpty,
    /// The thirteenth book was laid.
    AllBooksLaid,
    /// Resignations left no person, or a single seat.
    Resigned,
    /// The game reached its limit of asks.
    AskLimit,
}

impl EndReason {
    /// Returns the reason's name in the API.
    pub fn name(self) -> &'static str {
        match self {
            EndReason::HandEmpty => "hand_empty",
            EndReason::AllBooksLaid => "all_books_laid",
            EndReason::Resigned => "resigned",
            EndReason::AskLimit => "ask_limit",
        }
    }
}

/// A game's events, with a note of which drawn cards are secret.
#[derive(Clone, Default)]
pub(super) struct Log {
    version: u32,
    entries: Vec<Entry>,
}

#[derive(Clone)]
struct Entry {
    event: Event,
    secret: bool,
}

impl Log {
    pub fn version(&self) -> u32 {
        self.version
    }

    pub fn begin_version(&mut self) {
        self.version += 1;
    }

    /// Takes back the version last begun, which must only have added events.
    pub fn discard_version(&mut self) {
        self.version -= 1;
        self.entries
            .retain(|entry| entry.event.version <= self.version);
    }

    /// Gives each event its seat's new number, or drops the event if the seat has none. Seats
    /// change only before the deal.
    pub fn renumber(&mut self, new_number: impl Fn(Seat) -> Option<Seat>) {
        self.entries
            .retain_mut(|entry| match &mut entry.event.what {
                Happening::Joined { seat }
                | Happening::Left { seat }
                | Happening::ChoseRules { seat, .. }
                | Happening::Started { seat }
                | Happening::Resigned { seat } => {
                    new_number(*seat).map(|new| *seat = new).is_some()
                }
                _ => true,
            });
    }

    /// Adds an event that everyone sees whole.
    pub fn announce(&mut self, what: Happening) {
        self.record(what, false);
    }

    /// Adds an event whose card, if `secret`, only its own seat will see.
    pub fn record(&mut self, what: Happening, secret: bool) {
        let version = self.version;
        let event = Event { version, what };
        self.entries.push(Entry { event, secret });
    }

    /// Returns all the events, with other seats' secret cards blanked out.
    pub fn seen_by(&self, viewer: Seat) -> Vec<Event> {
        let seen = self.entries.iter().map(|entry| {
            let mut event = entry.event.clone();
            if let Happening::Drew { seat, card } | Happening::Dealt { seat, card } =
                &mut event.what
                && entry.secret
                && *seat != viewer
            {
                *card = None;
            }
            event
        });
        seen.collect()
    }
}
