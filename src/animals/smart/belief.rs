//! Works out each animal's chance after the turns so far.

use super::question::{Fraction, Question, WHOLE, with_slips};
use super::{CompactId, Evidence, Turn, percent_yes};
use crate::animals::answer::Answer;

/// How many animals the tree lacks, as a share of those that it knows. These are the *strangers*.
const STRANGERS: f64 = 0.1;
/// How many more strangers there are, which is what counts in a small tree.
const MORE_STRANGERS: f64 = 2.0;
/// A stranger is like some known animal, but for this share of answers, which could be anyone's.
const STRANGENESS: f32 = 0.3;
/// Where nobody has answered for a taught animal, how far it follows the one it was taken for.
const RESEMBLANCE: f32 = 0.8;
/// People who differ on one question tend to differ on related ones, which the chances don't allow
/// for. This is how steeply confidence falls as the questions asked are more disputed.
const DISTRUST: f32 = 3.0;
/// Only this many of the latest close guesses are weighed, since each takes a pass over the
/// evidence.
const CLOSE_GUESSES: usize = 3;
/// How likely `close` is for an animal that is nothing like the guess, beside 1 for its twin.
const UNLIKE: f32 = 0.002;
/// Every animal starts this far from a close guess, so that a few like answers make no twin.
const BENEFIT_OF_DOUBT: f32 = 0.5;
/// The fits of this many answers can be multiplied in an `f32`, which is quick, without underflow.
const ANSWERS_AT_ONCE: usize = 16;

/// The chance of each animal, given a game's turns.
pub struct Belief<'a> {
    evidence: &'a Evidence,
    /// Each animal's chance, by its index, supposing that the tree knows the player's animal. They
    /// sum to 1, or to 0 if no animal is left.
    pub chances: Vec<f32>,
    /// The chance that the tree knows the player's animal.
    pub known: f32,
    /// How far the chances can be taken at their word, from 0 to 1.
    pub trust: f32,
    /// The answers that the player has given, but for `unknown`.
    pub heard: Vec<HeardAnswer>,
}

/// One answer, beside what each animal would have led a player to say.
pub struct HeardAnswer {
    /// The answer as a percentage of yes.
    pub percent: u8,
    /// For each animal, the chance that a player means yes.
    pub yeses: Vec<Fraction>,
    /// That chance for an animal of which nothing is known.
    usual: Fraction,
}

/// An animal that is not ruled out.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub id: CompactId,
    pub index: usize,
    pub chance: f32,
}

/// Chances that are not yet scaled to sum to 1, by the animal's index.
struct Odds {
    known: Vec<f64>,
    /// The odds of a stranger that is like each known animal.
    strangers: Vec<f64>,
}

impl<'a> Belief<'a> {
    pub fn after(evidence: &'a Evidence, turns: &[Turn]) -> Self {
        let mut odds = Odds::before(evidence);
        let mut heard = Vec::with_capacity(turns.len());
        let (mut close_guesses, mut dispute) = (0, 0.0);
        for &turn in turns.iter().rev() {
            match turn {
                Turn::Asked(id, answer) => {
                    let Some((question, said)) = evidence.question(id).zip(percent_yes(answer))
                    else {
                        continue;
                    };
                    heard.push(HeardAnswer::new(evidence, question, said));
                    dispute += question.forecast().dispute;
                    // No to "Is it a bird?" has also refused the guess "bird".
                    if let Some(named) = question.named_animal.filter(|_| answer == Answer::No) {
                        odds.known[named as usize] = 0.0;
                    }
                }
                Turn::WrongGuess(id) | Turn::CloseGuess(id) => {
                    let Some(index) = evidence.animal_index(id) else {
                        continue;
                    };
                    odds.known[index as usize] = 0.0;
                    if turn == Turn::CloseGuess(id) && close_guesses < CLOSE_GUESSES {
                        close_guesses += 1;
                        let closeness: Vec<_> = closeness(evidence, index).collect();
                        multiply(&mut odds.known, &closeness);
                        multiply(&mut odds.strangers, &closeness);
                    }
                }
            }
        }
        odds.hear(&heard);
        // The first few answers have little to overlap with, so their dispute counts for less.
        let dispute: f32 = dispute / (heard.len() as f32 + 2.0);
        let known = sum(&odds.known).max(f64::MIN_POSITIVE);
        let scale = known.recip();
        // An animal that is merely unlikely stays in the game.
        let chance = |&odds: &f64| match odds {
            0.0 => 0.0,
            odds => ((odds * scale) as f32).max(1e-30),
        };
        Self {
            evidence,
            chances: odds.known.iter().map(chance).collect(),
            known: (known / (known + sum(&odds.strangers))) as f32,
            trust: 1.0 / (1.0 + DISTRUST * dispute * dispute),
            heard,
        }
    }

    /// Lists up to `count` animals, the likeliest first. Of equals, the lowest id comes first.
    pub fn likeliest(&self, count: usize) -> Vec<Candidate> {
        let mut likeliest = Shortlist::new(count);
        for (index, &chance) in self.chances.iter().enumerate() {
            if chance >= likeliest.least {
                let id = self.evidence.animals[index].id;
                likeliest.offer(chance, id, Candidate { id, index, chance });
            }
        }
        likeliest.items().collect()
    }

    /// The chance that the player's animal is one that a single author of many lessons has taught.
    pub fn unproven(&self) -> f32 {
        let doubted = self.evidence.priors().doubted.iter();
        doubted.map(|&(at, doubt)| self.chances[at] * doubt).sum()
    }

    /// The chance of winning by asking `question` and then making `guesses` guesses.
    pub fn win_after(&self, question: &Question, guesses: usize) -> f32 {
        let yeses = question.yeses(self.chances.len());
        let win_on = |said: f32| -> f32 {
            let (base, slope) = fit_line(said);
            let mut likeliest = Shortlist::new(guesses);
            for (chance, &yes) in self.chances.iter().zip(&yeses) {
                let joint = chance * (base + slope * f32::from(yes));
                if joint > likeliest.least {
                    likeliest.offer(joint, 0, joint);
                }
            }
            likeliest.items().sum()
        };
        win_on(1.0) + win_on(0.0)
    }
}

impl HeardAnswer {
    fn new(evidence: &Evidence, question: &Question, percent: u8) -> Self {
        let mut yeses = question.yeses(evidence.animals.len());
        let usual = question.forecast().usual;
        for &index in &evidence.priors().taught {
            if let Some(origin) = evidence.animals[index].origin {
                yeses[index] = presumed(yeses[index], yeses[origin.taken_for as usize], usual);
            }
        }
        Self {
            percent,
            yeses,
            usual,
        }
    }
}

/// The chance of a yes for a taught animal, whose `own` forecast is the `usual` one if nobody has
/// answered for it. It is then presumed to resemble the animal that it was taken for.
pub fn presumed(own: Fraction, taken_for: Fraction, usual: Fraction) -> Fraction {
    let unusual = f32::from(taken_for) - f32::from(usual);
    match own == usual {
        true => (i16::from(usual) + (RESEMBLANCE * unusual) as i16) as Fraction,
        false => own,
    }
}

impl Odds {
    fn before(evidence: &Evidence) -> Self {
        let priors = evidence.priors().weights.iter();
        let known: Vec<_> = priors.copied().map(f64::from).collect();
        let share = STRANGERS + MORE_STRANGERS / known.len() as f64;
        let strangers = known.iter().map(|prior| prior * share).collect();
        Self { known, strangers }
    }

    /// Multiplies each animal's odds by how well it fits the answers.
    fn hear(&mut self, answers: &[HeardAnswer]) {
        for answers in answers.chunks(ANSWERS_AT_ONCE) {
            let mut known = vec![1.0; self.known.len()];
            let mut strangers = known.clone();
            for answer in answers {
                let (base, slope) = fit_line(f32::from(answer.percent) / 100.0);
                let strange_base = base + STRANGENESS * slope * f32::from(answer.usual);
                let strange_slope = (1.0 - STRANGENESS) * slope;
                let fits = known.iter_mut().zip(&mut strangers);
                for ((known, stranger), &yes) in fits.zip(&answer.yeses) {
                    *known *= base + slope * f32::from(yes);
                    *stranger *= strange_base + strange_slope * f32::from(yes);
                }
            }
            multiply(&mut self.known, &known);
            multiply(&mut self.strangers, &strangers);
        }
    }
}

fn multiply(odds: &mut [f64], factors: &[f32]) {
    for (odds, &factor) in odds.iter_mut().zip(factors) {
        *odds *= f64::from(factor);
    }
}

/// Finds the index of the animal, other than `except`, that best fits some answers. Each answer
/// is a question's index and a percentage of yes. With no answers, nothing fits best.
pub fn best_fit(evidence: &Evidence, answers: &[(u32, u8)], except: u32) -> Option<u32> {
    let heard = answers.iter().map(|&(question, percent)| {
        HeardAnswer::new(evidence, &evidence.questions[question as usize], percent)
    });
    let mut odds = Odds::before(evidence);
    odds.hear(&heard.collect::<Vec<_>>());
    let others = (0..).zip(odds.known).filter(|&(index, _)| index != except);
    let (index, _) = others.max_by(|a, b| a.1.total_cmp(&b.1))?;
    (!answers.is_empty()).then_some(index)
}

/// For each animal, how likely a player who thinks of it is to call the guess at `index` close.
fn closeness(evidence: &Evidence, index: u32) -> impl Iterator<Item = f32> {
    // Each pair is summed over the questions answered for both the animal and the guess: how far
    // the animal is from the guess, and how far an ordinary animal would be.
    let mut distances = vec![(0u64, 0u64); evidence.animals.len()];
    for question in &evidence.questions {
        let Some(guess) = question.column.cell(index) else {
            continue;
        };
        let (guess, mean) = (guess.share(), f32::from(question.forecast().usual) / WHOLE);
        let ordinary = (WHOLE * (guess * (1.0 - mean) + (1.0 - guess) * mean)) as u32;
        question.column.cells().for_each(|cell| {
            let distance = &mut distances[cell.animal as usize];
            distance.0 += u64::from((WHOLE * (cell.share() - guess).abs()) as u32);
            distance.1 += u64::from(ordinary);
        });
    }
    distances.into_iter().map(|(distance, ordinary)| {
        let doubt = BENEFIT_OF_DOUBT * WHOLE;
        let likeness = (1.0 - (distance as f32 + doubt) / (ordinary as f32 + doubt)).max(0.0);
        UNLIKE + (likeness * likeness) * (likeness * likeness)
    })
}

/// The items with the highest scores above 0 among those offered. Of equals, the lowest id wins.
pub struct Shortlist<T> {
    /// Each item with its score and its id, the best first.
    kept: Vec<(f32, CompactId, T)>,
    length: usize,
    /// An item with a lower score than this cannot get on the list.
    pub least: f32,
}

impl<T> Shortlist<T> {
    pub fn new(length: usize) -> Self {
        Self {
            kept: Vec::with_capacity(length + 1),
            length,
            least: f32::MIN_POSITIVE,
        }
    }

    pub fn offer(&mut self, score: f32, id: CompactId, item: T) {
        if score >= self.least {
            let at = self.kept.partition_point(|it| (it.0, id) > (score, it.1));
            self.kept.insert(at, (score, id, item));
            self.kept.truncate(self.length);
            let last = self.kept.get(self.length.saturating_sub(1));
            self.least = last.map_or(self.least, |it| it.0);
        }
    }

    /// The items, the best first.
    pub fn items(self) -> impl Iterator<Item = T> {
        self.kept.into_iter().map(|(_, _, item)| item)
    }
}

/// Sums values in four lanes, which the compiler can vectorise.
fn sum(values: &[f64]) -> f64 {
    let (chunks, rest) = values.as_chunks::<4>();
    let add = |lanes: [f64; 4], chunk: &[f64; 4]| std::array::from_fn(|at| lanes[at] + chunk[at]);
    chunks.iter().fold([0.0; 4], add).iter().chain(rest).sum()
}

/// How well an answer, from 0 for no to 1 for yes, fits an animal is a straight line in the
/// animal's chance of a yes, as a [`Fraction`]. Returns that line's base and slope.
fn fit_line(said: f32) -> (f32, f32) {
    let fit = |yes: f32| said * with_slips(yes) + (1.0 - said) * (1.0 - with_slips(yes));
    (fit(0.0), (fit(1.0) - fit(0.0)) / WHOLE)
}
