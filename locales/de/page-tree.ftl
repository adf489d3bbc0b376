### The Tree screen of the web page, with moderation. See page.ftl.

## The tree

tree-title = Der Baum
tree-size = { tree-names } · { tree-records }
tree-names =
    { $count ->
        [one] 1 Name
       *[other] { $count } { $things }
    }
tree-records =
    { $records ->
        [one] 1 Eintrag
       *[other] { $records } Einträge
    }
tree-locked = gesperrt
tree-review =
    { $value ->
        [none] keine Prüfung
        [all] jede Lektion wird geprüft
       *[flagged] Auffälliges wird geprüft
    }
tree-play = Spielen
tabs = Ansichten des Baums
tab-picture = Bild
tab-facts = Fakten
tab-report = Bericht
tab-health = Zustand
refresh-failed = Diese Ansicht ist vielleicht nicht mehr aktuell. { $cause }
tree-root = Jedes klassische Spiel beginnt hier. Wähle eine Frage, um sie zu öffnen.
picture = Fragen und Namen
selected = Auswahl
legend-path = Dein Spiel
legend-new = Gerade gelernt
search = Name oder Frage suchen
search-none = Das steht nirgends in diesem Baum.
names-all = Alle Namen
names-filter = Namen filtern
smart-only = nur schlauer Modus
gone = Das ist nicht mehr im Baum. Du siehst jetzt seinen aktuellen Stand.
term-name = Name
term-question = Frage
term-also = Auch genannt: { $names }.
term-aliases = Andere Namen
term-aliases-hint = Durch Semikolons getrennt.
term-emoji = Emoji
term-places =
    { $count ->
        [0] Das kennt nur der schlaue Modus, deshalb fehlt es im Bild.
        [one] Steht an einer Stelle im Baum.
       *[other] Steht an { $count } Stellen im Baum.
    }

## Editing

reword = Umformulieren
reword-where = Wo
reword-here = Nur hier
reword-everywhere = An allen { $count } Stellen
reword-suggested = Diese Frage stammt aus einer ehrlichen Lektion. Sie würde „{ $text }“ ersetzen.
reword-answer = Für { $animal } ist die Antwort dann { $answer }.
merge-effect = Der Baum hat „{ $known }“ schon. Beim Speichern geht „{ $old }“ darin auf.
merge-consent = Beide zusammenführen
edit = Bearbeiten
edit-effect = Die Änderung gilt im ganzen Baum.
saved = Gespeichert.
delete = Löschen
delete-title = Löschen?
delete-node =
    { $kind ->
        [guess] „{ $text }“ verschwindet von dieser Stelle, samt der Frage darüber. Du kannst das zurücknehmen.
       *[question] „{ $text }“ und alles darunter verschwinden, samt der Frage darüber. Du kannst das zurücknehmen.
    }
delete-term = „{ $text }“ verschwindet überall, auch aus dem schlauen Modus. Du kannst das zurücknehmen.
delete-loses =
    { $count ->
        [one] Der Baum verliert 1 Namen:
       *[other] Der Baum verliert { $count } Namen:
    }
deleted = Gelöscht.

## Changes

changes = Änderungen
changes-none = Es gibt noch keine Änderungen.
changes-by = Nur die von { $author }
changes-everyone = Alle zeigen
changes-need-key = Mit einem Moderationsschlüssel kannst du Bäume anlegen und importieren, Lektionen prüfen, umformulieren, löschen und zurücknehmen.
change-by = { change-kind } von { $author } · { $time }
change-kind =
    { $kind ->
        [lesson] Lektion
        [edit] Bearbeitung
        [deletion] Löschung
        [import] Import
        [revert] Rücknahme
       *[other] Änderung
    }
change-reverted = zurückgenommen
change-set-aside = außer Kraft
change-reword = „{ $text }“ umformulieren
author-erased = einer gelöschten Person
revert = Zurücknehmen
revert-author = Alles von dieser Person zurücknehmen
revert-title =
    { $count ->
        [0] Die Spiele dieser Person zurücknehmen?
        [one] 1 Änderung zurücknehmen?
       *[other] { $count } Änderungen zurücknehmen?
    }
revert-nothing = Nichts lässt sich zurücknehmen
revert-late = Nichts wurde zurückgenommen. Jemand anderes hat es schon getan.
revert-takes = Das wird zurückgenommen:
revert-switches =
    { $is_reinstating ->
        [true] Der Import kommt zurück, mit seinem Thema und seiner Sprache. Alles, was der Baum jetzt weiß, auch aus Spielen, tritt außer Kraft, bis du den Import erneut zurücknimmst.
       *[false] Der Baum kehrt zum Stand vor dem Import zurück, auch bei Thema und Sprache. Alles seither Gelernte, auch aus Spielen, tritt außer Kraft, bis du diese Rücknahme zurücknimmst.
    }
revert-sets-aside = Das tritt außer Kraft (Lektionen darunter: { $lessons }):
revert-skips = Das lässt sich nicht zurücknehmen:
revert-keeps = An diesen Fragen hängen spätere Lektionen, deshalb bleiben sie zum Umformulieren stehen:
revert-drops = „{ $text }“ bleibt, und „{ $honest }“ entfällt. Danach kannst du diesen Wortlaut dafür einsetzen.
revert-opinions = Meinungen, die der schlaue Modus vergisst: { $count }.
revert-proposals = Wartende Lektionen, die abgelehnt werden: { $count }.
reverted = Zurückgenommen.

## Review and bars

proposals = Zu prüfen
proposals-none = Keine Lektion wartet.
proposal-guess = Falscher Tipp: { $guess }
proposal-gone =
    { $is_approved ->
        [true] Jemand anderes hat diese Lektion schon freigegeben.
       *[false] Diese Lektion wurde schon abgelehnt.
    }
approve = Freigeben
approve-title = Diese Lektion freigeben?
approve-hint = Du kannst sie vorher korrigieren.
approve-separates = Sie muss es vom falschen Tipp „{ $guess }“ unterscheiden.
approve-answer = Die Antwort dazu
approved = Freigegeben.
reject = Ablehnen
reject-title = Diese Lektion endgültig ablehnen?
rejected = Abgelehnt.
bars = Ausgeschlossene
bars-none = Niemand ist ausgeschlossen.
bar = Ausschließen
bar-title = { $player } ausschließen?
bar-effect = Spielen bleibt mit diesem Baum möglich, ihm etwas beizubringen nicht. Schon Gelerntes bleibt, bis du es zurücknimmst.
bar-rejects =
    { $count ->
        [0] Es wartet keine Lektion.
        [one] 1 wartende Lektion wird endgültig abgelehnt.
       *[other] { $count } wartende Lektionen werden endgültig abgelehnt.
    }
bar-address = Alle unter einer Adresse
bar-address-title = Alle unter dieser Adresse ausschließen?
bar-address-effect = { $player } ist keine einzelne Person. Es sind alle, die ohne Schlüssel von dieser Netzwerkadresse spielen, vielleicht eine ganze Klasse.
barred = Ausgeschlossen.
bar-lift = Wieder zulassen
bar-lifted = Wieder zugelassen.

## Whole trees

lock = Sperren
locked = Gesperrt: Er lernt aus Spielen nichts dazu.
unlock = Entsperren
unlocked = Entsperrt.
settings = Einstellungen
subject-one = Gesucht ist
subject-one-hint = Zum Beispiel: ein Land
subject-many = In der Mehrzahl
subject-many-hint = Zum Beispiel: Länder
names = Ein Tipp klingt so
names-common = Ist es eine Birne?
names-proper = Ist es Peru?
tree-language = Sprache seiner Texte
review = Lektionen, die auf Prüfung warten
review-hint = Wähle für Kinder „Alle“. Kein Filter erkennt alles.
review-kind =
    { $value ->
        [none] Keine
        [all] Alle
       *[flagged] Die mit Schimpfwörtern, Links oder Adressen
    }
make = Anlegen
tree-name = Name des neuen Baums
tree-make = Neuer Baum
tree-make-effect = Er beginnt mit einer Frage und zwei Tieren. Importiere für ein anderes Thema eine Datei.
tree-copy = Kopieren
tree-copy-title = „{ $name }“ kopieren
tree-copy-effect = Die Kopie hat seine Fragen, sein Thema und alles, was sein schlauer Modus weiß.
tree-delete = Baum löschen
tree-delete-effect =
    { $is_built_in ->
        [true] „{ $name }“ beginnt von vorn, ohne das Gelernte und ohne seine Änderungen. Das ist endgültig.
       *[false] „{ $name }“ verschwindet samt seinen Änderungen, und seine Spiele enden. Das ist endgültig.
    }

## Files

files = Dateien
format = Format
export = Exportieren
export-format =
    { $format ->
        [records] Nummerierte Einträge
        [preorder] Zeilen mit Q: und A:
        [table] CSV-Tabelle der Pfade
       *[knowledge] CSV-Tabelle des ganzen Wissens
    }
export-extent =
    { $format ->
        [knowledge] Alles, was der schlaue Modus weiß, mit anderen Namen und Emojis. Ohne Form, Einstellungen und Änderungen des Baums.
        [table] Die Antworten, die im klassischen Spiel zu jedem Namen führen. Ohne das übrige Wissen des schlauen Modus, andere Namen und Emojis, und ohne Form, Einstellungen und Änderungen des Baums.
       *[other] Der ganze Baum, dem klassische Spiele folgen. Ohne das übrige Wissen des schlauen Modus, andere Namen, Emojis, Einstellungen und Änderungen.
    }
import = Importieren
import-file = Datei für den Import
import-file-hint = Eine Tabelle oder ein exportierter Baum. Du siehst den Inhalt, bevor sich etwas ändert.
import-name = Importieren als
import-name-hint = Ein neuer Name legt einen Baum an. Der Name eines vorhandenen Baums ersetzt dessen Inhalt.
import-make-title = „{ $name }“ anlegen?
import-replace-title = „{ $name }“ ersetzen?
import-replace-effect = Das ersetzt alles, was er weiß (Namen: { $count }). Laufende Spiele beginnen von vorn. Du kannst das zurücknehmen.
import-holds = Namen in der Datei: { $names }. Einträge: { $records }.
import-sheet = Tabellenblatt
import-names = Spalte der Namen
import-unheaded = Die ohne Überschrift
import-skip = Spalten, die wegfallen
import-questions = Fragen aus ihren Spalten: { $count }
import-warnings = Hinweise:
imported = Importiert.
replace = Ersetzen

## The health report

health-guesses = Namen im klassischen Baum
health-mean-depth = Fragen vor einem Tipp, im Schnitt
health-max-depth = Fragen höchstens
health-fine = An diesem Baum ist nichts auszubessern.
health-flagged = Vom Filter gemeldet
health-reason =
    { $reason ->
        [contact] Ein Link, eine Adresse oder eine Telefonnummer
       *[obscene] Ein Schimpfwort
    }
health-unchecked = Alte Texte, die der Filter nicht gelesen hat: { $count }.
health-reword = Fragen zum Umformulieren
health-reword-why = Der Name, mit dem sie gelernt wurde, ist entfernt worden.
health-animals = Namen an mehreren Stellen
health-questions = Fragen, die auf einem Pfad doppelt vorkommen
health-place = Stelle { $number }
health-show = Zeigen

## The grid of facts

facts-grid = Was der Baum glaubt
facts-find-name = Name suchen
facts-find-question = Frage suchen
facts-swap = Achsen tauschen
facts-how = Wähle ein Feld, um zu sehen, was der Baum glaubt. Die Pfeiltasten bewegen die Auswahl.
facts-how-to-settle = Wähle ein Feld, um es festzulegen. Die Pfeiltasten bewegen, { $yes }, { $no } und { $sometimes } legen fest, und Entf gibt frei.
legend-evidence = aus Dateien und Spielen
legend-settled = von der Moderation festgelegt
fact-answer =
    { $answer ->
        [yes] ja
        [no] nein
       *[sometimes] manchmal
    }
fact-settled-label = { $answer }, festgelegt
fact-unknown-label = unbekannt
fact-unknown = Darüber weiß der Baum noch nichts.
fact-evidence = Die Hinweise sprechen zu { $percent } % für Ja.
fact-settled = Auf „{ $answer }“ festgelegt. Spiele ändern das nicht.
fact-settle = Diesen Fakt festlegen
fact-hand-back = Freigeben
add = Hinzufügen
added = Hinzugefügt.
add-animal = Neuer Name
add-animal-similar = Am ähnlichsten ist
add-animal-similar-hint = Er beginnt mit den Fakten dieses bekannten Namens. Korrigiere dann in der Tabelle, was abweicht.
add-animal-unknown = Der Baum kennt „{ $typed }“ nicht.
add-question = Neue Frage
add-question-ticked = Für diese ist die Antwort Ja (angekreuzt: { $count })
add-question-others = Für alle anderen
add-question-blank = Leer lassen

## The report of games

report-since = Zeitraum
report-period =
    { $days ->
        [0] Seit Beginn
        [1] Heute
       *[other] Die letzten { $days } Tage
    }
report-games = beendete Spiele
report-found = erraten
report-not-found = nicht erraten
report-disputed = Umstrittene Fakten
report-disputed-none = Niemand widerspricht dem Baum.
report-dispute =
    { $people ->
        [one] Der Baum sagt zu { $known } % Ja. Eine Person zu { $said } %.
       *[other] Der Baum sagt zu { $known } % Ja. { $people } Personen zu { $said } %.
    }
report-check = Prüfen
report-missed = Am häufigsten verfehlt
report-missed-none = Nichts wurde verfehlt.
report-times =
    { $times ->
        [one] Einmal verfehlt
       *[other] { $times }-mal verfehlt
    }
report-facts = Fakten dazu
report-players = Wer gespielt hat
report-players-none = Niemand hat ein Spiel beendet.
report-player = Spiele: { $games } · Lektionen: { $taught }
report-changes = Änderungen
