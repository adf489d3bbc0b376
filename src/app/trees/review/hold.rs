//! Deciding whether a lesson is held for review, and putting it in the queue.

use super::proposal::HeldLesson;
use crate::{
    animals::{ids::TermId, smart::percent},
    app::{
        Code, Error, Result,
        access::{Author, Person},
        clock,
        games::Idempotency,
        trees::{
            facts::contradicts_settled,
            history::written_by,
            teach::{
                lesson::{LessonContext, PreparedLesson},
                teacher::check_may_teach,
            },
            texts::key_of,
        },
    },
    store::{ChangeFilter, Db, Node, Proposal, Reader, Review, Term, TermKind, Tree},
    words::messages,
};

/// The most lessons of one person that may wait at once.
const MOST_PER_PERSON: usize = 20;
/// The most lessons that may wait at once in one tree.
const MOST_PER_TREE: usize = 1_000;
/// The most answers that a held lesson keeps. Of a longer path to a guess, it keeps the last.
const MOST_ANSWERS: usize = 100;

messages! {
    enum QueueFull {
        ForPerson = "review-full-for-person",
        ForTree = "review-full-for-tree",
    }
}

/// A lesson that someone has sent to a tree, and that is about to be either held or taught.
pub struct Submission<'a> {
    pub tree: &'a Tree,
    pub person: &'a Person,
    pub author: &'a Author,
    pub lesson: &'a PreparedLesson,
    pub idempotency: Option<&'a Idempotency>,
    /// Whether the lesson is to be held whatever the tree's `review` says.
    pub needs_review: bool,
}

impl Submission<'_> {
    /// Holds a lesson that was given at a guess of the tree, if it needs review. Returns `None` if
    /// it does not, and the caller is to teach it. `wrong_guesses` are all that its game made.
    pub async fn hold_at(
        &self,
        db: &mut Db,
        wrong: &Node,
        wrong_guesses: &[TermId],
    ) -> Result<Option<Proposal>> {
        let is_held = self.must_wait(db).await?;
        if !is_held && !self.tree.edition.has_settlements() {
            return Ok(None);
        }
        self.lesson.require_contrast()?;
        let path = db.path_to(&self.tree.edition, wrong.id).await?;
        if !is_held
            && !self
                .contradicts_settled(db, &LessonContext::of_path(&path))
                .await?
        {
            return Ok(None);
        }
        self.lesson.check_fits_path(&self.tree.subject, &path)?;
        let context = LessonContext {
            wrong_guesses: wrong_guesses.to_vec(),
            ..LessonContext::of_path(&path[path.len().saturating_sub(MOST_ANSWERS + 1)..])
        };
        self.queue(db, context).await.map(Some)
    }

    /// Holds a smart game's lesson, if it needs review. Returns `None` if it does not, and the
    /// caller is to teach it.
    pub async fn hold(&self, db: &mut Db, context: &LessonContext) -> Result<Option<Proposal>> {
        match self.must_wait(db).await? || self.contradicts_settled(db, context).await? {
            true => self.queue(db, context.clone()).await.map(Some),
            false => Ok(None),
        }
    }

    /// Whether the tree's `review` holds this lesson.
    async fn must_wait(&self, db: &mut Reader) -> Result<bool> {
        match self.tree.review {
            _ if self.needs_review => Ok(true),
            Review::None => Ok(false),
            Review::Flagged => self.has_new_flagged_text(db).await,
            Review::All => Ok(true),
        }
    }

    /// Whether the lesson says the opposite of a settled fact: of its animal by its question or by
    /// the answers before it, or of the wrong guess by its question. It then waits on any tree.
    async fn contradicts_settled(&self, db: &mut Reader, context: &LessonContext) -> Result<bool> {
        let edition = &self.tree.edition;
        if !edition.has_settlements() {
            return Ok(false);
        }
        let (mut answers, mut claims) = (context.answers.clone(), Vec::new());
        if let Some((text, answer)) = &self.lesson.contrast
            && let Some(question) = self.term(db, TermKind::Question, text).await?
        {
            answers.push((question, percent(*answer)));
            claims.extend(
                context
                    .wrong
                    .map(|wrong| (wrong, question, percent(!answer))),
            );
        }
        if let Some(animal) = self.term(db, TermKind::Animal, &self.lesson.animal).await? {
            claims.extend(
                answers
                    .into_iter()
                    .map(|(question, yes)| (animal, question, yes)),
            );
        }
        contradicts_settled(db, edition, &claims).await
    }

    /// Finds the animal or the question with this wording, if the tree knows it.
    async fn term(&self, db: &mut Reader, kind: TermKind, text: &str) -> Result<Option<TermId>> {
        let term = db
            .term_by_key(&self.tree.edition, kind, &key_of(kind, text))
            .await?;
        Ok(term.filter(Term::is_known).map(|term| term.id))
    }

    /// Whether the filter flagged a text of the lesson that the tree does not have yet.
    async fn has_new_flagged_text(&self, db: &mut Reader) -> Result<bool> {
        for (kind, text) in self.lesson.flagged_texts() {
            if self.term(db, kind, text).await?.is_none() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Adds the lesson to the queue. If it repeats an earlier proposal, returns that one instead.
    async fn queue(&self, db: &mut Db, context: LessonContext) -> Result<Proposal> {
        check_may_teach(db, self.tree, self.author).await?;
        let node = context.node;
        let held = HeldLesson {
            animal: self.lesson.animal.clone(),
            contrast: self.lesson.contrast.clone(),
            tag: self.tree.edition.tag.clone(),
            context,
            is_named: self.person.player.is_some(),
            is_one_person: self.author.is_one_person,
        };
        let new = Proposal {
            id: 0,
            player: self.author.player.clone(),
            display_name: self.author.display_name.clone(),
            at: clock::now(),
            body: serde_json::to_string(&held).map_err(Error::internal)?,
            idempotency_key: self.idempotency.map(|given| given.key.clone()),
            fingerprint: self.idempotency.map(|given| given.fingerprint),
        };
        for earlier in db.proposals_like(self.tree.id, &new).await? {
            if earlier.body == new.body {
                return Ok(earlier);
            }
            if earlier.is_rejected() {
                if earlier.fingerprint == new.fingerprint {
                    let body = new.body;
                    return Ok(Proposal { body, ..earlier });
                }
            } else if let Some(given) = self.idempotency
                && HeldLesson::of(&earlier)?.context.node == node
            {
                given.check_same(earlier.fingerprint)?;
                return Ok(earlier);
            }
        }
        self.check_room(db).await?;
        Ok(db.insert_proposal(self.tree.id, &new).await?)
    }

    /// Refuses a lesson if its author, or the tree, already has too many waiting.
    async fn check_room(&self, db: &mut Reader) -> Result<()> {
        let (tree, everyone) = (self.tree.id, ChangeFilter::default());
        let own = written_by(&self.author.player);
        if self.author.is_one_person && db.count_proposals(tree, &own).await? >= MOST_PER_PERSON {
            return Err(Error::said(Code::TreeFull, QueueFull::ForPerson));
        }
        if db.count_proposals(tree, &everyone).await? >= MOST_PER_TREE {
            return Err(Error::said(Code::TreeFull, QueueFull::ForTree));
        }
        Ok(())
    }
}
