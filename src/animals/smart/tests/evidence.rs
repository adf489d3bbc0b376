//! Summing opinions, and reading the evidence out.

use super::super::{Support, path_opinions};
use super::*;
use crate::animals::tree::{Record, RecordTree};

const ANIMAL: CompactId = 1;

fn differences(evidence: &Evidence, animal: CompactId, turns: &[Turn]) -> Vec<(CompactId, u8)> {
    let differences = evidence.compare(animal, turns).into_iter();
    differences
        .map(|it| (it.question, it.percent_yes))
        .collect()
}

#[test]
fn adding_an_animal_or_a_question_again_changes_nothing() {
    let mut evidence = evidence_of(&[
        opinion(1, &[(10, 100)], Source::Game),
        opinion(2, &[(10, 0)], Source::Aside),
    ]);
    let turns = [Turn::Asked(10, Answer::Yes)];
    let before = (evidence.bytes(), evidence.next(&turns, 20));
    evidence.add_animal(1);
    evidence.add_question(10);
    assert_eq!((evidence.bytes(), evidence.next(&turns, 20)), before);
}

#[test]
fn answers_about_terms_never_added_are_ignored() {
    let mut evidence = evidence_of(&[opinion(ANIMAL, &[(10, 100)], Source::Sheet)]);
    let before = evidence.bytes();
    evidence.add(&opinion(2, &[(10, 0)], Source::Game));
    evidence.add(&opinion(ANIMAL, &[(11, 0)], Source::Game));
    assert_eq!(evidence.bytes(), before);
    let steps = play(&evidence, 2, 20, |_| Answer::No);
    assert_eq!(steps, [GuesserMove::Guess(ANIMAL), GuesserMove::GiveUp]);
}

#[test]
fn a_question_repeated_in_an_opinion_counts_once() {
    let evidence = evidence_of(&[opinion(ANIMAL, &[(10, 100), (10, 0)], Source::Path)]);
    let turns = [Turn::Asked(10, Answer::No)];
    assert_eq!(differences(&evidence, ANIMAL, &turns), [(10, 100)]);
}

#[test]
fn a_percentage_above_a_hundred_counts_as_yes() {
    let evidence = evidence_of(&[opinion(ANIMAL, &[(10, 255)], Source::Sheet)]);
    let turns = [Turn::Asked(10, Answer::No)];
    assert_eq!(differences(&evidence, ANIMAL, &turns), [(10, 100)]);
}

#[test]
fn only_clear_differences_are_listed() {
    let evidence = evidence_of(&[
        opinion(
            ANIMAL,
            &[(10, 100), (11, 100), (12, 0), (13, 0), (14, 0)],
            Source::Game,
        ),
        opinion(ANIMAL, &[(10, 80), (11, 0)], Source::Game),
        opinion(2, &[(15, 100)], Source::Game),
    ]);
    let turns = [
        Turn::Asked(10, Answer::No),
        Turn::Asked(11, Answer::No),
        Turn::WrongGuess(2),
        Turn::Asked(12, Answer::Probably),
        Turn::Asked(13, Answer::Unknown),
        Turn::Asked(14, Answer::No),
        Turn::Asked(15, Answer::No),
    ];
    assert_eq!(differences(&evidence, ANIMAL, &turns), [(10, 90), (12, 0)]);
    assert_eq!(differences(&evidence, 99, &turns), []);
}

#[test]
fn size_follows_the_answers_held_and_not_animals_times_questions() {
    let bytes = |animals: u32| {
        let own_question = |id| opinion(id, &[(u32::MAX - id, 100)], Source::Path);
        evidence_of(&(0..animals).map(own_question).collect::<Vec<_>>()).bytes()
    };
    assert!(bytes(100) > 0);
    assert!(bytes(10_000) < 13 * bytes(1_000));
}

#[test]
fn a_difference_counts_only_people_and_only_a_majority_of_them() {
    let mut evidence = evidence_of(&[opinion(ANIMAL, &[(10, 100)], Source::Sheet)]);
    let mut people_after = |percent: Option<u8>| {
        percent.inspect(|&it| evidence.add(&opinion(ANIMAL, &[(10, it)], Source::Game)));
        evidence.compare(ANIMAL, &[Turn::Asked(10, Answer::No)])[0].people
    };
    let games = [None, Some(0), Some(100), Some(100)];
    assert_eq!(games.map(&mut people_after), [0, 0, 0, 2]);
}

#[test]
fn knowledge_gives_a_table_back_with_what_games_have_added() {
    let mut evidence = evidence_of(&[
        opinion(1, &[(10, 35), (11, 100)], Source::Sheet),
        opinion(2, &[(10, 0)], Source::Sheet),
    ]);
    evidence.set_popularity(1, 0.5);
    evidence.set_popularity(2, 7.5);
    evidence.add(&opinion(2, &[(10, 100)], Source::Game));
    let rows = evidence.knowledge(&[1, 2], &[11, 10]);
    assert_eq!(rows[0].cells, [Some(100), Some(35)]);
    assert_eq!(rows[1].cells, [None, Some(25)]);
    assert_eq!([rows[0].popularity, rows[1].popularity], [0.5, 14.0]);
}

#[test]
fn cells_are_found_in_whatever_order_their_animals_come() {
    let animals: Vec<_> = (0..500).collect();
    let mut evidence = Evidence::default();
    animals.iter().for_each(|&id| evidence.add_animal(id));
    evidence.add_question(1_000);
    for (stride, percent) in [(7, 100), (13, 0)] {
        for animal in animals.iter().map(|at| at * stride % 500) {
            evidence.add(&opinion(animal, &[(1_000, percent)], Source::Path));
        }
    }
    let rows = evidence.knowledge(&animals, &[1_000]);
    assert!(rows.iter().all(|row| row.cells == [Some(50)]));
}

#[test]
fn a_flood_of_like_answers_is_no_surer_than_a_few() {
    let confidence = |times: usize| {
        let both = [(1, 100), (2, 0)].map(|(id, yes)| opinion(id, &[(10, yes)], Source::Aside));
        let opinions: Vec<_> = both.into_iter().cycle().take(2 * times).collect();
        let turns = [Turn::Asked(10, Answer::Yes)];
        evidence_of(&opinions).next(&turns, 20).confidence
    };
    assert!(confidence(1) < confidence(3));
    assert_eq!(confidence(3), confidence(300));
}

fn opinions_of(tree: &RecordTree, term_of: impl Fn(usize) -> Option<CompactId>) -> Vec<Opinion> {
    let mut opinions = Vec::new();
    path_opinions(tree, term_of, |opinion| opinions.push(opinion));
    opinions
}

#[test]
fn each_guess_gives_the_answers_that_lead_to_it() {
    assert_eq!(
        opinions_of(&RecordTree::starter(), |index| Some(index as CompactId)),
        [
            opinion(1, &[(0, 100)], Source::Path),
            opinion(2, &[(0, 0)], Source::Path)
        ]
    );
}

#[test]
fn records_with_no_term_are_passed_over() {
    assert_eq!(
        opinions_of(&RecordTree::starter(), |index| (index == 2).then_some(7)),
        [opinion(7, &[], Source::Path)]
    );
}

#[test]
fn a_very_long_path_keeps_its_two_ends() {
    let guess = || Record::Guess {
        animal: "cod".into(),
    };
    let mut records = Vec::new();
    for _ in 0..1_000 {
        let (yes, no) = (records.len() + 1, records.len() + 2);
        records.extend([
            Record::Question {
                text: "Is it big?".into(),
                yes,
                no,
            },
            guess(),
        ]);
    }
    records.push(guess());
    let opinions = opinions_of(&RecordTree::new(records).unwrap(), |index| {
        Some(index as CompactId)
    });
    assert_eq!(opinions.len(), 1_001);
    let deepest = &opinions[1_000].answers;
    assert_eq!(
        (deepest.len(), deepest[0], deepest[63]),
        (64, (0, 0), (1_998, 0))
    );
}

#[test]
fn a_first_game_counts_even_with_no_answers() {
    let game = opinion(1, &[], Source::Game);
    assert_eq!(game.clone().less_already_said(&[]), Some(game));
}

#[test]
fn a_later_game_adds_only_new_questions_and_no_popularity() {
    let earlier = [opinion(1, &[(10, 100)], Source::Game)];
    assert_eq!(
        opinion(1, &[(10, 0), (11, 0)], Source::Game).less_already_said(&earlier),
        Some(opinion(1, &[(11, 0)], Source::Aside))
    );
    assert_eq!(
        opinion(1, &[(10, 0)], Source::Game).less_already_said(&earlier),
        None
    );
}

#[test]
fn a_first_game_after_an_aside_still_adds_popularity() {
    let earlier = [opinion(1, &[(10, 100)], Source::Aside)];
    assert_eq!(
        opinion(1, &[(10, 0)], Source::Game).less_already_said(&earlier),
        Some(opinion(1, &[], Source::Game))
    );
}

#[test]
fn a_settled_fact_outlasts_any_answers_until_it_is_handed_back() {
    let mut evidence = evidence_of(&[
        opinion(1, &[(10, 100)], Source::Sheet),
        opinion(2, &[(10, 50)], Source::Sheet),
    ]);
    evidence.settle(1, 10, Some(0));
    for _ in 0..50 {
        evidence.add(&opinion(1, &[(10, 100)], Source::Aside));
    }
    let after_yes = |evidence: &Evidence| evidence.next(&[Turn::Asked(10, Answer::Yes)], 2).step;
    assert_eq!(after_yes(&evidence), GuesserMove::Guess(2));
    assert_eq!(evidence.knowledge(&[1], &[10])[0].cells, [Some(0)]);
    let fact = evidence.fact(1, 10).unwrap();
    assert_eq!([fact.settled, fact.evidence], [Some(0), Some(100)]);

    evidence.settle(1, 10, None);
    assert_eq!(after_yes(&evidence), GuesserMove::Guess(1));
}

#[test]
fn a_fact_that_nobody_has_answered_is_unknown_again_once_it_is_handed_back() {
    let mut evidence = evidence_of(&[
        opinion(1, &[(10, 100)], Source::Sheet),
        opinion(2, &[], Source::Sheet),
    ]);
    let turns = [Turn::Asked(10, Answer::No)];
    let before = evidence.next(&turns, 20);
    evidence.settle(2, 10, Some(100));
    assert_eq!(evidence.facts_of(2).len(), 1);
    evidence.settle(2, 10, None);
    assert_eq!(evidence.facts_of(2), []);
    assert_eq!(evidence.next(&turns, 20), before);
}

#[test]
fn a_summary_counts_as_the_answers_that_it_sums() {
    let mut whole = parity_evidence();
    for source in [Source::Sheet, Source::Path, Source::Aside] {
        whole.add(&opinion(0, &[(101, 100)], source));
    }
    let fact = whole.fact(0, 101).unwrap();
    assert_eq!([fact.evidence, fact.imported], [Some(63), Some(57)]);
    assert_eq!(fact.support, Support { rows: 2, people: 2 });

    let summary = opinion(0, &[(101, 63)], Source::Summary(fact.support));
    let mut summed = evidence_of(&[summary]);
    for evidence in [&mut whole, &mut summed] {
        evidence.add(&opinion(0, &[(101, 0)], Source::Aside));
        let fact = evidence.fact(0, 101).unwrap();
        assert_eq!(fact.evidence, Some(56));
        assert_eq!(fact.support, Support { rows: 2, people: 3 });
    }
}

#[test]
fn a_cell_of_a_sheet_takes_a_few_bytes() {
    let answers: Vec<_> = (5_000..5_050).map(|id| (id, 100)).collect();
    let row = |animal| opinion(animal, &answers, Source::Sheet);
    let evidence = evidence_of(&(0..2_000).map(row).collect::<Vec<_>>());
    assert!(evidence.bytes() < 7 * 2_000 * 50, "{}", evidence.bytes());
}
