//! What a tree believes of an animal, and what follows from that for classic mode and the report.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
};

use super::ids::TermId;

/// The percent yes of a fact that is settled as `sometimes`.
pub const SOMETIMES: u8 = 50;
/// A fact tells two animals apart only if it is at least this far from 50% for both.
const CLEAR_MARGIN: u8 = 20;
/// A fact is disputed if at least one in this many of those who answered it say the opposite.
const DISSENT_ONE_IN: u32 = 3;

/// What is known of one animal and one question. Each figure is a percent yes.
#[derive(Clone, Copy, Default)]
pub struct Fact {
    /// What a moderator has decided, which overrides the rest.
    pub settled: Option<u8>,
    /// What all the evidence says, imported and played.
    pub evidence: Option<u8>,
    /// What the imported part of the evidence says.
    pub imported: Option<u8>,
}

/// What is known of one animal, by question.
#[derive(Clone, Default)]
pub struct Facts(pub BTreeMap<TermId, Fact>);

/// Returns the answer that a percent yes leans to, or `None` at exactly half.
fn leaning(percent: u8) -> Option<bool> {
    (percent != SOMETIMES).then_some(percent > SOMETIMES)
}

/// Tells whether one percent leans to yes and the other to no.
pub fn are_opposed(one: u8, other: u8) -> bool {
    leaning(one)
        .zip(leaning(other))
        .is_some_and(|(a, b)| a != b)
}

impl Fact {
    /// Returns the percent yes that games go by.
    pub fn percent(self) -> Option<u8> {
        self.settled.or(self.evidence)
    }

    /// Returns what a moderator or an imported file has stated, whatever players say.
    pub fn stated(self) -> Option<u8> {
        self.settled.or(self.imported)
    }

    /// Returns what a truthful player answers, or `None` if they might give either answer: the fact
    /// is unknown, it is true half the time, or players have outvoted the imported file.
    pub fn answer(self) -> Option<bool> {
        let answer = leaning(self.percent()?)?;
        let stated = self.stated().map_or(Some(answer), leaning);
        (stated == Some(answer)).then_some(answer)
    }

    /// Returns how far the fact is from 50%.
    fn margin(self) -> u8 {
        self.percent().unwrap_or(SOMETIMES).abs_diff(SOMETIMES)
    }
}

impl Facts {
    pub fn get(&self, question: TermId) -> Fact {
        self.0.get(&question).copied().unwrap_or_default()
    }

    pub fn has_settled(&self) -> bool {
        self.0.values().any(|fact| fact.settled.is_some())
    }

    /// Lists the questions that tell this animal from a rival, clearest first, each with this
    /// animal's answer.
    ///
    /// Only a fact that is stated for this animal counts. Otherwise a question that a vandal taught
    /// could be copied to a place where reverting the vandal would not remove it.
    pub fn differences_from(&self, rival: &Self) -> Vec<(TermId, bool)> {
        let mut differences = Vec::new();
        for (&question, own) in &self.0 {
            let theirs = rival.get(question);
            let margin = own.margin().min(theirs.margin());
            if let Some(answer) = own.stated().and(own.answer())
                && theirs.answer() == Some(!answer)
                && margin >= CLEAR_MARGIN
            {
                let clearness = (theirs.stated().is_some(), margin);
                differences.push((Reverse(clearness), question, answer));
            }
        }
        differences.sort_unstable();
        (differences.into_iter())
            .map(|(_, question, answer)| (question, answer))
            .collect()
    }
}

/// A fact that many of its players answer the other way.
#[derive(Debug, PartialEq)]
pub struct Dispute {
    pub animal: TermId,
    pub question: TermId,
    /// The percent yes that is stated or, if none is, that the evidence gives.
    pub known: u8,
    /// The mean of the players' answers, as a percent yes.
    pub said: u8,
    /// How many of them answered the other way.
    pub people: u32,
}

/// What players have answered, summed for each animal and question.
#[derive(Default)]
pub struct PlayerAnswers(HashMap<(TermId, TermId), AnswerSums>);

#[derive(Default)]
struct AnswerSums {
    yes: u32,
    no: u32,
    percents: u32,
}

impl PlayerAnswers {
    /// Counts one person's answer.
    pub fn add(&mut self, animal: TermId, question: TermId, percent: u8) {
        let sums = self.0.entry((animal, question)).or_default();
        match leaning(percent) {
            Some(true) => sums.yes += 1,
            Some(false) => sums.no += 1,
            None => return,
        }
        sums.percents += u32::from(percent);
    }

    /// Lists the disputed facts, those that most people dispute first. `fact` looks one up.
    pub fn disputes(&self, fact: impl Fn(TermId, TermId) -> Fact) -> Vec<Dispute> {
        let dispute = |(&(animal, question), sums): (&(TermId, TermId), &AnswerSums)| {
            let fact = fact(animal, question);
            let known = fact.stated().or(fact.evidence)?;
            let people = match leaning(known) {
                Some(true) => sums.no,
                Some(false) => sums.yes,
                // Nobody contradicts a stated "sometimes", but an even split of players is a dispute.
                None if fact.stated().is_some() => 0,
                None => sums.yes.min(sums.no),
            };
            let answers = sums.yes + sums.no;
            (people > 0 && people * DISSENT_ONE_IN >= answers).then(|| Dispute {
                animal,
                question,
                known,
                said: u8::try_from((sums.percents + answers / 2) / answers).unwrap_or(100),
                people,
            })
        };
        let mut disputes: Vec<_> = self.0.iter().filter_map(dispute).collect();
        disputes.sort_unstable_by_key(|one| {
            let gap = one.known.abs_diff(one.said);
            (Reverse((one.people, gap)), one.animal, one.question)
        });
        disputes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn imported(percent: u8) -> Fact {
        Fact {
            imported: Some(percent),
            ..played(percent)
        }
    }

    fn played(percent: u8) -> Fact {
        Fact {
            evidence: Some(percent),
            ..Fact::default()
        }
    }

    fn facts(all: &[Fact]) -> Facts {
        Facts((1..).map(TermId).zip(all.iter().copied()).collect())
    }

    #[test]
    fn a_truthful_answer_is_certain_only_if_the_sources_agree_or_it_is_settled() {
        let outvoted = Fact {
            evidence: Some(20),
            ..imported(100)
        };
        let settled = |percent| Fact {
            settled: Some(percent),
            ..outvoted
        };
        for (fact, answer) in [
            (Fact::default(), None),
            (played(60), Some(true)),
            (imported(50), None),
            (outvoted, None),
            (settled(100), Some(true)),
            (settled(SOMETIMES), None),
        ] {
            assert_eq!(fact.answer(), answer);
        }
    }

    #[test]
    fn only_clear_and_stated_facts_tell_animals_apart() {
        let own = facts(&[
            imported(100),
            played(100),
            imported(60),
            imported(0),
            imported(0),
        ]);
        let rival = facts(&[
            played(0),
            imported(0),
            imported(0),
            imported(80),
            imported(0),
        ]);
        assert_eq!(
            own.differences_from(&rival),
            [(TermId(4), false), (TermId(1), true)]
        );
    }

    #[test]
    fn a_fact_is_disputed_once_a_third_of_its_players_say_the_opposite() {
        let known = facts(&[imported(0), imported(0), imported(50)]);
        let (animal, mut answers) = (TermId(9), PlayerAnswers::default());
        for (question, said) in [(1, &[100, 0, 0][..]), (2, &[100, 0, 0, 0]), (3, &[100, 0])] {
            for &percent in said {
                answers.add(animal, TermId(question), percent);
            }
        }
        let dispute = Dispute {
            animal,
            question: TermId(1),
            known: 0,
            said: 33,
            people: 1,
        };
        assert_eq!(
            answers.disputes(|_, question| known.get(question)),
            [dispute]
        );
    }
}
