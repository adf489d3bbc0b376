//! Words the questions that a sheet's headings leave unsaid. The catalogue has their patterns, and
//! chooses one by the `form` that this module works out.

use super::columns::{CURRENCIES, LAST_YEAR, Notation, Thresholds};
use super::english::{HeadingClause, is_counted, is_known_word, plain, takes_yes_or_no};
use super::headings::{is_among, is_question, is_unit, spaced, split_unit};
use crate::animals::{text::capitalised, word_list};
use crate::words::{Language, Message, messages};

messages! {
    enum SheetPhrase<'a> {
        YesOrNo { heading: &'a str, form: &'a str, verb: &'a str, rest: &'a str } = "sheet-yes-or-no",
        Value { heading: &'a str, value: &'a str, form: &'a str } = "sheet-value",
        Above { heading: &'a str, number: &'a str, form: &'a str } = "sheet-above",
        After { heading: &'a str, year: &'a str, form: &'a str } = "sheet-after",
        BeforeChrist { year: &'a str } = "sheet-year-bc",
        DecimalMark = "sheet-decimal-mark",
        GroupMark = "sheet-group-mark",
    }
}

/// The file in which a language lists the verbs that start a heading, and their pronouns.
const HEADINGS_FILE: &str = "headings.txt";

/// The words of a heading over years.
const YEAR_WORDS: &str = "year,born,birth,died,death,founded,año,nacimiento,année,naissance,jahr,\
    geburtsjahr,geboren";
/// The words of a heading over measures.
const MEASURE_WORDS: &str = "weight,mass,height,length,width,depth,size,area,volume,density,speed,\
    distance,price,cost,rate,ratio,index,peso,masa,altura,longitud,tamaño,precio,tasa,poids,masse,\
    taille,hauteur,longueur,prix,taux,gewicht,größe,höhe,länge,preis,dichte";

/// What a column of categories or numbers is about, ready to be asked in a language.
pub struct Topic {
    words: String,
    /// How the words fit a sentence, for the catalogue to choose by.
    form: &'static str,
    /// The unit that the heading gives, or else nothing.
    unit: String,
    language: Language,
}

impl Topic {
    /// Makes the topic of a column of categories.
    pub fn new(heading: &str, language: Language) -> Self {
        let (words, form) = if is_question(heading) {
            (heading.to_owned(), "question")
        } else if language == Language::ENGLISH {
            english_topic(heading)
        } else {
            (spaced(heading), "label")
        };
        Self {
            words,
            form,
            unit: String::new(),
            language,
        }
    }

    /// Makes the topic of a column of numbers, whose heading may end in their unit: "Weight (g)".
    pub fn measured(heading: &str, language: Language) -> Self {
        let (name, unit) = split_unit(heading);
        Self {
            unit,
            ..Self::new(&name, language)
        }
    }

    /// Words the question for one value of a category: "Is its colour red?"
    pub fn ask_value(&self, value: &str) -> String {
        let (heading, form) = (self.words.as_str(), self.form);
        SheetPhrase::Value {
            heading,
            value,
            form,
        }
        .say(self.language)
    }

    /// Words the question for one of a column's limits: "Does it have more than 2 legs?", or
    /// "Was it born after 1900?"
    pub fn ask_limit(&self, limit: f64, numbers: &Thresholds) -> String {
        let heading = self.words.as_str();
        let number = &match numbers.notation {
            Notation::Clock { has_seconds } => clock(limit, has_seconds),
            Notation::Plain if !self.is_about_years(numbers) => {
                self.with_unit(limit, &numbers.unit)
            }
            Notation::Plain | Notation::Year => {
                let (mut year, form) = (limit.abs().to_string(), self.form);
                if limit < 0.0 {
                    year = SheetPhrase::BeforeChrist { year: &year }.say(self.language);
                }
                let year = &year;
                return SheetPhrase::After {
                    heading,
                    year,
                    form,
                }
                .say(self.language);
            }
        };
        let form = match (self.form, number.as_str()) {
            ("counted", "0") => "any",
            ("counted", "1") => "two",
            (form, _) => form,
        };
        SheetPhrase::Above {
            heading,
            number,
            form,
        }
        .say(self.language)
    }

    /// Whether both the heading and the size of the numbers say that they are years.
    fn is_about_years(&self, numbers: &Thresholds) -> bool {
        let is_year = |limit: &f64| (1000.0..LAST_YEAR).contains(limit);
        numbers.limits.iter().any(is_year) && has_word_among(YEAR_WORDS, &self.words)
    }

    /// Writes a number with the unit of its cells, or else with that of its heading.
    fn with_unit(&self, number: f64, unit: &str) -> String {
        let mut unit = if unit.is_empty() { &self.unit } else { unit }.to_owned();
        let mut figures = self.figures(number);
        if self.language == Language::ENGLISH {
            // English has "$50 million", whatever the order in "(millions $)".
            if let Some(position) = unit.find(CURRENCIES).filter(|_| !unit.contains("US$")) {
                figures.insert(0, unit.remove(position));
            }
            let words = unit
                .split_whitespace()
                .map(|word| match word.to_lowercase() {
                    lower if is_among("thousands,millions,billions", &lower) => {
                        lower.trim_end_matches('s').to_owned()
                    }
                    _ => word.to_owned(),
                });
            unit = words.collect::<Vec<_>>().join(" ");
            unit = unit.replace("ion of ", "ion ").replace("and of ", "and ");
        }
        match unit.as_str() {
            "" | "%" => figures + &unit,
            _ => format!("{figures} {unit}"),
        }
    }

    /// Writes a number with the language's marks. A very large or small one gets a power of ten.
    fn figures(&self, number: f64) -> String {
        let decimal_mark = SheetPhrase::DecimalMark.say(self.language);
        if number != 0.0 && !(1e-6..1e15).contains(&number.abs()) {
            let scientific = format!("{number:e}").replace('.', &decimal_mark);
            let (digits, power) = scientific.split_once('e').unwrap_or_default();
            let raised = |c| {
                "-0123456789"
                    .find(c)
                    .and_then(|it| "⁻⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(it))
            };
            let power: String = power.chars().filter_map(raised).collect();
            return format!("{digits} × 10{power}");
        }
        let text = number.abs().to_string();
        let (whole, decimals) = text.split_once('.').unwrap_or((&text, ""));
        let mut figures = String::from(if number < 0.0 { "-" } else { "" });
        for (position, digit) in whole.char_indices() {
            if whole.len() > 4 && position > 0 && (whole.len() - position).is_multiple_of(3) {
                figures += &SheetPhrase::GroupMark.say(self.language);
            }
            figures.push(digit);
        }
        if !decimals.is_empty() {
            figures += &(decimal_mark + decimals);
        }
        figures
    }
}

/// Writes a count of a clock's smallest unit as `1:30` or `1:30:00`.
fn clock(count: f64, has_seconds: bool) -> String {
    let count = count as u64;
    if has_seconds {
        format!("{}:{:02}:{:02}", count / 3600, count / 60 % 60, count % 60)
    } else {
        format!("{}:{:02}", count / 60, count % 60)
    }
}

/// Returns the words and the form of an English heading over categories or numbers.
fn english_topic(heading: &str) -> (String, &'static str) {
    let plain = plain(heading);
    let prefixes = ["number of ", "no. of ", "# of ", "num ", "# "];
    let counted = prefixes
        .iter()
        .find_map(|prefix| plain.strip_prefix(prefix));
    let last = plain.rsplit(' ').next().unwrap_or_default();
    let is_plural = last.ends_with('s') && !last.ends_with("ss") && !last.ends_with("us");
    if let Some(things) = counted {
        (things.to_owned(), "counted")
    } else if is_counted(&plain) {
        (plain, "counted")
    } else if is_among("born,founded,built,invented,discovered,released", &plain) {
        (plain, "participle")
    } else if is_plural
        || last.ends_with("ed") && last != "speed"
        || HeadingClause::of(&plain).is_some() && plain.contains(' ')
    {
        (spaced(heading), "label")
    } else {
        (plain, "noun")
    }
}

/// Words the question that a bare heading over yeses and noes stands for.
///
/// A heading that starts with a verb is asked in that verb's language, even if the tree has
/// another: `tiene plumas` gives "¿Tiene plumas?".
pub fn question_for(heading: &str, language: Language) -> String {
    let english = || HeadingClause::of(&plain(heading)).filter(|_| language == Language::ENGLISH);
    let say = |HeadingClause { form, words }| {
        let (heading, verb, rest) = (&words, "", "");
        SheetPhrase::YesOrNo {
            heading,
            form,
            verb,
            rest,
        }
        .say(language)
    };
    english()
        .map(say)
        .or_else(|| question_with_verb(heading, language))
        .unwrap_or_else(|| say(HeadingClause::new("label", spaced(heading))))
}

/// Words a heading that starts with a verb from some language's list, trying `preferred` first.
fn question_with_verb(heading: &str, preferred: Language) -> Option<String> {
    let mut spaced = spaced(heading);
    if !spaced.contains(char::is_lowercase) {
        spaced = spaced.to_lowercase();
    }
    let others = Language::offered().filter(|&language| language != preferred);
    std::iter::once(preferred)
        .chain(others)
        .find_map(|language| {
            let is_listed = |list, word: &str| {
                let word = word.to_lowercase();
                word_list::entries(language, HEADINGS_FILE, list).any(|entry| entry == word)
            };
            let mut words: Vec<&str> = spaced.trim_end_matches('.').split(' ').collect();
            // The catalogue adds the pronoun, which the heading may have before or after its verb.
            if let Some(pronoun) = words
                .iter()
                .take(2)
                .position(|it| is_listed("pronouns", it))
            {
                words.remove(pronoun);
            }
            let (verb, rest) = words.split_first()?;
            let verb = verb.to_lowercase();
            // Outside its own language, "hat", "a" or a lone word is more likely something else.
            let is_distinctive = verb.len() > 1 && !rest.is_empty() && !is_known_word(&verb);
            if !is_listed("verbs", &verb) || language != preferred && !is_distinctive {
                return None;
            }
            let rest: String = rest.iter().flat_map(|&word| [" ", word]).collect();
            let phrase = SheetPhrase::YesOrNo {
                heading: &format!("{verb}{rest}"),
                form: "verb",
                verb: &capitalised(&verb),
                rest: &rest,
            };
            Some(phrase.say(language))
        })
}

/// Whether a heading is a question or a statement, and so expects yes or no.
pub fn reads_as_yes_or_no(heading: &str) -> bool {
    is_question(heading)
        || heading.starts_with('\'')
        || takes_yes_or_no(heading)
        || HeadingClause::of(&plain(heading)).is_some()
        || question_with_verb(heading, Language::ENGLISH).is_some()
}

/// Whether a heading says that its numbers are measures, as "weight", "tail (m)" and "How tall?"
/// do.
pub fn names_a_measure(heading: &str) -> bool {
    let (name, unit) = split_unit(heading);
    let has_measure = !unit.is_empty() || has_word_among(MEASURE_WORDS, &spaced(&name));
    heading.to_lowercase().starts_with("how ")
        || is_unit(&unit) && !takes_yes_or_no(heading)
        || has_measure && !reads_as_yes_or_no(&name)
}

fn has_word_among(list: &str, words: &str) -> bool {
    words
        .to_lowercase()
        .split(' ')
        .any(|word| is_among(list, word))
}
