//! The expert's advice to a person, from that person's own view.

use super::{
    Rank, Refusal, Seat, SeatView, Status,
    computer::expert::{self, Advice, Ground},
    dice::Dice,
    narration::Cast,
};

/// A hint is one ask and shows its chance, so it samples longer than the expert does in play.
const ROUNDS: u32 = 1_000;

/// A suggested ask.
#[derive(Debug, Clone, PartialEq)]
pub struct Hint {
    pub rank: Rank,
    pub target: Seat,
    /// That the target hands something over, from 0 to 1, to three decimals.
    pub chance: f64,
    /// Why, in plain words.
    pub reason: String,
}

/// Suggests an ask. The same view always gets the same hint.
pub fn hint(view: &SeatView, names: &[String]) -> Result<Hint, Refusal> {
    let advice = expert::advise(view, ROUNDS, &mut Dice::new(0, view.version));
    let advice = advice.ok_or_else(|| why_no_ask(view))?;
    Ok(Hint {
        rank: advice.rank,
        target: advice.target,
        chance: (advice.chance * 1000.0).round() / 1000.0,
        reason: reason(view, &Cast::new(view, names), &advice),
    })
}

fn why_no_ask(view: &SeatView) -> Refusal {
    match view.turn {
        _ if view.status == Status::Finished => Refusal::GameOver,
        _ if view.player(view.seat).resigned => Refusal::Resigned,
        Some(turn) => Refusal::NotYourTurn { turn },
        None => Refusal::NotStarted,
    }
}

fn reason(view: &SeatView, cast: &Cast, advice: &Advice) -> String {
    let (subject, object) = (cast.subject(advice.target), cast.object(advice.target));
    let ranks = advice.rank.plural();
    let odds = match (advice.chance * 100.0).round() {
        0.0 => "this one has next to no chance".to_owned(),
        100.0 => "this one is all but certain to work".to_owned(),
        percent => format!("this one works about {percent} times in 100"),
    };
    let why = match advice.ground {
        Ground::Seen => {
            format!("{subject} asked for them earlier and must still have one.")
        }
        Ground::Forced => format!("You have no other ask, and {odds}."),
        Ground::Likeliest => format!("No ask is likelier to succeed: {odds}."),
        Ground::NearerABook => {
            let held = view.held(advice.rank);
            format!("With {held} in hand, they are worth more than a likelier ask: {odds}.")
        }
        Ground::Discreet => format!("A likelier ask would give more away, and {odds}."),
    };
    format!("Ask {object} for {ranks}. {why}")
}
