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
tabs = Vistas del árbol
tab-picture = Dibujo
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
namesake-merge = El árbol ya tiene «{ $known }». Al guardar, «{ $old }» se le une, con todo lo que se sabe de ambos.
namesake-here = El árbol ya tiene «{ $known }». Al guardar, este será otro de sus lugares.
namesake-alias = «{ $typed }» ya es otro nombre de «{ $known }».
namesake-consent = Eso es lo que quiero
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
changes-none = Nadie ha cambiado este árbol todavía.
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
        [true] Vuelve la importación. Todo lo que el árbol sabe ahora, también por las partidas, queda sin efecto hasta que la reviertas de nuevo. Sus ajustes no cambian.
       *[false] El árbol vuelve a lo que sabía antes de la importación. Todo lo aprendido desde entonces, también en las partidas, queda sin efecto hasta que reviertas esta reversión. Sus ajustes, como el tema, no cambian.
    }
revert-sets-aside = Esto queda sin efecto (lecciones incluidas: { $lessons }):
revert-skips = Esto no se puede revertir:
revert-keeps = De estas preguntas dependen lecciones posteriores, así que se quedan para que las reescribas:
revert-opinions = Opiniones que olvidará el modo astuto: { $count }.
revert-proposals = Lecciones pendientes que se rechazarán: { $count }.
reverted = Revertido.

## Review and bars

proposals = Pendientes de revisión
proposals-none = No hay lecciones pendientes.
proposal-gone = Esa lección ya no está pendiente. Otra persona se ha ocupado de ella.
approve = Aprobar
approve-title = ¿Aprobar esta lección?
approve-hint = Puedes corregirla antes.
approve-answer = Su respuesta
approved = Aprobada.
reject = Rechazar
reject-title = ¿Rechazar esta lección para siempre?
rejected = Rechazada.
bars = Personas vetadas
bars-none = No hay nadie vetado.
bar = Vetar
bar-title = ¿Vetar a { $player }?
bar-effect = Podrá seguir jugando con este árbol, pero no enseñarle. Se rechazan sus lecciones pendientes. Lo que ya enseñó se queda hasta que lo reviertas.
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
import-column = Los nombres salen de la columna «{ $column }».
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
