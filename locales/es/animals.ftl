### A name may start with "el", so none follows "a" or "de".

## Before a question or a guess

animals-think-of = Piensa en { $one }.
animals-go-back = Volvamos atrás.
animals-think-again = ¿No? Déjame pensar un poco más.
animals-getting-warm = Entonces me estoy acercando.
animals-go-on = Gracias, seguiré intentándolo.
animals-taught-first = Alguien me enseñó algo aquí antes que tú, así que tengo más preguntas.
animals-part-changed = Un moderador cambió esta parte del árbol.
animals-tree-replaced = El árbol fue reemplazado, así que empecemos de nuevo.
animals-draft-kept = Guardé tu lección como borrador.
animals-prompt-removed = Lo que te pregunté fue eliminado. Responde sí para seguir.
animals-guess-after-question = Entonces digo simplemente que es { $guess }. ¿Acerté?

## Giving up

animals-give-up = ¡Me rindo!
animals-what-was-it =
    { $is_animal ->
        [true] ¿En qué animal estabas pensando?
       *[false] ¿En qué estabas pensando?
    }
animals-also-question =
    { $is_optional ->
        [true] Si quieres, dame también una pregunta de sí o no para distinguir entre lo que pensaste y { $guess }, y dime la respuesta en tu caso.
       *[false] Dame también una pregunta de sí o no para distinguir entre lo que pensaste y { $guess }, y dime la respuesta en tu caso.
    }
animals-barred = Ganaste. Un moderador te prohibió enseñar en este árbol, así que no puedo aceptar tu lección.

## The end

animals-knew-it = ¡Lo sabía: { $animal }! Gracias por jugar.
animals-learned = ¡Gracias! Así que era { $animal }. Lo recordaré.
animals-learned-again = ¡Gracias! Así que era { $animal }. Ya me lo habían enseñado, pero con la respuesta contraria a «{ $question }». Ahora acertaré por los dos caminos.
animals-proposed = ¡Gracias! Tu lección está pendiente de moderación, y la aprenderé en cuanto se apruebe.
animals-resigned = De acuerdo, lo dejamos aquí. Gracias por jugar.
animals-stumped = ¡Me ganaste! Este árbol está bloqueado, así que no puedo aprender.
animals-tree-deleted = El árbol de esta partida fue eliminado, así que termina aquí.
animals-move-limit = Esta partida se alargó demasiado, así que termina aquí.
animals-your-one =
    { $is_animal ->
        [true] tu animal
       *[false] lo que pensaste
    }
animals-others-say =
    { $is_yes ->
        [true] La mayoría responde que sí a «{ $question }».
       *[false] La mayoría responde que no a «{ $question }».
    }
animals-expected =
    { $is_yes ->
        [true] Esperaba un sí a «{ $question }».
       *[false] Esperaba un no a «{ $question }».
    }

## Refusals

animals-game-over = Esta partida ya terminó.
animals-nothing-to-undo = No hay nada que deshacer.
animals-given-up = Ya me rendí. Puedes enseñarme, deshacer o abandonar.
animals-not-given-up = Todavía no me rindo, así que responde primero a mi pregunta.
animals-cannot-continue = Solo puede seguir una partida de 20 preguntas que se haya quedado sin turnos, y hasta { $most } turnos como máximo.
animals-unknown-answer = Esa respuesta no sirve aquí. Responde { $open }.
animals-answer =
    { $answer ->
        [yes] sí
        [probably] probablemente
        [unknown] no sé
        [probably_not] probablemente no
       *[no] no
    }

## Buttons

animals-label-yes = Sí
animals-label-probably = Probablemente
animals-label-unknown = No sé
animals-label-probably-not = Probablemente no
animals-label-no = No
