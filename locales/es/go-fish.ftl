### See en/go-fish.ftl for the variables. The subject pronoun is left out, so each verb has its persons.

## Names of seats

go-fish-name-you = Tú
go-fish-name-player = Jugador { $number }
go-fish-name-only-computer = Computadora
go-fish-name-computer = Computadora { $number }
go-fish-name-stand-in = La computadora (por { go-fish-stood-in-for })
go-fish-name-namesake = { $name } ({ $number })

## Names of cards

go-fish-symbol = { $symbol }
go-fish-rank =
    { $rank ->
        [ace] as
        [two] dos
        [three] tres
        [four] cuatro
        [five] cinco
        [six] seis
        [seven] siete
        [eight] ocho
        [nine] nueve
        [ten] diez
        [jack] jota
        [queen] reina
       *[king] rey
    }
go-fish-ranks =
    { $rank ->
        [ace] ases
        [two] doses
        [three] treses
        [four] cuatros
        [five] cincos
        [six] seises
        [seven] sietes
        [eight] ochos
        [nine] nueves
        [ten] dieces
        [jack] jotas
        [queen] reinas
       *[king] reyes
    }
go-fish-got-rank =
    { $got ->
        [ace] as
        [two] dos
        [three] tres
        [four] cuatro
        [five] cinco
        [six] seis
        [seven] siete
        [eight] ocho
        [nine] nueve
        [ten] diez
        [jack] jota
        [queen] reina
       *[king] rey
    }
go-fish-got-ranks =
    { $got ->
        [ace] ases
        [two] doses
        [three] treses
        [four] cuatros
        [five] cincos
        [six] seises
        [seven] sietes
        [eight] ochos
        [nine] nueves
        [ten] dieces
        [jack] jotas
        [queen] reinas
       *[king] reyes
    }
go-fish-suit =
    { $suit ->
        [clubs] tréboles
        [diamonds] diamantes
        [hearts] corazones
       *[spades] picas
    }
go-fish-the =
    { $got ->
        [jack] la
        [queen] la
       *[other] el
    }
go-fish-card =
    { $suit ->
        [none] una carta
       *[other] { go-fish-the } { go-fish-got-rank } de { go-fish-suit }
    }
go-fish-one-of-rank =
    { $rank ->
        [jack] una jota
        [queen] una reina
       *[other] un { go-fish-rank }
    }
go-fish-some-of-rank =
    { $count ->
        [1] { go-fish-one-of-rank }
        [2] dos { go-fish-ranks }
       *[3] tres { go-fish-ranks }
    }
go-fish-set =
    { $rules ->
        [pairs] una pareja de { go-fish-got-ranks }
       *[books] un cuarteto de { go-fish-got-ranks }
    }

## Buttons

go-fish-label =
    { $rank ->
        [ace] Ases
        [two] Doses
        [three] Treses
        [four] Cuatros
        [five] Cincos
        [six] Seises
        [seven] Sietes
        [eight] Ochos
        [nine] Nueves
        [ten] Dieces
        [jack] Jotas
        [queen] Reinas
       *[king] Reyes
    }
go-fish-label-with-target = { go-fish-label } a { $target }

## Before the deal

go-fish-joined =
    { $who ->
        [you] Te uniste a la mesa.
        [me] Me uní a la mesa.
       *[other] { $name } se unió a la mesa.
    }
go-fish-left =
    { $who ->
        [you] Dejaste la mesa.
       *[other] { $name } dejó la mesa.
    }
go-fish-started =
    { $who ->
        [you] Empezaste la partida.
       *[other] { $name } empezó la partida.
    }
go-fish-rules-chosen =
    { $who ->
        [you] Elegiste jugar a { go-fish-rules }.
       *[other] { $name } eligió jugar a { go-fish-rules }.
    }
go-fish-rules =
    { $rules ->
        [pairs] parejas
       *[books] cuartetos
    }
go-fish-waiting =
    { $count ->
        [one] Falta 1 persona para poder repartir.
       *[other] Faltan { $count } personas para poder repartir.
    }
go-fish-at-the-table =
    { $count ->
        [one] En la mesa está { $names }.
       *[other] En la mesa están { $names }.
    }
go-fish-broke-up = La mesa se deshizo antes de repartir, así que no gana nadie.

## The deal

go-fish-deal =
    { $count ->
        [one] ¡Juguemos a la Pesca! Se reparte 1 carta por mano.
       *[other] ¡Juguemos a la Pesca! Se reparten { $count } cartas por mano.
    }
go-fish-dealt-set = { go-fish-who-laid } { go-fish-set }.
go-fish-dealt-sets = { go-fish-who-laid } { go-fish-rules } de { $sets }.
go-fish-who-laid =
    { $who ->
        [you] Bajaste
        [me] Yo bajé
       *[other] { $name } bajó
    }
go-fish-laid =
    { $who ->
        [you] bajaste { go-fish-set }
        [me] bajé { go-fish-set }
       *[other] bajó { go-fish-set }
    }

## The answer to your own ask

go-fish-reply-empty-pond = ¡A pescar! Pero el mazo está vacío.
go-fish-reply-given =
    { $got ->
        [none] ¡Sí! { go-fish-gave } { go-fish-some-of-rank }.
       *[other] ¡Sí! { go-fish-gave } { go-fish-some-of-rank } y bajaste { go-fish-set }.
    }
go-fish-gave =
    { $whom ->
        [me] Te di
       *[other] { $target } te dio
    }
go-fish-reply-drew =
    { $lucky ->
        [true]
            { $laid ->
                [true] ¡A pescar! Sacaste { go-fish-card }, justo lo que pedías, y bajaste { go-fish-set }.
               *[false] ¡A pescar! Sacaste { go-fish-card }, justo lo que pedías.
            }
       *[false]
            { $laid ->
                [true] ¡A pescar! Sacaste { go-fish-card } y bajaste { go-fish-set }.
               *[false] ¡A pescar! Sacaste { go-fish-card }.
            }
    }

## Any other ask

go-fish-asked =
    { $who ->
        [you]
            { $whom ->
                [none] Pediste { go-fish-ranks }
               *[other] Le pediste { go-fish-ranks } a { $target }
            }
        [me] Te pedí { go-fish-ranks }
       *[other]
            { $whom ->
                [none] { $name } pidió { go-fish-ranks }
                [you] { $name } te pidió { go-fish-ranks }
               *[other] { $name } le pidió { go-fish-ranks } a { $target }
            }
    }
go-fish-asked-in-vain = { go-fish-asked }, sin suerte.
go-fish-asked-and-got =
    { $got ->
        [none] { go-fish-asked } y { go-fish-took }.
       *[other] { go-fish-asked }, { go-fish-took } y { go-fish-laid }.
    }
go-fish-took =
    { $who ->
        [you] te llevaste { go-fish-taken }
        [me] me llevé { go-fish-taken }
       *[other] se llevó { go-fish-taken }
    }
go-fish-taken =
    { $count ->
        [1] { go-fish-one-of-rank }
        [2] dos
       *[3] tres
    }
go-fish-fished =
    { $who ->
        [you] fuiste a pescar
        [me] fui a pescar
       *[other] fue a pescar
    }
go-fish-fished-up =
    { $who ->
        [you] pescaste { go-fish-card }
        [me] pesqué { go-fish-card }
       *[other] pescó { go-fish-card }
    }
go-fish-asked-and-fished =
    { $got ->
        [none] { go-fish-asked } y { go-fish-fished }.
       *[other] { go-fish-asked }, { go-fish-fished } y { go-fish-laid }.
    }
go-fish-asked-and-fished-up =
    { $laid ->
        [true] { go-fish-asked }, { go-fish-fished-up } y { go-fish-laid }.
       *[false] { go-fish-asked } y { go-fish-fished-up }.
    }
go-fish-could-not-ask =
    { $laid ->
        [true] { go-fish-had-to-draw } { go-fish-card } del mazo y { go-fish-laid }.
       *[false] { go-fish-had-to-draw } { go-fish-card } del mazo.
    }
go-fish-had-to-draw =
    { $who ->
        [you] No podías pedir, así que sacaste
        [me] Yo no podía pedir, así que saqué
       *[other] { $name } no podía pedir, así que sacó
    }
go-fish-resigned =
    { $who ->
        [you] Abandonaste la partida.
       *[other] { $name } abandonó la partida.
    }
go-fish-skipped = La computadora jugó un turno por { go-fish-stood-in-for }.
go-fish-stood-in-for =
    { $who ->
        [you] ti
       *[other] { $name }
    }
go-fish-omission = La partida siguió un rato.

## Whose turn it is

go-fish-your-turn = Te toca.
go-fish-your-turn-again = Te toca otra vez.
go-fish-their-turn = Le toca a { $name }.

## The end

go-fish-hand-ran-out =
    { $who ->
        [you] Te quedaste sin cartas, así que se acabó la partida.
        [me] Me quedé sin cartas, así que se acabó la partida.
       *[other] { $name } se quedó sin cartas, así que se acabó la partida.
    }
go-fish-hands-ran-out = Las manos se quedaron sin cartas, así que se acabó la partida.
go-fish-all-books-laid = Los 13 cuartetos están en la mesa, así que se acabó la partida.
go-fish-game-over = Se acabó la partida.
go-fish-ask-limit = La partida se detiene al llegar a su límite de { $count } peticiones.
go-fish-score =
    { $rules ->
        [pairs]
            { $count ->
                [one] 1 pareja
               *[other] { $count } parejas
            }
       *[books]
            { $count ->
                [one] 1 cuarteto
               *[other] { $count } cuartetos
            }
    }
go-fish-won =
    { $who ->
        [you] ¡Ganaste!
        [me] Gané yo.
       *[other] Ganó { $name }.
    }
go-fish-won-duel =
    { $who ->
        [you] ¡Ganaste por { go-fish-score } a { $against }!
        [me] Gané yo, por { go-fish-score } a { $against }.
       *[other] Ganó { $name }, por { go-fish-score } a { $against }.
    }
go-fish-won-with =
    { $who ->
        [you] ¡Ganaste con { go-fish-score }!
       *[other] Ganó { $name } con { go-fish-score }.
    }
go-fish-draw = Hay empate a { go-fish-score }.
go-fish-winner =
    { $who ->
        [you] tú
       *[other] { $name }
    }
go-fish-shared-with = La victoria se reparte entre { $winners }, con { go-fish-score } por cabeza.
go-fish-own-score = Tú tienes { go-fish-score }.
go-fish-forfeited =
    { $who ->
        [you] Tenías { go-fish-score }, pero quien abandona no puede ganar.
       *[other] { $name } tenía { go-fish-score }, pero quien abandona no puede ganar.
    }

## Single events, for a log of the game

go-fish-event-asked =
    { $count ->
        [0] { go-fish-event-ask }. ¡A pescar!
       *[other]
            { $by_stand_in ->
                [true] { go-fish-event-ask } y se llevó { go-fish-taken }.
               *[false] { go-fish-event-ask } y { go-fish-took }.
            }
    }
go-fish-event-ask =
    { $by_stand_in ->
        [true]
            { $whom ->
                [you] La computadora, jugando por { go-fish-stood-in-for }, te pidió { go-fish-ranks }
               *[other] La computadora, jugando por { go-fish-stood-in-for }, le pidió { go-fish-ranks } a { $target }
            }
       *[false] { go-fish-asked }
    }
go-fish-event-drew =
    { $who ->
        [you] Pescaste { go-fish-card }.
       *[other] { $name } pescó { go-fish-card }.
    }
go-fish-event-dealt =
    { $who ->
        [you] Sacaste { go-fish-card } del mazo.
       *[other] { $name } sacó { go-fish-card } del mazo.
    }
go-fish-event-laid = { go-fish-who-laid } { go-fish-set }.
go-fish-event-skipped =
    { $who ->
        [you] Se te acabó el tiempo.
       *[other] A { $name } se le acabó el tiempo.
    }
go-fish-event-shared = Victoria compartida: { $winners }.

## Hints

go-fish-hint-ask =
    { $whom ->
        [me] Pídeme { go-fish-ranks }.
       *[other] Pídele { go-fish-ranks } a { $target }.
    }
go-fish-hint-seen =
    { $whom ->
        [me] Antes pedí { go-fish-ranks }, así que aún debo de tener.
       *[other] { $target } pidió { go-fish-ranks } antes, así que aún debe de tener.
    }
go-fish-hint-forced = No puedes pedir otra cosa, y { go-fish-odds }.
go-fish-hint-likeliest = Ninguna jugada tiene más posibilidades: { go-fish-odds }.
go-fish-hint-nearer-a-book = Con { $count } en la mano estás cerca del cuarteto, aunque haya jugadas más seguras: { go-fish-odds }.
go-fish-hint-discreet = Una jugada más segura revelaría más de tu mano, y { go-fish-odds }.
go-fish-odds =
    { $percent ->
        [0] esta casi nunca sale bien
        [1] esta sale bien 1 de cada 100 veces
        [100] esta es casi segura
       *[other] esta sale bien unas { $percent } de cada 100 veces
    }

## Refusals

go-fish-refused-game-over = Esta partida ya terminó.
go-fish-refused-not-started = La partida empieza cuando se haya unido todo el mundo.
go-fish-refused-not-your-turn = No es tu turno: le toca pedir al asiento { $turn }.
go-fish-refused-resigned = Ya abandonaste esta partida.
go-fish-refused-rank-not-held = Solo puedes pedir un valor que tengas en la mano, y no tienes { go-fish-ranks }.
go-fish-refused-target-needed = Puedes pedirle a más de un rival, así que indica a qué asiento le pides.
go-fish-refused-no-such-target = No puedes pedirle al asiento { $target }: no existe en esta mesa.
go-fish-refused-target-is-asker = No puedes pedirle al asiento { $target }: es el tuyo.
go-fish-refused-target-has-no-cards = No puedes pedirle al asiento { $target }: no tiene cartas.
go-fish-refused-already-joined = Ese asiento ya está ocupado.
go-fish-refused-already-dealt = Las cartas ya están repartidas.
go-fish-refused-nobody-to-play = Hacen falta dos para jugar, y todavía no hay nadie más.
go-fish-refused-unknown-rank = { $text } no es un valor de carta. Pide A, del 2 al 10, J, Q o K.
go-fish-refused-no-time-limit = Esta mesa no tiene límite de tiempo.
go-fish-refused-turn-not-over = A este turno aún le quedan { $seconds } s.
go-fish-refused-no-such-invitation = Esa invitación no existe.
go-fish-refused-started-without-you = En esa mesa ya se repartieron las cartas.
go-fish-refused-not-finished = Esta partida aún no ha terminado.
go-fish-setup-opponents = Una partida necesita de 1 a { $most } rivales, no { $asked }.
go-fish-setup-hand-size = Con { $seats } jugadores, una mano puede tener de 1 a { $most } cartas, no { $asked }.
