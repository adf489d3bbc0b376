subject-an-animal = un animal
subject-animals = animales
subject-guess = ¿Es { $name }?
subject-question = ¿{ $text }?
subject-bare-guess = ¿La respuesta es «{ $name }»?
subject-bare-name = «{ $name }»
subject-give-article = Dime el nombre con su artículo, como en «{ $example }».
