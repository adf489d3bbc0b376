//! Listing and rejecting proposals.

use super::proposal::ProposalView;
use crate::{
    app::{
        Error, Moderator, Result, Trees,
        paging::{PageQuery, Paging, list},
    },
    store::{Proposal, Reader, Tree},
};

list! {
    /// The lessons that wait, oldest first.
    ProposalList of ProposalView
}

pub(super) async fn find_proposal(db: &mut Reader, tree: &Tree, id: &str) -> Result<Proposal> {
    let missing = || Error::not_found("proposal");
    let id = id.parse().map_err(|_| missing())?;
    db.proposal(tree.id, id).await?.ok_or_else(missing)
}

impl Trees {
    pub async fn list_proposals(
        &self,
        moderator: &Moderator,
        tree: &str,
        query: PageQuery,
    ) -> Result<ProposalList> {
        let (mut db, tree) = self.read_tree(moderator, tree).await?;
        let paging = Paging::new(query.after.as_deref(), query.limit)?;
        let (after, _) = paging.after_number(0)?;
        let mut proposals = db.proposals(tree.id, after, paging.rows_to_fetch()).await?;
        let next = paging.cut(&mut proposals, |proposal| proposal.id.to_string());
        let items = proposals.into_iter().map(ProposalView::new);
        Ok(ProposalList {
            items: items.collect::<Result<_>>()?,
            next,
        })
    }

    pub async fn reject_proposal(&self, moderator: &Moderator, tree: &str, id: &str) -> Result<()> {
        let (mut tx, tree) = self.write_tree(moderator, tree).await?;
        let proposal = find_proposal(&mut tx, &tree, id).await?;
        tx.reject_proposal(tree.id, &proposal).await?;
        Ok(tx.commit().await?)
    }
}
