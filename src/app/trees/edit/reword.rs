//! Rewording one node, or an animal or a question everywhere.

use std::collections::{HashMap, HashSet};

use serde::Deserialize;
use utoipa::ToSchema;

use crate::{
    animals::{
        ids::{MentionId, NodeId, TermId},
        tree::MAX_RECORDS,
    },
    app::{
        Error, Moderator, Result, Trees,
        trees::{
            editing::{Decided, Edit},
            history::{ChangeDetail, Reworded},
            lookup::{find_term, standing_node},
            shape::{self, NODES_PER_READ},
            texts::{key_of, term_for, typed},
            views::{NodeView, QuestionView},
        },
    },
    store::{Editor, Mention, Node, OpinionMove, Term, TermKind, Tree},
};

/// A new text for a question or a guess.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"text": "Does it live only in water?"})))]
pub struct Rewording {
    /// The new question (at most 300 characters) or name (at most 100).
    #[schema(min_length = 1)]
    pub text: String,
    /// For one node that is given a different question: makes its yes and no branches change
    /// places, because the new question's answers run the other way.
    pub swap: Option<bool>,
    /// Shows the result, with any `merged_with`, and changes nothing.
    pub dry_run: Option<bool>,
}

/// The edit that rewords one node.
struct RewordNode<'a> {
    id: &'a str,
    request: Rewording,
}

/// The edit that rewords a question wherever it is asked.
struct RewordQuestion<'a> {
    id: &'a str,
    request: Rewording,
}

/// Some of a term's nodes and mentions, and the wording that they are to have.
pub struct NewWording<'a> {
    pub old: TermId,
    pub nodes: &'a [NodeId],
    pub mentions: &'a [MentionId],
    pub wording: &'a str,
    /// The nodes that are to spell the wording another way, such as with a capital.
    pub variants: HashMap<NodeId, String>,
    /// Whether the nodes' branches change places.
    pub swap: bool,
}

impl Trees {
    /// Rewords one question or guess.
    pub async fn reword_node(
        &self,
        moderator: &Moderator,
        tree: &str,
        id: &str,
        request: Rewording,
    ) -> Result<NodeView> {
        let edit = RewordNode { id, request };
        Ok(self.edit(moderator, tree, &edit).await?.0)
    }

    /// Rewords a question in every node and in the evidence.
    pub async fn reword_question(
        &self,
        moderator: &Moderator,
        tree: &str,
        id: &str,
        request: Rewording,
    ) -> Result<QuestionView> {
        if request.swap == Some(true) {
            return Err(cannot_swap());
        }
        let edit = RewordQuestion { id, request };
        Ok(self.edit(moderator, tree, &edit).await?.0)
    }
}

fn cannot_swap() -> Error {
    Error::invalid(
        "swap",
        "is only for one node that gets a different question",
    )
}

impl Edit for RewordNode<'_> {
    type Report = NodeView;

    fn is_dry_run(&self) -> bool {
        self.request.dry_run.unwrap_or(false)
    }

    async fn decide(&self, editor: &mut Editor<'_>, tree: &Tree) -> Result<Decided<NodeView>> {
        let (text, swap) = (&self.request.text, self.request.swap.unwrap_or(false));
        let node = standing_node(editor.stored(), tree, self.id).await?;
        let term = editor.term(node.term).await?;
        if swap && (node.is_guess() || key_of(term.kind, text) == term.folded) {
            return Err(cannot_swap());
        }
        let merged_with = merged_with(editor, &term, text).await?;
        let reworded = reword(editor, term, vec![node.id], text, swap).await?;
        let node = editor.node(node.id).await?;
        Ok(Decided {
            report: NodeView {
                merged_with,
                ..NodeView::new(&tree.subject, &tree.edition, node)
            },
            change: reworded.map(ChangeDetail::Edit),
        })
    }
}

impl Edit for RewordQuestion<'_> {
    type Report = QuestionView;

    fn is_dry_run(&self) -> bool {
        self.request.dry_run.unwrap_or(false)
    }

    async fn decide(&self, editor: &mut Editor<'_>, tree: &Tree) -> Result<Decided<QuestionView>> {
        let old = find_term(editor.stored(), &tree.edition, TermKind::Question, self.id).await?;
        let merged_with = merged_with(editor, &old, &self.request.text).await?;
        let reworded = reword_everywhere(editor, tree, old.clone(), &self.request.text).await?;
        let id = reworded.as_ref().map_or(old.id, |reworded| reworded.term);
        Ok(Decided {
            report: QuestionView {
                merged_with,
                ..QuestionView::new(&tree.edition, editor.term(id).await?)
            },
            change: reworded.map(ChangeDetail::Edit),
        })
    }
}

/// Returns the wording of the other known term that `old` would become if it were given this text.
pub(super) async fn merged_with(
    editor: &mut Editor<'_>,
    old: &Term,
    raw: &str,
) -> Result<Option<String>> {
    let key = key_of(old.kind, &typed(old.kind, "text", raw)?);
    let other = editor.find_term(old.kind, &key).await?;
    let other = other.filter(|other| other.id != old.id && other.is_known());
    Ok(other.map(|other| other.wording))
}

/// Rewords a term in all its nodes. Returns `None` if they have that wording already.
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
    reword(editor, term, nodes, raw, false).await
}

/// Rewords some of a term's nodes, and returns what a revert needs. Returns `None` if they all have
/// that wording already.
async fn reword(
    editor: &mut Editor<'_>,
    old: Term,
    nodes: Vec<NodeId>,
    raw: &str,
    swap: bool,
) -> Result<Option<Reworded>> {
    let to = typed(old.kind, "text", raw)?;
    // A term that loses its last node hands its mentions on to the new term.
    let mentions = if old.places == nodes.len() as i64 && !swap {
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
    // An imported text that is sent back unchanged is left alone, though cleaning would tidy it.
    if variants.is_empty() && (from == to || from == raw.trim()) {
        return Ok(None);
    }
    let new = NewWording {
        old: old.id,
        nodes: &nodes,
        mentions: &mentions,
        wording: &to,
        variants: HashMap::new(),
        swap,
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
        swap,
    }))
}

impl NewWording<'_> {
    /// Gives the nodes and mentions the new wording, and returns its term's id. A question that
    /// Parlor made to ask for one of those guesses by name takes the new name too.
    pub async fn apply(self, editor: &mut Editor<'_>) -> Result<TermId> {
        let subject = editor.subject().clone();
        let wording = subject.guess(self.wording, subject.language);
        let mut by_name: HashMap<TermId, Vec<NodeId>> = HashMap::new();
        if editor.term(self.old).await?.kind == TermKind::Animal
            && shape::can_ask_by_name(editor, &wording).await?
        {
            let guesses = editor.nodes(self.nodes).await?;
            let ids: HashSet<_> = self.nodes.iter().copied().collect();
            let parents: Vec<_> = guesses.iter().filter_map(|guess| guess.parent).collect();
            for question in editor.nodes(&parents).await? {
                if question.is_generated(editor.edition())
                    && question.if_yes.is_some_and(|yes| ids.contains(&yes))
                    && shape::guess_named_by(editor, &question).await?.is_some()
                {
                    by_name.entry(question.term).or_default().push(question.id);
                }
            }
        }
        for (old, nodes) in by_name {
            let question = NewWording {
                old,
                nodes: &nodes,
                mentions: &[],
                wording: &wording,
                swap: false,
                variants: HashMap::new(),
            };
            question.move_to_term(editor).await?;
        }
        self.move_to_term(editor).await
    }

    /// Moves the nodes and mentions to the term of the new wording, and returns that term's id. If
    /// this leaves the old term with nothing, the new one gets its evidence.
    async fn move_to_term(mut self, editor: &mut Editor<'_>) -> Result<TermId> {
        let (old, wording) = (self.old, self.wording);
        let kind = editor.term(old).await?.kind;
        let new = term_for(editor, kind, wording).await?;
        let is_new_name = !editor.term(new).await?.is_known();
        let mut lessons = Vec::new();
        let reword = |node: &mut Node| {
            let variant = self.variants.remove(&node.id);
            (node.term, node.wording) = (new, variant.unwrap_or_else(|| wording.to_owned()));
            lessons.extend(node.lesson);
            if self.swap {
                (node.if_yes, node.if_no) = (node.if_no, node.if_yes);
            }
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
        if self.swap {
            // The answers given to the old question would say the opposite about the new one.
            return Ok(new);
        }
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
