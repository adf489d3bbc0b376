lesson-text-empty =
    { $is_name ->
        [true] Ese nombre está vacío.
       *[false] Esa pregunta está vacía.
    }
lesson-text-too-long =
    { $is_name ->
        [true] Ese nombre tiene más de { $most } caracteres.
       *[false] Esa pregunta tiene más de { $most } caracteres.
    }
lesson-text-has-control =
    { $is_name ->
        [true] Ese nombre contiene un carácter de control.
       *[false] Esa pregunta contiene un carácter de control.
    }
lesson-same-animal = ¡Pero si acabo de decir { $guess }!
lesson-guessed-earlier = ¡Pero si ya dije { $guess } y me respondiste que no!
lesson-already-asked = Ya pregunté «{ $question }». Dame otra pregunta, por favor.
lesson-needs-question = Necesito una pregunta, con su respuesta, que distinga lo que pensaste de lo que dije yo.
lesson-needs-answer = Necesito la respuesta a esa pregunta.
lesson-neither-yes-nor-no = { $text } no es ni un sí ni un no.
lesson-locked = Este árbol está bloqueado, así que no se le puede enseñar nada.
lesson-barred = Un moderador te prohibió enseñar en este árbol.
lesson-being-edited = Un moderador está haciendo un cambio grande en este árbol. Vuelve a intentarlo en un rato.
lesson-tree-full =
    { $limit ->
        [depth] Con eso, el árbol superaría su límite de { $most } preguntas en un mismo camino.
        [records] Con eso, el árbol superaría su límite de { $most } registros.
        [file] Con eso, el árbol superaría su límite de { $most } MiB por archivo.
       *[terms] Con eso, el árbol superaría su límite de { $most } nombres y preguntas.
    }
lesson-tree-replaced = El árbol fue reemplazado.
lesson-node-removed = Ese nodo fue eliminado.
lesson-taught-first = Alguien ya enseñó otra cosa ahí.
