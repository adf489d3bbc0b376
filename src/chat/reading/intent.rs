//! The meanings that a message can have.

use serde::Deserialize;

use crate::{
    animals::answer::Answer,
    go_fish::{Level, MAX_SEATS, Rank, Rules, Seat},
    mystery::query::Suggestion,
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
    /// Gives what may be a question or a guess in Mystery. The text is as typed, without the words
    /// that lead up to it.
    Attempt(String, Aim),
    /// Makes a move that Mystery has suggested.
    Suggested(Suggestion),
    /// Corrects the sender's last message, and does not reply to what was asked since.
    Correction(Correction),
    /// Gives a command to some other bot, and needs no reply.
    ForAnotherBot,
    Unclear,
}

/// How surely a text is meant as a question or a guess in Mystery. In a group this decides whether
/// it can take a turn, and whether it gets a reply if it is not understood.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    /// The text was said to Parlor, so it always gets a reply.
    Certain,
    /// The text is a whole question about the secret, such as "does it fly". It always gets a
    /// reply.
    Question,
    /// The text is a fragment such as "in africa?" It gets a reply if there is something to
    /// suggest.
    Likely,
    /// The text may be about the people in the chat. It counts only if it is understood outright.
    Doubtful,
    /// The text is a few words with no question mark. It counts only if the game's reader takes it
    /// for a move, as it does an exact name.
    Name,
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
    /// Asks what a game of Mystery has found out so far.
    Recap,
    /// Asks for Mystery's secret, which ends the game.
    GiveUp,
    Streak,
    Stats,
    Leaderboard,
}

impl Keyword {
    /// Whether the keyword takes the sender out of a game.
    pub fn is_leaving(self) -> bool {
        use Keyword::{Cancel, EndTable, GiveUp, Goodbye, Leave, Quit};
        matches!(self, Quit | Cancel | Goodbye | Leave | EndTable | GiveUp)
    }

    /// Whether the keyword only asks to be told something, so that a misreading changes nothing.
    pub fn only_asks(self) -> bool {
        use Keyword::{Hand, Help, Hint, Leaderboard, List, Recap, Repeat, Score, Stats, Streak};
        matches!(
            self,
            Help | Repeat | List | Hint | Hand | Score | Recap | Streak | Stats | Leaderboard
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
    Mystery,
    /// The day's game of Mystery.
    Daily,
}

impl Title {
    pub fn is_mystery(self) -> bool {
        matches!(self, Self::Mystery | Self::Daily)
    }
}

/// As much as a person has said about which game they want.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wish {
    pub title: Option<Title>,
    pub rules: Option<Rules>,
    /// The computers' levels. The list never has more than a table can seat, however many were
    /// asked for.
    pub levels: Vec<Level>,
    /// How many computers were asked for, which may be more than a table can seat.
    pub computers: Option<usize>,
    /// Whether the sender said "play" or the like, and did not merely name a game.
    pub is_request: bool,
    /// Whether the sender said "again" or "new game". What they leave out then stays as it was in
    /// the last game.
    pub is_rematch: bool,
}

impl Wish {
    pub const MAX_COMPUTERS: usize = MAX_SEATS - 1;

    pub fn has_options(&self) -> bool {
        self.rules.is_some() || !self.levels.is_empty() || self.computers.is_some()
    }

    pub fn is_for_mystery(&self) -> bool {
        self.title.is_some_and(Title::is_mystery)
    }

    pub fn has_too_many_computers(&self) -> bool {
        self.computers > Some(Self::MAX_COMPUTERS)
    }
}
