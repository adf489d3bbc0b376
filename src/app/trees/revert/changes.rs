//! Showing a tree's history: who changed the tree, and how.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::leftovers;
use crate::{
    animals::ids::ChangeId,
    app::{
        Moderator, Result, Trees, clock, input,
        paging::{Paging, list},
        trees::{
            history::{ChangeDetail, Deleted, FactTopic, Reworded},
            views::NodeView,
        },
    },
    store::{Change, ChangeFilter, Editor, Reader, Tree},
    words::{Language, Message, messages},
};

/// How an import's change names the starter as its source.
pub const FROM_STARTER: &str = "the starter";
/// How an import's change names a copied tree as its source. The tree's name follows.
pub const FROM_TREE: &str = "the tree ";

messages! {
    enum Summary<'a> {
        Taught { animal: &'a str } = "change-taught",
        TaughtWith { animal: &'a str, question: &'a str, is_yes: bool } = "change-taught-with",
        Reworded { from: &'a str, to: &'a str } = "change-reworded",
        Described { name: &'a str } = "change-described",
        Deleted { text: &'a str } = "change-deleted",
        Settled { animal: &'a str, question: &'a str, answer: &'static str } = "change-settled",
        HandedBack { animal: &'a str, question: &'a str } = "change-handed-back",
        Facts { count: usize } = "change-facts",
        Added { text: &'a str } = "change-added",
        ImportedFile { records: i64, format: &'a str } = "change-imported-file",
        ImportedTree { records: i64, tree: &'a str } = "change-imported-tree",
        ImportedStarter { records: i64 } = "change-imported-starter",
        Reverted { changes: usize, opinions: usize } = "change-reverted",
        ImportsBack { count: usize } = "change-imports-back",
        LessonsAside { count: usize } = "change-lessons-aside",
    }
}

/// An entry in a tree's history.
#[derive(Serialize, ToSchema)]
#[schema(as = Change)]
pub struct ChangeView {
    pub id: i64,
    /// `lesson`, `edit`, `deletion`, `import` or `revert`. More may come.
    pub kind: &'static str,
    /// The author: your app's id for a person, `anon:…` for a keyless caller, `key:N` for a key
    /// that named nobody, or `command-line`. Null once the person has been erased.
    #[schema(required)]
    pub player: Option<String>,
    #[schema(required)]
    pub display_name: Option<String>,
    #[schema(format = DateTime)]
    pub at: String,
    /// What was done, in words. It quotes what players wrote.
    pub summary: String,
    /// The id of the revert that undid this change. Reverting an import also undoes every change
    /// that came after it.
    #[schema(required)]
    pub reverted_by: Option<i64>,
    /// False once it has been reverted, and while an import has replaced the content that it changed.
    pub in_force: bool,
    /// In the list of changes, this is a reverted lesson's question that the tree still needs, and
    /// that has not been reworded yet.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub needs_rewording: Option<NodeView>,
}

list! {
    /// A tree's changes, newest first.
    ChangeList of ChangeView
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct ChangeQuery {
    /// Lists only this author's changes.
    #[param(min_length = 1)]
    pub player: Option<String>,
    /// Lists only those made at this time or later.
    #[param(format = DateTime)]
    pub since: Option<String>,
    /// The `next` of the page before.
    pub after: Option<String>,
    #[param(minimum = 1, maximum = 1000, default = 100)]
    pub limit: Option<u32>,
    /// The language of the summaries, as a tag such as `es`. English by default.
    #[param(value_type = Option<String>)]
    pub language: Option<Language>,
}

impl ChangeView {
    /// Shows a change, with its summary in `language`.
    pub(super) fn new(change: Change, tree: &Tree, language: Language) -> Result<Self> {
        let detail = ChangeDetail::of(&change)?;
        let is_revert = matches!(detail, ChangeDetail::Revert { .. });
        let (kind, summary) = describe(&detail, language);
        Ok(Self {
            id: change.id.0,
            kind,
            player: change.player,
            display_name: change.display_name,
            at: clock::format(change.at),
            summary,
            reverted_by: change.reverted_by.map(i64::from),
            in_force: change.reverted_by.is_none()
                && (is_revert || change.edition == tree.edition.id),
            needs_rewording: None,
        })
    }
}

/// Returns a change's kind in the API, and its summary.
fn describe(detail: &ChangeDetail, language: Language) -> (&'static str, String) {
    let (kind, summary) = match detail {
        ChangeDetail::Lesson {
            animal,
            question: Some(question),
            answer: Some(is_yes),
            ..
        } => {
            let is_yes = *is_yes;
            (
                "lesson",
                Summary::TaughtWith {
                    animal,
                    question,
                    is_yes,
                },
            )
        }
        ChangeDetail::Lesson { animal, .. } => ("lesson", Summary::Taught { animal }),
        ChangeDetail::Edit(Reworded { from, to, .. }) => ("edit", Summary::Reworded { from, to }),
        ChangeDetail::Description(described) => {
            let name = &described.name;
            ("edit", Summary::Described { name })
        }
        ChangeDetail::Deletion(Deleted { text, .. }) => ("deletion", Summary::Deleted { text }),
        ChangeDetail::Facts(change) => ("edit", facts_changed(&change.topic)),
        ChangeDetail::Import {
            source, records, ..
        } => ("import", imported(source, *records)),
        &ChangeDetail::Revert {
            changes,
            opinions,
            lessons_set_aside,
            reinstated,
            ..
        } => {
            let parts = [
                Some(Summary::Reverted { changes, opinions }),
                (reinstated > 0).then_some(Summary::ImportsBack { count: reinstated }),
                (lessons_set_aside > 0).then_some(Summary::LessonsAside {
                    count: lessons_set_aside,
                }),
            ];
            let parts = parts.iter().flatten().map(|part| part.say(language));
            return ("revert", parts.collect::<Vec<_>>().join(". "));
        }
    };
    (kind, summary.say(language))
}

/// Sums up a change to facts.
fn facts_changed(topic: &FactTopic) -> Summary<'_> {
    match topic {
        FactTopic::Fact {
            animal,
            question,
            percent,
        } => {
            let answer = match percent {
                None => return Summary::HandedBack { animal, question },
                Some(100) => "yes",
                Some(0) => "no",
                Some(_) => "sometimes",
            };
            Summary::Settled {
                animal,
                question,
                answer,
            }
        }
        &FactTopic::Facts { count } => Summary::Facts { count },
        FactTopic::Animal { name: text, .. } | FactTopic::Question { text, .. } => {
            Summary::Added { text }
        }
    }
}

/// Sums up an import. Its stored `source` is "the starter", "the tree NAME" or "a FORMAT file".
fn imported(source: &str, records: i64) -> Summary<'_> {
    match source.strip_prefix(FROM_TREE) {
        Some(tree) => Summary::ImportedTree { records, tree },
        None if source == FROM_STARTER => Summary::ImportedStarter { records },
        None => {
            let format = source.trim_start_matches("a ").trim_end_matches(" file");
            Summary::ImportedFile { records, format }
        }
    }
}

/// Checks a request's `player` and `since`, and makes a filter of them.
pub(super) fn filter(player: Option<&str>, since: Option<&str>) -> Result<ChangeFilter> {
    Ok(ChangeFilter {
        player: input::optional_name("player", player)?,
        since: since
            .map(|since| clock::parse("since", since))
            .transpose()?,
    })
}

/// Shows each change as it stands in today's tree.
async fn views(
    db: &mut Reader,
    tree: &Tree,
    changes: Vec<Change>,
    language: Language,
) -> Result<Vec<ChangeView>> {
    let mut set_aside_by = HashMap::new();
    if changes
        .iter()
        .any(|change| change.edition != tree.edition.id)
    {
        let imports = db.imports(tree.id).await?.into_iter();
        set_aside_by
            .extend(imports.filter_map(|import| Some((import.edition, import.reverted_by?))));
    }
    let ids: Vec<ChangeId> = changes.iter().map(|change| change.id).collect();
    let nodes = db.nodes_of_lessons(&tree.edition, &ids).await?;
    let leftovers = leftovers::of_lessons(&mut Editor::new(db, tree), tree, &nodes).await?;
    let by_lesson = leftovers.into_iter().map(|left| (left.node.lesson, left));
    let mut leftovers: HashMap<_, _> = by_lesson.collect();
    let view = |change: Change| {
        let revert = set_aside_by.get(&change.edition);
        let leftover = leftovers.remove(&Some(change.id));
        let mut view = ChangeView::new(change, tree, language)?;
        if !view.in_force {
            view.reverted_by = view.reverted_by.or(revert.map(|revert| revert.0));
        }
        view.needs_rewording = leftover.map(|left| left.view(&tree.subject, &tree.edition));
        Ok(view)
    };
    changes.into_iter().map(view).collect()
}

impl Trees {
    /// Lists a page of a tree's history, newest first.
    pub async fn list_changes(
        &self,
        moderator: &Moderator,
        tree: &str,
        query: ChangeQuery,
    ) -> Result<ChangeList> {
        let (mut db, tree) = self.read_tree(moderator, tree).await?;
        let filter = filter(query.player.as_deref(), query.since.as_deref())?;
        let paging = Paging::new(query.after.as_deref(), query.limit)?;
        let (before, _) = paging.after_number(i64::MAX)?;
        let mut changes = db
            .changes(tree.id, &filter, ChangeId(before), paging.rows_to_fetch())
            .await?;
        let next = paging.cut(&mut changes, |change| change.id.to_string());
        let items = views(&mut db, &tree, changes, query.language.unwrap_or_default()).await?;
        Ok(ChangeList { items, next })
    }
}
