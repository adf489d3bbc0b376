//! Opinions, which are the smart guesser's evidence: what one game, or one row of a sheet, said of
//! one animal.

use std::ops::Range;

use sqlx::FromRow;

use super::{
    changes::ChangeFilter,
    db::{Db, Reader, args},
    editions::Edition,
    error::Result,
};
use crate::animals::{
    ids::{ChangeId, TermId},
    smart::{Opinion, Source, Support},
};

pub(super) const COLUMNS: &str = "id, animal, source, answers, player, at, lesson, removed_by";

/// The stored name of each source but a summary, whose name is like `summary 1 20`.
const SOURCES: [(Source, &str); 4] = [
    (Source::Sheet, "table"),
    (Source::Path, "path"),
    (Source::Game, "game"),
    (Source::Aside, "aside"),
];

/// An opinion as it is stored, with its author.
#[derive(Clone, FromRow)]
pub struct StoredOpinion {
    pub id: i64,
    animal: TermId,
    source: String,
    /// Five bytes for each answer: the question's id, little-endian, and the percentage of yes.
    answers: Vec<u8>,
    /// The author, unless the opinion was imported or the author has been erased.
    pub player: Option<String>,
    /// When the game ended, unless the opinion was imported.
    pub at: Option<i64>,
    /// The change that the opinion came with, if any.
    pub lesson: Option<ChangeId>,
}

impl StoredOpinion {
    /// Encodes an opinion, with no author.
    pub fn new(id: i64, opinion: &Opinion) -> Self {
        let mut answers = Vec::with_capacity(5 * opinion.answers.len());
        for &(question, percent) in &opinion.answers {
            answers.extend(question.to_le_bytes());
            answers.push(percent);
        }
        Self {
            id,
            animal: opinion.animal.into(),
            source: name_of(opinion.source),
            answers,
            player: None,
            at: None,
            lesson: None,
        }
    }

    /// Decodes the opinion. Its terms may have been reworded as others since.
    pub fn opinion(&self) -> Opinion {
        let (answers, _) = self.answers.as_chunks();
        Opinion {
            animal: self.animal.into(),
            source: source_named(&self.source).unwrap_or(Source::Aside),
            answers: answers
                .iter()
                .map(|&[a, b, c, d, percent]| (u32::from_le_bytes([a, b, c, d]), percent))
                .collect(),
        }
    }
}

fn name_of(source: Source) -> String {
    if let Source::Summary(Support { rows, people }) = source {
        return format!("summary {rows} {people}");
    }
    let named = SOURCES.iter().find(|(other, _)| *other == source);
    named.map_or_else(String::new, |(_, name)| (*name).to_owned())
}

fn source_named(name: &str) -> Option<Source> {
    if let Some(&(source, _)) = SOURCES.iter().find(|(_, other)| *other == name) {
        return Some(source);
    }
    let (rows, people) = name.strip_prefix("summary ")?.split_once(' ')?;
    Some(Source::Summary(Support {
        rows: rows.parse().ok()?,
        people: people.parse().ok()?,
    }))
}

/// A change that credits what some lessons said of one animal to another.
pub struct OpinionMove {
    pub lessons: Vec<ChangeId>,
    pub from: TermId,
    pub to: TermId,
}

impl Reader {
    /// Reads the first `limit` opinions with an id in `ids`, less those of removed lessons.
    pub async fn opinions(
        &mut self,
        edition: &Edition,
        ids: Range<i64>,
        limit: usize,
    ) -> Result<Vec<StoredOpinion>> {
        let sql = "SELECT * FROM opinions
                   WHERE edition = $1 AND id >= $2 AND id < $3 AND removed_by IS NULL
                   ORDER BY id LIMIT $4";
        self.all(sql, args![edition.rows(), ids.start, ids.end, limit])
            .await
    }

    /// Like [`Self::opinions`], but reads only the opinions that came from no game.
    pub async fn imported_opinions(
        &mut self,
        edition: &Edition,
        ids: Range<i64>,
        limit: usize,
    ) -> Result<Vec<StoredOpinion>> {
        let sql = "SELECT * FROM opinions
                   WHERE edition + 0 = $1 AND id >= $2 AND id < $3 AND removed_by IS NULL
                       AND source NOT IN ('game', 'aside')
                   ORDER BY id LIMIT $4";
        self.all(sql, args![edition.rows(), ids.start, ids.end, limit])
            .await
    }

    /// Reads what one player has said of these animals.
    pub async fn opinions_of_player(
        &mut self,
        edition: &Edition,
        player: &str,
        animals: &[TermId],
    ) -> Result<Vec<StoredOpinion>> {
        let sql = "SELECT * FROM opinions
                   WHERE edition + 0 = $1 AND player = $2 AND animal IN ({ids})
                       AND removed_by IS NULL";
        self.with_ids(sql, args![edition.rows(), player], animals)
            .await
    }

    /// Lists the ids of the opinions from games by the filter's player, or in its period.
    pub(super) async fn taught_opinions(
        &mut self,
        edition: &Edition,
        filter: &ChangeFilter,
    ) -> Result<Vec<i64>> {
        // The condition has two spellings, so that each case can use its own index.
        let whose = match filter.player {
            Some(_) => "edition + 0 = $1 AND player = $2",
            None => "edition = $1 AND $2 IS NULL",
        };
        let sql = format!("SELECT id FROM opinions WHERE {whose} AND at >= COALESCE($3, at)");
        self.column(sql, args![edition.rows(), &filter.player, filter.since])
            .await
    }
}

impl Db {
    /// Adds opinions under the edition's next ids.
    pub async fn add_opinions(
        &mut self,
        edition: &mut Edition,
        mut new: Vec<StoredOpinion>,
    ) -> Result<()> {
        let sql = "UPDATE editions SET next_id = next_id + $2, unsummed = unsummed + $2
                   WHERE id = $1 RETURNING *";
        let Some(counted) = self.optional(sql, args![edition.id, new.len()]).await? else {
            // The edition's tree has been deleted meanwhile.
            return Ok(());
        };
        *edition = counted;
        for (opinion, id) in new.iter_mut().rev().zip((0..edition.next_id).rev()) {
            opinion.id = id;
        }
        self.insert_opinions(edition, &new).await
    }

    pub(super) async fn insert_opinions(
        &mut self,
        edition: &Edition,
        opinions: &[StoredOpinion],
    ) -> Result<()> {
        let rows = opinions.iter().map(|opinion| {
            args![
                edition.rows(),
                opinion.id,
                opinion.animal,
                &opinion.source,
                opinion.answers.as_slice(),
                &opinion.player,
                opinion.at,
                opinion.lesson,
                None::<ChangeId>,
            ]
        });
        let sql = format!("INSERT INTO opinions (edition, {COLUMNS}) VALUES {{rows}}");
        self.insert_rows(&sql, rows.collect()).await
    }

    /// Marks the opinions of these lessons as removed by `change`. With no change, they count
    /// again.
    pub(super) async fn set_opinions_removed(
        &mut self,
        edition: &Edition,
        lessons: &[ChangeId],
        change: Option<ChangeId>,
    ) -> Result<()> {
        let sql = "UPDATE opinions SET removed_by = $2
                   WHERE edition + 0 = $1 AND lesson IN ({ids})";
        self.run_with_ids(sql, args![edition.rows(), change], lessons)
            .await
    }

    pub(super) async fn move_opinions(
        &mut self,
        edition: &Edition,
        moved: &OpinionMove,
    ) -> Result<()> {
        let sql = "UPDATE opinions SET animal = $3
                   WHERE edition + 0 = $1 AND animal = $2 AND lesson IN ({ids})";
        let args = args![edition.rows(), moved.from, moved.to];
        self.run_with_ids(sql, args, &moved.lessons).await
    }

    pub(super) async fn delete_opinions(&mut self, edition: &Edition, ids: &[i64]) -> Result<()> {
        let sql = "DELETE FROM opinions WHERE edition = $1 AND id IN ({ids})";
        self.run_with_ids(sql, args![edition.rows()], ids).await
    }
}
