//! A reply, as it is kept for a message that is delivered again, and as it is sent.

use serde::{Deserialize, Serialize};

use super::{
    conversation::Address,
    game::Game,
    wire::{Announcement, ChatAction, ChatView},
};
use crate::{
    app::{Chat, GameView, games::GameKind},
    chat::{Line, Speech},
    words::{Language, Message},
};

/// What to say.
#[derive(Default, Serialize, Deserialize)]
pub struct Words {
    pub speech: Speech,
    pub understood: bool,
    pub goodbye: bool,
    /// The tree whose texts the speech quotes.
    pub tree: Option<String>,
}

/// It points at a version of the game, and holds none of the game's text. Stored as JSON: a field
/// may be added, but never renamed.
#[derive(Serialize, Deserialize)]
pub struct Reply {
    pub words: Words,
    pub actions: Vec<ChatAction>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub announcement: Option<(Speech, Vec<ChatAction>)>,
    pub game: Option<(GameKind, String, u32)>,
    /// Names the content that the quoted tree had.
    pub tag: Option<String>,
    /// That of the game's view. 1.0.0 spoke only English.
    #[serde(default)]
    pub language: Language,
}

impl Reply {
    pub fn speeches(&mut self) -> impl Iterator<Item = &mut Speech> {
        let public = self.announcement.as_mut().map(|(speech, _)| speech);
        public.into_iter().chain([&mut self.words.speech])
    }
}

impl Words {
    pub fn of(speech: Speech) -> Self {
        Self {
            speech,
            understood: true,
            goodbye: false,
            tree: None,
        }
    }
}

impl Chat {
    pub(super) fn chat_view(
        &self,
        address: &Address,
        reply: Reply,
        game: Option<&Game>,
    ) -> ChatView {
        let language = match game.and_then(Game::session) {
            // The whole group hears its narration.
            Some(session) if address.is_group() => session.game.language,
            _ => reply.language,
        };
        let shown = game.filter(|_| reply.game.is_some());
        let (go_fish, mut animals) = match shown.map(|game| self.game_view(game, language)) {
            Some(GameView::GoFish(view)) => (Some(*view), None),
            Some(GameView::Animals(view)) => (None, Some(*view)),
            None => (None, None),
        };
        if let Some(view) = animals.as_mut().filter(|_| address.is_group()) {
            // It may be someone else's, and has not been reviewed.
            view.draft = None;
        }
        let narration = match (&go_fish, &animals) {
            (Some(view), _) => &view.message,
            (_, Some(view)) => &view.message,
            _ => &Line::GameGone.say(language),
        };
        let session = game.and_then(Game::session);
        let is_removed = session.is_some_and(|session| session.narrator().is_prompt_removed());
        let prompt = animals
            .as_ref()
            .and_then(|view| view.prompt.as_ref().filter(|_| !is_removed));
        let render = |speech: &Speech| speech.render(narration, prompt.unwrap_or(narration));
        let announcement = reply.announcement.map(|(speech, actions)| Announcement {
            text: render(&speech),
            actions,
        });
        ChatView {
            conversation: address.name.clone(),
            reply: render(&reply.words.speech),
            announcement,
            understood: reply.words.understood,
            goodbye: reply.words.goodbye,
            actions: reply.actions,
            go_fish,
            animals,
        }
    }
}
