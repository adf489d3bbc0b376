//! Measures the computer levels against each other, and the hints against what then happened.

use std::iter;

use super::{
    Deck, GoFishGame, Happening, Kind,
    Level::{self, Easy, Expert, Normal},
    Move,
    Rules::{self, Books, Pairs},
    Seat, Setup, hint,
};

/// An expert that has to sample takes far longer over a game, so it plays fewer deals.
const DEALS_PER_SAMPLED_DEAL: u32 = 50;
/// A hint takes longer still, so fewer deals again are played by following hints.
const DEALS_PER_HINTED_DEAL: u32 = 200;

/// Each contest sets one player against opponents of another level. Its fields are the rules, the
/// number of seats, the player's level and the opponents' level.
const CONTESTS: [(Rules, u8, Level, Level); 13] = [
    (Pairs, 2, Normal, Easy),
    (Pairs, 2, Normal, Normal),
    (Pairs, 2, Expert, Easy),
    (Pairs, 2, Expert, Normal),
    (Pairs, 3, Expert, Normal),
    (Pairs, 4, Normal, Easy),
    (Pairs, 4, Expert, Normal),
    (Pairs, 6, Expert, Normal),
    (Books, 2, Normal, Easy),
    (Books, 2, Expert, Easy),
    (Books, 2, Expert, Normal),
    (Books, 4, Expert, Normal),
    (Books, 6, Expert, Normal),
];

/// Plays the [`CONTESTS`], checks the hints' chances, and returns both as Markdown tables. The same
/// arguments always give the same text.
pub fn report(deals: u32, seed: u64) -> String {
    let mut lines = [
        "A win scores 1, and a shared win is split. Each deal is played once from every seat.",
        "The ± is a 95% interval. Par is what equal players score over all seats.",
        "",
        "| Rules | Seats | Player | Against |  Deals |    First seat |   Second seat |     All seats |   Par |",
        "|-------|------:|--------|---------|-------:|--------------:|--------------:|--------------:|------:|",
    ]
    .join("\n");
    for (rules, seats, player, field) in CONTESTS {
        let samples = player == Expert && (rules, seats) != (Pairs, 2);
        let deals = deals.div_ceil(if samples { DEALS_PER_SAMPLED_DEAL } else { 1 });
        let scores = contest(rules, seats, player, field, seeds(seed, deals));
        lines += &format!(
            "\n| {} | {seats:>5} | {:<6} | {:<7} | {deals:>6} | {} | {} | {} | {:.3} |",
            rules.name(),
            player.name(),
            field.name(),
            scores.by_seat[0].with_interval(),
            scores.by_seat[1].with_interval(),
            scores.overall.with_interval(),
            1.0 / f64::from(seats),
        );
    }
    let hinted = deals.div_ceil(DEALS_PER_HINTED_DEAL);
    lines += &format!(
        "\n\nHints, followed from the first seat against normal: {hinted} deals under each rule set \
         at each of 2 to 6 seats.\n\n\
         | Chance given |  Hints |  Mean |     Succeeded |\n\
         |--------------|-------:|------:|--------------:|"
    );
    for (tenth, band) in calibration(seeds(seed, hinted)).iter().enumerate() {
        if band.given.count > 0 {
            lines += &format!(
                "\n| {:<12} | {:>6} | {:.3} | {} |",
                format!("{}-{}%", 10 * tenth, 10 * tenth + 10),
                band.given.count,
                band.given.mean(),
                band.succeeded.with_interval(),
            );
        }
    }
    lines + "\n"
}

/// A running mean and its error.
#[derive(Clone, Copy, Default)]
pub(super) struct Mean {
    pub count: u64,
    sum: f64,
    sum_of_squares: f64,
}

impl Mean {
    fn add(&mut self, value: f64) {
        self.count += 1;
        self.sum += value;
        self.sum_of_squares += value * value;
    }

    pub fn mean(&self) -> f64 {
        self.sum / self.count.max(1) as f64
    }

    /// Returns half the width of the 95% interval, or 1 if there are too few values to tell.
    pub fn margin(&self) -> f64 {
        if self.count < 2 {
            return 1.0;
        }
        let count = self.count as f64;
        let variance = (self.sum_of_squares - self.sum * self.mean()) / (count - 1.0);
        1.96 * (variance.max(0.0) / count).sqrt()
    }

    fn with_interval(&self) -> String {
        format!("{:.3} ± {:.3}", self.mean(), self.margin())
    }
}

pub(super) struct Scores {
    pub by_seat: Vec<Mean>,
    /// The mean takes one value for each deal, since its games from different seats are not
    /// independent.
    pub overall: Mean,
}

/// Plays each deal once with the player in each seat, and returns the player's scores.
pub(super) fn contest(
    rules: Rules,
    seats: u8,
    player: Level,
    field: Level,
    seeds: impl Iterator<Item = u64>,
) -> Scores {
    let mut by_seat = vec![Mean::default(); seats.into()];
    let mut overall = Mean::default();
    for seed in seeds {
        let mut total = 0.0;
        for (own, tally) in (0..).zip(&mut by_seat) {
            let level = |seat: Seat| if seat == own { player } else { field };
            let setup = setup(rules, (1..seats).map(level), seed);
            let game = GoFishGame::exhibition(level(0), &setup).ok();
            let score = game.map_or(0.0, |game| share_of_win(&game, own));
            tally.add(score);
            total += score;
        }
        overall.add(total / f64::from(seats));
    }
    Scores { by_seat, overall }
}

/// The hints whose chance fell in one tenth of the range.
#[derive(Clone, Copy, Default)]
pub(super) struct Band {
    pub given: Mean,
    pub succeeded: Mean,
}

/// Follows hints through whole games, and groups them by the chance that they gave.
pub(super) fn calibration(seeds: impl Iterator<Item = u64>) -> [Band; 10] {
    let mut bands = [Band::default(); 10];
    for seed in seeds {
        for (rules, opponents) in [Pairs, Books]
            .into_iter()
            .flat_map(|rules| (1..=5).map(move |opponents| (rules, opponents)))
        {
            let mut game =
                GoFishGame::start(setup(rules, iter::repeat_n(Normal, opponents), seed)).ok();
            while let Some((game, _)) = &mut game
                && let Some((chance, succeeded)) = follow_hint(game)
            {
                let band = &mut bands[((chance * 10.0) as usize).min(9)];
                band.given.add(chance);
                band.succeeded.add(f64::from(succeeded));
            }
        }
    }
    bands
}

/// Plays seat 0's hint, and returns its chance and whether it succeeded.
fn follow_hint(game: &mut GoFishGame) -> Option<(f64, bool)> {
    let view = game.view(0);
    let hint = hint(&view).ok()?;
    let (rank, target) = (hint.rank, Some(hint.target));
    game.play(0, Move::Ask { rank, target }).ok()?;
    let ask = game.view(0).events.swap_remove(view.events.len()).what;
    let succeeded = matches!(ask, Happening::Asked { cards, .. } if !cards.is_empty());
    Some((hint.rounded_chance(), succeeded))
}

/// Returns a seed for each deal. Neighbouring values of `seed` share no deal.
fn seeds(seed: u64, deals: u32) -> impl Iterator<Item = u64> {
    (0..deals).map(move |deal| seed.rotate_left(32) ^ u64::from(deal))
}

fn setup(rules: Rules, opponents: impl Iterator<Item = Level>, seed: u64) -> Setup {
    Setup {
        rules,
        creator: 0,
        opponents: opponents.map(Kind::Computer).collect(),
        hand_size: None,
        deck: Deck::from_seed(seed),
        seed,
    }
}

fn share_of_win(game: &GoFishGame, seat: Seat) -> f64 {
    match game.outcome() {
        Some(outcome) if outcome.winners.contains(&seat) => 1.0 / outcome.winners.len() as f64,
        _ => 0.0,
    }
}
