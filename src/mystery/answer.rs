//! Parlor's answers, and how the answers to a question's parts add up.

use std::{cmp::Ordering, ops::Not};

use serde::{Deserialize, Serialize};

use super::query::Query;

/// The least percentage of people who must say yes for the answer to be yes.
const YES_FROM: u8 = 70;
/// The greatest percentage of people who may say yes for the answer to be no.
const NO_UP_TO: u8 = 30;

/// What Parlor answers to a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Yes,
    No,
    Sometimes,
    Unknown,
}

impl Answer {
    /// Returns the answer for a fact to which this percentage of people say yes.
    pub fn of_percent(percent: Option<u8>) -> Self {
        match percent {
            None => Self::Unknown,
            Some(YES_FROM..) => Self::Yes,
            Some(..=NO_UP_TO) => Self::No,
            Some(_) => Self::Sometimes,
        }
    }

    /// Answers "is it more?" from a comparison.
    pub fn of_ordering(ordering: Option<Ordering>) -> Self {
        match ordering {
            None => Self::Unknown,
            Some(Ordering::Greater) => Self::Yes,
            Some(Ordering::Less) => Self::No,
            Some(Ordering::Equal) => Self::Sometimes,
        }
    }

    /// Answers a query, given a way to answer each of its simple parts.
    pub fn to(query: &Query, simple: &mut impl FnMut(&Query) -> Self) -> Self {
        match query {
            Query::Not(inner) => !Self::to(inner, simple),
            Query::All(parts) => {
                (parts.iter()).fold(Self::Yes, |all, part| all.and(Self::to(part, simple)))
            }
            Query::Any(parts) => {
                !(parts.iter()).fold(Self::Yes, |none, part| none.and(!Self::to(part, simple)))
            }
            _ => simple(query),
        }
    }

    /// Returns `true` for yes and `false` for no.
    pub fn firm(self) -> Option<bool> {
        match self {
            Self::Yes => Some(true),
            Self::No => Some(false),
            Self::Sometimes | Self::Unknown => None,
        }
    }

    /// Whether an animal with this answer may be a secret for which the player was told `told`.
    pub fn fits(self, told: Self) -> bool {
        self == told || self == Self::Unknown || told == Self::Unknown
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Yes => "yes",
            Self::No => "no",
            Self::Sometimes => "sometimes",
            Self::Unknown => "unknown",
        }
    }

    fn and(self, other: Self) -> Self {
        let mut weakest_first = [Self::No, Self::Unknown, Self::Sometimes].into_iter();
        let weakest = weakest_first.find(|answer| [self, other].contains(answer));
        weakest.unwrap_or(Self::Yes)
    }
}

impl From<bool> for Answer {
    fn from(is_yes: bool) -> Self {
        if is_yes { Self::Yes } else { Self::No }
    }
}

impl Not for Answer {
    type Output = Self;

    fn not(self) -> Self {
        self.firm().map_or(self, |is_yes| (!is_yes).into())
    }
}
