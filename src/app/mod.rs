//! The use cases: each checks the caller, loads, decides, commits and answers with a view.
//!
//! They are grouped into services, such as [`Trees`] and [`Chat`]. Each service has only the state
//! that it needs, and [`App::open`] shows what that is. REST, MCP and the terminal all call the same
//! services.

pub mod access;
pub mod animals;
pub mod chat;
mod clock;
mod error;
pub mod games;
pub mod go_fish;
mod input;
pub mod mystery;
pub mod paging;
pub mod players;
mod sweep;
pub mod tokens;
pub mod trees;

use std::{sync::Arc, time::Duration};

pub use access::{Access, Caller, Connection, Moderator, PUBLIC, Party, Permit, Role};
pub use animals::Animals;
pub use chat::Chat;
pub use error::{Code, Context, Error, GameView, Result};
pub use games::GameService;
pub use go_fish::GoFish;
pub use input::{Spoken, printable};
pub use mystery::Mystery;
pub use players::Players;
pub use tokens::Tokens;
pub use trees::Trees;

use self::{
    access::{Limits, Pseudonyms},
    games::Games,
};
use crate::store::{AppTotals, Store};
pub use crate::store::{Location, StoreError, Usage, WriterLoad, back_up, restore};

pub const DEFAULT_GUESSER_MEGABYTES: u16 = 30;
pub const DEFAULT_WRITE_QUEUE: u16 = 2048;

/// What an operator can set.
#[derive(Clone)]
pub struct Settings {
    /// How many requests one address may send in a minute. Zero turns every rate limit off.
    pub rate_limit: u32,
    /// Whether requests without a key are refused.
    pub require_key: bool,
    /// How long a keyless game may lie idle. `None` keeps it for ever.
    pub idle_expiry: Option<Duration>,
    /// How many writes may wait for the database before more are refused.
    pub write_queue: u16,
    /// How much memory the smart guesser may keep evidence in.
    pub guesser_megabytes: u16,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            rate_limit: 0,
            require_key: false,
            idle_expiry: None,
            write_queue: DEFAULT_WRITE_QUEUE,
            guesser_megabytes: DEFAULT_GUESSER_MEGABYTES,
        }
    }
}

/// How busy the server is at one moment.
pub struct Load {
    pub writer: WriterLoad,
    /// How many requests and streams wait for a move.
    pub watchers: usize,
    /// How many jobs, such as imports and exports, are running.
    pub jobs_running: usize,
    /// How many more jobs wait for their turn.
    pub jobs_waiting: usize,
}

/// All the services, on one open database.
pub struct App {
    pub access: Arc<Access>,
    pub trees: Arc<Trees>,
    pub go_fish: Arc<GoFish>,
    pub animals: Arc<Animals>,
    pub mystery: Arc<Mystery>,
    pub chat: Arc<Chat>,
    pub players: Arc<Players>,
    pub tokens: Arc<Tokens>,
    store: Arc<Store>,
    games: Arc<Games>,
    limits: Arc<Limits>,
    idle_expiry: Option<Duration>,
}

impl App {
    /// Opens the database, creating and migrating it as needed, and builds each service.
    pub async fn open(database: &Location, settings: Settings) -> Result<Arc<Self>, StoreError> {
        let store = Arc::new(Store::open(database, settings.write_queue.into()).await?);
        let pseudonyms = Pseudonyms::load(&store).await?;
        let limits = Arc::new(Limits::new(settings.rate_limit));
        let guesser_bytes = usize::from(settings.guesser_megabytes) << 20;

        let access = Arc::new(Access::new(&store, &limits, settings.require_key));
        let trees = Arc::new(Trees::open(&store, &limits, &pseudonyms, guesser_bytes).await?);
        let games = Arc::new(Games::new(&store, &access, &limits, settings.idle_expiry));
        let go_fish = Arc::new(GoFish::new(&store, &games));
        let animals = Arc::new(Animals::new(&store, &games, &trees, &pseudonyms));
        let mystery = Arc::new(Mystery::new(&store, &games, &trees));
        let chat = Chat::new(
            &store,
            &games,
            &go_fish,
            &animals,
            &mystery,
            &trees,
            &pseudonyms,
        );
        let players = Players::new(&store, &go_fish, &animals, &mystery);
        let tokens = Arc::new(Tokens::new(&store, &trees));
        Ok(Arc::new(Self {
            access,
            trees,
            go_fish,
            animals,
            mystery,
            chat: Arc::new(chat),
            players: Arc::new(players),
            tokens,
            store,
            games,
            limits,
            idle_expiry: settings.idle_expiry,
        }))
    }

    /// Starts a server's background tasks: sweeping, listening for what other replicas do, and
    /// summing the guesser's evidence.
    pub fn start_housekeeping(&self) {
        let (store, limits) = (Arc::clone(&self.store), Arc::clone(&self.limits));
        tokio::spawn(sweep::forever(store, limits, self.idle_expiry));
        tokio::spawn(Arc::clone(&self.games).poll_forever());
        tokio::spawn(Arc::clone(&self.trees).keep_summing());
        tokio::spawn(Arc::clone(&self.access).keep_house_forever());
    }

    /// Answers every waiting request now, so that none delays a shutdown.
    pub fn stop_waiting(&self) {
        self.games.stop_waiting();
    }

    /// Fails unless the database answers.
    pub async fn check_ready(&self) -> Result<()> {
        Ok(self.store.read().await?.ping().await?)
    }

    /// Tells whether opening the database made it, or made its tables.
    pub fn has_new_database(&self) -> bool {
        self.store.is_new
    }

    /// Reports how busy the server is.
    pub fn load(&self) -> Load {
        let (jobs_running, jobs_waiting) = self.trees.jobs();
        Load {
            writer: self.store.writer_load(),
            watchers: self.games.watchers(),
            jobs_running,
            jobs_waiting,
        }
    }

    /// Returns the running counts of the games and lessons that this process has stored.
    pub fn usage(&self) -> Usage {
        self.store.usage.clone()
    }

    /// Counts what each app has stored.
    pub async fn app_totals(&self) -> Result<Vec<AppTotals>> {
        Ok(self.store.read().await?.app_totals().await?)
    }

    /// Finishes the waiting writes and closes the database.
    pub async fn close(&self) {
        self.store.close().await;
    }
}

/// Runs a slow computation on another thread, so that other requests need not wait for it.
async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(work)
        .await
        .map_err(Error::internal)
}

/// Makes a secret or a tag that nobody can guess.
fn random_hex<const BYTES: usize>() -> String {
    hex::encode(rand::random::<[u8; BYTES]>())
}
