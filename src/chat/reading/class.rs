//! The classes of words and phrases. Each is a list in a language's `reading.txt`, and the English
//! file says what each list is for.

use serde::Deserialize;
use serde_json::json;

use super::intent::{Keyword, Title};
use crate::{
    animals::answer::Answer,
    go_fish::{Level, Rank, Rules},
};

/// A list that a phrase is in.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Class {
    // Anywhere.
    Filler,
    Polite,
    Article,
    Or,
    But,
    Negation,
    LateNegation,
    Without,
    Asking,
    Number(usize),
    // Answers.
    Answer(Answer),
    Lukewarm,
    Consent,
    True,
    False,
    Echo,
    Emphasis,
    Sure,
    Knowing,
    Inkling,
    Doubt,
    Close,
    Neutral,
    Reason,
    // Corrections.
    Correction,
    SecondThought,
    // Commands.
    #[serde(rename = "command")]
    Keyword(Keyword),
    Wrapping,
    OnlyInPlay,
    OnlyBetweenGames,
    OnlyBeforeDeal,
    Carrier,
    Moderate(OrderVerb),
    BeforePerson,
    // The choice of a game.
    Game(Title),
    Rules(Rules),
    Level(Level),
    Smart,
    Vague,
    Play,
    Switch,
    Rematch,
    Add,
    Computer,
    Player,
    Against,
    InWish,
    Explain,
    RulesWord,
    WhatIs,
    NoRequest,
    Suggestion,
    // Asks.
    Rank(Rank),
    WeakRank,
    BeforeRank,
    Cue,
    InAsk,
    Remove,
    BeforeSeat,
    For,
    Ordinal(usize),
    Last,
    // Lessons.
    MyAnimal,
    ItWas,
    ItIs,
    Possessive,
    AfterName,
    /// Another grammatical case of this article, such as the German "einen" for "ein".
    #[serde(skip)]
    Inflected(&'static str),
    AlwaysName,
    Kind,
    Personal,
    Stalling,
    BeforeQuestion,
    YesNoQuestion,
    PersonalQuestion,
    OpenQuestion,
    IsIt,
    Contrast,
    OrMore,
    #[serde(skip)]
    Statement(Statement),
    // Mystery.
    BeforeGuess,
    // Groups.
    Everyday,
    Bot,
    Encore,
    AroundCommand,
    Condition,
    AfterPlayer,
    AroundCount,
    AroundRequest,
    InsteadOf,
    Seconding,
    Detail,
    Linking,
    Trait,
    Chatter,
    Social,
}

/// The verb of a moderator's order.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum OrderVerb {
    Proposals,
    Approve,
    Reject,
    Undo,
    Bar,
    Unbar,
    Lock,
    Unlock,
}

/// The start of a statement, such as "it has no".
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Statement {
    /// The matching question, with `…` for the rest: "Does it have …?"
    pub question: &'static str,
    pub answer: bool,
}

impl Class {
    /// Returns the class that a list's name stands for, such as `filler` or `rank.Q`.
    pub fn named(name: &'static str) -> Option<Class> {
        match name.split_once('.') {
            None => Class::deserialize(json!(name)).ok(),
            Some((kind @ ("statement" | "denial"), question)) => {
                let answer = kind == "statement";
                let statement = Class::Statement(Statement { question, answer });
                question.contains('…').then_some(statement)
            }
            Some(("inflected", article)) => Some(Class::Inflected(article)),
            Some((kind, value)) => Class::deserialize(json!({ kind: value }))
                .ok()
                .or_else(|| Class::deserialize(json!({ kind: value.parse::<usize>().ok()? })).ok()),
        }
    }
}

/// Makes a function that takes the value out of one kind of [`Class`], as in `value_of!(Rank)`.
macro_rules! value_of {
    ($kind:ident) => {
        |class| match class {
            Class::$kind(value) => Some(value),
            _ => None,
        }
    };
}
pub(super) use value_of;
