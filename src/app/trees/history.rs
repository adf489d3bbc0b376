//! What each change to a tree did, with all that reverting it needs.
//!
//! These types are stored as JSON: a field may be added, but never renamed.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::revert::leftovers::InheritedLeftover;
use crate::{
    animals::{
        details::Details,
        game::Shown,
        ids::{EditionId, MentionId, NodeId, TermId},
        subject::Subject,
    },
    app::{Error, Result, access::Author, clock},
    store::{Change, ChangeFilter, NewChange, Tree},
};

/// What one change did.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ChangeDetail {
    Lesson {
        animal: String,
        question: Option<String>,
        answer: Option<bool>,
        receipt: Option<Receipt>,
        /// The id that the lesson had while it waited for a moderator, if it did.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        proposal: Option<i64>,
    },
    Edit(Reworded),
    Description(Box<Described>),
    Deletion(Deleted),
    Facts(FactChange),
    Import {
        source: String,
        records: i64,
        /// The edition that the import replaced, or `None` if it made the tree.
        replaced: Option<EditionId>,
        /// The tree's subject before the import. Release 1.1.0 did not record it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        earlier_subject: Option<Subject>,
        /// The questions that needed rewording in the tree that this one is a copy of.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        leftovers: Vec<InheritedLeftover>,
    },
    Revert {
        changes: usize,
        opinions: usize,
        /// How many lessons went out of force because the revert switched the tree's content.
        #[serde(default)]
        lessons_set_aside: usize,
        /// How many imports the revert brought back.
        #[serde(default)]
        reinstated: usize,
        /// The tree's subject before the revert, if it switched the tree's content.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        earlier_subject: Option<Subject>,
    },
}

/// The idempotency key of a lesson that was given with no game, and what a repeat's reply needs.
#[derive(Serialize, Deserialize)]
pub struct Receipt {
    pub key: String,
    pub fingerprint: i64,
    pub parted_at: Option<Shown>,
}

/// A rewording of one node, or of an animal or a question everywhere.
#[derive(Serialize, Deserialize)]
pub struct Reworded {
    pub from: String,
    pub to: String,
    /// The new wording's term. `nodes` and `mentions` are the rows that were moved to it.
    pub term: TermId,
    pub nodes: Vec<NodeId>,
    pub mentions: Vec<MentionId>,
    /// The nodes that spelled `from` another way, each with its own spelling.
    pub variants: Vec<(NodeId, String)>,
    /// The change to the animal's details that came with its new name, if there was one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub described: Option<Box<Described>>,
    /// Whether the node's yes and no branches changed places.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub swap: bool,
}

/// A change to an animal's details.
#[derive(Serialize, Deserialize)]
pub struct Described {
    pub term: TermId,
    pub name: String,
    pub before: Details,
    pub after: Details,
}

/// A deletion of a branch, or of an animal or a question everywhere.
#[derive(Serialize, Deserialize)]
pub struct Deleted {
    pub text: String,
    /// The node at the top of what was removed, or `None` if the term stood only in the evidence.
    pub branch: Option<NodeId>,
    /// An animal's further places, in the order of their removal.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub more_branches: Vec<NodeId>,
    pub mentions: Vec<MentionId>,
}

/// A change to facts: some were settled or handed back, or an animal or a question was added.
#[derive(Serialize, Deserialize)]
pub struct FactChange {
    pub topic: FactTopic,
    /// The ids of the settlements that it added.
    pub settlements: Range<i64>,
    /// The animals that it placed in classic mode.
    pub animals: Vec<TermId>,
    /// What placing them did to the tree, in order.
    pub moves: Vec<GuessMove>,
    /// The mentions that keep the questions known which those moves took out of the tree.
    pub mentions: Vec<MentionId>,
}

/// What a [`FactChange`] was about.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FactTopic {
    /// One fact, which has no percent if it was handed back.
    Fact {
        animal: String,
        question: String,
        percent: Option<u8>,
    },
    Facts {
        count: usize,
    },
    /// A new animal, with the mention by which the tree knows it.
    Animal {
        name: String,
        mention: MentionId,
    },
    /// A new question, with the mention by which the tree knows it.
    Question {
        text: String,
        mention: MentionId,
    },
}

/// A guess that was added or removed, together with the question above it.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GuessMove {
    Added(NodeId),
    Removed {
        guess: NodeId,
        /// Whether the question only asked for an animal by name, so that the tree forgot it.
        drops_question: bool,
    },
}

impl GuessMove {
    pub fn guess(&self) -> NodeId {
        let (Self::Added(guess) | Self::Removed { guess, .. }) = *self;
        guess
    }
}

impl ChangeDetail {
    /// Reads a stored change's detail.
    pub fn of(change: &Change) -> Result<Self> {
        serde_json::from_str(&change.detail).map_err(Error::internal)
    }

    /// Makes the row that records this change as made by the author at this moment.
    pub fn by(&self, author: &Author, tree: &Tree) -> NewChange {
        NewChange {
            tree: tree.id,
            edition: tree.edition.id,
            player: author.player.clone(),
            display_name: author.display_name.clone(),
            at: clock::now(),
            detail: serde_json::to_string(self).unwrap_or_default(),
        }
    }
}

/// Makes the filter for all of one player's changes or proposals.
pub fn written_by(player: &str) -> ChangeFilter {
    ChangeFilter {
        player: Some(player.to_owned()),
        since: None,
    }
}
