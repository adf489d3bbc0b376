lesson-text-empty =
    { $is_name ->
        [true] Ce nom est vide.
       *[false] Cette question est vide.
    }
lesson-text-too-long =
    { $is_name ->
        [true] Ce nom dépasse { $most } caractères.
       *[false] Cette question dépasse { $most } caractères.
    }
lesson-text-has-control =
    { $is_name ->
        [true] Ce nom contient un caractère de contrôle.
       *[false] Cette question contient un caractère de contrôle.
    }
lesson-same-animal = Mais { $guess }, c'est ce que je viens de proposer.
lesson-guessed-earlier = Mais j'ai déjà proposé { $guess }, et tu as dit non.
lesson-already-asked = J'ai déjà demandé « { $question } » Donne-moi une autre question, s'il te plaît.
lesson-needs-question = Il me faut une question, avec sa réponse, qui fasse la différence entre ton choix et ma proposition.
lesson-needs-answer = Il me faut la réponse à cette question.
lesson-neither-yes-nor-no = { $text } n'est ni un oui ni un non.
lesson-locked = Cet arbre est verrouillé, on ne peut donc rien lui apprendre.
lesson-barred = Un modérateur t'a interdit d'enrichir cet arbre.
lesson-being-edited = Un modérateur fait une grosse modification dans cet arbre. Réessaie dans un instant.
lesson-tree-full =
    { $limit ->
        [depth] L'arbre dépasserait sa limite de { $most } questions sur un même chemin.
        [records] L'arbre dépasserait sa limite de { $most } enregistrements.
        [file] L'arbre dépasserait sa limite de { $most } Mio par fichier.
       *[terms] L'arbre dépasserait sa limite de { $most } noms et questions.
    }
lesson-tree-replaced = L'arbre a été remplacé.
lesson-node-removed = Ce nœud a été supprimé.
lesson-taught-first = Quelqu'un a déjà donné une autre leçon à cet endroit.
