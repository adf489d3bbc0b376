//! Mystery in a group: everyone asks and guesses, and it takes two people to give up.

use serde::{Deserialize, Serialize};

use super::{Channel, Group, Remark};
use crate::{
    chat::{
        dialogue::Dialogue,
        lines::MysteryLine,
        mystery::{self, MysteryScene},
        reaction::{Reaction, Step},
        reading::{Aim, Intent, Keyword, Title},
        speech::Speech,
    },
    mystery::Reason,
};

/// For this long, a "yes" answers a "Did you mean…?", and a wish to give up waits for someone to
/// second it.
const PATIENCE_MILLIS: i64 = 120_000;

/// What a group remembers about its game of Mystery.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Guessers {
    /// Whether anyone but the person who started the game may have taken a turn.
    is_shared: bool,
    /// The person who was last asked "Did you mean…?"
    asker: Option<Remark>,
    /// The person who has asked to give up since the last turn.
    quitter: Option<Remark>,
}

impl Group {
    /// Decides what to do about a message during a game of Mystery.
    pub(super) fn in_mystery(
        &mut self,
        dialogue: &mut Dialogue,
        channel: &Channel,
        mystery: &MysteryScene,
        intent: Intent,
    ) -> Reaction {
        let intent = match intent {
            Intent::Keyword(Keyword::GiveUp | Keyword::Quit | Keyword::EndTable) => {
                return self.give_up(channel, mystery);
            }
            Intent::Play(wish) if wish.title == Some(Title::Daily) && mystery.is_todays() => {
                Intent::Keyword(Keyword::Repeat)
            }
            Intent::Play(wish) => return self.start_game(dialogue, channel, &wish),
            // A game that has been left must not answer every "is it…?" for days.
            Intent::Attempt(text, Aim::Question) if channel.is_abandoned() => {
                Intent::Attempt(text, Aim::Likely)
            }
            Intent::Answer(_) if channel.recent(self.guessers.asker) == Some(channel.sender.id) => {
                intent
            }
            Intent::Attempt(..) | Intent::Suggested(_) | Intent::Keyword(Keyword::Hint) => intent,
            _ => return Reaction::ignore(),
        };
        let reaction = dialogue.hear_in_mystery(&channel.public, mystery, &intent);
        let reaction = reaction.unwrap_or_else(Reaction::ignore);
        if reaction.offers.is_empty() {
            return reaction;
        }
        // The offers are announced, since anyone may press their buttons.
        self.guessers.asker = Some(channel.remark());
        reaction.publicly(channel.by_sender())
    }

    /// Ends the game if nobody else would mind, or if the sender is the second to ask. A moderator
    /// may ask twice.
    fn give_up(&mut self, channel: &Channel, mystery: &MysteryScene) -> Reaction {
        let sender = &channel.sender;
        let first = channel.recent(self.guessers.quitter);
        let is_seconded = first.is_some_and(|first| first != sender.id || sender.is_moderator);
        let is_left = channel.is_abandoned() && !mystery.is_todays();
        if is_seconded || is_left || self.is_senders_mystery(channel) {
            return Step::Resign { is_goodbye: false }.into();
        }
        self.guessers.quitter = Some(channel.remark());
        let name = channel.senders_name();
        Reaction::say(channel.public.say(MysteryLine::WantsToGiveUp { name }))
    }

    /// Whether the sender started the game, and nobody else has played in it.
    pub(super) fn is_senders_mystery(&self, channel: &Channel) -> bool {
        channel.sender.is_thinker && !self.guessers.is_shared
    }

    /// Keeps track of who is playing, after a step that has been taken.
    pub fn note_guesser(&mut self, channel: &Channel, step: &Step) {
        let Some(mystery) = channel.public.mystery_in_play() else {
            return;
        };
        self.guessers.quitter = None;
        self.guessers.is_shared |= match step.starts_game() {
            true => !mystery.game.history().is_empty(),
            false => !channel.sender.is_thinker,
        };
    }
}

impl Channel {
    /// Tells everyone of a step in a game of Mystery, and of who took it.
    pub(super) fn report_mystery(&self, mystery: &MysteryScene, step: &Step) -> Speech {
        let (scene, name) = (&self.public, self.senders_name());
        let report = mystery::report(scene, mystery, step);
        match (step, mystery.game.ending()) {
            (Step::Start(_), None) => report.then(scene.say(MysteryLine::AnyoneMayAsk)),
            (Step::TakeTurn(_), Some(Reason::Solved)) => {
                scene.say(MysteryLine::Winner { name }).and(report)
            }
            (Step::TakeTurn(_), _) => self.by_sender().and(report),
            _ => report,
        }
    }

    /// Returns the sender's name, to stand before the reply to their question.
    fn by_sender(&self) -> Speech {
        let name = self.senders_name();
        self.public.say(MysteryLine::Asker { name })
    }

    /// Returns who made a remark, unless that was too long ago.
    fn recent(&self, remark: Option<Remark>) -> Option<u64> {
        let remark = remark.filter(|remark| self.now - remark.at <= PATIENCE_MILLIS);
        remark.map(|remark| remark.sender)
    }
}
