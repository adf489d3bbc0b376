//! The use cases of Animals trees, in a folder for each thing that a user does with one.

mod bars;
mod browse;
mod cache;
mod catalogs;
mod edit;
mod editing;
mod excerpts;
mod facts;
mod guessers;
mod history;
mod limits;
mod lookup;
mod manage;
mod names;
mod refusals;
mod report;
mod revert;
mod review;
mod shape;
mod subject;
mod teach;
mod texts;
mod transfer;
mod views;

use std::sync::Arc;

pub(super) use bars::bar;
pub use bars::{BarList, BarQuery, BarView};
pub use browse::{
    health::HealthView,
    nodes::NodeList,
    terms::{AnimalList, AnimalQuery, QuestionList},
};
pub use edit::describe::AnimalUpdate;
pub use edit::{
    delete::{DeletionQuery, DeletionView, Part},
    reword::Rewording,
};
pub(super) use excerpts::read_excerpt;
pub use facts::{
    AnimalFactsView,
    edits::{FactsUpdate, NewAnimal, NewQuestion, UpdatedFactsView},
};
pub use manage::{TreeList, TreeUpdate};
pub(super) use names::Likeness;
pub(super) use report::count_game;
pub use report::{ReportQuery, ReportView};
pub use revert::{
    changes::{ChangeList, ChangeQuery},
    request::{Revert, RevertView},
};
pub(super) use review::hold::Submission;
pub use review::{
    ReviewSetting,
    approve::{Approval, ApprovedView},
    proposal::{ProposalList, ProposalView},
};
pub use teach::at_node::{NodeLesson, NodeLessonReply};
pub(super) use teach::{
    lesson::{Lesson, LessonContext, PreparedLesson},
    opinions::new_in_opinion,
    teacher::{GroupAnswers, Teacher, check_may_teach},
};
pub use transfer::{
    built_in::{DEFAULT_TREE, name_in, starter_name, zoo_name},
    copy::NewTree,
    files::{ExportQuery, FileFormat, ImportQuery, ImportView},
};
pub use views::{AnimalView, NodeView, QuestionView, TreeView};
pub(super) use views::{public_id, split_public_id};

use self::{
    cache::EditionCache, catalogs::CachedCatalog, excerpts::Excerpts,
    transfer::built_in::BuiltInTrees,
};
use super::{
    Caller, Permit, Result,
    access::{Limits, Pseudonyms, Queues},
};
use crate::{
    animals::{guesser::Guesser, names::Names},
    store::{Store, StoreError},
};

/// How much memory the indexes of animals' names may take.
const NAME_INDEX_BYTES: usize = 8 << 20;

/// The service that reads, teaches and edits trees. It owns every cache of their rows.
pub struct Trees {
    store: Arc<Store>,
    limits: Arc<Limits>,
    pseudonyms: Pseudonyms,
    queues: Arc<Queues>,
    built_in: BuiltInTrees,
    excerpts: Excerpts,
    name_indexes: EditionCache<Names>,
    guessers: EditionCache<Guesser>,
    catalogs: EditionCache<CachedCatalog>,
}

impl Trees {
    pub(super) async fn open(
        store: &Arc<Store>,
        limits: &Arc<Limits>,
        pseudonyms: &Pseudonyms,
        guesser_bytes: usize,
    ) -> Result<Self, StoreError> {
        let queues = Arc::default();
        Ok(Self {
            store: Arc::clone(store),
            limits: Arc::clone(limits),
            pseudonyms: pseudonyms.clone(),
            built_in: BuiltInTrees::open(store).await?,
            excerpts: Excerpts::default(),
            name_indexes: EditionCache::new(store, &queues, NAME_INDEX_BYTES),
            guessers: EditionCache::new(store, &queues, guesser_bytes),
            catalogs: EditionCache::new(store, &queues, guesser_bytes),
            queues,
        })
    }

    /// Waits until the caller may have a file in memory, which lasts until the file is imported.
    pub async fn permit_to_upload(&self, caller: &Caller) -> Result<Permit> {
        self.queues.permit_to_upload(caller).await
    }

    /// Counts the jobs, such as imports, that are running, and those that wait for their turn.
    pub(super) fn jobs(&self) -> (usize, usize) {
        self.queues.jobs()
    }

    /// Counts a lesson against the caller's rate limits.
    pub(super) fn admit_lesson(&self, caller: &Caller) -> Result<()> {
        self.limits.count_lesson(caller.identity)
    }
}
