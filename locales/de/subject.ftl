subject-an-animal = ein Tier
subject-animals = Tiere
subject-guess = Ist es { $name }?
subject-question = { $text }?
subject-bare-guess = Lautet die Lösung „{ $name }“?
subject-bare-name = „{ $name }“
subject-give-article = Nenn den Namen bitte mit Artikel, wie in „{ $example }“.
