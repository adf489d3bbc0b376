//! The game that a conversation has in view.

use super::conversation::State;
use crate::{
    animals::answer::Answer,
    app::{
        App, Caller, Code, GameView, Result, animals::AnimalsView, games::GameKind,
        go_fish::GoFishView, trees::REMOVED,
    },
    chat::{Choice, Player, Quiz, Scene, Table},
};

impl App {
    /// `None` if there is no game, or it has expired or been deleted.
    pub(super) async fn game_in_view(
        &self,
        caller: &Caller,
        state: &State,
    ) -> Result<Option<GameView>> {
        let Some((id, choice)) = state.game.as_ref().zip(state.dialogue.choice.as_ref()) else {
            return Ok(None);
        };
        let kind = match choice {
            Choice::GoFish { .. } => GameKind::GoFish,
            Choice::Animals { .. } => GameKind::Animals,
        };
        self.game_as_of(caller, (kind, id), u32::MAX).await
    }

    pub(super) async fn game_as_of(
        &self,
        caller: &Caller,
        (kind, id): (GameKind, &str),
        version: u32,
    ) -> Result<Option<GameView>> {
        let mut seated = match self.load_game(caller, kind, id).await {
            Err(error) if error.code == Code::NotFound => return Ok(None),
            loaded => loaded?,
        };
        seated.rewind(version);
        Ok(Some(match kind {
            GameKind::GoFish => self.replayed_go_fish(seated)?.into(),
            GameKind::Animals => self.animals_view(seated).await?.into(),
        }))
    }
}

/// The game's kind, id and version.
pub fn identify(game: &GameView) -> (GameKind, String, u32) {
    match game {
        GameView::GoFish(view) => (GameKind::GoFish, view.id.to_string(), view.version),
        GameView::Animals(view) => (GameKind::Animals, view.id.to_string(), view.version),
    }
}

pub fn tree_of(game: Option<&GameView>) -> Option<&str> {
    match game? {
        GameView::Animals(view) => Some(&view.tree),
        GameView::GoFish(_) => None,
    }
}

/// Holds the game's version, so that a move made outside the chat retires the buttons too.
pub fn stamp(state: &State, game: Option<&GameView>) -> String {
    format!(
        "{}.{}",
        state.moment,
        game.map_or(0, |game| identify(game).2)
    )
}

pub fn scene(game: Option<&GameView>) -> Scene {
    match game {
        None => Scene::NoGame,
        Some(GameView::GoFish(view)) => Scene::GoFish(table(view)),
        Some(GameView::Animals(view)) => Scene::Animals(quiz(view)),
    }
}

fn table(view: &GoFishView) -> Table {
    let players = view.players.iter().map(|player| Player {
        name: match player.seat == view.seat {
            true => "You".to_owned(),
            false => player.name.clone(),
        },
        kind: player.kind,
        cards: player.hand_count,
        sets: player.sets.clone(),
    });
    let asks = view.actions.iter().map(|action| &action.body);
    Table {
        is_over: view.result.is_some(),
        rules: view.rules,
        hand: view.hand.clone(),
        pond: view.pond_count,
        players: players.collect(),
        asks: asks.filter_map(|ask| ask.rank.zip(ask.target)).collect(),
    }
}

fn quiz(view: &AnimalsView) -> Quiz {
    let is_open = |answer: &Answer| {
        let mut actions = view.actions.iter();
        actions.any(|action| action.body.answer == Some(answer.name()))
    };
    Quiz {
        is_over: view.result.is_some(),
        is_smart: view.max_turns.is_some(),
        answers: Answer::ALL.into_iter().filter(is_open).collect(),
        guess: view.guess.clone().filter(|guess| guess != REMOVED),
        answered: view.history.len(),
    }
}
