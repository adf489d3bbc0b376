//! Measures the smart guesser, and the classic tree beside it, on people simulated from sheets.

mod games;
mod people;
mod score;
mod teaching;
#[cfg(test)]
mod tests;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use self::games::{ClassicTree, SimulatedPlayer};
use self::people::{Answerer, Vocabulary, evidence_of};
use self::score::{Score, section};
use self::teaching::{Players, after_one_lesson, from_games, spoil};
use super::{CompactId, Evidence};
use crate::animals::sheet::{Sheet, UnfitSheet};

/// A player whose answers vary plays every row equally often, and at least this many games.
const SAMPLE_GAMES: usize = 2_000;

/// The settings of an evaluation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    pub seed: u64,
    /// The most turns in a smart game, guesses included.
    pub max_turns: usize,
    /// How many games of each mode are played to learn from games alone.
    pub classic_games: usize,
    pub smart_games: usize,
    /// How many games one person plays to spoil the guesser.
    pub vandal_games: usize,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            seed: 1,
            max_turns: 20,
            classic_games: 5_000,
            smart_games: 2_500,
            vandal_games: 500,
        }
    }
}

/// Why there is nothing to report.
#[derive(Debug, thiserror::Error)]
pub enum EvaluationError {
    #[error("there is no table to evaluate")]
    NothingGiven,
    #[error("{0} has no animals")]
    NoAnimals(String),
    #[error("a game needs at least one turn")]
    NoTurns,
    #[error("the tables make no classic tree: {0}")]
    NoTree(#[from] UnfitSheet),
}

/// Scores games, all from one stream of random numbers.
struct Examiner<'a> {
    options: &'a Options,
    /// This id and later ones are for text that is in no sheet.
    first_new_id: CompactId,
    rng: ChaCha8Rng,
}

/// Reports how often each mode finds the animal, and in how many turns.
///
/// Several sheets are several people, each held out in turn to play against what the others know.
/// One sheet plays against itself: as it is, after each kind of lesson, and after a vandal.
pub fn report(tables: &[(String, Sheet)], options: &Options) -> Result<String, EvaluationError> {
    if options.max_turns == 0 {
        return Err(EvaluationError::NoTurns);
    }
    if let Some((name, _)) = tables.iter().find(|(_, table)| table.rows.is_empty()) {
        return Err(EvaluationError::NoAnimals(name.clone()));
    }
    let mut terms = Vocabulary::default();
    let people: Vec<_> = (tables.iter())
        .map(|(name, table)| (name.as_str(), terms.person(table)))
        .collect();
    let mut examiner = Examiner {
        options,
        first_new_id: terms.next_id(),
        rng: ChaCha8Rng::seed_from_u64(options.seed),
    };
    let sections = match &people[..] {
        [] => return Err(EvaluationError::NothingGiven),
        [(name, person)] => examiner.one_person(name, person, &mut terms)?,
        people => examiner.several_people(people, &mut terms)?,
    };
    Ok(sections.join("\n"))
}

impl Examiner<'_> {
    /// Makes the report's sections for one sheet.
    fn one_person(
        &mut self,
        name: &str,
        person: &Answerer,
        terms: &mut Vocabulary,
    ) -> Result<Vec<String>, EvaluationError> {
        let evidence = evidence_of(person);
        let tree = ClassicTree::new(&terms.table(&[person]).to_tree()?, terms);
        let mut spoilt = evidence.clone();
        spoil(
            &mut spoilt,
            person,
            self.first_new_id,
            self.options,
            &mut self.rng,
        );
        let players = [("never wrong", 0.0), ("wrong on a tenth", 0.1)];
        let mut lines = |evidence, tree| {
            players.map(|(player, error)| (player, self.score(evidence, tree, person, error)))
        };
        let (knowing, vandalised) = (lines(&evidence, Some(&tree)), lines(&spoilt, None));
        let new_id = self.first_new_id;
        let [with_question, by_name] = [Some(new_id), None].map(|question| {
            after_one_lesson(person, question, new_id, self.options, &mut self.rng)
        });
        let games = self.options.vandal_games;
        Ok(vec![
            section(&format!("Knowing {name}"), &knowing),
            section(
                "Knowing all but one animal, then taught it once",
                &with_question,
            ),
            section(
                "Knowing all but one animal, then taught its name alone",
                &by_name,
            ),
            section(&format!("After {games} games by one vandal"), &vandalised),
        ])
    }

    /// Makes the report's sections for several people's sheets.
    fn several_people(
        &mut self,
        people: &[(&str, Answerer)],
        terms: &mut Vocabulary,
    ) -> Result<Vec<String>, EvaluationError> {
        let mut sections = Vec::new();
        for (title, players) in [
            ("Knowing the others' tables", None),
            (
                "Knowing only the others' games, as named players",
                Some(Players::Named),
            ),
            (
                "Knowing only the others' games, played anonymously",
                Some(Players::Anonymous),
            ),
        ] {
            let mut lines = Vec::new();
            for (held_out, &(name, _)) in people.iter().enumerate() {
                let mut others: Vec<_> = people.iter().map(|(_, person)| person).collect();
                let player = others.remove(held_out);
                let (evidence, tree) = match players {
                    Some(players) => from_games(&others, players, self.options, &mut self.rng),
                    None => (
                        evidence_of(others.iter().copied().flatten()),
                        ClassicTree::new(&terms.table(&others).to_tree()?, terms),
                    ),
                };
                lines.push((name, self.score(&evidence, Some(&tree), player, 0.0)));
            }
            lines.push(("mean", Score::mean(lines.iter().map(|(_, score)| score))));
            sections.push(section(title, &lines));
        }
        Ok(sections)
    }

    /// Plays each of `person`'s rows. Nothing is learnt from these games.
    fn score(
        &mut self,
        evidence: &Evidence,
        tree: Option<&ClassicTree>,
        person: &Answerer,
        error: f64,
    ) -> Score {
        let mut cells = person.iter().flat_map(|secret| secret.answers.values());
        let varies = error > 0.0 || cells.any(|percent| (1..100).contains(percent));
        let rounds = if varies {
            SAMPLE_GAMES.div_ceil(person.len())
        } else {
            1
        };
        let mut score = Score::default();
        for secret in person.iter().cycle().take(rounds * person.len()) {
            let player = SimulatedPlayer { secret, error };
            let game = player.play(evidence, self.options.max_turns, &mut self.rng);
            score.add_smart(&game, self.first_new_id, self.options.max_turns);
            if let Some(tree) = tree {
                score.add_classic(&tree.play(player, &mut self.rng).0);
            }
        }
        score
    }
}
