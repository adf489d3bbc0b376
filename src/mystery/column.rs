//! One question's answers for all the animals, as bits, so that 64 animals are counted at once.
//!
//! An animal is named here by its index in the catalog.

use super::Answer;

const BITS: usize = u64::BITS as usize;
/// An answer is beyond doubt if at most this percentage of people would give the other one.
const MOST_DISSENT: u8 = 10;

/// A set of animals.
pub struct AnimalSet(Vec<u64>);

impl AnimalSet {
    /// Makes the set of the first `count` animals.
    pub fn all(count: usize) -> Self {
        let starts = (0..count).step_by(BITS);
        let word = |start: usize| u64::MAX >> (start + BITS).saturating_sub(count);
        Self(starts.map(word).collect())
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Lists the animals in the order of their indexes.
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        let words = self.0.iter().enumerate();
        words.flat_map(|(at, &word)| ones(word).map(move |bit| at * BITS + bit))
    }

    pub fn retain(&mut self, mut keep: impl FnMut(usize) -> bool) {
        for (at, word) in self.0.iter_mut().enumerate() {
            for bit in ones(*word).filter(|bit| !keep(at * BITS + bit)) {
                *word &= !(1 << bit);
            }
        }
    }
}

/// Lists the positions of a word's set bits.
fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(lowest)
    })
}

/// The answers of 64 animals. `sometimes` sets both `yes` and `no`, and `unknown` sets neither.
#[derive(Clone, Copy, Default)]
struct Block {
    /// The first animal's index, divided by 64.
    number: usize,
    yes: u64,
    no: u64,
    beyond_doubt: u64,
}

/// One question's answers. Only blocks that have had an answer are kept, in order, because most
/// questions of a taught tree are answered for a few animals.
#[derive(Clone, Default)]
pub struct Column(Vec<Block>);

/// How many animals of a set have each answer to a question.
#[derive(Clone, Copy, Default)]
pub struct Split {
    pub yes: usize,
    pub no: usize,
    pub sometimes: usize,
}

impl Column {
    /// Sets the percentage of people who say yes for an animal.
    pub fn set(&mut self, animal: usize, percent: Option<u8>) {
        let at = self.find(animal).unwrap_or_else(|at| {
            let block = Block {
                number: animal / BITS,
                ..Block::default()
            };
            self.0.insert(at, block);
            at
        });
        let (block, bit) = (&mut self.0[at], animal % BITS);
        let put = |word: &mut u64, is_set: bool| {
            *word = *word & !(1 << bit) | u64::from(is_set) << bit;
        };
        let (yes, no) = bits_of(Answer::of_percent(percent));
        put(&mut block.yes, yes);
        put(&mut block.no, no);
        let dissent = percent.map(|percent| percent.min(percent.abs_diff(100)));
        let is_sure = dissent.is_some_and(|dissent| dissent <= MOST_DISSENT);
        put(&mut block.beyond_doubt, is_sure);
    }

    pub fn answer(&self, animal: usize) -> Answer {
        let block = self.block(animal);
        match [block.yes, block.no].map(|word| has(word, animal)) {
            [true, false] => Answer::Yes,
            [false, true] => Answer::No,
            [true, true] => Answer::Sometimes,
            [false, false] => Answer::Unknown,
        }
    }

    /// Whether hardly anyone would dispute an animal's answer.
    pub fn is_beyond_doubt(&self, animal: usize) -> bool {
        has(self.block(animal).beyond_doubt, animal)
    }

    pub fn split(&self, animals: &AnimalSet) -> Split {
        let mut split = Split::default();
        for block in &self.0 {
            let present = animals.0[block.number];
            if present != 0 {
                split.yes += (present & block.yes & !block.no).count_ones() as usize;
                split.sometimes += (present & block.yes & block.no).count_ones() as usize;
                split.no += (present & block.no & !block.yes).count_ones() as usize;
            }
        }
        split
    }

    /// Keeps only the animals whose answer [fits](Answer::fits) what the player was told.
    pub fn narrow(&self, animals: &mut AnimalSet, told: Answer) {
        if told == Answer::Unknown {
            return;
        }
        let (yes, no) = bits_of(told);
        let spread = |is_set| if is_set { u64::MAX } else { 0 };
        for block in &self.0 {
            let differing = (block.yes ^ spread(yes)) | (block.no ^ spread(no));
            animals.0[block.number] &= !(differing & (block.yes | block.no));
        }
    }

    /// Returns the memory that the column takes.
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.0.capacity() * size_of::<Block>()
    }

    fn block(&self, animal: usize) -> Block {
        self.find(animal).map_or(Block::default(), |at| self.0[at])
    }

    fn find(&self, animal: usize) -> Result<usize, usize> {
        (self.0).binary_search_by_key(&(animal / BITS), |block| block.number)
    }
}

fn has(word: u64, animal: usize) -> bool {
    word >> (animal % BITS) & 1 == 1
}

/// Returns an answer's `yes` bit and its `no` bit.
fn bits_of(answer: Answer) -> (bool, bool) {
    let is_both = answer == Answer::Sometimes;
    (
        is_both || answer == Answer::Yes,
        is_both || answer == Answer::No,
    )
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn the_bits_agree_with_a_plain_list(
            count in 1..200_usize,
            writes in prop::collection::vec((0..200_usize, prop::option::of(0..=100_u8)), 0..300),
            told in prop::option::of(0..=100_u8).prop_map(Answer::of_percent),
        ) {
            let (mut column, mut plain) = (Column::default(), vec![Answer::Unknown; count]);
            for (animal, percent) in writes {
                column.set(animal % count, percent);
                plain[animal % count] = Answer::of_percent(percent);
            }
            let answers: Vec<_> = (0..count).map(|animal| column.answer(animal)).collect();
            prop_assert_eq!(&answers, &plain);

            let mut animals = AnimalSet::all(count);
            animals.retain(|animal| animal % 3 > 0);
            let kept = || (0..count).filter(|animal| animal % 3 > 0);
            let having = |answer| kept().filter(|&animal| plain[animal] == answer).count();
            let Split { yes, no, sometimes } = column.split(&animals);
            let expected = [Answer::Yes, Answer::No, Answer::Sometimes].map(having);
            prop_assert_eq!([yes, no, sometimes], expected);
            column.narrow(&mut animals, told);
            prop_assert!(animals.iter().eq(kept().filter(|&animal| plain[animal].fits(told))));
        }
    }
}
