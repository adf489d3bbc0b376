//! Deciding a move of an Animals game, and gathering what it stores.

use super::{Animals, session::Session};
use crate::{
    animals::{
        game::{Detour, Draft, Ending, Move, Reason},
        rules::{Decision, Play, Refusal, Situation, TreeState},
        smart::{Opinion, Source},
    },
    app::{
        Caller, Code, Error, Result,
        games::{Attempt, Guard, Stop},
        off_thread,
        trees::{count_game, new_in_opinion},
    },
    store::{Commit, NewOpinion, ReportCount},
};

impl Animals {
    /// Makes any move but a lesson in memory, and returns what is to be stored.
    pub(in crate::app) async fn decide_play(
        &self,
        caller: &Caller,
        session: &mut Session,
        guard: &Guard,
        play: Play,
    ) -> Attempt<Commit> {
        let made = match self.apply_rules(caller, session, play).await? {
            Decision::Make(made) => *made,
            Decision::StartOver => self.start_over(caller, session, None).await?,
        };
        let mut commit = session.record(guard, made);
        self.load_tree_rows(caller, session).await?;
        if let Some(tree) = &session.tree
            && tree.is_built_in()
            && session.game.ending().is_some()
        {
            // The game counts for the app's own copy, so make that and decide again on it.
            let (own_copy, _) = self.trees.write_tree(caller, &tree.name).await?;
            own_copy.commit().await?;
            return Err(Stop::Stale);
        }
        commit.report_counts = self.report_counts(caller, session);
        if let Some(opinion) = opinion_of(session)
            && let Some(tree) = &session.tree
        {
            let author = self.pseudonyms.author(caller, &session.mover());
            if !self.trees.is_barred(tree, &author.player).await? {
                let edition = tree.edition.clone();
                let merges = self.trees.merges(&edition).await?;
                let mut db = self.store.read().await?;
                let new = new_in_opinion(&mut db, &edition, &merges, &author, opinion).await?;
                commit.opinion = new.map(|opinion| NewOpinion { edition, opinion });
            }
        }
        Ok(commit)
    }

    /// Returns what the game adds to its tree's report, if the move just made has finished it.
    pub(super) fn report_counts(&self, caller: &Caller, session: &Session) -> Vec<ReportCount> {
        let Some((tree, ending)) = session.tree.as_ref().zip(session.game.ending()) else {
            return Vec::new();
        };
        let player = self.pseudonyms.author(caller, &session.person());
        count_game(tree.id, &player, ending.reason == Reason::Guessed)
    }

    /// Asks the rules what a play leads to, with the guesser at hand if the game needs it.
    async fn apply_rules(
        &self,
        caller: &Caller,
        session: &Session,
        play: Play,
    ) -> Result<Decision> {
        let needs_guesser = session.game.is_smart() && !matches!(play, Play::Undo | Play::Resign);
        let Some(edition) = session.edition.as_ref().filter(|_| needs_guesser) else {
            return Ok(session.situation(None).decide(play)?);
        };
        let guesser = self.trees.guesser(caller, edition).await?;
        if guesser.is_quick() {
            return Ok(session.situation(Some(&guesser)).decide(play)?);
        }
        // Another thread needs its own copy of the game.
        let (game, tree) = (session.game.clone(), session.state);
        let (subject, excerpt) = (session.subject.clone(), session.excerpt.clone());
        let decided = off_thread(move || {
            let (game, subject, excerpt, guesser) = (&game, &subject, &excerpt, Some(&*guesser));
            Situation {
                game,
                tree,
                subject,
                excerpt,
                guesser,
            }
            .decide(play)
        });
        Ok(decided.await??)
    }

    /// Moves a game to its tree's new content, and returns the move that takes it to the start.
    pub(super) async fn start_over(
        &self,
        caller: &Caller,
        session: &mut Session,
        draft: Option<Draft>,
    ) -> Result<Move> {
        let tree = session
            .tree
            .clone()
            .ok_or_else(|| Error::not_found("tree"))?;
        let then = self
            .first_position(caller, &tree.edition, session.game.max_turns)
            .await?;
        let cause = Detour::Replaced {
            tag: tree.edition.tag.clone(),
        };
        session.play_on(tree);
        Ok(Move::Diverted { cause, draft, then })
    }
}

/// Returns the opinion that a game gives its tree when the guesser has just won. A locked tree
/// gets none, and nor does one whose edition has been replaced since the game began.
fn opinion_of(session: &Session) -> Option<Opinion> {
    let learns = session.state == TreeState::Open && session.is_on_current_edition();
    let &Ending {
        reason: Reason::Guessed,
        animal: Some(animal),
        ..
    } = session.game.ending().filter(|_| learns)?
    else {
        return None;
    };
    let mut answers = session.answers_to_learn().peekable();
    // In a group, someone who has only confirmed the guess has said nothing about the animal.
    if session.shared.is_some() && answers.peek().is_none() {
        return None;
    }
    Some(Opinion {
        animal: animal.term.into(),
        answers: answers
            .map(|(question, yes)| (question.term.into(), yes))
            .collect(),
        source: Source::Game,
    })
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::GameOver => Self::said(Code::GameOver, refusal),
            Refusal::UnknownAnswer { .. } => {
                Self::said(Code::UnknownAnswer, refusal).in_field("answer")
            }
            _ => Self::said(Code::WrongPhase, refusal),
        }
    }
}
