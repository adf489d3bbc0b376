//! Measures how long games of Mystery take, for players who follow a few simple plans.

use std::fmt::Write;

use rand::{SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::{
    AnimalInput, Catalog, MysteryGame, Opening, Play, Question, Reason, Setup, outlook::fitting,
    query::Query,
};
use crate::animals::{
    details::Details, ids::TermId, merges::Merges, sheet::Sheet, subject::Subject,
};

const GAMES: usize = 1_000;

/// A way of playing. Each player remembers all that they are told, and knows the tree's facts.
#[derive(Clone, Copy, Debug)]
pub(super) enum Player {
    /// Never asks, and guesses any animal that fits the clues.
    Guesser,
    /// Never asks, and guesses the best known animal that fits the clues.
    ShrewdGuesser,
    /// Asks the question that best halves the animals, and guesses once none divides them.
    Asker,
    FirstButton,
}

const PLAYERS: [(Player, &str); 4] = [
    (Player::Guesser, "guesses only, any animal that fits"),
    (
        Player::ShrewdGuesser,
        "guesses only, the best known that fits",
    ),
    (Player::Asker, "asks the best question"),
    (Player::FirstButton, "presses the first button"),
];

impl Catalog {
    /// Makes the catalog of a sheet. An animal that has several rows gets their mean.
    pub fn of_sheet(sheet: &Sheet, subject: Subject) -> Self {
        let mut rows: Vec<_> = sheet.rows.iter().collect();
        rows.sort_by_key(|row| &row.animal);
        let first_animal = sheet.questions.len() as i64 + 1;
        let ids = (first_animal..).map(TermId);
        let groups: Vec<_> = ids
            .zip(rows.chunk_by(|a, b| a.animal == b.animal))
            .collect();
        let animals = groups.iter().map(|&(id, rows)| AnimalInput {
            id,
            name: rows[0].animal.clone(),
            details: Details {
                aliases: rows[0].aliases.clone(),
                emoji: rows[0].emoji.clone(),
                popularity: rows[0].popularity,
            },
            places: 1,
        });
        let questions = (1..).zip(&sheet.questions).map(|(id, text)| Question {
            id: TermId(id),
            text: text.clone(),
            is_a_guess: false,
        });
        let (animals, questions) = (animals.collect(), questions.collect());
        let mut catalog = Self::new(subject, animals, questions, Merges::default());
        for (column, question) in (1..first_animal).enumerate() {
            let facts = groups.iter().map(|&(animal, rows)| {
                let cells = rows.iter().filter_map(|row| row.cells[column]);
                let sum: usize = cells.clone().map(usize::from).sum();
                (animal, sum.checked_div(cells.count()).map(|it| it as u8))
            });
            catalog.set_facts(TermId(question), facts);
        }
        catalog
    }
}

impl Player {
    fn choose(self, game: &MysteryGame, catalog: &Catalog, random: &mut ChaCha8Rng) -> Play {
        let best_known = || Some(Play::Guess(*game.candidates(catalog, 1).first()?));
        let chosen = match self {
            Self::Guesser => {
                let animals = fitting(catalog, game.history());
                let index = Vec::from_iter(animals.iter()).choose(random).copied();
                index.map(|index| Play::Guess(catalog.animals()[index].id))
            }
            Self::ShrewdGuesser => best_known(),
            Self::Asker => best_question(game, catalog).or_else(best_known),
            Self::FirstButton => {
                let buttons = game.outlook(catalog).suggestions;
                buttons.first().map(|&button| button.into())
            }
        };
        chosen.unwrap_or(Play::Resign)
    }

    /// Plays games on secrets that are drawn as usual. Returns the turns of each game that was
    /// solved, fewest first.
    pub(super) fn play(
        self,
        catalog: &Catalog,
        games: usize,
        max_turns: u32,
        seed: u64,
    ) -> Vec<u32> {
        let [mut draws, mut random] = [seed, !seed].map(ChaCha8Rng::seed_from_u64);
        let secrets = std::iter::from_fn(|| catalog.draw(&mut draws, &[]).ok());
        let mut turns = Vec::new();
        for secret in secrets.take(games) {
            let setup = Setup {
                max_turns,
                ..Setup::default()
            };
            let mut game = MysteryGame::new(Opening { setup, secret });
            while let Ok(made) = game.decide(catalog, &self.choose(&game, catalog, &mut random)) {
                game.apply(made);
            }
            turns.extend((game.ending() == Some(Reason::Solved)).then(|| game.turns_used()));
        }
        turns.sort_unstable();
        turns
    }
}

fn best_question(game: &MysteryGame, catalog: &Catalog) -> Option<Play> {
    let animals = fitting(catalog, game.history());
    let splits = catalog.columns().map(|(id, it)| (id, it.split(&animals)));
    let is_new = |question| {
        game.fixed
            .iter()
            .all(|(it, _)| *it != Query::Fact(question))
    };
    let (question, _) = splits
        .map(|(question, split)| (question, split.yes.min(split.no)))
        .filter(|&(question, smaller_side)| smaller_side > 0 && is_new(question))
        .max_by_key(|&(_, smaller_side)| smaller_side)?;
    (game.turns_left() > 1).then_some(Play::Ask(Query::Fact(question)))
}

/// Plays each kind of player on a sheet, and writes a table of how they did.
pub fn report(name: &str, sheet: &Sheet, max_turns: u32, seed: u64) -> String {
    let catalog = Catalog::of_sheet(sheet, Subject::default());
    if catalog
        .draw(&mut ChaCha8Rng::seed_from_u64(seed), &[])
        .is_err()
    {
        return format!("Mystery: {name} has too few facts for a game.\n");
    }
    let mut report = format!(
        "Mystery on {name}, {GAMES} games of {max_turns} turns\n\n\
         | A player who | Solved | Median turns | Middle half |\n|---|--:|--:|--:|\n"
    );
    for (player, plan) in PLAYERS {
        let turns = player.play(&catalog, GAMES, max_turns, seed);
        let quartile = |number: usize| turns.get(turns.len() * number / 4).copied();
        let [low, median, high] = [1, 2, 3].map(|number| quartile(number).unwrap_or_default());
        let solved = 100.0 * turns.len() as f64 / GAMES as f64;
        // Writing to a `String` cannot fail.
        let _ = writeln!(
            report,
            "| {plan} | {solved:.1}% | {median} | {low} to {high} |"
        );
    }
    report
}
