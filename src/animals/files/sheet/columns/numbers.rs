//! Parses a number as sheets write it: `1,234.5`, `1.234,5`, `12 kg`, `$5`, `1,5 Mio.`, `6.4e23`,
//! a time such as `1:45`, or a date, which stands for its year.

use crate::animals::accents::without_accents;
use crate::animals::files::sheet::cell::is_digits;
use crate::animals::files::sheet::headings::is_among;

/// The characters that may stand between groups of digits, whatever the decimal mark.
const GAPS: [char; 5] = [' ', '\u{A0}', '\u{202F}', '\'', '’'];
/// The signs of currency that may stand before a number.
pub const CURRENCIES: [char; 4] = ['$', '€', '£', '¥'];
/// The most bytes in a cell that is read as a number.
const MAX_NUMBER_BYTES: usize = 50;

/// The words that multiply a number, each list with its power of ten.
const SCALE_WORDS: [(i32, &str); 4] = [
    (3, "thousand,thousands,mil,mille,milliers,tausend,tsd"),
    (
        6,
        "million,millions,mill,mln,mn,millón,millones,millionen,mio",
    ),
    (
        9,
        "billion,billions,bn,milliard,milliards,md,mds,milliarde,milliarden,mrd",
    ),
    (12, "trillion,trillions,tn,billón,billones,billionen,bio"),
];

/// The months without their accents. A date may shorten one to its first three letters.
const MONTHS: &str = "january,february,march,april,may,june,july,august,september,october,\
    november,december,enero,febrero,marzo,abril,mayo,junio,julio,agosto,septiembre,octubre,\
    noviembre,diciembre,janvier,fevrier,mars,avril,mai,juin,juillet,aout,septembre,octobre,\
    novembre,decembre,januar,februar,marz,mrz,juni,juli,oktober,dezember";

/// What kind of thing a number counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    Plain,
    /// The year of a date.
    Year,
    /// A time or a duration, counted in its last part: `1:45` is 105, and `1:45:00` is 6,300.
    Clock {
        has_seconds: bool,
    },
}

/// A number whose decimal mark is still to be decided by its column.
pub struct WrittenNumber<'a> {
    /// The value if the decimal mark is a point, or `None` if the text cannot be read that way.
    pub with_point: Option<f64>,
    /// The value if the decimal mark is a comma.
    pub with_comma: Option<f64>,
    /// The unit or currency, or else nothing.
    pub unit: &'a str,
    pub notation: Notation,
}

impl<'a> WrittenNumber<'a> {
    /// Parses a cell, which may be marked as rough (`~5`, `5+`) or end in a remark (`2 m (7 ft)`).
    pub fn parse(cell: &'a str) -> Option<Self> {
        if cell.len() > MAX_NUMBER_BYTES || !cell.contains(|c: char| c.is_ascii_digit()) {
            return None;
        }
        let text = cell
            .split(['[', '('])
            .next()?
            .trim_end_matches(['*', '+', ' ']);
        let text = text.trim_start_matches("ca.").trim_start_matches("c.");
        let text = text.trim_start_matches(['~', '≈', '+', ' ']);
        let exact = |value, notation| Self {
            with_point: Some(value),
            with_comma: Some(value),
            unit: "",
            notation,
        };
        if let Some(year) = year_of(text) {
            Some(exact(year, Notation::Year))
        } else if let Some((count, has_seconds)) = clock_of(text) {
            Some(exact(count, Notation::Clock { has_seconds }))
        } else {
            Self::parse_plain(text)
        }
    }

    /// Parses a sign, a currency, digits, a power of ten and a unit, in that order.
    fn parse_plain(text: &'a str) -> Option<Self> {
        let unsigned = text.trim_start_matches(['-', '−']);
        let number = unsigned.trim_start_matches(CURRENCIES);
        let currency = &unsigned[..unsigned.len() - number.len()];
        let is_figure = |c: char| c.is_ascii_digit() || ".,".contains(c) || GAPS.contains(&c);
        let (figures, rest) =
            number.split_at(number.find(|c| !is_figure(c)).unwrap_or(number.len()));
        let digits = figures.trim_matches(GAPS);
        let is_money = !currency.is_empty() || rest.contains(CURRENCIES);
        let exponent = exponent_of(rest);
        let (power, unit) = exponent.unwrap_or_else(|| scale_of(rest, is_money));
        // "19th century" and "1950s" are the names of classes.
        let is_attached = !figures.ends_with(GAPS) && unit == rest;
        let suffix = unit.split(' ').next()?;
        let is_class = is_among("st,nd,rd,th", suffix) || suffix == "s" && digits.len() == 4;
        if is_attached && is_class || !is_unit_like(unit) {
            return None;
        }
        let sign = if unsigned.len() < text.len() {
            -1.0
        } else {
            1.0
        };
        // Before an exponent, as in 6.417e23, a mark never groups thousands.
        let only_mark = exponent.map(|_| if digits.contains(',') { ',' } else { '.' });
        let value = |mark| {
            let mark = only_mark.unwrap_or(mark);
            value_of(digits, mark, power).map(|value| sign * value)
        };
        let (with_point, with_comma) = (value('.'), value(','));
        with_point.or(with_comma).map(|_| Self {
            with_point,
            with_comma,
            unit: if unit.is_empty() { currency } else { unit },
            notation: Notation::Plain,
        })
    }
}

/// The decimal mark of a column.
#[derive(Clone, Copy, Default)]
pub struct DecimalMark {
    is_comma: bool,
    /// Whether the column's own numbers fit either mark equally well.
    is_guessed: bool,
}

impl DecimalMark {
    /// Takes the mark that fits more of a column's numbers. The rest of the sheet breaks a tie.
    pub fn of(written: &[Option<WrittenNumber>], sheet_has_comma: bool) -> Self {
        let all = || written.iter().flatten();
        let with_point = all().filter(|it| it.with_point.is_some()).count();
        let with_comma = all().filter(|it| it.with_comma.is_some()).count();
        Self {
            is_comma: with_comma + usize::from(sheet_has_comma) > with_point,
            is_guessed: with_point == with_comma,
        }
    }

    /// Returns a number's value, if it can be read with this mark.
    pub fn read(self, number: &WrittenNumber) -> Option<f64> {
        if self.is_comma {
            number.with_comma
        } else {
            number.with_point
        }
    }

    /// Returns the value of a number such as `1,234`, if its column does not settle it.
    pub fn guess(self, number: &WrittenNumber) -> Option<f64> {
        let is_ambiguous = number.with_point? != number.with_comma?;
        self.read(number)
            .filter(|_| self.is_guessed && is_ambiguous)
    }
}

/// Whether a word in lower case multiplies a number, as "million" does.
pub fn is_scale_word(word: &str) -> bool {
    SCALE_WORDS.iter().any(|(_, words)| is_among(words, word))
}

/// Reads an exponent such as `e23` or `× 10^23`, and returns it with the rest of the text.
fn exponent_of(text: &str) -> Option<(i32, &str)> {
    let mut marks = ["e", "E", "×10^", "× 10^", "x10^", "x 10^"].into_iter();
    let rest = marks.find_map(|mark| text.strip_prefix(mark))?;
    let (digits, unit) = rest.split_once(' ').unwrap_or((rest, ""));
    Some((digits.parse::<i16>().ok()?.into(), unit))
}

/// Reads any words such as `million` or `mil millones` as a power of ten, and returns it with the
/// rest of the text. A letter such as `m` counts only for money.
fn scale_of(text: &str, is_money: bool) -> (i32, &str) {
    let (mut power, mut rest) = (0, text);
    loop {
        let end = rest
            .find(|c: char| !c.is_alphabetic())
            .unwrap_or(rest.len());
        let word = rest[..end].to_lowercase();
        let letters = [(3, "k"), (6, "m"), (9, "b")]
            .into_iter()
            .filter(|_| is_money);
        let mut scales = SCALE_WORDS.into_iter().chain(letters);
        let Some((more, _)) = scales.find(|(_, words)| is_among(words, &word)) else {
            return (power, rest);
        };
        power += more;
        rest = rest[end..].trim_start_matches(|c| c == '.' || GAPS.contains(&c));
    }
}

/// Whether the text after a number could be its unit, as `kg`, `sq mi` and `km2` could.
fn is_unit_like(text: &str) -> bool {
    let is_allowed =
        |c: char| c.is_alphabetic() || "%°²³/. ".contains(c) || CURRENCIES.contains(&c);
    let text = text
        .strip_suffix("m2")
        .or(text.strip_suffix("m3"))
        .unwrap_or(text);
    text.chars().all(is_allowed) && text.split(' ').count() <= 2
}

/// Computes digits times a power of ten, if the digits can be read with this decimal mark.
fn value_of(digits: &str, decimal_mark: char, power: i32) -> Option<f64> {
    let (whole, decimals) = digits.split_once(decimal_mark).unwrap_or((digits, ""));
    let groups: Vec<&str> = whole
        .split(|c| ".,".contains(c) || GAPS.contains(&c))
        .collect();
    let is_grouped = match groups[..] {
        [first, .., last] => {
            (1..=3).contains(&first.len()) && !first.starts_with('0') && last.len() == 3
        }
        _ => true,
    };
    let number: f64 = format!("{}.{decimals}e{power}", groups.concat())
        .parse()
        .ok()?;
    (is_grouped && number.is_finite()).then_some(number)
}

/// Returns the year of a date such as `1879-03-14`, `14/3/1879`, `14 March 1879` or `March 1879`.
/// A year such as `500 BC` is negative.
fn year_of(text: &str) -> Option<f64> {
    if let Some((year, era)) = text.split_once(' ')
        && is_among("BC,BCE,AD,CE", &era.replace('.', ""))
    {
        let sign = if era.starts_with('B') { -1.0 } else { 1.0 };
        return year.parse::<u32>().ok().map(|year| sign * f64::from(year));
    }
    let date = text.split([' ', 'T']).next()?;
    let is_number = |part: &&str| !part.is_empty() && is_digits(part);
    let parts: Vec<&str> = date.split(['-', '/', '.']).collect();
    match parts[..] {
        [year, a, b] | [a, b, year]
            if year.len() == 4 && a.len() <= 2 && b.len() <= 2 && parts.iter().all(is_number) =>
        {
            return year.parse().ok();
        }
        _ => {}
    }
    let numbers = text.split(|c: char| !c.is_ascii_digit());
    let [year] = numbers.filter(|it| it.len() > 2).collect::<Vec<_>>()[..] else {
        return None;
    };
    let lower = without_accents(text).to_lowercase();
    let is_month = |word: &str| word.len() >= 3 && MONTHS.split(',').any(|it| it.starts_with(word));
    let has_month = lower.split(|c: char| !c.is_alphabetic()).any(is_month);
    year.parse().ok().filter(|_| has_month && year.len() <= 4)
}

/// Counts a time such as `1:45`, `1:45:00`, `2:30 PM` or `1h 45m` in its last part, and says
/// whether it has three parts.
fn clock_of(text: &str) -> Option<(f64, bool)> {
    if !text.contains([':', 'h']) {
        return None;
    }
    let text = text.to_lowercase().replace(' ', "").replace('h', ":");
    let (figures, suffix) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    // A fraction of a second, and the "h" of "1:45 h", are dropped.
    let figures = figures.split(['.', ',']).next()?.trim_end_matches(':');
    let parts: Option<Vec<u32>> = figures.split(':').map(|part| part.parse().ok()).collect();
    let mut parts = parts.filter(|it| matches!(it[..], [_, ..60] | [_, ..60, ..60]))?;
    match suffix {
        "am" => parts[0] %= 12,
        "pm" => parts[0] = parts[0] % 12 + 12,
        "" | "m" | "min" => {}
        _ => return None,
    }
    let count = parts
        .iter()
        .fold(0.0, |count, &part| 60.0 * count + f64::from(part));
    Some((count, parts.len() == 3))
}
