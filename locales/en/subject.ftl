## What a tree is about, unless it names another subject.

subject-an-animal = an animal
subject-animals = animals

# $name has its article, if it takes one and one is known.
subject-guess = Is it { $name }?
# Puts a taught question, which has no marks, between this language's.
subject-question = { $text }?
# The guess, and the name inside a sentence, when the name needs an article and none is known.
subject-bare-guess = Is the answer "{ $name }"?
subject-bare-name = "{ $name }"
# Asks a teacher for the article. $example is the tree's subject, in the tree's language.
subject-give-article = Please give the name with its article, as in "{ $example }".
