## To the whole channel

group-menu-help = Sag „Fischen“, um einen Tisch zu eröffnen, an dem andere mitspielen können, oder „{ $many }“ oder „20 Fragen“ für ein Ratespiel, bei dem alle antworten dürfen. Bei „Rätsel“ oder „Tagesrätsel“ ratet ihr gemeinsam, woran ich denke. Du kannst auch „meine Statistik“, „meine Serie“, „Bestenliste“ oder „Regeln“ sagen.
group-table-help = Sag „mitspielen“, um dich zu setzen, „Computer hinzufügen“ für einen weiteren Gegner, „Paare“ oder „Quartette“ für die Regeln, „verlassen“, um aufzustehen, und „starten“ zum Austeilen. „Computer entfernen“ nimmt einen weg.
group-ask-help = Wenn du dran bist, frag jemanden nach einem Wert, den du auf der Hand hast: erst der Name, dann „hast du Damen?“ Du kannst auch „Hand“, „Tipp“, „Spielstand“ oder „verlassen“ sagen.
group-filling = Fischen mit { go-fish-rules-dative }. { go-fish-at-the-table } Sag „mitspielen“, um dich zu setzen, oder „starten“ zum Austeilen.
group-moderator-help = Wer moderiert, kann auch „Vorschläge“, „sperren“ oder „entsperren“ sagen, und „rückgängig“, „sperre“ oder „entsperre“ mit der Erwähnung einer Person. Beim Fischen gehen auch „entferne“ mit einem Namen und „Tisch schließen“.
group-play-again = Sag „nochmal“ für eine neue Runde, oder wähle Fischen, { $title }, 20 Fragen, ein Rätsel oder das Tagesrätsel.
group-need-two = Zum Spielen braucht es zwei. Warte, bis jemand dazukommt, oder sag „Computer hinzufügen“.
group-turn = { $name } ist dran.
group-whom-for = { $name }, wen fragst du nach { go-fish-ranks-dative }?
group-someone = Jemand
group-thinking = { $name } hat sich etwas ausgedacht. Gesucht ist { $one }, und alle dürfen antworten. Sag „nur ich“, um allein zu antworten.
group-answered = { $name }: { $answer }.
group-now-books = Ab vier Personen ist ein Spiel um Paare zu schnell vorbei, darum spielen wir jetzt um Quartette. Sag „Paare“, um das zurückzunehmen.
group-not-dealt-in = Von { $names } habe ich länger nichts gehört, darum habe ich noch nicht ausgeteilt.
group-room-for-latecomer = Jemand wollte mitmachen, deshalb habe ich noch nicht ausgeteilt.
group-removed = { $name } hat { $removed } vom Tisch genommen.
group-only-thinker = Jetzt antwortet nur { $name }. Um das zu ändern, sag „alle dürfen antworten“.
group-all-answer = Alle dürfen antworten.
group-ended-game = { $name } hat das letzte Spiel beendet.
group-teaching = { $name } bringt es mir bei.
group-gave-lesson = { $name } hat mir etwas beigebracht.

## Teaching, without quoting the lesson. Names come in the nominative.

group-did-you-mean = Ist { $known } gemeint?
group-give-question =
    { $may_skip ->
        [true] Nenn mir eine Ja-Nein-Frage, bei der sich deine Wahl und { $other } unterscheiden, oder sag „überspringen“.
       *[false] Nenn mir eine Ja-Nein-Frage, bei der sich deine Wahl und { $other } unterscheiden.
    }
group-give-answer = Und lautet die Antwort in deinem Fall Ja oder Nein?
group-use-lesson = Soll ich das als Frage nehmen, bei der sich deine Wahl und { $other } unterscheiden?

## To the sender alone

group-no-table = Es ist kein Tisch offen. Sag „Fischen“, um einen zu eröffnen.
group-no-such-player = So jemand sitzt nicht am Tisch.
group-computer-stays = Die Karten sind ausgeteilt, darum spielt der Computer bis zum Ende mit.
group-name-a-player = Nenn eine Person am Tisch, oder sag „zurück“.
group-say-leave = Um aufzustehen, sag „verlassen“.
group-say-quit = Um dieses Spiel zu beenden, sag „beenden“.
group-say-end = Um das Spiel für alle zu beenden, sag „Spiel beenden“.
group-say-undo = Um die letzte Antwort zurückzunehmen, sag „rückgängig“.
group-no-seats = Bei diesem Spiel gibt es keine Plätze, du musst also nicht beitreten.
group-only-thinker-may = Das entscheidet, wer dieses Spiel gestartet hat.
group-only-moderator-ends = Nur wer moderiert, kann das Spiel für alle beenden. Um selbst aufzustehen, sag „verlassen“.
group-skip-later = { $name } hat { $seconds } Sekunden für einen Zug. Danach übernehme ich den Zug, sobald jemand etwas schreibt.
group-not-again = Ich gebe dir keine Karten mehr, außer du setzt dich wieder dazu.
group-join-first = Sag zuerst „mitspielen“.
group-already-seated = Du sitzt schon am Tisch. Sag „starten“, wenn alle da sind.
group-no-room =
    { $free ->
        [0] Der Tisch ist voll.
        [one] Am Tisch ist nur noch 1 Platz frei.
       *[other] Am Tisch sind nur noch { $free } Plätze frei.
    }
group-not-dealt = Die Karten sind noch nicht ausgeteilt.
group-already-dealt = Die Karten sind schon ausgeteilt. Beim nächsten Spiel kannst du mitmachen.
group-not-seated = Du hast keine Karten: Du spielst an diesem Tisch nicht mit.
group-not-your-turn = { $name } ist dran, nicht du.
group-game-under-way = Hier läuft schon ein Spiel. Mach mit, oder starte ein neues, wenn es vorbei ist.
group-not-yours = Dieser Knopf ist gerade für jemand anderen gedacht.
group-stale-button = Dieser Knopf ist veraltet: Das Spiel ist inzwischen weitergegangen.
