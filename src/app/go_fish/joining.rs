//! Looks at an invitation, and takes a seat by it. No refusal here carries a view, because that
//! would show a hand to someone who has no seat.

use uuid::Uuid;

use super::{
    refusals::TableRefusal,
    requests::{InvitationQuery, Join},
    table::{Newcomer, Table},
    view::{GoFishView, InvitationView},
};
use crate::{
    app::{
        Caller, Code, Error, GoFish, Result,
        games::{Attempt, GameService, Guard, Idempotency},
    },
    go_fish::{Happening, ONLOOKER, Refusal, Seat},
};

/// The shortest idempotency key for a join by the table's own invitation. Everyone at the table
/// knows that invitation, and whoever repeats the key is handed the seat, so the key must be
/// unguessable.
const MIN_SHARED_KEY: usize = 16;

/// A table, and the seat at it that an invitation is for.
struct Invited {
    table: Table,
    /// The seat's original number, or `None` for the table's own invitation.
    seat: Option<Seat>,
}

impl Invited {
    /// Refuses unless the invitation still gives a seat.
    fn check_open(&self) -> Result<()> {
        let Table { seated, game, .. } = &self.table;
        let is_taken = |seat| {
            let is_filled = game
                .seat_that_was(seat)
                .is_some_and(|seat| !game.is_empty_seat(seat));
            is_filled || seated.stored.moves.iter().any(|made| made.seat == seat)
        };
        match self.seat.is_some_and(is_taken) {
            true => Err(Refusal::AlreadyJoined.into()),
            false => self.table.check_open(),
        }
    }

    /// Builds a join's idempotency key. It ends in a tab, which no caller's key may contain, so it
    /// cannot collide with the key of a later move from the same seat.
    fn idempotency(
        &self,
        caller: &Caller,
        request: &Join,
        newcomer: &Newcomer,
    ) -> Result<Option<Idempotency>> {
        let Some(key) = request.idempotency_key.clone() else {
            return Ok(None);
        };
        let player = newcomer.person.player.as_deref().unwrap_or_default();
        let (asked, mark) = match self.seat {
            Some(_) => (format!("join {player}"), "\t"),
            None if key.chars().count() < MIN_SHARED_KEY && caller.token_player().is_none() => {
                let fault = format!(
                    "must have at least {MIN_SHARED_KEY} characters with a `table_invitation`, \
                     since whoever repeats it is handed the seat. Make it random"
                );
                return Err(Error::invalid("idempotency_key", fault));
            }
            None => {
                let name = newcomer.person.display_name.as_deref().unwrap_or_default();
                (format!("join {player}\t{name}"), "\t\t")
            }
        };
        let mut idempotency = Idempotency::of(key, &asked)?.owned_by(caller);
        idempotency.key.push_str(mark);
        Ok(Some(idempotency))
    }

    /// Finds an earlier join with this key. If there is one, switches to the seat that it took and
    /// returns the version that it made.
    fn find_repeat(&mut self, idempotency: &Idempotency) -> Result<Option<u32>> {
        let first = self.table.seated.stored.moves.iter().find(|made| {
            made.idempotency_key.as_ref() == Some(&idempotency.key)
                && self.seat.is_none_or(|seat| seat == made.seat)
        });
        let Some(first) = first.cloned() else {
            return Ok(None);
        };
        idempotency.check_same(first.fingerprint)?;
        // The game forgets a join once its seat has gone to someone else.
        let events = self.table.game.view(ONLOOKER).events;
        let stands = events.iter().any(|event| {
            event.version == first.version && matches!(event.what, Happening::Joined { .. })
        });
        match stands && self.table.look_from(|row| row.seat == first.seat) {
            true => Ok(Some(first.version)),
            false => Err(Refusal::AlreadyJoined.into()),
        }
    }
}

impl GoFish {
    /// Says whether an invitation still gives a seat, and who is at its table.
    pub async fn get_invitation(
        &self,
        caller: &Caller,
        invitation: &str,
        query: InvitationQuery,
    ) -> Result<InvitationView> {
        let invited = self.invited(caller, invitation).await?;
        let status = match invited.check_open() {
            Ok(()) => "open",
            Err(error) if error.code == Code::InvitationUsed => "used",
            Err(_) => "closed",
        };
        let seen = invited.table.game.view(ONLOOKER);
        let names = invited
            .table
            .names(&seen, query.language.unwrap_or_default());
        let players = seen.players.iter().zip(names);
        let players = players.filter(|(player, _)| status == "open" && player.joined);
        Ok(InvitationView {
            status,
            rules: seen.rules.name(),
            players: players.map(|(_, name)| name.to_string()).collect(),
        })
    }

    /// Takes the seat that an invitation offers.
    pub async fn join(&self, caller: &Caller, request: Join) -> Result<GoFishView> {
        let attempt = || self.attempt_join(caller, &request);
        let joined = self.games.drive(request.invitation.trim(), attempt).await;
        joined.map_err(|error| error.in_language(request.language.unwrap_or_default()))
    }

    async fn attempt_join(&self, caller: &Caller, request: &Join) -> Attempt<GoFishView> {
        let newcomer = Newcomer {
            person: caller.person(request.player.as_deref(), request.display_name.as_deref())?,
            language: request.language,
        };
        let mut invited = self.invited(caller, &request.invitation).await?;
        let guard = Guard {
            expected_version: request.expected_version,
            idempotency: invited.idempotency(caller, request, &newcomer)?,
        };
        if let Some(idempotency) = &guard.idempotency
            && let Some(version) = invited.find_repeat(idempotency)?
        {
            return Ok(self.view_at(caller, &invited.table, version).await?);
        }
        match invited.check_open() {
            Err(error) if error.code == Code::InvitationUsed => return Err(error.into()),
            open => guard.check_version(&invited.table.seated).and(open)?,
        }
        let Invited { mut table, seat } = invited;
        let append = table.join(&guard, newcomer, seat)?;
        self.games.commit(append.into()).await?;
        Ok(self.view(&table))
    }

    /// Reads the table that has this invitation, whether a seat's or the table's own, for an
    /// onlooker.
    pub(in crate::app) async fn watch_table(
        &self,
        caller: &Caller,
        invitation: Uuid,
    ) -> Result<Table> {
        let mut db = self.store.read().await?;
        let stored = db.game_by_invitation(&caller.app, invitation).await?;
        drop(db);
        Table::watch(stored.ok_or(TableRefusal::NoSuchInvitation)?)
    }

    async fn invited(&self, caller: &Caller, invitation: &str) -> Result<Invited> {
        let invitation = Uuid::try_parse(invitation.trim());
        let invitation = invitation.map_err(|_| TableRefusal::NoSuchInvitation)?;
        let table = self.watch_table(caller, invitation).await?;
        let mut rows = table.seated.stored.seats.iter();
        let seat = rows
            .find(|row| row.invitation == Some(invitation))
            .map(|row| row.seat);
        Ok(Invited { table, seat })
    }
}
