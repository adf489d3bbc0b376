//! What follows from the history that the players can see: the animals that still fit, and the
//! moves to suggest. Nothing here is given the secret.

use super::{
    Catalog, Entry, MysteryGame,
    column::{AnimalSet, Split},
    query::{Query, Suggestion},
};
use crate::animals::ids::TermId;

/// For each suggested question, the share of the remaining animals on its smaller side. None
/// halves them, so a player who thinks of their own questions does better.
const SUGGESTED_SPLITS: [f32; 3] = [0.1, 0.17, 0.24];
/// Questions that are within this much of a share suit it equally well, and the plainest of them
/// is suggested.
const TOLERANCE: f32 = 0.06;
/// Guesses are suggested once only this many animals, or only this many turns, are left.
const FEW: usize = 3;

/// Where a game stands, as far as its players can tell.
#[derive(Debug, PartialEq, Eq)]
pub struct Outlook {
    /// How many animals fit all that the players have been told.
    pub remaining: usize,
    pub suggestions: Vec<Suggestion>,
}

impl MysteryGame {
    pub fn outlook(&self, catalog: &Catalog) -> Outlook {
        let (history, turns_left) = (self.history(), self.turns_left() as usize);
        let animals = fitting(catalog, history);
        let mut outlook = Outlook {
            // The secret fits what was told of it, even if its facts have changed since.
            remaining: animals.count().max(1),
            suggestions: Vec::new(),
        };
        if self.ending().is_some() {
            return outlook;
        }
        if turns_left > 1 {
            let questions = questions(catalog, history, &animals).into_iter();
            outlook.suggestions = questions.map(Suggestion::Question).collect();
        }
        if outlook.remaining.min(turns_left) <= FEW || outlook.suggestions.is_empty() {
            let guesses = best_known(catalog, &animals).take(FEW);
            outlook.suggestions.extend(guesses.map(Suggestion::Guess));
        }
        outlook
    }

    /// Lists the best known of the animals that still fit.
    pub fn candidates(&self, catalog: &Catalog, most: usize) -> Vec<TermId> {
        let animals = fitting(catalog, self.history());
        best_known(catalog, &animals).take(most).collect()
    }
}

/// Finds the animals that fit a history.
pub(super) fn fitting<'a>(
    catalog: &Catalog,
    history: impl IntoIterator<Item = &'a Entry>,
) -> AnimalSet {
    let mut animals = AnimalSet::all(catalog.animals().len());
    for entry in history {
        match entry {
            Entry::Question(query, answer) => catalog.narrow(&mut animals, query, *answer),
            Entry::Guess(guess) => {
                if let Some((query, answer)) = guess.clue.map(|clue| clue.as_answer()) {
                    catalog.narrow(&mut animals, &query, answer);
                }
                let guessed = catalog.current(guess.animal);
                animals
                    .retain(|index| catalog.animals()[index].verdict_on(guessed) == guess.verdict);
            }
        }
    }
    animals
}

/// Lists a set's animals, best known first, leaving out the broad groups if there are others.
fn best_known(catalog: &Catalog, animals: &AnimalSet) -> impl Iterator<Item = TermId> {
    let listed = move || animals.iter().map(move |index| &catalog.animals()[index]);
    let are_all_broad = listed().all(|animal| animal.is_broad);
    listed()
        .filter(move |animal| are_all_broad || !animal.is_broad)
        .map(|animal| animal.id)
}

/// Chooses a few unasked questions that divide these animals.
fn questions(catalog: &Catalog, history: &[Entry], animals: &AnimalSet) -> Vec<TermId> {
    let asked = Vec::from_iter(history.iter().filter_map(|entry| match entry {
        Entry::Question(query, _) => match *query.positive() {
            Query::Fact(question) => Some(catalog.current(question)),
            _ => None,
        },
        Entry::Guess(_) => None,
    }));
    let splits = catalog.columns().map(|(id, it)| (id, it.split(animals)));
    let mut dividing: Vec<_> = splits
        .filter(|(id, split)| split.yes.min(split.no) > 0 && !asked.contains(id))
        .collect();

    let count = animals.count() as f32;
    let mut chosen = Vec::new();
    for wanted in SUGGESTED_SPLITS {
        let misfit = |&at: &usize| {
            let Split { yes, no, .. } = dividing[at].1;
            let unclear = 1.0 - (yes + no) as f32 / count;
            let distance = (yes.min(no) as f32 / count - wanted).abs();
            ((distance + unclear / 2.0) / TOLERANCE) as u32
        };
        let best = (0..dividing.len()).min_by_key(misfit);
        chosen.extend(best.map(|at| dividing.remove(at).0));
    }
    // The order changes with each turn, so that no button is always the best of them.
    let first = history.len() % chosen.len().max(1);
    chosen.rotate_left(first);
    chosen
}
