//! A moderator's rewording and deleting, of one node or of an animal or question everywhere.

use serde::Deserialize;
use utoipa::ToSchema;

use super::{
    AnimalView, NodeView, QuestionView,
    changes::{self, Deed, Edit},
    mentions,
    nodes::standing_node,
    room, surgery,
    terms::{find_term, term_for, typed},
};
use crate::{
    animals::tree::MAX_RECORDS,
    app::{
        App, Code, Error, Moderator, Result,
        caller::{Author, Person},
    },
    store::{Db, Edition, Mention, Node, Term, TermKind, Transaction, Tree},
};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"text": "Does it live only in water?"})))]
pub struct Rewording {
    /// The new question (at most 300 characters) or name (at most 100).
    #[schema(min_length = 1)]
    pub text: String,
}

/// One moderator's call on one tree.
struct Editor {
    tx: Transaction,
    tree: Tree,
    author: Author,
}

impl App {
    pub async fn reword_node(
        &self,
        moderator: &Moderator,
        (tree, node): (&str, &str),
        request: Rewording,
    ) -> Result<NodeView> {
        let mut editor = self.editor(moderator, tree).await?;
        let node = standing_node(&mut editor.tx, &editor.tree, node).await?;
        let (edition, id) = (editor.tree.edition.id, node.id);
        let term = editor.tx.term(edition, node.term).await?;
        editor.reword(term, vec![node], &request.text).await?;
        let node = editor.tx.node(edition, id).await?;
        Ok(NodeView::new(&editor.commit().await?, node))
    }

    pub async fn delete_node(&self, moderator: &Moderator, tree: &str, node: &str) -> Result<()> {
        let mut editor = self.editor(moderator, tree).await?;
        let node = standing_node(&mut editor.tx, &editor.tree, node).await?;
        editor.delete_branch(&node).await?;
        editor.commit().await.map(drop)
    }

    pub async fn reword_animal(
        &self,
        moderator: &Moderator,
        path: (&str, &str),
        request: Rewording,
    ) -> Result<AnimalView> {
        let (edition, term) = self
            .reword_term(moderator, path, TermKind::Animal, request)
            .await?;
        Ok(AnimalView::new(&edition, term))
    }

    pub async fn reword_question(
        &self,
        moderator: &Moderator,
        path: (&str, &str),
        request: Rewording,
    ) -> Result<QuestionView> {
        let (edition, term) = self
            .reword_term(moderator, path, TermKind::Question, request)
            .await?;
        Ok(QuestionView::new(&edition, term))
    }

    pub async fn delete_animal(&self, moderator: &Moderator, tree: &str, id: &str) -> Result<()> {
        let mut editor = self.editor(moderator, tree).await?;
        let edition = editor.tree.edition.id;
        let term = find_term(&mut editor.tx, &editor.tree.edition, TermKind::Animal, id).await?;
        while let Some(guess) = editor.tx.places_of(edition, term.id, 1).await?.pop() {
            if guess.parent.is_none() {
                let detail = "That would leave the tree without a single guess.";
                return Err(Error::new(Code::StillInTree, detail));
            }
            editor.delete_branch(&guess).await?;
        }
        if term.places == 0 {
            editor.delete_from_evidence(term).await?;
        }
        editor.commit().await.map(drop)
    }

    pub async fn delete_question(&self, moderator: &Moderator, tree: &str, id: &str) -> Result<()> {
        let mut editor = self.editor(moderator, tree).await?;
        let term = find_term(&mut editor.tx, &editor.tree.edition, TermKind::Question, id).await?;
        if term.places > 0 {
            let detail = "The tree asks this question. Reword it, or delete the nodes that ask it.";
            return Err(Error::new(Code::StillInTree, detail));
        }
        editor.delete_from_evidence(term).await?;
        editor.commit().await.map(drop)
    }

    async fn reword_term(
        &self,
        moderator: &Moderator,
        (tree, id): (&str, &str),
        kind: TermKind,
        request: Rewording,
    ) -> Result<(Edition, Term)> {
        let mut editor = self.editor(moderator, tree).await?;
        let edition = editor.tree.edition.id;
        let term = find_term(&mut editor.tx, &editor.tree.edition, kind, id).await?;
        let nodes = editor.tx.places_of(edition, term.id, MAX_RECORDS).await?;
        let reworded = editor.reword(term, nodes, &request.text).await?;
        let term = editor.tx.term(edition, reworded).await?;
        Ok((editor.commit().await?, term))
    }

    async fn editor(&self, moderator: &Moderator, tree: &str) -> Result<Editor> {
        let (tx, tree) = self.write_tree(moderator, tree).await?;
        Ok(Editor {
            tx,
            tree,
            author: self.author(moderator, &Person::default()),
        })
    }
}

impl Editor {
    /// Returns the id of the new wording's term.
    async fn reword(&mut self, old: Term, nodes: Vec<Node>, raw: &str) -> Result<i64> {
        let wording = typed(old.kind, "text", raw)?;
        // A term that loses its last place hands on all that it has.
        let mentions = if old.places == nodes.len() as i64 {
            self.mentions_of(&[old.id]).await?
        } else {
            Vec::new()
        };
        let mention_ids = mentions.iter().map(|mention| mention.id).collect();
        let from = nodes
            .first()
            .map_or(&old.wording, |node| &node.wording)
            .clone();
        let ids = nodes.iter().map(|node| node.id).collect();
        let variants = nodes.iter().filter(|node| node.wording != from);
        let variants = variants
            .map(|node| (node.id, node.wording.clone()))
            .collect();

        let edition = &mut self.tree.edition;
        let bytes_before = edition.text_bytes;
        let nodes = nodes
            .into_iter()
            .map(|node| (node, wording.as_str()))
            .collect();
        let term = reword(&mut self.tx, edition, (old, nodes, mentions), &wording).await?;
        if edition.text_bytes > bytes_before {
            room::check_size(edition)?;
        }
        let edit = Edit {
            from,
            to: wording,
            term,
            nodes: ids,
            mentions: mention_ids,
            variants,
        };
        self.record(&Deed::Edit(edit)).await?;
        Ok(term)
    }

    async fn delete_branch(&mut self, node: &Node) -> Result<()> {
        let deed = |mentions| Deed::Deletion {
            text: node.wording.clone(),
            branch: Some(node.id),
            mentions,
        };
        let change = self.record(&deed(Vec::new())).await?;
        let terms = surgery::cut(&mut self.tx, &mut self.tree.edition, node, change).await?;
        // A table's question that merely went with the branch stays in the evidence.
        let gone = terms.iter().filter(|term| {
            term.places == 0 && (term.kind == TermKind::Animal || term.id == node.term)
        });
        let gone: Vec<i64> = gone.map(|term| term.id).collect();
        let mentions = self.remove_mentions(&gone).await?;
        Ok(self.tx.set_deed(change, &deed(mentions).to_json()).await?)
    }

    async fn delete_from_evidence(&mut self, term: Term) -> Result<()> {
        let mentions = self.remove_mentions(&[term.id]).await?;
        self.record(&Deed::Deletion {
            text: term.wording,
            branch: None,
            mentions,
        })
        .await
        .map(drop)
    }

    /// Returns their ids.
    async fn remove_mentions(&mut self, terms: &[i64]) -> Result<Vec<i64>> {
        let standing = self.mentions_of(terms).await?;
        let ids = standing.iter().map(|mention| mention.id).collect();
        mentions::set_removed(&mut self.tx, &mut self.tree.edition, standing, true).await?;
        Ok(ids)
    }

    async fn mentions_of(&mut self, terms: &[i64]) -> Result<Vec<Mention>> {
        Ok(self
            .tx
            .mentions_of_terms(self.tree.edition.id, terms)
            .await?)
    }

    async fn record(&mut self, deed: &Deed) -> Result<i64> {
        changes::record(&mut self.tx, &self.tree, &self.author, deed).await
    }

    async fn commit(mut self) -> Result<Edition> {
        self.tx.save_revised_edition(&mut self.tree.edition).await?;
        self.tx.commit().await?;
        Ok(self.tree.edition)
    }
}

/// Moves some of a term's nodes, each with its own spelling, and some of its mentions to the term of
/// a new wording, whose id it returns. If that leaves the old term with nothing, the new one
/// inherits its evidence.
pub(super) async fn reword(
    db: &mut Db,
    edition: &mut Edition,
    (mut old, nodes, mut mentions): (Term, Vec<(Node, &str)>, Vec<Mention>),
    wording: &str,
) -> Result<i64> {
    let mut new = term_for(db, edition, old.kind, wording).await?;
    if new.id == old.id {
        wording.clone_into(&mut new.wording);
    } else {
        let places = nodes.iter().filter(|(node, _)| node.stands()).count() as i64;
        let standing = mentions.iter().filter(|mention| !mention.removed).count() as i64;
        edition.shift(&mut old, -places, -standing);
        edition.shift(&mut new, places, standing);
        new.merged_into = None;
        if !old.is_known() {
            old.merged_into = Some(new.id);
        }
        let of_nodes = nodes.iter().filter_map(|(node, _)| node.lesson);
        let of_mentions = mentions.iter().filter_map(|mention| mention.lesson);
        let lessons: Vec<i64> = of_nodes.chain(of_mentions).collect();
        db.move_opinions(edition.id, &lessons, (old.id, new.id))
            .await?;
        db.save_terms(edition.id, &[old]).await?;
    }
    let term = new.id;
    let mut reworded = Vec::new();
    for (node, spelling) in nodes {
        if node.stands() {
            edition.text_bytes += spelling.len() as i64 - node.wording.len() as i64;
        }
        reworded.push(Node {
            term,
            wording: spelling.to_owned(),
            ..node
        });
    }
    for mention in &mut mentions {
        mention.term = term;
    }
    db.save_nodes(edition.id, &reworded).await?;
    db.save_mentions(edition.id, &mentions).await?;
    db.save_terms(edition.id, &[new]).await?;
    Ok(term)
}
