//! Looking up the name that a player has typed.

use super::game::Game;
use crate::{
    animals::zoo,
    app::{Caller, Chat, Result, trees::Likeness},
    chat::Recognition,
};

/// The likeliest, and one more in case that is the guess just refused.
const CANDIDATES: usize = 2;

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
        let Some(tree) = &session.tree else {
            return Ok(Recognition::New);
        };
        let refused = session.game.position.shown().map(|guess| guess.term);
        let (language, is_animals) = (tree.subject.language, tree.subject.is_animals());
        // After a wrong "mouse", "moose" is meant and "mosue" is a slip.
        let is_other_animal = || !is_animals || zoo::has_name(language, name);
        for found in self
            .trees
            .animals_like(caller, tree, name, CANDIDATES)
            .await?
        {
            match found.likeness {
                _ if found.is_meant_after(refused) => {
                    return Ok(Recognition::Known(found.animal.wording));
                }
                Likeness::Similar if Some(found.animal.id) == refused && is_other_animal() => {}
                Likeness::Similar => return Ok(Recognition::Near(found.animal.wording)),
                Likeness::Name | Likeness::Alias => break,
            }
        }
        let singular = is_animals.then(|| zoo::singular(language, name)).flatten();
        Ok(singular.map_or(Recognition::New, Recognition::Known))
    }
}
