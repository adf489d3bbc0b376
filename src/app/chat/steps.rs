//! Takes the step that the dialogue asks for. Each move is made in memory by its game's own service
//! and added to the exchange's commit, in the same way for one person and for a group.

use std::collections::HashMap;

use super::{exchange::Exchange, game::GameInView};
use crate::{
    animals::{game::TURNS_FOR_PEOPLE, rules::Play},
    app::{
        Animals, Caller, Code, Error, Result,
        access::Person,
        animals::{NewSession, Session, SharedPlay},
        games::{Attempt, GameService, Guard, Stop, Unsaved},
        go_fish::{Newcomer, Table},
        mystery::MysteryRequest,
        trees::{Lesson, starter_name, zoo_name},
    },
    chat::{Arrangement, Choice, Effect, NewTable, Room, Speech, Step, StepRefusal},
    go_fish::{Deck, Kind, MAX_SEATS, Move, Rules, Seat, Setup, Status},
    mystery,
    store::{Append, Tally},
    words::Language,
};

impl Exchange<'_> {
    /// Takes a step, and says what came of it. A refused step changes nothing.
    pub async fn take(&mut self, step: &Step, room: &Room) -> Attempt<Effect> {
        let source = self.source();
        let taken = match step {
            Step::Start(_) | Step::OpenTable(_) => Box::pin(self.start_game(step, room)).await,
            Step::EndTable => {
                self.game = None;
                Ok(())
            }
            _ => self.move_in_game(step).await,
        };
        match taken.map_err(|stop| source.stale_if_cached(stop)) {
            Ok(()) => {
                self.count_sender(step);
                Ok(self.moved(step))
            }
            Err(Stop::Stale) => Err(Stop::Stale),
            Err(Stop::Error(error)) => {
                let refusal = explain(error, room.own().language)?;
                // A step of several moves may have changed the game in memory before it was
                // refused, so the game is read again. That would lose an unsaved skip, but no such
                // step ever follows a skip.
                if self.unsaved.commit.moves.is_empty() {
                    self.read_game().await?;
                }
                Ok(Effect::Refused(refusal))
            }
        }
    }

    /// Describes a step that has been taken.
    pub fn moved(&self, step: &Step) -> Effect {
        let table = match &self.game {
            Some(GameInView::GoFish(table)) if self.is_group() => Some(table),
            _ => None,
        };
        // A group finds its table by the invitation, since each seat has an id of its own.
        let new_game = match step {
            Step::OpenTable(_) => table.and_then(|table| table.header().table_invitation),
            Step::Start(_) => self.game.as_ref().map(|game| game.seated().id()),
            _ => None,
        };
        let dealt = table.filter(|table| table.game.status() != Status::Waiting);
        let news = |table: &Table| {
            Speech::of(table.announcement(table.game.version() - 1, self.public_language()))
        };
        Effect::Moved {
            new_game: new_game.map(|id| id.to_string()),
            table_news: dealt.map(|table| news(table)).unwrap_or_default(),
        }
    }

    /// Records the sender as one of this chat's players, and counts a lesson that they have given.
    fn count_sender(&mut self, step: &Step) {
        let session = self.game.as_ref().and_then(GameInView::session);
        let has_taught = matches!(step, Step::Teach { .. })
            && session.is_some_and(|session| session.game.was_taught());
        let is_counted = has_taught || self.is_group() && !matches!(step, Step::SkipTurn(_));
        let Some(name) = self.message.named_chat().filter(|_| is_counted) else {
            return;
        };
        let tally = (self.sender).tally(&self.caller.app, |add| add.taught = has_taught.into());
        self.unsaved.commit.tallies.extend(tally.map(|tally| Tally {
            conversation: Some(name.to_owned()),
            username: self.message.username.clone(),
            ..tally
        }));
    }

    /// Starts a game in place of the one in view, which the sender resigns if they play in it.
    async fn start_game(&mut self, step: &Step, room: &Room) -> Attempt<()> {
        // The new game is set up first, so that a refusal costs nobody their old one.
        let new = match step {
            Step::OpenTable(plan) => GameInView::GoFish(self.group_table(plan).await?.into()),
            Step::Start(Choice::GoFish { rules, opponents }) => {
                let opponents = opponents.iter().copied().map(Kind::Computer).collect();
                GameInView::GoFish(self.new_table(*rules, opponents)?.into())
            }
            Step::Start(Choice::Animals { is_smart }) => {
                GameInView::Animals(self.new_session(*is_smart).await?.into())
            }
            Step::Start(Choice::Mystery { is_daily: false }) => {
                GameInView::Mystery(self.new_mystery().await?.into())
            }
            Step::Start(Choice::Mystery { is_daily: true }) => match self.daily_mystery().await? {
                Some(stored) => GameInView::Mystery(stored.into()),
                None => return Ok(()),
            },
            _ => return Err(unfit(step).into()),
        };
        if room.is_resigned_by_leaving() && room.own().game.is_running() {
            match self.move_in_game(&Step::Resign { is_goodbye: false }).await {
                Err(Stop::Error(refusal)) if !refusal.is_failure() => {}
                resigned => resigned?,
            }
        }
        let commit = &mut self.unsaved.commit;
        if *step != Step::Start(Choice::Mystery { is_daily: true }) {
            commit.new_game = Some(new.seated().stored.clone());
        }
        if let GameInView::GoFish(table) = &new {
            commit.tallies.extend(table.opening().tallies);
        }
        self.game = Some(new);
        Ok(())
    }

    async fn new_session(&mut self, is_smart: bool) -> Result<Session> {
        let language = self.conversation.state.language;
        let usual = if is_smart { zoo_name } else { starter_name };
        let usual = usual(language.unwrap_or_default());
        let name = self.message.tree.as_ref().unwrap_or(&usual);
        // A classic game saves a read by starting from the last game's cached tree, and the commit
        // refuses it if the tree has changed. New evidence does not count as a change there, so a
        // smart game reads the tree afresh.
        let last = self.game.as_ref().and_then(GameInView::session);
        let last = last.and_then(|last| last.seated.cached_tree(last.tree.as_ref()));
        let tree = match last.filter(|last| !is_smart && last.tree.name == *name) {
            Some(last) => self.unsaved.commit.cached_tree.insert(last).tree.clone(),
            None => (self.find_or_create_tree(name, language.unwrap_or_default())).await?,
        };
        let new = NewSession {
            tree,
            person: self.sender.clone(),
            max_turns: is_smart.then_some(TURNS_FOR_PEOPLE),
            language,
        };
        self.chat.animals.new_session(self.caller, new).await
    }

    /// Sets up a table with the sender in the first seat.
    fn new_table(&self, rules: Rules, opponents: Vec<Kind>) -> Result<Table> {
        let Newcomer { person, language } = self.newcomer();
        let setup = Setup {
            rules,
            opponents,
            creator: 0,
            hand_size: None,
            deck: Deck::shuffled(rand::random()),
            seed: rand::random(),
        };
        let mut table = Table::open(self.caller, person, setup)?;
        table.seated.seat_mut().language = language;
        Ok(table)
    }

    /// Sets up a group's table. Its first moves are stored as part of the new game.
    async fn group_table(&self, plan: &NewTable) -> Result<Table> {
        let mut table = self.new_table(plan.rules, vec![Kind::Human; MAX_SEATS - 1])?;
        table.seated.stored.header.turn_seconds = Some(NewTable::TURN_SECONDS);
        if let Some(GameInView::GoFish(last)) = &self.game {
            for (_, row) in (last.people()).filter(|(seat, _)| plan.returning.contains(seat)) {
                let (person, language) = (Person::at(row), row.language);
                table.join(&Guard::default(), Newcomer { person, language }, None)?;
            }
        }
        table.look_from(|row| row.player == self.sender.player);
        arrange(&mut table, &plan.arrangements, self.newcomer()).await?;
        Ok(table)
    }

    fn newcomer(&self) -> Newcomer {
        Newcomer {
            person: self.sender.clone(),
            language: self.message.language.or(self.conversation.state.language),
        }
    }

    /// Makes the step's moves in the game in view.
    async fn move_in_game(&mut self, step: &Step) -> Attempt<()> {
        let (shared, sender) = (self.shared_play(step).await?, self.newcomer());
        match &mut self.game {
            Some(GameInView::GoFish(table)) => {
                let moves = move_in_go_fish(table, step, sender).await?;
                self.unsaved.commit.moves.extend(moves);
            }
            Some(GameInView::Animals(session)) => {
                session.shared = shared;
                let animals = &self.chat.animals;
                self.unsaved = move_in_animals(animals, self.caller, session, step).await?;
            }
            Some(GameInView::Mystery(session)) => {
                let play = MysteryRequest::Play(match step {
                    Step::TakeTurn(play) => play.clone(),
                    Step::Resign { .. } => mystery::Play::Resign,
                    _ => return Err(unfit(step).into()),
                });
                session.mover = Some(sender.person);
                let (service, guard) = (&self.chat.mystery, &Guard::default());
                self.unsaved = service.decide(self.caller, session, guard, &play).await?;
            }
            None => return Err(Error::not_found("game").into()),
        }
        Ok(())
    }

    /// Says who has answered each turn of a group's game. The group remembers only digests, so other
    /// people are found among its members. Only a lesson stores their answers, and needs them.
    async fn shared_play(&self, step: &Step) -> Result<Option<SharedPlay>> {
        let (true, Some(player)) = (self.is_group(), &self.sender.player) else {
            return Ok(None);
        };
        let ids = self.conversation.state.answerers();
        let mut people = HashMap::from([(self.member_id(player), self.sender.clone())]);
        if matches!(step, Step::Teach { .. }) && ids.iter().any(|id| !people.contains_key(id)) {
            let address = &self.message.address;
            let mut db = self.chat.store.read().await?;
            for player in db.member_ids(&address.app, &address.name).await? {
                people.entry(self.member_id(&player)).or_insert(Person {
                    player: Some(player),
                    display_name: None,
                });
            }
        }
        Ok(Some(SharedPlay {
            mover: self.sender.clone(),
            answerers: ids.iter().map(|id| people.get(id).cloned()).collect(),
        }))
    }
}

async fn move_in_go_fish(table: &mut Table, step: &Step, sender: Newcomer) -> Result<Vec<Append>> {
    let wanted = match *step {
        Step::Ask { rank, target } => Move::Ask { rank, target },
        Step::Resign { .. } => Move::Resign,
        Step::Arrange(ref arrangements) => return arrange(table, arrangements, sender).await,
        Step::SkipTurn(seat) => return move_for(table, seat, Move::Skip, &sender.person).await,
        Step::Unseat(seat) => {
            let is_dealt = table.game.status() != Status::Waiting;
            let leave = if is_dealt { Move::Resign } else { Move::Leave };
            return move_for(table, seat, leave, &sender.person).await;
        }
        _ => return Err(unfit(step)),
    };
    Ok(vec![table.play(&Guard::default(), wanted).await?])
}

async fn arrange(
    table: &mut Table,
    arrangements: &[Arrangement],
    sender: Newcomer,
) -> Result<Vec<Append>> {
    let (guard, mut moves) = (&Guard::default(), Vec::new());
    for &arrangement in arrangements {
        moves.push(match arrangement {
            Arrangement::Join => table.join(guard, sender.clone(), None)?,
            Arrangement::Leave => table.play(guard, Move::Leave).await?,
            Arrangement::AddComputer(level) => table.play(guard, Move::AddComputer(level)).await?,
            Arrangement::ChooseRules(rules) => table.play(guard, Move::ChooseRules(rules)).await?,
            Arrangement::Deal => table.play(guard, Move::Start).await?,
        });
    }
    Ok(moves)
}

/// Makes a move from another person's seat, and then looks from the sender's again.
async fn move_for(
    table: &mut Table,
    seat: Seat,
    wanted: Move,
    sender: &Person,
) -> Result<Vec<Append>> {
    let row = table.people().find(|&(taken, _)| taken == seat);
    let row = row.map(|(_, row)| row.seat);
    table.look_from(|taken| Some(taken.seat) == row);
    let played = table.play(&Guard::default(), wanted).await;
    table.look_from(|taken| taken.player == sender.player);
    Ok(vec![played?])
}

async fn move_in_animals(
    animals: &Animals,
    caller: &Caller,
    session: &mut Session,
    step: &Step,
) -> Attempt<Unsaved> {
    let guard = &Guard::default();
    let mut undone = Vec::new();
    let play = match *step {
        Step::Teach {
            ref animal,
            ref contrast,
        } => {
            let lesson = Ok(Lesson::new(animal, contrast.clone()));
            return Box::pin(animals.decide_lesson(caller, session, guard, lesson)).await;
        }
        Step::Correct(answer) => {
            let undoing = animals.decide_play(caller, session, guard, Play::Undo);
            undone = undoing.await?.moves;
            // If the earlier prompt takes only yes or no, "probably" counts as yes.
            let is_open = session.game.open_answers().contains(&answer);
            let leaning = answer.leaning().filter(|_| !is_open);
            Play::Answer(leaning.map_or(answer, Into::into))
        }
        Step::Answer(answer) => Play::Answer(answer),
        Step::Close => Play::Close,
        Step::Reveal => Play::Reveal,
        Step::Continue => Play::Continue,
        Step::Undo => Play::Undo,
        Step::Resign { .. } => Play::Resign,
        _ => return Err(unfit(step).into()),
    };
    let mut commit = animals.decide_play(caller, session, guard, play).await?;
    commit.moves.splice(..0, undone);
    Ok(commit.into())
}

/// Makes the error for a step that does not fit the game in view. That is a bug in the dialogue.
fn unfit(step: &Step) -> Error {
    let kind = std::mem::discriminant(step);
    Error::internal(format!("a chat step does not fit its game: {kind:?}"))
}

/// Turns a game's refusal into what the dialogue says about it. An error after which the same
/// message may succeed stays an error, so that no reply is stored for it.
///
/// The refusals that quote a player's text get other words, since only text that the dialogue marks
/// as a quotation can be taken out of a stored reply.
pub fn explain(error: Error, language: Language) -> Result<StepRefusal> {
    let error = error.in_language(language);
    match error.code {
        Code::SameAnimal => Ok(StepRefusal::SameAnimal),
        Code::QuestionAlreadyAsked => Ok(StepRefusal::AlreadyAsked),
        Code::GameOver => Ok(StepRefusal::GameOver),
        Code::RateLimited | Code::NotFound => Err(error),
        _ if error.is_failure() => Err(error),
        _ => Ok(StepRefusal::Other(error.detail)),
    }
}
