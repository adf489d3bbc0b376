//! Bars, which stop a player from teaching a tree, and handing a tree's safeguards on to another.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::history::written_by;
use crate::{
    app::{
        Moderator, Result, Trees,
        access::names_an_address,
        clock, input,
        paging::{PageQuery, Paging, list},
    },
    store::{Bar, Reader, Review, Transaction, Tree},
};

/// A player who can still play this tree, but teaches it nothing.
#[derive(Serialize, ToSchema)]
#[schema(as = Bar)]
pub struct BarView {
    pub player: String,
    #[schema(format = DateTime)]
    pub at: String,
    /// Whether `player` is a keyless author. The bar then covers everyone at that address, which
    /// may be a whole classroom.
    #[schema(required = false)]
    pub is_address: bool,
    /// Only in the reply to barring: how many waiting lessons the bar rejects for good.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub proposals_removed: Option<usize>,
}

list! {
    /// A tree's bars, in the order of the players' ids.
    BarList of BarView
}

#[derive(Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct BarQuery {
    /// Shows what the bar would do, and changes nothing.
    pub dry_run: Option<bool>,
}

/// What protects a tree from vandals. A copy of the tree keeps it, and so does a fresh start.
#[derive(Default)]
pub(super) struct Safeguards {
    pub review: Review,
    bars: Vec<Bar>,
}

impl Safeguards {
    /// Reads a tree's review setting and all its bars.
    pub async fn of(db: &mut Reader, tree: &Tree) -> Result<Self> {
        Ok(Self {
            review: tree.review,
            bars: db.bars(tree.id, "", u32::MAX as usize).await?,
        })
    }

    /// Gives these safeguards to a tree that has just been made.
    pub async fn give_to(self, tx: &mut Transaction, tree: &mut Tree) -> Result<()> {
        (tree.review, tree.has_bars) = (self.review, !self.bars.is_empty());
        tx.set_review(tree.id, self.review).await?;
        Ok(tx.insert_bars(tree.id, &self.bars).await?)
    }
}

impl From<Bar> for BarView {
    fn from(bar: Bar) -> Self {
        Self {
            is_address: names_an_address(&bar.player),
            player: bar.player,
            at: clock::format(bar.at),
            proposals_removed: None,
        }
    }
}

impl Trees {
    /// Whether a player is barred from teaching this tree.
    pub(in crate::app) async fn is_barred(&self, tree: &Tree, player: &str) -> Result<bool> {
        Ok(tree.has_bars && self.store.read().await?.is_barred(tree.id, player).await?)
    }

    /// Bars a player from teaching a tree, or shows what that would do.
    pub async fn bar_player(
        &self,
        moderator: &Moderator,
        tree: &str,
        player: &str,
        query: BarQuery,
    ) -> Result<BarView> {
        let player = input::name("player", player)?;
        if query.dry_run.unwrap_or(false) {
            let (mut db, tree) = self.read_tree(moderator, tree).await?;
            let waiting = db.count_proposals(tree.id, &written_by(&player)).await?;
            let at = clock::now();
            return Ok(BarView {
                proposals_removed: Some(waiting),
                ..Bar { player, at }.into()
            });
        }
        let (mut tx, tree) = self.write_tree(moderator, tree).await?;
        let view = bar(&mut tx, &tree, &player).await?;
        tx.commit().await?;
        Ok(view)
    }

    /// Lets a player teach a tree again.
    pub async fn unbar_player(
        &self,
        moderator: &Moderator,
        tree: &str,
        player: &str,
    ) -> Result<()> {
        let player = input::name("player", player)?;
        let (mut tx, tree) = self.write_tree(moderator, tree).await?;
        tx.delete_bar(tree.id, &player).await?;
        Ok(tx.commit().await?)
    }

    /// Lists a page of a tree's bars.
    pub async fn list_bars(
        &self,
        moderator: &Moderator,
        tree: &str,
        query: PageQuery,
    ) -> Result<BarList> {
        let (mut db, tree) = self.read_tree(moderator, tree).await?;
        let paging = Paging::new(query.after.as_deref(), query.limit)?;
        let mut bars = db
            .bars(tree.id, &paging.after, paging.rows_to_fetch())
            .await?;
        let next = paging.cut(&mut bars, |bar| bar.player.clone());
        Ok(BarList {
            items: bars.into_iter().map(BarView::from).collect(),
            next,
        })
    }
}

/// Bars a player and rejects their waiting lessons, in a transaction that the caller must commit.
pub(in crate::app) async fn bar(
    tx: &mut Transaction,
    tree: &Tree,
    player: &str,
) -> Result<BarView> {
    let bar = tx.insert_bar(tree.id, player, clock::now()).await?;
    let rejected = tx.delete_proposals(tree.id, &written_by(player)).await?;
    Ok(BarView {
        proposals_removed: Some(rejected),
        ..bar.into()
    })
}
