//! Deciding a move of an Animals game.

use super::{
    answer::Answer,
    excerpt::Excerpt,
    game::{AnimalsGame, Detour, Ending, MAX_MOVES, MAX_TURNS, Move, Position, Reason, Shown},
    guesser::Guesser,
    subject::Subject,
};
use crate::words::{OneOf, messages};

/// The turns that `continue` adds to a smart game.
const TURNS_ADDED: usize = 10;

/// What a player asks to do. [`Situation::decide`] turns it into a [`Move`].
#[derive(Clone, Copy, PartialEq)]
pub enum Play {
    Answer(Answer),
    /// The guess is wrong, but it is like the player's animal.
    Close,
    /// The guess is wrong, and the player wants to name the animal instead of hearing more guesses.
    Reveal,
    /// The player sent a text that is not an answer.
    Nonsense,
    Undo,
    Continue,
    Resign,
}

/// What has become of a game's tree.
#[derive(Clone, Copy, PartialEq)]
pub enum TreeState {
    Open,
    Locked,
    /// An import or a fresh start has replaced the content that the game was played on.
    Replaced,
    Deleted,
}

/// Everything that deciding a move depends on.
pub struct Situation<'a> {
    pub game: &'a AnimalsGame,
    pub tree: TreeState,
    pub subject: &'a Subject,
    pub excerpt: &'a Excerpt,
    /// The tree's guesser, which only a smart game needs.
    pub guesser: Option<&'a Guesser>,
}

/// What comes of a play that is not refused.
pub enum Decision {
    Make(Box<Move>),
    /// The game must begin again on the tree's new content.
    StartOver,
}

messages! {
    /// Why a play is refused.
    pub enum Refusal {
        GameOver = "animals-game-over",
        NothingToUndo = "animals-nothing-to-undo",
        GivenUp = "animals-given-up",
        NotGivenUp = "animals-not-given-up",
        CannotContinue { most: usize } = "animals-cannot-continue",
        UnknownAnswer { open: OneOf<Word> } = "animals-unknown-answer",
    }

    /// An answer, as a refusal names it.
    pub enum Word {
        Of { answer: &'static str } = "animals-answer",
    }
}

impl From<Move> for Decision {
    fn from(made: Move) -> Self {
        Self::Make(Box::new(made))
    }
}

impl Situation<'_> {
    /// Decides the move that a play leads to, or refuses the play.
    pub fn decide(&self, play: Play) -> Result<Decision, Refusal> {
        let game = self.game;
        match play {
            _ if game.ending().is_some() => return Err(Refusal::GameOver),
            Play::Resign => return Ok(Move::Ended(Ending::of(Reason::Resigned)).into()),
            Play::Undo if game.history.is_empty() => return Err(Refusal::NothingToUndo),
            Play::Continue if !game.can_continue() => {
                return Err(Refusal::CannotContinue { most: MAX_TURNS });
            }
            Play::Undo | Play::Continue => {}
            _ if game.has_given_up() => return Err(Refusal::GivenUp),
            _ => {}
        }
        let made = match (self.forced_end(), play) {
            (Some(end), _) => Some(end),
            (_, Play::Undo) => Some(Move::Undone),
            (_, Play::Continue) => self.go_on(),
            _ => self.answer(self.open_answer(play)?, play),
        };
        Ok(made.map_or(Decision::StartOver, Decision::from))
    }

    /// Checks that the game is waiting for a lesson. If the game must end instead, as when its
    /// tree has been deleted, this returns the move that ends it.
    pub fn before_lesson(&self) -> Result<Option<Move>, Refusal> {
        match self.game.position {
            Position::Finished(_) => Err(Refusal::GameOver),
            Position::Teach(_) => Ok(self.forced_end()),
            _ => Err(Refusal::NotGivenUp),
        }
    }

    /// Returns the move that ends a game whose tree is gone or that has run too long.
    fn forced_end(&self) -> Option<Move> {
        let reason = match self.tree {
            TreeState::Deleted => Reason::TreeDeleted,
            _ if self.game.version > MAX_MOVES => Reason::MoveLimit,
            _ => return None,
        };
        Some(Move::Ended(Ending::of(reason)))
    }

    /// Reads a play as an answer, and refuses one that the current prompt does not take.
    fn open_answer(&self, play: Play) -> Result<Answer, Refusal> {
        let (open, is_guess) = (self.game.open_answers(), self.game.position.is_guess());
        match play {
            Play::Answer(answer) if open.contains(&answer) => Ok(answer),
            Play::Close if is_guess && self.game.is_smart() => Ok(Answer::No),
            Play::Reveal if is_guess => Ok(Answer::No),
            _ => Err(Refusal::UnknownAnswer {
                open: OneOf(
                    open.iter()
                        .map(|answer| Word::Of {
                            answer: answer.name(),
                        })
                        .collect(),
                ),
            }),
        }
    }

    /// Gives a smart game more turns. Returns `None` if the tree's content has been replaced.
    fn go_on(&self) -> Option<Move> {
        let guesser = self.guesser.filter(|_| self.tree != TreeState::Replaced)?;
        let max_turns = (self.game.max_turns? + TURNS_ADDED).min(MAX_TURNS);
        let then = self.unless_locked(guesser.next(&self.game.history, max_turns));
        Some(Move::Continued { max_turns, then })
    }

    /// Answers the current prompt. Returns `None` if the tree's content has been replaced.
    fn answer(&self, answer: Answer, play: Play) -> Option<Move> {
        let Self { game, excerpt, .. } = self;
        let shown = game
            .position
            .shown()
            .filter(|_| self.tree != TreeState::Replaced)?;
        let node = shown.node.and_then(|id| excerpt.node(id));
        if node.is_some_and(|node| node.is_removed) || excerpt.wording(&shown).is_none() {
            return Some(self.pass_over(shown));
        }
        let is_close = play == Play::Close;
        let child = node.and_then(|node| excerpt.position_at(node.child(answer == Answer::Yes)?));
        let then = match (child, self.guesser.zip(game.max_turns)) {
            _ if answer == Answer::Yes && game.position.is_guess() => self.guessed(shown),
            (Some(Position::Guess(guess)), _)
                if answer == Answer::Yes && self.asks_for(shown, guess) =>
            {
                self.guessed(guess)
            }
            (Some(child), _) => child,
            (None, Some(_)) if play == Play::Reveal => {
                Position::Teach(Some(Shown::term(shown.term)))
            }
            (None, Some((guesser, max_turns))) => {
                guesser.next(&game.history_with(answer, is_close), max_turns)
            }
            (None, None) => Position::Teach(Some(shown)),
        };
        Some(Move::Answered {
            answer,
            is_close,
            then: self.unless_locked(then),
        })
    }

    /// Goes on without the question or guess that a moderator has removed.
    fn pass_over(&self, removed: Shown) -> Move {
        let node = removed.node.and_then(|id| self.excerpt.node(id));
        let successor = node.and_then(|node| self.excerpt.position_at(node.successor?));
        let then = match (successor, self.guesser.zip(self.game.max_turns)) {
            (Some(successor), _) => successor,
            (None, Some((guesser, max_turns))) => guesser.next(&self.game.history, max_turns),
            (None, None) => Position::Teach(Some(removed)),
        };
        Move::Diverted {
            cause: Detour::Removed,
            draft: None,
            then: self.unless_locked(then),
        }
    }

    /// Whether a question built from a sheet, such as "Is it a cod?", asks for this very guess.
    fn asks_for(&self, question: Shown, guess: Shown) -> bool {
        let node = question.node.and_then(|id| self.excerpt.node(id));
        if !node.is_some_and(|node| node.is_from_table) {
            return false;
        }
        let texts = self
            .excerpt
            .wording(&question)
            .zip(self.excerpt.wording(&guess));
        texts.is_some_and(|(question, name)| self.subject.asks_for(question, name))
    }

    /// Ends the game with a guess that the player has confirmed.
    fn guessed(&self, guess: Shown) -> Position {
        // The player confirms the guess as it reads now, which a moderator may have changed.
        let animal = Shown {
            term: self.excerpt.term_id(&guess),
            ..guess
        };
        let mut ending = Ending {
            animal: Some(animal),
            ..Ending::of(Reason::Guessed)
        };
        if let Some(guesser) = self.guesser {
            guesser.compare(animal.term, &self.game.history, &mut ending);
        }
        Position::Finished(ending)
    }

    /// Ends the game instead of asking for a lesson if the tree is locked.
    fn unless_locked(&self, position: Position) -> Position {
        match (position, self.tree) {
            (Position::Teach(_), TreeState::Locked) => {
                Position::Finished(Ending::of(Reason::Stumped))
            }
            (position, _) => position,
        }
    }
}

#[cfg(test)]
mod tests;
