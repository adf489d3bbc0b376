### Mystery on the web page. The English file explains the variables.

mystery = Misterio
home-mystery = Ahora pienso yo, y tú haces las preguntas. Cada día hay un misterio nuevo.
home-question = ¿Tiene rayas?
home-streak =
    { $streak ->
        [one] Racha de 1 día
       *[other] Racha de { $streak } días
    }
saved-mystery = Misterio con «{ $tree }»
saved-daily = El misterio del { $date } con «{ $tree }»

## Choosing a game

mystery-daily = Del día
mystery-free = Libre
mystery-today = Jugar el de hoy
mystery-another = Jugar otro
mystery-try-used = Ya usaste el intento de hoy en este árbol, y esa partida ya no existe. Mañana habrá otra.
mystery-wrong-date = La fecha de este dispositivo está mal. Corrígela para jugar el misterio del día.
mystery-rules =
    Haz una pregunta de sí o no con tus palabras, o escribe un nombre para adivinar.
    Cada una gasta un turno. Si no sé responder, es gratis.
    Si fallas un nombre, te doy una pista y te digo si vas frío o caliente.
    El misterio del día es el mismo para todos, y tienes un solo intento.

## Asking

mystery-of-date = El misterio del { $date }
mystery-opening = Estoy pensando en { $one }
mystery-how = Haz preguntas de sí o no, o adivina. Si fallas, te doy una pista.
mystery-box = Pregunta o adivina…
mystery-ask = Enviar
mystery-suggestions = Sugerencias
mystery-offers = Ideas para tu turno
mystery-guess = adivinar
mystery-guess-openers = es será un una el la los las quizás
mystery-moved-on = La partida había avanzado, así que eso no se preguntó. Así está ahora.
mystery-give-up = Rendirse
mystery-give-up-title = ¿Te rindes?
mystery-give-up-effect = La partida termina sin resolver y te muestro el secreto.

## Answers

mystery-answer =
    { $answer ->
        [yes] sí
        [no] no
        [sometimes] a veces
       *[unknown] no lo sé
    }
mystery-warmth =
    { $warmth ->
        [1] helado
        [2] frío
        [3] tibio
        [4] caliente
       *[5] te quemas
    }
mystery-clue = Pista:
mystery-no-clue = No tengo ninguna pista nueva que los distinga.
mystery-partly = O en parte: no es un sí ni un no claro.
mystery-repeat = Eso ya lo sabes
mystery-too-broad = Pero ¿de qué tipo? Concreta más.
mystery-broad = sí, pero concreta
mystery-free-turn = No te ha costado ningún turno.
mystery-turns-left =
    { $count ->
        [one] Último turno
       *[other] Quedan { $count } turnos
    }
mystery-remaining =
    { $count ->
        [one] Solo encaja uno
       *[other] Aún encajan { $count }
    }

## The end

mystery-ending =
    { $reason ->
        [solved]
            { $turns ->
                [one] ¡Resuelto en un turno!
               *[other] ¡Resuelto en { $turns } turnos!
            }
        [out_of_turns] Se acabaron los turnos. El secreto era…
       *[resigned] El secreto era…
    }
mystery-streak = Racha
mystery-best = Récord
mystery-next = El próximo en
mystery-wait =
    { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
mystery-share = Compartir
mystery-copied = Tu resultado está copiado. Pégalo donde quieras.
mystery-uncopied = Este navegador no copió tu resultado. Está seleccionado, para que lo copies tú.
