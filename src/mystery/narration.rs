//! Puts a game into words. It learns the secret only as the players do, when the game ends.

use super::{
    Answer, Catalog, Entry, MysteryGame, Reason, Streak, Verdict,
    game::{Guess, MAX_MOVES, Move},
    query::{Meaning, Query, Suggestion},
};
use crate::{
    animals::ids::TermId,
    words::{Language, Message, OneOf, messages},
};

/// The mark for a guess of each warmth, in the lines to share.
const WARMTH_MARKS: [&str; 5] = ["🟦", "🟩", "🟨", "🟧", "🟥"];
const QUESTION_MARK: &str = "❔";
const RIGHT_MARK: &str = "🎯";
const MARKS_IN_A_LINE: usize = 10;

messages! {
    enum Line<'a> {
        Start { one: &'a str, turns: u32 } = "mystery-start",
        StartDaily { date: &'a str } = "mystery-start-daily",
        Answered { question: &'a str, answer: &'a str } = "mystery-answered",
        SameSize { question: &'a str } = "mystery-same-size",
        Wrong { guess: &'a str, warmth: u8 } = "mystery-wrong",
        TooBroad { guess: &'a str } = "mystery-too-broad",
        Clue { question: &'a str, answer: &'a str } = "mystery-clue",
        NoClue = "mystery-no-clue",
        Repeat = "mystery-repeat",
        Standing { turns: u32, remaining: usize } = "mystery-standing",
        LastTurn = "mystery-last-turn",
        Solved { secret: &'a str, turns: u32 } = "mystery-solved",
        OutOfTurns = "mystery-out-of-turns",
        OutOfMoves { most: usize } = "mystery-out-of-moves",
        Reveal { secret: &'a str } = "mystery-reveal",
        SecretRemoved = "mystery-secret-removed",
        Streak { days: u32 } = "mystery-streak",
        NextDaily { is_own_date: bool } = "mystery-next-daily",
        ShareTitle = "mystery-share-title",
        NotUnderstood = "mystery-not-understood",
        UnknownName = "mystery-unknown-name",
        AskYesOrNo = "mystery-ask-yes-or-no",
        DidYouMean { choices: OneOf<Line<'a>> } = "mystery-did-you-mean",
        TryAsking { choices: OneOf<Line<'a>> } = "mystery-try-asking",
        Quoted { text: &'a str } = "mystery-quoted",
    }
}

/// Words one game in one language. The tree's own texts stay in the tree's language.
pub struct Narrator<'a> {
    pub game: &'a MysteryGame,
    pub catalog: &'a Catalog,
    pub language: Language,
    /// The streak of whoever plays a daily game, if they have one.
    pub streak: Option<Streak>,
}

impl Narrator<'_> {
    /// Tells of the latest move, and of where the game stands with `remaining` animals that fit.
    pub fn message(&self, remaining: usize) -> String {
        let Some(made) = self.game.last_move() else {
            return self.opening();
        };
        let mut sentences = match made {
            Move::Asked { query, answer, .. } => vec![self.answered(query, *answer)],
            Move::Guessed(guess) => self.guessed(guess),
            Move::Repeated(Entry::Question(query, answer)) => {
                vec![self.say(Line::Repeat), self.answered(query, *answer)]
            }
            Move::Repeated(Entry::Guess(guess)) => {
                [vec![self.say(Line::Repeat)], self.guessed(guess)].concat()
            }
            Move::Resigned | Move::SecretRemoved => Vec::new(),
        };
        match self.game.ending() {
            Some(reason) => sentences.extend(self.closing(reason)),
            None => sentences.push(self.standing(remaining)),
        }
        sentences.join(" ")
    }

    /// Says how many turns are left, and that `remaining` animals fit.
    pub fn standing(&self, remaining: usize) -> String {
        self.say(match self.game.turns_left() {
            1 => Line::LastTurn,
            turns => Line::Standing { turns, remaining },
        })
    }

    /// Words a question or a guess of the history, as Parlor understood it.
    pub fn text(&self, entry: &Entry) -> String {
        match entry {
            Entry::Question(query, _) => self.query(query),
            Entry::Guess(guess) => self.guess(guess.animal),
        }
    }

    fn query(&self, query: &Query) -> String {
        let text_of = |term| self.catalog.text(term).to_owned();
        query.word(self.catalog.subject(), &text_of)
    }

    pub fn suggestion(&self, suggestion: Suggestion) -> String {
        let text_of = |term| self.catalog.text(term).to_owned();
        suggestion.word(self.catalog.subject(), &text_of)
    }

    /// Says why a text made no move, and what it may have meant. `is_name` is whether it was sent
    /// as a guess.
    pub fn not_understood(&self, meaning: &Meaning, is_name: bool) -> String {
        let texts = Vec::from_iter(meaning.suggestions().iter().map(|&it| self.suggestion(it)));
        let choices = OneOf(texts.iter().map(|text| Line::Quoted { text }).collect());
        let lines = match (meaning, texts.is_empty()) {
            (Meaning::Open(_), true) => vec![Line::AskYesOrNo],
            (Meaning::Open(_), false) => vec![Line::AskYesOrNo, Line::TryAsking { choices }],
            (_, false) => vec![Line::DidYouMean { choices }],
            (_, true) if is_name => vec![Line::UnknownName],
            (_, true) => vec![Line::NotUnderstood],
        };
        Vec::from_iter(lines.into_iter().map(|line| self.say(line))).join(" ")
    }

    /// Writes the lines to share: the score, and a mark for each turn. They show no answer, because
    /// many people open with the same questions.
    pub fn share(&self) -> String {
        let setup = &self.game.setup;
        let mut lines = self.say(Line::ShareTitle);
        lines.extend(setup.daily.map(|day| format!(" {day}")));
        let score = match self.game.ending() {
            Some(Reason::Solved) => self.game.turns_used().to_string(),
            _ => "X".to_owned(),
        };
        lines += &format!(" {score}/{}", setup.max_turns);
        let turns = self.game.history().iter().filter(|it| it.costs_a_turn());
        for line in Vec::from_iter(turns.map(mark)).chunks(MARKS_IN_A_LINE) {
            lines += &format!("\n{}", line.concat());
        }
        lines
    }

    fn opening(&self) -> String {
        let (one, turns) = (
            &self.catalog.subject().one(self.language),
            self.game.setup.max_turns,
        );
        let start = self.say(Line::Start { one, turns });
        match self.game.setup.daily.map(|day| day.to_string()) {
            Some(ref date) => format!("{} {start}", self.say(Line::StartDaily { date })),
            None => start,
        }
    }

    /// Words a question together with its answer.
    pub fn answered(&self, query: &Query, answer: Answer) -> String {
        let question = &self.query(query);
        self.say(match (query, answer) {
            (Query::Bigger(..) | Query::Smaller(..), Answer::Sometimes) => {
                Line::SameSize { question }
            }
            _ => Line::Answered {
                question,
                answer: answer.name(),
            },
        })
    }

    fn guessed(&self, made: &Guess) -> Vec<String> {
        let (guess, warmth) = (&self.guess(made.animal), made.warmth.unwrap_or_default());
        let mut sentences = match made.verdict {
            Verdict::Right => return Vec::new(),
            Verdict::TooBroad => vec![self.say(Line::TooBroad { guess })],
            Verdict::Wrong => vec![self.say(Line::Wrong { guess, warmth })],
        };
        // A clue would come too late once the game is over.
        if self.game.ending().is_none() {
            sentences.push(self.say(made.clue.map_or(Line::NoClue, |clue| Line::Clue {
                question: self.catalog.text(clue.question),
                answer: Answer::from(clue.is_yes).name(),
            })));
        }
        sentences
    }

    fn closing(&self, reason: Reason) -> Vec<String> {
        let animal = self.game.revealed_secret().unwrap_or_default();
        let mut secret = self.catalog.subject().phrase(self.catalog.text(animal));
        secret.extend(self.catalog.emoji(animal).map(|emoji| format!(" {emoji}")));
        let (secret, turns) = (&secret, self.game.turns_used());
        let reveal = Line::Reveal { secret };
        let mut lines = match reason {
            Reason::SecretRemoved => return vec![self.say(Line::SecretRemoved)],
            Reason::Solved => vec![Line::Solved { secret, turns }],
            Reason::Resigned => vec![reveal],
            Reason::OutOfTurns if self.game.turns_left() == 0 => vec![Line::OutOfTurns, reveal],
            Reason::OutOfTurns => vec![Line::OutOfMoves { most: MAX_MOVES }, reveal],
        };
        let days = self.streak.map(|streak| streak.length);
        lines.extend(
            days.filter(|&days| days > 0)
                .map(|days| Line::Streak { days }),
        );
        let is_own_date = self.game.setup.is_own_date;
        lines.extend(
            self.game
                .setup
                .daily
                .map(|_| Line::NextDaily { is_own_date }),
        );
        lines.into_iter().map(|line| self.say(line)).collect()
    }

    fn guess(&self, animal: TermId) -> String {
        self.suggestion(Suggestion::Guess(animal))
    }

    fn say(&self, line: Line) -> String {
        line.say(self.language)
    }
}

/// Returns a turn's mark in the lines to share.
fn mark(entry: &Entry) -> &'static str {
    match entry {
        Entry::Question(..) => QUESTION_MARK,
        Entry::Guess(guess) => {
            let mut marks = (1..).zip(WARMTH_MARKS);
            let found = marks.find(|&(warmth, _)| Some(warmth) == guess.warmth);
            found.map_or(RIGHT_MARK, |(_, mark)| mark)
        }
    }
}

impl Meaning {
    /// Lists the moves that a text which made none may have meant.
    pub fn suggestions(&self) -> &[Suggestion] {
        match self {
            Self::Unsure(suggestions) | Self::Open(suggestions) => suggestions,
            Self::Question(_) | Self::Guess(_) | Self::Empty => &[],
        }
    }
}
