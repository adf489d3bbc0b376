//! Making a proposal its author's lesson.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    placing::{guess_for, occasion_today},
    proposal::{ProposalView, Proposed},
    queue::find_proposal,
};
use crate::{
    app::{
        Code, Error, Moderator, Result, Spoken, Trees,
        access::{Author, Person},
        games::Idempotency,
        trees::{
            teach::{lesson::Lesson, teacher::Teacher},
            texts::key_of,
            views::NodeView,
        },
    },
    store::{Proposal, TermKind, Tree},
    words::Language,
};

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
    fn lesson(self, proposed: &Proposed, language: Language) -> Result<Lesson> {
        let (question, answer) = proposed.contrast.clone().unzip();
        let answer = answer.map(|yes| Spoken(if yes { "yes" } else { "no" }.to_owned()));
        Lesson::parse(
            self.animal.as_ref().unwrap_or(&proposed.animal),
            self.question.or(question).as_deref(),
            self.answer.or(answer).as_ref(),
            language,
        )
    }
}

impl Trees {
    pub async fn approve_proposal(
        &self,
        moderator: &Moderator,
        name: &str,
        id: &str,
        approval: Approval,
    ) -> Result<ApprovedView> {
        let (mut db, tree) = self.read_tree(moderator, name).await?;
        let proposed = Proposed::of(&find_proposal(&mut db, &tree, id).await?)?;
        let refused = occasion_today(&mut db, &tree, &proposed).await?.wrong;
        drop(db);
        let lesson = approval.lesson(&proposed, tree.subject.language)?;
        let lesson = self.recognise(moderator, &tree, lesson, refused).await?;

        let (mut tx, tree) = self.write_tree(moderator, name).await?;
        let proposal = find_proposal(&mut tx, &tree, id).await?;
        tx.delete_proposal(tree.id, proposal.id).await?;
        let occasion = occasion_today(&mut tx, &tree, &proposed).await?;
        let mut guess = None;
        if proposed.occasion.node.is_some() {
            guess = Some(guess_for(&mut tx, &tree.edition, &occasion, &lesson).await?);
        }
        let wrong = tx
            .terms(&tree.edition, occasion.wrong.as_slice())
            .await?
            .pop();
        lesson.check_is_news(
            &tree.subject,
            wrong.as_ref().map(|wrong| wrong.wording.as_str()),
            [].into_iter(),
        )?;

        let (person, author) = authorship(&proposal, &proposed);
        // A lock keeps out players, and not what a moderator lets in.
        let mut tree = Tree {
            locked: false,
            ..tree
        };
        let teacher = Teacher::new(&mut tx, &mut tree, &person, &author).await?;
        let animal = key_of(TermKind::Animal, &lesson.animal);
        let node = match guess.filter(|guess| key_of(TermKind::Animal, &guess.wording) != animal) {
            Some(guess) => {
                let keyed = proposal.idempotency_key.clone().zip(proposal.fingerprint);
                let idempotency = keyed.map(|(key, fingerprint)| Idempotency { key, fingerprint });
                let teacher = teacher.having_said(occasion);
                let rival = guess.wording.clone();
                let taught = teacher.teach_at(guess, &lesson, idempotency).await;
                Some(
                    taught
                        .map_err(|error| for_moderator(error, &rival))?
                        .question,
                )
            }
            None => {
                teacher
                    .teach_guesser(&lesson, occasion.answers, occasion.wrong)
                    .await?;
                None
            }
        };
        tx.commit().await?;
        Ok(ApprovedView {
            proposal: ProposalView::with_texts(proposal, lesson.animal, lesson.contrast),
            node: node.map(|node| NodeView::new(&tree.subject, &tree.edition, node)),
        })
    }
}

fn authorship(proposal: &Proposal, proposed: &Proposed) -> (Person, Author) {
    let person = Person {
        player: proposed.is_named.then(|| proposal.player.clone()),
        display_name: proposal.display_name.clone(),
    };
    let author = Author {
        player: proposal.player.clone(),
        display_name: proposal.display_name.clone(),
        is_one_person: proposed.is_one_person,
    };
    (person, author)
}

/// The player's question was new when they gave it, so say what has happened since.
fn for_moderator(error: Error, rival: &str) -> Error {
    if error.code != Code::QuestionAlreadyAsked {
        return error;
    }
    let detail = format!(
        "The tree already asks that, and goes on to guess \"{rival}\". Give a question that tells the two apart."
    );
    Error::new(error.code, detail).in_field("question")
}
