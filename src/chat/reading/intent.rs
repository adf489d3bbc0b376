//! The meanings that a message can have.

use serde::Deserialize;

use crate::{
    animals::answer::Answer,
    go_fish::{Level, MAX_SEATS, Rank, Rules, Seat},
};

/// What a person meant by a message.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    Keyword(Keyword),
    Moderate(Order),
    /// Asks for the rules of a game.
    Rules(Wish),
    /// Asks for a game.
    Play(Wish),
    /// Adds computers to a table before the deal. The wish always has `computers`, and may have
    /// `levels`.
    AddComputers(Wish),
    /// Takes a person or a computer away from a group's table.
    Remove(Seat),
    /// Asks for cards. At least one half is given. The target may be a seat that does not exist, as
    /// in "computer 9".
    Ask {
        rank: Option<Rank>,
        target: Option<Seat>,
    },
    Answer(Answer),
    /// Says that a guess is wrong, but is like the animal.
    Close,
    /// Says that a guess is wrong, and names the animal: "no, it's a dolphin".
    NoItIs(String),
    /// Names an animal. The name is as typed, with its article, and may be an emoji.
    Name(String),
    /// Offers two names: "a seal or maybe a walrus".
    EitherName(String, String),
    /// Gives a lesson's question, and its answer if that came too.
    Question(String, Option<bool>),
    /// States a fact such as "it's a mammal". It has the matching question and the answer that the
    /// statement implies.
    Statement(String, bool),
    /// Gives a question that yes or no cannot answer: "is it big or small?"
    OpenQuestion,
    /// Corrects the sender's last message, and does not reply to what was asked since.
    Correction(Correction),
    /// Is a slash command for some other bot, and needs no reply.
    ForAnotherBot,
    Unclear,
}

/// What the sender meant to say in their last message.
#[derive(Clone, Debug, PartialEq)]
pub enum Correction {
    Answer(Answer),
    Rank(Rank),
    Name(String),
}

/// A request that one word or a set phrase can make. `reading.txt` lists the phrases under
/// `[command.NAME]`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Keyword {
    Greet,
    Thanks,
    Help,
    Repeat,
    List,
    Hint,
    Hand,
    Score,
    Undo,
    Skip,
    /// Asks the guesser to go on. Where it cannot, this is the same as `Repeat`.
    Continue,
    /// Drops half an ask if there is one, and otherwise quits.
    Cancel,
    Quit,
    Goodbye,
    Join,
    /// Deals the cards to those who have joined.
    Deal,
    /// Gives up the sender's seat. Outside a group, this is the same as `Quit`.
    Leave,
    /// Ends a group's game for everyone. Outside a group, this is the same as `Quit`.
    EndTable,
    /// Lets only the thinker answer in a group's game.
    OnlyMe,
    /// Lets everyone answer again.
    AllAnswer,
    Stats,
    Leaderboard,
}

impl Keyword {
    /// Whether it takes the sender out of a game.
    pub fn is_leaving(self) -> bool {
        use Keyword::{Cancel, EndTable, Goodbye, Leave, Quit};
        matches!(self, Quit | Cancel | Goodbye | Leave | EndTable)
    }

    /// Whether it only asks to be told something, so that a misreading changes nothing.
    pub fn only_asks(self) -> bool {
        use Keyword::{Hand, Help, Hint, Leaderboard, List, Repeat, Score, Stats};
        matches!(
            self,
            Help | Repeat | List | Hint | Hand | Score | Stats | Leaderboard
        )
    }
}

/// A moderator's order. `Approve` and `Reject` have the proposal's number, if one was given.
#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    Proposals,
    Approve(Option<u64>),
    Reject(Option<u64>),
    Undo(NamedPerson),
    Bar(NamedPerson),
    Unbar(NamedPerson),
    Lock,
    Unlock,
}

/// The person whom an order is about.
#[derive(Clone, Debug, PartialEq)]
pub enum NamedPerson {
    /// The player's id, from an at-name such as `<@222>`.
    Id(String),
    /// A name as typed, without any `@`. It may also be a player's id.
    Name(String),
}

/// A game as the menu names it.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Title {
    GoFish,
    Animals,
    TwentyQuestions,
}

/// As much as a person has said about which game they want.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wish {
    pub title: Option<Title>,
    pub rules: Option<Rules>,
    /// The computers' levels. There are never more than a table can seat, however many were asked
    /// for.
    pub levels: Vec<Level>,
    /// How many computers were asked for, which may be more than a table can seat.
    pub computers: Option<usize>,
    /// Whether they said "play" or the like, and did not merely name a game.
    pub is_request: bool,
    /// Whether they said "again" or "new game". What they leave out then stays as it was in the
    /// last game.
    pub is_rematch: bool,
}

impl Wish {
    pub const MAX_COMPUTERS: usize = MAX_SEATS - 1;

    pub fn has_options(&self) -> bool {
        self.rules.is_some() || !self.levels.is_empty() || self.computers.is_some()
    }

    pub fn has_too_many_computers(&self) -> bool {
        self.computers > Some(Self::MAX_COMPUTERS)
    }
}
