//! The `expert` computer. It works out the odds of every ask, and weighs what each gives away.

mod evidence;
mod exact;
mod sample;

use evidence::Evidence;

use crate::go_fish::{MAX_SEATS, Rank, Rules, Seat, SeatView, command::Ask, dice::Dice};

/// Rounds of sampling for an ask in play. A turn can be a dozen asks, and has milliseconds.
const ROUNDS_IN_PLAY: u32 = 300;

pub fn knob(i: usize) -> f64 {
    static K: std::sync::OnceLock<Vec<f64>> = std::sync::OnceLock::new();
    K.get_or_init(|| {
        std::env::var("K")
            .unwrap_or("0.3,0.1,0.1".into())
            .split(',')
            .map(|x| x.parse().unwrap())
            .collect()
    })[i]
}

/// The expert's ask, and what it rests on.
pub(in crate::go_fish) struct Advice {
    pub rank: Rank,
    pub target: Seat,
    /// That the target has a card of the rank.
    pub chance: f64,
    pub ground: Ground,
}

/// Why an ask is the best.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::go_fish) enum Ground {
    /// The target was seen to hold the rank.
    Seen,
    /// Nothing else can be asked.
    Forced,
    /// No ask is likelier to succeed.
    Likeliest,
    /// A likelier ask would win less, or give more away.
    Prudent,
}

/// By seat and rank, the chance of a secret card.
type Odds = [[f64; 13]; MAX_SEATS];

pub(super) fn choose(view: &SeatView, dice: &mut Dice) -> Option<Ask> {
    advise(view, ROUNDS_IN_PLAY, dice).map(|advice| (advice.rank, advice.target))
}

/// The best ask, if it is this seat's move. More `rounds` give steadier odds.
pub(in crate::go_fish) fn advise(view: &SeatView, rounds: u32, dice: &mut Dice) -> Option<Advice> {
    let asks = view.asks();
    let evidence = (!asks.is_empty()).then(|| Evidence::gather(view))?;
    let is_seen = |&(rank, target): &Ask| evidence.known(target, rank) > 0;
    if let Some((rank, target)) = asks.iter().copied().find(is_seen) {
        return Some(Advice {
            rank,
            target,
            chance: 1.0,
            ground: Ground::Seen,
        });
    }
    let odds = odds(&evidence, rounds, dice);
    let chance = |(rank, target): Ask| odds[usize::from(target)][rank.index()];
    let valued = asks.iter().map(|&ask| (worth(&evidence, &odds, ask), ask));
    let (_, best) = valued.max_by(|a, b| a.0.total_cmp(&b.0))?;
    let ground = if asks.len() == 1 {
        Ground::Forced
    } else if asks.iter().all(|&ask| chance(ask) <= chance(best) + 1e-9) {
        Ground::Likeliest
    } else {
        Ground::Prudent
    };
    Some(Advice {
        rank: best.0,
        target: best.1,
        chance: chance(best),
        ground,
    })
}

fn odds(evidence: &Evidence, rounds: u32, dice: &mut Dice) -> Odds {
    let view = evidence.view;
    if view.rules == Rules::Pairs && view.players.len() == 2 {
        let mut odds = Odds::default();
        odds[usize::from(1 - view.seat)] = exact::secret_chances(evidence);
        odds
    } else {
        sample::secret_chances(evidence, rounds, dice)
    }
}

fn worth(evidence: &Evidence, odds: &Odds, (rank, target): Ask) -> f64 {
    let view = evidence.view;
    let holds = |seat: Seat| odds[usize::from(seat)][rank.index()];
    let chance = holds(target);
    let held = f64::from(view.held(rank));
    let bystanders: f64 = view
        .targets()
        .filter(|&seat| seat != target)
        .map(holds)
        .sum();
    let secret = f64::from(u8::from(evidence.known(view.seat, rank) == 0));
    chance * (1.0 + knob(0) * (held - 1.0))
        - secret
            * (knob(1) * (1.0 - chance) * bystanders.min(1.0) * held
                + knob(2) * held * (1.0 - chance))
}
