//! Questions, guesses and endings.

use super::*;
use crate::{
    animals::{merges::Merges, zoo::Measure},
    mystery::{
        game::MAX_MOVES,
        query::{Unit, Yardstick},
    },
};

const PETS: &str = "\
name,Does it purr?,Does it swim?,Is it brown?,Is it loud?
cat,0.7,0.3,0.69,
otter,0,1,1,1
";

/// Asks a question, and returns the answer that the players hear.
fn ask(game: &mut MysteryGame, catalog: &Catalog, query: Query) -> Answer {
    match play(game, catalog, &Play::Ask(query)).unwrap() {
        Move::Asked { answer, .. } | Move::Repeated(Entry::Question(_, answer)) => answer,
        other => panic!("{other:?}"),
    }
}

#[test]
fn an_answer_follows_the_share_of_people_and_only_an_unknown_one_is_free() {
    let pets = catalog(PETS);
    let mut game = game_about(animal(&pets, "cat"));
    for (text, answer, turns) in [
        ("Does it purr?", Answer::Yes, 1),
        ("Does it swim?", Answer::No, 2),
        ("Is it brown?", Answer::Sometimes, 3),
        ("Is it loud?", Answer::Unknown, 3),
    ] {
        assert_eq!(ask(&mut game, &pets, fact(&pets, text)), answer);
        assert_eq!(game.turns_used(), turns);
    }
    assert_eq!(game.history().len(), 4);
}

#[test]
fn the_parts_of_a_question_add_up_as_in_logic() {
    let pets = catalog(PETS);
    let [yes, no, sometimes, unknown] = [1, 2, 3, 4].map(|id| move || Query::Fact(TermId(id)));
    for (query, answer) in [
        (yes().negated(), Answer::No),
        (sometimes().negated(), Answer::Sometimes),
        (Query::All(vec![yes(), no().negated()]), Answer::Yes),
        (Query::All(vec![yes(), sometimes()]), Answer::Sometimes),
        (Query::All(vec![yes(), unknown()]), Answer::Unknown),
        (Query::All(vec![no(), unknown()]), Answer::No),
        (Query::Any(vec![yes(), unknown()]), Answer::Yes),
        (Query::Any(vec![no(), unknown()]), Answer::Unknown),
        (Query::Any(vec![no(), yes().negated()]), Answer::No),
    ] {
        let mut game = game_about(animal(&pets, "cat"));
        assert_eq!(ask(&mut game, &pets, query.clone()), answer, "{query:?}");
    }
}

#[test]
fn kinds_letters_and_sizes_are_answered_from_the_zoo() {
    let named = |name| Yardstick::Animal(animal(&ZOO, name));
    let car = || Yardstick::Thing("car".to_owned());
    for (query, answer) in [
        (Query::KindOf(animal(&ZOO, "dog")), Answer::Yes),
        (Query::KindOf(animal(&ZOO, "cat")), Answer::No),
        (Query::Initial('P'), Answer::Yes),
        (Query::Initial('D'), Answer::No),
        (Query::Bigger(named("mouse"), Measure::Overall), Answer::Yes),
        (Query::Bigger(car(), Measure::Weight), Answer::No),
        (Query::Smaller(car(), Measure::Overall), Answer::Yes),
        (Query::AsBig(named("dog")), Answer::Yes),
        (Query::AsBig(named("horse")), Answer::No),
        (Query::AsBig(named("mouse")), Answer::No),
        (
            Query::Bigger(Yardstick::Amount(5_000, Unit::Pound), Measure::Weight),
            Answer::Yes,
        ),
        (
            Query::Bigger(Yardstick::Amount(5_000, Unit::Foot), Measure::Height),
            Answer::No,
        ),
        (
            Query::Smaller(named("poodle"), Measure::Height),
            Answer::Sometimes,
        ),
    ] {
        let mut game = game_about(animal(&ZOO, "poodle"));
        assert_eq!(ask(&mut game, &ZOO, query.clone()), answer, "{query:?}");
    }
}

#[test]
fn a_fact_keeps_its_answer_even_if_it_was_only_part_of_a_question() {
    let mut pets = catalog(PETS);
    let (cat, purrs, swims) = (animal(&pets, "cat"), TermId(1), TermId(2));
    let mut game = game_about(cat);
    let both = Query::All(vec![Query::Fact(purrs), Query::Fact(swims)]);
    assert_eq!(ask(&mut game, &pets, both), Answer::No);
    pets.set_facts(swims, [(cat, Some(100))]);
    assert_eq!(ask(&mut game, &pets, Query::Fact(purrs)), Answer::Yes);
    assert_eq!(ask(&mut game, &pets, Query::Fact(swims)), Answer::No);
    assert_eq!(
        ask(&mut game_about(cat), &pets, Query::Fact(swims)),
        Answer::Yes
    );
}

#[test]
fn a_repeat_is_free_until_the_moves_run_out() {
    let pets = catalog(PETS);
    let (mut game, purrs) = (game_about(animal(&pets, "cat")), Query::Fact(TermId(1)));
    ask(&mut game, &pets, purrs.clone());
    for _ in 1..MAX_MOVES {
        assert_eq!(game.ending(), None);
        assert_eq!(ask(&mut game, &pets, purrs.clone().negated()), Answer::No);
    }
    assert_eq!((game.turns_used(), game.history().len()), (1, 1));
    assert_eq!(game.ending(), Some(Reason::OutOfTurns));
    assert_eq!(game.decide(&pets, &Play::Resign), Err(Refusal::GameOver));
}

#[test]
fn a_rewording_is_followed_inside_comparisons_and_lists() {
    let (old, new, other) = (TermId(1), TermId(2), TermId(3));
    let merges = Merges([(old, new)].into());
    let reworded = Catalog::new(Subject::default(), Vec::new(), Vec::new(), merges);
    let queries = |term: TermId| {
        [
            Query::Bigger(Yardstick::Animal(term), Measure::Overall),
            Query::Bigger(Yardstick::Animal(term), Measure::Weight),
            Query::Smaller(Yardstick::Animal(term), Measure::Overall),
            Query::AsBig(Yardstick::Animal(term)),
            Query::All(vec![Query::Initial('A'), Query::KindOf(term)]),
            Query::Any(vec![Query::Initial('A'), Query::KindOf(term)]),
        ]
    };
    for (earlier, same) in queries(old).iter().zip(&queries(new)) {
        for later in queries(new).iter().chain(&queries(other)) {
            let are_alike = reworded.are_alike(earlier, later);
            assert_eq!(are_alike, later == same, "{earlier:?} {later:?}");
        }
    }
}

#[test]
fn a_nearer_guess_is_warmer_and_a_broad_one_leaves_only_its_kinds() {
    let mut game = game_about(animal(&ZOO, "poodle"));
    let mut guess = |name| match play(&mut game, &ZOO, &Play::Guess(animal(&ZOO, name))) {
        Ok(Move::Guessed(guess)) => (guess.verdict, guess.warmth),
        other => panic!("{other:?}"),
    };
    let [jellyfish, cow, beagle] = ["jellyfish", "cow", "beagle"].map(&mut guess);
    assert_eq!(
        (jellyfish, beagle.0),
        ((Verdict::Wrong, Some(1)), Verdict::Wrong)
    );
    assert!(
        jellyfish.1 < cow.1 && cow.1 < beagle.1,
        "{cow:?} {beagle:?}"
    );
    assert_eq!(guess("dog"), (Verdict::TooBroad, Some(5)));
    let candidates = game.candidates(&ZOO, usize::MAX).into_iter();
    let names: Vec<_> = candidates.map(|id| ZOO.text(id)).collect();
    assert!(names.contains(&"poodle"));
    assert!(
        names
            .iter()
            .all(|name| zoo::is_kind_of(Language::ENGLISH, name, "dog"))
    );
}

#[test]
fn a_game_is_told_and_shared_in_words() {
    let pets = catalog("name,Does it purr?,Is it small?\ncat,1,1\notter,0,1\nseal,0,0\n");
    let mut game = game_about(animal(&pets, "cat"));
    for (wanted, message) in [
        (
            Play::Ask(fact(&pets, "Is it small?")),
            "Is it small? Yes. 19 turns left, and 2 possibilities.",
        ),
        (
            Play::Guess(animal(&pets, "otter")),
            "Is it an otter? No, but you're red hot! A clue: Does it purr? \
             Yes. 18 turns left, and only one possibility.",
        ),
        (
            Play::Guess(animal(&pets, "seal")),
            "Is it a seal? No, and you're ice cold. I have no new clue that tells the two apart. \
             17 turns left, and only one possibility.",
        ),
        (
            Play::Guess(animal(&pets, "cat")),
            "Yes, it's a cat! You found it in 4 turns.",
        ),
    ] {
        play(&mut game, &pets, &wanted).unwrap();
        let remaining = game.outlook(&pets).remaining;
        assert_eq!(narrator(&game, &pets).message(remaining), message);
    }
    assert_eq!(
        narrator(&game, &pets).share(),
        "Parlor Mystery 4/20\n❔🟥🟦🎯"
    );
}
