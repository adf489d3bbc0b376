//! Editing a tree's facts: its settlements, and the terms and opinions that a moderator adds.

use std::ops::Range;

use super::Editor;
use crate::{
    animals::{details::Details, ids::TermId, merges::Merges, smart::Opinion},
    store::{
        error::Result,
        opinions::StoredOpinion,
        settlements::{SettledFacts, Settlement, in_force},
    },
};

impl Editor<'_> {
    /// Settles each animal and question at a percent yes or, with `None`, hands the fact back to
    /// the evidence. Returns the ids of the new rows, which a revert passes to [`Self::unsettle`].
    pub fn settle(
        &mut self,
        facts: impl IntoIterator<Item = (TermId, TermId, Option<u8>)>,
    ) -> Range<i64> {
        let first = self.open.after.next_id;
        for (animal, question, percent) in facts {
            let id = self.open.after.take_id();
            self.open.settlements.push(Settlement {
                id,
                animal,
                question,
                percent,
            });
        }
        // The counter rises even with no new row, since the same change may go on to move nodes.
        self.open.after.last_settlement = self.open.after.take_id();
        first..self.open.after.last_settlement
    }

    /// Sets the details of a term that this editor has just added or revived.
    pub fn describe_new_term(&mut self, term: TermId, details: Details) {
        if let Some(term) = self.open.terms.get_mut(&term) {
            term.set_details(details);
        }
    }

    /// Adds an opinion that has no author, and that counts until this change is reverted.
    pub fn add_opinion(&mut self, opinion: &Opinion) {
        self.open.new_opinions.push(StoredOpinion::new(0, opinion));
    }

    /// Deletes stored settlements, which puts the earlier ones of their facts back in force.
    pub fn unsettle(&mut self, ids: Range<i64>) {
        self.open.deleted_settlements.extend(ids);
        self.open.revise();
    }

    /// Reads the facts that are settled for these animals, as this editor has left them.
    pub async fn settled_facts(
        &mut self,
        merges: &Merges,
        animals: &[TermId],
    ) -> Result<SettledFacts> {
        let open = &self.open;
        let stored = self.db.settlements_of(&open.before, merges, animals);
        let mut settlements = stored.await?;
        settlements.retain(|settlement| !open.deleted_settlements.contains(&settlement.id));
        let added = open.settlements.iter();
        settlements.extend(added.filter(|added| animals.contains(&added.animal)));
        Ok(in_force(settlements, merges))
    }

    /// Reads which term each reworded term has become, as this editor has left them.
    pub async fn merges(&mut self) -> Result<Merges> {
        let mut merges = self.db.merges(&self.open.before).await?;
        for term in self.changed_terms() {
            match term.merged_into.filter(|_| !term.is_known()) {
                Some(into) => merges.0.insert(term.id, into),
                None => merges.0.remove(&term.id),
            };
        }
        Ok(merges)
    }

    /// Spares the guesser a reload after nodes were moved for a settled fact, by going back to the
    /// `revision` from before the moves. They must have changed no evidence. Cached nodes are read
    /// again all the same, because `last_settlement` has risen.
    pub fn keep_revision(&mut self, revision: i64) {
        if self.open.after.last_settlement > self.open.before.last_settlement {
            self.open.after.revision = revision;
        }
    }
}
