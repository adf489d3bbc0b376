## Statistics

aside-no-stats = Solo llevo estadísticas de las personas que una aplicación ha identificado.
aside-go-fish-stats =
    Pesca: { $won ->
        [one] 1 victoria
       *[other] { $won } victorias
    }, { $drawn ->
        [one] 1 empate
       *[other] { $drawn } empates
    }, { $lost ->
        [one] 1 derrota
       *[other] { $lost } derrotas
    }.
aside-animals-stats =
    { $title }: { $played ->
        [one] { $played } partida
       *[other] { $played } partidas
    }, { $taught ->
        [one] { $taught } lección
       *[other] { $taught } lecciones
    }.
aside-no-leaders = Aquí nadie ha terminado una partida todavía.
aside-leaders = Los mejores de aquí, sumando victorias y lecciones:
aside-leader =
    { $place }. { $name }: { $wins ->
        [one] { $wins } victoria en Pesca
       *[other] { $wins } victorias en Pesca
    }, { $taught ->
        [one] { $taught } lección
       *[other] { $taught } lecciones
    }
aside-unnamed = Alguien

## Moderation

aside-not-moderator = Solo un moderador puede hacer eso.
aside-no-proposals = No hay lecciones pendientes.
aside-proposal = { $number }. { $name } enseñó «{ $animal }».
aside-proposed-question =
    { $is_yes ->
        [true] Sí a «{ $question }»
       *[false] No a «{ $question }»
    }
aside-more-proposals = Hay más pendientes después de estas.
aside-which-proposal = ¿Cuál? Di «propuestas» para ver sus números.
aside-proposal-gone = Esa lección ya no está pendiente.
aside-approved = La lección { $number } queda aprobada.
aside-rejected = La lección { $number } queda rechazada.
aside-unknown-person = No conozco a nadie aquí con ese nombre. Prueba con una mención.
aside-several-people = Aquí hay varias personas con ese nombre. Indica a cuál te refieres con una mención.
aside-undone =
    { $count ->
        [0] { $name } no tiene cambios que deshacer.
        [one] Deshice 1 cambio de { $name }.
       *[other] Deshice { $count } cambios de { $name }.
    } Respuestas olvidadas: { $opinions }.
aside-not-undone =
    { $count ->
        [one] No se pudo deshacer 1 cambio. Hay más detalles en la lista de cambios del árbol.
       *[other] No se pudieron deshacer { $count } cambios. Hay más detalles en la lista de cambios del árbol.
    }
aside-need-rewording =
    { $count ->
        [one] 1 de sus preguntas se queda, porque de ella dependen lecciones posteriores. Reescríbela en la página web.
       *[other] { $count } de sus preguntas se quedan, porque de ellas dependen lecciones posteriores. Reescríbelas en la página web.
    }
aside-proposals-dropped =
    { $count ->
        [one] Descarté 1 lección suya que estaba pendiente.
       *[other] Descarté { $count } lecciones suyas que estaban pendientes.
    }
aside-barred = { $name } puede seguir jugando, pero ya no puede enseñar.
aside-unbarred = { $name } puede volver a enseñar.
aside-locked = Árbol bloqueado: cualquiera puede jugar, pero nadie puede enseñar.
aside-unlocked = Árbol desbloqueado: vuelvo a aprender.
aside-you-are-barred = Un moderador te prohibió enseñar aquí.
