### Mystery on the web page. The English file explains the variables.

mystery = Rätsel
home-mystery = Jetzt denke ich mir etwas aus, und du stellst die Fragen. Jeden Tag gibt es ein neues Rätsel.
home-question = Hat es Streifen?
home-streak =
    { $streak ->
        [one] Serie: 1 Tag
       *[other] Serie: { $streak } Tage
    }
saved-mystery = Rätsel mit „{ $tree }“
saved-daily = Das Rätsel vom { $date } mit „{ $tree }“

## Choosing a game

mystery-daily = Täglich
mystery-free = Frei
mystery-today = Zum Tagesrätsel
mystery-another = Noch ein Rätsel
mystery-try-used = Du hattest deinen heutigen Versuch mit diesem Baum, und das Spiel gibt es nicht mehr. Morgen kommt ein neues.
mystery-wrong-date = Das Datum dieses Geräts stimmt nicht. Korrigiere es, um das Tagesrätsel zu spielen.
mystery-rules =
    Stell eine Ja-Nein-Frage in deinen Worten, oder rate mit einem Namen.
    Beides kostet einen Zug. Was ich nicht beantworten kann, ist gratis.
    Rätst du falsch, bekommst du einen Hinweis und erfährst, wie nah du dran bist.
    Das Tagesrätsel ist für alle gleich, und du hast einen Versuch.

## Asking

mystery-of-date = Das Rätsel vom { $date }
mystery-opening = Gesucht ist { $one }
mystery-how = Stell Ja-Nein-Fragen, oder rate. Für falsches Raten gibt es einen Hinweis.
mystery-box = Frag oder rate…
mystery-ask = Fragen
mystery-suggestions = Vorschläge
mystery-offers = Ideen für deinen Zug
mystery-guess = raten
mystery-guess-openers = ist es ein eine der die das vielleicht
mystery-moved-on = Das Spiel war schon weiter, deshalb wurde das nicht gefragt. So steht es jetzt.
mystery-give-up = Aufgeben
mystery-give-up-title = Aufgeben?
mystery-give-up-effect = Das Spiel endet ungelöst, und ich zeige dir die Lösung.

## Answers

mystery-answer =
    { $answer ->
        [yes] ja
        [no] nein
        [sometimes] manchmal
       *[unknown] weiß ich nicht
    }
mystery-warmth =
    { $warmth ->
        [1] eiskalt
        [2] kalt
        [3] lauwarm
        [4] warm
       *[5] ganz heiß
    }
mystery-clue = Hinweis:
mystery-no-clue = Ich habe keinen neuen Hinweis, der die beiden unterscheidet.
mystery-partly = Oder teilweise: Es ist kein klares Ja oder Nein.
mystery-repeat = Das weißt du schon
mystery-too-broad = Aber welche Art? Sag es genauer.
mystery-broad = ja, aber genauer
mystery-free-turn = Das hat dich keinen Zug gekostet.
mystery-turns-left =
    { $count ->
        [one] Letzter Zug
       *[other] Noch { $count } Züge
    }
mystery-remaining =
    { $count ->
        [one] Nur eins passt
       *[other] { $count } passen noch
    }

## The end

mystery-ending =
    { $reason ->
        [solved]
            { $turns ->
                [one] In einem Zug gelöst!
               *[other] In { $turns } Zügen gelöst!
            }
        [out_of_turns] Keine Züge mehr. Die Lösung war…
       *[resigned] Die Lösung war…
    }
mystery-streak = Serie
mystery-best = Rekord
mystery-next = Nächstes Rätsel in
mystery-wait =
    { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
mystery-share = Teilen
mystery-copied = Dein Ergebnis ist kopiert. Füge es ein, wo du magst.
mystery-uncopied = Dieser Browser hat dein Ergebnis nicht kopiert. Es ist markiert, damit du es selbst kopieren kannst.
