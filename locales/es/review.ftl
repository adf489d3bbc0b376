review-full-for-person = Ya tienes demasiadas lecciones pendientes de moderación. Vuelve a intentarlo cuando las hayan revisado.
review-full-for-tree = Ya hay demasiadas lecciones pendientes de moderación. Vuelve a intentarlo más tarde.

review-already-approved = Un moderador ya aprobó esa lección.
review-not-waiting = Esa lección no está pendiente. Puede que un moderador ya la haya atendido.
review-question-taken = El árbol ya pregunta eso, y después dice «{ $guess }». Escribe una pregunta que distinga a los dos.

review-import-flagged = Textos marcados como obscenos o como una dirección: { $count }, por ejemplo { $examples }. Se importan, y el informe de estado los enumera.
review-import-unchecked = No se comprobó si los primeros { $count } textos son obscenos.
review-quoted = «{ $text }»
