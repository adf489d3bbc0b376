//! Reading in the other languages. Each row has what one would type in Spanish, French and German.

use super::{
    ALONE, GROUP, Room, TABLE, added, again, ask, either, game, name, offer, question, renamed,
    requested,
};
use crate::{
    animals::answer::Answer::*,
    chat::reading::{Correction, Expected, Intent, Keyword::*, NamedPerson, Order, Title, Wish},
    go_fish::{Level, Rules},
};

const LANGUAGES: [&str; 3] = ["es", "fr", "de"];

#[track_caller]
fn check(room: Room, expected: Expected, table: &[(Intent, [&str; 3])]) {
    for (column, language) in LANGUAGES.into_iter().enumerate() {
        let rows: Vec<_> = table
            .iter()
            .map(|(meant, texts)| (meant.clone(), texts[column]))
            .collect();
        room.speaking(language).check(expected, &rows);
    }
}

#[test]
fn answers_with_or_without_accents() {
    check(
        ALONE,
        Expected::Answer,
        &[
            (
                Intent::Answer(Yes),
                [
                    "Sí|si|siii|claro que sí|tienes razón|no es falso|¡por supuesto!|sí, vive en el mar",
                    "Oui|ouais|bien sûr|bien sur que oui|c'est pas faux|tu as raison|oui, il vit dans l'eau",
                    "Ja|jaaa|na klar|das stimmt|nicht falsch|du hast recht|ja, es lebt im Wasser",
                ],
            ),
            (
                Intent::Answer(No),
                [
                    "No|no no|claro que no|eso no es verdad|para nada|no, tiene patas|no vuela",
                    "Non|pas du tout|bien sûr que non|ce n'est pas vrai|c'est faux|non, il a des pattes",
                    "Nein|nö|noe|natürlich nicht|das stimmt nicht|überhaupt nicht|nein, es hat Beine",
                ],
            ),
            (
                Intent::Answer(Probably),
                [
                    "Probablemente|creo que sí|supongo|casi siempre",
                    "Probablement|je pense que oui|je crois|sans doute",
                    "Wahrscheinlich|ich glaube schon|ich denke ja|meistens",
                ],
            ),
            (
                Intent::Answer(ProbablyNot),
                [
                    "Probablemente no|creo que no|no creo|lo dudo",
                    "Probablement pas|je ne pense pas|je crois pas|j'en doute",
                    "Wahrscheinlich nicht|ich glaube nicht|eher nicht|kaum",
                ],
            ),
            (
                Intent::Answer(Unknown),
                [
                    "No sé|no se|no lo sé|ni idea|no tengo ni idea|no estoy segura|tal vez|depende",
                    "Je ne sais pas|je sais pas|jsp|aucune idée|j'en sais rien|pas sur|peut-être|ça dépend",
                    "Weiß nicht|weiss ich nicht|keine Ahnung|ich bin mir nicht sicher|vielleicht|kommt drauf an",
                ],
            ),
            (
                Intent::Correction(Correction::Answer(No)),
                [
                    "ups, quise decir no|espera, no|*no",
                    "pardon, je voulais dire non|en fait non|*non",
                    "ups, ich meinte nein|warte, nein|*nein",
                ],
            ),
            (
                Intent::Unclear,
                [
                    "no hay problema|qué hora es",
                    "pas de souci|quelle heure est-il",
                    "kein Problem|wie spät ist es",
                ],
            ),
        ],
    );
    check(
        ALONE,
        Expected::Verdict,
        &[(
            Intent::Close,
            [
                "casi|no, pero casi",
                "presque|non mais pas loin",
                "fast|knapp daneben",
            ],
        )],
    );
}

#[test]
fn asks_with_each_countrys_cards() {
    check(
        ALONE,
        Expected::Ask(TABLE),
        &[
            (
                ask("Q", None),
                [
                    "¿tienes reinas?|damas|dame tus reinas",
                    "as-tu des dames ?|D|tu as une reine",
                    "Hast du Damen?|D|gib mir deine Damen",
                ],
            ),
            (
                ask("A", None),
                [
                    "¿tenés un as?|ases",
                    "tu as des as ?|as-tu un as|As",
                    "hast du ein Ass?|Asse",
                ],
            ),
            (
                ask("J", None),
                [
                    "sotas|alguna jota",
                    "des valets|V",
                    "Buben|hast du einen Buben",
                ],
            ),
            (
                ask("K", None),
                [
                    "reyes porfa",
                    "t'as des rois ?|R",
                    "Könige|koenige|konige bitte",
                ],
            ),
            (
                ask("7", Some(0)),
                [
                    "Sam, ¿tienes sietes?|pido sietes a sam",
                    "Sam, tu as des 7 ?|je demande des sept à Sam",
                    "Sam, hast du Siebenen?|7er von Sam",
                ],
            ),
            (
                ask("3", Some(4)),
                [
                    "treses al ordenador 2",
                    "ordinateur 2, des trois",
                    "frag Computer 2 nach Dreien",
                ],
            ),
            (
                Intent::Unclear,
                [
                    "no tengo reyes|reyes o reinas",
                    "je n'ai pas de rois|rois ou dames",
                    "ich habe keine Könige|Könige oder Damen",
                ],
            ),
        ],
    );
}

#[test]
fn games_and_commands() {
    let fish = Title::GoFish;
    let table = Wish {
        rules: Some(Rules::Books),
        levels: vec![Level::Expert; 2],
        computers: Some(2),
        ..game(fish)
    };
    check(
        ALONE,
        Expected::Game,
        &[
            (
                Intent::Play(game(fish)),
                [
                    "¡Pesca!|a pescar",
                    "Pioche !|va a la peche",
                    "Fischen|geh fischen",
                ],
            ),
            (
                Intent::Play(requested(Title::Animals)),
                [
                    "juguemos a los animales",
                    "on joue aux animaux",
                    "lass uns Tiere raten spielen",
                ],
            ),
            (
                Intent::Play(game(Title::TwentyQuestions)),
                ["20 preguntas", "vingt questions", "20 Fragen"],
            ),
            (
                Intent::Play(table),
                [
                    "pesca con cuartetos contra 2 ordenadores expertos",
                    "pioche en familles contre deux experts",
                    "Fischen mit Quartetten gegen zwei Experten|Quartett gegen 2 Experten",
                ],
            ),
            (
                again(),
                [
                    "otra vez|jugar de nuevo",
                    "encore|rejouer",
                    "nochmal|nochmal spielen",
                ],
            ),
            (
                Intent::Rules(game(fish)),
                [
                    "reglas de pesca|¿cómo se juega a la pesca?",
                    "règles de la pioche",
                    "wie spielt man Fischen?",
                ],
            ),
            (Intent::Answer(Yes), ["vale|sí", "d'accord|oui", "gerne|ja"]),
        ],
    );
    for expected in [
        Expected::Ask(TABLE),
        Expected::Answer,
        Expected::Name,
        Expected::Question,
    ] {
        check(
            ALONE,
            expected,
            &[
                (
                    Intent::Keyword(Help),
                    [
                        "ayuda|necesito ayuda",
                        "aide|j'ai besoin d'aide",
                        "Hilfe|ich brauche Hilfe",
                    ],
                ),
                (
                    Intent::Keyword(Hand),
                    [
                        "mano|muéstrame mis cartas",
                        "main|montre-moi mes cartes",
                        "Karten|zeig mir meine Karten",
                    ],
                ),
                (
                    Intent::Keyword(Hint),
                    ["dame una pista", "un indice stp", "gib mir einen Tipp"],
                ),
                (
                    Intent::Keyword(Undo),
                    ["deshacer|atras", "annuler|retour", "zurück|rueckgaengig"],
                ),
                (
                    Intent::Keyword(Continue),
                    ["sigue|continúa", "continuer", "weiter|rate weiter"],
                ),
                (
                    Intent::Keyword(Quit),
                    [
                        "salir|me rindo",
                        "quitter|j'abandonne",
                        "beenden|ich gebe auf",
                    ],
                ),
            ],
        );
    }
}

#[test]
fn a_name_keeps_its_article() {
    let lessons = [
        (
            "es",
            "una manzana",
            "es una manzana|no, era una manzana jaja|estaba pensando en una manzana",
            "no, es una manzana",
            "no sé|no se|no es un tiburón|espera",
        ),
        (
            "fr",
            "l'éléphant",
            "c'est l'éléphant|non, c’était l'éléphant mdr|je pensais à l'éléphant",
            "non, c'était l'éléphant",
            "je sais pas|pas un requin|attends",
        ),
        (
            "de",
            "ein Delfin",
            "es ist ein Delfin|nein, das war ein Delfin haha|ich habe an einen Delfin gedacht",
            "nein es ist ein Delfin",
            "weiß nicht|kein Hai|warte",
        ),
    ];
    for (language, animal, named, refusal, talk) in lessons {
        for room in [ALONE, GROUP].map(|room| room.speaking(language)) {
            room.check(
                Expected::Name,
                &[
                    (name(animal), named),
                    (Intent::Unclear, talk),
                    (name("Lama"), "Lama"),
                ],
            );
            room.check(
                Expected::Verdict,
                &[(Intent::NoItIs(animal.to_owned()), refusal)],
            );
        }
    }
    let choices = [
        ("una foca", "o tal vez", "una morsa"),
        ("un phoque", "ou peut-être", "un morse"),
        ("eine Robbe", "oder", "ein Walross"),
    ];
    for (language, (first, or, second)) in LANGUAGES.into_iter().zip(choices) {
        let room = ALONE.speaking(language);
        room.check(
            Expected::Name,
            &[(either(first, second), &format!("{first} {or} {second}"))],
        );
        room.check(
            Expected::Question,
            &[(renamed(first), &format!("*{first}"))],
        );
    }
}

#[test]
fn a_lessons_question() {
    let lessons = [
        (
            "es",
            "¿Es roja?|tiene rayas?|¿Vuela?",
            "es un mamífero",
            "¿Es un mamífero?",
            "¿es grande o pequeño?|¿de qué color es?",
        ),
        (
            "fr",
            "Est-ce qu'il vole ?|A-t-il des rayures ?|il a des plumes ?",
            "c'est un mammifère",
            "Est-ce que c'est un mammifère ?",
            "est-il grand ou petit ?|où vit-il ?",
        ),
        (
            "de",
            "Ist es rot?|hat es Streifen|Kann man es essen?",
            "es ist ein Säugetier",
            "Ist es ein Säugetier?",
            "ist es groß oder klein?|wo lebt es?",
        ),
    ];
    for (language, questions, statement, offered, open) in lessons {
        let mut table: Vec<_> = questions
            .split('|')
            .map(|text| (question(text), text))
            .collect();
        table.extend([
            (offer(offered, true), statement),
            (Intent::OpenQuestion, open),
        ]);
        ALONE.speaking(language).check(Expected::Question, &table);
        GROUP
            .speaking(language)
            .check(Expected::Question, &table[..4]);
    }
}

#[test]
fn a_group_plays_and_chats() {
    let sam = NamedPerson::Name("sam".to_owned());
    check(
        GROUP,
        Expected::Players,
        &[
            (
                Intent::Keyword(Join),
                [
                    "me apunto|yo",
                    "je rejoins|moi aussi",
                    "bin dabei|mitspielen",
                ],
            ),
            (
                Intent::Keyword(Deal),
                [
                    "empezar|reparte",
                    "distribue|c'est parti",
                    "austeilen|los geht's",
                ],
            ),
            (
                Intent::Keyword(Leave),
                ["me salgo", "quitter la table", "aussteigen"],
            ),
            (
                added(2, &[Level::Easy; 2]),
                [
                    "añade dos bots fáciles",
                    "ajoute 2 ordis faciles",
                    "zwei leichte Computer hinzufügen",
                ],
            ),
            (
                Intent::Keyword(Stats),
                ["mis estadísticas", "mes stats", "meine Statistik"],
            ),
            (
                Intent::Keyword(Leaderboard),
                ["clasificacion", "classement", "Bestenliste"],
            ),
            (
                Intent::Moderate(Order::Approve(Some(2))),
                ["aprobar 2", "approuver 2", "annehmen 2"],
            ),
            (
                Intent::Moderate(Order::Bar(sam)),
                ["vetar a sam|bloquea a @sam", "bannir sam", "sperre @sam"],
            ),
            (
                Intent::Moderate(Order::Lock),
                ["bloquear", "verrouiller", "sperren"],
            ),
        ],
    );
    let chatter = [
        "adiós <@222>|alguien para jugar valorant esta noche|buenos días a todos|jajaja|basta|nos vemos a las 7",
        "au revoir <@222>|quelqu'un pour valorant ce soir|bonjour tout le monde|mdr|arrête|on se voit à 7",
        "tschüss <@222>|jemand Lust auf Valorant heute|guten Morgen zusammen|haha|genug|bis um 7",
    ];
    for (language, texts) in LANGUAGES.into_iter().zip(chatter) {
        GROUP.speaking(language).ignores(texts);
    }
}

#[test]
fn a_yes_that_is_taken_back_is_no_answer() {
    for (tag, texts) in [
        ("en", "yes but no|yes, well no|yes, anyway nope"),
        ("es", "sí pero no|sí, bueno no|si, o sea no"),
        (
            "fr",
            "oui, enfin non|oui mais non|oui, enfin pas vraiment|non, enfin oui",
        ),
        (
            "de",
            "ja aber nein|ja nee|ja, ach quatsch, nein|ja, oder doch nicht",
        ),
    ] {
        for expected in [Expected::Answer, Expected::Verdict] {
            for text in texts.split('|') {
                let intent = ALONE.speaking(tag).read(text, expected);
                assert!(
                    !matches!(intent, Intent::Answer(answer) if answer.leaning() == Some(true)),
                    "{text}"
                );
            }
            let first = texts.split('|').next().unwrap();
            assert_eq!(ALONE.speaking(tag).read(first, expected), Intent::Unclear);
        }
    }
}
