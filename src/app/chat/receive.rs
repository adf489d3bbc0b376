//! Taking in a message: find its conversation, and answer it for the first time or again.

use tokio::sync::Mutex;

use super::{
    aside::Told,
    conversation::Conversation,
    message::Message,
    turn::Turn,
    wire::{ChatMessage, ChatView},
};
use crate::{
    app::{
        Caller, Chat, Code, Error, Result,
        access::Identity,
        games::{Attempt, Stop},
    },
    words::messages,
};

messages! {
    enum Missing {
        Conversation = "error-no-such-conversation",
    }
}

impl Chat {
    /// Answers a message. Errors are in its language, or else in that of its conversation.
    pub async fn answer(&self, caller: &Caller, request: ChatMessage) -> Result<ChatView> {
        let language = request.language.unwrap_or_default();
        let message = Message::check(caller, request, &self.pseudonyms.salt);
        let message = message.map_err(|error| error.in_language(language))?;
        let order_result = Mutex::new(None);
        let attempt = || async {
            let opened = self.open_conversation(caller, &message).await;
            let conversation = opened.map_err(|error| error.in_language(language))?;
            let language = message.language.or(conversation.state.language);
            let told = &mut *order_result.lock().await;
            let answered = self.attempt(caller, &message, conversation, told).await;
            answered.map_err(|stop| {
                stop.map_error(|error| match language {
                    Some(language) => error.in_language(language),
                    None => error,
                })
            })
        };
        self.games.drive(&message.address, attempt).await
    }

    async fn attempt(
        &self,
        caller: &Caller,
        message: &Message,
        mut conversation: Conversation,
        told: &mut Option<Told>,
    ) -> Attempt<ChatView> {
        let pending = conversation.state.pending.take();
        if let (None, Some(idempotency)) = (&pending, &message.idempotency)
            && let Some(view) = self
                .reply_again(caller, &message.address, &conversation, idempotency)
                .await?
        {
            return Ok(view);
        }
        let turn = Turn::begin(self, caller, message, conversation).await?;
        match pending {
            // That reply is for an earlier message, and it moves the conversation on.
            Some(pending) => turn.resume(pending).await.and(Err(Stop::Stale)),
            None if message.address.is_group() => turn.answer_group(told).await,
            None => turn.answer_alone(told).await,
        }
    }

    async fn open_conversation(&self, caller: &Caller, message: &Message) -> Result<Conversation> {
        let address = &message.address;
        let found = match self.conversations.take(address) {
            Some(recent) => Some(recent),
            None => Conversation::load(&mut self.store.read().await?, address).await?,
        };
        let mut conversation = match found {
            Some(found) => found,
            None if message.is_continuation => {
                return Err(
                    Error::said(Code::NotFound, Missing::Conversation).in_field("conversation")
                );
            }
            None => Conversation::new(address, !matches!(caller.identity, Identity::Key(_))),
        };
        if conversation.row.player.is_empty() {
            conversation.row.player = message.person.player.clone().unwrap_or_default();
        }
        // A group keeps its language until someone starts a game in another.
        let language = &mut conversation.state.language;
        if language.is_none() || !address.is_group() {
            *language = message.language.or(*language);
        }
        Ok(conversation)
    }
}
