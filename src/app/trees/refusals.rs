//! Why a tree turns a lesson down.

use crate::{
    app::{Code, Error},
    words::messages,
};

messages! {
    pub enum LessonRefusal {
        SameAnimal { guess: String } = "lesson-same-animal",
        GuessedEarlier { guess: String } = "lesson-guessed-earlier",
        AlreadyAsked { question: String } = "lesson-already-asked",
        NeedsQuestion = "lesson-needs-question",
        NeedsAnswer = "lesson-needs-answer",
        NeitherYesNorNo { text: String } = "lesson-neither-yes-nor-no",
        Locked = "lesson-locked",
        Barred = "lesson-barred",
        BeingEdited = "lesson-being-edited",
        TreeFull { limit: &'static str, most: usize } = "lesson-tree-full",
        TreeReplaced = "lesson-tree-replaced",
        NodeRemoved = "lesson-node-removed",
        TaughtFirst = "lesson-taught-first",
    }
}

impl From<LessonRefusal> for Error {
    fn from(refusal: LessonRefusal) -> Self {
        use LessonRefusal::*;
        match refusal {
            SameAnimal { .. } | GuessedEarlier { .. } => {
                Error::said(Code::SameAnimal, refusal).in_field("animal")
            }
            AlreadyAsked { .. } => {
                Error::said(Code::QuestionAlreadyAsked, refusal).in_field("question")
            }
            NeedsQuestion => Error::said(Code::InvalidField, refusal).in_field("question"),
            NeedsAnswer => Error::said(Code::InvalidField, refusal).in_field("answer"),
            NeitherYesNorNo { .. } => Error::said(Code::UnknownAnswer, refusal).in_field("answer"),
            Locked => Error::said(Code::TreeLocked, refusal),
            Barred => Error::said(Code::PlayerBarred, refusal),
            BeingEdited => Error::said(Code::Unavailable, refusal).retry_after(5),
            TreeFull { .. } => Error::said(Code::TreeFull, refusal),
            TreeReplaced | NodeRemoved | TaughtFirst => Error::said(Code::TreeChanged, refusal),
        }
    }
}
