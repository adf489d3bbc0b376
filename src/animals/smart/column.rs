//! The answers to one question, summed for each animal.
//!
//! Sums are whole numbers, so answers give the same result in whatever order they arrive.

use super::{Support, push_tightly};

/// The weight of one person's answer. A player who often contradicts the facts gets less.
pub const PERSON: u16 = 16;
/// How many people a row of a sheet weighs. It outweighs one player, who may be careless or lying.
const PEOPLE_PER_ROW: u16 = 3;
/// More answers than this make a cell no surer: they may be the same few people's, and the next
/// player may differ.
const SURE_COUNT: f32 = 3.0;
/// Two answers clearly differ when they are more than this many points apart.
const CLEAR_DIFFERENCE: u8 = 60;
/// The scale at which a column sums its cells' shares.
const MILLION: f32 = 1e6;
/// Stands for a missing percentage, in one byte.
const BLANK: u8 = u8::MAX;
/// A column keeps one byte for every animal only while it has a cell for one animal in this many.
const SPARSEST_BYTES: u32 = 64;

/// The answers to one question for one animal. What was imported and what was played are summed
/// apart, since only what was played is stored as sums.
#[derive(Clone, Copy, Debug)]
pub struct Cell {
    /// The animal's index.
    pub animal: u32,
    pub played: Played,
    /// The sum of each imported answer's percentage of yes times its weight in people.
    imported_sum: u16,
    imported_people: u16,
    imported_answers: u8,
    /// The percentage of yes that a moderator has settled, or [`BLANK`].
    settled: u8,
}

/// Players' answers to one question for one animal. It is packed so that a cell takes 20 bytes.
#[derive(Clone, Copy, Debug, Default)]
#[repr(Rust, packed(2))]
pub struct Played {
    /// The sum of each answer's percentage of yes times its weight.
    pub sum: u32,
    pub weight: u16,
    /// How many players leant to no, and how many to yes.
    pub noes: u16,
    pub yeses: u16,
}

/// One question's cells. An animal that nobody has answered for has no cell.
#[derive(Clone, Debug, Default)]
pub struct Column {
    /// By the animal's index: the percentage in a cell that is one row of a sheet and nothing more,
    /// or else [`BLANK`]. Most cells of a large tree are such, and take one byte here.
    single_rows: Vec<u8>,
    /// Every other cell. The first `sorted` are in the order of their animals, and a few newer
    /// ones follow.
    cells: Vec<Cell>,
    sorted: u32,
    /// One more than the highest index of an animal that has a cell.
    span: u32,
    /// How many cells have an answer.
    answered: u32,
    /// The sum of those cells' shares of yes, in millionths.
    share: i64,
    /// How many cells have enough answers to show whether people differ.
    comparable: u32,
    /// The sum over those cells of the chance that two people disagree, in millionths.
    disagreement: i64,
}

impl Played {
    /// One player's answer, with a weight of at most [`PERSON`].
    pub fn answer(percent: u8, weight: u16) -> Self {
        Self {
            sum: u32::from(weight) * u32::from(percent),
            weight,
            noes: (percent <= 50).into(),
            yeses: (percent > 50).into(),
        }
    }

    /// Adds more answers. Thousands fill a cell, and later ones are left out.
    pub fn add(&mut self, more: Self) {
        if let Some(weight) = self.weight.checked_add(more.weight) {
            *self = Self {
                sum: self.sum.saturating_add(more.sum),
                weight,
                noes: self.noes.saturating_add(more.noes),
                yeses: self.yeses.saturating_add(more.yeses),
            };
        }
    }
}

impl Cell {
    fn empty(animal: u32) -> Self {
        Self {
            animal,
            played: Played::default(),
            imported_sum: 0,
            imported_people: 0,
            imported_answers: 0,
            settled: BLANK,
        }
    }

    /// Makes the cell that one row of a sheet gives.
    pub fn single_row(animal: u32, percent: u8) -> Self {
        let mut cell = Self::empty(animal);
        cell.add_imported(percent, Support::ONE_ROW);
        cell
    }

    /// The share of yes that the game goes by, from 0 to 1: the settled one, or else the mean.
    pub fn share(&self) -> f32 {
        match self.settled() {
            Some(percent) => f32::from(percent) / 100.0,
            None => self.sum() as f32 / (self.weight() as f32 * 100.0),
        }
    }

    /// [`Self::share`], as a percentage.
    pub fn percent(&self) -> u8 {
        (self.share() * 100.0).round() as u8
    }

    /// The percentage of yes that a moderator has settled.
    pub fn settled(&self) -> Option<u8> {
        (self.settled != BLANK).then_some(self.settled)
    }

    /// The percentage of yes among the imported answers, if there are any.
    pub fn imported_percent(&self) -> Option<u8> {
        rounded_mean(self.imported_sum.into(), self.imported_people.into())
    }

    /// The percentage of yes among all the answers, whether or not the cell is settled.
    pub fn answered_percent(&self) -> Option<u8> {
        rounded_mean(self.sum(), self.weight())
    }

    /// How many answers there are, up to [`Support::MOST`].
    pub fn support(&self) -> Support {
        let rows = self.rows();
        let players = self.played.weight.div_ceil(PERSON);
        let people = u16::from(self.imported_answers) - rows + players;
        Support {
            rows: rows.min(Support::MOST.rows.into()) as u8,
            people: people.min(Support::MOST.people.into()) as u8,
        }
    }

    /// How many independent answers there are, up to three. A sheet's row is weighty, but is one.
    pub fn count(&self) -> f32 {
        let players = f32::from(self.played.weight) / f32::from(PERSON);
        (f32::from(self.imported_answers) + players).min(SURE_COUNT)
    }

    /// Whether a moderator, a sheet or three people stand behind the cell.
    pub fn is_firm(&self) -> bool {
        self.settled != BLANK || self.weight() >= u32::from(PEOPLE_PER_ROW * PERSON)
    }

    /// Whether an answer with this percentage of yes clearly contradicts the cell.
    pub fn differs_from(&self, percent: u8) -> bool {
        self.percent().abs_diff(percent) > CLEAR_DIFFERENCE
    }

    /// Adds imported answers whose mean is `percent`. Hundreds fill a cell, and later ones are
    /// left out.
    pub fn add_imported(&mut self, percent: u8, Support { rows, people }: Support) {
        let weight = u16::from(rows) * PEOPLE_PER_ROW + u16::from(people);
        let answers = u16::from(self.imported_answers) + u16::from(rows) + u16::from(people);
        if let Ok(answers) = u8::try_from(answers)
            && self.imported_people + weight <= u16::MAX / 100
        {
            // An export rounds one yes in three answers to 33%, and this undoes the rounding.
            let sum = weight * u16::from(percent);
            let whole = (sum / 50).div_ceil(2) * 100;
            let is_rounded = u16::from(rows) + u16::from(people) > 1
                && rounded_mean(whole.into(), weight.into()) == Some(percent);
            self.imported_sum += if is_rounded { whole } else { sum };
            self.imported_people += weight;
            self.imported_answers = answers;
        }
    }

    /// Fixes the cell at a percentage of yes or, with `None`, hands it back to its answers.
    pub fn settle(&mut self, percent: Option<u8>) {
        self.settled = percent.map_or(BLANK, |percent| percent.min(100));
    }

    fn sum(&self) -> u32 {
        u32::from(self.imported_sum) * u32::from(PERSON) + self.played.sum
    }

    fn weight(&self) -> u32 {
        u32::from(self.imported_people) * u32::from(PERSON) + u32::from(self.played.weight)
    }

    fn rows(&self) -> u16 {
        (self.imported_people - u16::from(self.imported_answers)) / (PEOPLE_PER_ROW - 1)
    }

    /// Only a settled cell that has been handed back can be without an answer.
    fn is_answered(&self) -> bool {
        self.settled != BLANK || self.weight() > 0
    }

    /// The chance that two people disagree. One player's answer can't show that, but a sheet's
    /// cell or a settled one can, since it may be a fraction.
    fn disagreement(&self) -> Option<f32> {
        let (share, count) = (self.share(), self.count());
        let between_two = 2.0 * share * (1.0 - share);
        if count >= 2.0 && self.settled == BLANK {
            Some(between_two * count / (count - 1.0))
        } else {
            (self.rows() > 0 || self.settled != BLANK).then_some(between_two)
        }
    }
}

fn rounded_mean(sum: u32, weight: u32) -> Option<u8> {
    Some((sum + weight / 2).checked_div(weight)? as u8)
}

impl Column {
    /// All the cells, in no particular order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let single_rows = self.single_rows();
        single_rows
            .map(|(animal, percent)| Cell::single_row(animal, percent))
            .chain(self.summed_cells().copied())
    }

    /// The animal and the percentage of each cell that is one row of a sheet and nothing more.
    pub fn single_rows(&self) -> impl Iterator<Item = (u32, u8)> {
        let percents = (0..).zip(self.single_rows.iter().copied());
        percents.filter(|&(_, percent)| percent != BLANK)
    }

    /// The cells that [`Self::single_rows`] leaves out, which include all that players answered.
    pub fn summed_cells(&self) -> impl Iterator<Item = &Cell> {
        self.cells.iter().filter(|cell| cell.is_answered())
    }

    /// Finds the cell of the animal with this index.
    pub fn cell(&self, animal: u32) -> Option<Cell> {
        match self.single_rows.get(animal as usize) {
            Some(&percent) if percent != BLANK => Some(Cell::single_row(animal, percent)),
            _ => Some(self.cells[self.find(animal)?]).filter(Cell::is_answered),
        }
    }

    /// How many cells there are.
    pub fn answered(&self) -> usize {
        self.answered as usize
    }

    /// One more than the highest index of an animal that has a cell.
    pub fn span(&self) -> usize {
        self.span as usize
    }

    /// The sum of the cells' shares of yes.
    pub fn total_share(&self) -> f32 {
        self.share as f32 / MILLION
    }

    /// The summed chance that two people disagree, and the number of cells in that sum.
    pub fn disagreement(&self) -> (f32, f32) {
        (self.disagreement as f32 / MILLION, self.comparable as f32)
    }

    /// The memory that the column takes on the heap.
    pub fn bytes(&self) -> usize {
        self.single_rows.capacity() + self.cells.capacity() * size_of::<Cell>()
    }

    /// Changes an animal's cell, which is made if there is none, and keeps the totals in step.
    pub fn change(&mut self, animal: u32, change: impl FnOnce(&mut Cell)) {
        let single_row = self.single_rows.get_mut(animal as usize);
        let (mut cell, found) = match single_row.map(|percent| std::mem::replace(percent, BLANK)) {
            Some(percent) if percent != BLANK => (Cell::single_row(animal, percent), None),
            _ => match self.find(animal) {
                Some(at) => (self.cells[at], Some(at)),
                None => (Cell::empty(animal), None),
            },
        };
        self.shift_totals(&cell, -1);
        change(&mut cell);
        self.shift_totals(&cell, 1);
        let is_single_row = (cell.imported_answers, cell.rows()) == (1, 1)
            && cell.played.weight == 0
            && cell.settled == BLANK;
        match found {
            Some(at) => self.cells[at] = cell,
            None if is_single_row && animal / SPARSEST_BYTES <= self.answered => {
                self.put_single_row(animal as usize, cell.percent());
            }
            None => self.push(cell),
        }
        self.span = self.span.max(animal + 1);
    }

    fn put_single_row(&mut self, animal: usize, percent: u8) {
        while self.single_rows.len() <= animal {
            push_tightly(&mut self.single_rows, BLANK);
        }
        self.single_rows[animal] = percent;
    }

    fn find(&self, animal: u32) -> Option<usize> {
        if animal >= self.span {
            return None;
        }
        let (sorted, newer) = self.cells.split_at(self.sorted as usize);
        let found = sorted.binary_search_by_key(&animal, |cell| cell.animal);
        let among_newer = || newer.iter().position(|cell| cell.animal == animal);
        found.ok().or_else(|| Some(sorted.len() + among_newer()?))
    }

    /// Appends a cell. Inserting each in order would take quadratic time, so cells that arrive out
    /// of order are sorted in batches.
    fn push(&mut self, cell: Cell) {
        let is_in_order = (self.cells.last()).is_none_or(|last| last.animal < cell.animal);
        let length = push_tightly(&mut self.cells, cell) as usize;
        let newer = length - self.sorted as usize;
        if newer == 0 && is_in_order {
            self.sorted += 1;
        } else if newer * newer > 4 * length {
            self.cells.sort_by_key(|cell| cell.animal);
            self.sorted = self.cells.len() as u32;
        }
    }

    /// Adds a cell to the totals (`sign` 1), or takes it out of them (-1).
    fn shift_totals(&mut self, cell: &Cell, sign: i32) {
        if !cell.is_answered() {
            return;
        }
        self.answered = self.answered.wrapping_add_signed(sign);
        self.share += i64::from(sign) * (cell.share() * MILLION) as i64;
        if let Some(disagreement) = cell.disagreement() {
            self.comparable = self.comparable.wrapping_add_signed(sign);
            self.disagreement += i64::from(sign) * (disagreement * MILLION) as i64;
        }
    }
}
