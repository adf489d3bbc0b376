change-taught = A appris « { $animal } » au jeu
change-taught-with =
    { $is_yes ->
        [true] A appris « { $animal } » au jeu, avec oui à « { $question } »
       *[false] A appris « { $animal } » au jeu, avec non à « { $question } »
    }
change-reworded = A reformulé « { $from } » en « { $to } »
change-described = A modifié les autres noms ou l'emoji de « { $name } »
change-deleted = A supprimé « { $text } »
change-settled =
    { $answer ->
        [yes] A fixé « { $question } » à « oui » pour « { $animal } »
        [no] A fixé « { $question } » à « non » pour « { $animal } »
       *[sometimes] A fixé « { $question } » à « parfois » pour « { $animal } »
    }
change-handed-back = A rendu « { $question } » aux réponses recueillies pour « { $animal } »
change-facts = A modifié { $count } faits
change-added = A ajouté « { $text } »
change-imported-file = A importé { $records } entrées d'un fichier au format { $format }
change-imported-tree = A copié { $records } entrées de l'arbre { $tree }
change-imported-starter = A copié { $records } entrées de l'arbre de départ
change-reverted = Modifications annulées : { $changes }. Avis retirés : { $opinions }
change-imports-back = Imports rétablis : { $count }
change-lessons-aside = Leçons mises de côté : { $count }

skip-already-reverted = Cette modification a déjà été annulée.
skip-changed-again = Ce qu'elle a changé a de nouveau été modifié depuis.
skip-made-the-tree = C'est elle qui a créé l'arbre ; supprime plutôt l'arbre.
skip-later-import = Un import plus récent l'a remplacée.
skip-only-import-back = L'import est rétabli, mais le reste d'une annulation ne peut pas être annulé.
skip-content-switched = Le contenu de l'arbre a été changé depuis ; annule d'abord cela.
skip-is-a-revert = Une annulation ne peut être annulée que si elle portait sur un import et qu'on la choisit elle-même.
skip-animal-deleted = Son animal a déjà été supprimé.
skip-deleted-since = Ce qui a été ajouté ou déplacé a été supprimé depuis ; il faut aussi annuler cette suppression.
skip-only-guess = Son animal est le seul de l'arbre.
skip-in-deleted-branch = Elle se trouve dans une branche supprimée depuis ; annule aussi cette suppression.
skip-lesson-imported = Le contenu de l'arbre a été remplacé depuis et contient encore son animal ou sa question. Supprime-les ou reformule-les à la main.
skip-edit-imported = Le contenu de l'arbre a été remplacé depuis. Corrige à la main, ou reviens d'abord au contenu précédent.
skip-reworded-again = Ce texte a de nouveau été reformulé ou a été supprimé depuis.

revert-sets-aside = Cela change le contenu de l'arbre et met de côté ce qu'il a appris : leçons ({ $lessons }), autres modifications ({ $others }) et réponses des parties. { revert-way-back }
revert-way-back =
    { $is_import_back ->
        [true] Annule de nouveau l'import pour le retrouver.
       *[false] Annule cette annulation pour le retrouver.
    }
