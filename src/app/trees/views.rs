//! A tree and its parts, as the API shows them.

use serde::Serialize;
use utoipa::ToSchema;

use super::revert::leftovers::Suggestion;
use crate::{
    animals::subject::Subject,
    store::{Edition, Node, Term, Tree},
};

#[derive(Serialize, ToSchema)]
#[schema(as = Tree)]
pub struct TreeView {
    pub name: String,
    /// The id of the first question, or of the only guess.
    pub root: String,
    /// Distinct names, those known only to the smart guesser included.
    pub animal_count: i64,
    /// Questions and guesses.
    pub record_count: i64,
    /// A locked tree can be played but learns nothing.
    pub locked: bool,
    /// What the player thinks of, with its article: `an animal`, `a country`.
    pub subject: String,
    pub subject_plural: String,
    /// Whether names go without an article: "Is it Switzerland?".
    pub proper_names: bool,
    /// The language of the tree's texts.
    pub language: &'static str,
    /// Which lessons wait for a moderator: `none`, `flagged` or `all`.
    pub review: &'static str,
}

/// A question or a guess.
#[derive(Serialize, ToSchema)]
#[schema(as = Node)]
pub struct NodeView {
    /// Opaque, and never given to another node.
    pub id: String,
    /// `question` or `guess`.
    pub kind: &'static str,
    /// The question, or the animal's name.
    pub text: String,
    /// What to ask the player.
    pub prompt: String,
    /// For a question: the id of the node that a yes leads to.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub yes: Option<String>,
    /// For a question: the id of the node that a no leads to.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub no: Option<String>,
    /// After a lesson on an animal that the tree knew: the question that its earlier teacher
    /// answered the other way.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub parted_at: Option<String>,
    /// In `needs_rewording`: a wording to offer, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, value_type = Option<Suggestion>)]
    pub suggestion: Option<Box<Suggestion>>,
    /// In the reply to a rewording: the known animal or question that the node has become.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub merged_with: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Animal)]
pub struct AnimalView {
    pub id: String,
    pub name: String,
    /// How many of the tree's guesses name this animal. If there are none, only the smart guesser
    /// knows it.
    pub places: i64,
    /// Its other names.
    pub aliases: Vec<String>,
    #[schema(required)]
    pub emoji: Option<String>,
    /// How `like` or `search` matched it: `same` for its name or an alias however it is typed, or
    /// `similar` for a likely misspelling or an alias of several animals.
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub likeness: Option<&'static str>,
    /// With `match`: the alias that the name matched, if it was not the animal's own name. Show it
    /// beside a suggestion.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub alias: Option<String>,
    /// In the reply to a renaming: the known animal that this one has been merged with.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub merged_with: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Question)]
pub struct QuestionView {
    pub id: String,
    pub text: String,
    /// How many nodes ask this question. If there are none, only the smart guesser asks it.
    pub places: i64,
    /// In the reply to a rewording: the known question that this one has been merged with.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub merged_with: Option<String>,
}

impl From<Tree> for TreeView {
    fn from(tree: Tree) -> Self {
        Self {
            name: tree.name,
            root: public_id(&tree.edition, tree.edition.root),
            animal_count: tree.edition.animal_count,
            record_count: tree.edition.record_count,
            locked: tree.locked,
            subject: tree.subject.singular,
            subject_plural: tree.subject.plural,
            proper_names: tree.subject.proper_names,
            language: tree.subject.language.tag(),
            review: tree.review.name(),
        }
    }
}

impl NodeView {
    pub(super) fn new(subject: &Subject, edition: &Edition, node: Node) -> Self {
        let (kind, prompt) = if node.is_guess() {
            ("guess", subject.guess(&node.wording, subject.language))
        } else {
            ("question", node.wording.clone())
        };
        Self {
            id: public_id(edition, node.id),
            kind,
            text: node.wording,
            prompt,
            yes: node.if_yes.map(|id| public_id(edition, id)),
            no: node.if_no.map(|id| public_id(edition, id)),
            parted_at: None,
            suggestion: None,
            merged_with: None,
        }
    }

    pub(super) fn all(tree: &Tree, nodes: Vec<Node>) -> Vec<Self> {
        let view = |node| Self::new(&tree.subject, &tree.edition, node);
        nodes.into_iter().map(view).collect()
    }
}

impl AnimalView {
    pub(super) fn new(edition: &Edition, term: Term) -> Self {
        Self {
            id: public_id(edition, term.id),
            aliases: term.details().aliases.clone(),
            emoji: term.details().emoji.clone(),
            likeness: None,
            alias: None,
            merged_with: None,
            name: term.wording,
            places: term.places,
        }
    }
}

impl QuestionView {
    pub(super) fn new(edition: &Edition, term: Term) -> Self {
        Self {
            id: public_id(edition, term.id),
            text: term.wording,
            merged_with: None,
            places: term.places,
        }
    }
}

/// Makes the API's id for a node or a term. The tag keeps one edition's ids from matching
/// another's.
pub fn public_id(edition: &Edition, id: impl Into<i64>) -> String {
    format!("{}-{}", edition.tag, id.into())
}

/// Splits a public id into its edition's tag and its number.
pub fn split_public_id(id: &str) -> Option<(&str, i64)> {
    let (tag, number) = id.split_once('-')?;
    tag.bytes()
        .all(|byte| byte.is_ascii_alphanumeric())
        .then_some((tag, number.parse().ok()?))
}
