//! Words the reply to one person: what has happened, how the game stands, and what is awaited.

use super::{
    buttons::Button,
    dialogue::{Awaited, Dialogue},
    findings::Finding,
    lines::ChatLine,
    mystery::{self, Passage},
    reaction::{Effect, Reaction, Step, StepRefusal, Tone},
    scene::{AnimalsScene, GoFishScene, InView, Scene},
    speech::{Piece, Speech},
};
use crate::{
    go_fish::{Card, Rules, Seat},
    words::{Language, Message},
};

/// All that is to be said about one message.
#[derive(Default)]
pub struct Response {
    /// The reply to the sender. In a group it is private, and may be empty.
    pub speech: Speech,
    pub buttons: Vec<Button>,
    /// The words and buttons for a whole group.
    pub announcement: Option<(Speech, Vec<Button>)>,
    pub is_understood: bool,
    pub is_goodbye: bool,
    pub keep: Keep,
}

/// How much of an exchange is to be stored.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Keep {
    #[default]
    Everything,
    /// The reply quotes held lessons, so a repeat of the message is answered afresh.
    AllButReply,
    /// The message was chatter.
    Nothing,
}

impl Response {
    /// Adds a finding's buttons to the response, and returns the finding's words.
    pub(super) fn attach(&mut self, finding: Finding, scene: &Scene) -> Speech {
        self.buttons.extend(finding.buttons());
        if finding.quotes_held_lessons() {
            self.keep = Keep::AllButReply;
        }
        finding.speech(scene)
    }
}

impl StepRefusal {
    pub(super) fn speech(self, scene: &Scene) -> Speech {
        match self {
            Self::SameAnimal => scene.say(ChatLine::JustGuessed),
            Self::AlreadyAsked => scene.say(ChatLine::AlreadyAsked),
            Self::GameOver => scene.say(ChatLine::MovedOn),
            Self::Other(reason) => Speech::of(reason),
        }
    }
}

impl Dialogue {
    /// Words the reply to one person: what came of their message, and then what is awaited.
    pub(super) fn respond(&self, scene: &Scene, reaction: Reaction, effect: Effect) -> Response {
        let mut response = Response {
            is_understood: reaction.tone != Tone::Nudge,
            is_goodbye: reaction.tone == Tone::Goodbye
                || matches!(effect, Effect::Moved { .. })
                    && reaction.step() == Some(&Step::Resign { is_goodbye: true }),
            ..Response::default()
        };
        if !reaction.offers.is_empty() {
            response.buttons = reaction.offers.into_iter().map(Button::Suggested).collect();
            response.speech = reaction.speech;
            return response;
        }
        response.speech = match effect {
            _ if response.is_goodbye => scene.say(ChatLine::Goodbye),
            Effect::Moved { .. } => match (&scene.game, reaction.step()) {
                (InView::Mystery(game), Some(step)) => {
                    let menu = game.is_over().then(|| self.prompt(scene));
                    mystery::report(scene, game, step).then(menu.unwrap_or_default())
                }
                _ => self.report(scene),
            },
            Effect::Nothing => reaction.speech.then(self.prompt(scene)),
            Effect::Found(finding) => {
                let found = response.attach(finding, scene);
                reaction.speech.then(found).then(self.prompt(scene))
            }
            Effect::Refused(refusal) => refusal.speech(scene).then(self.prompt(scene)),
        };
        response.buttons.extend(self.buttons(scene));
        response
    }

    /// Tells of the move just made, and of what the game now waits for.
    pub(super) fn report(&self, scene: &Scene) -> Speech {
        let narration = Speech::from(Piece::Narration);
        match self.awaited(scene) {
            Awaited::Answer(_) => narration.and(turns(scene)),
            Awaited::Ask(table) => narration.then(in_brief(scene, table)),
            Awaited::Game | Awaited::Target(..) => {
                narration.and(turns(scene)).then(self.prompt(scene))
            }
            // The game's own narration asks for a whole lesson at once, but chat asks for one part
            // at a time.
            _ if self.animal.is_some() && self.question.is_none() => self.prompt(scene),
            _ => give_up(scene).and(self.prompt(scene)),
        }
    }

    /// Says what the dialogue is waiting for.
    pub(super) fn prompt(&self, scene: &Scene) -> Speech {
        let typed = self.animal.as_deref().unwrap_or_default();
        let animal = scene.subject.phrase(typed);
        let question = self.question.clone().unwrap_or_default();
        let line = match self.awaited(scene) {
            Awaited::Game => {
                let title = scene.title();
                return scene.say(match scene.game {
                    InView::Nothing => ChatLine::Menu { title },
                    _ => ChatLine::MenuAgain { title },
                });
            }
            Awaited::Ask(table) => {
                let ask = match self.target.map(|seat| table.name(seat).to_owned()) {
                    Some(name) => ChatLine::WhatFrom { name },
                    None => ChatLine::WhatFor,
                };
                return in_brief(scene, table).then(scene.say(ask));
            }
            Awaited::Attempt(_) => return mystery::prompt(scene),
            Awaited::Target(_, rank) => return scene.say(ChatLine::WhomFor { rank }),
            Awaited::Answer(_) => return Speech::from(Piece::Prompt).and(turns(scene)),
            Awaited::Name(game) => {
                let is_animal = scene.subject.is_animals();
                let article = scene.subject.article_request(scene.language);
                let plea = (scene.say(ChatLine::WhatWasIt { is_animal }))
                    .and(article.map(Speech::of).unwrap_or_default());
                return match game.can_continue {
                    true => plea.and(scene.say(ChatLine::OrKeepGoing)),
                    false => plea,
                };
            }
            Awaited::Spelling => ChatLine::DidYouMean {
                known: scene
                    .subject
                    .phrase(self.suggestion.as_deref().unwrap_or_default()),
                typed: typed.to_owned(),
            },
            Awaited::Question(game) => ChatLine::GiveQuestion {
                animal,
                other: other(scene, game),
                may_skip: game.is_smart(),
            },
            Awaited::Contrast => ChatLine::GiveAnswer { animal, question },
            Awaited::Consent(game) => ChatLine::UseLesson {
                is_yes: self.answer == Some(true),
                question,
                animal,
                other: other(scene, game),
            },
        };
        let guess = match &scene.game {
            InView::Animals(game) => game.guess.as_ref(),
            _ => None,
        };
        let animals = self.animal.iter().chain(&self.suggestion).chain(guess);
        scene
            .say(line)
            .quoting(animals.cloned().collect(), self.question.clone())
    }
}

/// Numbers the turn of a smart game or, once the guessing has ended, says how many turns it took.
pub(super) fn turns(scene: &Scene) -> Speech {
    let InView::Animals(
        game @ AnimalsScene {
            max_turns: Some(most),
            ..
        },
    ) = &scene.game
    else {
        return Speech::default();
    };
    if !game.answers.is_empty() {
        let (turn, most) = (game.answered + 1, *most);
        scene.say(ChatLine::TurnNumber { turn, most })
    } else if game.is_guessed || !game.is_over {
        let count = game.answered;
        scene.say(ChatLine::TookTurns { count })
    } else {
        Speech::default()
    }
}

/// Says that the guesser has given up, and after how many turns.
pub(super) fn give_up(scene: &Scene) -> Speech {
    scene.say(ChatLine::GiveUp).and(turns(scene))
}

/// Names what a lesson's animal must be told apart from: the wrong guess, or "other animals".
pub(super) fn other(scene: &Scene, game: &AnimalsScene) -> String {
    match &game.guess {
        Some(guess) => scene.subject.phrase(guess),
        None => ChatLine::Others {
            many: scene.subject.many(scene.language),
        }
        .say(scene.language),
    }
}

/// Gives the score in one line, and then the hand.
fn in_brief(scene: &Scene, table: &GoFishScene) -> Speech {
    let scores = (0..).zip(&table.players);
    let scores: Vec<_> = scores
        .map(|(seat, player)| format!("{} ({})", name(scene, table, seat), player.sets.len()))
        .collect();
    let line = ChatLine::Standing {
        is_books: table.rules == Rules::Books,
        scores: scores.join(", "),
        pond: table.pond,
    };
    scene.say(line).then(hand(scene))
}

/// Lists the cards in the hand.
pub(super) fn hand(scene: &Scene) -> Speech {
    scene.say(match &scene.game {
        InView::GoFish(table) if table.hand.is_empty() => ChatLine::HandEmpty,
        InView::GoFish(table) => ChatLine::Hand {
            cards: faces(&table.hand, scene.language),
        },
        _ => ChatLine::NoHand,
    })
}

/// Gives each player's laid cards or, in the other games, the answers so far.
pub(super) fn score(scene: &Scene) -> Speech {
    let table = match &scene.game {
        InView::Nothing => return scene.say(ChatLine::NoScore),
        InView::Animals(game) => {
            return scene.say(ChatLine::Answered {
                count: game.answered,
            });
        }
        InView::Mystery(_) => return Passage::Recap.spoken(scene),
        InView::GoFish(table) => table,
    };
    let lines = (0..).zip(&table.players).map(|(seat, player)| {
        let laid: Vec<_> = player
            .sets
            .iter()
            .map(|set| faces(set, scene.language))
            .collect();
        scene.say(ChatLine::Score {
            name: name(scene, table, seat),
            is_books: table.rules == Rules::Books,
            sets: laid.len(),
            laid: laid.join(", "),
            held: player.cards,
        })
    });
    lines.fold(Speech::default(), Speech::then)
}

fn name(scene: &Scene, table: &GoFishScene, seat: Seat) -> String {
    match seat == table.seat {
        true => ChatLine::You.say(scene.language),
        false => table.name(seat).to_owned(),
    }
}

fn faces(cards: &[Card], language: Language) -> String {
    let faces: Vec<_> = cards.iter().map(|card| card.face(language)).collect();
    faces.join(" ")
}
