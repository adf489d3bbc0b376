//! Decides what a channel hears, and what only the sender does. The channel never hears a hand, or
//! the texts of a lesson, which may yet be held for review.

use super::{Channel, Group, go_fish::SEATS_FOR_BOOKS};
use crate::{
    chat::{
        buttons::Button,
        dialogue::{Awaited, Dialogue},
        lines::{GroupLine, OrderLine},
        reaction::{Audience, Effect, Inquiry, Reaction, Step, Task, Tone},
        response::{self, Keep, Response},
        scene::InView,
        speech::{Piece, Speech},
    },
    go_fish::Rules,
    mystery::query::Suggestion,
};

impl Group {
    /// Words the announcement and the private reply.
    pub fn respond(
        &self,
        dialogue: &Dialogue,
        channel: &Channel,
        reaction: Reaction,
        effect: Effect,
    ) -> Response {
        let mut response = Response::default();
        if reaction.is_ignored() && reaction.news.is_empty() {
            response.keep = Keep::Nothing;
            return response;
        }
        let (said, nothing) = (reaction.speech, Speech::default());
        let offers = reaction.offers.into_iter().map(Button::Suggested);
        let offers: Vec<_> = offers.collect();
        let (public, private) = match (effect, reaction.task, reaction.audience) {
            (Effect::Refused(refusal), ..) => (nothing, refusal.speech(&channel.own)),
            (Effect::Moved { table_news, .. }, Some(Task::Take(step)), _) => {
                let report = channel.report(dialogue, &step, table_news);
                (said.then(report), channel.private_report(dialogue))
            }
            (Effect::Found(finding), _, Audience::Sender) => {
                (nothing, response.attach(finding, &channel.own))
            }
            (Effect::Found(finding), Some(Task::Answer(Inquiry::Leaderboard)), _) => {
                (finding.speech(&channel.public), nothing)
            }
            (Effect::Found(finding), ..) => {
                let found = finding.speech(&channel.public);
                (found.then(channel.prompt(dialogue)), nothing)
            }
            (_, _, Audience::Everyone) if !offers.is_empty() => (said, nothing),
            (_, _, Audience::Everyone) => (
                said.then(channel.prompt(dialogue)),
                self.lesson_to_confirm(dialogue, channel),
            ),
            (_, _, Audience::Sender | Audience::Nobody) => (nothing, said),
        };
        response.is_understood = reaction.tone != Tone::Nudge || !reaction.news.is_empty();
        let public = reaction.news.then(public);
        if !private.is_empty() {
            response.speech = private;
            response.buttons.extend(channel.own_buttons(dialogue));
        }
        if !public.is_empty() {
            let buttons = match offers.is_empty() {
                true => channel.public_buttons(dialogue),
                false => offers,
            };
            response.announcement = Some((public, buttons));
        }
        response
    }

    /// Shows the teacher the texts of the lesson that they are asked to confirm.
    fn lesson_to_confirm(&self, dialogue: &Dialogue, channel: &Channel) -> Speech {
        match dialogue.awaited(&channel.own) {
            Awaited::Consent(_) if self.is_teacher(channel) => dialogue.prompt(&channel.own),
            _ => Speech::default(),
        }
    }
}

impl Channel {
    /// Tells everyone of the step that has been taken, and of what the game now waits for.
    fn report(&self, dialogue: &Dialogue, step: &Step, table_news: Speech) -> Speech {
        let scene = &self.public;
        if let InView::Mystery(game) = &scene.game {
            let menu = game.is_over().then(|| self.prompt(dialogue));
            return (self.report_mystery(game, step)).then(menu.unwrap_or_default());
        }
        let name = self.senders_name();
        let narration = Speech::from(Piece::Narration);
        match (step, dialogue.awaited(scene)) {
            // The table's news ends by saying whose turn it is.
            (_, Awaited::Ask(_)) => table_news,
            _ if !matches!(scene.game, InView::Animals(_)) => {
                table_news.then(self.prompt(dialogue))
            }
            (Step::Start(_), _) => {
                let one = scene.subject.one(scene.language);
                let thinking = scene.say(GroupLine::Thinking { name, one });
                thinking.then(self.prompt(dialogue))
            }
            (Step::Answer(answer) | Step::Correct(answer), Awaited::Answer(_)) => {
                let answer = answer.label(scene.language);
                let answered = scene.say(GroupLine::Answered { name, answer });
                answered.then(dialogue.report(scene))
            }
            (Step::Teach { .. }, Awaited::Game) => {
                let taught = scene.say(GroupLine::GaveLesson { name }).and(narration);
                taught.then(self.prompt(dialogue))
            }
            (_, Awaited::Answer(_)) => dialogue.report(scene),
            (_, Awaited::Game) => {
                (narration.and(response::turns(scene))).then(self.prompt(dialogue))
            }
            (Step::Reveal, _) => self.prompt(dialogue),
            _ => response::give_up(scene).and(self.prompt(dialogue)),
        }
    }

    /// Says what only the sender should hear after their step: their hand, or that the lesson which
    /// is now asked for cannot come from them.
    fn private_report(&self, dialogue: &Dialogue) -> Speech {
        match dialogue.awaited(&self.own) {
            Awaited::Ask(table) if table.is_seated() => response::hand(&self.own),
            Awaited::Name(_) if self.sender.is_barred => self.own.say(OrderLine::YouAreBarred),
            _ => Speech::default(),
        }
    }

    /// Tells everyone what the game waits for.
    fn prompt(&self, dialogue: &Dialogue) -> Speech {
        let scene = &self.public;
        let (line, quoted) = match (self.public.filling_table(), dialogue.awaited(scene)) {
            (Some(table), _) => {
                let names: Vec<_> = table.playing().map(|player| player.name.clone()).collect();
                let (count, rules) = (names.len(), table.rules);
                let filling = GroupLine::Filling {
                    count,
                    names,
                    rules,
                };
                (filling, None)
            }
            (_, Awaited::Ask(table)) => {
                let name = table.movers_name();
                (GroupLine::Turn { name }, None)
            }
            (_, Awaited::Target(table, rank)) => {
                let name = table.movers_name();
                (GroupLine::WhomFor { name, rank }, None)
            }
            (_, Awaited::Spelling) => {
                let suggestion = dialogue.suggestion.as_deref().unwrap_or_default();
                let known = scene.subject.phrase(suggestion);
                (GroupLine::DidYouMean { known }, dialogue.suggestion.clone())
            }
            (_, Awaited::Question(game)) => {
                let (other, may_skip) = (response::other(scene, game), game.is_smart());
                let plea = GroupLine::GiveQuestion { other, may_skip };
                (plea, game.guess.clone())
            }
            (_, Awaited::Contrast) => (GroupLine::GiveAnswer, None),
            (_, Awaited::Consent(game)) => {
                let other = response::other(scene, game);
                (GroupLine::UseLesson { other }, game.guess.clone())
            }
            // A group's yes starts no game, so the group is not asked a yes-or-no question.
            (_, Awaited::Game) if !matches!(scene.game, InView::Nothing) => {
                let title = scene.title();
                (GroupLine::PlayAgain { title }, None)
            }
            (_, Awaited::Game | Awaited::Answer(_) | Awaited::Name(_) | Awaited::Attempt(_)) => {
                return dialogue.prompt(scene);
            }
        };
        scene.say(line).quoting(quoted.into_iter().collect(), None)
    }

    /// Returns every button that the sender can press now.
    pub(in crate::chat) fn all_buttons(&self, dialogue: &Dialogue) -> Vec<Button> {
        [self.public_buttons(dialogue), self.own_buttons(dialogue)].concat()
    }

    /// Returns the buttons that anyone may press.
    fn public_buttons(&self, dialogue: &Dialogue) -> Vec<Button> {
        use Button::{AddComputer, ChooseRules, Deal, Hand, Join, Leave, Quit};
        let mut buttons = dialogue.buttons(&self.public);
        buttons.retain(|&button| button != Quit);
        match (self.public.filling_table(), dialogue.awaited(&self.public)) {
            (Some(table), _) => {
                let mut rules = [Rules::Pairs, Rules::Books].map(ChooseRules);
                if table.playing().count() >= SEATS_FOR_BOOKS {
                    rules.reverse();
                }
                vec![Join, Deal, AddComputer, rules[0], rules[1], Leave]
            }
            (_, Awaited::Attempt(_)) => {
                // The first right guess wins, so a button that named the secret would end the game
                // in a race to click.
                buttons.retain(|button| !matches!(button, Button::Suggested(Suggestion::Guess(_))));
                buttons
            }
            (_, Awaited::Ask(_)) => vec![Hand],
            (_, Awaited::Target(..)) => [buttons, vec![Hand]].concat(),
            _ => buttons,
        }
    }

    /// Returns the buttons for the sender alone, which depend on their hand.
    fn own_buttons(&self, dialogue: &Dialogue) -> Vec<Button> {
        match dialogue.awaited(&self.own) {
            Awaited::Ask(table) | Awaited::Target(table, _) if table.is_own_turn() => {
                let mut buttons = dialogue.buttons(&self.own);
                buttons.retain(|&button| button != Button::Quit);
                buttons
            }
            _ => Vec::new(),
        }
    }
}
