//! Narrows a tree's questions down to a few, by trying them on a sample of the likely animals.
//!
//! Weighing a question exactly reads its whole column. The sieve keeps a rough copy of the well
//! filled columns by rows, so that it can compare them all by reading only the rows of the sample.

use super::column::{Cell, Column};
use super::question::{Question, is_well_filled, usual_share};
use super::weights::Weights;

/// About this many animals are drawn, besides the likeliest.
const DRAWS: i64 = 40;
/// The most draws in all, so that the sum of their squared [`Grade`]s fits in a `u16`.
const MOST_DRAWS: i64 = 256;

/// A share of yes, from 0 to [`YES`].
type Grade = u8;
const YES: Grade = 15;
/// Stands for a cell that nobody has answered.
const BLANK: Grade = Grade::MAX;

/// The cells of a tree's well filled columns, such as those that came from a sheet.
#[derive(Clone, Debug, PartialEq)]
pub struct Sieve {
    /// The indexes of the questions that have such a column, in order.
    covered: Vec<usize>,
    /// The indexes of the other questions.
    pub uncovered: Vec<usize>,
    /// For each covered question, the grade that a blank cell counts as.
    usual: Vec<Grade>,
    /// A row for each animal, with its grade for each covered question.
    cells: Vec<Grade>,
}

impl Sieve {
    pub fn new(questions: &[Question], animals: usize) -> Self {
        let (covered, uncovered): (Vec<_>, _) = (0..questions.len())
            .partition(|&index| is_well_filled(&questions[index].column, animals));
        let columns = covered.iter().map(|&index| &questions[index].column);
        let mut cells = vec![BLANK; animals * covered.len()];
        for (place, column) in columns.clone().enumerate() {
            column.cells().for_each(|cell| {
                cells[cell.animal as usize * covered.len() + place] = grade_of(cell);
            });
        }
        Self {
            usual: columns.map(|column| grade(usual_share(column))).collect(),
            covered,
            uncovered,
            cells,
        }
    }

    /// Copies a cell that has changed in the column of the question at `index`. Returns false if the
    /// column has become well filled or has ceased to be, so that the sieve must be made again.
    pub fn update(&mut self, animal: u32, index: usize, column: &Column, animals: usize) -> bool {
        let place = self.covered.binary_search(&index).ok();
        if let Some(place) = place {
            self.usual[place] = grade(usual_share(column));
            self.cells[animal as usize * self.covered.len() + place] =
                column.cell(animal).map_or(BLANK, grade_of);
        }
        place.is_some() == is_well_filled(column, animals)
    }

    /// Lists the indexes of the `count` covered questions whose answers vary most among the animals
    /// that have weight, the best first.
    pub fn best(&self, weights: &Weights, count: usize) -> impl Iterator<Item = usize> {
        let width = self.covered.len();
        let (mut sums, mut squares, mut draws) = (vec![0; width], vec![0; width], 0);
        for (animal, times) in sample(weights) {
            let lookalike = weights.lookalikes.iter().find(|it| it.animal == animal);
            let presumed = lookalike.map(|it| self.filled_row(it.taken_for));
            let blanks = presumed.as_ref().unwrap_or(&self.usual);
            add_row(&mut sums, &mut squares, self.row(animal), blanks, times);
            draws += u32::from(times);
        }
        // This is the variance, times the square of the number of draws.
        let score = |(sum, square)| draws * u32::from(square) - u32::from(sum).pow(2);
        let scores = sums.into_iter().zip(squares).map(score);
        // One number holds both the score and the place, which makes the ranking quick.
        let rank = |(score, place): (u32, u64)| u64::from(!score) << 32 | place;
        let mut ranks: Vec<_> = scores.zip(0..).map(rank).collect();
        if count < width {
            ranks.select_nth_unstable(count);
            ranks.truncate(count);
        }
        ranks.sort_unstable();
        ranks
            .into_iter()
            .map(|rank| self.covered[rank as u32 as usize])
    }

    fn row(&self, animal: usize) -> &[Grade] {
        &self.cells[animal * self.covered.len()..][..self.covered.len()]
    }

    /// Copies an animal's row, with the usual grade in place of each blank.
    fn filled_row(&self, animal: usize) -> Vec<Grade> {
        let cells = self.row(animal).iter().zip(&self.usual);
        cells.map(|(&cell, &usual)| filled(cell, usual)).collect()
    }
}

/// Adds a row's grades to `sums`, and their squares to `squares`, a number of times. A blank cell
/// counts as its grade in `blanks`.
#[inline(never)]
fn add_row(sums: &mut [u16], squares: &mut [u16], row: &[Grade], blanks: &[Grade], times: u16) {
    let totals = sums.iter_mut().zip(squares);
    for ((sum, square), (&cell, &blank)) in totals.zip(row.iter().zip(blanks)) {
        let grade = u16::from(filled(cell, blank));
        *sum += times * grade;
        *square += times * grade * grade;
    }
}

/// Draws animals at even steps through their weights. Yields the index of each animal that is drawn,
/// and how many times it is. The heaviest animal does not lengthen the step, or else a clear leader
/// would leave no draws for its rivals.
fn sample(weights: &Weights) -> impl Iterator<Item = (usize, u16)> {
    let Weights { each, total, .. } = weights;
    let heaviest = each.iter().copied().max().unwrap_or(0);
    let step = ((total - i64::from(heaviest)) / DRAWS).max(total / MOST_DRAWS) + 1;
    let mut passed = step / 2;
    each.iter().enumerate().filter_map(move |(at, &weight)| {
        passed += i64::from(weight);
        (passed >= step).then(|| {
            let times = passed / step;
            passed %= step;
            (at, times as u16)
        })
    })
}

fn filled(cell: Grade, if_blank: Grade) -> Grade {
    if cell == BLANK { if_blank } else { cell }
}

fn grade_of(cell: Cell) -> Grade {
    grade(cell.share())
}

fn grade(share: f32) -> Grade {
    (share * f32::from(YES) + 0.5) as Grade
}
