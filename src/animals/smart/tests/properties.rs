//! What holds for any evidence and any player.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::super::question::entropy;
use super::*;

fn opinions() -> impl Strategy<Value = Vec<Opinion>> {
    let answers = vec((100..112u32, select(&[0, 0, 25, 50, 75, 100, 100])), 0..12);
    let source = select(&[Source::Sheet, Source::Path, Source::Game, Source::Aside]);
    let one = (0..15u32, answers, source);
    vec(
        one.prop_map(|(animal, answers, source)| opinion(animal, &answers, source)),
        1..40,
    )
}

/// Removes what could be a lesson: a pair of opinions in order, of which the first is an aside of
/// one answer.
fn without_lessons(mut opinions: Vec<Opinion>) -> Vec<Opinion> {
    opinions.retain(|it| it.source != Source::Aside || it.answers.len() != 1);
    opinions
}

/// Makes a player who gives these answers in order, whatever is asked.
fn script() -> impl Strategy<Value = Vec<Answer>> {
    vec(select(&Answer::ALL), 12)
}

/// Plays a game about an animal that the evidence doesn't know.
fn lost_game(evidence: &Evidence, script: &[Answer], max_turns: usize) -> Vec<GuesserMove> {
    let mut answers = script.iter();
    play(evidence, 99, max_turns, |_| *answers.next().unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_lost_game_repeats_nothing_and_ends_on_a_guess(
        opinions in opinions(), script in script(), max_turns in 1..30usize,
    ) {
        let evidence = evidence_of(&opinions);
        let mut steps = lost_game(&evidence, &script, max_turns);
        prop_assert_eq!(steps.pop(), Some(GuesserMove::GiveUp));
        prop_assert!(matches!(steps.last(), Some(GuesserMove::Guess(_))));
        for (at, step) in steps.iter().enumerate() {
            prop_assert!(!steps[..at].contains(step));
        }
        let all_guessed = opinions.iter().all(|said| steps.contains(&GuesserMove::Guess(said.animal)));
        prop_assert!(steps.len() == max_turns || (all_guessed && steps.len() < max_turns));
    }

    #[test]
    fn the_order_of_the_evidence_changes_no_move(
        (opinions, shuffled) in opinions()
            .prop_map(without_lessons)
            .prop_flat_map(|opinions| (Just(opinions.clone()), Just(opinions).prop_shuffle())),
        script in script(),
    ) {
        prop_assert_eq!(
            lost_game(&evidence_of(&opinions), &script, 12),
            lost_game(&evidence_of(&shuffled), &script, 12)
        );
    }

    #[test]
    fn confidence_is_a_chance_after_any_turns(
        opinions in opinions(),
        turns in vec(prop_oneof![
            9 => (95..115u32, select(&Answer::ALL)).prop_map(|(id, said)| Turn::Asked(id, said)),
            1 => (0..20u32).prop_map(Turn::WrongGuess),
        ], 0..100),
    ) {
        let confidence = evidence_of(&opinions).next(&turns, 100).confidence;
        prop_assert!((0.0..=1.0).contains(&confidence));
    }

    #[test]
    fn the_quick_entropy_is_close_to_the_true_one(p in 0.0001..0.9999f32) {
        let exact = -p * p.log2() - (1.0 - p) * (1.0 - p).log2();
        prop_assert!((entropy(p) - exact).abs() < 0.02);
    }
}
