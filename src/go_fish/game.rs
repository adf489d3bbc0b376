//! A whole game: people's commands, the computers' replies, and the versions that they make.

use std::fmt;

use super::{
    Command, Corrupt, EndReason, Happening, Kind, Level, Outcome, Refusal, Seat, SeatView, Setup,
    SetupError, Status, command::Ask, computer, dice::Dice, event::Log, seating::Seating, stored,
    table::Table, view,
};

/// A game, hidden cards and all. Between calls, no computer is ever to move.
#[derive(Clone)]
pub struct Game {
    state: State,
    log: Log,
    seed: u64,
}

/// All that a version changes, apart from the log.
#[derive(Clone)]
struct State {
    table: Table,
    seating: Seating,
    outcome: Option<Outcome>,
    /// The number of the last turn that was skipped.
    skipped_turn: Option<u16>,
    turn_began: u32,
}

impl Game {
    /// Makes version 1, and its stored form.
    pub fn start(setup: Setup) -> Result<(Game, String), SetupError> {
        let mut game = Game::open(Kind::Human, &setup)?;
        let mut asks = Vec::new();
        game.play_computers(&mut asks);
        let stored = stored::write_opening(&setup, game.state.table.hand_size, &asks);
        Ok((game, stored))
    }

    /// Starts a game with a computer in seat 0. If all seats are computers, it is played out.
    pub(super) fn exhibition(first: Level, setup: &Setup) -> Result<Game, SetupError> {
        let mut game = Game::open(Kind::Computer(first), setup)?;
        game.play_computers(&mut Vec::new());
        Ok(game)
    }

    /// Reads version 1 back.
    pub fn restore(stored: &str) -> Result<Game, Corrupt> {
        let (setup, asks) = stored::read_opening(stored)?;
        let mut game = Game::open(Kind::Human, &setup).map_err(|_| Corrupt::Illegal)?;
        game.replay_computers(&asks)?;
        Ok(game)
    }

    /// Makes the next version, out of a command and all the computer turns that follow, and
    /// returns its stored form. A refusal changes nothing.
    pub fn play(&mut self, seat: Seat, command: Command) -> Result<String, Refusal> {
        let mut asks = Vec::from_iter(self.obey(seat, command)?);
        self.play_computers(&mut asks);
        Ok(stored::write_version(seat, command, &asks))
    }

    /// Applies a stored version, with no computer deciding anything. An error changes nothing.
    pub fn replay(&mut self, stored: &str) -> Result<(), Corrupt> {
        let (seat, command, asks) = stored::read_version(stored)?;
        let before = self.state.clone();
        self.obey(seat, command)?;
        self.replay_computers(&asks).inspect_err(|_| {
            self.state = before;
            self.log.discard_version();
        })
    }

    /// 1 for a new game, and one more for each command.
    pub fn version(&self) -> u32 {
        self.log.version()
    }

    /// Whether the game is yet to begin, under way or over.
    pub fn status(&self) -> Status {
        match self.state.outcome {
            Some(_) => Status::Finished,
            None if self.was_dealt() => Status::Active,
            None => Status::Waiting,
        }
    }

    /// The seat to ask, while the game is active.
    pub fn turn(&self) -> Option<Seat> {
        (self.status() == Status::Active).then(|| self.state.table.turn())
    }

    /// The version at which the person to move last asked, or at which the turn reached them.
    pub fn turn_began(&self) -> u32 {
        self.state.turn_began
    }

    /// Who each seat is for.
    pub fn kinds(&self) -> &[Kind] {
        self.state.seating.kinds()
    }

    /// Whether the person at this seat has resigned.
    pub fn has_resigned(&self, seat: Seat) -> bool {
        self.state.seating.has_resigned(seat)
    }

    /// False while waiting, and for a table that broke up before it was full.
    pub fn was_dealt(&self) -> bool {
        self.state.table.is_dealt()
    }

    /// How the game ended, once it has.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.state.outcome.as_ref()
    }

    /// All that this seat may know.
    pub fn view(&self, seat: Seat) -> SeatView {
        let State { table, seating, .. } = &self.state;
        let events = self.log.seen_by(seat);
        let shows_deck = self.status() == Status::Finished && self.was_dealt();
        SeatView {
            seat,
            rules: table.rules,
            hand_size: table.hand_size,
            status: self.status(),
            version: self.version(),
            turn: self.turn(),
            hand: table.hand(seat).cards().collect(),
            pond_count: table.pond_count(),
            players: view::players(table, seating, &events),
            outcome: self.state.outcome.clone(),
            deck: shows_deck.then(|| table.deck.cards().to_vec()),
            events,
        }
    }

    fn open(first: Kind, setup: &Setup) -> Result<Game, SetupError> {
        let hand_size = setup.checked_hand_size()?;
        let seating = Seating::new(first, &setup.opponents);
        let seats = seating.kinds().len() as u8;
        let mut game = Game {
            state: State {
                table: Table::new(setup.rules, seats, hand_size, setup.deck),
                seating,
                outcome: None,
                skipped_turn: None,
                turn_began: 1,
            },
            log: Log::default(),
            seed: setup.seed,
        };
        game.log.begin_version();
        game.deal_if_full();
        Ok(game)
    }

    /// Begins a version with a command, unless it is refused. Returns the ask, if it was one.
    fn obey(&mut self, seat: Seat, command: Command) -> Result<Option<Ask>, Refusal> {
        let ask = self.check(seat, command)?;
        self.log.begin_version();
        match command {
            Command::Ask { .. } => ask.into_iter().for_each(|ask| self.ask(ask)),
            Command::Join => {
                self.state.seating.join(seat);
                self.log.announce(Happening::Joined { seat });
                self.deal_if_full();
            }
            Command::Resign => {
                self.state.seating.resign(seat);
                self.log.announce(Happening::Resigned { seat });
                if self.state.seating.is_deserted() {
                    self.finish(EndReason::Resigned);
                }
            }
            Command::Skip => {
                let seat = self.state.table.turn();
                self.state.skipped_turn = Some(self.state.table.turn_number());
                self.log.announce(Happening::Skipped { seat });
            }
        }
        Ok(ask)
    }

    fn check(&self, seat: Seat, command: Command) -> Result<Option<Ask>, Refusal> {
        let State { table, seating, .. } = &self.state;
        let resigned = seating.has_resigned(seat);
        match command {
            _ if self.state.outcome.is_some() => Err(Refusal::GameOver),
            Command::Join if seating.is_awaited(seat) => Ok(None),
            Command::Join => Err(Refusal::AlreadyJoined),
            Command::Ask { .. } | Command::Resign if resigned => Err(Refusal::Resigned),
            _ if !seating.has_person(seat) && !resigned => Err(Refusal::NotStarted),
            Command::Resign => Ok(None),
            _ if !table.is_dealt() => Err(Refusal::NotStarted),
            Command::Skip => Ok(None),
            Command::Ask { rank, target } => match table.turn() {
                turn if turn == seat => table.check_ask(rank, target).map(Some),
                turn => Err(Refusal::NotYourTurn { turn }),
            },
        }
    }

    /// The seat to ask and its level, if the computer is to choose the ask.
    fn computer_to_move(&self) -> Option<(Seat, Level)> {
        let seat = self.turn()?;
        let skipped = self.state.skipped_turn == Some(self.state.table.turn_number());
        let level = self.state.seating.computer(seat);
        Some((seat, level.or(skipped.then_some(Level::Normal))?))
    }

    fn play_computers(&mut self, asks: &mut Vec<Ask>) {
        let mut dice = Dice::new(self.seed, self.version());
        while let Some((seat, level)) = self.computer_to_move()
            && let Some(ask) = computer::choose(level, &self.view(seat), &mut dice)
        {
            self.ask(ask);
            asks.push(ask);
        }
    }

    fn replay_computers(&mut self, asks: &[Ask]) -> Result<(), Corrupt> {
        for &(rank, target) in asks {
            self.computer_to_move().ok_or(Corrupt::Illegal)?;
            self.ask(self.state.table.check_ask(rank, Some(target))?);
        }
        match self.computer_to_move() {
            Some(_) => Err(Corrupt::Illegal),
            None => Ok(()),
        }
    }

    fn deal_if_full(&mut self) {
        if self.state.seating.is_full() {
            self.state.table.deal(&mut self.log);
            self.after_cards_moved();
        }
    }

    fn ask(&mut self, ask: Ask) {
        self.state.table.ask(ask, &mut self.log);
        self.after_cards_moved();
    }

    fn after_cards_moved(&mut self) {
        self.state.turn_began = self.version();
        if let Some(reason) = self.state.table.end_reason() {
            self.finish(reason);
        }
    }

    fn finish(&mut self, reason: EndReason) {
        let State { table, seating, .. } = &self.state;
        let best = seating.contenders().map(|seat| table.score(seat)).max();
        let winners = seating
            .contenders()
            .filter(|&seat| table.is_dealt() && Some(table.score(seat)) == best)
            .collect();
        let outcome = Outcome { winners, reason };
        self.state.outcome = Some(outcome.clone());
        self.log.announce(Happening::Ended { outcome });
    }
}

/// Shows no card, so that a game can be logged.
impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("version", &self.version())
            .field("status", &self.status())
            .finish_non_exhaustive()
    }
}
