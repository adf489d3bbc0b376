## Greeting and leaving

chat-hello = ¡Hola! Soy Parlor. Juego a la Pesca y adivino { $many }, o te dejo adivinar a ti.
chat-welcome = Puedes jugar, ver mi lista de { $many }, pedir las reglas o ayuda, o salir.
chat-know-some = Conozco { $count } { $many }, como { $names }.
chat-know-all =
    { $count ->
        [one] En mi lista solo está { $names }.
       *[other] Conozco { $count } { $many }: { $names }.
    }
chat-hello-again = ¡Hola! Estamos en plena partida.
chat-my-pleasure = ¡De nada!
chat-goodbye = ¡Adiós! Vuelve cuando tengas ganas de jugar.

## Choosing a game

chat-menu = ¿A qué jugamos: Pesca, { $title }, 20 preguntas, Misterio o el misterio del día?
chat-menu-again = ¿Jugamos otra vez? También puedes elegir Pesca, { $title }, 20 preguntas, Misterio o el misterio del día.
chat-gladly = ¡Con gusto!
chat-table-size = En una mesa puede haber de 1 a { $most } rivales.
chat-already-playing = Ya estamos jugando. Di «nueva partida» para abandonar esta y empezar otra.

## The game or a button is not as the person thinks

chat-game-gone = Nuestra última partida caducó o fue eliminada.
chat-moved-on = La partida ya avanzó desde entonces.
chat-stale-button = Ese botón ya se usó, o era para otra persona. Así están las cosas.
chat-nothing-to-undo = No hay ninguna partida en curso, así que no hay nada que deshacer.
chat-too-late-to-correct = Esa partida ya terminó, así que es tarde para cambiarlo.

## The rules

chat-all-rules =
    Pesca: pídeme cartas iguales a las tuyas y baja más parejas que yo.
    { $title }: piensa en { $one }. Yo adivino qué es y, si fallo, tú me enseñas.
    20 preguntas: lo mismo, pero perdono alguna respuesta equivocada.
    Misterio: pienso yo, y tú preguntas y adivinas. También hay uno cada día.
    Para saber más, di «reglas de pesca», «reglas de cuartetos», «reglas de { $many }» o «reglas de misterio».
chat-pairs-rules = Pesca con parejas: dos cartas del mismo valor forman una pareja, que se baja a la mesa. En tu turno, pide un valor que tengas en la mano. Si te dan la carta, vuelves a pedir. Si no, pescas una del mazo y termina tu turno. La partida acaba en cuanto alguien se queda sin cartas, y gana quien tenga más parejas.
chat-books-rules = Pesca con cuartetos: las cuatro cartas de un valor forman un cuarteto, que se baja a la mesa. En tu turno, pídele a un rival un valor que tengas en la mano, y te dará todas las cartas que tenga de ese valor. Si no tiene ninguna, pescas del mazo. Vuelves a pedir siempre que consigas lo que pediste, aunque sea del mazo. La partida acaba cuando se bajan los 13 cuartetos, y gana quien tenga más.
chat-classic-rules = { $title }: piensa en { $one } y responde a mis preguntas con sí o no, hasta que intente adivinar. Si me equivoco, dime qué era y una pregunta que lo distinga, y lo sabré para siempre.
chat-smart-rules = 20 preguntas: piensa en { $one }, y tengo hasta { $turns } turnos, entre preguntas e intentos, para adivinar qué es. Responde sí, no, probablemente, probablemente no o no sé; una respuesta equivocada no tiene por qué despistarme. Di «casi» si un intento se acerca. Si no acierto, déjame seguir, o dime qué era y lo aprenderé.

## Help

chat-menu-help = Di «pesca», «{ $many }» o «20 preguntas». Para adivinar tú, di «misterio» o «diario». La Pesca se juega con parejas o cuartetos, contra un máximo de cinco computadoras de nivel fácil, normal o experto: prueba «pesca con cuartetos contra 2 expertos». También puedes decir «lista», «reglas» o «salir».
chat-go-fish-help = { $advice } También puedes decir «pista», «mano», «marcador», «reglas» o «salir».
chat-animals-help = { $advice } También puedes decir «deshacer», «lista», «reglas» o «salir».
chat-not-followed = Perdón, no te entendí. { $advice }
chat-name-a-game = Elige un juego, o di «ayuda».
chat-ask-someone = Pide un valor que tengas en la mano, por ejemplo «reinas a computadora 2».
chat-ask-for-rank = Pide un valor que tengas en la mano, por ejemplo «¿tienes reinas?».
chat-name-a-computer = Elige una computadora por su número, o di «atrás».
chat-answer-finely = Responde sí, no, probablemente, probablemente no o no sé.
chat-answer-guess = Responde sí, no o casi.
chat-answer-plainly = Responde sí o no.
chat-just-the-name =
    { $is_animal ->
        [true] Dime solo el nombre de tu animal.
       *[false] Dime solo su nombre.
    }
chat-need-question =
    { $is_animal ->
        [true] Necesito una pregunta que se responda con sí o no, como «¿Puede volar?».
       *[false] Necesito una pregunta que se responda con sí o no, como «¿Es grande?».
    }
chat-yes-or-no = Aquí necesito un sí o un no, así que dime lo que te parezca más probable.

## Go Fish

chat-what-for = ¿Qué pides?
chat-what-from = ¿Qué le pides a { $name }?
chat-whom-for = ¿A quién le pides { go-fish-ranks }?
chat-only-ask = Solo puedes pedirle a { $names }.
chat-ask-is-final = Lo pedido no se puede deshacer: ya viste la respuesta.
chat-no-need-to-answer = No hace falta que me respondas cuando pido: tus cartas lo hacen por ti. Para abandonar esta partida y empezar otra, di «nueva partida».
chat-you = Tú
chat-standing =
    { $is_books ->
        [true] Cuartetos
       *[false] Parejas
    }: { $scores }. Mazo: { $pond }.
chat-hand = Tu mano: { $cards }
chat-hand-empty = No te quedan cartas en la mano.
chat-no-hand = No tienes cartas: no estamos jugando a la Pesca.
chat-no-score = No hay marcador hasta que juguemos.
chat-score =
    { $name }: { $is_books ->
        [true]
            { $sets ->
                [0] 0 cuartetos
                [one] 1 cuarteto ({ $laid })
               *[other] { $sets } cuartetos ({ $laid })
            }
       *[false]
            { $sets ->
                [0] 0 parejas
                [one] 1 pareja ({ $laid })
               *[other] { $sets } parejas ({ $laid })
            }
    }, { $held ->
        [one] 1 carta
       *[other] { $held } cartas
    } en la mano.

## Animals. A name may start with "el", so none follows "a" or "de".

chat-answered =
    { $count ->
        [one] Llevas 1 pregunta respondida.
       *[other] Llevas { $count } preguntas respondidas.
    }
chat-turn-number = ({ $turn }/{ $most })
chat-took-turns =
    { $count ->
        [one] Ha sido 1 turno.
       *[other] Han sido { $count } turnos.
    }
chat-give-up = ¡Me rindo!
chat-what-was-it = { animals-what-was-it }
chat-or-keep-going = O di «sigue», y lo intento un poco más.
chat-which-name = Solo puedo aprender un nombre a la vez. ¿Era { $names }?
chat-did-you-mean = ¿Quisiste decir { $known }? Di que no para dejar «{ $typed }».
chat-just-guessed = ¡Pero si es lo que acabo de decir! Si al final acerté, di «deshacer».
chat-guessed-earlier = ¡Pero si ya lo propuse antes y dijiste que no! Si al final acerté, di «deshacer» hasta volver allí.
chat-others = el resto de { $many }
chat-give-question =
    { $may_skip ->
        [true] Dame una pregunta de sí o no para distinguir entre { $animal } y { $other }, o di «omitir».
       *[false] Dame una pregunta de sí o no para distinguir entre { $animal } y { $other }.
    }
chat-open-question = Solo me sirve una pregunta que se responda con sí o no. Si la tuya lo es, repítela con su respuesta, por ejemplo «¿Es rojo o rosa? Sí».
chat-already-asked = Esa pregunta ya la hice, así que necesito otra.
chat-give-answer = ¿Y cuál es la respuesta para { $animal }? { $question }
chat-use-lesson =
    { $is_yes ->
        [true] Entiendo que la respuesta a «{ $question }» es sí.
       *[false] Entiendo que la respuesta a «{ $question }» es no.
    } ¿Uso eso para distinguir entre { $animal } y { $other }?

## Buttons. Typing a label must do the same as pressing it.

chat-button-play-again = Jugar otra vez
chat-button-go-fish = Pesca
chat-button-twenty-questions = 20 preguntas
chat-button-rules = Reglas
chat-button-list = Lista
chat-button-rank = { go-fish-label }
chat-button-hint = Pista
chat-button-back = Atrás
chat-button-close = Casi
chat-button-continue = Sigue
chat-button-skip = Omitir
chat-button-undo = Deshacer
chat-button-quit = Salir
chat-button-join = Unirme
chat-button-deal = Empezar
chat-button-add-computer = Añadir computadora
chat-button-choose-rules =
    { $rules ->
        [pairs] Parejas
       *[books] Cuartetos
    }
chat-button-leave = Dejar la mesa
chat-button-hand = Mi mano
chat-button-approve = Aprobar { $number }
chat-button-reject = Rechazar { $number }
