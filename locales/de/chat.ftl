### Names and the subject come in the nominative, so every sentence has them in that case.

## Greeting and leaving

chat-hello = Hallo! Ich bin Parlor. Ich spiele Fischen und errate { $many }, oder ich lasse dich raten.
chat-welcome = Du kannst spielen, die Liste meiner { $many } ansehen, nach den Regeln oder nach Hilfe fragen oder aufhören.
chat-know-some = Ich kenne { $count } { $many }. Dazu gehören { $names }.
chat-know-all =
    { $count ->
        [one] Auf meiner Liste steht nur { $names }.
       *[other] Ich kenne { $count } { $many }. Das sind { $names }.
    }
chat-hello-again = Hallo! Wir sind mitten im Spiel.
chat-my-pleasure = Gern geschehen!
chat-goodbye = Tschüss! Komm wieder, wenn du Lust auf ein Spiel hast.

## Choosing a game

chat-menu = Was spielen wir: Fischen, { $title }, 20 Fragen, ein Rätsel oder das Tagesrätsel?
chat-menu-again = Spielen wir noch mal? Du kannst auch Fischen, { $title }, 20 Fragen, ein Rätsel oder das Tagesrätsel wählen.
chat-gladly = Gern!
chat-table-size = Du kannst gegen 1 bis { $most } Gegner spielen.
chat-already-playing = Wir spielen schon. Sag „neues Spiel“, um dieses aufzugeben und neu anzufangen.

## The game or a button is not as the person thinks

chat-game-gone = Unser letztes Spiel ist abgelaufen oder wurde gelöscht.
chat-moved-on = Das Spiel ist inzwischen weitergegangen.
chat-stale-button = Dieser Knopf wurde schon benutzt oder war für jemand anderen gedacht. So steht es gerade.
chat-nothing-to-undo = Es läuft kein Spiel, also gibt es nichts rückgängig zu machen.
chat-too-late-to-correct = Das Spiel ist vorbei, für eine Änderung ist es zu spät.

## The rules

chat-all-rules =
    Fischen: Frag mich nach Karten, die zu deinen passen, und leg mehr Paare ab als ich.
    { $title }: Gesucht ist { $one } deiner Wahl. Ich rate, und wenn ich danebenliege, bringst du es mir bei.
    20 Fragen: Genauso, aber ich verzeihe auch mal eine falsche Antwort.
    Rätsel: Ich denke mir etwas aus, und du fragst und rätst. Jeden Tag gibt es auch ein Tagesrätsel.
    Mehr erfährst du mit „Regeln für Fischen“, „Regeln für Quartette“, „Regeln für { $many }“ oder „Regeln für Rätsel“.
chat-pairs-rules = Fischen mit Paaren: Zwei Karten mit demselben Wert sind ein Paar und kommen auf den Tisch. Wenn du dran bist, fragst du nach einem Wert, den du auf der Hand hast. Bekommst du die Karte, fragst du noch mal. Sonst ziehst du eine aus dem Teich, und dein Zug ist vorbei. Das Spiel endet, sobald jemand keine Karten mehr hat. Wer die meisten Paare hat, gewinnt.
chat-books-rules = Fischen mit Quartetten: Alle vier Karten eines Werts sind ein Quartett und kommen auf den Tisch. Wenn du dran bist, fragst du jemanden nach einem Wert, den du auf der Hand hast, und bekommst alle Karten dieses Werts. Gibt es keine, ziehst du aus dem Teich. Immer wenn du bekommst, wonach du gefragt hast, auch aus dem Teich, fragst du noch mal. Das Spiel endet, wenn alle 13 Quartette abgelegt sind. Wer die meisten hat, gewinnt.
chat-classic-rules = { $title }: Gesucht ist { $one } deiner Wahl. Beantworte meine Fragen mit Ja oder Nein, bis ich einen Tipp abgebe. Liege ich falsch, nennst du mir die Lösung und eine Frage, an der man sie erkennt, und ich merke sie mir.
chat-smart-rules = 20 Fragen: Gesucht ist { $one } deiner Wahl, und ich habe bis zu { $turns } Fragen und Rateversuche, um darauf zu kommen. Antworte mit „ja“, „nein“, „wahrscheinlich“, „eher nicht“ oder „weiß nicht“; eine falsche Antwort wirft mich nicht gleich aus der Bahn. Sag „fast“, wenn ich knapp danebenliege. Komme ich nicht darauf, lass mich weiterraten, oder nenn mir die Lösung, und ich lerne sie.

## Help

chat-menu-help = Sag „Fischen“, „{ $many }“ oder „20 Fragen“. Willst du selbst raten, sag „Rätsel“ oder „Tagesrätsel“. Fischen geht mit Paaren oder Quartetten, gegen einen bis fünf Computer der Stufe leicht, normal oder Experte: Probier „Fischen mit Quartetten gegen 2 Experten“. Du kannst auch „Liste“, „Regeln“ oder „beenden“ sagen.
chat-go-fish-help = { $advice } Du kannst auch „Tipp“, „Hand“, „Spielstand“, „Regeln“ oder „beenden“ sagen.
chat-animals-help = { $advice } Du kannst auch „zurück“, „Liste“, „Regeln“ oder „beenden“ sagen.
chat-not-followed = Das habe ich leider nicht verstanden. { $advice }
chat-name-a-game = Nenn ein Spiel oder sag „Hilfe“.
chat-ask-someone = Frag nach einem Wert, den du auf der Hand hast, etwa so: „Damen von Computer 2“.
chat-ask-for-rank = Frag nach einem Wert, den du auf der Hand hast, etwa so: „Hast du Damen?“
chat-name-a-computer = Nenn die Nummer eines Computers oder sag „zurück“.
chat-answer-finely = Antworte mit „ja“, „nein“, „wahrscheinlich“, „eher nicht“ oder „weiß nicht“.
chat-answer-guess = Antworte mit „ja“, „nein“ oder „fast“.
chat-answer-plainly = Antworte mit Ja oder Nein.
chat-just-the-name =
    { $is_animal ->
        [true] Sag mir einfach, wie dein Tier heißt.
       *[false] Sag mir einfach den Namen.
    }
chat-need-question =
    { $is_animal ->
        [true] Ich brauche eine Frage, die man mit Ja oder Nein beantwortet, etwa „Kann es fliegen?“
       *[false] Ich brauche eine Frage, die man mit Ja oder Nein beantwortet, etwa „Ist es groß?“
    }
chat-yes-or-no = Hier brauche ich ein Ja oder ein Nein, also sag, was eher zutrifft.

## Go Fish

chat-what-for = Wonach fragst du?
chat-what-from = Wonach fragst du { $name }?
chat-whom-for = Wen fragst du nach { go-fish-ranks-dative }?
chat-only-ask = Du kannst nur { $names } fragen.
chat-ask-is-final = Eine Frage lässt sich nicht zurücknehmen: Du hast die Antwort schon gesehen.
chat-no-need-to-answer = Auf meine Fragen musst du nicht antworten: Das tun deine Karten für dich. Sag „neues Spiel“, um dieses aufzugeben und neu anzufangen.
chat-you = Du
chat-standing =
    { $is_books ->
        [true] Quartette
       *[false] Paare
    }: { $scores }. Teich: { $pond }.
chat-hand = Deine Hand: { $cards }
chat-hand-empty = Du hast keine Karten auf der Hand.
chat-no-hand = Du hast keine Karten: Wir spielen gerade nicht Fischen.
chat-no-score = Einen Spielstand gibt es erst, wenn wir spielen.
chat-score =
    { $name }: { $is_books ->
        [true]
            { $sets ->
                [0] 0 Quartette
                [one] 1 Quartett ({ $laid })
               *[other] { $sets } Quartette ({ $laid })
            }
       *[false]
            { $sets ->
                [0] 0 Paare
                [one] 1 Paar ({ $laid })
               *[other] { $sets } Paare ({ $laid })
            }
    }, { $held ->
        [one] 1 Karte
       *[other] { $held } Karten
    } auf der Hand.

## Animals

chat-answered =
    { $count ->
        [one] Du hast 1 Frage beantwortet.
       *[other] Du hast { $count } Fragen beantwortet.
    }
chat-turn-number = ({ $turn }/{ $most })
chat-took-turns =
    { $count ->
        [one] Das war 1 Zug.
       *[other] Das waren { $count } Züge.
    }
chat-give-up = Ich gebe auf!
chat-what-was-it = { animals-what-was-it }
chat-or-keep-going = Oder sag „weiter“, dann versuche ich es noch ein bisschen.
chat-which-name = Ich kann nur einen Namen auf einmal lernen. War es { $names }?
chat-did-you-mean = Ist { $known } gemeint? Sag Nein, wenn es bei „{ $typed }“ bleiben soll.
chat-just-guessed = Aber das habe ich doch gerade geraten! Falls ich richtig lag, sag „zurück“.
chat-guessed-earlier = Aber das habe ich vorhin schon geraten, und du hast Nein gesagt! Falls ich richtig lag, sag „zurück“, bis wir wieder dort sind.
chat-others = andere { $many }
chat-give-question =
    { $may_skip ->
        [true] Nenn mir eine Ja-Nein-Frage, bei der sich { $animal } und { $other } unterscheiden, oder sag „überspringen“.
       *[false] Nenn mir eine Ja-Nein-Frage, bei der sich { $animal } und { $other } unterscheiden.
    }
chat-open-question = Ich kann nur eine Frage gebrauchen, die man mit Ja oder Nein beantwortet. Wenn es eine ist, wiederhole sie mit der Antwort, etwa so: „Ist es rot oder rosa? Ja“.
chat-already-asked = Diese Frage habe ich schon gestellt, ich brauche also eine andere.
chat-give-answer = Und wie lautet die Antwort, wenn es { $animal } ist? { $question }
chat-use-lesson =
    { $is_yes ->
        [true] Deine Antwort auf „{ $question }“ ist also Ja.
       *[false] Deine Antwort auf „{ $question }“ ist also Nein.
    } Soll ich mir merken, dass sich { $animal } und { $other } darin unterscheiden?

## Buttons. Typing a label must do the same as pressing it.

chat-button-play-again = Noch mal spielen
chat-button-go-fish = Fischen
chat-button-twenty-questions = 20 Fragen
chat-button-rules = Regeln
chat-button-list = Liste
chat-button-rank = { go-fish-label }
chat-button-hint = Tipp
chat-button-back = Zurück
chat-button-close = Fast
chat-button-continue = Weiterraten
chat-button-skip = Überspringen
chat-button-undo = Rückgängig
chat-button-quit = Beenden
chat-button-join = Mitspielen
chat-button-deal = Starten
chat-button-add-computer = Computer hinzufügen
chat-button-choose-rules = { go-fish-rules }
chat-button-leave = Tisch verlassen
chat-button-hand = Meine Karten
chat-button-approve = Annehmen { $number }
chat-button-reject = Ablehnen { $number }
