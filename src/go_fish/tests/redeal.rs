//! With the cards that a seat can't see swapped about, nothing that it is told or does changes.

use super::{computer::choose, *};

/// The game that these stored versions make from another deck, if they can still be played.
fn replayed(setup: &Setup, deck: &[Card], versions: &[String]) -> Option<GoFishGame> {
    let deck = Deck::from_cards(deck).unwrap();
    let mut game = start(Setup {
        deck,
        ..setup.clone()
    });
    let replayed = versions.iter().try_for_each(|version| game.replay(version));
    replayed.ok().map(|()| game)
}

/// The public record, taken from the first seat's events by blanking every drawn card.
fn public_record(game: &GoFishGame) -> Vec<Event> {
    let mut events = game.view(0).events;
    for event in &mut events {
        if let Happening::Drew { card, .. } | Happening::Dealt { card, .. } = &mut event.what {
            *card = None;
        }
    }
    events
}

/// Swaps cards of other hands with cards anywhere out of the viewer's sight, keeping each swap
/// that leaves the public record as it was. A card drawn by luck, or once the viewer's, stays put.
fn redealt(game: &GoFishGame, setup: &Setup, versions: &[String], viewer: Seat) -> GoFishGame {
    let mut deck = setup.deck.cards().to_vec();
    let others = (0..game.kinds().len() as Seat).filter(|&seat| seat != viewer);
    let mut hidden: Vec<_> = others.flat_map(|seat| game.view(seat).hand).collect();
    hidden.extend(&deck[usize::from(52 - game.view(0).pond_count)..]);
    for pair in public_record(game).windows(2) {
        if let [Happening::Asked { rank, .. }, Happening::Drew { .. }] =
            [&pair[0].what, &pair[1].what]
            && setup.rules.rewards_lucky_draw()
        {
            hidden.retain(|card| card.rank() != *rank);
        }
    }
    let places: Vec<_> = (0..52).filter(|&at| hidden.contains(&deck[at])).collect();
    let mut dice = Dice::new(setup.seed, game.version());
    let mut twin = game.clone();
    for &place in &places {
        let mut trial = deck.clone();
        trial.swap(place, dice.pick(&places).unwrap());
        if let Some(other) = replayed(setup, &trial, versions)
            && public_record(&other) == public_record(game)
        {
            (deck, twin) = (trial, other);
        }
    }
    twin
}

/// Every word that a view's owner can be told, in every language.
fn all_told(view: &SeatView) -> Vec<String> {
    let (mut told, hint) = (Vec::new(), hint(view));
    for language in Language::offered() {
        let names = seat_names(view, |_| None, language);
        let narrator = Narrator {
            view,
            names: &names,
            language,
        };
        told.extend((0..=view.version).map(|after| narrator.message(after)));
        told.extend(view.events.iter().map(|event| narrator.event(event)));
        told.extend(
            view.asks()
                .into_iter()
                .map(|(rank, target)| narrator.label(rank, target)),
        );
        told.extend(hint.iter().map(|hint| narrator.hint(hint)));
    }
    told
}

fn assert_alike(game: &GoFishGame, twin: &GoFishGame, seat: Seat) {
    let (view, twin_view) = (game.view(seat), twin.view(seat));
    assert_eq!(view, twin_view);
    assert_eq!(all_told(&view), all_told(&twin_view));
    assert_eq!(hint(&view), hint(&twin_view));
    for command in [
        Move::Join,
        Move::Start,
        Move::Leave,
        Move::AddComputer(Level::Easy),
        Move::ChooseRules(Rules::Books),
    ] {
        let refusal = |game: &GoFishGame| game.clone().play(seat, command).err();
        assert_eq!(refusal(game), refusal(twin));
    }
    for level in [Level::Easy, Level::Normal, Level::Expert] {
        let choice = |view| choose(level, view, &mut Dice::new(1, 1));
        assert_eq!(choice(&view), choice(&twin_view));
    }
    for rank in Rank::ALL {
        for target in [None, Some(0), Some(1), Some(5)] {
            let command = Move::Ask { rank, target };
            let refusal = |game: &GoFishGame| game.clone().play(seat, command).err();
            if view.turn != Some(seat) || view.held(rank) == 0 || target == Some(seat) {
                assert_eq!(refusal(game), refusal(twin));
            }
        }
    }
}

/// Redeals each table a few rounds in, for the seat to move, the one after it and an onlooker.
fn redeal_every_table(kind: Kind) {
    let mut changed_hands = 0;
    for setup in every_table(kind, 0..1) {
        let mut dice = Dice::new(setup.seed, 0);
        let mut game = start(setup.clone());
        let seats = game.kinds().len() as Seat;
        let joins = (1..seats).filter_map(|seat| game.play(seat, Move::Join).ok());
        let mut versions: Vec<_> = joins.collect();
        for _ in 0..if kind == HUMAN { 8 } else { 2 } {
            let mut next = game.clone();
            let Some((seat, command)) = random_ask(&game, &mut dice) else {
                break;
            };
            let version = next.play(seat, command).unwrap();
            if next.status() == Status::Active {
                game = next;
                versions.push(version);
            }
        }
        let mover = game.turn().unwrap();
        for viewer in [mover, (mover + 1) % seats, ONLOOKER] {
            let twin = redealt(&game, &setup, &versions, viewer);
            assert_alike(&game, &twin, viewer);
            let differs = |seat| game.view(seat).hand != twin.view(seat).hand;
            changed_hands += usize::from((0..seats).any(differs));
        }
    }
    assert!(
        changed_hands >= 26,
        "only {changed_hands} of 30 redeals moved a held card"
    );
}

#[test]
fn a_redeal_changes_nothing_for_a_seat_among_people() {
    redeal_every_table(HUMAN);
}

#[test]
fn a_redeal_changes_nothing_for_a_seat_among_easy_computers() {
    redeal_every_table(EASY);
}

#[test]
fn a_redeal_changes_nothing_for_a_seat_among_normal_computers() {
    redeal_every_table(NORMAL);
}

#[test]
fn a_redeal_changes_nothing_for_a_seat_among_experts() {
    redeal_every_table(EXPERT);
}

#[test]
fn nothing_at_a_waiting_table_depends_on_the_deck() {
    let mut twins = [1, 2].map(|seed| start(shuffled(Rules::Pairs, &[HUMAN; 5], seed)));
    for (seat, command) in [
        (3, Move::Join),
        (3, Move::ChooseRules(Rules::Books)),
        (0, Move::AddComputer(Level::Expert)),
        (0, Move::Leave),
        (3, Move::Leave),
    ] {
        for game in &mut twins {
            game.play(seat, command).unwrap();
        }
        for viewer in [0, 3, ONLOOKER] {
            assert_alike(&twins[0], &twins[1], viewer);
        }
    }
}

#[test]
fn a_computer_asks_the_same_whatever_the_person_holds_in_secret() {
    for kind in [EASY, NORMAL, EXPERT] {
        for rules in [Rules::Pairs, Rules::Books] {
            let first_ask = |hand, pond| {
                let mut game = start(stacked(rules, &[kind], &[hand, "5C 6C 7C 8C"], pond));
                game.play(0, asking((rank("2"), 1))).unwrap()[4..6].to_owned()
            };
            let blind = first_ask("2C 9D 10D JD", "QD");
            for hand in [
                "2C 5D 10D JD",
                "2C 6D 10D JD",
                "2C 7D 10D JD",
                "2C 8D 10D JD",
            ] {
                assert_eq!(first_ask(hand, "KD"), blind);
            }
        }
    }
}
