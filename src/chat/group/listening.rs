//! Decides which of a channel's messages are meant for Parlor, and what they mean.
//!
//! A message is read strictly first. If that finds nothing, it is read again in the light of who
//! sent it. One that may still be meant for the game makes no move, but its sender is told what to
//! say, because silence would leave them wondering whether the bot is broken.

use super::{Channel, Group, go_fish, hearing::help};
use crate::{
    animals::zoo,
    chat::{
        dialogue::{Awaited, Dialogue},
        guidance,
        lines::GroupLine,
        reaction::Reaction,
        reading::{self, Chatter, Declaration, Intent, Keyword, Title, Wish},
        scene::{InView, Scene},
        speech::Speech,
    },
    go_fish::{Seat, Status},
};

impl Group {
    /// Decides what to do about a typed message. Chatter is ignored.
    pub fn hear(&mut self, dialogue: &mut Dialogue, channel: &Channel, text: &str) -> Reaction {
        let has_freed_lesson = self.free_lesson(dialogue, channel, text);
        let intent = self.read(dialogue, channel, text);
        let Some(intent) = channel.as_reply(dialogue, intent, text) else {
            return Reaction::ignore();
        };
        // An echo gets no reply, but is stored, so that it gets none if it is delivered again.
        if self.is_echo(channel, &intent) {
            return Reaction::nudge(Speech::default());
        }
        if self.jumps_the_queue(channel, &intent, text) {
            return Reaction::tell_sender(channel.own.say(GroupLine::GameUnderWay));
        }
        let is_attempt = matches!(intent, Intent::Attempt(..));
        let mut reaction = self.act(dialogue, channel, intent);
        // In Mystery almost any short message may be a guess, until the game's reader has seen it.
        if is_attempt
            && reaction.is_ignored()
            && let Some(intent) = self.reread(dialogue, channel, text)
        {
            reaction = self.act(dialogue, channel, intent);
        }
        if reaction.is_ignored()
            && let Some(advice) = self.advice(dialogue, channel, text)
        {
            reaction = Reaction::nudge(advice);
        }
        reaction.retires_buttons |= has_freed_lesson;
        reaction
    }

    /// Whether an onlooker says "my turn!" while someone else is giving a lesson.
    fn jumps_the_queue(&self, channel: &Channel, intent: &Intent, text: &str) -> bool {
        *intent == Intent::Keyword(Keyword::Repeat)
            && channel.own.game.is_running()
            && self.teacher.is_some()
            && !self.is_teacher(channel)
            && Chatter::new(text, channel.own.language).is_some_and(|it| it.claims_a_turn())
    }

    fn read(&self, dialogue: &Dialogue, channel: &Channel, text: &str) -> Intent {
        let own = &channel.own;
        let intent = match read_strictly(dialogue, own, text) {
            Intent::Unclear => (self.reread(dialogue, channel, text)).unwrap_or(Intent::Unclear),
            intent => intent,
        };
        // Between games, "who is winning?" has no score to ask for but the leaderboard's.
        let has_score = own.game.is_running() || matches!(own.game, InView::GoFish(_));
        match intent {
            Intent::Keyword(Keyword::Score) if !has_score => Intent::Keyword(Keyword::Leaderboard),
            intent => intent,
        }
    }

    /// Reads a message that the strict reading took for chatter.
    fn reread(&self, dialogue: &Dialogue, channel: &Channel, text: &str) -> Option<Intent> {
        let own = &channel.own;
        let chatter = Chatter::new(text, own.language)?;
        let awaited = dialogue.awaited(own);
        let is_awaited = self.is_awaited(awaited, channel);
        let is_asked = matches!(
            awaited,
            Awaited::Answer(_) | Awaited::Spelling | Awaited::Contrast | Awaited::Consent(_)
        );
        if is_awaited
            && is_asked
            && let Some(answer) = chatter.answer()
        {
            return Some(Intent::Answer(answer));
        }
        let has_just_ended =
            !(own.game.is_running() || channel.is_abandoned()) && channel.last_move_at.is_some();
        let wish = match channel.is_abandoned() {
            true => wish_between_games(own, text),
            false => chatter.encore().filter(|_| has_just_ended),
        };
        let calls_bot = chatter.calls_the_bot();
        let plain = || {
            let intent = dialogue.read(own, text, false);
            let is_meant = match intent {
                Intent::Keyword(Keyword::Greet | Keyword::Thanks) | Intent::Rules(_) => calls_bot,
                Intent::Name(ref name) => is_awaited && zoo::has_name(own.subject.language, name),
                Intent::Question(..) => is_awaited && chatter.asks_about_animal(),
                Intent::Play(_) => calls_bot && !own.game.is_running(),
                Intent::Keyword(Keyword::Undo | Keyword::Cancel) => dialogue.has_half_an_ask(),
                Intent::Keyword(Keyword::Skip) => matches!(awaited, Awaited::Question(_)),
                Intent::Keyword(keyword) => keyword.only_asks() || keyword == Keyword::Continue,
                _ => false,
            };
            is_meant.then_some(intent)
        };
        let buried = || {
            let intent = chatter.buried(|part| read_strictly(dialogue, own, part))?;
            (is_awaited || !matches!(intent, Intent::Name(_))).then_some(intent)
        };
        let asked = || match chatter.question_about_game() {
            Some(Keyword::Leaderboard) if has_just_ended => {
                Some(Intent::Keyword(Keyword::Leaderboard))
            }
            _ if !own.game.is_running() => None,
            Some(keyword) => Some(Intent::Keyword(keyword)),
            None => (chatter.asks_for_rules()).then(|| Intent::Rules(Wish::default())),
        };
        wish.map(Intent::Play)
            .or_else(|| (is_awaited || calls_bot).then(plain)?)
            .or_else(|| channel.declared(&chatter, text).map(Intent::Keyword))
            .or_else(buried)
            .or_else(asked)
    }

    /// Whether the sender is the one person whom the game waits for.
    fn is_awaited(&self, awaited: Awaited, channel: &Channel) -> bool {
        match awaited {
            Awaited::Game | Awaited::Attempt(_) => false,
            Awaited::Ask(table) | Awaited::Target(table, _) => table.is_own_turn(),
            Awaited::Answer(_) | Awaited::Name(_) => channel.sender.is_thinker,
            _ => self.is_teacher(channel),
        }
    }

    /// Says what to type, to the sender of a message that did nothing but may be meant for Parlor.
    /// Empty advice stores the conversation without a reply.
    fn advice(&mut self, dialogue: &Dialogue, channel: &Channel, text: &str) -> Option<Speech> {
        let own = &channel.own;
        if reading::names_parlor(text) {
            return Some(help(dialogue, own, channel));
        }
        let chatter = Chatter::new(text, own.language)?;
        let plain = dialogue.read(own, text, false);
        if !own.game.is_running() {
            let is_leaving = || {
                matches!(plain, Intent::Keyword(keyword) if keyword.is_leaving())
                    || (chatter.declarations().iter()).any(|stated| stated.keyword.is_leaving())
            };
            if let InView::GoFish(table) = &own.game
                && table.is_seated()
                && is_leaving()
            {
                self.note_gone(table);
                return Some(Speech::default());
            }
            return chatter
                .hints_at_a_game()
                .then(|| help(dialogue, own, channel));
        }
        if let Some(line) = channel.why_no_new_game(&chatter, text) {
            return Some(own.say(line));
        }
        let awaited = dialogue.awaited(own);
        let is_awaited = self.is_awaited(awaited, channel);
        if is_awaited && chatter.is_question() && matches!(awaited, Awaited::Question(_)) {
            return Some(help(dialogue, own, channel));
        }
        if let Some(line) = channel.plainer_word(&chatter, &plain) {
            self.has_latecomer |= matches!(line, GroupLine::AlreadyDealt);
            return Some(own.say(line));
        }
        let may_be_a_move = match awaited {
            Awaited::Game if chatter.hints_at_a_game() => {
                return Some(help(dialogue, own, channel));
            }
            Awaited::Ask(_) if matches!(plain, Intent::Ask { rank: Some(_), .. }) => true,
            Awaited::Ask(_) => {
                chatter.names_a_rank()
                    || chatter.asks_for_something() && channel.names_a_player(text)
            }
            // A late answer to the last guess needs no reply.
            Awaited::Name(_) => !matches!(plain, Intent::Answer(_)) && chatter.answer().is_none(),
            _ => true,
        };
        let is_due = is_awaited && may_be_a_move && !chatter.is_small_talk() && !self.has_nudged;
        self.has_nudged |= is_due;
        is_due.then(|| nudge(own, awaited))
    }
}

impl Channel {
    /// Adjusts what a message means if it replies to another person. An ask is then put to that
    /// person. An answer or a part of a lesson was meant for them, so this returns `None`.
    fn as_reply(&self, dialogue: &Dialogue, intent: Intent, text: &str) -> Option<Intent> {
        let Some(other) = &self.reply_to else {
            return Some(intent);
        };
        let language = self.own.language;
        let points = || Chatter::new(text, language).is_some_and(|chatter| chatter.only_points());
        match (intent, dialogue.awaited(&self.own)) {
            (
                Intent::Ask { rank, target: None },
                Awaited::Ask(table) | Awaited::Target(table, _),
            ) => {
                let target = table.seat_of(other).or(Some(Seat::MAX));
                Some(Intent::Ask { rank, target })
            }
            (Intent::Unclear, Awaited::Target(table, _)) if table.is_own_turn() && points() => {
                let (rank, target) = (None, Some(table.seat_of(other)?));
                Some(Intent::Ask { rank, target })
            }
            (intent, _) if reading::names_parlor(text) => Some(intent),
            (name @ Intent::Name(_), _) => {
                (self.sender.is_thinker && reading::introduces_name(text, language)).then_some(name)
            }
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

    /// Returns the command to obey among other talk. The more a misreading would cost, the plainer
    /// the command must be.
    fn declared(&self, chatter: &Chatter, text: &str) -> Option<Keyword> {
        let is_for_friend = self.reply_to.is_some() || self.names_a_player(text);
        if is_for_friend || !self.own.game.is_running() {
            return None;
        }
        let seconded = chatter.seconds().then_some(Declaration {
            keyword: Keyword::Join,
            is_phrase: true,
            is_unmistakable: false,
        });
        let mut declarations = chatter.declarations().into_iter().chain(seconded);
        declarations.find_map(|declaration| self.obeyed(declaration))
    }

    fn obeyed(&self, declaration: Declaration) -> Option<Keyword> {
        use Keyword::{EndTable, Goodbye, Join, Leave, Quit};
        let Declaration {
            keyword,
            is_phrase,
            is_unmistakable,
        } = declaration;
        let is_meant = match (&self.own.game, keyword) {
            (InView::GoFish(_), EndTable) => self.sender.is_moderator,
            (InView::GoFish(table), Join) if !table.is_seated() => {
                is_phrase && (is_unmistakable || table.status == Status::Waiting)
            }
            // Before the deal, someone who gets up by mistake can sit down again.
            (InView::GoFish(table), Leave | Goodbye) if table.status == Status::Waiting => {
                return (table.is_seated() && is_phrase).then_some(Leave);
            }
            (InView::GoFish(table), Leave) => table.is_seated() && is_phrase && is_unmistakable,
            (InView::Animals(_), EndTable) => self.sender.is_thinker || self.sender.is_moderator,
            (InView::Animals(_), Quit) => self.sender.is_thinker && is_unmistakable,
            _ => false,
        };
        is_meant.then_some(keyword)
    }

    /// Whether the text has the first name of someone else at the table.
    fn names_a_player(&self, text: &str) -> bool {
        let InView::GoFish(table) = &self.own.game else {
            return false;
        };
        let text = text.to_lowercase();
        let others = (0..).zip(&table.players);
        let mut names = others
            .filter(|&(seat, _): &(Seat, _)| seat != table.seat)
            .filter_map(|(_, player)| player.name.split_whitespace().next());
        names.any(|name| {
            let name = name.to_lowercase();
            (text.split(|c: char| !c.is_alphanumeric())).any(|word| word == name)
        })
    }

    /// Says why a message that would start a game between games has started none.
    fn why_no_new_game(&self, chatter: &Chatter, text: &str) -> Option<GroupLine> {
        let wish = wish_between_games(&self.own, text).filter(|_| !chatter.is_everyday())?;
        match &self.own.game {
            // Players call "Go fish!" across the table.
            InView::GoFish(_) if wish.title == Some(Title::GoFish) && !wish.is_request => None,
            InView::Animals(_) if self.sender.is_thinker => Some(GroupLine::SayQuit),
            _ => Some(GroupLine::GameUnderWay),
        }
    }

    /// Names the word to use, to a player whose "stop" or "oops" may have been said to a friend.
    fn plainer_word(&self, chatter: &Chatter, plain: &Intent) -> Option<GroupLine> {
        let whole = match plain {
            Intent::Keyword(keyword) => Some(*keyword),
            _ => None,
        };
        let agreement = chatter.only_agrees().then_some(Keyword::Join);
        let is_filling = self.own.filling_table().is_some();
        let keywords = whole.into_iter().chain(chatter.keywords());
        let mut keywords = keywords.chain(agreement.filter(|_| is_filling));
        keywords.find_map(|keyword| self.word_for(keyword))
    }

    fn word_for(&self, keyword: Keyword) -> Option<GroupLine> {
        match &self.own.game {
            _ if keyword == Keyword::EndTable && self.sender.is_moderator => {
                Some(GroupLine::SayEnd)
            }
            InView::GoFish(table) if keyword == Keyword::Join && !table.is_seated() => {
                Some(match table.status {
                    Status::Waiting => GroupLine::JoinFirst,
                    _ => GroupLine::AlreadyDealt,
                })
            }
            InView::GoFish(table) if table.is_seated() && keyword.is_leaving() => {
                Some(GroupLine::SayLeave)
            }
            InView::GoFish(table) if table.is_own_turn() && keyword == Keyword::Skip => {
                Some(GroupLine::AskHelp)
            }
            InView::Mystery(_) => None,
            _ if !self.sender.is_thinker => None,
            _ if keyword == Keyword::Undo => Some(GroupLine::SayUndo),
            _ => keyword.is_leaving().then_some(GroupLine::SayQuit),
        }
    }
}

fn read_strictly(dialogue: &Dialogue, own: &Scene, text: &str) -> Intent {
    go_fish::read_about_player(own, text).unwrap_or_else(|| dialogue.read(own, text, true))
}

/// Says in one line that a message was not understood, and what is awaited.
fn nudge(scene: &Scene, awaited: Awaited) -> Speech {
    match awaited {
        Awaited::Ask(_) => scene.say(GroupLine::AskHelp),
        Awaited::Target(..) => scene.say(GroupLine::NameAPlayer),
        _ => scene.say(guidance::not_followed(scene, awaited)),
    }
}

/// Reads a wish for a game as if no game were in play. During a game a bare "go fish" is only talk,
/// but once the game is abandoned it asks for a new one.
fn wish_between_games(scene: &Scene, text: &str) -> Option<Wish> {
    let between_games = Scene {
        subject: scene.subject.clone(),
        game: InView::Nothing,
        ..*scene
    };
    match Dialogue::default().read(&between_games, text, true) {
        Intent::Play(wish) => Some(wish),
        _ => None,
    }
}
