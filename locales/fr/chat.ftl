## Greeting and leaving

chat-hello = Salut ! Je suis Parlor. Je joue à la Pêche et je devine des { $many }, ou je te laisse deviner.
chat-welcome = Tu peux jouer, voir la liste de mes { $many }, demander les règles ou de l'aide, ou quitter.
chat-know-some = Je connais { $count } { $many }, comme { $names }.
chat-know-all =
    { $count ->
        [one] Je connais seulement { $names }.
       *[other] Je connais { $count } { $many } : { $names }.
    }
chat-hello-again = Salut ! Nous sommes en pleine partie.
chat-my-pleasure = Avec plaisir !
chat-goodbye = Au revoir ! Reviens quand tu auras envie de jouer.

## Choosing a game

chat-menu = À quoi on joue : Pêche, { $title }, 20 questions, Mystère ou le mystère du jour ?
chat-menu-again = On rejoue ? Tu peux aussi choisir Pêche, { $title }, 20 questions, Mystère ou le mystère du jour.
chat-gladly = Volontiers !
chat-table-size = Une table compte de 1 à { $most } adversaires.
chat-already-playing = Nous sommes déjà en train de jouer. Dis « nouvelle partie » pour abandonner celle-ci et recommencer.

## The game or a button is not as the person thinks

chat-game-gone = Notre dernière partie a expiré ou a été supprimée.
chat-moved-on = La partie a avancé depuis.
chat-stale-button = Ce bouton a déjà servi, ou il était destiné à quelqu'un d'autre. Voici où tu en es.
chat-nothing-to-undo = Aucune partie n'est en cours, il n'y a donc rien à annuler.
chat-too-late-to-correct = Cette partie est finie, il est donc trop tard pour la modifier.

## The rules

chat-all-rules =
    Pêche : demande-moi des cartes qui vont avec les tiennes, et pose plus de paires que moi.
    { $title } : pense à { $one }. Je devine, et tu m'apprends la réponse quand je me trompe.
    20 questions : pareil, mais je pardonne une mauvaise réponse.
    Mystère : c'est moi qui choisis, et tu poses les questions. Il y en a aussi un par jour.
    Pour en savoir plus, dis « règles de la pêche », « règles des carrés », « règles des { $many } » ou « règles du mystère ».
chat-pairs-rules = La Pêche aux paires : deux cartes de même valeur forment une paire, que l'on pose sur la table. À ton tour, demande une valeur que tu as en main. Si tu obtiens la carte, tu rejoues. Sinon, tu en pioches une et ton tour est fini. La partie s'arrête dès qu'une main est vide, et le joueur qui a le plus de paires gagne.
chat-books-rules = La Pêche aux carrés : les quatre cartes d'une même valeur forment un carré, que l'on pose sur la table. À ton tour, demande une valeur que tu as en main, et ton adversaire te donne toutes ses cartes de cette valeur. S'il n'en a aucune, tu pioches. Tu rejoues chaque fois que tu obtiens ce que tu as demandé, même en piochant. La partie s'arrête quand les 13 carrés sont posés, et le joueur qui en a le plus gagne.
chat-classic-rules = { $title } : pense à { $one } et réponds à mes questions par oui ou non, jusqu'à ce que je fasse une proposition. Si je me trompe, dis-moi ce que c'était et donne-moi une question qui fait la différence : je m'en souviendrai.
chat-smart-rules = 20 questions : pense à { $one }, et j'ai jusqu'à { $turns } questions ou propositions pour trouver. Réponds oui, non, probablement, probablement pas ou je ne sais pas ; une mauvaise réponse ne m'égare pas forcément. Dis « presque » si une proposition n'est pas loin. Si je ne trouve pas, laisse-moi continuer, ou dis-moi ce que c'était et je l'apprendrai.

## Help

chat-menu-help = Dis « pêche », « { $many } » ou « 20 questions ». Pour deviner toi-même, dis « mystère » ou « mystère du jour ». La Pêche se joue aux paires ou aux carrés, contre un à cinq ordinateurs de niveau facile, normal ou expert : essaie « pêche aux carrés contre 2 experts ». Tu peux aussi dire « liste », « règles » ou « quitter ».
chat-go-fish-help = { $advice } Tu peux aussi dire « indice », « main », « score », « règles » ou « quitter ».
chat-animals-help = { $advice } Tu peux aussi dire « annuler », « liste », « règles » ou « quitter ».
chat-not-followed = Pardon, je n'ai pas compris. { $advice }
chat-name-a-game = Choisis un jeu, ou dis « aide ».
chat-ask-someone = Demande une valeur que tu as en main, par exemple « dames à ordinateur 2 ».
chat-ask-for-rank = Demande une valeur que tu as en main, par exemple « tu as des dames ? »
chat-name-a-computer = Choisis un ordinateur par son numéro, ou dis « retour ».
chat-answer-finely = Réponds oui, non, probablement, probablement pas ou je ne sais pas.
chat-answer-guess = Réponds oui, non ou presque.
chat-answer-plainly = Réponds oui ou non.
chat-just-the-name =
    { $is_animal ->
        [true] Dis-moi juste le nom de ton animal.
       *[false] Dis-moi juste son nom.
    }
chat-need-question =
    { $is_animal ->
        [true] Il me faut une question à laquelle on répond par oui ou non, comme « Est-ce qu'il vole ? »
       *[false] Il me faut une question à laquelle on répond par oui ou non, comme « Est-ce que c'est grand ? »
    }
chat-yes-or-no = Ici, il me faut un oui ou un non : dis ce qui te semble le plus probable.

## Go Fish

chat-what-for = Que demandes-tu ?
chat-what-from = Que demandes-tu à { $name } ?
chat-whom-for = À qui demandes-tu des { go-fish-ranks } ?
chat-only-ask = Tu ne peux demander qu'à { $names }.
chat-ask-is-final = On ne reprend pas une demande : tu as vu la réponse.
chat-no-need-to-answer = Inutile de répondre à mes demandes : tes cartes le font pour toi. Pour abandonner cette partie et recommencer, dis « nouvelle partie ».
chat-you = Toi
chat-standing =
    { $is_books ->
        [true] Carrés
       *[false] Paires
    } : { $scores }. Pioche : { $pond }.
chat-hand = Ta main : { $cards }
chat-hand-empty = Ta main est vide.
chat-no-hand = Tu n'as pas de cartes : nous ne jouons pas à la Pêche.
chat-no-score = Il n'y a pas de score tant que nous ne jouons pas.
chat-score =
    { $name } : { $is_books ->
        [true]
            { $sets ->
                [0] 0 carré
                [one] 1 carré ({ $laid })
               *[other] { $sets } carrés ({ $laid })
            }
       *[false]
            { $sets ->
                [0] 0 paire
                [one] 1 paire ({ $laid })
               *[other] { $sets } paires ({ $laid })
            }
    }, { $held ->
        [one] { $held } carte
       *[other] { $held } cartes
    } en main.

## Animals. A name may start with "le" or a vowel, so none follows "à", "de" or "que".

chat-answered =
    { $count ->
        [one] Tu as répondu à { $count } question.
       *[other] Tu as répondu à { $count } questions.
    }
chat-turn-number = ({ $turn }/{ $most })
chat-took-turns =
    { $count ->
        [one] Cela a pris { $count } tour.
       *[other] Cela a pris { $count } tours.
    }
chat-give-up = { animals-give-up }
chat-what-was-it = { animals-what-was-it }
chat-or-keep-going = Ou dis « continue », et je cherche encore un peu.
chat-which-name = Je ne peux apprendre qu'un nom à la fois. C'était { $names } ?
chat-did-you-mean = Tu voulais dire { $known } ? Dis non pour garder « { $typed } ».
chat-just-guessed = Mais c'est ce que je viens de proposer ! Si j'avais raison finalement, dis « annuler ».
chat-guessed-earlier = Mais je l'ai déjà proposé, et tu as dit non ! Si j'avais raison finalement, dis « annuler » jusqu'à y revenir.
chat-others = les autres { $many }
chat-give-question =
    { $may_skip ->
        [true] Donne-moi une question (oui ou non) pour distinguer { $animal } et { $other }, ou dis « passer ».
       *[false] Donne-moi une question (oui ou non) pour distinguer { $animal } et { $other }.
    }
chat-open-question = Je ne peux utiliser qu'une question à laquelle on répond par oui ou non. Si c'en est une, répète-la avec sa réponse, par exemple « Est-il rouge ou rose ? Oui ».
chat-already-asked = J'ai déjà posé cette question, il m'en faut une autre.
chat-give-answer = Et quelle est la réponse pour { $animal } ? { $question }
chat-use-lesson =
    { $is_yes ->
        [true] Je note donc oui à « { $question } »
       *[false] Je note donc non à « { $question } »
    } Je m'en sers pour faire la différence entre { $animal } et { $other } ?

## Buttons. Typing a label must do the same as pressing it.

chat-button-play-again = Rejouer
chat-button-go-fish = Pêche
chat-button-twenty-questions = 20 questions
chat-button-rules = Règles
chat-button-list = Liste
chat-button-rank = { go-fish-label }
chat-button-hint = Indice
chat-button-back = Retour
chat-button-close = Presque
chat-button-continue = Continue
chat-button-skip = Passer
chat-button-undo = Annuler
chat-button-quit = Quitter
chat-button-join = Rejoindre
chat-button-deal = Commencer
chat-button-add-computer = Ajouter un ordinateur
chat-button-choose-rules =
    { $rules ->
        [pairs] Paires
       *[books] Carrés
    }
chat-button-leave = Quitter la table
chat-button-hand = Ma main
chat-button-approve = Approuver { $number }
chat-button-reject = Rejeter { $number }
