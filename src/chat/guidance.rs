//! The rules of the games, and help on what to say.

use super::{
    dialogue::{Awaited, Choice},
    lines::ChatLine,
    scene::Scene,
};
use crate::{animals::game::TURNS_FOR_PEOPLE, go_fish::Rules, mystery::USUAL_TURNS};

/// Returns the rules of one game or, if no game is given, a line on each.
pub(super) fn rules(scene: &Scene, game: Option<Choice>) -> ChatLine {
    let (title, one) = (scene.title(), scene.subject.one(scene.language));
    match game {
        None => ChatLine::AllRules {
            title,
            one,
            many: scene.subject.many(scene.language),
        },
        Some(Choice::GoFish {
            rules: Rules::Books,
            ..
        }) => ChatLine::BooksRules,
        Some(Choice::GoFish { .. }) => ChatLine::PairsRules,
        Some(Choice::Animals { is_smart: false }) => ChatLine::ClassicRules { title, one },
        Some(Choice::Animals { is_smart: true }) => ChatLine::SmartRules {
            one,
            turns: TURNS_FOR_PEOPLE,
        },
        Some(Choice::Mystery { .. }) => ChatLine::MysteryRules {
            one,
            turns: USUAL_TURNS,
        },
    }
}

/// Returns the advice for this point, followed by the keywords that can be used.
pub(super) fn help(scene: &Scene, awaited: Awaited) -> ChatLine {
    let advice = advice(scene, awaited).into();
    match awaited {
        Awaited::Game => ChatLine::MenuHelp {
            many: scene.subject.many(scene.language),
        },
        Awaited::Ask(_) | Awaited::Target(..) => ChatLine::GoFishHelp { advice },
        Awaited::Attempt(_) => ChatLine::MysteryHelp { advice },
        _ => ChatLine::AnimalsHelp { advice },
    }
}

/// Says that a message was not understood, and how to say what is awaited.
pub(super) fn not_followed(scene: &Scene, awaited: Awaited) -> ChatLine {
    let advice = advice(scene, awaited).into();
    ChatLine::NotFollowed { advice }
}

/// Returns one sentence on how to say what is awaited.
fn advice(scene: &Scene, awaited: Awaited) -> ChatLine {
    match awaited {
        Awaited::Game => ChatLine::NameAGame,
        Awaited::Ask(table) if table.targets().len() > 1 => ChatLine::AskSomeone,
        Awaited::Ask(_) => ChatLine::AskForRank,
        Awaited::Target(..) => ChatLine::NameAComputer,
        Awaited::Answer(game) if game.answers.len() > 2 => ChatLine::AnswerFinely,
        Awaited::Answer(game) if game.is_smart() => ChatLine::AnswerGuess,
        Awaited::Answer(_) | Awaited::Spelling | Awaited::Contrast | Awaited::Consent(_) => {
            ChatLine::AnswerPlainly
        }
        Awaited::Attempt(_) => ChatLine::AskOrName {
            is_animal: scene.subject.is_animals(),
        },
        Awaited::Name(_) => ChatLine::JustTheName {
            is_animal: scene.subject.is_animals(),
        },
        Awaited::Question(_) => ChatLine::NeedQuestion {
            is_animal: scene.subject.is_animals(),
        },
    }
}
