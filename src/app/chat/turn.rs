//! One attempt at answering a message: what it knows, and its one commit.

use super::{
    conversation::Conversation,
    game::Game,
    message::Message,
    reply::{Reply, Words},
    step::Taker,
    wire::{ChatAction, ChatView},
};
use crate::{
    animals::subject::Subject,
    app::{
        Caller, Chat, Code, Error, Result,
        access::Person,
        games::{Attempt, GameKind, Idempotency, Source, Unsaved},
    },
    chat::{Button, Choice, Decision, InView, Line, Part, Scene, Speech, Step},
    store::{Commit, KeptReply, Tally, Tree},
    words::Language,
};

/// Starts the action of a button that is good at any moment.
const LASTING: &str = "any.";

pub struct Turn<'a> {
    pub chat: &'a Chat,
    pub caller: &'a Caller,
    pub message: &'a Message,
    pub conversation: Conversation,
    pub game: Option<Game>,
    /// The tree that the message names, unless that is the game's.
    pub named_tree: Option<Tree>,
    /// Under which the reply is kept.
    pub key: Option<Idempotency>,
    /// What is to be stored with the reply.
    pub unsaved: Unsaved,
}

impl<'a> Turn<'a> {
    pub async fn begin(
        chat: &'a Chat,
        caller: &'a Caller,
        message: &'a Message,
        conversation: Conversation,
    ) -> Result<Self> {
        let mut turn = Self {
            chat,
            caller,
            message,
            conversation,
            game: None,
            named_tree: None,
            key: message.idempotency.clone(),
            unsaved: Unsaved::default(),
        };
        turn.game = turn
            .game_id()
            .and_then(|(kind, id)| chat.cached_game(caller, kind, id));
        if turn.game.is_none() || message.address.is_group() {
            turn.read_game().await?;
        }
        if let Some(name) = &message.tree
            && turn.tree_of_game().is_none_or(|tree| tree.name != *name)
        {
            turn.named_tree = chat.trees.tree_if_any(caller, name).await?;
        }
        Ok(turn)
    }

    fn game_id(&self) -> Option<(GameKind, &str)> {
        let state = &self.conversation.state;
        let kind = match state.dialogue.choice.as_ref()? {
            Choice::GoFish { .. } => GameKind::GoFish,
            Choice::Animals { .. } => GameKind::Animals,
        };
        Some((kind, state.game.as_deref()?))
    }

    pub async fn read_game(&mut self) -> Result<()> {
        let Self {
            chat,
            caller,
            message,
            ..
        } = *self;
        self.game = match self.game_id() {
            Some((GameKind::GoFish, invitation)) if message.address.is_group() => {
                chat.group_table(caller, invitation, &message.person)
                    .await?
            }
            Some((kind, id)) => chat.stored_game(caller, kind, id, u32::MAX).await?,
            None => None,
        };
        Ok(())
    }

    /// Says where the game in view came from.
    pub fn source(&self) -> Source {
        let game = self.game.as_ref();
        game.map_or(Source::Database, |game| game.seated().source)
    }

    fn tree_of_game(&self) -> Option<&Tree> {
        self.game.as_ref()?.session()?.tree.as_ref()
    }

    /// The tree that the dialogue speaks of.
    pub fn tree(&self) -> Option<&Tree> {
        self.named_tree.as_ref().or(self.tree_of_game())
    }

    /// As the sender may see it or, if `is_public`, as anyone may.
    pub fn scene(&self, is_public: bool) -> Scene {
        let subject = self
            .tree()
            .map_or_else(Subject::default, |tree| tree.subject.clone());
        let own = self.message.language.filter(|_| !is_public);
        let language = own
            .or(self.conversation.state.language)
            .unwrap_or(subject.language);
        let game = self.game.as_ref();
        Scene {
            language,
            subject,
            game: game.map_or(InView::Nothing, |game| game.in_view(language, is_public)),
        }
    }

    pub fn sender(&self) -> Person {
        let mut sender = self.message.person.clone();
        if !self.message.address.is_group() {
            sender.player = self.conversation.player();
        }
        sender
    }

    pub fn taker(&self) -> Taker<'a> {
        Taker {
            caller: self.caller,
            person: self.sender(),
            tree: self.message.tree.as_deref(),
            tree_from: self.message.tree_from.as_deref(),
            language: self.conversation.state.language,
        }
    }

    /// Starts a button's action. It holds the game's version, so that a move made outside the chat
    /// retires the buttons too.
    fn stamp(&self) -> String {
        let version = self.game.as_ref().map_or(0, |game| game.seated().version());
        format!("{}.{version}.", self.conversation.state.moment)
    }

    pub fn actions(&self, buttons: Vec<Button>, scene: &Scene) -> Vec<ChatAction> {
        let stamp = self.stamp();
        let action = |button: Button| ChatAction {
            label: button.label(scene),
            action: format!(
                "{}{}",
                if button.lasts() { LASTING } else { &stamp },
                button.code()
            ),
        };
        buttons.into_iter().map(action).collect()
    }

    /// The button that has this action, if it is still on offer.
    pub fn pressed(&self, action: &str, offered: Vec<Button>) -> Option<Button> {
        let (lasting, current) = (
            action.strip_prefix(LASTING),
            action.strip_prefix(&self.stamp()),
        );
        let is_pressed = |button: &Button| {
            Some(&*button.code()) == if button.lasts() { lasting } else { current }
        };
        offered
            .into_iter()
            .find(is_pressed)
            .or_else(|| Button::on_proposal(lasting?))
    }

    /// Goes on from a name that the dialogue wants looked up.
    pub async fn look_up(&mut self, scene: &Scene, decision: Decision) -> Result<Decision> {
        let Decision::LookUp(name) = decision else {
            return Ok(decision);
        };
        let recognition = self
            .chat
            .look_up(self.caller, self.game.as_ref(), &name)
            .await?;
        Ok(self
            .conversation
            .state
            .dialogue
            .recognise(scene, name, recognition))
    }

    /// Brings the dialogue up to the step that has been taken.
    pub fn go_on_from(&mut self, step: &Step, scene: &Scene) {
        let state = &mut self.conversation.state;
        match step {
            Step::Start(choice) => {
                state.dialogue.begin(Some(choice.clone()));
                state.game = self
                    .game
                    .as_ref()
                    .map(|game| game.seated().id().to_string());
            }
            _ if !state.dialogue.is_in_play(scene) => {
                state.dialogue.begin(state.dialogue.choice.clone())
            }
            _ => {}
        }
        state.retire_buttons();
        let game = self.game.as_ref().and_then(Game::session);
        if matches!(step, Step::Teach { .. })
            && game.is_some_and(|session| session.game.was_taught())
        {
            self.count_here(1);
        }
    }

    /// Notes the sender as one of this chat's players, with so many more lessons.
    pub fn count_here(&mut self, taught: i64) {
        let tally = self
            .sender()
            .tally(&self.caller.app, |add| add.taught = taught);
        let tally = tally.and_then(|tally| self.in_this_chat(&tally));
        self.unsaved.commit.tallies.extend(tally);
    }

    fn in_this_chat(&self, tally: &Tally) -> Option<Tally> {
        let address = &self.message.address;
        let is_counted = address.player.is_some() && tally.conversation.is_none();
        is_counted.then(|| Tally {
            conversation: Some(address.name.clone()),
            ..tally.clone()
        })
    }

    /// Says why a step was refused, and drops the part of a lesson that was at fault. The refusals
    /// that quote a player's text are put in other words, since a plain piece is never redacted.
    pub fn explain(&mut self, refusal: Error, scene: &Scene) -> Result<Speech> {
        let dialogue = &mut self.conversation.state.dialogue;
        Ok(match refusal.code {
            // Nothing is stored for these, so that the same message can succeed later.
            _ if refusal.is_failure() => return Err(refusal),
            Code::RateLimited | Code::NotFound => return Err(refusal.in_language(scene.language)),
            Code::SameAnimal => {
                dialogue.take_back(Part::Animal);
                scene.say(Line::JustGuessed)
            }
            Code::QuestionAlreadyAsked => {
                dialogue.take_back(Part::Question);
                scene.say(Line::AlreadyAsked)
            }
            Code::GameOver => scene.say(Line::MovedOn),
            _ => Speech::of(refusal.in_language(scene.language).detail),
        })
    }

    pub fn reply_of(&self, words: Words, actions: Vec<ChatAction>, language: Language) -> Reply {
        Reply {
            words,
            actions,
            announcement: None,
            game: self.game.as_ref().and_then(Game::reference),
            tag: None,
            language,
        }
    }

    /// Stores the move, the conversation and the reply.
    pub async fn commit(mut self, mut reply: Reply) -> Attempt<ChatView> {
        if reply.speeches().any(|speech| speech.quotes_players()) {
            reply.words.tree = self.tree().map(|tree| tree.name.clone());
            reply.tag = self.tree().map(|tree| tree.edition.tag.clone());
        }
        let kept = match self.key.take() {
            Some(Idempotency { key, fingerprint }) => Some(KeptReply {
                idempotency_key: key,
                fingerprint,
                body: serde_json::to_string(&reply).map_err(Error::internal)?,
            }),
            None => None,
        };
        let Commit { tallies, moves, .. } = &self.unsaved.commit;
        let tallies = tallies
            .iter()
            .chain(moves.iter().flat_map(|made| &made.tallies));
        let here: Vec<_> = tallies
            .filter_map(|tally| self.in_this_chat(tally))
            .collect();

        let Self {
            chat,
            message,
            mut conversation,
            game,
            mut unsaved,
            ..
        } = self;
        unsaved.commit.tallies.extend(here);
        unsaved.commit.conversation = Some(conversation.advance(kept)?);
        let is_new_game = unsaved.commit.new_game.is_some();
        let saved = chat.games.commit(unsaved).await?;
        let view = chat.chat_view(&message.address, reply, game.as_ref());
        // A group's chatter stores nothing, so no commit would show that it was read on stale state.
        if !message.address.is_group() {
            if let Some(mut game) = game {
                if is_new_game {
                    game.seated_mut().stored.header.id = saved.game;
                }
                chat.cache_game(game);
            }
            conversation.row.id = saved.conversation;
            chat.conversations
                .put(message.address.clone(), conversation, Conversation::BYTES);
        }
        Ok(view)
    }
}
