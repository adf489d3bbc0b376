//! Leftover questions, which the API lists as `needs_rewording`.
//!
//! Say that a vandal teaches "spam" with "Buy now?", and an honest player then teaches "cod" at the
//! spam with "Has it a beard?". Removing the spam drops the honest question, which stood just above
//! it, and leaves "Buy now?" to tell the cod from the rest. That question is a leftover, and the
//! dropped one is suggested as its new wording.
//!
//! Leftovers are worked out from a tree and its history, so one is listed until it is reworded. A
//! copy of a tree has no such history, so the change that makes the copy stores them.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    animals::{
        answer::Answer,
        ids::{ChangeId, NodeId},
        subject::Subject,
        text::question_key,
    },
    app::{
        Result,
        trees::{history::ChangeDetail, views::NodeView},
    },
    store::{Edition, Editor, Node, Reader, Tree},
};

/// A question that still stands as it was taught, though its lesson's animal has been removed.
pub struct Leftover {
    pub node: Node,
    suggestion: Option<Suggestion>,
}

/// A leftover as a copy inherits it. It is stored as JSON, so a field may be added but never renamed.
#[derive(Serialize, Deserialize)]
pub struct InheritedLeftover {
    node: NodeId,
    text: String,
    suggestion: Option<Suggestion>,
}

/// Another player's question that was dropped with the removed animal. To use it as the new wording,
/// `PATCH` the node with this `text` and `swap`.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[schema(as = SuggestedQuestion)]
pub struct Suggestion {
    pub text: String,
    /// The animal that the question was taught with, which the tree still has.
    pub animal: String,
    /// `yes` or `no`: the question's answer for that animal.
    pub answer: String,
    /// Whether the animal is on the node's other branch, so that the two must change places.
    pub swap: bool,
}

impl Leftover {
    pub fn view(self, subject: &Subject, edition: &Edition) -> NodeView {
        NodeView {
            suggestion: self.suggestion.map(Box::new),
            ..NodeView::new(subject, edition, self.node)
        }
    }
}

impl From<Leftover> for InheritedLeftover {
    fn from(Leftover { node, suggestion }: Leftover) -> Self {
        Self {
            node: node.id,
            text: node.wording,
            suggestion,
        }
    }
}

/// Finds all the leftovers of a tree, oldest first. `standing` must be all its standing nodes.
pub async fn of_tree(db: &mut Reader, tree: &Tree, standing: &[Node]) -> Result<Vec<Leftover>> {
    let mut leftovers = of_lessons(&mut Editor::new(db, tree), tree, standing).await?;
    let mut inherited = HashMap::new();
    for import in db.imports(tree.id).await? {
        if import.edition == tree.edition.id
            && let ChangeDetail::Import { leftovers, .. } = ChangeDetail::of(&import)?
        {
            inherited.extend(leftovers.into_iter().map(|left| (left.node, left)));
        }
    }
    for node in standing {
        if let Some(left) = inherited.remove(&node.id)
            && question_key(&left.text) == question_key(&node.wording)
        {
            let (node, suggestion) = (node.clone(), left.suggestion);
            leftovers.push(Leftover { node, suggestion });
        }
    }
    leftovers.sort_by_key(|left| left.node.id);
    Ok(leftovers)
}

/// Finds the leftovers of some lessons, oldest first, in the tree as the editor has left it. `nodes`
/// must include all the standing nodes of those lessons.
pub async fn of_lessons(
    editor: &mut Editor<'_>,
    tree: &Tree,
    nodes: &[Node],
) -> Result<Vec<Leftover>> {
    let standing = || nodes.iter().filter(|node| node.stands());
    let guesses = standing().filter(|node| node.is_guess());
    let whole: HashSet<ChangeId> = guesses.filter_map(|guess| guess.lesson).collect();
    let questions: HashMap<ChangeId, &Node> = standing()
        .filter_map(|node| Some((node.lesson?, node)))
        .filter(|(lesson, _)| !whole.contains(lesson))
        .collect();
    let lessons: Vec<ChangeId> = questions.keys().copied().collect();
    let mut leftovers = Vec::new();
    for lesson in editor.stored().changes_by_id(tree.id, &lessons).await? {
        let node = questions[&lesson.id].clone();
        if let ChangeDetail::Lesson {
            question: Some(taught),
            answer: Some(side),
            ..
        } = ChangeDetail::of(&lesson)?
            && question_key(&taught) == question_key(&node.wording)
        {
            let suggestion = dropped_question(editor, tree, lesson.id, side).await?;
            leftovers.push(Leftover { node, suggestion });
        }
    }
    leftovers.sort_by_key(|left| left.node.id);
    Ok(leftovers)
}

/// Finds a question that was taught at a lesson's animal and has been dropped, though its own animal
/// still stands. `side` is the branch of the lesson's question that both animals were on.
async fn dropped_question(
    editor: &mut Editor<'_>,
    tree: &Tree,
    lesson: ChangeId,
    side: bool,
) -> Result<Option<Suggestion>> {
    // Each lesson that was taught at the animal retired its guess, and is that guess's successor.
    let nodes = editor.nodes_of_lesson(lesson).await?;
    let retired = nodes.iter().filter(|node| node.removed_by.is_none());
    let taught_there: Vec<NodeId> = retired.filter_map(|guess| guess.successor).collect();
    let mut questions = editor.nodes(&taught_there).await?;
    questions.retain(|question| !question.stands());
    questions.sort_by_key(|question| question.id);
    for question in questions {
        let Some(later) = question.lesson else {
            continue;
        };
        let mut nodes = editor.nodes_of_lesson(later).await?.into_iter();
        if let Some(animal) = nodes.find(|node| node.is_guess() && node.stands())
            && let Some(later) = editor
                .stored()
                .changes_by_id(tree.id, &[later])
                .await?
                .pop()
            && let ChangeDetail::Lesson {
                answer: Some(answer),
                ..
            } = ChangeDetail::of(&later)?
        {
            return Ok(Some(Suggestion {
                text: question.wording,
                animal: animal.wording,
                answer: Answer::from(answer).name().to_owned(),
                swap: answer != side,
            }));
        }
    }
    Ok(None)
}
