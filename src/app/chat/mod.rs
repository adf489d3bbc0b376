//! The chat service: one message in, one reply out.
//!
//! The pure [`crate::chat`] decides what to do and what to say. This module loads what that needs,
//! carries out its task, and stores the move or order, the conversation and the reply in one
//! commit. `Exchange::answer` shows the whole way of a message.

mod conversation;
mod exchange;
mod game;
mod message;
mod mystery;
mod orders;
mod queries;
mod reply;
mod steps;
mod wire;

use std::sync::Arc;

pub use wire::{ChatAction, ChatMessage, ChatView};

use self::{
    conversation::{Address, LoadedConversation},
    exchange::Exchange,
    message::CheckedMessage,
};
use super::{
    Animals, Caller, Error, GoFish, Mystery, Result, Trees,
    access::Pseudonyms,
    games::{Attempt, Games, MoveCache, Stop},
};
use crate::{store::Store, words::Language};

/// The service that answers chat messages, by playing the other services' games.
pub struct Chat {
    store: Arc<Store>,
    games: Arc<Games>,
    go_fish: Arc<GoFish>,
    animals: Arc<Animals>,
    mystery: Arc<Mystery>,
    trees: Arc<Trees>,
    pseudonyms: Pseudonyms,
    conversations: MoveCache<Address, LoadedConversation>,
}

impl Chat {
    pub(super) fn new(
        store: &Arc<Store>,
        games: &Arc<Games>,
        go_fish: &Arc<GoFish>,
        animals: &Arc<Animals>,
        mystery: &Arc<Mystery>,
        trees: &Arc<Trees>,
        pseudonyms: &Pseudonyms,
    ) -> Self {
        Self {
            store: Arc::clone(store),
            games: Arc::clone(games),
            go_fish: Arc::clone(go_fish),
            animals: Arc::clone(animals),
            mystery: Arc::clone(mystery),
            trees: Arc::clone(trees),
            pseudonyms: pseudonyms.clone(),
            conversations: MoveCache::default(),
        }
    }

    /// Answers a message. One conversation's messages are answered singly, in order of arrival.
    pub async fn answer(&self, caller: &Caller, request: ChatMessage) -> Result<ChatView> {
        let language = request.language;
        let message = CheckedMessage::new(caller, request, &self.pseudonyms.salt);
        let message = message.map_err(in_language(language))?;
        let attempt = || async {
            let opened = self.open_conversation(caller, &message).await;
            let conversation = opened.map_err(in_language(language))?;
            let language = language.or(conversation.state.language);
            let answered = self.attempt(caller, &message, conversation).await;
            answered.map_err(|stop| stop.map_error(in_language(language)))
        };
        self.games.drive(&message.address, attempt).await
    }

    /// Makes one attempt at answering a message. A repeated message gets its stored reply.
    async fn attempt(
        &self,
        caller: &Caller,
        message: &CheckedMessage,
        mut conversation: LoadedConversation,
    ) -> Attempt<ChatView> {
        if let Some(interrupted) = conversation.interrupted.take() {
            let earlier = interrupted.message(message);
            let exchange = Exchange::load(self, caller, &earlier, conversation).await?;
            exchange.resume(interrupted).await?;
            return Err(Stop::Stale);
        }
        if let Some(first_reply) = self.reply_again(caller, message, &conversation).await? {
            return Ok(first_reply);
        }
        let exchange = Exchange::load(self, caller, message, conversation).await?;
        exchange.answer().await
    }
}

/// Words an error in this language, if one is known.
fn in_language(language: Option<Language>) -> impl FnOnce(Error) -> Error {
    move |error| match language {
        Some(language) => error.in_language(language),
        None => error,
    }
}
