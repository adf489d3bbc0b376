### A name may start with "le" or a vowel, so none follows "à", "de" or "que".

## The start

mystery-start =
    J'ai un secret : c'est { $one }. Pose-moi des questions (oui ou non) ou propose une réponse : chaque erreur te vaut un indice. Tu as { $turns ->
        [one] un tour
       *[other] { $turns } tours
    }.
mystery-start-daily = Voici le mystère du jour ({ $date }).

## Answers

mystery-answered =
    { $question } { $answer ->
        [yes] Oui.
        [no] Non.
        [sometimes] Parfois, ou en partie.
       *[unknown] Je ne sais pas, cela ne te coûte donc pas de tour.
    }
mystery-same-size = { $question } C'est à peu près pareil.
mystery-wrong =
    { $guess } Non, { $warmth ->
        [1] et tu gèles.
        [2] et c'est froid.
        [3] mais c'est tiède.
        [4] mais tu chauffes.
       *[5] mais tu brûles !
    }
mystery-too-broad = { $guess } Oui ! Mais de quelle sorte ?
mystery-clue = Un indice sur mon secret : { mystery-answered }
mystery-no-clue = Je n'ai pas de nouvel indice pour les distinguer.
mystery-repeat = Tu l'as déjà demandé, c'est donc gratuit.
mystery-standing =
    Il reste { $turns } tours et { $remaining ->
        [one] une seule possibilité
       *[other] { $remaining } possibilités
    }.
mystery-last-turn = Plus qu'un tour : propose une réponse !

## The end

mystery-solved =
    Oui, c'est { $secret } ! Tu as trouvé en { $turns ->
        [one] un tour
       *[other] { $turns } tours
    }.
mystery-out-of-turns = C'était le dernier tour.
mystery-out-of-moves = Une partie s'arrête après { $most } coups.
mystery-reveal = C'était { $secret }.
mystery-secret-removed = Un modérateur a supprimé mon secret : la partie s'arrête ici et ne compte pas. Tu peux en commencer une autre.
mystery-streak =
    Série : { $days ->
        [one] un jour
       *[other] { $days } jours
    }.
mystery-next-daily =
    { $is_own_date ->
        [true] Le prochain mystère du jour arrive à minuit.
       *[false] Le prochain mystère du jour arrive à minuit UTC.
    }
mystery-share-title = Mystère Parlor

## Texts that make no move

mystery-not-understood = Je ne connais ni cette question ni ce nom. Cela ne te coûte pas de tour : essaie avec d'autres mots.
mystery-unknown-name = Je ne connais pas ce nom, ce n'est donc pas la réponse. Cela ne te coûte pas de tour.
mystery-ask-yes-or-no = Je ne peux répondre que par oui ou par non.
mystery-did-you-mean = Je ne suis pas sûr de comprendre. Tu voulais peut-être dire { $choices }
mystery-try-asking = Tu pourrais demander { $choices }
mystery-quoted = « { $text } »

## Refusals

mystery-game-over = Cette partie est terminée.
mystery-move-removed = Un modérateur a supprimé cela. Tu ne perds pas de tour : essaie autre chose.
mystery-daily-played = Tu as déjà utilisé ton essai pour ce mystère du jour. Le prochain arrive demain.
mystery-lacks-animals = Cet arbre ne contient qu'une chose à deviner. Mystère en demande plusieurs, avec des faits qui les distinguent.
mystery-lacks-facts = Cet arbre a trop peu de faits pour Mystère, qui demande au moins { $fewest } réponses (oui ou non) sur son secret. Ajoute des questions ou importe un tableau.
mystery-lacks-differences = Cet arbre a trop peu de faits pour Mystère : rien ne s'y distingue de tout le reste. Ajoute des questions sur lesquelles ses entrées diffèrent.
