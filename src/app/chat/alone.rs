//! Answering one person.

use super::{
    aside::Told,
    conversation::Pending,
    message::Said,
    reply::Words,
    step::{Taken, Taker},
    turn::Turn,
    wire::ChatView,
};
use crate::{
    app::{
        Result,
        games::{Attempt, Source, Stop},
    },
    chat::{Button, Decision, Line, Scene, Speech, Step},
};

impl Turn<'_> {
    pub async fn answer_alone(mut self, told: &mut Option<Told>) -> Attempt<ChatView> {
        let scene = self.scene(false);
        let mut news = Speech::default();
        if self.conversation.state.game.is_some() && self.game.is_none() {
            self.conversation.state.forget_game();
            news = scene.say(Line::GameGone);
        }
        let mut buttons = Vec::new();
        let mut words = match self.decide(&scene).await? {
            Decision::Take(step) => {
                let taker = self.taker();
                return self.take(&step, taker).await;
            }
            _ if self.source() == Source::Cache => return Err(Stop::Stale),
            Decision::Goodbye => return self.reply(farewell(&scene), buttons, &scene).await,
            Decision::Nudge(speech) => Words {
                understood: false,
                ..Words::of(speech)
            },
            decision => {
                let told = self.tell(decision, &scene, told).await?;
                buttons = told.buttons;
                Words::of(told.speech)
            }
        };
        let prompt = self.conversation.state.dialogue.prompt(&scene);
        words.speech = news.then(words.speech).then(prompt);
        self.reply(words, buttons, &scene).await
    }

    async fn decide(&mut self, scene: &Scene) -> Result<Decision> {
        let before = self.conversation.state.dialogue.clone();
        let decision = match &self.message.said {
            Said::Text(text) => self.conversation.state.dialogue.hear(scene, text),
            Said::Action(action) => {
                let Some(button) = self.pressed(action, before.buttons(scene)) else {
                    return Ok(Decision::Nudge(scene.say(Line::StaleButton)));
                };
                self.conversation.state.retire_buttons();
                self.conversation.state.dialogue.press(scene, button)
            }
        };
        let decision = self.look_up(scene, decision).await?;
        if self.conversation.state.dialogue != before {
            self.conversation.state.retire_buttons();
        }
        Ok(decision)
    }

    async fn take(mut self, step: &Step, taker: Taker<'_>) -> Attempt<ChatView> {
        let source = self.source();
        let taken = self.chat.take_step(taker, self.game.take(), step).await;
        match taken.map_err(|stop| source.distrust(stop)) {
            Ok(Taken { game, unsaved }) => {
                (self.game, self.unsaved) = (Some(game), unsaved);
                self.report(step).await
            }
            Err(Stop::Stale) => Err(Stop::Stale),
            Err(Stop::Error(error)) if error.is_failure() => Err(error.into()),
            Err(Stop::Error(refusal)) => {
                self.read_game().await?;
                let scene = self.scene(false);
                let why = self.explain(refusal, &scene)?;
                let words = Words::of(why.then(self.conversation.state.dialogue.prompt(&scene)));
                self.reply(words, Vec::new(), &scene).await
            }
        }
    }

    /// Tells of the step that has brought the game to where it is.
    async fn report(mut self, step: &Step) -> Attempt<ChatView> {
        let scene = self.scene(false);
        self.go_on_from(step, &scene);
        let words = match step {
            Step::Resign { is_goodbye: true } => farewell(&scene),
            _ => Words::of(self.conversation.state.dialogue.report(&scene)),
        };
        self.reply(words, Vec::new(), &scene).await
    }

    /// Stores the reply to a message that 1.0.0 left half done, making its move only if need be.
    pub async fn resume(mut self, pending: Pending) -> Attempt<ChatView> {
        let Pending {
            step,
            idempotency,
            move_key,
            tree,
            display_name,
        } = pending;
        self.key = Some(idempotency);
        self.read_game().await?;
        let mut moves = self
            .game
            .iter()
            .flat_map(|game| &game.seated().stored.moves);
        let was_made = moves.any(|made| made.idempotency_key.as_ref() == Some(&move_key));
        if !matches!(step, Step::Start(_)) && (was_made || self.game.is_none()) {
            return self.report(&step).await;
        }
        let mut taker = self.taker();
        (taker.person.display_name, taker.tree) = (display_name, tree.as_deref());
        self.take(&step, taker).await
    }

    /// `buttons` come before the dialogue's own.
    async fn reply(
        self,
        words: Words,
        mut buttons: Vec<Button>,
        scene: &Scene,
    ) -> Attempt<ChatView> {
        buttons.extend(self.conversation.state.dialogue.buttons(scene));
        let reply = self.reply_of(words, self.actions(buttons, scene), scene.language);
        self.commit(reply).await
    }
}

fn farewell(scene: &Scene) -> Words {
    Words {
        goodbye: true,
        ..Words::of(scene.say(Line::Goodbye))
    }
}
