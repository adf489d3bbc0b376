//! The end of every reply: what the dialogue waits for.

use super::{Dialogue, Piece, Quiz, Scene, Speech, dialogue::Awaited, lines};

const MENU: &str = "What shall we play: Go Fish, Animals or 20 Questions?";
const AGAIN: &str = "Shall we play again? You can also pick Go Fish, Animals or 20 Questions.";

impl Dialogue {
    /// Tells of the move just made, and goes on from it.
    pub fn report(&self, scene: &Scene) -> Speech {
        let narration = Speech::default().piece(Piece::Narration);
        match (self.awaited(scene), scene) {
            (Awaited::Answer(_), _) => narration,
            (Awaited::Ask(table), _) => narration.then(Speech::of(lines::standing(table))),
            (Awaited::Game | Awaited::Target(..), _) => narration.then(self.prompt(scene)),
            // The game asks for a whole lesson at once, and the dialogue a part at a time.
            _ => Speech::of("I give up! ").followed_by(self.prompt(scene)),
        }
    }

    pub fn prompt(&self, scene: &Scene) -> Speech {
        let animal = self.animal.as_deref().unwrap_or_default();
        let question = self.question.as_deref().unwrap_or_default();
        match self.awaited(scene) {
            Awaited::Game if matches!(scene, Scene::NoGame) => Speech::of(MENU),
            Awaited::Game => Speech::of(AGAIN),
            Awaited::Ask(table) => {
                let whom = self.target.map(|seat| format!("{} ", table.name(seat)));
                let ask = format!("What do you ask {}for?", whom.unwrap_or_default());
                Speech::of(lines::standing(table)).then(Speech::of(ask))
            }
            Awaited::Target(_, rank) => {
                Speech::of(format!("Whom do you ask for {}?", rank.plural()))
            }
            Awaited::Answer(_) => Speech::default().piece(Piece::Prompt),
            Awaited::Name => Speech::of("What animal were you thinking of?"),
            Awaited::Question(quiz) => {
                let plea = Speech::of("Give me a yes/no question that tells ").animal(animal);
                let end = if quiz.is_smart {
                    ", or say \"skip\"."
                } else {
                    "."
                };
                from_guess(plea, quiz).text(end)
            }
            Awaited::Contrast => Speech::of("And what is the answer for ")
                .animal(animal)
                .text("? ")
                .question(question),
            Awaited::Consent(quiz) => {
                let answer = if self.answer == Some(true) {
                    "yes"
                } else {
                    "no"
                };
                let lesson = Speech::of(format!("You gave me a {answer} to \""))
                    .question(question)
                    .text("\" Shall I use that to tell ")
                    .animal(animal);
                from_guess(lesson, quiz).text("?")
            }
        }
    }
}

fn from_guess(speech: Speech, quiz: &Quiz) -> Speech {
    match &quiz.guess {
        Some(guess) => speech.text(" from ").animal(guess),
        None => speech.text(" from other animals"),
    }
}
