//! Builds the replies that a player is sent. Every card in them comes from the seat's own view of
//! the game, so no hidden card can get in.

use uuid::Uuid;

use super::{
    table::{Table, status_name},
    view::{Event, GoFishResult, GoFishView, HintView, Invitation, RememberedAsk, SeatedPlayer},
};
use crate::{
    app::{
        clock,
        games::{Action, ActionBody},
    },
    go_fish::{self, Happening, Hint, Narrator, ONLOOKER, PublicSeat, Rank, Seat, Status},
    words::Language,
};

/// Builds a seat's view, with the events after a version or else with those of the latest move.
pub fn game(
    table: &Table,
    after_version: Option<u32>,
    expires_at: Option<String>,
    language: Language,
) -> GoFishView {
    let seen = table.game.view(table.seat());
    let names = table.names(&seen, language);
    let narrator = Narrator {
        view: &seen,
        names: &names,
        language,
    };
    let after = after_version.unwrap_or(seen.version - 1);
    let events = seen.events.iter().filter(|event| event.version > after);
    let is_waiting = seen.status == Status::Waiting;
    GoFishView {
        id: if seen.seat == ONLOOKER {
            Uuid::nil()
        } else {
            table.seated.id()
        },
        version: seen.version,
        rules: seen.rules.name(),
        status: status_name(seen.status),
        practice: table.header().practice,
        seat: seen.seat,
        language,
        turn: seen.turn,
        pond_count: seen.pond_count,
        events: events.map(|happened| event(happened, narrator)).collect(),
        result: seen.outcome.as_ref().map(|outcome| GoFishResult {
            winners: outcome.winners.clone(),
            reason: outcome.reason.name(),
        }),
        invitations: if is_waiting && seen.seat == 0 {
            invitations(table)
        } else {
            Vec::new()
        },
        table_invitation: table.header().table_invitation.filter(|_| is_waiting),
        rematch: table.rematch_seats.clone(),
        name_hidden: table.hides_own_name(),
        turn_seconds: table.header().turn_seconds,
        deadline: table.deadline().map(clock::format),
        seconds_left: table.seconds_left(),
        expires_at,
        message: narrator.message(after),
        actions: (seen.asks().into_iter())
            .map(|(rank, target)| action(rank, target, narrator))
            .collect(),
        players: (seen.players.into_iter().zip(&names))
            .map(|(seated, name)| player(seated, name))
            .collect(),
        hand: seen.hand,
        deck: seen.deck,
    }
}

pub fn hint(hint: &Hint, narrator: Narrator) -> HintView {
    HintView {
        rank: hint.rank,
        target: hint.target,
        chance: hint.rounded_chance(),
        reason: narrator.hint(hint),
    }
}

/// Lists the invitations of single seats that have not been used.
fn invitations(table: &Table) -> Vec<Invitation> {
    let rows = table.seated.stored.seats.iter();
    let moves = &table.seated.stored.moves;
    let unused = rows.filter(|row| {
        table.game.is_empty_seat(row.seat) && moves.iter().all(|made| made.seat != row.seat)
    });
    let invitations = unused.filter_map(|row| {
        let (seat, invitation) = (row.seat, row.invitation?);
        Some(Invitation { seat, invitation })
    });
    invitations.collect()
}

fn action(rank: Rank, target: Seat, narrator: Narrator) -> Action {
    Action {
        label: narrator.label(rank, target),
        route: "asks",
        body: ActionBody {
            rank: Some(rank),
            target: Some(target),
            answer: None,
            expected_version: narrator.view.version,
        },
    }
}

fn player(player: PublicSeat, name: &str) -> SeatedPlayer {
    let remembered = |(seat, rank)| RememberedAsk { seat, rank };
    SeatedPlayer {
        seat: player.seat,
        name: name.to_owned(),
        kind: player.kind.name(),
        joined: player.joined,
        resigned: player.resigned,
        hand_count: player.hand_count,
        sets: player.sets.iter().map(|set| set.to_vec()).collect(),
        remembers: (player.remembers).map(|asks| asks.into_iter().map(remembered).collect()),
    }
}

fn event(event: &go_fish::Event, narrator: Narrator) -> Event {
    let of = |kind| Event {
        version: event.version,
        kind,
        text: narrator.event(event),
        seat: event.what.seat(),
        ..Event::default()
    };
    match event.what {
        Happening::Joined { .. } => of("joined"),
        Happening::Left { .. } => of("left"),
        Happening::ChoseRules { .. } => of("chose_rules"),
        Happening::Started { .. } => of("started"),
        Happening::Resigned { .. } => of("resigned"),
        Happening::Skipped { .. } => of("skipped"),
        Happening::Asked {
            target,
            rank,
            cards,
            by_stand_in,
            ..
        } => Event {
            target: Some(target),
            rank: Some(rank),
            cards: Some(cards.to_vec()),
            stand_in: by_stand_in.then_some(true),
            ..of("asked")
        },
        Happening::Drew { card, .. } => Event {
            card: Some(card),
            ..of("drew")
        },
        Happening::Dealt { card, .. } => Event {
            card: Some(card),
            ..of("dealt")
        },
        Happening::Laid { cards, .. } => Event {
            cards: Some(cards.to_vec()),
            ..of("laid")
        },
        Happening::Ended { ref outcome } => Event {
            winners: Some(outcome.winners.clone()),
            reason: Some(outcome.reason.name()),
            ..of("ended")
        },
    }
}
