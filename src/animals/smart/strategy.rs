//! Chooses the guesser's next move: which question to ask, or whether to guess.

use super::belief::{Belief, Candidate, Shortlist};
use super::question::{
    BLOCK, Fraction, LEAST_NOISE, Question, WHOLE, entropy, has_less_entropy, noise, with_slips,
};
use super::{CompactId, Evidence, GuesserMove, NextMove, Turn};

/// An animal is guessed when it has this chance among the known ones...
const SURE_ENOUGH: f32 = 0.92;
/// ...and this chance with unknown ones allowed for.
const CONFIDENT_ENOUGH: f32 = 0.5;
/// A question that tells fewer bits than this tells nothing.
const LEAST_BITS: f32 = 0.03;
/// After this many turns a player would rather hear a fair guess than a weak question...
const PATIENCE: usize = 17;
/// ...so a question must tell this many bits, times the likeliest animal's chance.
const IMPATIENT_BITS: f32 = 0.35;
/// How many of the last turns are planned for the chance of winning rather than for information.
const CLOSING_TURNS: usize = 3;
/// How many of the most telling questions are looked at closely.
const SHORTLIST: usize = 8;
/// The question that an animal was taught with is asked at once when the animal has this chance...
const LESSON_LIKELY: f32 = 0.3;
/// ...and is asked before a guess when the animal has this chance.
const LESSON_POSSIBLE: f32 = 0.05;

/// The likeliest animal's weight. One that rounds to nothing has no part in choosing a question.
const HEAVIEST: f32 = 8_191.0;
/// The products of weights and [`Fraction`]s in this many blocks fit in an `i32`.
const RUN: usize = 1_024 / BLOCK;
/// Until taught animals have this chance between them, they leave the choice of questions alone. A
/// teacher who plays again is then asked the same questions, which are all that is known of their
/// animal.
const TAUGHT_MATTER: f32 = 0.4;
/// An answer is all but certain when the other answer has less than this chance.
const CERTAIN: f32 = 0.02;
/// An earlier answer is in doubt, and so worth checking, when the animals that fit it have less
/// than this chance.
const IN_DOUBT: f32 = 0.5;

/// All that one move is chosen from.
struct MoveInputs<'a> {
    evidence: &'a Evidence,
    belief: &'a Belief<'a>,
    turns: &'a [Turn],
    /// The likeliest animals. There is at least one.
    leaders: &'a [Candidate],
    turns_left: usize,
}

/// A belief in whole numbers, for weighing many questions quickly.
struct Weights {
    /// Each animal's weight, by its index.
    each: Vec<i16>,
    /// The same weights in blocks, less the blocks that weigh nothing. Late in a game, most do.
    blocks: Vec<Block>,
    total: i64,
    /// Turns a sum of weights times [`Fraction`]s into a mean, from 0 to 1.
    to_share: f32,
}

/// The weights of [`BLOCK`] animals in a row.
struct Block {
    /// The block's number, from 0.
    number: usize,
    weights: [i16; BLOCK],
}

impl Evidence {
    /// Chooses the move after `turns`, in a game of at most `max_turns` questions and guesses.
    pub fn next(&self, turns: &[Turn], max_turns: usize) -> NextMove {
        let belief = Belief::after(self, turns);
        let leaders = belief.likeliest(CLOSING_TURNS);
        let turns_left = max_turns.saturating_sub(turns.len());
        let inputs = MoveInputs {
            evidence: self,
            belief: &belief,
            turns,
            leaders: &leaders,
            turns_left,
        };
        let step = match (leaders.first(), turns_left) {
            (None, _) | (_, 0) => GuesserMove::GiveUp,
            (Some(leader), 1) => GuesserMove::Guess(leader.id),
            (Some(leader), _) => {
                (inputs.question()).map_or(GuesserMove::Guess(leader.id), GuesserMove::Ask)
            }
        };
        NextMove {
            step,
            confidence: leaders
                .first()
                .map_or(0.0, |it| f64::from(it.chance * belief.known * belief.trust)),
            is_out_of_turns: turns_left == 0 && !leaders.is_empty(),
        }
    }
}

impl<'a> MoveInputs<'a> {
    /// Picks the question to ask, or `None` if it is time to guess.
    fn question(&self) -> Option<CompactId> {
        let telling = if self.is_sure() {
            None
        } else if self.turns_left <= CLOSING_TURNS {
            self.winning_question()
        } else {
            // The most telling question is quicker to find alone, and seldom turns out implied.
            let first = |length| self.telling_questions(length).first().map(|it| it.id);
            first(1).or_else(|| first(SHORTLIST))
        };
        if self.turns_left <= CLOSING_TURNS {
            return telling;
        }
        let is_last_chance = telling.is_none() || self.turns_left == CLOSING_TURNS + 1;
        let chance = if is_last_chance {
            LESSON_POSSIBLE
        } else {
            LESSON_LIKELY
        };
        self.lesson_question(chance).or(telling)
    }

    /// Whether the likeliest animal should be guessed. That is only ever so straight after an
    /// answer: a guess at the start would learn nothing, and one after a miss reads like a list.
    fn is_sure(&self) -> bool {
        let chance = self.leaders[0].chance;
        self.has_just_asked()
            && chance > SURE_ENOUGH
            && chance * self.belief.known > CONFIDENT_ENOUGH
    }

    /// Finds an unasked question that a leader with at least this chance was taught with.
    fn lesson_question(&self, chance: f32) -> Option<CompactId> {
        (self.leaders.iter())
            .filter(|leader| leader.chance >= chance && !self.turns.is_empty())
            .filter_map(|leader| self.evidence.animals[leader.index].origin?.question)
            .map(|index| &self.evidence.questions[index as usize])
            .find(|question| self.may_ask(question))
            .map(|question| question.id)
    }

    /// Finds the question that wins most often if every later turn is a guess. Returns `None` if
    /// guessing on all the turns left would win more often still.
    fn winning_question(&self) -> Option<CompactId> {
        let leaders = self.leaders.iter().take(self.turns_left);
        let by_guessing: f32 = leaders.map(|leader| leader.chance).sum();
        let win = |question| self.belief.win_after(question, self.turns_left - 1);
        // The list is reversed, so that of equal winners the most telling is the maximum.
        let (question, win) = (self.telling_questions(SHORTLIST).into_iter().rev())
            .map(|question| (question.id, win(question)))
            .max_by(|a, b| a.1.total_cmp(&b.1))?;
        (win >= by_guessing).then_some(question)
    }

    /// Lists the `length` most telling questions that are worth asking, the best first, less
    /// those whose answers are implied.
    fn telling_questions(&self, length: usize) -> Vec<&'a Question> {
        let weights = Weights::new(self);
        let (least_bits, unproven) = (self.least_bits(), self.belief.unproven());
        let mut shortlist = Shortlist::new(length);
        for question in &self.evidence.questions {
            let bits = weights.bits(question, shortlist.least.max(least_bits));
            let standing = question.standing(&self.evidence.authors);
            // One author's questions are still the way to that author's animals.
            let is_telling = bits * (standing + unproven).min(1.0) > least_bits;
            if is_telling && bits * standing >= shortlist.least && self.may_ask(question) {
                shortlist.offer(bits * standing, question.id, question);
            }
        }
        let fitting = weights.fitting(self.belief);
        (shortlist.items())
            .filter(|question| !weights.is_implied(question, &fitting))
            .collect()
    }

    /// How many bits a question must tell to be worth a turn.
    fn least_bits(&self) -> f32 {
        let is_closing = self.turns_left <= CLOSING_TURNS;
        if self.turns.len() >= PATIENCE && self.has_just_asked() && !is_closing {
            LEAST_BITS.max(IMPATIENT_BITS * self.leaders[0].chance)
        } else {
            LEAST_BITS
        }
    }

    fn has_just_asked(&self) -> bool {
        matches!(self.turns.last(), Some(Turn::Asked(..)))
    }

    /// Whether a question is a real one, and has been put neither as a question nor as a guess.
    fn may_ask(&self, question: &Question) -> bool {
        let named = question.named_animal;
        let named = named.map(|index| self.evidence.animals[index as usize].id);
        let repeats = |turn: &Turn| match *turn {
            Turn::Asked(id, _) => id == question.id,
            Turn::WrongGuess(id) | Turn::CloseGuess(id) => Some(id) == named,
        };
        !self.turns.iter().any(repeats) && !question.is_a_guess()
    }
}

impl Weights {
    fn new(inputs: &MoveInputs) -> Self {
        let scale = HEAVIEST / inputs.leaders[0].chance;
        let mut each: Vec<_> = (inputs.belief.chances.iter())
            .map(|chance| (chance * scale + 0.5) as i16)
            .collect();
        let mut total = sum(&each);
        let taught = &inputs.evidence.priors().taught;
        let of_taught: i64 = taught.iter().map(|&index| i64::from(each[index])).sum();
        if (of_taught as f32) < TAUGHT_MATTER * total as f32 {
            taught.iter().for_each(|&index| each[index] = 0);
            total -= of_taught;
        }
        each.resize(each.len().next_multiple_of(BLOCK), 0);
        let blocks = each.as_chunks().0.iter().enumerate();
        let blocks = blocks.filter(|(_, weights)| **weights != [0; BLOCK]);
        let blocks = blocks.map(|(number, &weights)| Block { number, weights });
        Self {
            blocks: blocks.collect(),
            each,
            total,
            to_share: (total as f32 * WHOLE).recip(),
        }
    }

    /// Works out how many bits the answer to a question is expected to tell about the animal: the
    /// bits in the answer, less those that are noise. It may return 0 for fewer than `least`.
    fn bits(&self, question: &Question, least: f32) -> f32 {
        let forecast = question.forecast();
        // `rest` is the weight of the animals that have no forecast of their own.
        let mean = |sum: i64, rest: i64, usual: Fraction| {
            (sum + rest * i64::from(usual)) as f32 * self.to_share
        };
        let says_yes = |yes, rest| with_slips(mean(yes, rest, forecast.usual));
        let in_noise = |noisy, rest| mean(noisy, rest, noise(forecast.usual));
        if let Some(dense) = &forecast.dense {
            let (mut blocks, mut rest) = (&self.blocks[..], 0);
            while let [within @ .., last] = blocks
                && last.number * BLOCK >= dense.yeses.len()
            {
                (blocks, rest) = (within, rest + last.total());
            }
            let yes = says_yes(dot(blocks, &dense.yeses), rest);
            // Most questions fall short even if their answers have the least noise there is.
            if has_less_entropy(yes, least + LEAST_NOISE) {
                return 0.0;
            }
            return entropy(yes) - in_noise(dot(blocks, &dense.noises), rest);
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

    /// Whether the answer follows from one already given, as two legs follow from being a bird.
    /// Asking could only catch a slip, and would look as if the guesser hadn't listened.
    fn is_implied(&self, question: &Question, fitting: &[Vec<Block>]) -> bool {
        let shares = question.shares(self.each.len());
        fitting.iter().any(|blocks| {
            let yes = dot(blocks, &shares) as f32 / (total(blocks) as f32 * WHOLE);
            yes.min(1.0 - yes) < CERTAIN
        })
    }

    /// For each plain yes or no that is not in doubt, lists the weights of the animals that fit it.
    fn fitting(&self, belief: &Belief) -> Vec<Vec<Block>> {
        let firm = belief.heard.iter().filter(|it| it.percent % 100 == 0);
        let fitting = firm.map(|answer| -> Vec<_> {
            let is_yes = answer.percent > 0;
            let keep_fitting = |&Block {
                                    number,
                                    mut weights,
                                }: &Block| {
                let (yeses, _) = answer.yeses.as_chunks::<BLOCK>();
                for (weight, yes) in weights.iter_mut().zip(yeses[number]) {
                    let fit = if is_yes { yes } else { Fraction::MAX - yes };
                    *weight *= i16::from(fit > Fraction::MAX / 4);
                }
                Block { number, weights }
            };
            self.blocks.iter().map(keep_fitting).collect()
        });
        let is_undoubted = |blocks: &Vec<_>| total(blocks) as f32 > IN_DOUBT * self.total as f32;
        fitting.filter(is_undoubted).collect()
    }
}

fn sum(weights: &[i16]) -> i64 {
    weights.iter().map(|&weight| i64::from(weight)).sum()
}

impl Block {
    fn total(&self) -> i64 {
        self.weights.into_iter().map(i32::from).sum::<i32>().into()
    }
}

fn total(blocks: &[Block]) -> i64 {
    blocks.iter().map(Block::total).sum()
}

/// Sums the product of each animal's weight and its fraction. Most of a move's time goes here.
/// Summing in a fixed number of lanes lets the compiler vectorise it, and is three times as quick.
#[inline(never)]
fn dot(blocks: &[Block], fractions: &[Fraction]) -> i64 {
    let (fractions, _) = fractions.as_chunks::<BLOCK>();
    let run = |blocks: &[Block]| {
        let mut lanes = [0; BLOCK];
        for block in blocks {
            let fractions = &fractions[block.number];
            for lane in 0..BLOCK {
                lanes[lane] += i32::from(block.weights[lane]) * i32::from(fractions[lane]);
            }
        }
        i64::from(lanes.iter().sum::<i32>())
    };
    blocks.chunks(RUN).map(run).sum()
}
