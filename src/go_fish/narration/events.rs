//! Words one event by itself, as a sentence.

use super::{
    cast::Cast,
    lines::{GrammaticalPerson, Line},
};
use crate::go_fish::{Card, Event, Happening, Seat, SeatView};

pub(super) fn tell(view: &SeatView, cast: Cast, event: &Event) -> Line {
    let (who, name) = match event.what {
        Happening::Drew { seat, .. }
        | Happening::Dealt { seat, .. }
        | Happening::Laid { seat, .. } => cast.refer_to_mover(seat, event.version),
        ref what => cast.refer_to(what.seat().unwrap_or(view.seat)),
    };
    match event.what {
        Happening::Joined { .. } => Line::Joined { who, name },
        Happening::Left { .. } => Line::Left { who, name },
        Happening::Started { .. } => Line::Started { who, name },
        Happening::ChoseRules { rules, .. } => Line::RulesChosen { who, name, rules },
        Happening::Resigned { .. } => Line::Resigned { who, name },
        Happening::Skipped { .. } => Line::EventSkipped { who, name },
        Happening::Asked {
            target,
            rank,
            cards,
            by_stand_in,
            ..
        } => {
            let ((whom, target), count) = (cast.refer_to(target), cards.len());
            Line::EventAsked {
                who,
                name,
                whom,
                target,
                rank,
                count,
                by_stand_in,
            }
        }
        Happening::Drew { card, .. } => {
            let (got, suit) = (card.map(Card::rank), card.map(Card::suit));
            Line::EventDrew {
                who,
                name,
                got,
                suit,
            }
        }
        Happening::Dealt { card, .. } => {
            let (got, suit) = (card.map(Card::rank), card.map(Card::suit));
            Line::EventDealt {
                who,
                name,
                got,
                suit,
            }
        }
        Happening::Laid { cards, .. } => {
            let (rules, got) = (view.rules, cards.rank());
            Line::EventLaid {
                who,
                name,
                rules,
                got,
            }
        }
        Happening::Ended { ref outcome } => verdict(view, cast, &outcome.winners),
    }
}

fn verdict(view: &SeatView, cast: Cast, winners: &[Seat]) -> Line {
    match *winners {
        [] => Line::GameOver,
        [winner] => {
            let (who, name) = cast.refer_to(winner);
            Line::Won { who, name }
        }
        _ => {
            let with_you = winners.contains(&view.seat);
            let others = winners.iter().filter(|&&seat| seat != view.seat);
            let others = others.map(|&seat| Line::Winner {
                who: GrammaticalPerson::Other,
                name: cast.name(seat),
            });
            let you = with_you.then_some(Line::You);
            let winners = you.into_iter().chain(others).collect();
            Line::EventShared { winners, with_you }
        }
    }
}
