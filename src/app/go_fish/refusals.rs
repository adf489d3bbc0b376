//! The errors with which a table refuses a request.

use crate::{
    app::{Code, Error},
    go_fish::{Refusal, SetupError},
    words::messages,
};

messages! {
    /// The refusals that come from the table and its clock, and not from the rules of the game.
    pub enum TableRefusal {
        UnknownRank { text: String } = "go-fish-refused-unknown-rank",
        NoTimeLimit = "go-fish-refused-no-time-limit",
        TurnNotOver { seconds: i64 } = "go-fish-refused-turn-not-over",
        NoSuchInvitation = "go-fish-refused-no-such-invitation",
        StartedWithoutYou = "go-fish-refused-started-without-you",
        NotFinished = "go-fish-refused-not-finished",
    }
}

impl From<TableRefusal> for Error {
    fn from(refusal: TableRefusal) -> Self {
        use TableRefusal::*;
        match refusal {
            UnknownRank { .. } => Error::said(Code::UnknownRank, refusal).in_field("rank"),
            NoTimeLimit | TurnNotOver { .. } | NotFinished => {
                Error::said(Code::WrongPhase, refusal)
            }
            NoSuchInvitation => Error::said(Code::NotFound, refusal),
            StartedWithoutYou => Error::said(Code::InvitationUsed, refusal),
        }
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        use Refusal::*;
        let error = |code| Error::said(code, refusal);
        match refusal {
            GameOver | Resigned => error(Code::GameOver),
            NotStarted | AlreadyDealt | NobodyToPlay => error(Code::WrongPhase),
            NotYourTurn { .. } => error(Code::NotYourTurn),
            RankNotHeld { .. } => error(Code::RankNotHeld).in_field("rank"),
            TargetNeeded | NoSuchTarget { .. } | TargetIsAsker { .. } | TargetHasNoCards { .. } => {
                error(Code::InvalidField).in_field("target")
            }
            AlreadyJoined => error(Code::InvitationUsed),
        }
    }
}

impl From<SetupError> for Error {
    fn from(error: SetupError) -> Self {
        let field = error.field();
        Error::said(Code::InvalidField, error).in_field(field)
    }
}
