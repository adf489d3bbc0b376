## Rules and help

chat-mystery-rules = Mystère : je pense à { $one }, et tu as { $turns } tours pour trouver. À chaque tour, pose avec tes propres mots une question à laquelle on répond par oui ou non, ou fais une proposition. Une mauvaise proposition te vaut un indice, et une question à laquelle je ne sais pas répondre ne coûte rien. Dis « mystère du jour » pour celui d'aujourd'hui : tu n'as qu'un essai, et le résoudre jour après jour fait une série.
chat-mystery-help = { $advice } Tu peux aussi dire « indice », « récap », « règles » ou « j'abandonne ».
chat-ask-or-name =
    { $is_animal ->
        [true] Pose une question fermée, comme « Peut-il voler ? », ou propose un animal.
       *[false] Pose une question à laquelle on répond par oui ou non, ou fais une proposition.
    }

## In play

chat-mystery-ask-or-guess = Une question, ou une proposition ?
chat-mystery-which-one = Laquelle ? Appuie dessus, ou écris-la.
chat-mystery-nothing-known = On ne sait encore rien.
chat-mystery-misses = Mauvaises propositions, de la plus chaude à la plus froide : { $names }.
chat-mystery-hint = D'après ce que j'ai dit, ce pourrait être { $names }. Essaie : une mauvaise proposition te vaut un indice.
chat-mystery-no-hint = Fais une proposition : si elle est fausse, tu auras un indice.
chat-mystery-turn-is-final = On ne peut pas annuler un tour : tu as vu la réponse.

## The daily game

chat-mystery-resumed = Revenons au mystère du jour.
chat-mystery-already-played = Le mystère du jour a déjà été joué. Voici comment il s'est terminé.
chat-mystery-next-in =
    { $hours ->
        [0] C'est dans { $minutes } min.
       *[other] C'est dans { $hours } h { $minutes } min.
    }
chat-mystery-next-is-ready = Il est déjà là : dis « mystère du jour ».

## In a group

chat-mystery-anyone-may-ask = Tout le monde peut jouer. Les tours sont communs, et la première bonne proposition gagne.
chat-mystery-asker = { $name } :
chat-mystery-winner = { $name } gagne !
chat-mystery-wants-to-give-up = { $name } veut abandonner. Si quelqu'un d'autre dit « j'abandonne », je donnerai la réponse.

## Statistics

chat-mystery-stats = Mystères résolus : { $solved }.
chat-mystery-solvers = Mystères résolus :
chat-mystery-solver = { $place }. { $name } : { $solved }
chat-mystery-own-streak =
    Ta série est de { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }. Ton record est de { $best }.
chat-mystery-group-streak =
    La série du groupe est de { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }. Son record est de { $best }.
chat-mystery-no-streak = Il n'y a pas encore de série. Elle commence quand on résout le mystère du jour : dis « mystère du jour ».

## Buttons

chat-button-mystery = Mystère
chat-button-daily = Mystère du jour
chat-button-recap = Récap
chat-button-give-up = Abandonner
