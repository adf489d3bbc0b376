//! Decides what to do about a group's message that has been read, and who may start a game.

use super::{Channel, Group, go_fish};
use crate::{
    chat::{
        buttons::Button,
        dialogue::{Awaited, Choice, Dialogue},
        guidance,
        lines::{ChatLine, GroupLine},
        reaction::{Reaction, Step},
        reading::{Intent, Keyword, Wish},
        scene::{InView, Scene},
        speech::Speech,
    },
    go_fish::Status,
};

impl Group {
    /// Decides what to do about a pressed button, which is `None` if it has been retired.
    pub fn press(
        &mut self,
        dialogue: &mut Dialogue,
        channel: &Channel,
        button: Option<Button>,
    ) -> Reaction {
        let Some(button) = button else {
            return Reaction::nudge(channel.own.say(GroupLine::StaleButton));
        };
        let reaction = self.act(dialogue, channel, button.intent());
        match reaction.is_ignored() {
            true => Reaction::nudge(channel.own.say(GroupLine::NotYours)),
            false => reaction,
        }
    }

    /// Deals with what anyone may say at any time, and hands the rest to the game in view.
    pub(super) fn act(
        &mut self,
        dialogue: &mut Dialogue,
        channel: &Channel,
        intent: Intent,
    ) -> Reaction {
        let Channel { public, own, .. } = channel;
        match (intent, &own.game) {
            (Intent::Unclear | Intent::ForAnotherBot | Intent::Keyword(Keyword::Goodbye), _) => {
                Reaction::ignore()
            }
            (Intent::Keyword(Keyword::Help), _) => Reaction::say(help(dialogue, public, channel)),
            (
                intent @ (Intent::Moderate(_) | Intent::Keyword(Keyword::Stats | Keyword::Streak)),
                _,
            ) => dialogue.act(own, intent).privately(),
            (
                intent @ (Intent::Rules(_)
                | Intent::Keyword(
                    Keyword::Greet
                    | Keyword::Thanks
                    | Keyword::Repeat
                    | Keyword::List
                    | Keyword::Score
                    | Keyword::Recap
                    | Keyword::Leaderboard,
                )),
                _,
            ) => dialogue.act(public, intent),
            (Intent::Remove(seat), InView::GoFish(table)) => go_fish::remove(channel, table, seat),
            (Intent::Keyword(keyword), InView::GoFish(table))
                if own.game.is_running() && go_fish::means_end(channel, table, keyword) =>
            {
                go_fish::end(channel, table)
            }
            (intent, InView::GoFish(table)) if table.status == Status::Waiting => {
                match (self.before_deal(channel, table, &intent), intent) {
                    (Some(reaction), _) => reaction,
                    (None, Intent::Play(wish)) => self.start_game(dialogue, channel, &wish),
                    (None, _) => Reaction::ignore(),
                }
            }
            (intent, InView::Mystery(game)) if !game.is_over() => {
                self.in_mystery(dialogue, channel, game, intent)
            }
            (Intent::Play(wish), _) => self.start_game(dialogue, channel, &wish),
            (intent, InView::GoFish(table)) if table.status == Status::Active => {
                self.has_latecomer |=
                    intent == Intent::Keyword(Keyword::Join) && !table.is_seated();
                go_fish::in_play(dialogue, own, table, intent)
            }
            (intent, InView::Animals(game)) if !game.is_over => {
                self.in_animals(dialogue, channel, intent)
            }
            (Intent::Keyword(Keyword::Leave | Keyword::Quit), InView::GoFish(table))
                if table.is_seated() =>
            {
                self.note_gone(table);
                Reaction::tell_sender(own.say(GroupLine::NotAgain))
            }
            (Intent::Keyword(Keyword::Join | Keyword::Hand), _) => {
                Reaction::tell_sender(own.say(GroupLine::NoTable))
            }
            _ => Reaction::ignore(),
        }
    }

    /// Starts the game that the sender wishes for, unless that would take one from other people.
    pub(super) fn start_game(
        &mut self,
        dialogue: &Dialogue,
        channel: &Channel,
        wish: &Wish,
    ) -> Reaction {
        let Channel { own, sender, .. } = channel;
        let is_running = own.game.is_running();
        let current = dialogue.choice.as_ref();
        let choice = wish.choose(current);
        if is_running && !channel.is_abandoned() {
            let is_same = choice
                .as_ref()
                .is_none_or(|choice| Some(choice.title()) == current.map(Choice::title));
            // Players call "Go fish!" across the table, and do not mean to start a game.
            if is_same && !wish.is_request {
                return Reaction::ignore();
            }
            let is_only_senders = match &own.game {
                InView::Nothing => false,
                InView::GoFish(table) => go_fish::is_alone_at(table),
                InView::Animals(_) => sender.is_thinker,
                InView::Mystery(_) => self.is_senders_mystery(channel),
            };
            // A moderator's passing "daily" must not end a game which others are playing.
            let is_order = sender.is_moderator && (wish.is_request || !wish.is_for_mystery());
            if !(is_only_senders || is_order) || choice.is_none() {
                return Reaction::tell_sender(own.say(GroupLine::GameUnderWay));
            }
        }
        if wish.has_too_many_computers() {
            let most = Wish::MAX_COMPUTERS;
            return Reaction::tell_sender(own.say(ChatLine::TableSize { most }));
        }
        let Some(choice) = choice else {
            return Reaction::go_on();
        };
        let reaction = match choice {
            Choice::GoFish { .. } => self.open_table(channel, wish),
            guessing => Step::Start(guessing).into(),
        };
        if !is_running || own.mystery_in_play().is_some_and(|game| game.can_wait) {
            return reaction;
        }
        let name = channel.senders_name();
        reaction.after(channel.public.say(GroupLine::EndedGame { name }))
    }
}

/// Says what can be said now, in the language of `scene`.
pub(super) fn help(dialogue: &Dialogue, scene: &Scene, channel: &Channel) -> Speech {
    let help = match (dialogue.awaited(scene), &scene.game) {
        (Awaited::Ask(_) | Awaited::Target(..), _) => scene.say(GroupLine::AskHelp),
        (_, InView::GoFish(table)) if table.status == Status::Waiting => {
            scene.say(GroupLine::TableHelp)
        }
        (Awaited::Game, _) => scene.say(GroupLine::MenuHelp {
            many: scene.subject.many(scene.language),
        }),
        (awaited, _) => scene.say(guidance::help(scene, awaited)),
    };
    match channel.sender.is_moderator {
        true => help.then(scene.say(GroupLine::ModeratorHelp)),
        false => help,
    }
}
