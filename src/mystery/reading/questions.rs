//! An index of a tree's questions, which finds the one that a text asks, or those that it is near.

use std::collections::HashMap;

use super::{
    phrasebook::{Phrasing, Relation},
    pieces::Piece,
    token::{Role, Token, Verbs, Word, gist, keys},
};
use crate::{animals::ids::TermId, mystery::query::Query};

/// The share of a text's weight that a phrasing must have for its question to be suggested, unless
/// the text has the whole phrasing.
const LEAST_OVERLAP: f32 = 0.5;
/// A suggestion is left out if it scores less than this share of the best one's score.
const LEAST_SHARE_OF_BEST: f32 = 0.3;

struct IndexedQuestion {
    id: TermId,
    gist: Box<[Word]>,
    is_about_being: bool,
    phrasings: &'static [Phrasing],
}

impl IndexedQuestion {
    /// Lists the gist of the question's own text, and those of its phrasings.
    fn gists(&self) -> impl Iterator<Item = &[Word]> {
        let phrasings = self.phrasings.iter().map(|it| &*it.gist);
        [&*self.gist].into_iter().chain(phrasings)
    }
}

/// What a gist asks.
#[derive(Clone, Copy)]
struct Target {
    /// The question's position in the index.
    question: u32,
    is_opposite: bool,
    /// The light verbs that it may be asked with. A question with no phrasings takes any.
    verbs: Option<Verbs>,
}

/// What each key of a gist asks. A key that several questions share has `None`.
type Targets = HashMap<Word, Option<Target>>;

/// A question that a text asks.
pub struct Match {
    pub query: Query,
    /// Whether the question says what the secret is, as opposed to what it has or does.
    pub is_about_being: bool,
}

#[derive(Default)]
pub struct Questions {
    all: Vec<IndexedQuestion>,
    /// Each question by its very words.
    by_text: HashMap<Word, TermId>,
    /// Each question by the gist of its own text.
    by_gist: Targets,
    /// Each question by the gists of its phrasings.
    by_phrasing: Targets,
    /// How many questions have each word, in their own text or in a phrasing.
    uses: HashMap<Word, u32>,
}

impl Questions {
    pub fn add(
        &mut self,
        id: TermId,
        pieces: &[Piece],
        tokens: &[Token],
        phrasings: Option<&'static [Phrasing]>,
    ) {
        let position = self.all.len() as u32;
        let target = |relation, verbs| Target {
            question: position,
            is_opposite: relation == Relation::Opposite,
            verbs,
        };
        let verbs = Verbs::of(tokens);
        let question = IndexedQuestion {
            id,
            gist: gist(tokens).into(),
            is_about_being: verbs.is,
            phrasings: phrasings.unwrap_or_default(),
        };
        self.by_text.entry(text_key(pieces)).or_insert(id);
        let own = target(Relation::Same, phrasings.map(|_| verbs));
        claim(&mut self.by_gist, &question.gist, verbs, own);
        for phrasing in question.phrasings {
            if phrasing.relation != Relation::Near {
                let target = target(phrasing.relation, Some(phrasing.verbs));
                claim(
                    &mut self.by_phrasing,
                    &phrasing.gist,
                    phrasing.verbs,
                    target,
                );
            }
        }
        let mut words: Vec<Word> = question.gists().flatten().copied().collect();
        words.sort_unstable();
        words.dedup();
        for word in words {
            *self.uses.entry(word).or_default() += 1;
        }
        self.all.push(question);
    }

    /// Returns about how much memory the index uses.
    pub fn bytes(&self) -> usize {
        let gists = self.all.iter().map(|it| size_of_val(&*it.gist));
        let entries = self.by_text.capacity()
            + self.by_gist.capacity()
            + self.by_phrasing.capacity()
            + self.uses.capacity();
        gists.sum::<usize>()
            + self.all.capacity() * size_of::<IndexedQuestion>()
            + entries * size_of::<(Word, TermId)>()
    }

    /// Finds the question that has these very words.
    pub fn with_text(&self, pieces: &[Piece]) -> Option<TermId> {
        self.by_text.get(&text_key(pieces)).copied()
    }

    /// Finds the one question whose text, or one of whose phrasings, has the gist of these tokens.
    pub fn find(&self, tokens: &[Token]) -> Option<Match> {
        let verbs = Verbs::of(tokens);
        let [strict, loose] = keys(&gist(tokens), verbs);
        let targets = [
            self.by_gist.get(&strict),
            self.by_phrasing.get(&strict),
            self.by_phrasing.get(&loose),
            self.by_gist.get(&loose),
        ];
        let mut targets = targets.into_iter().flatten().flatten();
        let target = targets.find(|target| target.verbs.is_none_or(|it| it.admit(verbs)))?;
        let question = &self.all[target.question as usize];
        let fact = Query::Fact(question.id);
        Some(Match {
            query: if target.is_opposite {
                fact.negated()
            } else {
                fact
            },
            is_about_being: question.is_about_being,
        })
    }

    /// Lists the questions that share the most with a text, best first. A rare word counts for
    /// more than a common one.
    pub fn near(&self, tokens: &[Token]) -> Vec<TermId> {
        let is_topical = |token: &&Token| {
            !token.role.is_joint() && !matches!(token.role, Role::Not | Role::Kind)
        };
        let typed = gist(tokens.iter().filter(is_topical));
        let typed_weight = self.weight(&typed);
        let score = |gist: &[Word]| {
            let shared = self.weight(gist.iter().filter(|word| typed.contains(word)));
            if shared <= 0.0 {
                return 0.0;
            }
            let is_whole = gist.iter().all(|word| typed.contains(word));
            match is_whole || shared / typed_weight >= LEAST_OVERLAP {
                true => shared * shared / self.weight(gist),
                false => 0.0,
            }
        };
        let best_score =
            |question: &IndexedQuestion| question.gists().map(score).fold(0.0, f32::max);
        let scored = self.all.iter().map(|it| (best_score(it), it.id));
        let mut scored: Vec<_> = scored.filter(|it| it.0 > 0.0).collect();
        scored.sort_by(|a, b| b.0.total_cmp(&a.0));
        let least = scored.first().map_or(0.0, |it| it.0 * LEAST_SHARE_OF_BEST);
        let good = scored.into_iter().take_while(|it| it.0 >= least);
        good.map(|it| it.1).collect()
    }

    /// Sums the words' inverse document frequencies.
    fn weight<'a>(&self, words: impl IntoIterator<Item = &'a Word>) -> f32 {
        let uses = words.into_iter().map(|it| self.uses.get(it).unwrap_or(&1));
        uses.map(|&uses| (self.all.len() as f32 / uses as f32).ln_1p())
            .sum()
    }
}

/// Makes a gist's keys lead to a target, or to nothing if they already lead to another.
fn claim(targets: &mut Targets, gist: &[Word], verbs: Verbs, target: Target) {
    for key in keys(gist, verbs).into_iter().filter(|_| !gist.is_empty()) {
        let entry = targets.entry(key);
        entry
            .and_modify(|other| *other = None)
            .or_insert(Some(target));
    }
}

fn text_key(pieces: &[Piece]) -> Word {
    let words = pieces.iter().map(|it| &it.plain).filter(|it| *it != ",");
    Word::of(words.collect::<Vec<_>>())
}
