//! A Go Fish game together with the people who sit at it. Nothing here stores anything: each move
//! returns what is to be stored.

use uuid::Uuid;

use super::{refusals::TableRefusal, scoring};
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
        self, GoFishGame, Kind, Level, Move, Name, Narrator, ONLOOKER, Seat, SeatView, Setup,
        Status,
    },
    store::{self, Append, Commit, GameHeader, SeatChange, StoredGame},
    words::Language,
};

pub struct Table {
    pub seated: SeatedGame,
    pub game: GoFishGame,
    /// Whether it is looked at from no seat, whichever `seated` has.
    pub(super) is_onlooker: bool,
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
    /// A new table that is not stored yet. Moves made before it is are stored with it.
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
        })
    }

    /// What goes with a new table when it is stored: the deal may have ended its game.
    pub fn opening(&self) -> Commit {
        Commit {
            tallies: scoring::result(&self.seated.stored, &self.game),
            ..Commit::default()
        }
    }

    pub fn replay(seated: SeatedGame) -> Result<Self> {
        let mut game = GoFishGame::restore(&seated.stored.header.setup).map_err(Error::internal)?;
        for made in &seated.stored.moves {
            game.replay(&made.body).map_err(Error::internal)?;
        }
        Ok(Self {
            seated,
            game,
            is_onlooker: false,
        })
    }

    /// The table as an onlooker has it, who sees no hand and can only join.
    pub fn watch(stored: StoredGame) -> Result<Self> {
        let mut table = Self::replay(SeatedGame::find(stored, |_| true).ok_or_else(no_such_game)?)?;
        table.is_onlooker = true;
        Ok(table)
    }

    /// Looks from the seat of the person whose row this picks, or failing that from none.
    pub fn look_from(&mut self, is_theirs: impl Fn(&store::StoredSeat) -> bool) -> bool {
        let found = self
            .people()
            .find(|(_, row)| row.secret.is_some() && is_theirs(row));
        let found = found.map(|(_, row)| row.seat);
        self.is_onlooker = !found.is_some_and(|seat| self.seated.look_from(seat));
        !self.is_onlooker
    }

    /// The seats that people hold, each with its row.
    pub fn people(&self) -> impl Iterator<Item = (Seat, &store::StoredSeat)> {
        scoring::people(&self.seated.stored, &self.game)
    }

    pub fn header(&self) -> &GameHeader {
        &self.seated.stored.header
    }

    /// [`ONLOOKER`] for one who has none.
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

    /// A skip, unless the turn's time is not up.
    pub fn skip_move(&self) -> Result<Move> {
        match (self.game.status(), self.seconds_left()) {
            (Status::Active, None) => Err(TableRefusal::NoTimeLimit.into()),
            (_, Some(seconds @ 1..)) => Err(TableRefusal::TurnNotOver { seconds }.into()),
            _ => Ok(Move::Skip),
        }
    }

    /// When the person whose turn it is may be skipped.
    pub fn deadline(&self) -> Option<i64> {
        let seconds = self
            .header()
            .turn_seconds
            .filter(|_| self.game.status() == Status::Active)?;
        Some(self.seated.time_of(self.game.turn_began()) + seconds * 1000)
    }

    /// Rounded up, so that at 0 a skip is allowed.
    pub fn seconds_left(&self) -> Option<i64> {
        Some(((self.deadline()? - clock::now()).max(0) + 999) / 1000)
    }

    /// What this view's owner calls each seat.
    pub fn names(&self, seen: &SeatView, language: Language) -> Vec<Name> {
        let given = |seat| {
            let mut rows = self.seated.stored.seats.iter();
            let row = rows.find(|row| self.game.seat_that_was(row.seat) == Some(seat))?;
            let name = row.display_name.as_deref();
            name.filter(|name| seat == seen.seat || filter::is_fit_to_show(name))
        };
        go_fish::seat_names(seen, given, language)
    }

    /// What has happened since a version, in words that anyone may hear.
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

    /// Brings the rows in memory up to a move that the game has made, and says how to store it.
    pub(super) fn record(
        &mut self,
        guard: &Guard,
        played: Move,
        body: String,
        before: Status,
    ) -> Append {
        let made = guard.record(&mut self.seated, body);
        let stored = &self.seated.stored;
        let mut tallies = scoring::result(stored, &self.game);
        if played == Move::Resign {
            tallies.extend(scoring::resignation(stored, &self.game, self.seated.seat()));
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
                changes.collect()
            }
            _ => Vec::new(),
        }
    }
}

pub fn status_name(status: Status) -> &'static str {
    match status {
        Status::Waiting => GameStatus::Waiting.name(),
        Status::Active => GameStatus::Active.name(),
        Status::Finished => GameStatus::Finished.name(),
    }
}
