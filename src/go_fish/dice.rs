//! Seeded chance. Only the generators' raw streams are used, because those are fixed for good,
//! while the way `rand` draws from a range or shuffles may change between its versions.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

/// Draws a number below `bound`. No number is favoured by more than `bound` parts in 2^64.
pub(super) fn below(stream: &mut impl Rng, bound: usize) -> usize {
    ((u128::from(stream.next_u64()) * bound as u128) >> 64) as usize
}

/// The source of the computers' random choices. It is quick, not secret: decks use ChaCha.
pub(super) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// Makes the dice for one version of a game. Each version has its own, so that a stored game
    /// needs no generator state.
    pub fn new(seed: u64, version: u32) -> Dice {
        let seed = seed ^ (u64::from(version) << 32);
        Dice(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        below(&mut self.0, bound)
    }

    /// Draws a number from 0 up to, but not including, 1.
    pub fn fraction(&mut self) -> f32 {
        (self.0.next_u64() >> 40) as f32 / (1 << 24) as f32
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.below(choices.len())).copied()
    }
}
