//! Reading and writing all the rows of an edition at once, as an import or a copy does.

use std::{
    ops::Range,
    time::{Duration, Instant},
};

use super::{
    Store,
    db::{Db, ROWS_PER_STATEMENT, Reader, args},
    editions::{Edition, ROW_TABLES},
    error::Result,
    mentions::Mention,
    nodes::Node,
    opinions::StoredOpinion,
    settlements::Settlement,
    terms::Term,
};

/// How many rows a long write stores in one transaction. It is small enough that a move waiting
/// behind a chunk is not delayed for long.
pub(super) const ROWS_PER_CHUNK: usize = 4 * ROWS_PER_STATEMENT;
/// How long a long write rests. Another process gets SQLite's write lock by polling, at first every
/// 25 ms or less, so it needs a gap this long.
const PAUSE: Duration = Duration::from_millis(30);
const BETWEEN_PAUSES: Duration = Duration::from_millis(100);

/// An edition with all its rows, in memory.
pub struct Content {
    pub edition: Edition,
    pub nodes: Vec<Node>,
    pub terms: Vec<Term>,
    pub mentions: Vec<Mention>,
    pub opinions: Vec<StoredOpinion>,
    pub settlements: Vec<Settlement>,
}

enum Chunk<'a> {
    Nodes(&'a [Node]),
    Terms(&'a [Term]),
    Mentions(&'a [Mention]),
    Opinions(&'a [StoredOpinion]),
    Settlements(&'a [Settlement]),
}

/// Leaves gaps between the chunks of a long write.
pub(super) struct Pace {
    last_pause: Instant,
}

impl Default for Pace {
    fn default() -> Self {
        Self {
            last_pause: Instant::now(),
        }
    }
}

impl Pace {
    pub async fn rest(&mut self) {
        if self.last_pause.elapsed() > BETWEEN_PAUSES {
            tokio::time::sleep(PAUSE).await;
            self.last_pause = Instant::now();
        }
    }
}

impl Content {
    fn chunks(&self) -> Vec<Chunk<'_>> {
        let nodes = self.nodes.chunks(ROWS_PER_CHUNK).map(Chunk::Nodes);
        let terms = self.terms.chunks(ROWS_PER_CHUNK).map(Chunk::Terms);
        let mentions = self.mentions.chunks(ROWS_PER_CHUNK).map(Chunk::Mentions);
        let opinions = self.opinions.chunks(ROWS_PER_CHUNK).map(Chunk::Opinions);
        let settlements = self.settlements.chunks(ROWS_PER_CHUNK);
        let chunks = nodes.chain(terms).chain(mentions).chain(opinions);
        chunks.chain(settlements.map(Chunk::Settlements)).collect()
    }
}

impl Reader {
    /// Reads an edition's rows for a copy, without the nodes, mentions and opinions that have been
    /// removed.
    pub async fn content(&mut self, edition: &Edition) -> Result<Content> {
        let ids = 0..edition.next_id;
        let mut nodes = self.standing_nodes(edition).await?;
        for node in &mut nodes {
            node.original_parent = node.parent;
        }
        Ok(Content {
            edition: edition.clone(),
            nodes,
            terms: self.terms_between(edition, ids.clone()).await?,
            mentions: self.standing_mentions(edition).await?,
            opinions: self.opinions(edition, ids, u32::MAX as usize).await?,
            settlements: self.settlements_after(edition, 0).await?,
        })
    }

    /// Refreshes PostgreSQL's statistics after many rows were written. Otherwise it would go on
    /// scanning whole tables that were small when it planned its queries.
    ///
    /// This waits for a table that is being vacuumed, as one often is after so many writes. An
    /// automatic vacuum soon gives way. A failure is only logged, since the rows are stored.
    pub(super) async fn forget_plans(&mut self) {
        let sql = "ANALYZE nodes, terms, mentions, opinions, settlements";
        if self.is_postgres()
            && let Err(error) = self.run(sql, args![]).await
        {
            tracing::warn!(
                cause = error.to_string(),
                "cannot refresh the database's statistics"
            );
        }
    }
}

impl Db {
    /// Writes a new edition in this one transaction. Use it only for content that is known to be
    /// small.
    pub async fn insert_content(&mut self, content: &Content) -> Result<Edition> {
        let edition = self.insert_edition(&content.edition, i64::MAX).await?;
        for chunk in content.chunks() {
            self.insert_chunk(&edition, chunk).await?;
        }
        Ok(edition)
    }

    /// Copies an edition that is known to be small, without its rows leaving the database.
    pub async fn copy_edition(&mut self, source: &Edition, tag: String) -> Result<Edition> {
        let like = Edition {
            tag,
            ..source.clone()
        };
        let copy = self.insert_edition(&like, i64::MAX).await?;
        self.copy_rows(source, &copy, 0..source.next_id).await?;
        Ok(copy)
    }

    /// Copies the rows whose ids lie in `ids` from one edition to another.
    pub(super) async fn copy_rows(
        &mut self,
        from: &Edition,
        to: &Edition,
        ids: Range<i64>,
    ) -> Result<()> {
        for (table, columns) in ROW_TABLES {
            let sql = format!(
                "INSERT INTO {table} (edition, {columns}) SELECT $1, {columns} FROM {table}
                 WHERE edition = $2 AND id >= $3 AND id < $4"
            );
            self.run(sql, args![to.rows(), from.rows(), ids.start, ids.end])
                .await?;
        }
        Ok(())
    }

    async fn insert_chunk(&mut self, edition: &Edition, chunk: Chunk<'_>) -> Result<()> {
        match chunk {
            Chunk::Nodes(nodes) => self.save_nodes(edition, nodes).await,
            Chunk::Terms(terms) => self.save_terms(edition, terms).await,
            Chunk::Mentions(mentions) => self.save_mentions(edition, mentions).await,
            Chunk::Opinions(opinions) => self.insert_opinions(edition, opinions).await,
            Chunk::Settlements(rows) => self.insert_settlements(edition, rows).await,
        }
    }
}

impl Store {
    /// Writes a new edition a chunk at a time, letting other writes in between. Nobody sees the
    /// edition until a tree switches to it. If no tree has by `discard_at`, the sweeper deletes it.
    pub async fn stage(&self, content: &Content, discard_at: i64) -> Result<Edition> {
        let mut tx = self.begin().await?;
        let edition = tx.insert_edition(&content.edition, discard_at).await?;
        let mut pace = Pace::default();
        for chunk in content.chunks() {
            tx.commit().await?;
            pace.rest().await;
            tx = self.begin().await?;
            tx.insert_chunk(&edition, chunk).await?;
        }
        tx.commit().await?;
        if content.nodes.len() > ROWS_PER_CHUNK {
            self.read().await?.forget_plans().await;
        }
        Ok(edition)
    }
}
