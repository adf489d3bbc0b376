//! Each animal's chance after the turns so far, and what a question would do to it.

use super::evidence::{Evidence, Question, Tally};
use super::{TermId, Turn, percent_yes};

const SLIP_CAREFUL: f64 = 0.01;
const SLIP_CARELESS: f64 = 0.1;
const CAREFUL_SHARE: f64 = 0.6;
const KIN_POWER: f64 = 0.5;
const KIN_PRIOR: f64 = 1.0;
const USUAL_DISPUTE: f64 = 0.1;
const DISPUTE_PRIOR: f64 = 5.0;
const MAX_DISPUTE: f64 = 0.9;
const NEGLIGIBLE: f64 = 0.0001;
const POPULARITY_PRIOR: f64 = 1.0;
const SHRINK: f64 = 1.0;

#[derive(Clone, Copy, Default)]
struct Candidate {
    by_player: [f64; 2],
    chance: f64,
    kinship: f64,
}

/// The chance of each animal, given a game's turns.
pub(super) struct Belief {
    /// By slot.
    candidates: Vec<Candidate>,
    /// Slots in order of id.
    order: Vec<(TermId, usize)>,
    slip: f64,
}

/// How people answer one question, at this point of a game.
struct Forecast {
    usual: f64,
    pull: f64,
}

impl Forecast {
    fn yes(&self, tally: &Tally) -> f64 {
        (tally.yeses() + self.pull * self.usual) / (tally.count() + self.pull)
    }
}

fn slipped(yes: f64, slip: f64) -> f64 {
    slip + (1.0 - 2.0 * slip) * yes
}

pub(super) fn entropy(p: f64) -> f64 {
    let p = p as f32;
    f64::from(-p * p.log2() - (1.0 - p) * (1.0 - p).log2())
}

impl Belief {
    pub fn after(evidence: &Evidence, turns: &[Turn]) -> Self {
        let mut belief = Belief {
            candidates: vec![Candidate::default(); evidence.animals.len()],
            order: evidence
                .animals
                .iter()
                .map(|(&id, a)| (id, a.slot as usize))
                .collect(),
            slip: 0.0,
        };
        for animal in evidence.animals.values() {
            let weight = f64::from(animal.popularity) + POPULARITY_PRIOR;
            belief.candidates[animal.slot as usize].by_player =
                [weight * CAREFUL_SHARE, weight * (1.0 - CAREFUL_SHARE)];
        }
        belief.normalise();
        for turn in turns {
            if let Turn::Asked(id, answer) = *turn
                && let Some(question) = evidence.questions.get(&id)
                && let Some(percent) = percent_yes(answer)
            {
                belief.hear(question, f64::from(percent) / 100.0);
            }
        }
        for turn in turns {
            if let Turn::WrongGuess(id) = turn
                && let Some(animal) = evidence.animals.get(id)
            {
                belief.candidates[animal.slot as usize].by_player = [0.0; 2];
            }
        }
        belief.normalise();
        belief
    }

    fn hear(&mut self, question: &Question, said: f64) {
        let yeses = self.yeses(question);
        for (candidate, yes) in self.candidates.iter_mut().zip(yeses) {
            let fit = said * yes + (1.0 - said) * (1.0 - yes);
            candidate.by_player[0] *= slipped(fit, SLIP_CAREFUL);
            candidate.by_player[1] *= slipped(fit, SLIP_CARELESS);
        }
        self.normalise();
    }

    fn yeses(&self, question: &Question) -> Vec<f64> {
        let forecast = self.forecast(question);
        let mut yeses = vec![forecast.usual; self.candidates.len()];
        for tally in question.tallies.values() {
            yeses[tally.slot as usize] = forecast.yes(tally);
        }
        yeses
    }

    fn normalise(&mut self) {
        let (mut careful, mut careless, mut best) = (0.0, 0.0, 0.0f64);
        for &(_, slot) in &self.order {
            let [a, b] = self.candidates[slot].by_player;
            careful += a;
            careless += b;
            best = best.max(a + b);
        }
        let total = (careful + careless).max(f64::MIN_POSITIVE);
        self.slip = (careful * SLIP_CAREFUL + careless * SLIP_CARELESS) / total;
        for c in &mut self.candidates {
            let sum = c.by_player[0] + c.by_player[1];
            c.kinship = if sum > best * NEGLIGIBLE {
                (sum / best).powf(KIN_POWER)
            } else {
                0.0
            };
            c.chance = sum / total;
            c.by_player = c.by_player.map(|w| w / total);
        }
    }

    fn forecast(&self, question: &Question) -> Forecast {
        let totals = &question.totals;
        let mean = (totals.share() + 0.5) / (question.tallies.len() as f64 + 1.0);
        let (mut yes, mut all) = (KIN_PRIOR * mean, KIN_PRIOR);
        for tally in question.tallies.values() {
            let kinship = self.candidates[tally.slot as usize].kinship;
            if kinship > 0.0 {
                yes += kinship * tally.share();
                all += kinship;
            }
        }
        let usual = yes / all;
        let dispute = ((totals.disagreement() / (2.0 * mean * (1.0 - mean))
            + DISPUTE_PRIOR * USUAL_DISPUTE)
            / (totals.repeated() + DISPUTE_PRIOR))
            .min(MAX_DISPUTE);
        Forecast {
            usual,
            pull: SHRINK * dispute / (1.0 - dispute),
        }
    }

    /// The animals not ruled out, with their chances, likeliest first.
    pub fn likeliest(&self, count: usize) -> Vec<(TermId, f64)> {
        let mut all: Vec<_> = self
            .order
            .iter()
            .map(|&(id, slot)| (id, self.candidates[slot].chance))
            .filter(|c| c.1 > 0.0)
            .collect();
        all.sort_by(|a, b| b.1.total_cmp(&a.1));
        all.truncate(count);
        all
    }

    /// The bits that the answer is expected to tell about the animal.
    pub fn information(&self, question: &Question) -> f64 {
        let forecast = self.forecast(question);
        let (mut known, mut yes, mut noise) = (0.0, 0.0, 0.0);
        for tally in question.tallies.values() {
            let candidate = &self.candidates[tally.slot as usize];
            if candidate.kinship > 0.0 {
                let p = slipped(forecast.yes(tally), self.slip);
                known += candidate.chance;
                yes += candidate.chance * p;
                noise += candidate.chance * entropy(p);
            }
        }
        let usual = slipped(forecast.usual, self.slip);
        entropy(yes + (1.0 - known) * usual) - noise - (1.0 - known) * entropy(usual)
    }

    /// The chance of winning by asking, and then making `guesses` guesses.
    pub fn win_after(&self, question: &Question, guesses: usize) -> f64 {
        let (mut if_yes, mut if_no) = (Vec::new(), Vec::new());
        for (c, yes) in self.candidates.iter().zip(self.yeses(question)) {
            let y = c.by_player[0] * slipped(yes, SLIP_CAREFUL)
                + c.by_player[1] * slipped(yes, SLIP_CARELESS);
            if c.kinship > 0.0 {
                if_yes.push(y);
                if_no.push(c.chance - y);
            }
        }
        [if_yes, if_no]
            .into_iter()
            .map(|mut v| {
                v.sort_by(|a, b| b.total_cmp(a));
                v.iter().take(guesses).sum::<f64>()
            })
            .sum()
    }
}
