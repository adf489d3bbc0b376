//! Which of a channel's messages are meant for its game, and who may do what.

use super::{
    lines::GroupLine,
    state::{Channel, Group, Response, Sender},
    table,
};
use crate::{
    animals::answer::Answer,
    chat::{
        buttons::Button,
        choice::Choice,
        decision::{Decision, Step},
        dialogue::{Awaited, Dialogue, Part},
        guidance,
        lines::Line,
        reading::{self, Correction, Intent, Keyword, Wish},
        scene::{InView, Scene},
        speech::Speech,
    },
    go_fish::Status,
};

/// After this long, a lesson that someone has begun is anyone's to give.
const LESSON_MILLIS: i64 = 120_000;

impl Group {
    pub fn hear(
        &mut self,
        dialogue: &mut Dialogue,
        channel: &Channel,
        sender: &Sender,
        text: &str,
    ) -> Response {
        let own = &channel.own;
        let is_anothers = self.teacher.filter(|teacher| teacher.sender != sender.id);
        let names_animal = || matches!(Dialogue::default().read(own, text, true), Intent::Name(_));
        // Whoever thought of the animal can always say what it was.
        if is_anothers.is_some_and(|teacher| {
            sender.now - teacher.at > LESSON_MILLIS || sender.is_thinker && names_animal()
        }) {
            self.teacher = None;
            dialogue.take_back(Part::Animal);
            dialogue.take_back(Part::Question);
        }
        let intent = self.read(dialogue, channel, sender, text);
        let is_onlooker = !sender.is_thinker && !self.is_taught_by(sender);
        // A question from the one person whom the game waits for is likely to be meant for it.
        let is_awaited = match dialogue.awaited(own) {
            Awaited::Ask(seats) => {
                seats.turn == Some(seats.seat) && dialogue.holds_an_ask(own, text)
            }
            Awaited::Question(_) | Awaited::Spelling => self.is_taught_by(sender),
            _ => false,
        };
        let is_meant = reading::names_parlor(text) || is_awaited && text.trim_end().ends_with('?');
        match intent {
            Intent::Answer(answer) if self.is_echo(sender, answer) => Response::Echo,
            Intent::Close if self.is_echo(sender, Answer::No) => Response::Echo,
            intent => match self.act(dialogue, channel, sender, intent) {
                Response::Ignore if is_meant => Response::Nudge(Self::help(dialogue, own, sender)),
                Response::Shared(Decision::LookUp(name))
                    if is_onlooker && !reading::introduces_name(text, own.language) =>
                {
                    Response::Overheard(name)
                }
                response => response,
            },
        }
    }

    fn read(&self, dialogue: &Dialogue, channel: &Channel, sender: &Sender, text: &str) -> Intent {
        let own = &channel.own;
        let is_asked = match dialogue.awaited(own) {
            Awaited::Answer(_) => sender.is_thinker,
            Awaited::Spelling | Awaited::Contrast | Awaited::Consent(_) => {
                self.is_taught_by(sender)
            }
            _ => false,
        };
        match dialogue.read(own, text, true) {
            Intent::Unclear if channel.is_abandoned => wish_between_games(own, text),
            Intent::Unclear if is_asked => reading::answer_from_asked(text, own.language)
                .map_or(Intent::Unclear, Intent::Answer),
            intent => intent,
        }
    }

    pub fn press(
        &mut self,
        dialogue: &mut Dialogue,
        channel: &Channel,
        sender: &Sender,
        button: Button,
    ) -> Response {
        match self.act(dialogue, channel, sender, button.intent()) {
            Response::Ignore => Response::Nudge(channel.own.say(GroupLine::NotYours)),
            response => response,
        }
    }

    fn act(
        &mut self,
        dialogue: &mut Dialogue,
        channel: &Channel,
        sender: &Sender,
        intent: Intent,
    ) -> Response {
        let Channel { public, own, .. } = channel;
        match (intent, &own.game) {
            (Intent::Unclear | Intent::ForAnotherBot | Intent::Keyword(Keyword::Goodbye), _) => {
                Response::Ignore
            }
            (Intent::Keyword(Keyword::Help), _) => {
                Response::Shared(Decision::Say(Self::help(dialogue, public, sender)))
            }
            (
                intent @ (Intent::Rules(_)
                | Intent::Moderate(_)
                | Intent::Keyword(
                    Keyword::Greet
                    | Keyword::Thanks
                    | Keyword::Repeat
                    | Keyword::List
                    | Keyword::Score
                    | Keyword::Stats
                    | Keyword::Leaderboard,
                )),
                _,
            ) => Response::Shared(dialogue.act(public, intent)),
            (intent, InView::GoFish(seats)) if seats.status == Status::Waiting => {
                match self.at_filling_table(channel, seats, &intent) {
                    Some(response) => response,
                    None => self.choose(dialogue, channel, sender, intent),
                }
            }
            (intent @ Intent::Play(_), _) => self.choose(dialogue, channel, sender, intent),
            (intent, InView::GoFish(seats)) if seats.status == Status::Active => {
                table::in_play(dialogue, own, seats, intent)
            }
            (intent, InView::Animals(game)) if !game.is_over => {
                self.in_animals(dialogue, channel, sender, intent)
            }
            (Intent::Keyword(Keyword::Join | Keyword::Hand), _) => {
                Response::Tell(own.say(GroupLine::NoTable))
            }
            _ => Response::Ignore,
        }
    }

    /// Starts a game, unless that would take one from other people.
    fn choose(
        &mut self,
        dialogue: &Dialogue,
        channel: &Channel,
        sender: &Sender,
        intent: Intent,
    ) -> Response {
        let Intent::Play(wish) = intent else {
            return Response::Ignore;
        };
        let own = &channel.own;
        let is_running = own.game.is_running();
        let is_senders = match &own.game {
            InView::Nothing => false,
            InView::GoFish(seats) => table::is_alone_at(seats),
            InView::Animals(_) => sender.is_thinker,
        };
        let current = dialogue.choice.as_ref();
        let choice = wish.choose(current);
        if is_running && !channel.is_abandoned {
            let is_same = choice
                .as_ref()
                .is_none_or(|choice| Some(choice.title()) == current.map(Choice::title));
            // Players call "Go fish!" across the table.
            if is_same && !wish.is_request {
                return Response::Ignore;
            }
            if !(is_senders || sender.is_moderator) || choice.is_none() {
                return Response::Tell(own.say(GroupLine::GameUnderWay));
            }
        }
        if wish.has_too_many_computers() {
            return Response::Tell(own.say(Line::TableSize {
                most: Wish::MAX_COMPUTERS,
            }));
        }
        match (choice, &own.game) {
            (None, _) => Response::Shared(Decision::go_on()),
            (Some(Choice::GoFish { .. }), InView::GoFish(seats))
                if wish.is_rematch && !is_running && table::can_play_again(seats) =>
            {
                Response::Again(wish.rules)
            }
            (Some(Choice::GoFish { .. }), _) => {
                *self = Self::default();
                Response::Open(self.arrange(&wish, 1))
            }
            (Some(animals), _) => {
                *self = Self::default();
                Response::Shared(Decision::Take(Step::Start(animals)))
            }
        }
    }

    fn in_animals(
        &mut self,
        dialogue: &mut Dialogue,
        channel: &Channel,
        sender: &Sender,
        intent: Intent,
    ) -> Response {
        let public = &channel.public;
        let is_gathering = !matches!(
            dialogue.awaited(public),
            Awaited::Answer(_) | Awaited::Name(_)
        );
        let is_teacher = self.is_taught_by(sender);
        let is_in_charge = sender.is_thinker || sender.is_moderator;
        let is_answerer = self
            .answers
            .last()
            .is_some_and(|(mark, _)| mark.sender == sender.id);
        let is_allowed = match &intent {
            Intent::Keyword(Keyword::Quit | Keyword::Leave) => is_in_charge,
            Intent::Keyword(Keyword::Cancel | Keyword::Join | Keyword::Deal | Keyword::Hand) => {
                false
            }
            Intent::Keyword(Keyword::Undo) if is_gathering => is_teacher || is_in_charge,
            _ if is_gathering => is_teacher || self.teacher.is_none(),
            Intent::Keyword(Keyword::Skip) => is_in_charge,
            Intent::Keyword(Keyword::Undo) | Intent::Correction(Correction::Answer(_)) => {
                is_answerer || is_in_charge
            }
            _ => true,
        };
        if !is_allowed {
            return Response::Ignore;
        }
        let is_lesson_awaited = matches!(
            dialogue.awaited(public),
            Awaited::Name(_) | Awaited::Question(_)
        );
        let is_answer = matches!(intent, Intent::Answer(_) | Intent::Close);
        let decision = dialogue.act(public, intent);
        match &decision {
            // A late answer, or a yes to something else.
            Decision::Nudge(_) if is_answer && is_lesson_awaited => return Response::Ignore,
            Decision::Take(Step::Answer(answer) | Step::Correct(answer)) => {
                self.note_answer(sender, *answer);
            }
            Decision::Take(Step::Close) => self.note_answer(sender, Answer::No),
            Decision::Take(Step::Undo) => self.answers.clear(),
            Decision::LookUp(_) => {
                self.answers.clear();
                self.teacher = Some(sender.mark());
            }
            _ if is_gathering => self.teacher = Some(sender.mark()),
            _ => {}
        }
        match decision {
            Decision::Nudge(speech) => Response::Nudge(speech),
            decision => Response::Shared(decision),
        }
    }

    fn help(dialogue: &Dialogue, public: &Scene, sender: &Sender) -> Speech {
        let help = match (dialogue.awaited(public), &public.game) {
            (Awaited::Ask(_) | Awaited::Target(..), _) => public.say(GroupLine::AskHelp),
            (_, InView::GoFish(seats)) if seats.status == Status::Waiting => {
                public.say(GroupLine::TableHelp)
            }
            (Awaited::Game, _) => public.say(GroupLine::MenuHelp {
                many: public.subject.many(public.language),
            }),
            (awaited, _) => public.say(guidance::help(public, awaited)),
        };
        match sender.is_moderator {
            true => help.then(public.say(GroupLine::ModeratorHelp)),
            false => help,
        }
    }
}

/// During a game its bare name is only talk, but one that was abandoned is as good as over.
fn wish_between_games(scene: &Scene, text: &str) -> Intent {
    let between_games = Scene {
        language: scene.language,
        subject: scene.subject.clone(),
        game: InView::Nothing,
    };
    match Dialogue::default().read(&between_games, text, true) {
        wish @ Intent::Play(_) => wish,
        _ => Intent::Unclear,
    }
}
