//! Tests of what people type during a game of Mystery on the zoo, alone and in a group.

use std::sync::{Arc, OnceLock};

use super::MysteryScene;
use crate::{
    animals::{subject::Subject, zoo},
    chat::{
        dialogue::Dialogue,
        reaction::Tone,
        reading::{Intent, Keyword},
        *,
    },
    mystery::{Catalog, MysteryGame, Opening, Play, Setup, USUAL_TURNS},
    words::Language,
};

fn zoo(language: Language) -> Arc<Catalog> {
    static ZOOS: [OnceLock<Arc<Catalog>>; Language::COUNT] =
        [const { OnceLock::new() }; Language::COUNT];
    let load = || {
        let subject = Subject {
            language,
            ..Subject::default()
        };
        Arc::new(Catalog::of_sheet(&zoo::whole(language).unwrap().0, subject))
    };
    Arc::clone(ZOOS[language.index()].get_or_init(load))
}

/// Makes a new game. Nothing that is tested here depends on its secret.
fn scene(language: Language) -> Scene {
    let setup = Setup {
        max_turns: USUAL_TURNS,
        ..Setup::default()
    };
    let opening = |secret| {
        MysteryGame::new(Opening {
            setup: setup.clone(),
            secret,
        })
    };
    let catalog = zoo(language);
    let secret = opening(Default::default()).candidates(&catalog, 1)[0];
    Scene {
        language,
        subject: catalog.subject().clone(),
        version: 1,
        game: InView::Mystery(Box::new(MysteryScene {
            game: opening(secret),
            catalog,
            is_void: false,
            can_wait: false,
            now: 0,
        })),
    }
}

fn group(language: Language) -> Room {
    Room::Group(Box::new(Channel {
        public: scene(language),
        own: scene(language),
        sender: Sender {
            id: 1,
            name: None,
            language: None,
            is_moderator: false,
            is_thinker: false,
            is_barred: false,
        },
        reply_to: None,
        now: 0,
        last_move_at: Some(0),
    }))
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Outcome {
    Asks,
    Guesses,
    /// It is not understood, and gets a reply that says so.
    Nudged,
    /// It is a keyword, and gets a reply.
    Answered,
    Ignored,
}

fn outcome(room: &Room, text: &str) -> Outcome {
    let mut conversation = Conversation::new(0);
    (conversation.dialogue).begin(Choice::Mystery { is_daily: false });
    let reaction = conversation.hear(room, Input::Text(text));
    match reaction.step() {
        Some(Step::TakeTurn(Play::Ask(_))) => Outcome::Asks,
        Some(Step::TakeTurn(Play::Guess(_))) => Outcome::Guesses,
        _ if reaction.is_ignored() => Outcome::Ignored,
        _ if reaction.tone == Tone::Nudge => Outcome::Nudged,
        _ => Outcome::Answered,
    }
}

/// Checks each text of each row, and reports every wrong outcome at once.
#[track_caller]
fn check(room: &Room, rows: &[(Outcome, &str)]) {
    let mut wrong = Vec::new();
    for &(expected, texts) in rows {
        let outcomes = texts.split('|').map(|text| (text, outcome(room, text)));
        wrong.extend(outcomes.filter(|&(_, found)| found != expected));
    }
    assert!(wrong.is_empty(), "{wrong:?}");
}

#[test]
fn a_group_asks_and_guesses_with_no_mention_and_its_chatter_is_ignored() {
    let rows = [
        (
            Outcome::Asks,
            "does it fly|is it a mammal|ok so can it swim?|mammal?|mammal|has fur|in africa?|\
             is it bigger than a cat|bigger than a dog?|can you eat it|is he fast|/ask does it fly|\
             @parlor nocturnal|does it spend a lot of time in trees?",
        ),
        (
            Outcome::Guesses,
            "lion|a lion|LION!!|polar bear|lion?|is it a lion|i think its a lion|lion lol|\
             maybe a tiger|what about a wolf|its gotta be an otter|/guess lion|🦁?",
        ),
        (
            Outcome::Nudged,
            "does it like jazz|is it ticklish?|what colour is it|elefant|@parlor blorp",
        ),
        (
            Outcome::Answered,
            "hint|clue|i give up too|can we get a hint|give us a clue|what do we know|what do we know so far?|\
             whats my streak|give up|ok we give up|daily|rules|how many turns left|\
             im stumped, we give up|yeah give up",
        ),
        (
            Outcome::Ignored,
            "lol|nice|yes|no|so cold|warm|big|hmm|wow ok|anyone want pizza?|is it raining|\
             is it my birthday?|i love cats|my dog is sick|so it has fur|not a bird then|🐐|\
             did someone feed the cat?|can you send me the link|what time is it|really?|what?|\
             is it a lion <@222>|brb|good guess|this is hard|house|bear with me|holy cow|any ideas?|ladder|people|same|!lion|/roll 20|dude|\
             the printer is broken, we give up",
        ),
    ];
    check(&group(Language::ENGLISH), &rows);
}

#[test]
fn a_group_plays_in_the_other_languages() {
    for (tag, asks, guesses, keywords, chatter) in [
        (
            "es",
            "¿vuela?|tiene plumas|es un mamífero|vive en el agua|¿salta?",
            "león|es un león|creo que es un tigre|será un lobo?",
            "pista|qué sabemos|cuál es mi racha|me rindo|hint",
            "jaja|nada|qué difícil|es tarde|alguien viene hoy?|tengo un gato|está bien",
        ),
        (
            "fr",
            "est-ce qu'il vole|il a des plumes ?|c'est un mammifère|vit-il dans l'eau",
            "lion|c'est un lion|je pense que c'est un tigre|un loup ?",
            "indice|qu'est-ce qu'on sait|c'est quoi ma série|j'abandonne|hint",
            "mdr|c'est dur|c'est bon|est-ce que tu viens ce soir ?|j'ai un chat|trop bien",
        ),
        (
            "de",
            "kann es fliegen|hat es Federn?|ist es ein Säugetier|lebt es im Wasser|ist das vieh gefährlich",
            "Löwe|ist es ein Löwe|ich glaube es ist ein Tiger|vielleicht ein Wolf",
            "Tipp|was wissen wir|meine Serie|wir geben auf|hint",
            "haha|krass|ist es schon spät?|kommt jemand heute?|ich habe eine Katze|sehr gut",
        ),
    ] {
        let rows = [
            (Outcome::Asks, asks),
            (Outcome::Guesses, guesses),
            (Outcome::Answered, keywords),
            (Outcome::Ignored, chatter),
        ];
        check(&group(Language::of_folder(tag)), &rows);
    }
}

#[test]
fn alone_every_message_gets_a_reply() {
    let rows = [
        (Outcome::Asks, "nocturnal|it has fur|not a bird"),
        (Outcome::Guesses, "its a lion|🦁|aye-aye|/guess lion"),
        (Outcome::Nudged, "blorp|yes|lol|what is it"),
    ];
    check(&Room::Alone(scene(Language::ENGLISH).into()), &rows);
}

#[test]
fn no_name_of_the_zoo_is_taken_for_a_keyword_or_for_chatter() {
    let mut lost = Vec::new();
    for language in Language::offered() {
        let (scene, room) = (scene(language), group(language));
        let MysteryScene { game, catalog, .. } = scene.mystery_in_play().unwrap();
        let animals = game.candidates(catalog, usize::MAX);
        assert!(animals.len() > 400);
        let names = animals.into_iter().map(|animal| catalog.text(animal));
        let is_lost =
            |name: &&str| matches!(outcome(&room, name), Outcome::Ignored | Outcome::Answered);
        lost.extend(names.filter(is_lost).map(str::to_owned));
    }
    assert_eq!(lost, [""; 0]);
}

#[test]
fn typing_a_buttons_label_does_the_same_as_pressing_it() {
    for language in Language::offered() {
        let (scene, dialogue) = (scene(language), Dialogue::default());
        let game = scene.mystery_in_play().unwrap();
        for button in dialogue.buttons(&scene) {
            let label = match button {
                Button::Suggested(suggestion) => game.label(suggestion),
                _ => button.label(&scene),
            };
            let said = |reaction: Reaction| {
                let words = reaction.speech.render("", "", Some(game));
                (reaction.task, reaction.tone, words)
            };
            let typed = said(dialogue.clone().hear(&scene, &label));
            assert_eq!(
                typed,
                said(dialogue.clone().press(&scene, button)),
                "{label}"
            );
        }
    }
}

#[test]
fn a_wish_for_the_game_is_understood_in_a_group() {
    for (tag, ordinary, daily) in [
        (
            "en",
            "mystery|/mystery|can we guess YOUR animal|can i guess your animal?|mystery animal|\
             lets play mystery|you think of an animal|let us guess|my turn to guess",
            "daily|/daily@parlor|/parlor daily|daily mystery|todays animal|play the daily",
        ),
        (
            "es",
            "misterio|podemos adivinar tu animal|mystery",
            "diario|reto diario|daily",
        ),
        (
            "fr",
            "mystère|on peut deviner ton animal ?",
            "défi du jour|l'animal du jour|daily",
        ),
        (
            "de",
            "Rätsel|können wir dein Tier erraten",
            "Tagesrätsel|tägliches Rätsel|daily",
        ),
    ] {
        let between_games = Scene {
            language: Language::of_folder(tag),
            subject: Subject::default(),
            game: InView::Nothing,
            version: 0,
        };
        for (texts, is_daily) in [(ordinary, false), (daily, true)] {
            for text in texts.split('|') {
                let choice = match Dialogue::default().read(&between_games, text, true) {
                    Intent::Play(wish) => wish.choose(None),
                    _ => None,
                };
                assert_eq!(choice, Some(Choice::Mystery { is_daily }), "{text}");
            }
        }
        let streak = Dialogue::default().read(&between_games, "whats my streak", true);
        assert_eq!(streak, Intent::Keyword(Keyword::Streak));
    }
}
