//! Decides which seat is "you", which is "I", and which go by their names.

use super::{
    Narrator,
    lines::{GrammaticalPerson, Line},
    names::Name,
};
use crate::go_fish::{Happening, Kind, Seat};

/// The seats, as one viewer hears them spoken of.
#[derive(Clone, Copy)]
pub(super) struct Cast<'a> {
    narrator: Narrator<'a>,
    /// The seat that speaks as "I".
    speaker: Option<Seat>,
}

impl<'a> Cast<'a> {
    /// Makes the cast for a log of the game, in which nobody is "I".
    pub fn for_record(narrator: Narrator<'a>) -> Cast<'a> {
        let speaker = None;
        Cast { narrator, speaker }
    }

    /// Makes the cast for talking to the viewer. A computer that is the only opponent is "I".
    pub fn for_talk(narrator: Narrator<'a>) -> Cast<'a> {
        let opponent = narrator.view.only_opponent();
        let speaker = opponent.filter(|opponent| opponent.kind != Kind::Human);
        let speaker = speaker.map(|speaker| speaker.seat);
        Cast { narrator, speaker }
    }

    /// Returns how whoever played a seat's cards in a version is spoken of. For a person who had
    /// resigned or was skipped, that is the computer in their place.
    pub fn refer_to_mover(&self, seat: Seat, version: u32) -> (GrammaticalPerson, Option<Name>) {
        let (who, name) = self.refer_to(seat);
        if !self.has_stand_in(seat, version) {
            return (who, name);
        }
        let stand_in = Line::StandIn { who, name }.worded(self.narrator.language);
        (GrammaticalPerson::Other, Some(stand_in.into()))
    }

    /// Whether the computer played a person's cards in a version.
    pub fn has_stand_in(&self, seat: Seat, version: u32) -> bool {
        let view = self.narrator.view;
        let start = view.events.partition_point(|event| event.version < version);
        // A resignation or a skip is the first event of its version.
        let mut so_far = view.events.iter().take(start + 1);
        let first = view.events.get(start).map(|event| &event.what);
        first == Some(&Happening::Skipped { seat })
            || (view.player(seat).resigned
                && so_far.any(|event| event.what == Happening::Resigned { seat }))
    }

    /// Returns how a seat is spoken of, with its name unless it is "you" or "I".
    pub fn refer_to(&self, seat: Seat) -> (GrammaticalPerson, Option<Name>) {
        match seat {
            _ if seat == self.narrator.view.seat => (GrammaticalPerson::You, None),
            _ if Some(seat) == self.speaker => (GrammaticalPerson::Me, None),
            _ => (GrammaticalPerson::Other, self.name(seat)),
        }
    }

    pub fn name(&self, seat: Seat) -> Option<Name> {
        self.narrator.names.get(usize::from(seat)).cloned()
    }
}
