//! What a person may do, and why it may be refused.

use super::{Rank, Seat};

/// One move by a person.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    /// Asks for a rank. The target may be left out when only one seat can be asked.
    Ask { rank: Rank, target: Option<Seat> },
    /// Takes an empty seat. The cards are dealt when the last one is taken.
    Join,
    /// Gives up the chance of winning, and leaves the seat to the `normal` computer.
    Resign,
    /// Has the `normal` computer play the turn of the person who is to move.
    Skip,
}

/// Why a command was refused. It depends only on what the seat can see.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The game has finished.
    #[error("This game is over.")]
    GameOver,
    /// The table is not full yet, or this seat is not one that a person has taken.
    #[error("The game starts for you once everyone has joined.")]
    NotStarted,
    /// Another seat is to ask.
    #[error("It is not your turn: seat {turn} is to ask.")]
    NotYourTurn { turn: Seat },
    /// The seat has resigned.
    #[error("You have resigned from this game.")]
    Resigned,
    /// The asker holds no card of the rank.
    #[error("You can only ask for a rank that you hold, and you have no {}.", .0.plural())]
    RankNotHeld(Rank),
    /// Several seats could be asked, and none was named.
    #[error("More than one player can be asked, so name a seat as the target.")]
    TargetNeeded,
    /// The target can't be asked.
    #[error("You can't ask seat {target}: {why}.")]
    BadTarget { target: Seat, why: &'static str },
    /// The seat is not waiting for a person.
    #[error("That seat is already taken.")]
    AlreadyJoined,
}

/// A request for a rank, and the seat that it is put to.
pub(super) type Ask = (Rank, Seat);
