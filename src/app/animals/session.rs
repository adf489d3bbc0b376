//! An Animals game together with its player and as much of its tree as it needs.

use std::borrow::Cow;

use super::view::AnimalsView;
use crate::{
    animals::{
        excerpt::{Excerpt, Wanted},
        game::{AnimalsGame, Move, Reason, Shown},
        guesser::Guesser,
        narration::Narrator,
        rules::{Situation, TreeState},
        subject::Subject,
    },
    app::{
        Error, Result,
        access::Person,
        games::{FINISHED, Guard, SeatedGame, to_json},
        trees::public_id,
    },
    store::{Append, Commit, Edition, Reader, Tree},
    words::Language,
};

/// A stored game, replayed, with the rows of its tree that it needs.
pub struct Session {
    pub seated: SeatedGame,
    pub game: AnimalsGame,
    /// The tree of the game's name, unless it has been deleted.
    pub tree: Option<Tree>,
    /// The edition that the game is played on, if that still exists.
    pub edition: Option<Edition>,
    pub state: TreeState,
    pub subject: Subject,
    pub excerpt: Excerpt,
    /// Whether the player is barred from teaching. It is looked up once the guesser has given up.
    pub is_barred: bool,
    /// Who has said what, if a group shares the game. Chat sets it before each move.
    pub shared: Option<SharedPlay>,
}

/// The people behind the moves of a game that a group shares.
pub struct SharedPlay {
    /// The person who makes the next move. If it ends the game, they are the author of its evidence.
    pub mover: Person,
    /// The person who answered each turn, where that is known.
    pub answerers: Vec<Option<Person>>,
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

impl Session {
    /// Pairs a game with its tree. The tree's rows are not loaded yet.
    pub fn new(seated: SeatedGame, game: AnimalsGame, tree: Option<Tree>) -> Self {
        let mut session = Self {
            seated,
            game,
            tree: None,
            edition: None,
            state: TreeState::Deleted,
            subject: Subject::default(),
            excerpt: Excerpt::default(),
            is_barred: false,
            shared: None,
        };
        if let Some(tree) = tree {
            session.play_on(tree);
        }
        session
    }

    /// Rebuilds a game from its stored moves. Its tree's rows are not loaded yet.
    pub async fn replay(db: &mut Reader, seated: SeatedGame) -> Result<Self> {
        let stored = &seated.stored;
        let setup = serde_json::from_str(&stored.header.setup).map_err(Error::internal)?;
        let mut game = AnimalsGame::new(setup);
        for made in &stored.moves {
            game.apply(serde_json::from_str(&made.body).map_err(Error::internal)?);
        }
        let tree = db.tree(&stored.header.app, &game.tree).await?;
        let mut session = Self::new(seated, game, tree);
        if !session.is_on_current_edition() {
            session.find_earlier_edition(db).await?;
        }
        Ok(session)
    }

    /// Moves the game to the tree's current content.
    pub fn play_on(&mut self, tree: Tree) {
        self.state = if tree.locked {
            TreeState::Locked
        } else {
            TreeState::Open
        };
        (self.edition, self.excerpt) = (Some(tree.edition.clone()), Excerpt::default());
        self.subject = tree.subject.clone();
        self.tree = Some(tree);
    }

    /// Whether the game is played on the content that its tree has today.
    pub fn is_on_current_edition(&self) -> bool {
        self.tree
            .as_ref()
            .is_some_and(|tree| tree.edition.tag == self.game.tag)
    }

    /// Finds the edition of a game whose tree has other content today. A game that began on an
    /// earlier release's built-in tree goes on there. Any other is marked to start again.
    async fn find_earlier_edition(&mut self, db: &mut Reader) -> Result<()> {
        let (Some(tree), tag) = (&self.tree, &self.game.tag) else {
            return Ok(());
        };
        self.edition = None;
        if !tree.is_built_in() {
            self.edition = db.edition_by_tag(tree.id, tag).await?;
        }
        if self.edition.is_none()
            && let Some(built_in) = db.built_in_tree(&tree.name).await?
            && built_in.edition.tag != *tag
            && let Some(earlier) = db.edition_by_tag(built_in.id, tag).await?
        {
            self.edition = Some(earlier);
        } else {
            self.state = TreeState::Replaced;
        }
        Ok(())
    }

    /// Returns the rows that the game needs. A running game on replaced content needs none, so its
    /// texts read as removed.
    pub fn wanted(&self) -> Option<Wanted> {
        let is_over = self.game.ending().is_some();
        (self.state != TreeState::Replaced || is_over).then(|| Wanted {
            shown: self.game.shown(),
            ahead: self.game.position.shown().and_then(|shown| shown.node),
        })
    }

    /// Gathers what the rules need in order to decide a move.
    pub fn situation<'a>(&'a self, guesser: Option<&'a Guesser>) -> Situation<'a> {
        Situation {
            game: &self.game,
            tree: self.state,
            subject: &self.subject,
            excerpt: &self.excerpt,
            guesser,
        }
    }

    pub fn narrator(&self) -> Narrator<'_> {
        Narrator {
            game: &self.game,
            excerpt: &self.excerpt,
            subject: &self.subject,
            is_barred: self.is_barred,
        }
    }

    /// Shows the game in a language that may not be the one it began in.
    pub fn view_in(&self, language: Language, expires_at: Option<String>) -> AnimalsView {
        let mut game = Cow::Borrowed(&self.game);
        if game.language != language {
            game.to_mut().language = language;
        }
        let narrator = Narrator {
            game: &game,
            ..self.narrator()
        };
        let edition = self
            .edition
            .as_ref()
            .filter(|_| self.state != TreeState::Replaced);
        let node = edition.zip(self.game.position.shown().and_then(|shown| shown.node));
        let node = node.map(|(edition, node)| public_id(edition, node));
        AnimalsView::new(self.seated.id(), &narrator, node, expires_at)
    }

    /// Returns the person who started the game.
    pub fn person(&self) -> Person {
        Person::at(self.seated.seat())
    }

    /// Returns the person who makes the next move. Outside a group, that is the one player.
    pub fn mover(&self) -> Person {
        let in_group = self.shared.as_ref().map(|shared| shared.mover.clone());
        in_group.unwrap_or_else(|| self.person())
    }

    /// Returns the answers that the tree learns under the mover's name, each with a percentage of
    /// yes. In a group these are only the mover's own.
    pub fn answers_to_learn(&self) -> impl Iterator<Item = (Shown, u8)> {
        self.answers_of(self.shared.as_ref().map(|shared| &shared.mover))
    }

    /// Returns the firm answers that this member of a group gave or, with no member, all of them.
    pub fn answers_of(&self, member: Option<&Person>) -> impl Iterator<Item = (Shown, u8)> {
        let answerers = self
            .shared
            .as_ref()
            .map_or(&[][..], |shared| &shared.answerers);
        self.game.firm_answers(move |turn| {
            let answerer = answerers.get(turn).and_then(Option::as_ref);
            member.is_none_or(|member| answerer.is_some_and(|one| one.player == member.player))
        })
    }

    /// Returns each member of a group, other than the mover, who has answered in this game.
    pub fn other_answerers(&self) -> Vec<&Person> {
        let Some(SharedPlay { mover, answerers }) = &self.shared else {
            return Vec::new();
        };
        let mut others: Vec<_> = answerers.iter().flatten().collect();
        others.retain(|other| other.player != mover.player);
        others.sort_by_key(|other| &other.player);
        others.dedup_by(|a, b| a.player == b.player);
        others
    }

    /// Makes the move in memory, and returns what is to be stored.
    pub fn record(&mut self, guard: &Guard, made: Move) -> Commit {
        let had_given_up = self.game.has_given_up();
        let recorded = guard.record(&mut self.seated, to_json(&made));
        self.game.apply(made);

        let header = &self.seated.stored.header;
        let won = self.game.ending().and_then(|ending| match ending.reason {
            Reason::Learned | Reason::Proposed | Reason::Stumped => Some(true),
            Reason::Guessed | Reason::Resigned => Some(had_given_up),
            Reason::TreeDeleted | Reason::MoveLimit => None,
        });
        let tally = won.and_then(|won| {
            self.person().tally(&header.app, |add| {
                (add.animals_won, add.animals_lost) = (won.into(), (!won).into());
            })
        });
        let append = Append {
            game: header.id,
            made: recorded,
            new_status: self.game.ending().map(|_| FINISHED),
            tallies: tally.into_iter().collect(),
            seat_changes: Vec::new(),
        };
        Commit {
            cached_tree: self.seated.cached_tree(self.tree.as_ref()),
            ..append.into()
        }
    }
}
