//! Learning from players: a lesson sticks, one person has a bounded say, and sums lose nothing.

use super::*;

const VANDAL: AuthorId = 7;

#[test]
fn an_author_counts_once_however_often_a_game_is_stored() {
    let after = |authors: &[Option<AuthorId>]| {
        let mut evidence = parity_evidence();
        for &author in authors {
            evidence.add_by(&opinion(0, &[(101, 100)], Source::Game), author);
        }
        evidence.knowledge(&[0], &[101])
    };
    assert_eq!(after(&[Some(1), Some(1)]), after(&[Some(1)]));
    assert_ne!(after(&[Some(1), Some(2)]), after(&[Some(1)]));
    assert_eq!(after(&[None, None]), after(&[Some(1), Some(2)]));
}

#[test]
fn lies_about_everything_leave_every_animal_the_first_guess() {
    let mut evidence = parity_evidence();
    for animal in 0..32 {
        for (question, truth) in parity_row(animal) {
            let lie = opinion(animal, &[(question, 100 - truth)], Source::Game);
            evidence.add_by(&lie, Some(VANDAL));
        }
    }
    for animal in 0..32 {
        assert_eq!(guesses(&play_like(&evidence, animal, animal, 0)), [animal]);
    }
}

#[test]
fn many_people_can_overrule_a_table() {
    let mut evidence = parity_evidence();
    for author in 0..12 {
        evidence.add_by(&opinion(0, &[(101, 100)], Source::Game), Some(author));
    }
    assert_eq!(evidence.knowledge(&[0], &[101])[0].cells, [Some(80)]);
}

#[test]
fn a_flood_of_lessons_is_not_shown_and_an_honest_one_still_sticks() {
    let mut evidence = parity_evidence();
    for number in 0..300 {
        teach(&mut evidence, 1_000 + 2 * number, number % 32, VANDAL);
    }
    for animal in 0..32 {
        let steps = play_like(&evidence, animal, animal, 0);
        let is_spam = |step: &GuesserMove| {
            matches!(
                step,
                GuesserMove::Ask(1_000..) | GuesserMove::Guess(1_000..)
            )
        };
        assert!(!steps.iter().any(is_spam), "{steps:?}");
    }
    teach(&mut evidence, 500, 3, 1);
    assert_eq!(guesses(&play_like(&evidence, 500, 3, 501)), [500]);
}

#[test]
fn a_settled_fact_lifts_its_animal_and_its_question_out_of_a_flood() {
    let mut evidence = parity_evidence();
    for number in 0..300 {
        teach(&mut evidence, 1_000 + 2 * number, number % 32, VANDAL);
    }
    let first_guess = |evidence: &Evidence| guesses(&play_like(evidence, 1_000, 0, 1_001))[0];
    assert_eq!(first_guess(&evidence), 0);
    evidence.settle(1_000, 1_001, Some(100));
    assert_eq!(first_guess(&evidence), 1_000);
}

#[test]
fn a_question_that_one_author_spreads_is_not_asked() {
    let mut evidence = parity_evidence();
    // The lowest id, which wins a tie.
    evidence.add_question(99);
    for animal in 0..32 {
        let spam = opinion(animal, &[(99, percent(animal < 16))], Source::Game);
        evidence.add_by(&spam, Some(VANDAL));
    }
    assert_ne!(evidence.next(&[], 20).step, GuesserMove::Ask(99));
}

#[test]
fn one_teacher_of_dozens_of_animals_has_them_all_found() {
    let mut evidence = parity_evidence();
    let taught = (0..48).map(|number| (1_000 + 2 * number, number % 32));
    for (animal, like) in taught.clone() {
        teach(&mut evidence, animal, like, 1);
    }
    for (animal, like) in taught {
        let guesses = guesses(&play_like(&evidence, animal, like, animal + 1));
        assert!(
            guesses.iter().take(3).any(|&guess| guess == animal),
            "{guesses:?}"
        );
    }
}

#[test]
fn the_taught_question_tells_the_new_animal_from_the_old() {
    for like in 0..32 {
        let mut evidence = parity_evidence();
        teach(&mut evidence, 500, like, 1);
        for (animal, own) in [(500, 501), (like, 0)] {
            let steps = play_like(&evidence, animal, like, own);
            assert!(steps.contains(&GuesserMove::Ask(501)), "{steps:?}");
            assert_eq!(guesses(&steps), [animal]);
        }
    }
}

#[test]
fn a_new_animal_is_found_beside_a_very_popular_one() {
    let mut evidence = parity_evidence();
    for animal in 0..32 {
        evidence.set_popularity(animal, if animal == 3 { 1e6 } else { 10.0 });
    }
    assert_eq!(evidence.next(&[], 1).step, GuesserMove::Guess(3));
    teach(&mut evidence, 500, 3, 1);
    let steps = play_like(&evidence, 500, 3, 501);
    assert!(steps.contains(&GuesserMove::Ask(501)), "{steps:?}");
    assert!(guesses(&steps).iter().take(2).any(|&guess| guess == 500));
}

#[test]
fn a_new_animal_is_presumed_to_be_like_the_one_it_was_taken_for() {
    let mut evidence = parity_evidence();
    evidence.add_animal(500);
    evidence.add_question(501);
    evidence.add(&opinion(9, &[(501, 0)], Source::Aside));
    evidence.add(&opinion(500, &[(501, 100)], Source::Game));
    let answer = |(id, yes): (CompactId, u8)| Turn::Asked(id, (yes > 50).into());
    let mut turns: Vec<_> = parity_row(9).into_iter().take(7).map(answer).collect();
    turns.push(Turn::Asked(501, Answer::Yes));
    assert_eq!(evidence.next(&turns, 9).step, GuesserMove::Guess(500));
}

/// Loses a game about an unknown animal, and teaches it by name alone.
fn teach_name(evidence: &mut Evidence, animal: CompactId, answer: impl Fn(CompactId) -> bool) {
    let mut answers = Vec::new();
    play(evidence, animal, 20, |id| {
        answers.push((id, percent(answer(id))));
        answer(id).into()
    });
    evidence.add_animal(animal);
    evidence.add_lesson(&opinion(animal, &answers, Source::Game), Some(1));
}

#[test]
fn an_animal_taught_by_name_alone_is_found_even_if_it_answers_like_another() {
    for (like, differences) in (0..32).flat_map(|like| [(like, 0), (like, 3)]) {
        let answer = |id| parity(like, id) != (id <= 100 + differences);
        let mut evidence = parity_evidence();
        teach_name(&mut evidence, 500, answer);
        let steps = play(&evidence, 500, 20, |id| answer(id).into());
        assert_eq!(steps.last(), Some(&GuesserMove::Guess(500)));
        assert!(guesses(&steps).len() <= 2 && steps.len() < 20, "{steps:?}");
        assert!(guesses(&play_like(&evidence, like, like, 0)).len() <= 2);
    }
}

/// Adds the games with these numbers. Each is by a new person, and one answer in ten is wrong.
fn add_games(evidence: &mut Evidence, numbers: std::ops::Range<u32>) {
    for number in numbers {
        let animal = number % 32;
        let mut answers = parity_row(animal);
        answers.retain(|(id, _)| (id + number) % 3 == 0);
        let slip = number as usize % answers.len();
        answers[slip].1 = 100 - answers[slip].1;
        evidence.add_by(
            &opinion(animal, &answers, Source::Game),
            Some(number.into()),
        );
    }
}

#[test]
fn a_lesson_sticks_in_a_tree_that_has_been_played_for_long() {
    let mut evidence = parity_evidence();
    add_games(&mut evidence, 0..10_000);
    teach_name(&mut evidence, 500, |id| parity(3, id));
    let guesses = guesses(&play_like(&evidence, 500, 3, 0));
    assert!(guesses.iter().take(3).any(|&id| id == 500), "{guesses:?}");
}

#[test]
fn evidence_and_its_sums_stop_growing_with_the_games_played() {
    let mut evidence = parity_evidence();
    let mut sizes = |games| {
        add_games(&mut evidence, games);
        let sums = evidence.sums();
        [evidence.bytes(), sums.outline.len() + sums.cells.len()]
    };
    let (few, many) = (sizes(0..8_000), sizes(8_000..40_000));
    assert!(
        many[0] < 2 * few[0] && many[1] < 2 * few[1],
        "{few:?} {many:?}"
    );
}

#[test]
fn sums_and_the_games_after_them_play_as_all_the_games_do() {
    let mut whole = parity_evidence();
    add_games(&mut whole, 0..100);
    for number in 0..60 {
        teach(&mut whole, 1_000 + 2 * number, number % 32, VANDAL);
    }
    teach_name(&mut whole, 600, |id| parity(9, id));
    // The sums end between the two halves of a lesson.
    whole.add_animal(500);
    whole.add_question(501);
    whole.add_by(&opinion(3, &[(501, 0)], Source::Aside), Some(2));

    let mut summed = parity_evidence();
    (whole.animals.iter()).for_each(|animal| summed.add_animal(animal.id));
    (whole.questions.iter()).for_each(|question| summed.add_question(question.id));
    summed.add_sums(whole.sums().parse().unwrap(), |id| id);
    for evidence in [&mut whole, &mut summed] {
        evidence.add_by(&opinion(500, &[(501, 100)], Source::Game), Some(2));
        add_games(evidence, 100..150);
        teach(evidence, 700, 5, VANDAL);
    }
    for (animal, like) in [(3, 3), (500, 3), (600, 9), (700, 5), (1_002, 1)] {
        let game = |evidence| play_like(evidence, animal, like, animal + 1);
        assert_eq!(game(&summed), game(&whole));
        assert_eq!(summed.facts_of(animal), whole.facts_of(animal));
        let popularity = |evidence: &Evidence| evidence.knowledge(&[animal], &[]);
        assert_eq!(popularity(&summed), popularity(&whole));
    }
}

#[test]
fn sums_follow_a_rewording_and_leave_out_what_was_deleted() {
    let game = |animal, yes| opinion(animal, &[(10, yes), (11, yes)], Source::Game);
    let sums = evidence_of(&[game(1, 100), game(2, 0), game(3, 0)]).sums();
    let mut evidence = Evidence::default();
    evidence.add_animal(1);
    evidence.add_question(12);
    let current = |id| match id {
        2 => 1,
        10 => 12,
        id => id,
    };
    evidence.add_sums(sums.parse().unwrap(), current);
    let facts = evidence.facts_of(1);
    assert_eq!((facts.len(), facts[0].evidence), (1, Some(50)));
}

#[test]
fn sums_of_another_version_are_not_used() {
    let mut sums = evidence_of(&[opinion(1, &[(10, 100)], Source::Game)]).sums();
    sums.outline = sums.outline.replace(r#""version":"#, r#""version":9"#);
    assert!(sums.parse().is_none());
}

/// Makes the evidence after a lost game that was answered as for `like`. Its lesson teaches the
/// animal 500 with the question 501, against a last guess that is nothing like it.
fn taught_against_a_poor_guess(like: CompactId) -> Evidence {
    let mut evidence = parity_evidence();
    evidence.add_animal(500);
    evidence.add_question(501);
    let mut answers = parity_row(like);
    answers.retain(|(id, _)| [101, 102, 104, 108, 116].contains(id));
    answers.push((501, 100));
    evidence.add_lesson(&opinion(31 - like, &[(501, 0)], Source::Aside), Some(1));
    evidence.add_lesson(&opinion(500, &answers, Source::Game), Some(1));
    evidence
}

#[test]
fn a_taught_animal_resembles_its_best_fit_and_not_the_last_guess() {
    for like in 0..32 {
        let steps = play_like(&taught_against_a_poor_guess(like), 500, like, 501);
        assert_eq!(guesses(&steps), [500], "{steps:?}");
    }
}

#[test]
fn no_turns_are_spent_on_what_a_taught_animal_is_presumed_to_share_with_its_rival() {
    for like in 0..32 {
        let steps = play_like(&taught_against_a_poor_guess(like), 500, like, 501);
        assert!(steps.len() <= 12, "{steps:?}");
    }
}
