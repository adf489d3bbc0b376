### See en/go-fish.ftl for the variables. Every verb takes "haben", and cards stand in the
### accusative unless a message's name says otherwise.

## Names of seats

go-fish-name-you = Du
go-fish-name-player = Spieler { $number }
go-fish-name-only-computer = Computer
go-fish-name-computer = Computer { $number }
go-fish-name-stand-in = Der Computer (für { go-fish-who-object })
go-fish-name-namesake = { $name } ({ $number })
go-fish-who-has =
    { $who ->
        [you] Du hast
        [me] Ich habe
       *[other] { $name } hat
    }
go-fish-who-object =
    { $who ->
        [you] dich
        [me] mich
       *[other] { $name }
    }
go-fish-whom =
    { $whom ->
        [you] dich
        [me] mich
       *[other] { $target }
    }

## Names of cards

go-fish-symbol =
    { $symbol ->
        [J] B
        [Q] D
        [K] K
       *[other] { $symbol }
    }
go-fish-rank =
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
        [jack] Buben
        [queen] Dame
       *[king] König
    }
go-fish-ranks =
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
go-fish-ranks-dative =
    { $rank ->
        [ace] Assen
        [king] Königen
       *[other] { go-fish-ranks }
    }
go-fish-got-rank =
    { $got ->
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
        [jack] Buben
        [queen] Dame
       *[king] König
    }
go-fish-got-ranks =
    { $got ->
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
go-fish-suit =
    { $suit ->
        [clubs] Kreuz
        [diamonds] Karo
        [hearts] Herz
       *[spades] Pik
    }
go-fish-the =
    { $got ->
        [ace] das
        [jack] den
        [king] den
       *[other] die
    }
go-fish-card =
    { $suit ->
        [none] eine Karte
       *[other] { go-fish-the } { go-fish-suit }-{ go-fish-got-rank }
    }
go-fish-one-of-rank =
    { $rank ->
        [ace] ein Ass
        [jack] einen Buben
        [king] einen König
       *[other] eine { go-fish-rank }
    }
go-fish-some-of-rank =
    { $count ->
        [1] { go-fish-one-of-rank }
        [2] zwei { go-fish-ranks }
       *[3] drei { go-fish-ranks }
    }
go-fish-laid =
    { $rules ->
        [pairs] ein Paar { go-fish-got-ranks } abgelegt
       *[books] ein Quartett { go-fish-got-ranks } abgelegt
    }
go-fish-rules =
    { $rules ->
        [pairs] Paare
       *[books] Quartette
    }

## Buttons

go-fish-label = { go-fish-ranks }
go-fish-label-with-target = { go-fish-label } von { $target }

## Before the deal

go-fish-joined = { go-fish-who-has } Platz genommen.
go-fish-left = { go-fish-who-has } den Tisch verlassen.
go-fish-started = { go-fish-who-has } das Spiel gestartet.
go-fish-rules-chosen = { go-fish-who-has } entschieden, dass um { go-fish-rules } gespielt wird.
go-fish-waiting =
    { $count ->
        [one] Vor dem Austeilen fehlt noch 1 Person.
       *[other] Vor dem Austeilen fehlen noch { $count } Personen.
    }
go-fish-at-the-table =
    { $count ->
        [one] Am Tisch sitzt { $names }.
       *[other] Am Tisch sitzen { $names }.
    }
go-fish-broke-up = Die Runde hat sich vor dem Austeilen aufgelöst, also gewinnt niemand.

## The deal

go-fish-deal =
    { $count ->
        [one] Wir spielen Fischen! Alle bekommen 1 Karte.
       *[other] Wir spielen Fischen! Alle bekommen { $count } Karten.
    }
go-fish-dealt-set = { go-fish-who-has } { go-fish-laid }.
go-fish-dealt-sets = { go-fish-who-has } { go-fish-rules } abgelegt: { $sets }.

## The answer to your own ask

go-fish-reply-empty-pond = Geh fischen! Aber der Teich ist leer.
go-fish-reply-given =
    { $got ->
        [none] Ja! { go-fish-giver } dir { go-fish-some-of-rank } gegeben.
       *[other] Ja! { go-fish-giver } dir { go-fish-some-of-rank } gegeben, und du hast { go-fish-laid }.
    }
go-fish-giver =
    { $whom ->
        [me] Ich habe
       *[other] { $target } hat
    }
go-fish-reply-drew =
    { $lucky ->
        [true]
            { $laid ->
                [true] Geh fischen! Du hast { go-fish-card } gezogen, genau wie gewünscht, und { go-fish-laid }.
               *[false] Geh fischen! Du hast { go-fish-card } gezogen, genau wie gewünscht.
            }
       *[false]
            { $laid ->
                [true] Geh fischen! Du hast { go-fish-card } gezogen und { go-fish-laid }.
               *[false] Geh fischen! Du hast { go-fish-card } gezogen.
            }
    }

## Any other ask

go-fish-asked =
    { $whom ->
        [none] { go-fish-who-has } nach { go-fish-ranks-dative } gefragt
       *[other] { go-fish-who-has } { go-fish-whom } nach { go-fish-ranks-dative } gefragt
    }
go-fish-asked-in-vain = { go-fish-asked } und nichts bekommen.
go-fish-asked-and-got =
    { $got ->
        [none] { go-fish-asked } und { go-fish-took }.
       *[other] { go-fish-asked }, { go-fish-took } und { go-fish-laid }.
    }
go-fish-took =
    { $yours ->
        [true] { go-fish-some-of-rank } von dir bekommen
       *[false] { go-fish-some-of-rank } bekommen
    }
go-fish-had-to =
    { $who ->
        [you] musstest
       *[other] musste
    }
go-fish-asked-and-fished =
    { $got ->
        [none] { go-fish-asked } und { go-fish-had-to } fischen.
       *[other] { go-fish-asked }, dann gefischt und { go-fish-laid }.
    }
go-fish-asked-and-fished-up =
    { $laid ->
        [true] { go-fish-asked }, { go-fish-card } gefischt und { go-fish-laid }.
       *[false] { go-fish-asked } und { go-fish-card } gefischt.
    }
go-fish-could-not-ask =
    { $laid ->
        [true] { go-fish-had-to-draw } { go-fish-card } aus dem Teich gezogen und { go-fish-laid }.
       *[false] { go-fish-had-to-draw } { go-fish-card } aus dem Teich gezogen.
    }
go-fish-had-to-draw =
    { $who ->
        [you] Du konntest nicht fragen und hast deshalb
        [me] Ich konnte nicht fragen und habe deshalb
       *[other] { $name } konnte nicht fragen und hat deshalb
    }
go-fish-resigned = { go-fish-who-has } aufgegeben.
go-fish-skipped = Der Computer hat einen Zug für { go-fish-who-object } gemacht.
go-fish-omission = So ging es eine Weile weiter.

## Whose turn it is

go-fish-your-turn = Du bist dran.
go-fish-your-turn-again = Du bist noch mal dran.
go-fish-their-turn = { $name } ist dran.

## The end

go-fish-hand-ran-out = { go-fish-who-has } keine Karten mehr, damit ist das Spiel aus.
go-fish-hands-ran-out = Die Handkarten sind aufgebraucht, damit ist das Spiel aus.
go-fish-all-books-laid = Alle 13 Quartette liegen auf dem Tisch, damit ist das Spiel aus.
go-fish-game-over = Das Spiel ist aus.
go-fish-ask-limit = Das Spiel endet, weil die Grenze von { $count } Fragen erreicht ist.
go-fish-rules-dative =
    { $rules ->
        [pairs] Paaren
       *[books] Quartetten
    }
go-fish-score-dative =
    { $count ->
        [one]
            { $rules ->
                [pairs] einem Paar
               *[books] einem Quartett
            }
       *[other] { $count } { go-fish-rules-dative }
    }
go-fish-won =
    { $who ->
        [you] Du hast gewonnen!
       *[other] { go-fish-who-has } gewonnen.
    }
go-fish-won-duel =
    { $who ->
        [you] Du hast mit { $count } zu { $against } { go-fish-rules-dative } gewonnen!
       *[other] { go-fish-who-has } mit { $count } zu { $against } { go-fish-rules-dative } gewonnen.
    }
go-fish-won-with =
    { $who ->
        [you] Du hast mit { go-fish-score-dative } gewonnen!
       *[other] { $name } hat mit { go-fish-score-dative } gewonnen.
    }
go-fish-draw = Unentschieden, mit je { go-fish-score-dative }.
go-fish-winner = { go-fish-who-object }
go-fish-shared-with = Der Sieg geht gemeinsam an { $winners }, mit je { go-fish-score-dative }.
go-fish-own-score = Du kommst auf { $count }.
go-fish-forfeited =
    { $who ->
        [you] Du kommst auf { $count }, aber wer aufgibt, kann nicht gewinnen.
       *[other] { $name } kommt auf { $count }, aber wer aufgibt, kann nicht gewinnen.
    }

## Single events, for a log of the game

go-fish-event-asked =
    { $count ->
        [0] { go-fish-event-ask }. Geh fischen!
       *[other] { go-fish-event-ask } und { go-fish-some-of-rank } bekommen.
    }
go-fish-event-ask =
    { $by_stand_in ->
        [true] In Vertretung für { go-fish-who-object } hat der Computer { go-fish-whom } nach { go-fish-ranks-dative } gefragt
       *[false] { go-fish-asked }
    }
go-fish-event-drew = { go-fish-who-has } { go-fish-card } gefischt.
go-fish-event-dealt = { go-fish-who-has } { go-fish-card } aus dem Teich gezogen.
go-fish-event-laid = { go-fish-who-has } { go-fish-laid }.
go-fish-event-skipped = { go-fish-who-has } die Zeit überschritten.
go-fish-event-shared =
    { $with_you ->
        [true] { $winners }, ihr teilt euch den Sieg.
       *[false] { $winners } teilen sich den Sieg.
    }

## Hints

go-fish-hint-ask = Frag { go-fish-whom } nach { go-fish-ranks-dative }.
go-fish-hint-seen =
    { $whom ->
        [me] Ich habe vorhin danach gefragt und muss noch { go-fish-one-of-rank } haben.
       *[other] { $target } hat vorhin danach gefragt und muss noch { go-fish-one-of-rank } haben.
    }
go-fish-hint-forced = Eine andere Frage bleibt dir nicht, und { go-fish-odds }.
go-fish-hint-likeliest = Keine Frage hat bessere Chancen, und { go-fish-odds }.
go-fish-hint-nearer-a-book = Mit { $count } davon auf der Hand bist du nah an einem Quartett. Andere Fragen wären sicherer, denn { go-fish-odds }.
go-fish-hint-discreet = Eine sicherere Frage würde mehr verraten, und { go-fish-odds }.
go-fish-odds =
    { $percent ->
        [0] diese klappt so gut wie nie
        [100] diese klappt so gut wie sicher
       *[other] diese klappt in etwa { $percent } von 100 Fällen
    }

## Refusals

go-fish-refused-game-over = Dieses Spiel ist vorbei.
go-fish-refused-not-started = Das Spiel beginnt, sobald alle da sind.
go-fish-refused-not-your-turn = Du bist nicht dran: Platz { $turn } ist am Zug.
go-fish-refused-resigned = Du hast dieses Spiel aufgegeben.
go-fish-refused-rank-not-held = Du kannst nur nach einem Wert fragen, den du auf der Hand hast, und du hast keine { go-fish-ranks }.
go-fish-refused-target-needed = Du kannst mehrere fragen, also gib an, welchen Platz du meinst.
go-fish-refused-no-such-target = Du kannst Platz { $target } nicht fragen: Den gibt es an diesem Tisch nicht.
go-fish-refused-target-is-asker = Du kannst Platz { $target } nicht fragen: Da sitzt du selbst.
go-fish-refused-target-has-no-cards = Du kannst Platz { $target } nicht fragen: Dort sind keine Karten mehr.
go-fish-refused-already-joined = Dieser Platz ist schon besetzt.
go-fish-refused-already-dealt = Die Karten sind schon ausgeteilt.
go-fish-refused-nobody-to-play = Zum Spielen braucht es zwei, und noch ist sonst niemand da.
go-fish-refused-unknown-rank = { $text } ist kein Kartenwert. Frag nach A, 2 bis 10, B, D oder K.
go-fish-refused-no-time-limit = An diesem Tisch gibt es kein Zeitlimit.
go-fish-refused-turn-not-over = Für diesen Zug bleiben noch { $seconds } s.
go-fish-refused-no-such-invitation = Diese Einladung gibt es nicht.
go-fish-refused-started-without-you = An diesem Tisch sind die Karten schon ausgeteilt.
go-fish-refused-not-finished = Dieses Spiel ist noch nicht vorbei.
go-fish-setup-opponents = Ein Spiel braucht 1 bis { $most } Gegner, nicht { $asked }.
go-fish-setup-hand-size = Bei { $seats } Spielern kann eine Hand 1 bis { $most } Karten haben, nicht { $asked }.
