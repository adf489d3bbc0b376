//! The buttons on offer. Pressing one is the same as typing its label.

use super::{Dialogue, Scene, dialogue::Awaited, lines::capitalised};

pub struct Button {
    pub label: String,
    pub action: String,
}

impl Dialogue {
    /// `stamp` tells this moment of this conversation from every other.
    pub fn buttons(&self, scene: &Scene, stamp: &str) -> Vec<Button> {
        let button = |label: String| {
            let name = label.replace(|c: char| !c.is_ascii_alphanumeric(), "");
            let action = format!("{stamp}.{}", name.to_ascii_lowercase());
            Button { label, action }
        };
        self.labels(scene).into_iter().map(button).collect()
    }

    fn labels(&self, scene: &Scene) -> Vec<String> {
        let mut labels = Vec::new();
        let others: &[&str] = match self.awaited(scene) {
            Awaited::Game => {
                labels.extend(self.choice.as_ref().map(|_| "Play again".to_owned()));
                &["Go Fish", "Animals", "20 Questions", "List", "Rules"]
            }
            Awaited::Ask(table) => {
                labels.extend(table.ranks().iter().map(|rank| capitalised(rank.plural())));
                &["Hint", "Quit"]
            }
            Awaited::Target(table, _) => {
                let targets = table.targets().into_iter();
                labels.extend(targets.map(|seat| table.name(seat).to_owned()));
                &["Back"]
            }
            Awaited::Answer(quiz) => {
                labels.extend(quiz.answers.iter().map(|answer| answer.label().to_owned()));
                match quiz.answered {
                    0 => &["Quit"],
                    _ => &["Undo", "Quit"],
                }
            }
            Awaited::Question(quiz) if quiz.is_smart => &["Skip", "Undo", "Quit"],
            Awaited::Name | Awaited::Question(_) => &["Undo", "Quit"],
            Awaited::Contrast | Awaited::Consent(_) => &["Yes", "No", "Undo", "Quit"],
        };
        labels.extend(others.iter().map(|&label| label.to_owned()));
        labels
    }
}
