//! Answering someone in a group.

use sha2::{Digest, Sha256};

use super::{
    aside::Told, game::Game, message::Said, reply::Words, step::Taken, turn::Turn, wire::ChatView,
};
use crate::{
    animals::{filter, zoo},
    app::{
        Result, clock,
        games::{Attempt, Stop},
    },
    chat::{
        Aside, AsideLine, Button, Channel, Decision, Recognition, Response, Scene, Sender, Speech,
        Step,
    },
    go_fish::Move,
};

/// After this long without a move, anyone may start another game.
const ABANDONED_MILLIS: i64 = 10 * 60 * 1000;

/// The two parts of a reply, as they are gathered.
#[derive(Default)]
struct Outcome {
    public: Speech,
    private: Speech,
    buttons: Vec<Button>,
    is_nudge: bool,
}

impl Turn<'_> {
    pub async fn answer_group(mut self, told: &mut Option<Told>) -> Attempt<ChatView> {
        if self.game.is_none() && self.conversation.state.game.is_some() {
            self.conversation.state.forget_game();
        }
        let mut news = self.skip_absent_player().await?;
        let (sender, channel) = (self.speaker(), self.channel());
        let before = self.conversation.state.dialogue.clone();
        let game_before = self.conversation.state.game.clone();
        let was_teacher = self.is_teacher(&sender);
        let response = self.respond(&channel, &sender).await?;
        if self.conversation.state.dialogue != before {
            self.conversation.state.retire_buttons();
        }
        if let Response::Open(_)
        | Response::Again(_)
        | Response::Shared(Decision::Take(Step::Start(_))) = response
        {
            let language = &mut self.conversation.state.language;
            *language = self.message.language.or(*language);
        }

        let mut outcome = Outcome::default();
        let tells_of_table = match response {
            Response::Ignore if news.0.is_empty() => {
                let reply = self.reply_of(Words::default(), Vec::new(), channel.own.language);
                let (address, game) = (&self.message.address, self.game.as_ref());
                return Ok(self.chat.chat_view(address, reply, game));
            }
            Response::Ignore | Response::Echo | Response::Overheard(_) => {
                outcome.is_nudge = true;
                None
            }
            Response::Nudge(speech) => {
                (outcome.private, outcome.is_nudge) = (speech, true);
                None
            }
            Response::Tell(speech) => {
                outcome.private = speech;
                None
            }
            Response::Open(seatings) => Some(self.open_table(&seatings).await),
            Response::Again(rules) => Some(self.deal_again(rules).await),
            Response::Seat(seatings) => Some(self.arrange_table(&seatings).await),
            Response::Shared(Decision::Take(step)) => match (&self.game, &step) {
                (Some(Game::GoFish(_)), &Step::Ask { rank, target }) => {
                    Some(self.play_at_table(Move::Ask { rank, target }).await)
                }
                (Some(Game::GoFish(_)), Step::Resign { .. }) => {
                    Some(self.play_at_table(Move::Resign).await)
                }
                _ => {
                    outcome = self.take_for_group(&step, &sender).await?;
                    None
                }
            },
            Response::Shared(decision) => {
                outcome = self.tell_group(decision, &channel, &sender, told).await?;
                None
            }
        };
        let game = &self.conversation.state.game;
        if game.is_some() && *game != game_before {
            news = news.then(channel.replaced_by(&sender));
        } else if self.is_teacher(&sender) && !was_teacher && !sender.is_thinker {
            news = news.then(channel.taught_by(&sender));
        }
        match tells_of_table {
            Some(Ok(account)) => {
                let (channel, dialogue) = (self.channel(), &self.conversation.state.dialogue);
                news = news.then(account).then(channel.after_move(dialogue));
                outcome.private = channel.own_hand(dialogue);
                self.count_here(0);
            }
            Some(Err(refusal)) => outcome.private = self.explain(refusal, &channel.own)?,
            None => {}
        }
        outcome.public = news.then(outcome.public);
        self.reply_to_group(outcome).await
    }

    async fn respond(&mut self, channel: &Channel, sender: &Sender) -> Result<Response> {
        let mut group = self.conversation.state.group.clone().unwrap_or_default();
        let response = match &self.message.said {
            Said::Text(text) => {
                group.hear(&mut self.conversation.state.dialogue, channel, sender, text)
            }
            Said::Action(action) => {
                let dialogue = &self.conversation.state.dialogue;
                let offered = [
                    channel.public_buttons(dialogue),
                    channel.own_buttons(dialogue),
                ]
                .concat();
                match self.pressed(action, offered) {
                    Some(button) => group.press(
                        &mut self.conversation.state.dialogue,
                        channel,
                        sender,
                        button,
                    ),
                    None => Response::Nudge(channel.stale_button()),
                }
            }
        };
        let response = match response {
            Response::Overheard(name) if self.is_known(&channel.public, &name).await? => {
                Response::Shared(Decision::LookUp(name))
            }
            Response::Overheard(_) => return Ok(Response::Ignore),
            response => response,
        };
        let response = match response {
            Response::Shared(Decision::LookUp(_)) if self.is_sender_barred().await? => {
                return Ok(Response::Tell(channel.own.say(AsideLine::YouAreBarred)));
            }
            Response::Shared(decision) => {
                Response::Shared(self.look_up(&channel.public, decision).await?)
            }
            response => response,
        };
        self.conversation.state.group = Some(group);
        Ok(response)
    }

    async fn tell_group(
        &mut self,
        decision: Decision,
        channel: &Channel,
        sender: &Sender,
        told: &mut Option<Told>,
    ) -> Result<Outcome> {
        if let Decision::Hint | Decision::Aside(Aside::Stats | Aside::Moderate(_)) = decision {
            let Told { speech, buttons } = self.tell(decision, &channel.own, told).await?;
            return Ok(Outcome {
                private: speech,
                buttons,
                ..Outcome::default()
            });
        }
        let is_aside = matches!(decision, Decision::Aside(_));
        let mut public = self.tell(decision, &channel.public, told).await?.speech;
        let dialogue = &self.conversation.state.dialogue;
        if !is_aside {
            public = public.then(channel.prompt(dialogue));
        }
        Ok(Outcome {
            public,
            private: if self.is_teacher(sender) {
                channel.lesson_so_far(dialogue)
            } else {
                Speech::default()
            },
            ..Outcome::default()
        })
    }

    /// A step at Animals, or the start of a game of it.
    async fn take_for_group(&mut self, step: &Step, sender: &Sender) -> Attempt<Outcome> {
        let mut game = self.game.take();
        match &mut game {
            // Starting afresh resigns only one's own game.
            Some(Game::Animals(_)) if matches!(step, Step::Start(_)) && !sender.is_thinker => {
                game = None
            }
            Some(Game::Animals(session)) => session.teacher = Some(self.sender()),
            _ => {}
        }
        match self.chat.take_step(self.taker(), game, step).await {
            Ok(Taken { game, mut unsaved }) => {
                unsaved
                    .commit
                    .moves
                    .splice(..0, self.unsaved.commit.moves.drain(..));
                (self.game, self.unsaved) = (Some(game), unsaved);
                let channel = self.channel();
                self.go_on_from(step, &channel.public);
                self.count_here(0);
                let dialogue = &self.conversation.state.dialogue;
                let public = channel.report(dialogue, sender, step);
                let session = self.game.as_ref().and_then(Game::session);
                let wants_lesson = session.is_some_and(|session| session.game.has_given_up());
                let private = match wants_lesson && self.is_sender_barred().await? {
                    true => channel.own.say(AsideLine::YouAreBarred),
                    false => Speech::default(),
                };
                Ok(Outcome {
                    public,
                    private,
                    ..Outcome::default()
                })
            }
            Err(Stop::Stale) => Err(Stop::Stale),
            Err(Stop::Error(refusal)) => {
                let private = self.explain(refusal, &self.scene(false))?;
                self.read_game().await?;
                Ok(Outcome {
                    private,
                    ..Outcome::default()
                })
            }
        }
    }

    async fn reply_to_group(mut self, outcome: Outcome) -> Attempt<ChatView> {
        let Outcome {
            public,
            private,
            mut buttons,
            is_nudge,
        } = outcome;
        let channel = self.channel();
        let dialogue = &self.conversation.state.dialogue;
        let is_announced = !public.0.is_empty();
        if !private.0.is_empty() {
            buttons.extend(channel.own_buttons(dialogue));
        }
        let words = Words {
            understood: is_announced || !is_nudge,
            ..Words::of(private)
        };
        let mut reply = self.reply_of(
            words,
            self.actions(buttons, &channel.own),
            channel.own.language,
        );
        let public_actions = || self.actions(channel.public_buttons(dialogue), &channel.public);
        reply.announcement = is_announced.then(|| (public, public_actions()));
        self.commit(reply).await
    }

    fn channel(&mut self) -> Channel {
        if let Some(Game::Animals(session)) = &mut self.game {
            // Whoever thought of the animal may be barred, and someone else teach it.
            session.is_barred = false;
        }
        Channel {
            public: self.scene(true),
            own: self.scene(false),
            is_abandoned: self.is_abandoned(),
        }
    }

    pub(super) fn is_abandoned(&self) -> bool {
        let seated = self.game.as_ref().map(Game::seated);
        let last_move = seated.map(|seated| seated.time_of(seated.version()));
        last_move.is_some_and(|at| clock::now() - at > ABANDONED_MILLIS)
    }

    fn speaker(&self) -> Sender {
        let person = &self.message.person;
        let seed = [
            &*self.chat.pseudonyms.salt,
            person.player.as_deref().unwrap_or_default(),
        ]
        .concat();
        let thinker = self
            .game
            .as_ref()
            .and_then(Game::session)
            .map(|session| session.person());
        Sender {
            id: u64::from_le_bytes(Sha256::digest(seed).as_chunks().0[0]),
            name: person
                .display_name
                .clone()
                .filter(|name| filter::is_fit_to_show(name)),
            is_moderator: self.message.moderator.is_some(),
            is_thinker: thinker.is_some_and(|thinker| thinker.player == person.player),
            now: clock::now(),
        }
    }

    fn is_teacher(&self, sender: &Sender) -> bool {
        let group = self.conversation.state.group.as_ref();
        group.is_some_and(|group| group.is_taught_by(sender))
    }

    /// To the tree or, if that is of animals, to the zoo.
    async fn is_known(&self, scene: &Scene, name: &str) -> Result<bool> {
        let found = self.chat.look_up(self.caller, self.game.as_ref(), name);
        Ok(matches!(found.await?, Recognition::Known(_))
            || scene.subject.is_animals() && zoo::has_name(scene.subject.language, name))
    }

    async fn is_sender_barred(&self) -> Result<bool> {
        let tree = self
            .game
            .as_ref()
            .and_then(|game| game.session()?.tree.as_ref());
        let (Some(tree), Some(player)) = (tree, &self.message.person.player) else {
            return Ok(false);
        };
        Ok(self
            .chat
            .store
            .read()
            .await?
            .is_barred(tree.id, player)
            .await?)
    }
}
