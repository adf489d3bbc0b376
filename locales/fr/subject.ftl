subject-an-animal = un animal
subject-animals = animaux
subject-guess = Est-ce { $name } ?
subject-question = { $text } ?
subject-bare-guess = La réponse est-elle « { $name } » ?
subject-bare-name = « { $name } »
subject-give-article = Donne le nom avec son article, comme dans « { $example } ».
