//! Simulated games of both modes, and what the server would learn from them.

use rand::{Rng, RngExt};

use super::people::{Secret, Vocabulary};
use crate::animals::answer::Answer;
use crate::animals::smart::{
    AuthorId, CompactId, Evidence, GuesserMove, Opinion, Source, Turn, percent,
};
use crate::animals::tree::{Record, RecordTree};

/// A simulated player who is thinking of an animal.
#[derive(Clone, Copy)]
pub struct SimulatedPlayer<'a> {
    pub secret: &'a Secret,
    /// The chance that an answer is turned round.
    pub error: f64,
}

/// A finished game of either mode.
#[derive(Default)]
pub struct SimulatedGame {
    /// Each question asked, with `None` where the player had no view.
    pub answers: Vec<(CompactId, Option<bool>)>,
    /// How many of a classic tree's questions were about the animal's name.
    pub names_asked: usize,
    pub guesses: Vec<CompactId>,
    /// The guesser's confidence at its first guess.
    pub confidence: f64,
    pub is_found: bool,
}

/// What a player says at the end of a game.
#[derive(Clone, Copy)]
pub struct SimulatedLesson {
    pub animal: CompactId,
    /// A question that tells the animal from the last guess, with its answer for the animal.
    pub contrast: Option<(CompactId, bool)>,
}

impl<'a> SimulatedPlayer<'a> {
    /// Makes a player who never gives the wrong answer by mistake.
    pub fn careful(secret: &'a Secret) -> Self {
        Self { secret, error: 0.0 }
    }

    /// Answers yes as often as the player's cell says, but for errors. A blank cell gives `None`.
    pub fn answer(self, question: CompactId, rng: &mut impl Rng) -> Option<bool> {
        let yes = rng.random_range(0..100) < *self.secret.answers.get(&question)?;
        Some(yes != rng.random_bool(self.error))
    }

    /// Plays one smart game.
    pub fn play(self, evidence: &Evidence, max_turns: usize, rng: &mut impl Rng) -> SimulatedGame {
        let mut game = SimulatedGame::default();
        let mut turns = Vec::new();
        while !game.is_found {
            let next = evidence.next(&turns, max_turns);
            turns.push(match next.step {
                GuesserMove::Ask(question) => {
                    let answer = self.answer(question, rng);
                    game.answers.push((question, answer));
                    Turn::Asked(question, answer.map_or(Answer::Unknown, Answer::from))
                }
                GuesserMove::Guess(animal) => {
                    if game.guesses.is_empty() {
                        game.confidence = next.confidence;
                    }
                    game.guesses.push(animal);
                    game.is_found = animal == self.secret.animal;
                    Turn::WrongGuess(animal)
                }
                GuesserMove::GiveUp => break,
            });
        }
        game
    }
}

impl SimulatedGame {
    pub fn turns(&self) -> usize {
        self.answers.len() + self.names_asked + self.guesses.len()
    }

    /// Adds the opinions that the server would store for this game and its lesson.
    pub fn teach(
        &self,
        evidence: &mut Evidence,
        lesson: SimulatedLesson,
        author: Option<AuthorId>,
    ) {
        let mut answers: Vec<_> = (self.answers.iter())
            .filter_map(|&(question, answer)| Some((question, percent(answer?))))
            .collect();
        evidence.add_animal(lesson.animal);
        if let Some(((question, yes), &guess)) = lesson.contrast.zip(self.guesses.last()) {
            evidence.add_question(question);
            answers.push((question, percent(yes)));
            let aside = Opinion {
                animal: guess,
                answers: vec![(question, percent(!yes))],
                source: Source::Aside,
            };
            evidence.add_lesson(&aside, author);
        }
        let opinion = Opinion {
            animal: lesson.animal,
            answers,
            source: Source::Game,
        };
        evidence.add_lesson(&opinion, author);
    }
}

#[derive(Clone, Copy)]
enum ClassicNode {
    /// A question with no id is about the name, and parts rows that no column tells apart.
    Question {
        id: Option<CompactId>,
        yes: usize,
        no: usize,
    },
    Guess(CompactId),
}

/// A classic tree, in ids.
pub struct ClassicTree {
    nodes: Vec<ClassicNode>,
}

impl ClassicTree {
    pub fn single_guess(animal: CompactId) -> Self {
        Self {
            nodes: vec![ClassicNode::Guess(animal)],
        }
    }

    pub fn new(tree: &RecordTree, terms: &mut Vocabulary) -> Self {
        let node = |record: &Record| match *record {
            Record::Question { ref text, yes, no } => ClassicNode::Question {
                id: terms.column(text),
                yes,
                no,
            },
            Record::Guess { ref animal } => ClassicNode::Guess(terms.animal(animal)),
        };
        Self {
            nodes: tree.records().iter().map(node).collect(),
        }
    }

    /// Plays one classic game, and returns the index of its guess too. A player whose cell is blank
    /// must still say yes or no, and tosses a coin.
    pub fn play(&self, player: SimulatedPlayer, rng: &mut impl Rng) -> (SimulatedGame, usize) {
        let mut game = SimulatedGame::default();
        let mut at = 0;
        loop {
            match self.nodes[at] {
                ClassicNode::Guess(animal) => {
                    game.guesses.push(animal);
                    game.is_found = animal == player.secret.animal;
                    return (game, at);
                }
                ClassicNode::Question { id: None, yes, no } => {
                    game.names_asked += 1;
                    at = if self.leads_to(yes, player.secret.animal) {
                        yes
                    } else {
                        no
                    };
                }
                ClassicNode::Question {
                    id: Some(id),
                    yes,
                    no,
                } => {
                    let answer = player.answer(id, rng).unwrap_or_else(|| rng.random());
                    game.answers.push((id, Some(answer)));
                    at = if answer { yes } else { no };
                }
            }
        }
    }

    /// Replaces the guess at index `at` with `question`, whose `answer` leads to `animal`.
    pub fn teach(&mut self, at: usize, animal: CompactId, (question, answer): (CompactId, bool)) {
        let (old, new) = (self.nodes.len(), self.nodes.len() + 1);
        self.nodes
            .extend([self.nodes[at], ClassicNode::Guess(animal)]);
        let (yes, no) = if answer { (new, old) } else { (old, new) };
        let id = Some(question);
        self.nodes[at] = ClassicNode::Question { id, yes, no };
    }

    /// Whether the branch at index `at` has a guess of `animal`.
    fn leads_to(&self, at: usize, animal: CompactId) -> bool {
        match self.nodes[at] {
            ClassicNode::Guess(guess) => guess == animal,
            ClassicNode::Question { yes, no, .. } => {
                self.leads_to(yes, animal) || self.leads_to(no, animal)
            }
        }
    }
}
