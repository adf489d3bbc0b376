review-full-for-person = Es warten schon zu viele deiner Lektionen auf die Moderation. Bitte versuch es wieder, wenn sie gelesen wurden.
review-full-for-tree = Es warten schon zu viele Lektionen auf die Moderation. Bitte versuch es später noch einmal.

review-already-approved = Diese Lektion wurde schon freigegeben.
review-not-waiting = Eine solche Lektion wartet nicht. Vielleicht wurde sie schon bearbeitet.
review-question-taken = Der Baum fragt das schon und tippt dann auf „{ $guess }“. Gib eine Frage an, die beide unterscheidet.

review-import-flagged = Als anstößig oder als Adresse markierte Texte: { $count }, zum Beispiel { $examples }. Sie werden importiert und stehen im Zustandsbericht.
review-import-unchecked = Die ersten { $count } Texte wurden nicht auf Anstößiges geprüft.
review-quoted = „{ $text }“
