//! Words the end of every message, which says who is awaited, whose turn it is, or who won.

use super::{cast::Cast, lines::Line};
use crate::go_fish::{EndReason, Happening, Outcome, Seat, SeatView, cards_in_play::ASK_LIMIT};

pub(super) fn tell(view: &SeatView, cast: Cast, after_version: u32) -> Vec<Line> {
    let line = match (&view.outcome, view.turn) {
        (Some(_), _) if !view.was_dealt() => Line::BrokeUp,
        (Some(outcome), _) => {
            let lines = [cause(view, cast, outcome), result(view, cast, outcome)];
            let lines = lines.into_iter().chain(own_score(view, outcome));
            return lines.chain(forfeits(view, cast, outcome)).collect();
        }
        (None, Some(turn)) if turn != view.seat => Line::TheirTurn {
            name: cast.name(turn),
        },
        (None, Some(_)) if asked_last(view, after_version) => Line::YourTurnAgain,
        (None, Some(_)) => Line::YourTurn,
        (None, None) => waiting(view, cast),
    };
    vec![line]
}

fn waiting(view: &SeatView, cast: Cast) -> Line {
    let present = view.players.iter().filter(|player| player.joined);
    if view.own().is_some() {
        let count = view.players.len() - present.count();
        return Line::Waiting { count };
    }
    let names: Vec<_> = present.map(|player| cast.name(player.seat)).collect();
    let count = names.len();
    Line::AtTheTable { names, count }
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

fn cause(view: &SeatView, cast: Cast, outcome: &Outcome) -> Line {
    let mut out = view.players.iter().filter(|player| player.hand_count == 0);
    match (outcome.reason, out.next(), out.next()) {
        (EndReason::HandEmpty, Some(player), None) => {
            let (who, name) = cast.refer_to(player.seat);
            Line::HandRanOut { who, name }
        }
        (EndReason::HandEmpty, ..) => Line::HandsRanOut,
        (EndReason::AllBooksLaid, ..) => Line::AllBooksLaid,
        (EndReason::Resigned, ..) => Line::GameOver,
        (EndReason::AskLimit, ..) => Line::AskLimit { count: ASK_LIMIT },
    }
}

fn result(view: &SeatView, cast: Cast, outcome: &Outcome) -> Line {
    let score = |seat: Seat| view.player(seat).sets.len();
    let (rules, count) = (
        view.rules,
        outcome.winners.first().map_or(0, |&seat| score(seat)),
    );
    match outcome.winners[..] {
        [winner] => {
            let (who, name) = cast.refer_to(winner);
            match view.players.len() {
                _ if is_walkover(view) => Line::Won { who, name },
                2 => {
                    let against = score(1 - winner);
                    Line::WonDuel {
                        who,
                        name,
                        rules,
                        count,
                        against,
                    }
                }
                _ => Line::WonWith {
                    who,
                    name,
                    rules,
                    count,
                },
            }
        }
        _ if view.players.len() == 2 => Line::Draw { rules, count },
        _ => {
            let references = outcome.winners.iter().map(|&seat| cast.refer_to(seat));
            let winners = references
                .map(|(who, name)| Line::Winner { who, name })
                .collect();
            let with_you = outcome.winners.contains(&view.seat);
            Line::SharedWith {
                winners,
                with_you,
                rules,
                count,
            }
        }
    }
}

/// Explains why a seat that resigned has not won, if it has more sets than the winner.
fn forfeits(view: &SeatView, cast: Cast, outcome: &Outcome) -> Vec<Line> {
    let winner = outcome.winners.first();
    let best = winner.map_or(usize::MAX, |&seat| view.player(seat).sets.len());
    let ahead = view.players.iter().filter(|it| it.sets.len() > best);
    let lines = ahead.map(|player| {
        let (who, name) = cast.refer_to(player.seat);
        Line::Forfeited {
            who,
            name,
            rules: view.rules,
            count: player.sets.len(),
        }
    });
    lines.collect()
}

/// Tells a loser their own score, if the result has left it out.
fn own_score(view: &SeatView, outcome: &Outcome) -> Option<Line> {
    let (rules, count) = (view.rules, view.own()?.sets.len());
    let is_told = outcome.winners.contains(&view.seat) || view.players.len() == 2;
    (!is_told && !is_walkover(view)).then_some(Line::OwnScore { rules, count })
}

/// Whether all seats but one have resigned.
fn is_walkover(view: &SeatView) -> bool {
    let contenders = view.players.iter().filter(|player| !player.resigned);
    contenders.count() == 1
}
