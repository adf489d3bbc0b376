//! Storing moves. All that one move changes is a [`Commit`], which is written whole or not at all.

use std::collections::{BTreeMap, HashMap, HashSet, hash_map::Entry};

use super::{
    conversations::ConversationUpdate,
    daily::DailyEnding,
    db::{Db, args},
    editions::Edition,
    error::Result,
    games::StoredGame,
    moves::Append,
    opinions::StoredOpinion,
    players::Tally,
    report::ReportCount,
    trees::Tree,
};

/// All that one move stores. The store refuses a commit if another request has taken the version of
/// one of its moves, advanced its conversation or changed its cached tree.
#[derive(Default)]
pub struct Commit {
    pub new_game: Option<StoredGame>,
    pub moves: Vec<Append>,
    pub tallies: Vec<Tally>,
    /// What a finished Animals game adds to its tree's report.
    pub report_counts: Vec<ReportCount>,
    pub opinion: Option<NewOpinion>,
    pub daily_endings: Vec<DailyEnding>,
    pub conversation: Option<ConversationUpdate>,
    pub cached_tree: Option<CachedTree>,
}

/// What a finished game tells the smart guesser.
pub struct NewOpinion {
    pub edition: Edition,
    pub opinion: StoredOpinion,
}

/// The cached copy of a tree that a move was decided on. The store checks it against the database.
pub struct CachedTree {
    /// The game's app. A built-in tree belongs to no app, so the tree cannot supply it.
    pub app: String,
    pub tree: Tree,
}

/// The ids of a commit's new game and its conversation, or 0 for one that it does not have.
#[derive(Clone, Copy, Default)]
pub struct Saved {
    pub game: i64,
    pub conversation: i64,
}

impl From<Append> for Commit {
    fn from(append: Append) -> Self {
        Self {
            moves: vec![append],
            ..Self::default()
        }
    }
}

impl Commit {
    /// Tells whether one of the commit's rows could be written and a later one refused.
    fn can_fail_midway(&self) -> bool {
        self.moves.len() + usize::from(self.conversation.is_some()) > 1
    }
}

/// The commits that have not been refused so far, by their index in the batch.
type Accepted<'a> = BTreeMap<usize, &'a Commit>;

impl Db {
    /// Writes one commit inside this transaction. Returns `None` if the commit is refused.
    pub async fn write(&mut self, commit: Commit) -> Result<Option<Saved>> {
        Ok(self.write_together(&[commit]).await?.pop().flatten())
    }

    /// Writes a batch of commits with shared multi-row statements, and returns `None` for each one
    /// that is refused. Every batch writes its rows in the same order, so that two replicas cannot
    /// deadlock.
    pub(super) async fn write_together(
        &mut self,
        commits: &[Commit],
    ) -> Result<Vec<Option<Saved>>> {
        let mut accepted: Accepted = commits.iter().enumerate().collect();
        self.refuse_changed_trees(&mut accepted).await?;
        refuse_rivals(&mut accepted);
        if accepted.values().any(|commit| commit.can_fail_midway()) {
            self.run("SAVEPOINT commits", args![]).await?;
        }
        let mut saved = loop {
            let saved = self.claim_conversations(&mut accepted).await?;
            if self.claim_versions(&mut accepted).await? {
                break saved;
            }
            self.run("ROLLBACK TO SAVEPOINT commits", args![]).await?;
        };

        let (places, games): (Vec<_>, Vec<_>) = (accepted.iter())
            .filter_map(|(&place, commit)| Some((place, commit.new_game.as_ref()?)))
            .unzip();
        for (place, id) in places.into_iter().zip(self.insert_games(&games).await?) {
            saved.entry(place).or_default().game = id;
        }
        let replies = accepted.iter().filter_map(|(place, commit)| {
            Some((
                saved.get(place)?.conversation,
                commit.conversation.as_ref()?,
            ))
        });
        self.keep_replies(replies.collect()).await?;
        let moves: Vec<_> = accepted.values().flat_map(|commit| &commit.moves).collect();
        self.apply_moves(&moves).await?;
        let tallies = (accepted.values().flat_map(|commit| &commit.tallies))
            .chain(moves.iter().flat_map(|append| &append.tallies));
        self.add_tallies(tallies.cloned().collect()).await?;
        let counts = accepted.values().flat_map(|commit| &commit.report_counts);
        self.add_report_counts(counts.collect()).await?;
        let endings = accepted.values().flat_map(|commit| &commit.daily_endings);
        self.end_dailies(endings.collect()).await?;
        let mut opinions: Vec<_> = accepted
            .values()
            .flat_map(|commit| &commit.opinion)
            .collect();
        opinions.sort_by_key(|new| new.edition.id);
        for alike in opinions.chunk_by(|a, b| a.edition.id == b.edition.id) {
            let new = alike.iter().map(|new| new.opinion.clone()).collect();
            self.add_opinions(&mut alike[0].edition.clone(), new)
                .await?;
        }

        let outcome = |place| {
            let saved = saved.get(&place).copied().unwrap_or_default();
            accepted.contains_key(&place).then_some(saved)
        };
        Ok((0..commits.len()).map(outcome).collect())
    }

    /// Refuses each commit whose cached tree differs from the stored one.
    async fn refuse_changed_trees(&mut self, accepted: &mut Accepted<'_>) -> Result<()> {
        let cached: Vec<_> = (accepted.iter())
            .filter_map(|(&place, &commit)| Some((place, commit.cached_tree.as_ref()?)))
            .collect();
        let mut trees = HashMap::new();
        for (place, CachedTree { app, tree }) in cached {
            let current = match trees.entry((app, &tree.name)) {
                Entry::Occupied(read) => read.into_mut(),
                Entry::Vacant(unread) => unread.insert(self.tree(app, &tree.name).await?),
            };
            if !current
                .as_ref()
                .is_some_and(|current| plays_alike(current, tree))
            {
                accepted.remove(&place);
            }
        }
        Ok(())
    }

    /// Saves the commits' conversations, and refuses each commit whose conversation has moved on.
    async fn claim_conversations(
        &mut self,
        accepted: &mut Accepted<'_>,
    ) -> Result<HashMap<usize, Saved>> {
        let (places, updates): (Vec<_>, Vec<_>) = (accepted.iter())
            .filter_map(|(&place, commit)| Some((place, commit.conversation.as_ref()?)))
            .unzip();
        let mut saved = HashMap::new();
        for (place, id) in places
            .into_iter()
            .zip(self.save_conversations(&updates).await?)
        {
            match id {
                Some(conversation) => drop(saved.insert(
                    place,
                    Saved {
                        game: 0,
                        conversation,
                    },
                )),
                None => drop(accepted.remove(&place)),
            }
        }
        Ok(saved)
    }

    /// Inserts the commits' moves, and refuses each commit whose version is taken. Returns false if
    /// a refused commit may have left rows behind, so that the batch must be rolled back and
    /// written without it.
    async fn claim_versions(&mut self, accepted: &mut Accepted<'_>) -> Result<bool> {
        let moves = accepted.values().flat_map(|commit| &commit.moves);
        let inserted = self.insert_moves(moves.collect()).await?;
        let mut is_clean = true;
        accepted.retain(|_, commit| {
            let is_whole = commit
                .moves
                .iter()
                .all(|made| inserted.contains(&made.key()));
            is_clean &= is_whole || !commit.can_fail_midway();
            is_whole
        });
        Ok(is_clean)
    }
}

/// Keeps only the first commit for each game and each stored conversation. The others were decided
/// without seeing that one.
fn refuse_rivals(accepted: &mut Accepted) {
    let (mut games, mut conversations) = (HashMap::new(), HashSet::new());
    accepted.retain(|&place, commit| {
        let stored = commit.conversation.iter().map(|update| update.row.id);
        let mut moves = commit.moves.iter();
        moves.all(|made| *games.entry(made.game).or_insert(place) == place)
            && stored
                .filter(|&id| id != 0)
                .all(|id| conversations.insert(id))
    });
}

/// Tells whether a game would go the same way on both trees. Two counters are ignored because they
/// change nothing that a player sees: `next_id`, which every stored opinion raises, and
/// `leased_until`, which a large edit renews.
fn plays_alike(current: &Tree, cached: &Tree) -> bool {
    let mut current = current.clone();
    current.edition.next_id = cached.edition.next_id;
    current.edition.leased_until = cached.edition.leased_until;
    current == *cached
}
