//! The sentences that an Animals game says to its player.

use super::{
    answer::Answer,
    excerpt::{Excerpt, REMOVED},
    game::{AnimalsGame, Answered, Detour, Ending, Move, Position, Reason, Shown},
    subject::Subject,
};
use crate::words::{Language, Message, messages};

/// How many differing answers the last message names. Two of the longest questions still keep it
/// under 1,500 characters.
const DIFFERENCES_NAMED: usize = 2;
/// The fewest players whom a message may call "most people".
const CROWD: u32 = 2;

messages! {
    enum Line<'a> {
        ThinkOf { one: &'a str, is_animal: bool } = "animals-think-of",
        GoBack = "animals-go-back",
        ThinkAgain = "animals-think-again",
        GettingWarm = "animals-getting-warm",
        GoOn = "animals-go-on",
        TaughtFirst = "animals-taught-first",
        PartChanged = "animals-part-changed",
        TreeReplaced = "animals-tree-replaced",
        DraftKept = "animals-draft-kept",
        PromptRemoved = "animals-prompt-removed",
        WhatWasIt { is_animal: bool } = "animals-what-was-it",
        GuessAfterQuestion { guess: &'a str } = "animals-guess-after-question",
        GiveUp = "animals-give-up",
        AlsoQuestion { guess: &'a str, is_optional: bool } = "animals-also-question",
        Barred = "animals-barred",
        YourOne { is_animal: bool } = "animals-your-one",
        KnewIt { animal: &'a str } = "animals-knew-it",
        Learned { animal: &'a str } = "animals-learned",
        LearnedAgain { animal: &'a str, question: &'a str } = "animals-learned-again",
        Proposed = "animals-proposed",
        Resigned = "animals-resigned",
        Stumped = "animals-stumped",
        TreeDeleted = "animals-tree-deleted",
        MoveLimit = "animals-move-limit",
        OthersSay { is_yes: bool, question: &'a str } = "animals-others-say",
        Expected { is_yes: bool, question: &'a str } = "animals-expected",
    }

    enum Label {
        Yes = "animals-label-yes",
        Probably = "animals-label-probably",
        Unknown = "animals-label-unknown",
        ProbablyNot = "animals-label-probably-not",
        No = "animals-label-no",
    }
}

impl Answer {
    /// Returns the label of this answer's button.
    pub fn label(self, language: Language) -> String {
        let label = match self {
            Self::Yes => Label::Yes,
            Self::Probably => Label::Probably,
            Self::Unknown => Label::Unknown,
            Self::ProbablyNot => Label::ProbablyNot,
            Self::No => Label::No,
        };
        label.say(language)
    }
}

/// Puts a game into words, in the game's language.
pub struct Narrator<'a> {
    pub game: &'a AnimalsGame,
    pub excerpt: &'a Excerpt,
    pub subject: &'a Subject,
    /// Whether the player may not teach this tree.
    pub is_barred: bool,
}

/// An answer on which the player differed from what is known of their animal.
pub struct Difference<'a> {
    pub question: &'a str,
    pub answer: Answer,
    pub percent_yes: u8,
    /// How many players' games stand behind `percent_yes`.
    pub people: u32,
}

impl<'a> Narrator<'a> {
    /// Returns what to ask the player, or `None` once the game is over.
    pub fn prompt(&self) -> Option<String> {
        match &self.game.position {
            Position::Question(question) => Some(self.excerpt.text(question)),
            Position::Guess(guess) => Some(self.guess(guess)),
            Position::Teach(_) => Some(self.say(Line::WhatWasIt {
                is_animal: self.subject.is_animals(),
            })),
            Position::Finished(_) => None,
        }
    }

    /// Returns the question or guess that an earlier answer was given to.
    pub fn prompt_of(&self, step: &Answered) -> String {
        match step.was_guess {
            true => self.guess(&step.shown),
            false => self.excerpt.text(&step.shown),
        }
    }

    /// Returns the names of the guesses that the player has refused, oldest first. One that a
    /// moderator has removed is left out.
    pub fn wrong_guesses(&self) -> Vec<&'a str> {
        let guesses = self.game.wrong_guesses();
        guesses
            .filter_map(|guess| self.excerpt.wording(&guess))
            .collect()
    }

    /// Whether the question or guess that waits for an answer has been removed.
    pub fn is_prompt_removed(&self) -> bool {
        match &self.game.position {
            Position::Question(shown) | Position::Guess(shown) => {
                self.excerpt.wording(shown).is_none()
            }
            Position::Teach(_) | Position::Finished(_) => false,
        }
    }

    /// Returns a few sentences about the latest move and what comes next.
    pub fn message(&self) -> String {
        let sentences = match &self.game.position {
            Position::Finished(ending) => self.farewell(ending),
            Position::Teach(guess) => [self.preamble(), self.lesson_request(*guess)].concat(),
            _ if self.is_prompt_removed() => vec![self.say(Line::PromptRemoved)],
            _ => self.preamble().into_iter().chain(self.prompt()).collect(),
        };
        sentences.join(" ")
    }

    /// Returns the answers on which the player differed from what is known of their animal.
    pub fn differences(&self, ending: &Ending) -> Vec<Difference<'a>> {
        let difference = |(place, &(question, percent_yes)): (usize, &(_, u8))| {
            let step = self
                .game
                .history
                .iter()
                .find(|step| step.shown.term == question)?;
            Some(Difference {
                question: self.excerpt.wording(&step.shown)?,
                answer: step.answer,
                percent_yes,
                people: ending.witnesses.get(place).copied().unwrap_or(0),
            })
        };
        ending
            .differences
            .iter()
            .enumerate()
            .filter_map(difference)
            .collect()
    }

    fn say(&self, line: Line) -> String {
        line.say(self.game.language)
    }

    /// Words a guess. The zoo has both the question "Is it a dinosaur?" and the animal "dinosaur",
    /// so a guess that would repeat one of the game's questions is worded another way.
    fn guess(&self, guess: &Shown) -> String {
        let Some(name) = self.excerpt.wording(guess) else {
            return REMOVED.to_owned();
        };
        let usual = self.subject.guess(name, self.game.language);
        let mut questions = self.game.questions();
        if questions.any(|step| self.excerpt.wording(&step.shown) == Some(&usual)) {
            let guess = &self.subject.phrase(name);
            return self.say(Line::GuessAfterQuestion { guess });
        }
        usual
    }

    fn phrase(&self, animal: Option<Shown>) -> Option<String> {
        Some(self.subject.phrase(self.excerpt.wording(&animal?)?))
    }

    /// Returns the sentences that come before the prompt, such as "No? Let me think again."
    fn preamble(&self) -> Vec<String> {
        let game = self.game;
        let plays_on = !game.has_given_up();
        let line = match (&game.last_move, game.history.last()) {
            (None, _) => Line::ThinkOf {
                one: &self.subject.one(game.language),
                is_animal: self.subject.is_animals(),
            },
            (Some(Move::Undone), _) => Line::GoBack,
            (Some(Move::Diverted { cause, draft, .. }), _) => {
                let why = match cause {
                    Detour::TaughtFirst => Line::TaughtFirst,
                    Detour::Removed => Line::PartChanged,
                    Detour::Replaced { .. } => Line::TreeReplaced,
                };
                let lines = [why]
                    .into_iter()
                    .chain(draft.as_ref().map(|_| Line::DraftKept));
                return lines.map(|line| self.say(line)).collect();
            }
            (Some(Move::Continued { .. }), _) if plays_on => Line::GoOn,
            (_, Some(step)) if plays_on && step.is_close => Line::GettingWarm,
            (_, Some(step)) if plays_on && step.was_guess => Line::ThinkAgain,
            _ => return Vec::new(),
        };
        vec![self.say(line)]
    }

    /// Returns the sentences that give up and ask for a lesson.
    fn lesson_request(&self, guess: Option<Shown>) -> Vec<String> {
        let mut sentences = vec![self.say(Line::GiveUp)];
        if self.is_barred {
            sentences.push(self.say(Line::Barred));
            return sentences;
        }
        sentences.extend(self.prompt());
        sentences.extend(self.subject.article_request(self.game.language));
        if let Some(guess) = &self.phrase(guess) {
            sentences.push(self.say(Line::AlsoQuestion {
                guess,
                is_optional: self.game.is_smart(),
            }));
        }
        sentences
    }

    /// Returns the sentences that end the game.
    fn farewell(&self, ending: &Ending) -> Vec<String> {
        let unnamed = || {
            self.say(Line::YourOne {
                is_animal: self.subject.is_animals(),
            })
        };
        let animal = &self.phrase(ending.animal).unwrap_or_else(unnamed);
        let parted_at = ending
            .parted_at
            .map(|question| self.excerpt.text(&question));
        let end = match (ending.reason, &parted_at) {
            (Reason::Guessed, _) => Line::KnewIt { animal },
            (Reason::Learned, None) => Line::Learned { animal },
            (Reason::Learned, Some(question)) => Line::LearnedAgain { animal, question },
            (Reason::Proposed, _) => Line::Proposed,
            (Reason::Resigned, _) => Line::Resigned,
            (Reason::Stumped, _) => Line::Stumped,
            (Reason::TreeDeleted, _) => Line::TreeDeleted,
            (Reason::MoveLimit, _) => Line::MoveLimit,
        };
        let differences = self.differences(ending).into_iter().take(DIFFERENCES_NAMED);
        let differences = differences.map(
            |Difference {
                 question,
                 percent_yes,
                 people,
                 ..
             }| {
                let is_yes = percent_yes > 50;
                match people >= CROWD {
                    true => Line::OthersSay { is_yes, question },
                    false => Line::Expected { is_yes, question },
                }
            },
        );
        [end]
            .into_iter()
            .chain(differences)
            .map(|line| self.say(line))
            .collect()
    }
}
