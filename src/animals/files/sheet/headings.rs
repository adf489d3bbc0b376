//! Reads what a heading says about its column, in the languages that sheets usually come in.

use super::cell::narrow;
use super::columns::is_scale_word;
use crate::animals::text::{fold, has_question_mark};

/// The first heading of an exported sheet.
pub const ANIMAL_HEADING: &str = "animal";

const NAME_WORDS: &str = "name,names,nombre,nom,nome,naam,namn,navn,nimi,nazwa,imię,název,jméno,\
    név,isim,nama,имя,название,назва,名前,名称,名字,이름";
const ANIMAL_WORDS: &str = "animal,animals,animales,animaux,animale,animais,tier,tiere,tierart,\
    tiername,dier,djur,dyr,zwierzę,zvíře,животное,тварина,動物,动物,동물";
/// The things that a game may be about. Beside a column of names, such a column describes them.
const SUBJECT_WORDS: &str = "species,creature,exemplar,breed,pet,country,countries,nation,state,\
    city,person,people,character,celebrity,player,fruit,food,plant,element,object,item,thing,word,\
    title,pokemon,pokémon,especie,país,pais,ciudad,persona,personaje,fruta,objeto,espèce,pays,\
    ville,personne,personnage,objet,land,stadt,figur,obst,frucht,paese,kraj,страна";
const CATEGORY_WORDS: &str = "class,type,kind,category,group,family,order,genre,sex,gender,size,\
    colour,color,continent,region,hemisphere,capital,habitat,diet,clase,tipo,categoría,grupo,sexo,\
    continente,classe,catégorie,groupe,sexe,couleur,capitale,klasse,typ,kategorie,gruppe,farbe,\
    geschlecht,kontinent,hauptstadt";
const NOTE_WORDS: &str = "note,notes,comment,comments,remarks,description,source,fact,hint,url,\
    link,image,img,picture,photo,code,iso,id,notas,descripción,imagen,remarques,notizen,bemerkung,\
    beschreibung,bild,#,nr,n°,nº";
const INDEX_WORDS: &str = ",id,index,no,nr,n,n°,nº,№,num,number,row,s no,sl no,unnamed: 0";
const QUESTION_WORDS: &str = "question,questions,feature,features,attribute,attributes,trait,\
    traits,property,characteristic,pregunta,preguntas,frage,fragen,merkmal,pergunta,domanda,вопрос";

/// The units that a heading may end in without brackets, as in `weight_kg` or `Height in cm`.
const UNITS: &str = "mg,g,kg,lb,lbs,oz,tonnes,tons,grams,mm,cm,m,km,ft,feet,inches,metres,meters,\
    miles,m2,km2,m²,km²,mph,kph,km/h,kcal,usd,eur,gbp,minutes,hours,days,years";

/// What a heading says that its column holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HeadingKind {
    /// The names, under `name`, `animal` or `animal_name`.
    Names,
    /// Perhaps the names, under `country` or `Latin name`.
    Subject,
    /// A category, under `class` or `hair colour`.
    Category,
    /// Nothing to ask about, under `notes`, `image_url` or `Item #`.
    Notes,
    /// The rows' numbers, under `No.`, `#ID` or no heading.
    Index,
    /// The questions of a turned sheet, under `question`.
    Questions,
    Other,
}

impl HeadingKind {
    pub fn of(heading: &str) -> Self {
        if heading.len() > 60 {
            return Self::Other;
        }
        if is_question(heading) {
            // A form's answers have its questions for headings.
            let asks_for_name = heading.starts_with("What") && heading.ends_with(" your name?");
            return if asks_for_name {
                Self::Names
            } else {
                Self::Other
            };
        }
        let spaced = fold(&spaced(heading).replace('.', " "));
        let spaced = spaced.trim_start_matches(['#', ' ']);
        let words: Vec<&str> = spaced.split(' ').collect();
        let has = |list| words.iter().any(|word| is_among(list, word));
        let last = words[words.len() - 1];
        let is_about_a_subject = has(ANIMAL_WORDS) || has(SUBJECT_WORDS) || has("common,full");
        if is_among(INDEX_WORDS, spaced) {
            Self::Index
        } else if is_among(QUESTION_WORDS, spaced) {
            Self::Questions
        } else if is_among(ANIMAL_WORDS, spaced)
            || has(NAME_WORDS) && (words.len() == 1 || is_about_a_subject)
        {
            Self::Names
        } else if is_among(SUBJECT_WORDS, spaced) || has(NAME_WORDS) {
            Self::Subject
        } else if is_among(CATEGORY_WORDS, last) {
            Self::Category
        } else if is_among(NOTE_WORDS, last) || words[0] == "id" {
            Self::Notes
        } else {
            Self::Other
        }
    }

    /// Whether a column under such a heading may hold the names.
    pub fn is_naming(self) -> bool {
        matches!(self, Self::Names | Self::Subject)
    }
}

/// Whether a word is in a list of words separated by commas.
pub fn is_among(list: &str, word: &str) -> bool {
    list.split(',').any(|known| known == word)
}

/// Whether a text is marked as a question. "Is it big? (y/n)" is.
pub fn is_question(text: &str) -> bool {
    (text.contains('?') || has_question_mark(text)) && text.contains(char::is_alphanumeric)
}

/// Splits `can_fly`, `can-fly` and `canFly` into words. A phrase keeps its hyphens and capitals.
pub fn spaced(heading: &str) -> String {
    let is_identifier = !heading.contains(' ');
    let mut text = String::new();
    let mut previous = ' ';
    for c in narrow(heading).chars() {
        if is_identifier && previous.is_lowercase() && c.is_uppercase() {
            text.push(' ');
        }
        text.push(
            if c == '_' || is_identifier && c == '-' && !previous.is_ascii_digit() {
                ' '
            } else {
                c
            },
        );
        previous = c;
    }
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Returns a heading without the number or bullet before it, as in `2. can fly` or `Q2) Big?`.
pub fn without_numbering(heading: &str) -> &str {
    let number = heading.strip_prefix(['Q', 'q']).unwrap_or(heading);
    let after = number.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = match number.len() - after.len() {
        0 => heading.strip_prefix(['•', '*']),
        1..=3 => after
            .strip_prefix(['.', ')', ':'])
            .or(after.strip_prefix(" - ")),
        _ => None,
    };
    let is_word = |rest: &&str| rest.starts_with(|c: char| c.is_alphabetic() || c == '¿');
    rest.map(str::trim_start).filter(is_word).unwrap_or(heading)
}

/// Whether a text is one of the usual units.
pub fn is_unit(text: &str) -> bool {
    is_among(UNITS, &text.to_lowercase())
}

/// Splits a heading such as `Weight (g)`, `weight_kg` or `Population in millions` into its name and
/// its unit. The unit is empty if the heading has none.
pub fn split_unit(heading: &str) -> (String, String) {
    let is_known =
        |word: &str| is_unit(word) || is_scale_word(word.to_lowercase().trim_matches('.'));
    let narrow = narrow(heading);
    let bracketed = narrow.strip_suffix([')', ']']);
    if let Some((name, inside)) = bracketed.and_then(|it| it.rsplit_once(['(', '['])) {
        let unit = inside
            .trim()
            .trim_start_matches("in ")
            .trim_start_matches("en ");
        // "(2020)", "(at birth)" and "(100 g)" are remarks.
        let is_one_word = !unit.contains(|c: char| c == ' ' || c.is_ascii_digit());
        let has_unit =
            unit.split(' ').any(is_known) && !unit.starts_with(|c: char| c.is_ascii_digit());
        let times = if unit.starts_with("10^") { "× " } else { "" };
        if !name.trim().is_empty() && (is_one_word || has_unit || !times.is_empty()) {
            return (name.trim().to_owned(), format!("{times}{unit}"));
        }
    }
    let spaced = spaced(heading);
    if let Some((before, unit)) = spaced.rsplit_once(' ').filter(|(_, unit)| is_known(unit)) {
        let name = before.trim_end_matches(" in").trim_end_matches(" en");
        // A unit in full needs its "in", since "rainy days" are what is counted.
        if name != before || !is_unit(unit) || unit.len() <= 3 || unit.contains('/') {
            return (name.trim_end_matches(',').to_owned(), unit.to_owned());
        }
    }
    (heading.to_owned(), String::new())
}
