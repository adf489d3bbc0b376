//! Editing what only the smart guesser knows: mentions and opinions.

use super::{Editor, Gains, split_changed};
use crate::{
    animals::ids::{ChangeId, MentionId, TermId},
    store::{changes::ChangeFilter, error::Result, mentions::Mention, opinions::OpinionMove},
};

impl Editor<'_> {
    /// Reads these mentions as this editor has left them, removed ones included.
    pub async fn mentions(&mut self, ids: &[MentionId]) -> Result<Vec<Mention>> {
        let (mut mentions, others) = split_changed(&self.open.mentions, ids);
        mentions.extend(self.db.mentions(&self.open.before, &others).await?);
        mentions.retain(|mention| !self.open.deleted_mentions.contains(&mention.id));
        Ok(mentions)
    }

    /// Lists the mentions that stood for these terms before this editor's changes.
    pub async fn stored_mentions_of(&mut self, terms: &[TermId]) -> Result<Vec<MentionId>> {
        self.db.mentions_of_terms(&self.open.before, terms).await
    }

    /// Adds a mention, by which the tree knows a term even if it has no node. The mention belongs
    /// to `change`, which is a lesson or a moderator's edit.
    pub async fn add_mention(&mut self, term: TermId, change: ChangeId) -> Result<MentionId> {
        let id = MentionId(self.open.after.take_id());
        let mention = Mention {
            id,
            term,
            lesson: Some(change),
            removed: false,
        };
        self.open.mentions.insert(id, Box::new(mention));
        let mut gains = Gains::default();
        gains.add(term, 1);
        self.add_gains(gains, |term| &mut term.mentions).await?;
        Ok(id)
    }

    /// Changes these mentions, and keeps their terms' counts in step.
    pub async fn change_mentions(
        &mut self,
        ids: &[MentionId],
        mut change: impl FnMut(&mut Mention),
    ) -> Result<()> {
        let mut gains = Gains::default();
        for mut mention in self.mentions(ids).await? {
            gains.add(mention.term, -i64::from(!mention.removed));
            change(&mut mention);
            gains.add(mention.term, i64::from(!mention.removed));
            self.open.mentions.insert(mention.id, Box::new(mention));
            self.open.revise();
        }
        self.add_gains(gains, |term| &mut term.mentions).await
    }

    /// Takes a lesson's mentions away for good, so that reverting a deletion cannot bring them
    /// back. Returns false if the lesson has none, which means that it was a classic one.
    pub async fn delete_mentions_of_lesson(&mut self, lesson: ChangeId) -> Result<bool> {
        let ids = self
            .db
            .mentions_of_lesson(&self.open.before, lesson)
            .await?;
        self.change_mentions(&ids, |mention| mention.removed = true)
            .await?;
        self.open.deleted_mentions.extend(&ids);
        Ok(!ids.is_empty())
    }

    /// Sets whether the opinions that came with a lesson count.
    pub fn set_opinions_counted(&mut self, lesson: ChangeId, counts: bool) {
        self.open.opinions_counted.insert(lesson, counts);
        self.open.revise();
    }

    /// Credits what some lessons said of one animal to another.
    pub fn move_opinions(&mut self, moved: OpinionMove) {
        self.open.moved_opinions.push(moved);
        self.open.revise();
    }

    /// Deletes the players' opinions that match the filter, and counts them.
    pub async fn delete_opinions(&mut self, filter: &ChangeFilter) -> Result<usize> {
        let ids = self.db.taught_opinions(&self.open.before, filter).await?;
        if !ids.is_empty() {
            self.open.revise();
        }
        self.open.deleted_opinions = ids;
        Ok(self.open.deleted_opinions.len())
    }
}
