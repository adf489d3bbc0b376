### The web page. The English file explains the variables.

## Everywhere

go-fish = Fischen
animals = Tiere
guessing = Raten
tree = Baum
navigation = Hauptmenü
page-language = Sprache
yes = Ja
no = Nein
you = Du
cancel = Abbrechen
close = Schließen
save = Speichern
dismiss = Ausblenden
show-more = Mehr anzeigen
and-more = und { $count } mehr
loading = Wird geladen…
optional = Optional.
field-required = Diese Angabe fehlt noch.
failed = Das hat nicht geklappt
try-again = Noch einmal versuchen
new-game = Neues Spiel
play-again = Noch mal spielen
game-over = Das Spiel ist aus
so-far = Bisher
connection-lost = Keine Verbindung. Neuer Versuch…
server-busy = Der Server ist ausgelastet. Neuer Versuch…
server-unreachable = Der Server ist nicht erreichbar.
server-status = Der Server hat mit Status { $status } geantwortet.

## The first screen

home-title = Setz dich dazu.
home-pitch = Drei alte Gesellschaftsspiele und ein Computer, der nicht schummelt.
home-go-fish = Frag, fisch und leg deine Paare ab. Spiel gegen den Computer oder lade Freunde per Link ein.
home-deal = Karten her!
home-guess = Ist es ein Schnabeltier?
home-animals = Denk an ein Tier, und ich errate es. Wenn ich passen muss, bring es mir bei, dann kenne ich es beim nächsten Mal.
home-guess-anything = Ist es…?
home-anything = Denk an etwas, und ich errate es. Wenn ich passen muss, bring es mir bei, dann kenne ich es beim nächsten Mal.
home-think = Ich habe eins
home-api = Alles hier läuft über eine REST-API, die auch deine Seite oder dein Chatbot nutzen kann.

## Games in progress

saved-title = Laufende Spiele
saved-go-fish = Fischen mit { $names }
saved-animals = Ratespiel mit „{ $tree }“
saved-return = Weiterspielen
saved-leave = Verlassen
saved-forget = Vergessen
saved-gone = Dieses Spiel ist abgelaufen oder wurde gelöscht.
saved-needs-key = Gib zum Weiterspielen einen Schlüssel der App „{ $app }“ ein.
saved-needs-no-key = Entferne zum Weiterspielen deinen Schlüssel.
leave-title = Dieses Spiel verlassen?
leave-effect = Du gibst auf und kannst nicht zurückkehren.
saved-since = begonnen am { $time }
saved-state =
    { $state ->
        [waiting] Warten auf Mitspielende
        [own-turn] Du bist dran
       *[their-turn] Du bist nicht dran
    }
leave-seat-effect = Die Karten sind noch nicht verteilt, also wird dein Platz wieder frei.
forget-effect = Dieser Browser findet nicht mehr dorthin zurück. Die anderen am Tisch erfahren nichts davon.

## Keys

key = Schlüssel
key-title = Einen Schlüssel verwenden
key-purpose = Mit einem Schlüssel spielst du in der zugehörigen App. Mit einem Moderationsschlüssel verwaltest du auch ihre Bäume.
key-field = API-Schlüssel
key-kept = Er bleibt nur in diesem Tab, bis du ihn schließt. Deine laufenden Spiele bleiben in der Liste.
key-use = Schlüssel verwenden
key-forget = Schlüssel entfernen
key-held =
    { $role ->
        [moderator] Du verwendest einen Moderationsschlüssel der App „{ $app }“.
       *[player] Du verwendest einen Spielschlüssel der App „{ $app }“.
    }
key-revoked = Dein Schlüssel gilt nicht mehr.
key-revoked-how = Dein Schlüssel gilt nicht mehr. Gib einen anderen ein oder entferne ihn.
key-refused = Der Server nimmt diesen Schlüssel nicht an.
key-needed = Du brauchst einen Schlüssel
key-needed-how = Bitte die Person, die diesen Server betreibt, um einen API-Schlüssel.
key-enter = Schlüssel eingeben

## Cards

ranks =
    { $rank ->
        [ace] Asse
        [two] Zweien
        [three] Dreien
        [four] Vieren
        [five] Fünfen
        [six] Sechsen
        [seven] Siebenen
        [eight] Achten
        [nine] Neunen
        [ten] Zehnen
        [jack] Buben
        [queen] Damen
       *[king] Könige
    }
rank =
    { $rank ->
        [ace] Ass
        [two] Zwei
        [three] Drei
        [four] Vier
        [five] Fünf
        [six] Sechs
        [seven] Sieben
        [eight] Acht
        [nine] Neun
        [ten] Zehn
        [jack] Bube
        [queen] Dame
       *[king] König
    }
suit =
    { $suit ->
        [clubs] Kreuz
        [diamonds] Karo
        [hearts] Herz
       *[spades] Pik
    }
card-index =
    { $rank ->
        [ace] A
        [jack] B
        [queen] D
       *[king] K
    }
card-ask = { ranks } verlangen ({ suit }-{ rank })
laid-set =
    { $rules ->
        [books] vier { ranks }
       *[pairs] ein Paar { ranks }
    }

## Choosing a game of Go Fish

new-go-fish = Neue Runde Fischen
new-go-fish-resigns = Am jetzigen Tisch gibst du damit auf.
rules = Regeln
rules-pairs = Paare
rules-pairs-detail = Leg zwei Karten mit gleichem Wert ab. Endet, sobald eine Hand leer ist.
rules-books = Quartette
rules-books-detail = Sammle alle vier. Endet, wenn alle 13 liegen.
opponent = Gegner { $number }
opponent-none = Niemand
opponent-kind =
    { $kind ->
        [easy] Anfänger-Computer: fragt zufällig
        [normal] Normaler Computer: merkt sich sechs Fragen
        [expert] Profi-Computer: vergisst nichts
       *[human] Jemand, den du per Link einlädst
    }
name = Dein Name
name-hint = Optional. Die anderen am Tisch sehen ihn.
name-hidden = Die anderen sehen deinen Namen nicht, weil er wie ein Schimpfwort, ein Link oder eine Adresse aussieht.
limit = Zeit pro Zug
limit-none = Unbegrenzt
limit-seconds = { $count } Sekunden
limit-minutes = { $count } Minuten
deal = Austeilen

## Invitations

link-label = Einladungslink
link-copy = Link kopieren
link-copied = Kopiert
link-send = Der Link ist kopiert. Schick ihn deinen Freunden.
deal-now = Ohne die anderen anfangen
join-title = Du bist eingeladen
join-company = Beim Fischen mit { $names } ist ein Platz für dich frei.
join-take = Platz nehmen
join-held = Du sitzt schon an diesem Tisch
join-return = Zu meinem Platz
join-another = Weiteren Platz nehmen
join-dead = Dieser Link führt zu keinem Platz
join-dead-because =
    { $status ->
        [used] Der Platz ist besetzt, oder die Karten sind schon ausgeteilt.
        [closed] Die Runde hat sich vor dem Austeilen aufgelöst.
       *[unknown] Er ist abgelaufen oder unvollständig, oder der Tisch braucht einen API-Schlüssel.
    }
rematch-offer = Revanche anbieten
play-computer = Gegen den Computer spielen
rematch-asked =
    { $count ->
        [one] { $names } will noch mal spielen.
       *[other] { $names } wollen noch mal spielen.
    }

## The table

table = Der Tisch
your-cards = Deine Karten
pond =
    { $count ->
        [0] Der Teich ist leer
       *[other] { $count } im Teich
    }
seat-score = { seat-cards } · { seat-sets }
seat-cards =
    { $cards ->
        [one] 1 Karte
       *[other] { $cards } Karten
    }
seat-sets =
    { $rules ->
        [books]
            { $sets ->
                [one] 1 Quartett
               *[other] { $sets } Quartette
            }
       *[pairs]
            { $sets ->
                [one] 1 Paar
               *[other] { $sets } Paare
            }
    }
seat-level =
    { $level ->
        [easy] leicht
        [expert] Profi
       *[normal] normal
    }
seat-resigned = aufgegeben
seat-ready = Bereit
seat-empty = Noch nicht da
memory = Weiß noch, wer was wollte:
memory-you = du
memory-itself = er selbst
ask = Fragen
ask-player = { $name } fragen
ask-cue =
    { $has_choice ->
        [true] Wähle, wen du fragst, und dann eine Karte, um nach ihrem Wert zu fragen.
       *[false] Wähle eine Karte, um nach ihrem Wert zu fragen.
    }
asking =
    { $asker ->
        [you] Du fragst…
        [stand-in] Der Computer fragt in Vertretung…
       *[other] { $name } fragt…
    }
speech-ask =
    { $by_name ->
        [true] { $name }, hast du { ranks }?
       *[false] Hast du { ranks }?
    }
speech-give = Bitte sehr.
speech-go-fish = Geh fischen!
skip-ahead = Vorspulen
time-left = Noch { $time }
time-up = Deine Zeit ist um: Die anderen dürfen dich überspringen.
skip-turn = Zug überspringen
hint = Tipp
resign = Aufgeben
resign-title = Aufgeben?
resign-effect = Du kannst dieses Spiel dann nicht mehr gewinnen.
log = Züge, neueste zuerst
log-empty = Noch nichts.
rules-title = So geht’s
rules-steps =
    { $rules ->
        [books]
            Frag jemanden nach einem Wert, den du selbst hast.
            Hat die Person welche, bekommst du alle und fragst weiter.
            Sonst geh fischen. Ziehst du den gefragten Wert, fragst du weiter.
            Vier Karten mit gleichem Wert sind ein Quartett. Liegen alle 13, gewinnt, wer die meisten hat.
       *[pairs]
            Frag jemanden nach einem Wert, den du selbst hast.
            Hat die Person ihn, legst du das Paar ab und fragst weiter.
            Sonst geh fischen: Zieh eine Karte, und dein Zug ist vorbei.
            Das Spiel endet, sobald eine Hand leer ist. Wer die meisten Paare hat, gewinnt.
    }

## Animals

subject-animals = Tiere
subject-animal = ein Tier
stage = Das Spiel
mode = Ein Spiel in diesem Modus beginnen
mode-smart = Schlau
mode-smart-how = Ich wäge jede Antwort ab, eine falsche bringt mich also nicht aus dem Tritt.
mode-classic = Klassisch
mode-classic-how = Ich folge meinem Baum: Jedes Ja oder Nein führt einen Schritt weiter.
restart-title = Ein neues Spiel beginnen?
restart-effect = Dieses bleibt bei deinen laufenden Spielen.
turn = Frage { $number }
turn-of = Frage { $number } von { $most }
confidence = Zu { $percent } % sicher
your-answer = Deine Antwort
answer-close = Fast!
answer-tag =
    { $answer ->
        [yes] ja
        [no] nein
        [probably] wahrscheinlich
        [probably_not] eher nicht
        [close] fast
       *[unknown] weiß nicht
    }
undo = Zurück
stop = Aufhören
stop-title = Mit diesem Spiel aufhören?
stop-effect = Es endet hier, und ich lerne nichts daraus.
keep-guessing = Rate weiter
ending =
    { $reason ->
        [guessed] Erraten!
        [learned] Jetzt weiß ich’s!
        [proposed] Zur Prüfung geschickt
        [stumped] Du gewinnst!
       *[other] Das Spiel ist aus
    }
see-in-tree = Im Baum ansehen
differences = Diese Antworten von dir haben mich überrascht:
difference =
    { $people ->
        [0] In meinen Notizen steht { difference-answer }.
        [one] Eine andere Person hat { difference-answer } gesagt.
       *[other] Nach den Antworten von { $people } anderen hatte ich ein { difference-answer } erwartet.
    }
difference-answer =
    { $is_yes ->
        [true] Ja
       *[false] Nein
    }
known-count =
    { $count ->
        [one] Ich kenne nur einen Namen
       *[other] Ich kenne { $count } { $things }
    }
known-search = { $things } durchsuchen
known-none = Das kenne ich noch nicht.

## Teaching

lesson-animal =
    { $is_animal ->
        [true] Dein Tier
       *[false] Woran du gedacht hast
    }
lesson-article = Mit Artikel, wie in „{ $example }“.
lesson-question = Eine Ja-Nein-Frage, die es von „{ $guess }“ unterscheidet
lesson-question-alone = Eine Ja-Nein-Frage dazu
lesson-example = Zum Beispiel: Hat es Streifen?
lesson-answer =
    { $is_animal ->
        [true] Die Antwort für dein Tier
       *[false] Die Antwort für deinen Begriff
    }
lesson-record = Zu „{ $question }“ merke ich mir:
lesson-displaced = Mein letzter Tipp ist jetzt „{ $guess }“. Prüfe, ob deine Frage die beiden unterscheidet, und beantworte sie noch einmal.
lesson-untaught = Dieses Spiel ist in einem anderen Tab weitergegangen, deshalb habe ich diese Lektion nicht gelernt: { $lesson }
lesson-teach = Beibringen
spelling-title = Meintest du…?
spelling-known = Ich kenne etwas, das ähnlich geschrieben wird
spelling-alias = Ein anderer Name für „{ $name }“
spelling-refused = Dazu hast du Nein gesagt.
spelling-insist = Nein, „{ $typed }“
