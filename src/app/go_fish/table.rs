//! A table, which is a Go Fish game together with the people who sit at it. Everything here happens
//! in memory: each move returns what is to be stored, including what it adds to the statistics.

use uuid::Uuid;

use super::refusals::TableRefusal;
use crate::{
    animals::filter,
    app::{
        Caller, Error, Result,
        access::Person,
        clock,
        games::{GameKind, GameStatus, Guard, SeatedGame, no_such_game},
        off_thread,
    },
    go_fish::{
        self, Deck, GoFishGame, Happening, Kind, Level, Move, Name, Narrator, ONLOOKER, Refusal,
        Seat, SeatView, Setup, Status,
    },
    store::{self, Append, Commit, GameHeader, SeatChange, StoredGame, Tally},
    words::Language,
};

/// A person whose last turn was skipped gets only this share of the time limit for the next.
const SHARE_WHEN_AWAY: i64 = 10;
/// The least time that such a person gets, unless the limit itself is shorter.
const LEAST_SECONDS_WHEN_AWAY: i64 = 10;

/// Someone who is about to take a seat.
#[derive(Clone)]
pub struct Newcomer {
    pub person: Person,
    pub language: Option<Language>,
}

/// A game with its stored rows, as one seat or an onlooker sees it.
pub struct Table {
    pub seated: SeatedGame,
    pub game: GoFishGame,
    /// Whether the table is seen by an onlooker. If so, the seat that `seated` names is ignored.
    is_onlooker: bool,
    /// The seats that wait for this one at the table that follows, once the game is finished.
    pub(super) rematch_seats: Vec<Seat>,
}

impl AsRef<SeatedGame> for Table {
    fn as_ref(&self) -> &SeatedGame {
        &self.seated
    }
}

impl AsMut<SeatedGame> for Table {
    fn as_mut(&mut self) -> &mut SeatedGame {
        &mut self.seated
    }
}

impl Table {
    /// Opens a table that is not stored yet. Any moves made before it is stored are stored with it.
    pub fn open(caller: &Caller, creator: Person, setup: Setup) -> Result<Self> {
        let creators_seat = setup.creator;
        let (game, setup) = GoFishGame::start(setup)?;
        let mut seated = SeatedGame::new(caller, GameKind::GoFish, creator, setup);
        seated.seat_mut().seat = creators_seat;
        let stored = &mut seated.stored;
        stored.header.status = status_name(game.status()).to_owned();
        stored.header.table_invitation = (game.status() == Status::Waiting).then(Uuid::new_v4);
        stored
            .seats
            .extend(game.empty_seats().map(|seat| store::StoredSeat {
                seat,
                secret: Some(Uuid::new_v4()),
                invitation: Some(Uuid::new_v4()),
                ..store::StoredSeat::default()
            }));
        Ok(Self {
            seated,
            game,
            is_onlooker: false,
            rematch_seats: Vec::new(),
        })
    }

    /// Returns what is stored along with a new table: its result, if the deal has ended the game.
    pub fn opening(&self) -> Commit {
        Commit {
            tallies: self.result_tallies(),
            ..Commit::default()
        }
    }

    /// Rebuilds a table from its setup and its moves.
    pub fn replay(seated: SeatedGame) -> Result<Self> {
        let mut game = GoFishGame::restore(&seated.stored.header.setup).map_err(Error::internal)?;
        for made in &seated.stored.moves {
            game.replay(&made.body).map_err(Error::internal)?;
        }
        Ok(Self {
            seated,
            game,
            is_onlooker: false,
            rematch_seats: Vec::new(),
        })
    }

    /// Rebuilds a table for an onlooker, who sees no hand and can only join.
    pub fn watch(stored: StoredGame) -> Result<Self> {
        let mut table = Self::replay(SeatedGame::find(stored, |_| true).ok_or_else(no_such_game)?)?;
        table.is_onlooker = true;
        Ok(table)
    }

    /// Switches to the seat of the person whose row `is_theirs` picks, and says whether there is
    /// one. If there is not, the table is seen as by an onlooker.
    pub fn look_from(&mut self, is_theirs: impl Fn(&store::StoredSeat) -> bool) -> bool {
        let found = self
            .people()
            .find(|(_, row)| row.secret.is_some() && is_theirs(row));
        let found = found.map(|(_, row)| row.seat);
        self.is_onlooker = !found.is_some_and(|seat| self.seated.look_from(seat));
        !self.is_onlooker
    }

    /// Lists the seats that people have taken, each with its row.
    pub fn people(&self) -> impl Iterator<Item = (Seat, &store::StoredSeat)> {
        self.seated.stored.seats.iter().filter_map(|row| {
            let seat = self.game.seat_that_was(row.seat)?;
            let is_persons = self.game.kinds()[usize::from(seat)] == Kind::Human;
            (is_persons && !self.game.is_empty_seat(seat)).then_some((seat, row))
        })
    }

    pub fn header(&self) -> &GameHeader {
        &self.seated.stored.header
    }

    /// Returns the viewer's seat, or [`ONLOOKER`] for a viewer who has none.
    pub fn seat(&self) -> Seat {
        let seat = self.game.seat_that_was(self.seated.seat().seat);
        seat.filter(|_| !self.is_onlooker).unwrap_or(ONLOOKER)
    }

    /// Makes a move in memory, and returns what is to be stored. A refusal changes nothing.
    pub async fn play(&mut self, guard: &Guard, wanted: Move) -> Result<Append> {
        let (before, seat) = (self.game.status(), self.seat());
        let body = if self.game.kinds().contains(&Kind::Computer(Level::Expert)) {
            // An expert may think for milliseconds, which would delay other requests.
            let mut game = self.game.clone();
            let played = off_thread(move || game.play(seat, wanted).map(|body| (game, body)));
            let (game, body) = played.await??;
            self.game = game;
            body
        } else {
            self.game.play(seat, wanted)?
        };
        Ok(self.record(guard, wanted, body, before))
    }

    /// Resigns. Before the deal this frees the seat for someone else, unless nobody else is there.
    pub(super) async fn resign(&mut self, guard: &Guard) -> Result<Append> {
        let seat = self.seat();
        if self.game.is_empty_seat(seat) {
            return Err(Refusal::Resigned.into());
        }
        let is_staying = |other| other != seat && !self.game.has_resigned(other);
        let has_company = self.people().any(|(other, _)| is_staying(other));
        if self.game.status() != Status::Waiting || !has_company {
            return self.play(guard, Move::Resign).await;
        }
        // The rules see the person leave, but their row is kept as after any resignation. So their
        // id shows the table, and a repeat gets its reply, until the seat is taken or dropped.
        let body = self.game.play(seat, Move::Leave)?;
        Ok(self.record(guard, Move::Resign, body, Status::Waiting))
    }

    /// Seats someone, and switches to their seat. They get `wanted` if it is empty, and otherwise
    /// the first empty seat.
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

    /// Refuses unless someone can still join.
    pub fn check_open(&self) -> Result<()> {
        match self.game.status() {
            Status::Waiting => Ok(()),
            _ if self.game.was_dealt() => Err(TableRefusal::StartedWithoutYou.into()),
            _ => Err(Refusal::GameOver.into()),
        }
    }

    /// Returns the viewer as a newcomer to another table.
    pub fn as_newcomer(&self) -> Result<Newcomer> {
        let row = self.seated.seat();
        let (person, language) = (Person::at(row), row.language);
        let is_seated = self.seat() != ONLOOKER;
        is_seated
            .then_some(Newcomer { person, language })
            .ok_or_else(no_such_game)
    }

    /// Opens the table that follows this one, with the viewer in the same seat and the others
    /// awaited.
    pub fn rematch(&self, caller: &Caller) -> Result<Self> {
        let Newcomer { person, language } = self.as_newcomer()?;
        let deck = Deck::shuffled(rand::random());
        let setup = self.game.rematch(self.seat(), deck, rand::random());
        let mut next = Self::open(caller, person, setup)?;
        next.seated.seat_mut().language = language;
        let stored = &mut next.seated.stored;
        stored.header.turn_seconds = self.header().turn_seconds;
        // The finished game finds the next one by its invitation, even if nobody is awaited.
        stored.header.table_invitation = Some(Uuid::new_v4());
        for awaited in &mut stored.seats[1..] {
            (awaited.secret, awaited.invitation) = (None, None);
            // The row names the person, so that the table can say whom it is waiting for.
            if let Some((_, row)) = self.people().find(|&(seat, _)| seat == awaited.seat) {
                awaited.player.clone_from(&row.player);
                awaited.display_name.clone_from(&row.display_name);
            }
        }
        Ok(next)
    }

    /// Returns the move that skips the turn, or refuses if the turn's time is not up.
    pub fn skip_move(&self) -> Result<Move> {
        match (self.game.status(), self.seconds_left()) {
            (Status::Active, None) => Err(TableRefusal::NoTimeLimit.into()),
            (_, Some(seconds @ 1..)) => Err(TableRefusal::TurnNotOver { seconds }.into()),
            _ => Ok(Move::Skip),
        }
    }

    /// Returns the time after which the person whose turn it is may be skipped.
    pub fn deadline(&self) -> Option<i64> {
        let seconds = self
            .header()
            .turn_seconds
            .filter(|_| self.game.status() == Status::Active)?;
        let seconds = match self.is_away(self.game.turn()?) {
            true => (seconds / SHARE_WHEN_AWAY).max(LEAST_SECONDS_WHEN_AWAY.min(seconds)),
            false => seconds,
        };
        Some(self.seated.time_of(self.game.turn_began()) + seconds * 1000)
    }

    /// Whether a person has been skipped, and has not asked for a card since.
    fn is_away(&self, person: Seat) -> bool {
        let events = self.game.view(ONLOOKER).events;
        let latest = events.iter().rev().find_map(|event| match event.what {
            Happening::Asked {
                seat, by_stand_in, ..
            } if seat == person => Some(by_stand_in),
            _ => None,
        });
        latest == Some(true)
    }

    /// Returns the seconds until the deadline. They are rounded up, so at 0 a skip is allowed.
    pub fn seconds_left(&self) -> Option<i64> {
        Some(((self.deadline()? - clock::now()).max(0) + 999) / 1000)
    }

    /// Returns what the viewer calls each seat. A name that is unfit to show is seen only by its
    /// owner.
    pub fn names(&self, seen: &SeatView, language: Language) -> Vec<Name> {
        let given = |seat| {
            let mut rows = self.seated.stored.seats.iter();
            let row = rows.find(|row| self.game.seat_that_was(row.seat) == Some(seat))?;
            let name = row.display_name.as_deref();
            name.filter(|name| seat == seen.seat || filter::is_fit_to_show(name))
        };
        // A rematch is the only table whose empty seats have no invitation of their own.
        let mut rows = self.seated.stored.seats.iter();
        match rows.all(|row| row.invitation.is_none()) {
            true => go_fish::rematch_seat_names(seen, given, language),
            false => go_fish::seat_names(seen, given, language),
        }
    }

    /// Whether the viewer's name is kept from the other people at the table.
    pub(super) fn hides_own_name(&self) -> bool {
        let has_company = self.seated.stored.seats.len() > 1 && self.seat() != ONLOOKER;
        let name = self.seated.seat().display_name.as_deref();
        has_company && name.is_some_and(|name| !filter::is_fit_to_show(name))
    }

    /// Tells what has happened since a version, in words that give away no hidden card.
    pub fn announcement(&self, after_version: u32, language: Language) -> String {
        let view = &self.game.view(ONLOOKER);
        let names = &self.names(view, language);
        Narrator {
            view,
            names,
            language,
        }
        .message(after_version)
    }

    /// Updates the rows in memory after the game has made a move, and returns what is to be stored.
    fn record(&mut self, guard: &Guard, played: Move, body: String, before: Status) -> Append {
        let made = guard.record(&mut self.seated, body);
        let mut tallies = self.result_tallies();
        if played == Move::Resign && self.counts_in_statistics() {
            let resigner = Person::at(self.seated.seat());
            tallies.extend(resigner.tally(&self.header().app, |add| add.go_fish_lost = 1));
        }
        let status = self.game.status();
        let new_status = (status != before).then_some(status_name(status));
        if let Some(status) = new_status {
            self.seated.stored.header.status = status.to_owned();
        }
        Append {
            game: self.header().id,
            made,
            new_status,
            tallies,
            seat_changes: self.change_seats(played),
        }
    }

    /// Updates the rows of the seats after a move, and returns the changes.
    fn change_seats(&mut self, played: Move) -> Vec<SeatChange> {
        match played {
            Move::Join => vec![SeatChange::Taken(self.seated.seat().clone())],
            Move::Leave => {
                self.is_onlooker = true;
                let row = self.seated.seat_mut();
                row.secret = None;
                vec![SeatChange::Left { seat: row.seat }]
            }
            Move::Start => {
                let changes = self.seated.stored.seats.iter_mut().filter_map(|row| {
                    let seat = row.seat;
                    row.dealt_as = self.game.seat_that_was(seat).filter(|&new| new != seat);
                    Some(SeatChange::Renumbered {
                        seat,
                        dealt_as: row.dealt_as?,
                    })
                });
                let mut changes: Vec<_> = changes.collect();
                changes.extend(self.close_lost_seats());
                changes
            }
            Move::AddComputer(_) => self.close_lost_seats(),
            _ => Vec::new(),
        }
    }

    /// Ends the access to each seat that has been dropped or given to the computer. Someone who
    /// resigned from it before the deal still has its id.
    fn close_lost_seats(&mut self) -> Vec<SeatChange> {
        let mut changes = Vec::new();
        for row in &mut self.seated.stored.seats {
            let seat = self.game.seat_that_was(row.seat);
            let kind = seat.map(|seat| self.game.kinds()[usize::from(seat)]);
            if kind != Some(Kind::Human) && row.secret.take().is_some() {
                changes.push(SeatChange::Left { seat: row.seat });
            }
        }
        changes
    }

    /// Whether the game goes into its players' statistics. A practice game does not, and nor does
    /// one in which a player has two seats and so could choose the winner.
    fn counts_in_statistics(&self) -> bool {
        let players = || self.people().filter_map(|(_, row)| row.player.as_ref());
        let has_one_seat = |player| players().filter(|&other| other == player).count() == 1;
        !self.header().practice && self.game.was_dealt() && players().all(has_one_seat)
    }

    /// Returns what a game that has just ended adds to the statistics. Those who resigned were
    /// counted when they did so.
    fn result_tallies(&self) -> Vec<Tally> {
        let Some(outcome) = self.game.outcome().filter(|_| self.counts_in_statistics()) else {
            return Vec::new();
        };
        let stayed = self
            .people()
            .filter(|&(seat, _)| !self.game.has_resigned(seat));
        let tallies = stayed.filter_map(|(seat, row)| {
            Person::at(row).tally(&self.header().app, |add| {
                match (outcome.winners.contains(&seat), outcome.winners.len()) {
                    (true, 1) => add.go_fish_won = 1,
                    (true, _) => add.go_fish_drawn = 1,
                    (false, _) => add.go_fish_lost = 1,
                }
            })
        });
        tallies.collect()
    }
}

/// Returns the name that a status has in the API and in the database.
pub fn status_name(status: Status) -> &'static str {
    match status {
        Status::Waiting => GameStatus::Waiting.name(),
        Status::Active => GameStatus::Active.name(),
        Status::Finished => GameStatus::Finished.name(),
    }
}
