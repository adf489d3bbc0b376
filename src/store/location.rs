//! Reading a database URL, with the settings that secure a connection to PostgreSQL.

use std::{
    env, fmt,
    path::{self, Path},
    str::FromStr,
    time::Duration,
};

use sqlx::{
    ConnectOptions,
    postgres::{PgConnectOptions, PgSslMode},
    sqlite::{SqliteConnectOptions, SqliteSynchronous},
};

use super::{Result, StoreError, sqlite};

/// How many prepared statements a connection keeps. The writer has one for each size of batch,
/// and those take tens of kilobytes each.
const CACHED_STATEMENTS: usize = 128;

/// The database that a URL names, with the options for connecting to it.
#[derive(Clone)]
pub enum Location {
    Sqlite(Box<SqliteConnectOptions>),
    Postgres(Box<PgConnectOptions>),
}

impl Location {
    pub fn parse(url: &str) -> Result<Self> {
        sqlite::configure();
        let refuse = |cause: &str| Err(StoreError::Refused(cause.to_owned()));
        match url.split_once(':') {
            Some(("sqlite", rest)) if rest.contains(":memory:") || rest.contains("mode=memory") => {
                refuse("a database in memory would lose every game; name a file")
            }
            Some(("sqlite", rest)) if rest.trim_matches('/').is_empty() => {
                refuse("the database URL names no file")
            }
            Some(("sqlite", _)) => Ok(Self::sqlite(url.parse().map_err(invalid)?)),
            Some(("postgres" | "postgresql", rest)) if has_broken_password(rest) => {
                refuse("the database URL is not valid: percent-encode its password's /, ? and #")
            }
            Some(("postgres" | "postgresql", _)) => Ok(Self::Postgres(Box::new(
                secure(PgConnectOptions::from_str(url).map_err(invalid)?, url)?
                    // PgBouncer refuses this parameter, and Parlor stores no floats.
                    .extra_float_digits(None)
                    .statement_cache_capacity(CACHED_STATEMENTS)
                    .disable_statement_logging(),
            ))),
            _ => refuse("the database URL must start with sqlite:// or postgres://"),
        }
    }

    /// Says where the database is, with the whole path of a file.
    pub fn in_full(&self) -> String {
        match self {
            Self::Sqlite(options) => path::absolute(options.get_filename())
                .map_or_else(|_| self.to_string(), |file| file.display().to_string()),
            Self::Postgres(_) => self.to_string(),
        }
    }

    fn sqlite(options: SqliteConnectOptions) -> Self {
        Self::Sqlite(Box::new(
            options
                .synchronous(SqliteSynchronous::Full)
                // On macOS a plain fsync leaves the data in the drive's cache.
                .pragma("fullfsync", "ON")
                .busy_timeout(Duration::from_secs(10))
                .statement_cache_capacity(CACHED_STATEMENTS)
                .disable_statement_logging(),
        ))
    }
}

fn invalid(error: sqlx::Error) -> StoreError {
    let cause = std::error::Error::source(&error).unwrap_or(&error);
    StoreError::Refused(format!("the database URL is not valid: {cause}"))
}

/// Tells whether a URL's password has a bare `/`, `?` or `#`. Such a character ends the password
/// early, and its pieces would then be shown as a port and a database's name.
fn has_broken_password(after_scheme: &str) -> bool {
    let rest = after_scheme.strip_prefix("//").unwrap_or(after_scheme);
    rest.split_once('@').is_some_and(|(credentials, _)| {
        let is_in_query = credentials.contains('?') && credentials.contains('=');
        credentials.contains(['/', '?', '#']) && !is_in_query
    })
}

/// Shows where the database is, and never its password.
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(options) => write!(f, "{}", options.get_filename().display()),
            Self::Postgres(options) => write!(
                f,
                "postgres://{}:{}/{}",
                options.get_host(),
                options.get_port(),
                options.get_database().unwrap_or_default()
            ),
        }
    }
}

/// One of the settings with which `psql` secures a connection.
struct Setting {
    /// Its name in a URL, which takes precedence over the environment variable.
    name: &'static str,
    variable: &'static str,
    /// The values that Parlor honours.
    allowed: &'static [&'static str],
}

impl Setting {
    const fn new(name: &'static str, variable: &'static str, allowed: &'static [&str]) -> Self {
        Self {
            name,
            variable,
            allowed,
        }
    }
}

const MODES: [&str; 6] = [
    "disable",
    "allow",
    "prefer",
    "require",
    "verify-ca",
    "verify-full",
];
const SETTINGS: [Setting; 10] = [
    Setting::new("sslmode", "PGSSLMODE", &MODES),
    Setting::new(
        "channel_binding",
        "PGCHANNELBINDING",
        &["disable", "prefer"],
    ),
    Setting::new("gssencmode", "PGGSSENCMODE", &["disable", "prefer"]),
    Setting::new("sslcertmode", "PGSSLCERTMODE", &["allow"]),
    Setting::new("requiressl", "PGREQUIRESSL", &["0"]),
    Setting::new(
        "ssl_min_protocol_version",
        "PGSSLMINPROTOCOLVERSION",
        &["TLSv1", "TLSv1.1", "TLSv1.2"],
    ),
    Setting::new("sslcrl", "PGSSLCRL", &[]),
    Setting::new("sslcrldir", "PGSSLCRLDIR", &[]),
    Setting::new("require_auth", "PGREQUIREAUTH", &[]),
    Setting::new("requirepeer", "PGREQUIREPEER", &[]),
];

/// Applies the URL's and the environment's security settings. sqlx silently ignores some of them,
/// so each one is either honoured here or refused.
fn secure(options: PgConnectOptions, url: &str) -> Result<PgConnectOptions> {
    let (_, query) = url.split_once('?').unwrap_or_default();
    let given = |names: &[&str], variable| {
        let pairs = form_urlencoded::parse(query.as_bytes());
        let in_url = pairs.filter(|(name, _)| names.contains(&&**name)).last();
        let value = in_url.map(|(_, value)| value.into_owned());
        value
            .or_else(|| env::var(variable).ok())
            .filter(|value| !value.is_empty())
    };
    for Setting {
        name,
        variable,
        allowed,
    } in SETTINGS
    {
        if let Some(value) = given(&[name], variable)
            && !allowed
                .iter()
                .any(|known| known.eq_ignore_ascii_case(&value))
        {
            return Err(StoreError::Refused(format!(
                "{name}={value} (or {variable}) is not supported; \
                 to be sure of the server, use sslmode=verify-full"
            )));
        }
    }
    let root = given(&["sslrootcert", "ssl-root-cert", "ssl-ca"], "PGSSLROOTCERT");
    match (root.as_deref(), options.get_ssl_mode()) {
        (Some("system"), _) => Err(StoreError::Refused(
            "sslrootcert=system is not supported; sslmode=verify-full alone trusts the public CAs"
                .into(),
        )),
        (Some(file), PgSslMode::Require | PgSslMode::VerifyCa | PgSslMode::VerifyFull)
            if !file.contains("-----BEGIN") && !Path::new(file).is_file() =>
        {
            Err(StoreError::Refused(format!(
                "sslrootcert names no file: {file}"
            )))
        }
        (Some(_), PgSslMode::Require) => Ok(options.ssl_mode(PgSslMode::VerifyCa)),
        _ => Ok(options),
    }
}
