### The web page. The English file explains the variables.

## Everywhere

go-fish = Pêche
animals = Animaux
guessing = Deviner
tree = Arbre
navigation = Principal
page-language = Langue
yes = Oui
no = Non
you = Toi
cancel = Annuler
close = Fermer
save = Enregistrer
dismiss = Fermer
show-more = Voir plus
and-more = et { $count } de plus
loading = Chargement…
optional = Facultatif.
field-required = Ce champ est obligatoire.
failed = Ça n’a pas marché
try-again = Réessayer
new-game = Nouvelle partie
play-again = Rejouer
game-over = Partie terminée
so-far = Jusqu’ici
connection-lost = Connexion perdue. Nouvel essai…
server-busy = Le serveur est occupé. Nouvel essai…
server-unreachable = Le serveur est injoignable.
server-status = Le serveur a répondu avec le statut { $status }.

## The first screen

home-title = Installe-toi.
home-pitch = Trois jeux de toujours, et un ordinateur qui ne triche pas.
home-go-fish = Demande, pioche et pose tes paires. Défie l’ordinateur, ou invite tes amis avec un lien.
home-deal = Distribue les cartes
home-guess = C’est un ornithorynque ?
home-animals = Pense à un animal et je le devinerai. Si je sèche, apprends-le-moi : je le saurai la prochaine fois.
home-guess-anything = Est-ce… ?
home-anything = Pense à quelque chose et je le devinerai. Si je sèche, apprends-le-moi : je le saurai la prochaine fois.
home-think = J’en ai un en tête
home-api = Tout ici repose sur une API REST que ta page ou ton chatbot peut aussi utiliser.

## Games in progress

saved-title = Parties en cours
saved-go-fish = Pêche avec { $names }
saved-animals = Devinette sur « { $tree } »
saved-return = Reprendre
saved-leave = Quitter
saved-forget = Oublier
saved-gone = Cette partie a expiré ou a été supprimée.
saved-needs-key = Pour la reprendre, saisis une clé de l’application « { $app } ».
saved-needs-no-key = Pour la reprendre, retire ta clé.
leave-title = Quitter cette partie ?
leave-effect = Tu abandonnes, et tu ne pourras pas y revenir.
saved-since = commencée le { $time }
saved-state =
    { $state ->
        [waiting] En attente de joueurs
        [own-turn] À toi de jouer
       *[their-turn] Ce n’est pas ton tour
    }
leave-seat-effect = Les cartes ne sont pas encore distribuées : ta place ira à la prochaine personne.
forget-effect = Ce navigateur ne pourra plus y revenir. Les autres ne sont pas prévenus.

## Keys

key = Clé
key-title = Utiliser une clé
key-purpose = Une clé permet de jouer dans son application. Une clé de modération permet aussi d’en gérer les arbres.
key-field = Clé d’API
key-kept = Elle reste dans cet onglet seulement, jusqu’à sa fermeture. Tes parties en cours restent dans la liste.
key-use = Utiliser cette clé
key-forget = Retirer la clé
key-held =
    { $role ->
        [moderator] Tu utilises une clé de modération de l’application « { $app } ».
       *[player] Tu utilises une clé de jeu de l’application « { $app } ».
    }
key-revoked = Ta clé ne fonctionne plus.
key-revoked-how = Ta clé ne fonctionne plus. Saisis-en une autre, ou retire-la.
key-refused = Le serveur n’accepte pas cette clé.
key-needed = Il te faut une clé
key-needed-how = Demande une clé d’API à la personne qui gère ce serveur.
key-enter = Saisir une clé

## Cards

ranks =
    { $rank ->
        [jack] valets
        [queen] dames
        [king] rois
       *[other] { rank }
    }
rank =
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
suit =
    { $suit ->
        [clubs] trèfle
        [diamonds] carreau
        [hearts] cœur
       *[spades] pique
    }
card-index =
    { $rank ->
        [ace] A
        [jack] V
        [queen] D
       *[king] R
    }
card-ask = Demander des { ranks } ({ rank } de { suit })
of-ranks =
    { $rank ->
        [ace] d’as
       *[other] de { ranks }
    }
laid-set =
    { $rules ->
        [books] carré { of-ranks }
       *[pairs] paire { of-ranks }
    }

## Choosing a game of Go Fish

new-go-fish = Nouvelle partie de Pêche
new-go-fish-resigns = Tu abandonneras ta partie en cours.
rules = Règles
rules-pairs = Paires
rules-pairs-detail = Pose deux cartes de même valeur. Fin dès qu’une main est vide.
rules-books = Carrés
rules-books-detail = Réunis les quatre. Fin quand les 13 sont posés.
opponent = Adversaire { $number }
opponent-none = Personne
opponent-kind =
    { $kind ->
        [easy] Ordinateur facile : demande au hasard
        [normal] Ordinateur normal : retient six demandes
        [expert] Ordinateur expert : n’oublie rien
       *[human] Quelqu’un que tu invites par lien
    }
name = Ton nom
name-hint = Facultatif. Les autres le verront à la table.
name-hidden = Les autres ne voient pas ton nom, car il ressemble à un gros mot, à un lien ou à une adresse.
limit = Temps par tour
limit-none = Sans limite
limit-seconds = { $count } secondes
limit-minutes = { $count } minutes
deal = Distribuer

## Invitations

link-label = Lien d’invitation
link-copy = Copier le lien
link-copied = Copié
link-send = Le lien est copié. Envoie-le à tes amis.
deal-now = Distribuer sans attendre
join-title = On t’invite
join-company = Une place t’attend à une table de Pêche, avec { $names }.
join-take = Prendre ma place
join-held = Tu as déjà une place à cette table
join-return = Aller à ma place
join-another = Prendre une autre place
join-dead = Ce lien n’est plus valable
join-dead-because =
    { $status ->
        [used] Sa place est prise, ou les cartes sont déjà distribuées.
        [closed] La table s’est vidée avant la donne.
       *[unknown] Il a expiré ou il est incomplet, ou sa table demande une clé d’API.
    }
rematch-offer = Proposer une revanche
play-computer = Jouer contre l’ordinateur
rematch-asked =
    { $count ->
        [one] { $names } veut rejouer.
       *[other] { $names } veulent rejouer.
    }

## The table

table = La table
your-cards = Tes cartes
pond =
    { $count ->
        [0] La pioche est vide
       *[other] { $count } dans la pioche
    }
seat-score = { seat-cards } · { seat-sets }
seat-cards =
    { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    }
seat-sets =
    { $rules ->
        [books]
            { $sets ->
                [one] { $sets } carré
               *[other] { $sets } carrés
            }
       *[pairs]
            { $sets ->
                [one] { $sets } paire
               *[other] { $sets } paires
            }
    }
seat-level =
    { $level ->
        [easy] facile
        [expert] expert
       *[normal] normal
    }
seat-resigned = a abandonné
seat-ready = En place
seat-empty = Pas encore là
memory = Retient qui a demandé quoi :
memory-you = toi
memory-itself = lui-même
ask = Choisir
ask-player = Demander à { $name }
ask-cue =
    { $has_choice ->
        [true] Choisis à qui demander, puis une carte pour demander sa valeur.
       *[false] Choisis une carte pour demander sa valeur.
    }
asking =
    { $asker ->
        [you] Tu demandes…
        [stand-in] L’ordinateur demande à sa place…
       *[other] { $name } demande…
    }
speech-ask =
    { $by_name ->
        [true] { $name }, tu as des { ranks } ?
       *[false] Tu as des { ranks } ?
    }
speech-give = Tiens.
speech-go-fish = Pioche !
skip-ahead = Accélérer
time-left = Il reste { $time }
time-up = Ton temps est écoulé : les autres peuvent sauter ton tour.
skip-turn = Sauter son tour
hint = Indice
resign = Abandonner
resign-title = Abandonner ?
resign-effect = Tu ne pourras plus gagner cette partie.
log = Coups, du plus récent au plus ancien
log-empty = Rien pour l’instant.
rules-title = Comment jouer
rules-steps =
    { $rules ->
        [books]
            Demande à un autre joueur une valeur que tu as en main.
            S’il en a, il te les donne toutes et tu rejoues.
            Sinon, pioche. Si tu tires la valeur demandée, tu rejoues.
            Quatre cartes de même valeur font un carré. Quand les 13 sont posés, le joueur qui en a le plus gagne.
       *[pairs]
            Demande à un autre joueur une valeur que tu as en main.
            S’il l’a, tu poses la paire et tu rejoues.
            Sinon, pioche une carte, et c’est au suivant.
            La partie finit dès qu’une main est vide. Le joueur qui a le plus de paires gagne.
    }

## Animals

subject-animals = animaux
subject-animal = un animal
stage = La partie
mode = Commencer une partie dans ce mode
mode-smart = Malin
mode-smart-how = Je pèse chaque réponse : une erreur ne me déroute pas.
mode-classic = Classique
mode-classic-how = Je parcours mon arbre, un oui ou un non à la fois.
restart-title = Commencer une nouvelle partie ?
restart-effect = Celle-ci reste dans tes parties en cours.
turn = Question { $number }
turn-of = Question { $number } sur { $most }
confidence = Certitude : { $percent } %
your-answer = Ta réponse
answer-close = Presque !
answer-tag =
    { $answer ->
        [yes] oui
        [no] non
        [probably] probablement
        [probably_not] probablement pas
        [close] presque
       *[unknown] je ne sais pas
    }
undo = Revenir
stop = Arrêter
stop-title = Arrêter cette partie ?
stop-effect = Elle s’arrête ici, et je n’en apprends rien.
keep-guessing = Cherche encore
ending =
    { $reason ->
        [guessed] Trouvé !
        [learned] Maintenant, je sais !
        [proposed] Envoyée à la modération
        [stumped] Tu as gagné !
       *[other] Partie terminée
    }
see-in-tree = Voir dans l’arbre
differences = Je ne m’attendais pas à ces réponses de ta part :
difference =
    { $people ->
        [0] Mes notes disent { difference-answer }.
        [one] Une autre personne a dit { difference-answer }.
       *[other] Avec les réponses de { $people } autres personnes, j’attendais un { difference-answer }.
    }
difference-answer =
    { $is_yes ->
        [true] oui
       *[false] non
    }
known-count =
    { $count ->
        [one] Je ne connais qu’un nom
       *[other] Je connais { $count } { $things }
    }
known-search = Chercher parmi les { $things }
known-none = Je ne connais pas encore ça.

## Teaching

lesson-animal =
    { $is_animal ->
        [true] Ton animal
       *[false] Ce à quoi tu pensais
    }
lesson-article = Avec son article, comme dans « { $example } ».
lesson-question = Une question fermée (oui ou non) pour le distinguer de « { $guess } »
lesson-question-alone = Une question fermée (oui ou non) à son sujet
lesson-example = Par exemple : A-t-il des rayures ?
lesson-answer =
    { $is_animal ->
        [true] La réponse pour ton animal
       *[false] La réponse pour ton choix
    }
lesson-record = Pour « { $question } », je retiendrai :
lesson-displaced = Ma dernière proposition est maintenant « { $guess } ». Vérifie que ta question distingue les deux, et réponds-y de nouveau.
lesson-untaught = Cette partie a avancé dans un autre onglet, donc cette leçon n’a pas été apprise : { $lesson }
lesson-teach = Enseigner
spelling-title = Tu voulais dire… ?
spelling-known = Je connais un nom qui s’écrit presque pareil
spelling-alias = Un autre nom de « { $name } »
spelling-refused = Tu as dit que ce n’était pas ça.
spelling-insist = Non, « { $typed } »
