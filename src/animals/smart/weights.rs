//! A belief in whole numbers, with which many questions can be weighed quickly.

use super::Evidence;
use super::belief::{Belief, HeardAnswer, presumed};
use super::question::{
    Fraction, LEAST_NOISE, Question, WHOLE, entropy, has_less_entropy, noise, with_slips,
};

/// The likeliest animal's weight. One that rounds to nothing has no part in choosing a question.
const HEAVIEST: f32 = 8_191.0;
/// This many products of a weight and a [`Fraction`] fit in an `i32`.
const RUN: usize = 1_024;
/// Until taught animals have this chance between them, they leave the choice of questions alone. A
/// teacher who plays again is then asked the same questions, which are all that is known of their
/// animal.
const TAUGHT_MATTER: f32 = 0.4;
/// A taught animal is a [`Lookalike`] if its weight is more than the total divided by this.
const MOST_LOOKALIKES: i64 = 8;
/// An answer is all but certain when the other answer has less than this chance.
const CERTAIN: f32 = 0.02;
/// An earlier answer is in doubt, and so worth checking, when the animals that fit it have less
/// than this chance.
const IN_DOUBT: f32 = 0.5;

/// How much each animal counts in the choice of a question.
pub struct Weights {
    /// Each animal's weight, by its index.
    pub each: Vec<i16>,
    pub total: i64,
    /// The taught animals that weigh enough to sway the choice.
    pub lookalikes: Vec<Lookalike>,
    /// Turns a sum of weights times [`Fraction`]s into a mean, from 0 to 1.
    to_share: f32,
}

/// A taught animal, and the one that it is presumed to answer like. Both are indexes.
#[derive(Clone, Copy)]
pub struct Lookalike {
    pub animal: usize,
    pub taken_for: usize,
}

impl Weights {
    /// Scales a belief in which the likeliest animal has `best_chance`.
    pub fn new(evidence: &Evidence, belief: &Belief, best_chance: f32) -> Self {
        let scale = HEAVIEST / best_chance;
        let weight = |chance: &f32| (chance * scale + 0.5) as i16;
        let mut each: Vec<_> = belief.chances.iter().map(weight).collect();
        let mut total = sum(&each);
        let taught = &evidence.priors().taught;
        let of_taught: i64 = taught.iter().map(|&index| i64::from(each[index])).sum();
        if (of_taught as f32) < TAUGHT_MATTER * total as f32 {
            taught.iter().for_each(|&index| each[index] = 0);
            total -= of_taught;
        }
        // In a large tree an animal may be little like the one that it was taken for. Presuming that
        // it is would leave out the questions that find it.
        let fitted = taught.iter().filter(|_| evidence.has_best_fits());
        let weighty = fitted.filter(|&&index| i64::from(each[index]) * MOST_LOOKALIKES > total);
        let lookalike = |&animal: &usize| {
            let taken_for = evidence.animals[animal].origin?.taken_for as usize;
            Some(Lookalike { animal, taken_for })
        };
        Self {
            lookalikes: weighty.filter_map(lookalike).collect(),
            each,
            total,
            to_share: (total as f32 * WHOLE).recip(),
        }
    }

    /// Works out how many bits the answer to a question is expected to tell about the animal: the
    /// bits in the answer, less those that are noise. It may return 0 for fewer than `least`.
    pub fn bits(&self, question: &Question, least: f32) -> f32 {
        let forecast = question.forecast();
        // `rest` is the weight of the animals that have no forecast of their own.
        let mean = |sum: i64, rest: i64, usual: Fraction| {
            (sum + rest * i64::from(usual)) as f32 * self.to_share
        };
        let (more_yes, more_noise) = self.by_resemblance(question);
        let says_yes = |yes, rest| with_slips(mean(yes + more_yes, rest, forecast.usual));
        let in_noise = |noisy, rest| mean(noisy + more_noise, rest, noise(forecast.usual));
        if let Some(dense) = &forecast.dense {
            let (within, beyond) = self.each.split_at(dense.yeses.len());
            let rest = sum(beyond);
            let yes = says_yes(dot(within, &dense.yeses), rest);
            // Many questions fall short even if their answers have the least noise there is.
            if has_less_entropy(yes, least + LEAST_NOISE) {
                return 0.0;
            }
            return entropy(yes) - in_noise(dot(within, &dense.noises), rest);
        }
        let (mut rest, mut yes, mut noisy) = (self.total, 0, 0);
        question.column.cells().for_each(|cell| {
            let weight = i64::from(self.each[cell.animal as usize]);
            if weight > 0 {
                let own = forecast.of(&cell);
                rest -= weight;
                yes += weight * i64::from(own);
                noisy += weight * i64::from(noise(own));
            }
        });
        entropy(says_yes(yes, rest)) - in_noise(noisy, rest)
    }

    /// Works out what the lookalikes add to the weighted sums of yes and of noise, by answering as
    /// they are presumed to and not as any animal would.
    fn by_resemblance(&self, question: &Question) -> (i64, i64) {
        let (usual, mut more_yes, mut more_noise) = (question.forecast().usual, 0, 0);
        for &Lookalike { animal, taken_for } in &self.lookalikes {
            let (weight, own) = (i64::from(self.each[animal]), question.yes(animal));
            let yes = presumed(own, question.yes(taken_for), usual);
            more_yes += weight * (i64::from(yes) - i64::from(own));
            more_noise += weight * (i64::from(noise(yes)) - i64::from(noise(own)));
        }
        (more_yes, more_noise)
    }

    /// Whether the answer follows from one already given, as two legs follow from being a bird.
    /// Asking could only catch a slip, and would look as if the guesser hadn't listened.
    pub fn is_implied(&self, question: &Question, belief: &Belief) -> bool {
        let shares = question.shares(self.each.len());
        let mut firm = belief.heard.iter().filter(|it| it.percent % 100 == 0);
        firm.any(|answer| {
            let fitting = self.fitting(answer);
            let total = sum(&fitting) as f32;
            total > IN_DOUBT * self.total as f32 && {
                let yes = dot(&fitting, &shares) as f32 / (total * WHOLE);
                yes.min(1.0 - yes) < CERTAIN
            }
        })
    }

    /// Lists the weights of the animals that fit a plain yes or no, with 0 for the others.
    fn fitting(&self, answer: &HeardAnswer) -> Vec<i16> {
        let opposite = if answer.percent > 0 { 0 } else { Fraction::MAX };
        let if_fitting = |(&weight, yes): (&i16, &Fraction)| {
            weight * i16::from(yes.abs_diff(opposite) > Fraction::MAX / 4)
        };
        self.each
            .iter()
            .zip(&answer.yeses)
            .map(if_fitting)
            .collect()
    }
}

fn sum(weights: &[i16]) -> i64 {
    let run = |weights: &[i16]| weights.iter().copied().map(i32::from).sum::<i32>();
    weights.chunks(RUN).map(run).map(i64::from).sum()
}

/// Sums the product of each animal's weight and its fraction. Narrow sums, in runs, let the compiler
/// vectorise it.
fn dot(weights: &[i16], fractions: &[Fraction]) -> i64 {
    let run = |(weights, fractions): (&[i16], &[Fraction])| {
        let pairs = weights.iter().zip(fractions);
        let products = pairs.map(|(&weight, &it)| i32::from(weight) * i32::from(it));
        i64::from(products.sum::<i32>())
    };
    weights
        .chunks(RUN)
        .zip(fractions.chunks(RUN))
        .map(run)
        .sum()
}
