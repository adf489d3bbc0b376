//! The `expert` computer. It works out the odds of every ask, and weighs what each gives away.

mod exact;
mod inference;
mod puzzle;
mod sample;

use inference::Inference;
use sample::Odds;

use crate::go_fish::{Rank, Refusal, Rules, Seat, SeatView, Status, dice::Dice, moves::Ask};

/// How many rounds of sampling an ask gets in play. A turn can have a dozen asks, and should take
/// only milliseconds.
const ROUNDS_IN_PLAY: u32 = 150;
/// A hint is one ask and shows its chance, so it samples for longer than the expert does in play.
const ROUNDS_FOR_A_HINT: u32 = 1_000;
// An ask is worth its chance of success plus the next two weights. They were chosen by play against
// `normal` on other deals than those of the arena's published table.
/// The bonus for each card of the rank that the asker has beyond the first. A book goes to whoever
/// gets its last card, so pressing a rank that is nearly complete beats starting on another, even
/// at much longer odds.
const NEARNESS_TO_A_BOOK: f64 = 0.7;
/// The penalty for showing a secret rank to a bystander who has it too, and can then take it.
const COST_OF_SHOWING: f64 = 0.25;
/// Chances closer than this differ only by rounding.
const ROUNDING: f64 = 1e-9;

/// The expert's ask, and what it rests on.
#[derive(Debug, Clone, PartialEq)]
pub struct Hint {
    pub rank: Rank,
    pub target: Seat,
    /// The chance that the target has a card of the rank.
    pub chance: f64,
    pub(in crate::go_fish) ground: Ground,
}

impl Hint {
    /// Returns the chance as it is shown, to three decimals.
    pub fn rounded_chance(&self) -> f64 {
        (self.chance * 1000.0).round() / 1000.0
    }
}

/// Why an ask is the best.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::go_fish) enum Ground {
    /// The target was seen to hold the rank.
    Seen,
    /// Nothing else can be asked.
    Forced,
    /// No ask is likelier to succeed.
    Likeliest,
    /// The likeliest ask is for a rank further from a book.
    NearerABook,
    /// The likeliest ask would give more away.
    Discreet,
}

/// Suggests an ask. The same view always gets the same hint.
pub fn hint(view: &SeatView) -> Result<Hint, Refusal> {
    advise(view, ROUNDS_FOR_A_HINT, &mut Dice::new(0, view.version)).ok_or_else(|| {
        match view.turn {
            _ if view.status == Status::Finished => Refusal::GameOver,
            _ if view.own().is_some_and(|own| own.resigned) => Refusal::Resigned,
            Some(turn) => Refusal::NotYourTurn { turn },
            None => Refusal::NotStarted,
        }
    })
}

/// Chooses the expert's own ask.
pub(super) fn choose(view: &SeatView, dice: &mut Dice) -> Option<Ask> {
    advise(view, ROUNDS_IN_PLAY, dice).map(|hint| (hint.rank, hint.target))
}

/// Returns the best ask, if it is this seat's turn. More `rounds` give steadier odds.
pub(in crate::go_fish) fn advise(view: &SeatView, rounds: u32, dice: &mut Dice) -> Option<Hint> {
    let asks = view.asks();
    let inference = (!asks.is_empty()).then(|| Inference::gather(view))?;
    let is_seen = |&(rank, target): &Ask| inference.known(target, rank) > 0;
    if let Some((rank, target)) = asks.iter().copied().find(is_seen) {
        return Some(Hint {
            rank,
            target,
            chance: 1.0,
            ground: Ground::Seen,
        });
    }
    let odds = odds(&inference, rounds, dice);
    let chance = |(rank, target): Ask| odds[usize::from(target)][rank.index()];
    let valued = asks.iter().map(|&ask| (worth(&inference, &odds, ask), ask));
    let (_, best) = valued.max_by(|a, b| a.0.total_cmp(&b.0))?;
    let likeliest = *asks
        .iter()
        .max_by(|&&a, &&b| chance(a).total_cmp(&chance(b)))?;
    let ground = if asks.len() == 1 {
        Ground::Forced
    } else if chance(best) + ROUNDING >= chance(likeliest) {
        Ground::Likeliest
    } else if view.held(best.0) > view.held(likeliest.0) {
        Ground::NearerABook
    } else {
        Ground::Discreet
    };
    Some(Hint {
        rank: best.0,
        target: best.1,
        chance: chance(best),
        ground,
    })
}

/// Works out each seat's chance of having each rank: exactly if that is quick, or else by sampling.
fn odds(inference: &Inference, rounds: u32, dice: &mut Dice) -> Odds {
    let view = inference.view;
    if view.rules == Rules::Pairs && view.players.len() == 2 {
        let mut odds = Odds::default();
        odds[usize::from(1 - view.seat)] = exact::secret_chances(inference);
        odds
    } else {
        sample::secret_chances(inference, rounds, dice)
    }
}

/// Scores an ask. The expert makes the ask with the highest score.
fn worth(inference: &Inference, odds: &Odds, (rank, target): Ask) -> f64 {
    let view = inference.view;
    let holds = |seat: Seat| odds[usize::from(seat)][rank.index()];
    if holds(target) + ROUNDING >= 1.0 {
        // A certainty keeps the turn, so every other ask is still open after it.
        return f64::INFINITY;
    }
    let bystanders = view.targets().filter(|&seat| seat != target);
    let exposure = match inference.known(view.seat, rank) {
        0 => bystanders.map(holds).sum::<f64>().min(1.0),
        _ => 0.0,
    };
    holds(target) + NEARNESS_TO_A_BOOK * f64::from(view.held(rank) - 1) - COST_OF_SHOWING * exposure
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::go_fish::{Deck, GoFishGame, Kind, Level, Move, Setup};

    #[test]
    fn sampling_agrees_with_the_exact_odds_throughout_a_game() {
        for (seed, level) in [(1, Level::Easy), (2, Level::Normal)] {
            let setup = Setup {
                rules: Rules::Pairs,
                creator: 0,
                opponents: vec![Kind::Computer(level)],
                hand_size: None,
                deck: Deck::from_seed(seed),
                seed,
            };
            let (mut game, _) = GoFishGame::start(setup).unwrap();
            while game.play(0, Move::Skip).is_ok() && game.turn().is_some() {
                let view = game.view(0);
                let inference = Inference::gather(&view);
                let sampled = sample::secret_chances(&inference, 2_000, &mut Dice::new(seed, 0));
                for (sampled, exact) in sampled[1].iter().zip(exact::secret_chances(&inference)) {
                    assert!((sampled - exact).abs() < 0.06, "{sampled} for {exact}");
                }
            }
        }
    }
}
