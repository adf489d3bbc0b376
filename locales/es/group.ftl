## To the whole channel

group-menu-help = Di «pesca» para abrir una mesa a la que otros puedan unirse, o «{ $many }» o «20 preguntas» para un juego de adivinar en el que cualquiera puede responder. Di «misterio» o «diario» para adivinar entre todos en qué pienso. También puedes decir «mis estadísticas», «racha», «clasificación» o «reglas».
group-table-help = Di «unirme» para sentarte, «añadir computadora» para sumar un rival, «parejas» o «cuartetos» para elegir las reglas, «dejar la mesa» para levantarte y «empezar» para repartir. «Quitar computadora» quita una.
group-ask-help = En tu turno, pídele a alguien un valor que tengas en la mano: su nombre y luego «¿tienes reinas?». También puedes decir «mano», «pista», «marcador» o «dejar la mesa».
group-filling = Pesca con { go-fish-rules }. { go-fish-at-the-table } Di «unirme» para sentarte, o «empezar» para repartir.
group-moderator-help = Un moderador también puede decir «propuestas», «bloquear» o «desbloquear», y «deshacer», «vetar» o «readmitir» mencionando a alguien. En la Pesca, puede «quitar» a un jugador o «cerrar la mesa».
group-play-again = Di «otra vez» para jugar de nuevo, o elige Pesca, { $title }, 20 preguntas, Misterio o el misterio del día.
group-need-two = Hacen falta dos para jugar. Espera a que alguien se una, o di «añadir computadora».
group-turn = Le toca a { $name }.
group-whom-for = { $name }, ¿a quién le pides { go-fish-ranks }?
group-someone = Alguien
group-thinking = { $name } está pensando en { $one }, y cualquiera puede responder. Di «solo yo» para que nadie más responda.
group-answered = { $name }: { $answer }.
group-now-books = Con cuatro o más, las parejas acaban muy pronto, así que ahora jugamos a cuartetos. Di «parejas» para volver.
group-not-dealt-in = Aún no he repartido, porque quizá ya no contemos con { $names }.
group-room-for-latecomer = Alguien ha pedido unirse, así que todavía no he repartido.
group-removed = { $name } ha quitado a { $removed } de la mesa.
group-only-thinker = Ahora solo responde { $name }. Para cambiarlo, di «todos pueden responder».
group-all-answer = Cualquiera puede responder.
group-ended-game = { $name } puso fin a la partida anterior.
group-teaching = { $name } me lo va a enseñar.
group-gave-lesson = { $name } me enseñó algo nuevo.

## Teaching, without quoting the lesson

group-did-you-mean = ¿Quisiste decir { $known }?
group-give-question =
    { $may_skip ->
        [true] Dame una pregunta de sí o no para distinguir entre lo que pensaste y { $other }, o di «omitir».
       *[false] Dame una pregunta de sí o no para distinguir entre lo que pensaste y { $other }.
    }
group-give-answer = Y para lo que pensaste, ¿la respuesta es sí o no?
group-use-lesson = ¿Uso eso como pregunta para distinguir entre lo que pensaste y { $other }?

## To the sender alone

group-no-table = No hay ninguna mesa abierta. Di «pesca» para abrir una.
group-no-such-player = No hay nadie así en la mesa.
group-computer-stays = Las cartas ya están repartidas, así que la computadora juega hasta el final.
group-name-a-player = Nombra a un jugador, o di «atrás».
group-say-leave = Para levantarte, di «dejar la mesa».
group-say-quit = Para terminar esta partida, di «salir».
group-say-end = Para terminar la partida para todos, di «terminar la partida».
group-say-undo = Para retirar la última respuesta, di «deshacer».
group-no-seats = Este juego no tiene asientos, así que no hace falta unirse.
group-only-thinker-may = Eso lo decide quien empezó esta partida.
group-only-moderator-ends = Solo un moderador puede terminar la partida para todos. Para levantarte tú, di «dejar la mesa».
group-skip-later = { $name } tiene { $seconds } segundos por turno. Después, cualquier mensaje hace que yo juegue en su lugar.
group-not-again = No te repartiré más cartas, salvo que vuelvas a unirte.
group-join-first = Primero di «unirme».
group-already-seated = Ya estás en la mesa. Di «empezar» cuando esté todo el mundo.
group-no-room =
    { $free ->
        [0] La mesa está llena.
        [one] En la mesa solo queda 1 asiento.
       *[other] En la mesa solo quedan { $free } asientos.
    }
group-not-dealt = Todavía no se han repartido las cartas.
group-already-dealt = Las cartas ya están repartidas. Puedes unirte a la próxima partida.
group-not-seated = No tienes cartas: no estás jugando en esta mesa.
group-not-your-turn = Le toca a { $name }, no a ti.
group-game-under-way = Aquí ya hay una partida en curso. Participa, o empieza otra cuando termine.
group-not-yours = Ahora mismo ese botón es para otra persona.
group-stale-button = La partida ya avanzó desde que apareció ese botón.
