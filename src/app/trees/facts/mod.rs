//! Reading what a tree believes of an animal. The submodules let a moderator correct it.

pub mod edits;
pub mod placement;
pub mod undo;

use std::collections::{BTreeSet, HashMap};

use serde::Serialize;
use utoipa::ToSchema;

use super::{
    cache::Pinned,
    lookup::find_term,
    views::{AnimalView, QuestionView, public_id},
};
use crate::{
    animals::{
        facts::{Fact, Facts, are_opposed},
        guesser::Guesser,
        ids::TermId,
        merges::Merges,
        smart::KnownFact,
    },
    app::{Caller, Result, Trees},
    store::{Edition, Reader, Term, TermKind},
};

/// What a tree believes of an animal and one question.
#[derive(Serialize, ToSchema)]
#[schema(as = Fact)]
pub struct FactView {
    /// The question's id.
    pub question: String,
    pub text: String,
    /// How much the answer is yes, from 0 to 1. A fact that is settled as `sometimes` has 0.5.
    pub yes: f64,
    /// Whether a moderator has decided it. Players cannot outvote a settled fact.
    pub settled: bool,
}

/// An animal, with all that the tree believes of it.
#[derive(Serialize, ToSchema)]
#[schema(as = AnimalFacts)]
pub struct AnimalFactsView {
    #[serde(flatten)]
    pub animal: AnimalView,
    /// In the order in which the tree learned the questions. A question that nobody has answered for
    /// this animal is left out.
    pub facts: Vec<FactView>,
}

/// An edition's evidence, loaded before an edit takes its connection.
pub struct LoadedEvidence {
    guesser: Pinned<Guesser>,
    /// The tag of the edition whose ids the guesser has.
    tag: String,
}

/// Turns a percent into the API's share from 0 to 1.
pub fn share(percent: u8) -> f64 {
    f64::from(percent) / 100.0
}

impl From<KnownFact> for Fact {
    fn from(known: KnownFact) -> Self {
        Self {
            settled: known.settled,
            evidence: known.evidence,
            imported: known.imported,
        }
    }
}

impl LoadedEvidence {
    /// Returns what the evidence says of an animal, as if nothing were settled.
    ///
    /// The guesser is borrowed only for this call, so that a long edit does not delay smart games.
    async fn of(&self, merges: &Merges, animal: TermId) -> Result<Facts> {
        let guesser = self.guesser.borrow().await?;
        let known = guesser
            .evidence
            .facts_of(guesser.merges.current(animal).into());
        let unsettled = known.into_iter().map(|known| {
            let fact = Fact {
                settled: None,
                ..known.into()
            };
            (merges.current(known.question.into()), fact)
        });
        Ok(Facts(unsettled.collect()))
    }
}

impl Trees {
    /// Returns an animal with its facts.
    pub async fn get_animal(
        &self,
        caller: &Caller,
        tree: &str,
        id: &str,
    ) -> Result<AnimalFactsView> {
        let (mut db, tree) = self.read_tree(caller, tree).await?;
        let animal = find_term(&mut db, &tree.edition, TermKind::Animal, id).await?;
        drop(db);
        let mut views = self.with_facts(caller, &tree.edition, vec![animal]).await?;
        Ok(views.remove(0))
    }

    /// Returns one question.
    pub async fn get_question(
        &self,
        caller: &Caller,
        tree: &str,
        id: &str,
    ) -> Result<QuestionView> {
        let (mut db, tree) = self.read_tree(caller, tree).await?;
        let question = find_term(&mut db, &tree.edition, TermKind::Question, id).await?;
        Ok(QuestionView::new(&tree.edition, question))
    }

    /// Makes the view of each animal, with its facts.
    async fn with_facts(
        &self,
        caller: &Caller,
        edition: &Edition,
        animals: Vec<Term>,
    ) -> Result<Vec<AnimalFactsView>> {
        let guesser = self.guesser(caller, edition).await?;
        let known: Vec<_> = (animals.iter())
            .map(|animal| guesser.evidence.facts_of(animal.id.into()))
            .collect();
        drop(guesser);
        let asked = known
            .iter()
            .flatten()
            .map(|fact| TermId::from(fact.question));
        let asked = Vec::from_iter(asked.collect::<BTreeSet<_>>());
        let questions = self.store.read().await?.terms(edition, &asked).await?;
        let texts: HashMap<_, _> = (questions.into_iter().filter(Term::is_known))
            .map(|question| (question.id, question.wording))
            .collect();

        let fact_view = |known: KnownFact| {
            let question = TermId::from(known.question);
            Some(FactView {
                question: public_id(edition, question),
                text: texts.get(&question)?.clone(),
                yes: share(Fact::from(known).percent()?),
                settled: known.settled.is_some(),
            })
        };
        let view = |(animal, known): (Term, Vec<KnownFact>)| AnimalFactsView {
            animal: AnimalView::new(edition, animal),
            facts: known.into_iter().filter_map(fact_view).collect(),
        };
        Ok(animals.into_iter().zip(known).map(view).collect())
    }

    /// Loads an edition's evidence, so that an edit can consult it without waiting.
    pub(super) async fn load_evidence(
        &self,
        caller: &Caller,
        edition: Edition,
    ) -> Result<LoadedEvidence> {
        Ok(LoadedEvidence {
            guesser: Pinned::new(&self.guesser(caller, &edition).await?),
            tag: edition.tag,
        })
    }
}

/// Tells whether any of these claims says the opposite of a settled fact. A claim is an animal, a
/// question and a percent yes.
pub async fn contradicts_settled(
    db: &mut Reader,
    edition: &Edition,
    claims: &[(TermId, TermId, u8)],
) -> Result<bool> {
    let merges = db.merges(edition).await?;
    let animals: Vec<_> = claims.iter().map(|claim| claim.0).collect();
    let settled = db.settled_facts(edition, &merges, &animals).await?;
    Ok(claims.iter().any(|&(animal, question, said)| {
        let facts = settled.get(&merges.current(animal));
        let percent = facts.and_then(|facts| facts.get(&merges.current(question)));
        percent.is_some_and(|&percent| are_opposed(percent, said))
    }))
}
