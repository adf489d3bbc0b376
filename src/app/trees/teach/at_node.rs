//! Teaching a tree directly at one of its guesses, for a client that walks the tree with no game.

use serde::Deserialize;
use utoipa::ToSchema;

use super::{lesson::Lesson, teacher::Teacher};
use crate::{
    animals::{excerpt::Wanted, game::Shown, subject::Subject},
    app::{
        Caller, Code, Error, Result, Spoken, Trees,
        games::Idempotency,
        trees::{
            excerpts::read_excerpt,
            history::ChangeDetail,
            lookup::{find_node, standing_node},
            review::{
                hold::Submission,
                proposal::{HeldLesson, ProposalView},
            },
            shape::LessonNodes,
            views::NodeView,
        },
    },
    store::{Edition, Node, Reader, Tree},
};

/// A lesson that is taught at a guess of the tree.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"animal": "dog", "question": "Does it bark?", "answer": "yes"})))]
pub struct NodeLesson {
    /// The new animal. At most 100 characters.
    #[schema(min_length = 1)]
    pub animal: String,
    /// A question that tells the animal from the guess. At most 300 characters.
    #[schema(min_length = 1)]
    pub question: String,
    /// `yes` or `no`: the answer to the question for the new animal.
    pub answer: Spoken,
    /// Your app's id for the teacher. Ignored without an API key.
    #[schema(min_length = 1)]
    pub player: Option<String>,
    /// The name that moderators see beside the lesson.
    #[schema(min_length = 1)]
    pub display_name: Option<String>,
    /// A repeat at this node with the same key changes nothing and gets the first reply.
    #[schema(min_length = 1, max_length = 255)]
    pub idempotency_key: Option<String>,
}

/// What became of a lesson at a node.
pub enum NodeLessonReply {
    /// The lesson was stored, and this is its question.
    Taught(NodeView),
    /// The lesson waits for a moderator.
    Held(ProposalView),
}

impl Trees {
    /// Teaches a lesson at a guess. Its answer is read, and any refusal is worded, in the tree's
    /// language.
    pub async fn teach_node(
        &self,
        caller: &Caller,
        tree: &str,
        node: &str,
        request: NodeLesson,
    ) -> Result<NodeLessonReply> {
        let (_, tree) = self.read_tree(caller, tree).await?;
        let reply = self.teach_node_of(caller, &tree, node, request).await;
        reply.map_err(|error| error.in_language(tree.subject.language))
    }

    async fn teach_node_of(
        &self,
        caller: &Caller,
        seen: &Tree,
        node: &str,
        request: NodeLesson,
    ) -> Result<NodeLessonReply> {
        let person = caller.person(request.player.as_deref(), request.display_name.as_deref())?;
        let lesson = Lesson::parse(
            &request.animal,
            Some(&request.question),
            Some(&request.answer),
            seen.subject.language,
        )?;
        let idempotency = Idempotency::new(request.idempotency_key, || lesson.canonical())?;
        let idempotency = idempotency.map(|given| given.owned_by(caller));
        self.admit_lesson(caller)?;
        let mut db = self.store.read().await?;
        let refused = find_node(&mut db, seen, node).await?.1.term;
        drop(db);
        let lesson = self
            .prepare_lesson(caller, seen, lesson, &[refused])
            .await?;

        let (mut tx, mut tree) = self.write_tree(caller, &seen.name).await?;
        let wrong = match standing_node(&mut tx, &tree, node).await {
            Err(changed) if changed.code == Code::TreeChanged => {
                let first = first_reply(&mut tx, &tree, node, idempotency).await?;
                // Either reply may rest on a lesson in the writer's open batch, so wait for the disk.
                tx.commit().await?;
                return first.map(NodeLessonReply::Taught).ok_or(changed);
            }
            found => found?,
        };
        if !wrong.is_guess() {
            let detail = "That node is a question. A lesson is given at a guess.";
            return Err(Error::new(Code::WrongPhase, detail));
        }
        let author = self.pseudonyms.author(caller, &person);
        let submission = Submission {
            tree: &tree,
            person: &person,
            author: &author,
            lesson: &lesson,
            idempotency: idempotency.as_ref(),
            needs_review: false,
        };
        if let Some(proposal) = submission.hold_at(&mut tx, &wrong, &[]).await? {
            tx.commit().await?;
            let held = HeldLesson::of(&proposal)?;
            let view = ProposalView::new(proposal, held, Some(wrong.wording));
            return Ok(NodeLessonReply::Held(view));
        }
        let teacher = Teacher::new(&mut tx, &mut tree, &person, &author).await?;
        let taught = teacher.teach_at(wrong, &lesson, idempotency).await?;
        let view = reply(
            &mut tx,
            &tree.subject,
            &tree.edition,
            taught.question,
            taught.parted_at,
        )
        .await?;
        tx.commit().await?;
        Ok(NodeLessonReply::Taught(view))
    }
}

/// Rebuilds the reply to the lesson that retired this guess, if that lesson came with the same
/// idempotency key.
async fn first_reply(
    db: &mut Reader,
    tree: &Tree,
    node: &str,
    idempotency: Option<Idempotency>,
) -> Result<Option<NodeView>> {
    let (edition, retired) = find_node(db, tree, node).await?;
    let (Some(idempotency), Some(next), None) =
        (idempotency, retired.successor, retired.removed_by)
    else {
        return Ok(None);
    };
    let mut question = db.node(&edition, next).await?;
    let change = db
        .changes_by_id(tree.id, question.lesson.as_slice())
        .await?
        .pop();
    match change.map(|change| ChangeDetail::of(&change)).transpose()? {
        Some(ChangeDetail::Lesson {
            answer: Some(answer),
            receipt: Some(receipt),
            ..
        }) if receipt.key == idempotency.key => {
            idempotency.check_same(Some(receipt.fingerprint))?;
            LessonNodes::from(question.id).link(&mut question, answer);
            reply(db, &tree.subject, &edition, question, receipt.parted_at)
                .await
                .map(Some)
        }
        _ => Ok(None),
    }
}

/// Shows a lesson's new question, in today's wording.
async fn reply(
    db: &mut Reader,
    subject: &Subject,
    edition: &Edition,
    mut question: Node,
    parted_at: Option<Shown>,
) -> Result<NodeView> {
    let asked = Shown::node(question.id, question.term);
    let shown: Vec<Shown> = parted_at.into_iter().chain([asked]).collect();
    let excerpt = read_excerpt(db, edition, &Wanted { shown, ahead: None }).await?;
    let parted_at = parted_at.map(|shown| excerpt.text(&shown));
    question.wording = excerpt.text(&asked);
    Ok(NodeView {
        parted_at,
        ..NodeView::new(subject, edition, question)
    })
}
