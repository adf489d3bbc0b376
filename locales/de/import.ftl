file-on-line = Zeile { $line }: { $cause }
file-empty = die Datei ist leer
file-foreign =
    die Datei ist { $kind ->
        [office] ein altes oder kennwortgeschütztes Office-Dokument
        [compressed] komprimiert
        [pdf] ein PDF
        [rtf] Rich Text
       *[utf32] in UTF-32
    }; speichere sie als reinen Text oder CSV in UTF-8
file-foreign-text =
    die Datei scheint { $kind ->
        [json] JSON
        [xml] XML oder HTML
        [yaml] YAML oder eine eingerückte Gliederung
       *[outline] eine eingerückte Gliederung
    } zu sein; erwartet wird eine Tabelle (eine Kopfzeile, dann eine Zeile je Tier), records oder preorder
file-bad-encoding = der Text ist kein gültiges { $encoding }
file-bad-name = der Name { $text } { $fault }
file-bad-question = die Frage { $text } { $fault }
file-text-empty = ist leer
file-text-too-long = ist länger als { $most } Zeichen
file-text-control = enthält ein Steuerzeichen

file-no-count = erwartet wird die Zahl der Einträge, aber dort steht { $found }
file-wrong-count = als Zahl der Einträge ist { $count } angegeben, aber die Datei hat { $found }
file-not-a-record = erwartet wird Q|Frage|ja|nein oder G|Tier, aber dort steht { $found }
file-no-branches = erwartet werden zwei Zweige wie in Q|Frage|ja|nein, aber dort steht { $found }
file-bad-branch =
    der { $is_yes ->
        [true] Ja
       *[false] Nein
    }-Zweig ist { $found }, und das ist nicht die Nummer eines Eintrags (der erste ist 1)
file-no-records = es gibt keine Einträge
file-points-nowhere = Eintrag { $from } verweist auf Eintrag { $to }, den es nicht gibt
file-cycle = Eintrag { $from } verweist zurück auf Eintrag { $to }, wodurch ein Kreis entsteht
file-reached-twice = Eintrag { $to } wird zweimal erreicht, das zweite Mal von Eintrag { $from } aus
file-never-reached = Eintrag { $record } wird von Eintrag 1 aus nie erreicht

file-no-tag = erwartet wird Q: oder A:, aber dort steht { $found }
file-no-text-after-tag = der Text nach { $tag } fehlt
file-past-the-end = der Baum ist vollständig, aber die Datei geht mit { $found } weiter
file-missing-branches =
    am Ende der Datei { $count ->
        [1] fehlt ein Zweig,
       *[other] fehlen { $count } Zweige, der erste
    } unter { $question } in Zeile { $line }

file-workbook-as-tree = eine Arbeitsmappe kann nur als Tabelle gelesen werden
file-not-a-workbook = die Datei ist ein Zip-Archiv, aber keine .xlsx- oder .ods-Arbeitsmappe
file-damaged-workbook = die Arbeitsmappe ist nicht lesbar ({ $cause }); speichere sie noch einmal oder als CSV
file-empty-first-sheet = das erste Blatt der Arbeitsmappe ist leer
file-empty-sheet = das Blatt { $sheet } ist leer

file-open-quote = ein Anführungszeichen öffnet eine Zelle und wird nie geschlossen
file-no-header = erwartet wird eine Zahl von Einträgen, Q: oder A: oder die Kopfzeile einer Tabelle (das Tier, dann die Fragen), aber dort steht { $found }
file-header-is-a-row = erwartet wird eine Kopfzeile mit Fragen, aber dort stehen Antworten für { $name }; füge eine erste Zeile mit einer Überschrift für jede Spalte ein
file-no-rows = die Tabelle hat keine Zeilen unter ihrer Kopfzeile
file-quiz = Spalte { $column } enthält Fragen, die Datei scheint also ein Quiz zu sein; eine Tabelle braucht mehrere Tiere, jedes mit einer Antwort auf jede Frage
file-long-row = die Zeile hat ab { $text } mehr Zellen als die Kopfzeile; eine Zelle, die das Trennzeichen enthält, braucht Anführungszeichen
file-no-column-of-names = keine Spalte enthält die Namen; gib der richtigen die Überschrift "Name"
file-no-name = die Zeile hat keinen Namen in Spalte { $column }; bitte einen eintragen oder die Zeile löschen
file-blank-names = keine Zeile hat einen Namen in Spalte { $column }
file-blank-answers = die Tabelle hat keine Spalte mit Antworten: ihre Zellen sind leer
file-no-column-of-answers = die Tabelle hat keine Spalte mit Antworten (Spalte { $column }: { $fault })

column-not-yes-or-no = { $example } ist weder ja, nein, ein Anteil von 0 bis 1 noch leer
column-remarks = Texte wie { $example } ergeben keine Frage
column-all-alike = in jeder Zeile steht { $example }
column-no-heading = über { $text } in Zeile { $line } steht keine Überschrift
column-blank = ihre Zellen sind leer
column-uncomputed = ihre Formeln haben keine gespeicherten Werte, öffne die Arbeitsmappe also in einer Tabellenkalkulation und speichere sie noch einmal

file-limit-bytes = die Datei ist größer als { $mebibytes } MiB
file-limit-records = die Datei hat mehr als { $most } Einträge
file-limit-depth = der Baum ist { $depth } Fragen tief, und die Grenze ist { $most }
file-limit-cells = die Tabelle hat mehr als { $most } Zellen
file-limit-made-cells = mit den Fragen aus ihren Kategorien und Zahlen hat die Tabelle mehr als { $most } Zellen
file-limit-made-records = die Tabelle ergibt einen Baum mit mehr als { $most } Einträgen
file-limit-columns = die Tabelle hat mehr als { $most } Spalten
file-limit-parts = die Arbeitsmappe hat mehr als { $most } Teile
file-limit-unpacked = die Arbeitsmappe ist entpackt zu groß, bei { $part }; speichere ihr erstes Blatt als CSV
file-limit-ods-cells = die Blätter der Arbeitsmappe umfassen mehr als { $most } Zellen; speichere das erste als CSV
file-limit-exported-bytes = als Tabelle bräuchte der Baum mehr als { $mebibytes } MiB; exportiere ihn als records oder preorder
file-limit-exported-cells = als Tabelle bräuchte der Baum mehr als { $most } Zellen; exportiere ihn als records oder preorder

option-not-a-workbook = Die Datei ist keine Arbeitsmappe und hat daher keine Blätter zur Auswahl.
option-not-a-sheet = Die Datei ist keine Tabelle und hat daher keine Spalten zur Auswahl.
option-unknown-sheet = Die Arbeitsmappe hat kein Blatt { $sheet }. Ihre Blätter sind { $sheets }.
option-unknown-heading = Die Tabelle hat keine Spalte { $heading }. Ihre Überschriften sind { $headings }.
option-skips-names = Spalte { $column } wird für die Namen gebraucht und kann nicht weggelassen werden.

warning-read-as = { $text } als { $reading }
warning-and-more = { $items } und { $count } weitere
warning-not-shown = Weitere Hinweise, nicht angezeigt: { $count }.
warning-windows-1252 = Die Datei ist nicht in UTF-8 und wurde als Windows-1252 gelesen. Falls Zeile { $line } falsch aussieht, speichere sie als UTF-8.
warning-repeated-animals = Namen an mehreren Stellen: { $items }.
warning-repeated-questions = Fragen, die sich auf einem Weg wiederholen: { $items }.
warning-guesses-as-names = Als Frage formulierte Tipps wurden als Namen gelesen: { $items }.
warning-several-sheets = Die Arbeitsmappe hat mehrere Blätter. Nur das erste, { $sheet }, wurde gelesen.
warning-hidden-columns = Ausgeblendete Spalten wurden weggelassen: { $items }.
warning-turned = Spalte { $column } enthält Fragen, daher wurde die Tabelle gedreht: Ihre Überschriften wurden als die Namen gelesen.
warning-turned-with-margin = { warning-turned } Die Spalten davor wurden weggelassen.
warning-names-joined = Die Namen wurden aus den Spalten { $first } und { $last } zusammengesetzt.
warning-rival-names = Die Namen stammen aus Spalte { $column }, könnten aber auch in Spalte { $rival } stehen. Gib nur der richtigen Spalte die Überschrift "Name".
warning-unlikely-names = Die Namen stammen mangels einer besseren aus Spalte { $column }. Gib der richtigen Spalte die Überschrift "Name".

warning-above-header = Zeile { $line } ({ $start }) steht über der Kopfzeile und wurde weggelassen.
warning-unsure-header = Zeile { $line } ({ $start }) wurde als Kopfzeile gelesen. Falls sie keine ist, füge eine erste Zeile mit einer Überschrift für jede Spalte ein.
warning-note = Zeile { $line } ({ $start }) ist eine Anmerkung oder eine Summe und wurde weggelassen.
warning-totals = Zeile { $line } ({ $start }) enthält Summen und wurde weggelassen.
warning-empty-row = Zeile { $line } ({ $start }) hat weder Namen noch Antworten und wurde weggelassen.
warning-nameless-rows = Zeilen ohne Namen wurden weggelassen: { $items }.
warning-name-only = Zeile { $line } ({ $start }) hat keine Antworten, wurde aber als Name übernommen; lösche sie, falls sie ein Titel ist.
warning-short-row = Zeile { $line } ({ $start }) ist kürzer als die Kopfzeile, ihre letzten Zellen sind daher leer.
warning-spare-separator = Zeile { $line } ({ $start }) hat mehr Trennzeichen als die Kopfzeile; prüfe, ob ihre Zellen in den richtigen Spalten stehen.
warning-bad-detail = Zeile { $line }: Die Zelle { $heading } { $fault } und wurde weggelassen.
detail-too-many-aliases = hat mehr als { $most } Namen
detail-bad-alias = hat einen ungültigen Namen (er { $fault })
detail-semicolon = hat einen Namen mit Semikolon
detail-not-an-emoji = ist kein einzelnes Emoji
detail-not-a-number = ist keine Zahl ab 0

warning-column-left-out = Spalte { $column } wurde weggelassen: { $fault }.
warning-column-repeated = Spalte { $column } kommt mehrmals vor und wurde gemittelt.
warning-uncomputed = In Spalte { $column } wurden Formeln ohne gespeicherten Wert als unbekannt gelesen, die erste in Zeile { $line }.
warning-rare-values = Spalte { $column } hat zu viele Werte, um nach allen zu fragen. Weggelassene seltene Werte: { $count }.
warning-spellings-joined = Ähnliche Schreibweisen wurden als ein Wert gelesen: { $items }.
warning-ambiguous-number = In Spalte { $column } kann { $text } Tausender oder Dezimalstellen meinen und wurde als { $number } gelesen.
warning-fractions-as-shares = Bruchzahlen wurden als Anteil der Ja-Antworten gelesen: { $items }. Falls es Messwerte sind, ergänze die Überschrift um eine Einheit, wie in "Gewicht (kg)".
warning-stray-cells =
    In Spalte { $column } ist { $text } in Zeile { $line } { $expected ->
        [answer] weder ja noch nein
        [category] kein kurzer, einfacher Text
       *[number] keine Zahl wie die anderen
    } und wurde als unbekannt { $more ->
        [0] gelesen
        [1] gelesen, wie eine weitere Zelle
       *[other] gelesen, wie { $more } weitere Zellen
    }.
warning-headings-worded = Überschriften ohne Fragezeichen wurden als Fragen formuliert: { $items }.
warning-columns-split = Aus Spalten mit Kategorien oder Zahlen wurden Fragen gemacht: { $items }.
warning-blank-is-no = Die Tabelle enthält kein einziges "nein", daher wurde jede leere Zelle als nein gelesen. Schreibe ? für unbekannt.
warning-minus-one-is-no = Die Tabelle enthält 1, 0 und -1, daher wurde -1 als nein und 0 als unbekannt gelesen.
warning-cross-and-ring = Die Tabelle enthält X und O. X wurde als ja und O als nein gelesen; falls es umgekehrt ist, schreibe ja und nein.
warning-cross-and-yes = Die Tabelle enthält neben ja auch X, und X wurde als ja gelesen.
