//! Who sits at the table, and who plays each seat.

use std::array;

use super::{Kind, Level};

/// A place at the table, counted from 0 in the order of play.
pub type Seat = u8;

/// The most seats at one table.
pub const MAX_SEATS: usize = 6;

/// The viewer who has no seat, such as a chat channel, and knows only what everyone does.
pub const ONLOOKER: Seat = Seat::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Presence {
    Awaited,
    Playing,
    Resigned,
}

/// The seats of a table, each with its kind of player and whether that player is there.
#[derive(Clone, Copy)]
pub(super) struct Seating {
    kinds: [Kind; MAX_SEATS],
    presence: [Presence; MAX_SEATS],
    /// The number that each seat had when the table opened.
    original: [Seat; MAX_SEATS],
    count: u8,
}

impl Seating {
    /// Seats the creator and the computers. Other people have yet to join.
    pub fn new(kinds: &[Kind], creator: Seat) -> Seating {
        let kind = |index: usize| kinds.get(index).copied().unwrap_or(Kind::Human);
        let presence = |index: usize| match kind(index) {
            Kind::Human if index != usize::from(creator) => Presence::Awaited,
            _ => Presence::Playing,
        };
        Seating {
            kinds: array::from_fn(kind),
            presence: array::from_fn(presence),
            original: array::from_fn(|index| index as Seat),
            count: kinds.len() as u8,
        }
    }

    pub fn kinds(&self) -> &[Kind] {
        &self.kinds[..usize::from(self.count)]
    }

    pub fn seat_that_was(&self, original: Seat) -> Option<Seat> {
        (0..self.count).find(|&seat| self.original[usize::from(seat)] == original)
    }

    pub fn join(&mut self, seat: Seat, kind: Kind) {
        self.kinds[usize::from(seat)] = kind;
        self.presence[usize::from(seat)] = Presence::Playing;
    }

    pub fn leave(&mut self, seat: Seat) {
        self.presence[usize::from(seat)] = Presence::Awaited;
    }

    pub fn resign(&mut self, seat: Seat) {
        self.presence[usize::from(seat)] = Presence::Resigned;
    }

    /// Removes the empty seats, and returns the former numbers of those that stay.
    pub fn drop_empty_seats(&mut self) -> Vec<Seat> {
        let kept: Vec<_> = (0..self.count)
            .filter(|&seat| !self.is_awaited(seat))
            .collect();
        for (new, old) in kept.iter().copied().map(usize::from).enumerate() {
            self.kinds[new] = self.kinds[old];
            self.presence[new] = self.presence[old];
            self.original[new] = self.original[old];
        }
        self.count = kept.len() as u8;
        kept
    }

    pub fn is_awaited(&self, seat: Seat) -> bool {
        self.is(seat, Presence::Awaited)
    }

    pub fn has_resigned(&self, seat: Seat) -> bool {
        self.is(seat, Presence::Resigned)
    }

    /// Whether a person has joined at this seat and not resigned.
    pub fn has_person(&self, seat: Seat) -> bool {
        self.is(seat, Presence::Playing) && self.kinds[usize::from(seat)] == Kind::Human
    }

    pub fn empty_seats(&self) -> impl Iterator<Item = Seat> {
        (0..self.count).filter(|&seat| self.is_awaited(seat))
    }

    /// Returns the seats that can still win.
    pub fn contenders(&self) -> impl Iterator<Item = Seat> {
        (0..self.count).filter(|&seat| !self.has_resigned(seat))
    }

    /// Whether those who are here now could have a game.
    pub fn has_enough_to_start(&self) -> bool {
        let present = self.contenders().filter(|&seat| !self.is_awaited(seat));
        present.count() >= 2
    }

    /// Whether those who resigned or went have left nothing to play for.
    pub fn is_deserted(&self) -> bool {
        self.contenders().count() < 2 || !self.contenders().any(|seat| self.has_person(seat))
    }

    /// Returns the level at which the computer plays this seat, if it does.
    pub fn computer(&self, seat: Seat) -> Option<Level> {
        match self.kinds[usize::from(seat)] {
            Kind::Computer(level) => Some(level),
            Kind::Human => self.has_resigned(seat).then_some(Level::Normal),
        }
    }

    fn is(&self, seat: Seat, presence: Presence) -> bool {
        seat < self.count && self.presence[usize::from(seat)] == presence
    }
}
