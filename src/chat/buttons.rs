//! The buttons that a reply offers. Typing a button's label does the same as pressing it.

use super::{
    dialogue::{Awaited, Dialogue},
    lines::ButtonLabel,
    reading::{Intent, Keyword, Order, Title, Wish},
    scene::{InView, Scene},
};
use crate::{
    animals::{answer::Answer, ids::TermId},
    go_fish::{Rank, Rules, Seat},
    mystery::query::Suggestion,
    words::Message,
};

const APPROVE: &str = "approve";
const REJECT: &str = "reject";
const ASK: &str = "ask";
const GUESS: &str = "guess";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    PlayAgain,
    Play(Title),
    Rules,
    List,
    Rank(Rank),
    Target(Seat),
    Hint,
    Back,
    Answer(Answer),
    Close,
    Continue,
    Skip,
    Undo,
    Quit,
    Join,
    Deal,
    AddComputer,
    ChooseRules(Rules),
    Leave,
    Hand,
    Approve(u64),
    Reject(u64),
    Suggested(Suggestion),
    Recap,
    GiveUp,
}

impl Button {
    /// Returns a few ASCII letters that tell this button from the others on offer.
    pub(super) fn code(self) -> String {
        let name = match self {
            Self::Rank(rank) => return format!("rank{rank}"),
            Self::Target(seat) => return format!("seat{seat}"),
            Self::Answer(answer) => answer.name(),
            Self::Approve(proposal) => return format!("{APPROVE}{proposal}"),
            Self::Reject(proposal) => return format!("{REJECT}{proposal}"),
            Self::Suggested(Suggestion::Question(term)) => return format!("{ASK}{term}"),
            Self::Suggested(Suggestion::Guess(term)) => return format!("{GUESS}{term}"),
            Self::Recap => "recap",
            Self::GiveUp => "giveup",
            Self::Play(Title::Mystery) => "mystery",
            Self::Play(Title::Daily) => "daily",
            Self::Join => "join",
            Self::Deal => "start",
            Self::AddComputer => "computer",
            Self::ChooseRules(rules) => rules.name(),
            Self::Leave => "leave",
            Self::Hand => "hand",
            Self::PlayAgain => "playagain",
            Self::Play(Title::GoFish) => "gofish",
            Self::Play(Title::Animals) => "animals",
            Self::Play(Title::TwentyQuestions) => "20questions",
            Self::Rules => "rules",
            Self::List => "list",
            Self::Hint => "hint",
            Self::Back => "back",
            Self::Close => "close",
            Self::Continue => "continue",
            Self::Skip => "skip",
            Self::Undo => "undo",
            Self::Quit => "quit",
        };
        name.to_owned()
    }

    /// Whether the button keeps working after the game has moved on. For example, one person's
    /// joining must not retire the Join button for the next.
    pub(super) fn lasts(self) -> bool {
        use Button::*;
        matches!(
            self,
            Join | Deal | ChooseRules(_) | Leave | Hand | Approve(_) | Reject(_)
        )
    }

    /// Returns the button of an action that has a number for a proposal, a question or a guess. Such
    /// a button works even if the latest reply did not offer it.
    pub fn numbered(action: &str) -> Option<Self> {
        let (_, code) = action.rsplit_once('.')?;
        let (verb, number) = code.split_at(code.find(|c: char| c.is_ascii_digit())?);
        let term = || number.parse().ok().map(TermId);
        match verb {
            APPROVE => number.parse().ok().map(Self::Approve),
            REJECT => number.parse().ok().map(Self::Reject),
            ASK => term().map(Suggestion::Question).map(Self::Suggested),
            GUESS => term().map(Suggestion::Guess).map(Self::Suggested),
            _ => None,
        }
    }

    /// Returns the button's label. A suggestion has none yet: like a passage, it quotes the tree and
    /// is worded only when it is sent.
    pub fn label(self, scene: &Scene) -> String {
        let label = match (self, &scene.game) {
            (Self::Play(Title::Animals), _) => return scene.title(),
            (Self::Rank(rank), _) => ButtonLabel::Rank { rank },
            (Self::Target(seat), InView::GoFish(table)) => return table.name(seat).to_owned(),
            (Self::Answer(answer), _) => return answer.label(scene.language),
            (Self::PlayAgain, _) => ButtonLabel::PlayAgain,
            (Self::Play(Title::GoFish), _) => ButtonLabel::GoFish,
            (Self::Play(Title::TwentyQuestions), _) => ButtonLabel::TwentyQuestions,
            (Self::Play(Title::Mystery), _) => ButtonLabel::Mystery,
            (Self::Play(Title::Daily), _) => ButtonLabel::Daily,
            (Self::Suggested(_), _) => return String::new(),
            (Self::Recap, _) => ButtonLabel::Recap,
            (Self::GiveUp, _) => ButtonLabel::GiveUp,
            (Self::Rules, _) => ButtonLabel::Rules,
            (Self::List, _) => ButtonLabel::List,
            (Self::Hint, _) => ButtonLabel::Hint,
            (Self::Back | Self::Target(_), _) => ButtonLabel::Back,
            (Self::Close, _) => ButtonLabel::Close,
            (Self::Continue, _) => ButtonLabel::Continue,
            (Self::Skip, _) => ButtonLabel::Skip,
            (Self::Undo, _) => ButtonLabel::Undo,
            (Self::Quit, _) => ButtonLabel::Quit,
            (Self::Join, _) => ButtonLabel::Join,
            (Self::Deal, _) => ButtonLabel::Deal,
            (Self::AddComputer, _) => ButtonLabel::AddComputer,
            (Self::ChooseRules(rules), _) => ButtonLabel::ChooseRules { rules },
            (Self::Leave, _) => ButtonLabel::Leave,
            (Self::Hand, _) => ButtonLabel::Hand,
            (Self::Approve(number), _) => ButtonLabel::Approve { number },
            (Self::Reject(number), _) => ButtonLabel::Reject { number },
        };
        label.say(scene.language)
    }

    /// Returns what pressing the button means.
    pub(super) fn intent(self) -> Intent {
        let request = Wish {
            is_request: true,
            ..Wish::default()
        };
        match self {
            Self::PlayAgain => Intent::Play(Wish {
                is_rematch: true,
                ..request
            }),
            Self::Play(title) => Intent::Play(Wish {
                title: Some(title),
                ..request
            }),
            Self::Rules => Intent::Rules(Wish::default()),
            Self::Rank(rank) => Intent::Ask {
                rank: Some(rank),
                target: None,
            },
            Self::Target(seat) => Intent::Ask {
                rank: None,
                target: Some(seat),
            },
            Self::Answer(answer) => Intent::Answer(answer),
            Self::Close => Intent::Close,
            Self::AddComputer => Intent::AddComputers(Wish {
                computers: Some(1),
                ..Wish::default()
            }),
            Self::ChooseRules(rules) => Intent::Play(Wish {
                rules: Some(rules),
                ..Wish::default()
            }),
            Self::Approve(proposal) => Intent::Moderate(Order::Approve(Some(proposal))),
            Self::Reject(proposal) => Intent::Moderate(Order::Reject(Some(proposal))),
            Self::Suggested(suggestion) => Intent::Suggested(suggestion),
            Self::Recap => Intent::Keyword(Keyword::Recap),
            Self::GiveUp => Intent::Keyword(Keyword::GiveUp),
            Self::Join => Intent::Keyword(Keyword::Join),
            Self::Deal => Intent::Keyword(Keyword::Deal),
            Self::Leave => Intent::Keyword(Keyword::Leave),
            Self::Hand => Intent::Keyword(Keyword::Hand),
            Self::List => Intent::Keyword(Keyword::List),
            Self::Hint => Intent::Keyword(Keyword::Hint),
            Self::Continue => Intent::Keyword(Keyword::Continue),
            Self::Skip => Intent::Keyword(Keyword::Skip),
            Self::Back | Self::Undo => Intent::Keyword(Keyword::Undo),
            Self::Quit => Intent::Keyword(Keyword::Quit),
        }
    }
}

impl Dialogue {
    /// Returns the buttons that suit what the dialogue is waiting for.
    pub(super) fn buttons(&self, scene: &Scene) -> Vec<Button> {
        use Button::*;
        let mut buttons = Vec::new();
        match self.awaited(scene) {
            Awaited::Game => {
                buttons.extend(self.choice.as_ref().map(|_| PlayAgain));
                buttons.extend([Title::GoFish, Title::Animals, Title::TwentyQuestions].map(Play));
                buttons.extend([Play(Title::Mystery), Play(Title::Daily), List, Rules]);
            }
            Awaited::Attempt(game) => {
                buttons.extend(game.suggestions().into_iter().map(Suggested));
                buttons.extend([Hint, Recap, GiveUp]);
            }
            Awaited::Ask(table) => {
                buttons.extend(table.ranks().into_iter().map(Rank));
                buttons.extend([Hint, Quit]);
            }
            Awaited::Target(table, _) => {
                buttons.extend(table.targets().into_iter().map(Target));
                buttons.push(Back);
            }
            Awaited::Answer(game) => {
                buttons.extend(game.answers.iter().copied().map(Answer));
                buttons.extend((game.is_smart() && game.is_guessing).then_some(Close));
                buttons.extend((game.answered > 0).then_some(Undo));
                buttons.push(Quit);
            }
            Awaited::Name(game) => {
                buttons.extend(game.can_continue.then_some(Continue));
                buttons.extend([Undo, Quit]);
            }
            Awaited::Question(game) => {
                buttons.extend(game.is_smart().then_some(Skip));
                buttons.extend([Undo, Quit]);
            }
            Awaited::Spelling | Awaited::Contrast | Awaited::Consent(_) => {
                buttons.extend([Answer(true.into()), Answer(false.into()), Undo, Quit]);
            }
        }
        buttons
    }
}
