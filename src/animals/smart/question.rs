//! One question: its answers, who brought it, and a forecast of the next player's answer.

use std::sync::{LazyLock, OnceLock};

use super::CompactId;
use super::authors::{Authors, Backing};
use super::column::{Cell, Column};

/// The chance that a player gives the opposite of the answer that they mean.
const SLIP: f32 = 0.015;
/// Slips alone put this many bits of noise into every answer, or a few more.
pub const LEAST_NOISE: f32 = 0.11;
/// The share of yes expected of a question that has hardly been answered.
const USUAL_SHARE: f32 = 0.4;
/// How disputed a question is taken to be until people are seen to agree or differ on it.
const USUAL_DISPUTE: f32 = 0.15;
/// How many animals' worth of evidence that assumption counts for.
const USUAL_DISPUTE_WEIGHT: f32 = 10.0;
/// How many answers the question's mean counts for beside an animal's own, even if undisputed.
const LEAST_PULL: f32 = 0.15;
/// How much more the mean counts for as the odds of a dispute rise.
const PULL_OF_DISPUTE: f32 = 0.5;

/// A chance or a number of bits, from 0 to 1, in steps of 1/255. Sums of whole numbers are quick,
/// and come out the same in any order.
pub type Fraction = u8;
/// The [`Fraction`] that stands for 1.
pub const WHOLE: f32 = Fraction::MAX as f32;

/// The noise in an answer, for each chance that the player means yes.
static NOISE: LazyLock<[Fraction; 256]> =
    LazyLock::new(|| std::array::from_fn(|yes| fraction(entropy(with_slips(yes as f32 / WHOLE)))));

/// All that is known of one question.
#[derive(Clone, Debug, Default)]
pub struct Question {
    pub id: CompactId,
    pub column: Column,
    /// The first move after the column changes makes the forecast again.
    forecast: OnceLock<Forecast>,
    /// The index of the animal that the question asks for by name, as "Is it a crow?" does.
    pub named_animal: Option<u32>,
    pub backing: Backing,
    /// How many answers the question has from whoever brought it.
    pub own_answers: u32,
    /// How many answers it has from anyone else.
    pub other_answers: u32,
}

/// Predicts the next player's answer to one question.
#[derive(Clone, Debug)]
pub struct Forecast {
    /// The share of yes over all the animals.
    mean: f32,
    /// How many answers the mean counts for beside an animal's own.
    pull: f32,
    /// 0 if people always agree about an animal, and 1 if they agree no more than by chance.
    pub dispute: f32,
    /// The chance of a yes for an animal that nobody has answered for.
    pub usual: Fraction,
    /// Every animal's forecast, if the column is well filled.
    pub dense: Option<Box<DenseForecast>>,
}

/// A forecast for each animal in a column's span.
#[derive(Clone, Debug)]
pub struct DenseForecast {
    /// The chance that a player means yes.
    pub yeses: Box<[Fraction]>,
    /// The [`noise`] of each of those chances.
    pub noises: Box<[Fraction]>,
    /// The share of yes among the answers as they were given.
    shares: Box<[Fraction]>,
}

impl Question {
    pub fn new(id: CompactId) -> Self {
        Self {
            id,
            ..Self::default()
        }
    }

    pub fn forecast(&self) -> &Forecast {
        self.forecast.get_or_init(|| Forecast::new(&self.column))
    }

    /// The chance that a player means yes for the animal with this index.
    pub fn yes(&self, animal: usize) -> Fraction {
        let (forecast, cell) = (self.forecast(), self.column.cell(animal as u32));
        cell.map_or(forecast.usual, |cell| forecast.of(&cell))
    }

    /// Lists, for each of the tree's `animals`, the chance that a player means yes.
    pub fn yeses(&self, animals: usize) -> Vec<Fraction> {
        let forecast = self.forecast();
        match &forecast.dense {
            Some(dense) => padded(&dense.yeses, animals, forecast.usual),
            None => spread(&self.column, animals, forecast.usual, |it| forecast.of(it)),
        }
    }

    /// Lists, for each of the tree's `animals`, the share of yes among the answers as they were
    /// given. Unlike a forecast, which always leaves some doubt, a share can be certain.
    pub fn shares(&self, animals: usize) -> Vec<Fraction> {
        let forecast = self.forecast();
        match &forecast.dense {
            Some(dense) => padded(&dense.shares, animals, forecast.usual),
            None => spread(&self.column, animals, forecast.usual, share_of),
        }
    }

    /// Whether asking the question would be a guess: it names an animal, and is true of no other.
    /// "Is it a crow?" is a guess, but "Is it a bird?" is not.
    pub fn is_a_guess(&self) -> bool {
        let fits_only = |named| {
            let mut cells = self.column.cells();
            cells.all(|cell| cell.animal == named || cell.share() <= 0.5)
        };
        self.named_animal.is_some_and(fits_only)
    }

    /// How much the question counts, from 1 down to 0 as more of its answers come from one author
    /// of many lessons.
    pub fn standing(&self, authors: &Authors) -> f32 {
        let Backing::Teacher(_) = self.backing else {
            return 1.0;
        };
        let (own, others) = (self.own_answers as f32, self.other_answers as f32);
        (own * authors.say(self.backing) + others) / (own + others).max(1.0)
    }

    /// Notes whom some answers are from. Answering a question is no sign of liking it, so the
    /// question keeps the backing of whoever answered first.
    pub fn credit(&mut self, from: Backing, answers: u32) {
        if self.backing == Backing::Nobody {
            self.backing = from;
        }
        let count = if self.backing == from {
            &mut self.own_answers
        } else {
            &mut self.other_answers
        };
        *count = count.saturating_add(answers);
    }

    /// Changes an animal's cell.
    pub fn change(&mut self, animal: u32, change: impl FnOnce(&mut Cell)) {
        self.column.change(animal, change);
        self.forecast.take();
    }

    /// The memory that the question takes on the heap once it has been weighed. A well filled column
    /// has three bytes for each animal in its forecast, and one in the sieve.
    pub fn bytes(&self) -> usize {
        let dense = size_of::<DenseForecast>() + 4 * self.column.span();
        self.column.bytes() + usize::from(DenseForecast::suits(&self.column)) * dense
    }
}

impl Forecast {
    fn new(column: &Column) -> Self {
        let mean = usual_share(column);
        let by_chance = 2.0 * mean * (1.0 - mean);
        let (disagreement, cells) = column.disagreement();
        let dispute = (disagreement / by_chance + USUAL_DISPUTE * USUAL_DISPUTE_WEIGHT)
            / (cells + USUAL_DISPUTE_WEIGHT);
        let pull = LEAST_PULL + PULL_OF_DISPUTE * dispute / (1.0 - dispute).max(f32::EPSILON);
        let mut forecast = Self {
            mean,
            pull,
            dispute: dispute.min(1.0),
            usual: fraction(mean),
            dense: None,
        };
        if DenseForecast::suits(column) {
            let (span, usual) = (column.span(), forecast.usual);
            let yeses = spread(column, span, usual, |cell| forecast.of(cell));
            forecast.dense = Some(Box::new(DenseForecast {
                noises: yeses.iter().map(|&yes| noise(yes)).collect(),
                yeses: yeses.into(),
                shares: spread(column, span, usual, share_of).into(),
            }));
        }
        forecast
    }

    /// The chance that a player means yes for a cell's animal. It is the cell's share, drawn
    /// toward the question's mean unless a moderator has settled it.
    pub fn of(&self, cell: &Cell) -> Fraction {
        if cell.settled().is_some() {
            return share_of(cell);
        }
        let count = cell.count();
        fraction(self.mean + count / (count + self.pull) * (cell.share() - self.mean))
    }
}

impl DenseForecast {
    fn suits(column: &Column) -> bool {
        is_well_filled(column, column.span())
    }
}

/// The share of yes over all the animals, which is also the guess for one that has no answer.
pub fn usual_share(column: &Column) -> f32 {
    (column.total_share() + USUAL_SHARE) / (column.answered() as f32 + 1.0)
}

/// Whether a column has enough cells to be worth a byte for each of this many animals.
pub fn is_well_filled(column: &Column, animals: usize) -> bool {
    column.answered() >= 16 && column.answered() * 3 >= animals
}

/// Lists a value for each of the first `animals`, which must span the column. An animal that has
/// no cell gets `usual`.
fn spread(
    column: &Column,
    animals: usize,
    usual: Fraction,
    value: impl Fn(&Cell) -> Fraction,
) -> Vec<Fraction> {
    let mut values = vec![usual; animals];
    // Most cells of a sheet share a few percentages, so each one's value is worked out once.
    let mut by_percent = [None; 101];
    for (animal, percent) in column.single_rows() {
        values[animal as usize] = *by_percent[usize::from(percent)]
            .get_or_insert_with(|| value(&Cell::single_row(animal, percent)));
    }
    for cell in column.summed_cells() {
        values[cell.animal as usize] = value(cell);
    }
    values
}

/// Copies values, and fills the copy with `usual` to this length.
fn padded(values: &[Fraction], length: usize, usual: Fraction) -> Vec<Fraction> {
    let mut padded = Vec::with_capacity(length);
    padded.extend_from_slice(values);
    padded.resize(length, usual);
    padded
}

fn share_of(cell: &Cell) -> Fraction {
    fraction(cell.share())
}

/// The bits of an answer that tell nothing about the animal, given the chance of a yes for it.
pub fn noise(yes: Fraction) -> Fraction {
    NOISE[usize::from(yes)]
}

/// The chance that a player says yes, given the chance that they mean it.
pub fn with_slips(yes: f32) -> f32 {
    SLIP + (1.0 - 2.0 * SLIP) * yes
}

/// The bits in a yes or no that has this chance. (4pq)^¾ is within 0.02 of the true figure, and
/// needs no logarithm, which may round differently from one machine to another.
pub fn entropy(chance: f32) -> f32 {
    let spread = 4.0 * chance * (1.0 - chance);
    (spread * spread.sqrt()).sqrt()
}

/// Whether the [`entropy`] of a chance is less than `bits`, worked out without its square roots.
pub fn has_less_entropy(chance: f32, bits: f32) -> bool {
    let spread = 4.0 * chance * (1.0 - chance);
    spread * spread * spread < (bits * bits) * (bits * bits)
}

fn fraction(share: f32) -> Fraction {
    (share * WHOLE + 0.5) as Fraction
}
