### A name may start with "le" or a vowel, so none follows "à", "de" or "que".

## Before a question or a guess

animals-think-of = Pense à { $one }.
animals-go-back = Revenons en arrière.
animals-think-again = Non ? Laisse-moi réfléchir.
animals-getting-warm = Alors je chauffe.
animals-go-on = Merci, je continue à chercher.
animals-taught-first = Quelqu'un m'a appris quelque chose ici avant toi, j'ai donc d'autres questions.
animals-part-changed = Un modérateur a modifié cette partie de l'arbre.
animals-tree-replaced = L'arbre a été remplacé, alors recommençons.
animals-draft-kept = J'ai gardé ta leçon comme brouillon.
animals-prompt-removed = Ma question a été supprimée. Réponds oui pour continuer.
animals-guess-after-question = Alors je propose tout simplement { $guess }. C'est ça ?

## Giving up

animals-give-up = Je donne ma langue au chat !
animals-what-was-it =
    { $is_animal ->
        [true] À quel animal pensais-tu ?
       *[false] À quoi pensais-tu ?
    }
animals-also-question =
    { $is_optional ->
        [true] Si tu veux, donne-moi aussi une question (oui ou non) pour faire la différence avec { $guess }, et la réponse dans ton cas.
       *[false] Donne-moi aussi une question (oui ou non) pour faire la différence avec { $guess }, et la réponse dans ton cas.
    }
animals-barred = Tu as gagné. Un modérateur t'a interdit d'enrichir cet arbre, je ne peux donc pas accepter de leçon.

## The end

animals-knew-it = Je le savais : { $animal } ! Merci d'avoir joué.
animals-learned = Merci ! C'était donc { $animal }. Je m'en souviendrai.
animals-learned-again = Merci ! Je connaissais déjà { $animal }, mais on m'avait donné la réponse inverse à « { $question } ». Désormais, je trouverai dans les deux cas.
animals-proposed = Merci ! Ta leçon est en attente de modération, et je l'apprendrai dès qu'elle sera approuvée.
animals-resigned = D'accord, on s'arrête là. Merci d'avoir joué.
animals-stumped = Là, je sèche ! Cet arbre est verrouillé, je ne peux donc rien apprendre.
animals-tree-deleted = L'arbre de cette partie a été supprimé, elle s'arrête donc ici.
animals-move-limit = Cette partie a trop duré, elle s'arrête donc ici.
animals-your-one =
    { $is_animal ->
        [true] ton animal
       *[false] ton choix
    }
animals-others-say =
    { $is_yes ->
        [true] La plupart des gens répondent oui à « { $question } »
       *[false] La plupart des gens répondent non à « { $question } »
    }
animals-expected =
    { $is_yes ->
        [true] Je m'attendais à un oui pour « { $question } »
       *[false] Je m'attendais à un non pour « { $question } »
    }

## Refusals

animals-game-over = Cette partie est finie.
animals-nothing-to-undo = Il n'y a rien à annuler.
animals-given-up = J'ai donné ma langue au chat. Tu peux m'apprendre la réponse, annuler ou abandonner.
animals-not-given-up = Je cherche encore, alors réponds d'abord à ma question.
animals-cannot-continue = Seule une partie de 20 questions à court de tours peut continuer, et jusqu'à { $most } tours au plus.
animals-unknown-answer = Cette réponse ne convient pas ici. Réponds { $open }.
animals-answer =
    { $answer ->
        [yes] oui
        [probably] probablement
        [unknown] je ne sais pas
        [probably_not] probablement pas
       *[no] non
    }

## Buttons

animals-label-yes = Oui
animals-label-probably = Probablement
animals-label-unknown = Je ne sais pas
animals-label-probably-not = Probablement pas
animals-label-no = Non
