//! Decides what to do about one person's message or button.

use super::{
    buttons::Button,
    dialogue::{Awaited, Choice, Dialogue, LessonPart},
    guidance,
    lines::{ChatLine, MysteryLine},
    reaction::{Inquiry, Reaction, Step, Task},
    reading::{
        self, Correction, Expected, Intent, Keyword, Opponent, OpponentKind, ReadingContext, Seats,
        Title, Wish,
    },
    response,
    scene::{GoFishScene, InView, Scene},
};
use crate::{
    animals::{answer::Answer, subject::Subject, text::fold},
    go_fish::{Kind, Rank, Seat},
    words::OneOf,
};

impl Dialogue {
    /// Decides what to do about a typed message.
    pub(super) fn hear(&mut self, scene: &Scene, text: &str) -> Reaction {
        let intent = self.read(scene, text, false);
        self.act(scene, intent)
    }

    /// Decides what to do about a pressed button.
    pub(super) fn press(&mut self, scene: &Scene, button: Button) -> Reaction {
        self.act(scene, button.intent())
    }

    /// Reads a message in the light of what the dialogue is waiting for.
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
            Awaited::Game if scene.filling_table().is_some() => Expected::Players,
            Awaited::Game => Expected::Game,
            Awaited::Answer(game) if game.is_guessing => Expected::Verdict,
            Awaited::Answer(_) | Awaited::Contrast => Expected::Answer,
            Awaited::Name(_) => Expected::Name,
            Awaited::Question(_) => Expected::Question,
            Awaited::Spelling | Awaited::Consent(_) => Expected::Consent,
            Awaited::Attempt(_) => Expected::Attempt,
        };
        let context = ReadingContext {
            expected,
            is_group,
            language: scene.language,
        };
        let intent = match reading::read(text, context) {
            // On a tree of countries, the game is called "countries".
            Intent::Unclear if !scene.subject.is_animals() => {
                let title = fold(&scene.subject.plural);
                let usual = Subject::default().many(scene.language);
                reading::read(&fold(text).replacen(&title, &usual, 1), context)
            }
            intent => intent,
        };
        match (intent, scene.mystery_in_play()) {
            (Intent::Unclear, Some(mystery)) => {
                let language = mystery.catalog.subject().language;
                reading::attempt(text, language, is_group).unwrap_or(Intent::Unclear)
            }
            (intent, _) => intent,
        }
    }

    /// Decides what to do about a message that has been read.
    pub(super) fn act(&mut self, scene: &Scene, intent: Intent) -> Reaction {
        if let Some(mystery) = scene.mystery_in_play()
            && let Some(reaction) = self.hear_in_mystery(scene, mystery, &intent)
        {
            return reaction;
        }
        match (intent, self.awaited(scene)) {
            (Intent::Keyword(keyword), _) => self.on_keyword(scene, keyword),
            (Intent::Rules(wish), _) => {
                let wish = Wish {
                    is_rematch: scene.game.is_running(),
                    ..wish
                };
                // A group may have changed its table's rules since it chose the game.
                let current = match &scene.game {
                    InView::GoFish(table) => Some(Choice::GoFish {
                        rules: table.rules,
                        opponents: Vec::new(),
                    }),
                    _ => self.choice.clone(),
                };
                say(scene, guidance::rules(scene, wish.choose(current.as_ref())))
            }
            (Intent::Moderate(order), _) => Task::Obey(order).into(),
            (Intent::Play(wish), _) => self.play(scene, &wish),
            (Intent::Ask { rank, target }, Awaited::Ask(table) | Awaited::Target(table, _)) => {
                self.ask(scene, table, rank, target)
            }
            (Intent::Answer(answer), _) => self.answer(scene, answer),
            (Intent::Close, Awaited::Answer(game)) if game.is_smart() => Step::Close.into(),
            (Intent::Close, _) => self.answer(scene, Answer::No),
            (Intent::Name(name) | Intent::NoItIs(name), _) => self.hear_name(scene, &name),
            (Intent::EitherName(one, other), _) => {
                let names = OneOf([one, other].map(|name| scene.subject.phrase(&name)).into());
                Reaction::nudge(scene.say(ChatLine::WhichName { names }))
            }
            (Intent::Question(question, answer), _) => {
                self.hear_question(scene, &question, answer, Self::teach_if_whole)
            }
            (Intent::Statement(question, answer), _) => {
                self.hear_question(scene, &question, Some(answer), |_| Reaction::go_on())
            }
            (Intent::OpenQuestion, _) => Reaction::nudge(scene.say(ChatLine::OpenQuestion)),
            (Intent::Correction(correction), _) => self.correct(scene, correction),
            _ => self.nudge(scene),
        }
    }

    fn nudge(&self, scene: &Scene) -> Reaction {
        Reaction::nudge(scene.say(guidance::not_followed(scene, self.awaited(scene))))
    }

    fn on_keyword(&mut self, scene: &Scene, keyword: Keyword) -> Reaction {
        let awaited = self.awaited(scene);
        let keyword = match keyword {
            Keyword::EndTable => Keyword::Quit,
            other => other,
        };
        let resign = |is_goodbye| Reaction::from(Step::Resign { is_goodbye });
        match (keyword, awaited) {
            (Keyword::Greet, Awaited::Game) => Inquiry::Greeting.into(),
            (Keyword::Greet, _) => say(scene, ChatLine::HelloAgain),
            (Keyword::Thanks, _) => say(scene, ChatLine::MyPleasure),
            (Keyword::Hint, Awaited::Ask(_) | Awaited::Target(..)) => Inquiry::Hint.into(),
            (Keyword::Help | Keyword::Hint, _) => say(scene, guidance::help(scene, awaited)),
            (Keyword::Continue, _) => match &scene.game {
                InView::Animals(game) if game.can_continue => Step::Continue.into(),
                _ => Reaction::go_on(),
            },
            (Keyword::Repeat, _) | (Keyword::Hand, Awaited::Ask(_)) => Reaction::go_on(),
            (Keyword::Stats, _) => Inquiry::Stats.into(),
            (Keyword::Streak, _) => Inquiry::Streak.into(),
            (Keyword::Leaderboard, _) => Inquiry::Leaderboard.into(),
            (Keyword::List, _) => Inquiry::List.into(),
            (Keyword::Hand, _) => Reaction::say(response::hand(scene)),
            (Keyword::Score | Keyword::Recap, _) => Reaction::say(response::score(scene)),
            (Keyword::Cancel, _) if self.has_half_an_ask() => self.undo(scene),
            (Keyword::Undo, _) => self.undo(scene),
            (Keyword::Skip, Awaited::Question(game)) if game.is_smart() => self.teach(),
            (Keyword::Skip, Awaited::Answer(_)) => self.answer(scene, Answer::Unknown),
            (Keyword::Skip, Awaited::Name(_)) => resign(false),
            (
                Keyword::Quit | Keyword::Cancel | Keyword::Leave | Keyword::Goodbye,
                Awaited::Game,
            ) => Reaction::goodbye(),
            (Keyword::Quit | Keyword::Cancel | Keyword::Leave, _) => resign(false),
            (Keyword::Goodbye, _) => resign(true),
            _ => self.nudge(scene),
        }
    }

    /// Takes back the last thing that the player said, where that is possible.
    fn undo(&mut self, scene: &Scene) -> Reaction {
        match self.awaited(scene) {
            Awaited::Game => return say(scene, ChatLine::NothingToUndo),
            Awaited::Attempt(_) => return Reaction::say(scene.say(MysteryLine::TurnIsFinal)),
            Awaited::Ask(_) if self.target.is_none() => return say(scene, ChatLine::AskIsFinal),
            Awaited::Ask(_) | Awaited::Target(..) => (self.rank, self.target) = (None, None),
            Awaited::Answer(_) | Awaited::Name(_) => return Step::Undo.into(),
            Awaited::Spelling | Awaited::Question(_) => self.take_back(LessonPart::Animal),
            Awaited::Contrast | Awaited::Consent(_) => self.take_back(LessonPart::Question),
        }
        Reaction::go_on().retiring_buttons()
    }

    /// Replaces the last thing that the player said, where that is possible.
    fn correct(&mut self, scene: &Scene, correction: Correction) -> Reaction {
        match (correction, self.awaited(scene)) {
            (Correction::Answer(answer), Awaited::Answer(game) | Awaited::Name(game))
                if game.last_answer.is_some_and(|last| last != answer) =>
            {
                Step::Correct(answer).into()
            }
            (Correction::Answer(_) | Correction::Name(_), Awaited::Game)
                if self.choice.is_some() =>
            {
                say(scene, ChatLine::TooLateToCorrect)
            }
            (Correction::Answer(answer), _) => self.answer(scene, answer),
            (Correction::Rank(_), Awaited::Ask(_)) if self.target.is_none() => {
                say(scene, ChatLine::AskIsFinal)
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

    /// Starts the game that the player wishes for, which resigns any game in play.
    fn play(&self, scene: &Scene, wish: &Wish) -> Reaction {
        if wish.computers == Some(0) || wish.has_too_many_computers() {
            return say(
                scene,
                ChatLine::TableSize {
                    most: Wish::MAX_COMPUTERS,
                },
            );
        }
        let current = self.choice.as_ref().filter(|_| self.is_in_play(scene));
        let is_mere_name = !wish.is_request && !wish.has_options();
        match (wish.choose(self.choice.as_ref()), current) {
            (None, None) => say(scene, ChatLine::Gladly),
            (None, Some(_)) => say(scene, ChatLine::AlreadyPlaying),
            // Players call "Go fish!" across the table, and don't mean to resign.
            (Some(choice), Some(current)) if is_mere_name && choice.title() == current.title() => {
                match choice.title() {
                    Title::GoFish => say(scene, ChatLine::NoNeedToAnswer),
                    _ => say(scene, ChatLine::AlreadyPlaying),
                }
            }
            (Some(choice), _) => Step::Start(choice).into(),
        }
    }

    /// Takes in an ask, or half of one. Someone alone who asks for a rank that they lack is refused
    /// at once, without being asked whom.
    fn ask(
        &mut self,
        scene: &Scene,
        table: &GoFishScene,
        rank: Option<Rank>,
        target: Option<Seat>,
    ) -> Reaction {
        let is_futile = rank.is_some_and(|rank| !table.ranks().contains(&rank));
        let anyone = table.targets().first().copied().filter(|_| is_futile);
        self.gather_ask(scene, table, rank, target.or(self.target).or(anyone))
    }

    /// Adds these halves to the ask so far, and makes the ask once it has a rank and a target.
    pub(super) fn gather_ask(
        &mut self,
        scene: &Scene,
        table: &GoFishScene,
        rank: Option<Rank>,
        target: Option<Seat>,
    ) -> Reaction {
        let targets = table.targets();
        if target.is_some_and(|seat| !targets.contains(&seat)) {
            let names = targets.iter().map(|&seat| table.name(seat).to_owned());
            let names = OneOf(names.collect());
            return Reaction::tell_sender(scene.say(ChatLine::OnlyAsk { names }));
        }
        let retires_buttons = self.has_half_an_ask();
        let (rank, target) = (rank.or(self.rank.take()), target.or(self.target.take()));
        let only_target = targets.first().copied().filter(|_| targets.len() == 1);
        match (rank, target.or(only_target)) {
            (Some(rank), target @ Some(_)) => Reaction {
                retires_buttons,
                ..Step::Ask { rank, target }.into()
            },
            _ => {
                (self.rank, self.target) = (rank, target);
                Reaction::go_on().retiring_buttons()
            }
        }
    }

    /// Applies a yes, a no or a maybe to whatever was last asked.
    fn answer(&mut self, scene: &Scene, answer: Answer) -> Reaction {
        match (self.awaited(scene), answer.leaning()) {
            (Awaited::Answer(game), _) if game.answers.contains(&answer) => {
                Step::Answer(answer).into()
            }
            // Where only yes and no will do, "I think so" is a yes.
            (Awaited::Answer(_), Some(yes)) => Step::Answer(yes.into()).into(),
            (Awaited::Spelling, Some(yes)) => self.settle_spelling(yes),
            (Awaited::Question(game), None | Some(false)) if game.is_smart() => self.teach(),
            (Awaited::Contrast, Some(yes)) => {
                self.answer = Some(yes);
                self.teach()
            }
            (Awaited::Consent(_), Some(true)) => self.teach(),
            (Awaited::Consent(_), Some(false)) => {
                self.take_back(LessonPart::Question);
                Reaction::go_on().retiring_buttons()
            }
            (
                Awaited::Answer(_) | Awaited::Spelling | Awaited::Contrast | Awaited::Consent(_),
                None,
            ) => Reaction::nudge(scene.say(ChatLine::YesOrNo)),
            (Awaited::Game, Some(yes)) => match (&self.choice, &scene.game) {
                (None, _) | (_, InView::Nothing) => self.nudge(scene),
                (Some(choice), _) if yes => Step::Start(choice.clone()).into(),
                _ => Reaction::goodbye(),
            },
            _ => self.nudge(scene),
        }
    }
}

fn say(scene: &Scene, line: ChatLine) -> Reaction {
    Reaction::say(scene.say(line))
}

/// Describes the other seats, so that an ask can name them.
pub(super) fn opponents(table: &GoFishScene) -> Vec<Opponent<'_>> {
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
            username: player.username.as_deref(),
            kind,
        }
    });
    opponents.collect()
}
