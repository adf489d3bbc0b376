//! The few ways in which a tree's shape changes. Each of them leaves a valid tree.

use super::{limits, texts::key_of};
use crate::{
    animals::{
        ids::{ChangeId, NodeId},
        tree::MAX_DEPTH,
    },
    app::{Error, Result},
    store::{Editor, Node, TermKind},
};

/// How many nodes to read at once when walking a large branch.
pub const NODES_PER_READ: usize = 1_024;

/// The three nodes that a [`split`] adds, which have consecutive ids.
#[derive(Clone, Copy)]
pub struct LessonNodes {
    pub question: NodeId,
    /// The copy of the node that was split, which stands below the question.
    pub copy: NodeId,
    pub animal: NodeId,
}

impl From<NodeId> for LessonNodes {
    fn from(question: NodeId) -> Self {
        Self {
            question,
            copy: NodeId(question.0 + 1),
            animal: NodeId(question.0 + 2),
        }
    }
}

impl LessonNodes {
    /// Gives the question the children that it was taught with.
    pub fn link(self, question: &mut Node, answer: bool) {
        let (copy, animal) = (Some(self.copy), Some(self.animal));
        (question.if_yes, question.if_no) = if answer {
            (animal, copy)
        } else {
            (copy, animal)
        };
    }
}

/// The question and the new animal's guess that a [`split`] adds.
pub struct Fork {
    pub question: Node,
    pub animal: Node,
    /// The question's answer for the new animal.
    pub answer: bool,
}

/// The change that removed some nodes, and the node to go on from.
#[derive(Clone, Copy)]
struct Removal {
    change: ChangeId,
    successor: NodeId,
}

/// Returns this node or, if splits have retired it, its latest copy.
pub async fn latest_copy(editor: &mut Editor<'_>, mut node: Node) -> Result<Node> {
    while let (Some(question), None) = (node.successor, node.removed_by) {
        node = editor.node(LessonNodes::from(question).copy).await?;
    }
    Ok(node)
}

/// Retires a node, and puts a question in its place that leads to the node's copy or to a new
/// guess.
pub async fn split(editor: &mut Editor<'_>, wrong: &Node, fork: Fork) -> Result<LessonNodes> {
    let ids = LessonNodes::from(editor.next_node_id());
    let mut question = Node {
        place: wrong.place,
        parent: wrong.parent,
        original_parent: wrong.original_parent,
        ..fork.question
    };
    ids.link(&mut question, fork.answer);
    let below = |id: NodeId, node| Node {
        place: id.0,
        parent: Some(ids.question),
        original_parent: Some(ids.question),
        ..node
    };
    let copy = below(ids.copy, wrong.clone());
    editor
        .add_nodes([question, copy, below(ids.animal, fork.animal)])
        .await?;
    editor
        .change_node(wrong.id, |wrong| wrong.successor = Some(ids.question))
        .await?;
    let children: Vec<_> = wrong.children().collect();
    editor
        .change_nodes(&children, |child| child.parent = Some(ids.copy))
        .await?;
    replace_child(editor, wrong, ids.question).await?;
    Ok(ids)
}

/// Removes a branch as [`detach`] does, and with it the evidence of the lessons that taught it.
pub async fn cut(editor: &mut Editor<'_>, node: &Node, change: ChangeId) -> Result<()> {
    for lesson in detach(editor, node, change).await? {
        editor.set_opinions_counted(lesson, false);
    }
    Ok(())
}

/// Undoes [`cut`] as [`reattach`] does, with the lessons' evidence. Returns false if it cannot.
pub async fn restore(editor: &mut Editor<'_>, branches: &[NodeId]) -> Result<bool> {
    let lessons = reattach(editor, branches).await?;
    for &lesson in lessons.iter().flatten() {
        editor.set_opinions_counted(lesson, true);
    }
    Ok(lessons.is_some())
}

/// Removes a node, all below it and its parent, whose place its sibling takes. Returns the lessons
/// that taught the removed guesses.
///
/// The removed rows keep their links, and the parent keeps the sibling's old place, so that they
/// have all that [`graft`] needs.
pub async fn detach(
    editor: &mut Editor<'_>,
    node: &Node,
    change: ChangeId,
) -> Result<Vec<ChangeId>> {
    let fault = "names the root, which cannot be deleted; import a file to replace the whole tree";
    let parent = node.parent.ok_or_else(|| Error::invalid("node", fault))?;
    let parent = editor.node(parent).await?;
    let successor = parent.other_child(node.id).ok_or_else(unsound)?;
    let removal = Some(Removal { change, successor });

    let mut vacated = parent.place;
    let move_up = |sibling: &mut Node| {
        sibling.parent = parent.parent;
        std::mem::swap(&mut sibling.place, &mut vacated);
    };
    editor.change_node(successor, move_up).await?;
    replace_child(editor, &parent, successor).await?;
    let remove = |parent: &mut Node| {
        parent.place = vacated;
        mark(parent, removal);
    };
    editor.change_node(parent.id, remove).await?;
    set_removed(editor, node.id, removal).await
}

/// Brings back branches that were detached in this order, and returns the lessons that taught their
/// guesses. Returns `None`, with nothing done, if one lies inside a branch that has been cut since.
///
/// Other cuts may have taken the questions above a branch. Those cuts are undone first and then
/// made again, so the tree ends as if this one had never happened, whatever their order.
pub async fn reattach(
    editor: &mut Editor<'_>,
    branches: &[NodeId],
) -> Result<Option<Vec<ChangeId>>> {
    for &branch in branches {
        if cuts_above(editor, branch).await?.is_none() {
            return Ok(None);
        }
    }
    let mut lessons = Vec::new();
    for &branch in branches.iter().rev() {
        let above = cuts_above(editor, branch).await?.ok_or_else(unsound)?;
        for &(other_branch, _) in above.iter().rev() {
            graft(editor, other_branch).await?;
        }
        lessons.extend(graft(editor, branch).await?);
        for (other_branch, change) in above {
            let node = editor.node(other_branch).await?;
            detach(editor, &node, change).await?;
        }
    }
    Ok(Some(lessons))
}

/// Returns the guess that a question leads to, if all that the question does is to ask for it.
pub async fn guess_named_by(editor: &mut Editor<'_>, question: &Node) -> Result<Option<Node>> {
    let Some(yes) = question.if_yes else {
        return Ok(None);
    };
    let guess = editor.node(yes).await?;
    let is_named = guess.is_guess()
        && editor.subject().asks_for(&question.wording, &guess.wording)
        && editor.term(question.term).await?.mentions == 0;
    Ok(is_named.then_some(guess))
}

/// Tells whether a question such as "Is it a crow?" is free to single out the animal of that name.
/// "Is it a dinosaur?" is not if it is a column of the sheet, and so a fact of many animals.
pub async fn can_ask_by_name(editor: &mut Editor<'_>, question: &str) -> Result<bool> {
    let key = key_of(TermKind::Question, question);
    let known = editor.find_term(TermKind::Question, &key).await?;
    Ok(known.is_none_or(|question| question.mentions == 0))
}

/// Tells whether removing so many guesses would leave the tree with none.
pub fn are_all_guesses(editor: &Editor<'_>, count: usize) -> bool {
    2 * count as i64 > editor.edition().record_count
}

/// Reads all the guesses of a standing branch.
pub async fn guesses_below(editor: &mut Editor<'_>, top: NodeId) -> Result<Vec<Node>> {
    let (mut guesses, mut level) = (Vec::new(), vec![top]);
    while !level.is_empty() {
        let nodes = editor.nodes(&level).await?;
        level = nodes.iter().flat_map(Node::children).collect();
        guesses.extend(nodes.into_iter().filter(Node::is_guess));
    }
    Ok(guesses)
}

/// Refuses a tree that has grown too deep by gaining these branches, new or restored.
pub async fn check_depth(editor: &mut Editor<'_>, gained: &[NodeId]) -> Result<()> {
    // A tree has fewer questions than guesses.
    if editor.edition().record_count / 2 <= MAX_DEPTH as i64 {
        return Ok(());
    }
    let (mut top, mut depth) = (editor.edition().root, 0);
    if let [only] = *gained {
        let mut node = editor.node(only).await?;
        if !node.stands() {
            return Ok(());
        }
        top = node.parent.unwrap_or(top);
        while let Some(parent) = node.parent {
            depth += usize::from(parent != top);
            node = editor.node(parent).await?;
        }
    }
    let mut level = vec![top];
    while !level.is_empty() {
        limits::check_depth(depth)?;
        let mut below = Vec::new();
        for ids in level.chunks(NODES_PER_READ) {
            below.extend(editor.nodes(ids).await?.iter().flat_map(Node::children));
            // Restored nodes come from memory, so nothing else would let other requests in.
            tokio::task::yield_now().await;
        }
        (level, depth) = (below, depth + 1);
    }
    Ok(())
}

/// Lists the branches whose cuts took the questions above this branch, nearest first, each with its
/// change. Returns `None` if this branch lies inside one that is cut.
async fn cuts_above(
    editor: &mut Editor<'_>,
    branch: NodeId,
) -> Result<Option<Vec<(NodeId, ChangeId)>>> {
    let mut cuts = Vec::new();
    let mut next = parent_of(editor, branch).await?.original_parent;
    while let Some(id) = next {
        let above = editor.node(id).await?;
        let above = latest_copy(editor, above).await?;
        let Some((sibling, change)) = above.successor.zip(above.removed_by) else {
            break;
        };
        let Some(other_branch) = above.other_child(sibling) else {
            return Ok(None);
        };
        cuts.push((other_branch, change));
        next = above.original_parent;
    }
    Ok(Some(cuts))
}

/// Undoes one [`detach`], putting its question back above whatever has become of the sibling.
async fn graft(editor: &mut Editor<'_>, branch: NodeId) -> Result<Vec<ChangeId>> {
    let question = parent_of(editor, branch).await?;
    let mut sibling = question.clone();
    while let Some(successor) = sibling.successor {
        sibling = editor.node(successor).await?;
    }
    let move_down =
        |node: &mut Node| (node.parent, node.place) = (Some(question.id), question.place);
    editor.change_node(sibling.id, move_down).await?;
    replace_child(editor, &sibling, question.id).await?;
    let bring_back = |node: &mut Node| {
        (node.parent, node.place) = (sibling.parent, sibling.place);
        if node.if_yes == Some(branch) {
            node.if_no = Some(sibling.id);
        } else {
            node.if_yes = Some(sibling.id);
        }
        mark(node, None);
    };
    editor.change_node(question.id, bring_back).await?;
    set_removed(editor, branch, None).await
}

async fn parent_of(editor: &mut Editor<'_>, id: NodeId) -> Result<Node> {
    let parent = editor.node(id).await?.parent.ok_or_else(unsound)?;
    Ok(editor.node(parent).await?)
}

/// Makes the parent of `old`, if it has one, lead to `new` instead.
async fn replace_child(editor: &mut Editor<'_>, old: &Node, new: NodeId) -> Result<()> {
    let relink = |parent: &mut Node| {
        if parent.if_yes == Some(old.id) {
            parent.if_yes = Some(new);
        } else {
            parent.if_no = Some(new);
        }
    };
    Ok(editor.change_nodes(old.parent.as_slice(), relink).await?)
}

/// Marks a branch as removed or as standing, and returns the lessons that taught its guesses.
async fn set_removed(
    editor: &mut Editor<'_>,
    top: NodeId,
    removal: Option<Removal>,
) -> Result<Vec<ChangeId>> {
    let (mut level, mut lessons) = (vec![top], Vec::new());
    while !level.is_empty() {
        let mut below = Vec::new();
        let visit = |node: &mut Node| {
            mark(node, removal);
            below.extend(node.children());
            lessons.extend(node.lesson.filter(|_| node.is_guess()));
        };
        editor.change_nodes(&level, visit).await?;
        level = below;
    }
    Ok(lessons)
}

fn mark(node: &mut Node, removal: Option<Removal>) {
    node.removed_by = removal.map(|removal| removal.change);
    node.successor = removal.map(|removal| removal.successor);
}

/// Makes the error for stored nodes that do not form a tree.
pub fn unsound() -> Error {
    Error::internal("a stored tree is not sound")
}
