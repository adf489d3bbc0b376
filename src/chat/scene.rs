//! What the dialogue is shown of a game.

use super::{mystery::MysteryScene, speech::Speech};
use crate::{
    animals::{answer::Answer, subject::Subject, text::capitalised},
    go_fish::{Card, Happening, Kind, Rank, Rules, Seat, SeatView, Status},
    words::{Language, Message},
};

/// A conversation's game as one person may see it.
pub struct Scene {
    pub language: Language,
    /// The subject of the tree that is being played, or would be.
    pub subject: Subject,
    pub game: InView,
    /// The game's version, or 0 if there is no game.
    pub version: u32,
}

/// The game that a conversation has in view. A finished game stays until the next begins.
pub enum InView {
    Nothing,
    GoFish(GoFishScene),
    Animals(AnimalsScene),
    Mystery(Box<MysteryScene>),
}

/// A Go Fish table as one seat, or an onlooker, sees it.
pub struct GoFishScene {
    pub status: Status,
    pub rules: Rules,
    /// The viewer's seat, which is `ONLOOKER` for someone who has none.
    pub seat: Seat,
    pub turn: Option<Seat>,
    pub hand: Vec<Card>,
    pub pond: u8,
    /// The players, in the order of their seats.
    pub players: Vec<SeatedPlayer>,
    /// Whether the person whose turn it is has run out of time.
    pub is_overdue: bool,
    /// Whether the latest move was the skipping of someone's turn.
    pub was_just_skipped: bool,
}

pub struct SeatedPlayer {
    pub name: String,
    /// The app's id for a person, which an at-name such as `<@222>` contains.
    pub id: Option<String>,
    /// The person's handle on the platform, if the message names them by it.
    pub username: Option<String>,
    pub kind: Kind,
    /// Whether the seat is taken by someone who has not resigned.
    pub is_playing: bool,
    /// Whether the person's latest turn was skipped.
    pub is_away: bool,
    pub cards: u8,
    pub sets: Vec<Vec<Card>>,
}

/// An Animals game as its players see it.
#[derive(Default)]
pub struct AnimalsScene {
    pub is_over: bool,
    /// Whether the game ended in a right guess.
    pub is_guessed: bool,
    /// The most turns that a smart game may take. A classic game has no limit.
    pub max_turns: Option<usize>,
    /// The answers that can be given now. An unfinished game that has none waits for a lesson.
    pub answers: &'static [Answer],
    pub is_guessing: bool,
    /// The animal being guessed, or the last wrong guess.
    pub guess: Option<String>,
    /// How many questions and guesses have been answered, and the last of the answers.
    pub answered: usize,
    pub last_answer: Option<Answer>,
    /// The questions that were asked. It is empty until the game waits for a lesson.
    pub asked: Vec<String>,
    pub can_continue: bool,
    /// Whether the player may not teach. It is false in a group, where someone else may.
    pub is_barred: bool,
}

impl Scene {
    /// Words a line in the scene's language.
    pub fn say(&self, line: impl Message) -> Speech {
        Speech::of(line.say(self.language))
    }

    /// Returns the game in view, if it is an unfinished game of Mystery.
    pub(super) fn mystery_in_play(&self) -> Option<&MysteryScene> {
        match &self.game {
            InView::Mystery(game) if !game.is_over() => Some(game),
            _ => None,
        }
    }

    /// Returns the game in view, if it is a Go Fish table whose cards are not dealt yet.
    pub(super) fn filling_table(&self) -> Option<&GoFishScene> {
        match &self.game {
            InView::GoFish(table) if table.status == Status::Waiting => Some(table),
            _ => None,
        }
    }

    /// Returns what the guessing game is called on this tree, such as "Animals" or "Countries".
    pub fn title(&self) -> String {
        capitalised(&self.subject.many(self.language))
    }
}

impl GoFishScene {
    /// Describes a table from a seat's view. `id_at` gives the id of the person in a seat.
    pub fn new(
        seen: SeatView,
        names: Vec<String>,
        id_at: impl Fn(Seat) -> Option<String>,
        is_overdue: bool,
    ) -> Self {
        let latest = seen.events.iter().rev();
        let mut latest = latest.take_while(|event| event.version == seen.version);
        let was_just_skipped = latest.any(|event| matches!(event.what, Happening::Skipped { .. }));
        let is_away = |seat| {
            let mut latest = seen.events.iter().rev();
            let by_stand_in = latest.find_map(|event| match event.what {
                Happening::Asked {
                    seat: asker,
                    by_stand_in,
                    ..
                } if asker == seat => Some(by_stand_in),
                _ => None,
            });
            by_stand_in.unwrap_or(false)
        };
        let players = seen
            .players
            .into_iter()
            .zip(names)
            .map(|(player, name)| SeatedPlayer {
                name,
                id: id_at(player.seat),
                username: None,
                kind: player.kind,
                is_playing: player.joined && !player.resigned,
                is_away: is_away(player.seat),
                cards: player.hand_count,
                sets: player.sets.iter().map(|set| set.to_vec()).collect(),
            });
        Self {
            status: seen.status,
            turn: seen.turn,
            rules: seen.rules,
            seat: seen.seat,
            hand: seen.hand,
            pond: seen.pond_count,
            players: players.collect(),
            is_overdue,
            was_just_skipped,
        }
    }

    /// Gives the people their handles, from pairs of a handle and a player's id.
    pub fn add_usernames(&mut self, usernames: &[(String, String)]) {
        for (username, id) in usernames {
            if let Some(seat) = self.seat_of(id) {
                self.players[usize::from(seat)].username = Some(username.clone());
            }
        }
    }

    /// Whether the viewer has a seat and has not resigned.
    pub(super) fn is_seated(&self) -> bool {
        let me = self.players.get(usize::from(self.seat));
        me.is_some_and(|me| me.is_playing)
    }

    /// Finds the seat of the person who has this id.
    pub(super) fn seat_of(&self, id: &str) -> Option<Seat> {
        let mut seats = (0..).zip(&self.players);
        let found = seats.find(|(_, player)| player.id.as_deref() == Some(id));
        found.map(|(seat, _)| seat)
    }

    pub(super) fn is_own_turn(&self) -> bool {
        self.turn == Some(self.seat)
    }

    /// Returns the name of the player whose turn it is.
    pub(super) fn movers_name(&self) -> String {
        self.turn.map_or("", |seat| self.name(seat)).to_owned()
    }

    /// Returns the people and computers who are playing.
    pub(super) fn playing(&self) -> impl Iterator<Item = &SeatedPlayer> {
        self.players.iter().filter(|player| player.is_playing)
    }

    /// Returns the ranks in the viewer's hand.
    pub(super) fn ranks(&self) -> Vec<Rank> {
        distinct(self.hand.iter().map(|card| card.rank()))
    }

    /// Returns the seats that may be asked now.
    pub(super) fn targets(&self) -> Vec<Seat> {
        let seats = (0..).zip(&self.players);
        let others = seats.filter(|&(seat, player)| Some(seat) != self.turn && player.cards > 0);
        others.map(|(seat, _)| seat).collect()
    }

    pub(super) fn name(&self, seat: Seat) -> &str {
        &self.players[usize::from(seat)].name
    }
}

fn distinct<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    items.sort();
    items.dedup();
    items
}

impl AnimalsScene {
    pub(super) fn is_smart(&self) -> bool {
        self.max_turns.is_some()
    }
}

impl InView {
    pub fn is_running(&self) -> bool {
        match self {
            Self::Nothing => false,
            Self::GoFish(table) => table.status != Status::Finished,
            Self::Animals(game) => !game.is_over,
            Self::Mystery(game) => !game.is_over(),
        }
    }
}
