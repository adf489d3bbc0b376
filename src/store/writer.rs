//! Group commit: one task owns the write connection, takes whatever waits, commits it in one
//! transaction, and only then lets the requests answer.
//!
//! [`Commit`]s, the bulk of the traffic, share multi-row statements. Any other write
//! borrows the connection inside a savepoint, so that its failure leaves its neighbours alone.

use std::{
    iter,
    ops::{Deref, DerefMut},
    time::Instant,
};

use prometheus_client::metrics::histogram::Histogram;
use tokio::sync::{mpsc, oneshot};

use super::{
    commit::{Commit, Saved},
    db::{Db, args},
    error::{Result, StoreError},
    pool::Pool,
    usage::Usage,
};

const BATCH_LENGTH: usize = 128;
/// The key of Parlor's advisory lock on PostgreSQL, which is "parlor" in ASCII.
const WRITE_LOCK: i64 = 0x7061_726c_6f72;
const COMMIT_SECONDS: [f64; 9] = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1.0];

type ReplyTo<T> = oneshot::Sender<Result<T>>;

enum Job {
    Write(Box<Commit>, ReplyTo<Option<Saved>>),
    Lend(ReplyTo<Transaction>),
}

pub struct Writer {
    queue: mpsc::Sender<Job>,
    pool: Pool,
    commit_seconds: Histogram,
}

/// How busy the writer is.
pub struct WriterLoad {
    /// How many writes are waiting for a batch.
    pub queued: usize,
    /// The time from each batch's start until it is on disk. The writer keeps adding to this
    /// histogram.
    pub commit_seconds: Histogram,
}

impl Writer {
    pub fn start(pool: Pool, queue_length: usize, usage: Usage) -> Self {
        let (queue, jobs) = mpsc::channel(queue_length);
        let commit_seconds = Histogram::new(COMMIT_SECONDS);
        tokio::spawn(serve(pool.clone(), jobs, commit_seconds.clone(), usage));
        Self {
            queue,
            pool,
            commit_seconds,
        }
    }

    pub fn load(&self) -> WriterLoad {
        WriterLoad {
            queued: self.queue.max_capacity() - self.queue.capacity(),
            commit_seconds: self.commit_seconds.clone(),
        }
    }

    pub async fn write(&self, commit: Commit) -> Result<Option<Saved>> {
        self.submit(|reply| Job::Write(commit.into(), reply)).await
    }

    pub async fn begin(&self) -> Result<Transaction> {
        self.submit(Job::Lend).await
    }

    pub async fn close(&self) {
        self.pool.close().await;
    }

    async fn submit<T>(&self, job: impl FnOnce(ReplyTo<T>) -> Job) -> Result<T> {
        let (reply, outcome) = oneshot::channel();
        self.queue
            .try_send(job(reply))
            .map_err(|_| StoreError::Overloaded)?;
        outcome.await.map_err(|_| stopped())?
    }
}

fn stopped() -> StoreError {
    StoreError::unavailable("the writer has stopped")
}

/// The write connection, on loan to one request. Dropping it undoes what was done with it. Every
/// other write waits meanwhile, so do no slow computation inside a transaction.
pub struct Transaction {
    loan: Option<(Db, oneshot::Sender<Returned>)>,
}

/// What a borrower gives back: the connection, whether its work is to be kept, and whom to tell
/// when the batch is on disk.
struct Returned {
    db: Db,
    is_kept: bool,
    reply: Option<ReplyTo<()>>,
}

impl Transaction {
    /// Keeps the work, and returns once it is on disk.
    pub async fn commit(self) -> Result<()> {
        self.end(true).await
    }

    /// Undoes the work, and returns once all that the transaction has read is on disk. It may have
    /// read an earlier write of the same batch, which was not committed yet.
    pub async fn roll_back(self) -> Result<()> {
        self.end(false).await
    }

    async fn end(mut self, is_kept: bool) -> Result<()> {
        let (reply, outcome) = oneshot::channel();
        self.give_back(is_kept, Some(reply));
        outcome.await.map_err(|_| stopped())?
    }

    fn give_back(&mut self, is_kept: bool, reply: Option<ReplyTo<()>>) {
        if let Some((db, lender)) = self.loan.take() {
            let _ = lender.send(Returned { db, is_kept, reply });
        }
    }
}

impl Drop for Transaction {
    fn drop(&mut self) {
        self.give_back(false, None);
    }
}

impl Deref for Transaction {
    type Target = Db;

    fn deref(&self) -> &Db {
        &self.loan.as_ref().expect("present until dropped").0
    }
}

impl DerefMut for Transaction {
    fn deref_mut(&mut self) -> &mut Db {
        &mut self.loan.as_mut().expect("present until dropped").0
    }
}

/// Runs the writer: takes the waiting jobs, commits them as one batch, answers them, and repeats.
async fn serve(
    pool: Pool,
    mut queue: mpsc::Receiver<Job>,
    commit_seconds: Histogram,
    usage: Usage,
) {
    let mut jobs = Vec::new();
    let mut connection = None;
    while queue.recv_many(&mut jobs, BATCH_LENGTH).await > 0 {
        let (mut batch, started) = (Batch::default(), Instant::now());
        batch.add(jobs.drain(..));
        let outcome = match begin(&pool, &mut connection, !batch.borrowers.is_empty()).await {
            Ok(()) => batch.write(&mut connection).await,
            Err(error) => {
                // Fail all the waiting jobs at once. Otherwise the last one would sit through a
                // timeout for each batch ahead of it.
                let waiting = queue.len();
                batch.add(iter::from_fn(|| queue.try_recv().ok()).take(waiting));
                Err(error)
            }
        };
        if let (Ok(_), Some(db)) = (&outcome, &mut connection) {
            db.events.drain(..).for_each(|event| usage.count(event));
        }
        if let (Err(_), Some(db)) = (&outcome, &mut connection) {
            // Only a fresh connection mends a broken link or a half-ended transaction.
            db.close_on_drop();
        }
        if outcome.is_err() || queue.is_empty() {
            connection = None;
        }
        commit_seconds.observe(started.elapsed().as_secs_f64());
        batch.answer(outcome);
    }
}

/// The jobs that share one transaction.
#[derive(Default)]
struct Batch {
    commits: Vec<Commit>,
    writers: Vec<ReplyTo<Option<Saved>>>,
    borrowers: std::collections::VecDeque<ReplyTo<Transaction>>,
    committers: Vec<ReplyTo<()>>,
}

/// What became of each commit of a batch: `None` if it was refused.
type Written = Vec<Option<Saved>>;

impl Batch {
    fn add(&mut self, jobs: impl Iterator<Item = Job>) {
        for job in jobs {
            match job {
                Job::Write(commit, reply) => {
                    self.commits.push(*commit);
                    self.writers.push(reply);
                }
                Job::Lend(reply) => self.borrowers.push_back(reply),
            }
        }
    }

    async fn write(&mut self, connection: &mut Option<Db>) -> Result<Written> {
        let db = connection.as_mut().ok_or_else(stopped)?;
        let written = db.write_together(&self.commits).await?;
        self.lend_to_each(connection).await?;
        connection
            .as_mut()
            .ok_or_else(stopped)?
            .run("COMMIT", args![])
            .await?;
        Ok(written)
    }

    /// Lends the connection to each borrower, one after another, each inside a savepoint of its
    /// own.
    async fn lend_to_each(&mut self, connection: &mut Option<Db>) -> Result<()> {
        while !self.borrowers.is_empty() {
            let db = connection.as_mut().ok_or_else(stopped)?;
            db.run("SAVEPOINT loan", args![]).await?;
            let earlier_events = db.events.len();
            let (lender, returned) = oneshot::channel();
            let loan = connection.take().map(|db| (db, lender));
            if let Some(borrower) = self.borrowers.pop_front() {
                // If the borrower has gone, the dropped loan comes straight back.
                let _ = borrower.send(Ok(Transaction { loan }));
            }
            let Returned { db, is_kept, reply } = returned.await.map_err(|_| stopped())?;
            let db = connection.insert(db);
            self.committers.extend(reply);
            if !is_kept {
                db.run("ROLLBACK TO SAVEPOINT loan", args![]).await?;
                db.events.truncate(earlier_events);
            }
            db.run("RELEASE SAVEPOINT loan", args![]).await?;
        }
        Ok(())
    }

    fn answer(self, outcome: Result<Written>) {
        fn tell<T>(
            replies: impl IntoIterator<Item = ReplyTo<T>>,
            what: impl Fn(usize) -> Result<T>,
        ) {
            for (index, reply) in replies.into_iter().enumerate() {
                let _ = reply.send(what(index));
            }
        }
        let written = || outcome.as_ref().map_err(Clone::clone);
        tell(self.writers, |index| Ok(written()?[index]));
        tell(self.committers, |_| written().map(drop));
        tell(self.borrowers, |_| written().and(Err(stopped())));
    }
}

/// Begins a batch's transaction. On PostgreSQL a batch with a borrower is `exclusive`, as every
/// writer is on SQLite, while replicas that only add games and moves run side by side.
async fn begin(pool: &Pool, connection: &mut Option<Db>, exclusive: bool) -> Result<()> {
    let db = match connection {
        Some(db) => db,
        None => connection.insert(pool.acquire().await?.into()),
    };
    if !db.is_postgres() {
        return db.run("BEGIN IMMEDIATE", args![]).await;
    }
    db.run("BEGIN ISOLATION LEVEL READ COMMITTED", args![])
        .await?;
    let lock = if exclusive {
        "pg_advisory_xact_lock"
    } else {
        "pg_advisory_xact_lock_shared"
    };
    // The first timeout frees the lock of a replica that freezes while holding it. The second ends
    // the wait on the server, which does not notice that a waiting client has given up.
    let sql = format!(
        "SELECT set_config('idle_in_transaction_session_timeout', '5s', true),
             set_config('lock_timeout', '10s', true), {lock}($1)"
    );
    db.run(sql, args![WRITE_LOCK]).await
}
