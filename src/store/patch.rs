//! Patches: the changes that an editor has gathered in memory, and how they are written.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    content::ROWS_PER_CHUNK,
    db::Db,
    editions::Edition,
    error::Result,
    mentions::Mention,
    nodes::Node,
    opinions::{OpinionMove, StoredOpinion},
    settlements::Settlement,
    terms::Term,
    trees::Tree,
};
use crate::animals::{
    ids::{ChangeId, EditionId, MentionId, NodeId, TermId},
    subject::Subject,
};

/// Stands for the change that is being decided, which gets its id when it is written.
pub const THIS_CHANGE: ChangeId = ChangeId(0);

/// One change to one tree, not yet written. A dry run simply drops it.
pub struct Patch {
    /// The tree as it was before the change.
    pub(super) tree: Tree,
    pub(super) editions: Vec<EditionPatch>,
    /// The edition that the tree is left with.
    pub(super) current: EditionId,
    /// The subject that the tree is left with, if that changes.
    pub(super) subject: Option<Subject>,
    /// The changes that this one undoes.
    pub(super) reverted: Vec<ChangeId>,
    /// The reverted changes that this one puts back in force.
    pub(super) reinstated: Vec<ChangeId>,
    /// How many lessons to take off each player's statistics.
    pub(super) lessons_taken_back: BTreeMap<String, i64>,
}

/// The rows of one edition that have changed, and its counters to match.
#[derive(Default)]
pub(super) struct EditionPatch {
    pub before: Edition,
    pub after: Edition,
    /// The rows are boxed because a map that is filled in order leaves half its slots empty.
    pub nodes: BTreeMap<NodeId, Box<Node>>,
    pub terms: BTreeMap<TermId, Box<Term>>,
    pub mentions: BTreeMap<MentionId, Box<Mention>>,
    pub deleted_mentions: BTreeSet<MentionId>,
    /// Whether the opinions that came with each of these lessons are to count.
    pub opinions_counted: BTreeMap<ChangeId, bool>,
    pub moved_opinions: Vec<OpinionMove>,
    pub deleted_opinions: Vec<i64>,
    /// Games take ids for their opinions meanwhile, so these get theirs only when they are written.
    pub new_opinions: Vec<StoredOpinion>,
    pub settlements: Vec<Settlement>,
    pub deleted_settlements: BTreeSet<i64>,
}

/// A part of a patch that is quick to write.
pub(super) enum Write {
    Nodes(Vec<Node>),
    Terms(Vec<Term>),
    Mentions(Vec<Mention>),
    DeleteMentions(Vec<MentionId>),
    SetOpinionsRemoved(Vec<ChangeId>, Option<ChangeId>),
    MoveOpinions(OpinionMove),
    DeleteOpinions(Vec<i64>),
    Settlements(Vec<Settlement>),
    DeleteSettlements(Vec<i64>),
}

impl Patch {
    /// Estimates how many rows the patch writes.
    pub fn rows(&self) -> usize {
        self.reverted.len() + self.editions.iter().map(EditionPatch::rows).sum::<usize>()
    }
}

impl EditionPatch {
    pub fn new(edition: Edition) -> Self {
        Self {
            before: edition.clone(),
            after: edition,
            ..Self::default()
        }
    }

    /// Notes that the patch does more than add rows, so that caches must read the edition again.
    pub fn revise(&mut self) {
        self.after.revision = self.before.revision + 1;
    }

    pub fn rows(&self) -> usize {
        let moved = self.moved_opinions.iter().map(|moved| moved.lessons.len());
        // Most lessons have two opinions at most. A group's lesson can have more.
        let opinions = 2 * (self.opinions_counted.len() + moved.sum::<usize>());
        let deleted = self.deleted_mentions.len() + self.deleted_opinions.len();
        let settlements = self.settlements.len() + self.deleted_settlements.len();
        self.nodes.len() + self.terms.len() + self.mentions.len() + opinions + deleted + settlements
    }

    /// Takes the next part to write out of the patch. Returns `None` when no part is left.
    pub fn next_write(&mut self, change: ChangeId) -> Option<Write> {
        fn some<T>(next: impl FnMut() -> Option<T>) -> Vec<T> {
            std::iter::from_fn(next).take(ROWS_PER_CHUNK).collect()
        }
        let fill_in = |id: &mut Option<ChangeId>| {
            if *id == Some(THIS_CHANGE) {
                *id = Some(change);
            }
        };
        Some(if !self.nodes.is_empty() {
            let mut nodes = some(|| Some(*self.nodes.pop_first()?.1));
            for node in &mut nodes {
                fill_in(&mut node.removed_by);
                fill_in(&mut node.placed_by);
            }
            Write::Nodes(nodes)
        } else if !self.terms.is_empty() {
            Write::Terms(some(|| Some(*self.terms.pop_first()?.1)))
        } else if !self.mentions.is_empty() {
            let mut mentions = some(|| Some(*self.mentions.pop_first()?.1));
            for mention in &mut mentions {
                fill_in(&mut mention.lesson);
            }
            Write::Mentions(mentions)
        } else if !self.settlements.is_empty() {
            Write::Settlements(some(|| self.settlements.pop()))
        } else if !self.deleted_settlements.is_empty() {
            Write::DeleteSettlements(some(|| self.deleted_settlements.pop_first()))
        } else if !self.deleted_mentions.is_empty() {
            Write::DeleteMentions(some(|| self.deleted_mentions.pop_first()))
        } else if let Some((_, &count)) = self.opinions_counted.first_key_value() {
            let mut alike = self
                .opinions_counted
                .extract_if(.., |_, other| *other == count);
            let lessons = some(|| Some(alike.next()?.0));
            Write::SetOpinionsRemoved(lessons, (!count).then_some(change))
        } else if !self.deleted_opinions.is_empty() {
            Write::DeleteOpinions(some(|| self.deleted_opinions.pop()))
        } else {
            let first = self.moved_opinions.first_mut()?;
            let lessons = some(|| first.lessons.pop());
            let moved = OpinionMove { lessons, ..*first };
            if first.lessons.is_empty() {
                self.moved_opinions.remove(0);
            }
            Write::MoveOpinions(moved)
        })
    }
}

impl Db {
    /// Writes a patch as the given change, and returns the tree's edition as the patch leaves it.
    pub async fn apply(&mut self, patch: Patch, change: ChangeId) -> Result<Edition> {
        let mut current = patch.tree.edition.clone();
        for mut part in patch.editions {
            while let Some(write) = part.next_write(change) {
                self.write_part(&part.after, write).await?;
            }
            // A cache catches up by id. If games have used the ids of new terms, it may be past them.
            if part.after.term_count > part.before.term_count
                && self.edition(part.after.id).await?.next_id > part.before.next_id
            {
                part.revise();
            }
            self.save_counters(&part.after).await?;
            if !part.new_opinions.is_empty() {
                // This also learns where the rows are, which staging may have changed.
                let count = part.new_opinions.len();
                part.after = self.take_ids(part.after.id, count).await?;
                let first = part.after.next_id - count as i64;
                for (id, opinion) in (first..).zip(&mut part.new_opinions) {
                    (opinion.id, opinion.lesson) = (id, Some(change));
                }
                self.insert_opinions(&part.after, &part.new_opinions)
                    .await?;
            }
            if part.after.id == patch.current {
                current = part.after;
            }
        }
        if patch.current != patch.tree.edition.id {
            self.switch_edition(patch.tree.id, patch.current).await?;
        }
        if let Some(subject) = &patch.subject {
            self.set_subject(patch.tree.id, subject).await?;
        }
        self.mark_reverted(&patch.reverted, Some(change)).await?;
        self.mark_reverted(&patch.reinstated, None).await?;
        if let Some(app) = patch.tree.owner.app() {
            self.take_back_lessons(app, &patch.lessons_taken_back)
                .await?;
        }
        Ok(current)
    }

    pub(super) async fn write_part(&mut self, edition: &Edition, write: Write) -> Result<()> {
        self.drop_sums_before(edition, &write).await?;
        match write {
            Write::Nodes(nodes) => self.save_nodes(edition, &nodes).await,
            Write::Terms(terms) => self.save_terms(edition, &terms).await,
            Write::Mentions(mentions) => self.save_mentions(edition, &mentions).await,
            Write::DeleteMentions(ids) => self.delete_mentions(edition, &ids).await,
            Write::SetOpinionsRemoved(lessons, by) => {
                self.set_opinions_removed(edition, &lessons, by).await
            }
            Write::MoveOpinions(moved) => self.move_opinions(edition, &moved).await,
            Write::DeleteOpinions(ids) => self.delete_opinions(edition, &ids).await,
            Write::Settlements(rows) => self.insert_settlements(edition, &rows).await,
            Write::DeleteSettlements(ids) => self.delete_settlements(edition, &ids).await,
        }
    }
}
