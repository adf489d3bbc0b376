//! Answering a message that has been answered before.

use super::{
    conversation::{Address, Conversation},
    reply::Reply,
    wire::ChatView,
};
use crate::{
    animals::{
        excerpt::REMOVED,
        text::{animal_key, question_key},
    },
    app::{Caller, Chat, Error, Result, games::Idempotency},
    chat::Piece,
    store::TermKind,
};

impl Chat {
    /// The reply that this key has already had, less any text that has since been removed.
    pub(super) async fn reply_again(
        &self,
        caller: &Caller,
        address: &Address,
        conversation: &Conversation,
        idempotency: &Idempotency,
    ) -> Result<Option<ChatView>> {
        let (id, key) = (conversation.row.id, &idempotency.key);
        if !conversation.keys.may_hold(key) {
            return Ok(None);
        }
        let Some(kept) = self.store.read().await?.kept_reply(id, key).await? else {
            return Ok(None);
        };
        idempotency.check_same(Some(kept.fingerprint))?;
        let mut reply: Reply = serde_json::from_str(&kept.body).map_err(Error::internal)?;
        self.redact(caller, &mut reply).await?;
        let game = match &reply.game {
            Some((kind, id, version)) => self.stored_game(caller, *kind, id, *version).await?,
            None => None,
        };
        Ok(Some(self.chat_view(address, reply, game.as_ref())))
    }

    async fn redact(&self, caller: &Caller, reply: &mut Reply) -> Result<()> {
        let Some(name) = &reply.words.tree else {
            return Ok(());
        };
        let mut db = self.store.read().await?;
        let edition = db.tree(&caller.app, name).await?.map(|tree| tree.edition);
        let is_same_content = edition.as_ref().map(|edition| &edition.tag) == reply.tag.as_ref();
        for piece in reply
            .speeches()
            .flat_map(|speech| &mut speech.0)
            .collect::<Vec<_>>()
        {
            let (animals, question) = piece.quotes();
            let animals = animals
                .iter()
                .map(|name| (TermKind::Animal, animal_key(name)));
            let question = question.map(|text| (TermKind::Question, question_key(text)));
            for (kind, key) in animals.chain(question).collect::<Vec<_>>() {
                let term = match &edition {
                    Some(edition) => db.term_by_key(edition, kind, &key).await?,
                    None => None,
                };
                // Text that the tree has never held is a draft, unless the tree has been replaced.
                if !term.map_or(is_same_content, |term| term.is_known()) {
                    *piece = Piece::Plain(REMOVED.to_owned());
                }
            }
        }
        Ok(())
    }
}
