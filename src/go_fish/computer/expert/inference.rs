//! Reads a game's events for all that they tell of the other hands.

use std::cmp::Ordering;

use crate::go_fish::{
    Card, Happening, Kind, Level, MAX_SEATS, Rank, Seat, SeatView, memory::Memory,
};

/// How likely a seat is to still have a rank that it paired at the deal, next to any other rank. Of
/// three alike, the card kept must be the one that was dealt last.
const THIRD_OF_A_KIND: f32 = 1.0 / 3.0;
/// How likely a seat is to have a second card of a rank that it asked for, next to any other rank.
/// Either of the two could be the card shown, so without this such a hand would count double.
const ALREADY_SHOWN: f32 = 0.55;
/// How many new ranks a secret card adds to a hand on average. Some cards only repeat a rank.
const NEW_RANKS_PER_CARD: f32 = 0.7;
// How readily a player passes over an ask that it should prefer. Neither is zero, so that
// a surprising ask, or a game stored by another release, never rules out the true hands.
const COMPUTER_OVERLOOKS: f32 = 0.01;
const PERSON_OVERLOOKS: f32 = 0.5;

/// A fact about a seat's secret cards: those whose rank the table has not learned.
#[derive(Clone, Copy)]
pub(super) enum Clue {
    /// The seat gained a secret card, which may be known not to be of some rank.
    Took { not: Option<Rank> },
    /// One of its secret cards turned out to be of this rank, and is secret no more.
    Showed(Rank),
    /// Each secret card that it has now is less likely to be of this rank, by this factor.
    Doubt(Rank, f32),
}

/// What a seat can tell of the cards that it can't see.
pub(super) struct Inference<'a> {
    pub view: &'a SeatView,
    /// The clues about the other seats, oldest first.
    pub clues: Vec<(Seat, Clue)>,
    /// For each rank, how many cards are in the pond or are another seat's secret.
    pub unseen: [u8; 13],
    /// For each seat and rank, how many cards the whole table knows to be in that hand.
    known: [[u8; 13]; MAX_SEATS],
    /// How many secret cards each seat has.
    secrets: [u8; MAX_SEATS],
}

impl<'a> Inference<'a> {
    /// Reads all of the view's events.
    pub fn gather(view: &'a SeatView) -> Inference<'a> {
        let mut inference = Inference {
            view,
            clues: Vec::with_capacity(4 * view.events.len()),
            unseen: [4; 13],
            known: Default::default(),
            secrets: Default::default(),
        };
        let mut memory = Memory::after(view.rules, view.opening());
        inference.read_deal();
        let mut last_asked = None;
        let play = &view.events[view.opening().len()..];
        for (index, event) in play.iter().enumerate() {
            let next = play.get(index + 1).map(|event| &event.what);
            match event.what {
                Happening::Asked {
                    seat,
                    target,
                    rank,
                    cards,
                    ..
                } => {
                    inference.read_choice(seat, rank, target, &memory);
                    inference.read_ask(seat, rank, target, cards.len() as u8);
                    last_asked = Some(rank);
                }
                Happening::Drew { seat, card } => {
                    let lucky_rank = last_asked.filter(|_| view.rules.rewards_lucky_draw());
                    inference.read_draw(seat, card, lucky_rank, next);
                }
                Happening::Dealt { seat, .. } => inference.read_draw(seat, None, None, next),
                Happening::Laid { seat, cards } => {
                    inference.give_up(seat, cards.rank(), view.rules.set_size());
                }
                _ => {}
            }
            memory.observe(&event.what);
        }
        inference.take_stock();
        inference
    }

    /// Returns how many cards of a rank the whole table knows this seat to have.
    pub fn known(&self, seat: Seat, rank: Rank) -> u8 {
        self.known[usize::from(seat)][rank.index()]
    }

    /// Returns how many secret cards of a rank this seat could have without having laid a set.
    pub fn room(&self, seat: Seat, rank: Rank) -> u8 {
        self.view.rules.set_size() - 1 - self.known(seat, rank)
    }

    fn read_deal(&mut self) {
        let view = self.view;
        for player in &view.players {
            let (seat, sets) = (player.seat, view.sets_dealt_to(player.seat));
            for _ in sets.len() as u8 * view.rules.set_size()..view.hand_size {
                self.note(seat, Clue::Took { not: None });
            }
            for set in sets {
                self.note(seat, Clue::Doubt(set.rank(), THIRD_OF_A_KIND));
            }
        }
    }

    /// Notes what an ask tells of the ranks that were not asked for. A player who had a better rank
    /// would have chosen it, and one just as good would have had its share of the chance.
    fn read_choice(&mut self, seat: Seat, asked: Rank, target: Seat, memory: &Memory) {
        if seat == self.view.seat {
            return;
        }
        let kind = self.view.player(seat).kind;
        let is_sure = |rank| self.others(seat).any(|other| self.known(other, rank) > 0);
        let was_sure = self.known(target, asked) > 0;
        let appeal = memory.appeal(seat, asked);
        let preference = Rank::ALL.map(|rank| match kind {
            Kind::Computer(Level::Easy) => Ordering::Equal,
            Kind::Computer(Level::Normal) => memory.appeal(seat, rank).cmp(&appeal),
            Kind::Computer(Level::Expert) | Kind::Human => is_sure(rank).cmp(&was_sure),
        });
        let rivals = self.rivals(seat, asked, &preference);
        for (rank, preference) in Rank::ALL.into_iter().zip(preference) {
            let factor = match (preference, kind) {
                _ if rank == asked || self.known(seat, rank) > 0 => continue,
                (Ordering::Less, _) => continue,
                (Ordering::Equal, _) => rivals / (rivals + 1.0),
                (Ordering::Greater, Kind::Human) => PERSON_OVERLOOKS,
                (Ordering::Greater, Kind::Computer(_)) => COMPUTER_OVERLOOKS,
            };
            self.note(seat, Clue::Doubt(rank, factor));
        }
    }

    /// Estimates how many ranks in a hand, the one asked for included, were equally good to ask.
    fn rivals(&self, seat: Seat, asked: Rank, preference: &[Ordering; 13]) -> f32 {
        let tied = Rank::ALL
            .into_iter()
            .filter(|&rank| rank != asked && preference[rank.index()].is_eq());
        let (known, unknown) = tied.fold((0_u8, 0_u8), |(known, unknown), rank| {
            match self.known(seat, rank) {
                0 => (known, unknown + 1),
                _ => (known + 1, unknown),
            }
        });
        let other_secrets = self.secrets[usize::from(seat)].saturating_sub(1);
        1.0 + f32::from(known)
            + f32::from(other_secrets) * f32::from(unknown) / 13.0 * NEW_RANKS_PER_CARD
    }

    fn others(&self, seat: Seat) -> impl Iterator<Item = Seat> {
        (0..self.view.players.len() as Seat).filter(move |&other| other != seat)
    }

    fn read_ask(&mut self, seat: Seat, rank: Rank, target: Seat, handed_over: u8) {
        if self.known(seat, rank) == 0 {
            self.note(seat, Clue::Showed(rank));
            self.note(seat, Clue::Doubt(rank, ALREADY_SHOWN));
            self.gain(seat, rank, 1);
        }
        self.give_up(target, rank, handed_over);
        self.gain(seat, rank, handed_over);
    }

    /// Notes a draw. The card stays secret unless it is the lucky rank or goes straight into a set.
    fn read_draw(
        &mut self,
        seat: Seat,
        card: Option<Card>,
        lucky_rank: Option<Rank>,
        next: Option<&Happening>,
    ) {
        match (card.map(Card::rank), next) {
            (_, Some(Happening::Laid { cards, .. })) => self.gain(seat, cards.rank(), 1),
            (Some(rank), _) if Some(rank) == lucky_rank => self.gain(seat, rank, 1),
            _ => self.note(seat, Clue::Took { not: lucky_rank }),
        }
    }

    fn gain(&mut self, seat: Seat, rank: Rank, count: u8) {
        self.known[usize::from(seat)][rank.index()] += count;
    }

    /// Notes that the seat had exactly `count` cards of the rank, and now has none.
    fn give_up(&mut self, seat: Seat, rank: Rank, count: u8) {
        for _ in self.known(seat, rank)..count {
            self.note(seat, Clue::Showed(rank));
        }
        self.note(seat, Clue::Doubt(rank, 0.0));
        self.known[usize::from(seat)][rank.index()] = 0;
    }

    /// Counts the unseen cards, and rules out those that would have completed a set.
    fn take_stock(&mut self) {
        let view = self.view;
        for set in view.players.iter().flat_map(|player| &player.sets) {
            self.unseen[set.rank().index()] -= view.rules.set_size();
        }
        for rank in Rank::ALL {
            self.unseen[rank.index()] -= view.held(rank);
            for seat in view.targets() {
                self.unseen[rank.index()] -= self.known(seat, rank);
                if self.room(seat, rank) == 0 {
                    self.note(seat, Clue::Doubt(rank, 0.0));
                }
            }
        }
    }

    fn note(&mut self, seat: Seat, clue: Clue) {
        match clue {
            Clue::Took { .. } => self.secrets[usize::from(seat)] += 1,
            Clue::Showed(_) => self.secrets[usize::from(seat)] -= 1,
            Clue::Doubt(..) => {}
        }
        if seat != self.view.seat {
            self.clues.push((seat, clue));
        }
    }
}
