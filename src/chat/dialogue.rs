//! The dialogue's state: the last game chosen, and the parts of an ask or a lesson given so far.

use serde::{Deserialize, Serialize};

use super::{
    mystery::MysteryScene,
    reaction::StepRefusal,
    reading::{Title, Wish},
    scene::{AnimalsScene, GoFishScene, InView, Scene},
};
use crate::{
    go_fish::{Level, Rank, Rules, Seat, Status},
    mystery::query::Suggestion,
};

/// The state of a dialogue. It is stored as JSON, so a field may be added but never renamed.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Dialogue {
    /// The latest game that was chosen, which "play again" repeats.
    pub choice: Option<Choice>,
    /// The halves of an ask given so far, at a table where several players can be asked.
    pub(super) rank: Option<Rank>,
    pub(super) target: Option<Seat>,
    /// The parts of a lesson given so far.
    pub(super) animal: Option<String>,
    pub(super) question: Option<String>,
    pub(super) answer: Option<bool>,
    /// The known animal that `animal` may be a misspelling of.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) suggestion: Option<String>,
    /// The moves in Mystery that the last "Did you mean…?" offered.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) offers: Vec<Suggestion>,
}

/// A part of a lesson that can be refused or taken back.
#[derive(Clone, Copy)]
pub(super) enum LessonPart {
    Animal,
    Question,
}

/// What the next message is expected to be.
#[derive(Clone, Copy)]
pub(super) enum Awaited<'a> {
    Game,
    Ask(&'a GoFishScene),
    Target(&'a GoFishScene, Rank),
    Answer(&'a AnimalsScene),
    Name(&'a AnimalsScene),
    /// Whether the player meant the suggested spelling.
    Spelling,
    Question(&'a AnimalsScene),
    /// The answer to the lesson's question.
    Contrast,
    /// Whether to store a lesson whose question Parlor worded itself, or was given earlier.
    Consent(&'a AnimalsScene),
    /// A question or a guess in Mystery.
    Attempt(&'a MysteryScene),
}

impl Dialogue {
    /// Works out what the next message should be, from the game and the dialogue's own state.
    pub(super) fn awaited<'a>(&self, scene: &'a Scene) -> Awaited<'a> {
        match &scene.game {
            InView::GoFish(table) if table.status == Status::Active => match self.rank {
                Some(rank) => Awaited::Target(table, rank),
                None => Awaited::Ask(table),
            },
            InView::Animals(game) if !game.is_over => match self {
                _ if !game.answers.is_empty() => Awaited::Answer(game),
                _ if game.is_barred => Awaited::Game,
                Self { animal: None, .. } => Awaited::Name(game),
                Self {
                    suggestion: Some(_),
                    ..
                } => Awaited::Spelling,
                Self { question: None, .. } => Awaited::Question(game),
                Self { answer: None, .. } => Awaited::Contrast,
                _ => Awaited::Consent(game),
            },
            InView::Mystery(game) if !game.is_over() => Awaited::Attempt(game),
            _ => Awaited::Game,
        }
    }

    pub(super) fn is_in_play(&self, scene: &Scene) -> bool {
        !matches!(self.awaited(scene), Awaited::Game)
    }

    /// Starts the dialogue of a new game.
    pub(super) fn begin(&mut self, choice: Choice) {
        self.choice = Some(match choice {
            // The daily game has one try, so "play again" is an ordinary game.
            Choice::Mystery { .. } => Choice::Mystery { is_daily: false },
            choice => choice,
        });
        self.restart();
    }

    /// Forgets any part of an ask or a lesson.
    pub(super) fn restart(&mut self) {
        *self = Self {
            choice: self.choice.take(),
            ..Self::default()
        };
    }

    /// Whether the rank or the target of an ask has been given, without the other.
    pub(super) fn has_half_an_ask(&self) -> bool {
        self.rank.is_some() || self.target.is_some()
    }

    /// Drops the part of a lesson that the game has refused, so that it is asked for again.
    pub(super) fn drop_refused_part(&mut self, refusal: &StepRefusal) {
        match refusal {
            StepRefusal::SameAnimal => self.take_back(LessonPart::Animal),
            StepRefusal::AlreadyAsked => self.take_back(LessonPart::Question),
            StepRefusal::GameOver | StepRefusal::Other(_) => {}
        }
    }

    /// Drops a part of the lesson. Dropping the question drops its answer too.
    pub(super) fn take_back(&mut self, part: LessonPart) {
        match part {
            LessonPart::Animal => (self.animal, self.suggestion) = (None, None),
            LessonPart::Question => (self.question, self.answer) = (None, None),
        }
    }
}

/// A game to start, with all of its options.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Choice {
    GoFish { rules: Rules, opponents: Vec<Level> },
    Animals { is_smart: bool },
    Mystery { is_daily: bool },
}

impl Choice {
    pub fn title(&self) -> Title {
        match self {
            Self::GoFish { .. } => Title::GoFish,
            Self::Animals { is_smart: false } => Title::Animals,
            Self::Animals { is_smart: true } => Title::TwentyQuestions,
            Self::Mystery { is_daily: false } => Title::Mystery,
            Self::Mystery { is_daily: true } => Title::Daily,
        }
    }
}

impl Wish {
    /// Fills in what the wish leaves out, from the `last` game for a rematch and otherwise with the
    /// defaults. Returns `None` if it is not clear which game is meant.
    pub fn choose(&self, last: Option<&Choice>) -> Option<Choice> {
        let last = last.filter(|_| self.is_rematch);
        let implied = self.has_options().then_some(Title::GoFish);
        Some(match self.title.or(implied).or(last.map(Choice::title))? {
            Title::GoFish => self.go_fish(last),
            Title::Animals => Choice::Animals { is_smart: false },
            Title::TwentyQuestions => Choice::Animals { is_smart: true },
            Title::Mystery => Choice::Mystery { is_daily: false },
            Title::Daily => Choice::Mystery { is_daily: true },
        })
    }

    fn go_fish(&self, last: Option<&Choice>) -> Choice {
        let (rules, earlier) = match last {
            Some(Choice::GoFish { rules, opponents }) => (*rules, opponents.as_slice()),
            _ => (Rules::Pairs, [Level::Normal].as_slice()),
        };
        let (levels, count) = match self.levels.as_slice() {
            [] => (earlier, earlier.len()),
            one @ [_] => (one, earlier.len()),
            several => (several, several.len()),
        };
        let seats = levels.iter().copied().cycle();
        Choice::GoFish {
            rules: self.rules.unwrap_or(rules),
            opponents: seats.take(self.computers.unwrap_or(count)).collect(),
        }
    }
}
