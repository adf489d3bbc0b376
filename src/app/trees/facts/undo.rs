//! Reverting a change to a tree's facts, and keeping classic mode true to the facts after any
//! revert.
//!
//! A change's moves are undone in reverse, which gives back the very same tree if nothing has
//! happened since. If something has, a question that comes back may stand in the way of an animal
//! that was placed meanwhile. So the animals that this may concern are placed again at the end.

use std::collections::BTreeSet;

use super::{
    LoadedEvidence,
    placement::{PathStep, Placer},
};
use crate::{
    animals::{
        facts::Facts,
        ids::{ChangeId, NodeId, TermId},
        merges::Merges,
    },
    app::{
        Result,
        trees::{
            history::{FactChange, FactTopic, GuessMove},
            revert::undo::Skip,
            shape,
        },
    },
    store::{Editor, Node, THIS_CHANGE},
};

/// What a revert has done in one edition that may have put an animal out of a truthful player's
/// reach.
#[derive(Default)]
pub struct Mending {
    /// The animals whose facts have changed back.
    changed: BTreeSet<TermId>,
    /// The animals that could not be put back where they were.
    displaced: BTreeSet<TermId>,
    /// The questions that have come back, each with the change that had removed it.
    returned: Vec<(NodeId, ChangeId)>,
}

impl Mending {
    /// Undoes a change to facts, or does nothing and says why it must be skipped.
    pub async fn undo(
        &mut self,
        editor: &mut Editor<'_>,
        id: ChangeId,
        mut change: FactChange,
    ) -> Result<Result<(), Skip>> {
        let merges = editor.merges().await?;
        for moved in &change.moves {
            let guess = editor.node(moved.guess()).await?;
            if !editor.term(merges.current(guess.term)).await?.is_known() {
                return Ok(Err(Skip::DeletedSince));
            }
        }
        if let FactTopic::Animal { mention, .. } | FactTopic::Question { mention, .. } =
            change.topic
        {
            let mention = editor.mentions(&[mention]).await?.pop();
            let Some(mention) = mention.filter(|mention| !mention.removed) else {
                return Ok(Err(Skip::DeletedSince));
            };
            change.mentions.push(mention.id);
            // Later changes may have given an added animal more places, which go with it.
            let mut places = editor.places_of(mention.term).await?;
            places.retain(|node| {
                node.is_guess() && node.placed_by.is_some() && node.lesson.is_none()
            });
            if shape::are_all_guesses(editor, places.len()) {
                return Ok(Err(Skip::OnlyGuess));
            }
            let places = places.iter().map(|guess| GuessMove::Added(guess.id));
            change.moves.extend(places);
        }

        for moved in change.moves.into_iter().rev() {
            let guess = editor.node(moved.guess()).await?;
            let guess = shape::latest_copy(editor, guess).await?;
            match moved {
                GuessMove::Added(_) if guess.stands() && guess.parent.is_some() => {
                    shape::detach(editor, &guess, THIS_CHANGE).await?;
                }
                GuessMove::Added(_) => {}
                GuessMove::Removed { drops_question, .. } => {
                    if put_back(editor, &merges, &guess, drops_question).await? {
                        self.note_return(editor, guess.id, id).await?;
                    } else {
                        self.displaced.insert(guess.term);
                    }
                }
            }
        }
        editor
            .change_mentions(&change.mentions, |mention| mention.removed = true)
            .await?;
        editor.set_opinions_counted(id, false);
        editor.unsettle(change.settlements);
        self.changed.extend(change.animals);
        Ok(Ok(()))
    }

    /// Notes that a branch which `change` had removed is back, under a question of its own.
    pub async fn note_return(
        &mut self,
        editor: &mut Editor<'_>,
        branch: NodeId,
        change: ChangeId,
    ) -> Result<()> {
        let question = editor.node(branch).await?.parent;
        self.returned
            .extend(question.map(|question| (question, change)));
        Ok(())
    }

    /// Places again each animal that the revert may have put out of a truthful player's reach.
    pub async fn finish(
        mut self,
        editor: &mut Editor<'_>,
        evidence: Option<&LoadedEvidence>,
    ) -> Result<()> {
        if !editor.edition().has_settlements() {
            return Ok(());
        }
        let mut placer = Placer::new(editor, evidence).await?;
        for (question, removed_by) in self.returned {
            let hidden = hidden_by(&mut placer, question, removed_by).await?;
            self.displaced.extend(hidden);
        }
        for &noted in self.changed.union(&self.displaced) {
            let animal = placer.merges.current(noted);
            if !placer.editor.term(animal).await?.is_known() {
                continue;
            }
            let facts = placer.facts_of(animal).await?;
            if self.displaced.contains(&noted)
                || facts.has_settled()
                || !stands_as_at_first(&mut placer, animal, &facts).await?
            {
                placer.place(animal, &facts).await?;
            }
        }
        Ok(())
    }
}

/// Brings back a removed guess with its question, both in their present wording. Returns false if
/// the question or the branch around them has been deleted since.
async fn put_back(
    editor: &mut Editor<'_>,
    merges: &Merges,
    guess: &Node,
    drops_question: bool,
) -> Result<bool> {
    for id in guess.parent.into_iter().chain([guess.id]) {
        let old = editor.node(id).await?.term;
        let term = editor.term(merges.current(old)).await?;
        if id != guess.id && !drops_question && !term.is_known() {
            return Ok(false);
        }
        if term.id != old {
            let reword =
                |node: &mut Node| (node.term, node.wording) = (term.id, term.wording.clone());
            editor.change_node(id, reword).await?;
        }
    }
    Ok(shape::reattach(editor, &[guess.id]).await?.is_some())
}

/// Lists the animals below a question that has come back whose facts may lead away from them there.
/// Only those that were placed or had this fact settled while it was gone can be concerned.
async fn hidden_by(
    placer: &mut Placer<'_, '_>,
    question: NodeId,
    removed_by: ChangeId,
) -> Result<Vec<TermId>> {
    let question = placer.editor.node(question).await?;
    let question = shape::latest_copy(placer.editor, question).await?;
    let mut hidden = Vec::new();
    if !question.stands() {
        return Ok(hidden);
    }
    for branch in question.children() {
        let guesses = shape::guesses_below(placer.editor, branch).await?;
        let animals: Vec<_> = guesses.iter().map(|guess| guess.term).collect();
        let settled = placer
            .editor
            .settled_facts(&placer.merges, &animals)
            .await?;
        for guess in guesses {
            let is_newer = guess.lesson.max(guess.placed_by) > Some(removed_by);
            let is_settled =
                (settled.get(&guess.term)).is_some_and(|facts| facts.contains_key(&question.term));
            if is_newer || is_settled {
                let fact = placer.facts_of(guess.term).await?.get(question.term);
                if fact.answer() != Some(question.if_yes == Some(branch)) {
                    hidden.push(guess.term);
                }
            }
        }
    }
    Ok(hidden)
}

/// Tells whether an animal stands where no change to facts has put it: nowhere, or in a place that
/// was imported or taught and that agrees with its facts.
async fn stands_as_at_first(
    placer: &mut Placer<'_, '_>,
    animal: TermId,
    facts: &Facts,
) -> Result<bool> {
    let places = placer.editor.places_of(animal).await?;
    for guess in places.iter().filter(|guess| guess.placed_by.is_none()) {
        let agrees = |(question, answer): &PathStep| {
            question.placed_by.is_none() && facts.get(question.term).answer() != Some(!answer)
        };
        if placer.path_to(guess.id).await?.iter().all(agrees) {
            return Ok(true);
        }
    }
    Ok(places.is_empty())
}
