//! How each kind of change is undone.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::leftovers;
use crate::{
    animals::{
        ids::{ChangeId, EditionId, NodeId},
        subject::Subject,
    },
    app::{
        Result,
        trees::{
            edit::{describe::describe_back, reword::NewWording},
            facts::{LoadedEvidence, undo::Mending},
            history::{ChangeDetail, Deleted, Reworded},
            shape,
            texts::key_of,
            views::NodeView,
        },
    },
    store::{Change, Editor, Node, THIS_CHANGE, TermKind, Tree},
    words::messages,
};

messages! {
    /// Why a revert skips a change.
    pub enum Skip {
        AlreadyReverted = "skip-already-reverted",
        ChangedAgain = "skip-changed-again",
        MadeTheTree = "skip-made-the-tree",
        LaterImport = "skip-later-import",
        OnlyImportBack = "skip-only-import-back",
        ContentSwitched = "skip-content-switched",
        IsARevert = "skip-is-a-revert",
        AnimalDeleted = "skip-animal-deleted",
        DeletedSince = "skip-deleted-since",
        OnlyGuess = "skip-only-guess",
        InDeletedBranch = "skip-in-deleted-branch",
        LessonImported = "skip-lesson-imported",
        EditImported = "skip-edit-imported",
        RewordedAgain = "skip-reworded-again",
    }
}

/// The result of undoing one change. An error is the reason for skipping it, and then nothing was
/// done.
type Undone<T = ()> = std::result::Result<T, Skip>;

/// The state of one revert of one tree, while it undoes one change after another.
pub struct Undoing<'a> {
    tree: &'a Tree,
    /// Whether the changes were named by id. Only then does reverting a revert bring an import
    /// back.
    is_by_id: bool,
    /// The nodes of the undone lessons, among which a question may be left that needs rewording.
    lesson_nodes: BTreeMap<EditionId, BTreeSet<NodeId>>,
    /// The branches that have come back, which may make the tree too deep.
    restored_branches: BTreeMap<EditionId, Vec<NodeId>>,
    /// The animals that may need placing again, so that truthful answers still reach them.
    mendings: BTreeMap<EditionId, Mending>,
    /// All the tree's imports, which are read when they are first needed.
    imports: Option<Vec<Change>>,
    /// The imports that have been brought back, each still naming the revert that had undone it.
    pub reinstated: Vec<Change>,
}

impl<'a> Undoing<'a> {
    pub fn new(tree: &'a Tree, is_by_id: bool) -> Self {
        Self {
            tree,
            is_by_id,
            lesson_nodes: BTreeMap::new(),
            restored_branches: BTreeMap::new(),
            mendings: BTreeMap::new(),
            imports: None,
            reinstated: Vec::new(),
        }
    }

    /// Undoes one change in the editor, or says why it must be skipped.
    pub async fn undo(&mut self, editor: &mut Editor<'_>, change: &Change) -> Result<Undone> {
        if change.reverted_by.is_some() {
            return Ok(Err(Skip::AlreadyReverted));
        }
        let detail = ChangeDetail::of(change)?;
        if change.edition != editor.current()
            && let Err(reason) = check_undoable_after_import(editor, &detail).await?
        {
            return Ok(Err(reason));
        }
        editor.open(change.edition).await?;
        let undone = match detail {
            ChangeDetail::Lesson { .. } => self.take_back(editor, change).await?,
            ChangeDetail::Edit(reworded) => reword_back(editor, change.id, reworded).await?,
            ChangeDetail::Description(described) => {
                match describe_back(editor, *described).await? {
                    true => Ok(()),
                    false => Err(Skip::ChangedAgain),
                }
            }
            ChangeDetail::Deletion(deleted) => self.put_back(editor, change.id, deleted).await?,
            ChangeDetail::Facts(facts) => {
                let mending = self.mendings.entry(change.edition).or_default();
                mending.undo(editor, change.id, facts).await?
            }
            ChangeDetail::Import {
                replaced,
                earlier_subject,
                ..
            } => match replaced {
                None => Err(Skip::MadeTheTree),
                Some(_) if change.edition != editor.current() => Err(Skip::LaterImport),
                Some(replaced) => {
                    editor.restore_subject(earlier_subject);
                    Ok(editor.make_current(replaced).await?)
                }
            },
            ChangeDetail::Revert {
                changes,
                opinions,
                reinstated,
                earlier_subject,
                ..
            } => match self
                .bring_back_imports(editor, change, earlier_subject)
                .await?
            {
                Ok(imports) if imports == changes + opinions + reinstated => Ok(()),
                Ok(_) => Err(Skip::OnlyImportBack),
                Err(reason) => Err(reason),
            },
        };
        if undone.is_ok() {
            editor.mark_reverted(change.id);
        }
        Ok(undone)
    }

    /// Checks the tree once all the changes are undone. Returns the undone lessons' questions that
    /// still stand as they were taught.
    pub async fn finish(
        &mut self,
        editor: &mut Editor<'_>,
        evidence: Option<&LoadedEvidence>,
    ) -> Result<Vec<NodeView>> {
        for (edition, mending) in std::mem::take(&mut self.mendings) {
            editor.open(edition).await?;
            mending.finish(editor, evidence).await?;
        }
        for (&edition, branches) in &self.restored_branches {
            editor.open(edition).await?;
            shape::check_depth(editor, branches).await?;
        }
        editor.open(editor.current()).await?;
        let ids = self.lesson_nodes.remove(&editor.current());
        let nodes = editor
            .nodes(&Vec::from_iter(ids.unwrap_or_default()))
            .await?;
        let leftovers = leftovers::of_lessons(editor, self.tree, &nodes).await?;
        let views = leftovers.into_iter();
        Ok(views
            .map(|left| left.view(&self.tree.subject, editor.edition()))
            .collect())
    }

    /// Puts the imports that a revert undid back in force, with all that was done after them, and
    /// counts them.
    async fn bring_back_imports(
        &mut self,
        editor: &mut Editor<'_>,
        revert: &Change,
        earlier_subject: Option<Subject>,
    ) -> Result<Undone<usize>> {
        let is_its = |import: &Change| import.reverted_by == Some(revert.id);
        if self.is_by_id && !self.reinstated.iter().any(is_its) {
            let imports = match &mut self.imports {
                Some(imports) => imports,
                unread => unread.insert(editor.stored().imports(self.tree.id).await?),
            };
            for import in imports.iter().filter(|import| is_its(import)) {
                let current = Some(editor.current());
                if !matches!(ChangeDetail::of(import)?, ChangeDetail::Import { replaced, .. } if replaced == current)
                {
                    return Ok(Err(Skip::ContentSwitched));
                }
                editor.make_current(import.edition).await?;
                editor.restore_subject(earlier_subject.clone());
                editor.reinstate(import.id);
                self.reinstated.push(import.clone());
            }
        }
        Ok(
            match self
                .reinstated
                .iter()
                .filter(|import| is_its(import))
                .count()
            {
                0 => Err(Skip::IsARevert),
                imports => Ok(imports),
            },
        )
    }

    /// Undoes a lesson: removes its animal and its evidence, and takes it off its author's
    /// statistics.
    async fn take_back(&mut self, editor: &mut Editor<'_>, lesson: &Change) -> Result<Undone> {
        let nodes = editor.nodes_of_lesson(lesson.id).await?;
        let noted = self.lesson_nodes.entry(lesson.edition).or_default();
        noted.extend(nodes.iter().map(|node| node.id));

        let guesses: Vec<_> = nodes.into_iter().filter(Node::is_guess).collect();
        // A lesson teaches one guess, but settling its animal's facts may have made several of it.
        let standing: Vec<_> = guesses.iter().filter(|guess| guess.stands()).collect();
        if !guesses.is_empty() && standing.is_empty() {
            return Ok(Err(Skip::AnimalDeleted));
        }
        if shape::are_all_guesses(editor, standing.len()) {
            return Ok(Err(Skip::OnlyGuess));
        }
        if !editor.delete_mentions_of_lesson(lesson.id).await? && guesses.is_empty() {
            return Ok(Err(Skip::AnimalDeleted));
        }
        for guess in standing {
            let guess = editor.node(guess.id).await?;
            shape::cut(editor, &guess, THIS_CHANGE).await?;
        }
        editor.set_opinions_counted(lesson.id, false);
        if let Some(player) = &lesson.player {
            editor.take_back_lesson(player);
        }
        Ok(Ok(()))
    }

    /// Undoes a deletion.
    async fn put_back(
        &mut self,
        editor: &mut Editor<'_>,
        id: ChangeId,
        deleted: Deleted,
    ) -> Result<Undone> {
        let branches: Vec<_> = deleted
            .branch
            .into_iter()
            .chain(deleted.more_branches)
            .collect();
        if !shape::restore(editor, &branches).await? {
            return Ok(Err(Skip::InDeletedBranch));
        }
        for &branch in &branches {
            let mending = self.mendings.entry(editor.edition().id).or_default();
            mending.note_return(editor, branch, id).await?;
        }
        if !branches.is_empty() {
            let noted = self.restored_branches.entry(editor.edition().id);
            noted.or_default().extend(branches);
        }
        editor
            .change_mentions(&deleted.mentions, |mention| mention.removed = false)
            .await?;
        Ok(Ok(()))
    }
}

/// Checks whether a change to content that an import has replaced can be undone. The imported file
/// may have been exported with the change in it, and then undoing the change in the earlier content
/// would do nothing for players.
async fn check_undoable_after_import(
    editor: &mut Editor<'_>,
    detail: &ChangeDetail,
) -> Result<Undone> {
    match detail {
        ChangeDetail::Lesson {
            animal, question, ..
        } => {
            editor.open(editor.current()).await?;
            let question = question
                .iter()
                .map(|question| (TermKind::Question, question));
            for (kind, text) in question.chain([(TermKind::Animal, animal)]) {
                let term = editor.find_term(kind, &key_of(kind, text)).await?;
                if term.is_some_and(|term| term.is_known()) {
                    return Ok(Err(Skip::LessonImported));
                }
            }
            Ok(Ok(()))
        }
        ChangeDetail::Edit(_)
        | ChangeDetail::Description(_)
        | ChangeDetail::Deletion(_)
        | ChangeDetail::Facts(_) => Ok(Err(Skip::EditImported)),
        ChangeDetail::Import { .. } | ChangeDetail::Revert { .. } => Ok(Ok(())),
    }
}

/// Undoes a rewording. Deleted nodes and mentions get their old wording too, in case their deletion
/// is reverted later.
async fn reword_back(editor: &mut Editor<'_>, id: ChangeId, edit: Reworded) -> Result<Undone> {
    let mut spellings: HashMap<NodeId, String> = edit.variants.into_iter().collect();
    let (mut nodes, mut variants) = (Vec::new(), HashMap::new());
    for node in editor.nodes(&edit.nodes).await? {
        let spelling = spellings.remove(&node.id);
        let node = shape::latest_copy(editor, node).await?;
        if node.wording == edit.to {
            nodes.push(node.id);
            variants.extend(spelling.map(|spelling| (node.id, spelling)));
        }
    }
    // Nodes that a change to facts has added since go back too, unless others keep the new wording.
    if editor.edition().has_settlements() {
        let reworded: BTreeSet<_> = nodes.iter().copied().collect();
        let mut others = editor.places_of(edit.term).await?;
        others.retain(|node| !reworded.contains(&node.id));
        if others.iter().all(|node| node.placed_by > Some(id)) {
            nodes.extend(others.iter().map(|node| node.id));
        }
    }
    let mut mentions = editor.mentions(&edit.mentions).await?;
    mentions.retain(|mention| mention.term == edit.term);
    let mentions: Vec<_> = mentions.iter().map(|mention| mention.id).collect();
    if nodes.is_empty() && (mentions.is_empty() || !edit.nodes.is_empty()) {
        return Ok(Err(Skip::RewordedAgain));
    }
    if let Some(described) = edit.described {
        describe_back(editor, *described).await?;
    }
    let back = NewWording {
        old: edit.term,
        nodes: &nodes,
        mentions: &mentions,
        wording: &edit.from,
        swap: edit.swap,
        variants,
    };
    back.apply(editor).await?;
    Ok(Ok(()))
}
