//! Lists of what people type, separated by `|`, and what they mean by it.

mod animals;
mod answers;
mod chatter;
mod go_fish;
mod groups;
mod languages;
mod lessons;
mod lists;
mod menu;

use super::{
    Correction, Expected, Intent, Opponent, OpponentKind, ReadingContext, Seats, Title, Wish,
};
use crate::{
    go_fish::{Level, Rank, Seat},
    words::Language,
};

/// Where a message is sent.
#[derive(Clone, Copy)]
struct Room {
    language: Language,
    is_group: bool,
}

const ALONE: Room = Room {
    language: Language::ENGLISH,
    is_group: false,
};
const GROUP: Room = Room {
    is_group: true,
    ..ALONE
};

impl Room {
    fn speaking(self, tag: &str) -> Self {
        Self {
            language: Language::of_folder(tag),
            ..self
        }
    }

    fn read(self, text: &str, expected: Expected) -> Intent {
        let Self { language, is_group } = self;
        super::read(
            text,
            ReadingContext {
                expected,
                is_group,
                language,
            },
        )
    }

    /// Checks that each text is read as its row says, and reports every misreading at once.
    #[track_caller]
    fn check(self, expected: Expected, table: &[(Intent, &str)]) {
        let mut misread = Vec::new();
        for (meant, texts) in table {
            for text in texts.split('|') {
                let intent = self.read(text, expected);
                if intent != *meant {
                    misread.push(format!("{text:?} is {intent:?}, not {meant:?}"));
                }
            }
        }
        assert!(misread.is_empty(), "{}", misread.join("\n"));
    }

    /// Checks that none of these texts means anything, whatever is expected.
    #[track_caller]
    fn ignores(self, texts: &str) {
        for expected in EVERYTHING {
            self.check(expected, &[(Intent::Unclear, texts)]);
        }
    }
}

fn read(text: &str, expected: Expected) -> Intent {
    ALONE.read(text, expected)
}

#[track_caller]
fn check(expected: Expected, table: &[(Intent, &str)]) {
    ALONE.check(expected, table);
}

const fn person(seat: Seat, name: &'static str, player: &'static str) -> Opponent<'static> {
    Opponent {
        seat,
        name,
        username: None,
        kind: OpponentKind::Person {
            player: Some(player),
        },
    }
}

const fn computer(seat: Seat, number: u8, level: Level) -> Opponent<'static> {
    Opponent {
        seat,
        name: "",
        username: None,
        kind: OpponentKind::Computer { level, number },
    }
}

/// Computer 1 is easy, 2 expert and the rest normal.
fn computers(count: u8) -> Vec<Opponent<'static>> {
    let level = |seat| match seat {
        1 => Level::Easy,
        2 => Level::Expert,
        _ => Level::Normal,
    };
    (1..=count)
        .map(|seat| computer(seat, seat, level(seat)))
        .collect()
}

const TABLE: Seats = Seats {
    in_hand: &Rank::ALL,
    others: &[
        person(0, "Sam", "222"),
        person(2, "Zoë Ann", "333"),
        computer(3, 1, Level::Easy),
        computer(4, 2, Level::Expert),
    ],
};

const EVERYTHING: [Expected; 9] = [
    Expected::Game,
    Expected::Players,
    Expected::Ask(TABLE),
    Expected::Target(TABLE),
    Expected::Answer,
    Expected::Verdict,
    Expected::Consent,
    Expected::Name,
    Expected::Question,
];

fn ask(rank: &str, target: Option<Seat>) -> Intent {
    Intent::Ask {
        rank: Rank::parse(rank),
        target,
    }
}

fn name(name: &str) -> Intent {
    Intent::Name(name.to_owned())
}

fn renamed(name: &str) -> Intent {
    Intent::Correction(Correction::Name(name.to_owned()))
}

fn either(first: &str, second: &str) -> Intent {
    Intent::EitherName(first.to_owned(), second.to_owned())
}

fn question(text: &str) -> Intent {
    Intent::Question(text.to_owned(), None)
}

fn offer(question: &str, answer: bool) -> Intent {
    Intent::Statement(question.to_owned(), answer)
}

/// A game that is only named.
fn game(title: Title) -> Wish {
    Wish {
        title: Some(title),
        ..Wish::default()
    }
}

fn requested(title: Title) -> Wish {
    Wish {
        is_request: true,
        ..game(title)
    }
}

fn again() -> Intent {
    Intent::Play(Wish {
        is_request: true,
        is_rematch: true,
        ..Wish::default()
    })
}

fn added(computers: usize, levels: &[Level]) -> Intent {
    Intent::AddComputers(Wish {
        computers: Some(computers),
        levels: levels.to_vec(),
        ..Wish::default()
    })
}
