//! Listing who changed a tree, and how.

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
            history::{ChangeDetail, Deleted, Reworded},
            views::NodeView,
        },
    },
    store::{Change, ChangeFilter, Reader, Tree},
};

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
    /// The id of the change that reverted this one, or the import that it was made after.
    #[schema(required)]
    pub reverted_by: Option<i64>,
    /// False once it has been reverted, and while an import has replaced the content that it changed.
    pub in_force: bool,
    /// In the list of changes: a lesson's question that outlives its animal and is not yet reworded.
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
}

impl ChangeView {
    pub(super) fn new(change: Change, tree: &Tree) -> Result<Self> {
        let detail = ChangeDetail::of(&change)?;
        let is_revert = matches!(detail, ChangeDetail::Revert { .. });
        let (kind, summary) = describe(&detail);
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

/// Its kind and its summary.
fn describe(detail: &ChangeDetail) -> (&'static str, String) {
    match detail {
        ChangeDetail::Lesson {
            animal,
            question: Some(question),
            answer: Some(answer),
            ..
        } => {
            let answer = if *answer { "yes" } else { "no" };
            (
                "lesson",
                format!("Taught \"{animal}\", with {answer} to \"{question}\""),
            )
        }
        ChangeDetail::Lesson { animal, .. } => ("lesson", format!("Taught \"{animal}\"")),
        ChangeDetail::Edit(Reworded { from, to, .. }) => {
            ("edit", format!("Reworded \"{from}\" as \"{to}\""))
        }
        ChangeDetail::Description(described) => (
            "edit",
            format!("Changed the aliases or the emoji of \"{}\"", described.name),
        ),
        ChangeDetail::Deletion(Deleted { text, .. }) => ("deletion", format!("Deleted \"{text}\"")),
        ChangeDetail::Import {
            source, records, ..
        } => (
            "import",
            format!("Imported {records} records from {source}"),
        ),
        ChangeDetail::Revert {
            changes,
            opinions,
            lessons_set_aside,
            reinstated,
        } => {
            let mut summary = format!("Reverted changes: {changes}. Opinions removed: {opinions}");
            for (what, count) in [
                ("Imports brought back", reinstated),
                ("Lessons set aside", lessons_set_aside),
            ] {
                if *count > 0 {
                    summary += &format!(". {what}: {count}");
                }
            }
            ("revert", summary)
        }
    }
}

pub(super) fn filter(player: Option<&str>, since: Option<&str>) -> Result<ChangeFilter> {
    Ok(ChangeFilter {
        player: input::optional_name("player", player)?,
        since: since
            .map(|since| clock::parse("since", since))
            .transpose()?,
    })
}

/// Shows each change as it stands in today's tree.
async fn views(db: &mut Reader, tree: &Tree, changes: Vec<Change>) -> Result<Vec<ChangeView>> {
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
    let unmended = leftovers::needs_rewording(db, tree, &nodes)
        .await?
        .into_iter();
    let mut unmended: HashMap<_, _> = unmended.map(|node| (node.lesson, node)).collect();
    let view = |change: Change| {
        let (revert, node) = (
            set_aside_by.get(&change.edition),
            unmended.remove(&Some(change.id)),
        );
        let mut view = ChangeView::new(change, tree)?;
        if !view.in_force {
            view.reverted_by = view.reverted_by.or(revert.map(|revert| revert.0));
        }
        view.needs_rewording = node.map(|node| NodeView::new(&tree.subject, &tree.edition, node));
        Ok(view)
    };
    changes.into_iter().map(view).collect()
}

impl Trees {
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
        let items = views(&mut db, &tree, changes).await?;
        Ok(ChangeList { items, next })
    }
}
