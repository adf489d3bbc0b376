### Names and the subject come in the nominative, so every sentence has them in that case.

## Before a question or a guess

animals-think-of =
    { $is_animal ->
        [true] Denk an ein Tier.
       *[false] Denk dir etwas aus: Gesucht ist { $one }.
    }
animals-go-back = Gehen wir einen Schritt zurück.
animals-think-again = Nein? Dann überlege ich weiter.
animals-getting-warm = Dann bin ich also nah dran.
animals-go-on = Danke, ich rate weiter.
animals-taught-first = Jemand hat mir hier vor dir etwas beigebracht, deshalb habe ich noch mehr Fragen.
animals-part-changed = Die Moderation hat diesen Teil des Baums geändert.
animals-tree-replaced = Der Baum wurde ersetzt, also fangen wir von vorn an.
animals-draft-kept = Deine Lektion habe ich als Entwurf behalten.
animals-prompt-removed = Meine Frage wurde entfernt. Antworte mit Ja, um weiterzumachen.
animals-guess-after-question = Dann ist mein Tipp einfach: { $guess }. Stimmt das?

## Giving up

animals-give-up = Ich gebe auf!
animals-what-was-it =
    { $is_animal ->
        [true] Welches Tier war es?
       *[false] Was war es?
    }
animals-also-question =
    { $is_optional ->
        [true] Wenn du magst, nenn mir auch eine Ja-Nein-Frage, bei der sich deine Wahl und { $guess } unterscheiden, und die Antwort in deinem Fall.
       *[false] Nenn mir auch eine Ja-Nein-Frage, bei der sich deine Wahl und { $guess } unterscheiden, und die Antwort in deinem Fall.
    }
animals-barred = Du hast gewonnen. Die Moderation hat dich für diesen Baum gesperrt, deshalb kann ich von dir nichts lernen.

## The end

animals-knew-it = Wusste ich's doch: { $animal }! Danke fürs Spielen.
animals-learned = Danke! Es war also { $animal }. Das merke ich mir.
animals-learned-again = Danke! Es war also { $animal }. Das kannte ich schon, aber mit der anderen Antwort auf „{ $question }“ Jetzt komme ich auf beiden Wegen darauf.
animals-proposed = Danke! Deine Lektion wartet auf die Moderation. Sobald sie freigegeben ist, lerne ich sie.
animals-resigned = In Ordnung, hören wir hier auf. Danke fürs Spielen.
animals-stumped = Da muss ich passen! Dieser Baum ist gesperrt, deshalb kann ich nichts dazulernen.
animals-tree-deleted = Der Baum dieses Spiels wurde gelöscht, deshalb endet es hier.
animals-move-limit = Dieses Spiel dauert schon zu lange, deshalb endet es hier.
animals-your-one =
    { $is_animal ->
        [true] dein Tier
       *[false] deine Wahl
    }
animals-others-say =
    { $is_yes ->
        [true] Die meisten antworten auf „{ $question }“ mit Ja.
       *[false] Die meisten antworten auf „{ $question }“ mit Nein.
    }
animals-expected =
    { $is_yes ->
        [true] Auf „{ $question }“ hatte ich ein Ja erwartet.
       *[false] Auf „{ $question }“ hatte ich ein Nein erwartet.
    }

## Refusals

animals-game-over = Dieses Spiel ist vorbei.
animals-nothing-to-undo = Es gibt nichts rückgängig zu machen.
animals-given-up = Ich habe aufgegeben. Bring mir die Lösung bei, geh zurück oder beende das Spiel.
animals-not-given-up = Ich habe noch nicht aufgegeben, also beantworte bitte erst meine Frage.
animals-cannot-continue = Weitergehen kann es nur bei 20 Fragen, wenn die Züge aufgebraucht sind, und höchstens bis zu { $most } Zügen.
animals-unknown-answer = Diese Antwort passt hier nicht. Sag { $open }.
animals-answer =
    { $answer ->
        [yes] „ja“
        [probably] „wahrscheinlich“
        [unknown] „weiß nicht“
        [probably_not] „eher nicht“
       *[no] „nein“
    }

## Buttons

animals-label-yes = Ja
animals-label-probably = Wahrscheinlich
animals-label-unknown = Weiß nicht
animals-label-probably-not = Eher nicht
animals-label-no = Nein
