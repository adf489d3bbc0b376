//! The replies that a Go Fish player is sent.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{
    app::games::Action,
    go_fish::{Card, Rank},
    words::Language,
};

/// A game of Go Fish as one seat may see it. A card is its rank and one of `C D H S`, as in `10H`.
#[derive(Serialize, ToSchema)]
#[schema(as = GoFishGame)]
pub struct GoFishView {
    /// The secret of this seat: whoever has it sees this hand and plays it.
    pub id: Uuid,
    /// 1 in a new game; each move adds one.
    pub version: u32,
    /// `pairs` or `books`.
    pub rules: &'static str,
    /// `waiting` for people to join, `active` or `finished`.
    pub status: &'static str,
    /// Whether it was started from a `seed` or a `deck`, and so is left out of the statistics.
    pub practice: bool,
    /// Your seat. A `start` may lower it, by dropping empty seats.
    pub seat: u8,
    /// Your seat's language, which is that of `message`, of each event's `text` and of the labels.
    #[schema(value_type = String)]
    pub language: Language,
    /// The seat that asks next.
    #[schema(required)]
    pub turn: Option<u8>,
    #[schema(value_type = Vec<String>)]
    pub hand: Vec<Card>,
    pub pond_count: u8,
    pub players: Vec<SeatedPlayer>,
    /// What happened in the latest version, or in all those after `after_version`.
    pub events: Vec<Event>,
    #[schema(required)]
    pub result: Option<GoFishResult>,
    /// Once finished, the whole shuffled deck, so that anyone can check the game.
    #[schema(value_type = Option<Vec<String>>, required)]
    pub deck: Option<Vec<Card>>,
    /// One invitation for each seat that still waits for a person. Only the table's creator sees
    /// them.
    pub invitations: Vec<Invitation>,
    /// While the game is `waiting`, anyone who sends this to `POST /v1/go-fish/joins` gets the next
    /// empty seat.
    #[schema(required)]
    pub table_invitation: Option<Uuid>,
    /// Once finished: the seats that have asked for a rematch and are still at its table. Empty if it
    /// was dealt without you.
    pub rematch: Vec<u8>,
    /// Whether the other people see a number in place of your name, because it looks like a rude
    /// word, a link or an address.
    #[schema(required = false)]
    pub name_hidden: bool,
    /// How long a person may take over a turn, if the table has a limit.
    #[schema(required)]
    pub turn_seconds: Option<i64>,
    /// At a table with `turn_seconds`: when this turn may be skipped.
    #[schema(format = DateTime, required)]
    pub deadline: Option<String>,
    /// The seconds until the `deadline` by the server's clock, or 0 once it has passed.
    #[schema(required)]
    pub seconds_left: Option<i64>,
    /// When a game started without a key is deleted, unless a move is made.
    #[schema(format = DateTime, required)]
    pub expires_at: Option<String>,
    /// A few sentences for the player, in plain text.
    pub message: String,
    /// The asks open to you now.
    pub actions: Vec<Action>,
}

#[derive(Serialize, ToSchema)]
pub struct SeatedPlayer {
    pub seat: u8,
    /// The name differs from every other at the table. Only your own can be "You".
    pub name: String,
    /// `human`, `easy`, `normal` or `expert`.
    pub kind: &'static str,
    /// False while the seat waits for a person.
    pub joined: bool,
    pub resigned: bool,
    pub hand_count: u8,
    /// The pairs or books laid.
    #[schema(value_type = Vec<Vec<String>>)]
    pub sets: Vec<Vec<Card>>,
    /// The earlier asks that a `normal` computer has in mind, oldest first.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub remembers: Option<Vec<RememberedAsk>>,
}

#[derive(Serialize, ToSchema)]
pub struct RememberedAsk {
    pub seat: u8,
    #[schema(value_type = String)]
    pub rank: Rank,
}

/// Something that happened. Which fields it has depends on its `type`.
#[derive(Default, Serialize, ToSchema)]
pub struct Event {
    pub version: u32,
    /// `asked`, `drew`, `dealt` (a card given to a player who cannot ask), `laid`, `joined`,
    /// `started`, `resigned`, `skipped` or `ended`; in group chat also `left` and `chose_rules`.
    /// More may come: pass over those that you do not know.
    #[serde(rename = "type")]
    pub kind: &'static str,
    /// The event as a sentence, in plain text.
    pub text: String,
    /// Who did it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub seat: Option<u8>,
    /// In `asked`: the seat that was asked.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub target: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, nullable = false)]
    pub rank: Option<Rank>,
    /// In `asked`, what was handed over, and none means "go fish". In `laid`, the set.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<String>>, nullable = false)]
    pub cards: Option<Vec<Card>>,
    /// In `asked`: true if the computer chose it, for a person who was skipped or has resigned.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub stand_in: Option<bool>,
    /// In `drew` and `dealt`: the card, or null if you may not see it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>)]
    pub card: Option<Option<Card>>,
    /// In `ended`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub winners: Option<Vec<u8>>,
    /// In `ended`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub reason: Option<&'static str>,
}

#[derive(Serialize, ToSchema)]
pub struct GoFishResult {
    /// The seats that share the win.
    pub winners: Vec<u8>,
    /// `hand_empty`, `all_books_laid`, `resigned` or `ask_limit`. More may come.
    pub reason: &'static str,
}

#[derive(Serialize, ToSchema)]
pub struct Invitation {
    pub seat: u8,
    /// The invitation, which works once, at `POST /v1/go-fish/joins`.
    pub invitation: Uuid,
}

/// What an invitation is good for.
#[derive(Serialize, ToSchema)]
#[schema(as = InvitationStatus)]
pub struct InvitationView {
    /// `open`; `used`, if its seat is taken or the cards are dealt; or `closed`, if the table broke
    /// up before the deal.
    pub status: &'static str,
    /// `pairs` or `books`.
    pub rules: &'static str,
    /// While it is `open`, the names of those at the table.
    pub players: Vec<String>,
}

/// The ask that an expert would make in your place.
#[derive(Serialize, ToSchema)]
#[schema(as = Hint)]
pub struct HintView {
    #[schema(value_type = String)]
    pub rank: Rank,
    pub target: u8,
    /// How likely the ask is to succeed, from 0 to 1.
    pub chance: f64,
    pub reason: String,
}
