//! The guesser's choice of moves.

use super::*;

const SHARK: CompactId = 1;
const ELEPHANT: CompactId = 2;
const SWIMS: CompactId = 10;

fn starter() -> Evidence {
    evidence_of(&[
        opinion(SHARK, &[(SWIMS, 100)], Source::Path),
        opinion(ELEPHANT, &[(SWIMS, 0)], Source::Path),
    ])
}

#[test]
fn the_starter_asks_then_guesses_both_animals_then_gives_up() {
    for max_turns in [3, 20] {
        assert_eq!(
            play(&starter(), 99, max_turns, |_| Answer::No),
            [
                GuesserMove::Ask(SWIMS),
                GuesserMove::Guess(ELEPHANT),
                GuesserMove::Guess(SHARK),
                GuesserMove::GiveUp
            ]
        );
    }
}

#[test]
fn two_turns_for_two_animals_are_both_guesses() {
    let steps = play(&starter(), ELEPHANT, 2, |_| Answer::No);
    assert_eq!(
        steps,
        [GuesserMove::Guess(SHARK), GuesserMove::Guess(ELEPHANT)]
    );
}

#[test]
fn with_no_animals_it_gives_up() {
    let next = Evidence::default().next(&[], 20);
    assert_eq!((next.step, next.confidence), (GuesserMove::GiveUp, 0.0));
}

#[test]
fn popular_animals_come_first_and_asides_add_no_popularity() {
    let game = |animal| opinion(animal, &[], Source::Game);
    let aside = || opinion(1, &[], Source::Aside);
    let evidence = evidence_of(&[aside(), aside(), aside(), game(2), game(3), game(3)]);
    assert_eq!(
        play(&evidence, 1, 20, |_| Answer::No),
        [
            GuesserMove::Guess(3),
            GuesserMove::Guess(2),
            GuesserMove::Guess(1)
        ]
    );
}

#[test]
fn a_question_that_tells_nothing_is_not_asked() {
    let mut evidence = evidence_of(&[
        opinion(1, &[(10, 100), (11, 50)], Source::Sheet),
        opinion(1, &[(10, 100)], Source::Aside),
        opinion(2, &[(10, 100), (11, 50)], Source::Sheet),
    ]);
    evidence.add_question(12);
    let steps = play(&evidence, 2, 20, |_| Answer::Yes);
    assert_eq!(steps, [GuesserMove::Guess(1), GuesserMove::Guess(2)]);
}

#[test]
fn a_hedged_answer_counts_for_less_and_an_unknown_one_for_nothing() {
    let after = |answer| starter().next(&[Turn::Asked(SWIMS, answer)], 20).confidence;
    assert!(after(Answer::Yes) > after(Answer::Probably));
    assert!(after(Answer::Probably) > after(Answer::Unknown));
    assert_eq!(after(Answer::Unknown), starter().next(&[], 20).confidence);
}

#[test]
fn an_answer_to_a_disputed_question_counts_for_less() {
    let confidence = |second_opinion: u8| {
        let mut opinions = vec![
            opinion(SHARK, &[(SWIMS, 100)], Source::Sheet),
            opinion(ELEPHANT, &[(SWIMS, 0)], Source::Sheet),
        ];
        let mut turns = vec![Turn::Asked(SWIMS, Answer::Yes)];
        for other in 20..40 {
            let first = if other % 2 == 0 { 100 } else { 0 };
            opinions.push(opinion(other, &[(SWIMS, first)], Source::Sheet));
            opinions.push(opinion(
                other,
                &[(SWIMS, first.abs_diff(second_opinion))],
                Source::Sheet,
            ));
            turns.push(Turn::WrongGuess(other));
        }
        evidence_of(&opinions).next(&turns, 100).confidence
    };
    assert!(confidence(0) > 1.5 * confidence(100));
}

#[test]
fn turns_about_forgotten_terms_only_use_up_turns() {
    let forgotten = [Turn::Asked(77, Answer::Yes), Turn::WrongGuess(78)];
    let turns = [forgotten[0], forgotten[1], Turn::Asked(SWIMS, Answer::Yes)];
    assert_eq!(starter().next(&turns, 20), starter().next(&turns[2..], 20));
    assert_eq!(starter().next(&forgotten, 2).step, GuesserMove::GiveUp);
}

#[test]
fn six_turns_are_enough_for_a_careful_player_and_32_animals() {
    let evidence = parity_evidence();
    for animal in 0..32 {
        let steps = play(&evidence, animal, 6, |id| parity(animal, id).into());
        assert_eq!(steps.last(), Some(&GuesserMove::Guess(animal)));
    }
}

#[test]
fn the_animal_is_found_after_two_wrong_answers() {
    let evidence = parity_evidence();
    for animal in 0..32 {
        let mut asked = 0;
        let steps = play(&evidence, animal, 20, |id| {
            asked += 1;
            (parity(animal, id) != [1, 3].contains(&asked)).into()
        });
        assert_eq!(steps.last(), Some(&GuesserMove::Guess(animal)));
    }
}

#[test]
fn it_asks_until_the_first_guess_is_right() {
    let evidence = parity_evidence();
    for animal in 0..32 {
        assert_eq!(guesses(&play_like(&evidence, animal, animal, 0)), [animal]);
    }
}

#[test]
fn it_does_not_ask_what_follows_from_an_answer() {
    let (bird, two_legs) = (10, 11);
    let row = |animal| {
        let yes = percent(animal < 4);
        opinion(animal, &[(bird, yes), (two_legs, yes)], Source::Sheet)
    };
    let evidence = evidence_of(&(0..20).map(row).collect::<Vec<_>>());
    assert_eq!(
        play(&evidence, 1, 20, |_| Answer::Yes)[..2],
        [GuesserMove::Ask(bird), GuesserMove::Guess(0)]
    );
}

#[test]
fn it_is_not_sure_of_the_last_animal_left_if_that_contradicts_an_answer() {
    let evidence = evidence_of(&[
        opinion(1, &[(10, 100)], Source::Path),
        opinion(2, &[(10, 0)], Source::Path),
    ]);
    let next = evidence.next(&[Turn::Asked(10, Answer::No), Turn::WrongGuess(2)], 20);
    assert_eq!(next.step, GuesserMove::Guess(1));
    assert!(next.confidence < 0.1, "{next:?}");
}

#[test]
fn a_close_guess_leads_to_an_animal_like_it() {
    let row = |animal: CompactId| {
        let answers: Vec<_> = (10..20).map(|id| (id, percent(animal > 3))).collect();
        opinion(animal, &answers, Source::Sheet)
    };
    let evidence = evidence_of(&(1..6).map(row).collect::<Vec<_>>());
    assert_eq!(
        evidence.next(&[Turn::WrongGuess(5)], 2).step,
        GuesserMove::Guess(1)
    );
    assert_eq!(
        evidence.next(&[Turn::CloseGuess(5)], 2).step,
        GuesserMove::Guess(4)
    );
}

#[test]
fn given_more_turns_it_asks_before_it_guesses_again() {
    let evidence = parity_evidence();
    let mut turns = vec![Turn::Asked(101, Answer::Unknown); 17];
    turns.extend([0, 1, 2].map(Turn::WrongGuess));
    let next = evidence.next(&turns, 20);
    assert_eq!(
        (next.step, next.is_out_of_turns),
        (GuesserMove::GiveUp, true)
    );
    assert!(matches!(
        evidence.next(&turns, 30).step,
        GuesserMove::Ask(_)
    ));
}

#[test]
fn with_every_animal_guessed_it_is_not_turns_that_it_lacks() {
    let evidence = evidence_of(&[opinion(1, &[], Source::Sheet)]);
    let next = evidence.next(&[Turn::WrongGuess(1)], 1);
    assert_eq!(
        (next.step, next.is_out_of_turns),
        (GuesserMove::GiveUp, false)
    );
}

#[test]
fn a_question_that_only_names_an_animal_is_left_to_the_guess() {
    let mut evidence = starter();
    evidence.set_named_animal(SWIMS, SHARK);
    let steps = play(&evidence, ELEPHANT, 20, |_| Answer::No);
    assert_eq!(steps, [SHARK, ELEPHANT].map(GuesserMove::Guess));
}

#[test]
fn a_kind_of_animal_is_not_put_again_once_it_is_refused() {
    let (bird, owl, is_bird) = (1, 2, 10);
    let row = |animal| opinion(animal, &[(is_bird, percent(animal <= owl))], Source::Sheet);
    let mut evidence = evidence_of(&(1..6).map(row).collect::<Vec<_>>());
    evidence.set_named_animal(is_bird, bird);

    let after_no = play(&evidence, 99, 20, |_| Answer::No);
    assert_eq!(after_no[0], GuesserMove::Ask(is_bird));
    assert_eq!(guesses(&after_no), [3, 4, 5, owl]);
    assert_eq!(guesses(&play(&evidence, bird, 20, |_| Answer::Yes)), [bird]);
    let after_guess = evidence.next(&[Turn::WrongGuess(bird)], 20).step;
    assert!(matches!(after_guess, GuesserMove::Guess(_)));
}

#[test]
fn with_thirty_turns_a_sure_guesser_is_as_quick_and_an_unsure_one_asks_on() {
    let evidence = parity_evidence();
    for animal in 0..32 {
        let game = |max_turns, unknowns: usize| {
            let mut asked = 0;
            play(&evidence, animal, max_turns, |id| {
                asked += 1;
                match asked > unknowns {
                    true => parity(animal, id).into(),
                    false => Answer::Unknown,
                }
            })
        };
        assert_eq!(game(30, 0), game(20, 0));
        assert_eq!(guesses(&game(30, 17)), [animal]);
    }
}
