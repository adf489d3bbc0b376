//! Drawing a secret: an animal that people know, and that the tree's facts tell from the others.

use rand::{Rng, seq::index};

use super::{Catalog, column::AnimalSet};
use crate::{animals::ids::TermId, words::messages};

/// How many of a tree's animals count as well known. An animal that ties with the last one counts
/// too.
const WELL_KNOWN: usize = 180;
/// The fewest facts, each a yes or a no, that make a game.
const FEWEST_FACTS: usize = 3;
/// The most animals that are examined for one draw, which bounds the time that a refusal takes.
const MOST_TRIED: usize = 1_000;

messages! {
    /// What a tree lacks, if none of its animals can be the secret.
    #[derive(PartialEq, Eq)]
    pub enum Lack {
        Animals = "mystery-lacks-animals",
        Facts { fewest: usize } = "mystery-lacks-facts",
        Differences = "mystery-lacks-differences",
    }
}

impl Catalog {
    /// Draws a secret at random. It is none of `recent` if that is possible. Otherwise the later
    /// half of that list is dropped, again and again, until an animal is free.
    pub fn draw(&self, random: &mut impl Rng, mut recent: &[TermId]) -> Result<TermId, Lack> {
        let (animals, counts) = (self.animals(), self.fact_counts());
        if animals.len() < 2 {
            return Err(Lack::Animals);
        }
        // A game about an animal with far fewer facts than usual would be mostly "I don't know".
        let fewest = FEWEST_FACTS.max(counts.iter().sum::<usize>() / counts.len() / 2);
        if counts.iter().all(|&count| count < fewest) {
            return Err(Lack::Facts { fewest });
        }

        let least_fame = animals[WELL_KNOWN.min(animals.len()) - 1].fame;
        let well_known = animals.partition_point(|animal| animal.fame >= least_fame);
        let shuffled = index::sample(random, well_known, well_known.min(MOST_TRIED));
        let tried = shuffled.into_iter().chain(well_known..animals.len());
        let mut suitable = tried
            .filter(|&index| counts[index] >= fewest && !animals[index].is_broad)
            .take(MOST_TRIED)
            .filter(|&index| self.stands_out(index))
            .map(|index| animals[index].id);

        let mut used = Vec::new();
        let mut is_unused = |animal: &TermId| {
            used.push(*animal);
            !recent.contains(animal)
        };
        let mut drawn = suitable.find(&mut is_unused);
        while drawn.is_none() && !recent.is_empty() {
            recent = &recent[..recent.len() / 2];
            drawn = used.iter().copied().find(|it| !recent.contains(it));
        }
        drawn.ok_or(Lack::Differences)
    }

    /// Whether an animal's facts rule out every other animal. A rival with less than half as many
    /// facts is ignored, or else an animal that was taught by name alone would rule out every secret.
    fn stands_out(&self, index: usize) -> bool {
        let mut rivals = AnimalSet::all(self.animals().len());
        for (_, column) in self.columns() {
            column.narrow(&mut rivals, column.answer(index));
        }
        let counts = self.fact_counts();
        (rivals.iter()).all(|rival| rival == index || 2 * counts[rival] < counts[index])
    }
}
