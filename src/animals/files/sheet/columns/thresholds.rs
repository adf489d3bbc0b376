//! A column of numbers, which makes a few questions of the form "more than 4?".

use std::collections::HashMap;

use super::ColumnValues;
use super::numbers::{DecimalMark, Notation, WrittenNumber};
use crate::animals::files::sheet::cell::narrow;

/// The thresholds cut the rows into about this many equal parts.
const PARTS: usize = 6;

/// The largest number that is taken for a year.
pub const LAST_YEAR: f64 = 2200.0;

/// The units that convert into one another, each with its power of ten.
const UNIT_FAMILIES: [&[(&str, i32)]; 3] = [
    &[("", 0), ("k", 3), ("K", 3), ("M", 6), ("B", 9)],
    &[("mg", -3), ("g", 0), ("kg", 3), ("t", 6)],
    &[("mm", -3), ("cm", -2), ("m", 0), ("km", 3)],
];

/// The round steps of a clock, counted in its last part.
const CLOCK_STEPS: [f64; 11] = [3600., 1800., 900., 600., 300., 60., 30., 15., 10., 5., 1.];

/// The numbers of a column, and the round limits at which to ask about them.
pub struct Thresholds {
    /// The limits, in rising order.
    pub limits: Vec<f64>,
    /// The unit that the cells give, or else nothing.
    pub unit: String,
    pub notation: Notation,
    /// A cell such as `1,234` whose mark the rest of the column does not settle, and its value.
    pub ambiguous: Option<(String, f64)>,
    /// The rows whose cell is no number, or has another unit.
    pub strays: Vec<usize>,
    /// Each row's number.
    numbers: Vec<Option<f64>>,
}

impl Thresholds {
    /// Reads a column as numbers. Returns `None` unless two in three cells are numbers of one unit.
    pub(super) fn of(values: &ColumnValues) -> Option<Self> {
        let texts: Vec<_> = values.distinct.iter().map(|it| narrow(it.text)).collect();
        let written: Vec<_> = texts.iter().map(|it| WrittenNumber::parse(it)).collect();
        let all = || written.iter().flatten();
        let mark = DecimalMark::of(&written, values.has_decimal_comma);
        let unit = ColumnUnit::of(all().map(|it| it.unit));
        let has_dates = all().any(|it| it.notation == Notation::Year);
        let value_of = |it: &WrittenNumber| {
            // Among dates, a larger number is no year, but probably a spreadsheet's count of days.
            let value = mark
                .read(it)
                .filter(|&value| !has_dates || it.notation == Notation::Year || value <= LAST_YEAR);
            unit.convert(value?, it.unit)
        };
        let distinct: Vec<_> = written.iter().map(|it| value_of(it.as_ref()?)).collect();
        let mut numbers = values.by_row(&distinct);
        let mut strays = values.rows_where(|it| !it.is_gap());
        strays.retain(|&row| numbers[row].is_none());
        let count = numbers.iter().flatten().count();
        if count == 0 || count < 2 * strays.len() {
            return None;
        }

        let notation = settle_notation(all().map(|it| it.notation), &mut numbers);
        let mut sorted: Vec<f64> = numbers.iter().flatten().copied().collect();
        sorted.sort_by(f64::total_cmp);
        let ambiguous = values
            .distinct
            .iter()
            .zip(&written)
            .find_map(|(value, written)| {
                let read = mark.guess(written.as_ref()?)?;
                Some((value.text.to_owned(), read))
            });
        Some(Self {
            limits: limits(&sorted, notation),
            unit: unit.name.to_owned(),
            notation,
            ambiguous,
            strays,
            numbers,
        })
    }

    /// Returns each row's answer to "more than `limit`?".
    pub fn cells(&self, limit: f64) -> Vec<Option<u8>> {
        let answer = |number: f64| if number > limit { 100 } else { 0 };
        self.numbers
            .iter()
            .map(|number| number.map(answer))
            .collect()
    }
}

/// The unit in which a column is asked about.
struct ColumnUnit<'a> {
    name: &'a str,
    /// The units that convert to it, if the column mixes those of one family.
    family: &'static [(&'static str, i32)],
}

impl<'a> ColumnUnit<'a> {
    /// Takes the commonest unit. A column that mixes `800K` and `1.2M` is asked in plain numbers.
    fn of(units: impl Iterator<Item = &'a str>) -> Self {
        let mut counts: HashMap<&str, usize> = HashMap::new();
        units.for_each(|unit| *counts.entry(unit).or_default() += 1);
        let is_mixed_from = |family: &&[(&str, i32)]| {
            let is_member = |unit: &&str| family.iter().any(|(member, _)| member == unit);
            counts.len() > 1 && counts.keys().all(is_member)
        };
        let family = UNIT_FAMILIES
            .into_iter()
            .find(is_mixed_from)
            .unwrap_or_default();
        let named = counts.iter().filter(|(unit, _)| !unit.is_empty());
        let commonest = named
            .max_by_key(|&(unit, count)| (count, unit))
            .map(|it| *it.0);
        let has_plain_member = family.iter().any(|(member, _)| member.is_empty());
        Self {
            name: commonest.filter(|_| !has_plain_member).unwrap_or_default(),
            family,
        }
    }

    /// Converts a value to this unit. A value with no unit is taken to have this one, and "year"
    /// is the same unit as "years".
    fn convert(&self, value: f64, unit: &str) -> Option<f64> {
        let power_of = |unit: &str| self.family.iter().find(|it| it.0 == unit).map(|it| it.1);
        if let (Some(from), Some(to)) = (power_of(unit), power_of(self.name)) {
            return times_power_of_ten(value, from - to);
        }
        let stem = |unit: &str| match unit.trim_end_matches('.') {
            short if short.len() <= 2 => short.to_lowercase(),
            word => word.trim_end_matches('s').to_lowercase(),
        };
        (unit.is_empty() || unit == self.name || stem(unit) == stem(self.name)).then_some(value)
    }
}

/// Decides what a column's numbers count. Times lose their hours or their seconds if those are 0
/// throughout, so that `1:45:00` is asked about as `1:45` is.
fn settle_notation(cells: impl Iterator<Item = Notation>, numbers: &mut [Option<f64>]) -> Notation {
    let notation = cells.max_by_key(|notation| match notation {
        Notation::Plain => 0,
        Notation::Clock { has_seconds } => 1 + u8::from(*has_seconds),
        Notation::Year => 3,
    });
    if notation != Some(Notation::Clock { has_seconds: true }) {
        return notation.unwrap_or(Notation::Plain);
    }
    let are_minutes = numbers
        .iter()
        .flatten()
        .all(|seconds| seconds % 60.0 == 0.0);
    let has_hours = numbers.iter().flatten().any(|&seconds| seconds >= 3600.0);
    if are_minutes {
        numbers
            .iter_mut()
            .flatten()
            .for_each(|number| *number /= 60.0);
    }
    Notation::Clock {
        has_seconds: has_hours && !are_minutes,
    }
}

/// Puts a limit in each gap between a few distinct numbers, or else near each cut between the
/// parts.
fn limits(sorted: &[f64], notation: Notation) -> Vec<f64> {
    let mut distinct = sorted.to_vec();
    distinct.dedup();
    if distinct.len() <= PARTS {
        let gaps = distinct.windows(2);
        return gaps
            .map(|pair| roundest(pair[0], pair[1], notation))
            .collect();
    }
    let leeway = sorted.len() / (3 * PARTS);
    let near_cuts = (1..PARTS).filter_map(|part| {
        let cut = part * sorted.len() / PARTS;
        let low = sorted[cut - 1 - leeway];
        let high = sorted[cut + leeway..]
            .iter()
            .find(|&&number| number > low)?;
        Some(roundest(low, *high, notation))
    });
    let mut limits: Vec<f64> = near_cuts.collect();
    if limits.is_empty() {
        limits.push(distinct[distinct.len() - 2]);
    }
    limits.sort_by(f64::total_cmp);
    limits.dedup();
    limits
}

/// Finds the roundest number that is at least `low` and less than `high`.
fn roundest(low: f64, high: f64, notation: Notation) -> f64 {
    let fits = |number: &f64| (low..high).contains(number);
    if let Notation::Clock { .. } = notation {
        let mut multiples = CLOCK_STEPS
            .into_iter()
            .map(|step| (low / step).ceil() * step);
        return multiples.find(fits).unwrap_or(low);
    }
    let largest = low.abs().max(high.abs()).log10().ceil() as i32;
    let powers = (largest - f64::DIGITS as i32..=largest).rev();
    let steps = powers.flat_map(|power| [(power, 5.0), (power, 1.0)]);
    let mut multiples = steps.filter_map(|(power, figure): (i32, f64)| {
        let count = (times_power_of_ten(low, -power)? / figure).ceil() * figure;
        // Adding zero drops the sign of -0.
        times_power_of_ten(count + 0.0, power)
    });
    multiples.find(fits).unwrap_or(low)
}

/// Multiplies by a power of ten by way of text, since in binary 3 times 0.1 is not 0.3.
fn times_power_of_ten(number: f64, power: i32) -> Option<f64> {
    let product = format!("{number}e{power}").parse::<f64>().ok();
    product.filter(|product| product.is_finite())
}
