//! Finds, loads and advances the conversation that a message belongs to.

use std::{mem, sync::Arc};

use serde::Deserialize;

use super::{Chat, message::CheckedMessage};
use crate::{
    app::{Caller, Code, Error, Result, access::Identity, clock, games::Idempotency},
    chat::{Conversation, Step},
    store::{ConversationUpdate, KeptReply, Reader, ReplyKeys, Speakers, StoredConversation},
    words::messages,
};

messages! {
    enum Missing {
        Conversation = "error-no-such-conversation",
    }
}

/// What identifies a conversation.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Address {
    pub app: Arc<str>,
    pub name: String,
    /// Who speaks in it, since a name that the app has chosen may have several conversations. It is
    /// `None` if the server issued the name, which alone identifies the conversation.
    pub speakers: Option<Speakers>,
}

impl Address {
    pub fn is_group(&self) -> bool {
        self.speakers == Some(Speakers::Group)
    }
}

/// A conversation's row, with its state parsed.
pub struct LoadedConversation {
    pub row: StoredConversation,
    /// Whether the row's speakers have changed since it was stored.
    has_new_speakers: bool,
    pub state: Conversation,
    pub keys: ReplyKeys,
    pub interrupted: Option<InterruptedMessage>,
}

/// The JSON in a conversation's row, as any release may have written it.
#[derive(Deserialize)]
struct StoredState {
    #[serde(flatten)]
    state: Conversation,
    pending: Option<InterruptedMessage>,
}

/// A message that 1.0.0 was stopped in the middle of. That release stored the step first, then the
/// move, and then the reply.
#[derive(Deserialize)]
pub struct InterruptedMessage {
    pub step: Step,
    /// The message's idempotency key.
    idempotency: Idempotency,
    /// The idempotency key that the move has, if it was made.
    pub move_key: String,
    tree: Option<String>,
    display_name: Option<String>,
}

impl InterruptedMessage {
    /// Rebuilds the message, taking what was not stored from a later one in its conversation.
    pub fn message(&self, later: &CheckedMessage) -> CheckedMessage {
        let mut message = later.clone();
        message.idempotency = Some(self.idempotency.clone());
        message.tree.clone_from(&self.tree);
        message.person.display_name.clone_from(&self.display_name);
        message
    }
}

impl Chat {
    /// Takes the message's conversation from the cache or the database, or begins a new one.
    pub(super) async fn open_conversation(
        &self,
        caller: &Caller,
        message: &CheckedMessage,
    ) -> Result<LoadedConversation> {
        let address = &message.address;
        let found = match self.conversations.take(address) {
            Some(cached) => Some(cached),
            None => LoadedConversation::load(&mut self.store.read().await?, address).await?,
        };
        let is_open_to_caller = |found: &LoadedConversation| match &found.row.speakers {
            Speakers::Player(player) => caller.may_be(Some(player)),
            _ => caller.may_be(None),
        };
        let mut conversation = match found.filter(is_open_to_caller) {
            Some(found) => found,
            None if message.is_continuation => {
                let missing = Error::said(Code::NotFound, Missing::Conversation);
                return Err(missing.in_field("conversation"));
            }
            None => LoadedConversation::new(
                address,
                caller.is_visitor() || caller.identity == Identity::CommandLine,
            ),
        };
        // A conversation whose name the server issued belongs to the first player named in it.
        if let (Speakers::Unnamed, Some(player)) =
            (&conversation.row.speakers, &message.person.player)
        {
            conversation.row.speakers = Speakers::Player(player.clone());
            conversation.has_new_speakers = true;
        }
        let state = &mut conversation.state;
        state.adopt_language(message.language, address.is_group());
        Ok(conversation)
    }
}

impl LoadedConversation {
    /// Roughly how much memory one takes.
    pub const BYTES: usize = 1_500;

    fn new(address: &Address, expires: bool) -> Self {
        let row = StoredConversation {
            id: 0,
            app: address.app.to_string(),
            name: address.name.clone(),
            speakers: address.speakers.clone().unwrap_or(Speakers::Unnamed),
            version: 0,
            state: String::new(),
            active_at: expires.then_some(0),
        };
        Self {
            row,
            has_new_speakers: false,
            state: Conversation::new(rand::random()),
            keys: ReplyKeys::default(),
            interrupted: None,
        }
    }

    async fn load(db: &mut Reader, address: &Address) -> Result<Option<Self>> {
        let Address {
            app,
            name,
            speakers,
        } = address;
        let Some(row) = db.conversation(app, name, speakers.as_ref()).await? else {
            return Ok(None);
        };
        let stored: StoredState = serde_json::from_str(&row.state).map_err(Error::internal)?;
        Ok(Some(Self {
            keys: db.reply_keys(row.id).await?,
            row,
            has_new_speakers: false,
            state: stored.state,
            interrupted: stored.pending,
        }))
    }

    /// Moves to the next version in memory, and returns what is to be stored.
    pub fn advance(&mut self, reply: Option<KeptReply>) -> Result<ConversationUpdate> {
        let row = StoredConversation {
            state: serde_json::to_string(&self.state).map_err(Error::internal)?,
            active_at: self.row.active_at.map(|_| clock::now()),
            ..self.row.clone()
        };
        if let Some(reply) = &reply {
            self.keys.note(row.version, &reply.idempotency_key);
        }
        self.row.version += 1;
        Ok(ConversationUpdate {
            row,
            has_new_speakers: mem::take(&mut self.has_new_speakers),
            reply,
        })
    }
}
