//! One connection to either engine, and the few ways to run a statement on it.

use std::{
    fmt::Write,
    ops::{Deref, DerefMut},
    time::Duration,
};

use sqlx::{
    AssertSqlSafe, Database, Decode, FromRow, SqlSafeStr, Type, error::BoxDynError,
    postgres::PgRow, sqlite::SqliteRow,
};
use uuid::Uuid;

use super::{
    Result, StoreError, UsageEvent,
    editions::RowSet,
    pool::{Connection, Lent},
};
use crate::animals::ids::{ChangeId, EditionId, MentionId, NodeId, TermId, TreeId};

/// How long a statement may take on PostgreSQL. If the server has fallen silent, the request gets a
/// 503 and does not hang.
const POSTGRES_PATIENCE: Duration = Duration::from_secs(20);
/// The most rows or ids in one statement, which is far below both engines' limits on parameters.
pub const ROWS_PER_STATEMENT: usize = 256;

/// A statement's parameter. Nulls are typed because PostgreSQL needs them to be.
#[derive(Clone)]
pub enum Value {
    Bool(bool),
    Int(Option<i64>),
    Text(Option<String>),
    Bytes(Option<Vec<u8>>),
}

macro_rules! value_from {
    ($($source:ty => |$value:ident| $converted:expr),* $(,)?) => {$(
        impl From<$source> for Value {
            fn from($value: $source) -> Self {
                $converted
            }
        }
    )*};
}

value_from! {
    bool => |flag| Self::Bool(flag),
    i64 => |number| Self::Int(Some(number)),
    usize => |count| Self::Int(i64::try_from(count).ok()),
    Option<i64> => |number| Self::Int(number),
    &str => |text| Self::Text(Some(text.to_owned())),
    &String => |text| Self::Text(Some(text.clone())),
    Option<&str> => |text| Self::Text(text.map(str::to_owned)),
    &Option<String> => |text| Self::Text(text.clone()),
    &[u8] => |bytes| Self::Bytes(Some(bytes.to_vec())),
    Option<Uuid> => |id| Self::Bytes(id.map(|id| id.as_bytes().to_vec())),
}

/// Lets statements take and return the id types.
macro_rules! stored_as_integers {
    ($($id:ident),*) => {$(
        impl<DB: Database> Type<DB> for $id
        where
            i64: Type<DB>,
        {
            fn type_info() -> DB::TypeInfo {
                i64::type_info()
            }

            fn compatible(info: &DB::TypeInfo) -> bool {
                i64::compatible(info)
            }
        }

        impl<'r, DB: Database> Decode<'r, DB> for $id
        where
            i64: Decode<'r, DB>,
        {
            fn decode(value: DB::ValueRef<'r>) -> std::result::Result<Self, BoxDynError> {
                i64::decode(value).map(Self)
            }
        }

        impl From<$id> for Value {
            fn from(id: $id) -> Self {
                Self::Int(Some(id.0))
            }
        }

        impl From<Option<$id>> for Value {
            fn from(id: Option<$id>) -> Self {
                Self::Int(id.map(|id| id.0))
            }
        }
    )*};
}

stored_as_integers!(
    ChangeId, EditionId, MentionId, NodeId, RowSet, TermId, TreeId
);

/// Builds the parameters `$1`, `$2`… of a statement.
macro_rules! args {
    ($($value:expr),* $(,)?) => { vec![$($crate::store::db::Value::from($value)),*] };
}
pub(super) use args;

/// A type that can be read from a row of either engine.
pub trait Row: for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow> + Send + Unpin {}
impl<T: for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow> + Send + Unpin> Row for T {}

/// An id that can be listed in a statement's `{ids}`.
pub trait Id: Copy + Into<i64> + Sync {}
impl<T: Copy + Into<i64> + Sync> Id for T {}

/// A connection that can only read.
pub struct Reader {
    lent: Lent,
}

/// The writer's connection, which can read as well.
pub struct Db {
    reader: Reader,
    /// What the open transaction has done that is to be counted.
    pub(super) events: Vec<UsageEvent>,
}

impl From<Reader> for Db {
    fn from(reader: Reader) -> Self {
        let events = Vec::new();
        Self { reader, events }
    }
}

impl Deref for Db {
    type Target = Reader;

    fn deref(&self) -> &Reader {
        &self.reader
    }
}

impl DerefMut for Db {
    fn deref_mut(&mut self) -> &mut Reader {
        &mut self.reader
    }
}

/// Binds the parameters to a query and runs it, on whichever engine this is.
macro_rules! run {
    ($db:ident, $query:expr, $args:ident, $how:ident, $then:expr) => {{
        macro_rules! bound {
            () => {
                $args.into_iter().fold($query, |query, value| match value {
                    Value::Bool(flag) => query.bind(flag),
                    Value::Int(number) => query.bind(number),
                    Value::Text(text) => query.bind(text),
                    Value::Bytes(bytes) => query.bind(bytes),
                })
            };
        }
        // If the request is dropped midway, the next borrower must not wait for its statement.
        let was_reusable = std::mem::take(&mut $db.lent.is_reusable);
        let outcome = match $db.lent.connection() {
            Connection::Sqlite(sqlite) => bound!().$how(sqlite).await.map($then),
            Connection::Postgres(postgres) => {
                match tokio::time::timeout(POSTGRES_PATIENCE, bound!().$how(postgres)).await {
                    Ok(outcome) => outcome.map($then),
                    Err(_) => return Err(StoreError::unavailable("the database did not answer")),
                }
            }
        };
        $db.lent.is_reusable = was_reusable;
        Ok(outcome?)
    }};
}

impl Reader {
    pub(super) fn new(lent: Lent) -> Self {
        Self { lent }
    }

    pub(super) fn is_postgres(&self) -> bool {
        self.lent.is_postgres()
    }

    /// Keeps the connection, and any transaction open on it, from going back to the pool.
    pub(super) fn close_on_drop(&mut self) {
        self.lent.is_reusable = false;
    }

    pub(super) async fn begin_snapshot(&mut self) -> Result<()> {
        self.close_on_drop();
        let begin = match self.is_postgres() {
            true => "BEGIN ISOLATION LEVEL REPEATABLE READ",
            false => "BEGIN",
        };
        self.run(begin, args![]).await
    }

    /// Runs a statement, and counts the rows that it changed.
    pub(super) async fn count_changed(&mut self, sql: impl Sql, args: Vec<Value>) -> Result<u64> {
        run!(self, sqlx::query(sql.text()), args, execute, |done| done
            .rows_affected())
    }

    pub(super) async fn run(&mut self, sql: impl Sql, args: Vec<Value>) -> Result<()> {
        self.count_changed(sql, args).await.map(drop)
    }

    pub(super) async fn all<T: Row>(&mut self, sql: impl Sql, args: Vec<Value>) -> Result<Vec<T>> {
        run!(self, sqlx::query_as(sql.text()), args, fetch_all, |rows| {
            rows
        })
    }

    pub(super) async fn optional<T: Row>(
        &mut self,
        sql: impl Sql,
        args: Vec<Value>,
    ) -> Result<Option<T>> {
        Ok(self.all(sql, args).await?.into_iter().next())
    }

    pub(super) async fn one<T: Row>(&mut self, sql: impl Sql, args: Vec<Value>) -> Result<T> {
        let row = self.optional(sql, args).await?;
        row.ok_or_else(|| sqlx::Error::RowNotFound.into())
    }

    /// Runs a statement that returns one column, and gathers its values.
    pub(super) async fn column<T>(&mut self, sql: impl Sql, args: Vec<Value>) -> Result<Vec<T>>
    where
        (T,): Row,
    {
        let rows: Vec<(T,)> = self.all(sql, args).await?;
        Ok(rows.into_iter().map(|(value,)| value).collect())
    }

    /// Runs `sql` with its `{ids}` spelled out as a list, and gathers what it returns.
    pub(super) async fn with_ids<T: Row>(
        &mut self,
        sql: &str,
        args: Vec<Value>,
        ids: &[impl Id],
    ) -> Result<Vec<T>> {
        let mut returned = Vec::new();
        for chunk in ids.chunks(ROWS_PER_STATEMENT) {
            // Padding with nulls keeps the number of distinct prepared statements small.
            let padded = chunk.len().next_power_of_two();
            let list: Vec<_> = (1..=padded)
                .map(|n| format!("${}", args.len() + n))
                .collect();
            let mut args = args.clone();
            args.extend((0..padded).map(|n| Value::Int(chunk.get(n).map(|&id| id.into()))));
            returned.extend(
                self.all(sql.replace("{ids}", &list.join(",")), args)
                    .await?,
            );
        }
        Ok(returned)
    }

    /// Checks that the database answers.
    pub async fn ping(&mut self) -> Result<()> {
        self.run("SELECT 1 FROM settings LIMIT 1", args![]).await
    }

    /// Runs `sql` with its `{rows}` spelled out as a `VALUES` list, and gathers what it returns.
    pub(super) async fn with_rows<T: Row>(
        &mut self,
        sql: &str,
        rows: Vec<Vec<Value>>,
    ) -> Result<Vec<T>> {
        let mut returned = Vec::new();
        let mut rows = rows.into_iter().peekable();
        while rows.peek().is_some() {
            let (mut list, mut args) = (String::new(), Vec::new());
            for row in rows.by_ref().take(ROWS_PER_STATEMENT) {
                list.push_str(if args.is_empty() { "(" } else { ",(" });
                self.push_placeholders(&mut list, args.len(), row.len());
                list.push(')');
                args.extend(row);
            }
            returned.extend(self.all(sql.replace("{rows}", &list), args).await?);
        }
        Ok(returned)
    }

    fn push_placeholders(&self, sql: &mut String, before: usize, count: usize) {
        for number in before + 1..=before + count {
            // SQLite finds a numbered parameter by linear search, which a long list makes slow.
            if self.is_postgres() {
                let _ = write!(sql, "${number},");
            } else {
                sql.push_str("?,");
            }
        }
        sql.pop();
    }
}

impl Db {
    pub(super) async fn insert_rows(&mut self, sql: &str, rows: Vec<Vec<Value>>) -> Result<()> {
        self.with_rows::<()>(sql, rows).await.map(drop)
    }

    pub(super) async fn run_with_ids(
        &mut self,
        sql: &str,
        args: Vec<Value>,
        ids: &[impl Id],
    ) -> Result<()> {
        self.with_ids::<()>(sql, args, ids).await.map(drop)
    }
}

/// A statement's text. Text that is built at run time is made of constants and placeholders, never
/// of a user's input.
pub trait Sql: Send {
    fn text(self) -> sqlx::SqlStr;
}

impl Sql for &'static str {
    fn text(self) -> sqlx::SqlStr {
        self.into_sql_str()
    }
}

impl Sql for String {
    fn text(self) -> sqlx::SqlStr {
        AssertSqlSafe(self).into_sql_str()
    }
}

/// Builds a `LIKE … ESCAPE '\'` pattern that matches the texts which contain `part`.
pub fn containing(part: &str) -> String {
    let escaped = part
        .replace('\\', r"\\")
        .replace('%', r"\%")
        .replace('_', r"\_");
    format!("%{escaped}%")
}
