//! Deciding whether a lesson must wait, and putting it in the queue.

use super::proposal::{Occasion, Proposed};
use crate::{
    animals::{filter, smart::percent},
    app::{
        Code, Error, Result,
        access::{Author, Person},
        clock,
        games::Idempotency,
        trees::{
            teach::{lesson::Lesson, teacher::check_may_teach},
            texts::key_of,
        },
    },
    store::{ChangeFilter, Db, Node, Proposal, Reader, Review, Tree},
    words::messages,
};

const MOST_PER_PERSON: usize = 20;
const MOST_PER_TREE: usize = 1_000;
/// Of a longer way to a guess, the last are kept.
const MOST_ANSWERS: usize = 100;

messages! {
    enum Full {
        ForPerson = "review-full-for-person",
        ForTree = "review-full-for-tree",
    }
}

/// A lesson on its way into a tree, inside a transaction.
pub struct Offer<'a> {
    pub tree: &'a Tree,
    pub person: &'a Person,
    pub author: &'a Author,
    pub lesson: &'a Lesson,
    pub idempotency: Option<&'a Idempotency>,
}

impl Offer<'_> {
    /// For a lesson at a standing guess. `None` if it need not wait, and is to be taught.
    pub async fn hold_at(&self, db: &mut Db, wrong: &Node) -> Result<Option<Proposal>> {
        if !self.must_wait(db).await? {
            return Ok(None);
        }
        self.lesson.require_contrast()?;
        let path = db.path_to(&self.tree.edition, wrong.id).await?;
        let asked = path.iter().filter(|node| !node.is_guess());
        let asked = asked.map(|node| node.wording.as_str());
        self.lesson
            .check_is_news(&self.tree.subject, Some(&wrong.wording), asked)?;
        let way = path
            .windows(2)
            .skip(path.len().saturating_sub(MOST_ANSWERS + 1));
        let answers = way.map(|step| (step[0].term, percent(step[0].if_yes == Some(step[1].id))));
        let occasion = Occasion {
            node: Some(wrong.id),
            wrong: Some(wrong.term),
            answers: answers.collect(),
        };
        self.queue(db, occasion).await.map(Some)
    }

    /// For a smart game's lesson. `None` if it need not wait, and is to be taught.
    pub async fn hold(&self, db: &mut Db, occasion: Occasion) -> Result<Option<Proposal>> {
        match self.must_wait(db).await? {
            true => self.queue(db, occasion).await.map(Some),
            false => Ok(None),
        }
    }

    /// A text that the tree already has never waits.
    async fn must_wait(&self, db: &mut Reader) -> Result<bool> {
        let Self { tree, lesson, .. } = self;
        if tree.review == Review::None {
            return Ok(false);
        }
        for (kind, text) in lesson.texts() {
            let term = db
                .term_by_key(&tree.edition, kind, &key_of(kind, text))
                .await?;
            let is_new = !term.is_some_and(|term| term.is_known());
            let is_flagged = || filter::flag(text, tree.subject.language).is_some();
            if is_new && (tree.review == Review::All || is_flagged()) {
                check_may_teach(db, tree, self.author).await?;
                return Ok(true);
            }
        }
        Ok(false)
    }

    async fn queue(&self, db: &mut Db, occasion: Occasion) -> Result<Proposal> {
        let node = occasion.node;
        let proposed = Proposed {
            animal: self.lesson.animal.clone(),
            contrast: self.lesson.contrast.clone(),
            tag: self.tree.edition.tag.clone(),
            occasion,
            is_named: self.person.player.is_some(),
            is_one_person: self.author.is_one_person,
        };
        let new = Proposal {
            id: 0,
            player: self.author.player.clone(),
            display_name: self.author.display_name.clone(),
            at: clock::now(),
            body: serde_json::to_string(&proposed).map_err(Error::internal)?,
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
                && Proposed::of(&earlier)?.occasion.node == node
            {
                given.check_same(earlier.fingerprint)?;
                return Ok(earlier);
            }
        }
        self.check_room(db).await?;
        Ok(db.insert_proposal(self.tree.id, &new).await?)
    }

    async fn check_room(&self, db: &mut Reader) -> Result<()> {
        let (tree, everyone) = (self.tree.id, ChangeFilter::default());
        let own = ChangeFilter {
            player: Some(self.author.player.clone()),
            since: None,
        };
        if self.author.is_one_person && db.count_proposals(tree, &own).await? >= MOST_PER_PERSON {
            return Err(Error::said(Code::TreeFull, Full::ForPerson));
        }
        if db.count_proposals(tree, &everyone).await? >= MOST_PER_TREE {
            return Err(Error::said(Code::TreeFull, Full::ForTree));
        }
        Ok(())
    }
}
