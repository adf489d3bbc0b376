//! Who is calling, and on whose behalf.

use std::{
    net::{IpAddr, Ipv6Addr},
    ops::Deref,
    sync::Arc,
};

use futures_util::future::BoxFuture;
use sha2::{Digest, Sha256};

use crate::{
    app::{Code, Error, Result, input, random_hex},
    store::{PlayerTotals, Store, StoreError, StoredSeat, Tally},
};

/// The app of everyone who has no key.
pub const PUBLIC: &str = "public";

#[derive(Clone)]
pub struct Caller {
    pub(in crate::app) app: Arc<str>,
    pub(in crate::app) identity: Identity,
    pub(in crate::app) role: Role,
    connection: Option<Arc<dyn Connection>>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Role {
    Player,
    Moderator,
}

impl Role {
    pub(in crate::app) fn name(self) -> &'static str {
        match self {
            Self::Player => "player",
            Self::Moderator => "moderator",
        }
    }
}

/// What a request came in on.
pub trait Connection: Send + Sync {
    /// Resolves once the other end has closed it, or at least its sending half.
    fn hung_up(&self) -> BoxFuture<'_, ()>;
}

/// Who gets one share of the server: an address, or all the keys of an app.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Party {
    Address(IpAddr),
    App(Arc<str>),
}

impl Party {
    pub fn is_keyless(&self) -> bool {
        matches!(self, Self::Address(_))
    }
}

/// What limits are counted against.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::app) enum Identity {
    Address(IpAddr),
    Key(i64),
    CommandLine,
}

/// A caller who has been found to hold a moderator's key.
#[derive(Clone)]
pub struct Moderator(Caller);

/// Whom a lesson, an opinion or an edit is attributed to.
pub(in crate::app) struct Author {
    pub player: String,
    pub display_name: Option<String>,
    /// False for a key that named no player, and so may speak for any number of people.
    pub is_one_person: bool,
}

/// The person whom a request speaks for.
#[derive(Clone, Default)]
pub struct Person {
    /// Kept only if an app vouches for it.
    pub player: Option<String>,
    pub display_name: Option<String>,
}

/// Names the callers who give no name, in a way that does not give their address away.
#[derive(Clone)]
pub(in crate::app) struct Pseudonyms {
    /// A secret that all replicas share. It is hashed with whatever must not be guessed back.
    pub salt: Arc<str>,
}

impl Pseudonyms {
    /// Reads the database's salt, or makes one if the database is new.
    pub async fn load(store: &Store) -> Result<Self, StoreError> {
        let mut tx = store.begin().await?;
        let salt = tx.setting_or("pseudonym_salt", &random_hex::<32>()).await?;
        tx.commit().await?;
        Ok(Self { salt: salt.into() })
    }

    /// Returns the author of what this person teaches or changes through this caller.
    pub fn author(&self, caller: &Caller, person: &Person) -> Author {
        let unnamed = || match caller.identity {
            Identity::Address(address) => {
                let digest = Sha256::digest(format!("{}{address}", self.salt));
                format!("anon:{}", hex::encode(&digest[..6]))
            }
            Identity::Key(id) => format!("key:{id}"),
            Identity::CommandLine => "command-line".to_owned(),
        };
        Author {
            player: person.player.clone().unwrap_or_else(unnamed),
            display_name: person.display_name.clone(),
            is_one_person: person.player.is_some() || caller.is_keyless(),
        }
    }
}

impl Identity {
    /// One IPv6 subscriber holds a whole /64.
    pub fn of_address(address: IpAddr) -> Self {
        Self::Address(match address.to_canonical() {
            IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() & !u128::from(u64::MAX)).into(),
            v4 @ IpAddr::V4(_) => v4,
        })
    }
}

impl Caller {
    /// Someone who can open the database, and so may do anything.
    pub fn on_command_line(app: &str) -> Result<Self> {
        let app = input::slug("app", app)?.into();
        Ok(Self::new(app, Identity::CommandLine, Role::Moderator))
    }

    pub fn keyless(address: IpAddr) -> Self {
        Self::new(PUBLIC.into(), Identity::of_address(address), Role::Player)
    }

    pub(in crate::app) fn new(app: Arc<str>, identity: Identity, role: Role) -> Self {
        Self {
            app,
            identity,
            role,
            connection: None,
        }
    }

    pub fn on(mut self, connection: Arc<dyn Connection>) -> Self {
        self.connection = Some(connection);
        self
    }

    pub(in crate::app) async fn hung_up(&self) {
        match &self.connection {
            Some(connection) => connection.hung_up().await,
            None => std::future::pending().await,
        }
    }

    pub fn party(&self) -> Party {
        match self.identity {
            Identity::Address(address) => Party::Address(address),
            Identity::Key(_) | Identity::CommandLine => Party::App(Arc::clone(&self.app)),
        }
    }

    pub fn moderator(&self) -> Result<Moderator> {
        match (self.identity, self.role) {
            (Identity::Address(_), _) => Err(key_required()),
            (_, Role::Player) => Err(Error::new(Code::Forbidden, "This needs a moderator's key.")),
            (_, Role::Moderator) => Ok(Moderator(self.clone())),
        }
    }

    pub(in crate::app) fn require_key(&self) -> Result<()> {
        if self.is_keyless() {
            return Err(key_required());
        }
        Ok(())
    }

    /// Guards what is looked up by a guessable name, which `public` shares with all the world.
    pub fn require_own_app(&self) -> Result<()> {
        self.require_key()?;
        if &*self.app == PUBLIC {
            let detail = "This does not exist for the app `public`. Use a key of your own app.";
            return Err(Error::new(Code::NotFound, detail));
        }
        Ok(())
    }

    pub(in crate::app) fn is_keyless(&self) -> bool {
        matches!(self.identity, Identity::Address(_))
    }

    pub(in crate::app) fn person(
        &self,
        player: Option<&str>,
        name: Option<&str>,
    ) -> Result<Person> {
        Ok(Person {
            player: input::optional_name("player", player)?.filter(|_| !self.is_keyless()),
            display_name: input::optional_name("display_name", name)?,
        })
    }
}

impl Deref for Moderator {
    type Target = Caller;

    fn deref(&self) -> &Caller {
        &self.0
    }
}

impl Person {
    pub fn at(seat: &StoredSeat) -> Self {
        Self {
            player: seat.player.clone(),
            display_name: seat.display_name.clone(),
        }
    }

    /// What to add to this person's statistics, if they have any.
    pub fn tally(&self, app: &str, count: impl FnOnce(&mut PlayerTotals)) -> Option<Tally> {
        let player = self.player.clone().filter(|_| app != PUBLIC)?;
        let display_name = self.display_name.clone();
        let mut add = PlayerTotals {
            player,
            display_name,
            ..PlayerTotals::default()
        };
        count(&mut add);
        Some(Tally {
            app: app.to_owned(),
            conversation: None,
            add,
        })
    }
}

/// Whether the author that a change or an opinion names is one person, and not a key or the command
/// line, which may speak for any number.
pub(in crate::app) fn names_one_person(author: &str) -> bool {
    !author.starts_with("key:") && author != "command-line"
}

pub(in crate::app) fn key_required() -> Error {
    Error::new(
        Code::KeyRequired,
        "This needs an API key, sent as `Authorization: Bearer KEY`.",
    )
}
