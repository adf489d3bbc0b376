change-taught = „{ $animal }“ beigebracht
change-taught-with =
    { $is_yes ->
        [true] „{ $animal }“ beigebracht, mit Ja auf „{ $question }“
       *[false] „{ $animal }“ beigebracht, mit Nein auf „{ $question }“
    }
change-reworded = „{ $from }“ in „{ $to }“ umformuliert
change-described = Andere Namen oder Emoji von „{ $name }“ geändert
change-deleted = „{ $text }“ gelöscht
change-settled =
    { $answer ->
        [yes] „{ $question }“ für „{ $animal }“ auf „ja“ festgelegt
        [no] „{ $question }“ für „{ $animal }“ auf „nein“ festgelegt
       *[sometimes] „{ $question }“ für „{ $animal }“ auf „manchmal“ festgelegt
    }
change-handed-back = „{ $question }“ für „{ $animal }“ wieder den gesammelten Antworten überlassen
change-facts = { $count } Fakten geändert
change-added = „{ $text }“ hinzugefügt
change-imported-file = { $records } Einträge aus einer Datei im Format { $format } importiert
change-imported-tree = { $records } Einträge aus dem Baum { $tree } übernommen
change-imported-starter = { $records } Einträge aus dem Startbaum übernommen
change-reverted = Zurückgenommene Änderungen: { $changes }. Entfernte Antworten aus Spielen: { $opinions }
change-imports-back = Wiederhergestellte Importe: { $count }
change-lessons-aside = Beiseitegelegte Lektionen: { $count }

skip-already-reverted = Das wurde schon zurückgenommen.
skip-changed-again = Was hier geändert wurde, ist seither erneut geändert worden.
skip-made-the-tree = Damit wurde der Baum angelegt. Lösch stattdessen den Baum.
skip-later-import = Ein späterer Import hat das ersetzt.
skip-only-import-back = Der Import ist wieder da, aber der Rest einer Rücknahme lässt sich nicht zurücknehmen.
skip-content-switched = Der Inhalt des Baums wurde seither ausgetauscht. Nimm das zuerst zurück.
skip-is-a-revert = Eine Rücknahme lässt sich nur zurücknehmen, wenn sie einen Import betraf und einzeln gewählt wird.
skip-animal-deleted = Das Tier dieser Lektion wurde schon gelöscht.
skip-deleted-since = Was dabei hinzugefügt oder verschoben wurde, ist inzwischen gelöscht; mach auch das rückgängig.
skip-only-guess = Das Tier dieser Lektion ist das einzige im Baum.
skip-in-deleted-branch = Das liegt in einem Zweig, der seither gelöscht wurde. Nimm auch das zurück.
skip-lesson-imported = Der Inhalt des Baums wurde seither ersetzt und enthält das Tier oder die Frage noch. Lösch oder ändere sie von Hand.
skip-edit-imported = Der Inhalt des Baums wurde seither ersetzt. Korrigier das von Hand oder kehr zuerst zum früheren Inhalt zurück.
skip-reworded-again = Der Text wurde seither erneut umformuliert oder gelöscht.

revert-sets-aside = Das tauscht den Inhalt des Baums aus und legt beiseite, was er gelernt hat: Lektionen ({ $lessons }), andere Änderungen ({ $others }) und die Antworten aus Spielen. { revert-way-back }
revert-way-back =
    { $is_import_back ->
        [true] Nimm den Import erneut zurück, um das wiederzubekommen.
       *[false] Nimm diese Rücknahme zurück, um das wiederzubekommen.
    }
