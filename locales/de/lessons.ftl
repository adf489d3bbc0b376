lesson-text-empty =
    { $is_name ->
        [true] Der Name ist leer.
       *[false] Die Frage ist leer.
    }
lesson-text-too-long =
    { $is_name ->
        [true] Der Name ist länger als { $most } Zeichen.
       *[false] Die Frage ist länger als { $most } Zeichen.
    }
lesson-text-has-control =
    { $is_name ->
        [true] Der Name enthält ein Steuerzeichen.
       *[false] Die Frage enthält ein Steuerzeichen.
    }
lesson-same-animal = Aber { $guess } war doch gerade mein Tipp.
lesson-guessed-earlier = Aber { $guess } war schon mein Tipp, und du hast Nein gesagt.
lesson-already-asked = „{ $question }“ habe ich schon gefragt. Bitte nenn mir eine andere Frage.
lesson-needs-question = Ich brauche eine Frage samt Antwort, die deine Wahl von meinem Tipp unterscheidet.
lesson-needs-answer = Ich brauche die Antwort auf diese Frage.
lesson-neither-yes-nor-no = { $text } ist weder Ja noch Nein.
lesson-locked = Dieser Baum ist gesperrt, man kann ihm also nichts beibringen.
lesson-barred = Die Moderation hat dich gesperrt: Du kannst diesem Baum nichts beibringen.
lesson-being-edited = Die Moderation nimmt gerade eine große Änderung an diesem Baum vor. Bitte versuch es gleich noch einmal.
lesson-tree-full =
    { $limit ->
        [depth] Damit würde der Baum seine Grenze von { $most } Fragen auf einem Pfad überschreiten.
        [records] Damit würde der Baum seine Grenze von { $most } Einträgen überschreiten.
        [file] Damit würde der Baum seine Grenze von { $most } MiB pro Datei überschreiten.
       *[terms] Damit würde der Baum seine Grenze von { $most } Namen und Fragen überschreiten.
    }
lesson-tree-replaced = Der Baum wurde ersetzt.
lesson-node-removed = Dieser Knoten wurde entfernt.
lesson-taught-first = Dort hat mir schon jemand etwas anderes beigebracht.
