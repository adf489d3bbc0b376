//! Poses the clues as a puzzle: which hidden card lay at which place in the deck?
//!
//! Each card that another seat took in secret came from a *place*, and so will each card of the
//! pond. The cards to be placed are those still unseen and also those since shown, because where a
//! shown card came from decides which of its seat's places, early or late, are still secret.

use super::inference::{Clue, Inference};
use crate::go_fish::{MAX_SEATS, Rank};

/// Stands in for a seat as the owner of the pond's places.
pub(super) const POND: usize = MAX_SEATS;
/// The lowest fit of a card that is still possible. Doubts multiply, and must not round to zero.
const FAINTEST_FIT: f32 = 1e-6;
const BALANCING_PASSES: u32 = 4;

/// A card whose place in the deck is unknown.
#[derive(Clone, Copy)]
pub(super) struct Hidden {
    /// The card's rank, or `None` if it has since been shown and so only fills a place.
    pub rank: Option<Rank>,
    /// How well the card fits each place; zero where it can't have been. The fits add up to 1.
    pub fit: [f32; 52],
}

/// The hidden cards, and as many places. A solution is as likely as the product of its cards' fits.
pub(super) struct Puzzle {
    pub cards: Vec<Hidden>,
    /// The seat that took each place. The pond's places come last.
    pub owners: Vec<usize>,
}

impl Puzzle {
    pub fn new(inference: &Inference) -> Puzzle {
        let mut cards = Vec::with_capacity(52);
        let mut owners = Vec::with_capacity(52);
        let mut places: [Vec<usize>; MAX_SEATS] = Default::default();
        let mut fits = [[1.0_f32; 52]; 13];
        for &(seat, clue) in &inference.clues {
            let places = &mut places[usize::from(seat)];
            match clue {
                Clue::Took { not } => {
                    if let Some(rank) = not {
                        fits[rank.index()][owners.len()] = 0.0;
                    }
                    places.push(owners.len());
                    owners.push(usize::from(seat));
                }
                Clue::Showed(rank) => {
                    let mut fit = [0.0; 52];
                    for &place in places.iter() {
                        fit[place] = fits[rank.index()][place];
                    }
                    cards.push(Hidden { rank: None, fit });
                }
                Clue::Doubt(rank, factor) => {
                    for &place in places.iter() {
                        let fit = &mut fits[rank.index()][place];
                        *fit *= factor;
                        if *fit > 0.0 {
                            *fit = fit.max(FAINTEST_FIT);
                        }
                    }
                }
            }
        }
        owners.resize(owners.len() + usize::from(inference.view.pond_count), POND);
        for (rank, mut fit) in Rank::ALL.into_iter().zip(fits) {
            fit[owners.len()..].fill(0.0);
            let unseen = 0..inference.unseen[rank.index()];
            let rank = Some(rank);
            cards.extend(unseen.map(|_| Hidden { rank, fit }));
        }
        balance(&mut cards);
        Puzzle { cards, owners }
    }

    /// Finds any one solution, and returns the card at each place. The true deck is proof that
    /// there is one.
    pub fn solve(&self) -> [u8; 52] {
        let mut order = [None; 52];
        for card in 0..self.cards.len() as u8 {
            let placed = self.make_room(card, &mut order, &mut 0);
            debug_assert!(placed, "the inference contradicts itself");
        }
        order.map(Option::unwrap_or_default)
    }

    /// Places a card, moving others along if need be (an augmenting path).
    fn make_room(&self, card: u8, order: &mut [Option<u8>], tried: &mut u64) -> bool {
        let fit = &self.cards[usize::from(card)].fit;
        let mut places = (0..self.owners.len()).filter(|&place| fit[place] > 0.0);
        let vacant = places.clone().find(|&place| order[place].is_none());
        let place = vacant.or_else(|| {
            places.find(|&place| {
                let is_new = *tried & (1 << place) == 0;
                *tried |= 1 << place;
                is_new && order[place].is_some_and(|other| self.make_room(other, order, tried))
            })
        });
        place.inspect(|&place| order[place] = Some(card)).is_some()
    }
}

/// Scales the fits by place and by card (Sinkhorn). That favours no solution over another, but
/// brings each fit nearer to the chance that the card is there, so a search wastes fewer steps.
fn balance(cards: &mut [Hidden]) {
    for _ in 0..BALANCING_PASSES {
        let mut demand = [f32::MIN_POSITIVE; 52];
        for card in cards.iter() {
            for (demand, fit) in demand.iter_mut().zip(&card.fit) {
                *demand += fit;
            }
        }
        for card in cards.iter_mut() {
            for (fit, demand) in card.fit.iter_mut().zip(&demand) {
                *fit /= demand;
            }
            let total: f32 = card.fit.iter().sum();
            card.fit.iter_mut().for_each(|fit| *fit /= total);
        }
    }
}
