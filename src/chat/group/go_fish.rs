//! Go Fish in a group: who sits at the table, who may ask, and whose turn is skipped.

use super::{Channel, Group};
use crate::{
    chat::{
        dialogue::Dialogue,
        hearing,
        lines::{ChatLine, GroupLine, OrderLine},
        reaction::{Arrangement, Inquiry, NewTable, Reaction, Step},
        reading::{self, Correction, Intent, Keyword, Seats, Title, Wish},
        response,
        scene::{GoFishScene, InView, Scene},
        speech::Speech,
    },
    go_fish::{Kind, Level, MAX_SEATS, ONLOOKER, Rules, Seat, Status},
};

/// With this many seats or more, a game of pairs often ends before everyone has had a turn.
pub(super) const SEATS_FOR_BOOKS: usize = 4;

impl Channel {
    /// Returns the step that skips a person whose time is up, which is taken before the message is
    /// heard. Nobody is skipped by their own message, and onlookers' messages do not keep a table
    /// going that its players have left.
    pub(in crate::chat) fn overdue_skip(&self) -> Option<Step> {
        let InView::GoFish(table) = &self.own.game else {
            return None;
        };
        let is_deserted = self.is_abandoned() || table.was_just_skipped;
        let is_spared = table.is_own_turn() || table.seat == ONLOOKER && is_deserted;
        let skipped = table.turn.filter(|_| table.is_overdue && !is_spared);
        skipped.map(Step::SkipTurn)
    }
}

impl Group {
    /// Opens the table that the sender wishes for: a rematch if they asked for one and played the
    /// last game to its end, and otherwise a table that others can join.
    pub(super) fn open_table(&mut self, channel: &Channel, wish: &Wish) -> Reaction {
        if let InView::GoFish(last) = &channel.own.game
            && wish.is_rematch
            && last.status == Status::Finished
            && last.is_seated()
            && last.playing().count() > 1
        {
            self.has_chosen_rules = true;
            return self.rematch(channel, last, wish.rules);
        }
        self.has_chosen_rules = false;
        let arrangements = self.arrange(wish, 1);
        let notice = rules_notice(channel, wish, Rules::Pairs, &arrangements);
        let table = NewTable {
            rules: Rules::Pairs,
            returning: Vec::new(),
            arrangements,
        };
        Reaction::from(Step::OpenTable(table)).after(notice)
    }

    /// Deals in again the computers of a finished table, and the people who played to its end. Anyone
    /// who may have gone is left out. The table stays open for them, and for a latecomer.
    fn rematch(&self, channel: &Channel, last: &GoFishScene, rules: Option<Rules>) -> Reaction {
        let mut table = same_players(last, last.seat);
        table.rules = rules.unwrap_or(last.rules);
        let has_gone = |seat: &mut Seat| {
            self.gone.contains(seat)
                || last.players[usize::from(*seat)].is_away
                || channel.is_abandoned()
        };
        let gone = table.returning.extract_if(.., has_gone);
        let names: Vec<_> = gone.map(|seat| last.name(seat).to_owned()).collect();
        let others = table.returning.len() + table.arrangements.len();
        let notice = if !names.is_empty() {
            channel.public.say(GroupLine::NotDealtIn { names })
        } else if !(1..MAX_SEATS - 1).contains(&others) {
            // A full table deals by itself, and one person cannot play.
            Speech::default()
        } else if self.has_latecomer {
            channel.public.say(GroupLine::RoomForLatecomer)
        } else {
            table.arrangements.push(Arrangement::Deal);
            Speech::default()
        };
        Reaction::from(Step::OpenTable(table)).after(notice)
    }

    /// Decides what to do about a message while the table is filling. Returns `None` if the message
    /// is not about this table.
    pub(super) fn before_deal(
        &mut self,
        channel: &Channel,
        table: &GoFishScene,
        intent: &Intent,
    ) -> Option<Reaction> {
        let tell = |line| Some(Reaction::tell_sender(channel.own.say(line)));
        let arrange = |arrangements| Some(Step::Arrange(arrangements).into());
        let (taken, is_seated) = (table.playing().count(), table.is_seated());
        let wish = match intent {
            Intent::Play(_) if channel.is_abandoned() => return None,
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
                return Some(Reaction::say(channel.public.say(GroupLine::NeedTwo)));
            }
            Intent::Keyword(Keyword::Deal) => return arrange(vec![Arrangement::Deal]),
            Intent::Keyword(Keyword::Leave | Keyword::Quit) if is_seated => {
                return arrange(vec![Arrangement::Leave]);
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
            let free = MAX_SEATS - taken;
            return tell(GroupLine::NoRoom { free });
        }
        let mut arrangements = Vec::from_iter(is_joining.then_some(Arrangement::Join));
        // Taking the last seat deals the cards, and then nothing more can be arranged.
        if taken < MAX_SEATS {
            arrangements.extend(self.arrange(wish, taken));
        }
        let notice = rules_notice(channel, wish, table.rules, &arrangements);
        Some(Reaction::from(Step::Arrange(arrangements)).after(notice))
    }

    /// Notes that the sender has left a finished table, so that a rematch does not deal them in.
    pub(super) fn note_gone(&mut self, table: &GoFishScene) {
        if !self.gone.contains(&table.seat) {
            self.gone.push(table.seat);
        }
    }

    /// Chooses the rules and adds the computers, at a table where `taken` seats are taken.
    fn arrange(&mut self, wish: &Wish, taken: usize) -> Vec<Arrangement> {
        self.has_chosen_rules |= wish.rules.is_some();
        let is_large = taken + computers(wish) >= SEATS_FOR_BOOKS;
        let usual = (is_large && !self.has_chosen_rules).then_some(Rules::Books);
        let levels = match wish.levels.as_slice() {
            [] => &[Level::Normal],
            levels => levels,
        };
        let added = levels.iter().copied().cycle().take(computers(wish));
        let rules = wish.rules.or(usual).map(Arrangement::ChooseRules);
        let added = added.map(Arrangement::AddComputer);
        rules.into_iter().chain(added).collect()
    }
}

/// Tells the channel when the size of the table, and not anyone's wish, changes its rules to books.
fn rules_notice(channel: &Channel, wish: &Wish, before: Rules, next: &[Arrangement]) -> Speech {
    let is_changed =
        before != Rules::Books && next.contains(&Arrangement::ChooseRules(Rules::Books));
    match is_changed && wish.rules.is_none() {
        true => channel.public.say(GroupLine::NowBooks),
        false => Speech::default(),
    }
}

/// Plans a table with the same rules and players as this one, except for the seat `without`.
fn same_players(last: &GoFishScene, without: Seat) -> NewTable {
    let (mut returning, mut arrangements) = (Vec::new(), Vec::new());
    for (seat, player) in (0..).zip(&last.players) {
        match player.kind {
            _ if seat == without || seat == last.seat => {}
            Kind::Computer(level) => arrangements.push(Arrangement::AddComputer(level)),
            // A player who has been erased has no id.
            Kind::Human if player.is_playing && player.id.is_some() => returning.push(seat),
            Kind::Human => {}
        }
    }
    NewTable {
        rules: last.rules,
        returning,
        arrangements,
    }
}

/// Reads a request to remove or skip a player, if a table is open.
pub(super) fn read_about_player(own: &Scene, text: &str) -> Option<Intent> {
    let (InView::GoFish(table), true) = (&own.game, own.game.is_running()) else {
        return None;
    };
    let mut others = hearing::opponents(table);
    others.retain(|other| table.players[usize::from(other.seat)].is_playing);
    let seats = Seats {
        in_hand: &[],
        others: &others,
    };
    reading::about_player(text, own.language, seats)
}

/// Takes a player away. A moderator may remove a person, and anyone at the table may remove a
/// computer before the deal.
pub(super) fn remove(channel: &Channel, table: &GoFishScene, seat: Seat) -> Reaction {
    let tell = |line| Reaction::tell_sender(channel.own.say(line));
    let Some(player) = table.players.get(usize::from(seat)) else {
        return tell(GroupLine::NoSuchPlayer);
    };
    let step = match player.kind {
        Kind::Human if channel.sender.is_moderator => Step::Unseat(seat),
        Kind::Human => return Reaction::tell_sender(channel.own.say(OrderLine::NotModerator)),
        _ if table.status != Status::Waiting => return tell(GroupLine::ComputerStays),
        _ if !table.is_seated() => return tell(GroupLine::JoinFirst),
        // A computer cannot get up, so the table is laid again without it.
        Kind::Computer(_) => Step::OpenTable(same_players(table, seat)),
    };
    let (name, removed) = (channel.senders_name(), player.name.clone());
    Reaction::from(step).after(channel.public.say(GroupLine::Removed { name, removed }))
}

/// Whether a keyword asks to end the table. From a moderator who has no seat, "quit" does too.
pub(super) fn means_end(channel: &Channel, table: &GoFishScene, keyword: Keyword) -> bool {
    keyword == Keyword::EndTable
        || keyword == Keyword::Quit && channel.sender.is_moderator && !table.is_seated()
}

/// Ends the table with no result, if the sender is a moderator or nobody else would mind.
pub(super) fn end(channel: &Channel, table: &GoFishScene) -> Reaction {
    if !(channel.sender.is_moderator || channel.is_abandoned()) {
        return match is_alone_at(table) {
            true => Step::Resign { is_goodbye: false }.into(),
            false => Reaction::tell_sender(channel.own.say(GroupLine::OnlyModeratorEnds)),
        };
    }
    let name = channel.senders_name();
    Reaction::from(Step::EndTable).after(channel.public.say(GroupLine::EndedGame { name }))
}

fn computers(wish: &Wish) -> usize {
    wish.computers.unwrap_or(wish.levels.len())
}

/// Whether the sender is the only person playing at the table.
pub(super) fn is_alone_at(table: &GoFishScene) -> bool {
    let people = table.playing().filter(|player| player.kind == Kind::Human);
    table.is_seated() && people.count() == 1
}

/// Decides what to do about a message after the deal. Even for a rank that the sender lacks it
/// asks whom, since the whole channel would otherwise learn about their hand.
pub(super) fn in_play(
    dialogue: &mut Dialogue,
    own: &Scene,
    table: &GoFishScene,
    intent: Intent,
) -> Reaction {
    let tell = |line| Reaction::tell_sender(own.say(line));
    match intent {
        Intent::Keyword(Keyword::Join) if !table.is_seated() => tell(GroupLine::AlreadyDealt),
        Intent::Keyword(Keyword::Hand) if !table.is_seated() => tell(GroupLine::NotSeated),
        Intent::Ask {
            target: Some(_), ..
        } if !table.is_seated() => tell(GroupLine::AlreadyDealt),
        _ if !table.is_seated() => Reaction::ignore(),
        Intent::Keyword(Keyword::Hand) => Reaction::tell_sender(response::hand(own)),
        Intent::Keyword(Keyword::Leave | Keyword::Quit) => {
            Step::Resign { is_goodbye: false }.into()
        }
        Intent::Ask { .. } | Intent::Keyword(Keyword::Hint) if !table.is_own_turn() => {
            let name = table.movers_name();
            tell(GroupLine::NotYourTurn { name })
        }
        Intent::Keyword(Keyword::Skip) if !table.is_own_turn() => {
            let (name, seconds) = (table.movers_name(), NewTable::TURN_SECONDS);
            tell(GroupLine::SkipLater { name, seconds })
        }
        Intent::Keyword(Keyword::Undo) if !dialogue.has_half_an_ask() => {
            Reaction::tell_sender(own.say(ChatLine::AskIsFinal))
        }
        _ if !table.is_own_turn() => Reaction::ignore(),
        Intent::Keyword(Keyword::Hint) => Reaction::from(Inquiry::Hint).privately(),
        Intent::Ask { rank, target } => {
            // An ask that names a stranger keeps its rank, and Parlor asks whom.
            let is_unknown = target == Some(Seat::MAX) && table.targets().len() > 1;
            dialogue.gather_ask(own, table, rank, target.filter(|_| !is_unknown))
        }
        Intent::Correction(Correction::Rank(rank)) if dialogue.rank.is_some() => {
            dialogue.gather_ask(own, table, Some(rank), None)
        }
        Intent::Keyword(Keyword::Undo | Keyword::Cancel) if dialogue.has_half_an_ask() => {
            dialogue.restart();
            Reaction::go_on().retiring_buttons()
        }
        _ => Reaction::ignore(),
    }
}
