//! Looking up the name that a player has typed.

use super::game::Game;
use crate::{
    app::{Caller, Chat, Result, animals::Recognised},
    chat::Recognition,
};

impl Chat {
    pub(super) async fn look_up(
        &self,
        caller: &Caller,
        game: Option<&Game>,
        name: &str,
    ) -> Result<Recognition> {
        let Some(Game::Animals(session)) = game else {
            return Ok(Recognition::New);
        };
        let recognised = self.animals.recognise_name(caller, session, name).await?;
        Ok(match recognised {
            Recognised::Known(known) | Recognised::Refused(known) => Recognition::Known(known),
            Recognised::Near(text) => Recognition::Near(text),
            Recognised::New => Recognition::New,
        })
    }
}
