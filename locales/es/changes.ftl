change-taught = Enseñó «{ $animal }»
change-taught-with =
    { $is_yes ->
        [true] Enseñó «{ $animal }», con un sí a «{ $question }»
       *[false] Enseñó «{ $animal }», con un no a «{ $question }»
    }
change-reworded = Cambió «{ $from }» por «{ $to }»
change-described = Cambió los otros nombres o el emoji de «{ $name }»
change-deleted = Eliminó «{ $text }»
change-settled =
    { $answer ->
        [yes] Fijó «{ $question }» como «sí» para «{ $animal }»
        [no] Fijó «{ $question }» como «no» para «{ $animal }»
       *[sometimes] Fijó «{ $question }» como «a veces» para «{ $animal }»
    }
change-handed-back = Volvió a dejar «{ $question }» en manos de las respuestas para «{ $animal }»
change-facts = Cambió { $count } datos
change-added = Añadió «{ $text }»
change-imported-file = Importó { $records } registros de un archivo en formato { $format }
change-imported-tree = Copió { $records } registros del árbol { $tree }
change-imported-starter = Copió { $records } registros del árbol inicial
change-reverted = Cambios revertidos: { $changes }. Opiniones eliminadas: { $opinions }
change-imports-back = Importaciones recuperadas: { $count }
change-lessons-aside = Lecciones apartadas: { $count }

skip-already-reverted = Ya se revirtió.
skip-changed-again = Lo que cambió se ha vuelto a cambiar después.
skip-made-the-tree = Con esto se creó el árbol; elimina el árbol en su lugar.
skip-later-import = Una importación posterior lo reemplazó.
skip-only-import-back = La importación se recuperó, pero el resto de una reversión no se puede revertir.
skip-content-switched = El contenido del árbol se cambió después; revierte eso primero.
skip-is-a-revert = Una reversión solo se puede revertir si deshizo una importación y se elige por separado.
skip-animal-deleted = Su animal ya se eliminó.
skip-deleted-since = Lo que añadió o movió se ha eliminado después; revierte eso también.
skip-only-guess = Su animal es el único del árbol.
skip-in-deleted-branch = Está en una rama que se eliminó después; revierte eso también.
skip-lesson-imported = El contenido del árbol se reemplazó después y aún tiene su animal o su pregunta. Elimínalos o cámbialos a mano.
skip-edit-imported = El contenido del árbol se reemplazó después. Corrígelo a mano, o vuelve primero al contenido anterior.
skip-reworded-again = Ese texto se volvió a cambiar o se eliminó después.

revert-sets-aside = Esto cambia el contenido del árbol y aparta lo que ha aprendido: lecciones ({ $lessons }), otros cambios ({ $others }) y las respuestas de las partidas. { revert-way-back }
revert-way-back =
    { $is_import_back ->
        [true] Revierte otra vez la importación para recuperarlo.
       *[false] Revierte esta reversión para recuperarlo.
    }
