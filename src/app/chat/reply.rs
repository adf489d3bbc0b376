//! A reply as it is stored for a message that may be delivered again, and as it is sent.

use serde::{Deserialize, Serialize};

use super::{
    Chat,
    conversation::{Address, LoadedConversation},
    exchange::Exchange,
    game::{GameInView, GameVersion},
    message::CheckedMessage,
    mystery::mystery_scene,
    wire::{Announcement, ChatAction, ChatView},
};
use crate::{
    animals::{
        excerpt::REMOVED,
        text::{animal_key, question_key},
    },
    app::{Caller, Error, GameView, Result, games::Idempotency},
    chat::{Button, ChatLine, MysteryScene, Piece, Response, Room, Scene, Speech},
    store::{KeptReply, TermKind},
    words::{Language, Message},
};

/// A reply that points at a version of its game, and so contains none of the game's own text. It is
/// stored as JSON, so a field may be added but never renamed.
#[derive(Serialize, Deserialize)]
pub struct StoredReply {
    words: ReplyWords,
    actions: Vec<ChatAction>,
    #[serde(skip_serializing_if = "Option::is_none")]
    announcement: Option<(Speech, Vec<ChatAction>)>,
    game: Option<GameVersion>,
    /// The tag of the edition that the quoted tree had.
    tag: Option<String>,
    /// The language of the game's view. Replies from 1.0.0 have none, and are in English.
    #[serde(default)]
    language: Language,
}

#[derive(Serialize, Deserialize)]
struct ReplyWords {
    speech: Speech,
    understood: bool,
    goodbye: bool,
    /// The name of the tree whose texts the reply quotes, if it quotes any.
    tree: Option<String>,
}

impl StoredReply {
    /// Gives the response's buttons their labels and actions, and notes its game and its tree.
    pub fn new(response: Response, room: &Room, exchange: &Exchange) -> Self {
        let actions = |buttons: Vec<Button>, scene: &Scene| -> Vec<ChatAction> {
            let action = |button: Button| ChatAction {
                label: button.label(scene),
                action: exchange.conversation.state.action(button, scene),
            };
            buttons.into_iter().map(action).collect()
        };
        let has_quotes = response.speech.quotes_players()
            || matches!(&response.announcement, Some((speech, _)) if speech.quotes_players());
        let quoted = exchange.tree().filter(|_| has_quotes);
        Self {
            words: ReplyWords {
                speech: response.speech,
                understood: response.is_understood,
                goodbye: response.is_goodbye,
                tree: quoted.map(|tree| tree.name.clone()),
            },
            actions: actions(response.buttons, room.own()),
            announcement: (response.announcement)
                .map(|(speech, buttons)| (speech, actions(buttons, room.public()))),
            game: exchange.game.as_ref().and_then(GameInView::version),
            tag: quoted.map(|tree| tree.edition.tag.clone()),
            language: room.own().language,
        }
    }

    /// Returns the row that keeps this reply under a message's idempotency key.
    pub fn kept_under(&self, idempotency: &Idempotency) -> Result<KeptReply> {
        Ok(KeptReply {
            idempotency_key: idempotency.key.clone(),
            fingerprint: idempotency.fingerprint,
            body: serde_json::to_string(self).map_err(Error::internal)?,
        })
    }
}

impl Chat {
    /// Returns the reply that this message has already had, if it is a repeat.
    pub(super) async fn reply_again(
        &self,
        caller: &Caller,
        message: &CheckedMessage,
        conversation: &LoadedConversation,
    ) -> Result<Option<ChatView>> {
        let idempotency = message.idempotency.as_ref();
        let Some(idempotency) = idempotency.filter(|it| conversation.keys.may_have(&it.key)) else {
            return Ok(None);
        };
        let (id, key) = (conversation.row.id, &idempotency.key);
        let Some(kept) = self.store.read().await?.kept_reply(id, key).await? else {
            return Ok(None);
        };
        idempotency.check_same(Some(kept.fingerprint))?;
        let reply = serde_json::from_str(&kept.body).map_err(Error::internal)?;
        Ok(Some(
            self.view_afresh(caller, &message.address, reply).await?,
        ))
    }

    /// Turns a stored reply into what is sent, reading its game and its tree as they are now.
    pub(super) async fn view_afresh(
        &self,
        caller: &Caller,
        address: &Address,
        mut reply: StoredReply,
    ) -> Result<ChatView> {
        self.redact(caller, &mut reply).await?;
        let mut game = match &reply.game {
            Some((kind, id, version)) => self.read_game(caller, *kind, id, *version).await?,
            None => None,
        };
        Ok(self.view(address, reply, game.as_mut()))
    }

    /// Takes out each sentence that quotes a text which a moderator has since removed.
    async fn redact(&self, caller: &Caller, reply: &mut StoredReply) -> Result<()> {
        let Some(name) = &reply.words.tree else {
            return Ok(());
        };
        let mut db = self.store.read().await?;
        let edition = db.tree(&caller.app, name).await?.map(|tree| tree.edition);
        let is_same_edition = edition.as_ref().map(|edition| &edition.tag) == reply.tag.as_ref();
        let announced = reply.announcement.as_mut().map(|(speech, _)| speech);
        let speeches = announced.into_iter().chain([&mut reply.words.speech]);
        let pieces: Vec<_> = speeches.flat_map(|speech| &mut speech.0).collect();
        for piece in pieces {
            let (animals, question) = piece.quotes();
            let animals = (animals.iter()).map(|name| (TermKind::Animal, animal_key(name)));
            let question = question.map(|text| (TermKind::Question, question_key(text)));
            for (kind, key) in animals.chain(question).collect::<Vec<_>>() {
                let term = match &edition {
                    Some(edition) => db.term_by_key(edition, kind, &key).await?,
                    None => None,
                };
                // A text that the tree has never had is part of an unfinished lesson, and stays,
                // unless the tree has been replaced.
                if !term.map_or(is_same_edition, |term| term.is_known()) {
                    *piece = Piece::Plain(REMOVED.to_owned());
                }
            }
        }
        Ok(())
    }

    /// Turns a reply into what is sent, with the game's view and the game's own sentences.
    pub(super) fn view(
        &self,
        address: &Address,
        reply: StoredReply,
        mut game: Option<&mut GameInView>,
    ) -> ChatView {
        let mut language = reply.language;
        // The whole group hears the narration, in which the thinker's bar has no place.
        match game.as_deref_mut().filter(|_| address.is_group()) {
            Some(GameInView::Animals(session)) => {
                (language, session.is_barred) = (session.game.language, false);
            }
            Some(GameInView::Mystery(session)) => language = session.game.setup.language,
            _ => {}
        }
        let game = game.as_deref();
        let shown = game.filter(|_| reply.game.is_some());
        let (mut go_fish, mut animals, mut mystery) = (None, None, None);
        match shown.map(|game| self.game_view(game, language)) {
            Some(GameView::GoFish(view)) => go_fish = Some(*view),
            Some(GameView::Animals(view)) => animals = Some(*view),
            Some(GameView::Mystery(view)) => mystery = Some(*view),
            None => {}
        }
        if let Some(view) = animals.as_mut().filter(|_| address.is_group()) {
            // The draft of a lesson may be someone else's, and has not been reviewed.
            view.draft = None;
        }
        let narration = match (&go_fish, &animals, &mystery) {
            (Some(view), ..) => &view.message,
            (_, Some(view), _) => &view.message,
            (.., Some(view)) => &view.message,
            _ => &ChatLine::GameGone.say(language),
        };
        let session = game.and_then(GameInView::session);
        let is_removed = session.is_some_and(|session| session.narrator().is_prompt_removed());
        let prompt = animals.as_ref().and_then(|view| view.prompt.as_ref());
        let prompt = prompt.filter(|_| !is_removed).unwrap_or(narration);
        let scene = match game {
            Some(GameInView::Mystery(session)) => Some(mystery_scene(session)),
            _ => None,
        };
        let scene = scene.as_ref();
        let announcement = reply.announcement.map(|(speech, actions)| Announcement {
            text: speech.render(narration, prompt, scene),
            actions: label_suggestions(actions, scene),
        });
        ChatView {
            conversation: address.name.clone(),
            reply: reply.words.speech.render(narration, prompt, scene),
            announcement,
            understood: reply.words.understood,
            goodbye: reply.words.goodbye,
            actions: label_suggestions(reply.actions, scene),
            go_fish,
            animals,
            mystery,
        }
    }
}

/// Words the buttons that suggest a move in Mystery. They are dropped if their game has gone.
fn label_suggestions(actions: Vec<ChatAction>, scene: Option<&MysteryScene>) -> Vec<ChatAction> {
    let labelled = actions.into_iter().filter_map(|mut button| {
        if let Some(Button::Suggested(suggestion)) = Button::numbered(&button.action) {
            button.label = scene?.label(suggestion);
        }
        Some(button)
    });
    labelled.collect()
}
