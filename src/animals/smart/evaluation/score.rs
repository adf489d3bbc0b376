//! Sums games into the lines of the report.

use super::games::SimulatedGame;
use crate::animals::smart::CompactId;

const HEADINGS: &str = "   first    sure   three   found   early  turns  guesses  taught  classic  turns   games  player";

/// The sums over one player's games.
#[derive(Default)]
pub struct Score {
    games: f64,
    /// The games won by the first guess, by one of the first three, and by any.
    first: f64,
    three: f64,
    found: f64,
    /// The games won before their last turn.
    early: f64,
    /// The confidence at the first guess, to set beside how often that is right.
    confidence: f64,
    turns: f64,
    guesses: f64,
    /// The games that showed a question or an animal that is in no sheet.
    taught: f64,
    classic_found: f64,
    classic_turns: f64,
}

impl Score {
    pub fn add_smart(&mut self, game: &SimulatedGame, first_new_id: CompactId, max_turns: usize) {
        let within = |guesses| f64::from(game.is_found && game.guesses.len() <= guesses);
        let questions = game.answers.iter().map(|(question, _)| question);
        let mut shown = questions.chain(&game.guesses);
        self.games += 1.0;
        self.first += within(1);
        self.three += within(3);
        self.found += f64::from(game.is_found);
        self.early += f64::from(game.is_found && game.turns() < max_turns);
        self.confidence += game.confidence;
        self.turns += game.turns() as f64;
        self.guesses += game.guesses.len() as f64;
        self.taught += f64::from(shown.any(|&id| id >= first_new_id));
    }

    pub fn add_classic(&mut self, game: &SimulatedGame) {
        self.classic_found += f64::from(game.is_found);
        self.classic_turns += game.turns() as f64;
    }

    /// Averages people's scores. Each person counts equally, however many games they played.
    pub fn mean<'a>(scores: impl ExactSizeIterator<Item = &'a Self> + Clone) -> Self {
        let games: f64 = scores.clone().map(|score| score.games).sum();
        let each = games / scores.len() as f64;
        let sum = |field: fn(&Self) -> f64| {
            let shares = scores.clone().map(|score| field(score) / score.games);
            shares.sum::<f64>() * each
        };
        Self {
            games,
            first: sum(|score| score.first),
            three: sum(|score| score.three),
            found: sum(|score| score.found),
            early: sum(|score| score.early),
            confidence: sum(|score| score.confidence),
            turns: sum(|score| score.turns),
            guesses: sum(|score| score.guesses),
            taught: sum(|score| score.taught),
            classic_found: sum(|score| score.classic_found),
            classic_turns: sum(|score| score.classic_turns),
        }
    }

    fn line(&self, player: &str) -> String {
        let percent = |sum: f64| format!("{:7.1}%", 100.0 * sum / self.games);
        let [first, sure, three, found, early, taught] = [
            self.first,
            self.confidence,
            self.three,
            self.found,
            self.early,
            self.taught,
        ]
        .map(percent);
        let [turns, guesses, classic_turns] =
            [self.turns, self.guesses, self.classic_turns].map(|sum| sum / self.games);
        let classic = if classic_turns > 0.0 {
            format!("{} {classic_turns:6.2}", percent(self.classic_found))
        } else {
            format!("{:>8} {:>6}", "-", "-")
        };
        let games = self.games;
        format!(
            "{first}{sure}{three}{found}{early} {turns:6.2} {guesses:8.2}{taught} {classic} {games:7}  {player}\n"
        )
    }
}

/// Formats one section of the report, with a line for each player.
pub fn section(title: &str, lines: &[(&str, Score)]) -> String {
    let lines = lines.iter().map(|(player, score)| score.line(player));
    format!("{title}\n{HEADINGS}\n{}", lines.collect::<String>())
}
