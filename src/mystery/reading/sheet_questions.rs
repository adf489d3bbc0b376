//! The questions that a sheet's columns make, such as "Is its continent Europe?" and "Is its
//! population more than 50 million?". People leave out their heading: "in Europe?"

use std::collections::{HashMap, HashSet};

use super::{
    lexicon::Lexicon,
    token::{Bound, Role, Token, Word, gist, has_role},
};
use crate::{animals::ids::TermId, mystery::query::Query};

/// Above this number, few things have exactly a limit, so "at least" is as good as "more than".
const LARGEST_COUNT: f64 = 20.0;

/// A question that asks whether a column has a value, or is over a limit.
struct Cell {
    id: TermId,
    /// The words of the value, which must all be typed. A limit has none.
    value: Vec<Word>,
    limit: Option<f64>,
    /// The words that may be typed as well: those of the heading, and those that imply it.
    heading: Vec<Word>,
}

impl Cell {
    fn accounts_for(&self, typed: &[Word]) -> bool {
        let is_known = |word| self.value.contains(word) || self.heading.contains(word);
        typed.iter().all(is_known) && self.value.iter().all(|word| typed.contains(word))
    }
}

#[derive(Default)]
pub struct SheetQuestions(Vec<Cell>);

/// A question of the tree, as it was read.
pub struct Source<'a> {
    pub id: TermId,
    pub text: &'a str,
    pub tokens: Vec<Token>,
}

impl SheetQuestions {
    pub fn new(questions: &[Source], lexicon: &Lexicon) -> Self {
        let clauses: Vec<_> = questions.iter().map(|it| it.words_after_its()).collect();
        let mut sequels: HashMap<&[Word], HashSet<Word>> = HashMap::new();
        for words in &clauses {
            for end in 1..words.len() {
                sequels.entry(&words[..end]).or_default().insert(words[end]);
            }
        }
        // Nothing marks the end of the heading in "Is its continent South America?". It is the
        // start that the tree's questions go on from in the most ways.
        let unmarked = |words: &[Word]| {
            let ways = |end: &usize| sequels.get(&words[..*end]).map_or(0, HashSet::len);
            let end = (1..words.len()).rev().max_by_key(ways)?;
            (ways(&end) > 1).then(|| (words[..end].to_vec(), words[end..].to_vec()))
        };
        let cells = questions
            .iter()
            .zip(&clauses)
            .filter_map(|(question, words)| {
                let limit = amount(&question.tokens).and_then(|(bound, number)| match bound {
                    Bound::Over => Some(number),
                    Bound::AtLeast if number <= LARGEST_COUNT => Some(number - 1.0),
                    _ => None,
                });
                let (mut heading, value) = match limit {
                    Some(_) if has_role(&question.tokens, Role::Or) => return None,
                    Some(_) => (words_beside_amount(&question.tokens), Vec::new()),
                    None => question.marked_parts().or_else(|| unmarked(words))?,
                };
                let implying = heading.iter().filter_map(|it| lexicon.topics.get(it));
                let implying: Vec<Word> = implying.flatten().copied().collect();
                heading.extend(implying);
                Some(Cell {
                    id: question.id,
                    value,
                    limit,
                    heading,
                })
            });
        Self(cells.collect())
    }

    /// Returns about how much memory the index uses.
    pub fn bytes(&self) -> usize {
        let words = self.0.iter().map(|it| it.value.len() + it.heading.len());
        words.sum::<usize>() * size_of::<Word>() + self.0.capacity() * size_of::<Cell>()
    }

    /// Finds the one question that accounts for every word of a text.
    pub fn find(&self, tokens: &[Token]) -> Option<Query> {
        let value = self.only(&gist(tokens), None);
        value.or_else(|| {
            let ((bound, number), mut words) = (amount(tokens)?, words_beside_amount(tokens));
            self.limit(&words, bound, number).or_else(|| {
                // An "m" that is no unit of the column stands for a million.
                words.remove(words.binary_search(&Word::of("m")).ok()?);
                self.limit(&words, bound, number * 1e6)
            })
        })
    }

    fn limit(&self, words: &[Word], bound: Bound, number: f64) -> Option<Query> {
        let over = |limit| self.only(words, Some(limit));
        let at_least = || {
            let nearly = || over(number).filter(|_| number > LARGEST_COUNT);
            over(number - 1.0).or_else(nearly)
        };
        match bound {
            Bound::Over => over(number),
            Bound::AtMost => over(number).map(Query::negated),
            Bound::AtLeast => at_least(),
            Bound::Under => at_least().map(Query::negated),
            Bound::Exactly => None,
        }
    }

    fn only(&self, words: &[Word], limit: Option<f64>) -> Option<Query> {
        // The narrower type hides the rounding error in a product such as 1.1 million.
        let narrow = |limit: Option<f64>| limit.map(|it| it as f32);
        let is_asked =
            |cell: &&Cell| narrow(cell.limit) == narrow(limit) && cell.accounts_for(words);
        let mut asked = self.0.iter().filter(is_asked);
        let first = asked.next()?;
        asked.next().is_none().then_some(Query::Fact(first.id))
    }

    /// Lists the questions about a typed amount's column, from the one with the nearest limit.
    pub fn near(&self, tokens: &[Token]) -> Vec<TermId> {
        let Some((_, number)) = amount(tokens) else {
            return Vec::new();
        };
        let words = words_beside_amount(tokens);
        let shared = |cell: &Cell| words.iter().filter(|it| cell.heading.contains(it)).count();
        let limits = || self.0.iter().filter_map(|cell| Some((cell, cell.limit?)));
        let most_shared = limits().map(|it| shared(it.0)).max().unwrap_or(0);
        let fitting = limits().filter(|it| shared(it.0) == most_shared);
        let distance = |limit: f64| (limit - number).abs() / (limit.abs() + number.abs() + 1.0);
        let mut near: Vec<_> = fitting.map(|it| (distance(it.1), it.0.id)).collect();
        near.sort_by(|a, b| a.0.total_cmp(&b.0));
        near.into_iter().map(|it| it.1).collect()
    }
}

impl Source<'_> {
    /// Returns the heading and the value of a question that parts them with a mark, as
    /// "Continent: Europe?" does.
    fn marked_parts(&self) -> Option<(Vec<Word>, Vec<Word>)> {
        let mark = self.text.rfind(": ").or_else(|| self.text.rfind("? "))?;
        let end = self.tokens.partition_point(|it| it.range.start < mark);
        let (heading, value) = self.tokens.split_at(end);
        Some((gist(heading), gist(value))).filter(|parts| !parts.1.is_empty())
    }

    /// Returns, in their order, the words of a question that the English catalogue words as
    /// "Is its HEADING VALUE?". Any other question has none.
    fn words_after_its(&self) -> Vec<Word> {
        let meaningful = self.tokens.iter().filter(|it| !it.role.is_glue());
        match self.text.starts_with("Is its ") {
            true => meaningful.map(|token| token.word).collect(),
            false => Vec::new(),
        }
    }
}

/// Returns the amount that a text names, if it names just one.
fn amount(tokens: &[Token]) -> Option<(Bound, f64)> {
    let mut amounts = tokens.iter().filter_map(|token| match token.role {
        Role::Number(bound, number) => Some((bound, number)),
        _ => None,
    });
    amounts.next().filter(|_| amounts.next().is_none())
}

fn words_beside_amount(tokens: &[Token]) -> Vec<Word> {
    gist(
        tokens
            .iter()
            .filter(|it| !matches!(it.role, Role::Number(..))),
    )
}
