//! Gathers a lesson one part at a time. A bad part is refused as soon as it is given.

use super::{
    dialogue::{Awaited, Dialogue, LessonPart},
    lines::ChatLine,
    reaction::{Reaction, Recognition, Step, Task},
    scene::{InView, Scene},
};
use crate::animals::text::{self, TextError, question_key};

impl Dialogue {
    /// Checks the animal's name, and asks for it to be looked up in the tree.
    pub(super) fn hear_name(&self, scene: &Scene, typed: &str) -> Reaction {
        match scene.subject.taught_name(typed) {
            Ok(name) => Task::LookUp(name).into(),
            Err(fault) => refuse(scene, LessonPart::Animal, fault),
        }
    }

    /// Goes on from a name that has been looked up.
    pub(super) fn recognise(
        &mut self,
        scene: &Scene,
        name: String,
        recognition: Recognition,
    ) -> Reaction {
        let (animal, suggestion) = match recognition {
            Recognition::Known(known) => (known, None),
            Recognition::Near(known) => (name, Some(known)),
            Recognition::New => (name, None),
            Recognition::Refused(guess) => {
                self.take_back(LessonPart::Animal);
                let line = match &scene.game {
                    InView::Animals(game) if game.guess.as_ref() == Some(&guess) => {
                        ChatLine::JustGuessed
                    }
                    _ => ChatLine::GuessedEarlier,
                };
                return Reaction::say(scene.say(line)).retiring_buttons();
            }
        };
        (self.animal, self.suggestion) = (Some(animal), suggestion);
        match self.awaited(scene) {
            Awaited::Answer(_) => Reaction::from(Step::Reveal).retiring_buttons(),
            _ => self.teach_if_whole(),
        }
    }

    /// Applies the answer to "Did you mean…?"
    pub(super) fn settle_spelling(&mut self, is_meant: bool) -> Reaction {
        match self.suggestion.take().filter(|_| is_meant) {
            Some(meant) => Reaction::from(Task::LookUp(meant)).retiring_buttons(),
            None => self.teach_if_whole(),
        }
    }

    /// Checks and notes the lesson's question, and goes on with `then`.
    pub(super) fn hear_question(
        &mut self,
        scene: &Scene,
        typed: &str,
        answer: Option<bool>,
        then: fn(&Self) -> Reaction,
    ) -> Reaction {
        let question = match text::taught_question(typed) {
            Ok(question) => scene.subject.punctuated(question),
            Err(fault) => return refuse(scene, LessonPart::Question, fault),
        };
        let key = question_key(&question);
        let is_same = |asked: &String| question_key(asked) == key;
        if matches!(&scene.game, InView::Animals(game) if game.asked.iter().any(is_same)) {
            return Reaction::say(scene.say(ChatLine::AlreadyAsked));
        }
        (self.question, self.answer) = (Some(question), answer);
        then(self).retiring_buttons()
    }

    /// Teaches the lesson if it has all of its parts, and otherwise asks for the next.
    pub(super) fn teach_if_whole(&self) -> Reaction {
        match (self.answer, &self.suggestion) {
            (Some(_), None) => self.teach(),
            _ => Reaction::go_on().retiring_buttons(),
        }
    }

    /// Teaches the lesson with the parts that it has.
    pub(super) fn teach(&self) -> Reaction {
        let contrast = self.question.clone().zip(self.answer);
        let lesson = |animal| Reaction::from(Step::Teach { animal, contrast }).retiring_buttons();
        self.animal.clone().map_or_else(Reaction::go_on, lesson)
    }
}

fn refuse(scene: &Scene, part: LessonPart, fault: TextError) -> Reaction {
    Reaction::say(scene.say(fault.in_lesson(matches!(part, LessonPart::Animal))))
}
