file-on-line = ligne { $line } : { $cause }
file-empty = le fichier est vide
file-foreign =
    le fichier est { $kind ->
        [office] un document Office ancien ou protégé par un mot de passe
        [compressed] compressé
        [pdf] un PDF
        [rtf] du texte enrichi
       *[utf32] en UTF-32
    } ; enregistre-le en texte brut ou en CSV, en UTF-8
file-foreign-text =
    le fichier semble être { $kind ->
        [json] du JSON
        [xml] du XML ou du HTML
        [yaml] du YAML ou un plan en retrait
       *[outline] un plan en retrait
    } ; il faut un tableau (un en-tête, puis une ligne par animal), records ou preorder
file-bad-encoding = le texte n'est pas en { $encoding } valide
file-bad-name = le nom { $text } { $fault }
file-bad-question = la question { $text } { $fault }
file-text-empty = est vide
file-text-too-long = dépasse { $most } caractères
file-text-control = contient un caractère de contrôle

file-no-count = il faut le nombre d'enregistrements, mais on trouve { $found }
file-wrong-count = le nombre d'enregistrements annoncé est { $count }, mais le fichier en a { $found }
file-not-a-record = il faut Q|question|oui|non ou G|animal, mais on trouve { $found }
file-no-branches = il faut deux branches, comme dans Q|question|oui|non, mais on trouve { $found }
file-bad-branch =
    la branche du { $is_yes ->
        [true] oui
       *[false] non
    } est { $found }, qui n'est pas le numéro d'un enregistrement (le premier est 1)
file-no-records = il n'y a aucun enregistrement
file-points-nowhere = l'enregistrement { $from } renvoie à l'enregistrement { $to }, qui n'existe pas
file-cycle = l'enregistrement { $from } revient à l'enregistrement { $to }, ce qui forme une boucle
file-reached-twice = l'enregistrement { $to } est atteint deux fois, la seconde depuis l'enregistrement { $from }
file-never-reached = l'enregistrement { $record } n'est jamais atteint depuis l'enregistrement 1

file-no-tag = il faut Q: ou A:, mais on trouve { $found }
file-no-text-after-tag = il manque le texte après { $tag }
file-past-the-end = l'arbre est complet, mais le fichier continue avec { $found }
file-missing-branches =
    le fichier se termine alors qu'il manque { $count ->
        [1] une branche,
       *[other] { $count } branches, la première
    } sous { $question } à la ligne { $line }

file-workbook-as-tree = un classeur ne peut être lu que comme un tableau
file-not-a-workbook = le fichier est une archive zip, mais pas un classeur .xlsx ou .ods
file-damaged-workbook = le classeur est illisible ({ $cause }) ; enregistre-le de nouveau, ou en CSV
file-empty-first-sheet = la première feuille du classeur est vide
file-empty-sheet = la feuille { $sheet } est vide

file-open-quote = un guillemet ouvre une cellule et n'est jamais fermé
file-no-header = il faut un nombre d'enregistrements, Q: ou A:, ou l'en-tête d'un tableau (l'animal, puis les questions) au-dessus de ses lignes, mais on trouve { $found }
file-header-is-a-row = il faut un en-tête de questions, mais on trouve les réponses pour { $name } ; ajoute une première ligne avec un titre pour chaque colonne
file-no-rows = le tableau n'a aucune ligne sous son en-tête
file-quiz = la colonne { $column } contient des questions, le fichier semble donc être un quiz ; un tableau demande plusieurs animaux, chacun avec sa réponse à chaque question
file-long-row = la ligne a plus de cellules que l'en-tête, à partir de { $text } ; une cellule qui contient le séparateur doit être entre guillemets
file-no-column-of-names = aucune colonne ne contient les noms ; donne le titre "nom" à celle qui les contient
file-no-name = la ligne n'a pas de nom dans la colonne { $column }, il faut en ajouter un ou supprimer la ligne
file-blank-names = aucune ligne n'a de nom dans la colonne { $column }
file-blank-answers = le tableau n'a aucune colonne de réponses : ses cellules sont vides
file-no-column-of-answers = le tableau n'a aucune colonne de réponses : dans la colonne { $column }, { $fault }

column-not-yes-or-no = { $example } n'est ni oui, ni non, ni une fraction de 0 à 1, ni une cellule vide
column-remarks = les textes comme { $example } ne donnent aucune question
column-all-alike = toutes les lignes ont { $example }
column-no-heading = à la ligne { $line }, { $text } n'a pas de titre au-dessus
column-blank = ses cellules sont vides
column-uncomputed = ses formules n'ont pas de valeur enregistrée, ouvre donc le classeur dans un tableur et enregistre-le de nouveau

file-limit-bytes = le fichier dépasse { $mebibytes } Mio
file-limit-records = le fichier a plus de { $most } enregistrements
file-limit-depth = l'arbre a une profondeur de { $depth } questions, et la limite est de { $most }
file-limit-cells = le tableau a plus de { $most } cellules
file-limit-made-cells = avec les questions que donnent ses catégories et ses nombres, le tableau a plus de { $most } cellules
file-limit-made-records = le tableau donne un arbre de plus de { $most } enregistrements
file-limit-columns = le tableau a plus de { $most } colonnes
file-limit-parts = le classeur a plus de { $most } parties
file-limit-unpacked = le classeur est trop grand une fois décompressé, à { $part } ; enregistre sa première feuille en CSV
file-limit-ods-cells = les feuilles du classeur couvrent plus de { $most } cellules ; enregistre la première en CSV
file-limit-exported-bytes = en tableau, l'arbre dépasserait { $mebibytes } Mio ; exporte-le en records ou en preorder
file-limit-exported-cells = en tableau, l'arbre dépasserait { $most } cellules ; exporte-le en records ou en preorder

option-not-a-workbook = Le fichier n'est pas un classeur, il n'a donc pas de feuille à choisir.
option-not-a-sheet = Le fichier n'est pas un tableau, il n'a donc pas de colonne à choisir.
option-unknown-sheet = Le classeur n'a pas de feuille { $sheet }. Ses feuilles sont { $sheets }.
option-unknown-heading = Le tableau n'a pas de colonne { $heading }. Ses titres sont { $headings }.
option-skips-names = La colonne { $column } sert pour les noms, et ne peut pas être ignorée.

warning-read-as = { $text } comme { $reading }
warning-and-more = { $items } et { $count } de plus
warning-not-shown = Autres avertissements, non affichés : { $count }.
warning-windows-1252 = Le fichier n'est pas en UTF-8 et a été lu en Windows-1252. Si la ligne { $line } s'affiche mal, enregistre-le en UTF-8.
warning-repeated-animals = Noms présents à plusieurs endroits : { $items }.
warning-repeated-questions = Questions répétées sur un même chemin : { $items }.
warning-guesses-as-names = Les propositions écrites comme des questions ont été lues comme des noms : { $items }.
warning-several-sheets = Le classeur a plusieurs feuilles. Seule la première, { $sheet }, a été lue.
warning-hidden-columns = Les colonnes masquées ont été ignorées : { $items }.
warning-turned = La colonne { $column } contient des questions, le tableau a donc été transposé : ses titres ont été lus comme les noms.
warning-turned-with-margin = { warning-turned } Les colonnes précédentes ont été ignorées.
warning-names-joined = Les noms ont été formés avec les colonnes { $first } et { $last }.
warning-rival-names = Les noms viennent de la colonne { $column }, mais ils pourraient aussi être dans la colonne { $rival }. Donne le titre "nom" à la bonne colonne, et à aucune autre.
warning-unlikely-names = Les noms viennent de la colonne { $column }, faute de mieux. Donne le titre "nom" à la bonne colonne.

warning-above-header = La ligne { $line } ({ $start }) est au-dessus de l'en-tête et a été ignorée.
warning-unsure-header = La ligne { $line } ({ $start }) a été prise pour l'en-tête. Si ce n'en est pas un, ajoute une première ligne avec un titre pour chaque colonne.
warning-note = La ligne { $line } ({ $start }) est une note ou un total, et a été ignorée.
warning-totals = La ligne { $line } ({ $start }) contient des totaux et a été ignorée.
warning-empty-row = La ligne { $line } ({ $start }) n'a ni nom ni réponses, et a été ignorée.
warning-nameless-rows = Les lignes sans nom ont été ignorées : { $items }.
warning-name-only = La ligne { $line } ({ $start }) n'a pas de réponses, mais a été prise pour un nom ; supprime-la si c'est un titre.
warning-short-row = La ligne { $line } ({ $start }) est plus courte que l'en-tête, ses dernières cellules sont donc vides.
warning-spare-separator = La ligne { $line } ({ $start }) a plus de séparateurs que l'en-tête ; vérifie que ses cellules sont dans les bonnes colonnes.
warning-bad-detail = Ligne { $line } : la cellule { $heading } { $fault }, et a été ignorée.
detail-too-many-aliases = a plus de { $most } noms
detail-bad-alias = a un nom qui { $fault }
detail-semicolon = a un nom qui contient un point-virgule
detail-not-an-emoji = n'est pas un seul emoji
detail-not-a-number = n'est pas un nombre positif ou nul

warning-column-left-out = La colonne { $column } a été ignorée : { $fault }.
warning-column-repeated = La colonne { $column } est répétée, et la moyenne a été prise.
warning-uncomputed = Dans la colonne { $column }, les formules sans valeur enregistrée ont été lues comme inconnues, la première à la ligne { $line }.
warning-rare-values = La colonne { $column } a trop de valeurs pour toutes les demander. Valeurs rares ignorées : { $count }.
warning-spellings-joined = Les graphies voisines ont été lues comme une seule valeur : { $items }.
warning-ambiguous-number = Dans la colonne { $column }, { $text } peut indiquer des milliers ou des décimales, et a été lu comme { $number }.
warning-fractions-as-shares = Les fractions ont été lues comme la part des gens qui disent oui : { $items }. Si ce sont des mesures, ajoute une unité au titre, comme dans "poids (kg)".
warning-stray-cells =
    Dans la colonne { $column }, { $text } à la ligne { $line } n'est { $expected ->
        [answer] ni oui ni non
        [category] pas un texte court et simple
       *[number] pas un nombre comme les autres
    }, et a été lu comme { $more ->
        [0] inconnu
       *[other] inconnu, ainsi que { $more } de plus
    }.
warning-headings-worded = Les titres sans point d'interrogation ont été formulés en questions : { $items }.
warning-columns-split = Les colonnes de catégories ou de nombres ont été changées en questions : { $items }.
warning-blank-is-no = Le tableau n'a aucun "non", chaque cellule vide a donc été lue comme non. Écris ? pour ce qui est inconnu.
warning-minus-one-is-no = Le tableau a des 1, des 0 et des -1 : -1 a donc été lu comme non, et 0 comme inconnu.
warning-cross-and-ring = Le tableau a des X et des O. X a été lu comme oui et O comme non ; si c'est l'inverse, écris oui et non.
warning-cross-and-yes = Le tableau a des X en plus des oui, et X a été lu comme oui.
