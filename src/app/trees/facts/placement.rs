//! Moving an animal's guesses, so that classic mode follows the animal's facts.
//!
//! Two steps do it, and neither can hide another animal from a truthful player:
//!
//! - A guess whose path contradicts the facts is removed. Its sibling moves up, so the other
//!   animals only lose a question.
//! - The tree is walked as a truthful player would walk it. Where the walk ends at a rival, a
//!   question is added that both animals have a clear answer to, or else one that asks for the
//!   animal by name.
//!
//! At a question whose answer is in doubt the walk goes both ways, so an animal may get several
//! places.

use std::collections::VecDeque;

use super::LoadedEvidence;
use crate::{
    animals::{
        facts::{Fact, Facts},
        ids::{ChangeId, MentionId, NodeId, TermId},
        merges::Merges,
        smart::{Opinion, Source, percent},
    },
    app::{
        Result,
        trees::{
            history::GuessMove,
            limits,
            shape::{self, Fork},
            texts::term_for,
        },
    },
    store::{Editor, Node, THIS_CHANGE, Term, TermKind},
};

/// How often one walk goes both ways. At any further doubt, the animal is asked for by name.
const MOST_FORKS: usize = 7;

/// Places animals in the tree that an editor has open, and keeps a record of what it did.
pub struct Placer<'a, 'e> {
    pub editor: &'a mut Editor<'e>,
    /// With no evidence, an animal's facts are its settled ones and what the paths to it say.
    evidence: Option<&'a LoadedEvidence>,
    pub merges: Merges,
    pub moves: Vec<GuessMove>,
    /// The mentions that keep a question known after its last node was removed.
    pub mentions: Vec<MentionId>,
    /// The revision to go back to, as long as the moves have changed no evidence.
    revision: Option<i64>,
}

/// A question above a guess, with the answer that leads to the guess.
pub type PathStep = (Node, bool);

/// A node that the walk has reached.
#[derive(Clone)]
struct Visit {
    node: NodeId,
    /// The questions on the way here.
    asked: Vec<TermId>,
    /// The animal's own guess, if it has been asked for by name since the last telling question.
    /// The walk goes on past that, to see whether the animal's facts can place it any better.
    by_name: Option<NodeId>,
}

/// A node beside which the animal needs a guess.
struct Gap {
    node: NodeId,
    depth: usize,
    separator: Separator,
}

/// The question that tells the animal from what stands at a [`Gap`].
enum Separator {
    /// A question that the tree knows, with the animal's answer.
    Fact(Term, bool),
    /// "Is it …?" with this name, and the animal's answer.
    Name(String, bool),
}

/// What a walk has found out.
#[derive(Default)]
struct Findings {
    gaps: Vec<Gap>,
    /// The animal's guesses by name that are not needed once the gaps are filled.
    surplus: Vec<NodeId>,
}

impl<'a, 'e> Placer<'a, 'e> {
    pub async fn new(
        editor: &'a mut Editor<'e>,
        evidence: Option<&'a LoadedEvidence>,
    ) -> Result<Self> {
        Ok(Self {
            // An import since the evidence was loaded has given its ids other meanings.
            evidence: evidence.filter(|loaded| loaded.tag == editor.edition().tag),
            merges: editor.merges().await?,
            moves: Vec::new(),
            mentions: Vec::new(),
            revision: Some(editor.edition().revision),
            editor,
        })
    }

    /// Gathers what the tree believes of an animal, with the editor's own settlements.
    pub async fn facts_of(&mut self, animal: TermId) -> Result<Facts> {
        let mut facts = match self.evidence {
            Some(evidence) => evidence.of(&self.merges, animal).await?,
            None => self.facts_on_paths(animal).await?,
        };
        let mut settled = self.editor.settled_facts(&self.merges, &[animal]).await?;
        for (question, percent) in settled.remove(&animal).unwrap_or_default() {
            facts.0.entry(question).or_default().settled = Some(percent);
        }
        Ok(facts)
    }

    /// Makes sure that answering by `facts` leads to the animal, and that no path to it contradicts
    /// one of its settled facts.
    pub async fn place(&mut self, animal: TermId, facts: &Facts) -> Result<()> {
        let places = self.editor.places_of(animal).await?;
        // New guesses belong to the lesson that taught the animal, so that reverting it removes
        // them.
        let mut lesson = places.first().and_then(|guess| guess.lesson);
        for guess in places {
            let path = self.path_to(guess.id).await?;
            // A place that a player taught or a file gave yields only to a settled fact.
            let is_wrong = path.iter().any(|(question, answer)| {
                let fact = facts.get(question.term);
                fact.answer() == Some(!answer)
                    && (fact.settled.is_some() || guess.placed_by.is_some())
            });
            if is_wrong {
                lesson = guess.lesson.or(lesson);
                self.remove(guess.id).await?;
            }
        }
        self.make_reachable(animal, facts, lesson).await
    }

    /// Makes sure that answering by `facts` leads to the animal. New guesses belong to `lesson`.
    pub async fn make_reachable(
        &mut self,
        animal: TermId,
        facts: &Facts,
        lesson: Option<ChangeId>,
    ) -> Result<()> {
        let animal = self.editor.term(animal).await?;
        let Findings { gaps, surplus } = self.walk(&animal, facts).await?;
        for gap in gaps {
            self.fill(gap, &animal, lesson).await?;
        }
        for guess in surplus {
            self.remove(guess).await?;
        }
        if let Some(revision) = self.revision {
            self.editor.keep_revision(revision);
        }
        Ok(())
    }

    /// Lists the animals that are asked for by name just before one of this animal's guesses. That
    /// may be the animal itself.
    pub async fn named_beside(&mut self, animal: TermId) -> Result<Vec<TermId>> {
        let mut named = Vec::new();
        for guess in self.editor.places_of(animal).await? {
            for question in self.editor.nodes(guess.parent.as_slice()).await? {
                named.extend(
                    shape::guess_named_by(self.editor, &question)
                        .await?
                        .map(|guess| guess.term),
                );
            }
        }
        Ok(named)
    }

    /// Reads the questions above a standing node, nearest first.
    pub async fn path_to(&mut self, id: NodeId) -> Result<Vec<PathStep>> {
        let (mut path, mut below) = (Vec::new(), self.editor.node(id).await?);
        while let Some(parent) = below.parent {
            let question = self.editor.node(parent).await?;
            path.push((question.clone(), question.if_yes == Some(below.id)));
            below = question;
        }
        Ok(path)
    }

    async fn facts_on_paths(&mut self, animal: TermId) -> Result<Facts> {
        let mut facts = Facts::default();
        for guess in self.editor.places_of(animal).await? {
            for (question, answer) in self.path_to(guess.id).await? {
                let Fact { evidence, .. } = facts.0.entry(question.term).or_default();
                *evidence = Some(percent(answer).midpoint(evidence.unwrap_or(percent(answer))));
            }
        }
        Ok(facts)
    }

    /// Walks the tree as someone who thinks of the animal would, nearest doubts first.
    async fn walk(&mut self, animal: &Term, facts: &Facts) -> Result<Findings> {
        let by_name = self.asking_for(&animal.wording);
        let can_be_named = shape::can_ask_by_name(self.editor, &by_name).await?;

        let (mut findings, mut forks) = (Findings::default(), 0);
        let mut visits = VecDeque::from([Visit {
            node: self.editor.edition().root,
            asked: Vec::new(),
            by_name: None,
        }]);
        while let Some(mut visit) = visits.pop_front() {
            let node = self.editor.node(visit.node).await?;
            let depth = visit.asked.len();
            let gap = |separator| Gap {
                node: visit.node,
                depth,
                separator,
            };
            let own_name = || Separator::Name(animal.wording.clone(), true);
            let Some((yes, no)) = node.if_yes.zip(node.if_no) else {
                if node.term != animal.id {
                    let separator = match self.difference(facts, &node, &visit.asked).await? {
                        Some(fact) => fact,
                        None if visit.by_name.is_some() => continue,
                        None if can_be_named => own_name(),
                        None => Separator::Name(node.wording, false),
                    };
                    findings.gaps.push(gap(separator));
                }
                findings.surplus.extend(visit.by_name);
                continue;
            };
            let named = shape::guess_named_by(self.editor, &node).await?;
            let fact = facts.get(node.term);
            let next = match (named, fact.answer()) {
                (Some(guess), _) if guess.term == animal.id => {
                    if !self.is_generated(&node) {
                        continue;
                    }
                    visit.by_name = Some(guess.id);
                    vec![no]
                }
                (Some(_), answer) if answer != Some(true) || fact.settled.is_none() => vec![no],
                (_, Some(answer)) => {
                    findings.surplus.extend(visit.by_name.take());
                    vec![if answer { yes } else { no }]
                }
                (_, None) if visit.by_name.is_some() => continue,
                (_, None) if forks < MOST_FORKS || !can_be_named => {
                    forks += 1;
                    vec![yes, no]
                }
                (_, None) => {
                    findings.gaps.push(gap(own_name()));
                    continue;
                }
            };
            visit.asked.push(node.term);
            visits.extend(next.into_iter().map(|node| Visit {
                node,
                ..visit.clone()
            }));
        }
        Ok(findings)
    }

    /// Finds the clearest question that tells the animal from a rival and has not been asked.
    async fn difference(
        &mut self,
        facts: &Facts,
        rival: &Node,
        asked: &[TermId],
    ) -> Result<Option<Separator>> {
        let theirs = self.facts_of(rival.term).await?;
        for (question, answer) in facts.differences_from(&theirs) {
            if !asked.contains(&question)
                && let Some(question) = self.editor.terms(&[question]).await?.pop()
                && question.is_known()
            {
                return Ok(Some(Separator::Fact(question, answer)));
            }
        }
        Ok(None)
    }

    /// Tells whether Parlor chose this question, and not a player or the author of a file.
    fn is_generated(&self, question: &Node) -> bool {
        question.is_generated(self.editor.edition())
    }

    fn asking_for(&self, name: &str) -> String {
        let subject = self.editor.subject();
        subject.guess(name, subject.language)
    }

    /// Adds a guess of the animal beside the gap's node.
    async fn fill(&mut self, gap: Gap, animal: &Term, lesson: Option<ChangeId>) -> Result<()> {
        let (term, wording, answer) = match gap.separator {
            Separator::Fact(question, answer) => (question.id, question.wording, answer),
            Separator::Name(name, answer) => {
                let wording = self.asking_for(&name);
                let term = term_for(self.editor, TermKind::Question, &wording).await?;
                (term, wording, answer)
            }
        };
        let placed = |term, wording, lesson| Node {
            term,
            wording,
            lesson,
            placed_by: Some(THIS_CHANGE),
            ..Node::default()
        };
        let fork = Fork {
            question: placed(term, wording, None),
            animal: placed(animal.id, animal.wording.clone(), lesson),
            answer,
        };
        let beside = self.editor.node(gap.node).await?;
        let added = shape::split(self.editor, &beside, fork).await?;
        self.moves.push(GuessMove::Added(added.animal));
        match beside.is_guess() {
            true => limits::check_depth(gap.depth + 1),
            false => shape::check_depth(self.editor, &[added.animal]).await,
        }
    }

    /// Removes a guess and the question above it, without the tree forgetting what they said.
    async fn remove(&mut self, guess: NodeId) -> Result<()> {
        let path = self.path_to(guess).await?;
        let Some((question, answer)) = path.first() else {
            return Ok(());
        };
        let guess = self.editor.node(guess).await?;
        if !self.editor.edition().from_table {
            self.keep_path_evidence(&guess, &path, (question, *answer))
                .await?;
        }
        let drops_question = self.is_generated(question)
            && shape::guess_named_by(self.editor, question)
                .await?
                .is_some();
        shape::detach(self.editor, &guess, THIS_CHANGE).await?;
        if !drops_question && !self.editor.term(question.term).await?.is_known() {
            let lesson = question.lesson.unwrap_or(THIS_CHANGE);
            let mention = self.editor.add_mention(question.term, lesson).await?;
            self.mentions.push(mention);
        }
        self.moves.push(GuessMove::Removed {
            guess: guess.id,
            drops_question,
        });
        Ok(())
    }

    /// Stores as opinions what an imported tree would no longer say without this guess and its
    /// question. The evidence of such a tree is read off its paths.
    async fn keep_path_evidence(
        &mut self,
        guess: &Node,
        path: &[PathStep],
        (question, answer): (&Node, bool),
    ) -> Result<()> {
        let said = |question: &Node, answer: bool| (u32::from(question.term), percent(answer));
        if guess.is_imported() {
            let imported = path.iter().filter(|(question, _)| question.is_imported());
            self.editor.add_opinion(&Opinion {
                animal: guess.term.into(),
                answers: imported
                    .map(|(asked, answer)| said(asked, *answer))
                    .collect(),
                source: Source::Path,
            });
            self.revision = None;
        }
        if let Some(sibling) = question.other_child(guess.id)
            && question.is_imported()
        {
            let others = shape::guesses_below(self.editor, sibling).await?;
            for other in others.iter().filter(|other| other.is_imported()) {
                self.editor.add_opinion(&Opinion {
                    animal: other.term.into(),
                    answers: vec![said(question, !answer)],
                    source: Source::Aside,
                });
            }
            self.revision = None;
        }
        Ok(())
    }
}
