//! A whole channel's dialogue. Everyone shares one game, most of what they say is not meant for
//! it, and each reply has a part for everyone and a part for the sender.
//!
//! `listening` decides whether a message is for the game. `hearing` hands it to the game's own
//! file, which says who may do what. `response` decides who hears what.

mod animals;
mod go_fish;
mod hearing;
mod listening;
mod mystery;
mod response;

use serde::{Deserialize, Serialize};

use super::{lines::GroupLine, scene::Scene};
use crate::{
    animals::answer::Answer,
    go_fish::Seat,
    words::{Language, Message},
};

/// After this long without a move, anyone may start another game.
const ABANDONED_MILLIS: i64 = 10 * 60 * 1000;

/// What a group remembers about its game, besides the dialogue. It is stored as JSON, so a field
/// may be added but never renamed.
#[derive(Default, Serialize, Deserialize)]
pub struct Group {
    /// The latest yes, no and "don't know", each with who said it and when. The newest is last.
    answers: Vec<(Remark, Answer)>,
    /// The id of the person who answered each turn of an Animals game, or 0 if that is not known.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) answerers: Vec<u64>,
    /// The latest message of the person who is giving the lesson.
    teacher: Option<Remark>,
    /// Whether someone has named the rules for the table that is filling.
    has_chosen_rules: bool,
    /// Whether the thinker has said that only they may answer.
    #[serde(default)]
    is_thinker_only: bool,
    /// The seats at a finished table whose people have taken their leave.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    gone: Vec<Seat>,
    /// Whether someone has asked to join after the deal, and was told to join the next game.
    #[serde(default)]
    has_latecomer: bool,
    /// Whether the person whom the game waits for has been nudged since it last moved on.
    #[serde(default)]
    pub(super) has_nudged: bool,
    #[serde(default)]
    guessers: mystery::Guessers,
}

/// Who said something, and when.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Remark {
    sender: u64,
    at: i64,
}

/// A group at the moment when a message arrives.
pub struct Channel {
    /// The game as an onlooker sees it. Announcements are made from this alone, so they can give
    /// away no hidden card.
    pub public: Scene,
    /// The game as the sender sees it.
    pub own: Scene,
    pub sender: Sender,
    /// The id of the other player whose message this one replies to.
    pub reply_to: Option<String>,
    /// The time of the message, in milliseconds.
    pub now: i64,
    /// The time of the game's latest move, if there is a game.
    pub last_move_at: Option<i64>,
}

/// The person who sent a message to a group.
#[derive(Clone)]
pub struct Sender {
    /// A digest of the player's id, so that the group keeps nothing of a player who is erased.
    pub id: u64,
    /// The sender's display name, if it is fit to show.
    pub name: Option<String>,
    /// The language that the message names.
    pub language: Option<Language>,
    pub is_moderator: bool,
    /// Whether the sender started the guessing game that the message found. In Animals they think
    /// of its animal.
    pub is_thinker: bool,
    /// Whether the sender is barred from teaching that game's tree.
    pub is_barred: bool,
}

impl Group {
    /// Forgets the last game, once another has started. Only `has_chosen_rules` stays, because
    /// `open_table` has already set it for the new game.
    pub(super) fn begin_game(&mut self) {
        *self = Self {
            has_chosen_rules: self.has_chosen_rules,
            ..Self::default()
        };
    }
}

impl Channel {
    /// Whether nobody has moved for so long that anyone may start another game.
    fn is_abandoned(&self) -> bool {
        self.last_move_at
            .is_some_and(|at| self.now - at > ABANDONED_MILLIS)
    }

    fn remark(&self) -> Remark {
        Remark {
            sender: self.sender.id,
            at: self.now,
        }
    }

    fn senders_name(&self) -> String {
        let unnamed = || GroupLine::Someone.say(self.public.language);
        self.sender.name.clone().unwrap_or_else(unnamed)
    }
}
