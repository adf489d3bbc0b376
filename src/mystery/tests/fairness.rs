//! That the secret cannot leak, that all which is told of it is true, and that the game can be won.

use std::collections::HashMap;

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::{
    animals::zoo::Measure,
    mystery::{evaluation::Player, outlook::fitting, query::Yardstick},
};

fn any_animal(random: &mut ChaCha8Rng) -> TermId {
    ZOO.animals().choose(random).unwrap().id
}

fn any_query(random: &mut ChaCha8Rng) -> Query {
    match random.random_range(0..12) {
        0 => any_query(random).negated(),
        1 => Query::All(vec![any_query(random), any_query(random)]),
        2 => Query::Any(vec![any_query(random), any_query(random)]),
        3 => Query::KindOf(any_animal(random)),
        4 => Query::Initial(random.random_range('A'..='Z')),
        5 => Query::Bigger(Yardstick::Animal(any_animal(random)), Measure::Overall),
        _ => Query::Fact(TermId(random.random_range(1..=100))),
    }
}

/// Makes up a game's moves. Some are repeats, and some name an animal that the tree lacks.
fn any_plays(random: &mut ChaCha8Rng, count: usize) -> Vec<Play> {
    let mut plays: Vec<Play> = Vec::new();
    while plays.len() < count {
        plays.extend(match random.random_range(0..10) {
            0 => plays.choose(random).cloned(),
            1 => Some(Play::Guess(TermId(-1))),
            2..5 => Some(Play::Guess(any_animal(random))),
            _ => Some(Play::Ask(any_query(random))),
        });
    }
    plays
}

/// Writes out all that the players are shown besides the history.
fn all_shown(game: &MysteryGame, refusal: Option<Refusal>) -> String {
    let (outlook, narrator) = (game.outlook(&ZOO), narrator(game, &ZOO));
    let words = (narrator.message(outlook.remaining), narrator.share());
    let state = (game.turns_left(), game.revealed_secret(), refusal);
    format!("{:?}", (&outlook, words, state, game.candidates(&ZOO, 5)))
}

#[test]
fn secrets_that_gave_the_same_answers_show_the_same_game() {
    let mut compared = 0;
    for seed in 0..6 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut games: Vec<_> = (0..60)
            .map(|_| game_about(any_animal(&mut random)))
            .collect();
        for wanted in any_plays(&mut random, 8) {
            let mut by_history = HashMap::new();
            for game in &mut games {
                let refusal = play(game, &ZOO, &wanted).err();
                if game.ending().is_none() {
                    let own = (game.secret, all_shown(game, refusal));
                    let history = format!("{:?}", game.history());
                    let first = by_history.entry(history).or_insert_with(|| own.clone());
                    assert_eq!(own.1, first.1, "seed {seed}");
                    compared += usize::from(own.0 != first.0);
                }
            }
        }
    }
    assert!(compared > 500, "{compared}");
}

#[test]
fn the_secret_always_fits_and_each_clue_is_true_new_and_untrue_of_the_guess() {
    let answer = |animal, query: &Query| ZOO.answer(ZOO.index_of(animal).unwrap(), query);
    let mut clues = 0;
    for seed in 0..100 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let secret = any_animal(&mut random);
        let (mut game, mut told) = (game_about(secret), Vec::new());
        for wanted in any_plays(&mut random, 20) {
            match play(&mut game, &ZOO, &wanted) {
                Ok(Move::Asked { query, .. }) => told.push(query),
                Ok(Move::Guessed(guess)) => {
                    if let Some((query, said)) = guess.clue.map(Clue::as_answer) {
                        assert_eq!(answer(secret, &query), said);
                        assert_eq!(answer(guess.animal, &query), !said);
                        assert!(!told.contains(&query), "seed {seed}");
                        told.push(query);
                        clues += 1;
                    }
                }
                _ => {}
            }
            let fits = fitting(&ZOO, game.history());
            assert!(fits.iter().any(|it| ZOO.animals()[it].id == secret));
        }
    }
    assert!(clues > 300, "{clues}");
}

#[test]
fn guessing_alone_wins_and_beats_pressing_the_first_button() {
    const GAMES: usize = 200;
    let [guesser, asker, presser] = [Player::Guesser, Player::Asker, Player::FirstButton]
        .map(|player| player.play(&ZOO, GAMES, USUAL_TURNS, 7));
    let median = |turns: &[u32]| turns[turns.len() / 2];
    assert!(guesser.len() >= GAMES * 95 / 100, "{}", guesser.len());
    assert!((7..=12).contains(&median(&guesser)), "{guesser:?}");
    assert!(median(&presser) > median(&guesser).max(median(&asker)));
}
