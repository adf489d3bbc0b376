//! Approving a proposal: finding where it belongs in a tree that may have changed since, and
//! teaching it there as its author's lesson.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::proposal::{HeldLesson, ProposalView, find_proposal, terms_today};
use crate::{
    animals::{
        answer::Answer,
        ids::{NodeId, TermId},
    },
    app::{
        Code, Error, Moderator, Result, Spoken, Trees,
        access::{Author, Person},
        games::Idempotency,
        trees::{
            shape::LessonNodes,
            teach::{
                lesson::{Lesson, LessonContext},
                teacher::Teacher,
            },
            texts::key_of,
            views::NodeView,
        },
    },
    store::{Edition, Node, Proposal, Reader, TermKind, Transaction, Tree},
    words::{Language, messages},
};

messages! {
    enum ApprovalRefusal {
        QuestionTaken { guess: String } = "review-question-taken",
    }
}

/// Corrections to the proposal. What is left out stays as it was proposed.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"question": "Does it bark?"})))]
pub struct Approval {
    #[schema(min_length = 1)]
    pub animal: Option<String>,
    #[schema(min_length = 1)]
    pub question: Option<String>,
    /// `yes` or `no`.
    pub answer: Option<Spoken>,
    /// The language in which a refusal is worded, as a tag such as `es`. English by default.
    #[schema(value_type = Option<String>)]
    pub language: Option<Language>,
}

/// The proposal as it was taught.
#[derive(Serialize, ToSchema)]
#[schema(as = ApprovedProposal)]
pub struct ApprovedView {
    #[serde(flatten)]
    pub proposal: ProposalView,
    /// The tree's new question. Null if the lesson went only to the evidence: it came from a smart
    /// game, or the tree has since come to guess that animal there.
    #[schema(required)]
    pub node: Option<NodeView>,
}

impl Approval {
    /// Returns the held lesson with these corrections made.
    fn correct(self, held: &HeldLesson, language: Language) -> Result<Lesson> {
        let (question, answer) = held.contrast.clone().unzip();
        let answer = answer.map(|yes| Spoken(Answer::from(yes).name().to_owned()));
        Lesson::parse(
            self.animal.as_ref().unwrap_or(&held.animal),
            self.question.or(question).as_deref(),
            self.answer.or(answer).as_ref(),
            language,
        )
    }
}

impl Trees {
    /// Approves a lesson that waits, with a moderator's corrections.
    pub async fn approve_proposal(
        &self,
        moderator: &Moderator,
        name: &str,
        id: &str,
        approval: Approval,
    ) -> Result<ApprovedView> {
        let language = approval.language.unwrap_or_default();
        let approved = self
            .approve_uncommitted(moderator, name, id, approval)
            .await;
        let (view, tx) = approved.map_err(|error| error.in_language(language))?;
        tx.commit().await?;
        Ok(view)
    }

    /// Approves a lesson that waits, in a transaction that the caller must commit.
    pub(in crate::app) async fn approve_uncommitted(
        &self,
        moderator: &Moderator,
        name: &str,
        id: &str,
        approval: Approval,
    ) -> Result<(ApprovedView, Transaction)> {
        let (mut db, tree) = self.read_tree(moderator, name).await?;
        let held = HeldLesson::of(&find_proposal(&mut db, &tree, id).await?)?;
        let (context, _) = context_today(&mut db, &tree, &held).await?;
        drop(db);
        let lesson = approval.correct(&held, tree.subject.language)?;
        let lesson = self.prepare_lesson(moderator, &tree, lesson, &context.wrong_guesses);
        let lesson = lesson.await?;

        let (mut tx, mut tree) = self.write_tree(moderator, name).await?;
        let proposal = find_proposal(&mut tx, &tree, id).await?;
        tx.delete_proposal(tree.id, proposal.id).await?;
        let (context, wrong_names) = context_today(&mut tx, &tree, &held).await?;
        lesson.check_not_guessed(&tree.subject, &wrong_names)?;
        let mut wrong_name = context.wrong.and(wrong_names.last().cloned());
        let mut guess = None;
        if held.context.node.is_some() {
            guess = Some(guess_for(&mut tx, &tree.edition, &context, &lesson).await?);
        }

        let (person, author) = authorship(&proposal, &held);
        // A lock stops players from teaching, but not a moderator from approving.
        tree.locked = false;
        let teacher = Teacher::new(&mut tx, &mut tree, &person, &author).await?;
        let teacher = teacher.approving(proposal.id, context.clone());
        let animal = key_of(TermKind::Animal, &lesson.animal);
        let node = match guess.filter(|guess| key_of(TermKind::Animal, &guess.wording) != animal) {
            Some(guess) => {
                let keyed = proposal.idempotency_key.clone().zip(proposal.fingerprint);
                let idempotency = keyed.map(|(key, fingerprint)| Idempotency { key, fingerprint });
                let rival = wrong_name.insert(guess.wording.clone());
                let taught = teacher.teach_at(guess, &lesson, idempotency).await;
                Some(
                    taught
                        .map_err(|error| for_moderator(error, rival))?
                        .question,
                )
            }
            None => {
                teacher.teach_guesser(&lesson, context).await?;
                None
            }
        };
        let taught = HeldLesson {
            animal: lesson.animal.clone(),
            contrast: lesson.contrast.clone(),
            ..held
        };
        let view = ApprovedView {
            proposal: ProposalView::new(proposal, taught, wrong_name),
            node: node.map(|node| NodeView::new(&tree.subject, &tree.edition, node)),
        };
        Ok((view, tx))
    }
}

/// Returns the person who sent a proposal, and the author to credit with it.
fn authorship(proposal: &Proposal, held: &HeldLesson) -> (Person, Author) {
    let person = Person {
        player: held.is_named.then(|| proposal.player.clone()),
        display_name: proposal.display_name.clone(),
    };
    let author = Author {
        player: proposal.player.clone(),
        display_name: proposal.display_name.clone(),
        is_one_person: held.is_one_person,
    };
    (person, author)
}

/// Rewords `question_already_asked` for a moderator. The question was new when the player gave it,
/// so the refusal names the `rival` that the tree has since come to guess after it.
fn for_moderator(error: Error, rival: &str) -> Error {
    if error.code != Code::QuestionAlreadyAsked {
        return error;
    }
    let guess = rival.to_owned();
    Error::said(error.code, ApprovalRefusal::QuestionTaken { guess }).in_field("question")
}

/// Translates a held lesson's context into today's ids, leaving out what the tree no longer has.
/// Its node is wherever the wrong guess stands today. Also returns the names of the wrong guesses,
/// oldest first.
async fn context_today(
    db: &mut Reader,
    tree: &Tree,
    held: &HeldLesson,
) -> Result<(LessonContext, Vec<String>)> {
    let (then, edition) = (&held.context, &tree.edition);
    let guesses = || then.wrong_guesses.iter().chain(&then.wrong);
    let questions = then.answers.iter().map(|(question, _)| question);
    let ids: Vec<TermId> = questions.chain(guesses()).copied().collect();
    let today = terms_today(db, tree, &held.tag, &ids).await?;

    let wrong = then.wrong.and_then(|id| Some(today.get(&id)?.id));
    let mut node = match then.node.filter(|_| held.tag == edition.tag) {
        Some(node) => standing_copy(db, edition, node).await?,
        None => None,
    };
    if let (None, Some(wrong)) = (node, wrong) {
        node = db.places_of(edition, wrong, 1).await?.pop();
    }
    let answers = then.answers.iter();
    let answers = answers.filter_map(|(question, yes)| Some((today.get(question)?.id, *yes)));
    let guesses = guesses().filter_map(|id| today.get(id));
    let (wrong_guesses, names) = guesses.map(|term| (term.id, term.wording.clone())).unzip();
    let context = LessonContext {
        node,
        wrong,
        wrong_guesses,
        answers: answers.collect(),
    };
    Ok((context, names))
}

/// Finds the guess at which to teach a held lesson. That is its wrong guess, if it still stands and
/// the lesson's question is not asked above it. Otherwise it is the guess that the player's answers
/// lead to, taking no for a question that they never saw.
async fn guess_for(
    db: &mut Reader,
    edition: &Edition,
    context: &LessonContext,
    lesson: &Lesson,
) -> Result<Node> {
    let (question, answer) = lesson.require_contrast()?;
    let key = key_of(TermKind::Question, question);
    let question = db.term_by_key(edition, TermKind::Question, &key).await?;
    let path: HashSet<NodeId> = match context.node {
        Some(wrong) => db
            .path_to(edition, wrong)
            .await?
            .iter()
            .map(|node| node.id)
            .collect(),
        None => HashSet::new(),
    };
    let mut node = db.standing_node(edition, edition.root).await?;
    while let Some((yes, no)) = node.if_yes.zip(node.if_no) {
        let is_yes = if question
            .as_ref()
            .is_some_and(|question| question.id == node.term)
        {
            *answer
        } else if path.contains(&node.id) {
            path.contains(&yes)
        } else {
            let mut said = context.answers.iter();
            said.any(|&(question, percent)| question == node.term && percent > 50)
        };
        node = db
            .standing_node(edition, if is_yes { yes } else { no })
            .await?;
    }
    Ok(node)
}

/// Follows a guess down to the node that stands for it today, since each lesson taught at a guess
/// moves it one step down. Returns `None` if it has been removed.
async fn standing_copy(db: &mut Reader, edition: &Edition, id: NodeId) -> Result<Option<NodeId>> {
    let mut node = db.node(edition, id).await?;
    while let (Some(question), None) = (node.successor, node.removed_by) {
        node = db.node(edition, LessonNodes::from(question).copy).await?;
    }
    Ok(node.stands().then_some(node.id))
}
