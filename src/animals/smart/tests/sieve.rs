//! The sieve finds the telling questions, and never depends on when it was made.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::super::sieve::Sieve;
use super::*;

#[test]
fn the_few_telling_questions_are_found_wherever_they_are_among_hundreds() {
    // Questions 1,000 to 1,007 each ask for one bit of an animal. The others are true of two
    // animals each, and some in between have hardly been answered.
    let row = |animal: CompactId| {
        let mut answers = Vec::new();
        for number in 0..200 {
            if number % 25 == 7 {
                let bit = number / 25;
                answers.push((1_000 + bit, percent(animal >> bit & 1 == 1)));
            }
            answers.push((2_000 + number, percent(animal / 2 == number / 2)));
            if animal == 0 && number % 50 == 0 {
                answers.push((3_000 + number, 100));
            }
        }
        opinion(animal, &answers, Source::Sheet)
    };
    let evidence = evidence_of(&(0..256).map(row).collect::<Vec<_>>());
    for animal in [1, 100, 171, 255] {
        let steps = play(&evidence, animal, 20, |id| match id {
            1_000..2_000 => (animal >> (id - 1_000) & 1 == 1).into(),
            _ => (id < 3_000 && animal / 2 == (id - 2_000) / 2).into(),
        });
        let is_a_bit = |step: &GuesserMove| matches!(step, GuesserMove::Ask(1_000..2_000));
        assert!(steps[..6].iter().all(is_a_bit), "{steps:?}");
        assert_eq!(guesses(&steps), [animal]);
    }
}

#[test]
fn a_sieve_that_has_followed_every_change_equals_a_new_one() {
    let (mut evidence, mut rng) = (parity_evidence(), ChaCha8Rng::seed_from_u64(1));
    for _ in 0..1_000 {
        let (animal, question) = (rng.random_range(0..36), rng.random_range(130..135));
        let said = rng.random_range(0..=100);
        match rng.random_range(0..50) {
            0 => evidence.add_animal(animal),
            1 => evidence.add_question(question),
            2..15 => evidence.settle(animal, question, Some(said)),
            15..45 => evidence.settle(animal, question, None),
            _ => evidence.add(&opinion(animal, &[(question, said)], Source::Game)),
        }
        let new = Sieve::new(&evidence.questions, evidence.animals.len());
        assert_eq!(*evidence.sieve(), new);
    }
}
