//! What the dialogue decides about a message, what it asks its caller to do, and what came of that.

use serde::Deserialize;

use super::{dialogue::Choice, findings::Finding, reading::Order, speech::Speech};
use crate::{
    animals::answer::Answer,
    go_fish::{Level, Rank, Rules, Seat},
    mystery::{Play, query::Suggestion},
};

/// What the dialogue has decided to do about a message.
#[derive(Default)]
pub struct Reaction {
    /// What the caller must do before the reply can be worded.
    pub task: Option<Task>,
    /// The start of the reply. It is dropped if the task is refused.
    pub(super) speech: Speech,
    /// What a group hears first, whatever becomes of the message.
    pub(super) news: Speech,
    pub(super) audience: Audience,
    pub(super) tone: Tone,
    /// Whether the dialogue has moved on, so that the buttons already sent must stop working.
    pub(super) retires_buttons: bool,
    /// What a text in Mystery may have meant. The reply then has only these as its buttons.
    pub(super) offers: Vec<Suggestion>,
}

/// Who gets the reply in a group.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Audience {
    #[default]
    Everyone,
    Sender,
    /// The message was chatter. Unless the reaction has news, there is no reply and nothing is
    /// stored.
    Nobody,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Tone {
    #[default]
    Understood,
    /// The message was not understood, and has changed nothing.
    Nudge,
    Goodbye,
}

/// Work that needs the game or the database, and so is left to the caller.
#[derive(Debug, PartialEq)]
pub enum Task {
    /// Look up this name in the game's tree, and go on with [`super::Conversation::recognise`].
    LookUp(String),
    Take(Step),
    Answer(Inquiry),
    /// Carry out this order, if the sender is a moderator.
    Obey(Order),
}

/// A question to Parlor that changes nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Inquiry {
    Greeting,
    List,
    Hint,
    Stats,
    Streak,
    Leaderboard,
}

/// A change to a game. A conversation that 1.0.0 left in the middle of a move has one as JSON.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    /// Starts a game for the sender.
    Start(Choice),
    Resign {
        is_goodbye: bool,
    },

    /// Opens a Go Fish table for a group, with the sender in the first seat.
    #[serde(skip)]
    OpenTable(NewTable),
    /// Changes a group's table before the deal.
    #[serde(skip)]
    Arrange(Vec<Arrangement>),
    Ask {
        rank: Rank,
        target: Option<Seat>,
    },
    /// Has the computer play the turn of the absent person in this seat.
    #[serde(skip)]
    SkipTurn(Seat),
    /// Takes the person in this seat away. After the deal they resign, and the computer plays on.
    #[serde(skip)]
    Unseat(Seat),
    /// Takes a group's table out of view, with no result for anyone.
    #[serde(skip)]
    EndTable,

    Answer(Answer),
    /// Takes back the last answer, and gives this one instead.
    Correct(Answer),
    /// Refuses a guess that is like the animal.
    Close,
    /// Refuses a guess and ends the guessing, since the player has named the animal.
    Reveal,
    Continue,
    Undo,
    Teach {
        animal: String,
        contrast: Option<(String, bool)>,
    },

    /// Asks a question, or makes a guess, in Mystery.
    #[serde(skip)]
    TakeTurn(Play),
}

/// A Go Fish table that a group is about to open.
#[derive(Clone, Debug, PartialEq)]
pub struct NewTable {
    pub rules: Rules,
    /// The seats at the last table whose people sit down again, after the sender.
    pub returning: Vec<Seat>,
    /// What the sender then does at the new table.
    pub arrangements: Vec<Arrangement>,
}

/// What the sender does at a table whose cards are not dealt yet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrangement {
    Join,
    Leave,
    AddComputer(Level),
    ChooseRules(Rules),
    Deal,
}

/// What a tree makes of a name that a player has typed.
pub enum Recognition {
    /// The name means this animal, however it was typed.
    Known(String),
    /// The name is that of this guess, which was refused in this game.
    Refused(String),
    /// The name may be a misspelling of this name or alias, so the player is asked. If
    /// they agree, it is looked up too.
    Near(String),
    New,
}

/// What came of a reaction's task.
pub enum Effect {
    /// There was no task.
    Nothing,
    /// The step was taken.
    Moved {
        /// The id of the game that the step started, if it started one.
        new_game: Option<String>,
        /// What happened at a group's Go Fish table, in words that give away no hidden card.
        table_news: Speech,
    },
    Found(Finding),
    Refused(StepRefusal),
}

/// Why a task was refused.
pub enum StepRefusal {
    /// The lesson's animal is one that was guessed.
    SameAnimal,
    /// The lesson's question was asked in this game.
    AlreadyAsked,
    /// The game was ended outside the chat.
    GameOver,
    /// Any other reason, as a sentence that quotes no player's text.
    Other(String),
}

impl NewTable {
    /// How long a person may take over a turn before the computer plays it for them.
    pub const TURN_SECONDS: i64 = 90;
}

impl Step {
    pub(super) fn starts_game(&self) -> bool {
        matches!(self, Self::Start(_) | Self::OpenTable(_))
    }
}

impl From<Task> for Reaction {
    fn from(task: Task) -> Self {
        Self {
            task: Some(task),
            ..Self::default()
        }
    }
}

impl From<Step> for Reaction {
    fn from(step: Step) -> Self {
        Task::Take(step).into()
    }
}

impl From<Inquiry> for Reaction {
    fn from(inquiry: Inquiry) -> Self {
        Task::Answer(inquiry).into()
    }
}

impl Reaction {
    /// Says only what the dialogue is waiting for.
    pub(super) fn go_on() -> Self {
        Self::default()
    }

    /// Says this, and then what the dialogue is waiting for.
    pub(super) fn say(speech: Speech) -> Self {
        Self {
            speech,
            ..Self::default()
        }
    }

    /// Says this to the sender alone.
    pub(super) fn tell_sender(speech: Speech) -> Self {
        Self {
            audience: Audience::Sender,
            ..Self::say(speech)
        }
    }

    /// Says this to the sender of a message that was not understood.
    pub(super) fn nudge(speech: Speech) -> Self {
        Self {
            tone: Tone::Nudge,
            ..Self::tell_sender(speech)
        }
    }

    /// Takes a group's message for chatter.
    pub(super) fn ignore() -> Self {
        Self {
            audience: Audience::Nobody,
            ..Self::nudge(Speech::default())
        }
    }

    pub(super) fn goodbye() -> Self {
        Self {
            tone: Tone::Goodbye,
            ..Self::default()
        }
    }

    /// Keeps the reply from the rest of a group.
    pub(super) fn privately(mut self) -> Self {
        self.audience = Audience::Sender;
        self
    }

    /// Gives the reply to a whole group, with `lead` in front of it on the same line.
    pub(super) fn publicly(mut self, lead: Speech) -> Self {
        self.audience = Audience::Everyone;
        self.speech = lead.and(self.speech);
        self
    }

    pub(super) fn retiring_buttons(mut self) -> Self {
        self.retires_buttons = true;
        self
    }

    /// Puts a line in front of what the reaction says.
    pub(super) fn after(mut self, first: Speech) -> Self {
        self.speech = first.then(self.speech);
        self
    }

    /// Adds news that the group hears even if the message was chatter or is refused.
    pub fn announcing(mut self, news: Speech) -> Self {
        self.news = news;
        self
    }

    pub fn step(&self) -> Option<&Step> {
        match &self.task {
            Some(Task::Take(step)) => Some(step),
            _ => None,
        }
    }

    pub(super) fn is_ignored(&self) -> bool {
        self.audience == Audience::Nobody
    }
}
