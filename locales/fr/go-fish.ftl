### See en/go-fish.ftl for the variables. Every verb takes "avoir", so none agrees with a player,
### and no name follows "de" or "que", which a vowel would shorten.

## Names of seats

go-fish-name-you = Toi
go-fish-name-player = Joueur { $number }
go-fish-name-only-computer = Ordinateur
go-fish-name-computer = Ordinateur { $number }
go-fish-name-stand-in = L'ordinateur (pour { go-fish-who-stressed })
go-fish-name-namesake = { $name } ({ $number })
go-fish-who-has =
    { $who ->
        [you] Tu as
        [me] J'ai
       *[other] { $name } a
    }
go-fish-who-stressed =
    { $who ->
        [you] toi
        [me] moi
       *[other] { $name }
    }

## Names of cards

go-fish-symbol =
    { $symbol ->
        [J] V
        [Q] D
        [K] R
       *[other] { $symbol }
    }
go-fish-rank =
    { $rank ->
        [ace] as
        [two] deux
        [three] trois
        [four] quatre
        [five] cinq
        [six] six
        [seven] sept
        [eight] huit
        [nine] neuf
        [ten] dix
        [jack] valet
        [queen] dame
       *[king] roi
    }
go-fish-ranks =
    { $rank ->
        [jack] valets
        [queen] dames
        [king] rois
       *[other] { go-fish-rank }
    }
go-fish-got-rank =
    { $got ->
        [ace] as
        [two] deux
        [three] trois
        [four] quatre
        [five] cinq
        [six] six
        [seven] sept
        [eight] huit
        [nine] neuf
        [ten] dix
        [jack] valet
        [queen] dame
       *[king] roi
    }
go-fish-of-got =
    { $got ->
        [ace] d'as
        [jack] de valets
        [queen] de dames
        [king] de rois
       *[other] de { go-fish-got-rank }
    }
go-fish-suit =
    { $suit ->
        [clubs] trèfle
        [diamonds] carreau
        [hearts] cœur
       *[spades] pique
    }
go-fish-card =
    { $suit ->
        [none] une carte
       *[other]
            { $got ->
                [ace] l'as de { go-fish-suit }
                [queen] la dame de { go-fish-suit }
               *[other] le { go-fish-got-rank } de { go-fish-suit }
            }
    }
go-fish-one-of-rank =
    { $rank ->
        [queen] une dame
       *[other] un { go-fish-rank }
    }
# In figures where words would stammer: "deux 2", not "deux deux".
go-fish-counted-ranks =
    { $rank ->
        [two] 2
        [three] 3
       *[other] { go-fish-ranks }
    }
go-fish-some-of-rank =
    { $count ->
        [1] { go-fish-one-of-rank }
        [2] deux { go-fish-counted-ranks }
       *[3] trois { go-fish-counted-ranks }
    }
go-fish-laid =
    { $rules ->
        [pairs] posé une paire { go-fish-of-got }
       *[books] posé un carré { go-fish-of-got }
    }
go-fish-rules =
    { $rules ->
        [pairs] paires
       *[books] carrés
    }

## Buttons

go-fish-label =
    { $rank ->
        [ace] As
        [two] Deux
        [three] Trois
        [four] Quatre
        [five] Cinq
        [six] Six
        [seven] Sept
        [eight] Huit
        [nine] Neuf
        [ten] Dix
        [jack] Valets
        [queen] Dames
       *[king] Rois
    }
go-fish-label-with-target = { go-fish-label } à { $target }

## Before the deal

go-fish-joined = { go-fish-who-has } rejoint la table.
go-fish-left = { go-fish-who-has } quitté la table.
go-fish-started = { go-fish-who-has } lancé la partie.
go-fish-rules-chosen = { go-fish-who-has } choisi de jouer aux { go-fish-rules }.
go-fish-waiting =
    { $count ->
        [one] On attend encore { $count } personne avant de distribuer.
       *[other] On attend encore { $count } personnes avant de distribuer.
    }
go-fish-at-the-table =
    { $count ->
        [one] { $names } est à la table.
       *[other] { $names } sont à la table.
    }
go-fish-broke-up = La table s'est vidée avant la donne, donc personne ne gagne.

## The deal

go-fish-deal =
    { $count ->
        [one] Jouons à la Pêche ! Chacun reçoit { $count } carte.
       *[other] Jouons à la Pêche ! Chacun reçoit { $count } cartes.
    }
go-fish-dealt-set = { go-fish-who-has } { go-fish-laid }.
go-fish-dealt-sets = { go-fish-who-has } posé des { go-fish-rules } : { $sets }.

## The answer to your own ask

go-fish-reply-empty-pond = Pioche ! Mais il n'y a plus rien à piocher.
go-fish-reply-given =
    { $got ->
        [none] Oui ! { go-fish-gave } { go-fish-some-of-rank }.
       *[other] Oui ! { go-fish-gave } { go-fish-some-of-rank }, et tu as { go-fish-laid }.
    }
go-fish-gave =
    { $whom ->
        [me] Je t'ai donné
       *[other] { $target } t'a donné
    }
go-fish-reply-drew =
    { $lucky ->
        [true]
            { $laid ->
                [true] Pioche ! Tu as tiré { go-fish-card }, juste ce que tu demandais, et tu as { go-fish-laid }.
               *[false] Pioche ! Tu as tiré { go-fish-card } : bonne pioche !
            }
       *[false]
            { $laid ->
                [true] Pioche ! Tu as tiré { go-fish-card } et { go-fish-laid }.
               *[false] Pioche ! Tu as tiré { go-fish-card }.
            }
    }

## Any other ask

go-fish-asked =
    { $whom ->
        [none] { go-fish-who-has } demandé des { go-fish-ranks }
        [you] { $name } t'a demandé des { go-fish-ranks }
       *[other] { go-fish-who-has } demandé des { go-fish-ranks } à { $target }
    }
go-fish-asked-in-vain = { go-fish-asked }, sans succès.
go-fish-has =
    { $who ->
        [you] tu as
        [me] j'ai
       *[other] a
    }
go-fish-asked-and-got =
    { $got ->
        [none] { go-fish-asked } et { go-fish-has } { go-fish-took }.
       *[other] { go-fish-asked }, { go-fish-has } { go-fish-took } et { go-fish-laid }.
    }
go-fish-took =
    { $yours ->
        [true]
            { $count ->
                [1]
                    { $rank ->
                        [queen] pris ta dame
                       *[other] pris ton { go-fish-rank }
                    }
                [2] pris tes deux { go-fish-counted-ranks }
               *[3] pris tes trois { go-fish-counted-ranks }
            }
       *[false] reçu { go-fish-some-of-rank }
    }
go-fish-asked-and-fished =
    { $got ->
        [none] { go-fish-asked } et { go-fish-has } dû piocher.
       *[other] { go-fish-asked }, { go-fish-has } pioché et { go-fish-laid }.
    }
go-fish-asked-and-fished-up =
    { $laid ->
        [true] { go-fish-asked }, { go-fish-has } pioché { go-fish-card } et { go-fish-laid }.
       *[false] { go-fish-asked } et { go-fish-has } pioché { go-fish-card }.
    }
go-fish-could-not-ask =
    { $laid ->
        [true] { go-fish-had-to-draw } { go-fish-card } et { go-fish-laid }.
       *[false] { go-fish-had-to-draw } { go-fish-card }.
    }
go-fish-had-to-draw =
    { $who ->
        [you] Tu ne pouvais rien demander, alors tu as pioché
        [me] Je ne pouvais rien demander, alors j'ai pioché
       *[other] { $name } ne pouvait rien demander et a donc pioché
    }
go-fish-resigned = { go-fish-who-has } abandonné.
go-fish-skipped = L'ordinateur a joué un tour pour { go-fish-who-stressed }.
go-fish-omission = La partie a continué un moment.

## Whose turn it is

go-fish-your-turn = À toi de jouer.
go-fish-your-turn-again = C'est encore à toi.
go-fish-their-turn = C'est à { $name } de jouer.

## The end

go-fish-hand-ran-out =
    { $who ->
        [you] Tu n'as plus de cartes, la partie est donc finie.
        [me] Je n'ai plus de cartes, la partie est donc finie.
       *[other] { $name } n'a plus de cartes, la partie est donc finie.
    }
go-fish-hands-ran-out = Les mains se sont vidées, la partie est donc finie.
go-fish-all-books-laid = Les 13 carrés sont posés, la partie est donc finie.
go-fish-game-over = La partie est finie.
go-fish-ask-limit = La partie s'arrête à sa limite de { $count } demandes.
go-fish-score =
    { $rules ->
        [pairs]
            { $count ->
                [one] { $count } paire
               *[other] { $count } paires
            }
       *[books]
            { $count ->
                [one] { $count } carré
               *[other] { $count } carrés
            }
    }
go-fish-won =
    { $who ->
        [you] Tu as gagné !
       *[other] { go-fish-who-has } gagné.
    }
go-fish-won-duel =
    { $who ->
        [you] Tu as gagné par { go-fish-score } à { $against } !
       *[other] { go-fish-who-has } gagné par { go-fish-score } à { $against }.
    }
go-fish-won-with =
    { $who ->
        [you] Tu as gagné avec { go-fish-score } !
       *[other] { $name } a gagné avec { go-fish-score }.
    }
go-fish-draw = Égalité, avec { go-fish-score } de chaque côté.
go-fish-winner = { go-fish-who-stressed }
go-fish-shared-with = La victoire se partage entre { $winners }, à égalité avec { go-fish-score }.
go-fish-own-score = Toi, tu as { go-fish-score }.
go-fish-forfeited = { go-fish-who-has } { go-fish-score }, mais qui abandonne ne peut pas gagner.

## Single events, for a log of the game

go-fish-event-asked =
    { $count ->
        [0] { go-fish-event-ask }. Pioche !
       *[other]
            { $by_stand_in ->
                [true] { go-fish-event-ask } et a reçu { go-fish-some-of-rank }.
               *[false]
                    { $who ->
                        [you] { go-fish-event-ask } et tu as reçu { go-fish-some-of-rank }.
                       *[other] { go-fish-event-ask } et a reçu { go-fish-some-of-rank }.
                    }
            }
    }
go-fish-event-ask =
    { $by_stand_in ->
        [true]
            { $whom ->
                [you] L'ordinateur, qui jouait pour { go-fish-who-stressed }, t'a demandé des { go-fish-ranks }
               *[other] L'ordinateur, qui jouait pour { go-fish-who-stressed }, a demandé des { go-fish-ranks } à { $target }
            }
       *[false] { go-fish-asked }
    }
go-fish-event-drew = { go-fish-who-has } pioché { go-fish-card }.
go-fish-event-dealt = { go-fish-who-has } pris { go-fish-card } dans la pioche.
go-fish-event-laid = { go-fish-who-has } { go-fish-laid }.
go-fish-event-skipped = { go-fish-who-has } dépassé le temps imparti.
go-fish-event-shared =
    { $with_you ->
        [true] { $winners }, vous vous partagez la victoire.
       *[false] { $winners } se partagent la victoire.
    }

## Hints

go-fish-hint-ask =
    { $whom ->
        [me] Demande-moi des { go-fish-ranks }.
       *[other] Demande des { go-fish-ranks } à { $target }.
    }
go-fish-hint-seen =
    { $whom ->
        [me] J'en ai demandé plus tôt, donc j'en ai forcément encore.
       *[other] { $target } en a demandé plus tôt, et en a donc forcément encore.
    }
go-fish-hint-forced = C'est ta seule demande possible, et { go-fish-odds }.
go-fish-hint-likeliest = C'est la meilleure demande possible : { go-fish-odds }.
go-fish-hint-nearer-a-book = Tu en as { $count } en main et le carré n'est pas loin, même si cette demande n'est pas la plus sûre : { go-fish-odds }.
go-fish-hint-discreet = Cette demande en dit moins sur ta main qu'une autre plus sûre, et { go-fish-odds }.
go-fish-odds =
    { $percent ->
        [0] elle n'a presque aucune chance d'aboutir
        [100] elle réussit presque à coup sûr
       *[other] elle réussit environ { $percent } fois sur 100
    }

## Refusals

go-fish-refused-game-over = Cette partie est finie.
go-fish-refused-not-started = La partie commencera quand tout le monde sera là.
go-fish-refused-not-your-turn = Ce n'est pas ton tour : c'est celui de la place { $turn }.
go-fish-refused-resigned = Tu as abandonné cette partie.
go-fish-refused-rank-not-held =
    Tu ne peux demander qu'une valeur que tu as en main, et tu n'as { $rank ->
        [queen] aucune dame
       *[other] aucun { go-fish-rank }
    }.
go-fish-refused-target-needed = Tu as plusieurs adversaires : indique à quelle place tu t'adresses.
go-fish-refused-no-such-target = Tu ne peux pas t'adresser à la place { $target } : elle n'existe pas à cette table.
go-fish-refused-target-is-asker = Tu ne peux pas t'adresser à la place { $target } : c'est la tienne.
go-fish-refused-target-has-no-cards = Tu ne peux pas t'adresser à la place { $target } : cette personne n'a plus de cartes.
go-fish-refused-already-joined = Cette place est déjà prise.
go-fish-refused-already-dealt = Les cartes sont déjà distribuées.
go-fish-refused-nobody-to-play = Il faut être deux pour jouer, et personne d'autre n'est encore là.
go-fish-refused-unknown-rank = { $text } n'est pas une valeur de carte. Demande A, 2 à 10, V, D ou R.
go-fish-refused-no-time-limit = Cette table n'a pas de limite de temps.
go-fish-refused-turn-not-over = Il reste encore { $seconds } s pour ce tour.
go-fish-refused-no-such-invitation = Cette invitation n'existe pas.
go-fish-refused-started-without-you = Les cartes sont déjà distribuées à cette table.
go-fish-refused-not-finished = Cette partie n'est pas encore finie.
go-fish-setup-opponents = Il faut de 1 à { $most } adversaires pour une partie, pas { $asked }.
go-fish-setup-hand-size = À { $seats } joueurs, une main peut compter de 1 à { $most } cartes, pas { $asked }.
