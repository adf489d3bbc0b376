//! The end of every message: who is awaited, whose turn it is, or who won.

use super::words::{Cast, counted, listed, set_noun};
use crate::go_fish::{EndReason, Happening, Outcome, Seat, SeatView, table::ASK_LIMIT};

pub(super) fn tell(view: &SeatView, cast: &Cast, after_version: u32) -> String {
    match (&view.outcome, view.turn) {
        (Some(_), _) if !view.was_dealt() => {
            "The table broke up before the deal, so nobody wins.".to_owned()
        }
        (Some(outcome), _) => format!(
            "{} {}",
            cause(view, cast, outcome),
            result(view, cast, outcome)
        ),
        (None, Some(turn)) if turn != view.seat => format!("It is {}'s turn.", cast.object(turn)),
        (None, Some(_)) if asked_last(view, after_version) => "Your turn again.".to_owned(),
        (None, Some(_)) => "Your turn.".to_owned(),
        (None, None) => {
            let awaited = view.players.iter().filter(|player| !player.joined);
            let awaited = counted(awaited.count(), "more player");
            format!("Waiting for {awaited} to join before the deal.")
        }
    }
}

/// Whether the last ask told of was the viewer's own.
fn asked_last(view: &SeatView, after_version: u32) -> bool {
    let latest_first = view.events.iter().rev();
    let mut told = latest_first.take_while(|event| event.version > after_version);
    let asker = told.find_map(|event| match event.what {
        Happening::Asked { seat, .. } => Some(seat),
        _ => None,
    });
    asker == Some(view.seat)
}

fn cause(view: &SeatView, cast: &Cast, outcome: &Outcome) -> String {
    let mut out = view.players.iter().filter(|player| player.hand_count == 0);
    match (outcome.reason, out.next(), out.next()) {
        (EndReason::HandEmpty, Some(player), None) => {
            let who = cast.subject(player.seat);
            format!("{who} ran out of cards, so the game is over.")
        }
        (EndReason::HandEmpty, ..) => "The cards in hand ran out, so the game is over.".to_owned(),
        (EndReason::AllBooksLaid, ..) => "All 13 books are laid, so the game is over.".to_owned(),
        (EndReason::Resigned, ..) => "The game is over.".to_owned(),
        (EndReason::AskLimit, ..) => format!("The game stops at its limit of {ASK_LIMIT} asks."),
    }
}

fn result(view: &SeatView, cast: &Cast, outcome: &Outcome) -> String {
    let score = |seat: Seat| view.player(seat).sets.len();
    let best = outcome.winners.first().map_or(0, |&seat| score(seat));
    let sets = counted(best, set_noun(view.rules));
    let own_score = match outcome.winners.contains(&view.seat) {
        true => String::new(),
        false => format!(" You have {}.", score(view.seat)),
    };
    match outcome.winners[..] {
        [winner] => {
            let who = cast.subject(winner);
            let wins = if cast.is_named(winner) { "wins" } else { "win" };
            let stop = if winner == view.seat { '!' } else { '.' };
            let contenders = view.players.iter().filter(|player| !player.resigned);
            match view.players.len() {
                _ if contenders.count() == 1 => format!("{who} {wins}{stop}"),
                2 => format!("{who} {wins}, {sets} to {}{stop}", score(1 - winner)),
                _ => format!("{who} {wins} with {sets}{stop}{own_score}"),
            }
        }
        _ if view.players.len() == 2 => format!("It's a draw, with {sets} each."),
        _ => {
            let winners = outcome.winners.iter().map(|&seat| cast.object(seat));
            let winners: Vec<_> = winners.collect();
            let winners = listed(&winners);
            format!("The win is shared by {winners}, with {sets} each.{own_score}")
        }
    }
}
