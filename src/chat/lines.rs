//! Every sentence that chat says in its own voice. Each language's folder in `locales` has the
//! words.

use crate::{
    go_fish::{Rank, Rules},
    words::{OneOf, messages},
};

messages! {
    /// The dialogue's own sentences, worded in `chat.ftl`.
    pub enum ChatLine {
        Hello { many: String } = "chat-hello",
        Welcome { many: String } = "chat-welcome",
        KnowSome { count: usize, many: String, names: Vec<String> } = "chat-know-some",
        KnowAll { count: usize, many: String, names: Vec<String> } = "chat-know-all",
        HelloAgain = "chat-hello-again",
        MyPleasure = "chat-my-pleasure",
        Goodbye = "chat-goodbye",

        Menu { title: String } = "chat-menu",
        MenuAgain { title: String } = "chat-menu-again",
        Gladly = "chat-gladly",
        TableSize { most: usize } = "chat-table-size",
        AlreadyPlaying = "chat-already-playing",

        GameGone = "chat-game-gone",
        MovedOn = "chat-moved-on",
        StaleButton = "chat-stale-button",
        NothingToUndo = "chat-nothing-to-undo",
        TooLateToCorrect = "chat-too-late-to-correct",

        AllRules { title: String, one: String, many: String } = "chat-all-rules",
        PairsRules = "chat-pairs-rules",
        BooksRules = "chat-books-rules",
        ClassicRules { title: String, one: String } = "chat-classic-rules",
        SmartRules { one: String, turns: usize } = "chat-smart-rules",

        MenuHelp { many: String } = "chat-menu-help",
        GoFishHelp { advice: Box<ChatLine> } = "chat-go-fish-help",
        AnimalsHelp { advice: Box<ChatLine> } = "chat-animals-help",
        NotFollowed { advice: Box<ChatLine> } = "chat-not-followed",
        NameAGame = "chat-name-a-game",
        AskSomeone = "chat-ask-someone",
        AskForRank = "chat-ask-for-rank",
        NameAComputer = "chat-name-a-computer",
        AnswerFinely = "chat-answer-finely",
        AnswerGuess = "chat-answer-guess",
        AnswerPlainly = "chat-answer-plainly",
        JustTheName { is_animal: bool } = "chat-just-the-name",
        NeedQuestion { is_animal: bool } = "chat-need-question",
        YesOrNo = "chat-yes-or-no",

        WhatFor = "chat-what-for",
        WhatFrom { name: String } = "chat-what-from",
        WhomFor { rank: Rank } = "chat-whom-for",
        OnlyAsk { names: OneOf<String> } = "chat-only-ask",
        AskIsFinal = "chat-ask-is-final",
        NoNeedToAnswer = "chat-no-need-to-answer",
        You = "chat-you",
        Standing { is_books: bool, scores: String, pond: u8 } = "chat-standing",
        Hand { cards: String } = "chat-hand",
        HandEmpty = "chat-hand-empty",
        NoHand = "chat-no-hand",
        NoScore = "chat-no-score",
        Score { name: String, is_books: bool, sets: usize, laid: String, held: u8 } = "chat-score",

        Answered { count: usize } = "chat-answered",
        TurnNumber { turn: usize, most: usize } = "chat-turn-number",
        TookTurns { count: usize } = "chat-took-turns",
        GiveUp = "chat-give-up",
        WhatWasIt { is_animal: bool } = "chat-what-was-it",
        OrKeepGoing = "chat-or-keep-going",
        WhichName { names: OneOf<String> } = "chat-which-name",
        DidYouMean { known: String, typed: String } = "chat-did-you-mean",
        JustGuessed = "chat-just-guessed",
        GuessedEarlier = "chat-guessed-earlier",
        Others { many: String } = "chat-others",
        GiveQuestion { animal: String, other: String, may_skip: bool } = "chat-give-question",
        OpenQuestion = "chat-open-question",
        AlreadyAsked = "chat-already-asked",
        GiveAnswer { animal: String, question: String } = "chat-give-answer",
        UseLesson { is_yes: bool, question: String, animal: String, other: String }
            = "chat-use-lesson",
    }

    /// The buttons' labels, worded in `chat.ftl`.
    pub enum ButtonLabel {
        PlayAgain = "chat-button-play-again",
        GoFish = "chat-button-go-fish",
        TwentyQuestions = "chat-button-twenty-questions",
        Rules = "chat-button-rules",
        List = "chat-button-list",
        Rank { rank: Rank } = "chat-button-rank",
        Hint = "chat-button-hint",
        Back = "chat-button-back",
        Close = "chat-button-close",
        Continue = "chat-button-continue",
        Skip = "chat-button-skip",
        Undo = "chat-button-undo",
        Quit = "chat-button-quit",
        Join = "chat-button-join",
        Deal = "chat-button-deal",
        AddComputer = "chat-button-add-computer",
        ChooseRules { rules: Rules } = "chat-button-choose-rules",
        Leave = "chat-button-leave",
        Hand = "chat-button-hand",
        Approve { number: u64 } = "chat-button-approve",
        Reject { number: u64 } = "chat-button-reject",
    }

    /// What is said only in a group, worded in `group.ftl`.
    pub enum GroupLine {
        MenuHelp { many: String } = "group-menu-help",
        TableHelp = "group-table-help",
        AskHelp = "group-ask-help",
        Filling { count: usize, names: Vec<String>, rules: Rules } = "group-filling",
        ModeratorHelp = "group-moderator-help",
        NeedTwo = "group-need-two",
        Turn { name: String } = "group-turn",
        WhomFor { name: String, rank: Rank } = "group-whom-for",
        Someone = "group-someone",
        Thinking { name: String, one: String } = "group-thinking",
        Answered { name: String, answer: String } = "group-answered",
        OnlyThinker { name: String } = "group-only-thinker",
        AllAnswer = "group-all-answer",
        EndedGame { name: String } = "group-ended-game",
        Teaching { name: String } = "group-teaching",
        GaveLesson { name: String } = "group-gave-lesson",

        DidYouMean { known: String } = "group-did-you-mean",
        GiveQuestion { other: String, may_skip: bool } = "group-give-question",
        GiveAnswer = "group-give-answer",
        UseLesson { other: String } = "group-use-lesson",

        NameAPlayer = "group-name-a-player",
        NoTable = "group-no-table",
        JoinFirst = "group-join-first",
        AlreadySeated = "group-already-seated",
        NoRoom { free: usize } = "group-no-room",
        NotDealt = "group-not-dealt",
        AlreadyDealt = "group-already-dealt",
        NotSeated = "group-not-seated",
        NotYourTurn { name: String } = "group-not-your-turn",
        GameUnderWay = "group-game-under-way",
        StaleButton = "group-stale-button",
        NotYours = "group-not-yours",
    }

    /// Statistics and the leaderboard, worded in `aside.ftl`.
    pub enum StatsLine {
        NoStats = "aside-no-stats",
        GoFishStats { won: i64, drawn: i64, lost: i64 } = "aside-go-fish-stats",
        AnimalsStats { title: String, played: i64, taught: i64 } = "aside-animals-stats",
        NoLeaders = "aside-no-leaders",
        Leaders = "aside-leaders",
        Leader { place: usize, name: String, wins: i64, taught: i64 } = "aside-leader",
        Unnamed = "aside-unnamed",
    }

    /// The replies to a moderator's orders, worded in `aside.ftl`.
    pub enum OrderLine {
        NotModerator = "aside-not-moderator",
        NoProposals = "aside-no-proposals",
        Proposal { number: u64, name: String, animal: String } = "aside-proposal",
        ProposedQuestion { question: String, is_yes: bool } = "aside-proposed-question",
        MoreProposals = "aside-more-proposals",
        WhichProposal = "aside-which-proposal",
        ProposalGone = "aside-proposal-gone",
        Approved { number: u64 } = "aside-approved",
        Rejected { number: u64 } = "aside-rejected",
        UnknownPerson = "aside-unknown-person",
        SeveralPeople = "aside-several-people",
        Undone { name: String, count: usize, opinions: u64 } = "aside-undone",
        NotUndone { count: usize } = "aside-not-undone",
        NeedRewording { count: usize } = "aside-need-rewording",
        ProposalsDropped { count: usize } = "aside-proposals-dropped",
        Barred { name: String } = "aside-barred",
        Unbarred { name: String } = "aside-unbarred",
        Locked = "aside-locked",
        Unlocked = "aside-unlocked",
        YouAreBarred = "aside-you-are-barred",
    }
}
