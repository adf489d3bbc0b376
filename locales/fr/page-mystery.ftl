### Mystery on the web page. The English file explains the variables.

mystery = Mystère
home-mystery = Cette fois, je choisis et tu poses les questions. Il y a un nouveau mystère chaque jour.
home-question = Il a des rayures ?
home-streak =
    { $streak ->
        [one] Série de { $streak } jour
       *[other] Série de { $streak } jours
    }
saved-mystery = Mystère sur « { $tree } »
saved-daily = Le mystère du { $date } sur « { $tree } »

## Choosing a game

mystery-daily = Du jour
mystery-free = Libre
mystery-today = Jouer celui du jour
mystery-another = En jouer un autre
mystery-try-used = Tu as déjà utilisé l’essai du jour sur cet arbre, et cette partie n’existe plus. Reviens demain.
mystery-wrong-date = La date de cet appareil est fausse. Corrige-la pour jouer le mystère du jour.
mystery-rules =
    Pose une question fermée avec tes mots, ou écris un nom pour deviner.
    Chacune prend un tour. Si je ne sais pas répondre, c’est gratuit.
    Un mauvais nom te vaut un indice, et je te dis si tu chauffes.
    Le mystère du jour est le même pour tous, et tu n’as qu’un essai.

## Asking

mystery-of-date = Le mystère du { $date }
mystery-opening = Je pense à { $one }
mystery-how = Pose des questions fermées, ou devine. Une erreur te vaut un indice.
mystery-box = Demande ou devine…
mystery-ask = Envoyer
mystery-suggestions = Suggestions
mystery-offers = Des idées pour ton tour
mystery-guess = deviner
mystery-guess-openers = est-ce que c’est un une le la les l’
mystery-moved-on = La partie avait avancé, donc cette question n’a pas été posée. Voici où elle en est.
mystery-give-up = Abandonner
mystery-give-up-title = Abandonner ?
mystery-give-up-effect = La partie se termine sans être résolue, et je te montre le secret.

## Answers

mystery-answer =
    { $answer ->
        [yes] oui
        [no] non
        [sometimes] parfois
       *[unknown] je ne sais pas
    }
mystery-warmth =
    { $warmth ->
        [1] glacé
        [2] froid
        [3] tiède
        [4] chaud
       *[5] brûlant
    }
mystery-clue = Indice :
mystery-no-clue = Je n’ai pas de nouvel indice qui les distingue.
mystery-partly = Ou en partie : ce n’est ni un vrai oui ni un vrai non.
mystery-repeat = Tu le sais déjà
mystery-too-broad = Mais de quelle sorte ? Précise un peu.
mystery-broad = oui, mais précise
mystery-free-turn = Cela ne t’a coûté aucun tour.
mystery-turns-left =
    { $count ->
        [one] Dernier tour
       *[other] Encore { $count } tours
    }
mystery-remaining =
    { $count ->
        [one] { $count } possibilité
       *[other] { $count } possibilités
    }

## The end

mystery-ending =
    { $reason ->
        [solved]
            { $turns ->
                [one] Résolu en un tour !
               *[other] Résolu en { $turns } tours !
            }
        [out_of_turns] Plus de tours. Le secret était…
       *[resigned] Le secret était…
    }
mystery-streak = Série
mystery-best = Record
mystery-next = Le prochain dans
mystery-wait =
    { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
mystery-share = Partager
mystery-copied = Ton résultat est copié. Colle-le où tu veux.
mystery-uncopied = Ce navigateur n’a pas copié ton résultat. Il est sélectionné, pour que tu le copies toi-même.
