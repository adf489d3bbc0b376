//! Reads what can be said at any time: keywords such as "help", and a moderator's orders.

use std::iter::successors;

use super::{
    Expected,
    class::{Class, OrderVerb, value_of},
    intent::{Keyword, NamedPerson, Order},
    spelling::Gap,
    utterance::Utterance,
    words::Words,
};

const LONGEST_KEYWORD: usize = 16;
const LONGEST_NAME: usize = 4;
/// The classes of words that may surround a keyword, as in "can you show me my hand please".
const WRAPPING: [Class; 5] = [
    Class::Wrapping,
    Class::Bot,
    Class::Polite,
    Class::Filler,
    Class::Article,
];

/// Returns the keyword that these words are, with nothing around it.
pub fn exact(words: Words, expected: Expected) -> Option<Keyword> {
    let is_before_deal = matches!(expected, Expected::Players);
    let is_in_play = expected.is_in_play();
    let is_out_of_place = words.is(Class::OnlyInPlay) && !is_in_play
        || words.is(Class::OnlyBetweenGames) && is_in_play
        || words.is(Class::OnlyBeforeDeal) && !is_before_deal;
    let keywords = words
        .classes()
        .iter()
        .copied()
        .filter_map(value_of!(Keyword));
    // A keyword that has a moment of its own counts only then, and comes before the others.
    let is_its_moment = |keyword| match keyword {
        Keyword::Deal => Some(is_before_deal),
        Keyword::Recap | Keyword::GiveUp => Some(matches!(expected, Expected::Attempt)),
        _ => None,
    };
    keywords
        .filter(|&keyword| !is_out_of_place && is_its_moment(keyword) != Some(false))
        .min_by_key(|&keyword| is_its_moment(keyword).is_none())
}

/// Finds a keyword that has polite or empty words around it, and returns it with its own words.
pub fn loose<'a>(words: Words<'a>, expected: Expected) -> Option<(Keyword, Words<'a>)> {
    if words.len() > LONGEST_KEYWORD {
        return None;
    }
    let cores = words
        .afters(&WRAPPING)
        .flat_map(|rest| successors(Some(rest), |core| core.before(&WRAPPING)));
    cores
        .filter_map(|core| Some((exact(core, expected)?, core)))
        // "What" and "thanks" can wrap another keyword, and "start" more often asks for a game than
        // greets.
        .filter(|&(keyword, core)| match keyword {
            Keyword::Greet => !core.is(Class::Play),
            _ => keyword == Keyword::Thanks || !core.is(Class::Wrapping),
        })
        .min_by_key(|&(keyword, _)| keyword == Keyword::Thanks)
}

/// Reads a moderator's order. The caller checks that the sender is a moderator.
pub fn order(message: &Utterance) -> Option<Order> {
    let verbs = |classes: &'static [Class]| {
        let mut verbs = classes
            .iter()
            .copied()
            .filter_map(value_of!(Moderate))
            .peekable();
        verbs.peek().is_some().then_some(verbs)
    };
    let mut starts = message.words().afters(&WRAPPING);
    let (mut verbs, rest) = starts.find_map(|start| start.phrase(verbs))?;
    let rest = rest.without_last(&[Class::Polite]);
    let is_bare = rest.is_empty() && !message.address.has_later_at_name();
    verbs.find_map(|verb| match verb {
        OrderVerb::Proposals => is_bare.then_some(Order::Proposals),
        OrderVerb::Lock => is_bare.then_some(Order::Lock),
        OrderVerb::Unlock => is_bare.then_some(Order::Unlock),
        OrderVerb::Approve if is_bare => Some(Order::Approve(None)),
        OrderVerb::Reject if is_bare => Some(Order::Reject(None)),
        OrderVerb::Approve => Some(Order::Approve(Some(number(rest)?))),
        OrderVerb::Reject => Some(Order::Reject(Some(number(rest)?))),
        OrderVerb::Undo => person(message, rest).map(Order::Undo),
        OrderVerb::Bar => person(message, rest).map(Order::Bar),
        OrderVerb::Unbar => person(message, rest).map(Order::Unbar),
    })
}

fn number(words: Words) -> Option<u64> {
    let (number, rest) = words.past(&[Class::BeforeSeat]).number()?;
    u64::try_from(number).ok().filter(|_| rest.is_empty())
}

/// Reads the person whom an order is about, from an at-name or from the words after its verb.
fn person(message: &Utterance, rest: Words) -> Option<NamedPerson> {
    // A hyphen joins the verb to a longer name: "bar-tailed godwit" is a bird, not an order.
    if rest.gap() == Gap::Hyphen {
        return None;
    }
    let name = rest.past(&[Class::BeforePerson]);
    let mut at_names = message
        .address
        .at_names
        .iter()
        .filter(|at_name| !at_name.leads);
    match (at_names.next(), at_names.next()) {
        (_, Some(_)) => None,
        _ if name.len() > LONGEST_NAME => None,
        (Some(at_name), _) if at_name.is_id => Some(NamedPerson::Id(at_name.text.to_owned())),
        (Some(at_name), _) => Some(NamedPerson::Name(at_name.text.to_owned())),
        (None, _) => {
            let is_talk = name.has(&[Class::Chatter, Class::Personal]) || message.is_question();
            let is_name = !name.is_empty() && (message.is_addressed() || !is_talk);
            is_name.then(|| NamedPerson::Name(message.typed_whole(name).to_owned()))
        }
    }
}
