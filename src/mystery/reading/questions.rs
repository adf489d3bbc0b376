//! An index of a tree's questions, which finds the one that a text asks, or those that it is near.

use std::collections::HashMap;

use super::{
    phrasebook::{Phrasing, Relation},
    pieces::Piece,
    token::{Role, Token, Verbs, Word, gist, question_key},
};
use crate::{animals::ids::TermId, mystery::query::Query};

/// The share of a phrasing's weight, or else of the typed text's, that the two must have in common
/// for the question to be suggested.
const LEAST_OVERLAP: f32 = 0.5;
/// A suggestion is left out if it scores less than this share of the best one's score.
const LEAST_SHARE_OF_BEST: f32 = 0.3;

struct Question {
    id: TermId,
    gist: Box<[Word]>,
    is_about_being: bool,
    phrasings: &'static [Phrasing],
}

impl Question {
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

/// A question that a text asks.
pub struct Match {
    pub query: Query,
    /// Whether the question says what the secret is, as opposed to what it has or does.
    pub is_about_being: bool,
}

#[derive(Default)]
pub struct Questions {
    all: Vec<Question>,
    /// Each question by its very words.
    by_text: HashMap<Word, TermId>,
    /// Each question by its key, and by its gist alone. One that several share has `None`.
    by_gist: HashMap<Word, Option<Target>>,
    /// The same for the questions' phrasings, which count only where no question has the gist.
    by_phrasing: HashMap<Word, Option<Target>>,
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
        let question = Question {
            id,
            gist: gist(tokens).into(),
            is_about_being: Verbs::of(tokens).is,
            phrasings: phrasings.unwrap_or_default(),
        };
        self.by_text.entry(text_key(pieces)).or_insert(id);
        if !question.gist.is_empty() {
            let verbs = phrasings.map(|_| Verbs::of(tokens));
            for key in [question_key(tokens), Word::of(&question.gist[..])] {
                claim(&mut self.by_gist, key, target(Relation::Same, verbs));
            }
        }
        for phrasing in question.phrasings {
            if phrasing.relation != Relation::Near && !phrasing.gist.is_empty() {
                let target = target(phrasing.relation, Some(phrasing.verbs));
                claim(&mut self.by_phrasing, Word::of(&phrasing.gist[..]), target);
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
            + self.all.capacity() * size_of::<Question>()
            + entries * size_of::<(Word, TermId)>()
    }

    /// Finds the question that has these very words.
    pub fn with_text(&self, pieces: &[Piece]) -> Option<TermId> {
        self.by_text.get(&text_key(pieces)).copied()
    }

    /// Finds the one question whose text, or one of whose phrasings, has the gist of these tokens.
    pub fn find(&self, tokens: &[Token]) -> Option<Match> {
        let key = Word::of(&gist(tokens)[..]);
        let own = self.by_gist.get(&question_key(tokens));
        let targets = [
            own.or_else(|| self.by_gist.get(&key)),
            self.by_phrasing.get(&key),
        ];
        let mut targets = targets.into_iter().flatten().flatten();
        let target = targets.find(|it| it.verbs.is_none_or(|it| it.admit(Verbs::of(tokens))))?;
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
            let share = shared / self.weight(gist);
            match share.max(shared / typed_weight) >= LEAST_OVERLAP {
                true => shared * share,
                false => 0.0,
            }
        };
        let best_score = |question: &Question| question.gists().map(score).fold(0.0, f32::max);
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

/// Makes a key lead to a target, or to nothing if it already leads to another.
fn claim(targets: &mut HashMap<Word, Option<Target>>, key: Word, target: Target) {
    let entry = targets.entry(key);
    entry
        .and_modify(|other| *other = None)
        .or_insert(Some(target));
}

fn text_key(pieces: &[Piece]) -> Word {
    let words = pieces.iter().map(|it| &it.plain).filter(|it| *it != ",");
    Word::of(words.collect::<Vec<_>>())
}
