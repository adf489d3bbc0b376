//! Bringing people to a table, in memory.

use uuid::Uuid;

use super::{refusals::TableRefusal, table::Table};
use crate::{
    app::{
        Caller, Result,
        access::Person,
        games::{Guard, no_such_game},
    },
    go_fish::{Deck, Move, ONLOOKER, Refusal, Seat, Status},
    store::Append,
    words::Language,
};

/// Someone who is about to take a seat.
#[derive(Clone)]
pub struct Newcomer {
    pub person: Person,
    pub language: Option<Language>,
}

impl Table {
    /// Seats someone, at `wanted` if that is empty and otherwise at the first seat that is, and
    /// looks from there.
    pub fn join(
        &mut self,
        guard: &Guard,
        newcomer: Newcomer,
        wanted: Option<Seat>,
    ) -> Result<Append> {
        self.check_open()?;
        let wanted = wanted.filter(|&seat| self.game.is_empty_seat(seat));
        let seat = wanted.or(self.game.empty_seats().next());
        // No seat is renumbered before the deal.
        let seat = seat.filter(|&seat| self.seated.look_from(seat));
        let body = self
            .game
            .play(seat.ok_or(Refusal::AlreadyJoined)?, Move::Join)?;
        self.is_onlooker = false;
        let row = self.seated.seat_mut();
        row.secret = Some(Uuid::new_v4());
        row.language = newcomer.language;
        (row.player, row.display_name) = (newcomer.person.player, newcomer.person.display_name);
        Ok(self.record(guard, Move::Join, body, Status::Waiting))
    }

    /// Whether anyone can still join.
    pub fn check_open(&self) -> Result<()> {
        match self.game.status() {
            Status::Waiting => Ok(()),
            _ if self.game.was_dealt() => Err(TableRefusal::StartedWithoutYou.into()),
            _ => Err(Refusal::GameOver.into()),
        }
    }

    /// The person at this seat, as they would come to another table.
    pub fn sitter(&self) -> Result<Newcomer> {
        let row = self.seated.seat();
        let (person, language) = (Person::at(row), row.language);
        let is_seated = self.seat() != ONLOOKER;
        is_seated
            .then_some(Newcomer { person, language })
            .ok_or_else(no_such_game)
    }

    /// The table that follows this one, with this person in the same seat and the others awaited.
    pub fn rematch(&self, caller: &Caller) -> Result<Self> {
        let Newcomer { person, language } = self.sitter()?;
        let deck = Deck::shuffled(rand::random());
        let setup = self.game.rematch(self.seat(), deck, rand::random());
        let mut next = Self::open(caller, person, setup)?;
        next.seated.seat_mut().language = language;
        let stored = &mut next.seated.stored;
        stored.header.turn_seconds = self.header().turn_seconds;
        // The finished game finds it by this, even if nobody is awaited.
        stored.header.table_invitation = Some(Uuid::new_v4());
        for awaited in &mut stored.seats[1..] {
            (awaited.secret, awaited.invitation) = (None, None);
        }
        Ok(next)
    }
}
