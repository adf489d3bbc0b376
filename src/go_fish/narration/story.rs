//! Turns events into sentences: one for each ask, with the draw and the set that came of it.

use super::{cast::Cast, events, lines::Line};
use crate::go_fish::{Card, Event, Happening, Rank, Seat, SeatView};

struct Story<'a> {
    view: &'a SeatView,
    cast: Cast<'a>,
    lines: Vec<Line>,
}

/// An ask, and what came of it.
struct AskAndResult {
    seat: Seat,
    target: Seat,
    rank: Rank,
    received: usize,
    /// `None` if the asker did not draw, and `Some(None)` if the viewer did not see the card.
    drew: Option<Option<Card>>,
    laid: Option<Rank>,
}

pub(super) fn tell(view: &SeatView, cast: Cast, after_version: u32) -> Vec<Line> {
    let mut story = Story {
        view,
        cast,
        lines: Vec::new(),
    };
    let is_old = |event: &Event| event.version <= after_version;
    let first_new = view.events.partition_point(is_old);
    // The deal has no event of its own. It follows the start, or the last seat's joining.
    let may_deal = |event: &Event| {
        matches!(
            event.what,
            Happening::Joined { .. } | Happening::Started { .. }
        )
    };
    let cause = view.opening().iter().rposition(may_deal);
    let deal = cause.map_or(0, |index| index + 1);
    let deal_is_new = cause.map_or(after_version == 0, |index| index >= first_new);
    if deal_is_new && view.was_dealt() {
        story.events(&view.events[first_new..deal]);
        story.deal();
        story.events(&view.events[deal..]);
    } else {
        story.events(&view.events[first_new..]);
    }
    story.lines
}

impl Story<'_> {
    fn deal(&mut self) {
        let (rules, count) = (self.view.rules, self.view.hand_size);
        self.lines.push(Line::Deal { count });
        for player in &self.view.players {
            let (who, name) = self.cast.refer_to(player.seat);
            self.lines.push(match self.view.sets_dealt_to(player.seat) {
                [] => continue,
                [set] => Line::DealtSet {
                    who,
                    name,
                    rules,
                    got: set.rank(),
                },
                sets => {
                    let sets = sets.iter().map(|set| Line::Ranks { rank: set.rank() });
                    let sets = sets.collect();
                    Line::DealtSets {
                        who,
                        name,
                        rules,
                        sets,
                    }
                }
            });
        }
    }

    fn events(&mut self, events: &[Event]) {
        for (index, event) in events.iter().enumerate() {
            let following = |step| events.get(index + step).map(|event: &Event| &event.what);
            let set_at = |step| match following(step) {
                Some(Happening::Laid { cards, .. }) => Some(cards.rank()),
                _ => None,
            };
            let line = match event.what {
                Happening::Asked {
                    seat,
                    target,
                    rank,
                    cards,
                    ..
                } => {
                    let drew = match following(1) {
                        Some(&Happening::Drew { card, .. }) => Some(card),
                        _ => None,
                    };
                    let ask = AskAndResult {
                        seat,
                        target,
                        rank,
                        received: cards.len(),
                        drew,
                        laid: set_at(1 + usize::from(drew.is_some())),
                    };
                    let is_reply = self.lines.is_empty()
                        && seat == self.view.seat
                        && event.version == self.view.version
                        && !self.cast.has_stand_in(seat, event.version);
                    match is_reply {
                        true => self.reply(&ask),
                        false => self.report(&ask, event.version),
                    }
                }
                Happening::Dealt { seat, card } => {
                    self.could_not_ask(seat, event.version, card, set_at(1))
                }
                Happening::Skipped { seat } => {
                    let (who, name) = self.cast.refer_to(seat);
                    Line::Skipped { who, name }
                }
                // These are told with the ask or the deal that caused them, or at the message's
                // end.
                Happening::Drew { .. } | Happening::Laid { .. } | Happening::Ended { .. } => {
                    continue;
                }
                _ => events::tell(self.view, self.cast, event),
            };
            self.lines.push(line);
        }
    }

    /// Answers the ask that the viewer has just made.
    fn reply(&self, ask: &AskAndResult) -> Line {
        let (rules, rank) = (self.view.rules, ask.rank);
        match (ask.drew.flatten(), ask.received) {
            (Some(card), _) => Line::ReplyDrew {
                got: card.rank(),
                suit: card.suit(),
                lucky: card.rank() == rank,
                rules,
                laid: ask.laid.is_some(),
            },
            (None, 0) => Line::ReplyEmptyPond,
            (None, count) => {
                let (whom, target) = self.cast.refer_to(ask.target);
                Line::ReplyGiven {
                    whom,
                    target,
                    rank,
                    count,
                    rules,
                    got: ask.laid,
                }
            }
        }
    }

    /// Tells of any other ask.
    fn report(&self, ask: &AskAndResult, version: u32) -> Line {
        let (rules, rank, got) = (self.view.rules, ask.rank, ask.laid);
        let (who, name) = self.cast.refer_to_mover(ask.seat, version);
        let (whom, target) = self.cast.refer_to(ask.target);
        // Between two players there is no need to say who was asked.
        let whom = self.view.only_opponent().is_none().then_some(whom);
        match (ask.received, ask.drew) {
            (0, None) => Line::AskedInVain {
                who,
                name,
                whom,
                target,
                rank,
            },
            (0, Some(None)) => Line::AskedAndFished {
                who,
                name,
                whom,
                target,
                rank,
                rules,
                got,
            },
            (0, Some(Some(card))) => {
                let (laid, got, suit) = (got.is_some(), card.rank(), card.suit());
                Line::AskedAndFishedUp {
                    who,
                    name,
                    whom,
                    target,
                    rank,
                    got,
                    suit,
                    rules,
                    laid,
                }
            }
            (count, _) => {
                let yours = ask.target == self.view.seat;
                Line::AskedAndGot {
                    who,
                    name,
                    whom,
                    target,
                    rank,
                    count,
                    yours,
                    rules,
                    got,
                }
            }
        }
    }

    fn could_not_ask(
        &self,
        seat: Seat,
        version: u32,
        card: Option<Card>,
        set: Option<Rank>,
    ) -> Line {
        let (who, name) = self.cast.refer_to_mover(seat, version);
        Line::CouldNotAsk {
            who,
            name,
            got: card.map(Card::rank).or(set),
            suit: card.map(Card::suit),
            rules: self.view.rules,
            laid: set.is_some(),
        }
    }
}
