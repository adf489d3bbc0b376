review-full-for-person = Tu as déjà trop de leçons en attente de modération. Réessaie quand elles auront été lues.
review-full-for-tree = Trop de leçons sont déjà en attente de modération. Réessaie plus tard.

review-already-approved = Cette leçon a déjà été approuvée.
review-not-waiting = Cette leçon n'est pas en attente. Elle a peut-être déjà été traitée.
review-question-taken = L'arbre pose déjà cette question, puis propose « { $guess } ». Donne une question qui distingue les deux.

review-import-flagged = Textes signalés comme obscènes ou comme une adresse : { $count }, par exemple { $examples }. Ils sont importés, et le bilan de l'arbre en donne la liste.
review-import-unchecked = Les { $count } premiers textes n'ont pas été vérifiés par le filtre.
review-quoted = « { $text } »
