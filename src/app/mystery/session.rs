//! A game of Mystery together with its players and its tree's catalog.

use std::sync::{Arc, LazyLock};

use super::requests::{MysteryRequest, clean_name, clean_text};
use crate::{
    animals::ids::TermId,
    app::{
        Code, Error, PUBLIC, Result,
        access::Person,
        games::{FINISHED, Guard, SeatedGame, to_json},
        trees::split_public_id,
    },
    mystery::{
        Catalog, MysteryGame, Narrator, Outlook, Play, Reason, Refusal, Setup, Streak, USUAL_TURNS,
        query::{Meaning, Query},
    },
    store::{Append, Commit, DailyEnding, DailyTry, Edition, Holder, Tally, Tree},
    words::Language,
};

/// A stored game, replayed.
pub struct Session {
    pub seated: SeatedGame,
    pub game: MysteryGame,
    /// The tree of the game's name, unless it has been deleted.
    pub tree: Option<Tree>,
    /// The edition that the game began on, and stays on even if an import replaces it. If that has
    /// been deleted, this has only its tag.
    pub(super) edition: Edition,
    /// The edition's catalog, which is empty if the edition has been deleted.
    pub catalog: Arc<Catalog>,
    /// The streak of the player or the group, in a daily game that counts for one.
    pub streak: Option<Streak>,
    /// The member of a group who makes the next move. Chat sets it before each move.
    pub mover: Option<Person>,
}

impl AsRef<SeatedGame> for Session {
    fn as_ref(&self) -> &SeatedGame {
        &self.seated
    }
}

impl AsMut<SeatedGame> for Session {
    fn as_mut(&mut self) -> &mut SeatedGame {
        &mut self.seated
    }
}

/// Returns the catalog of a tree that has nothing.
pub(super) fn no_catalog() -> Arc<Catalog> {
    static EMPTY: LazyLock<Arc<Catalog>> = LazyLock::new(Arc::default);
    Arc::clone(&EMPTY)
}

/// Names the try that a daily game uses. A person who has no statistics has no try either.
pub(super) fn daily_try(app: &str, setup: &Setup, player: Option<&str>) -> Option<DailyTry> {
    let holder = match &setup.group {
        Some(group) => Holder::Group(group.clone()),
        None => Holder::Player(player.filter(|_| app != PUBLIC)?.to_owned()),
    };
    Some(DailyTry {
        day: setup.daily?,
        app: app.to_owned(),
        holder,
        tree: setup.tree.clone(),
    })
}

impl Session {
    pub fn narrator(&self, language: Language) -> Narrator<'_> {
        Narrator {
            game: &self.game,
            catalog: &self.catalog,
            language,
            streak: self.streak,
        }
    }

    pub fn outlook(&self) -> Outlook {
        self.game.outlook(&self.catalog)
    }

    /// Whether the secret or its tree has been deleted, so that any move ends the game.
    pub fn is_void(&self) -> bool {
        self.game.is_void(&self.catalog)
    }

    pub(super) fn daily_try(&self) -> Option<DailyTry> {
        let (app, player) = (&self.seated.stored.header.app, &self.seated.seat().player);
        daily_try(app, &self.game.setup, player.as_deref())
    }

    /// Makes the move in memory, and returns what is to be stored.
    pub(super) fn play(&mut self, guard: &Guard, request: &MysteryRequest) -> Result<Commit> {
        // Whatever is sent to a game that cannot go on, the rules give the same answer.
        let play = match self.game.ending().is_some() || self.is_void() {
            true => Play::Resign,
            false => self.understand(request)?,
        };
        let made = self.game.decide(&self.catalog, &play)?;
        let recorded = guard.record(&mut self.seated, to_json(&made));
        self.game.apply(made);

        let (header, ending) = (&self.seated.stored.header, self.game.ending());
        let is_solved = ending
            .filter(|&reason| reason != Reason::SecretRemoved)
            .map(|reason| reason == Reason::Solved);
        let append = Append {
            game: header.id,
            made: recorded,
            new_status: ending.map(|_| FINISHED),
            tallies: Vec::from_iter(is_solved.and_then(|is_solved| self.tally(is_solved))),
            seat_changes: Vec::new(),
        };
        let daily = ending.and_then(|_| self.daily_try());
        Ok(Commit {
            daily_endings: Vec::from_iter(daily.map(|daily| DailyEnding { daily, is_solved })),
            cached_tree: self.seated.cached_tree(self.tree.as_ref()),
            ..append.into()
        })
    }

    /// Works out which move a request means. The secret has no part in that.
    fn understand(&self, request: &MysteryRequest) -> Result<Play> {
        let (meaning, is_name) = match request {
            MysteryRequest::Play(play) => return Ok(play.clone()),
            MysteryRequest::Question(id) => return Ok(Play::Ask(Query::Fact(self.question(id)?))),
            MysteryRequest::Text(text) => (self.catalog.read(&clean_text(text)?).meaning, false),
            MysteryRequest::Name(name) => (self.catalog.read_guess(&clean_name(name)?), true),
        };
        match meaning {
            Meaning::Question(query) => Ok(Play::Ask(query)),
            Meaning::Guess(animal) => Ok(Play::Guess(animal)),
            Meaning::Unsure(_) | Meaning::Open(_) | Meaning::Empty => {
                let language = self.game.setup.language;
                let detail = self.narrator(language).not_understood(&meaning, is_name);
                let field = if is_name { "animal" } else { "text" };
                let mut error = Error::new(Code::NotUnderstood, detail).in_field(field);
                error.context.suggestions = Some(self.actions(meaning.suggestions(), language));
                Err(error)
            }
        }
    }

    /// Finds a question by the API's id.
    fn question(&self, id: &str) -> Result<TermId> {
        split_public_id(id)
            .filter(|&(tag, _)| tag == self.edition.tag)
            .map(|(_, number)| TermId(number))
            .filter(|&question| self.catalog.has_question(question))
            .ok_or_else(|| Error::invalid("question", "is not the id of a question of this tree"))
    }

    /// Returns what the finished game adds to someone's statistics. A group's game counts only for
    /// the member who solves it.
    fn tally(&self, is_solved: bool) -> Option<Tally> {
        let (header, setup) = (&self.seated.stored.header, &self.game.setup);
        if header.practice || setup.max_turns > USUAL_TURNS {
            return None;
        }
        let person = match setup.group {
            Some(_) => self.mover.clone().filter(|_| is_solved)?,
            None => Person::at(self.seated.seat()),
        };
        person.tally(&header.app, |add| {
            (add.mystery_played, add.mystery_solved) = (1, is_solved.into());
        })
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::GameOver => Self::said(Code::GameOver, refusal),
            Refusal::Removed => Self::said(Code::NotUnderstood, refusal),
        }
    }
}
