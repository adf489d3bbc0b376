//! The lesson that ends a game.

use super::{Animals, session::Session};
use crate::{
    animals::{
        game::{Detour, Ending, Move, Position, Reason, Shown},
        ids::TermId,
        rules::TreeState,
        text::{animal_key, question_key},
    },
    app::{
        Caller, Code, Result,
        games::{Attempt, Guard, Stop, Unsaved},
        trees::{Lesson, Occasion, Offer, Teacher, check_may_teach, read_excerpt},
    },
    store::{Edition, Reader, Term, TermKind, Transaction, Tree},
};

/// What a game has shown, in the ids of the tree that is to learn from it.
struct Lead {
    /// Each question, with a percent yes.
    answers: Vec<(TermId, u8)>,
    wrong: Option<Shown>,
}

impl Animals {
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
        let mut lesson = lesson?;
        self.trees.admit_lesson(caller)?;
        if !session.game.is_smart() {
            lesson.require_contrast()?;
        }
        let Some(lead) = self.lead_of(session).await? else {
            let made = self
                .start_over(caller, session, Some(lesson.draft()))
                .await?;
            let commit = session.record(guard, made);
            self.load_tree_rows(caller, session).await?;
            return Ok(commit.into());
        };
        if let Some(tree) = &session.tree {
            let refused = lead.wrong.map(|wrong| wrong.term);
            lesson = self.trees.recognise(caller, tree, lesson, refused).await?;
        }
        let (game, excerpt) = (&session.game, &session.excerpt);
        let guess = game
            .position
            .shown()
            .and_then(|guess| excerpt.wording(&guess));
        let asked = game
            .questions()
            .filter_map(|step| excerpt.wording(&step.shown));
        lesson.check_is_news(&session.subject, guess, asked)?;
        let ending = self.ending_for(caller, session, &lesson).await?;

        let tag = session.tree.as_ref().map(|tree| &tree.edition.tag);
        let (mut tx, mut tree) = match self.trees.write_tree(caller, &game.tree).await {
            Ok((tx, tree)) if Some(&tree.edition.tag) == tag => (tx, tree),
            Err(error) if error.code != Code::NotFound => return Err(error.into()),
            _ => return Err(Stop::Stale),
        };
        let taught = Taught {
            lesson,
            lead,
            ending,
        };
        let mut made = self
            .learn(caller, session, &mut tx, &mut tree, taught)
            .await?;
        if !session.is_on_current_edition() {
            made = made.on_edition(tree.edition.tag.clone());
        }
        let edition = tree.edition.clone();
        session.play_on(tree);
        let commit = session.record(guard, made);
        if let Some(wanted) = session.wanted() {
            session.excerpt = read_excerpt(&mut tx, &edition, &wanted).await?;
        }
        Ok(Unsaved {
            commit,
            transaction: Some(tx),
        })
    }

    /// `None` if the tree no longer has what the lesson is about.
    async fn lead_of(&self, session: &Session) -> Result<Option<Lead>> {
        let game = &session.game;
        match &session.tree {
            _ if session.is_on_current_edition() => Ok(Some(Lead {
                answers: game
                    .firm_answers()
                    .map(|(question, yes)| (question.term, yes))
                    .collect(),
                wrong: game.position.shown(),
            })),
            Some(tree) if session.state != TreeState::Replaced => {
                carry_over(&mut self.store.read().await?, session, &tree.edition).await
            }
            _ => Ok(None),
        }
    }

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

    /// Changes the tree, and returns the game's move.
    async fn learn(
        &self,
        caller: &Caller,
        session: &Session,
        tx: &mut Transaction,
        tree: &mut Tree,
        Taught {
            lesson,
            lead,
            mut ending,
        }: Taught,
    ) -> Result<Move> {
        let person = session.teacher.clone().unwrap_or_else(|| session.person());
        let author = self.pseudonyms.author(caller, &person);
        let offer = Offer {
            tree,
            person: &person,
            author: &author,
            lesson: &lesson,
            idempotency: None,
        };
        let proposed = Move::Ended(Ending::of(Reason::Proposed));
        let Some(Shown {
            node: Some(node),
            term,
            ..
        }) = lead.wrong
        else {
            let wrong = lead.wrong.map(|wrong| wrong.term);
            let occasion = Occasion {
                node: None,
                wrong,
                answers: lead.answers.clone(),
            };
            if offer.hold(tx, occasion).await?.is_some() {
                return Ok(proposed);
            }
            let teacher = Teacher::new(tx, tree, &person, &author).await?;
            let animal = teacher.teach_guesser(&lesson, lead.answers, wrong).await?;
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
        if offer.hold_at(tx, &standing).await?.is_some() {
            return Ok(proposed);
        }
        let teacher = Teacher::new(tx, tree, &person, &author).await?;
        let added = teacher.teach_at(standing, &lesson, None).await?;
        (ending.animal, ending.parted_at) = (Some(added.guess), added.parted_at);
        Ok(Move::Ended(ending))
    }
}

struct Taught {
    lesson: Lesson,
    lead: Lead,
    ending: Ending,
}

/// Finds, by their wording, what a game on an earlier release's tree has shown.
async fn carry_over(db: &mut Reader, session: &Session, edition: &Edition) -> Result<Option<Lead>> {
    let Session { game, excerpt, .. } = session;
    let mut answers = Vec::new();
    for (question, yes) in game.firm_answers() {
        let key = question_key(&excerpt.text(&question));
        let term = db.term_by_key(edition, TermKind::Question, &key).await?;
        answers.extend(term.filter(Term::is_known).map(|term| (term.id, yes)));
    }
    let key = game
        .position
        .shown()
        .map(|guess| animal_key(&excerpt.text(&guess)));
    let term = db
        .term_by_key(edition, TermKind::Animal, &key.unwrap_or_default())
        .await?;
    let wrong = match term.filter(Term::is_known) {
        term if game.is_smart() => term.map(|term| Shown::term(term.id)),
        Some(term) if term.places > 0 => {
            let place = db.places_of(edition, term.id, 1).await?.pop();
            place.map(|node| Shown::node(node, term.id))
        }
        _ => None,
    };
    Ok((game.is_smart() || wrong.is_some()).then_some(Lead { answers, wrong }))
}
