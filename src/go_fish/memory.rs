//! The short memory of the `normal` computer, which every seat may see.

use std::cmp::Reverse;

use super::{Event, Happening, Rank, Rules, Seat};

const REQUESTS_REMEMBERED: usize = 6;

/// All that the `normal` computer remembers. It is made of public events, so it is the same for
/// every seat.
pub(super) struct Memory {
    rules: Rules,
    /// The asks that it remembers, oldest first.
    requests: Vec<PastAsk>,
    /// For each rank, how many cards are not yet in a laid set.
    unlaid: [u8; 13],
}

struct PastAsk {
    seat: Seat,
    rank: Rank,
    in_vain: bool,
}

/// How much `normal` wants to ask for a rank, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Appeal {
    /// It remembers asking in vain. The older that ask, the better.
    Tried { place: Reverse<usize> },
    /// The more cards of the rank are still about, the better.
    Untried { unlaid: u8 },
    /// It remembers that `holder` has one. The request soonest forgotten comes first.
    Held { place: Reverse<usize>, holder: Seat },
}

impl Memory {
    pub fn new(rules: Rules) -> Memory {
        Memory {
            rules,
            requests: Vec::with_capacity(REQUESTS_REMEMBERED),
            unlaid: [4; 13],
        }
    }

    /// Returns what is remembered after these events.
    pub fn after(rules: Rules, events: &[Event]) -> Memory {
        let mut memory = Memory::new(rules);
        events.iter().for_each(|event| memory.observe(&event.what));
        memory
    }

    /// Returns who asked for what, oldest first.
    pub fn requests(&self) -> impl Iterator<Item = (Seat, Rank)> {
        self.requests.iter().map(|asked| (asked.seat, asked.rank))
    }

    /// Updates the memory with one event.
    pub fn observe(&mut self, happening: &Happening) {
        match *happening {
            Happening::Asked {
                seat,
                target,
                rank,
                cards,
                ..
            } => {
                let in_vain = cards.is_empty();
                self.forget(seat, rank);
                self.forget(target, rank);
                // A request that is sure to have made a set must not crowd out one that matters.
                if cards.len() + 1 < usize::from(self.rules.set_size()) {
                    self.remember(PastAsk {
                        seat,
                        rank,
                        in_vain,
                    });
                }
            }
            Happening::Laid { seat, cards } => {
                self.unlaid[cards.rank().index()] -= self.rules.set_size();
                self.forget(seat, cards.rank());
            }
            _ => {}
        }
    }

    /// Returns how much this seat wants to ask for a rank.
    pub fn appeal(&self, seat: Seat, rank: Rank) -> Appeal {
        let mut appeal = Appeal::Untried {
            unlaid: self.unlaid[rank.index()],
        };
        for (place, request) in self.requests.iter().enumerate() {
            let (place, holder) = (Reverse(place), request.seat);
            if request.rank == rank && holder != seat {
                return Appeal::Held { place, holder };
            }
            if request.rank == rank && request.in_vain {
                appeal = Appeal::Tried { place };
            }
        }
        appeal
    }

    fn remember(&mut self, request: PastAsk) {
        if self.requests.len() == REQUESTS_REMEMBERED {
            self.requests.remove(0);
        }
        self.requests.push(request);
    }

    fn forget(&mut self, seat: Seat, rank: Rank) {
        self.requests
            .retain(|request| (request.seat, request.rank) != (seat, rank));
    }
}
