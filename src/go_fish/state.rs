//! What each move does to a game, and when it is allowed.

use super::{
    EndReason, Happening, Kind, Level, Move, Outcome, Refusal, Seat, Setup, SetupError,
    cards_in_play::CardsInPlay, event::Log, moves::Ask, seating::Seating,
};

/// The state of a game, apart from its log of events.
#[derive(Clone)]
pub(super) struct State {
    pub cards: CardsInPlay,
    pub seating: Seating,
    pub outcome: Option<Outcome>,
    pub turn_began: u32,
    /// The number of the last turn that was skipped.
    skipped_turn: Option<u16>,
}

impl State {
    /// Begins version 1.
    pub fn open(creator: Kind, setup: &Setup, log: &mut Log) -> Result<State, SetupError> {
        let hand_size = setup.checked_hand_size()?;
        let kinds = setup.seats(creator, |kind| kind);
        let mut state = State {
            cards: CardsInPlay::new(setup.rules, kinds.len() as u8, hand_size, setup.deck),
            seating: Seating::new(&kinds, setup.creator),
            outcome: None,
            turn_began: 1,
            skipped_turn: None,
        };
        log.begin_version();
        state.deal_if_full(log);
        Ok(state)
    }

    /// Returns the seat whose turn it is, between the deal and the end.
    pub fn turn(&self) -> Option<Seat> {
        (self.outcome.is_none() && self.cards.is_dealt()).then(|| self.cards.turn())
    }

    /// Returns the seat whose turn it is and its level, if the computer is to choose the ask.
    pub fn computer_to_move(&self) -> Option<(Seat, Level)> {
        let seat = self.turn()?;
        let skipped = self.skipped_turn == Some(self.cards.turn_number());
        let level = self.seating.computer(seat);
        Some((seat, level.or(skipped.then_some(Level::Normal))?))
    }

    /// Begins a version with a person's move, unless it is refused. If the move is an ask, returns
    /// it with its target filled in.
    pub fn apply(&mut self, seat: Seat, made: Move, log: &mut Log) -> Result<Option<Ask>, Refusal> {
        let ask = self.check(seat, made)?;
        log.begin_version();
        match made {
            Move::Ask { .. } => ask.into_iter().for_each(|ask| self.ask(ask, log)),
            Move::Join => self.fill(seat, Kind::Human, log),
            Move::AddComputer(level) => {
                let empty = self.seating.empty_seats().next().into_iter();
                empty.for_each(|seat| self.fill(seat, Kind::Computer(level), log));
            }
            Move::ChooseRules(rules) => {
                self.cards.rules = rules;
                log.announce(Happening::ChoseRules { seat, rules });
            }
            Move::Start => {
                log.announce(Happening::Started { seat });
                let kept = self.seating.drop_empty_seats();
                log.renumber(|old| kept.binary_search(&old).ok().map(|new| new as Seat));
                self.cards.seats = kept.len() as u8;
                self.deal_if_full(log);
            }
            Move::Leave => {
                self.seating.leave(seat);
                log.announce(Happening::Left { seat });
            }
            Move::Resign => {
                self.seating.resign(seat);
                log.announce(Happening::Resigned { seat });
            }
            Move::Skip => {
                self.skipped_turn = Some(self.cards.turn_number());
                log.announce(Happening::Skipped {
                    seat: self.cards.turn(),
                });
            }
        }
        if self.seating.is_deserted() {
            self.finish(EndReason::Resigned, log);
        }
        Ok(ask)
    }

    /// Plays a checked ask for the seat to move.
    pub fn ask(&mut self, ask: Ask, log: &mut Log) {
        let is_persons = |seat: Seat| self.seating.kinds()[usize::from(seat)] == Kind::Human;
        let by_stand_in = self
            .computer_to_move()
            .is_some_and(|(seat, _)| is_persons(seat));
        self.cards.ask(ask, by_stand_in, log);
        self.after_cards_moved(log);
    }

    fn check(&self, seat: Seat, made: Move) -> Result<Option<Ask>, Refusal> {
        let State { cards, seating, .. } = self;
        match made {
            _ if self.outcome.is_some() => Err(Refusal::GameOver),
            Move::Join if seating.is_awaited(seat) => Ok(None),
            Move::Join => Err(Refusal::AlreadyJoined),
            _ if seating.has_resigned(seat) && made != Move::Skip => Err(Refusal::Resigned),
            _ if !seating.has_person(seat) && !seating.has_resigned(seat) => {
                Err(Refusal::NotStarted)
            }
            Move::Resign => Ok(None),
            Move::Ask { .. } | Move::Skip if !cards.is_dealt() => Err(Refusal::NotStarted),
            Move::Skip => Ok(None),
            Move::Ask { rank, target } => match cards.turn() {
                turn if turn == seat => cards.check_ask(rank, target).map(Some),
                turn => Err(Refusal::NotYourTurn { turn }),
            },
            _ if cards.is_dealt() => Err(Refusal::AlreadyDealt),
            Move::Start if !seating.has_enough_to_start() => Err(Refusal::NobodyToPlay),
            Move::Start | Move::Leave | Move::AddComputer(_) | Move::ChooseRules(_) => Ok(None),
        }
    }

    fn fill(&mut self, seat: Seat, kind: Kind, log: &mut Log) {
        // What an earlier occupant did would be told under the new one's name.
        log.renumber(|other| (other != seat).then_some(other));
        self.seating.join(seat, kind);
        log.announce(Happening::Joined { seat });
        self.deal_if_full(log);
    }

    fn deal_if_full(&mut self, log: &mut Log) {
        if self.seating.empty_seats().next().is_none() {
            self.cards.deal(log);
            self.after_cards_moved(log);
        }
    }

    fn after_cards_moved(&mut self, log: &mut Log) {
        self.turn_began = log.version();
        if let Some(reason) = self.cards.end_reason() {
            self.finish(reason, log);
        }
    }

    fn finish(&mut self, reason: EndReason, log: &mut Log) {
        let State { cards, seating, .. } = &*self;
        let best = seating.contenders().map(|seat| cards.score(seat)).max();
        let winners = seating
            .contenders()
            .filter(|&seat| cards.is_dealt() && Some(cards.score(seat)) == best)
            .collect();
        let outcome = Outcome { winners, reason };
        self.outcome = Some(outcome.clone());
        log.announce(Happening::Ended { outcome });
    }
}
