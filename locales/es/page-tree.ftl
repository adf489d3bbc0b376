### The Tree screen of the web page, with moderation. See page.ftl.

## The tree

tree-title = El árbol
tree-size = { tree-names } · { tree-records }
tree-names =
    { $count ->
        [one] 1 nombre
       *[other] { $count } { $things }
    }
tree-records =
    { $records ->
        [one] 1 registro
       *[other] { $records } registros
    }
tree-locked = bloqueado
tree-review =
    { $value ->
        [none] sin revisión
        [all] se revisa toda lección
       *[flagged] se revisa lo sospechoso
    }
tree-play = Jugar
tabs = Vistas del árbol
tab-picture = Dibujo
tab-facts = Datos
tab-report = Informe
tab-health = Estado
refresh-failed = Puede que esta pantalla no esté al día. { $cause }
tree-root = Toda partida clásica empieza aquí. Elige una pregunta para abrirla.
picture = Preguntas y nombres
selected = Selección
legend-path = Tu partida
legend-new = Recién aprendido
search = Busca un nombre o una pregunta
search-none = No hay coincidencias en este árbol.
names-all = Todos los nombres
names-filter = Filtrar los nombres
smart-only = solo modo astuto
gone = Eso ya no está en el árbol, que se muestra tal como está ahora.
term-name = Nombre
term-question = Pregunta
term-also = Otros nombres: { $names }.
term-aliases = Otros nombres
term-aliases-hint = Separados por punto y coma.
term-emoji = Emoji
term-places =
    { $count ->
        [0] Solo lo conoce el modo astuto, así que no sale en el dibujo.
        [one] Aparece en un lugar del árbol.
       *[other] Aparece en { $count } lugares del árbol.
    }

## Editing

reword = Reescribir
reword-where = Dónde
reword-here = Solo aquí
reword-everywhere = En los { $count } lugares
reword-suggested = Esta pregunta la enseñó alguien de buena fe. Sustituiría a «{ $text }».
reword-answer = Para { $animal }, la respuesta será { $answer }.
merge-effect = El árbol ya tiene «{ $known }». Al guardar, «{ $old }» se le une.
merge-consent = Unir los dos
edit = Editar
edit-effect = Cambia en todo el árbol.
saved = Guardado.
delete = Eliminar
delete-title = ¿Eliminar?
delete-node =
    { $kind ->
        [guess] Se elimina «{ $text }» de este lugar, junto con la pregunta de arriba. Puedes revertirlo.
       *[question] Se elimina «{ $text }» y todo lo que hay debajo, junto con la pregunta de arriba. Puedes revertirlo.
    }
delete-term = Se elimina «{ $text }» de todas partes, también del modo astuto. Puedes revertirlo.
delete-loses =
    { $count ->
        [one] El árbol pierde 1 nombre:
       *[other] El árbol pierde { $count } nombres:
    }
deleted = Eliminado.

## Changes

changes = Cambios
changes-none = Todavía no hay cambios.
changes-by = Solo los de { $author }
changes-everyone = Ver todos
changes-need-key = Con una clave de moderación puedes crear e importar árboles, revisar lecciones, reescribir, eliminar y revertir.
change-by = { change-kind } de { $author } · { $time }
change-kind =
    { $kind ->
        [lesson] lección
        [edit] edición
        [deletion] eliminación
        [import] importación
        [revert] reversión
       *[other] cambio
    }
change-reverted = revertido
change-set-aside = sin efecto
change-reword = Reescribir «{ $text }»
author-erased = alguien cuyos datos se borraron
revert = Revertir
revert-author = Revertir todo lo suyo
revert-title =
    { $count ->
        [0] ¿Revertir las partidas de esta persona?
        [one] ¿Revertir 1 cambio?
       *[other] ¿Revertir { $count } cambios?
    }
revert-nothing = No se puede revertir nada
revert-late = No se revirtió nada. Otra persona ya lo había hecho.
revert-takes = Se revertirá esto:
revert-switches =
    { $is_reinstating ->
        [true] Vuelve la importación, con su tema y su idioma. Todo lo que el árbol sabe ahora, también por las partidas, queda sin efecto hasta que la reviertas de nuevo.
       *[false] El árbol vuelve a lo que sabía antes de la importación, y al tema y el idioma que tenía. Todo lo aprendido desde entonces, también en las partidas, queda sin efecto hasta que reviertas esta reversión.
    }
revert-sets-aside = Esto queda sin efecto (lecciones incluidas: { $lessons }):
revert-skips = Esto no se puede revertir:
revert-keeps = De estas preguntas dependen lecciones posteriores, así que se quedan para que las reescribas:
revert-drops = Se queda «{ $text }» y se va «{ $honest }». Después podrás poner ese texto en su lugar.
revert-opinions = Opiniones que olvidará el modo astuto: { $count }.
revert-proposals = Lecciones pendientes que se rechazarán: { $count }.
reverted = Revertido.

## Review and bars

proposals = Pendientes de revisión
proposals-none = No hay lecciones pendientes.
proposal-guess = Intento fallido: { $guess }
proposal-gone =
    { $is_approved ->
        [true] Otra persona ya ha aprobado esa lección.
       *[false] Esa lección ya se había rechazado.
    }
approve = Aprobar
approve-title = ¿Aprobar esta lección?
approve-hint = Puedes corregirla antes.
approve-separates = Debe distinguirlo de «{ $guess }», el intento fallido.
approve-answer = Su respuesta
approved = Aprobada.
reject = Rechazar
reject-title = ¿Rechazar esta lección para siempre?
rejected = Rechazada.
bars = Personas vetadas
bars-none = No hay nadie vetado.
bar = Vetar
bar-title = ¿Vetar a { $player }?
bar-effect = Podrá seguir jugando con este árbol, pero no enseñarle. Lo que ya enseñó se queda hasta que lo reviertas.
bar-rejects =
    { $count ->
        [0] No tiene lecciones pendientes.
        [one] Su lección pendiente se rechaza para siempre.
       *[other] Sus { $count } lecciones pendientes se rechazan para siempre.
    }
bar-address = Todos los de una dirección
bar-address-title = ¿Vetar a todos los de esta dirección?
bar-address-effect = { $player } no es una persona. Son todos los que juegan sin clave desde esa dirección de red, que puede ser una clase entera.
barred = Veto aplicado.
bar-lift = Levantar el veto
bar-lifted = Veto levantado.

## Whole trees

lock = Bloquear
locked = Bloqueado: no aprende nada de quienes juegan.
unlock = Desbloquear
unlocked = Desbloqueado.
settings = Ajustes
subject-one = Hay que pensar en
subject-one-hint = Por ejemplo: un país
subject-many = En plural
subject-many-hint = Por ejemplo: países
names = Al adivinar, pregunto
names-common = ¿Es una pera?
names-proper = ¿Es Perú?
tree-language = Idioma de sus textos
review = Lecciones que esperan revisión
review-hint = Para menores, elige «Todas». Ningún filtro lo detecta todo.
review-kind =
    { $value ->
        [none] Ninguna
        [all] Todas
       *[flagged] Las que tienen groserías, enlaces o direcciones
    }
make = Crear
tree-name = Nombre del nuevo árbol
tree-make = Nuevo árbol
tree-make-effect = Empieza con una pregunta y dos animales. Para otro tema, importa un archivo.
tree-copy = Copiar
tree-copy-title = Copiar «{ $name }»
tree-copy-effect = La copia tiene sus preguntas, su tema y todo lo que sabe su modo astuto.
tree-delete = Eliminar el árbol
tree-delete-effect =
    { $is_built_in ->
        [true] «{ $name }» empieza de nuevo, sin lo aprendido ni sus cambios. No se puede revertir.
       *[false] «{ $name }» se elimina para siempre, con sus cambios, y sus partidas terminan. No se puede revertir.
    }

## Files

files = Archivos
format = Formato
export = Exportar
export-format =
    { $format ->
        [records] Registros numerados
        [preorder] Líneas Q: y A:
        [table] Tabla CSV de los caminos
       *[knowledge] Tabla CSV de todo lo que sabe
    }
export-extent =
    { $format ->
        [knowledge] Todo lo que sabe el modo astuto, con otros nombres y emojis. No incluye la forma del árbol, sus ajustes ni sus cambios.
        [table] Las respuestas que llevan a cada nombre en una partida clásica. No incluye lo demás que sabe el modo astuto, otros nombres ni emojis, ni la forma del árbol, sus ajustes o sus cambios.
       *[other] Todo el árbol que siguen las partidas clásicas. No incluye lo demás que sabe el modo astuto, otros nombres, emojis, ajustes ni cambios.
    }
import = Importar
import-file = Archivo para importar
import-file-hint = Una hoja de cálculo o un árbol exportado. Verás su contenido antes de que cambie nada.
import-name = Importar como
import-name-hint = Un nombre nuevo crea un árbol. El de un árbol existente reemplaza su contenido.
import-make-title = ¿Crear «{ $name }»?
import-replace-title = ¿Reemplazar «{ $name }»?
import-replace-effect = Reemplaza todo lo que sabe (nombres: { $count }). Las partidas en curso empiezan de nuevo. Puedes revertirlo.
import-holds = Nombres en el archivo: { $names }. Registros: { $records }.
import-sheet = Hoja
import-names = Columna de los nombres
import-unheaded = La que no tiene encabezado
import-skip = Columnas que se omiten
import-questions = Preguntas creadas con sus columnas: { $count }
import-warnings = Avisos:
imported = Importado.
replace = Reemplazar

## The health report

health-guesses = nombres en el árbol clásico
health-mean-depth = preguntas antes de adivinar, de media
health-max-depth = preguntas como máximo
health-fine = No hay nada que arreglar en este árbol.
health-flagged = Señalado por el filtro
health-reason =
    { $reason ->
        [contact] Un enlace, una dirección o un teléfono
       *[obscene] Una grosería
    }
health-unchecked = Textos antiguos que el filtro no ha leído: { $count }.
health-reword = Preguntas por reescribir
health-reword-why = Se eliminó el nombre con el que se enseñó.
health-animals = Nombres en varios lugares
health-questions = Preguntas repetidas en un mismo camino
health-place = Lugar { $number }
health-show = Ver

## The grid of facts

facts-grid = Lo que cree el árbol
facts-find-name = Buscar nombre
facts-find-question = Buscar pregunta
facts-swap = Invertir ejes
facts-how = Elige una casilla para ver qué cree el árbol. Muévete con las flechas.
facts-how-to-settle = Elige una casilla para fijarla. Con el teclado, las flechas mueven, { $yes }, { $no } y { $sometimes } fijan, y Supr libera.
legend-evidence = según archivos y partidas
legend-settled = fijado por la moderación
fact-answer =
    { $answer ->
        [yes] sí
        [no] no
       *[sometimes] a veces
    }
fact-settled-label = { $answer }, fijado
fact-unknown-label = se desconoce
fact-unknown = El árbol aún no sabe nada de esto.
fact-evidence = Los indicios dan un { $percent } % al sí.
fact-settled = Fijado en «{ $answer }». Las partidas no lo cambian.
fact-settle = Fijar este dato
fact-hand-back = Liberar
add = Añadir
added = Añadido.
add-animal = Añadir nombre
add-animal-similar = Se parece más a
add-animal-similar-hint = Empieza con los datos de este nombre conocido. Luego corrige en la tabla los que sean distintos.
add-animal-unknown = El árbol no conoce «{ $typed }».
add-question = Añadir pregunta
add-question-ticked = La respuesta es sí para estos (marcados: { $count })
add-question-others = Para todos los demás
add-question-blank = Dejar en blanco

## The report of games

report-since = Periodo
report-period =
    { $days ->
        [0] Desde siempre
        [1] Hoy
       *[other] Los últimos { $days } días
    }
report-games = partidas terminadas
report-found = adivinadas
report-not-found = sin adivinar
report-disputed = Datos discutidos
report-disputed-none = Nadie contradice al árbol.
report-dispute =
    { $people ->
        [one] El árbol da un { $known } % al sí. Una persona, un { $said } %.
       *[other] El árbol da un { $known } % al sí. { $people } personas, un { $said } %.
    }
report-check = Revisar
report-missed = Lo que más se falla
report-missed-none = No se ha fallado nada.
report-times =
    { $times ->
        [one] Fallado una vez
       *[other] Fallado { $times } veces
    }
report-facts = Sus datos
report-players = Quién ha jugado
report-players-none = Nadie ha terminado una partida.
report-player = Partidas: { $games } · Lecciones: { $taught }
report-changes = Sus cambios
