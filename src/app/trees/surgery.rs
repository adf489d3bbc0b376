//! The few ways in which a tree's shape changes. Each leaves it sound; the caller saves the edition.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::{
    app::{Error, Result},
    store::{Db, Edition, Node, Term},
};

/// Where a removed branch hung.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Cut {
    pub parent: i64,
    pub sibling: i64,
    pub sibling_place: i64,
    pub sibling_was_yes: bool,
}

/// A lesson's three nodes have consecutive ids: its question, the wrong guess's copy, its animal.
pub fn link_first_children(question: &mut Node, answer: bool) {
    let (copy, animal) = (Some(question.id + 1), Some(question.id + 2));
    (question.if_yes, question.if_no) = if answer {
        (animal, copy)
    } else {
        (copy, animal)
    };
}

/// This guess or, if lessons have retired it, its latest copy.
pub async fn latest_copy(db: &mut Db, edition: i64, mut node: Node) -> Result<Node> {
    while let (Some(question), None) = (node.successor, node.removed_by) {
        node = db.node(edition, question + 1).await?;
    }
    Ok(node)
}

/// Retires a guess for a question between its copy and a new guess. Returns the question, and the
/// new guess's id.
pub async fn split(
    db: &mut Db,
    edition: &mut Edition,
    wrong: &Node,
    (mut question, guess): (Node, Node),
    answer: bool,
) -> Result<(Node, i64)> {
    question.id = edition.take_id();
    link_first_children(&mut question, answer);
    let [copy, guess] = [wrong.clone(), guess].map(|node| {
        let id = edition.take_id();
        Node {
            id,
            place: id,
            parent: Some(question.id),
            ..node
        }
    });
    take_place(db, edition, &mut question, wrong).await?;
    edition.record_count += 2;
    edition.text_bytes += (question.wording.len() + guess.wording.len()) as i64;
    let guess_id = guess.id;
    let retired = Node {
        successor: Some(question.id),
        ..wrong.clone()
    };
    db.save_nodes(edition.id, &[retired, question.clone(), copy, guess])
        .await?;
    Ok((question, guess_id))
}

/// Removes a node, all below it and its parent, whose place its sibling takes. Returns the terms
/// that lost places too.
pub async fn cut(
    db: &mut Db,
    edition: &mut Edition,
    node: &Node,
    change: i64,
) -> Result<(Cut, Vec<Term>)> {
    let fault = "names the root, which cannot be deleted; import a file to replace the whole tree";
    let parent = node.parent.ok_or_else(|| Error::invalid("node", fault))?;
    let parent = db.node(edition.id, parent).await?;
    let sibling_was_yes = parent.if_no == Some(node.id);
    let mut sibling = db
        .node(
            edition.id,
            parent.child(sibling_was_yes).unwrap_or_default(),
        )
        .await?;
    let cut = Cut {
        parent: parent.id,
        sibling: sibling.id,
        sibling_place: sibling.place,
        sibling_was_yes,
    };

    let mut gone = db.branch(edition.id, node.id).await?;
    take_place(db, edition, &mut sibling, &parent).await?;
    db.save_nodes(edition.id, &[sibling]).await?;
    gone.push(parent);
    let terms = set_removed(db, edition.id, gone, Some((change, cut.sibling))).await?;
    Ok((cut, terms))
}

/// Undoes [`cut`], above whatever has become of the sibling.
pub async fn graft(db: &mut Db, edition: &mut Edition, cut: Cut, change: i64) -> Result<()> {
    let mut back = db.nodes_removed_by(edition.id, change).await?;
    let sibling = db.standing_node(edition.id, cut.sibling).await?;
    if let Some(parent) = back.iter_mut().find(|node| node.id == cut.parent) {
        take_place(db, edition, parent, &sibling).await?;
        *if cut.sibling_was_yes {
            &mut parent.if_yes
        } else {
            &mut parent.if_no
        } = Some(sibling.id);
        let sibling = Node {
            parent: Some(cut.parent),
            place: cut.sibling_place,
            ..sibling
        };
        db.save_nodes(edition.id, &[sibling]).await?;
    }
    set_removed(db, edition.id, back, None).await.map(drop)
}

/// Hangs `new` where `old` hangs. The caller saves `new`.
async fn take_place(db: &mut Db, edition: &mut Edition, new: &mut Node, old: &Node) -> Result<()> {
    (new.parent, new.place) = (old.parent, old.place);
    let Some(parent) = old.parent else {
        edition.root = new.id;
        return Ok(());
    };
    let mut parent = db.node(edition.id, parent).await?;
    *if parent.if_yes == Some(old.id) {
        &mut parent.if_yes
    } else {
        &mut parent.if_no
    } = Some(new.id);
    Ok(db.save_nodes(edition.id, &[parent]).await?)
}

/// Removes nodes, given the change and their successor, or brings them back; and with them their
/// terms' places and the evidence of the lessons that taught them.
async fn set_removed(
    db: &mut Db,
    edition: i64,
    mut nodes: Vec<Node>,
    removal: Option<(i64, i64)>,
) -> Result<Vec<Term>> {
    let mut gained = HashMap::<i64, i64>::new();
    for node in &mut nodes {
        (node.removed_by, node.successor) = removal.unzip();
        *gained.entry(node.term).or_default() += if removal.is_some() { -1 } else { 1 };
    }
    db.save_nodes(edition, &nodes).await?;

    let guesses = nodes.iter().filter(|node| node.is_guess());
    let lessons: Vec<i64> = guesses.filter_map(|node| node.lesson).collect();
    db.set_opinions_removed(edition, &lessons, removal.map(|(change, _)| change))
        .await?;

    let ids: Vec<i64> = gained.keys().copied().collect();
    let mut terms = db.terms(edition, &ids).await?;
    for term in &mut terms {
        term.places += gained[&term.id];
        term.merged_into = None;
    }
    db.save_terms(edition, &terms).await?;
    Ok(terms)
}
