//! The Mystery service: starting a game, looking at it, and making its moves.

mod daily;
mod requests;
mod session;
mod view;

use std::sync::Arc;

pub use requests::{MysteryGuess, MysteryQuestion, MysteryRequest, NewMystery};
pub(super) use session::Session;
use uuid::Uuid;
pub use view::{MysteryAction, MysteryView};

use self::{requests::Choice, session::no_catalog};
use super::{
    Caller, Code, Error, Result, Trees,
    access::Person,
    games::{
        Attempt, GameKind, GameQuery, GameService, Games, Guard, Idempotency, MoveCache,
        SeatedGame, Unsaved, to_json,
    },
    off_thread,
    trees::zoo_name,
};
use crate::{
    animals::ids::TermId,
    mystery::{Catalog, Lack, MysteryGame, Opening, Play, Setup, USUAL_TURNS},
    store::{Commit, Edition, Reader, Store, Tree},
    words::Language,
};

/// The service for games of Mystery.
pub struct Mystery {
    store: Arc<Store>,
    games: Arc<Games>,
    trees: Arc<Trees>,
    cache: MoveCache<Uuid, Session>,
}

/// What a new game is to be.
pub(super) struct NewSession {
    pub tree: Tree,
    pub person: Person,
    /// The language of the game, or `None` for that of its tree.
    pub language: Option<Language>,
    /// The name of the chat, if a group plays.
    pub group: Option<String>,
}

impl GameService for Mystery {
    const KIND: GameKind = GameKind::Mystery;
    const RESIGN: MysteryRequest = MysteryRequest::Play(Play::Resign);

    type Game = Session;
    type Request = MysteryRequest;
    type View = MysteryView;

    fn games(&self) -> &Games {
        &self.games
    }

    fn cache(&self) -> &MoveCache<Uuid, Session> {
        &self.cache
    }

    async fn replay(&self, caller: &Caller, seated: SeatedGame) -> Result<Session> {
        let stored = &seated.stored;
        let opening = serde_json::from_str(&stored.header.setup).map_err(Error::internal)?;
        let mut game = MysteryGame::new(opening);
        for made in &stored.moves {
            game.apply(serde_json::from_str(&made.body).map_err(Error::internal)?);
        }
        let mut db = self.store.read().await?;
        let tree = db.tree(&stored.header.app, &game.setup.tree).await?;
        let edition = find_edition(&mut db, tree.as_ref(), &game.setup.tag).await?;
        drop(db);
        let catalog = match tree.as_ref().zip(edition.as_ref()) {
            Some((tree, edition)) => self.trees.catalog(caller, edition, &tree.subject).await?,
            None => no_catalog(),
        };
        let mut session = Session {
            tree: tree.filter(|_| edition.is_some()),
            edition: edition.unwrap_or_else(|| Edition {
                tag: game.setup.tag.clone(),
                ..Edition::default()
            }),
            seated,
            game,
            catalog,
            streak: None,
            mover: None,
        };
        if let Some(daily) = session.daily_try() {
            session.streak = Some(self.streak(caller, &daily.holder).await?);
        }
        Ok(session)
    }

    async fn decide(
        &self,
        _: &Caller,
        session: &mut Session,
        guard: &Guard,
        request: &MysteryRequest,
    ) -> Attempt<Unsaved> {
        let commit = session.play(guard, request)?;
        if let Some(ending) = commit.daily_endings.first()
            && let Some(is_solved) = ending.is_solved
        {
            session.streak = Some(self.streak_after(&ending.daily, is_solved).await?);
        }
        Ok(commit.into())
    }

    fn view(&self, session: &Session) -> MysteryView {
        self.view_in(session, session.game.setup.language)
    }

    fn language(session: &Session) -> Language {
        session.game.setup.language
    }

    fn is_worth_caching(session: &Session) -> bool {
        session.tree.is_some() && session.game.ending().is_none()
    }

    /// Lets go of the catalog, so that a cached game does not keep it in memory after the cache of
    /// catalogs has dropped it.
    fn pack(session: &mut Session) {
        (session.catalog, session.mover) = (no_catalog(), None);
    }

    fn unpack(&self, mut session: Session) -> Option<Session> {
        let subject = &session.tree.as_ref()?.subject;
        session.catalog = self.trees.cached_catalog(&session.edition, subject)?;
        Some(session)
    }
}

impl Mystery {
    pub(super) fn new(store: &Arc<Store>, games: &Arc<Games>, trees: &Arc<Trees>) -> Self {
        Self {
            store: Arc::clone(store),
            games: Arc::clone(games),
            trees: Arc::clone(trees),
            cache: MoveCache::default(),
        }
    }

    /// Starts a game. A named player who has begun the daily game gets that game again.
    pub async fn start(&self, caller: &Caller, request: NewMystery) -> Result<MysteryView> {
        let language = request.language.unwrap_or_default();
        let starting = self.start_in_english(caller, request);
        starting.await.map_err(|error| error.in_language(language))
    }

    /// Shows a game, first waiting for its next move if the query asks to.
    pub async fn get(&self, caller: &Caller, id: &str, query: GameQuery) -> Result<MysteryView> {
        Ok(self.view(&self.wait(caller, id, &query).await?))
    }

    /// Answers a question, or judges it as a guess if it is one.
    pub async fn ask(
        &self,
        caller: &Caller,
        id: &str,
        question: MysteryQuestion,
    ) -> Result<MysteryView> {
        let (guard, request) = question.parse()?;
        self.play(caller, id, &guard, &request).await
    }

    /// Judges a guess.
    pub async fn guess(
        &self,
        caller: &Caller,
        id: &str,
        guess: MysteryGuess,
    ) -> Result<MysteryView> {
        let (guard, request) = guess.parse()?;
        self.play(caller, id, &guard, &request).await
    }

    /// Shows a game in a language that may not be the one it began in.
    pub(super) fn view_in(&self, session: &Session, language: Language) -> MysteryView {
        session.view_in(language, self.games.expires_at(&session.seated))
    }

    /// Sets up a game with a random secret in memory, without storing it.
    pub(super) async fn new_session(&self, caller: &Caller, new: NewSession) -> Result<Session> {
        self.set_up(caller, new, USUAL_TURNS, None).await
    }

    /// Does all of [`Self::start`] but translate its errors.
    async fn start_in_english(&self, caller: &Caller, request: NewMystery) -> Result<MysteryView> {
        let person = caller.person(request.player.as_deref(), request.display_name.as_deref())?;
        let (choice, max_turns) = (request.choice()?, request.max_turns()?);
        let usual = zoo_name(request.language.unwrap_or_default());
        let name = request.tree.as_deref().or(caller.only_tree());
        let name = name.unwrap_or(&usual);
        let idempotency = Idempotency::new(request.idempotency_key.clone(), || {
            serde_json::json!(["mystery", person.player, name, max_turns, choice]).to_string()
        })?;
        let new = NewSession {
            tree: self.trees.tree(caller, name).await?,
            person,
            language: request.language,
            group: None,
        };
        let session = match choice {
            Choice::Random => self.set_up(caller, new, max_turns, None).await?,
            Choice::Named(name) => self.set_up(caller, new, max_turns, Some(&name)).await?,
            Choice::Daily(date) => {
                let session = self.open_daily(caller, new, date, idempotency).await?;
                return Ok(self.view(&session));
            }
        };
        self.begin(caller, session, Commit::default(), idempotency)
            .await
    }

    /// Sets up a game in memory. Naming its secret makes it a practice game.
    async fn set_up(
        &self,
        caller: &Caller,
        new: NewSession,
        max_turns: u32,
        named: Option<&str>,
    ) -> Result<Session> {
        let catalog = self.catalog_of(caller, &new.tree).await?;
        let secret = match named {
            Some(name) => named_secret(&catalog, name)?,
            None => {
                let catalog = Arc::clone(&catalog);
                off_thread(move || catalog.draw(&mut rand::rng(), &[])).await??
            }
        };
        let setup = new.setup(max_turns);
        let mut session = new.into_session(caller, Opening { setup, secret }, catalog);
        session.seated.stored.header.practice = named.is_some();
        Ok(session)
    }

    async fn catalog_of(&self, caller: &Caller, tree: &Tree) -> Result<Arc<Catalog>> {
        (self.trees.catalog(caller, &tree.edition, &tree.subject)).await
    }
}

impl NewSession {
    fn setup(&self, max_turns: u32) -> Setup {
        Setup {
            tree: self.tree.name.clone(),
            tag: self.tree.edition.tag.clone(),
            max_turns,
            language: self.language.unwrap_or(self.tree.subject.language),
            daily: None,
            is_own_date: false,
            group: self.group.clone(),
        }
    }

    fn into_session(self, caller: &Caller, opening: Opening, catalog: Arc<Catalog>) -> Session {
        Session {
            seated: SeatedGame::new(caller, GameKind::Mystery, self.person, to_json(&opening)),
            game: MysteryGame::new(opening),
            edition: self.tree.edition.clone(),
            tree: Some(self.tree),
            catalog,
            streak: None,
            mover: None,
        }
    }
}

/// Finds the animal that a practice game is to be about.
fn named_secret(catalog: &Catalog, name: &str) -> Result<TermId> {
    let animal = catalog.animal_meant(name);
    animal.ok_or_else(|| Error::invalid("secret", "names no animal of this tree"))
}

/// Finds the edition that has this tag: the tree's present one, one that an import has replaced,
/// or one of an earlier release's built-in tree.
async fn find_edition(db: &mut Reader, tree: Option<&Tree>, tag: &str) -> Result<Option<Edition>> {
    let Some(tree) = tree else {
        return Ok(None);
    };
    if tree.edition.tag == tag {
        return Ok(Some(tree.edition.clone()));
    }
    if let Some(replaced) = db.edition_by_tag(tree.id, tag).await? {
        return Ok(Some(replaced));
    }
    match db.built_in_tree(&tree.name).await? {
        Some(built_in) => Ok(db.edition_by_tag(built_in.id, tag).await?),
        None => Ok(None),
    }
}

impl From<Lack> for Error {
    fn from(lack: Lack) -> Self {
        Self::said(Code::TooFewFacts, lack).in_field("tree")
    }
}
