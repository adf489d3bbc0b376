//! The chat use case: one message in, one reply out, over the use cases of both games.
//!
//! A game and its conversation are saved apart, so a message that moves takes three commits: the
//! conversation with the step that it means to take, the move, and the conversation with its
//! reply. Whichever request finds a step pending takes it, under the same idempotency key and
//! expected version. So neither a race nor a crash can repeat a move or lose its reply.

mod conversation;
mod game;
mod reply;
mod step;
mod trees;
mod turn;
mod wire;

pub use wire::{ChatAction, ChatMessage, ChatView};

use self::wire::Message;
use super::{App, Caller, Result};

impl App {
    pub async fn chat(&self, caller: &Caller, mut request: ChatMessage) -> Result<ChatView> {
        let name = request.conversation.take();
        let message = Message::check(caller, request)?;
        let address = self.address(caller, name.as_deref(), &message)?;
        // Each further round means that the conversation has gone on by a message.
        loop {
            let mut conversation = self.open_conversation(caller, &address, &message).await?;
            if let Some(pending) = conversation.state.pending.take() {
                self.settle(caller, conversation, pending).await?;
                continue;
            }
            let (id, key) = (conversation.row.id, &message.idempotency.key);
            let kept = self.store.read().await?.kept_reply(id, key).await?;
            if let Some(kept) = kept {
                message.idempotency.check_same(Some(kept.fingerprint))?;
                return self.reply_again(caller, conversation, &kept).await;
            }
            if let Some(view) = self.take_message(caller, conversation, &message).await? {
                return Ok(view);
            }
        }
    }
}
