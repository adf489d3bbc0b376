//! Hints: what they say, and whether their chances are true.

use super::{
    Rules::{Books, Pairs},
    *,
};

fn hint_for(game: &GoFishGame, seat: Seat) -> Result<Hint, Refusal> {
    hint(&game.view(seat))
}

#[test]
fn a_card_known_to_be_held_is_a_certainty() {
    let mut game = among_people(Pairs, &["2C 3C", "4C 5C", "2D 7C"], "KC QC");
    ask(&mut game, "2", 1);
    ask(&mut game, "4", 0);
    let hint = hint_for(&game, 2).unwrap();
    assert_eq!((hint.rank, hint.target, hint.chance), (rank("2"), 0, 1.0));
    let reason = "Ask player-0 for twos. player-0 asked for them earlier and must still have one.";
    assert_eq!(narrator(&game.view(2), &names()).hint(&hint), reason);
}

#[test]
fn the_chance_for_two_players_under_pairs_is_exact() {
    // The other hand has two ranks. I hold a two and a three, so there are 3 x 3 ways to hold both,
    // 3 x 44 to hold either with another, and 55 x 16 to hold neither: 141 of 1,153 have a two.
    let game = among_people(Pairs, &["2C 3C", "4C 5C"], "");
    assert_eq!(hint_for(&game, 0).unwrap().rounded_chance(), 0.122);
}

#[test]
fn a_sampled_chance_is_close_to_the_true_one() {
    // The other three twos are among 48 unseen cards, of which four are in the other hand.
    let truth = 1.0 - (44.0 * 43.0 * 42.0) / (48.0 * 47.0 * 46.0);
    let game = among_people(Books, &["2C 3C 4C 5C", "6C 7C 8C 9C"], "");
    assert!((hint_for(&game, 0).unwrap().chance - truth).abs() < 0.04);
}

#[test]
fn there_is_no_hint_without_an_ask_to_make() {
    let mut game = start(shuffled(Pairs, &[HUMAN, HUMAN], 1));
    assert_eq!(hint_for(&game, 0), Err(Refusal::NotStarted));
    game.play(1, Move::Join).unwrap();
    game.play(2, Move::Join).unwrap();
    assert_eq!(hint_for(&game, 1), Err(Refusal::NotYourTurn { turn: 0 }));
    game.play(1, Move::Resign).unwrap();
    assert_eq!(hint_for(&game, 1), Err(Refusal::Resigned));
    game.play(2, Move::Resign).unwrap();
    assert_eq!(hint_for(&game, 0), Err(Refusal::GameOver));
}

/// Follows the expert's advice, and requires that low and high chances each come true as often as
/// stated, within three standard deviations.
fn assert_calibrated(setups: impl Iterator<Item = Setup>) {
    #[derive(Default, Debug)]
    struct Band {
        expected: f64,
        succeeded: f64,
        variance: f64,
    }
    let mut bands: [Band; 2] = Default::default();
    for setup in setups {
        let mut dice = Dice::new(setup.seed, 0);
        let mut game = start(setup);
        while let Some(advice) = computer::expert::advise(&game.view(0), 200, &mut dice) {
            let is_held = game.view(advice.target).held(advice.rank) > 0;
            let band = &mut bands[usize::from(advice.chance > 0.3)];
            band.expected += advice.chance;
            band.succeeded += f64::from(is_held);
            band.variance += advice.chance * (1.0 - advice.chance);
            game.play(0, asking((advice.rank, advice.target))).unwrap();
        }
    }
    for band in bands {
        let error = (band.succeeded - band.expected).abs();
        assert!(error < 3.0 * band.variance.sqrt(), "{band:?}");
    }
}

#[test]
fn exact_chances_come_true_as_often_as_stated() {
    for kind in [EASY, NORMAL] {
        assert_calibrated((0..60).map(|seed| shuffled(Pairs, &[kind], seed)));
    }
}

#[test]
fn sampled_chances_come_true_as_often_as_stated() {
    assert_calibrated(every_table(NORMAL, 0..2));
}

#[test]
fn there_is_a_legal_hint_at_any_hand_size_and_after_any_play() {
    for setup in every_table(HUMAN, 0..1) {
        for size in [1, 4, 52 / (setup.opponents.len() as u64 + 1)] {
            let mut dice = Dice::new(size, 0);
            let mut game = seated(Setup {
                hand_size: Some(size),
                ..setup.clone()
            });
            while let Some((seat, command)) = random_ask(&game, &mut dice) {
                let view = game.view(seat);
                if game.version().is_multiple_of(5) {
                    let advice = computer::expert::advise(&view, 1, &mut dice).unwrap();
                    assert!(view.asks().contains(&(advice.rank, advice.target)));
                    assert!((0.0..=1.0).contains(&advice.chance));
                }
                game.play(seat, command).unwrap();
            }
        }
    }
}
