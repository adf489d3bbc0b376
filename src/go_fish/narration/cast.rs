//! Decides which seat is "you", which is "I", and which go by their names.

use super::{lines::GrammaticalPerson, names::Name};
use crate::go_fish::{Kind, Seat, SeatView};

/// The seats, as one viewer hears them spoken of.
#[derive(Clone, Copy)]
pub(super) struct Cast<'a> {
    viewer: Seat,
    /// The seat that speaks as "I".
    speaker: Option<Seat>,
    names: &'a [Name],
}

impl<'a> Cast<'a> {
    /// Makes the cast for a log of the game, in which nobody is "I".
    pub fn for_record(view: &SeatView, names: &'a [Name]) -> Cast<'a> {
        Cast {
            viewer: view.seat,
            speaker: None,
            names,
        }
    }

    /// Makes the cast for talking to the viewer. A computer that is the only opponent is "I".
    pub fn for_talk(view: &SeatView, names: &'a [Name]) -> Cast<'a> {
        let opponent = view.only_opponent();
        let speaker = opponent.filter(|opponent| opponent.kind != Kind::Human);
        Cast {
            speaker: speaker.map(|speaker| speaker.seat),
            ..Cast::for_record(view, names)
        }
    }

    /// Returns how a seat is spoken of, with its name unless it is "you" or "I".
    pub fn refer_to(&self, seat: Seat) -> (GrammaticalPerson, Option<Name>) {
        match seat {
            _ if seat == self.viewer => (GrammaticalPerson::You, None),
            _ if Some(seat) == self.speaker => (GrammaticalPerson::Me, None),
            _ => (GrammaticalPerson::Other, self.name(seat)),
        }
    }

    pub fn name(&self, seat: Seat) -> Option<Name> {
        self.names.get(usize::from(seat)).cloned()
    }
}
