file-on-line = línea { $line }: { $cause }
file-empty = el archivo está vacío
file-foreign =
    el archivo { $kind ->
        [office] es un documento de Office antiguo o protegido con contraseña
        [compressed] está comprimido
        [pdf] es un PDF
        [rtf] es texto enriquecido
       *[utf32] está en UTF-32
    }; guárdalo como texto sin formato o CSV, en UTF-8
file-foreign-text =
    el archivo parece ser { $kind ->
        [json] JSON
        [xml] XML o HTML
        [yaml] YAML o un esquema con sangrías
       *[outline] un esquema con sangrías
    }; se esperaba una tabla (una cabecera y una fila por animal), records o preorder
file-bad-encoding = el texto no es { $encoding } válido
file-bad-name = el nombre { $text } { $fault }
file-bad-question = la pregunta { $text } { $fault }
file-text-empty = está en blanco
file-text-too-long = tiene más de { $most } caracteres
file-text-control = contiene un carácter de control

file-no-count = se esperaba el número de registros, pero aparece { $found }
file-wrong-count = el número de registros indicado es { $count }, pero el archivo tiene { $found }
file-not-a-record = se esperaba Q|pregunta|sí|no o G|animal, pero aparece { $found }
file-no-branches = se esperaban dos ramas, como en Q|pregunta|sí|no, pero aparece { $found }
file-bad-branch =
    la rama del { $is_yes ->
        [true] sí
       *[false] no
    } es { $found }, que no es el número de un registro (el primero es el 1)
file-no-records = no hay registros
file-points-nowhere = el registro { $from } apunta al registro { $to }, que no existe
file-cycle = el registro { $from } vuelve al registro { $to }, lo que forma un ciclo
file-reached-twice = al registro { $to } se llega dos veces, la segunda desde el registro { $from }
file-never-reached = al registro { $record } no se llega nunca desde el registro 1

file-no-tag = se esperaba Q: o A:, pero aparece { $found }
file-no-text-after-tag = falta el texto después de { $tag }
file-past-the-end = el árbol está completo, pero el archivo sigue con { $found }
file-missing-branches =
    el archivo termina y { $count ->
        [1] falta una rama,
       *[other] faltan { $count } ramas, la primera
    } bajo { $question } en la línea { $line }

file-workbook-as-tree = un libro solo se puede leer como tabla
file-not-a-workbook = el archivo es un zip, pero no un libro .xlsx ni .ods
file-damaged-workbook = no se puede leer el libro ({ $cause }); guárdalo de nuevo, o como CSV
file-empty-first-sheet = la primera hoja del libro está vacía
file-empty-sheet = la hoja { $sheet } está vacía

file-open-quote = unas comillas abren una celda y no se cierran
file-no-header = se esperaba un número de registros, Q: o A:, o la cabecera de una tabla (el animal y luego las preguntas) sobre sus filas, pero aparece { $found }
file-header-is-a-row = se esperaba una cabecera con preguntas, pero aparecen las respuestas de { $name }; añade una primera fila con un encabezado para cada columna
file-no-rows = la tabla no tiene filas bajo su cabecera
file-quiz = la columna { $column } contiene preguntas, así que el archivo parece un cuestionario; una tabla necesita varios animales, cada uno con su respuesta a cada pregunta
file-long-row = la fila tiene más celdas que la cabecera, a partir de { $text }; una celda que contiene el separador necesita comillas
file-no-column-of-names = ninguna columna contiene los nombres; pon el encabezado "nombre" a la que los tenga
file-no-name = la fila no tiene nombre en la columna { $column }; hay que ponerle uno o borrar la fila
file-blank-names = ninguna fila tiene nombre en la columna { $column }
file-blank-answers = la tabla no tiene ninguna columna de respuestas: sus celdas están en blanco
file-no-column-of-answers = la tabla no tiene ninguna columna de respuestas: en la columna { $column }, { $fault }

column-not-yes-or-no = { $example } no es sí, no, una fracción de 0 a 1 ni una celda en blanco
column-remarks = los textos como { $example } no dan ninguna pregunta
column-all-alike = todas las filas tienen { $example }
column-no-heading = en la línea { $line }, { $text } no tiene encabezado
column-blank = sus celdas están en blanco
column-uncomputed = sus fórmulas no tienen valores guardados, así que abre el libro en una hoja de cálculo y guárdalo de nuevo

file-limit-bytes = el archivo ocupa más de { $mebibytes } MiB
file-limit-records = el archivo tiene más de { $most } registros
file-limit-depth = el árbol tiene una profundidad de { $depth } preguntas, y el límite es { $most }
file-limit-cells = la tabla tiene más de { $most } celdas
file-limit-made-cells = con las preguntas que dan sus categorías y sus números, la tabla tiene más de { $most } celdas
file-limit-made-records = la tabla da un árbol de más de { $most } registros
file-limit-columns = la tabla tiene más de { $most } columnas
file-limit-parts = el libro tiene más de { $most } partes
file-limit-unpacked = el libro es demasiado grande al descomprimirlo, en { $part }; guarda su primera hoja como CSV
file-limit-ods-cells = las hojas del libro abarcan más de { $most } celdas; guarda la primera como CSV
file-limit-exported-bytes = como tabla, el árbol ocuparía más de { $mebibytes } MiB; expórtalo como records o preorder
file-limit-exported-cells = como tabla, el árbol ocuparía más de { $most } celdas; expórtalo como records o preorder

option-not-a-workbook = El archivo no es un libro, así que no tiene hojas que elegir.
option-not-a-sheet = El archivo no es una tabla, así que no tiene columnas que elegir.
option-unknown-sheet = El libro no tiene ninguna hoja { $sheet }. Sus hojas son { $sheets }.
option-unknown-heading = La tabla no tiene ninguna columna { $heading }. Sus encabezados son { $headings }.
option-skips-names = La columna { $column } hace falta para los nombres, y no se puede omitir.

warning-read-as = { $text } como { $reading }
warning-and-more = { $items } y { $count } más
warning-not-shown = Otros avisos, que no se muestran: { $count }.
warning-windows-1252 = El archivo no está en UTF-8 y se leyó como Windows-1252. Si la línea { $line } se ve mal, guárdalo como UTF-8.
warning-repeated-animals = Nombres que están en varios lugares: { $items }.
warning-repeated-questions = Preguntas repetidas en un mismo camino: { $items }.
warning-guesses-as-names = Las suposiciones escritas como preguntas se leyeron como nombres: { $items }.
warning-several-sheets = El libro tiene varias hojas. Solo se leyó la primera, { $sheet }.
warning-hidden-columns = Se omitieron las columnas ocultas: { $items }.
warning-turned = La columna { $column } contiene preguntas, así que se giró la tabla: sus encabezados se leyeron como los nombres.
warning-turned-with-margin = { warning-turned } Se omitieron las columnas anteriores.
warning-names-joined = Los nombres se formaron con las columnas { $first } y { $last }.
warning-rival-names = Los nombres se tomaron de la columna { $column }, pero también podrían estar en la columna { $rival }. Pon el encabezado "nombre" solo a la columna correcta.
warning-unlikely-names = Los nombres se tomaron de la columna { $column }, a falta de otra mejor. Pon el encabezado "nombre" a la columna correcta.

warning-above-header = La línea { $line } ({ $start }) está encima de la cabecera y se omitió.
warning-unsure-header = La línea { $line } ({ $start }) se tomó como la cabecera. Si no lo es, añade una primera fila con un encabezado para cada columna.
warning-note = La línea { $line } ({ $start }) es una nota o un total, y se omitió.
warning-totals = La línea { $line } ({ $start }) contiene totales y se omitió.
warning-empty-row = La línea { $line } ({ $start }) no tiene nombre ni respuestas, y se omitió.
warning-nameless-rows = Se omitieron las líneas sin nombre: { $items }.
warning-name-only = La línea { $line } ({ $start }) no tiene respuestas, pero se tomó como un nombre; bórrala si es un título.
warning-short-row = La línea { $line } ({ $start }) es más corta que la cabecera, así que sus últimas celdas quedan en blanco.
warning-spare-separator = La línea { $line } ({ $start }) tiene más separadores que la cabecera; comprueba que sus celdas están en las columnas correctas.
warning-bad-detail = Línea { $line }: la celda de { $heading } { $fault }, y se omitió.
detail-too-many-aliases = tiene más de { $most } nombres
detail-bad-alias = tiene un nombre que { $fault }
detail-semicolon = tiene un nombre con punto y coma
detail-not-an-emoji = no es un solo emoji
detail-not-a-number = no es un número mayor o igual que 0

warning-column-left-out = Se omitió la columna { $column }: { $fault }.
warning-column-repeated = La columna { $column } está repetida, y se hizo la media.
warning-uncomputed = En la columna { $column }, las fórmulas sin valor guardado se leyeron como desconocidas, la primera en la línea { $line }.
warning-rare-values = La columna { $column } tiene demasiados valores para preguntar por todos. Valores raros omitidos: { $count }.
warning-spellings-joined = Las grafías parecidas se leyeron como un solo valor: { $items }.
warning-ambiguous-number = En la columna { $column }, { $text } podría indicar miles o decimales, y se leyó como { $number }.
warning-fractions-as-shares = Las fracciones se leyeron como la proporción de gente que dice que sí: { $items }. Si son medidas, añade una unidad al encabezado, como en "peso (kg)".
warning-stray-cells =
    En la columna { $column }, { $text } en la línea { $line } no es { $expected ->
        [answer] sí ni no
        [category] un texto corto y sencillo
       *[number] un número como los demás
    }, y se leyó como { $more ->
        [0] desconocido
       *[other] desconocido, igual que { $more } más
    }.
warning-headings-worded = Los encabezados sin signo de interrogación se redactaron como preguntas: { $items }.
warning-columns-split = Las columnas de categorías o de números se convirtieron en preguntas: { $items }.
warning-blank-is-no = La tabla no tiene ningún "no", así que cada celda en blanco se leyó como no. Escribe ? para lo desconocido.
warning-minus-one-is-no = La tabla tiene 1, 0 y -1, así que -1 se leyó como no, y 0 como desconocido.
warning-cross-and-ring = La tabla tiene X y O. X se leyó como sí y O como no; si es al revés, escribe sí y no.
warning-cross-and-yes = La tabla tiene X además de sí, y X se leyó como sí.
