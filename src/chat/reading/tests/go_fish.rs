//! What people type to ask for cards.

use super::{TABLE, ask, check, computers};
use crate::{
    chat::reading::{Correction, Expected, Intent, Keyword, Seats},
    go_fish::Rank,
};

#[test]
fn an_ask_names_exactly_one_rank() {
    check(
        Expected::Ask(Seats {
            in_hand: &Rank::ALL,
            others: &computers(1),
        }),
        &[
            (
                ask("Q", None),
                "got any queens?|Q|q?|queen|Qs|Q's|QH|Q♥|queeeens|any quens|gimme your queens|\
                 /ask queens|/queens|<@42> queens pls|ok, I'll try queens then|k got any queens|\
                 would you happen to have a queen, by any chance?|the queen of hearts|\
                 queens, queens, queens!|ugh fine, got any stinking queens|one queen please",
            ),
            (
                ask("7", None),
                "Do u have a 7|7|7s|7's|sevens|computer, 7?|ask for a seven|７",
            ),
            (
                ask("K", None),
                "KINGS!!|Do you have a king?|k|a K|give me a king as well|kings 👍",
            ),
            (
                ask("A", None),
                "a|A?|aces|an ace|do you have an A?|got any A's|As|any a please",
            ),
            (ask("10", None), "10|10s|tens|got a 10h"),
            (
                Intent::Unclear,
                "kings or queens|a 7 and a king|do you have a|not kings|I don't have any queens|\
                 see you at 7|got 5 minutes?|burger king|11|1|jokers|yes|ah|hmm|as if|fish|easy|\
                 I have 2 kids|my queen is sleeping",
            ),
            (
                Intent::Keyword(Keyword::Hint),
                "hint|give me a hint please|what should I ask for?",
            ),
            (
                Intent::Keyword(Keyword::Hand),
                "hand|show my hand|what's in my hand?|my cards",
            ),
            (
                Intent::Keyword(Keyword::Score),
                "score|what's the score?|who's winning|pairs|how many cards are left",
            ),
            (
                Intent::Keyword(Keyword::Quit),
                "quit|I give up|resign|I want to stop|quit the game",
            ),
        ],
    );
}

#[test]
fn at_a_larger_table_an_ask_may_say_whom() {
    check(
        Expected::Ask(Seats {
            in_hand: &Rank::ALL,
            others: &computers(4),
        }),
        &[
            (
                ask("Q", Some(2)),
                "queens from computer 2|Computer 2, got any queens?|ask 2 for queens|queens from 2|\
                 q c2|@computer2 queens|queens #2|ask the second computer for a queen|\
                 queens from the expert|bot two: queens",
            ),
            (
                ask("2", Some(3)),
                "computer 3, any 2s?|2 from 3|computer 3 2|twos from the third",
            ),
            (ask("2", None), "2|computer, got any 2s"),
            (ask("", Some(4)), "computer 4|the last one"),
            (
                Intent::Unclear,
                "queens from computer 1 or computer 2|queens 2|the normal one",
            ),
        ],
    );
}

#[test]
fn after_whom_a_bare_number_is_a_seat() {
    check(
        Expected::Target(Seats {
            in_hand: &Rank::ALL,
            others: &computers(3),
        }),
        &[
            (
                ask("", Some(2)),
                "2|two|Computer 2|ask 2|the 2nd|the expert",
            ),
            (ask("2", None), "2s|twos"),
            (ask("9", None), "9"),
        ],
    );
}

#[test]
fn a_slip_is_mended_and_a_change_of_mind_followed() {
    let queens = Rank::parse("Q").unwrap();
    check(
        Expected::Ask(TABLE),
        &[
            (
                ask("K", None),
                "any kigns|any kimgs?|actually, got any kings?",
            ),
            (
                ask("Q", None),
                "twos no wait queens|kings, i mean queens|2s... make that queens",
            ),
            (ask("Q", Some(0)), "sam any twos, no wait, queens"),
            (
                Intent::Correction(Correction::Rank(queens)),
                "no wait queens|oops i meant queens|*queens|queens*",
            ),
            (Intent::Unclear, "any things|any rings"),
        ],
    );
    let only_queens = Seats {
        in_hand: &[queens],
        ..TABLE
    };
    check(
        Expected::Ask(only_queens),
        &[(Intent::Unclear, "any kinds?")],
    );
}
