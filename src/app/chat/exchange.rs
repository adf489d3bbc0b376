//! One attempt at answering a message, from loading its game to its single commit.

use sha2::{Digest, Sha256};

use super::{
    Chat,
    conversation::{InterruptedMessage, LoadedConversation},
    game::GameInView,
    message::CheckedMessage,
    reply::StoredReply,
    wire::ChatView,
};
use crate::{
    animals::{filter, subject::Subject},
    app::{
        Caller, Result,
        access::Person,
        clock,
        games::{Attempt, Source, Unsaved},
    },
    chat::{
        Channel, Effect, InView, Keep, Reaction, Response, Room, Scene, Sender, Speech, Step, Task,
    },
    store::{Commit, Speakers, Tally, Tree},
    words::Language,
};

/// A message, with all that is loaded to answer it and all that is to be stored.
pub struct Exchange<'a> {
    pub chat: &'a Chat,
    pub caller: &'a Caller,
    pub message: &'a CheckedMessage,
    /// The person whom games and statistics count the message for.
    pub sender: Person,
    pub conversation: LoadedConversation,
    pub game: Option<GameInView>,
    /// The tree that the message names, unless that is the game's own tree.
    pub named_tree: Option<Tree>,
    /// The sender as a member of the group, or `None` outside a group.
    member: Option<Sender>,
    /// The members whom the message names by their handles. Each handle comes with a player's id.
    pub usernames: Vec<(String, String)>,
    /// The moves and other rows that are to be committed with the reply.
    pub unsaved: Unsaved,
}

impl<'a> Exchange<'a> {
    /// Loads the conversation's game, and the tree that the message names.
    pub async fn load(
        chat: &'a Chat,
        caller: &'a Caller,
        message: &'a CheckedMessage,
        conversation: LoadedConversation,
    ) -> Result<Self> {
        let mut sender = message.person.clone();
        if let Speakers::Player(player) = &conversation.row.speakers {
            sender.player = Some(player.clone());
        }
        let mut exchange = Self {
            chat,
            caller,
            message,
            sender,
            conversation,
            game: None,
            named_tree: None,
            member: None,
            usernames: Vec::new(),
            unsaved: Unsaved::default(),
        };
        exchange.load_game().await?;
        if let Some(name) = &message.tree
            && exchange.game_tree().is_none_or(|tree| tree.name != *name)
        {
            exchange.named_tree = chat.trees.tree_if_any(caller, name).await?;
        }
        if exchange.is_group() {
            exchange.member = Some(exchange.load_member().await?);
            exchange.usernames = exchange.find_by_usernames().await?;
        }
        Ok(exchange)
    }

    /// Answers the message: the dialogue hears it, its task is carried out, and the dialogue words
    /// the reply.
    pub async fn answer(mut self) -> Attempt<ChatView> {
        let mut room = self.room();
        let mut news = Speech::default();
        if let Some(skip) = room.overdue_skip() {
            let effect = self.take(&skip, &room).await?;
            news = self.conversation.state.note_skip(effect);
            room = self.room();
        }

        let input = self.message.input();
        let mut reaction = self.conversation.state.hear(&room, input);
        if reaction.step().is_none() {
            self.source().require_fresh()?;
        }
        if let Some(Task::LookUp(name)) = reaction.task {
            let recognition = self.look_up(&name).await?;
            reaction = (self.conversation.state).recognise(&room, input, name, recognition);
        }

        // The rarer tasks have large futures, which would otherwise be copied with every message's.
        let effect = match &reaction.task {
            Some(Task::Take(step)) => {
                let effect = self.take(step, &room).await?;
                room = self.room();
                effect
            }
            Some(Task::Answer(inquiry)) => Box::pin(self.answer_inquiry(*inquiry, &room)).await?,
            Some(Task::Obey(order)) => Box::pin(self.obey(order, &room)).await?,
            Some(Task::LookUp(_)) | None => Effect::Nothing,
        };

        let is_order = matches!(reaction.task, Some(Task::Obey(_)));
        let response = (self.conversation.state).respond(&room, reaction.announcing(news), effect);
        self.commit(response, &room, is_order).await
    }

    /// Stores the reply to a message that 1.0.0 left half done, first making its move if that is
    /// missing.
    pub async fn resume(mut self, interrupted: InterruptedMessage) -> Attempt<ChatView> {
        let InterruptedMessage { step, move_key, .. } = interrupted;
        self.read_game().await?;
        let is_settled = self.game.as_ref().is_none_or(|game| {
            let mut moves = game.seated().stored.moves.iter();
            moves.any(|made| made.idempotency_key.as_ref() == Some(&move_key))
        });
        let effect = if is_settled && !matches!(step, Step::Start(_)) {
            self.moved(&step)
        } else {
            self.take(&step, &self.room()).await?
        };
        let room = self.room();
        let response = (self.conversation.state).respond(&room, Reaction::from(step), effect);
        self.commit(response, &room, false).await
    }

    /// Stores the move or order, the conversation and the reply together, and returns the reply.
    async fn commit(
        mut self,
        response: Response,
        room: &Room,
        is_order: bool,
    ) -> Attempt<ChatView> {
        let (chat, address, keep) = (self.chat, &self.message.address, response.keep);
        let reply = StoredReply::new(response, room, &self);
        if keep == Keep::Nothing {
            return Ok(chat.view(address, reply, self.game.as_mut()));
        }
        let idempotency = self.message.idempotency.as_ref();
        let idempotency = idempotency.filter(|_| keep == Keep::Everything);
        let kept = idempotency.map(|key| reply.kept_under(key)).transpose()?;
        self.count_results_in_chat();
        self.unsaved.commit.conversation = Some(self.conversation.advance(kept)?);

        let is_new_game = self.unsaved.commit.new_game.is_some();
        let saved = chat.games.commit(self.unsaved).await?;
        if is_order {
            // The order may have removed text that the game in memory still shows.
            return Ok(chat.view_afresh(self.caller, address, reply).await?);
        }
        let view = chat.view(address, reply, self.game.as_mut());
        // A group is never cached. Its chatter stores nothing, so no commit would show that the
        // chatter had been judged on stale rows.
        if !address.is_group() {
            if let Some(game) = self.game {
                chat.cache_game(game, is_new_game.then_some(saved.game));
            }
            self.conversation.row.id = saved.conversation;
            let bytes = LoadedConversation::BYTES;
            (chat.conversations).put(address.clone(), self.conversation, bytes);
        }
        Ok(view)
    }

    /// Adds to this chat's statistics whatever the commit adds to the whole app's.
    fn count_results_in_chat(&mut self) {
        let Some(name) = self.message.named_chat() else {
            return;
        };
        let Commit { tallies, moves, .. } = &mut self.unsaved.commit;
        let all = (tallies.iter()).chain(moves.iter().flat_map(|made| &made.tallies));
        let for_app = all.filter(|tally| tally.conversation.is_none());
        let in_chat = for_app.map(|tally| Tally {
            conversation: Some(name.to_owned()),
            ..tally.clone()
        });
        let in_chat: Vec<_> = in_chat.collect();
        tallies.extend(in_chat);
    }

    /// Describes the game as it stands, and in a group the sender, for the dialogue.
    fn room(&self) -> Room {
        let own = self.scene(self.own_language(), false);
        let Some(sender) = self.member.clone() else {
            return Room::Alone(own.into());
        };
        let seated = self.game.as_ref().map(GameInView::seated);
        let channel = Channel {
            public: self.scene(self.public_language(), true),
            own,
            sender,
            reply_to: self.message.reply_to.clone(),
            now: clock::now(),
            last_move_at: seated.map(|seated| seated.time_of(seated.version())),
        };
        Room::Group(channel.into())
    }

    fn scene(&self, language: Language, is_for_onlooker: bool) -> Scene {
        let game = self.game.as_ref();
        let mut in_view = game.map(|game| game.in_view(language, is_for_onlooker, self.is_group()));
        if let Some(InView::GoFish(table)) = &mut in_view {
            table.add_usernames(&self.usernames);
        }
        Scene {
            language,
            subject: (self.tree()).map_or_else(Subject::default, |tree| tree.subject.clone()),
            game: in_view.unwrap_or(InView::Nothing),
            version: game.map_or(0, |game| game.seated().version()),
        }
    }

    /// Describes the sender of a group's message. This is done once and early, since the filter
    /// that checks their name is too slow to run while a lesson's transaction is open.
    async fn load_member(&self) -> Result<Sender> {
        let player = self.sender.player.as_deref().unwrap_or_default();
        let is_barred = match self.game_tree() {
            Some(tree) => self.chat.trees.is_barred(tree, player).await?,
            None => false,
        };
        let thinker = self.game.as_ref().and_then(GameInView::starter);
        Ok(Sender {
            id: self.member_id(player),
            name: (self.sender.display_name.clone()).filter(|name| filter::is_fit_to_show(name)),
            language: self.message.language,
            is_moderator: self.message.moderator.is_some(),
            is_thinker: thinker.is_some_and(|thinker| thinker.player == self.sender.player),
            is_barred,
        })
    }

    /// Returns the digest under which a group remembers a player.
    pub fn member_id(&self, player: &str) -> u64 {
        let salted = Sha256::new().chain_update(&*self.chat.pseudonyms.salt);
        u64::from_le_bytes(salted.chain_update(player).finalize().as_chunks().0[0])
    }

    /// Returns the conversation's language, or else that of its tree.
    pub fn public_language(&self) -> Language {
        let of_tree = self.tree().map(|tree| tree.subject.language);
        (self.conversation.state.language.or(of_tree)).unwrap_or_default()
    }

    /// Returns the language of what only the sender reads.
    fn own_language(&self) -> Language {
        (self.message.language).unwrap_or_else(|| self.public_language())
    }

    pub fn is_group(&self) -> bool {
        self.message.address.is_group()
    }

    /// Says where the game in view came from.
    pub fn source(&self) -> Source {
        let game = self.game.as_ref();
        game.map_or(Source::Database, |game| game.seated().source)
    }

    fn game_tree(&self) -> Option<&Tree> {
        self.game.as_ref()?.tree()
    }

    /// Returns the tree that the dialogue speaks of: the one that the message names, or the game's.
    pub fn tree(&self) -> Option<&Tree> {
        self.named_tree.as_ref().or(self.game_tree())
    }
}
