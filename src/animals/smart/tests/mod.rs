//! Tests of the smart guesser, and the trees and players that they share.

mod evidence;
mod learning;
mod play;
mod properties;
mod sieve;

use super::{AuthorId, CompactId, Evidence, GuesserMove, Opinion, Source, Turn, percent};
use crate::animals::answer::Answer;

fn opinion(animal: CompactId, answers: &[(CompactId, u8)], source: Source) -> Opinion {
    Opinion {
        animal,
        answers: answers.to_vec(),
        source,
    }
}

/// Makes evidence that knows every animal and question of the opinions.
fn evidence_of(opinions: &[Opinion]) -> Evidence {
    let mut evidence = Evidence::default();
    for opinion in opinions {
        evidence.add_animal(opinion.animal);
        for &(question, _) in &opinion.answers {
            evidence.add_question(question);
        }
        evidence.add(opinion);
    }
    evidence
}

/// Questions 101 to 131 ask for the parity of some of an animal's five bits, so any two of the 32
/// animals differ on half of them.
fn parity(animal: CompactId, question: CompactId) -> bool {
    (animal & (question - 100)).count_ones() % 2 == 1
}

fn parity_row(animal: CompactId) -> Vec<(CompactId, u8)> {
    (101..132)
        .map(|id| (id, percent(parity(animal, id))))
        .collect()
}

fn parity_evidence() -> Evidence {
    let row = |animal| opinion(animal, &parity_row(animal), Source::Sheet);
    evidence_of(&(0..32).map(row).collect::<Vec<_>>())
}

/// Plays a game in which the player answers as for `like`, but says yes to the question `own`.
fn play_like(
    evidence: &Evidence,
    animal: CompactId,
    like: CompactId,
    own: CompactId,
) -> Vec<GuesserMove> {
    play(evidence, animal, 20, |id| {
        (id == own || id < 132 && parity(like, id)).into()
    })
}

/// Loses a game that is answered as for `like`, and teaches `animal` with the question `animal +
/// 1`.
fn teach(evidence: &mut Evidence, animal: CompactId, like: CompactId, author: AuthorId) {
    let steps = play_like(evidence, animal, like, 0);
    let mut answers = parity_row(like);
    answers.retain(|&(id, _)| steps.contains(&GuesserMove::Ask(id)));
    answers.push((animal + 1, 100));
    evidence.add_animal(animal);
    evidence.add_question(animal + 1);
    evidence.add_by(
        &opinion(like, &[(animal + 1, 0)], Source::Aside),
        Some(author),
    );
    evidence.add_by(&opinion(animal, &answers, Source::Game), Some(author));
}

fn guesses(steps: &[GuesserMove]) -> Vec<CompactId> {
    let guess = |step: &GuesserMove| match *step {
        GuesserMove::Guess(animal) => Some(animal),
        _ => None,
    };
    steps.iter().filter_map(guess).collect()
}

/// Plays a game about `animal`, and lists its moves down to the right guess or giving up.
fn play(
    evidence: &Evidence,
    animal: CompactId,
    max_turns: usize,
    mut answer: impl FnMut(CompactId) -> Answer,
) -> Vec<GuesserMove> {
    let (mut steps, mut turns) = (Vec::new(), Vec::new());
    loop {
        let step = evidence.next(&turns, max_turns).step;
        steps.push(step);
        turns.push(match step {
            GuesserMove::Ask(question) => Turn::Asked(question, answer(question)),
            GuesserMove::Guess(guess) if guess != animal => Turn::WrongGuess(guess),
            GuesserMove::Guess(_) | GuesserMove::GiveUp => return steps,
        });
    }
}
