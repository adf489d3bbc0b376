### The web page. The English file explains the variables.

## Everywhere

go-fish = Pesca
animals = Animales
guessing = Adivina
tree = Árbol
navigation = Principal
page-language = Idioma
yes = Sí
no = No
you = Tú
cancel = Cancelar
close = Cerrar
save = Guardar
dismiss = Cerrar
show-more = Mostrar más
and-more = y { $count } más
loading = Cargando…
optional = Opcional.
field-required = Falta este dato.
failed = Algo salió mal
try-again = Reintentar
new-game = Nueva partida
play-again = Jugar otra vez
game-over = Fin de la partida
so-far = Hasta ahora
connection-lost = Se perdió la conexión. Reintentando…
server-busy = El servidor está ocupado. Reintentando…
server-unreachable = No se pudo conectar con el servidor.
server-status = El servidor respondió con el estado { $status }.

## The first screen

home-title = Toma asiento.
home-pitch = Tres juegos de toda la vida y una computadora que no hace trampas.
home-go-fish = Pide, pesca y forma parejas. Reta a la computadora o invita a tus amigos con un enlace.
home-deal = Repárteme cartas
home-guess = ¿Es un ornitorrinco?
home-animals = Piensa en un animal y lo adivinaré. Si no lo consigo, enséñamelo y la próxima vez lo sabré.
home-guess-anything = ¿Es…?
home-anything = Piensa en algo y lo adivinaré. Si no lo consigo, enséñamelo y la próxima vez lo sabré.
home-think = Ya pensé en uno
home-api = Todo esto funciona con una API REST que también puede usar tu página o tu chatbot.

## Games in progress

saved-title = Partidas en curso
saved-go-fish = Pesca con { $names }
saved-animals = Juego de adivinar con «{ $tree }»
saved-return = Volver
saved-leave = Abandonar
saved-forget = Olvidar
saved-gone = Esa partida caducó o fue eliminada.
saved-needs-key = Para volver, introduce una clave de la aplicación «{ $app }».
saved-needs-no-key = Para volver, quita tu clave.
leave-title = ¿Abandonar esta partida?
leave-effect = Te rindes y no podrás volver a ella.
saved-since = empezada el { $time }
saved-state =
    { $state ->
        [waiting] Esperando jugadores
        [own-turn] Te toca
       *[their-turn] No te toca
    }
leave-seat-effect = Aún no se ha repartido, así que tu sitio queda libre para quien llegue.
forget-effect = Este navegador ya no podrá volver a ella. No se avisa a los demás.

## Keys

key = Clave
key-title = Usar una clave
key-purpose = Con una clave juegas en su aplicación. Con una de moderación, también gestionas sus árboles.
key-field = Clave de API
key-kept = Solo se guarda en esta pestaña, hasta que la cierres. Tus partidas en curso siguen en la lista.
key-use = Usar esta clave
key-forget = Quitar la clave
key-held =
    { $role ->
        [moderator] Usas una clave de moderación de la aplicación «{ $app }».
       *[player] Usas una clave de juego de la aplicación «{ $app }».
    }
key-revoked = Tu clave ya no funciona.
key-revoked-how = Tu clave ya no funciona. Introduce otra o quítala.
key-refused = El servidor no acepta esta clave.
key-needed = Necesitas una clave
key-needed-how = Pide una clave de API a quien administre este servidor.
key-enter = Introducir una clave

## Cards

ranks =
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
rank =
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
suit =
    { $suit ->
        [clubs] tréboles
        [diamonds] diamantes
        [hearts] corazones
       *[spades] picas
    }
card-index =
    { $rank ->
        [ace] A
        [jack] J
        [queen] Q
       *[king] K
    }
card-ask = Pedir { ranks } ({ rank } de { suit })
laid-set =
    { $rules ->
        [books] cuarteto de { ranks }
       *[pairs] pareja de { ranks }
    }

## Choosing a game of Go Fish

new-go-fish = Nueva partida de Pesca
new-go-fish-resigns = Abandonarás la mesa en la que estás ahora.
rules = Reglas
rules-pairs = Parejas
rules-pairs-detail = Junta dos del mismo valor. Termina cuando alguien se queda sin cartas.
rules-books = Cuartetos
rules-books-detail = Junta las cuatro del mismo valor. Termina al bajar los 13 cuartetos.
opponent = Rival { $number }
opponent-none = Nadie
opponent-kind =
    { $kind ->
        [easy] Computadora fácil: pide al azar
        [normal] Computadora normal: recuerda seis peticiones
        [expert] Computadora experta: no olvida nada
       *[human] Alguien a quien invitas con un enlace
    }
name = Tu nombre
name-hint = Opcional. Lo verán los demás en la mesa.
name-hidden = Los demás no ven tu nombre, porque parece una palabrota, un enlace o una dirección.
limit = Tiempo por turno
limit-none = Sin límite
limit-seconds = { $count } segundos
limit-minutes = { $count } minutos
deal = Repartir

## Invitations

link-label = Enlace de invitación
link-copy = Copiar enlace
link-copied = Copiado
link-send = Enlace copiado. Envíaselo a tus amigos.
deal-now = Repartir a los que están
join-title = Tienes una invitación
join-company = Te espera un sitio en una mesa de Pesca, con { $names }.
join-take = Sentarme
join-held = Ya tienes sitio en esta mesa
join-return = Ir a mi sitio
join-another = Ocupar otro sitio
join-dead = Este enlace ya no sirve
join-dead-because =
    { $status ->
        [used] Su sitio está ocupado o ya se repartieron las cartas.
        [closed] La mesa se deshizo antes del reparto.
       *[unknown] Caducó o está incompleto, o su mesa necesita una clave de API.
    }
rematch-offer = Ofrecer la revancha
play-computer = Jugar contra la computadora
rematch-asked =
    { $count ->
        [one] { $names } quiere jugar otra vez.
       *[other] { $names } quieren jugar otra vez.
    }

## The table

table = La mesa
your-cards = Tus cartas
pond =
    { $count ->
        [0] El mazo está vacío
       *[other] { $count } en el mazo
    }
seat-score = { seat-cards } · { seat-sets }
seat-cards =
    { $cards ->
        [one] 1 carta
       *[other] { $cards } cartas
    }
seat-sets =
    { $rules ->
        [books]
            { $sets ->
                [one] 1 cuarteto
               *[other] { $sets } cuartetos
            }
       *[pairs]
            { $sets ->
                [one] 1 pareja
               *[other] { $sets } parejas
            }
    }
seat-level =
    { $level ->
        [easy] fácil
        [expert] experta
       *[normal] normal
    }
seat-resigned = se rindió
seat-ready = En la mesa
seat-empty = Aún no llega
memory = Recuerda quién pidió qué:
memory-you = tú
memory-itself = ella misma
ask = Pedir
ask-player = Pedir a { $name }
ask-cue =
    { $has_choice ->
        [true] Elige a quién pedir y luego una carta para pedir su valor.
       *[false] Elige una carta para pedir su valor.
    }
asking =
    { $asker ->
        [you] Pides…
        [stand-in] La computadora pide en su lugar…
       *[other] { $name } pide…
    }
speech-ask =
    { $by_name ->
        [true] { $name }, ¿tienes { ranks }?
       *[false] ¿Tienes { ranks }?
    }
speech-give = Aquí tienes.
speech-go-fish = ¡A pescar!
skip-ahead = Adelantar
time-left = Quedan { $time }
time-up = Se acabó tu tiempo: los demás pueden saltar tu turno.
skip-turn = Saltar su turno
hint = Pista
resign = Rendirme
resign-title = ¿Te rindes?
resign-effect = Ya no podrás ganar esta partida.
log = Jugadas, de la última a la primera
log-empty = Nada todavía.
rules-title = Cómo se juega
rules-steps =
    { $rules ->
        [books]
            Pide a otro jugador un valor que tengas.
            Si tiene cartas de ese valor, te las da todas y vuelves a pedir.
            Si no, ¡a pescar! Si pescas el valor que pediste, vuelves a pedir.
            Cuatro del mismo valor forman un cuarteto. Cuando se bajan los 13, gana quien tenga más.
       *[pairs]
            Pide a otro jugador un valor que tengas.
            Si lo tiene, formas la pareja y vuelves a pedir.
            Si no, ¡a pescar! Sacas una carta y pasa el turno.
            La partida termina cuando alguien se queda sin cartas. Gana quien tenga más parejas.
    }

## Animals

subject-animals = animales
subject-animal = un animal
stage = La partida
mode = Empezar una partida en este modo
mode-smart = Astuto
mode-smart-how = Sopeso cada respuesta, así que un error no me despista.
mode-classic = Clásico
mode-classic-how = Sigo mi árbol, con un sí o un no cada vez.
restart-title = ¿Empezar otra partida?
restart-effect = Esta se queda entre tus partidas en curso.
turn = Pregunta { $number }
turn-of = Pregunta { $number } de { $most }
confidence = Certeza: { $percent } %
your-answer = Tu respuesta
answer-close = ¡Casi!
answer-tag =
    { $answer ->
        [yes] sí
        [no] no
        [probably] probablemente
        [probably_not] probablemente no
        [close] casi
       *[unknown] no sé
    }
undo = Deshacer
stop = Terminar
stop-title = ¿Terminar esta partida?
stop-effect = Acaba aquí y no aprendo nada de ella.
keep-guessing = Sigue intentándolo
ending =
    { $reason ->
        [guessed] ¡Acerté!
        [learned] ¡Ahora ya lo sé!
        [proposed] Enviada a revisión
        [stumped] ¡Ganaste!
       *[other] Fin de la partida
    }
see-in-tree = Verlo en el árbol
differences = Estas respuestas tuyas me han sorprendido:
difference =
    { $people ->
        [0] Mis apuntes dicen que { difference-answer }.
        [one] Otra persona dijo que { difference-answer }.
       *[other] Con las respuestas de otras { $people } personas, esperaba un { difference-answer }.
    }
difference-answer =
    { $is_yes ->
        [true] sí
       *[false] no
    }
known-count =
    { $count ->
        [one] Solo conozco un nombre
       *[other] Conozco { $count } { $things }
    }
known-search = Buscar { $things }
known-none = Eso todavía no lo conozco.

## Teaching

lesson-animal =
    { $is_animal ->
        [true] Tu animal
       *[false] En qué pensabas
    }
lesson-article = Con su artículo, como en «{ $example }».
lesson-question = Una pregunta de sí o no que lo distinga de «{ $guess }»
lesson-question-alone = Una pregunta de sí o no sobre ello
lesson-example = Por ejemplo: ¿Tiene rayas?
lesson-answer =
    { $is_animal ->
        [true] La respuesta para tu animal
       *[false] La respuesta para lo que pensabas
    }
lesson-record = Para «{ $question }» recordaré:
lesson-displaced = Mi último intento es ahora «{ $guess }». Comprueba que tu pregunta distingue los dos y vuelve a responderla.
lesson-untaught = Esta partida avanzó en otra pestaña, así que no aprendí esta lección: { $lesson }
lesson-teach = Enseñar
spelling-title = ¿Quisiste decir…?
spelling-known = Conozco algo que se escribe parecido
spelling-alias = Otro nombre de «{ $name }»
spelling-refused = Dijiste que no era esto.
spelling-insist = No, «{ $typed }»
