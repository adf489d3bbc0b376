//! Looks up what the dialogue asks for: names, a tree's animals, a hint and statistics.

use super::{
    exchange::Exchange,
    game::{GameInView, unless_gone},
    steps::explain,
};
use crate::{
    app::{
        Code, PUBLIC, Result,
        paging::SearchQuery,
        trees::{NewTree, name_in, starter_name},
    },
    chat::{Effect, Finding, Inquiry, KnownAnimals, PlayerRecord, Recognition, Room},
    store::{LeaderFilter, PlayerTotals, Ranking, Tree},
    words::Language,
};

/// How many of a tree's names are read in order to pick a sample.
const NAMES_READ: u32 = 1_000;

impl Exchange<'_> {
    /// Finds what an inquiry asks for.
    pub async fn answer_inquiry(&mut self, inquiry: Inquiry, room: &Room) -> Result<Effect> {
        let language = room.public().language;
        let finding = match inquiry {
            Inquiry::Greeting => match self.known_animals(language).await {
                Err(error) if error.is_failure() => return Err(error),
                known => Finding::Greeting(known.ok()),
            },
            Inquiry::List => Finding::List(self.known_animals(language).await?),
            Inquiry::Hint => return self.hint(room.own().language).await,
            Inquiry::Stats => self.stats().await?,
            Inquiry::Streak => self.streaks().await?,
            Inquiry::Leaderboard => self.leaders().await?,
        };
        Ok(Effect::Found(finding))
    }

    /// Finds what the game's tree makes of a name that a player has typed.
    pub async fn look_up(&self, name: &str) -> Result<Recognition> {
        let Some(GameInView::Animals(session)) = &self.game else {
            return Ok(Recognition::New);
        };
        (self.chat.animals)
            .recognise_name(self.caller, session, name)
            .await
    }

    /// Finds the members whom the message names by their handles.
    pub async fn find_by_usernames(&self) -> Result<Vec<(String, String)>> {
        let (address, mut found) = (&self.message.address, Vec::new());
        for username in self.message.input().usernames() {
            let mut db = self.chat.store.read().await?;
            let player = db.member_with_username(&address.app, &address.name, &username);
            let player = player.await?;
            found.extend(player.map(|player| (username, player)));
        }
        Ok(found)
    }

    /// Finds a tree. With a moderator's key, a missing one is created as a copy of the message's
    /// `tree_from` or of the starter, and a built-in tree is copied in this language.
    pub async fn find_or_create_tree(&self, name: &str, language: Language) -> Result<Tree> {
        let (trees, caller) = (&self.chat.trees, self.caller);
        let Ok(moderator) = caller.moderator() else {
            return trees.tree(caller, name).await;
        };
        if let Some(tree) = unless_gone(trees.tree(caller, name).await)? {
            return Ok(tree);
        }
        let from = self.message.tree_from.as_deref();
        let request = NewTree {
            name: name.to_owned(),
            from: from.map(|from| name_in(from, language)),
            language: from.is_none().then(|| language.to_string()),
            ..NewTree::default()
        };
        match trees.create_tree(&moderator, request).await {
            Err(error) if error.code != Code::NameTaken => Err(error),
            _ => trees.tree(caller, name).await,
        }
    }

    async fn known_animals(&mut self, language: Language) -> Result<KnownAnimals> {
        let name = (self.message.tree.as_ref()).or(self.tree().map(|tree| &tree.name));
        let name = name.cloned().unwrap_or_else(|| starter_name(language));
        let tree = self.find_or_create_tree(&name, language).await?;
        let query = SearchQuery {
            limit: Some(NAMES_READ),
            ..SearchQuery::default()
        };
        let animals = self.chat.trees.list_animals(self.caller, &name, query);
        let animals = animals.await?.items;
        let known = KnownAnimals {
            subject: tree.subject.clone(),
            names: animals.into_iter().map(|animal| animal.name).collect(),
            count: usize::try_from(tree.edition.animal_count).unwrap_or_default(),
        };
        // The stored reply must say which tree it quotes.
        self.named_tree = Some(tree);
        Ok(known)
    }

    async fn hint(&self, language: Language) -> Result<Effect> {
        let Some(GameInView::GoFish(table)) = &self.game else {
            return Ok(Effect::Nothing);
        };
        Ok(match self.chat.go_fish.hint_at(table, language).await {
            Ok(hint) => Effect::Found(Finding::Hint(hint.reason)),
            Err(error) => Effect::Refused(explain(error, language)?),
        })
    }

    /// Reads the sender's totals in this chat or, if the server named the chat, in the whole app.
    async fn stats(&self) -> Result<Finding> {
        let app = &*self.caller.app;
        let Some(player) = self.sender.player.as_ref().filter(|_| app != PUBLIC) else {
            return Ok(Finding::NoStats);
        };
        let mut db = self.chat.store.read().await?;
        let totals = match self.message.named_chat() {
            Some(chat) => {
                let members = db.members_called(app, chat, player).await?;
                members.into_iter().find(|member| member.player == *player)
            }
            None => db.player_totals(app, player).await?,
        };
        Ok(Finding::Stats(record(totals.unwrap_or_default())))
    }

    /// Reads the best players by each measure, for the dialogue to rank.
    async fn leaders(&self) -> Result<Finding> {
        if self.caller.require_own_app().is_err() {
            return Ok(Finding::NoStats);
        }
        let (mut db, mut leaders) = (self.chat.store.read().await?, Vec::new());
        let conversation = self.message.named_chat();
        let rankings: &[_] = match conversation {
            Some(_) => &[Ranking::ChatPoints, Ranking::Mystery],
            None => &[Ranking::Wins, Ranking::Taught, Ranking::Mystery],
        };
        for &ranking in rankings {
            let filter = LeaderFilter {
                app: &self.caller.app,
                conversation,
                ranking,
                after_score: i64::MAX,
                after_player: "",
            };
            leaders.extend(db.leaders(&filter, Finding::LEADERS).await?);
        }
        Ok(Finding::Leaders(leaders.into_iter().map(record).collect()))
    }
}

fn record(totals: PlayerTotals) -> PlayerRecord {
    PlayerRecord {
        player: totals.player,
        name: totals.display_name,
        go_fish_won: totals.go_fish_won,
        go_fish_drawn: totals.go_fish_drawn,
        go_fish_lost: totals.go_fish_lost,
        animals_won: totals.animals_won,
        animals_lost: totals.animals_lost,
        taught: totals.taught,
        mysteries_solved: totals.mystery_solved,
    }
}
