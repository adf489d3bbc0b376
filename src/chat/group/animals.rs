//! Animals in a group: who may answer, take an answer back, and give the lesson.

use super::{Channel, Group};
use crate::{
    animals::{answer::Answer, zoo},
    chat::{
        conversation::Input,
        dialogue::{Awaited, Dialogue},
        lines::{GroupLine, OrderLine},
        reaction::{Reaction, Recognition, Step, Task, Tone},
        reading::{self, Correction, Intent, Keyword},
        scene::InView,
    },
};

/// Two people who type the same answer this close together are answering the same question.
const ECHO_MILLIS: i64 = 4_000;
/// After this long without a word from its teacher, anyone may give a lesson that was begun.
const LESSON_MILLIS: i64 = 120_000;

impl Group {
    /// Decides what to do about a message during an Animals game.
    pub(super) fn in_animals(
        &mut self,
        dialogue: &mut Dialogue,
        channel: &Channel,
        intent: Intent,
    ) -> Reaction {
        let awaited = dialogue.awaited(&channel.public);
        let has_lesson_begun = !matches!(awaited, Awaited::Answer(_) | Awaited::Name(_));
        if !self.allows(channel, &intent, has_lesson_begun) {
            return refusal(channel, &intent);
        }
        if let Intent::Keyword(keyword @ (Keyword::OnlyMe | Keyword::AllAnswer)) = intent {
            self.is_thinker_only = keyword == Keyword::OnlyMe;
            // The thinker's next answer must not be taken for an echo of someone else's.
            self.answers.clear();
            let name = channel.senders_name();
            return Reaction::say(channel.public.say(match self.is_thinker_only {
                true => GroupLine::OnlyThinker { name },
                false => GroupLine::AllAnswer,
            }));
        }
        let is_stray_answer = matches!(intent, Intent::Answer(_) | Intent::Close)
            && matches!(awaited, Awaited::Name(_) | Awaited::Question(_));
        let reaction = dialogue.act(&channel.public, intent);
        match &reaction.task {
            // A yes or no that the lesson has no use for is late, or answers somebody else.
            None if is_stray_answer && reaction.tone == Tone::Nudge => return Reaction::ignore(),
            Some(Task::Take(Step::Answer(answer) | Step::Correct(answer))) => {
                self.note_answer(channel, *answer);
            }
            Some(Task::Take(Step::Close)) => self.note_answer(channel, Answer::No),
            Some(Task::Take(Step::Undo)) => self.answers.clear(),
            Some(Task::LookUp(_)) => {}
            _ if has_lesson_begun => return self.taught_by_sender(channel, reaction),
            _ => {}
        }
        reaction
    }

    /// Whether the sender may do this. Anyone may answer until the thinker says "only me". A lesson
    /// belongs to its teacher, and only the thinker or a moderator may end the game.
    fn allows(&self, channel: &Channel, intent: &Intent, has_lesson_begun: bool) -> bool {
        let sender = &channel.sender;
        let is_in_charge = sender.is_thinker || sender.is_moderator;
        let last_answer = self.answers.last();
        let gave_last_answer = last_answer.is_some_and(|(remark, _)| remark.sender == sender.id);
        match intent {
            Intent::Keyword(Keyword::Quit | Keyword::Leave | Keyword::EndTable) => is_in_charge,
            Intent::Keyword(Keyword::OnlyMe) => sender.is_thinker,
            Intent::Keyword(Keyword::AllAnswer) => is_in_charge,
            _ if self.is_thinker_only && !sender.is_thinker => false,
            Intent::Keyword(Keyword::Cancel | Keyword::Join | Keyword::Deal | Keyword::Hand) => {
                false
            }
            Intent::Keyword(Keyword::Undo) if has_lesson_begun => {
                self.is_teacher(channel) || is_in_charge
            }
            _ if has_lesson_begun => self.is_teacher(channel) || self.teacher.is_none(),
            Intent::Keyword(Keyword::Skip) => is_in_charge,
            Intent::Keyword(Keyword::Undo) | Intent::Correction(Correction::Answer(_)) => {
                gave_last_answer || is_in_charge
            }
            _ => true,
        }
    }

    /// Goes on from a name that has been looked up. Whoever names the animal gives the lesson.
    pub fn recognise(
        &mut self,
        dialogue: &mut Dialogue,
        channel: &Channel,
        input: Input,
        name: String,
        recognition: Recognition,
    ) -> Reaction {
        let Channel { own, sender, .. } = channel;
        let is_known = || {
            matches!(recognition, Recognition::Known(_) | Recognition::Refused(_))
                || own.subject.is_animals() && zoo::has_name(own.subject.language, &name)
        };
        let is_introduced =
            || matches!(input, Input::Text(text) if reading::introduces_name(text, own.language));
        // An onlooker's "a cod" begins a lesson, but their "a trap" is chatter.
        if !(sender.is_thinker || self.is_teacher(channel) || is_introduced() || is_known()) {
            return Reaction::ignore();
        }
        if sender.is_barred {
            return Reaction::tell_sender(own.say(OrderLine::YouAreBarred));
        }
        self.answers.clear();
        let reaction = dialogue.recognise(&channel.public, name, recognition);
        self.taught_by_sender(channel, reaction)
    }

    /// Makes the sender the teacher. The channel is told when someone other than the thinker begins.
    fn taught_by_sender(&mut self, channel: &Channel, reaction: Reaction) -> Reaction {
        let is_news = !self.is_teacher(channel) && !channel.sender.is_thinker;
        self.teacher = Some(channel.remark());
        if !is_news {
            return reaction;
        }
        let name = channel.senders_name();
        reaction.after(channel.public.say(GroupLine::Teaching { name }))
    }

    /// Drops another person's lesson if they have gone quiet, or if the thinker now says what the
    /// animal was. Returns whether it did.
    pub(super) fn free_lesson(
        &mut self,
        dialogue: &mut Dialogue,
        channel: &Channel,
        text: &str,
    ) -> bool {
        let names_animal = || {
            let intent = Dialogue::default().read(&channel.own, text, true);
            matches!(intent, Intent::Name(_))
        };
        let freed = self.teacher.take_if(|teacher| {
            teacher.sender != channel.sender.id
                && (channel.now - teacher.at > LESSON_MILLIS
                    || channel.sender.is_thinker && names_animal())
        });
        if freed.is_some() {
            dialogue.restart();
        }
        freed.is_some()
    }

    /// Whether the sender is giving the lesson.
    pub(super) fn is_teacher(&self, channel: &Channel) -> bool {
        self.teacher
            .is_some_and(|teacher| teacher.sender == channel.sender.id)
    }

    /// Keeps track of who answered each turn, after a step that has been taken.
    pub fn note_answerer(&mut self, channel: &Channel, step: &Step) {
        let InView::Animals(game) = &channel.public.game else {
            return;
        };
        self.answerers.resize(game.answered, 0);
        if let Step::Answer(_) | Step::Correct(_) | Step::Close | Step::Reveal = step
            && let Some(last) = self.answerers.last_mut()
        {
            *last = channel.sender.id;
        }
    }

    fn note_answer(&mut self, channel: &Channel, answer: Answer) {
        let answer = without_hedge(answer);
        self.answers.retain(|&(_, earlier)| earlier != answer);
        self.answers.push((channel.remark(), answer));
    }

    /// Whether this is an answer that someone else has only just given.
    pub(super) fn is_echo(&self, channel: &Channel, intent: &Intent) -> bool {
        let answer = match intent {
            Intent::Answer(answer) => without_hedge(*answer),
            Intent::Close => Answer::No,
            _ => return false,
        };
        self.answers.iter().any(|&(first, said)| {
            said == answer
                && first.sender != channel.sender.id
                && channel.now - first.at <= ECHO_MILLIS
        })
    }
}

/// Tells someone why their command did nothing. Anything else that they may not do is chatter.
fn refusal(channel: &Channel, intent: &Intent) -> Reaction {
    use Keyword::{AllAnswer, EndTable, Join, OnlyMe, Quit, Undo};
    let line = match intent {
        Intent::Keyword(Join) => GroupLine::NoSeats,
        Intent::Keyword(Quit | EndTable | OnlyMe | AllAnswer | Undo) => GroupLine::OnlyThinkerMay,
        _ => return Reaction::ignore(),
    };
    Reaction::tell_sender(channel.own.say(line))
}

/// Turns "probably" into yes, and "probably not" into no.
fn without_hedge(answer: Answer) -> Answer {
    answer.leaning().map_or(answer, Answer::from)
}
