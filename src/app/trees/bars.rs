//! Barring a player from teaching a tree.

use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    app::{
        Moderator, Result, Trees, clock, input,
        paging::{PageQuery, Paging, list},
    },
    store::{Bar, ChangeFilter},
};

/// A player who can still play this tree, but teaches it nothing.
#[derive(Serialize, ToSchema)]
#[schema(as = Bar)]
pub struct BarView {
    pub player: String,
    #[schema(format = DateTime)]
    pub at: String,
    /// Only in the reply to barring: how many of their waiting lessons it removed.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub proposals_removed: Option<usize>,
}

list! {
    BarList of BarView
}

impl From<Bar> for BarView {
    fn from(bar: Bar) -> Self {
        Self {
            player: bar.player,
            at: clock::format(bar.at),
            proposals_removed: None,
        }
    }
}

impl Trees {
    pub async fn bar_player(
        &self,
        moderator: &Moderator,
        tree: &str,
        player: &str,
    ) -> Result<BarView> {
        let player = input::name("player", player)?;
        let (mut tx, tree) = self.write_tree(moderator, tree).await?;
        let bar = tx.insert_bar(tree.id, &player, clock::now()).await?;
        let theirs = ChangeFilter {
            player: Some(player),
            since: None,
        };
        let proposals_removed = Some(tx.delete_proposals(tree.id, &theirs).await?);
        tx.commit().await?;
        Ok(BarView {
            proposals_removed,
            ..bar.into()
        })
    }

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
