//! Says who is calling, on whose behalf, and what they may reach.

use std::{
    net::{IpAddr, Ipv6Addr},
    ops::Deref,
    sync::Arc,
};

use futures_util::future::BoxFuture;
use sha2::{Digest, Sha256};

use super::Credential;
use crate::{
    app::{Code, Error, Result, input, random_hex},
    store::{Grant, PlayerTotals, Store, StoreError, StoredSeat, Tally},
};

/// The app of everyone who has no key.
pub const PUBLIC: &str = "public";

/// Whoever sent a request: a key, a token, a keyless address or the command line.
#[derive(Clone)]
pub struct Caller {
    pub(in crate::app) app: Arc<str>,
    pub(in crate::app) identity: Identity,
    pub(super) role: Role,
    /// The caller's key or token.
    pub(super) credential: Option<Arc<Credential>>,
    connection: Option<Arc<dyn Connection>>,
}

/// What a key may do.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Role {
    Player,
    Moderator,
}

impl Role {
    /// Reads a role as it is stored.
    pub(super) fn from_name(name: &str) -> Self {
        match name == Self::Moderator.name() {
            true => Self::Moderator,
            false => Self::Player,
        }
    }

    pub(in crate::app) fn name(self) -> &'static str {
        match self {
            Self::Player => "player",
            Self::Moderator => "moderator",
        }
    }
}

/// The network connection that a request came in on.
pub trait Connection: Send + Sync {
    /// Resolves once the client has closed the connection, or at least its own sending half.
    fn hung_up(&self) -> BoxFuture<'_, ()>;
}

/// Who gets one share of the queues and of the memory for replies: an address, a token, or all the
/// keys of an app together.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Party {
    Address(IpAddr),
    Token(i64),
    App(Arc<str>),
}

impl Party {
    /// Whether the party is an address or a token. Those are cheap to come by, so all of them
    /// together must leave some of the server for the apps' keys.
    pub fn is_address_or_token(&self) -> bool {
        !matches!(self, Self::App(_))
    }
}

/// The unit to which rate limits apply. A key and a token go by the id of their row.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::app) enum Identity {
    Address(IpAddr),
    Key(i64),
    Token(i64),
    CommandLine,
}

/// A caller who has been proved to be a moderator. A use case that takes one needs no check of its
/// own.
#[derive(Clone)]
pub struct Moderator(Caller);

/// The person or key to whom a lesson, an opinion or an edit is credited.
pub(in crate::app) struct Author {
    pub player: String,
    pub display_name: Option<String>,
    /// Whether the author is one person. A key that named no player may speak for any number.
    pub is_one_person: bool,
}

/// The person whom a request speaks for.
#[derive(Clone, Default)]
pub struct Person {
    /// The app's id for the person. It is `None` unless a key or a token vouches for it.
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

    /// Returns the author of what this person teaches or changes through this caller. A key that
    /// names nobody is the author itself, under its label.
    pub fn author(&self, caller: &Caller, person: &Person) -> Author {
        let unnamed = || match caller.identity {
            Identity::Address(address) => {
                let digest = Sha256::digest(format!("{}{address}", self.salt));
                format!("anon:{}", hex::encode(&digest[..6]))
            }
            Identity::Key(id) => format!("key:{id}"),
            Identity::Token(_) => caller.token_player().unwrap_or_default().to_owned(),
            Identity::CommandLine => "command-line".to_owned(),
        };
        let key = caller
            .credential
            .as_ref()
            .filter(|_| person.player.is_none());
        Author {
            player: person.player.clone().unwrap_or_else(unnamed),
            display_name: person.display_name.clone().or_else(|| key?.label.clone()),
            is_one_person: person.player.is_some() || caller.is_keyless(),
        }
    }
}

impl Identity {
    /// Makes the identity of an address. A whole IPv6 /64 is one identity, because one subscriber
    /// has it.
    pub fn of_address(address: IpAddr) -> Self {
        Self::Address(match address.to_canonical() {
            IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() & !u128::from(u64::MAX)).into(),
            v4 @ IpAddr::V4(_) => v4,
        })
    }
}

impl Caller {
    /// Makes the caller for a command. Whoever runs it can open the database, so may do anything.
    pub fn on_command_line(app: &str) -> Result<Self> {
        let app = input::slug("app", app)?.into();
        Ok(Self::new(app, Identity::CommandLine, Role::Moderator))
    }

    /// Makes the caller for a request that has neither a key nor a token.
    pub fn keyless(address: IpAddr) -> Self {
        Self::new(PUBLIC.into(), Identity::of_address(address), Role::Player)
    }

    /// Makes the caller for a request that has this key or token.
    pub(super) fn holding(credential: Arc<Credential>) -> Self {
        let app = Arc::clone(&credential.app);
        let mut caller = Self::new(app, credential.identity, credential.role);
        caller.credential = Some(credential);
        caller
    }

    fn new(app: Arc<str>, identity: Identity, role: Role) -> Self {
        Self {
            app,
            identity,
            role,
            credential: None,
            connection: None,
        }
    }

    /// Attaches the request's connection, so that a waiting request notices when it closes.
    pub fn on(mut self, connection: Arc<dyn Connection>) -> Self {
        self.connection = Some(connection);
        self
    }

    /// Resolves once the client has closed its connection.
    pub(in crate::app) async fn hung_up(&self) {
        match &self.connection {
            Some(connection) => connection.hung_up().await,
            None => std::future::pending().await,
        }
    }

    /// Says whose share of the server the caller uses.
    pub fn party(&self) -> Party {
        match self.identity {
            Identity::Address(address) => Party::Address(address),
            Identity::Token(id) => Party::Token(id),
            Identity::Key(_) | Identity::CommandLine => Party::App(Arc::clone(&self.app)),
        }
    }

    /// Proves that the caller is a moderator, or refuses them.
    pub fn moderator(&self) -> Result<Moderator> {
        self.require_key()?;
        match self.role {
            Role::Player => Err(Error::new(Code::Forbidden, "This needs a moderator's key.")),
            Role::Moderator => Ok(Moderator(self.clone())),
        }
    }

    /// Refuses a caller who has neither a key nor a token.
    pub(super) fn require_key(&self) -> Result<()> {
        if self.is_keyless() {
            let detail = "This needs an API key, sent as `Authorization: Bearer KEY`.";
            return Err(Error::new(Code::KeyRequired, detail));
        }
        Ok(())
    }

    /// Refuses a caller of the app `public`. That app is open to all the world, so nothing in it
    /// may be looked up by a name that could be guessed, such as a player's id.
    pub fn require_own_app(&self) -> Result<()> {
        self.require_key()?;
        if &*self.app == PUBLIC {
            let detail =
                "The shared app `public` cannot use this route. Use a key of your own app.";
            return Err(Error::new(Code::NotFound, detail));
        }
        Ok(())
    }

    /// Returns the id of the caller's key, which must be of an app other than `public`.
    pub(in crate::app) fn own_app_key(&self) -> Result<i64> {
        self.require_own_app()?;
        match self.identity {
            Identity::Key(id) => Ok(id),
            _ => Err(Error::new(Code::Forbidden, "This needs an app's key.")),
        }
    }

    /// Whether the caller has neither a key nor a token.
    pub(in crate::app) fn is_keyless(&self) -> bool {
        matches!(self.identity, Identity::Address(_))
    }

    /// Whether the caller is a stranger or a guest, whose games and conversations expire when idle.
    pub(in crate::app) fn is_visitor(&self) -> bool {
        self.is_keyless() || self.guest_link().is_some()
    }

    /// Checks a request's `player` and `display_name`, and returns the person whom it speaks for.
    ///
    /// A key may name anyone. A keyless caller's `player` is ignored. A token is always its own
    /// player, under its own name if it has one.
    pub(in crate::app) fn person(
        &self,
        player: Option<&str>,
        name: Option<&str>,
    ) -> Result<Person> {
        let player = player.map(|player| self.named_player(player)).transpose()?;
        let own_name = self.grant().and_then(|grant| grant.display_name.as_deref());
        let own_player = self.token_player().map(str::to_owned);
        Ok(Person {
            player: own_player.or(player).filter(|_| !self.is_keyless()),
            display_name: input::display_name(own_name.or(name))?,
        })
    }
}

/// The limits of a token. Each of these lets every other kind of caller through.
impl Caller {
    /// Returns what the caller's token stands for.
    pub(super) fn grant(&self) -> Option<&Grant> {
        self.credential.as_ref()?.grant.as_ref()
    }

    /// Returns the id of the link that admitted the caller, if they are a guest.
    pub(super) fn guest_link(&self) -> Option<i64> {
        self.grant()?.guest_link
    }

    /// Returns the one player whom the caller's token stands for.
    pub(in crate::app) fn token_player(&self) -> Option<&str> {
        Some(&self.grant()?.player)
    }

    /// Returns the one tree that the caller's token may use, which is also its default.
    pub(in crate::app) fn only_tree(&self) -> Option<&str> {
        self.grant()?.tree.as_deref()
    }

    /// Whether the caller may act as this player, where `None` is someone whom nobody has named.
    pub(in crate::app) fn may_be(&self, player: Option<&str>) -> bool {
        self.token_player().is_none_or(|own| Some(own) == player)
    }

    /// Whether the caller may use their app's tree of this name.
    pub(in crate::app) fn may_use_tree(&self, name: &str) -> bool {
        self.only_tree().is_none_or(|only| only == name)
    }

    /// Checks and tidies the `player` that a request names. A token may name only its own.
    pub(in crate::app) fn named_player(&self, raw: &str) -> Result<String> {
        let player = input::name("player", raw)?;
        if !self.may_be(Some(&player)) {
            self.refuse_token("player", "name another player")?;
        }
        Ok(player)
    }

    /// Refuses a token that has sent `field`. `action` completes the sentence "A token may not".
    pub(in crate::app) fn refuse_token(&self, field: &str, action: &str) -> Result<()> {
        if self.grant().is_some() {
            let detail = format!("A token may not {action}.");
            return Err(Error::new(Code::Forbidden, detail).in_field(field));
        }
        Ok(())
    }
}

impl Deref for Moderator {
    type Target = Caller;

    fn deref(&self) -> &Caller {
        &self.0
    }
}

impl Person {
    /// Returns the person who has this seat.
    pub fn at(seat: &StoredSeat) -> Self {
        Self {
            player: seat.player.clone(),
            display_name: seat.display_name.clone(),
        }
    }

    /// Makes an addition to this person's statistics, which `count` fills in. Unnamed people and
    /// the app `public` have no statistics.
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
            username: None,
            add,
        })
    }
}

/// Whether an author is the pseudonym of an address, which everyone there shares.
pub(in crate::app) fn names_an_address(author: &str) -> bool {
    author.starts_with("anon:")
}

/// Whether the stored author of a change or an opinion is one person. A key or the command line may
/// speak for any number.
pub(in crate::app) fn names_one_person(author: &str) -> bool {
    !author.starts_with("key:") && author != "command-line"
}
