//! Rewording one node, or an animal or a question everywhere.

use std::collections::HashMap;

use serde::Deserialize;
use utoipa::ToSchema;

use crate::{
    animals::{
        ids::{MentionId, NodeId, TermId},
        tree::MAX_RECORDS,
    },
    app::{
        Moderator, Result, Trees,
        trees::{
            editing::{Decided, Edit},
            history::{ChangeDetail, Reworded},
            lookup::{find_term, standing_node},
            shape::NODES_PER_READ,
            texts::{key_of, typed},
            views::{NodeView, QuestionView},
        },
    },
    store::{Editor, Mention, Node, OpinionMove, Term, TermKind, Tree},
};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"text": "Does it live only in water?"})))]
pub struct Rewording {
    /// The new question (at most 300 characters) or name (at most 100).
    #[schema(min_length = 1)]
    pub text: String,
}

struct RewordNode<'a> {
    id: &'a str,
    text: String,
}

struct RewordQuestion<'a> {
    id: &'a str,
    text: String,
}

/// Some of a term's nodes and mentions, and the wording that they are to have.
pub struct NewWording<'a> {
    pub old: TermId,
    pub nodes: &'a [NodeId],
    pub mentions: &'a [MentionId],
    pub wording: &'a str,
    /// Those of the nodes that are to spell it another way.
    pub variants: HashMap<NodeId, String>,
}

impl Trees {
    pub async fn reword_node(
        &self,
        moderator: &Moderator,
        tree: &str,
        id: &str,
        Rewording { text }: Rewording,
    ) -> Result<NodeView> {
        Ok(self
            .edit(moderator, tree, &RewordNode { id, text })
            .await?
            .0)
    }

    pub async fn reword_question(
        &self,
        moderator: &Moderator,
        tree: &str,
        id: &str,
        Rewording { text }: Rewording,
    ) -> Result<QuestionView> {
        let edit = RewordQuestion { id, text };
        Ok(self.edit(moderator, tree, &edit).await?.0)
    }
}

impl Edit for RewordNode<'_> {
    type Report = NodeView;

    async fn decide(&self, editor: &mut Editor<'_>, tree: &Tree) -> Result<Decided<NodeView>> {
        let node = standing_node(editor.stored(), tree, self.id).await?;
        let term = editor.term(node.term).await?;
        let reworded = reword(editor, term, vec![node.id], &self.text).await?;
        Ok(Decided {
            report: NodeView::new(&tree.subject, &tree.edition, editor.node(node.id).await?),
            change: reworded.map(ChangeDetail::Edit),
        })
    }
}

impl Edit for RewordQuestion<'_> {
    type Report = QuestionView;

    async fn decide(&self, editor: &mut Editor<'_>, tree: &Tree) -> Result<Decided<QuestionView>> {
        let old = find_term(editor.stored(), &tree.edition, TermKind::Question, self.id).await?;
        let reworded = reword_everywhere(editor, tree, old.clone(), &self.text).await?;
        let id = reworded.as_ref().map_or(old.id, |reworded| reworded.term);
        Ok(Decided {
            report: QuestionView::new(&tree.edition, editor.term(id).await?),
            change: reworded.map(ChangeDetail::Edit),
        })
    }
}

pub(super) async fn reword_everywhere(
    editor: &mut Editor<'_>,
    tree: &Tree,
    term: Term,
    raw: &str,
) -> Result<Option<Reworded>> {
    let nodes = editor
        .stored()
        .places_of(&tree.edition, term.id, MAX_RECORDS)
        .await?;
    reword(editor, term, nodes, raw).await
}

/// `None` if they all have that wording already.
async fn reword(
    editor: &mut Editor<'_>,
    old: Term,
    nodes: Vec<NodeId>,
    raw: &str,
) -> Result<Option<Reworded>> {
    let to = typed(old.kind, "text", raw)?;
    // A term that loses its last place hands on all that it has.
    let mentions = if old.places == nodes.len() as i64 {
        editor.stored_mentions_of(&[old.id]).await?
    } else {
        Vec::new()
    };
    let from = match nodes.first() {
        Some(&first) => editor.node(first).await?.wording,
        None => old.wording,
    };
    let mut variants = Vec::new();
    for ids in nodes.chunks(NODES_PER_READ) {
        let others = editor
            .nodes(ids)
            .await?
            .into_iter()
            .filter(|node| node.wording != from);
        variants.extend(others.map(|node| (node.id, node.wording)));
    }
    // An imported text may be one that typing it would tidy.
    if variants.is_empty() && (from == to || from == raw.trim()) {
        return Ok(None);
    }
    let new = NewWording {
        old: old.id,
        nodes: &nodes,
        mentions: &mentions,
        wording: &to,
        variants: HashMap::new(),
    };
    let term = new.apply(editor).await?;
    Ok(Some(Reworded {
        from,
        to,
        term,
        nodes,
        mentions,
        variants,
        described: None,
    }))
}

impl NewWording<'_> {
    /// Moves them to the wording's term, whose id it returns. If that leaves the old term with
    /// nothing, the new one gets its evidence.
    pub async fn apply(mut self, editor: &mut Editor<'_>) -> Result<TermId> {
        let (old, wording) = (self.old, self.wording);
        let kind = editor.term(old).await?.kind;
        let new = editor
            .term_for(kind, key_of(kind, wording), wording)
            .await?;
        let is_new_name = !editor.term(new).await?.is_known();
        let mut lessons = Vec::new();
        let reword = |node: &mut Node| {
            let variant = self.variants.remove(&node.id);
            (node.term, node.wording) = (new, variant.unwrap_or_else(|| wording.to_owned()));
            lessons.extend(node.lesson);
        };
        editor.change_nodes(self.nodes, reword).await?;
        let reword = |mention: &mut Mention| {
            mention.term = new;
            lessons.extend(mention.lesson);
        };
        editor.change_mentions(self.mentions, reword).await?;

        if new == old {
            let respell = |term: &mut Term| wording.clone_into(&mut term.wording);
            editor.change_term(new, respell).await?;
            return Ok(new);
        }
        editor
            .change_term(new, |term| term.merged_into = None)
            .await?;
        let left = editor.term(old).await?;
        if !left.is_known() {
            if is_new_name {
                let take_details = |term: &mut Term| term.set_details(left.details().clone());
                editor.change_term(new, take_details).await?;
            }
            editor
                .change_term(old, |term| term.merged_into = Some(new))
                .await?;
        }
        editor.move_opinions(OpinionMove {
            lessons,
            from: old,
            to: new,
        });
        Ok(new)
    }
}
