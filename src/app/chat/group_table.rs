//! A group's Go Fish table. Each method makes its moves in memory, and returns what the whole
//! channel is to hear of them.

use uuid::Uuid;

use super::{game::Game, turn::Turn};
use crate::{
    app::{
        Caller, Chat, Code, Error, Result,
        access::Person,
        games::Guard,
        go_fish::{Newcomer, Table},
    },
    chat::{Choice, Seating, Speech},
    go_fish::{Deck, Happening, Kind, MAX_SEATS, Move, ONLOOKER, Rules, Setup, Status},
};

/// How long someone may take over a turn before the computer plays it for them.
const TURN_SECONDS: i64 = 90;

impl Chat {
    /// From this person's seat if they have one. `None` if the table is gone.
    pub(super) async fn group_table(
        &self,
        caller: &Caller,
        invitation: &str,
        person: &Person,
    ) -> Result<Option<Game>> {
        let invitation = Uuid::try_parse(invitation).map_err(Error::internal)?;
        let mut table = match self.go_fish.watch_table(caller, invitation).await {
            Err(error) if error.code == Code::NotFound => return Ok(None),
            found => found?,
        };
        table.look_from(|row| row.player == person.player);
        Ok(Some(Game::GoFish(table.into())))
    }
}

impl Turn<'_> {
    /// Nobody is skipped by their own message, and an onlooker's does not keep a table going that
    /// everyone has walked away from.
    pub async fn skip_absent_player(&mut self) -> Result<Speech> {
        let is_abandoned = self.is_abandoned();
        let Some(Game::GoFish(table)) = &mut self.game else {
            return Ok(Speech::default());
        };
        let mover = table
            .people()
            .find(|person| Some(person.0) == table.game.turn());
        let Some((mover, row)) = mover.map(|(seat, row)| (seat, row.seat)) else {
            return Ok(Speech::default());
        };
        let was_just_skipped = || {
            let seen = table.game.view(ONLOOKER);
            let mut latest = seen
                .events
                .iter()
                .filter(|event| event.version == seen.version);
            latest.any(|event| matches!(event.what, Happening::Skipped { .. }))
        };
        let sender = table.seat();
        if table.skip_move().is_err()
            || sender == mover
            || sender == ONLOOKER && (is_abandoned || was_just_skipped())
        {
            return Ok(Speech::default());
        }
        table.look_from(|taken| taken.seat == row);
        let account = self.play_at_table(Move::Skip).await;
        self.look_from_sender()?;
        account
    }

    pub async fn play_at_table(&mut self, command: Move) -> Result<Speech> {
        self.command(command).await?;
        self.account()
    }

    pub async fn arrange_table(&mut self, seatings: &[Seating]) -> Result<Speech> {
        for &seating in seatings {
            match seating {
                Seating::Join => self.join(self.newcomer())?,
                Seating::Leave => self.command(Move::Leave).await?,
                Seating::AddComputer(level) => self.command(Move::AddComputer(level)).await?,
                Seating::ChooseRules(rules) => self.command(Move::ChooseRules(rules)).await?,
                Seating::Deal => self.command(Move::Start).await?,
            }
        }
        self.account()
    }

    pub async fn open_table(&mut self, seatings: &[Seating]) -> Result<Speech> {
        self.replace_game(Rules::Pairs).await?;
        self.arrange_new_table(seatings).await
    }

    /// Seats all who played the finished game to its end, and its computers, and deals.
    pub async fn deal_again(&mut self, rules: Option<Rules>) -> Result<Speech> {
        let sender = self.sender().player;
        let last = self.table()?;
        let rules = rules.unwrap_or(last.game.view(ONLOOKER).rules);
        let stayed = last.people().filter(|(seat, row)| {
            !last.game.has_resigned(*seat) && row.player.is_some() && row.player != sender
        });
        let others: Vec<_> = stayed
            .map(|(_, row)| Newcomer {
                person: Person::at(row),
                language: row.language,
            })
            .collect();
        let computers = last.game.kinds().iter().filter_map(|kind| match *kind {
            Kind::Computer(level) => Some(Seating::AddComputer(level)),
            Kind::Human => None,
        });
        let mut seatings: Vec<_> = computers.collect();
        // A table that is full deals by itself.
        if (1..MAX_SEATS - 1).contains(&(others.len() + seatings.len())) {
            seatings.push(Seating::Deal);
        }

        self.replace_game(rules).await?;
        for other in others {
            self.join(other)?;
        }
        self.look_from_sender()?;
        self.arrange_new_table(&seatings).await
    }

    /// Opens a table in the place of the game in view, which the sender gives up if they are in it.
    async fn replace_game(&mut self, rules: Rules) -> Result<()> {
        let Newcomer { person, language } = self.newcomer();
        let is_own = |game: &Game| {
            game.session()
                .is_none_or(|game| game.person().player == person.player)
        };
        let resigned = self
            .chat
            .give_up(self.caller, self.game.take().filter(is_own))
            .await?;
        self.unsaved.commit.moves.extend(resigned);
        let setup = Setup {
            rules,
            creator: 0,
            opponents: vec![Kind::Human; MAX_SEATS - 1],
            hand_size: None,
            deck: Deck::shuffled(rand::random()),
            seed: rand::random(),
        };
        let mut table = Table::open(self.caller, person, setup)?;
        table.seated.seat_mut().language = language;
        table.seated.stored.header.turn_seconds = Some(TURN_SECONDS);
        let state = &mut self.conversation.state;
        state.game = table
            .header()
            .table_invitation
            .map(|invitation| invitation.to_string());
        state.dialogue.begin(Some(Choice::GoFish {
            rules,
            opponents: Vec::new(),
        }));
        self.game = Some(Game::GoFish(table.into()));
        Ok(())
    }

    async fn arrange_new_table(&mut self, seatings: &[Seating]) -> Result<Speech> {
        let account = self.arrange_table(seatings).await?;
        let table = self.table()?;
        let (new_game, tallies) = (table.seated.stored.clone(), table.opening().tallies);
        let commit = &mut self.unsaved.commit;
        // A new table's moves are stored as part of it.
        commit.moves.retain(|made| made.game != new_game.header.id);
        commit.tallies.extend(tallies);
        commit.new_game = Some(new_game);
        Ok(account)
    }

    async fn command(&mut self, command: Move) -> Result<()> {
        let played = self.table()?.play(&Guard::default(), command).await?;
        self.unsaved.commit.moves.push(played);
        Ok(())
    }

    fn join(&mut self, newcomer: Newcomer) -> Result<()> {
        let joined = self.table()?.join(&Guard::default(), newcomer, None)?;
        self.unsaved.commit.moves.push(joined);
        Ok(())
    }

    /// Of the latest move. Until the deal, the dialogue's own prompt says it all.
    fn account(&mut self) -> Result<Speech> {
        let state = &mut self.conversation.state;
        state.dialogue.begin(state.dialogue.choice.clone());
        let language = self.scene(true).language;
        let table = self.table()?;
        Ok(match table.game.status() {
            Status::Waiting => Speech::default(),
            _ => Speech::of(table.announcement(table.game.version() - 1, language)),
        })
    }

    fn look_from_sender(&mut self) -> Result<()> {
        let sender = self.sender().player;
        self.table()?.look_from(|row| row.player == sender);
        Ok(())
    }

    fn newcomer(&self) -> Newcomer {
        let language = self.message.language.or(self.conversation.state.language);
        Newcomer {
            person: self.sender(),
            language,
        }
    }

    fn table(&mut self) -> Result<&mut Table> {
        match &mut self.game {
            Some(Game::GoFish(table)) => Ok(table),
            _ => Err(no_table()),
        }
    }
}

fn no_table() -> Error {
    Error::internal("a group without a table was to play at one")
}
