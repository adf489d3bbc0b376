### Guest links and the leaderboard on the web page. See page.ftl.

## A guest

guest-title = Ven a jugar
guest-welcome = Te han invitado. Solo necesitas un nombre.
guest-name-hint = Los demás lo ven en la clasificación. Este navegador te recordará.
guest-join = Empezar a jugar
guest-back = ¡Hola de nuevo!
guest-continue = Jugar como { $name }
guest-someone-else = ¿Eres otra persona? Entra con tu propio nombre.
guest-playing = Estás jugando como «{ $name }». Si sales, abre tu enlace para volver.
guest-sign-out = Salir
guest-over = Tu enlace de invitación ya no funciona.
guest-over-how = Ha caducado, lo han anulado o te han quitado. Pide otro a quien te lo dio.
guest-refused =
    { $code ->
        [link_full] Este enlace está completo
        [link_closed] Este enlace ya no admite a nadie más
        [link_expired] Este enlace ha caducado
        [link_ended] Este enlace se ha anulado
       *[not_found] Este enlace es incorrecto o está incompleto
    }
guest-refused-how = Pregunta a quien te lo dio.

## The leaderboard

leaders = Clasificación
leaders-ranking = Ordenar por
leaders-by =
    { $by ->
        [taught] Lecciones
        [animals] Búho vencido
        [mystery] Misterios
       *[wins] Pesca
    }
leaders-none = Aún no hay nadie.
leaders-nameless = Alguien

## A moderator's links

links = Enlaces de invitación
links-purpose = Da un solo enlace a una clase o a un club. Cada persona escribe su nombre y juega con «{ $tree }», sin clave.
links-need-app = Los enlaces de invitación necesitan una clave de moderación de una aplicación propia, no de «public».
links-none = Este árbol aún no tiene enlaces de invitación.
links-make = Nuevo enlace
links-make-confirm = Crear el enlace
links-made = El enlace está listo para copiar.
links-label = Para quién es
links-label-hint = Opcional. Por ejemplo: 4.º B
links-most = Máximo de personas
links-life = Duración
links-days =
    { $count ->
        [one] 1 día
       *[other] { $count } días
    }
links-unlabelled = Enlace de invitación
links-address = Enlace para { $label }
links-state = { links-admits } · Personas: { $guests } de { $most } · Hasta el { $time }
links-admits =
    { $state ->
        [closed] Cerrado a nuevas personas
        [full] Completo
       *[open] Abierto
    }
links-code-unknown = Solo puede copiarlo el navegador que lo creó. Puedes crear otro: quienes entraron con este siguen jugando.
links-close = No admitir a nadie más
links-closed = El enlace ya no admite a nadie. Quienes entraron siguen jugando.
links-reopen = Volver a abrir
links-reopened = El enlace vuelve a admitir a más personas.
links-end = Anular
links-end-title = ¿Anular «{ $label }»?
links-end-effect = Todas las personas que entraron con él pierden el acceso para siempre. Lo que enseñaron se conserva.
links-ended = El enlace se ha anulado.
