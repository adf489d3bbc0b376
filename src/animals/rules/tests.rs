//! Tests of deciding a move, on a tree of one question.

use std::sync::Arc;

use super::*;
use crate::animals::{
    excerpt::{ExcerptNode, Wanted},
    game::Setup,
    ids::{NodeId, TermId},
};

const YES: Play = Play::Answer(Answer::Yes);
const NO: Play = Play::Answer(Answer::No);

/// Builds a tree with a question at node 1, a cod for yes and a duck for no.
fn excerpt(question: &str) -> Excerpt {
    let mut excerpt = Excerpt::default();
    for (id, wording) in (1..).zip([question, "cod", "duck"]) {
        let node = ExcerptNode {
            term: TermId(10 + id),
            wording: wording.to_owned(),
            branches: (id == 1).then_some((NodeId(2), NodeId(3))),
            successor: None,
            is_removed: false,
            is_from_table: true,
        };
        excerpt.nodes.insert(NodeId(id), Some(Arc::new(node)));
    }
    excerpt
}

fn play(excerpt: &Excerpt, tree: TreeState, plays: &[Play]) -> Result<AnimalsGame, Refusal> {
    let mut game = AnimalsGame::new(Setup {
        tree: "pond".to_owned(),
        tag: "tag".to_owned(),
        max_turns: None,
        language: None,
        first: excerpt.position_at(NodeId(1)).unwrap(),
    });
    for &play in plays {
        let subject = &Subject::default();
        let situation = Situation {
            game: &game,
            tree,
            subject,
            excerpt,
            guesser: None,
        };
        match situation.decide(play)? {
            Decision::Make(made) => game.apply(*made),
            _ => panic!("that was no move"),
        }
    }
    Ok(game)
}

fn reason(game: &AnimalsGame) -> Option<&str> {
    game.ending().map(|ending| ending.reason.name())
}

#[test]
fn a_miss_asks_for_a_lesson_unless_the_tree_is_locked_or_gone() {
    let excerpt = excerpt("Has it fins?");
    let open = play(&excerpt, TreeState::Open, &[NO, NO]).unwrap();
    assert_eq!(
        excerpt.wording(&open.position.shown().unwrap()),
        Some("duck")
    );
    assert_eq!(open.position.phase(), "teach");
    assert_eq!(
        reason(&play(&excerpt, TreeState::Locked, &[NO, NO]).unwrap()),
        Some("stumped")
    );
    assert_eq!(
        reason(&play(&excerpt, TreeState::Deleted, &[NO]).unwrap()),
        Some("tree_deleted")
    );
}

#[test]
fn a_name_that_a_question_has_asked_for_is_not_asked_again() {
    let named = play(&excerpt("Is it a cod?"), TreeState::Open, &[YES]).unwrap();
    assert_eq!(reason(&named), Some("guessed"));
    for question in ["Is it a cod or a ling?", "Has it fins?"] {
        let game = play(&excerpt(question), TreeState::Open, &[YES]).unwrap();
        assert_eq!(game.position.phase(), "guess");
    }
}

#[test]
fn each_phase_refuses_the_moves_of_the_others() {
    let excerpt = excerpt("Has it fins?");
    let refusal = |plays: &[Play]| play(&excerpt, TreeState::Open, plays).err().unwrap();
    assert!(matches!(refusal(&[Play::Undo]), Refusal::NothingToUndo));
    assert!(matches!(
        refusal(&[YES, Play::Close]),
        Refusal::UnknownAnswer { .. }
    ));
    assert!(matches!(refusal(&[NO, NO, YES]), Refusal::GivenUp));
    assert!(matches!(
        refusal(&[NO, NO, Play::Continue]),
        Refusal::CannotContinue { .. }
    ));
    assert!(matches!(
        refusal(&[YES, YES, Play::Undo]),
        Refusal::GameOver
    ));
}

#[test]
fn an_excerpt_asks_for_no_more_than_the_next_answer_needs() {
    let (whole, mut part) = (excerpt("Has it fins?"), Excerpt::default());
    let wanted = Wanted {
        shown: Vec::new(),
        ahead: Some(NodeId(1)),
    };
    let mut rounds = Vec::new();
    while let Some(missing) = part.missing(&wanted) {
        part.nodes.extend(
            missing
                .nodes
                .iter()
                .map(|id| (*id, whole.nodes[id].clone())),
        );
        rounds.push(missing.nodes);
    }
    assert_eq!(rounds, [vec![NodeId(1)], vec![NodeId(2), NodeId(3)]]);
}
