//! What to do about a message or a button.

use super::{
    buttons::Button,
    decision::{Aside, Decision, Step},
    dialogue::{Awaited, Dialogue, Part},
    guidance,
    lines::Line,
    reading::{
        self, Correction, Expected, Intent, Keyword, Opponent, OpponentKind, ReadingContext, Seats,
        Title, Wish,
    },
    scene::{GoFishScene, InView, Scene},
    standing,
};
use crate::{
    animals::{answer::Answer, subject::Subject, text::fold},
    go_fish::{Kind, Rank, Seat, Status},
    words::OneOf,
};

impl Dialogue {
    pub fn hear(&mut self, scene: &Scene, text: &str) -> Decision {
        let intent = self.read(scene, text, false);
        self.act(scene, intent)
    }

    pub fn press(&mut self, scene: &Scene, button: Button) -> Decision {
        self.act(scene, button.intent())
    }

    pub(super) fn read(&self, scene: &Scene, text: &str, is_group: bool) -> Intent {
        let (in_hand, others);
        let expected = match self.awaited(scene) {
            awaited @ (Awaited::Ask(table) | Awaited::Target(table, _)) => {
                (in_hand, others) = (table.ranks(), opponents(table));
                let seats = Seats {
                    in_hand: &in_hand,
                    others: &others,
                };
                match awaited {
                    Awaited::Ask(_) => Expected::Ask(seats),
                    _ => Expected::Target(seats),
                }
            }
            Awaited::Game if matches!(&scene.game, InView::GoFish(table) if table.status == Status::Waiting) => {
                Expected::Players
            }
            Awaited::Game => Expected::Game,
            Awaited::Answer(game) if game.is_guessing => Expected::Verdict,
            Awaited::Answer(_) | Awaited::Contrast => Expected::Answer,
            Awaited::Name(_) => Expected::Name,
            Awaited::Question(_) => Expected::Question,
            Awaited::Spelling | Awaited::Consent(_) => Expected::Consent,
        };
        let context = ReadingContext {
            expected,
            is_group,
            language: scene.language,
        };
        match reading::read(text, context) {
            // On a tree of countries, the game is called "countries".
            Intent::Unclear if !scene.subject.is_animals() => {
                let title = fold(&scene.subject.plural);
                let usual = Subject::default().many(scene.language);
                reading::read(&fold(text).replacen(&title, &usual, 1), context)
            }
            intent => intent,
        }
    }

    /// Whether a message would be an ask if it were certain to be meant for the game.
    pub(super) fn holds_an_ask(&self, scene: &Scene, text: &str) -> bool {
        matches!(self.read(scene, text, false), Intent::Ask { .. })
    }

    pub(super) fn act(&mut self, scene: &Scene, intent: Intent) -> Decision {
        match (intent, self.awaited(scene)) {
            (Intent::Keyword(command), _) => self.obey(scene, command),
            (Intent::Rules(wish), _) => {
                let wish = Wish {
                    is_rematch: self.is_in_play(scene),
                    ..wish
                };
                say(
                    scene,
                    guidance::rules(scene, wish.choose(self.choice.as_ref())),
                )
            }
            (Intent::Moderate(order), _) => Decision::Aside(Aside::Moderate(order)),
            (Intent::Play(wish), _) => self.play(scene, &wish),
            (Intent::Ask { rank, target }, Awaited::Ask(table) | Awaited::Target(table, _)) => {
                self.ask(scene, table, rank, target)
            }
            (Intent::Answer(answer), _) => self.answer(scene, answer),
            (Intent::Close, Awaited::Answer(game)) if game.is_smart => Decision::Take(Step::Close),
            (Intent::Close, _) => self.answer(scene, Answer::No),
            (Intent::Name(name) | Intent::NoItIs(name), _) => self.hear_name(scene, &name),
            (Intent::EitherName(one, other), _) => {
                let names = OneOf([one, other].map(|name| scene.subject.phrase(&name)).into());
                Decision::Nudge(scene.say(Line::WhichName { names }))
            }
            (Intent::Question(question, answer), _) => {
                self.hear_question(scene, &question, answer, Self::teach_if_whole)
            }
            (Intent::Statement(question, answer), _) => {
                self.hear_question(scene, &question, Some(answer), |_| Decision::go_on())
            }
            (Intent::OpenQuestion, _) => Decision::Nudge(scene.say(Line::OpenQuestion)),
            (Intent::Correction(correction), _) => self.correct(scene, correction),
            _ => self.nudge(scene),
        }
    }

    fn nudge(&self, scene: &Scene) -> Decision {
        let advice = guidance::advice(scene, self.awaited(scene)).into();
        Decision::Nudge(scene.say(Line::NotFollowed { advice }))
    }

    fn obey(&mut self, scene: &Scene, command: Keyword) -> Decision {
        let awaited = self.awaited(scene);
        let resign = |is_goodbye| Decision::Take(Step::Resign { is_goodbye });
        match (command, awaited) {
            (Keyword::Greet, Awaited::Game) => Decision::Greet,
            (Keyword::Greet, _) => say(scene, Line::HelloAgain),
            (Keyword::Thanks, _) => say(scene, Line::MyPleasure),
            (Keyword::Hint, Awaited::Ask(_) | Awaited::Target(..)) => Decision::Hint,
            (Keyword::Help | Keyword::Hint, _) => say(scene, guidance::help(scene, awaited)),
            (Keyword::Continue, _) => match &scene.game {
                InView::Animals(game) if game.can_continue => Decision::Take(Step::Continue),
                _ => Decision::go_on(),
            },
            (Keyword::Repeat, _) | (Keyword::Hand, Awaited::Ask(_)) => Decision::go_on(),
            (Keyword::Stats, _) => Decision::Aside(Aside::Stats),
            (Keyword::Leaderboard, _) => Decision::Aside(Aside::Leaderboard),
            (Keyword::List, _) => Decision::List,
            (Keyword::Hand, _) => Decision::Say(standing::hand(scene)),
            (Keyword::Score, _) => Decision::Say(standing::score(scene)),
            (Keyword::Cancel, _) if self.rank.is_some() || self.target.is_some() => {
                self.undo(scene)
            }
            (Keyword::Undo, _) => self.undo(scene),
            (Keyword::Skip, Awaited::Question(game)) if game.is_smart => self.teach(),
            (Keyword::Skip, Awaited::Answer(_)) => self.answer(scene, Answer::Unknown),
            (Keyword::Skip, Awaited::Name(_)) => resign(false),
            (
                Keyword::Quit | Keyword::Cancel | Keyword::Leave | Keyword::Goodbye,
                Awaited::Game,
            ) => Decision::Goodbye,
            (Keyword::Quit | Keyword::Cancel | Keyword::Leave, _) => resign(false),
            (Keyword::Goodbye, _) => resign(true),
            _ => self.nudge(scene),
        }
    }

    fn undo(&mut self, scene: &Scene) -> Decision {
        match self.awaited(scene) {
            Awaited::Game => return say(scene, Line::NothingToUndo),
            Awaited::Ask(_) if self.target.is_none() => return say(scene, Line::AskIsFinal),
            Awaited::Ask(_) | Awaited::Target(..) => (self.rank, self.target) = (None, None),
            Awaited::Answer(_) | Awaited::Name(_) => return Decision::Take(Step::Undo),
            Awaited::Spelling | Awaited::Question(_) => self.take_back(Part::Animal),
            Awaited::Contrast | Awaited::Consent(_) => self.take_back(Part::Question),
        }
        Decision::go_on()
    }

    fn correct(&mut self, scene: &Scene, correction: Correction) -> Decision {
        match (correction, self.awaited(scene)) {
            (Correction::Answer(answer), Awaited::Answer(game) | Awaited::Name(game))
                if game.last_answer.is_some_and(|last| last != answer) =>
            {
                Decision::Take(Step::Correct(answer))
            }
            (Correction::Answer(_) | Correction::Name(_), Awaited::Game)
                if self.choice.is_some() =>
            {
                say(scene, Line::TooLateToCorrect)
            }
            (Correction::Answer(answer), _) => self.answer(scene, answer),
            (Correction::Rank(_), Awaited::Ask(_)) if self.target.is_none() => {
                say(scene, Line::AskIsFinal)
            }
            (Correction::Rank(rank), Awaited::Ask(table) | Awaited::Target(table, _)) => {
                self.ask(scene, table, Some(rank), None)
            }
            (Correction::Name(_), Awaited::Answer(_)) | (Correction::Rank(_), _) => {
                self.nudge(scene)
            }
            (Correction::Name(name), _) => self.hear_name(scene, &name),
        }
    }

    fn play(&self, scene: &Scene, wish: &Wish) -> Decision {
        if wish.computers == Some(0) || wish.has_too_many_computers() {
            return say(
                scene,
                Line::TableSize {
                    most: Wish::MAX_COMPUTERS,
                },
            );
        }
        let current = self.choice.as_ref().filter(|_| self.is_in_play(scene));
        let is_mere_name = !wish.is_request && !wish.has_options();
        match (wish.choose(self.choice.as_ref()), current) {
            (None, None) => say(scene, Line::Gladly),
            (None, Some(_)) => say(scene, Line::AlreadyPlaying),
            // Players call "Go fish!" across the table, and don't mean to resign.
            (Some(choice), Some(current)) if is_mere_name && choice.title() == current.title() => {
                match choice.title() {
                    Title::GoFish => say(scene, Line::NoNeedToAnswer),
                    _ => say(scene, Line::AlreadyPlaying),
                }
            }
            (Some(choice), _) => Decision::Take(Step::Start(choice)),
        }
    }

    fn ask(
        &mut self,
        scene: &Scene,
        table: &GoFishScene,
        rank: Option<Rank>,
        target: Option<Seat>,
    ) -> Decision {
        let targets = table.targets();
        if target.is_some_and(|seat| !targets.contains(&seat)) {
            let names = targets.iter().map(|&seat| table.name(seat).to_owned());
            return say(
                scene,
                Line::OnlyAsk {
                    names: OneOf(names.collect()),
                },
            );
        }
        let (rank, target) = (rank.or(self.rank), target.or(self.target));
        let has_choice = |rank| targets.len() > 1 && table.ranks().contains(&rank);
        match rank {
            Some(rank) if target.is_some() || !has_choice(rank) => {
                (self.rank, self.target) = (None, None);
                let target = target.or(targets.first().copied());
                Decision::Take(Step::Ask { rank, target })
            }
            _ => {
                (self.rank, self.target) = (rank, target);
                Decision::go_on()
            }
        }
    }

    fn answer(&mut self, scene: &Scene, answer: Answer) -> Decision {
        match (self.awaited(scene), answer.leaning()) {
            (Awaited::Answer(game), _) if game.answers.contains(&answer) => {
                Decision::Take(Step::Answer(answer))
            }
            // Where only yes and no will do, "I think so" is a yes.
            (Awaited::Answer(_), Some(yes)) => Decision::Take(Step::Answer(yes.into())),
            (Awaited::Spelling, Some(yes)) => self.settle_spelling(scene, yes),
            (Awaited::Question(game), None | Some(false)) if game.is_smart => self.teach(),
            (Awaited::Contrast, Some(yes)) => {
                self.answer = Some(yes);
                self.teach()
            }
            (Awaited::Consent(_), Some(true)) => self.teach(),
            (Awaited::Consent(_), Some(false)) => {
                self.take_back(Part::Question);
                Decision::go_on()
            }
            (
                Awaited::Answer(_) | Awaited::Spelling | Awaited::Contrast | Awaited::Consent(_),
                None,
            ) => Decision::Nudge(scene.say(Line::YesOrNo)),
            (Awaited::Game, Some(yes)) => match (&self.choice, &scene.game) {
                (None, _) | (_, InView::Nothing) => self.nudge(scene),
                (Some(choice), _) if yes => Decision::Take(Step::Start(choice.clone())),
                _ => Decision::Goodbye,
            },
            _ => self.nudge(scene),
        }
    }
}

fn say(scene: &Scene, line: Line) -> Decision {
    Decision::Say(scene.say(line))
}

fn opponents(table: &GoFishScene) -> Vec<Opponent<'_>> {
    let mut number = 0;
    let others = (0..)
        .zip(&table.players)
        .filter(|&(seat, _)| seat != table.seat);
    let opponents = others.map(|(seat, player)| {
        let kind = match player.kind {
            Kind::Human => OpponentKind::Person {
                player: player.id.as_deref(),
            },
            Kind::Computer(level) => {
                number += 1;
                OpponentKind::Computer { level, number }
            }
        };
        Opponent {
            seat,
            name: &player.name,
            kind,
        }
    });
    opponents.collect()
}
