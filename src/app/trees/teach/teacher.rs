//! Storing a lesson.

use super::{lesson::Lesson, opinions::new_in_opinion, repeats::earlier_lesson};
use crate::{
    animals::{
        game::{Draft, Shown},
        ids::{ChangeId, TermId},
        smart::{Opinion, Source, percent},
    },
    app::{
        Result,
        access::{Author, Person},
        games::Idempotency,
        trees::{
            history::{ChangeDetail, Receipt},
            limits,
            refusals::LessonRefusal,
            review::proposal::Occasion,
            shape::{self, Fork},
            texts::key_of,
        },
    },
    store::{Edition, Editor, Node, Reader, TermKind, Transaction, Tree},
};

pub async fn check_may_teach(db: &mut Reader, tree: &Tree, author: &Author) -> Result<()> {
    if tree.locked {
        return Err(LessonRefusal::Locked.into());
    }
    if db.is_barred(tree.id, &author.player).await? {
        return Err(LessonRefusal::Barred.into());
    }
    Ok(())
}

/// Someone who has been found to be allowed to teach this tree, inside a transaction.
pub struct Teacher<'a> {
    tx: &'a mut Transaction,
    tree: &'a mut Tree,
    person: &'a Person,
    author: &'a Author,
    /// For a lesson that is not taught where it was given.
    elsewhere: Option<Occasion>,
}

/// What a lesson added to the tree's records.
pub struct NewRecords {
    pub question: Node,
    pub guess: Shown,
    pub parted_at: Option<Shown>,
}

/// What a lesson says of its animal.
struct Claims {
    animal: TermId,
    /// The answers on the way there, each as a percent yes.
    answers: Vec<(TermId, u8)>,
    /// The new question, and its answer.
    contrast: Option<(TermId, bool)>,
    /// The wrong guess, of which the teacher has said the opposite.
    wrong: Option<TermId>,
}

impl<'a> Teacher<'a> {
    pub async fn new(
        tx: &'a mut Transaction,
        tree: &'a mut Tree,
        person: &'a Person,
        author: &'a Author,
    ) -> Result<Self> {
        check_may_teach(tx, tree, author).await?;
        Ok(Self {
            tx,
            tree,
            person,
            author,
            elsewhere: None,
        })
    }

    /// Makes the evidence what the player said then, whatever path leads to the guess today.
    pub(in crate::app::trees) fn having_said(self, occasion: Occasion) -> Self {
        Self {
            elsewhere: Some(occasion),
            ..self
        }
    }

    /// Puts the lesson's question in the place of a standing guess.
    pub async fn teach_at(
        mut self,
        wrong: Node,
        lesson: &Lesson,
        idempotency: Option<Idempotency>,
    ) -> Result<NewRecords> {
        let &(ref question, answer) = lesson.require_contrast()?;
        let path = self.tx.path_to(&self.tree.edition, wrong.id).await?;
        let asked = path.iter().filter(|node| !node.is_guess());
        lesson.check_is_news(
            &self.tree.subject,
            Some(&wrong.wording),
            asked.map(|node| node.wording.as_str()),
        )?;
        limits::check_depth(path.len())?;

        let parted_at = parting(self.tx, &self.tree.edition, &path, &lesson.animal).await?;
        let receipt = idempotency.map(|Idempotency { key, fingerprint }| Receipt {
            key,
            fingerprint,
            parted_at,
        });
        let change = self.record(lesson, receipt).await?;

        let mut editor = Editor::new(self.tx, self.tree);
        let animal = term_for(&mut editor, TermKind::Animal, &lesson.animal).await?;
        let asking = term_for(&mut editor, TermKind::Question, question).await?;
        let taught = |term, wording: &String| Node {
            term,
            wording: wording.clone(),
            lesson: Some(change),
            ..Node::default()
        };
        let fork = Fork {
            question: taught(asking, question),
            animal: taught(animal, &lesson.animal),
            answer,
        };
        let added = shape::split(&mut editor, &wrong, fork).await?;
        limits::check_size(editor.edition())?;
        let question = editor.node(added.question).await?;
        let patch = editor.into_patch();
        self.tree.edition = self.tx.apply(patch, change).await?;

        let way = path.windows(2);
        let way = way.map(|step| (step[0].term, percent(step[0].if_yes == Some(step[1].id))));
        let (answers, wrong) = match self.elsewhere.take() {
            Some(occasion) => (occasion.answers, occasion.wrong),
            None => (way.collect(), Some(wrong.term)),
        };
        let said = Claims {
            animal,
            answers,
            contrast: Some((asking, answer)),
            wrong,
        };
        self.add_evidence(change, said).await?;
        self.count_lesson().await?;
        Ok(NewRecords {
            question,
            guess: Shown::node(added.animal, animal),
            parted_at,
        })
    }

    /// A smart game's lesson: evidence, and no new record. Returns the animal's term.
    pub async fn teach_guesser(
        mut self,
        lesson: &Lesson,
        answers: Vec<(TermId, u8)>,
        wrong: Option<TermId>,
    ) -> Result<TermId> {
        let earlier = earlier_lesson(self.tx, self.tree, self.author, lesson).await?;
        let change = match earlier {
            Some(earlier) => earlier,
            None => {
                self.count_lesson().await?;
                self.record(lesson, None).await?
            }
        };
        let mut editor = Editor::new(self.tx, self.tree);
        let animal = term_for(&mut editor, TermKind::Animal, &lesson.animal).await?;
        let mut contrast = None;
        if let Some((question, answer)) = &lesson.contrast {
            let asking = term_for(&mut editor, TermKind::Question, question).await?;
            contrast = Some((asking, *answer));
        }
        if earlier.is_none() {
            for term in [animal].into_iter().chain(contrast.unzip().0) {
                editor.add_mention(term, change).await?;
            }
        }
        limits::check_terms(editor.edition())?;
        let patch = editor.into_patch();
        self.tree.edition = self.tx.apply(patch, change).await?;
        self.add_evidence(
            change,
            Claims {
                animal,
                answers,
                contrast,
                wrong,
            },
        )
        .await?;
        Ok(animal)
    }

    async fn record(&mut self, lesson: &Lesson, receipt: Option<Receipt>) -> Result<ChangeId> {
        let Draft {
            animal,
            question,
            answer,
        } = lesson.draft();
        let detail = ChangeDetail::Lesson {
            animal,
            question,
            answer,
            receipt,
        };
        Ok(self
            .tx
            .insert_change(&detail.by(self.author, self.tree))
            .await?)
    }

    async fn add_evidence(&mut self, change: ChangeId, mut said: Claims) -> Result<()> {
        let opinion = |animal: TermId, answers: &[(TermId, u8)], source| Opinion {
            animal: animal.into(),
            answers: answers
                .iter()
                .map(|&(term, yes)| (term.into(), yes))
                .collect(),
            source,
        };
        let mut opinions = Vec::new();
        if let Some((question, answer)) = said.contrast {
            said.answers.push((question, percent(answer)));
            let opposite = [(question, percent(!answer))];
            opinions.extend(
                said.wrong
                    .map(|wrong| opinion(wrong, &opposite, Source::Aside)),
            );
        }
        opinions.push(opinion(said.animal, &said.answers, Source::Game));
        for opinion in opinions {
            let edition = &mut self.tree.edition;
            if let Some(mut new) = new_in_opinion(self.tx, edition, self.author, opinion).await? {
                new.lesson = Some(change);
                self.tx.add_opinion(edition, new).await?;
            }
        }
        Ok(())
    }

    async fn count_lesson(&mut self) -> Result<()> {
        let tally = self.person.tally(&self.tree.app, |add| add.taught = 1);
        Ok(self.tx.add_tallies(tally.into_iter().collect()).await?)
    }
}

async fn term_for(editor: &mut Editor<'_>, kind: TermKind, wording: &str) -> Result<TermId> {
    Ok(editor
        .term_for(kind, key_of(kind, wording), wording)
        .await?)
}

/// The last question that this path shares with the path to where the animal already stands.
async fn parting(
    db: &mut Reader,
    edition: &Edition,
    path: &[Node],
    animal: &str,
) -> Result<Option<Shown>> {
    let key = key_of(TermKind::Animal, animal);
    let Some(animal) = db.term_by_key(edition, TermKind::Animal, &key).await? else {
        return Ok(None);
    };
    let Some(place) = db.places_of(edition, animal.id, 1).await?.pop() else {
        return Ok(None);
    };
    let other = db.path_to(edition, place).await?;
    let shared = path
        .iter()
        .zip(&other)
        .take_while(|(mine, theirs)| mine.id == theirs.id);
    Ok(shared
        .last()
        .map(|(node, _)| Shown::node(node.id, node.term)))
}
