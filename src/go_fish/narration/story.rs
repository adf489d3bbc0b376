//! Turns events into sentences: one for each ask, with the draw and the set that came of it.

use super::words::{Cast, counted, listed, some_of, the_card};
use crate::go_fish::{Card, Cards, Event, Happening, Rank, Rules, Seat, SeatView};

struct Story<'a> {
    view: &'a SeatView,
    cast: &'a Cast<'a>,
    sentences: Vec<String>,
}

/// An ask, and what came of it.
struct Exchange {
    seat: Seat,
    target: Seat,
    rank: Rank,
    received: usize,
    /// The outer option is the draw, the inner one whether the viewer saw the card.
    drew: Option<Option<Card>>,
    laid: Option<Cards>,
}

pub(super) fn tell(view: &SeatView, cast: &Cast, after_version: u32) -> Vec<String> {
    let mut story = Story {
        view,
        cast,
        sentences: Vec::new(),
    };
    let is_old = |event: &Event| event.version <= after_version;
    let first_new = view.events.partition_point(is_old);
    // The deal has no event of its own. It follows the last person's joining.
    let is_join = |event: &Event| matches!(event.what, Happening::Joined { .. });
    let last_join = view.opening().iter().rposition(is_join);
    let deal = last_join.map_or(0, |index| index + 1);
    let deal_is_new = last_join.map_or(after_version == 0, |index| index >= first_new);
    if deal_is_new && view.was_dealt() {
        story.events(&view.events[first_new..deal]);
        story.deal();
        story.events(&view.events[deal..]);
    } else {
        story.events(&view.events[first_new..]);
    }
    story.sentences
}

impl Story<'_> {
    fn deal(&mut self) {
        let cards = counted(self.view.hand_size.into(), "card");
        let opening = format!("Let's play Go Fish! The deal is {cards} each.");
        self.sentences.push(opening);
        for player in &self.view.players {
            let sets = self.view.sets_dealt_to(player.seat);
            if !sets.is_empty() {
                let (who, laid) = (self.cast.subject(player.seat), self.laid(player.seat, sets));
                self.sentences.push(format!("{who} {laid}."));
            }
        }
    }

    fn events(&mut self, events: &[Event]) {
        for (index, event) in events.iter().enumerate() {
            let following = |step| events.get(index + step).map(|event: &Event| &event.what);
            let set_at = |step| match following(step) {
                Some(&Happening::Laid { cards, .. }) => Some(cards),
                _ => None,
            };
            let sentence = match event.what {
                Happening::Asked {
                    seat,
                    target,
                    rank,
                    cards,
                } => {
                    let drew = match following(1) {
                        Some(&Happening::Drew { card, .. }) => Some(card),
                        _ => None,
                    };
                    let exchange = Exchange {
                        seat,
                        target,
                        rank,
                        received: cards.len(),
                        drew,
                        laid: set_at(1 + usize::from(drew.is_some())),
                    };
                    let is_reply = self.sentences.is_empty()
                        && seat == self.view.seat
                        && event.version == self.view.version;
                    match is_reply {
                        true => self.reply(&exchange),
                        false => self.report(&exchange),
                    }
                }
                Happening::Dealt { seat, card } => self.dealt(seat, card, set_at(1)),
                Happening::Joined { seat } => format!("{} joined.", self.cast.subject(seat)),
                Happening::Resigned { seat } => format!("{} resigned.", self.cast.subject(seat)),
                Happening::Skipped { seat } => {
                    format!("The computer took a turn for {}.", self.cast.object(seat))
                }
                // Told with the ask, the draw or the deal that they came of, or in closing.
                Happening::Drew { .. } | Happening::Laid { .. } | Happening::Ended { .. } => {
                    continue;
                }
            };
            self.sentences.push(sentence);
        }
    }

    /// Answers the ask that the viewer has just made.
    fn reply(&self, ask: &Exchange) -> String {
        let laid = ask.laid.map(|set| self.laid(ask.seat, &[set]));
        let Some(Some(card)) = ask.drew else {
            if ask.received == 0 {
                return "Go fish! But the pond is empty.".to_owned();
            }
            let (target, cards) = (
                self.cast.subject(ask.target),
                some_of(ask.rank, ask.received),
            );
            return match laid {
                Some(laid) => format!("Yes! {target} gave you {cards}, and you {laid}."),
                None => format!("Yes! {target} gave you {cards}."),
            };
        };
        let (lucky, card) = (card.rank() == ask.rank, the_card(card));
        match (lucky, laid) {
            (false, None) => format!("Go fish! You drew {card}."),
            (false, Some(laid)) => format!("Go fish! You drew {card} and {laid}."),
            (true, None) => format!("Go fish! You drew {card}, just what you asked for."),
            (true, Some(laid)) => {
                format!("Go fish! You drew {card}, just what you asked for, and {laid}.")
            }
        }
    }

    fn report(&self, ask: &Exchange) -> String {
        let (who, ranks) = (self.cast.subject(ask.seat), ask.rank.plural());
        let mut deeds = Vec::with_capacity(3);
        deeds.push(match self.view.players.len() {
            2 => format!("asked for {ranks}"),
            _ => format!("asked {} for {ranks}", self.cast.object(ask.target)),
        });
        deeds.push(match (ask.received, ask.drew) {
            (0, None) => "got nothing".to_owned(),
            (0, Some(None)) => "went fishing".to_owned(),
            (0, Some(Some(card))) => format!("fished up {}", the_card(card)),
            (1, _) if ask.target == self.view.seat => format!("took your {}", ask.rank.singular()),
            (2, _) if ask.target == self.view.seat => "took two of yours".to_owned(),
            (_, _) if ask.target == self.view.seat => "took three of yours".to_owned(),
            (count, _) => format!("got {}", some_of(ask.rank, count)),
        });
        deeds.extend(ask.laid.map(|set| self.laid(ask.seat, &[set])));
        format!("{who} {}.", listed(&deeds))
    }

    fn dealt(&self, seat: Seat, card: Option<Card>, set: Option<Cards>) -> String {
        let card = card.map_or("a card".to_owned(), |card| the_card(card).to_string());
        let mut deeds = vec![format!("could not ask, so took {card} from the pond")];
        deeds.extend(set.map(|set| self.laid(seat, &[set])));
        format!("{} {}.", self.cast.subject(seat), listed(&deeds))
    }

    /// "paired my twos", "laid a book of sixes"
    fn laid(&self, seat: Seat, sets: &[Cards]) -> String {
        let ranks: Vec<_> = sets.iter().map(|set| set.rank().plural()).collect();
        let ranks = listed(&ranks);
        match (self.view.rules, sets.len()) {
            (Rules::Pairs, 1) => format!("paired {} {ranks}", self.cast.possessive(seat)),
            (Rules::Pairs, _) => format!("laid pairs of {ranks}"),
            (Rules::Books, 1) => format!("laid a book of {ranks}"),
            (Rules::Books, _) => format!("laid books of {ranks}"),
        }
    }
}
