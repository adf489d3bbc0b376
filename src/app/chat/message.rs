//! Checks a request's fields, and works out which conversation it is for.

use serde_json::json;
use sha2::{Digest, Sha256};

use super::{conversation::Address, wire::ChatMessage};
use crate::{
    app::{
        Caller, Code, Error, Moderator, Result, access::Person, games::Idempotency, input,
        random_hex,
    },
    chat::Input,
    store::Speakers,
    words::{Language, messages},
};

const MAX_TEXT: usize = 2_000;
const ISSUED_PREFIX: &str = "parlor-";
const ISSUED_BYTES: usize = 16;

messages! {
    enum MessageFault {
        TooLong { most: usize } = "error-message-too-long",
    }
}

#[derive(Clone)]
enum Said {
    Text(String),
    Action(String),
}

/// A chat message whose fields have been checked.
#[derive(Clone)]
pub struct CheckedMessage {
    said: Said,
    pub address: Address,
    /// Whether the conversation must already exist, because the request sends back a name that the
    /// server issued.
    pub is_continuation: bool,
    has_statistics: bool,
    pub person: Person,
    /// The sender's handle, in lower case and without its `@`.
    pub username: Option<String>,
    /// The other player whose message this one replies to.
    pub reply_to: Option<String>,
    pub tree: Option<String>,
    pub tree_from: Option<String>,
    /// The proof of a moderator's key, if the caller vouches for the sender as a moderator.
    pub moderator: Option<Moderator>,
    pub language: Option<Language>,
    pub idempotency: Option<Idempotency>,
}

impl CheckedMessage {
    /// Checks a request. `salt` keeps the name of a new conversation from being guessed.
    pub fn new(caller: &Caller, request: ChatMessage, salt: &str) -> Result<Self> {
        let ChatMessage {
            text,
            action,
            tree,
            language,
            ..
        } = request;
        let idempotency = Idempotency::new(request.idempotency_key, || {
            json!([text, action, tree]).to_string()
        });
        let said = match (text, action) {
            (Some(text), None) => Said::Text(short("text", text)?),
            (None, Some(action)) => Said::Action(short("action", action)?),
            (None, None) => return Err(Error::invalid("text", "is needed, or else `action`")),
            _ => return Err(Error::invalid("action", "cannot come with `text`")),
        };
        if let Some(tree) = &tree {
            input::slug("tree", tree)?;
            if !caller.may_use_tree(tree) {
                return Err(Error::not_found("tree").in_field("tree"));
            }
        }
        let person = caller.person(request.player.as_deref(), request.display_name.as_deref())?;
        let username = input::optional_name("username", request.username.as_deref())?;
        let reply_to = input::optional_name("reply_to", request.reply_to.as_deref())?;
        let mut idempotency = idempotency?;
        let moderator = match request.moderator {
            Some(true) => Some(caller.moderator()?),
            _ => None,
        };
        if let Some(source) = &request.tree_from {
            caller.moderator()?;
            input::slug("tree_from", source)?;
        }

        let name = match &request.conversation {
            Some(name) => input::conversation(name)?,
            None => issue_name(caller, &person, idempotency.as_ref(), salt),
        };
        let mut speakers = None;
        if request.group == Some(true) {
            caller.refuse_token("group", "chat in a group")?;
            caller.require_own_app()?;
            let sender = person
                .player
                .as_ref()
                .ok_or_else(|| Error::invalid("player", "is needed with `group`"))?;
            if is_issued(&name) {
                return Err(Error::invalid(
                    "conversation",
                    "must be your own name for the group",
                ));
            }
            speakers = Some(Speakers::Group);
            // The sender's id goes in front of the key, so that two members may use the same key.
            if let Some(Idempotency { key, .. }) = &mut idempotency {
                *key = format!("{sender}\t{key}");
            }
        } else if !is_issued(&name) {
            caller.require_own_app()?;
            speakers = Some(Speakers::of(person.player.clone()));
        }
        Ok(Self {
            said,
            is_continuation: speakers.is_none() && request.conversation.is_some(),
            has_statistics: speakers.is_some() && caller.token_player().is_none(),
            address: Address {
                app: caller.app.clone(),
                name,
                speakers,
            },
            username: username.map(|name| name.trim_start_matches('@').to_lowercase()),
            reply_to: reply_to.filter(|other| person.player.as_ref() != Some(other)),
            person,
            tree: tree.or_else(|| caller.only_tree().map(str::to_owned)),
            tree_from: request.tree_from,
            moderator,
            language,
            idempotency,
        })
    }

    /// Returns the name of the chat in whose statistics the message counts. Only a chat that an
    /// app's key has named has any: a token can name any chat, so it must not read or join their
    /// rankings.
    pub fn named_chat(&self) -> Option<&str> {
        self.has_statistics.then_some(&self.address.name)
    }

    /// Returns what the person typed or pressed.
    pub fn input(&self) -> Input<'_> {
        match &self.said {
            Said::Text(text) => Input::Text(text),
            Said::Action(action) => Input::Action(action),
        }
    }
}

/// Makes the secret name of a new conversation. A first message that comes twice must find the
/// conversation that it began, but two strangers who pick the same key must not share one.
fn issue_name(
    caller: &Caller,
    person: &Person,
    idempotency: Option<&Idempotency>,
    salt: &str,
) -> String {
    let key = idempotency.filter(|_| !caller.is_keyless());
    let key = key.map_or_else(random_hex::<ISSUED_BYTES>, |given| given.key.clone());
    let seed = json!([salt, *caller.app, person.player, key]).to_string();
    format!(
        "{ISSUED_PREFIX}{}",
        hex::encode(&Sha256::digest(seed)[..ISSUED_BYTES])
    )
}

/// Whether a name has the form of those that the server issues.
fn is_issued(name: &str) -> bool {
    let digits = name.strip_prefix(ISSUED_PREFIX);
    digits.is_some_and(|digits| hex::decode(digits).is_ok_and(|id| id.len() == ISSUED_BYTES))
}

/// Refuses a text that is too long to be a chat message.
fn short(field: &str, text: String) -> Result<String> {
    if text.chars().count() > MAX_TEXT {
        let refusal = MessageFault::TooLong { most: MAX_TEXT };
        return Err(Error::said(Code::InvalidField, refusal).in_field(field));
    }
    Ok(text)
}
