//! Whole seeded games, checked at every version.

use super::*;

/// Plays random asks, with now and then a skip or a resignation, beside a copy that is rebuilt
/// from the stored forms alone.
fn play_out(setup: Setup) {
    let mut dice = Dice::new(setup.seed, 0);
    let (mut game, opening) = GoFishGame::start(setup.clone()).unwrap();
    let mut copy = GoFishGame::restore(&opening).unwrap();
    loop {
        check_cards(&game, &setup.deck);
        assert_eq!(copy.view(0), game.view(0));
        assert_eq!(copy.turn_began(), game.turn_began());
        let awaited = game.view(0).players.into_iter().find(|seat| !seat.joined);
        let (seat, command) = match (random_ask(&game, &mut dice), dice.below(100)) {
            (Some((seat, _)), 0) => (seat, Move::Resign),
            (Some((seat, _)), 1..10) => (seat, Move::Skip),
            (Some(ask), _) => ask,
            (None, _) if game.status() == Status::Finished => break,
            (None, _) => (awaited.unwrap().seat, Move::Join),
        };
        let version = game.version();
        copy.replay(&game.play(seat, command).unwrap()).unwrap();
        assert_eq!(game.version(), version + 1);
    }
    assert!(ask_count(&game) < 400);
}

/// The hands, the sets and the rest of the deck are the 52 cards, and no hand holds a set.
fn check_cards(game: &GoFishGame, deck: &Deck) {
    let table = game.view(0);
    let mut all = deck.cards()[usize::from(52 - table.pond_count)..].to_vec();
    for player in &table.players {
        let view = game.view(player.seat);
        assert_eq!(view.hand.len(), usize::from(player.hand_count));
        assert!(
            view.ranks()
                .all(|rank| view.held(rank) < view.rules.set_size())
        );
        all.extend(view.hand);
        for set in &player.sets {
            assert_eq!(set.len(), usize::from(view.rules.set_size()));
            assert!(set.iter().all(|card| card.rank() == set.rank()));
            all.extend(set.iter());
        }
    }
    all.sort();
    assert_eq!(all, Card::all());
}

fn ask_count(game: &GoFishGame) -> usize {
    let is_ask = |event: &Event| matches!(event.what, Happening::Asked { .. });
    game.view(0).events.into_iter().filter(is_ask).count()
}

#[test]
fn games_among_people_keep_their_cards_end_and_replay() {
    every_table(HUMAN, 0..3).for_each(play_out);
}

#[test]
fn games_against_easy_keep_their_cards_end_and_replay() {
    every_table(EASY, 0..8).for_each(play_out);
}

#[test]
fn games_against_normal_keep_their_cards_end_and_replay() {
    every_table(NORMAL, 0..8).for_each(play_out);
}

#[test]
fn games_against_expert_keep_their_cards_end_and_replay() {
    every_table(EXPERT, 0..1).for_each(play_out);
}

#[test]
fn games_of_every_hand_size_keep_their_cards_end_and_replay() {
    for setup in every_table(NORMAL, 0..1) {
        for size in 1..=52 / (setup.opponents.len() as u64 + 1) {
            play_out(Setup {
                hand_size: Some(size),
                deck: Deck::from_seed(size),
                ..setup.clone()
            });
        }
    }
}

#[test]
fn computers_alone_finish_long_before_the_limit() {
    for (level, seeds) in [
        (Level::Easy, 0..10),
        (Level::Normal, 0..10),
        (Level::Expert, 1..2),
    ] {
        for setup in every_table(Kind::Computer(level), seeds) {
            let game = GoFishGame::exhibition(level, &setup).unwrap();
            assert_eq!(game.status(), Status::Finished);
            assert!(ask_count(&game) < 400);
        }
    }
}

#[test]
fn a_restored_game_plays_on_like_one_kept_in_memory() {
    for rules in [Rules::Pairs, Rules::Books] {
        let (mut game, opening) =
            GoFishGame::start(shuffled(rules, &[EASY, NORMAL, EXPERT], 5)).unwrap();
        let mut versions: Vec<String> = Vec::new();
        let mut dice = Dice::new(5, 0);
        while let Some((seat, command)) = random_ask(&game, &mut dice) {
            let mut restored = GoFishGame::restore(&opening).unwrap();
            for version in &versions {
                restored.replay(version).unwrap();
            }
            let version = game.play(seat, command).unwrap();
            assert_eq!(restored.play(seat, command).unwrap(), version);
            versions.push(version);
        }
    }
}

#[test]
fn the_listed_asks_are_exactly_the_legal_ones() {
    for setup in every_table(HUMAN, 0..1) {
        let mut dice = Dice::new(setup.seed, 0);
        let mut game = seated(setup);
        while let Some((mover, command)) = random_ask(&game, &mut dice) {
            for seat in [mover, (mover + 1) % game.kinds().len() as Seat] {
                let every_ask = Rank::ALL.map(|rank| (0..=6).map(move |target| (rank, target)));
                let mut legal: Vec<_> = every_ask.into_iter().flatten().collect();
                let mut trial = game.clone();
                legal.retain(|&ask| {
                    let accepted = trial.play(seat, asking(ask)).is_ok();
                    if accepted {
                        trial = game.clone();
                    }
                    accepted
                });
                assert_eq!(game.view(seat).asks(), legal);
            }
            game.play(mover, command).unwrap();
        }
    }
}
