//! A tree's report: how its games went, what was missed, which facts are disputed, and who played.
//!
//! Games and misses are counted as they happen. Disputes are worked out from the newest opinions,
//! so they follow reverts and rewordings by themselves.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
};

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{facts::share, review::proposal::HeldLesson, texts::key_of, views::public_id};
use crate::{
    animals::{
        facts::{Fact, PlayerAnswers},
        ids::{TermId, TreeId},
        merges::Merges,
    },
    app::{Moderator, Result, Trees, access::Author, clock},
    store::{Counter, Reader, ReportCount, Term, TermKind, Tree},
};

/// The length of each list.
const TOP: usize = 50;
/// How many candidates are read for a list, some of which may turn out to be the same animal.
const CANDIDATES: usize = 4 * TOP;
/// How many of the newest opinions are searched for disputes.
const OPINIONS_READ: usize = 20_000;
/// More lessons than can be waiting on one tree.
const ALL_PROPOSALS: usize = 10_000;

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct ReportQuery {
    /// Counts only what happened at this time or later.
    #[param(format = DateTime)]
    pub since: Option<String>,
}

/// How a tree's games have gone. Each list is the top 50.
#[derive(Serialize, ToSchema)]
#[schema(as = TreeReport)]
pub struct ReportView {
    /// How many games have finished, in either mode and in any way.
    pub games: i64,
    /// How many of those ended in a right guess.
    pub found: i64,
    /// The animals that players had to teach, most often first.
    pub missed: Vec<MissedAnimal>,
    /// The facts that at least a third of their players answer the other way, by how many people
    /// do. They come from the newest 20,000 opinions and from the lessons that are waiting.
    pub disputed: Vec<DisputedFact>,
    /// Who has played, by their number of games. A key that names no `player` is not listed.
    pub players: Vec<ReportedPlayer>,
}

#[derive(Serialize, ToSchema)]
pub struct MissedAnimal {
    /// The animal's id, or null if only lessons that are waiting for review name it.
    #[schema(required)]
    pub animal: Option<String>,
    pub name: String,
    pub times: i64,
}

#[derive(Serialize, ToSchema)]
pub struct DisputedFact {
    /// The animal's id.
    pub animal: String,
    /// The animal's name.
    pub name: String,
    /// The question's id.
    pub question: String,
    pub text: String,
    /// How much the answer is yes, from 0 to 1: as it is settled, or else as it was imported, or
    /// else by all the evidence.
    pub known: f64,
    /// How much the players said yes, from 0 to 1.
    pub said: f64,
    /// How many of them answered the other way.
    pub people: u32,
}

#[derive(Serialize, ToSchema)]
pub struct ReportedPlayer {
    /// Named as in the tree's changes.
    pub player: String,
    #[schema(required)]
    pub display_name: Option<String>,
    /// How many games they have finished.
    pub games: i64,
    /// How many lessons they have taught that have not been reverted.
    pub taught: i64,
}

/// A lesson that is waiting for review, as far as the report needs it.
struct WaitingLesson {
    name: String,
    /// The animal, if the tree knows it.
    animal: Option<TermId>,
    /// The author, unless they stand for any number of people.
    person: Option<String>,
    /// The answers on the way to it, unless they are in the ids of an earlier edition.
    answers: Vec<(TermId, u8)>,
}

/// Makes what a finished game adds to its tree's report.
pub fn count_game(tree: TreeId, author: &Author, was_found: bool) -> Vec<ReportCount> {
    let mut counts = vec![count(tree, Counter::Games, String::new())];
    counts.extend(was_found.then(|| count(tree, Counter::Found, String::new())));
    counts.extend(count_player(tree, author, 1));
    counts
}

/// Makes what a lesson adds to its tree's report. It lists the teacher, even if they play no game.
pub fn count_miss(tree: TreeId, author: &Author, animal: &str) -> Vec<ReportCount> {
    let missed = count(tree, Counter::Missed, key_of(TermKind::Animal, animal));
    let teacher = count_player(tree, author, 0);
    teacher.into_iter().chain([missed]).collect()
}

fn count_player(tree: TreeId, author: &Author, games: i64) -> Option<ReportCount> {
    author.is_one_person.then(|| ReportCount {
        display_name: author.display_name.clone(),
        add: games,
        ..count(tree, Counter::Player, author.player.clone())
    })
}

fn count(tree: TreeId, counter: Counter, name: String) -> ReportCount {
    ReportCount {
        tree,
        counter,
        name,
        display_name: None,
        add: 1,
        at: clock::now(),
    }
}

impl Trees {
    /// Makes a tree's report.
    pub async fn report(
        &self,
        moderator: &Moderator,
        name: &str,
        query: ReportQuery,
    ) -> Result<ReportView> {
        let since = query.since.as_deref();
        let since = since
            .map(|since| clock::parse("since", since))
            .transpose()?;
        let _permit = self.queues.permit_for_job(moderator).await?;
        let (mut db, tree) = self.snapshot_tree(moderator, name).await?;
        let merges = db.merges(&tree.edition).await?;
        let waiting = waiting_lessons(&mut db, &tree, since).await?;
        let games = total(&mut db, &tree, Counter::Games, since).await?;
        let found = total(&mut db, &tree, Counter::Found, since).await?;
        let missed = missed(&mut db, &tree, &merges, since, &waiting).await?;
        let players = players(&mut db, &tree, since).await?;
        let answers = player_answers(&mut db, &tree, &merges, since, &waiting).await?;
        drop(db);
        Ok(ReportView {
            games,
            found,
            missed,
            disputed: self.disputed(moderator, &tree, answers).await?,
            players,
        })
    }

    /// Compares what players have answered with what the tree believes.
    async fn disputed(
        &self,
        moderator: &Moderator,
        Tree { edition, .. }: &Tree,
        answers: PlayerAnswers,
    ) -> Result<Vec<DisputedFact>> {
        let disputes = self.think(moderator, edition, move |guesser| {
            answers.disputes(|animal, question| {
                let known = guesser.evidence.fact(animal.into(), question.into());
                known.map(Fact::from).unwrap_or_default()
            })
        });
        let mut disputes = disputes.await?;
        disputes.truncate(TOP);
        let ids = disputes.iter().flat_map(|one| [one.animal, one.question]);
        let ids: Vec<_> = ids.collect();
        let terms = self.store.read().await?.terms(edition, &ids).await?;
        let texts: HashMap<_, _> = (terms.into_iter().filter(Term::is_known))
            .map(|term| (term.id, term.wording))
            .collect();
        let views = disputes.into_iter().filter_map(|dispute| {
            Some(DisputedFact {
                animal: public_id(edition, dispute.animal),
                name: texts.get(&dispute.animal)?.clone(),
                question: public_id(edition, dispute.question),
                text: texts.get(&dispute.question)?.clone(),
                known: share(dispute.known),
                said: share(dispute.said),
                people: dispute.people,
            })
        });
        Ok(views.collect())
    }
}

async fn total(db: &mut Reader, tree: &Tree, counter: Counter, since: Option<i64>) -> Result<i64> {
    let mut counted = db.top_counts(tree.id, counter, since, 1).await?;
    Ok(counted.pop().map_or(0, |counted| counted.count))
}

/// Reads the lessons that have been waiting since that time. They are counted nowhere until they
/// are approved, so that a rejected text leaves no trace.
async fn waiting_lessons(
    db: &mut Reader,
    tree: &Tree,
    since: Option<i64>,
) -> Result<Vec<WaitingLesson>> {
    let mut lessons = Vec::new();
    let proposals = db.proposals(tree.id, 0, ALL_PROPOSALS).await?;
    for proposal in proposals.into_iter().filter(|one| Some(one.at) >= since) {
        let held = HeldLesson::of(&proposal)?;
        let key = key_of(TermKind::Animal, &held.animal);
        let animal = db
            .term_by_key(&tree.edition, TermKind::Animal, &key)
            .await?;
        let is_current = held.tag == tree.edition.tag;
        lessons.push(WaitingLesson {
            name: held.animal,
            animal: animal.filter(Term::is_known).map(|animal| animal.id),
            person: held.is_one_person.then_some(proposal.player),
            answers: if is_current {
                held.context.answers
            } else {
                Vec::new()
            },
        });
    }
    Ok(lessons)
}

/// Lists the animals that were taught most often, with the lessons that are still waiting.
async fn missed(
    db: &mut Reader,
    tree: &Tree,
    merges: &Merges,
    since: Option<i64>,
    waiting: &[WaitingLesson],
) -> Result<Vec<MissedAnimal>> {
    let mut times: HashMap<TermId, i64> = HashMap::new();
    for (animal, count) in db.most_missed(tree, since, CANDIDATES).await? {
        *times.entry(merges.current(animal)).or_default() += count;
    }
    let mut unknown = HashMap::new();
    for lesson in waiting {
        if let Some(animal) = lesson.animal {
            *times.entry(animal).or_default() += 1;
        } else {
            let entry = unknown.entry(key_of(TermKind::Animal, &lesson.name));
            let missed = entry.or_insert_with(|| MissedAnimal {
                animal: None,
                name: lesson.name.clone(),
                times: 0,
            });
            missed.times += 1;
        }
    }
    let ids: Vec<_> = times.keys().copied().collect();
    let known = db.terms(&tree.edition, &ids).await?.into_iter();
    let known = known.filter(Term::is_known).map(|animal| MissedAnimal {
        animal: Some(public_id(&tree.edition, animal.id)),
        times: times[&animal.id],
        name: animal.wording,
    });
    let mut missed: Vec<_> = known.chain(unknown.into_values()).collect();
    missed.sort_by_cached_key(|one| (Reverse(one.times), one.name.to_lowercase()));
    missed.truncate(TOP);
    Ok(missed)
}

async fn players(db: &mut Reader, tree: &Tree, since: Option<i64>) -> Result<Vec<ReportedPlayer>> {
    let mut players = Vec::new();
    for counted in db.top_counts(tree.id, Counter::Player, since, TOP).await? {
        players.push(ReportedPlayer {
            taught: db.count_lessons(tree.id, &counted.name, since).await?,
            player: counted.name,
            display_name: counted.display_name,
            games: counted.count,
        });
    }
    Ok(players)
}

/// Sums what players have answered in their games and in their waiting lessons, each person once.
async fn player_answers(
    db: &mut Reader,
    tree: &Tree,
    merges: &Merges,
    since: Option<i64>,
    waiting: &[WaitingLesson],
) -> Result<PlayerAnswers> {
    let (mut answers, mut said) = (PlayerAnswers::default(), HashSet::new());
    let authors: HashSet<_> = waiting.iter().flat_map(|lesson| &lesson.person).collect();
    // Stored opinions never repeat a person's answer, so only the waiting lessons' authors need
    // checking.
    let mut add = |person: Option<&String>, animal, question, percent| {
        let (animal, question) = (merges.current(animal), merges.current(question));
        let author = person.and_then(|person| authors.get(person).copied());
        if author.is_none_or(|author| said.insert((author, animal, question))) {
            answers.add(animal, question, percent);
        }
    };
    for stored in db
        .newest_opinions(&tree.edition, since, OPINIONS_READ)
        .await?
    {
        let opinion = stored.opinion();
        for (question, percent) in opinion.answers {
            add(
                stored.player.as_ref(),
                opinion.animal.into(),
                question.into(),
                percent,
            );
        }
    }
    for lesson in waiting {
        for (animal, &(question, percent)) in lesson.animal.into_iter().cycle().zip(&lesson.answers)
        {
            add(lesson.person.as_ref(), animal, question, percent);
        }
    }
    Ok(answers)
}
