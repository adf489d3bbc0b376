//! Reads what one cell says on its own, and guards text against running as a formula.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

use super::notes;
use crate::animals::files::grid::UNCOMPUTED;
use crate::animals::text::{fold, trim};

/// A spreadsheet runs a cell that starts with one of these.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// The separators other than the comma at which a spreadsheet may split an exported line.
const OTHER_SEPARATORS: [char; 2] = [';', '|'];

/// The most bytes in an answer, which leaves room for every digit of a printed fraction.
const MAX_CELL_BYTES: usize = 100;

/// The ways to write each meaning, separated by commas.
const SPELLINGS: [(CellMeaning, &str); 11] = [
    (
        CellMeaning::Answer(100),
        "yes,y,true,t,always,sí,si,sì,s,sim,verdadero,verdadeiro,vero,v,oui,vrai,ja,j,wahr,w,waar,\
         да,д,истина,так,tak,prawda,ano,áno,da,igen,kyllä,evet,ναι,ya,có,はい,是,有,예,네,نعم,כן,हाँ",
    ),
    (
        CellMeaning::Answer(0),
        "no,n,false,f,never,falso,não,nao,non,faux,nein,falsch,nee,onwaar,nej,nei,нет,н,ложь,ні,не,\
         nie,fałsz,ne,nu,nem,ei,hayır,όχι,tidak,không,いいえ,否,不是,没有,아니요,아니오,لا,לא,नहीं,\
         ❌,✕,👎,☐",
    ),
    (CellMeaning::Answer(75), "usually,often,mostly,probably"),
    (
        CellMeaning::Answer(50),
        "sometimes,maybe,some,partly,depends,varies,both,y/n,yes/no,½,a veces,quizás,parfois,\
         peut-être,manchmal,vielleicht,teilweise,às vezes,иногда,czasami",
    ),
    (CellMeaning::Answer(25), "rarely,seldom,probably not"),
    (
        CellMeaning::Unknown,
        "?,??,???,#div/0!,#value!,#ref!,#name?,#num!,#null!,n/a,#n/a,n.a,na,<na>,n/d,n.d,nan,null,\
         unknown,don't know,not sure,idk,tbd,no sé,desconocido,inconnu,unbekannt,k.a",
    ),
    (CellMeaning::Mark(CellMark::Tick), "✓,✔,✅,☑,√,👍,+,*,•,●"),
    (CellMeaning::Mark(CellMark::Cross), "x,х,×,✗,✘,✖,☒"),
    (CellMeaning::Mark(CellMark::Ring), "o,○,◯,〇,⭕"),
    (CellMeaning::Mark(CellMark::Dash), ".,-,–,—,_,·"),
    (CellMeaning::Mark(CellMark::MinusOne), "-1,−1,-1.0"),
];

/// What a cell says, before its column is taken into account.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CellMeaning {
    Blank,
    /// The cell says that its writer does not know.
    Unknown,
    /// The percentage of yes.
    Answer(u8),
    Mark(CellMark),
    /// Any other text, such as a category or a number above 1.
    Other,
}

/// A sign whose meaning depends on the cells around it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CellMark {
    Tick,
    Cross,
    Ring,
    Dash,
    MinusOne,
}

impl CellMeaning {
    pub fn parse(text: &str) -> Self {
        match text {
            "" => Self::Blank,
            UNCOMPUTED => Self::Unknown,
            "1" => Self::Answer(100),
            "0" => Self::Answer(0),
            _ if text.len() > MAX_CELL_BYTES => Self::Other,
            _ => fraction(text)
                .or_else(|| Some(notes::read(text)?.0))
                .map(Self::Answer)
                .or_else(|| word(text))
                .unwrap_or(Self::Other),
        }
    }

    /// Whether the cell is a yes, a no, a share of yes or a mark.
    pub fn is_answer(self) -> bool {
        matches!(self, Self::Answer(_) | Self::Mark(_))
    }
}

/// Returns a text with its full-width letters, digits and signs in their usual forms.
pub fn narrow(text: &str) -> Cow<'_, str> {
    const FULL_WIDTH: RangeInclusive<char> = '！'..='～';
    if !text.contains(|c| FULL_WIDTH.contains(&c)) {
        return Cow::Borrowed(text);
    }
    Cow::Owned(text.nfkc().collect())
}

/// Reads `0.25`, `0,25` or `25%` as a percentage.
pub fn fraction(text: &str) -> Option<u8> {
    let text = narrow(text).replace(',', ".");
    let (number, scale) = match text.strip_suffix('%') {
        Some(number) => (trim(number), 1.0),
        None => (text.as_str(), 100.0),
    };
    let percent = number.parse::<f64>().ok()? * scale;
    (0.0..=100.0)
        .contains(&percent)
        .then(|| percent.round() as u8)
}

/// Looks a text up in the lists of spellings.
fn word(text: &str) -> Option<CellMeaning> {
    static WORDS: LazyLock<HashMap<String, CellMeaning>> = LazyLock::new(|| {
        let words = SPELLINGS
            .iter()
            .flat_map(|&(cell, list)| list.split(',').map(move |word| (fold(word), cell)));
        words.collect()
    });
    let folded = fold(&narrow(&unguarded(text)));
    let found = WORDS.get(&folded);
    found
        .or_else(|| WORDS.get(folded.trim_end_matches(['.', '!'])))
        .copied()
}

/// Whether a text is made of digits alone, as a row's number is. An empty text passes too.
pub fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a text can be read as a yes or a no.
pub fn is_answer(text: &str) -> bool {
    CellMeaning::parse(text).is_answer()
}

/// Whether a cell is made of words, and is neither an answer nor a figure.
pub fn is_text(text: &str) -> bool {
    let is_figure = |c: char| c.is_ascii_digit() || ".,-/% ".contains(c);
    !text.chars().all(is_figure) && CellMeaning::parse(text) == CellMeaning::Other
}

/// Whether a text is a link, an email address or a file's name.
pub fn is_link(text: &str) -> bool {
    let has_extension = |part: &str| {
        part.rsplit_once('.').is_some_and(|(stem, extension)| {
            !stem.is_empty()
                && (3..=4).contains(&extension.len())
                && extension.bytes().all(|byte| byte.is_ascii_lowercase())
        })
    };
    let is_address = text.starts_with("www.") || text.contains('@') && text.contains('.');
    text.contains("://")
        || !text.contains(' ') && (is_address || text.split('/').any(has_extension))
}

/// Whether a text needs an apostrophe before it to stay text in a spreadsheet. A text that only
/// looks guarded needs one too, or reading it back would take its own apostrophe away.
pub fn needs_guard(text: &str) -> bool {
    text.trim_start_matches(['\'', '"', ' '])
        .starts_with(FORMULA_STARTS)
}

/// Puts an apostrophe wherever a spreadsheet could start a formula in a text: at its start, and
/// after each `;` or `|`, since one that splits lines there pays no heed to the quotation marks.
pub fn guarded(text: &str) -> String {
    let pieces = text.split_inclusive(OTHER_SEPARATORS);
    pieces
        .flat_map(|piece| [if needs_guard(piece) { "'" } else { "" }, piece])
        .collect()
}

/// Takes away the apostrophes that [`guarded`] adds.
pub fn unguarded(raw: &str) -> Cow<'_, str> {
    let text = trim(raw);
    if !text.contains('\'') {
        return Cow::Borrowed(text);
    }
    let pieces = text.split_inclusive(OTHER_SEPARATORS).map(|piece| {
        let rest = piece.strip_prefix('\'');
        rest.filter(|rest| needs_guard(rest)).unwrap_or(piece)
    });
    Cow::Owned(pieces.collect())
}
