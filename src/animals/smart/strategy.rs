//! Chooses between asking and guessing.

use std::collections::HashSet;

use super::belief::{Belief, best, entropy};
use super::{Evidence, Next, Step, TermId, Turn};

/// An animal with a greater chance than this is guessed without weighing any question.
const SURE_ENOUGH: f64 = 0.55;
/// A guess tells as much as a question with the same odds, but wrong guesses make a dull game.
const GUESS_DISCOUNT: f64 = 0.45;
/// A question that tells fewer bits than this tells nothing.
const LEAST_BITS: f64 = 0.01;
/// The last turns, which are planned for the chance of winning rather than for information.
const ENDGAME_TURNS: usize = 6;
/// How many of the most telling questions the endgame weighs.
const SHORTLIST: usize = 8;
/// The extra worth of a question that is new for the player's animal, and so teaches later games.
const CURIOSITY: f64 = 3.0;
/// Below this density of evidence curiosity fades, because the gaps are too many to fill.
const FILLABLE_DENSITY: f64 = 0.1;

impl Evidence {
    /// The move after `turns`, in a game of at most `max_turns` questions and guesses.
    pub fn next(&self, turns: &[Turn], max_turns: usize) -> Next {
        let belief = Belief::after(self, turns);
        let Some(&(animal, confidence)) = belief.likeliest(1).first() else {
            return Next {
                step: Step::GiveUp,
                confidence: 0.0,
            };
        };
        // A game opens with a question if it can, or a popular animal would leave nothing learnt.
        let is_under_way = !turns.is_empty();
        let ask_or_guess =
            |question: Option<TermId>| question.map_or(Step::Guess(animal), Step::Ask);
        let step = match max_turns.saturating_sub(turns.len()) {
            0 => Step::GiveUp,
            1 => Step::Guess(animal),
            _ if is_under_way && confidence > SURE_ENOUGH => Step::Guess(animal),
            left @ ..=ENDGAME_TURNS => ask_or_guess(self.winning_question(&belief, turns, left)),
            _ => {
                let to_beat = if is_under_way {
                    GUESS_DISCOUNT * entropy(confidence)
                } else {
                    0.0
                };
                ask_or_guess(self.telling_question(&belief, turns, to_beat))
            }
        };
        Next { step, confidence }
    }

    /// The question of most worth, if that is above `to_beat`.
    fn telling_question(&self, belief: &Belief, turns: &[Turn], to_beat: f64) -> Option<TermId> {
        let curiosity = CURIOSITY * (self.density() / FILLABLE_DENSITY).min(1.0);
        let (question, worth) = best(self.worths(belief, turns, curiosity), 1).pop()?;
        (worth > to_beat).then_some(question)
    }

    /// The question that wins most often if every later turn is a guess, unless guessing on all
    /// the turns `left` would win more often still.
    fn winning_question(&self, belief: &Belief, turns: &[Turn], left: usize) -> Option<TermId> {
        let likeliest = belief.likeliest(left);
        let by_guessing: f64 = likeliest.iter().map(|&(_, chance)| chance).sum();
        let shortlist = best(self.worths(belief, turns, 0.0), SHORTLIST);
        // Reversed, so that of equal winners the most telling comes last and is the maximum.
        let (question, win) = (shortlist.into_iter().rev())
            .filter_map(|(id, _)| Some((id, belief.win_after(self.question(id)?, left - 1) as f32)))
            .max_by(|a, b| a.1.total_cmp(&b.1))?;
        (win >= by_guessing as f32).then_some(question)
    }

    /// Each question not yet asked that tells something, with its worth in bits.
    fn worths(&self, belief: &Belief, turns: &[Turn], curiosity: f64) -> Vec<(TermId, f64)> {
        let asked: HashSet<TermId> = (turns.iter())
            .filter_map(|turn| match *turn {
                Turn::Asked(id, _) => Some(id),
                Turn::WrongGuess(_) => None,
            })
            .collect();
        (self.questions.iter())
            .map(|question| (question.id, belief.prospect(question)))
            .filter(|(id, prospect)| prospect.bits > LEAST_BITS && !asked.contains(id))
            .map(|(id, prospect)| (id, prospect.bits * (1.0 + curiosity * prospect.novelty)))
            .collect()
    }
}
