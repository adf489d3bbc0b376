### The Tree screen of the web page, with moderation. See page.ftl.

## The tree

tree-title = L’arbre
tree-size = { tree-names } · { tree-records }
tree-names =
    { $count ->
        [one] { $count } nom
       *[other] { $count } { $things }
    }
tree-records =
    { $records ->
        [one] { $records } entrée
       *[other] { $records } entrées
    }
tree-locked = verrouillé
tree-review =
    { $value ->
        [none] sans modération
        [all] toute leçon est modérée
       *[flagged] leçons suspectes modérées
    }
tree-play = Jouer
tabs = Vues de l’arbre
tab-picture = Dessin
tab-facts = Faits
tab-report = Bilan
tab-health = État
refresh-failed = Cet écran n’est peut-être plus à jour. { $cause }
tree-root = Chaque partie classique commence ici. Choisis une question pour l’ouvrir.
picture = Questions et noms
selected = Sélection
legend-path = Ta partie
legend-new = Tout juste appris
search = Cherche un nom ou une question
search-none = Rien de tel dans cet arbre.
names-all = Tous les noms
names-filter = Filtrer les noms
smart-only = mode malin uniquement
gone = Ce n’est plus dans l’arbre, que voici dans son état actuel.
term-name = Nom
term-question = Question
term-also = Autres noms : { $names }.
term-aliases = Autres noms
term-aliases-hint = Séparés par des points-virgules.
term-emoji = Émoji
term-places =
    { $count ->
        [0] Seul le mode malin le connaît : il n’est donc pas dans le dessin.
        [one] Figure à un endroit de l’arbre.
       *[other] Figure à { $count } endroits de l’arbre.
    }

## Editing

reword = Reformuler
reword-where = Où
reword-here = Ici seulement
reword-everywhere = Aux { $count } endroits
reword-suggested = Cette question vient d’une personne de bonne foi. Elle remplacerait « { $text } ».
reword-answer = Pour { $animal }, la réponse sera { $answer }.
merge-effect = L’arbre a déjà « { $known } ». Si tu enregistres, « { $old } » fusionne avec.
merge-consent = Fusionner les deux
edit = Modifier
edit-effect = Le changement vaut dans tout l’arbre.
saved = Enregistré.
delete = Supprimer
delete-title = Supprimer ?
delete-node =
    { $kind ->
        [guess] « { $text } » disparaît de cet endroit, avec la question au-dessus. Tu pourras revenir en arrière.
       *[question] « { $text } » et tout ce qui est dessous disparaissent, avec la question au-dessus. Tu pourras revenir en arrière.
    }
delete-term = « { $text } » disparaît de partout, y compris du mode malin. Tu pourras revenir en arrière.
delete-loses =
    { $count ->
        [one] L’arbre perd { $count } nom :
       *[other] L’arbre perd { $count } noms :
    }
deleted = Supprimé.

## Changes

changes = Modifications
changes-none = Il n’y a pas encore de modification.
changes-by = Seulement celles de { $author }
changes-everyone = Tout afficher
changes-need-key = Avec une clé de modération, tu peux créer et importer des arbres, examiner les leçons, reformuler, supprimer et révoquer.
change-by = { change-kind } par { $author } · { $time }
change-kind =
    { $kind ->
        [lesson] leçon
        [edit] retouche
        [deletion] suppression
        [import] import
        [revert] révocation
       *[other] modification
    }
change-reverted = révoquée
change-set-aside = sans effet
change-reword = Reformuler « { $text } »
author-erased = une personne dont les données sont effacées
revert = Révoquer
revert-author = Tout révoquer de cet auteur
revert-title =
    { $count ->
        [0] Révoquer les parties de cette personne ?
        [one] Révoquer 1 modification ?
       *[other] Révoquer { $count } modifications ?
    }
revert-nothing = Rien ne peut être révoqué
revert-late = Rien n’a été révoqué. Quelqu’un d’autre l’a déjà fait.
revert-takes = Ceci sera révoqué :
revert-switches =
    { $is_reinstating ->
        [true] L’import revient, avec son sujet et sa langue. Tout ce que l’arbre sait à présent, y compris par les parties, reste sans effet jusqu’à ce que tu révoques de nouveau l’import.
       *[false] L’arbre revient à ce qu’il savait avant l’import, ainsi qu’au sujet et à la langue qu’il avait. Tout ce qu’il a appris depuis, y compris par les parties, reste sans effet jusqu’à ce que tu révoques cette révocation.
    }
revert-sets-aside = Ceci perd son effet (dont leçons : { $lessons }) :
revert-skips = Ceci ne peut pas être révoqué :
revert-keeps = Des leçons plus récentes dépendent de ces questions, qui restent donc à reformuler :
revert-drops = « { $text } » reste et « { $honest } » disparaît. Tu pourras ensuite mettre ce texte à sa place.
revert-opinions = Avis que le mode malin oubliera : { $count }.
revert-proposals = Leçons en attente qui seront rejetées : { $count }.
reverted = Révoqué.

## Review and bars

proposals = En attente de modération
proposals-none = Aucune leçon en attente.
proposal-guess = Proposition fausse : { $guess }
proposal-gone =
    { $is_approved ->
        [true] Quelqu’un d’autre a déjà approuvé cette leçon.
       *[false] Cette leçon a déjà été rejetée.
    }
approve = Approuver
approve-title = Approuver cette leçon ?
approve-hint = Tu peux d’abord la corriger.
approve-separates = Elle doit le distinguer de « { $guess } », la proposition fausse.
approve-answer = Sa réponse
approved = Approuvée.
reject = Rejeter
reject-title = Rejeter définitivement cette leçon ?
rejected = Rejetée.
bars = Personnes exclues
bars-none = Personne n’est exclu.
bar = Exclure
bar-title = Exclure { $player } ?
bar-effect = Jouer avec cet arbre restera possible, mais pas lui apprendre quoi que ce soit. Les leçons déjà apprises restent jusqu’à ce que tu les révoques.
bar-rejects =
    { $count ->
        [0] Aucune de ses leçons n’est en attente.
        [one] Sa leçon en attente est rejetée définitivement.
       *[other] Ses { $count } leçons en attente sont rejetées définitivement.
    }
bar-address = Tout le monde à une adresse
bar-address-title = Exclure tout le monde à cette adresse ?
bar-address-effect = { $player } n’est pas une personne. Ce sont tous ceux qui jouent sans clé depuis cette adresse réseau, peut-être une classe entière.
barred = Exclusion enregistrée.
bar-lift = Lever l’exclusion
bar-lifted = L’exclusion est levée.

## Whole trees

lock = Verrouiller
locked = Verrouillé : il n’apprend rien de ses joueurs.
unlock = Déverrouiller
unlocked = Déverrouillé.
settings = Réglages
subject-one = Il faut penser à
subject-one-hint = Par exemple : un pays
subject-many = Au pluriel
subject-many-hint = Par exemple : pays
names = Une proposition ressemble à
names-common = C’est une poire ?
names-proper = C’est Paris ?
tree-language = Langue de ses textes
review = Leçons soumises à modération
review-hint = Pour des enfants, choisis « Toutes ». Aucun filtre n’arrête tout.
review-kind =
    { $value ->
        [none] Aucune
        [all] Toutes
       *[flagged] Celles qui ont des grossièretés, des liens ou des adresses
    }
make = Créer
tree-name = Nom du nouvel arbre
tree-make = Nouvel arbre
tree-make-effect = Il commence avec une question et deux animaux. Pour un autre sujet, importe un fichier.
tree-copy = Copier
tree-copy-title = Copier « { $name } »
tree-copy-effect = La copie a ses questions, son sujet et tout ce que sait son mode malin.
tree-delete = Supprimer l’arbre
tree-delete-effect =
    { $is_built_in ->
        [true] « { $name } » repart de zéro, sans ce qu’il a appris ni ses modifications. C’est irréversible.
       *[false] « { $name } » disparaît pour de bon, avec ses modifications, et ses parties s’arrêtent. C’est irréversible.
    }

## Files

files = Fichiers
format = Format
export = Exporter
export-format =
    { $format ->
        [records] Entrées numérotées
        [preorder] Lignes Q: et A:
        [table] Tableau CSV des chemins
       *[knowledge] Tableau CSV de tout son savoir
    }
export-extent =
    { $format ->
        [knowledge] Tout ce que sait le mode malin, avec les autres noms et les émojis. Sans la forme de l’arbre, ses réglages ni ses modifications.
        [table] Les réponses qui mènent à chaque nom dans une partie classique. Sans le reste de ce que sait le mode malin, les autres noms ni les émojis, et sans la forme de l’arbre, ses réglages ni ses modifications.
       *[other] Tout l’arbre que suivent les parties classiques. Sans le reste de ce que sait le mode malin, les autres noms, les émojis, les réglages ni les modifications.
    }
import = Importer
import-file = Fichier à importer
import-file-hint = Une feuille de calcul ou un arbre exporté. Tu verras son contenu avant tout changement.
import-name = Importer sous le nom
import-name-hint = Un nouveau nom crée un arbre. Celui d’un arbre existant remplace son contenu.
import-make-title = Créer « { $name } » ?
import-replace-title = Remplacer « { $name } » ?
import-replace-effect = Cela remplace tout ce qu’il sait (noms : { $count }). Les parties en cours recommencent. Tu pourras revenir en arrière.
import-holds = Noms dans le fichier : { $names }. Entrées : { $records }.
import-sheet = Feuille
import-names = Colonne des noms
import-unheaded = Celle qui n’a pas d’en-tête
import-skip = Colonnes à laisser de côté
import-questions = Questions tirées de ses colonnes : { $count }
import-warnings = Avertissements :
imported = Importé.
replace = Remplacer

## The health report

health-guesses = noms dans l’arbre classique
health-mean-depth = questions avant de deviner, en moyenne
health-max-depth = questions au plus
health-fine = Il n’y a rien à réparer dans cet arbre.
health-flagged = Signalé par le filtre
health-reason =
    { $reason ->
        [contact] Un lien, une adresse ou un numéro de téléphone
       *[obscene] Une grossièreté
    }
health-unchecked = Anciens textes que le filtre n’a pas lus : { $count }.
health-reword = Questions à reformuler
health-reword-why = Le nom avec lequel elle a été apprise a été retiré.
health-animals = Noms à plusieurs endroits
health-questions = Questions posées deux fois sur un chemin
health-place = Endroit { $number }
health-show = Voir

## The grid of facts

facts-grid = Ce que croit l’arbre
facts-find-name = Chercher un nom
facts-find-question = Chercher une question
facts-swap = Inverser les axes
facts-how = Choisis une case pour voir ce que croit l’arbre. Les flèches déplacent la sélection.
facts-how-to-settle = Choisis une case pour la fixer. Au clavier, les flèches déplacent, { $yes }, { $no } et { $sometimes } fixent, et Suppr libère.
legend-evidence = d’après les fichiers et les parties
legend-settled = fixé par la modération
fact-answer =
    { $answer ->
        [yes] oui
        [no] non
       *[sometimes] parfois
    }
fact-settled-label = { $answer }, fixé
fact-unknown-label = inconnu
fact-unknown = L’arbre n’en sait encore rien.
fact-evidence = Les indices donnent oui à { $percent } %.
fact-settled = Fixé à « { $answer } ». Les parties n’y changent rien.
fact-settle = Fixer ce fait
fact-hand-back = Libérer
add = Ajouter
added = Ajouté.
add-animal = Ajouter un nom
add-animal-similar = Ressemble le plus à
add-animal-similar-hint = Il commence avec les faits de ce nom connu. Corrige ensuite dans la grille ceux qui diffèrent.
add-animal-unknown = L’arbre ne connaît pas « { $typed } ».
add-question = Ajouter une question
add-question-ticked = La réponse est oui pour ceux-ci (cochés : { $count })
add-question-others = Pour tous les autres
add-question-blank = Laisser vide

## The report of games

report-since = Période
report-period =
    { $days ->
        [0] Depuis le début
        [1] Aujourd’hui
       *[other] Les { $days } derniers jours
    }
report-games = parties terminées
report-found = devinées
report-not-found = non devinées
report-disputed = Faits contestés
report-disputed-none = Personne ne contredit l’arbre.
report-dispute =
    { $people ->
        [one] L’arbre dit oui à { $known } %. Une personne, à { $said } %.
       *[other] L’arbre dit oui à { $known } %. { $people } personnes, à { $said } %.
    }
report-check = Vérifier
report-missed = Les plus manqués
report-missed-none = Rien n’a été manqué.
report-times =
    { $times ->
        [one] Manqué une fois
       *[other] Manqué { $times } fois
    }
report-facts = Ses faits
report-players = Qui a joué
report-players-none = Personne n’a terminé de partie.
report-player = Parties : { $games } · Leçons : { $taught }
report-changes = Ses modifications
