//! Tests of one person's dialogue, in each of its states.

use proptest::prelude::*;

use super::{
    dialogue::{Awaited, Dialogue},
    reaction::Tone,
    scene::SeatedPlayer,
    *,
};
use crate::{
    animals::{answer::Answer, game::TURNS_FOR_PEOPLE, subject::Subject},
    go_fish::{Card, Kind, Level, Rank, Rules, Status},
    words::Language,
};

fn scene(game: InView) -> Scene {
    Scene {
        language: Language::ENGLISH,
        subject: Subject::default(),
        game,
        version: 1,
    }
}

/// Makes a table at which the person has one card of each rank given. Computer 1 is easy, computer
/// 2 is expert and the rest are normal.
fn table(ranks: &str, computers: u8) -> Scene {
    let cards = ranks
        .split(' ')
        .map(|rank| Card::parse(&format!("{rank}H")).unwrap());
    let hand: Vec<_> = cards.collect();
    let player = |seat: u8| SeatedPlayer {
        name: format!("Computer {seat}"),
        kind: match seat {
            0 => Kind::Human,
            1 => Kind::Computer(Level::Easy),
            2 => Kind::Computer(Level::Expert),
            _ => Kind::Computer(Level::Normal),
        },
        id: None,
        username: None,
        is_playing: true,
        is_away: false,
        cards: 5,
        sets: Vec::new(),
    };
    scene(InView::GoFish(GoFishScene {
        status: Status::Active,
        turn: Some(0),
        rules: Rules::Pairs,
        seat: 0,
        hand,
        pond: 20,
        players: (0..=computers).map(player).collect(),
        is_overdue: false,
        was_just_skipped: false,
    }))
}

/// Makes a game after two answers, the last of them a yes. With no `answers` open, it has given up
/// after guessing a shark.
fn animals(answers: &'static [Answer], is_smart: bool) -> Scene {
    scene(InView::Animals(AnimalsScene {
        max_turns: is_smart.then_some(TURNS_FOR_PEOPLE),
        answers,
        is_guessing: is_smart && answers.len() == 2,
        guess: Some("shark".to_owned()),
        answered: 2,
        last_answer: Some(Answer::Yes),
        can_continue: is_smart && answers.is_empty(),
        ..AnimalsScene::default()
    }))
}

/// Hears a message, on a tree that knows an elephant and a shark.
fn hear(dialogue: &mut Dialogue, scene: &Scene, text: &str) -> Reaction {
    match dialogue.hear(scene, text) {
        Reaction {
            task: Some(Task::LookUp(name)),
            ..
        } => {
            let recognition = match name.as_str() {
                "elefant" => Recognition::Near("elephant".to_owned()),
                "sharks" => Recognition::Refused("shark".to_owned()),
                _ => Recognition::New,
            };
            dialogue.recognise(scene, name, recognition)
        }
        reaction => reaction,
    }
}

/// Returns the step that the last of these messages asks for.
fn step_after(dialogue: &mut Dialogue, scene: &Scene, messages: &[&str]) -> Option<Step> {
    let reactions = messages
        .iter()
        .map(|message| hear(dialogue, scene, message));
    reactions.collect::<Vec<_>>().pop()?.step().cloned()
}

fn step(scene: &Scene, messages: &[&str]) -> Option<Step> {
    step_after(&mut Dialogue::default(), scene, messages)
}

fn lesson(animal: &str, contrast: Option<(&str, bool)>) -> Option<Step> {
    Some(Step::Teach {
        animal: animal.to_owned(),
        contrast: contrast.map(|(question, answer)| (question.to_owned(), answer)),
    })
}

/// Returns one state for each thing that the dialogue can wait for, with as many buttons as
/// possible.
fn every_state() -> Vec<(Dialogue, Scene)> {
    let fish = || table("A 2 3 4 5 6 7 8 9 10 J Q K", 5);
    let teaching = || animals(&[], true);
    let states: [(Scene, &[&str]); 10] = [
        (scene(InView::Nothing), &[]),
        (animals(&[Answer::Yes, Answer::No], true), &[]),
        (teaching(), &["elefant"]),
        (fish(), &[]),
        (fish(), &["queens"]),
        (animals(&Answer::ALL, true), &[]),
        (teaching(), &[]),
        (teaching(), &["cod"]),
        (teaching(), &["cod", "Can it fly"]),
        (teaching(), &["cod", "Can it fly", "no"]),
    ];
    let reach = |(scene, messages)| {
        let mut dialogue = Dialogue::default();
        dialogue.begin(Choice::Animals { is_smart: true });
        step_after(&mut dialogue, &scene, messages);
        (dialogue, scene)
    };
    states.into_iter().map(reach).collect()
}

#[test]
fn every_button_fits_every_platform_and_typing_its_label_does_the_same() {
    for language in Language::offered() {
        for (dialogue, scene) in every_state() {
            let scene = Scene { language, ..scene };
            let buttons = dialogue.buttons(&scene);
            assert!((1..=25).contains(&buttons.len()));
            for &button in &buttons {
                let (label, code) = (button.label(&scene), button.code());
                assert!(label.len() <= 75 && code.len() <= 24 && code.is_ascii());
                assert_eq!(
                    buttons.iter().filter(|other| other.code() == code).count(),
                    1
                );
                let (mut typed, mut pressed) = (dialogue.clone(), dialogue.clone());
                let (one, other) = (typed.hear(&scene, &label), pressed.press(&scene, button));
                assert!(one.tone != Tone::Nudge, "{label} is not understood");
                assert_eq!((one.task, one.tone), (other.task, other.tone), "{label}");
                assert!(typed == pressed, "{label}");
            }
        }
    }
}

#[test]
fn a_likely_misspelling_is_queried_and_the_player_may_insist() {
    let scene = animals(&[], true);
    assert_eq!(
        step(&scene, &["elefant", "yes", "skip"]),
        lesson("elephant", None)
    );
    assert_eq!(
        step(&scene, &["elefant", "no", "skip"]),
        lesson("elefant", None)
    );
    assert_eq!(
        step(&scene, &["sharks", "cod", "skip"]),
        lesson("cod", None)
    );
}

#[test]
fn a_game_on_another_subject_goes_by_its_name() {
    let subject = Subject {
        singular: "a country".into(),
        plural: "countries".into(),
        ..Subject::default()
    };
    let scene = Scene {
        subject,
        ..scene(InView::Nothing)
    };
    for text in ["Countries", "let's play countries"] {
        assert_eq!(
            step(&scene, &[text]),
            Some(Step::Start(Choice::Animals { is_smart: false }))
        );
    }
}

#[test]
fn an_ask_at_a_larger_table_may_come_in_two_halves() {
    let scene = table("2 Q", 3);
    let ask = |rank, seat| {
        let (rank, target) = (Rank::parse(rank).unwrap(), Some(seat));
        Some(Step::Ask { rank, target })
    };
    assert_eq!(step(&scene, &["queens"]), None);
    assert_eq!(step(&scene, &["queens", "2"]), ask("Q", 2));
    assert_eq!(step(&scene, &["queens", "2s", "the last one"]), ask("2", 3));
    assert_eq!(step(&scene, &["computer 3", "2"]), ask("2", 3));
    assert_eq!(step(&scene, &["queens", "cancel", "2"]), None);
    assert_eq!(step(&scene, &["queens from computer 4"]), None);
    // The game refuses a rank that is not held, and there is no use in asking whom first.
    assert_eq!(step(&scene, &["kings"]), ask("K", 1));
}

#[test]
fn a_leaning_counts_as_yes_or_no_only_where_nothing_finer_is_open() {
    let classic = animals(&[Answer::Yes, Answer::No], false);
    let smart = animals(&Answer::ALL, true);
    for (text, in_classic, in_smart) in [
        ("i think so", Some(Answer::Yes), Answer::Probably),
        ("not really", Some(Answer::No), Answer::ProbablyNot),
        ("not sure", None, Answer::Unknown),
    ] {
        assert_eq!(step(&classic, &[text]), in_classic.map(Step::Answer));
        assert_eq!(step(&smart, &[text]), Some(Step::Answer(in_smart)));
    }
}

#[test]
fn a_lesson_is_gathered_in_parts_and_each_can_be_taken_back() {
    let scene = animals(&[], false);
    let cod = lesson("cod", Some(("Can it fly?", false)));
    for messages in [
        &["a cod", "Can it fly", "nope"][..],
        &["cod", "Can it fly? No"],
        &[
            "cdo",
            "undo",
            "cod",
            "Can it fry",
            "oops",
            "Can it fly",
            "dunno",
            "no",
        ],
        &["cod", "skip", "no", "Can it fly", "no"],
    ] {
        assert_eq!(step(&scene, messages), cod, "{messages:?}");
    }
    assert_eq!(step(&scene, &["undo"]), Some(Step::Undo));
}

#[test]
fn a_smart_lesson_needs_no_question() {
    let scene = animals(&[], true);
    for text in ["skip", "no thanks", "dunno"] {
        assert_eq!(step(&scene, &["cod", text]), lesson("cod", None), "{text}");
    }
}

#[test]
fn only_a_clear_wish_leaves_a_game_and_a_rematch_keeps_the_table() {
    let go_fish = |rules, opponents: &[Level]| Choice::GoFish {
        rules,
        opponents: opponents.to_vec(),
    };
    let scene = table("2 Q", 2);
    for (text, choice) in [
        ("Go fish!", None),
        ("no, go fish", None),
        ("easy", None),
        ("again", None),
        ("new game", Some(go_fish(Rules::Books, &[Level::Easy; 2]))),
        (
            "play again but harder",
            Some(go_fish(Rules::Books, &[Level::Expert; 2])),
        ),
        (
            "play go fish",
            Some(go_fish(Rules::Pairs, &[Level::Normal])),
        ),
        ("animals", Some(Choice::Animals { is_smart: false })),
    ] {
        let mut dialogue = Dialogue::default();
        dialogue.begin(go_fish(Rules::Books, &[Level::Easy; 2]));
        assert_eq!(
            step_after(&mut dialogue, &scene, &[text]),
            choice.map(Step::Start),
            "{text}"
        );
    }
}

#[test]
fn a_list_of_the_longest_names_leaves_room_for_the_prompt() {
    let names = vec!["🐙".repeat(100); 300];
    let known = KnownAnimals {
        subject: Subject::default(),
        names,
        count: 300,
    };
    let list = Finding::List(known)
        .speech(&scene(InView::Nothing))
        .render("", "", None);
    assert!(list.starts_with("I know 300 animals, such as"));
    assert!(list.encode_utf16().count() < 1_000);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_dialogue_changes_only_if_a_message_is_understood_and_retires_the_buttons(
        text in "((/|@|<@|it's|a|no|computer|from|ask|2|play|go fish|rules|\\?|\\PC{1,3}) ?){0,6}"
    ) {
        for (before, scene) in every_state() {
            let mut dialogue = before.clone();
            let reaction = hear(&mut dialogue, &scene, &text);
            if reaction.tone == Tone::Nudge || !reaction.retires_buttons {
                prop_assert!(dialogue == before);
            }
            if let Awaited::Target(table, rank) = dialogue.awaited(&scene) {
                prop_assert!(table.ranks().contains(&rank));
            }
        }
    }
}
