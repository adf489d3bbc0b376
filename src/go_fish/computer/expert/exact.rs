//! Exact odds for two players under `pairs`, where the other hand is one of 8,192 sets of ranks.

use std::iter;

use super::inference::{Clue, Inference};

/// A set of ranks, stored as one bit for each.
type Ranks = u16;

/// A set of secret cards that the opponent may hold, weighted by the ways of coming to hold it.
type Candidate = (Ranks, f64);

/// Returns, for each rank, the chance that it is among the opponent's secret cards.
pub(super) fn secret_chances(inference: &Inference) -> [f64; 13] {
    let mut hands: Vec<Candidate> = vec![(0, 1.0)];
    let mut tally = vec![0.0; 1 << 13];
    for (&(_, clue), viable) in inference.clues.iter().zip(viable_ranks(inference)) {
        match clue {
            Clue::Took { .. } => hands = after_draw(&hands, viable, &mut tally),
            Clue::Showed(rank) => hands.retain_mut(|(hand, _)| {
                *hand ^= 1 << rank.index();
                *hand & (1 << rank.index()) == 0
            }),
            Clue::Doubt(rank, factor) if viable & (1 << rank.index()) != 0 => {
                let factors = [1.0, f64::from(factor)];
                for (hand, weight) in &mut hands {
                    *weight *= factors[usize::from(*hand >> rank.index() & 1)];
                }
            }
            // No candidate holds a rank that is not viable.
            Clue::Doubt(..) => {}
        }
    }
    let mut chances = [0.0; 13];
    let mut total = 0.0;
    for (hand, weight) in hands {
        // Any unseen card of a rank could be the one held.
        let ways: u32 = members(hand)
            .map(|rank| u32::from(inference.unseen[rank]))
            .product();
        let weight = weight * f64::from(ways);
        members(hand).for_each(|rank| chances[rank] += weight);
        total += weight;
    }
    chances.map(|weight| weight / total.max(f64::MIN_POSITIVE))
}

/// Returns, for each clue, the ranks that a secret card could have without being ruled out later.
/// Looking ahead like this keeps the candidates few.
fn viable_ranks(inference: &Inference) -> Vec<Ranks> {
    let unseen = (0..13).filter(|&rank| inference.unseen[rank] > 0);
    let mut viable: Ranks = unseen.map(|rank| 1 << rank).sum();
    let mut at_each = vec![0; inference.clues.len()];
    for (entry, &(_, clue)) in at_each.iter_mut().zip(&inference.clues).rev() {
        match clue {
            Clue::Showed(rank) => viable |= 1 << rank.index(),
            Clue::Doubt(rank, 0.0) => viable &= !(1 << rank.index()),
            _ => {}
        }
        *entry = viable;
    }
    at_each
}

/// Returns the hands that can result from drawing one card of a viable rank. `tally` is working
/// space, which is all zeros before and after.
fn after_draw(hands: &[Candidate], viable: Ranks, tally: &mut [f64]) -> Vec<Candidate> {
    let mut grown = Vec::with_capacity(2 * hands.len());
    for &(hand, weight) in hands.iter().filter(|(_, weight)| *weight > 0.0) {
        for rank in members(viable & !hand) {
            let bigger = hand | 1 << rank;
            if tally[usize::from(bigger)] == 0.0 {
                grown.push((bigger, 0.0));
            }
            tally[usize::from(bigger)] += weight;
        }
    }
    for (hand, weight) in &mut grown {
        *weight = std::mem::take(&mut tally[usize::from(*hand)]);
    }
    grown
}

fn members(mut ranks: Ranks) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let lowest = (ranks != 0).then(|| ranks.trailing_zeros() as usize)?;
        ranks &= ranks - 1;
        Some(lowest)
    })
}
