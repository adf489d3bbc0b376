### Names and the subject come in the nominative, so every sentence has them in that case.

## The start

mystery-start =
    Gesucht ist { $one }. Stell mir Ja-Nein-Fragen oder rate: Für jeden falschen Tipp gibt es einen Hinweis. Du hast { $turns ->
        [one] einen Zug
       *[other] { $turns } Züge
    }.
mystery-start-daily = Das ist das Tagesrätsel vom { $date }.

## Answers

mystery-answered =
    { $question } { $answer ->
        [yes] Ja.
        [no] Nein.
        [sometimes] Manchmal oder teilweise.
       *[unknown] Das weiß ich nicht, also kostet es keinen Zug.
    }
mystery-same-size = { $question } Da ist kaum ein Unterschied.
mystery-wrong =
    { $guess } Nein. { $warmth ->
        [1] Eiskalt.
        [2] Kalt.
        [3] Lauwarm.
        [4] Warm.
       *[5] Ganz heiß!
    }
mystery-too-broad = { $guess } Ja! Aber welche Art?
mystery-clue = Ein Hinweis zur Lösung: { mystery-answered }
mystery-no-clue = Ich habe keinen neuen Hinweis, der die beiden unterscheidet.
mystery-repeat = Das hast du schon gefragt, also kostet es nichts.
mystery-standing =
    Noch { $turns } Züge und { $remaining ->
        [one] nur eine Möglichkeit
       *[other] { $remaining } Möglichkeiten
    }.
mystery-last-turn = Nur noch ein Zug, also rate!

## The end

mystery-solved =
    Ja, es ist { $secret }! Du hast es in { $turns ->
        [one] einem Zug
       *[other] { $turns } Zügen
    } herausgefunden.
mystery-out-of-turns = Das war der letzte Zug.
mystery-out-of-moves = Ein Spiel endet nach { $most } Eingaben.
mystery-reveal = Gesucht war { $secret }.
mystery-secret-removed = Die Moderation hat die Lösung entfernt, deshalb endet das Spiel hier und zählt nicht. Bitte beginn ein neues.
mystery-streak =
    Serie: { $days ->
        [one] ein Tag
       *[other] { $days } Tage
    }.
mystery-next-daily =
    { $is_own_date ->
        [true] Das nächste Tagesrätsel kommt um Mitternacht.
       *[false] Das nächste Tagesrätsel kommt um Mitternacht (UTC).
    }
mystery-share-title = Parlor-Rätsel

## Texts that make no move

mystery-not-understood = Diese Frage oder diesen Namen kenne ich nicht. Das kostet keinen Zug, versuch es mit anderen Worten.
mystery-unknown-name = Diesen Namen kenne ich nicht, also ist er nicht die Lösung. Das kostet keinen Zug.
mystery-ask-yes-or-no = Ich kann nur mit Ja oder Nein antworten.
mystery-did-you-mean = Ich bin nicht sicher, was du meinst. Meintest du { $choices }
mystery-try-asking = Frag zum Beispiel { $choices }
mystery-quoted = „{ $text }“

## Refusals

mystery-game-over = Dieses Spiel ist vorbei.
mystery-move-removed = Die Moderation hat das entfernt. Das kostet keinen Zug, versuch etwas anderes.
mystery-daily-played = Deinen Versuch für dieses Tagesrätsel hast du schon gehabt. Das nächste kommt morgen.
mystery-lacks-animals = Dieser Baum hat nur einen Eintrag. Ein Rätsel braucht mehrere, mit Fakten, die sie unterscheiden.
mystery-lacks-facts = Dieser Baum hat zu wenige Fakten für ein Rätsel, das mindestens { $fewest } Ja-Nein-Antworten zu seiner Lösung braucht. Füge Fragen hinzu oder importiere eine Tabelle.
mystery-lacks-differences = Dieser Baum hat zu wenige Fakten für ein Rätsel: Kein Eintrag lässt sich von allen anderen unterscheiden. Füge Fragen hinzu, bei denen sich die Einträge unterscheiden.
