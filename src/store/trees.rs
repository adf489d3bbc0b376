//! Trees: each one's name, settings and current edition, and the players who are barred from it.

use sqlx::FromRow;

use super::{
    db::{Db, Reader, args},
    editions::Edition,
    error::Result,
};
use crate::{
    animals::{
        ids::{EditionId, TreeId},
        subject::Subject,
    },
    words::Language,
};

/// The most rows of a table that deleting a tree removes in one transaction.
const ROWS_DELETED_AT_ONCE: usize = 2_000;

/// Whose a tree is.
#[derive(Clone, PartialEq)]
pub enum Owner {
    App(String),
    /// The tree comes with Parlor. Every app reads it until the app first changes its own copy.
    BuiltIn,
    /// The tree has been deleted, and its history is still being swept.
    Deleted,
}

impl Owner {
    /// Returns the app, if an app is the owner.
    pub fn app(&self) -> Option<&str> {
        match self {
            Self::App(app) => Some(app),
            Self::BuiltIn | Self::Deleted => None,
        }
    }

    /// Returns the value of the `app` column. No app can have either of the two special names.
    fn stored(&self) -> &str {
        match self {
            Self::App(app) => app,
            Self::BuiltIn => "",
            Self::Deleted => ".",
        }
    }
}

impl From<String> for Owner {
    fn from(stored: String) -> Self {
        let mut special = [Self::BuiltIn, Self::Deleted].into_iter();
        let found = special.find(|owner| owner.stored() == stored);
        found.unwrap_or(Self::App(stored))
    }
}

/// A tree with its settings and its current edition.
#[derive(Clone, PartialEq, FromRow)]
pub struct Tree {
    #[sqlx(rename = "tree")]
    pub id: TreeId,
    #[sqlx(rename = "app", try_from = "String")]
    pub owner: Owner,
    pub name: String,
    pub locked: bool,
    /// Whether anybody is barred from teaching it. If not, no game needs to look its player up.
    pub has_bars: bool,
    #[sqlx(try_from = "String")]
    pub review: Review,
    #[sqlx(flatten, try_from = "SubjectColumns")]
    pub subject: Subject,
    #[sqlx(flatten)]
    pub edition: Edition,
}

impl Tree {
    pub fn is_built_in(&self) -> bool {
        self.owner == Owner::BuiltIn
    }
}

/// Which lessons wait for a moderator.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Review {
    None,
    #[default]
    Flagged,
    All,
}

impl Review {
    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Flagged => "flagged",
            Self::All => "all",
        }
    }
}

impl From<String> for Review {
    /// Reads a stored setting. A value that this build does not know is taken as the strictest.
    fn from(name: String) -> Self {
        let mut lenient = [Self::None, Self::Flagged].into_iter();
        lenient
            .find(|review| review.name() == name)
            .unwrap_or(Self::All)
    }
}

#[derive(FromRow)]
pub struct SubjectColumns {
    subject: String,
    subject_plural: String,
    proper_names: bool,
    language: String,
}

impl From<SubjectColumns> for Subject {
    fn from(columns: SubjectColumns) -> Self {
        Self {
            singular: columns.subject,
            plural: columns.subject_plural,
            proper_names: columns.proper_names,
            // A build without the tree's language still plays it.
            language: Language::find(&columns.language).unwrap_or_default(),
        }
    }
}

const TREES: &str = "SELECT app, name, locked, subject, subject_plural, proper_names, language,
                            review, editions.*,
                            EXISTS (SELECT 1 FROM bars WHERE bars.tree = trees.id) AS has_bars
                     FROM trees JOIN editions ON editions.id = trees.edition";

impl Reader {
    /// Finds the app's own tree of that name, or else the built-in one.
    pub async fn tree(&mut self, app: &str, name: &str) -> Result<Option<Tree>> {
        let sql = format!("{TREES} WHERE app IN ($1, $2) AND name = $3 ORDER BY app DESC LIMIT 1");
        self.optional(sql, args![app, Owner::BuiltIn.stored(), name])
            .await
    }

    /// Finds the built-in tree of that name, whether or not any app has a copy of it.
    pub async fn built_in_tree(&mut self, name: &str) -> Result<Option<Tree>> {
        self.tree(Owner::BuiltIn.stored(), name).await
    }

    /// Lists a page of an app's trees by name, with the built-in trees that it has no copy of.
    pub async fn trees(&mut self, app: &str, after: &str, limit: usize) -> Result<Vec<Tree>> {
        let sql = format!(
            "{TREES} WHERE app IN ($1, $2) AND name > $3 AND (app = $1 OR NOT EXISTS (
                 SELECT 1 FROM trees AS own WHERE own.app = $1 AND own.name = trees.name))
             ORDER BY name LIMIT $4"
        );
        self.all(sql, args![app, Owner::BuiltIn.stored(), after, limit])
            .await
    }

    pub async fn count_trees(&mut self, app: &str) -> Result<i64> {
        let sql = "SELECT COUNT(*) FROM trees WHERE app = $1";
        let (count,) = self.one(sql, args![app]).await?;
        Ok(count)
    }
}

impl Db {
    /// Adds a tree on the given edition. An app's copy of a built-in tree starts with that tree's
    /// subject.
    pub async fn insert_tree(&mut self, app: &str, name: &str, edition: Edition) -> Result<Tree> {
        let sql = "INSERT INTO trees (app, name, edition, locked) VALUES ($1, $2, $3, FALSE)
                   RETURNING id";
        let (id,) = self.one(sql, args![app, name, edition.id]).await?;
        self.switch_edition(id, edition.id).await?;
        if let Some(built_in) = self.built_in_tree(name).await? {
            self.set_subject(id, &built_in.subject).await?;
        }
        let sql = format!("{TREES} WHERE trees.id = $1");
        self.one(sql, args![id]).await
    }

    /// Adds a built-in tree on the given edition.
    pub async fn insert_built_in_tree(&mut self, name: &str, edition: Edition) -> Result<Tree> {
        self.insert_tree(Owner::BuiltIn.stored(), name, edition)
            .await
    }

    /// Makes an edition the tree's current one. Fails if staging the edition took so long that the
    /// sweeper has begun on it.
    pub async fn switch_edition(&mut self, tree: TreeId, edition: EditionId) -> Result<()> {
        let sql = "UPDATE editions SET tree = $1 WHERE id = $2 AND discard_at > 0 RETURNING id";
        let _: (EditionId,) = self.one(sql, args![tree, edition]).await?;
        let sql = "UPDATE trees SET edition = $2 WHERE id = $1";
        self.run(sql, args![tree, edition]).await
    }

    pub async fn set_locked(&mut self, tree: TreeId, locked: bool) -> Result<()> {
        let sql = "UPDATE trees SET locked = $2 WHERE id = $1";
        self.run(sql, args![tree, locked]).await
    }

    pub async fn set_review(&mut self, tree: TreeId, review: Review) -> Result<()> {
        let sql = "UPDATE trees SET review = $2 WHERE id = $1";
        self.run(sql, args![tree, review.name()]).await
    }

    pub async fn set_subject(&mut self, tree: TreeId, subject: &Subject) -> Result<()> {
        let sql = "UPDATE trees SET subject = $2, subject_plural = $3, proper_names = $4,
                       language = $5 WHERE id = $1";
        let (one, many) = (subject.singular.as_str(), subject.plural.as_str());
        let values = args![
            tree,
            one,
            many,
            subject.proper_names,
            subject.language.tag()
        ];
        self.run(sql, values).await
    }

    /// Deletes a tree. Its editions are left to the sweeper, and so is the rest of a long history or report.
    pub async fn delete_tree(&mut self, tree: TreeId) -> Result<()> {
        let sql = "UPDATE editions SET tree = NULL, discard_at = 0 WHERE tree = $1";
        self.run(sql, args![tree]).await?;
        let sql =
            "DELETE FROM changes WHERE id IN (SELECT id FROM changes WHERE tree = $1 LIMIT $2)";
        let deleted = self
            .count_changed(sql, args![tree, ROWS_DELETED_AT_ONCE])
            .await?;
        let has_report = self.delete_report(tree, ROWS_DELETED_AT_ONCE).await?;
        if deleted < ROWS_DELETED_AT_ONCE as u64 && !has_report {
            return self
                .run("DELETE FROM trees WHERE id = $1", args![tree])
                .await;
        }
        let sql = "UPDATE trees SET app = $2, name = CAST(id AS TEXT) WHERE id = $1";
        self.run(sql, args![tree, Owner::Deleted.stored()]).await
    }

    /// Deletes more of a tree that [`Self::delete_tree`] has left unfinished. Returns false if
    /// there is no such tree.
    pub async fn sweep_tree(&mut self) -> Result<bool> {
        let sql = "SELECT id FROM trees WHERE app = $1 LIMIT 1";
        let Some((tree,)) = self.optional(sql, args![Owner::Deleted.stored()]).await? else {
            return Ok(false);
        };
        self.delete_tree(tree).await.map(|()| true)
    }
}

/// A player who may play a tree but not teach it.
#[derive(FromRow)]
pub struct Bar {
    pub player: String,
    pub at: i64,
}

impl Reader {
    pub async fn is_barred(&mut self, tree: TreeId, player: &str) -> Result<bool> {
        let sql = "SELECT player, at FROM bars WHERE tree = $1 AND player = $2";
        Ok(self
            .optional::<Bar>(sql, args![tree, player])
            .await?
            .is_some())
    }

    /// Lists a page of a tree's bars, in the order of the players' ids.
    pub async fn bars(&mut self, tree: TreeId, after: &str, limit: usize) -> Result<Vec<Bar>> {
        let sql = "SELECT player, at FROM bars WHERE tree = $1 AND player > $2
                   ORDER BY player LIMIT $3";
        self.all(sql, args![tree, after, limit]).await
    }
}

impl Db {
    /// Bars a player. If they were barred already, the bar keeps its earlier time.
    pub async fn insert_bar(&mut self, tree: TreeId, player: &str, at: i64) -> Result<Bar> {
        let sql = "INSERT INTO bars (tree, player, at) VALUES ($1, $2, $3)
                   ON CONFLICT (tree, player) DO UPDATE SET at = bars.at RETURNING player, at";
        self.one(sql, args![tree, player, at]).await
    }

    /// Gives bars to a tree that has none.
    pub async fn insert_bars(&mut self, tree: TreeId, bars: &[Bar]) -> Result<()> {
        let sql = "INSERT INTO bars (tree, player, at) VALUES {rows}";
        let rows = bars.iter().map(|bar| args![tree, &bar.player, bar.at]);
        self.insert_rows(sql, rows.collect()).await
    }

    pub async fn delete_bar(&mut self, tree: TreeId, player: &str) -> Result<()> {
        self.run(
            "DELETE FROM bars WHERE tree = $1 AND player = $2",
            args![tree, player],
        )
        .await
    }
}
