//! Making, in memory, the move that a message asked for.

use super::game::Game;
use crate::{
    animals::{answer::Answer, rules::Play},
    app::{
        Caller, Chat, Error, Result,
        access::Person,
        animals::{DEFAULT_TURNS, NewSession, Session},
        games::{Attempt, Guard, Stop, Unsaved},
        go_fish::Table,
        trees::{Lesson, starter_name, zoo_name},
    },
    chat::{Choice, Step},
    go_fish::{Deck, Kind, Move, Setup},
    store::{Append, Commit},
    words::Language,
};

/// Who takes a step, and how they want a new game.
pub struct Taker<'a> {
    pub caller: &'a Caller,
    pub person: Person,
    pub tree: Option<&'a str>,
    pub tree_from: Option<&'a str>,
    pub language: Option<Language>,
}

/// The game after a step, and what is to be stored.
pub struct Taken {
    pub game: Game,
    pub unsaved: Unsaved,
}

impl Chat {
    pub(super) async fn take_step(
        &self,
        taker: Taker<'_>,
        game: Option<Game>,
        step: &Step,
    ) -> Attempt<Taken> {
        let caller = taker.caller;
        let Step::Start(choice) = step else {
            return self
                .make_move(caller, game.ok_or_else(|| Error::not_found("game"))?, step)
                .await;
        };
        // In this order, a table that is refused costs nobody their game.
        let (new, mut commit) = self.start_chosen(taker, choice).await?;
        commit.new_game = Some(new.seated().stored.clone());
        commit.moves = self.give_up(caller, game).await?;
        Ok(Taken {
            game: new,
            unsaved: commit.into(),
        })
    }

    /// The move that resigns a game, unless it is over or is not the sender's.
    pub(super) async fn give_up(&self, caller: &Caller, game: Option<Game>) -> Result<Vec<Append>> {
        let Some(game) = game else {
            return Ok(Vec::new());
        };
        let resign = Step::Resign { is_goodbye: false };
        match self.make_move(caller, game, &resign).await {
            Ok(resigned) => Ok(resigned.unsaved.commit.moves),
            Err(Stop::Error(error)) if error.is_failure() => Err(error),
            Err(_refused) => Ok(Vec::new()),
        }
    }

    async fn start_chosen(&self, taker: Taker<'_>, choice: &Choice) -> Result<(Game, Commit)> {
        let Taker {
            caller,
            person,
            tree,
            tree_from,
            language,
        } = taker;
        match *choice {
            Choice::GoFish {
                rules,
                ref opponents,
            } => {
                let setup = Setup {
                    rules,
                    opponents: opponents.iter().copied().map(Kind::Computer).collect(),
                    creator: 0,
                    hand_size: None,
                    deck: Deck::shuffled(rand::random()),
                    seed: rand::random(),
                };
                let mut table = Table::open(caller, person, setup)?;
                table.seated.seat_mut().language = language;
                let commit = table.opening();
                Ok((Game::GoFish(table.into()), commit))
            }
            Choice::Animals { is_smart } => {
                let usual = if is_smart { zoo_name } else { starter_name };
                let usual = usual(language.unwrap_or_default());
                let tree = self
                    .tree_for_chat(
                        caller,
                        tree.unwrap_or(&usual),
                        tree_from,
                        language.unwrap_or_default(),
                    )
                    .await?;
                let max_turns = is_smart.then_some(DEFAULT_TURNS);
                let opening = NewSession {
                    tree,
                    person,
                    max_turns,
                    language,
                };
                let session = self.animals.new_session(caller, opening).await?;
                Ok((Game::Animals(session.into()), Commit::default()))
            }
        }
    }

    async fn make_move(&self, caller: &Caller, game: Game, step: &Step) -> Attempt<Taken> {
        match game {
            Game::GoFish(mut table) => {
                let command = match *step {
                    Step::Ask { rank, target } => Move::Ask { rank, target },
                    _ => Move::Resign,
                };
                Ok(Taken {
                    unsaved: table.play(&Guard::default(), command).await?.into(),
                    game: Game::GoFish(table),
                })
            }
            Game::Animals(mut session) => {
                let unsaved = self.move_in_animals(caller, &mut session, step).await?;
                Ok(Taken {
                    game: Game::Animals(session),
                    unsaved,
                })
            }
        }
    }

    async fn move_in_animals(
        &self,
        caller: &Caller,
        session: &mut Session,
        step: &Step,
    ) -> Attempt<Unsaved> {
        let guard = &Guard::default();
        let play = match step {
            Step::Teach { animal, contrast } => {
                let lesson = Lesson::new(animal, contrast.clone());
                return self
                    .animals
                    .decide_lesson(caller, session, guard, Ok(lesson))
                    .await;
            }
            Step::Correct(answer) => return self.answer_again(caller, session, *answer).await,
            Step::Answer(answer) => Play::Answer(*answer),
            Step::Close => Play::Close,
            Step::Reveal => Play::Reveal,
            Step::Continue => Play::Continue,
            Step::Undo => Play::Undo,
            Step::Resign { .. } => Play::Resign,
            Step::Start(_) | Step::Ask { .. } => Play::Nonsense,
        };
        Ok(self
            .animals
            .decide_play(caller, session, guard, play)
            .await?
            .into())
    }

    async fn answer_again(
        &self,
        caller: &Caller,
        session: &mut Session,
        answer: Answer,
    ) -> Attempt<Unsaved> {
        let guard = &Guard::default();
        let undone = self
            .animals
            .decide_play(caller, session, guard, Play::Undo)
            .await?;
        let answer = match answer.leaning() {
            Some(yes) if !session.game.open_answers().contains(&answer) => yes.into(),
            _ => answer,
        };
        let mut commit = self
            .animals
            .decide_play(caller, session, guard, Play::Answer(answer))
            .await?;
        commit.moves.splice(..0, undone.moves);
        Ok(commit.into())
    }
}
