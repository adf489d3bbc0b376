//! Terms: the distinct animals and questions of a tree.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use sqlx::FromRow;

use super::{
    db::{Db, Reader, args, containing},
    editions::Edition,
    error::Result,
};
use crate::animals::{details::Details, ids::TermId, merges::Merges};

pub(super) const COLUMNS: &str =
    "id, kind, folded, wording, places, mentions, merged_into, details";

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TermKind {
    Animal,
    Question,
}

impl TermKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Animal => "animal",
            Self::Question => "question",
        }
    }
}

impl From<String> for TermKind {
    fn from(name: String) -> Self {
        if name == Self::Animal.name() {
            Self::Animal
        } else {
            Self::Question
        }
    }
}

/// One animal or question, however many nodes name it.
#[derive(Clone, FromRow)]
pub struct Term {
    pub id: TermId,
    #[sqlx(try_from = "String")]
    pub kind: TermKind,
    /// The wording in the form in which texts are compared, such as `does it fly`.
    pub folded: String,
    pub wording: String,
    /// How many standing nodes name the term.
    pub places: i64,
    /// How many standing mentions name the term.
    pub mentions: i64,
    /// The term that this one was reworded as. While this term counts as removed, its evidence goes
    /// to that one.
    pub merged_into: Option<TermId>,
    #[sqlx(try_from = "Option<String>")]
    pub(super) details: BoxedDetails,
}

/// A term's details. They are boxed because most terms have none, and a whole tree's terms may be
/// in memory at once.
#[derive(Clone, Default)]
pub(super) struct BoxedDetails(Option<Box<Details>>);

impl TryFrom<Option<String>> for BoxedDetails {
    type Error = serde_json::Error;

    fn try_from(json: Option<String>) -> serde_json::Result<Self> {
        json.map(|json| serde_json::from_str(&json))
            .transpose()
            .map(Self)
    }
}

impl Term {
    /// Makes a term that no node or mention names yet.
    pub fn new(id: TermId, kind: TermKind, folded: String, wording: &str) -> Self {
        Self {
            id,
            kind,
            folded,
            wording: wording.to_owned(),
            places: 0,
            mentions: 0,
            merged_into: None,
            details: BoxedDetails::default(),
        }
    }

    pub fn details(&self) -> &Details {
        static NONE: Details = Details {
            aliases: Vec::new(),
            emoji: None,
            popularity: None,
        };
        self.details.0.as_deref().unwrap_or(&NONE)
    }

    pub fn set_details(&mut self, details: Details) {
        self.details.0 = (details != Details::default()).then(|| Box::new(details));
    }

    /// Tells whether a node or a mention names the term. Otherwise it counts as removed.
    pub fn is_known(&self) -> bool {
        self.places + self.mentions > 0
    }
}

/// Selects a page of the known terms of one kind that contain a text.
pub struct TermSearch<'a> {
    pub kind: TermKind,
    pub folded_part: &'a str,
    pub after: &'a str,
    pub limit: usize,
}

impl Reader {
    pub async fn terms(&mut self, edition: &Edition, ids: &[TermId]) -> Result<Vec<Term>> {
        let sql = "SELECT * FROM terms WHERE edition = $1 AND id IN ({ids})";
        self.with_ids(sql, args![edition.rows()], ids).await
    }

    /// Finds a term by its folded wording, even if it has been removed.
    pub async fn term_by_key(
        &mut self,
        edition: &Edition,
        kind: TermKind,
        folded: &str,
    ) -> Result<Option<Term>> {
        let sql = "SELECT * FROM terms WHERE edition + 0 = $1 AND kind = $2 AND folded = $3";
        self.optional(sql, args![edition.rows(), kind.name(), folded])
            .await
    }

    /// Reads the terms whose ids lie in `ids`, including removed ones.
    pub async fn terms_between(&mut self, edition: &Edition, ids: Range<i64>) -> Result<Vec<Term>> {
        let sql = "SELECT * FROM terms WHERE edition = $1 AND id >= $2 AND id < $3 ORDER BY id";
        self.all(sql, args![edition.rows(), ids.start, ids.end])
            .await
    }

    /// Reads the first `limit` known animals whose ids lie in `ids`.
    pub async fn animals_between(
        &mut self,
        edition: &Edition,
        ids: Range<i64>,
        limit: usize,
    ) -> Result<Vec<Term>> {
        let sql = "SELECT * FROM terms WHERE edition = $1 AND id >= $2 AND id < $3
                       AND kind = 'animal' AND places + mentions > 0
                   ORDER BY id LIMIT $4";
        self.all(sql, args![edition.rows(), ids.start, ids.end, limit])
            .await
    }

    /// Lists all the known animals.
    pub async fn animal_ids(&mut self, edition: &Edition) -> Result<Vec<TermId>> {
        let sql = "SELECT id FROM terms
                   WHERE edition = $1 AND kind = 'animal' AND places + mentions > 0";
        self.column(sql, args![edition.rows()]).await
    }

    /// Reads a page of terms, in alphabetical order.
    pub async fn search_terms(
        &mut self,
        edition: &Edition,
        search: TermSearch<'_>,
    ) -> Result<Vec<Term>> {
        let sql = r"SELECT * FROM terms
                    WHERE edition + 0 = $1 AND kind = $2 AND folded > $3
                        AND places + mentions > 0 AND folded LIKE $4 ESCAPE '\'
                    ORDER BY folded LIMIT $5";
        let (kind, pattern) = (search.kind.name(), containing(search.folded_part));
        let args = args![edition.rows(), kind, search.after, &pattern, search.limit];
        self.all(sql, args).await
    }

    /// Reads which term each reworded term has become.
    pub async fn merges(&mut self, edition: &Edition) -> Result<Merges> {
        let sql = "SELECT id, merged_into FROM terms
                   WHERE edition + 0 = $1 AND merged_into IS NOT NULL AND places + mentions = 0";
        let merges: Vec<(TermId, TermId)> = self.all(sql, args![edition.rows()]).await?;
        Ok(Merges(merges.into_iter().collect()))
    }
}

impl Db {
    /// Adds the terms, or overwrites those that exist.
    pub(super) async fn save_terms(&mut self, edition: &Edition, terms: &[Term]) -> Result<()> {
        let rows = terms.iter().map(|term| {
            let details = term.details.0.as_ref();
            args![
                edition.rows(),
                term.id,
                term.kind.name(),
                &term.folded,
                &term.wording,
                term.places,
                term.mentions,
                term.merged_into,
                &details.and_then(|details| serde_json::to_string(details).ok()),
            ]
        });
        let sql = format!(
            "INSERT INTO terms (edition, {COLUMNS}) VALUES {{rows}}
             ON CONFLICT (edition, id) DO UPDATE SET
                 wording = excluded.wording, places = excluded.places,
                 mentions = excluded.mentions, merged_into = excluded.merged_into,
                 details = excluded.details"
        );
        self.insert_rows(&sql, rows.collect()).await
    }
}
