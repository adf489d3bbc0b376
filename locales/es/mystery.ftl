### A name may start with "el", so none follows "a" or "de".

## The start

mystery-start =
    Estoy pensando en { $one }. Hazme preguntas de sí o no, o intenta adivinarlo: cada fallo te da una pista. Tienes { $turns ->
        [one] un turno
       *[other] { $turns } turnos
    }.
mystery-start-daily = Este es el misterio del día { $date }.

## Answers

mystery-answered =
    { $question } { $answer ->
        [yes] Sí.
        [no] No.
        [sometimes] A veces, o en parte.
       *[unknown] No lo sé, así que no pierdes el turno.
    }
mystery-same-size = { $question } Son más o menos iguales.
mystery-wrong =
    { $guess } No. { $warmth ->
        [1] Frío, muy frío.
        [2] Frío.
        [3] Tibio.
        [4] Caliente.
       *[5] ¡Te quemas!
    }
mystery-too-broad = { $guess } ¡Sí! Pero ¿de qué tipo?
mystery-clue = Una pista sobre mi secreto: { mystery-answered }
mystery-no-clue = No tengo ninguna pista nueva que los distinga.
mystery-repeat = Eso ya lo preguntaste, así que no cuenta.
mystery-standing =
    Quedan { $turns } turnos y { $remaining ->
        [one] una sola posibilidad
       *[other] { $remaining } posibilidades
    }.
mystery-last-turn = Queda un turno: ¡intenta adivinarlo!

## The end

mystery-solved =
    ¡Sí, es { $secret }! Lo descubriste en { $turns ->
        [one] un turno
       *[other] { $turns } turnos
    }.
mystery-out-of-turns = Ese era el último turno.
mystery-out-of-moves = Una partida termina después de { $most } jugadas.
mystery-reveal = Estaba pensando en { $secret }.
mystery-secret-removed = Un moderador eliminó aquello en lo que pensaba, así que la partida termina aquí y no cuenta. Empieza otra, por favor.
mystery-streak =
    Racha: { $days ->
        [one] un día
       *[other] { $days } días
    }.
mystery-next-daily =
    { $is_own_date ->
        [true] El próximo misterio del día llega a medianoche.
       *[false] El próximo misterio del día llega a medianoche (UTC).
    }
mystery-share-title = Misterio de Parlor

## Texts that make no move

mystery-not-understood = No conozco esa pregunta ni ese nombre. No pierdes el turno: prueba con otras palabras.
mystery-unknown-name = No conozco ese nombre, así que no es la respuesta. No pierdes el turno.
mystery-ask-yes-or-no = Solo puedo responder sí o no.
mystery-did-you-mean = No sé si te entiendo. Quizá quisiste decir { $choices }.
mystery-try-asking = Podrías preguntar { $choices }.
mystery-quoted = «{ $text }»

## Refusals

mystery-game-over = Esta partida ha terminado.
mystery-move-removed = Un moderador eliminó eso. No pierdes el turno: prueba otra cosa.
mystery-daily-played = Ya usaste tu intento en este misterio del día. El próximo llega mañana.
mystery-lacks-animals = Este árbol solo tiene una cosa en la que pensar. Misterio necesita más, con datos que las distingan.
mystery-lacks-facts = Este árbol tiene muy pocos datos para Misterio, que necesita al menos { $fewest } respuestas de sí o no sobre su secreto. Añade preguntas o importa una hoja de cálculo.
mystery-lacks-differences = Este árbol tiene muy pocos datos para Misterio: nada en él se distingue de todo lo demás. Añade preguntas en las que sus entradas difieran.
