//! What a game adds to its players' statistics.

use crate::{
    app::access::Person,
    go_fish::{GoFishGame, Kind, Seat},
    store::{self, StoredGame, Tally},
};

/// The seats that people hold, each with its row.
pub fn people<'a>(
    stored: &'a StoredGame,
    game: &'a GoFishGame,
) -> impl Iterator<Item = (Seat, &'a store::StoredSeat)> {
    stored.seats.iter().filter_map(|row| {
        let seat = game.seat_that_was(row.seat)?;
        let is_persons = game.kinds()[usize::from(seat)] == Kind::Human;
        (is_persons && !game.is_empty_seat(seat)).then_some((seat, row))
    })
}

/// Someone who plays both sides can hand the win to whomever they like.
fn counts(stored: &StoredGame, game: &GoFishGame) -> bool {
    let players = || people(stored, game).filter_map(|(_, row)| row.player.as_ref());
    let has_one_seat = |player| players().filter(|&other| other == player).count() == 1;
    !stored.header.practice && game.was_dealt() && players().all(has_one_seat)
}

pub fn resignation(
    stored: &StoredGame,
    game: &GoFishGame,
    resigner: &store::StoredSeat,
) -> Option<Tally> {
    let tally = Person::at(resigner).tally(&stored.header.app, |add| add.go_fish_lost = 1);
    tally.filter(|_| counts(stored, game))
}

/// For a game that has just ended. Those who resigned were counted when they did.
pub fn result(stored: &StoredGame, game: &GoFishGame) -> Vec<Tally> {
    let Some(outcome) = game.outcome().filter(|_| counts(stored, game)) else {
        return Vec::new();
    };
    let stayed = people(stored, game).filter(|&(seat, _)| !game.has_resigned(seat));
    let tallies = stayed.filter_map(|(seat, row)| {
        Person::at(row).tally(&stored.header.app, |add| {
            match (outcome.winners.contains(&seat), outcome.winners.len()) {
                (true, 1) => add.go_fish_won = 1,
                (true, _) => add.go_fish_drawn = 1,
                (false, _) => add.go_fish_lost = 1,
            }
        })
    });
    tallies.collect()
}
