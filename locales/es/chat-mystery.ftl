## Rules and help

chat-mystery-rules = Misterio: pienso en { $one }, y tienes { $turns } turnos para descubrir qué es. Cada turno es una pregunta de sí o no, con tus propias palabras, o un intento. Un intento fallido te da una pista, y una pregunta que no sé responder no cuesta nada. Di «diario» para jugar el misterio del día: tienes una sola oportunidad, y si lo resuelves día tras día, sumas una racha.
chat-mystery-help = { $advice } También puedes decir «pista», «resumen», «reglas» o «me rindo».
chat-ask-or-name =
    { $is_animal ->
        [true] Haz una pregunta de sí o no, como «¿Puede volar?», o nombra un animal.
       *[false] Haz una pregunta de sí o no, o di qué crees que es.
    }

## In play

chat-mystery-ask-or-guess = ¡Pregunta o adivina!
chat-mystery-which-one = ¿Cuál? Púlsala o escríbela.
chat-mystery-nothing-known = Todavía no se sabe nada.
chat-mystery-misses = Intentos fallidos, del más caliente al más frío: { $names }.
chat-mystery-hint = Por lo que he dicho, podría ser { $names }. Prueba: un intento fallido te da una pista.
chat-mystery-no-hint = Prueba con un nombre: un intento fallido te da una pista.
chat-mystery-turn-is-final = Un turno no se puede deshacer: ya viste la respuesta.

## The daily game

chat-mystery-resumed = Volvemos al misterio de hoy.
chat-mystery-already-played = El misterio de hoy ya se jugó. Así terminó.
chat-mystery-next-in =
    { $hours ->
        [0] Es decir, en { $minutes } min.
       *[other] Es decir, en { $hours } h { $minutes } min.
    }
chat-mystery-next-is-ready = Ya está aquí: di «diario».

## In a group

chat-mystery-anyone-may-ask = Cualquiera puede preguntar o adivinar. Los turnos se comparten, y gana quien acierte primero.
chat-mystery-asker = { $name }:
chat-mystery-winner = ¡Gana { $name }!
chat-mystery-wants-to-give-up = { $name } quiere rendirse. Si alguien más dice «me rindo», daré la respuesta.

## Statistics

chat-mystery-stats = Misterios resueltos: { $solved }.
chat-mystery-solvers = Misterios resueltos:
chat-mystery-solver = { $place }. { $name }: { $solved }
chat-mystery-own-streak =
    Tu racha diaria es de { $days ->
        [one] { $days } día
       *[other] { $days } días
    }. Tu récord es { $best }.
chat-mystery-group-streak =
    La racha diaria del grupo es de { $days ->
        [one] { $days } día
       *[other] { $days } días
    }. Su récord es { $best }.
chat-mystery-no-streak = Todavía no hay racha. Empieza al resolver el misterio del día: di «diario».

## Buttons

chat-button-mystery = Misterio
chat-button-daily = Misterio del día
chat-button-recap = Resumen
chat-button-give-up = Rendirse
