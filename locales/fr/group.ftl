## To the whole channel

group-menu-help = Dis « pêche » pour ouvrir une table que d'autres pourront rejoindre, ou bien « { $many } » ou « 20 questions » pour un jeu de devinettes où tout le monde peut répondre. Dis « mystère » ou « mystère du jour » pour deviner ensemble à quoi je pense. Tu peux aussi dire « mes stats », « ma série », « classement » ou « règles ».
group-table-help = Dis « rejoindre » pour t'asseoir, « ajouter un ordinateur » pour un adversaire de plus, « paires » ou « carrés » pour choisir les règles, « quitter la table » pour te lever, et « commencer » pour distribuer. « Retirer un ordinateur » en enlève un.
group-ask-help = À ton tour, demande à quelqu'un une valeur que tu as en main : son nom, puis « tu as des dames ? » Tu peux aussi dire « main », « indice », « score » ou « quitter la table ».
group-filling = Pêche aux { go-fish-rules }. { go-fish-at-the-table } Dis « rejoindre » pour t'asseoir, ou « commencer » pour distribuer.
group-moderator-help = Un modérateur peut aussi dire « propositions », « verrouiller » ou « déverrouiller », et « annuler », « bannir » ou « débannir » en mentionnant quelqu'un. À la Pêche, il peut « retirer » un joueur ou « fermer la table ».
group-play-again = Dis « rejouer » pour une autre partie, ou choisis Pêche, { $title }, 20 questions, Mystère ou le mystère du jour.
group-need-two = Il faut être deux pour jouer. Attends que quelqu'un arrive, ou dis « ajouter un ordinateur ».
group-turn = C'est à { $name } de jouer.
group-whom-for = { $name }, à qui demandes-tu des { go-fish-ranks } ?
group-someone = Quelqu'un
group-thinking = { $name } pense à { $one }, et tout le monde peut répondre. Dis « seulement moi » pour que personne d'autre ne réponde.
group-answered = { $name } : { $answer }.
group-now-books = À quatre ou plus, les paires finissent trop vite, donc on joue maintenant aux carrés. Dis « paires » pour revenir.
group-not-dealt-in = Je n'ai pas encore distribué, car je n'ai plus de nouvelles de { $names }.
group-room-for-latecomer = Quelqu'un a demandé à jouer, donc je n'ai pas encore distribué.
group-removed = { $name } a retiré { $removed } de la table.
group-only-thinker = Désormais, il n'y a que { $name } qui répond. Pour changer cela, dis « tout le monde peut répondre ».
group-all-answer = Tout le monde peut répondre.
group-ended-game = { $name } a mis fin à la partie précédente.
group-teaching = C'est { $name } qui va me l'apprendre.
group-gave-lesson = { $name } m'a appris quelque chose.

## Teaching, without quoting the lesson

group-did-you-mean = Tu voulais dire { $known } ?
group-give-question =
    { $may_skip ->
        [true] Donne-moi une question (oui ou non) pour faire la différence avec { $other }, ou dis « passer ».
       *[false] Donne-moi une question (oui ou non) pour faire la différence avec { $other }.
    }
group-give-answer = Et dans ton cas, la réponse est oui ou non ?
group-use-lesson = Je m'en sers comme question pour faire la différence avec { $other } ?

## To the sender alone

group-no-table = Aucune table n'est ouverte. Dis « pêche » pour en ouvrir une.
group-no-such-player = Il n'y a personne de tel à la table.
group-computer-stays = Les cartes sont distribuées, donc l'ordinateur joue jusqu'à la fin.
group-name-a-player = Nomme un joueur, ou dis « retour ».
group-say-leave = Pour te lever, dis « quitter la table ».
group-say-quit = Pour mettre fin à cette partie, dis « quitter ».
group-say-end = Pour arrêter la partie pour tout le monde, dis « arrêter la partie ».
group-say-undo = Pour retirer la dernière réponse, dis « annuler ».
group-no-seats = Ce jeu n'a pas de places, donc inutile de le rejoindre.
group-only-thinker-may = C'est à la personne qui a lancé cette partie d'en décider.
group-only-moderator-ends = Seul un modérateur peut arrêter la partie pour tout le monde. Pour te lever, dis « quitter la table ».
group-skip-later = { $name } a { $seconds } secondes pour jouer. Ensuite, n'importe quel message me fait jouer à sa place.
group-not-again = Je ne te donnerai plus de cartes, sauf si tu rejoins la table.
group-join-first = Dis d'abord « rejoindre ».
group-already-seated = Tu es déjà à la table. Dis « commencer » quand tout le monde est là.
group-no-room =
    { $free ->
        [0] La table est complète.
        [one] Il ne reste qu'une place à la table.
       *[other] Il ne reste que { $free } places à la table.
    }
group-not-dealt = Les cartes ne sont pas encore distribuées.
group-already-dealt = Les cartes sont déjà distribuées. Tu pourras rejoindre la prochaine partie.
group-not-seated = Tu n'as pas de cartes : tu ne joues pas à cette table.
group-not-your-turn = C'est à { $name } de jouer, pas à toi.
group-game-under-way = Une partie est déjà en cours ici. Participe, ou lances-en une autre quand elle sera finie.
group-not-yours = Pour l'instant, ce bouton est destiné à quelqu'un d'autre.
group-stale-button = La partie a avancé depuis que ce bouton est apparu.
