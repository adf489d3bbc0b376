//! Words what chat says about a game of Mystery, besides the game's own narration.

use serde::{Deserialize, Serialize};

use super::MysteryScene;
use crate::{
    animals::ids::TermId,
    chat::{
        lines::MysteryLine,
        reaction::Step,
        scene::Scene,
        speech::{Piece, Speech},
    },
    mystery::{
        Answer, Clue, Entry, Narrator, Verdict,
        query::{Meaning, Query, Suggestion},
    },
    words::{Language, Message, OneOf},
};

const NAMES_IN_HINT: usize = 3;
/// The most characters in a button's label, which is Discord's limit.
const LONGEST_LABEL: usize = 80;
const MILLIS_A_MINUTE: i64 = 60_000;

/// A part of a reply that quotes the game's tree. It holds ids, and is worded only when it is sent,
/// so a text that a moderator removes also leaves the stored replies. It is stored as JSON, so a
/// variant may be added but never renamed.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Passage {
    /// All that the players have been told.
    Recap,
    /// How many turns and animals are left.
    Standing,
    /// Some of the animals that fit what the players have been told.
    Hint { animals: Vec<TermId> },
    /// Why a text made no move, and what it may have meant.
    NotUnderstood {
        offers: Vec<Suggestion>,
        is_open: bool,
    },
}

impl Passage {
    pub(in crate::chat) fn spoken(self, scene: &Scene) -> Speech {
        Piece::Passage(self, scene.language).into()
    }
}

/// Tells of the step that has been taken. A daily game that is started again is shown as it stands.
pub(in crate::chat) fn report(scene: &Scene, mystery: &MysteryScene, step: &Step) -> Speech {
    let narration = Speech::from(Piece::Narration);
    let is_resumed = step.starts_game() && !mystery.game.history().is_empty();
    match mystery.is_over() {
        false if is_resumed => (scene.say(MysteryLine::Resumed))
            .then(Passage::Recap.spoken(scene))
            .then(prompt(scene)),
        false => narration,
        true if step.starts_game() => (scene.say(MysteryLine::AlreadyPlayed))
            .and(narration)
            .and(mystery.end_of_daily(scene)),
        true => narration.and(mystery.end_of_daily(scene)),
    }
}

/// Says how the game stands, and that it waits for a question or a guess.
pub(in crate::chat) fn prompt(scene: &Scene) -> Speech {
    (Passage::Standing.spoken(scene)).and(scene.say(MysteryLine::AskOrGuess))
}

impl MysteryScene {
    /// Words a passage.
    pub fn word(&self, passage: &Passage, language: Language) -> String {
        let narrator = self.narrator(language);
        match passage {
            Passage::Recap => recap(&narrator),
            Passage::Standing => narrator.standing(self.game.outlook(&self.catalog).remaining),
            Passage::Hint { animals } if animals.is_empty() => MysteryLine::NoHint.say(language),
            Passage::Hint { animals } => {
                let names = animals.iter().map(|&animal| phrase(&narrator, animal));
                let names = OneOf(names.collect());
                MysteryLine::Hint { names }.say(language)
            }
            Passage::NotUnderstood { offers, is_open } => {
                let meaning = match is_open {
                    true => Meaning::Open(offers.clone()),
                    false => Meaning::Unsure(offers.clone()),
                };
                narrator.not_understood(&meaning, false)
            }
        }
    }

    /// Words a suggestion as a button's label.
    pub fn label(&self, suggestion: Suggestion) -> String {
        let label = (self.narrator(self.catalog.subject().language)).suggestion(suggestion);
        match label.chars().count() > LONGEST_LABEL {
            true => (label.chars().take(LONGEST_LABEL - 1).chain(['…'])).collect(),
            false => label,
        }
    }

    /// Picks the hint. It follows from the history, so it tells nothing new about the secret.
    pub(super) fn hint(&self) -> Passage {
        let animals = self.game.candidates(&self.catalog, NAMES_IN_HINT);
        Passage::Hint { animals }
    }

    /// Says how long it is until the next daily game, and gives the lines to share.
    fn end_of_daily(&self, scene: &Scene) -> Speech {
        let setup = &self.game.setup;
        let Some(day) = setup.daily else {
            return Speech::default();
        };
        let minutes = (day.end() - self.now + MILLIS_A_MINUTE - 1) / MILLIS_A_MINUTE;
        let wait = match minutes {
            _ if setup.is_own_date => Speech::default(),
            ..=0 => scene.say(MysteryLine::NextIsReady),
            _ => scene.say(MysteryLine::NextIn {
                hours: minutes / 60,
                minutes: minutes % 60,
            }),
        };
        let share = self.narrator(scene.language).share();
        wait.then(Speech::of(format!("\n{share}\n")))
    }
}

/// Lists the answers and clues, with the yeses first, and then the wrong guesses, warmest first.
fn recap(narrator: &Narrator) -> String {
    let (mut facts, mut misses) = (Vec::new(), Vec::new());
    for entry in narrator.game.history() {
        match entry {
            Entry::Question(query, answer) => facts.push((query.clone(), *answer)),
            Entry::Guess(guess) => {
                match guess.verdict {
                    Verdict::Wrong => misses.push((guess.animal, guess.warmth.unwrap_or_default())),
                    _ => facts.push((Query::KindOf(guess.animal), Answer::Yes)),
                }
                facts.extend(guess.clue.map(Clue::as_answer));
            }
        }
    }
    let mut lines = Vec::new();
    for (mark, told) in [
        ("✅", Answer::Yes),
        ("➖", Answer::Sometimes),
        ("❌", Answer::No),
    ] {
        let alike = facts.iter().filter(|(_, answer)| *answer == told);
        lines.extend(alike.map(|(query, _)| format!("{mark} {}", narrator.answered(query, told))));
    }
    misses.sort_by_key(|&(_, warmth)| std::cmp::Reverse(warmth));
    let misses = misses.into_iter();
    let names = misses.map(|(animal, warmth)| format!("{} ({warmth}/5)", phrase(narrator, animal)));
    let names: Vec<_> = names.collect();
    if !names.is_empty() {
        lines.push(MysteryLine::Misses { names }.say(narrator.language));
    }
    if lines.is_empty() {
        return MysteryLine::NothingKnown.say(narrator.language);
    }
    lines.join("\n")
}

fn phrase(narrator: &Narrator, animal: TermId) -> String {
    let catalog = narrator.catalog;
    catalog.subject().phrase(catalog.text(animal))
}
