//! All of Parlor's SQL, written once for SQLite and PostgreSQL.
//!
//! A statement that reads is a method of [`Reader`], and one that writes is a method of [`Db`].
//! Each database table has a file. Every write goes through the one writer, which commits all the
//! waiting writes together.

mod backup;
mod changes;
mod commit;
mod content;
mod conversations;
mod daily;
mod db;
mod editions;
mod editor;
mod erasing;
mod error;
mod games;
mod keys;
mod location;
mod mentions;
mod migrate;
mod moves;
mod nodes;
mod opinions;
mod patch;
mod players;
mod pool;
mod postgres;
mod proposals;
mod report;
mod seats;
mod settlements;
mod sqlite;
mod sums;
mod terms;
#[cfg(test)]
mod tests;
mod to_postgres;
mod tokens;
mod trees;
mod usage;
mod writer;

pub use backup::{back_up, restore};
pub use changes::{Change, ChangeFilter, NewChange};
pub use commit::{CachedTree, Commit, NewOpinion, Saved};
pub use content::Content;
pub use conversations::{ConversationUpdate, KeptReply, ReplyKeys, Speakers, StoredConversation};
pub use daily::{DailyEnding, DailyGame, DailySecret, DailyTry, Holder};
pub use db::{Db, Reader};
pub use editions::Edition;
pub use editor::{Editor, PatchBasis, PatchError, StagedPatch};
pub use error::{Result, StoreError};
pub use games::{GameHeader, StoredGame};
pub use location::Location;
pub use mentions::Mention;
pub use moves::{Append, StoredMove};
pub use nodes::{Node, NodePage};
pub use opinions::{OpinionMove, StoredOpinion};
pub use patch::{Patch, THIS_CHANGE};
pub use players::{LeaderFilter, PlayerTotals, Ranking, Tally};
pub use proposals::Proposal;
pub use report::{Counter, ReportCount};
pub use seats::{SeatChange, SeatFilter, SeatSummary, StoredSeat};
pub use settlements::Settlement;
pub use sums::StoredSums;
pub use terms::{Term, TermKind, TermSearch};
pub use tokens::{Grant, GuestLink};
pub use trees::{Bar, Owner, Review, Tree};
pub use usage::{AppTotals, FINISHED, Usage, UsageEvent};
pub use writer::{Transaction, WriterLoad};

use pool::Pool;
use writer::Writer;

/// The open database: a pool of connections for reading, and the one writer.
pub struct Store {
    readers: Pool,
    writer: Writer,
    /// Whether opening the database made it, or made its tables.
    pub is_new: bool,
    /// What this process has stored.
    pub usage: Usage,
}

impl Store {
    /// Opens the database, creating and migrating it as needed.
    pub async fn open(location: &Location, write_queue: usize) -> Result<Self> {
        let is_new = migrate::run(location).await?;
        let usage = Usage::default();
        Ok(Self {
            readers: Pool::for_reading(location),
            writer: Writer::start(Pool::for_writing(location), write_queue, usage.clone()),
            is_new,
            usage,
        })
    }

    /// Borrows a connection that sees what has been committed. The pool is small, so drop the
    /// connection before asking for another one or for a write.
    pub async fn read(&self) -> Result<Reader> {
        self.readers.acquire().await
    }

    /// Borrows a connection on which every statement sees the database at the same moment.
    pub async fn snapshot(&self) -> Result<Reader> {
        let mut db = self.read().await?;
        db.begin_snapshot().await?;
        Ok(db)
    }

    /// Begins a transaction that has the database to itself, across all processes, until it is
    /// committed or dropped.
    pub async fn begin(&self) -> Result<Transaction> {
        self.writer.begin().await
    }

    /// Stores a move, and returns once it is on disk. Returns `None` if the commit is refused.
    pub async fn write(&self, commit: Commit) -> Result<Option<Saved>> {
        self.writer.write(commit).await
    }

    /// Reports how busy the writer is, for the metrics.
    pub fn writer_load(&self) -> WriterLoad {
        self.writer.load()
    }

    /// Finishes the waiting writes and closes every connection, which empties SQLite's log.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}
