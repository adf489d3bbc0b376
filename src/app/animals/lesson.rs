//! The lesson that ends a game, and looking up the name that its player types.

use super::{Animals, session::Session};
use crate::{
    animals::{
        game::{Detour, Ending, Move, Position, Reason, Shown},
        ids::TermId,
        rules::TreeState,
        text::{animal_key, question_key},
        zoo,
    },
    app::{
        Caller, Code, Error, Result,
        access::Pseudonyms,
        games::{Attempt, Guard, Stop, Unsaved},
        trees::{
            GroupAnswers, Lesson, LessonContext, Likeness, PreparedLesson, Submission, Teacher,
            check_may_teach, read_excerpt,
        },
    },
    chat::Recognition,
    store::{Edition, Reader, Term, TermKind, Transaction, Tree},
};

impl Animals {
    /// Looks up the name that a player has typed for their lesson.
    pub(in crate::app) async fn recognise_name(
        &self,
        caller: &Caller,
        session: &Session,
        typed: &str,
    ) -> Result<Recognition> {
        let Some(tree) = &session.tree else {
            return Ok(Recognition::New);
        };
        let mut refused = session.narrator().wrong_guesses();
        // A name that is given in reply to a guess refuses that guess too.
        if let Position::Guess(guess) = &session.game.position {
            refused.extend(session.excerpt.wording(guess));
        }
        let (language, is_animals) = (tree.subject.language, tree.subject.is_animals());
        // After a wrong "mouse", "mosue" is a typo but "moose" is an animal of its own.
        let is_other_animal = || is_animals && zoo::has_name(language, typed);
        let like = self
            .trees
            .animals_like(caller, tree, typed, refused.len() + 1);
        for found in like.await? {
            let is_refused = refused
                .iter()
                .any(|name| animal_key(name) == found.animal.folded);
            let name = found.animal.wording;
            return Ok(match (found.likeness, is_refused) {
                (Likeness::Name, true) => Recognition::Refused(name),
                (Likeness::Alias, true) => break,
                (Likeness::Name | Likeness::Alias, false) => Recognition::Known(name),
                (Likeness::Shared, true) => continue,
                (Likeness::Shared, false) => Recognition::Near(name),
                (Likeness::Misspelled, true) if is_other_animal() => continue,
                (Likeness::Misspelled, _) => Recognition::Near(found.alias.unwrap_or(name)),
            });
        }
        let singular = is_animals.then(|| zoo::singular(language, typed)).flatten();
        Ok(singular.map_or(Recognition::New, Recognition::Known))
    }

    /// Makes a lesson's move in memory, and returns it with the open transaction that has changed the
    /// tree. A fault in `lesson` is reported only if the game takes a lesson now.
    pub(in crate::app) async fn decide_lesson(
        &self,
        caller: &Caller,
        session: &mut Session,
        guard: &Guard,
        lesson: Result<Lesson>,
    ) -> Attempt<Unsaved> {
        session.seated.source.require_fresh()?;
        if let Some(end) = session.situation(None).before_lesson()? {
            return Ok(session.record(guard, end).into());
        }
        let lesson = lesson?;
        self.trees.admit_lesson(caller)?;
        if !session.game.is_smart() {
            lesson.require_contrast()?;
        }
        let tree = session
            .tree
            .clone()
            .ok_or_else(|| Error::not_found("tree"))?;
        let Some(context) = self.lesson_context(session, &tree.edition).await? else {
            let made = self
                .start_over(caller, session, Some(lesson.draft()))
                .await?;
            let commit = session.record(guard, made);
            self.load_tree_rows(caller, session).await?;
            return Ok(commit.into());
        };
        let lesson = self
            .trees
            .prepare_lesson(caller, &tree, lesson, &context.wrong_guesses);
        let lesson = lesson.await?;
        lesson.check_not_guessed(&session.subject, &session.narrator().wrong_guesses())?;
        let asked = session.game.questions();
        lesson.check_not_asked(asked.filter_map(|step| session.excerpt.wording(&step.shown)))?;
        let ending = self.ending_for(caller, session, &lesson).await?;

        let (mut tx, mut tree) = match self.trees.write_tree(caller, &tree.name).await {
            Ok((tx, own)) if own.edition.tag == tree.edition.tag => (tx, own),
            Err(error) if error.code != Code::NotFound => return Err(error.into()),
            // The tree has been replaced or deleted since the game was read.
            _ => return Err(Stop::Stale),
        };
        let learning = Learning {
            lesson,
            context,
            ending,
        };
        let mut made = learn(
            &self.pseudonyms,
            caller,
            session,
            &mut tx,
            &mut tree,
            learning,
        )
        .await?;
        if !session.is_on_current_edition() {
            made = made.on_edition(tree.edition.tag.clone());
        }
        let edition = tree.edition.clone();
        session.play_on(tree);
        let mut commit = session.record(guard, made);
        commit.report_counts = self.report_counts(caller, session);
        if let Some(wanted) = session.wanted() {
            session.excerpt = read_excerpt(&mut tx, &edition, &wanted).await?;
        }
        Ok(Unsaved {
            commit,
            transaction: Some(tx),
        })
    }

    /// Returns what the game has asked and guessed, in the ids of the edition that is to learn from
    /// it. Returns `None` if that edition no longer has what the lesson is about.
    async fn lesson_context(
        &self,
        session: &Session,
        edition: &Edition,
    ) -> Result<Option<LessonContext>> {
        let is_current = session.is_on_current_edition();
        if !is_current && session.state == TreeState::Replaced {
            return Ok(None);
        }
        let mut db = self.store.read().await?;
        let mut wrong_guesses = Vec::new();
        for name in session.narrator().wrong_guesses() {
            let term = known_term(&mut db, edition, TermKind::Animal, &animal_key(name)).await?;
            wrong_guesses.extend(term);
        }
        if !is_current {
            return carry_over(&mut db, session, edition, wrong_guesses).await;
        }
        let (wrong, answers) = (session.game.position.shown(), session.answers_to_learn());
        Ok(Some(LessonContext {
            node: wrong.and_then(|guess| guess.node),
            wrong: wrong.map(|guess| guess.term),
            wrong_guesses,
            answers: answers.map(|(asked, yes)| (asked.term, yes)).collect(),
        }))
    }

    /// Returns how the game ends if its lesson is stored. If a smart game's lesson is about a known
    /// animal, the ending notes where the player's answers differ from what is known of it.
    async fn ending_for(
        &self,
        caller: &Caller,
        session: &Session,
        lesson: &Lesson,
    ) -> Result<Ending> {
        let mut ending = Ending::of(Reason::Learned);
        let is_compared = session.game.is_smart() && session.is_on_current_edition();
        if let Some(edition) = session.edition.as_ref().filter(|_| is_compared) {
            let (mut db, key) = (self.store.read().await?, animal_key(&lesson.animal));
            let known = db.term_by_key(edition, TermKind::Animal, &key).await?;
            drop(db);
            if let Some(known) = known {
                let guesser = self.trees.guesser(caller, edition).await?;
                guesser.compare(known.id, &session.game.history, &mut ending);
            }
        }
        Ok(ending)
    }
}

/// Stores a lesson or holds it for review, and returns the game's move. If the tree has changed
/// at the wrong guess, it does neither, and the move sends the game on from there.
async fn learn(
    pseudonyms: &Pseudonyms,
    caller: &Caller,
    session: &Session,
    tx: &mut Transaction,
    tree: &mut Tree,
    Learning {
        lesson,
        context,
        mut ending,
    }: Learning,
) -> Result<Move> {
    let person = session.mover();
    let author = pseudonyms.author(caller, &person);
    let group = group_answers(pseudonyms, caller, session, &context, tx, tree).await?;
    let has_barred_answerer = group
        .as_ref()
        .is_some_and(|group| group.has_barred_answerer);
    let submission = Submission {
        tree,
        person: &person,
        author: &author,
        lesson: &lesson,
        idempotency: None,
        // A classic lesson goes where the answers have led, so none of them can be left out.
        needs_review: has_barred_answerer && context.node.is_some(),
    };
    let proposed = Move::Ended(Ending::of(Reason::Proposed));
    let Some((node, term)) = context.node.zip(context.wrong) else {
        if submission.hold(tx, &context).await?.is_some() {
            return Ok(proposed);
        }
        let teacher = Teacher::new(tx, tree, &person, &author)
            .await?
            .in_group(group);
        let animal = teacher.teach_guesser(&lesson, context).await?;
        ending.animal = Some(Shown::term(animal));
        return Ok(Move::Ended(ending));
    };
    let standing = tx.standing_node(&tree.edition, node).await?;
    if standing.id != node && standing.term != term {
        check_may_teach(tx, tree, &author).await?;
        let was_removed = tx.node(&tree.edition, node).await?.removed_by.is_some();
        return Ok(Move::Diverted {
            cause: if was_removed {
                Detour::Removed
            } else {
                Detour::TaughtFirst
            },
            draft: Some(lesson.draft()),
            then: Position::at(Shown::node(standing.id, standing.term), standing.is_guess()),
        });
    }
    let held = submission.hold_at(tx, &standing, &context.wrong_guesses);
    if held.await?.is_some() {
        return Ok(proposed);
    }
    let teacher = Teacher::new(tx, tree, &person, &author)
        .await?
        .in_group(group);
    let added = teacher.teach_at(standing, &lesson, None).await?;
    (ending.animal, ending.parted_at) = (Some(added.guess), added.parted_at);
    Ok(Move::Ended(ending))
}

/// Sorts a shared game's answers by who gave them, leaving out those of barred people.
async fn group_answers(
    pseudonyms: &Pseudonyms,
    caller: &Caller,
    session: &Session,
    context: &LessonContext,
    db: &mut Reader,
    tree: &Tree,
) -> Result<Option<GroupAnswers>> {
    if session.shared.is_none() {
        return Ok(None);
    }
    let mut group = GroupAnswers {
        teachers: context.answers.clone(),
        others: Vec::new(),
        has_barred_answerer: false,
    };
    for person in session.other_answerers() {
        let author = pseudonyms.author(caller, person);
        if db.is_barred(tree.id, &author.player).await? {
            group.has_barred_answerer = true;
        } else if session.is_on_current_edition() {
            let answers = session.answers_of(Some(person));
            let answers = answers.map(|(asked, yes)| (asked.term, yes));
            group.others.push((author, answers.collect()));
        }
    }
    group.others.retain(|(_, answers)| !answers.is_empty());
    Ok(Some(group))
}

/// All that is worked out about a game's lesson before its transaction begins.
struct Learning {
    lesson: PreparedLesson,
    context: LessonContext,
    ending: Ending,
}

/// Builds the context of a game that began on an earlier release's built-in tree, by finding its
/// questions and its guess in today's edition by their wording. Returns `None` for a classic game
/// whose guess no longer stands anywhere.
async fn carry_over(
    db: &mut Reader,
    session: &Session,
    edition: &Edition,
    wrong_guesses: Vec<TermId>,
) -> Result<Option<LessonContext>> {
    let Session { game, excerpt, .. } = session;
    let mut context = LessonContext {
        wrong_guesses,
        ..LessonContext::default()
    };
    for (question, yes) in session.answers_to_learn() {
        let key = question_key(&excerpt.text(&question));
        let term = known_term(db, edition, TermKind::Question, &key).await?;
        context.answers.extend(term.map(|term| (term, yes)));
    }
    if let Some(guess) = game.position.shown() {
        let key = animal_key(&excerpt.text(&guess));
        context.wrong = known_term(db, edition, TermKind::Animal, &key).await?;
    }
    if let Some(wrong) = context.wrong.filter(|_| !game.is_smart()) {
        context.node = db.places_of(edition, wrong, 1).await?.pop();
    }
    Ok((game.is_smart() || context.node.is_some()).then_some(context))
}

/// Finds the id of the animal or question with this key, unless it has been removed.
async fn known_term(
    db: &mut Reader,
    edition: &Edition,
    kind: TermKind,
    key: &str,
) -> Result<Option<TermId>> {
    let term = db.term_by_key(edition, kind, key).await?;
    Ok(term.filter(Term::is_known).map(|term| term.id))
}
