//! The Animals service: starting a game, looking at it, and making its moves.

mod lesson;
mod moves;
mod requests;
mod session;
mod view;

use std::sync::Arc;

pub use requests::{GameLesson, NewAnimals, PlayerAnswer};
pub(super) use session::{Session, SharedPlay};
use uuid::Uuid;
pub use view::AnimalsView;

use super::{
    Caller, Error, Result, Trees,
    access::{Person, Pseudonyms},
    games::{
        Attempt, GameKind, GameQuery, GameService, Games, Guard, Idempotency, MoveCache, PlainMove,
        SeatedGame, Unsaved, to_json,
    },
    trees::starter_name,
};
use crate::{
    animals::{
        excerpt::{Excerpt, Wanted},
        game::{AnimalsGame, Position, Setup},
        rules::Play,
    },
    store::{Commit, Edition, Store, Tree},
    words::Language,
};

/// The service for games of Animals.
pub struct Animals {
    store: Arc<Store>,
    games: Arc<Games>,
    trees: Arc<Trees>,
    pseudonyms: Pseudonyms,
    cache: MoveCache<Uuid, Session>,
}

/// A move as a player asks for it. An answer or a lesson is read in the game's language.
pub enum AnimalsRequest {
    Answer(PlayerAnswer),
    Teach(GameLesson),
    Play(Play),
}

/// What a new game is to be.
pub(super) struct NewSession {
    pub tree: Tree,
    pub person: Person,
    /// The turns that a smart game may take, or `None` for a classic game.
    pub max_turns: Option<usize>,
    /// The language of the game, or `None` for that of its tree.
    pub language: Option<Language>,
}

impl GameService for Animals {
    const KIND: GameKind = GameKind::Animals;
    const RESIGN: AnimalsRequest = AnimalsRequest::Play(Play::Resign);

    type Game = Session;
    type Request = AnimalsRequest;
    type View = AnimalsView;

    fn games(&self) -> &Games {
        &self.games
    }

    fn cache(&self) -> &MoveCache<Uuid, Session> {
        &self.cache
    }

    async fn replay(&self, caller: &Caller, seated: SeatedGame) -> Result<Session> {
        let mut session = Session::replay(&mut self.store.read().await?, seated).await?;
        self.load_tree_rows(caller, &mut session).await?;
        Ok(session)
    }

    async fn decide(
        &self,
        caller: &Caller,
        session: &mut Session,
        guard: &Guard,
        request: &AnimalsRequest,
    ) -> Attempt<Unsaved> {
        let play = match request {
            AnimalsRequest::Teach(lesson) => {
                let lesson = lesson.parse(session.game.language);
                // A lesson's future is large, and would otherwise be copied with every answer's.
                return Box::pin(self.decide_lesson(caller, session, guard, lesson)).await;
            }
            AnimalsRequest::Answer(answer) => answer.play(&session.game),
            AnimalsRequest::Play(play) => *play,
        };
        Ok(self.decide_play(caller, session, guard, play).await?.into())
    }

    fn view(&self, session: &Session) -> AnimalsView {
        self.view_in(session, session.game.language)
    }

    fn language(session: &Session) -> Language {
        session.game.language
    }

    /// Even a finished game is cached, since a chat's next message starts from it.
    fn is_worth_caching(session: &Session) -> bool {
        session.tree.is_some()
    }
}

impl Animals {
    pub(super) fn new(
        store: &Arc<Store>,
        games: &Arc<Games>,
        trees: &Arc<Trees>,
        pseudonyms: &Pseudonyms,
    ) -> Self {
        Self {
            store: Arc::clone(store),
            games: Arc::clone(games),
            trees: Arc::clone(trees),
            pseudonyms: pseudonyms.clone(),
            cache: MoveCache::default(),
        }
    }

    /// Starts a game, and shows its first question.
    pub async fn start(&self, caller: &Caller, request: NewAnimals) -> Result<AnimalsView> {
        let language = request.language.unwrap_or_default();
        let starting = async {
            let person =
                caller.person(request.player.as_deref(), request.display_name.as_deref())?;
            let usual = starter_name(language);
            let name = request
                .tree
                .as_deref()
                .or(caller.only_tree())
                .unwrap_or(&usual);
            let max_turns = request.max_turns()?;
            let idempotency = Idempotency::new(request.idempotency_key.clone(), || {
                serde_json::json!(["animals", person.player, name, max_turns]).to_string()
            })?;
            let new = NewSession {
                tree: self.trees.tree(caller, name).await?,
                person,
                max_turns,
                language: request.language,
            };
            let session = self.new_session(caller, new).await?;
            self.begin(caller, session, Commit::default(), idempotency)
                .await
        };
        starting.await.map_err(|error| error.in_language(language))
    }

    /// Shows a game, first waiting for its next move if the query asks to.
    pub async fn get(&self, caller: &Caller, id: &str, query: GameQuery) -> Result<AnimalsView> {
        Ok(self.view(&self.wait(caller, id, &query).await?))
    }

    /// Answers the game's question or guess.
    pub async fn answer(
        &self,
        caller: &Caller,
        id: &str,
        answer: PlayerAnswer,
    ) -> Result<AnimalsView> {
        let key = answer.idempotency_key.clone();
        let guard = Guard::new(answer.expected_version, key, || answer.spell())?;
        self.play(caller, id, &guard, &AnimalsRequest::Answer(answer))
            .await
    }

    /// Takes back the latest answer.
    pub async fn undo(&self, caller: &Caller, id: &str, request: PlainMove) -> Result<AnimalsView> {
        let guard = Guard::of(request, "undo")?;
        self.play(caller, id, &guard, &AnimalsRequest::Play(Play::Undo))
            .await
    }

    /// Gives more turns to a smart game that has run out of them.
    pub async fn add_turns(
        &self,
        caller: &Caller,
        id: &str,
        request: PlainMove,
    ) -> Result<AnimalsView> {
        let guard = Guard::of(request, "continue")?;
        self.play(caller, id, &guard, &AnimalsRequest::Play(Play::Continue))
            .await
    }

    /// Teaches the tree the animal that the game failed to guess.
    pub async fn teach(
        &self,
        caller: &Caller,
        id: &str,
        lesson: GameLesson,
    ) -> Result<AnimalsView> {
        let key = lesson.idempotency_key.clone();
        let guard = Guard::new(lesson.expected_version, key, || lesson.spell())?;
        self.play(caller, id, &guard, &AnimalsRequest::Teach(lesson))
            .await
    }

    /// Shows a game in a language that may not be the one it began in.
    pub(super) fn view_in(&self, session: &Session, language: Language) -> AnimalsView {
        session.view_in(language, self.games.expires_at(&session.seated))
    }

    /// Sets up a game in memory, without storing it.
    pub(super) async fn new_session(&self, caller: &Caller, new: NewSession) -> Result<Session> {
        let NewSession {
            tree,
            person,
            max_turns,
            language,
        } = new;
        let language = language.unwrap_or(tree.subject.language);
        let setup = Setup {
            tree: tree.name.clone(),
            tag: tree.edition.tag.clone(),
            max_turns,
            language: Some(language).filter(|&language| language != Language::ENGLISH),
            first: self
                .first_position(caller, &tree.edition, max_turns)
                .await?,
        };
        let seated = SeatedGame::new(caller, GameKind::Animals, person, to_json(&setup));
        let mut session = Session::new(seated, AnimalsGame::new(setup), Some(tree));
        self.load_tree_rows(caller, &mut session).await?;
        Ok(session)
    }

    /// Reads the rows of its tree that a game needs in order to be shown and to take its next move.
    async fn load_tree_rows(&self, caller: &Caller, session: &mut Session) -> Result<()> {
        if let (Some(wanted), Some(edition)) = (session.wanted(), &session.edition) {
            let excerpt = &mut session.excerpt;
            self.trees.fill_excerpt(edition, excerpt, &wanted).await?;
        }
        session.is_barred = match &session.tree {
            Some(tree) if session.game.has_given_up() => {
                let author = self.pseudonyms.author(caller, &session.person());
                self.trees.is_barred(tree, &author.player).await?
            }
            _ => false,
        };
        Ok(())
    }

    /// Returns where a game begins: at the guesser's first question, or else at the tree's root.
    async fn first_position(
        &self,
        caller: &Caller,
        edition: &Edition,
        max_turns: Option<usize>,
    ) -> Result<Position> {
        if let Some(max_turns) = max_turns {
            let first = self
                .trees
                .think(caller, edition, move |guesser| guesser.next(&[], max_turns));
            return first.await;
        }
        let wanted = Wanted {
            shown: Vec::new(),
            ahead: Some(edition.root),
        };
        let mut excerpt = Excerpt::default();
        self.trees
            .fill_excerpt(edition, &mut excerpt, &wanted)
            .await?;
        let root = excerpt.position_at(edition.root);
        // Only a tree that has just been deleted has lost its root.
        root.ok_or_else(|| Error::not_found("tree"))
    }
}
