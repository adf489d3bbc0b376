//! Keywords, and the ways of asking for a game.

use super::{again, check, read};
use crate::{
    animals::answer::Answer,
    chat::reading::{Expected, Intent, Keyword, Title, Wish},
    go_fish::{
        Level::{self, Easy, Expert, Normal},
        Rules::{self, Books, Pairs},
    },
};

/// A game, its rules and its computers.
#[derive(Clone, Debug, PartialEq)]
struct Game(Title, Rules, Vec<Level>);

fn go_fish(rules: Rules, opponents: &[Level]) -> Game {
    Game(Title::GoFish, rules, opponents.to_vec())
}

/// What the wish leaves out is Go Fish in pairs against one normal computer.
fn filled_in(mut wish: Wish) -> Game {
    let last = wish.levels.last().copied().unwrap_or(Normal);
    wish.levels.resize(wish.computers.unwrap_or(1), last);
    Game(
        wish.title.unwrap_or(Title::GoFish),
        wish.rules.unwrap_or(Pairs),
        wish.levels,
    )
}

#[test]
fn a_game_is_chosen_with_its_rules_levels_and_computers() {
    for (choice, texts) in [
        (
            go_fish(Pairs, &[Normal]),
            "go fsih|go fish|GO FISH!!|gofish|go-fish|fish|/go_fish@ParlorBot|/go fish|!gofish|\
             <@U02AB> let's play go fish|@parlor: can we play some Go Fish pls|/parlor go fish|\
             /games go fish|i wanna play go fish|hi, go fish please|two player go fish|\
             let's play go fish while the build runs|how about go fish?|how about we play go fish",
        ),
        (
            go_fish(Books, &[Normal]),
            "books|go fish books|go fish with book rules|play go fish, family rules|\
             go fish (books rules)",
        ),
        (
            go_fish(Pairs, &[Easy]),
            "easy|go fish on easy|/fish easy mode",
        ),
        (
            go_fish(Pairs, &[Expert]),
            "hard go fish|go fish against an expert|play an expert bot",
        ),
        (
            go_fish(Pairs, &[Normal; 3]),
            "go fish against 3|go fish with three computers|4 player go fish|go fish vs 3 bots",
        ),
        (
            go_fish(Books, &[Expert; 2]),
            "go fish in books against 2 experts|books, two expert computers|\
             go fish books expert 2 opponents",
        ),
        (
            go_fish(Pairs, &[Easy, Expert]),
            "go fish against an easy and an expert computer",
        ),
        (
            go_fish(Pairs, &[Easy, Easy, Expert]),
            "go fish vs 2 easy and a hard one",
        ),
        (
            Game(Title::Animals, Pairs, vec![Normal]),
            "animals|Animals!|/animals|play animals|the animal game|guess my animal|classic animals",
        ),
        (
            Game(Title::TwentyQuestions, Pairs, vec![Normal]),
            "20 questions|twenty questions|20q|/20 questions|/20questions|smart animals|\
             lets play 20 Questions",
        ),
    ] {
        for text in texts.split('|') {
            match read(text, Expected::Game) {
                Intent::Play(wish) => assert_eq!(filled_in(wish), choice, "{text}"),
                other => panic!("{text:?} is {other:?}"),
            }
        }
    }
}

#[test]
fn between_games_people_greet_ask_and_leave() {
    let rules = |title, rules| {
        Intent::Rules(Wish {
            title,
            rules,
            ..Wish::default()
        })
    };
    check(
        Expected::Game,
        &[
            (
                Intent::Keyword(Keyword::Greet),
                "hi|Hello!|heyyy|/start|/start@ParlorBot||<@123>|@ParlorBot|/parlor|hey <@1>",
            ),
            (
                Intent::Keyword(Keyword::Help),
                "help|/help|what can you do?|I need help please|?|what games do you have",
            ),
            (
                Intent::Keyword(Keyword::List),
                "list|list animals|What animals do you know?|please list the animals",
            ),
            (
                Intent::Keyword(Keyword::Quit),
                "quit|/quit|I'm done|ok stop|q",
            ),
            (
                Intent::Keyword(Keyword::Goodbye),
                "bye|exit|ok thanks, bye!",
            ),
            (Intent::Keyword(Keyword::Thanks), "thanks|thx!|gg|ok thanks"),
            (rules(None, None), "rules|what are the rules?|how do I play"),
            (
                rules(Some(Title::GoFish), None),
                "rules of go fish|go fish rules|how do you play go fish?|explain go fish",
            ),
            (
                rules(None, Some(Books)),
                "rules of books|/rules books|how does books work",
            ),
            (
                rules(Some(Title::TwentyQuestions), None),
                "what are the rules of 20 questions",
            ),
            (
                again(),
                "again|play again|one more|another round!|rematch|new game",
            ),
            (
                Intent::Answer(Answer::Yes),
                "yes|sure|ok|yes please|why not|👍",
            ),
            (Intent::Answer(Answer::No), "no|no thanks|nah|nah im good"),
            (
                Intent::Unclear,
                "go fish or animals|go fish in pairs or books|I don't want to play go fish|\
                 play chess|I love animals|we had fish for dinner|that exam was hard|7|…|/weather",
            ),
        ],
    );
}

#[test]
fn a_wish_for_thousands_of_computers_is_counted_and_not_listed() {
    let Intent::Play(wish) = read(&"255 easy ".repeat(222), Expected::Game) else {
        panic!("not a wish");
    };
    assert_eq!(wish.computers, Some(255 * 222));
    assert!(wish.has_too_many_computers() && wish.levels.len() <= Wish::MAX_COMPUTERS);
}
