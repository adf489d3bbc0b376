//! A moderator's three changes to a tree's facts: settling some, adding an animal, adding a
//! question.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{AnimalFactsView, LoadedEvidence, placement::Placer};
use crate::{
    animals::{
        details::Details,
        facts::{Fact, SOMETIMES},
        ids::{MentionId, TermId},
        smart::{Opinion, Source},
    },
    app::{
        Code, Error, Moderator, Result, Trees,
        trees::{
            edit::describe::with_given,
            editing::{Decided, Edit},
            history::{ChangeDetail, FactChange, FactTopic},
            limits,
            names::Likeness,
            texts::{key_of, typed, unfit},
            views::{QuestionView, split_public_id},
        },
    },
    store::{Editor, THIS_CHANGE, Term, TermKind, Tree},
};

/// The most facts in one request. That many always fit within the limit on a body.
const MAX_FACTS: usize = 500;

/// What a moderator can settle a fact as.
#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum FactAnswer {
    Yes,
    No,
    Sometimes,
}

/// Facts to settle or to hand back, as one change.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"facts": [{"animal": "starter-6", "question": "starter-4", "answer": "no"}]})))]
pub struct FactsUpdate {
    #[schema(min_items = 1, max_items = 500)]
    pub facts: Vec<FactUpdate>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct FactUpdate {
    /// The animal's id.
    pub animal: String,
    /// The question's id.
    pub question: String,
    /// Null hands the fact back to the evidence.
    #[serde(deserialize_with = "Option::deserialize")]
    #[schema(required)]
    pub answer: Option<FactAnswer>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = UpdatedFacts)]
pub struct UpdatedFactsView {
    /// The id of the change, or null if every fact was already as asked.
    #[schema(required)]
    pub change: Option<i64>,
    /// Each animal that the request named, with all its facts.
    pub animals: Vec<AnimalFactsView>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = AnimalAddition, examples(json!({"name": "quokka", "emoji": "🐾"})))]
pub struct NewAnimal {
    /// At most 100 characters.
    #[schema(min_length = 1)]
    pub name: String,
    /// Its other names. Each has at most 100 characters, and no semicolon.
    #[schema(max_items = 50)]
    pub aliases: Option<Vec<String>>,
    /// One emoji.
    pub emoji: Option<String>,
    /// Its answers to some questions, which become settled facts.
    #[schema(max_items = 500)]
    pub facts: Option<Vec<QuestionAnswer>>,
    /// The id of a similar animal, whose facts fill in the rest. Those are not settled.
    pub facts_from: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct QuestionAnswer {
    /// The question's id.
    pub question: String,
    pub answer: FactAnswer,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = QuestionAddition, examples(json!({"text": "Can it juggle?", "otherwise": "no"})))]
pub struct NewQuestion {
    /// At most 300 characters.
    #[schema(min_length = 1)]
    pub text: String,
    /// Its answers for some animals, which become settled facts.
    #[schema(max_items = 500)]
    pub facts: Option<Vec<AnimalAnswer>>,
    /// The settled answer for every other animal that the tree knows.
    pub otherwise: Option<FactAnswer>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct AnimalAnswer {
    /// The animal's id.
    pub animal: String,
    pub answer: FactAnswer,
}

/// A request that places animals, with the evidence that it needs for that.
struct Placing<Request> {
    request: Request,
    evidence: LoadedEvidence,
}

impl FactAnswer {
    fn percent(self) -> u8 {
        match self {
            Self::Yes => 100,
            Self::No => 0,
            Self::Sometimes => SOMETIMES,
        }
    }
}

impl NewAnimal {
    /// Returns the name as this tree keeps its names.
    fn name_on(&self, tree: &Tree) -> Result<String> {
        let name = tree.subject.taught_name(&self.name);
        name.map_err(|fault| unfit(TermKind::Animal, "name", fault))
    }
}

impl Trees {
    /// Settles facts or hands them back, and moves their animals to match.
    pub async fn update_facts(
        &self,
        moderator: &Moderator,
        tree: &str,
        request: FactsUpdate,
    ) -> Result<UpdatedFactsView> {
        let edit = self.placing(moderator, tree, request).await?;
        let (animals, change) = self.edit(moderator, tree, &edit).await?;
        let edition = self.tree(moderator, tree).await?.edition;
        Ok(UpdatedFactsView {
            change: change.map(i64::from),
            animals: self.with_facts(moderator, &edition, animals).await?,
        })
    }

    /// Adds an animal, and gives it its place in classic mode.
    pub async fn add_animal(
        &self,
        moderator: &Moderator,
        tree: &str,
        request: NewAnimal,
    ) -> Result<AnimalFactsView> {
        // The edit itself refuses the very same name. This finds it as a plural or with a hyphen.
        let seen = self.tree(moderator, tree).await?;
        let same = self
            .same_animal(moderator, &seen, &request.name_on(&seen)?)
            .await?;
        if let Some(same) = same.filter(|same| same.likeness == Likeness::Name) {
            return Err(already_known("name", &same.animal));
        }
        let edit = self.placing(moderator, tree, request).await?;
        let (animal, _) = self.edit(moderator, tree, &edit).await?;
        let edition = self.tree(moderator, tree).await?.edition;
        let mut views = self.with_facts(moderator, &edition, vec![animal]).await?;
        Ok(views.remove(0))
    }

    /// Adds a question. The smart guesser asks it at once, and classic mode once it needs it to
    /// tell two animals apart.
    pub async fn add_question(
        &self,
        moderator: &Moderator,
        tree: &str,
        request: NewQuestion,
    ) -> Result<QuestionView> {
        let edit = self.placing(moderator, tree, request).await?;
        Ok(self.edit(moderator, tree, &edit).await?.0)
    }

    async fn placing<Request>(
        &self,
        moderator: &Moderator,
        tree: &str,
        request: Request,
    ) -> Result<Placing<Request>> {
        let edition = self.tree(moderator, tree).await?.edition;
        let evidence = self.load_evidence(moderator, edition).await?;
        Ok(Placing { request, evidence })
    }
}

impl Edit for Placing<FactsUpdate> {
    type Report = Vec<Term>;

    async fn decide(&self, editor: &mut Editor<'_>, _: &Tree) -> Result<Decided<Vec<Term>>> {
        let facts = &self.request.facts;
        if facts.is_empty() {
            return Err(Error::invalid("facts", "must list at least one fact"));
        }
        let ids = |id: fn(&FactUpdate) -> &str| facts.iter().map(id).collect();
        let animals = listed(editor, TermKind::Animal, ids(|fact| &fact.animal)).await?;
        let questions = listed(editor, TermKind::Question, ids(|fact| &fact.question)).await?;
        let cells = animals.iter().copied().zip(questions);
        let mut wanted = one_each(cells.zip(facts.iter().map(|fact| fact.answer)))?;

        let merges = editor.merges().await?;
        let settled = editor.settled_facts(&merges, &animals).await?;
        wanted.retain(|(animal, question), percent| {
            settled.get(animal).and_then(|facts| facts.get(question)) != percent.as_ref()
        });
        let topic = match (wanted.len(), wanted.first_key_value()) {
            (_, None) => None,
            (1, Some((&(animal, question), &percent))) => Some(FactTopic::Fact {
                animal: editor.term(animal).await?.wording,
                question: editor.term(question).await?.wording,
                percent,
            }),
            (count, _) => Some(FactTopic::Facts { count }),
        };
        let mut change = None;
        if let Some(topic) = topic {
            let changed: BTreeSet<_> = wanted.keys().map(|&(animal, _)| animal).collect();
            let cells = wanted.into_iter();
            let settlements =
                editor.settle(cells.map(|((animal, question), yes)| (animal, question, yes)));
            let mut placer = Placer::new(editor, Some(&self.evidence)).await?;
            for &animal in &changed {
                let facts = placer.facts_of(animal).await?;
                placer.place(animal, &facts).await?;
            }
            change = Some(ChangeDetail::Facts(FactChange {
                topic,
                settlements,
                animals: changed.into_iter().collect(),
                moves: placer.moves,
                mentions: placer.mentions,
            }));
        }
        let named = Vec::from_iter(BTreeSet::from_iter(animals));
        let mut report = editor.terms(&named).await?;
        report.sort_unstable_by(|a, b| a.folded.cmp(&b.folded));
        Ok(Decided { report, change })
    }
}

impl Edit for Placing<NewAnimal> {
    type Report = Term;

    async fn decide(&self, editor: &mut Editor<'_>, tree: &Tree) -> Result<Decided<Term>> {
        let request = &self.request;
        let name = request.name_on(tree)?;
        let (aliases, emoji) = (request.aliases.as_deref(), request.emoji.as_deref());
        let details = with_given(Details::default(), aliases, emoji)?;
        let given = request.facts.as_deref().unwrap_or_default();
        let ids = given.iter().map(|fact| fact.question.as_str()).collect();
        let questions = listed(editor, TermKind::Question, ids).await?;
        let given = one_each(
            questions
                .into_iter()
                .zip(given.iter().map(|fact| Some(fact.answer))),
        )?;
        let mut row = self.copied_facts(editor, tree).await?;
        row.extend(
            given
                .iter()
                .filter_map(|(&question, &yes)| Some((question, yes?))),
        );

        let (animal, mention) = add_term(editor, TermKind::Animal, "name", &name).await?;
        editor.describe_new_term(animal, details);
        // The row is evidence as a sheet's is, and stays when a fact is handed back.
        editor.add_opinion(&Opinion {
            animal: animal.into(),
            answers: row
                .iter()
                .map(|(&question, &yes)| (question.into(), yes))
                .collect(),
            source: Source::Sheet,
        });
        let settlements = editor.settle(
            given
                .iter()
                .map(|(&question, &yes)| (animal, question, yes)),
        );

        let mut placer = Placer::new(editor, Some(&self.evidence)).await?;
        let mut facts = placer.facts_of(animal).await?;
        for (question, yes) in row {
            let Fact {
                evidence, imported, ..
            } = facts.0.entry(question).or_default();
            (*evidence, *imported) = (Some(yes), Some(yes));
        }
        placer.place(animal, &facts).await?;
        let change = FactChange {
            topic: FactTopic::Animal { name, mention },
            settlements,
            animals: vec![animal],
            moves: placer.moves,
            mentions: placer.mentions,
        };
        Ok(Decided {
            report: editor.term(animal).await?,
            change: Some(ChangeDetail::Facts(change)),
        })
    }
}

impl Placing<NewAnimal> {
    /// Reads the facts of the animal in `facts_from`, other than that it has its own name.
    async fn copied_facts(
        &self,
        editor: &mut Editor<'_>,
        tree: &Tree,
    ) -> Result<BTreeMap<TermId, u8>> {
        let Some(id) = &self.request.facts_from else {
            return Ok(BTreeMap::new());
        };
        let similar = known_terms(editor, TermKind::Animal, &[id.as_str()]).await?;
        let Some(&Some(similar)) = similar.first() else {
            return Err(unknown_id("facts_from", TermKind::Animal));
        };
        let name = editor.term(similar).await?.wording;
        let mut placer = Placer::new(editor, Some(&self.evidence)).await?;
        let facts = placer.facts_of(similar).await?;
        let asked: Vec<_> = facts.0.keys().copied().collect();
        let mut questions = editor.terms(&asked).await?;
        questions.retain(|question| {
            question.mentions > 0
                || question.is_known() && !tree.subject.asks_for(&question.wording, &name)
        });
        let percent = |question: &Term| Some((question.id, facts.get(question.id).percent()?));
        Ok(questions.iter().filter_map(percent).collect())
    }
}

impl Edit for Placing<NewQuestion> {
    type Report = QuestionView;

    async fn decide(&self, editor: &mut Editor<'_>, tree: &Tree) -> Result<Decided<QuestionView>> {
        let text = tree
            .subject
            .punctuated(typed(TermKind::Question, "text", &self.request.text)?);
        let given = self.request.facts.as_deref().unwrap_or_default();
        let ids = given.iter().map(|fact| fact.animal.as_str()).collect();
        let animals = listed(editor, TermKind::Animal, ids).await?;
        let mut column = one_each(
            animals
                .iter()
                .copied()
                .zip(given.iter().map(|fact| Some(fact.answer))),
        )?;
        if let Some(otherwise) = self.request.otherwise {
            for animal in editor.stored().animal_ids(&tree.edition).await? {
                column.entry(animal).or_insert(Some(otherwise.percent()));
            }
        }
        let (question, mention) = add_term(editor, TermKind::Question, "text", &text).await?;
        let cells = column
            .into_iter()
            .map(|(animal, yes)| (animal, question, yes));
        let settlements = editor.settle(cells);

        // The new question may tell apart two animals of which one has had to be asked for by name.
        let mut placer = Placer::new(editor, Some(&self.evidence)).await?;
        let mut named = BTreeSet::new();
        for animal in animals {
            named.extend(placer.named_beside(animal).await?);
        }
        for &animal in &named {
            let facts = placer.facts_of(animal).await?;
            placer.place(animal, &facts).await?;
        }
        let change = FactChange {
            topic: FactTopic::Question { text, mention },
            settlements,
            animals: named.into_iter().collect(),
            moves: placer.moves,
            mentions: placer.mentions,
        };
        Ok(Decided {
            report: QuestionView::new(&tree.edition, editor.term(question).await?),
            change: Some(ChangeDetail::Facts(change)),
        })
    }
}

/// Makes an animal or a question known, and refuses one that already is.
async fn add_term(
    editor: &mut Editor<'_>,
    kind: TermKind,
    field: &str,
    wording: &str,
) -> Result<(TermId, MentionId)> {
    let key = key_of(kind, wording);
    if let Some(same) = editor.find_term(kind, &key).await?.filter(Term::is_known) {
        return Err(already_known(field, &same));
    }
    let term = editor.term_for(kind, key, wording).await?;
    let mention = editor.add_mention(term, THIS_CHANGE).await?;
    limits::check_terms(editor.edition())?;
    Ok((term, mention))
}

/// Finds the animal or the question of each entry in the field `facts`, and refuses an unknown id.
async fn listed(editor: &mut Editor<'_>, kind: TermKind, ids: Vec<&str>) -> Result<Vec<TermId>> {
    if ids.len() > MAX_FACTS {
        let fault = format!("must list at most {MAX_FACTS} facts");
        return Err(Error::invalid("facts", fault));
    }
    let found = known_terms(editor, kind, &ids).await?.into_iter();
    let require = |(index, term): (usize, Option<TermId>)| {
        term.ok_or_else(|| unknown_id(&format!("facts[{index}].{}", kind.name()), kind))
    };
    found.enumerate().map(require).collect()
}

/// Looks up each public id, and gives `None` for one that names no known term of this kind.
async fn known_terms(
    editor: &mut Editor<'_>,
    kind: TermKind,
    ids: &[&str],
) -> Result<Vec<Option<TermId>>> {
    let parse = |id: &&str| {
        let (tag, number) = split_public_id(id)?;
        (tag == editor.edition().tag).then_some(TermId(number))
    };
    let parsed: Vec<_> = ids.iter().map(parse).collect();
    let numbers: Vec<_> = parsed.iter().flatten().copied().collect();
    let is_fit: HashMap<_, _> = (editor.terms(&numbers).await?.iter())
        .map(|term| (term.id, term.kind == kind && term.is_known()))
        .collect();
    let fit = |id: Option<TermId>| id.filter(|id| is_fit.get(id) == Some(&true));
    Ok(parsed.into_iter().map(fit).collect())
}

fn already_known(field: &str, same: &Term) -> Error {
    let detail = format!("The tree already has \"{}\".", same.wording);
    Error::new(Code::NameTaken, detail).in_field(field)
}

fn unknown_id(field: &str, kind: TermKind) -> Error {
    Error::invalid(
        field,
        format!("is not the id of any {} of this tree", kind.name()),
    )
}

/// Gathers the answers of the field `facts` as percents, and refuses two that differ for one fact.
fn one_each<Key: Ord>(
    answers: impl Iterator<Item = (Key, Option<FactAnswer>)>,
) -> Result<BTreeMap<Key, Option<u8>>> {
    let mut percents = BTreeMap::new();
    for (index, (key, answer)) in answers.enumerate() {
        let percent = answer.map(FactAnswer::percent);
        if percents
            .insert(key, percent)
            .is_some_and(|earlier| earlier != percent)
        {
            let fault = "gives another answer to a fact that is listed earlier";
            return Err(Error::invalid(&format!("facts[{index}]"), fault));
        }
    }
    Ok(percents)
}
