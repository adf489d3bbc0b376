//! Loads the game that a conversation has in view, and describes it for the dialogue.

use uuid::Uuid;

use super::{Chat, exchange::Exchange, mystery::mystery_scene};
use crate::{
    animals::{game::Reason, narration::Narrator},
    app::{
        Caller, Code, Error, GameView, Result,
        animals::Session,
        games::{GameKind, GameService, SeatedGame},
        go_fish::Table,
        mystery,
    },
    chat::{AnimalsScene, Choice, GoFishScene, InView},
    go_fish::ONLOOKER,
    store::{StoredSeat, Tree},
    words::Language,
};

/// A conversation's game, of whichever kind.
pub enum GameInView {
    GoFish(Box<Table>),
    Animals(Box<Session>),
    Mystery(Box<mystery::Session>),
}

/// The kind, id and version of the game that a stored reply shows.
pub type GameVersion = (GameKind, String, u32);

impl GameInView {
    pub fn seated(&self) -> &SeatedGame {
        match self {
            Self::GoFish(table) => &table.seated,
            Self::Animals(session) => &session.seated,
            Self::Mystery(session) => &session.seated,
        }
    }

    pub fn session(&self) -> Option<&Session> {
        match self {
            Self::Animals(session) => Some(session),
            _ => None,
        }
    }

    /// Returns the tree that the game is played on, unless that has been deleted.
    pub fn tree(&self) -> Option<&Tree> {
        match self {
            Self::GoFish(_) => None,
            Self::Animals(session) => session.tree.as_ref(),
            Self::Mystery(session) => session.tree.as_ref(),
        }
    }

    /// Returns the seat of whoever started a guessing game, which has no other.
    pub fn starter(&self) -> Option<&StoredSeat> {
        (!matches!(self, Self::GoFish(_))).then(|| self.seated().seat())
    }

    /// Returns what a reply needs to show this game again. An onlooker is shown no game.
    pub fn version(&self) -> Option<GameVersion> {
        let kind = match self {
            Self::GoFish(table) if table.seat() == ONLOOKER => return None,
            Self::GoFish(_) => GameKind::GoFish,
            Self::Animals(_) => GameKind::Animals,
            Self::Mystery(_) => GameKind::Mystery,
        };
        let seated = self.seated();
        Some((kind, seated.id().to_string(), seated.version()))
    }

    /// Describes the game as the sender may see it, or as an onlooker may.
    pub fn in_view(&self, language: Language, is_for_onlooker: bool, is_group: bool) -> InView {
        match self {
            Self::GoFish(table) => {
                let seat = if is_for_onlooker {
                    ONLOOKER
                } else {
                    table.seat()
                };
                InView::GoFish(go_fish_scene(table, seat, language))
            }
            Self::Animals(session) => {
                let mut scene = animals_scene(session.narrator());
                scene.is_barred &= !is_group;
                InView::Animals(scene)
            }
            Self::Mystery(session) => InView::Mystery(mystery_scene(session).into()),
        }
    }
}

fn go_fish_scene(table: &Table, seat: u8, language: Language) -> GoFishScene {
    let seen = table.game.view(seat);
    let names = table.names(&seen, language);
    let names = names.iter().map(ToString::to_string).collect();
    let id_at = |seat| {
        let (_, row) = table.people().find(|&(taken, _)| taken == seat)?;
        row.player.clone()
    };
    GoFishScene::new(seen, names, id_at, table.seconds_left() == Some(0))
}

fn animals_scene(narrator: Narrator) -> AnimalsScene {
    let Narrator { game, excerpt, .. } = narrator;
    let wording = |shown| excerpt.wording(&shown).map(str::to_owned);
    let is_guessing = game.position.is_guess();
    let guess = (game.position.shown()).filter(|_| is_guessing || game.has_given_up());
    let asked = game.questions().filter(|_| game.has_given_up());
    AnimalsScene {
        is_over: game.ending().is_some(),
        is_guessed: game
            .ending()
            .is_some_and(|end| end.reason == Reason::Guessed),
        max_turns: game.max_turns,
        answers: game.open_answers(),
        is_guessing,
        guess: guess.and_then(wording),
        answered: game.history.len(),
        last_answer: game.history.last().map(|step| step.answer),
        asked: asked.filter_map(|step| wording(step.shown)).collect(),
        can_continue: game.can_continue(),
        is_barred: narrator.is_barred,
    }
}

impl Exchange<'_> {
    /// Takes one person's game from the cache if it is there, and otherwise reads it.
    pub async fn load_game(&mut self) -> Result<()> {
        let cacheable = self.game_id().filter(|_| !self.is_group());
        self.game = cacheable.and_then(|(kind, id)| self.chat.cached_game(self.caller, kind, id));
        match self.game {
            Some(_) => Ok(()),
            None => self.read_game().await,
        }
    }

    /// Reads the game from the database. There is none if it has expired or been deleted.
    pub async fn read_game(&mut self) -> Result<()> {
        let (chat, caller) = (self.chat, self.caller);
        self.game = match self.game_id() {
            Some((GameKind::GoFish, invitation)) if self.is_group() => {
                let invitation = Uuid::try_parse(invitation).map_err(Error::internal)?;
                let table = unless_gone(chat.go_fish.watch_table(caller, invitation).await)?;
                table.map(|mut table| {
                    table.look_from(|row| row.player == self.sender.player);
                    GameInView::GoFish(table.into())
                })
            }
            Some((kind, id)) => chat.read_game(caller, kind, id, u32::MAX).await?,
            None => None,
        };
        Ok(())
    }

    fn game_id(&self) -> Option<(GameKind, &str)> {
        let state = &self.conversation.state;
        let kind = match state.dialogue.choice.as_ref()? {
            Choice::GoFish { .. } => GameKind::GoFish,
            Choice::Animals { .. } => GameKind::Animals,
            Choice::Mystery { .. } => GameKind::Mystery,
        };
        Some((kind, state.game.as_deref()?))
    }
}

impl Chat {
    fn cached_game(&self, caller: &Caller, kind: GameKind, id: &str) -> Option<GameInView> {
        Some(match kind {
            GameKind::GoFish => GameInView::GoFish(self.go_fish.take_cached(caller, id)?.into()),
            GameKind::Animals => GameInView::Animals(self.animals.take_cached(caller, id)?.into()),
            GameKind::Mystery => GameInView::Mystery(self.mystery.take_cached(caller, id)?.into()),
        })
    }

    /// Caches a game that has just been committed. A new game first gets its row's id.
    pub(super) fn cache_game(&self, game: GameInView, new_id: Option<i64>) {
        fn cache<S: GameService>(service: &S, mut game: S::Game, new_id: Option<i64>) {
            let header = &mut game.as_mut().stored.header;
            header.id = new_id.unwrap_or(header.id);
            service.put_in_cache(game);
        }
        match game {
            GameInView::GoFish(table) => cache(&*self.go_fish, *table, new_id),
            GameInView::Animals(session) => cache(&*self.animals, *session, new_id),
            GameInView::Mystery(session) => cache(&*self.mystery, *session, new_id),
        }
    }

    /// Reads a game as it stood at `version`. Returns `None` if it has expired or been deleted.
    pub(super) async fn read_game(
        &self,
        caller: &Caller,
        kind: GameKind,
        id: &str,
        version: u32,
    ) -> Result<Option<GameInView>> {
        let Some(mut seated) = unless_gone(self.games.load(caller, kind, id).await)? else {
            return Ok(None);
        };
        seated.rewind(version);
        Ok(Some(match kind {
            GameKind::GoFish => GameInView::GoFish(Table::replay(seated)?.into()),
            GameKind::Animals => {
                GameInView::Animals(self.animals.replay(caller, seated).await?.into())
            }
            GameKind::Mystery => {
                GameInView::Mystery(self.mystery.replay(caller, seated).await?.into())
            }
        }))
    }

    /// Shows a game in the dialogue's language, which may have changed since the game began.
    pub(super) fn game_view(&self, game: &GameInView, language: Language) -> GameView {
        match game {
            GameInView::GoFish(table) => self.go_fish.view_after(table, None, language).into(),
            GameInView::Animals(session) => self.animals.view_in(session, language).into(),
            GameInView::Mystery(session) => self.mystery.view_in(session, language).into(),
        }
    }
}

/// Turns the error for something that is not found into `None`.
pub fn unless_gone<T>(found: Result<T>) -> Result<Option<T>> {
    match found {
        Err(error) if error.code == Code::NotFound => Ok(None),
        found => found.map(Some),
    }
}
