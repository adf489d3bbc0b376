//! Learns from simulated games by the rules that the server follows.

use std::collections::HashMap;

use rand::{Rng, RngExt, seq::IndexedRandom};

use super::classic::ClassicTree;
use super::people::{Mind, Person};
use super::{Game, Knowledge, Options, play_smart};
use crate::animals::smart::{Evidence, Opinion, Source, TermId, percent};

/// Whether the one who plays a game is known, and so counts once for an animal and a question.
#[derive(Clone, Copy, PartialEq)]
pub enum Players {
    Named,
    Anonymous,
}

struct Learner {
    evidence: Evidence,
    players: Players,
    /// By teacher and animal.
    said: HashMap<(usize, TermId), Vec<Opinion>>,
}

/// What a tree of one guess knows after the classic games and then the smart ones, each by a random
/// teacher about a random row of their table. Every teacher has at least one row.
pub fn from_games(
    teachers: &[&Person],
    players: Players,
    options: &Options,
    rng: &mut impl Rng,
) -> Knowledge {
    let first_animal = teachers[0][0].animal;
    let mut tree = ClassicTree::single_guess(first_animal);
    let mut learner = Learner {
        evidence: Evidence::default(),
        players,
        said: HashMap::new(),
    };
    learner.evidence.add_animal(first_animal);
    for _ in 0..options.classic_games {
        let (teacher, mind) = draw(teachers, rng);
        let (game, at) = tree.play(mind, 0.0, rng);
        let lesson = lesson(teachers[teacher], mind, &game, rng);
        // A classic lesson needs a question; without one the animal is never named.
        if let Some(lesson) = lesson {
            tree.teach(at, mind.animal, lesson);
        } else if !game.found(mind) {
            continue;
        }
        learner.learn(teacher, mind.animal, &game, lesson);
    }
    for _ in 0..options.smart_games {
        let (teacher, mind) = draw(teachers, rng);
        let game = play_smart(&learner.evidence, mind, 0.0, options.max_turns, rng);
        let lesson = lesson(teachers[teacher], mind, &game, rng);
        learner.learn(teacher, mind.animal, &game, lesson);
    }
    Knowledge {
        evidence: learner.evidence,
        tree,
    }
}

fn draw<'a>(teachers: &[&'a Person], rng: &mut impl Rng) -> (usize, &'a Mind) {
    let teacher = rng.random_range(0..teachers.len());
    let rows = teachers[teacher];
    (teacher, &rows[rng.random_range(0..rows.len())])
}

/// After a lost game, a question that tells the teacher's animal from the last guess.
fn lesson(
    teacher: &Person,
    mind: &Mind,
    game: &Game,
    rng: &mut impl Rng,
) -> Option<(TermId, bool)> {
    let guess = game.last_guess.filter(|_| !game.found(mind))?;
    let rows: Vec<_> = teacher.iter().filter(|row| row.animal == guess).collect();
    mind.difference(rows.choose(rng)?, &game.answers, rng)
}

impl Learner {
    fn learn(
        &mut self,
        teacher: usize,
        animal: TermId,
        game: &Game,
        lesson: Option<(TermId, bool)>,
    ) {
        let mut answers: Vec<_> = (game.answers.iter())
            .filter_map(|&(question, answer)| Some((question, percent(answer?))))
            .collect();
        self.evidence.add_animal(animal);
        if let (Some((question, yes)), Some(guess)) = (lesson, game.last_guess) {
            self.evidence.add_question(question);
            answers.push((question, percent(yes)));
            let aside = Opinion {
                animal: guess,
                answers: vec![(question, percent(!yes))],
                source: Source::Aside,
            };
            self.count(teacher, aside);
        }
        let source = Source::Game;
        self.count(
            teacher,
            Opinion {
                animal,
                answers,
                source,
            },
        );
    }

    fn count(&mut self, teacher: usize, opinion: Opinion) {
        if self.players == Players::Anonymous {
            return self.evidence.add(&opinion);
        }
        let earlier = self.said.entry((teacher, opinion.animal)).or_default();
        if let Some(new) = opinion.less_already_said(earlier) {
            self.evidence.add(&new);
            earlier.push(new);
        }
    }
}
