//! One animal, and its prior: how likely it is before any question. An ordinary animal's is 1.

use super::CompactId;
use super::authors::{Authors, Backing};
use super::column::PERSON;

/// What each person who thinks of an animal adds to its prior.
const VOTE: f32 = 0.5;
/// Once players have cast this many votes for each animal, their votes share that much weight.
/// Otherwise a newly taught animal would have no chance in a tree that has been played for long.
const VOTES_PER_ANIMAL: f32 = 2.0;
/// How much likelier an animal is for having been taught with a question: its teacher is about to
/// see whether the lesson stuck. An animal taught by name alone gets no such start, since nothing
/// may tell it from a better known one.
const TAUGHT: f32 = 1.75;
/// The least prior of an animal whose popularity is stated, so that it can still be found.
const LEAST_STATED: f32 = 0.1;
/// A larger stated popularity counts as this, so that no sum overflows.
const MOST_STATED: f64 = 1e15;

/// All that is known of one animal, apart from its answers.
#[derive(Clone, Debug, Default)]
pub struct Animal {
    pub id: CompactId,
    /// The popularity that a sheet states, on any scale.
    stated: Option<f64>,
    /// How many rows of sheets name the animal.
    pub rows: u32,
    /// How many guesses of an imported tree name it.
    pub paths: u32,
    /// The players who have thought of it, where one person weighs [`PERSON`].
    pub votes: u32,
    pub origin: Option<Origin>,
    pub backing: Backing,
    /// Whether a moderator has settled a fact of it.
    pub is_vouched_for: bool,
}

/// How an animal was first taught.
#[derive(Clone, Copy, Debug)]
pub struct Origin {
    /// The index of the animal that it was taken for, and that it presumably resembles.
    pub taken_for: u32,
    /// The index of the question that tells the two apart, if the teacher gave one.
    pub question: Option<u32>,
}

/// What every game starts from.
#[derive(Clone, Debug)]
pub struct Priors {
    /// Each animal's prior, by its index.
    pub weights: Vec<f32>,
    /// The indexes of the animals that came by a lesson.
    pub taught: Vec<usize>,
    /// The index of each animal that rests on one author of many lessons, and how far it is
    /// doubted for that, from 0 to 1.
    pub doubted: Vec<(usize, f32)>,
    /// The stated popularity of an ordinary animal: the mean of those that are stated.
    ordinary: f64,
}

impl Animal {
    pub fn new(id: CompactId) -> Self {
        Self {
            id,
            ..Self::default()
        }
    }

    /// Sets the popularity that a sheet states.
    pub fn state_popularity(&mut self, stated: f64) {
        self.stated = Some(stated.clamp(0.0, MOST_STATED));
    }

    /// How much the animal counts, from 0 to 1, given on whose word it rests.
    fn say(&self, authors: &Authors) -> f32 {
        match self.is_vouched_for {
            true => 1.0,
            false => authors.say(self.backing),
        }
    }

    fn voters(&self) -> f32 {
        self.votes as f32 / f32::from(PERSON)
    }
}

impl Priors {
    pub fn new(animals: &[Animal], authors: &Authors) -> Self {
        let stated = || animals.iter().filter_map(|animal| animal.stated);
        let mean = stated().sum::<f64>() / stated().count() as f64;
        let ordinary = if mean > 0.0 { mean } else { 1.0 };
        let votes: u64 = animals.iter().map(|animal| u64::from(animal.votes)).sum();
        let voters = votes as f32 / f32::from(PERSON);
        let crowding = (VOTES_PER_ANIMAL * animals.len() as f32 / voters).min(1.0);

        let weight = |animal: &Animal| {
            // The first voter always counts in full, since that is the teacher of a new animal.
            let first = animal.voters().min(1.0);
            let votes = animal.paths as f32 + first + crowding * (animal.voters() - first);
            // A stated figure counts by its square root, since players like to pick a hard animal.
            let base = match animal.stated {
                Some(stated) => ((stated / ordinary) as f32).sqrt().max(LEAST_STATED),
                None => VOTE * (1.0 + animal.rows as f32),
            };
            let has_question = animal.origin.is_some_and(|it| it.question.is_some());
            let novelty = if has_question { TAUGHT } else { 1.0 };
            (base + VOTE * votes) * novelty * animal.say(authors)
        };
        let indexes = 0..animals.len();
        let doubts = (indexes.clone()).map(|at| (at, 1.0 - animals[at].say(authors)));
        Self {
            weights: animals.iter().map(weight).collect(),
            taught: indexes.filter(|&at| animals[at].origin.is_some()).collect(),
            doubted: doubts.filter(|&(_, doubt)| doubt > 0.0).collect(),
            ordinary,
        }
    }

    /// The popularity to state in a sheet, so that an import gives this animal its prior again.
    pub fn to_state(&self, animal: &Animal, index: usize) -> f64 {
        match animal.stated {
            Some(stated) if animal.votes == 0 && animal.paths == 0 => stated,
            _ => {
                let weight = self.weights[index];
                let figure = f64::from(weight * weight) * self.ordinary;
                // Three digits are enough.
                format!("{figure:.2e}").parse().unwrap_or(figure)
            }
        }
    }
}
