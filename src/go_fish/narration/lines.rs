//! All that the narrator can say. The catalogue's header explains the variables.

use std::sync::{Arc, LazyLock};

use crate::{
    go_fish::{Rank, Rules, card::Suit},
    words::{Argument, Language, MessageCache, Value, messages},
};

/// How many worded lines are cached, which is more than solo games ever say.
const LINES_REMEMBERED: usize = 4_096;

/// The grammatical person in which a seat is spoken of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum GrammaticalPerson {
    You,
    /// A computer that is the only opponent, and so does the talking.
    Me,
    Other,
}

/// A seat's name. It is `None` for "you" and "I", so that all solo games share their cached lines.
type MaybeName = Option<Arc<str>>;

messages! {
    #[derive(Clone, PartialEq, Eq, Hash)]
    pub enum Line {
        You = "go-fish-name-you",
        Player { number: u8 } = "go-fish-name-player",
        OnlyComputer = "go-fish-name-only-computer",
        Computer { number: u8 } = "go-fish-name-computer",
        Namesake { name: MaybeName, number: u8 } = "go-fish-name-namesake",
        StandIn { who: GrammaticalPerson, name: MaybeName } = "go-fish-name-stand-in",
        Ranks { rank: Rank } = "go-fish-ranks",
        Label { rank: Rank } = "go-fish-label",
        LabelWithTarget { rank: Rank, target: MaybeName } = "go-fish-label-with-target",

        Joined { who: GrammaticalPerson, name: MaybeName } = "go-fish-joined",
        Left { who: GrammaticalPerson, name: MaybeName } = "go-fish-left",
        Started { who: GrammaticalPerson, name: MaybeName } = "go-fish-started",
        Resigned { who: GrammaticalPerson, name: MaybeName } = "go-fish-resigned",
        Skipped { who: GrammaticalPerson, name: MaybeName } = "go-fish-skipped",
        RulesChosen { who: GrammaticalPerson, name: MaybeName, rules: Rules } = "go-fish-rules-chosen",
        Deal { count: u8 } = "go-fish-deal",
        DealtSet { who: GrammaticalPerson, name: MaybeName, rules: Rules, got: Rank } = "go-fish-dealt-set",
        DealtSets { who: GrammaticalPerson, name: MaybeName, rules: Rules, sets: Vec<Line> } = "go-fish-dealt-sets",
        Omission = "go-fish-omission",

        ReplyEmptyPond = "go-fish-reply-empty-pond",
        ReplyGiven {
            whom: GrammaticalPerson, target: MaybeName, rank: Rank, count: usize, rules: Rules, got: Option<Rank>,
        } = "go-fish-reply-given",
        ReplyDrew {
            got: Rank, suit: Suit, lucky: bool, rules: Rules, laid: bool,
        } = "go-fish-reply-drew",
        AskedInVain {
            who: GrammaticalPerson, name: MaybeName, whom: Option<GrammaticalPerson>, target: MaybeName, rank: Rank,
        } = "go-fish-asked-in-vain",
        AskedAndGot {
            who: GrammaticalPerson, name: MaybeName, whom: Option<GrammaticalPerson>, target: MaybeName, rank: Rank,
            count: usize, yours: bool, rules: Rules, got: Option<Rank>,
        } = "go-fish-asked-and-got",
        AskedAndFished {
            who: GrammaticalPerson, name: MaybeName, whom: Option<GrammaticalPerson>, target: MaybeName, rank: Rank,
            rules: Rules, got: Option<Rank>,
        } = "go-fish-asked-and-fished",
        AskedAndFishedUp {
            who: GrammaticalPerson, name: MaybeName, whom: Option<GrammaticalPerson>, target: MaybeName, rank: Rank,
            got: Rank, suit: Suit, rules: Rules, laid: bool,
        } = "go-fish-asked-and-fished-up",
        CouldNotAsk {
            who: GrammaticalPerson, name: MaybeName, got: Option<Rank>, suit: Option<Suit>, rules: Rules, laid: bool,
        } = "go-fish-could-not-ask",

        Waiting { count: usize } = "go-fish-waiting",
        AtTheTable { names: Vec<MaybeName>, count: usize } = "go-fish-at-the-table",
        YourTurn = "go-fish-your-turn",
        YourTurnAgain = "go-fish-your-turn-again",
        TheirTurn { name: MaybeName } = "go-fish-their-turn",
        BrokeUp = "go-fish-broke-up",
        HandRanOut { who: GrammaticalPerson, name: MaybeName } = "go-fish-hand-ran-out",
        HandsRanOut = "go-fish-hands-ran-out",
        AllBooksLaid = "go-fish-all-books-laid",
        GameOver = "go-fish-game-over",
        AskLimit { count: u16 } = "go-fish-ask-limit",
        Won { who: GrammaticalPerson, name: MaybeName } = "go-fish-won",
        WonDuel {
            who: GrammaticalPerson, name: MaybeName, rules: Rules, count: usize, against: usize,
        } = "go-fish-won-duel",
        WonWith { who: GrammaticalPerson, name: MaybeName, rules: Rules, count: usize } = "go-fish-won-with",
        Draw { rules: Rules, count: usize } = "go-fish-draw",
        Winner { who: GrammaticalPerson, name: MaybeName } = "go-fish-winner",
        SharedWith {
            winners: Vec<Line>, with_you: bool, rules: Rules, count: usize,
        } = "go-fish-shared-with",
        Forfeited { who: GrammaticalPerson, name: MaybeName, rules: Rules, count: usize } = "go-fish-forfeited",
        OwnScore { rules: Rules, count: usize } = "go-fish-own-score",

        EventAsked {
            who: GrammaticalPerson, name: MaybeName, whom: GrammaticalPerson, target: MaybeName, rank: Rank, count: usize,
            by_stand_in: bool,
        } = "go-fish-event-asked",
        EventDrew {
            who: GrammaticalPerson, name: MaybeName, got: Option<Rank>, suit: Option<Suit>,
        } = "go-fish-event-drew",
        EventDealt {
            who: GrammaticalPerson, name: MaybeName, got: Option<Rank>, suit: Option<Suit>,
        } = "go-fish-event-dealt",
        EventLaid { who: GrammaticalPerson, name: MaybeName, rules: Rules, got: Rank } = "go-fish-event-laid",
        EventSkipped { who: GrammaticalPerson, name: MaybeName } = "go-fish-event-skipped",
        EventShared { winners: Vec<Line>, with_you: bool } = "go-fish-event-shared",

        HintAsk { whom: GrammaticalPerson, target: MaybeName, rank: Rank } = "go-fish-hint-ask",
        HintSeen { whom: GrammaticalPerson, target: MaybeName, rank: Rank } = "go-fish-hint-seen",
        HintForced { percent: u8 } = "go-fish-hint-forced",
        HintLikeliest { percent: u8 } = "go-fish-hint-likeliest",
        HintNearerABook { rank: Rank, count: u8, percent: u8 } = "go-fish-hint-nearer-a-book",
        HintDiscreet { percent: u8 } = "go-fish-hint-discreet",
    }
}

impl Line {
    pub fn worded(self, language: Language) -> String {
        static SAID: LazyLock<MessageCache<Line>> =
            LazyLock::new(|| MessageCache::with_capacity(LINES_REMEMBERED));
        SAID.say(self, language)
    }
}

impl Argument for GrammaticalPerson {
    fn value(&self, _: Language) -> Value<'_> {
        Value::from(match self {
            GrammaticalPerson::You => "you",
            GrammaticalPerson::Me => "me",
            GrammaticalPerson::Other => "other",
        })
    }
}
