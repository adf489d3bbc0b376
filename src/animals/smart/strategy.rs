//! Chooses between asking and guessing.

use std::collections::HashSet;

use super::belief::Belief;
use super::{Evidence, Next, Step, TermId, Turn};

const SURE_ENOUGH: f64 = 0.55;
const LEAST_BITS: f64 = 0.01;
const ENDGAME: f64 = 5.0;
const SHORTLIST: f64 = 8.0;
const ASK_BONUS: f64 = 0.0;

impl Evidence {
    /// The move after `turns`, in a game of at most `max_turns`.
    pub fn next(&self, turns: &[Turn], max_turns: usize) -> Next {
        let belief = Belief::after(self, turns);
        let left = max_turns.saturating_sub(turns.len());
        let likeliest = belief.likeliest(left.max(1));
        let confidence = likeliest.first().map_or(0.0, |best| best.1);
        let step = match likeliest.first() {
            Some(&(animal, _)) if left > 0 => self
                .question(&belief, turns, left, &likeliest)
                .map_or(Step::Guess(animal), Step::Ask),
            _ => Step::GiveUp,
        };
        Next { step, confidence }
    }

    fn question(
        &self,
        belief: &Belief,
        turns: &[Turn],
        left: usize,
        likeliest: &[(TermId, f64)],
    ) -> Option<TermId> {
        if left == 1 || likeliest[0].1 > SURE_ENOUGH {
            return None;
        }
        let asked: HashSet<TermId> = turns
            .iter()
            .filter_map(|turn| match turn {
                Turn::Asked(id, _) => Some(*id),
                Turn::WrongGuess(_) => None,
            })
            .collect();
        let mut ranked: Vec<_> = self
            .questions
            .iter()
            .filter(|(id, _)| !asked.contains(id))
            .map(|(&id, question)| (id, question, belief.information(question)))
            .filter(|q| q.2 > LEAST_BITS)
            .collect();
        ranked.sort_by(|a, b| b.2.total_cmp(&a.2));
        if left > ENDGAME as usize {
            return ranked.first().map(|q| q.0);
        }
        let mut best = (None, likeliest.iter().map(|a| a.1).sum::<f64>() - ASK_BONUS);
        for &(id, question, _) in ranked.iter().take(SHORTLIST as usize) {
            let win = belief.win_after(question, left - 1);
            if win > best.1 {
                best = (Some(id), win);
            }
        }
        best.0
    }
}
