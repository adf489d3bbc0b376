mod evidence;
mod opinions;
mod play;
mod properties;

use super::{Evidence, Opinion, Source, Step, TermId, Turn};
use crate::animals::answer::Answer;

fn opinion(animal: TermId, answers: &[(TermId, u8)], source: Source) -> Opinion {
    Opinion {
        animal,
        answers: answers.to_vec(),
        source,
    }
}

/// Evidence that knows every animal and question of the opinions.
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

/// Every step of a game about `animal`, down to the right guess or giving up.
fn play(
    evidence: &Evidence,
    animal: TermId,
    max_turns: usize,
    mut answer: impl FnMut(TermId) -> Answer,
) -> Vec<Step> {
    let (mut steps, mut turns) = (Vec::new(), Vec::new());
    loop {
        let step = evidence.next(&turns, max_turns).step;
        steps.push(step);
        turns.push(match step {
            Step::Ask(question) => Turn::Asked(question, answer(question)),
            Step::Guess(guess) if guess != animal => Turn::WrongGuess(guess),
            Step::Guess(_) | Step::GiveUp => return steps,
        });
    }
}
