//! A whole game: people's moves, the computers' replies, and the versions that they make.

use std::fmt;

use super::{
    Corrupt, Deck, Kind, Level, Move, Outcome, Refusal, Seat, SeatView, Setup, SetupError, Status,
    computer, dice::Dice, event::Log, moves::Ask, state::State, stored, view,
};

/// A game, hidden cards included. Each method plays the computers' turns before it returns, so it
/// is always a person's turn between calls.
#[derive(Clone)]
pub struct GoFishGame {
    state: State,
    log: Log,
    seed: u64,
}

impl GoFishGame {
    /// Starts a game. Returns it at version 1, together with that version's stored form.
    pub fn start(setup: Setup) -> Result<(GoFishGame, String), SetupError> {
        let mut game = GoFishGame::open(Kind::Human, &setup)?;
        let mut asks = Vec::new();
        game.play_computers(&mut asks);
        Ok((game, stored::write_opening(&setup, &asks)))
    }

    /// Starts a game with a computer in seat 0. If all seats are computers, it is played out.
    pub(super) fn exhibition(first: Level, setup: &Setup) -> Result<GoFishGame, SetupError> {
        let mut game = GoFishGame::open(Kind::Computer(first), setup)?;
        game.play_computers(&mut Vec::new());
        Ok(game)
    }

    /// Rebuilds a game at version 1 from its stored form.
    pub fn restore(stored: &str) -> Result<GoFishGame, Corrupt> {
        let (setup, asks) = stored::read_opening(stored)?;
        let mut game = GoFishGame::open(Kind::Human, &setup).map_err(|_| Corrupt::Illegal)?;
        game.replay_computers(&asks)?;
        Ok(game)
    }

    /// Makes the next version, out of a move and all the computer turns that follow, and
    /// returns its stored form. A refusal changes nothing.
    pub fn play(&mut self, seat: Seat, made: Move) -> Result<String, Refusal> {
        let mut asks = Vec::from_iter(self.state.apply(seat, made, &mut self.log)?);
        self.play_computers(&mut asks);
        Ok(stored::write_version(seat, made, &asks))
    }

    /// Applies a stored version, with no computer deciding anything. An error changes nothing.
    pub fn replay(&mut self, stored: &str) -> Result<(), Corrupt> {
        let (seat, made, asks) = stored::read_version(stored)?;
        let before = self.state.clone();
        // Until the deal, a move may also change earlier events.
        let earlier_log = (!self.was_dealt()).then(|| self.log.clone());
        self.state.apply(seat, made, &mut self.log)?;
        self.replay_computers(&asks).inspect_err(|_| {
            self.state = before;
            match earlier_log {
                Some(log) => self.log = log,
                None => self.log.discard_version(),
            }
        })
    }

    /// Returns the version, which is 1 for a new game and one more for each move.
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

    /// Returns the seat whose turn it is, while the game is active.
    pub fn turn(&self) -> Option<Seat> {
        self.state.turn()
    }

    /// Returns the version from which the turn's time counts: that of the latest ask, or of the
    /// deal.
    pub fn turn_began(&self) -> u32 {
        self.state.turn_began
    }

    /// Says of each seat whether a person or a computer plays it.
    pub fn kinds(&self) -> &[Kind] {
        self.state.seating.kinds()
    }

    /// Returns today's number of the seat that had this one when the table opened. An early deal
    /// drops the empty seats and renumbers the rest.
    pub fn seat_that_was(&self, original: Seat) -> Option<Seat> {
        self.state.seating.seat_that_was(original)
    }

    /// Returns the seats that wait for a person.
    pub fn empty_seats(&self) -> impl Iterator<Item = Seat> {
        self.state.seating.empty_seats()
    }

    /// Whether this seat waits for a person.
    pub fn is_empty_seat(&self, seat: Seat) -> bool {
        self.state.seating.is_awaited(seat)
    }

    /// Sets up another game with the same seats and settings, made by the person at `creator`.
    pub fn rematch(&self, creator: Seat, deck: Deck, seed: u64) -> Setup {
        let others = (0..).zip(self.kinds()).filter(|&(seat, _)| seat != creator);
        Setup {
            rules: self.state.cards.rules,
            creator,
            opponents: others.map(|(_, &kind)| kind).collect(),
            hand_size: self.state.cards.chosen_hand_size.map(u64::from),
            deck,
            seed,
        }
    }

    /// Whether the person at this seat has resigned.
    pub fn has_resigned(&self, seat: Seat) -> bool {
        self.state.seating.has_resigned(seat)
    }

    /// Whether the cards have been dealt. A table can break up before they are.
    pub fn was_dealt(&self) -> bool {
        self.state.cards.is_dealt()
    }

    /// Returns how the game ended, once it has.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.state.outcome.as_ref()
    }

    /// Returns all that this seat may know.
    pub fn view(&self, seat: Seat) -> SeatView {
        let State { cards, seating, .. } = &self.state;
        let events = self.log.seen_by(seat);
        let shows_deck = self.status() == Status::Finished && self.was_dealt();
        SeatView {
            seat,
            rules: cards.rules,
            hand_size: cards.hand_size(),
            status: self.status(),
            version: self.version(),
            turn: self.turn(),
            hand: cards.hand(seat).cards().collect(),
            pond_count: cards.pond_count(),
            players: view::players(cards, seating, &events),
            outcome: self.state.outcome.clone(),
            deck: shows_deck.then(|| cards.deck.cards().to_vec()),
            events,
        }
    }

    fn open(creator: Kind, setup: &Setup) -> Result<GoFishGame, SetupError> {
        let mut log = Log::default();
        let state = State::open(creator, setup, &mut log)?;
        let seed = setup.seed;
        Ok(GoFishGame { state, log, seed })
    }

    fn play_computers(&mut self, asks: &mut Vec<Ask>) {
        let mut dice = Dice::new(self.seed, self.version());
        while let Some((seat, level)) = self.state.computer_to_move()
            && let Some(ask) = computer::choose(level, &self.view(seat), &mut dice)
        {
            self.state.ask(ask, &mut self.log);
            asks.push(ask);
        }
    }

    fn replay_computers(&mut self, asks: &[Ask]) -> Result<(), Corrupt> {
        for &(rank, target) in asks {
            self.state.computer_to_move().ok_or(Corrupt::Illegal)?;
            let ask = self.state.cards.check_ask(rank, Some(target))?;
            self.state.ask(ask, &mut self.log);
        }
        match self.state.computer_to_move() {
            Some(_) => Err(Corrupt::Illegal),
            None => Ok(()),
        }
    }
}

/// Shows no card, so that a game can be logged.
impl fmt::Debug for GoFishGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GoFishGame")
            .field("version", &self.version())
            .field("status", &self.status())
            .finish_non_exhaustive()
    }
}
