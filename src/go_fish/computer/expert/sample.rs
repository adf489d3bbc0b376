//! Estimates the odds at any table, by a random walk through the decks that fit the clues.
//!
//! A step lifts the card from one place and drops it where it fits, pushing out another card. That
//! one fills the gap if it fits there, or pushes out a third, and so on. Every choice is in
//! proportion to fit, so a step is as likely as its reverse once the two decks' own odds are
//! allowed for, and the walk visits each deck as often as it deserves. Plain swaps would do the
//! same in theory, but late in a game they get stuck.

use super::{
    inference::Inference,
    puzzle::{POND, Puzzle},
};
use crate::go_fish::{MAX_SEATS, Rank, dice::Dice};

/// For each seat and rank, the chance that the seat has a secret card of that rank.
pub(super) type Odds = [[f64; 13]; MAX_SEATS];

/// How many rounds go uncounted, so that the walk forgets its starting point.
const WARM_UP_ROUNDS: u32 = 15;
/// A step that has moved this many cards without filling its gap is given up.
const LONGEST_STEP: usize = 8;

/// A count for each owner and rank.
type Counts = [[u8; 13]; POND + 1];

/// One solution of the puzzle.
#[derive(Clone, Copy)]
struct Layout {
    /// The card at each place.
    order: [u8; 52],
    /// The unseen cards that each owner has.
    held: Counts,
}

struct Walk {
    puzzle: Puzzle,
    /// The most unseen cards that each owner could have without having laid a set.
    room: Counts,
    /// For each card, the running total of its fits.
    thresholds: Vec<[f32; 52]>,
    /// For each place, the best fit of any card.
    best_fit: [f32; 52],
}

/// Counts how often each seat has each rank along the walk. A round is one step from each place
/// that a seat has taken.
pub(super) fn secret_chances(inference: &Inference, rounds: u32, dice: &mut Dice) -> Odds {
    let walk = Walk::new(inference);
    let taken = walk.puzzle.owners.len() - usize::from(inference.view.pond_count);
    let mut layout = walk.start();
    let mut tally = [[0_u32; 13]; MAX_SEATS];
    for round in 0..WARM_UP_ROUNDS + rounds {
        for gap in 0..taken {
            if let Some(next) = walk.step(layout, gap, dice) {
                layout = next;
            }
        }
        if round >= WARM_UP_ROUNDS {
            let held = layout.held[..inference.view.players.len()].as_flattened();
            for (times, &held) in tally.as_flattened_mut().iter_mut().zip(held) {
                *times += u32::from(held > 0);
            }
        }
    }
    tally.map(|seat| seat.map(|times| f64::from(times) / f64::from(rounds)))
}

impl Walk {
    fn new(inference: &Inference) -> Walk {
        let puzzle = Puzzle::new(inference);
        let mut room = [[u8::MAX; 13]; POND + 1];
        for seat in inference.view.targets() {
            room[usize::from(seat)] = Rank::ALL.map(|rank| inference.room(seat, rank));
        }
        let mut best_fit = [0.0_f32; 52];
        let thresholds = puzzle.cards.iter().map(|card| {
            let mut total = 0.0;
            std::array::from_fn(|place| {
                best_fit[place] = best_fit[place].max(card.fit[place]);
                total += card.fit[place];
                total
            })
        });
        Walk {
            thresholds: thresholds.collect(),
            puzzle,
            room,
            best_fit,
        }
    }

    /// Returns the layout that the walk starts from. It may have a whole set in a hand, which steps
    /// can mend and never cause.
    fn start(&self) -> Layout {
        let mut layout = Layout {
            order: self.puzzle.solve(),
            held: Counts::default(),
        };
        for place in 0..self.puzzle.owners.len() {
            if let Some((owner, rank)) = self.holding(&layout, place) {
                layout.held[owner][rank] += 1;
            }
        }
        layout
    }

    fn step(&self, mut layout: Layout, gap: usize, dice: &mut Dice) -> Option<Layout> {
        let mut card = self.lift(&mut layout, gap);
        for _ in 0..LONGEST_STEP {
            let roll = dice.fraction();
            let place = self.thresholds[card].partition_point(|&total| total <= roll);
            if place == gap || place >= self.puzzle.owners.len() {
                return None;
            }
            let pushed_out = self.lift(&mut layout, place);
            self.put(&mut layout, card, place)?;
            card = pushed_out;
            if dice.fraction() * self.best_fit[gap] < self.puzzle.cards[card].fit[gap] {
                self.put(&mut layout, card, gap)?;
                return Some(layout);
            }
        }
        None
    }

    fn lift(&self, layout: &mut Layout, place: usize) -> usize {
        if let Some((owner, rank)) = self.holding(layout, place) {
            layout.held[owner][rank] -= 1;
        }
        layout.order[place].into()
    }

    /// Puts a card in a place. Returns `None` if the place's owner has no room for it.
    fn put(&self, layout: &mut Layout, card: usize, place: usize) -> Option<()> {
        layout.order[place] = card as u8;
        let Some((owner, rank)) = self.holding(layout, place) else {
            return Some(());
        };
        layout.held[owner][rank] += 1;
        (layout.held[owner][rank] <= self.room[owner][rank]).then_some(())
    }

    /// Returns the owner of a place and the rank there, if its card is an unseen one.
    fn holding(&self, layout: &Layout, place: usize) -> Option<(usize, usize)> {
        let rank = self.puzzle.cards[usize::from(layout.order[place])].rank?;
        Some((self.puzzle.owners[place], rank.index()))
    }
}
