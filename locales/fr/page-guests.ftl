### Guest links and the leaderboard on the web page. See page.ftl.

## A guest

guest-title = Viens jouer
guest-welcome = Tu as reçu une invitation. Il te faut juste un nom.
guest-name-hint = Les autres le voient au classement. Ce navigateur se souviendra de toi.
guest-join = Commencer à jouer
guest-back = Te revoilà !
guest-continue = Jouer en tant que { $name }
guest-someone-else = Ce n’est pas toi ? Entre avec ton propre nom.
guest-playing = Tu joues en tant que « { $name } ». Si tu te déconnectes, ouvre ton lien pour revenir.
guest-sign-out = Se déconnecter
guest-over = Ton lien d’invitation ne fonctionne plus.
guest-over-how = Il a expiré, il a été supprimé, ou ton accès a été retiré. Demandes-en un autre à la personne qui te l’a donné.
guest-refused =
    { $code ->
        [link_full] Ce lien est complet
        [link_closed] Ce lien n’accepte plus personne
        [link_expired] Ce lien a expiré
        [link_ended] Ce lien a été supprimé
       *[not_found] Ce lien est incorrect ou incomplet
    }
guest-refused-how = Demande à la personne qui te l’a donné.

## The leaderboard

leaders = Classement
leaders-ranking = Classer par
leaders-by =
    { $by ->
        [taught] Leçons
        [animals] Hibou battu
        [mystery] Mystères
       *[wins] Pêche
    }
leaders-none = Il n’y a encore personne.
leaders-nameless = Quelqu’un

## A moderator's links

links = Liens d’invitation
links-purpose = Donne un seul lien à une classe ou à un club. Chaque personne tape son nom et joue avec « { $tree } », sans clé.
links-need-app = Les liens d’invitation demandent une clé de modération de ta propre application, et non de « public ».
links-none = Cet arbre n’a pas encore de lien d’invitation.
links-make = Nouveau lien
links-make-confirm = Créer le lien
links-made = Le lien est prêt à être copié.
links-label = Pour qui
links-label-hint = Facultatif. Par exemple : CM1 B
links-most = Nombre de places
links-life = Durée
links-days =
    { $count ->
        [one] 1 jour
       *[other] { $count } jours
    }
links-unlabelled = Lien d’invitation
links-address = Lien pour { $label }
links-state = { links-admits } · Places prises : { $guests } sur { $most } · Jusqu’au { $time }
links-admits =
    { $state ->
        [closed] Fermé aux nouvelles personnes
        [full] Complet
       *[open] Ouvert
    }
links-code-unknown = Seul le navigateur qui a créé ce lien peut le copier. Tu peux en créer un autre : celui-ci reste valable.
links-close = Fermer les entrées
links-closed = Le lien n’accepte plus personne. Les personnes déjà entrées continuent à jouer.
links-reopen = Rouvrir
links-reopened = Le lien accepte de nouveau du monde.
links-end = Supprimer
links-end-title = Supprimer « { $label } » ?
links-end-effect = Toutes les personnes entrées par ce lien perdent l’accès pour de bon. Ce qu’elles ont enseigné reste.
links-ended = Le lien est supprimé.
