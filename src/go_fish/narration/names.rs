//! What each seat is called.

use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use super::lines::Line;
use crate::{
    go_fish::{Happening, Kind, PublicSeat, Seat, SeatView},
    words::Language,
};

pub type Name = Arc<str>;

/// Returns a name for each seat. No two are alike, and only the viewer's own can be "You". `given`
/// returns the name that the person at a seat chose, if any.
pub fn seat_names<'a>(
    view: &SeatView,
    given: impl Fn(Seat) -> Option<&'a str>,
    language: Language,
) -> Vec<Name> {
    let of_seated = |seat| given(seat).filter(|_| has_sat_down(view, view.player(seat)));
    rematch_seat_names(view, of_seated, language)
}

/// Returns names as [`seat_names`] does, but also names the people who are still awaited.
pub fn rematch_seat_names<'a>(
    view: &SeatView,
    given: impl Fn(Seat) -> Option<&'a str>,
    language: Language,
) -> Vec<Name> {
    let mut names = default_names(view, language);
    let chosen = |player: &PublicSeat| given(player.seat).filter(|_| player.kind == Kind::Human);
    if view.players.iter().all(|player| chosen(player).is_none()) {
        return names;
    }
    let you = [language, Language::ENGLISH].map(|spoken| likeness(&Line::You.worded(spoken)));
    // Numbered seats are kept for their owners, whether or not this viewer calls them so.
    let numbered = view
        .players
        .iter()
        .filter(|player| chosen(player).is_none());
    let numbered = numbered.map(|player| match player.seat == view.seat {
        true => likeness(&player_name(player).worded(language)),
        false => likeness(&names[usize::from(player.seat)]),
    });
    let mut taken: Vec<_> = numbered.collect();
    for (player, name) in view.players.iter().zip(&mut names) {
        let Some(chosen) = chosen(player) else {
            continue;
        };
        let is_pronoun = you.contains(&likeness(chosen));
        let wanted = if is_pronoun {
            name.clone()
        } else {
            chosen.into()
        };
        *name = wanted.clone();
        let mut number = 1;
        while taken.contains(&likeness(name)) {
            number += 1;
            let wanted = Some(wanted.clone());
            let namesake = Line::Namesake {
                name: wanted,
                number,
            };
            *name = namesake.worded(language).into();
            // A translation that left out the number would otherwise loop for ever.
            if usize::from(number) > view.players.len() {
                break;
            }
        }
        taken.push(likeness(name));
    }
    names
}

fn default_names(view: &SeatView, language: Language) -> Vec<Name> {
    let is_computer = |player: &&PublicSeat| player.kind != Kind::Human;
    let computers = view.players.iter().filter(is_computer).count();
    let mut number = 0;
    let lines = view.players.iter().map(|player| match player.kind {
        Kind::Human if player.seat == view.seat => Line::You,
        Kind::Human => player_name(player),
        Kind::Computer(_) if computers == 1 => Line::OnlyComputer,
        Kind::Computer(_) => {
            number += 1;
            Line::Computer { number }
        }
    });
    lines.map(|line| line.worded(language).into()).collect()
}

fn player_name(player: &PublicSeat) -> Line {
    let number = player.seat + 1;
    Line::Player { number }
}

/// Whether a person has sat at this seat. Someone who has left keeps their name until the seat is
/// taken, so that their going can be told.
fn has_sat_down(view: &SeatView, player: &PublicSeat) -> bool {
    let left = Happening::Left { seat: player.seat };
    player.joined || view.events.iter().any(|event| event.what == left)
}

/// Returns a key that is equal for names that a reader would take for the same.
fn likeness(name: &str) -> String {
    let is_invisible = |letter| matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{206f}' | '\u{feff}');
    let letters = name.nfkc().filter(|&letter| {
        !(letter.is_whitespace() || letter.is_ascii_punctuation() || is_invisible(letter))
    });
    letters.flat_map(char::to_lowercase).collect()
}
