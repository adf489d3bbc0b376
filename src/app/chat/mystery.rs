//! Starts, plays and describes a conversation's game of Mystery.

use std::sync::Arc;

use super::{exchange::Exchange, game::GameInView};
use crate::{
    app::{
        PUBLIC, Result, clock,
        games::Attempt,
        mystery::{NewSession, Session},
        trees::zoo_name,
    },
    chat::{Finding, MysteryScene},
    mystery::Day,
    store::Holder,
};

/// Describes a game for the dialogue.
pub fn mystery_scene(session: &Session) -> MysteryScene {
    MysteryScene {
        game: session.game.clone(),
        catalog: Arc::clone(&session.catalog),
        is_void: session.is_void(),
        can_wait: session.streak.is_some(),
        now: clock::now(),
    }
}

impl Exchange<'_> {
    /// Sets up a game with a random secret, without storing it.
    pub async fn new_mystery(&self) -> Result<Session> {
        let new = self.plan_mystery().await?;
        self.chat.mystery.new_session(self.caller, new).await
    }

    /// Returns today's daily game, or `None` if that is the game in view. The game is stored ahead
    /// of the reply, which is safe because starting it again finds the same game.
    pub async fn daily_mystery(&self) -> Attempt<Option<Session>> {
        let new = self.plan_mystery().await?;
        if let Some(GameInView::Mystery(session)) = &self.game
            && session.game.setup.daily == Some(Day::at(clock::now()))
            && session.game.setup.tree == new.tree.name
        {
            self.source().require_fresh()?;
            return Ok(None);
        }
        let session = self.chat.mystery.daily_session(self.caller, new).await?;
        Ok(Some(session))
    }

    /// Reads the sender's streak and, in a group, the group's.
    pub async fn streaks(&self) -> Result<Finding> {
        let (mystery, caller) = (&self.chat.mystery, self.caller);
        let Some(player) = (self.sender.player.clone()).filter(|_| *caller.app != *PUBLIC) else {
            return Ok(Finding::NoStats);
        };
        let group = match self.group_name() {
            Some(name) => Some(mystery.streak(caller, &Holder::Group(name)).await?),
            None => None,
        };
        let own = mystery.streak(caller, &Holder::Player(player)).await?;
        Ok(Finding::Streaks { own, group })
    }

    async fn plan_mystery(&self) -> Result<NewSession> {
        let language = self.conversation.state.language;
        let usual = zoo_name(language.unwrap_or_default());
        let name = self.message.tree.as_ref().unwrap_or(&usual);
        Ok(NewSession {
            tree: (self.find_or_create_tree(name, language.unwrap_or_default())).await?,
            person: self.sender.clone(),
            language,
            group: self.group_name(),
        })
    }

    fn group_name(&self) -> Option<String> {
        self.is_group().then(|| self.message.address.name.clone())
    }
}
