//! What the dialogue knows of the game in view.

use crate::{
    animals::answer::Answer,
    go_fish::{Card, Rank, Seat},
};

pub enum Scene {
    NoGame,
    GoFish(Table),
    Animals(Quiz),
}

pub struct Table {
    pub is_over: bool,
    /// `pairs` or `books`.
    pub rules: &'static str,
    pub hand: Vec<Card>,
    pub pond: u8,
    /// By seat. The person has seat 0, and "Computer 2" seat 2.
    pub players: Vec<Player>,
    /// The asks open to the person now.
    pub asks: Vec<(Rank, Seat)>,
}

pub struct Player {
    pub name: String,
    /// `human`, or a level of the computer.
    pub kind: &'static str,
    pub cards: u8,
    pub sets: Vec<Vec<Card>>,
}

pub struct Quiz {
    pub is_over: bool,
    pub is_smart: bool,
    /// The answers open now. None, in an unfinished game, means that it waits for a lesson.
    pub answers: Vec<Answer>,
    pub guess: Option<String>,
    /// The questions and guesses answered so far.
    pub answered: usize,
}

impl Scene {
    pub fn is_in_play(&self) -> bool {
        match self {
            Self::NoGame => false,
            Self::GoFish(Table { is_over, .. }) | Self::Animals(Quiz { is_over, .. }) => !is_over,
        }
    }
}

impl Table {
    /// The ranks that may be asked for.
    pub fn ranks(&self) -> Vec<Rank> {
        distinct(self.asks.iter().map(|&(rank, _)| rank))
    }

    /// The seats that may be asked.
    pub fn targets(&self) -> Vec<Seat> {
        distinct(self.asks.iter().map(|&(_, seat)| seat))
    }

    pub fn name(&self, seat: Seat) -> &str {
        &self.players[usize::from(seat)].name
    }
}

fn distinct<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    items.sort();
    items.dedup();
    items
}
