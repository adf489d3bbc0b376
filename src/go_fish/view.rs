//! A game as one seat may know it.

use super::{
    Card, Cards, Event, Happening, Kind, Level, Outcome, Rank, Rules, Seat,
    cards_in_play::CardsInPlay, memory::Memory, seating::Seating,
};

/// How far a game has come.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    /// People have yet to join, and no card is dealt.
    Waiting,
    /// It is a person's turn.
    Active,
    /// There is an outcome.
    Finished,
}

/// One seat's knowledge. It has no field for another hand or for the order of the pond.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SeatView {
    /// The viewer's seat, or [`ONLOOKER`](super::ONLOOKER) in the view that anyone may have.
    pub seat: Seat,
    pub rules: Rules,
    /// The number of cards that the deal gives each seat.
    pub hand_size: u8,
    pub status: Status,
    pub version: u32,
    pub turn: Option<Seat>,
    /// This seat's cards, sorted.
    pub hand: Vec<Card>,
    /// How many cards are in the pond, which is all 52 until the deal.
    pub pond_count: u8,
    pub players: Vec<PublicSeat>,
    pub outcome: Option<Outcome>,
    /// The whole deck, once a dealt game is over.
    pub deck: Option<Vec<Card>>,
    /// The whole game so far, without other seats' secret cards.
    pub events: Vec<Event>,
}

/// What everyone can see of a seat.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PublicSeat {
    pub seat: Seat,
    pub kind: Kind,
    /// Whether the seat is taken, as a computer's always is.
    pub joined: bool,
    pub resigned: bool,
    pub hand_count: u8,
    /// The seat's pairs or books, in the order in which they were laid.
    pub sets: Vec<Cards>,
    /// For a `normal` computer, the requests that it remembers, oldest first.
    pub remembers: Option<Vec<(Seat, Rank)>>,
}

impl SeatView {
    /// Returns every ask that this seat may make now, sorted by rank and then by target.
    pub fn asks(&self) -> Vec<(Rank, Seat)> {
        if self.turn != Some(self.seat) {
            return Vec::new();
        }
        self.ranks()
            .flat_map(|rank| self.targets().map(move |target| (rank, target)))
            .collect()
    }

    pub(super) fn was_dealt(&self) -> bool {
        self.status == Status::Active || self.deck.is_some()
    }

    /// Returns the ranks in this seat's hand, each once.
    pub(super) fn ranks(&self) -> impl Iterator<Item = Rank> {
        self.hand
            .chunk_by(|a, b| a.rank() == b.rank())
            .map(|alike| alike[0].rank())
    }

    /// Counts this seat's cards of a rank.
    pub(super) fn held(&self, rank: Rank) -> u8 {
        self.hand.iter().filter(|card| card.rank() == rank).count() as u8
    }

    /// Returns the other seats that have cards.
    pub(super) fn targets(&self) -> impl Iterator<Item = Seat> {
        self.players
            .iter()
            .filter(|player| player.seat != self.seat && player.hand_count > 0)
            .map(|player| player.seat)
    }

    /// Returns the events before the first ask or draw: joining, and the sets laid at the deal.
    pub(super) fn opening(&self) -> &[Event] {
        let is_play = |event: &Event| {
            matches!(
                event.what,
                Happening::Asked { .. } | Happening::Dealt { .. }
            )
        };
        let first_play = self.events.iter().position(is_play);
        &self.events[..first_play.unwrap_or(self.events.len())]
    }

    /// Returns the sets that a seat laid at the deal.
    pub(super) fn sets_dealt_to(&self, seat: Seat) -> &[Cards] {
        let laid = self.opening().iter().filter(
            |event| matches!(event.what, Happening::Laid { seat: layer, .. } if layer == seat),
        );
        &self.player(seat).sets[..laid.count()]
    }

    /// Returns the viewer's own seat, which an onlooker lacks.
    pub(super) fn own(&self) -> Option<&PublicSeat> {
        self.players.get(usize::from(self.seat))
    }

    /// Returns the other seat, if the viewer has one of two.
    pub(super) fn only_opponent(&self) -> Option<&PublicSeat> {
        match (&self.players[..], self.seat) {
            ([_, opponent], 0) | ([opponent, _], 1) => Some(opponent),
            _ => None,
        }
    }

    pub(super) fn player(&self, seat: Seat) -> &PublicSeat {
        &self.players[usize::from(seat)]
    }
}

/// Returns what everyone can see of each seat.
pub(super) fn players(cards: &CardsInPlay, seating: &Seating, events: &[Event]) -> Vec<PublicSeat> {
    let mut memory = None;
    let mut remembers = || {
        let memory = memory.get_or_insert_with(|| Memory::after(cards.rules, events));
        memory.requests().collect()
    };
    let players = (0..).zip(seating.kinds()).map(|(seat, &kind)| PublicSeat {
        seat,
        kind,
        joined: !seating.is_awaited(seat),
        resigned: seating.has_resigned(seat),
        hand_count: cards.hand(seat).len(),
        sets: Vec::with_capacity(cards.score(seat).into()),
        remembers: (kind == Kind::Computer(Level::Normal)).then(&mut remembers),
    });
    let mut players: Vec<_> = players.collect();
    for event in events {
        if let Happening::Laid { seat, cards } = event.what {
            players[usize::from(seat)].sets.push(cards);
        }
    }
    players
}
