//! Replies that make no move: the greeting, the list, a hint, and statistics.

use super::{game::Game, turn::Turn};
use crate::{
    animals::filter,
    app::{PUBLIC, Result, trees::starter_name},
    chat::{Aside, AsideLine, Button, Decision, KnownAnimals, Scene, Speech},
    store::{LeaderFilter, PlayerTotals, Ranking},
    words::Message,
};

const LEADERS: usize = 10;

#[derive(Clone, Default)]
pub struct Told {
    pub speech: Speech,
    pub buttons: Vec<Button>,
}

impl From<Speech> for Told {
    fn from(speech: Speech) -> Self {
        Self {
            speech,
            buttons: Vec::new(),
        }
    }
}

impl Turn<'_> {
    /// A moderator's order is carried out by a commit of its own. `done` keeps what came of it, so
    /// that it is not carried out again if the reply has to be.
    pub async fn tell(
        &mut self,
        decision: Decision,
        scene: &Scene,
        done: &mut Option<Told>,
    ) -> Result<Told> {
        let speech = match decision {
            Decision::Aside(Aside::Moderate(order)) => {
                let told = match done.take() {
                    Some(told) => told,
                    None => self.moderate(&order, scene).await?,
                };
                if !told.buttons.is_empty() {
                    // Held texts are kept nowhere but in the queue.
                    self.key = None;
                }
                return Ok(done.insert(told).clone());
            }
            Decision::Aside(Aside::Stats) => self.stats(scene).await?,
            Decision::Aside(Aside::Leaderboard) => self.leaderboard(scene).await?,
            Decision::List => {
                let known = self.known_animals(scene).await?;
                known.list(&self.scene_of_tree(scene))
            }
            Decision::Greet => match self.known_animals(scene).await {
                Err(error) if error.is_failure() => return Err(error),
                known => KnownAnimals::greeting(&self.scene_of_tree(scene), known.ok().as_ref()),
            },
            Decision::Hint => self.hint(scene).await?,
            Decision::Say(speech) | Decision::Nudge(speech) => speech,
            Decision::Goodbye | Decision::LookUp(_) | Decision::Take(_) => Speech::default(),
        };
        Ok(speech.into())
    }

    /// With the subject of the tree that has just been read, which decides its names' articles.
    fn scene_of_tree(&self, scene: &Scene) -> Scene {
        Scene {
            language: scene.language,
            ..self.scene(true)
        }
    }

    async fn known_animals(&mut self, scene: &Scene) -> Result<KnownAnimals> {
        let name = self
            .message
            .tree
            .as_ref()
            .or(self.tree().map(|tree| &tree.name));
        let name = name
            .cloned()
            .unwrap_or_else(|| starter_name(scene.language));
        let tree = self
            .chat
            .tree_for_chat(
                self.caller,
                &name,
                self.message.tree_from.as_deref(),
                scene.language,
            )
            .await?;
        self.chat
            .known_animals(self.caller, self.named_tree.insert(tree))
            .await
    }

    async fn hint(&mut self, scene: &Scene) -> Result<Speech> {
        let Some(Game::GoFish(table)) = &self.game else {
            return Ok(Speech::default());
        };
        match self.chat.go_fish.hint_at(table, scene.language).await {
            Ok(hint) => Ok(Speech::of(hint.reason)),
            Err(refusal) => self.explain(refusal, scene),
        }
    }

    /// The chat whose games count. One that the server has named counts the whole app's.
    fn named_chat(&self) -> Option<&str> {
        let address = &self.message.address;
        address.player.as_ref().map(|_| address.name.as_str())
    }

    async fn stats(&self, scene: &Scene) -> Result<Speech> {
        let app = &*self.caller.app;
        let Some(player) = self.sender().player.filter(|_| app != PUBLIC) else {
            return Ok(scene.say(AsideLine::NoStats));
        };
        let mut db = self.chat.store.read().await?;
        let totals = match self.named_chat() {
            Some(chat) => db
                .members_called(app, chat, &player)
                .await?
                .into_iter()
                .find(|one| one.player == player),
            None => db.player_totals(app, &player).await?,
        };
        let totals = totals.unwrap_or_default();
        let go_fish = AsideLine::GoFishStats {
            won: totals.go_fish_won,
            drawn: totals.go_fish_drawn,
            lost: totals.go_fish_lost,
        };
        let animals = AsideLine::AnimalsStats {
            title: scene.title(),
            won: totals.animals_won,
            lost: totals.animals_lost,
            taught: totals.taught,
        };
        Ok(scene.say(go_fish).then(scene.say(animals)))
    }

    /// The best at either game, by their wins at both.
    async fn leaderboard(&self, scene: &Scene) -> Result<Speech> {
        if self.caller.require_own_app().is_err() {
            return Ok(scene.say(AsideLine::NoStats));
        }
        let (mut db, mut leaders) = (self.chat.store.read().await?, Vec::new());
        for ranking in [Ranking::Wins, Ranking::Animals] {
            let filter = LeaderFilter {
                app: &self.caller.app,
                conversation: self.named_chat(),
                ranking,
                after_score: i64::MAX,
                after_player: "",
            };
            leaders.extend(db.leaders(&filter, LEADERS).await?);
        }
        let wins = |one: &PlayerTotals| one.go_fish_won + one.animals_won;
        leaders
            .retain(|one| wins(one) + one.go_fish_drawn + one.go_fish_lost + one.animals_lost > 0);
        leaders.sort_by(|a, b| wins(b).cmp(&wins(a)).then(a.player.cmp(&b.player)));
        leaders.dedup_by(|a, b| a.player == b.player);
        if leaders.is_empty() {
            return Ok(scene.say(AsideLine::NoLeaders));
        }
        let lines = (1..=LEADERS).zip(leaders).map(|(place, one)| {
            let name = one.display_name.filter(|name| filter::is_fit_to_show(name));
            let name = name.unwrap_or_else(|| AsideLine::Unnamed.say(scene.language));
            scene.say(AsideLine::Leader {
                place,
                name,
                go_fish: one.go_fish_won,
                animals: one.animals_won,
            })
        });
        Ok(lines.fold(
            scene.say(AsideLine::Leaders {
                title: scene.title(),
            }),
            Speech::then,
        ))
    }
}
