//! The moves that a person can make, and the reasons for refusing one.

use super::{Level, Rank, Rules, Seat};
use crate::words::messages;

/// One move by a person.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Move {
    /// Asks for a rank. The target may be left out when only one seat can be asked.
    Ask { rank: Rank, target: Option<Seat> },
    /// Takes an empty seat. The cards are dealt when the last one is taken.
    Join,
    /// Gives up the chance of winning, and leaves the seat to the `normal` computer.
    Resign,
    /// Has the `normal` computer play the turn of the person who is to move.
    Skip,
    /// Deals to those who have joined. Empty seats are dropped, and the rest numbered in order.
    Start,
    /// Before the deal, empties the seat for someone else.
    Leave,
    /// Before the deal, gives the first empty seat to the computer.
    AddComputer(Level),
    /// Before the deal, changes the rules.
    ChooseRules(Rules),
}

messages! {
    /// Why a move was refused. It depends only on what the seat can see.
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub enum Refusal {
        GameOver = "go-fish-refused-game-over",
        /// The table is not full yet, or this seat is not one that a person has taken.
        NotStarted = "go-fish-refused-not-started",
        NotYourTurn { turn: Seat } = "go-fish-refused-not-your-turn",
        Resigned = "go-fish-refused-resigned",
        RankNotHeld { rank: Rank } = "go-fish-refused-rank-not-held",
        /// Several seats could be asked, and none was named.
        TargetNeeded = "go-fish-refused-target-needed",
        NoSuchTarget { target: Seat } = "go-fish-refused-no-such-target",
        TargetIsAsker { target: Seat } = "go-fish-refused-target-is-asker",
        TargetHasNoCards { target: Seat } = "go-fish-refused-target-has-no-cards",
        /// The seat is not waiting for a person.
        AlreadyJoined = "go-fish-refused-already-joined",
        AlreadyDealt = "go-fish-refused-already-dealt",
        NobodyToPlay = "go-fish-refused-nobody-to-play",
    }
}

/// A request for a rank, and the seat that it is put to.
pub(super) type Ask = (Rank, Seat);
