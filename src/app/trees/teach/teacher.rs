//! Storing a lesson: its entry in the history, its nodes and terms, and its evidence.

use super::{
    lesson::{Lesson, LessonContext},
    opinions::new_in_opinion,
};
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
            facts::placement::Placer,
            history::{ChangeDetail, Receipt, written_by},
            limits,
            refusals::LessonRefusal,
            report::count_miss,
            shape::{self, Fork},
            texts::{key_of, term_for},
        },
    },
    store::{Change, Edition, Editor, Node, Reader, TermKind, Transaction, Tree, UsageEvent},
};

/// How many of a person's latest changes are searched for a lesson that they are repeating.
const CHANGES_COMPARED: usize = 20;

/// Refuses a lesson if the tree is locked or its author is barred.
pub async fn check_may_teach(db: &mut Reader, tree: &Tree, author: &Author) -> Result<()> {
    if tree.locked {
        return Err(LessonRefusal::Locked.into());
    }
    if db.is_barred(tree.id, &author.player).await? {
        return Err(LessonRefusal::Barred.into());
    }
    Ok(())
}

/// Stores one lesson inside a transaction, for an author who has been found to be allowed to teach.
pub struct Teacher<'a> {
    tx: &'a mut Transaction,
    tree: &'a mut Tree,
    person: &'a Person,
    author: &'a Author,
    /// For a lesson that was held: its proposal's id, and the context that it was given in.
    approved: Option<(i64, LessonContext)>,
    group: Option<GroupAnswers>,
}

/// The answers of a game that a group shared. Each is stored under the name of the person who gave
/// it, so that reverting that person takes it out and nobody else is blamed for it.
pub struct GroupAnswers {
    /// The teacher's own answers, each with a percentage of yes.
    pub teachers: Vec<(TermId, u8)>,
    pub others: Vec<(Author, Vec<(TermId, u8)>)>,
    /// Whether a barred person answered too. Their answers are left out.
    pub has_barred_answerer: bool,
}

/// What a lesson added to the tree's records.
pub struct NewRecords {
    pub question: Node,
    /// The guess of the new animal.
    pub guess: Shown,
    /// If the tree knew the animal, the question that its earlier teacher answered the other way.
    pub parted_at: Option<Shown>,
}

impl<'a> Teacher<'a> {
    /// Checks that the author may teach this tree.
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
            approved: None,
            group: None,
        })
    }

    /// Takes the lesson's evidence from these answers, if its game was a group's.
    pub fn in_group(self, group: Option<GroupAnswers>) -> Self {
        Self { group, ..self }
    }

    /// Marks the lesson as an approved proposal. Its evidence is then what the player said in
    /// `context`, whatever path leads to its guess today.
    pub(in crate::app::trees) fn approving(self, proposal: i64, context: LessonContext) -> Self {
        Self {
            approved: Some((proposal, context)),
            ..self
        }
    }

    /// Teaches a classic lesson. Its question takes the place of the `wrong` guess, with that guess
    /// and the new animal below it.
    pub async fn teach_at(
        mut self,
        wrong: Node,
        lesson: &Lesson,
        idempotency: Option<Idempotency>,
    ) -> Result<NewRecords> {
        let &(ref question, answer) = lesson.require_contrast()?;
        let path = self.tx.path_to(&self.tree.edition, wrong.id).await?;
        lesson.check_fits_path(&self.tree.subject, &path)?;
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
        // A moderator may approve a question whose answer for the wrong guess is settled otherwise.
        if self.approved.is_some() && editor.edition().has_settlements() {
            let mut placer = Placer::new(&mut editor, None).await?;
            let facts = placer.facts_of(wrong.term).await?;
            let fact = facts.get(asking);
            if fact.settled.is_some() && fact.answer() != Some(!answer) {
                placer
                    .make_reachable(wrong.term, &facts, wrong.lesson)
                    .await?;
            }
        }
        limits::check_size(editor.edition())?;
        let question = editor.node(added.question).await?;
        let patch = editor.into_patch();
        self.tree.edition = self.tx.apply(patch, change).await?;

        let context = match self.approved.take() {
            Some((_, context)) => context,
            None => LessonContext::of_path(&path),
        };
        self.add_evidence(change, animal, Some((asking, answer)), context)
            .await?;
        self.count_lesson().await?;
        self.report_miss(lesson).await?;
        Ok(NewRecords {
            question,
            guess: Shown::node(added.animal, animal),
            parted_at,
        })
    }

    /// Teaches a smart game's lesson, which adds evidence but no node. Returns the animal's term.
    pub async fn teach_guesser(
        mut self,
        lesson: &Lesson,
        context: LessonContext,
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
        self.add_evidence(change, animal, contrast, context).await?;
        self.report_miss(lesson).await?;
        Ok(animal)
    }

    /// Adds the lesson to the tree's history.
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
            proposal: self.approved.as_ref().map(|(proposal, _)| *proposal),
        };
        Ok(self
            .tx
            .insert_change(&detail.by(self.author, self.tree))
            .await?)
    }

    /// Stores the player's answers as an opinion of the new animal. A lesson's question also gives
    /// an opinion of the wrong guess, for which its answer is the opposite.
    async fn add_evidence(
        &mut self,
        change: ChangeId,
        animal: TermId,
        contrast: Option<(TermId, bool)>,
        mut said: LessonContext,
    ) -> Result<()> {
        let opinion = |animal: TermId, answers: &[(TermId, u8)], source| Opinion {
            animal: animal.into(),
            answers: answers
                .iter()
                .map(|&(term, yes)| (term.into(), yes))
                .collect(),
            source,
        };
        let (mut opinions, mut others) = (Vec::new(), Vec::new());
        if let Some(group) = self.group.take() {
            (said.answers, others) = (group.teachers, group.others);
        }
        if let Some((question, answer)) = contrast {
            said.answers.push((question, percent(answer)));
            let opposite = [(question, percent(!answer))];
            opinions.extend(
                said.wrong
                    .map(|wrong| (self.author, opinion(wrong, &opposite, Source::Aside))),
            );
        }
        opinions.push((self.author, opinion(animal, &said.answers, Source::Game)));
        for (other, answers) in &others {
            opinions.push((other, opinion(animal, answers, Source::Game)));
        }
        let merges = self.tx.merges(&self.tree.edition).await?;
        for (author, opinion) in opinions {
            let edition = &mut self.tree.edition;
            if let Some(mut new) =
                new_in_opinion(self.tx, edition, &merges, author, opinion).await?
            {
                new.lesson = Some(change);
                self.tx.add_opinions(edition, vec![new]).await?;
            }
        }
        Ok(())
    }

    /// Counts the lesson's animal as missed in the tree's report.
    async fn report_miss(&mut self, lesson: &Lesson) -> Result<()> {
        let counts = count_miss(self.tree.id, self.author, &lesson.animal);
        Ok(self.tx.add_report_counts(counts.iter().collect()).await?)
    }

    /// Adds the lesson to its teacher's statistics, and to the metrics.
    async fn count_lesson(&mut self) -> Result<()> {
        self.tx.note(UsageEvent::LessonTaught);
        let tally =
            (self.tree.owner.app()).and_then(|app| self.person.tally(app, |add| add.taught = 1));
        Ok(self.tx.add_tallies(tally.into_iter().collect()).await?)
    }
}

/// Finds the question at which this path parts from the path to where the animal already stands.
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

/// Finds a recent lesson of this person that says the same and is still in force, so that a smart
/// lesson that is given again is not stored twice.
async fn earlier_lesson(
    db: &mut Reader,
    tree: &Tree,
    author: &Author,
    lesson: &Lesson,
) -> Result<Option<ChangeId>> {
    if !author.is_one_person {
        return Ok(None);
    }
    let own = written_by(&author.player);
    let latest = db
        .changes(tree.id, &own, ChangeId(i64::MAX), CHANGES_COMPARED)
        .await?;
    let is_same = |change: &&Change| match ChangeDetail::of(change) {
        Ok(ChangeDetail::Lesson {
            animal,
            question,
            answer,
            ..
        }) => animal == lesson.animal && question.zip(answer) == lesson.contrast,
        _ => false,
    };
    let Some(earlier) = latest.iter().find(is_same) else {
        return Ok(None);
    };
    let mentioned = db.terms_mentioned_by(&tree.edition, earlier.id).await?;
    for (kind, text) in lesson.texts() {
        let term = db
            .term_by_key(&tree.edition, kind, &key_of(kind, text))
            .await?;
        if !term.is_some_and(|term| mentioned.contains(&term.id)) {
            return Ok(None);
        }
    }
    Ok(Some(earlier.id))
}
