//! What a bot sends, and what it gets back.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    app::{animals::AnimalsView, go_fish::GoFishView, mystery::MysteryView},
    words::Language,
};

/// What a person typed or pressed. Send either `text` or `action`.
#[derive(Clone, Default, Deserialize, Serialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"text": "hello"})))]
pub struct ChatMessage {
    /// What the person typed, with any mention or slash command.
    #[schema(max_length = 2000)]
    pub text: Option<String>,
    /// The `action` of the button that they pressed.
    #[schema(max_length = 2000)]
    pub action: Option<String>,
    /// With an API key, your own name for the chat, in at most 255 characters. If you leave it out,
    /// the server starts a conversation for one person and names it in the reply.
    #[schema(min_length = 1)]
    pub conversation: Option<String>,
    /// Your app's id for the person. Ignored without an API key.
    #[schema(min_length = 1)]
    pub player: Option<String>,
    /// What moderators and the leaderboard show. At most 100 characters, as is `player`.
    #[schema(min_length = 1)]
    pub display_name: Option<String>,
    /// In a group: the sender's handle on the platform, so that `@handle` in someone else's text
    /// finds them. At most 100 characters.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(min_length = 1)]
    pub username: Option<String>,
    /// The tree for Animals and Mystery, in place of `default` and `zoo`. With a moderator's key, a new name
    /// starts as the two-animal starter.
    #[schema(pattern = "^[A-Za-z0-9_:-][A-Za-z0-9_.:-]{0,63}$")]
    pub tree: Option<String>,
    /// With a moderator's key: the tree to copy if `tree` does not exist yet, such as `zoo`, which
    /// is taken in the dialogue's language.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(pattern = "^[A-Za-z0-9_:-][A-Za-z0-9_.:-]{0,63}$")]
    pub tree_from: Option<String>,
    /// The conversation has one game, which everyone in it shares. Needs `conversation` and `player`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub group: Option<bool>,
    /// In a group: the `player` whose message this one replies to, unless that is your bot. It picks
    /// whom to ask for cards, and a reply to another person is no answer to the game.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(min_length = 1)]
    pub reply_to: Option<String>,
    /// With a moderator's key: you vouch that this person may moderate the conversation's tree.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moderator: Option<bool>,
    /// The conversation's language from now on, as a tag such as `en`. Until you give one, it
    /// speaks the language of its tree.
    #[schema(value_type = Option<String>)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
    /// The platform's id for the message. A repeat changes nothing and gets the first reply.
    #[schema(min_length = 1, max_length = 255)]
    pub idempotency_key: Option<String>,
}

/// What to say, and which buttons to show.
#[derive(Serialize, ToSchema)]
#[schema(as = ChatReply)]
pub struct ChatView {
    /// Send it back with the next message. One that the server issued is a secret.
    pub conversation: String,
    /// Plain text of at most 2,000 characters, not escaped for any platform. In a group it is for
    /// the sender alone, as are `actions` and the game, and it may be empty.
    pub reply: String,
    /// False if the message was unclear or the button stale. Then nothing has changed.
    pub understood: bool,
    /// True if the person has taken their leave. Another message is welcome all the same.
    pub goodbye: bool,
    /// At most 25 buttons.
    pub actions: Vec<ChatAction>,
    /// In a group: what to say to the whole channel, if anything.
    #[schema(required)]
    pub announcement: Option<Announcement>,
    /// The game in view, if it is Go Fish. A finished game stays until the next begins.
    #[schema(required)]
    pub go_fish: Option<GoFishView>,
    /// The game in view, if it is Animals.
    #[schema(required)]
    pub animals: Option<AnimalsView>,
    /// The game in view, if it is Mystery.
    #[schema(required)]
    pub mystery: Option<MysteryView>,
}

/// Words and buttons for everyone in a group. They give away no hidden card.
#[derive(Serialize, ToSchema)]
pub struct Announcement {
    /// Plain text of at most 2,000 characters, not escaped for any platform.
    pub text: String,
    pub actions: Vec<ChatAction>,
}

/// A button. It works once, for the person and the moment that it was made for. In Mystery it works
/// until the game ends.
#[derive(Clone, Deserialize, Serialize, ToSchema)]
pub struct ChatAction {
    /// At most 80 characters. Typing it does the same as pressing the button.
    pub label: String,
    /// At most 48 ASCII bytes, and no secret.
    pub action: String,
}
