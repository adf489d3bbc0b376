//! Decides what to do about a message during a game of Mystery.

use super::{MysteryScene, Passage};
use crate::{
    animals::text::{self, MAX_QUESTION},
    chat::{
        dialogue::Dialogue,
        lines::MysteryLine,
        reaction::{Reaction, Step},
        reading::{Aim, Intent, Keyword},
        scene::Scene,
        speech::Speech,
    },
    mystery::{
        Play,
        query::{Meaning, Reading, Suggestion},
    },
};

/// A shorter word is too often one letter away from a name by chance, as "house" is from "mouse".
const SHORTEST_MISSPELT_NAME: usize = 6;

impl Dialogue {
    /// Deals with what has a meaning of its own in Mystery. Returns `None` for anything else.
    pub(in crate::chat) fn hear_in_mystery(
        &mut self,
        scene: &Scene,
        mystery: &MysteryScene,
        intent: &Intent,
    ) -> Option<Reaction> {
        Some(match intent {
            Intent::Attempt(text, aim) => self.attempt(scene, mystery, text, *aim),
            &Intent::Suggested(suggestion) => Step::TakeTurn(suggestion.into()).into(),
            Intent::Answer(answer) => match (self.offers.as_slice(), answer.leaning()) {
                ([], _) => return None,
                (&[meant], Some(true)) => Step::TakeTurn(meant.into()).into(),
                (_, Some(true)) => self.offer(scene.say(MysteryLine::WhichOne)),
                _ => {
                    self.offers.clear();
                    Reaction::go_on()
                }
            },
            Intent::Keyword(Keyword::Repeat) => Reaction::say(Passage::Recap.spoken(scene)),
            Intent::Keyword(Keyword::Hint) => Reaction::say(mystery.hint().spoken(scene)),
            Intent::Keyword(Keyword::GiveUp) => Step::Resign { is_goodbye: false }.into(),
            Intent::Keyword(Keyword::Goodbye) if mystery.can_wait => Reaction::goodbye(),
            _ => return None,
        })
    }

    /// Makes the move that a text means. A text that is not understood gets a reply only if its
    /// `aim` shows that it was meant for the game.
    fn attempt(&mut self, scene: &Scene, mystery: &MysteryScene, text: &str, aim: Aim) -> Reaction {
        let is_owed_reply = matches!(aim, Aim::Certain | Aim::Question);
        if mystery.is_void && is_owed_reply {
            return Step::Resign { is_goodbye: false }.into();
        }
        let Reading { meaning, is_move } = match text::clean(text, MAX_QUESTION) {
            Ok(text) => mystery.catalog.read(&text),
            Err(fault) if is_owed_reply => {
                return Reaction::nudge(scene.say(fault.in_lesson(false)));
            }
            Err(_) => return Reaction::ignore(),
        };
        // An exact name is meant for the game, even if it could also be a question, as "fly" could.
        let is_name = aim == Aim::Name && mystery.catalog.animal_meant(text).is_some();
        let aim = if is_name { Aim::Likely } else { aim };
        let may_move = aim != Aim::Name || is_move;
        let is_open = matches!(meaning, Meaning::Open(_));
        let offers = match meaning {
            Meaning::Question(query) if may_move => {
                return Step::TakeTurn(Play::Ask(query)).into();
            }
            Meaning::Guess(animal) if may_move => {
                return Step::TakeTurn(Play::Guess(animal)).into();
            }
            Meaning::Guess(animal) => vec![Suggestion::Guess(animal)],
            unsure => unsure.suggestions().to_vec(),
        };
        let deserves_reply = match (aim, offers.first()) {
            (Aim::Likely, Some(_)) => true,
            (Aim::Name, Some(&Suggestion::Guess(animal))) => {
                looks_misspelt(text, mystery.catalog.text(animal))
            }
            _ => is_owed_reply,
        };
        if !deserves_reply {
            return Reaction::ignore();
        }
        self.offers.clone_from(&offers);
        self.offer(Passage::NotUnderstood { offers, is_open }.spoken(scene))
    }

    /// Says this about a text that was not understood, with a button for each offer.
    fn offer(&self, speech: Speech) -> Reaction {
        Reaction {
            offers: self.offers.clone(),
            ..Reaction::nudge(speech)
        }
    }
}

/// Whether a lone word is more likely a try at this name than a word of chatter. People seldom get
/// the start of a name wrong.
fn looks_misspelt(typed: &str, name: &str) -> bool {
    let (typed, name) = (text::fold(typed), text::fold(name));
    let starts_alike = |word: &str| word.chars().take(2).eq(typed.chars().take(2));
    typed.chars().count() >= SHORTEST_MISSPELT_NAME
        && !typed.contains(' ')
        && name.split([' ', '\'']).any(starts_alike)
}
