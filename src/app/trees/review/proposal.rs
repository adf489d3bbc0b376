//! Proposals, which are the lessons that wait for a moderator: how one is stored and shown, and
//! listing and rejecting them.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    animals::{
        answer::Answer,
        ids::{ChangeId, TermId},
    },
    app::{
        Code, Error, Moderator, Result, Trees, clock,
        paging::{PageQuery, Paging, list},
        trees::{history::ChangeDetail, teach::lesson::LessonContext},
    },
    store::{ChangeFilter, Proposal, Reader, Term, Transaction, Tree},
    words::messages,
};

/// How many of a tree's latest changes are searched for the approval of a proposal that is gone.
const CHANGES_SEARCHED: usize = 1_000;

messages! {
    enum NotWaiting {
        Approved = "review-already-approved",
        Otherwise = "review-not-waiting",
    }
}

/// The body of a proposal. It is stored as JSON, so a field may be added but never renamed.
#[derive(Serialize, Deserialize)]
pub struct HeldLesson {
    pub animal: String,
    /// The lesson's question, and its answer for the animal.
    pub contrast: Option<(String, bool)>,
    /// The tag of the edition that the ids in `context` belong to.
    pub tag: String,
    #[serde(rename = "occasion")]
    pub context: LessonContext,
    /// Whether an app named the author, who then has statistics.
    pub is_named: bool,
    /// Whether the author is one person, and not a key that may speak for many.
    pub is_one_person: bool,
}

/// A lesson that waits for a moderator.
#[derive(Serialize, ToSchema)]
#[schema(as = Proposal)]
pub struct ProposalView {
    pub id: i64,
    pub animal: String,
    /// The lesson's question. Null if a smart game's lesson gave none.
    #[schema(required)]
    pub question: Option<String>,
    /// `yes` or `no`: the question's answer for the animal.
    #[schema(required)]
    pub answer: Option<&'static str>,
    /// The wrong guess, which the question must tell from the animal. Null if the game made no
    /// guess, or the tree no longer has that animal.
    pub guess: Option<String>,
    /// The author, named as in the tree's changes.
    pub player: String,
    #[schema(required)]
    pub display_name: Option<String>,
    #[schema(format = DateTime)]
    pub at: String,
}

list! {
    /// The lessons that wait, oldest first.
    ProposalList of ProposalView
}

impl HeldLesson {
    pub fn of(proposal: &Proposal) -> Result<Self> {
        serde_json::from_str(&proposal.body).map_err(Error::internal)
    }
}

impl ProposalView {
    /// Shows a proposal with the texts of `held`, and the name of its wrong guess.
    pub(in crate::app::trees) fn new(
        proposal: Proposal,
        held: HeldLesson,
        guess: Option<String>,
    ) -> Self {
        let (question, answer) = held.contrast.unzip();
        Self {
            id: proposal.id,
            animal: held.animal,
            question,
            answer: answer.map(|yes| Answer::from(yes).name()),
            guess,
            player: proposal.player,
            display_name: proposal.display_name,
            at: clock::format(proposal.at),
        }
    }
}

impl Trees {
    /// Lists a page of the lessons that wait, oldest first.
    pub async fn list_proposals(
        &self,
        moderator: &Moderator,
        tree: &str,
        query: PageQuery,
    ) -> Result<ProposalList> {
        let (mut db, tree) = self.read_tree(moderator, tree).await?;
        let paging = Paging::new(query.after.as_deref(), query.limit)?;
        let (after, _) = paging.after_number(0)?;
        let mut proposals = db.proposals(tree.id, after, paging.rows_to_fetch()).await?;
        let next = paging.cut(&mut proposals, |proposal| proposal.id.to_string());
        let held = proposals.iter().map(HeldLesson::of);
        let held: Vec<HeldLesson> = held.collect::<Result<_>>()?;

        let mut guesses = Vec::new();
        for lessons in held.chunk_by(|a, b| a.tag == b.tag) {
            let wrong = || lessons.iter().map(|lesson| lesson.context.wrong);
            let ids: Vec<TermId> = wrong().flatten().collect();
            let today = terms_today(&mut db, &tree, &lessons[0].tag, &ids).await?;
            guesses.extend(wrong().map(|id| Some(today.get(&id?)?.wording.clone())));
        }
        let items = proposals.into_iter().zip(held).zip(guesses);
        let items = items.map(|((proposal, held), guess)| ProposalView::new(proposal, held, guess));
        Ok(ProposalList {
            items: items.collect(),
            next,
        })
    }

    /// Rejects a lesson that waits.
    pub async fn reject_proposal(&self, moderator: &Moderator, tree: &str, id: &str) -> Result<()> {
        let tx = self.reject_uncommitted(moderator, tree, id).await?;
        Ok(tx.commit().await?)
    }

    /// Rejects a lesson that waits, in a transaction that the caller must commit.
    pub(in crate::app) async fn reject_uncommitted(
        &self,
        moderator: &Moderator,
        tree: &str,
        id: &str,
    ) -> Result<Transaction> {
        let (mut tx, tree) = self.write_tree(moderator, tree).await?;
        let proposal = find_proposal(&mut tx, &tree, id).await?;
        tx.reject_proposal(tree.id, &proposal).await?;
        Ok(tx)
    }
}

/// Reads a proposal that still waits. If a moderator has lately approved it, the error says so.
pub(super) async fn find_proposal(db: &mut Reader, tree: &Tree, id: &str) -> Result<Proposal> {
    let not_waiting = || Error::said(Code::NotFound, NotWaiting::Otherwise);
    let id = id.parse().map_err(|_| not_waiting())?;
    if let Some(proposal) = db.proposal(tree.id, id).await? {
        return Ok(proposal);
    }
    let (everyone, newest) = (ChangeFilter::default(), ChangeId(i64::MAX));
    let latest = db.changes(tree.id, &everyone, newest, CHANGES_SEARCHED);
    for change in latest.await? {
        if let ChangeDetail::Lesson { proposal, .. } = ChangeDetail::of(&change)?
            && proposal == Some(id)
        {
            let mut error = Error::said(Code::NotFound, NotWaiting::Approved);
            error.context.change = Some(change.id.0);
            return Err(error);
        }
    }
    Err(not_waiting())
}

/// Maps ids of the edition with this tag to the terms that they are today, after any rewording or
/// import. An id is left out if the tree no longer has its animal or question.
pub(super) async fn terms_today(
    db: &mut Reader,
    tree: &Tree,
    tag: &str,
    ids: &[TermId],
) -> Result<HashMap<TermId, Term>> {
    let Some(edition) = db.edition_by_tag(tree.id, tag).await? else {
        return Ok(HashMap::new());
    };
    let merges = db.merges(&edition).await?;
    let merged: Vec<TermId> = ids.iter().map(|&id| merges.current(id)).collect();
    let mut known = HashMap::new();
    for term in db.terms(&edition, &merged).await? {
        let same = db.term_by_key(&tree.edition, term.kind, &term.folded);
        known.extend(
            same.await?
                .filter(Term::is_known)
                .map(|same| (term.id, same)),
        );
    }
    let pairs = ids.iter().zip(&merged);
    Ok(pairs
        .filter_map(|(&id, merged)| Some((id, known.get(merged)?.clone())))
        .collect())
}
