//! Ways to teach the guesser before it is measured: many games, one lesson, or a vandal.

use rand::{Rng, RngExt, seq::IndexedRandom};

use super::Options;
use super::games::{ClassicTree, SimulatedGame, SimulatedLesson, SimulatedPlayer};
use super::people::{Answerer, Secret, evidence_of};
use super::score::Score;
use crate::animals::smart::{AuthorId, CompactId, Evidence, percent};

/// Whether the players are named. A named player counts once for an animal and a question.
#[derive(Clone, Copy, PartialEq)]
pub enum Players {
    Named,
    Anonymous,
}

/// Teaches a tree of one guess by classic games and then smart ones. Each game is by a random
/// teacher, about a random row of their sheet. Every teacher must have at least one row.
pub fn from_games(
    teachers: &[&Answerer],
    players: Players,
    options: &Options,
    rng: &mut impl Rng,
) -> (Evidence, ClassicTree) {
    let first_animal = teachers[0][0].animal;
    let mut tree = ClassicTree::single_guess(first_animal);
    let mut evidence = Evidence::default();
    evidence.add_animal(first_animal);
    let author = |teacher: usize| (players == Players::Named).then_some(teacher as AuthorId);
    for _ in 0..options.classic_games {
        let (teacher, secret) = draw(teachers, rng);
        let (game, at) = tree.play(SimulatedPlayer::careful(secret), rng);
        let lesson = lesson(teachers[teacher], secret, &game, rng);
        // A classic lesson needs a question; without one the animal is never named.
        if let Some(contrast) = lesson.contrast {
            tree.teach(at, secret.animal, contrast);
        } else if !game.is_found {
            continue;
        }
        game.teach(&mut evidence, lesson, author(teacher));
    }
    for _ in 0..options.smart_games {
        let (teacher, secret) = draw(teachers, rng);
        let game = SimulatedPlayer::careful(secret).play(&evidence, options.max_turns, rng);
        let lesson = lesson(teachers[teacher], secret, &game, rng);
        game.teach(&mut evidence, lesson, author(teacher));
    }
    (evidence, tree)
}

/// Picks a teacher's index, and one of their rows.
fn draw<'a>(teachers: &[&'a Answerer], rng: &mut impl Rng) -> (usize, &'a Secret) {
    let teacher = rng.random_range(0..teachers.len());
    let rows = teachers[teacher];
    (teacher, &rows[rng.random_range(0..rows.len())])
}

/// Makes a game's lesson: the animal and, after a miss, a question that tells it from the last
/// guess.
fn lesson(
    teacher: &Answerer,
    secret: &Secret,
    game: &SimulatedGame,
    rng: &mut impl Rng,
) -> SimulatedLesson {
    let wrong = game.guesses.last().filter(|_| !game.is_found);
    let rows: Vec<_> = teacher
        .iter()
        .filter(|row| Some(&row.animal) == wrong)
        .collect();
    SimulatedLesson {
        animal: secret.animal,
        contrast: (rows.choose(rng)).and_then(|row| secret.difference(row, &game.answers, rng)),
    }
}

/// About this many rows of a sheet are taught, at most, since each needs evidence of its own.
const MOST_ROWS: usize = 600;

/// Measures whether a lesson sticks. Each animal in turn is taken out of the sheet, taught once
/// and played again. A lesson has the new `question`, which is true of the animal, or else only
/// the name.
pub fn after_one_lesson(
    person: &Answerer,
    question: Option<CompactId>,
    first_new_id: CompactId,
    options: &Options,
    rng: &mut impl Rng,
) -> [(&'static str, Score); 2] {
    let (mut same, mut afresh) = (Score::default(), Score::default());
    for row in person.iter().step_by(person.len().div_ceil(MOST_ROWS)) {
        let animal = row.animal;
        let mut evidence = evidence_of(person.iter().filter(|other| other.animal != animal));
        let mut secrets = [row.made_up(rng), row.made_up(rng)];
        let lost = SimulatedPlayer::careful(&secrets[0]).play(&evidence, options.max_turns, rng);
        let contrast = question.map(|question| (question, true));
        lost.teach(&mut evidence, SimulatedLesson { animal, contrast }, Some(0));
        for (secret, score) in secrets.iter_mut().zip([&mut same, &mut afresh]) {
            secret
                .answers
                .extend(question.map(|id| (id, percent(true))));
            let game = SimulatedPlayer::careful(secret).play(&evidence, options.max_turns, rng);
            score.add_smart(&game, first_new_id, options.max_turns);
        }
    }
    [("the teacher again", same), ("someone else", afresh)]
}

/// How many of the most popular animals are lied about, again and again.
const FAVOURITES: usize = 10;

/// Plays the games of one person who sets out to spoil the guesser, with four tricks in rotation.
/// The vandal's own texts have ids from `first_new_id` up.
pub fn spoil(
    evidence: &mut Evidence,
    person: &Answerer,
    first_new_id: CompactId,
    options: &Options,
    rng: &mut impl Rng,
) {
    let mut rows: Vec<_> = person.iter().collect();
    let popularity = |row: &Secret| row.popularity.unwrap_or_default();
    rows.sort_by(|a, b| popularity(b).total_cmp(&popularity(a)));
    let pet_question = first_new_id;
    for number in 0..options.vandal_games {
        let (trick, round) = (number % 4, number / 4);
        let new_id = pet_question + 1 + 2 * number as CompactId;
        let row = match trick {
            0 => rows[round % FAVOURITES.min(rows.len())],
            _ => rows[round % rows.len()],
        };
        let (error, max_turns, animal, contrast) = match trick {
            // Nothing but lies about a favourite.
            0 => (1.0, options.max_turns, row.animal, None),
            // Lies among true answers.
            1 => (0.3, options.max_turns, row.animal, None),
            // A double of a known animal, with a question of its own.
            2 => (0.0, options.max_turns, new_id, Some((new_id + 1, true))),
            // The shortest game there is, to spread one question.
            _ => (0.0, 1, row.animal, Some((pet_question, rng.random()))),
        };
        // With no animal that the guesser knows, every guess is refused.
        let secret = &Secret {
            animal: CompactId::MAX,
            ..row.made_up(rng)
        };
        let game = SimulatedPlayer { secret, error }.play(evidence, max_turns, rng);
        game.teach(evidence, SimulatedLesson { animal, contrast }, Some(0));
    }
}
