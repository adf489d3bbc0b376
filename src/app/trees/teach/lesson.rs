//! A lesson: what a player teaches, the checks on it, and the game that led up to it.

use std::ops::Deref;

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::{
    animals::{
        filter,
        game::Draft,
        ids::{NodeId, TermId},
        rules::Play,
        smart::percent,
        subject::Subject,
        text::{animal_key, question_key},
    },
    app::{
        Caller, Result, Spoken, Trees, off_thread,
        trees::{
            names::Likeness,
            refusals::LessonRefusal,
            texts::{key_of, typed, unfit},
        },
    },
    chat::read_answer,
    store::{Node, TermKind, Tree},
    words::Language,
};

/// A lesson whose texts have been cleaned.
pub struct Lesson {
    pub animal: String,
    /// The name as it was typed, with its article, which a tree outside English keeps.
    typed_animal: String,
    /// A question, and its answer for the new animal. Only a smart game may leave it out.
    pub contrast: Option<(String, bool)>,
}

/// A lesson that has been worded for one tree and put through the filter. That is slow work, so it
/// is done before the lesson's transaction begins.
pub struct PreparedLesson {
    lesson: Lesson,
    /// Which of the lesson's two texts the filter flagged.
    flagged: Vec<TermKind>,
}

/// What a game had asked and guessed before its lesson. A proposal stores this as JSON, so a field
/// may be added but never renamed.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct LessonContext {
    /// The guess at which the lesson was given. A smart game has no nodes.
    pub node: Option<NodeId>,
    /// The last wrong guess, which the lesson's question tells from the new animal.
    pub wrong: Option<TermId>,
    /// Every animal that the player refused in the game, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub wrong_guesses: Vec<TermId>,
    /// The questions that the player answered, each with a percentage of yes.
    pub answers: Vec<(TermId, u8)>,
}

impl LessonContext {
    /// Returns the context of a player who has followed a path down to the guess at its end.
    pub fn of_path(path: &[Node]) -> Self {
        let answer = |step: &[Node]| (step[0].term, percent(step[0].if_yes == Some(step[1].id)));
        Self {
            node: path.last().map(|guess| guess.id),
            wrong: path.last().map(|guess| guess.term),
            wrong_guesses: Vec::new(),
            answers: path.windows(2).map(answer).collect(),
        }
    }
}

impl Trees {
    /// Words a lesson as this tree words its texts, and puts it through the filter.
    ///
    /// A lesson about a known animal gets that animal's name: "bunnies" becomes "rabbit". But an
    /// alias of one of the `wrong_guesses` stays as it is. Someone who says no to "owl" and teaches
    /// "barn owl" means a narrower kind.
    pub(in crate::app) async fn prepare_lesson(
        &self,
        caller: &Caller,
        tree: &Tree,
        mut lesson: Lesson,
        wrong_guesses: &[TermId],
    ) -> Result<PreparedLesson> {
        let name = tree.subject.taught_name(&lesson.typed_animal);
        lesson.animal = name.map_err(|fault| unfit(TermKind::Animal, "animal", fault))?;
        lesson.contrast =
            (lesson.contrast).map(|(question, answer)| (tree.subject.punctuated(question), answer));
        if let Some(same) = self.same_animal(caller, tree, &lesson.animal).await?
            && !(same.likeness == Likeness::Alias && wrong_guesses.contains(&same.animal.id))
            && same.animal.folded != animal_key(&lesson.animal)
        {
            lesson.animal = same.animal.wording;
        }
        let language = tree.subject.language;
        off_thread(move || {
            let texts = lesson.texts();
            let flagged = texts.filter(|(_, text)| filter::flag(text, language).is_some());
            let flagged = flagged.map(|(kind, _)| kind).collect();
            PreparedLesson { lesson, flagged }
        })
        .await
    }
}

impl PreparedLesson {
    /// Returns the texts that the filter flagged.
    pub fn flagged_texts(&self) -> Vec<(TermKind, &str)> {
        let is_flagged = |(kind, _): &(TermKind, &str)| self.flagged.contains(kind);
        self.texts().filter(is_flagged).collect()
    }
}

impl Deref for PreparedLesson {
    type Target = Lesson;

    fn deref(&self) -> &Lesson {
        &self.lesson
    }
}

impl Lesson {
    /// Makes a lesson of texts that have already been cleaned, as chat's have.
    pub fn new(animal: &str, contrast: Option<(String, bool)>) -> Self {
        Self {
            animal: animal.to_owned(),
            typed_animal: animal.to_owned(),
            contrast,
        }
    }

    /// Cleans and checks a request's fields. The answer may be in English or in `language`.
    pub fn parse(
        animal: &str,
        question: Option<&str>,
        answer: Option<&Spoken>,
        language: Language,
    ) -> Result<Self> {
        let typed_animal = animal.to_owned();
        let animal = typed(TermKind::Animal, "animal", animal)?;
        let question = question
            .map(|raw| typed(TermKind::Question, "question", raw))
            .transpose()?;
        let contrast = match (question, answer) {
            (None, None) => None,
            (None, Some(_)) => return Err(LessonRefusal::NeedsQuestion.into()),
            (Some(_), None) => return Err(LessonRefusal::NeedsAnswer.into()),
            (Some(question), Some(spoken)) => {
                let answer = match read_answer(&spoken.0, false, language) {
                    Play::Answer(answer) => answer.as_bool(),
                    _ => None,
                };
                let answer = answer.ok_or_else(|| LessonRefusal::NeitherYesNorNo {
                    text: spoken.quoted(),
                })?;
                Some((question, answer))
            }
        };
        Ok(Self {
            animal,
            typed_animal,
            contrast,
        })
    }

    /// Returns the lesson's name, and its question if it has one.
    pub fn texts(&self) -> impl Iterator<Item = (TermKind, &str)> {
        let question = self.contrast.as_ref();
        let question = question.map(|(text, _)| (TermKind::Question, text.as_str()));
        [(TermKind::Animal, self.animal.as_str())]
            .into_iter()
            .chain(question)
    }

    /// Spells the lesson so that two that mean the same are equal, for checking an idempotency key.
    pub fn canonical(&self) -> String {
        let contrast = self.contrast.as_ref();
        let contrast = contrast.map(|(text, answer)| (key_of(TermKind::Question, text), answer));
        json!(["lesson", key_of(TermKind::Animal, &self.animal), contrast]).to_string()
    }

    /// Returns the lesson as a game keeps it when it cannot be stored.
    pub fn draft(&self) -> Draft {
        let (question, answer) = self.contrast.clone().unzip();
        Draft {
            animal: self.animal.clone(),
            question,
            answer,
        }
    }

    /// Refuses a lesson about an animal that the player has said no to. The names of the wrong
    /// guesses are given oldest first.
    pub fn check_not_guessed<Name: AsRef<str>>(
        &self,
        subject: &Subject,
        names: &[Name],
    ) -> Result<()> {
        let key = animal_key(&self.animal);
        let is_same = |name: &Name| animal_key(name.as_ref()) == key;
        let Some(at) = names.iter().rposition(is_same) else {
            return Ok(());
        };
        let guess = subject.phrase(names[at].as_ref());
        Err(match at + 1 == names.len() {
            true => LessonRefusal::SameAnimal { guess }.into(),
            false => LessonRefusal::GuessedEarlier { guess }.into(),
        })
    }

    /// Refuses a lesson whose question is one of those already `asked`.
    pub fn check_not_asked<'a>(&self, mut asked: impl Iterator<Item = &'a str>) -> Result<()> {
        if let Some((question, _)) = &self.contrast
            && asked.any(|asked| question_key(asked) == question_key(question))
        {
            let question = question.clone();
            return Err(LessonRefusal::AlreadyAsked { question }.into());
        }
        Ok(())
    }

    /// Refuses a lesson that repeats a question of a path, or the guess at its end.
    pub fn check_fits_path(&self, subject: &Subject, path: &[Node]) -> Result<()> {
        let Some((guess, questions)) = path.split_last() else {
            return Ok(());
        };
        self.check_not_guessed(subject, &[&guess.wording])?;
        self.check_not_asked(questions.iter().map(|node| node.wording.as_str()))
    }

    /// Returns the lesson's question and answer, and refuses a lesson that has none.
    pub fn require_contrast(&self) -> Result<&(String, bool)> {
        Ok(self.contrast.as_ref().ok_or(LessonRefusal::NeedsQuestion)?)
    }
}
