//! What the guesser says.

use super::{AnimalsView, view::AnimalsResult};
use crate::{
    animals::{
        article::with_article,
        game::{Detour, Game, Move, Position, Reason},
    },
    app::trees::REMOVED,
};

/// Few enough to keep a message of the longest questions under 1,500 characters.
const DIFFERENCES_NAMED: usize = 2;

pub fn compose(game: &Game, view: &AnimalsView) -> String {
    let prompt = view.prompt.as_deref().unwrap_or_default();
    match (&game.position, &view.result) {
        (Position::Finished(ending), Some(result)) => farewell(ending.reason, result),
        (Position::Teach(_), _) => format!("{}{}", lead(game), plea(game, view)),
        _ if prompt == REMOVED => "What I asked has been removed. Answer yes to go on.".to_owned(),
        _ => format!("{}{prompt}", lead(game)),
    }
}

fn lead(game: &Game) -> String {
    match &game.last_move {
        None => "Think of an animal. ".to_owned(),
        Some(Move::Undone) => "Let's go back. ".to_owned(),
        Some(Move::Diverted { cause, draft, .. }) => {
            let why = match cause {
                Detour::TaughtFirst => "Someone else taught me here first, so I have more to ask.",
                Detour::Removed => "A moderator has changed this part of the tree.",
                Detour::Replaced { .. } => "The tree has been replaced, so let's start again.",
            };
            let kept = if draft.is_some() {
                " I've kept your lesson as a draft."
            } else {
                ""
            };
            format!("{why}{kept} ")
        }
        Some(_) => {
            let missed = game.history.last().is_some_and(|step| step.was_guess);
            let plays_on = !matches!(game.position, Position::Teach(_));
            if missed && plays_on {
                "No? Let me think again. "
            } else {
                ""
            }
            .to_owned()
        }
    }
}

fn plea(game: &Game, view: &AnimalsView) -> String {
    let plea = "I give up! What animal were you thinking of?";
    let Some(guess) = view.guess.as_deref().filter(|guess| *guess != REMOVED) else {
        return plea.to_owned();
    };
    let ask = if game.is_smart() {
        "If you like, also give me"
    } else {
        "Also give me"
    };
    let guess = with_article(guess);
    format!("{plea} {ask} a yes/no question that tells it from {guess}, and its answer for yours.")
}

fn farewell(reason: Reason, result: &AnimalsResult) -> String {
    let animal = result.animal.as_deref().filter(|animal| *animal != REMOVED);
    let animal = animal.map_or_else(|| "your animal".to_owned(), with_article);
    let mut message = match (reason, &result.parted_at) {
        (Reason::Guessed, _) => format!("I knew it: {animal}! Thanks for playing."),
        (Reason::Learned, None) => format!("Thank you! I'll remember that about {animal}."),
        (Reason::Learned, Some(question)) => format!(
            "Thank you! I already knew of {animal}, but its teacher answered \"{question}\" \
             the other way. Now I'll find it both ways."
        ),
        (Reason::Resigned, _) => "All right, we'll stop here. Thanks for playing.".to_owned(),
        (Reason::Stumped, _) => {
            "You've stumped me! This tree is locked, so I can't learn.".to_owned()
        }
        (Reason::TreeDeleted, _) => {
            "This game's tree has been deleted, so it ends here.".to_owned()
        }
        (Reason::MoveLimit, _) => "This game has gone on too long, so it ends here.".to_owned(),
    };
    for difference in result.differences.iter().take(DIFFERENCES_NAMED) {
        let usual = if difference.others_yes > 0.5 {
            "yes"
        } else {
            "no"
        };
        message += &format!(" Most people answer {usual} to \"{}\"", difference.prompt);
    }
    message
}
