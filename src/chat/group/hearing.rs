//! Decides which of a channel's messages are meant for Parlor, and who may start a game.

use super::{Channel, Group, go_fish};
use crate::{
    chat::{
        buttons::Button,
        dialogue::{Awaited, Choice, Dialogue},
        guidance,
        lines::{ChatLine, GroupLine},
        reaction::{Reaction, Step},
        reading::{self, Intent, Keyword, Wish},
        scene::{InView, Scene},
        speech::Speech,
    },
    go_fish::Status,
};

impl Group {
    /// Decides what to do about a typed message. Chatter is ignored.
    pub fn hear(&mut self, dialogue: &mut Dialogue, channel: &Channel, text: &str) -> Reaction {
        let has_freed_lesson = self.free_lesson(dialogue, channel, text);
        let intent = self.read(dialogue, channel, text);
        let Some(intent) = channel.as_reply(intent, text) else {
            return Reaction::ignore();
        };
        // An echo gets no reply, but is stored, so that it gets none if it is delivered again.
        if self.is_echo(channel, &intent) {
            return Reaction::nudge(Speech::default());
        }
        let mut reaction = self.act(dialogue, channel, intent);
        if reaction.is_ignored() && self.is_surely_for_parlor(dialogue, channel, text) {
            reaction = Reaction::nudge(help(dialogue, &channel.own, channel));
        } else if reaction.is_ignored() && self.may_be_a_move(dialogue, channel, text) {
            self.has_nudged = true;
            reaction = Reaction::nudge(short_nudge(dialogue, &channel.own));
        }
        reaction.retires_buttons |= has_freed_lesson;
        reaction
    }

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

    /// Reads a message strictly, except for an answer from the person who was asked for one.
    fn read(&self, dialogue: &Dialogue, channel: &Channel, text: &str) -> Intent {
        let own = &channel.own;
        if let Some(removal) = go_fish::read_removal(own, text) {
            return removal;
        }
        let is_asked = match dialogue.awaited(own) {
            Awaited::Answer(_) => channel.sender.is_thinker,
            Awaited::Spelling | Awaited::Contrast | Awaited::Consent(_) => self.is_teacher(channel),
            _ => false,
        };
        match dialogue.read(own, text, true) {
            Intent::Unclear if channel.is_abandoned() => wish_between_games(own, text),
            Intent::Unclear if is_asked => reading::answer_from_asked(text, own.language)
                .map_or(Intent::Unclear, Intent::Answer),
            intent => intent,
        }
    }

    /// Whether a message deserves a reply even though it does nothing. It does if it names Parlor,
    /// or is a question from the one person whom the game waits for.
    fn is_surely_for_parlor(&self, dialogue: &Dialogue, channel: &Channel, text: &str) -> bool {
        let own = &channel.own;
        let is_awaited = || match dialogue.awaited(own) {
            Awaited::Ask(table) => table.is_own_turn() && dialogue.contains_an_ask(own, text),
            Awaited::Question(_) | Awaited::Spelling => self.is_teacher(channel),
            _ => false,
        };
        reading::names_parlor(text) || text.trim_end().ends_with('?') && is_awaited()
    }

    /// Whether a message that was not understood may be a move from the person whom the game waits
    /// for. They get one nudge, and not one for each line.
    fn may_be_a_move(&self, dialogue: &Dialogue, channel: &Channel, text: &str) -> bool {
        let own = &channel.own;
        let is_question = text.trim_end().ends_with('?');
        let is_awaited = match dialogue.awaited(own) {
            Awaited::Game => false,
            Awaited::Ask(table) => table.is_own_turn() && reading::names_a_rank(text, own.language),
            Awaited::Target(table, _) => table.is_own_turn(),
            Awaited::Answer(_) => channel.sender.is_thinker && !is_question,
            // A late answer to the last guess needs no reply.
            Awaited::Name(_) => {
                channel.sender.is_thinker
                    && reading::answer_from_asked(text, own.language).is_none()
            }
            _ => self.is_teacher(channel),
        };
        is_awaited && !self.has_nudged && !reading::is_small_talk(text, own.language)
    }

    /// Deals with what anyone may say at any time, and hands the rest to the game in view.
    fn act(&mut self, dialogue: &mut Dialogue, channel: &Channel, intent: Intent) -> Reaction {
        let Channel { public, own, .. } = channel;
        match (intent, &own.game) {
            (Intent::Unclear | Intent::ForAnotherBot | Intent::Keyword(Keyword::Goodbye), _) => {
                Reaction::ignore()
            }
            (Intent::Keyword(Keyword::Help), _) => Reaction::say(help(dialogue, public, channel)),
            (intent @ (Intent::Moderate(_) | Intent::Keyword(Keyword::Stats)), _) => {
                dialogue.act(own, intent).privately()
            }
            (
                intent @ (Intent::Rules(_)
                | Intent::Keyword(
                    Keyword::Greet
                    | Keyword::Thanks
                    | Keyword::Repeat
                    | Keyword::List
                    | Keyword::Score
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
            (Intent::Play(wish), _) => self.start_game(dialogue, channel, &wish),
            (intent, InView::GoFish(table)) if table.status == Status::Active => {
                go_fish::in_play(dialogue, own, table, intent)
            }
            (intent, InView::Animals(game)) if !game.is_over => {
                self.in_animals(dialogue, channel, intent)
            }
            (Intent::Keyword(Keyword::Join | Keyword::Hand), _) => {
                Reaction::tell_sender(own.say(GroupLine::NoTable))
            }
            _ => Reaction::ignore(),
        }
    }

    /// Starts the game that the sender wishes for, unless that would take one from other people.
    fn start_game(&mut self, dialogue: &Dialogue, channel: &Channel, wish: &Wish) -> Reaction {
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
            };
            if !(is_only_senders || sender.is_moderator) || choice.is_none() {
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
        *self = Self::default();
        let reaction = match choice {
            Choice::GoFish { .. } => self.open_table(channel, wish),
            animals @ Choice::Animals { .. } => Step::Start(animals).into(),
        };
        if !is_running {
            return reaction;
        }
        let name = channel.senders_name();
        reaction.after(channel.public.say(GroupLine::EndedGame { name }))
    }
}

impl Channel {
    /// Adjusts what a message means if it replies to another person. An ask is then put to that
    /// person. An answer or a part of a lesson was meant for them, so this returns `None`.
    fn as_reply(&self, intent: Intent, text: &str) -> Option<Intent> {
        let Some(other) = &self.reply_to else {
            return Some(intent);
        };
        match (intent, &self.own.game) {
            (Intent::Ask { rank, target: None }, InView::GoFish(table)) => {
                let target = table.seat_of(other);
                Some(Intent::Ask { rank, target })
            }
            (intent, _) if reading::names_parlor(text) => Some(intent),
            (Intent::Keyword(Keyword::Undo | Keyword::Skip), _) => None,
            (
                intent @ (Intent::Keyword(_)
                | Intent::Moderate(_)
                | Intent::Rules(_)
                | Intent::Play(_)
                | Intent::AddComputers(_)
                | Intent::Remove(_)
                | Intent::Ask { .. }),
                _,
            ) => Some(intent),
            _ => None,
        }
    }
}

/// Says in one line that a message was not understood, and what is awaited.
fn short_nudge(dialogue: &Dialogue, scene: &Scene) -> Speech {
    match dialogue.awaited(scene) {
        Awaited::Ask(_) => scene.say(GroupLine::AskHelp),
        Awaited::Target(..) => scene.say(GroupLine::NameAPlayer),
        awaited => {
            let advice = guidance::advice(scene, awaited).into();
            scene.say(ChatLine::NotFollowed { advice })
        }
    }
}

/// Says what can be said now, in the language of `scene`.
fn help(dialogue: &Dialogue, scene: &Scene, channel: &Channel) -> Speech {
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

/// Reads a wish for a game as if no game were in play. During a game a bare "go fish" is only talk,
/// but once the game is abandoned it asks for a new one.
fn wish_between_games(scene: &Scene, text: &str) -> Intent {
    let between_games = Scene {
        subject: scene.subject.clone(),
        game: InView::Nothing,
        ..*scene
    };
    match Dialogue::default().read(&between_games, text, true) {
        wish @ Intent::Play(_) => wish,
        _ => Intent::Unclear,
    }
}
