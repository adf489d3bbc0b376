//! Each animal's chance after the turns so far, and what a question would do to those chances.

use super::evidence::{Evidence, Question, Tally};
use super::{TermId, Turn, percent_yes};

/// The chance that a player gives the opposite of the answer they mean.
const SLIP: f64 = 0.06;
/// The most weight that an animal's own tally gets, since the next player may see it differently.
const MOST_TRUST: f64 = 0.85;
/// How disputed a question is taken to be until people are seen to agree or differ on it.
const USUAL_DISPUTE: f64 = 0.15;
/// How many animals' worth of evidence that assumption counts for.
const USUAL_DISPUTE_WEIGHT: f64 = 5.0;

/// The chance of each animal, given a game's turns.
pub(super) struct Belief<'a> {
    evidence: &'a Evidence,
    /// In the order of the evidence's animals. They sum to 1, or to 0 when all are ruled out.
    chances: Vec<f64>,
}

/// What asking a question is expected to bring.
pub(super) struct Prospect {
    /// How much the answer tells about the animal.
    pub bits: f64,
    /// The chance that nobody has yet answered the question for the player's animal.
    pub novelty: f64,
}

/// Predicts a player's answer to one question.
struct Forecast {
    /// The share of yes over all the animals.
    mean: f64,
    /// How many answers the mean counts for beside an animal's own.
    pull: f64,
}

impl Forecast {
    fn new(question: &Question) -> Self {
        let totals = &question.totals;
        let mean = (totals.share() + 0.5) / (question.tallies.len() as f64 + 1.0);
        // 0 if people always agree about an animal, and 1 if no more than about different animals.
        let by_chance = 2.0 * mean * (1.0 - mean);
        let dispute = (totals.disagreement() / by_chance + USUAL_DISPUTE * USUAL_DISPUTE_WEIGHT)
            / (totals.repeated() + USUAL_DISPUTE_WEIGHT);
        let pull = dispute / (1.0 - dispute).max(f64::EPSILON);
        Self { mean, pull }
    }

    /// The chance of a yes for an animal that nobody has answered for.
    fn usual_yes(&self) -> f64 {
        with_slips(self.mean)
    }

    fn yes(&self, tally: &Tally) -> f64 {
        let count = f64::from(tally.count);
        let trust = MOST_TRUST * count / (count + self.pull);
        with_slips(self.mean + trust * (f64::from(tally.share) - self.mean))
    }
}

impl<'a> Belief<'a> {
    pub fn after(evidence: &'a Evidence, turns: &[Turn]) -> Self {
        let animals = evidence.animals.iter();
        let chances = animals.map(|animal| f64::from(animal.popularity) + 1.0);
        let mut belief = Self {
            evidence,
            chances: chances.collect(),
        };
        belief.normalise();
        for &turn in turns {
            match turn {
                Turn::Asked(id, answer) => {
                    if let (Some(question), Some(percent)) =
                        (evidence.question(id), percent_yes(answer))
                    {
                        belief.hear(question, f64::from(percent) / 100.0);
                    }
                }
                Turn::WrongGuess(id) => {
                    if let Some(place) = evidence.animal_place(id) {
                        belief.chances[place] = 0.0;
                    }
                }
            }
            belief.normalise();
        }
        belief
    }

    /// Up to `count` animals that are not ruled out, with their chances, likeliest first.
    pub fn likeliest(&self, count: usize) -> Vec<(TermId, f64)> {
        let ids = self.evidence.animals.iter().map(|animal| animal.id);
        let chances = ids.zip(self.chances.iter().copied());
        best(chances.filter(|&(_, chance)| chance > 0.0).collect(), count)
    }

    /// Takes time in proportion to the question's tallies, however many animals there are.
    pub fn prospect(&self, question: &Question) -> Prospect {
        let forecast = Forecast::new(question);
        let (mut novelty, mut yes, mut noise) = (1.0, 0.0, 0.0);
        for tally in &question.tallies {
            let chance = self.chances[tally.animal as usize];
            let animal_yes = forecast.yes(tally);
            novelty -= chance;
            yes += chance * animal_yes;
            noise += chance * entropy(animal_yes);
        }
        yes += novelty * forecast.usual_yes();
        noise += novelty * entropy(forecast.usual_yes());
        let bits = entropy(yes) - noise;
        Prospect { bits, novelty }
    }

    /// The chance of winning by asking `question` and then making `guesses` guesses.
    pub fn win_after(&self, question: &Question, guesses: usize) -> f64 {
        let yeses = self.yeses(question);
        let win_on = |said: f64| {
            let joint = self.chances.iter().zip(&yeses);
            let joint = joint.map(|(chance, &yes)| (0, chance * fit(said, yes)));
            best(joint.collect(), guesses)
                .iter()
                .map(|(_, chance)| chance)
                .sum::<f64>()
        };
        win_on(1.0) + win_on(0.0)
    }

    fn hear(&mut self, question: &Question, said: f64) {
        let yeses = self.yeses(question);
        for (chance, yes) in self.chances.iter_mut().zip(yeses) {
            *chance *= fit(said, yes);
        }
    }

    /// Each animal's chance of a yes.
    fn yeses(&self, question: &Question) -> Vec<f64> {
        let forecast = Forecast::new(question);
        let mut yeses = vec![forecast.usual_yes(); self.chances.len()];
        for tally in &question.tallies {
            yeses[tally.animal as usize] = forecast.yes(tally);
        }
        yeses
    }

    fn normalise(&mut self) {
        let total: f64 = self.chances.iter().sum();
        if total > 0.0 {
            self.chances.iter_mut().for_each(|chance| *chance /= total);
        }
    }
}

/// The `count` highest scores, highest first; of equals, the lowest id.
///
/// Scores compare at single precision. That hides the rounding that depends on the order in which
/// evidence arrived, so every replica breaks a tie the same way.
pub(super) fn best(mut scores: Vec<(TermId, f64)>, count: usize) -> Vec<(TermId, f64)> {
    let order = |a: &(TermId, f64), b: &(TermId, f64)| {
        (b.1 as f32).total_cmp(&(a.1 as f32)).then(a.0.cmp(&b.0))
    };
    if count < scores.len() {
        scores.select_nth_unstable_by(count, order);
        scores.truncate(count);
    }
    scores.sort_unstable_by(order);
    scores
}

/// The bits in a yes or no that has this chance, as (4pq)^¾: within 0.02 of the true figure, and
/// with no logarithm, which would be slower and may round differently from one machine to another.
pub(super) fn entropy(chance: f64) -> f64 {
    let spread = (4.0 * chance * (1.0 - chance)) as f32;
    f64::from((spread * spread.sqrt()).sqrt())
}

/// How well an answer, from 0 for no to 1 for yes, suits an animal with this chance of a yes.
fn fit(said: f64, yes: f64) -> f64 {
    said * yes + (1.0 - said) * (1.0 - yes)
}

fn with_slips(yes: f64) -> f64 {
    SLIP + (1.0 - 2.0 * SLIP) * yes
}
