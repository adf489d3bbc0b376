//! Odds for any table, from a random walk (Metropolis) through the shuffles that fit the evidence.
//!
//! Each card that another seat took in secret came from a *place* in the deck, and so will each
//! card of the pond. A shuffle puts one card in every place. The cards to be placed are those
//! still unseen and those since shown, because where a shown card came from decides which of its
//! seat's places, early or late, are the secret ones now.

use super::evidence::{Clue, Evidence};
use crate::go_fish::{MAX_SEATS, Rank, dice::Dice};

/// Stands in for a seat as the owner of the pond's places.
const POND: usize = MAX_SEATS;
/// Rounds that let the walk forget its starting point.
const WARM_UP_ROUNDS: u32 = 30;

#[derive(Clone, Copy)]
struct Hidden {
    /// None for a card since shown, which only fills a place.
    rank: Option<Rank>,
    /// How well the card fits each place; zero where it can't have been.
    fit: [f32; 52],
}

struct Shuffle {
    cards: Vec<Hidden>,
    /// The seat that took each place. The pond's places come last.
    owners: Vec<usize>,
    /// The index in `cards` of the card at each place.
    order: Vec<usize>,
    /// By owner and rank, the unseen cards held, and the most that may be.
    held: [[u8; 13]; MAX_SEATS + 1],
    room: [[u8; 13]; MAX_SEATS + 1],
}

/// By seat and rank, the chance that a secret card is of that rank. A round tries one swap for
/// every place that a seat has taken.
pub(super) fn secret_chances(
    evidence: &Evidence,
    rounds: u32,
    dice: &mut Dice,
) -> [[f64; 13]; MAX_SEATS] {
    let mut shuffle = Shuffle::new(evidence);
    let taken = shuffle.owners.len() - usize::from(evidence.view.pond_count);
    let seats = evidence.view.players.len();
    let mut tally = [[0_u32; 13]; MAX_SEATS];
    for round in 0..WARM_UP_ROUNDS + rounds {
        for place in 0..taken {
            shuffle.try_swap(place, dice.below(shuffle.owners.len()), dice);
        }
        if round >= WARM_UP_ROUNDS {
            let held = shuffle.held[..seats].as_flattened();
            for (times, &held) in tally.as_flattened_mut().iter_mut().zip(held) {
                *times += u32::from(held > 0);
            }
        }
    }
    tally.map(|seat| seat.map(|times| f64::from(times) / f64::from(rounds)))
}

impl Shuffle {
    fn new(evidence: &Evidence) -> Shuffle {
        let (cards, owners) = cards_and_places(evidence);
        let mut shuffle = Shuffle {
            order: first_fit(&cards),
            cards,
            owners,
            held: Default::default(),
            room: [[u8::MAX; 13]; MAX_SEATS + 1],
        };
        for (&card, &owner) in shuffle.order.iter().zip(&shuffle.owners) {
            if let Some(rank) = shuffle.cards[card].rank {
                shuffle.held[owner][rank.index()] += 1;
            }
        }
        for seat in evidence.view.targets() {
            shuffle.room[usize::from(seat)] = Rank::ALL.map(|rank| evidence.room(seat, rank));
        }
        shuffle
    }

    /// The first fit may leave a whole set in a hand. Swaps can only mend that, never cause it.
    fn try_swap(&mut self, here: usize, there: usize, dice: &mut Dice) {
        let (this, that) = (
            &self.cards[self.order[here]],
            &self.cards[self.order[there]],
        );
        let (before, after) = (
            this.fit[here] * that.fit[there],
            this.fit[there] * that.fit[here],
        );
        if after == 0.0 || (after < before && after <= before * dice.fraction()) {
            return;
        }
        let (near, far) = (self.owners[here], self.owners[there]);
        if near != far && this.rank != that.rank {
            let moves = [(this.rank, near, far), (that.rank, far, near)];
            let moves = moves
                .into_iter()
                .filter_map(|(rank, from, to)| Some((rank?.index(), from, to)));
            let is_full =
                |(rank, _, to): (usize, usize, usize)| self.held[to][rank] >= self.room[to][rank];
            if moves.clone().any(is_full) {
                return;
            }
            for (rank, from, to) in moves {
                self.held[from][rank] -= 1;
                self.held[to][rank] += 1;
            }
        }
        self.order.swap(here, there);
    }
}

/// The cards to be placed, and the owner of each place. There are as many of one as of the other.
fn cards_and_places(evidence: &Evidence) -> (Vec<Hidden>, Vec<usize>) {
    let mut cards = Vec::with_capacity(52);
    let mut owners = Vec::with_capacity(52);
    let mut places: [Vec<usize>; MAX_SEATS] = Default::default();
    let mut fits = [[1.0_f32; 52]; 13];
    for &(seat, clue) in &evidence.clues {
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
                    *fit = doubted(*fit, factor);
                }
            }
        }
    }
    owners.resize(owners.len() + usize::from(evidence.view.pond_count), POND);
    for (rank, fit) in Rank::ALL.into_iter().zip(fits) {
        let card = Hidden {
            rank: Some(rank),
            fit,
        };
        cards.extend((0..evidence.unseen[rank.index()]).map(|_| card));
    }
    (cards, owners)
}

/// Doubts pile up, but must not round to the zero that means impossible.
fn doubted(fit: f32, factor: f32) -> f32 {
    const FAINTEST: f32 = 1e-6;
    if fit == 0.0 || factor == 0.0 {
        0.0
    } else {
        (fit * factor).max(FAINTEST)
    }
}

/// A card for every place, by augmenting paths. The true shuffle is proof that there is one.
fn first_fit(cards: &[Hidden]) -> Vec<usize> {
    let mut order = vec![None; cards.len()];
    for card in 0..cards.len() {
        let placed = make_room(card, cards, &mut order, &mut 0);
        debug_assert!(placed, "the evidence contradicts itself");
    }
    order.into_iter().flatten().collect()
}

fn make_room(card: usize, cards: &[Hidden], order: &mut [Option<usize>], tried: &mut u64) -> bool {
    let mut places = (0..cards.len()).filter(|&place| cards[card].fit[place] > 0.0);
    let vacant = places.clone().find(|&place| order[place].is_none());
    let place = vacant.or_else(|| {
        places.find(|&place| {
            let is_new = *tried & (1 << place) == 0;
            *tried |= 1 << place;
            is_new && order[place].is_some_and(|other| make_room(other, cards, order, tried))
        })
    });
    place.inspect(|&place| order[place] = Some(card)).is_some()
}
