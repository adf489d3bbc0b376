//! The buttons on offer. Each carries its meaning, which typing its label has too.

use super::{
    dialogue::{Awaited, Dialogue},
    lines::Label,
    reading::{Intent, Keyword, Moderation, Title, Wish},
    scene::{InView, Scene},
};
use crate::{
    animals::answer::Answer,
    go_fish::{Rank, Rules, Seat},
    words::Message,
};

const APPROVE: &str = "approve";
const REJECT: &str = "reject";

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
}

impl Button {
    /// Tells it from the others on offer, in a few ASCII letters.
    pub fn code(self) -> String {
        let name = match self {
            Self::Rank(rank) => return format!("rank{rank}"),
            Self::Target(seat) => return format!("seat{seat}"),
            Self::Answer(answer) => answer.name(),
            Self::Approve(proposal) => return format!("{APPROVE}{proposal}"),
            Self::Reject(proposal) => return format!("{REJECT}{proposal}"),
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

    /// Whether it outlives the moment that it was made for: one person's joining must not retire
    /// the button for the next.
    pub fn lasts(self) -> bool {
        use Button::*;
        matches!(
            self,
            Join | Deal | ChooseRules(_) | Leave | Hand | Approve(_) | Reject(_)
        )
    }

    /// The button on a proposal that has this code, which no scene offers.
    pub fn on_proposal(code: &str) -> Option<Self> {
        let number = |verb| code.strip_prefix(verb)?.parse().ok();
        (number(APPROVE).map(Self::Approve)).or(number(REJECT).map(Self::Reject))
    }

    pub fn label(self, scene: &Scene) -> String {
        let label = match (self, &scene.game) {
            (Self::Play(Title::Animals), _) => return scene.title(),
            (Self::Rank(rank), _) => Label::Rank { rank },
            (Self::Target(seat), InView::GoFish(table)) => return table.name(seat).to_owned(),
            (Self::Answer(answer), _) => return answer.label(scene.language),
            (Self::PlayAgain, _) => Label::PlayAgain,
            (Self::Play(Title::GoFish), _) => Label::GoFish,
            (Self::Play(Title::TwentyQuestions), _) => Label::TwentyQuestions,
            (Self::Rules, _) => Label::Rules,
            (Self::List, _) => Label::List,
            (Self::Hint, _) => Label::Hint,
            (Self::Back | Self::Target(_), _) => Label::Back,
            (Self::Close, _) => Label::Close,
            (Self::Continue, _) => Label::Continue,
            (Self::Skip, _) => Label::Skip,
            (Self::Undo, _) => Label::Undo,
            (Self::Quit, _) => Label::Quit,
            (Self::Join, _) => Label::Join,
            (Self::Deal, _) => Label::Deal,
            (Self::AddComputer, _) => Label::AddComputer,
            (Self::ChooseRules(rules), _) => Label::ChooseRules { rules },
            (Self::Leave, _) => Label::Leave,
            (Self::Hand, _) => Label::Hand,
            (Self::Approve(number), _) => Label::Approve { number },
            (Self::Reject(number), _) => Label::Reject { number },
        };
        label.say(scene.language)
    }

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
            Self::Approve(proposal) => Intent::Moderate(Moderation::Approve(Some(proposal))),
            Self::Reject(proposal) => Intent::Moderate(Moderation::Reject(Some(proposal))),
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
    pub fn buttons(&self, scene: &Scene) -> Vec<Button> {
        use Button::*;
        let mut buttons = Vec::new();
        match self.awaited(scene) {
            Awaited::Game => {
                buttons.extend(self.choice.as_ref().map(|_| PlayAgain));
                buttons.extend([Title::GoFish, Title::Animals, Title::TwentyQuestions].map(Play));
                buttons.extend([List, Rules]);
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
                buttons.extend((game.is_smart && game.is_guessing).then_some(Close));
                buttons.extend((game.answered > 0).then_some(Undo));
                buttons.push(Quit);
            }
            Awaited::Name(game) => {
                buttons.extend(game.can_continue.then_some(Continue));
                buttons.extend([Undo, Quit]);
            }
            Awaited::Question(game) => {
                buttons.extend(game.is_smart.then_some(Skip));
                buttons.extend([Undo, Quit]);
            }
            Awaited::Spelling | Awaited::Contrast | Awaited::Consent(_) => {
                buttons.extend([Answer(true.into()), Answer(false.into()), Undo, Quit]);
            }
        }
        buttons
    }
}
