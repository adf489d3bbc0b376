//! Tells a seat, or an onlooker, what happened, as a friendly opponent would. The words are in
//! `locales/LANGUAGE/go-fish.ftl`.

mod cast;
mod closing;
mod events;
mod lines;
mod names;
mod story;

pub use names::{Name, rematch_seat_names, seat_names};

use self::{cast::Cast, lines::Line};
use crate::{
    go_fish::{Event, Hint, Rank, Seat, SeatView, computer::expert::Ground},
    words::Language,
};

/// The longest message, which leaves a bot room within a chat platform's own limit.
const MAX_CHARS: usize = 1_500;

/// Speaks to the view's seat, or to a whole channel if the view is an onlooker's.
#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    pub view: &'a SeatView,
    /// The name of each seat.
    pub names: &'a [Name],
    pub language: Language,
}

impl Narrator<'_> {
    /// Writes a few sentences on the events after `after_version`, ending with whose turn it is or
    /// how the game came out.
    pub fn message(&self, after_version: u32) -> String {
        let cast = Cast::for_talk(*self);
        let story = story::tell(self.view, cast, after_version).into_iter();
        let mut sentences: Vec<_> = story.map(|line| line.worded(self.language)).collect();
        sentences.push(self.join(closing::tell(self.view, cast, after_version)));
        self.shorten(&mut sentences);
        sentences.join(" ")
    }

    /// Words one event by itself, for a log of the game.
    pub fn event(&self, event: &Event) -> String {
        let cast = Cast::for_record(*self);
        events::tell(self.view, cast, event).worded(self.language)
    }

    /// Words the label of the button that makes an ask.
    pub fn label(&self, rank: Rank, target: Seat) -> String {
        let line = match self.view.only_opponent() {
            Some(_) => Line::Label { rank },
            None => {
                let target = self.names.get(usize::from(target)).cloned();
                Line::LabelWithTarget { rank, target }
            }
        };
        line.worded(self.language)
    }

    /// Words a hint, which says what to ask and why.
    pub fn hint(&self, hint: &Hint) -> String {
        let (whom, target) = Cast::for_talk(*self).refer_to(hint.target);
        let (rank, percent) = (hint.rank, (hint.chance * 100.0).round() as u8);
        let why = match hint.ground {
            Ground::Seen => {
                let target = target.clone();
                Line::HintSeen { whom, target, rank }
            }
            Ground::Forced => Line::HintForced { percent },
            Ground::Likeliest => Line::HintLikeliest { percent },
            Ground::NearerABook => {
                let count = self.view.held(rank);
                Line::HintNearerABook {
                    rank,
                    count,
                    percent,
                }
            }
            Ground::Discreet => Line::HintDiscreet { percent },
        };
        self.join(vec![Line::HintAsk { whom, target, rank }, why])
    }

    fn join(&self, lines: Vec<Line>) -> String {
        let sentences = lines.into_iter().map(|line| line.worded(self.language));
        sentences.collect::<Vec<_>>().join(" ")
    }

    /// Drops sentences from the middle of a message that is too long. The first says what the move
    /// did, and the last ones matter most for the next.
    fn shorten(&self, sentences: &mut Vec<String>) {
        let width = |sentence: &String| sentence.chars().count() + 1;
        if sentences.iter().map(width).sum::<usize>() <= MAX_CHARS {
            return;
        }
        let omission = Line::Omission.worded(self.language);
        let mut used = width(&sentences[0]) + width(&omission);
        let kept = sentences[1..].iter().rev().take_while(|sentence| {
            used += width(sentence);
            used <= MAX_CHARS
        });
        let resume = sentences.len() - kept.count();
        sentences.splice(1..resume, [omission]);
    }
}
