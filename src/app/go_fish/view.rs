//! What a Go Fish player is sent. It is built from the seat's view alone.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::table::{Table, status_name};
use crate::{
    app::{
        clock,
        games::{Action, ActionBody},
    },
    go_fish::{self, Card, Happening, Hint, Outcome, Rank, SeatView},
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
    /// Your seat.
    pub seat: u8,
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
    /// For the creator: one for each seat that still waits for a person.
    pub invitations: Vec<Invitation>,
    /// How long a person may take over a turn, if the table has a limit.
    #[schema(required)]
    pub turn_seconds: Option<i64>,
    /// At a table with `turn_seconds`: when this turn may be skipped.
    #[schema(format = DateTime, required)]
    pub deadline: Option<String>,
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
    /// `resigned`, `skipped` or `ended`. More may come: pass over those that you do not know.
    #[serde(rename = "type")]
    pub kind: &'static str,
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
    /// Works once, at `POST /v1/go-fish/joins`.
    pub invitation: Uuid,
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

impl GoFishView {
    pub(super) fn new(
        table: &Table,
        after_version: Option<u32>,
        expires_at: Option<String>,
    ) -> Self {
        let seen = table.game.view(table.seat());
        let names = table.names(&seen);
        let after = after_version.unwrap_or(seen.version - 1);
        let events = seen.events.iter().filter(|event| event.version > after);
        Self {
            id: table.seated.id(),
            version: seen.version,
            rules: seen.rules.name(),
            status: status_name(seen.status),
            practice: table.header().practice,
            seat: seen.seat,
            turn: seen.turn,
            pond_count: seen.pond_count,
            events: events.map(Event::from).collect(),
            result: seen.outcome.as_ref().map(GoFishResult::from),
            invitations: invitations(table, &seen),
            turn_seconds: table.header().turn_seconds,
            deadline: table.deadline().map(clock::format),
            expires_at,
            message: go_fish::narrate(&seen, &names, after),
            actions: actions(&seen, &names),
            players: seen
                .players
                .into_iter()
                .zip(names)
                .map(SeatedPlayer::from)
                .collect(),
            hand: seen.hand,
            deck: seen.deck,
        }
    }
}

fn invitations(table: &Table, seen: &SeatView) -> Vec<Invitation> {
    if seen.seat != 0 || seen.outcome.is_some() {
        return Vec::new();
    }
    let seats = table.seated.stored.seats.iter();
    seats
        .filter(|seat| !seen.players[usize::from(seat.seat)].joined)
        .filter_map(|seat| {
            Some(Invitation {
                seat: seat.seat,
                invitation: seat.invitation?,
            })
        })
        .collect()
}

fn actions(seen: &SeatView, names: &[String]) -> Vec<Action> {
    let action = |(rank, target): (Rank, u8)| {
        let mut label = rank.plural().to_owned();
        label[..1].make_ascii_uppercase();
        if names.len() > 2 {
            label = format!("{label} from {}", names[usize::from(target)]);
        }
        let (rank, target) = (Some(rank), Some(target));
        let body = ActionBody {
            rank,
            target,
            answer: None,
            expected_version: seen.version,
        };
        Action {
            label,
            route: "asks",
            body,
        }
    };
    seen.asks().into_iter().map(action).collect()
}

impl From<(go_fish::PlayerView, String)> for SeatedPlayer {
    fn from((player, name): (go_fish::PlayerView, String)) -> Self {
        let remembered = |(seat, rank)| RememberedAsk { seat, rank };
        Self {
            seat: player.seat,
            name,
            kind: player.kind.name(),
            joined: player.joined,
            resigned: player.resigned,
            hand_count: player.hand_count,
            sets: player.sets.iter().map(|set| set.to_vec()).collect(),
            remembers: player
                .remembers
                .map(|asks| asks.into_iter().map(remembered).collect()),
        }
    }
}

impl From<&go_fish::Event> for Event {
    fn from(event: &go_fish::Event) -> Self {
        let version = event.version;
        let by = |kind, seat| Self {
            version,
            kind,
            seat: Some(seat),
            ..Self::default()
        };
        match &event.what {
            Happening::Joined { seat } => by("joined", *seat),
            Happening::Resigned { seat } => by("resigned", *seat),
            Happening::Skipped { seat } => by("skipped", *seat),
            Happening::Asked {
                seat,
                target,
                rank,
                cards,
            } => Self {
                target: Some(*target),
                rank: Some(*rank),
                cards: Some(cards.to_vec()),
                ..by("asked", *seat)
            },
            Happening::Drew { seat, card } => Self {
                card: Some(*card),
                ..by("drew", *seat)
            },
            Happening::Dealt { seat, card } => Self {
                card: Some(*card),
                ..by("dealt", *seat)
            },
            Happening::Laid { seat, cards } => Self {
                cards: Some(cards.to_vec()),
                ..by("laid", *seat)
            },
            Happening::Ended { outcome } => Self {
                version,
                kind: "ended",
                winners: Some(outcome.winners.to_vec()),
                reason: Some(outcome.reason.name()),
                ..Self::default()
            },
        }
    }
}

impl From<&Outcome> for GoFishResult {
    fn from(outcome: &Outcome) -> Self {
        Self {
            winners: outcome.winners.to_vec(),
            reason: outcome.reason.name(),
        }
    }
}

impl From<Hint> for HintView {
    fn from(
        Hint {
            rank,
            target,
            chance,
            reason,
        }: Hint,
    ) -> Self {
        Self {
            rank,
            target,
            chance,
            reason,
        }
    }
}
