## Statistics

aside-no-stats = Je ne tiens de statistiques que pour les personnes qu'une application a identifiées.
aside-go-fish-stats =
    Pêche : { $won ->
        [one] { $won } victoire
       *[other] { $won } victoires
    }, { $drawn ->
        [one] { $drawn } égalité
       *[other] { $drawn } égalités
    }, { $lost ->
        [one] { $lost } défaite
       *[other] { $lost } défaites
    }.
aside-animals-stats =
    { $title } : { $played ->
        [one] { $played } partie
       *[other] { $played } parties
    }, { $taught ->
        [one] { $taught } leçon
       *[other] { $taught } leçons
    }.
aside-no-leaders = Personne n'a encore terminé de partie ici.
aside-leaders = Les meilleurs ici, victoires et leçons réunies :
aside-leader =
    { $place }. { $name } : { $wins ->
        [one] { $wins } victoire à la Pêche
       *[other] { $wins } victoires à la Pêche
    }, { $taught ->
        [one] { $taught } leçon
       *[other] { $taught } leçons
    }
aside-unnamed = Quelqu'un

## Moderation

aside-not-moderator = Seul un modérateur peut faire cela.
aside-no-proposals = Aucune leçon n'est en attente.
aside-proposal = { $number }. { $name } a proposé « { $animal } ».
aside-proposed-question =
    { $is_yes ->
        [true] Oui à « { $question } »
       *[false] Non à « { $question } »
    }
aside-more-proposals = D'autres attendent après celles-ci.
aside-which-proposal = Laquelle ? Dis « propositions » pour voir leurs numéros.
aside-proposal-gone = Cette leçon n'est plus en attente.
aside-approved = La leçon { $number } est approuvée.
aside-rejected = La leçon { $number } est rejetée.
aside-unknown-person = Je ne connais personne de ce nom ici. Utilise plutôt une mention.
aside-several-people = Plusieurs personnes portent ce nom ici. Mentionne celle que tu veux désigner.
aside-undone =
    { $count ->
        [0] Aucune modification faite par { $name } n'est à annuler.
        [one] J'ai annulé 1 modification faite par { $name }.
       *[other] J'ai annulé { $count } modifications faites par { $name }.
    } Réponses oubliées : { $opinions }.
aside-not-undone =
    { $count ->
        [one] { $count } modification n'a pas pu être annulée. La liste des modifications de l'arbre en dit plus.
       *[other] { $count } modifications n'ont pas pu être annulées. La liste des modifications de l'arbre en dit plus.
    }
aside-need-rewording =
    { $count ->
        [one] { $count } de ses questions reste, car des leçons plus récentes en dépendent. Reformule-la sur la page web.
       *[other] { $count } de ses questions restent, car des leçons plus récentes en dépendent. Reformule-les sur la page web.
    }
aside-proposals-dropped =
    { $count ->
        [one] J'ai écarté sa leçon en attente.
       *[other] J'ai écarté ses { $count } leçons en attente.
    }
aside-barred = { $name } peut toujours jouer, mais ne peut plus rien m'apprendre.
aside-unbarred = { $name } peut de nouveau m'apprendre des choses.
aside-locked = Arbre verrouillé : tout le monde peut jouer, mais personne ne peut rien m'apprendre.
aside-unlocked = Arbre déverrouillé : j'apprends de nouveau.
aside-you-are-barred = Un modérateur t'a interdit de donner des leçons ici.
