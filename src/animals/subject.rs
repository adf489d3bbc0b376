//! What a tree is about, and how its names stand in a sentence.

use serde::{Deserialize, Serialize};

use super::{
    article::with_article,
    names::Grammar,
    text::{self, MAX_NAME, MAX_QUESTION, TextError},
    zoo,
};
use crate::words::{Language, Message, messages};

/// What a tree is about. A tree's history stores it as JSON, so a field may be added but never
/// renamed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Subject {
    /// What the player thinks of, with its article: "a country".
    pub singular: String,
    pub plural: String,
    /// Whether names go without an article: "Is it Switzerland?"
    pub proper_names: bool,
    /// The language of the tree's texts.
    pub language: Language,
}

messages! {
    enum Wording<'a> {
        AnAnimal = "subject-an-animal",
        Animals = "subject-animals",
        Guess { name: &'a str } = "subject-guess",
        BareGuess { name: &'a str } = "subject-bare-guess",
        BareName { name: &'a str } = "subject-bare-name",
        GiveArticle { example: &'a str } = "subject-give-article",
        Question { text: &'a str } = "subject-question",
    }
}

impl Default for Subject {
    fn default() -> Self {
        Self {
            singular: Self::AN_ANIMAL.to_owned(),
            plural: Self::ANIMALS.to_owned(),
            proper_names: false,
            language: Language::ENGLISH,
        }
    }
}

impl Subject {
    /// The default subject as it is stored. Each language shows it in its own words.
    pub const AN_ANIMAL: &str = "an animal";
    pub const ANIMALS: &str = "animals";

    pub fn is_animals(&self) -> bool {
        self.singular == Self::AN_ANIMAL && self.plural == Self::ANIMALS
    }

    /// Returns the subject in the singular, with its article.
    pub fn one(&self, language: Language) -> String {
        match self.singular.as_str() {
            Self::AN_ANIMAL => Wording::AnAnimal.say(language),
            own => own.to_owned(),
        }
    }

    /// Returns the subject in the plural.
    pub fn many(&self, language: Language) -> String {
        match self.plural.as_str() {
            Self::ANIMALS => Wording::Animals.say(language),
            own => own.to_owned(),
        }
    }

    /// Returns a name as it stands in a sentence: "a cow", or "eine Kuh". A name that needs an
    /// article, and for which none is known, stands in quotation marks.
    pub fn phrase(&self, name: &str) -> String {
        self.with_article(name)
            .unwrap_or_else(|| Wording::BareName { name }.say(self.language))
    }

    /// Gives a name the article that it needs. An English article follows from the name's sound.
    /// In other languages the name must bring its own, or be one of the zoo's.
    fn with_article(&self, name: &str) -> Option<String> {
        if self.works_out_articles() {
            return Some(with_article(name));
        }
        if !self.stores_articles() || self.grammar().article_of(name).is_some() {
            return Some(name.to_owned());
        }
        zoo::article(self.language, name).map(|article| format!("{article} {name}"))
    }

    /// Returns the sentence that asks a teacher to give a name with its article, if this tree
    /// cannot work the article out.
    pub fn article_request(&self, language: Language) -> Option<String> {
        self.stores_articles().then(|| {
            let example = &self.one(self.language);
            Wording::GiveArticle { example }.say(language)
        })
    }

    /// Cleans a name that a player typed, so that it can be stored. The name loses its article only
    /// in English, where [`Self::phrase`] gives it one again.
    pub fn taught_name(&self, typed: &str) -> Result<String, TextError> {
        match self.works_out_articles() {
            true => text::taught_animal(typed),
            false => text::clean(typed, MAX_NAME).map(|name| self.with_small_article(name)),
        }
    }

    /// Puts a name's article in lower case. A phone types "Un perro", but the name will stand
    /// inside a sentence.
    fn with_small_article(&self, mut name: String) -> String {
        if self.stores_articles() {
            let end = self.grammar().article_of(&name).map_or(0, str::len);
            name[..end].make_ascii_lowercase();
        }
        name
    }

    /// Puts a cleaned question between the marks of the tree's language: "¿Ladra?"
    pub fn punctuated(&self, question: String) -> String {
        let bare = question.strip_suffix('?').map(str::trim_end);
        // A question that already has its "¿" is left alone, since the mark may belong mid-sentence.
        let bare = bare.filter(|bare| self.language != Language::ENGLISH && !bare.contains('¿'));
        bare.map(|text| Wording::Question { text }.say(self.language))
            .filter(|marked| marked.chars().count() <= MAX_QUESTION)
            .unwrap_or(question)
    }

    /// Returns the rules by which this tree's names are compared.
    pub fn grammar(&self) -> Grammar {
        Grammar {
            language: self.language,
            proper_names: self.proper_names,
        }
    }

    fn works_out_articles(&self) -> bool {
        !self.proper_names && self.language == Language::ENGLISH
    }

    /// Whether this tree's names are stored with their articles.
    fn stores_articles(&self) -> bool {
        !self.proper_names && self.language != Language::ENGLISH && self.grammar().has_articles()
    }

    /// Words the question that guesses a name: "Is it a shark?" If no article is known for the
    /// name, the question is worded so that it needs none.
    pub fn guess(&self, name: &str, language: Language) -> String {
        let name = name.strip_suffix('?').unwrap_or(name);
        match &self.with_article(name) {
            Some(name) => Wording::Guess { name }.say(language),
            None => Wording::BareGuess { name }.say(language),
        }
    }

    /// Whether a question asks for this very name, as a tree built from a sheet does for rows that
    /// are alike. The question may have an article or not, because `proper_names` may have changed
    /// since it was made.
    pub fn asks_for(&self, question: &str, name: &str) -> bool {
        let with_articles = || Self {
            proper_names: false,
            ..self.clone()
        };
        question.contains(name)
            && (question == Wording::Guess { name }.say(self.language)
                || question == with_articles().guess(name, self.language))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_guess_has_one_mark_and_the_article_that_its_subject_calls_for() {
        let countries = Subject {
            proper_names: true,
            ..Subject::default()
        };
        for (subject, name, guess) in [
            (&Subject::default(), "shark", "Is it a shark?"),
            (&Subject::default(), "A cat", "Is it a cat?"),
            (&Subject::default(), "the Yeti", "Is it the Yeti?"),
            (&Subject::default(), "owl?", "Is it an owl?"),
            (&countries, "Switzerland", "Is it Switzerland?"),
        ] {
            assert_eq!(subject.guess(name, Language::ENGLISH), guess);
        }
    }

    #[test]
    fn a_bare_name_takes_the_zoos_article_or_is_guessed_without_one() {
        for (tag, name, guess) in [
            ("de", "Kuh", "Ist es eine Kuh?"),
            ("de", "die Kuh", "Ist es die Kuh?"),
            ("de", "Kühe", "Lautet die Lösung „Kühe“?"),
            ("de", "Wolpertinger", "Lautet die Lösung „Wolpertinger“?"),
            ("fr", "truite", "Est-ce une truite ?"),
            ("fr", "l’ours", "Est-ce l’ours ?"),
            ("fr", "dahu", "La réponse est-elle « dahu » ?"),
            ("es", "leon", "¿Es un leon?"),
            ("es", "gamusino", "¿La respuesta es «gamusino»?"),
        ] {
            let language = Language::of_folder(tag);
            let subject = zoo::subject(language);
            assert_eq!(subject.guess(name, language), guess);
            assert!(subject.asks_for(guess, name), "{guess}");
        }
        let german = zoo::subject(Language::of_folder("de"));
        assert!(german.asks_for("Ist es Kuh?", "Kuh"));
        let people = Subject {
            proper_names: true,
            ..german
        };
        assert_eq!(people.guess("Wolf", people.language), "Ist es Wolf?");
        assert_eq!(people.article_request(people.language), None);
    }

    #[test]
    fn a_lesson_is_written_as_its_trees_language_writes_it() {
        for (tag, typed, stored) in [
            ("es", ["Un perro", "ladra?"], ["un perro", "¿ladra?"]),
            ("es", ["Lobo", "Y, ¿aúlla?"], ["Lobo", "Y, ¿aúlla?"]),
            ("fr", ["L'ours", "Dort-il?"], ["l'ours", "Dort-il ?"]),
            ("de", ["Ein Hund", "Bellt es ?"], ["ein Hund", "Bellt es?"]),
        ] {
            let subject = Subject {
                language: Language::of_folder(tag),
                ..Subject::default()
            };
            let name = subject.taught_name(typed[0]).unwrap();
            assert_eq!([name, subject.punctuated(typed[1].to_owned())], stored);
        }
    }
}
