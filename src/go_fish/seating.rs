//! Who sits at the table, and who plays each seat.

use super::{Kind, Level, MAX_SEATS, Seat};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Presence {
    Awaited,
    Playing,
    Resigned,
}

#[derive(Clone, Copy)]
pub(super) struct Seating {
    kinds: [Kind; MAX_SEATS],
    presence: [Presence; MAX_SEATS],
    count: u8,
}

impl Seating {
    /// Seats the first player and the computers. Other people have yet to join.
    pub fn new(first: Kind, opponents: &[Kind]) -> Seating {
        let mut seating = Seating {
            kinds: [first; MAX_SEATS],
            presence: [Presence::Playing; MAX_SEATS],
            count: opponents.len() as u8 + 1,
        };
        for (&kind, index) in opponents.iter().zip(1..) {
            seating.kinds[index] = kind;
            if kind == Kind::Human {
                seating.presence[index] = Presence::Awaited;
            }
        }
        seating
    }

    pub fn kinds(&self) -> &[Kind] {
        &self.kinds[..usize::from(self.count)]
    }

    pub fn join(&mut self, seat: Seat) {
        self.presence[usize::from(seat)] = Presence::Playing;
    }

    pub fn resign(&mut self, seat: Seat) {
        self.presence[usize::from(seat)] = Presence::Resigned;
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

    pub fn is_full(&self) -> bool {
        !self.presence.contains(&Presence::Awaited)
    }

    /// The seats that can still win.
    pub fn contenders(&self) -> impl Iterator<Item = Seat> {
        (0..self.count).filter(|&seat| !self.has_resigned(seat))
    }

    /// Whether resignations have left nothing to play for.
    pub fn is_deserted(&self) -> bool {
        self.contenders().count() < 2 || !self.contenders().any(|seat| self.has_person(seat))
    }

    /// The level at which the computer plays this seat, if it does.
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
