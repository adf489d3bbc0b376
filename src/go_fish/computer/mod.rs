//! The computer players. Each is handed a seat's view and nothing else, so none can cheat.

pub(super) mod expert;

use super::{
    Level, SeatView,
    dice::Dice,
    memory::{Appeal, Memory},
    moves::Ask,
};

/// Chooses a computer's ask. Returns `None` if it is not this seat's turn.
pub(super) fn choose(level: Level, view: &SeatView, dice: &mut Dice) -> Option<Ask> {
    match level {
        Level::Easy => dice.pick(&view.asks()),
        Level::Normal => choose_from_memory(view, dice),
        Level::Expert => expert::choose(view, dice),
    }
}

/// Chooses the ask of the `normal` computer, which has a person's short memory. Chance settles a
/// tie between ranks, and whom to ask when it remembers nobody with the rank.
fn choose_from_memory(view: &SeatView, dice: &mut Dice) -> Option<Ask> {
    let memory = Memory::after(view.rules, &view.events);
    let appeal = |rank| memory.appeal(view.seat, rank);
    let best = view.ranks().map(appeal).max()?;
    let mut asks = view.asks();
    asks.retain(|&(rank, target)| {
        appeal(rank) == best && !matches!(best, Appeal::Held { holder, .. } if holder != target)
    });
    dice.pick(&asks)
}
