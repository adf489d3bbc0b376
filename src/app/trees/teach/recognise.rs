//! Which animal a lesson is about.

use super::lesson::Lesson;
use crate::{
    animals::{ids::TermId, text::animal_key},
    app::{Caller, Result, Trees, trees::texts::unfit},
    store::{TermKind, Tree},
};

impl Trees {
    /// Gives the lesson the tree's own name for its animal, or else the name as such a tree keeps
    /// it. `refused` is the wrong guess.
    pub(in crate::app) async fn recognise(
        &self,
        caller: &Caller,
        tree: &Tree,
        mut lesson: Lesson,
        refused: Option<TermId>,
    ) -> Result<Lesson> {
        let name = tree.subject.taught_name(&lesson.typed_animal);
        lesson.animal = name.map_err(|fault| unfit(TermKind::Animal, "animal", fault))?;
        lesson.contrast =
            (lesson.contrast).map(|(question, answer)| (tree.subject.punctuated(question), answer));
        if let Some(same) = self.same_animal(caller, tree, &lesson.animal).await?
            && same.is_meant_after(refused)
            && same.animal.folded != animal_key(&lesson.animal)
        {
            lesson.animal = same.animal.wording;
        }
        Ok(lesson)
    }
}
