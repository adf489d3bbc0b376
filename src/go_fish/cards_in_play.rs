//! The hands and the pond, and the rules that move cards between them.

use super::{
    Card, Deck, EndReason, Happening, MAX_SEATS, Rank, Refusal, Rules, Seat, card::Hand,
    event::Log, moves::Ask, setup::default_hand_size,
};

/// Players who keep asking the wrong seat could go on for ever, so a game stops here.
pub(super) const ASK_LIMIT: u16 = 1_000;

/// Where every card is and whose turn it is. It does not know who sits in each seat.
#[derive(Clone, Copy)]
pub(super) struct CardsInPlay {
    pub rules: Rules,
    pub chosen_hand_size: Option<u8>,
    pub deck: Deck,
    /// The number of seats, which may change until the deal.
    pub seats: u8,
    /// How many cards have left the deck. The rest are the pond.
    taken: u8,
    hands: [Hand; MAX_SEATS],
    scores: [u8; MAX_SEATS],
    /// How many turns have passed. This tells a seat's turn from its next one.
    turn_number: u16,
    asks: u16,
}

impl CardsInPlay {
    /// Sets up a table whose cards are all still in the deck.
    pub fn new(rules: Rules, seats: u8, chosen_hand_size: Option<u8>, deck: Deck) -> CardsInPlay {
        CardsInPlay {
            rules,
            chosen_hand_size,
            deck,
            seats,
            taken: 0,
            hands: Default::default(),
            scores: Default::default(),
            turn_number: 0,
            asks: 0,
        }
    }

    pub fn hand_size(&self) -> u8 {
        let default = default_hand_size(self.seats.into());
        self.chosen_hand_size.unwrap_or(default)
    }

    pub fn is_dealt(&self) -> bool {
        self.taken > 0
    }

    pub fn turn(&self) -> Seat {
        (self.turn_number % u16::from(self.seats)) as Seat
    }

    pub fn turn_number(&self) -> u16 {
        self.turn_number
    }

    pub fn hand(&self, seat: Seat) -> Hand {
        let hand = self.hands.get(usize::from(seat));
        hand.copied().unwrap_or_default()
    }

    pub fn score(&self, seat: Seat) -> u8 {
        self.scores[usize::from(seat)]
    }

    pub fn pond_count(&self) -> u8 {
        self.deck.cards().len() as u8 - self.taken
    }

    /// Returns why the game is over, if it is.
    pub fn end_reason(&self) -> Option<EndReason> {
        let mut hands = self.hands[..usize::from(self.seats)].iter();
        if self.rules.ends_on_empty_hand() && hands.any(|hand| hand.is_empty()) {
            Some(EndReason::HandEmpty)
        } else if self.pond_count() == 0 && self.hands.iter().all(|hand| hand.is_empty()) {
            Some(EndReason::AllBooksLaid)
        } else {
            (self.asks >= ASK_LIMIT).then_some(EndReason::AskLimit)
        }
    }

    /// Deals round the table. Each seat lays its sets in the order in which they came.
    pub fn deal(&mut self, log: &mut Log) {
        self.taken = self.seats * self.hand_size();
        for seat in 0..self.seats {
            for round in 0..self.hand_size() {
                let card = self.deck.cards()[usize::from(round * self.seats + seat)];
                self.receive(seat, &[card], log);
            }
        }
        self.find_asker(log);
    }

    /// Checks an ask by the seat whose turn it is, and fills in a target that goes without saying.
    pub fn check_ask(&self, rank: Rank, target: Option<Seat>) -> Result<Ask, Refusal> {
        if self.hand(self.turn()).count(rank) == 0 {
            return Err(Refusal::RankNotHeld { rank });
        }
        let Some(target) = target else {
            let mut targets = self.targets();
            return match (targets.next(), targets.next()) {
                (Some(only), None) => Ok((rank, only)),
                _ => Err(Refusal::TargetNeeded),
            };
        };
        if target >= self.seats {
            Err(Refusal::NoSuchTarget { target })
        } else if target == self.turn() {
            Err(Refusal::TargetIsAsker { target })
        } else if self.hand(target).is_empty() {
            Err(Refusal::TargetHasNoCards { target })
        } else {
            Ok((rank, target))
        }
    }

    /// Plays an ask that has passed [`CardsInPlay::check_ask`].
    pub fn ask(&mut self, (rank, target): Ask, by_stand_in: bool, log: &mut Log) {
        let seat = self.turn();
        let cards = self.hands[usize::from(target)].take(rank);
        self.asks += 1;
        log.announce(Happening::Asked {
            seat,
            target,
            rank,
            cards,
            by_stand_in,
        });
        if cards.is_empty() {
            self.go_fish(seat, rank, log);
        } else {
            self.receive(seat, &cards, log);
        }
        self.find_asker(log);
    }

    /// Draws a card after a miss, and passes the turn unless the draw earns another ask.
    fn go_fish(&mut self, seat: Seat, wanted: Rank, log: &mut Log) {
        let card = self.draw();
        let lucky = self.rules.rewards_lucky_draw() && card.map(Card::rank) == Some(wanted);
        if let Some(drawn) = card {
            log.record(Happening::Drew { seat, card }, !lucky);
            self.receive(seat, &[drawn], log);
        }
        if !lucky {
            self.turn_number += 1;
        }
    }

    /// Makes the draws that happen by themselves, until some seat can ask or the game is over.
    fn find_asker(&mut self, log: &mut Log) {
        while self.end_reason().is_none() {
            let seat = self.turn();
            if self.hand(seat).is_empty() && self.pond_count() > 0 {
                self.deal_one(seat, log);
            }
            if !self.hand(seat).is_empty() && self.targets().next().is_some() {
                return;
            }
            self.deal_one(seat, log);
            self.turn_number += 1;
        }
    }

    fn deal_one(&mut self, seat: Seat, log: &mut Log) {
        if let card @ Some(dealt) = self.draw() {
            log.record(Happening::Dealt { seat, card }, true);
            self.receive(seat, &[dealt], log);
        }
    }

    fn draw(&mut self) -> Option<Card> {
        let card = *self.deck.cards().get(usize::from(self.taken))?;
        self.taken += 1;
        Some(card)
    }

    /// Adds cards to a hand, laying a set the moment it is complete.
    fn receive(&mut self, seat: Seat, cards: &[Card], log: &mut Log) {
        let hand = &mut self.hands[usize::from(seat)];
        for &card in cards {
            hand.add(card);
            if hand.count(card.rank()) == self.rules.set_size() {
                let cards = hand.take(card.rank());
                self.scores[usize::from(seat)] += 1;
                log.announce(Happening::Laid { seat, cards });
            }
        }
    }

    /// Returns the seats that can be asked this turn.
    fn targets(&self) -> impl Iterator<Item = Seat> {
        (0..self.seats).filter(|&seat| seat != self.turn() && !self.hand(seat).is_empty())
    }
}
