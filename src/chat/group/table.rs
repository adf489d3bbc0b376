//! Go Fish in a group: filling the table, and asking at it.

use super::{
    lines::GroupLine,
    state::{Channel, Group, Response, Seating},
};
use crate::{
    chat::{
        decision::{Decision, Step},
        dialogue::Dialogue,
        lines::Line,
        reading::{Correction, Intent, Keyword, Title, Wish},
        scene::{GoFishScene, Scene},
        standing,
    },
    go_fish::{Kind, Level, MAX_SEATS, Rank, Rules, Seat},
    words::OneOf,
};

/// From this many seats, a game of pairs often ends before everyone has had a turn.
pub(super) const SEATS_FOR_BOOKS: usize = 4;

impl Group {
    /// `None` if the message is not about this table.
    pub(super) fn at_filling_table(
        &mut self,
        channel: &Channel,
        seats: &GoFishScene,
        intent: &Intent,
    ) -> Option<Response> {
        let tell = |line| Some(Response::Tell(channel.own.say(line)));
        let (taken, is_seated) = (seats.playing().count(), seats.is_seated());
        let wish = match intent {
            Intent::Play(_) if channel.is_abandoned => return None,
            Intent::Play(wish) if wish.title.is_some_and(|title| title != Title::GoFish) => {
                return None;
            }
            Intent::Play(wish) | Intent::AddComputers(wish) => wish,
            Intent::Keyword(Keyword::Join) => &Wish::default(),
            Intent::Keyword(Keyword::Deal | Keyword::Hand) if !is_seated => {
                return tell(GroupLine::JoinFirst);
            }
            Intent::Keyword(Keyword::Hand) => return tell(GroupLine::NotDealt),
            Intent::Keyword(Keyword::Deal) if taken < 2 => {
                return Some(Response::Shared(Decision::Say(
                    channel.public.say(GroupLine::NeedTwo),
                )));
            }
            Intent::Keyword(Keyword::Deal) => return Some(Response::Seat(vec![Seating::Deal])),
            Intent::Keyword(Keyword::Leave | Keyword::Quit) if is_seated => {
                return Some(Response::Seat(vec![Seating::Leave]));
            }
            _ => return None,
        };
        let is_joining = !is_seated && (!wish.has_options() || wish.title.is_some());
        let taken = taken + usize::from(is_joining);
        if !is_seated && !is_joining {
            return tell(GroupLine::JoinFirst);
        }
        if is_seated && !wish.has_options() {
            return tell(GroupLine::AlreadySeated);
        }
        if taken + computers(wish) > MAX_SEATS {
            return tell(GroupLine::NoRoom {
                free: MAX_SEATS - taken,
            });
        }
        let joining = is_joining.then_some(Seating::Join).into_iter();
        // The last seat's filling deals, and then nothing more can be arranged.
        let arranged = if is_joining && taken == MAX_SEATS {
            Vec::new()
        } else {
            self.arrange(wish, taken)
        };
        Some(Response::Seat(joining.chain(arranged).collect()))
    }

    /// The rules and the computers for a table at which this many seats are taken.
    pub(super) fn arrange(&mut self, wish: &Wish, taken: usize) -> Vec<Seating> {
        self.has_chosen_rules |= wish.rules.is_some();
        let is_large = taken + computers(wish) >= SEATS_FOR_BOOKS;
        let usual = (is_large && !self.has_chosen_rules).then_some(Rules::Books);
        let levels = if wish.levels.is_empty() {
            &[Level::Normal][..]
        } else {
            &wish.levels
        };
        let added = levels.iter().copied().cycle().take(computers(wish));
        let rules = wish.rules.or(usual).map(Seating::ChooseRules);
        rules
            .into_iter()
            .chain(added.map(Seating::AddComputer))
            .collect()
    }
}

fn computers(wish: &Wish) -> usize {
    wish.computers.unwrap_or(wish.levels.len())
}

pub(super) fn is_alone_at(seats: &GoFishScene) -> bool {
    seats.is_seated()
        && seats
            .playing()
            .filter(|player| player.kind == Kind::Human)
            .count()
            == 1
}

pub(super) fn can_play_again(seats: &GoFishScene) -> bool {
    seats.is_seated() && seats.playing().count() > 1
}

pub(super) fn in_play(
    dialogue: &mut Dialogue,
    own: &Scene,
    seats: &GoFishScene,
    intent: Intent,
) -> Response {
    let tell = |line| Response::Tell(own.say(line));
    let is_to_move = seats.turn == Some(seats.seat);
    match intent {
        Intent::Keyword(Keyword::Join) if !seats.is_seated() => tell(GroupLine::AlreadyDealt),
        Intent::Keyword(Keyword::Hand) if !seats.is_seated() => tell(GroupLine::NotSeated),
        _ if !seats.is_seated() => Response::Ignore,
        Intent::Keyword(Keyword::Hand) => Response::Tell(standing::hand(own)),
        Intent::Keyword(Keyword::Leave | Keyword::Quit) => {
            Response::Shared(Decision::Take(Step::Resign { is_goodbye: false }))
        }
        Intent::Ask { .. } | Intent::Keyword(Keyword::Hint) if !is_to_move => {
            let name = seats.turn.map(|seat| seats.name(seat).to_owned());
            tell(GroupLine::NotYourTurn {
                name: name.unwrap_or_default(),
            })
        }
        _ if !is_to_move => Response::Ignore,
        Intent::Keyword(Keyword::Hint) => Response::Shared(Decision::Hint),
        Intent::Ask { rank, target } => ask(dialogue, own, seats, rank, target),
        Intent::Correction(Correction::Rank(rank)) if dialogue.rank.is_some() => {
            ask(dialogue, own, seats, Some(rank), None)
        }
        Intent::Keyword(Keyword::Undo | Keyword::Cancel)
            if dialogue.rank.is_some() || dialogue.target.is_some() =>
        {
            (dialogue.rank, dialogue.target) = (None, None);
            Response::Shared(Decision::go_on())
        }
        _ => Response::Ignore,
    }
}

/// Asks whom even for a rank that is not held, since the whole channel hears the question.
fn ask(
    dialogue: &mut Dialogue,
    own: &Scene,
    seats: &GoFishScene,
    rank: Option<Rank>,
    target: Option<Seat>,
) -> Response {
    let targets = seats.targets();
    if target.is_some_and(|seat| !targets.contains(&seat)) {
        let names = OneOf(
            targets
                .iter()
                .map(|&seat| seats.name(seat).to_owned())
                .collect(),
        );
        return Response::Tell(own.say(Line::OnlyAsk { names }));
    }
    let only = targets.first().copied().filter(|_| targets.len() == 1);
    match (rank.or(dialogue.rank), target.or(dialogue.target).or(only)) {
        (Some(rank), target @ Some(_)) => {
            (dialogue.rank, dialogue.target) = (None, None);
            Response::Shared(Decision::Take(Step::Ask { rank, target }))
        }
        half => {
            (dialogue.rank, dialogue.target) = half;
            Response::Shared(Decision::go_on())
        }
    }
}
