//! The game that a conversation has in view.

use crate::{
    animals::narration::Narrator,
    app::{
        Caller, Chat, Code, GameView, Result,
        animals::Session,
        games::{GameKind, GameService, SeatedGame},
        go_fish::Table,
    },
    chat::{AnimalsScene, GoFishScene, InView},
    go_fish::ONLOOKER,
    words::Language,
};

pub enum Game {
    GoFish(Box<Table>),
    Animals(Box<Session>),
}

impl Game {
    fn kind(&self) -> GameKind {
        match self {
            Self::GoFish(_) => GameKind::GoFish,
            Self::Animals(_) => GameKind::Animals,
        }
    }

    pub fn seated(&self) -> &SeatedGame {
        match self {
            Self::GoFish(table) => &table.seated,
            Self::Animals(session) => &session.seated,
        }
    }

    pub fn seated_mut(&mut self) -> &mut SeatedGame {
        match self {
            Self::GoFish(table) => &mut table.seated,
            Self::Animals(session) => &mut session.seated,
        }
    }

    pub fn session(&self) -> Option<&Session> {
        match self {
            Self::GoFish(_) => None,
            Self::Animals(session) => Some(session),
        }
    }

    /// The id and version that a reply points at. An onlooker has none.
    pub fn reference(&self) -> Option<(GameKind, String, u32)> {
        let is_onlooker = matches!(self, Self::GoFish(table) if table.seat() == ONLOOKER);
        let seated = self.seated();
        (!is_onlooker).then(|| (self.kind(), seated.id().to_string(), seated.version()))
    }

    /// As the sender may see it or, if `is_public`, as anyone may.
    pub fn in_view(&self, language: Language, is_public: bool) -> InView {
        match self {
            Self::GoFish(table) => {
                let seen = table
                    .game
                    .view(if is_public { ONLOOKER } else { table.seat() });
                let names = table.names(&seen, language);
                let names = names.iter().map(ToString::to_string).collect();
                let id_at = |seat| {
                    table
                        .people()
                        .find(|person| person.0 == seat)?
                        .1
                        .player
                        .clone()
                };
                InView::GoFish(GoFishScene::new(seen, names, id_at))
            }
            Self::Animals(session) => InView::Animals(animals_scene(session.narrator())),
        }
    }
}

fn animals_scene(
    Narrator {
        game,
        excerpt,
        is_barred,
        ..
    }: Narrator,
) -> AnimalsScene {
    let wording = |shown| excerpt.wording(&shown).map(str::to_owned);
    let is_guessing = game.position.is_guess();
    let guess = game
        .position
        .shown()
        .filter(|_| is_guessing || game.has_given_up());
    let asked = game.questions().filter(|_| game.has_given_up());
    AnimalsScene {
        is_over: game.ending().is_some(),
        is_smart: game.is_smart(),
        answers: game.open_answers(),
        is_guessing,
        guess: guess.and_then(wording),
        answered: game.history.len(),
        last_answer: game.history.last().map(|step| step.answer),
        asked: asked.filter_map(|step| wording(step.shown)).collect(),
        can_continue: game.can_continue(),
        is_barred,
    }
}

impl Chat {
    pub(super) fn cached_game(&self, caller: &Caller, kind: GameKind, id: &str) -> Option<Game> {
        Some(match kind {
            GameKind::GoFish => Game::GoFish(self.go_fish.take_cached(caller, id)?.into()),
            GameKind::Animals => Game::Animals(self.animals.take_cached(caller, id)?.into()),
        })
    }

    /// As of `version`. `None` if it has expired or been deleted.
    pub(super) async fn stored_game(
        &self,
        caller: &Caller,
        kind: GameKind,
        id: &str,
        version: u32,
    ) -> Result<Option<Game>> {
        let mut seated = match self.games.load(caller, kind, id).await {
            Err(error) if error.code == Code::NotFound => return Ok(None),
            loaded => loaded?,
        };
        seated.rewind(version);
        Ok(Some(match kind {
            GameKind::GoFish => Game::GoFish(Table::replay(seated)?.into()),
            GameKind::Animals => Game::Animals(self.animals.replay(caller, seated).await?.into()),
        }))
    }

    /// In the dialogue's language, which may have changed since the game began.
    pub(super) fn game_view(&self, game: &Game, language: Language) -> GameView {
        match game {
            Game::GoFish(table) => self.go_fish.view_after(table, None, language).into(),
            Game::Animals(session) => self.animals.view_in(session, language).into(),
        }
    }

    pub(super) fn cache_game(&self, game: Game) {
        match game {
            Game::GoFish(table) => self.go_fish.put_in_cache(*table),
            Game::Animals(session) => self.animals.put_in_cache(*session),
        }
    }
}
