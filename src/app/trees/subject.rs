//! Setting what a tree is about, such as countries, and the language of its texts.

use crate::{
    animals::subject::Subject,
    app::{Error, Result},
    words::Language,
};

/// Declares a request with its own fields, and then the four of a [`SubjectChange`].
macro_rules! with_subject {
    ($(#[$($attribute:tt)*])* pub struct $name:ident { $($field:tt)* }) => {
        $(#[$($attribute)*])*
        pub struct $name {
            $($field)*
            /// What the player thinks of, with its article: `a country`. A new tree has `an
            /// animal`.
            pub subject: Option<String>,
            /// The plural of the subject, such as `countries`. A new tree has `animals`.
            pub subject_plural: Option<String>,
            /// Whether names go without an article: "Is it Switzerland?". A new tree has false.
            pub proper_names: Option<bool>,
            /// The language of the tree's texts, as a tag such as `es`. A new tree has `en`.
            pub language: Option<String>,
        }

        impl $name {
            fn subject_change(&self) -> $crate::app::Result<$crate::app::trees::subject::SubjectChange> {
                use $crate::app::{input::optional_name, trees::subject::{SubjectChange, language}};
                Ok(SubjectChange {
                    singular: optional_name("subject", self.subject.as_deref())?,
                    plural: optional_name("subject_plural", self.subject_plural.as_deref())?,
                    proper_names: self.proper_names,
                    language: self.language.as_deref().map(language).transpose()?,
                })
            }
        }
    };
}
pub(super) use with_subject;

/// The settings of a subject that a request names, checked.
pub struct SubjectChange {
    pub singular: Option<String>,
    pub plural: Option<String>,
    pub proper_names: Option<bool>,
    pub language: Option<Language>,
}

impl SubjectChange {
    /// Returns the subject with the named settings replaced, and the others as they were.
    pub fn applied_to(&self, old: Subject) -> Subject {
        Subject {
            singular: self.singular.clone().unwrap_or(old.singular),
            plural: self.plural.clone().unwrap_or(old.plural),
            proper_names: self.proper_names.unwrap_or(old.proper_names),
            language: self.language.unwrap_or(old.language),
        }
    }
}

/// Finds the language with this tag, or refuses with a list of the tags on offer.
pub fn language(tag: &str) -> Result<Language> {
    Language::find(tag).ok_or_else(|| {
        let tags: Vec<_> = Language::offered().map(Language::tag).collect();
        Error::invalid("language", format!("must be one of {}", tags.join(", ")))
    })
}
