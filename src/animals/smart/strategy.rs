//! Chooses the guesser's next move: which question to ask, or whether to guess.

use super::belief::{Belief, Candidate, Shortlist};
use super::question::Question;
use super::weights::Weights;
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
/// How many questions pass the sieve, to be weighed exactly.
const SIFTED: usize = 24;
/// How many of the most telling questions are looked at closely.
const SHORTLIST: usize = 8;
/// The question that an animal was taught with is asked at once when the animal has this chance...
const LESSON_LIKELY: f32 = 0.3;
/// ...and is asked before a guess when the animal has this chance.
const LESSON_POSSIBLE: f32 = 0.05;

/// All that one move is chosen from.
struct MoveInputs<'a> {
    evidence: &'a Evidence,
    belief: &'a Belief<'a>,
    turns: &'a [Turn],
    /// The likeliest animals. There is at least one.
    leaders: &'a [Candidate],
    turns_left: usize,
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
        let weights = Weights::new(self.evidence, self.belief, self.leaders[0].chance);
        let (least_bits, unproven) = (self.least_bits(), self.belief.unproven());
        let mut shortlist = Shortlist::new(length);
        for question in self.promising_questions(&weights) {
            let bits = weights.bits(question, shortlist.least.max(least_bits));
            let standing = question.standing(&self.evidence.authors);
            // One author's questions are still the way to that author's animals.
            let is_telling = bits * (standing + unproven).min(1.0) > least_bits;
            if is_telling && bits * standing >= shortlist.least && self.may_ask(question) {
                shortlist.offer(bits * standing, question.id, question);
            }
        }
        (shortlist.items())
            .filter(|question| !weights.is_implied(question, self.belief))
            .collect()
    }

    /// Lists the questions that are worth weighing exactly: the best few of those that the sieve
    /// covers, and all the others.
    fn promising_questions(&self, weights: &Weights) -> impl Iterator<Item = &'a Question> {
        let (sieve, questions) = (self.evidence.sieve(), &self.evidence.questions);
        // Some of the best may have been asked already.
        let best = sieve.best(weights, SIFTED + self.turns.len());
        let best = best.map(|index| &questions[index]);
        let sifted = best.filter(|question| self.may_ask(question)).take(SIFTED);
        sifted.chain(sieve.uncovered.iter().map(|&index| &questions[index]))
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
