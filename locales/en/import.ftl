# The errors and warnings of an import. Texts from the file arrive with their quotation marks.

## Why a file is refused. Each cause is a clause that follows the line's number.

file-on-line = line { $line }: { $cause }
file-empty = the file is empty
file-foreign =
    the file is { $kind ->
        [office] an old or password-protected Office document
        [compressed] compressed
        [pdf] a PDF
        [rtf] rich text
       *[utf32] in UTF-32
    }; save it as plain text or CSV, in UTF-8
file-foreign-text =
    the file seems to be { $kind ->
        [json] JSON
        [xml] XML or HTML
        [yaml] YAML or an indented outline
       *[outline] an indented outline
    }; expected a table (a header, then a row for each animal), records or preorder
file-bad-encoding = the text is not valid { $encoding }
file-bad-name = the animal { $text } { $fault }
file-bad-question = the question { $text } { $fault }
file-text-empty = is empty
file-text-too-long = is longer than { $most } characters
file-text-control = holds a control character

## A records file

file-no-count = expected the count of records, but found { $found }
file-wrong-count = the count of records is { $count }, but the file has { $found }
file-not-a-record = expected Q|question|yes|no or G|animal, but found { $found }
file-no-branches = expected two branches, as in Q|question|yes|no, but found { $found }
file-bad-branch =
    the { $is_yes ->
        [true] yes
       *[false] no
    } branch is { $found }, which is not the number of a record (the first is 1)
file-no-records = there are no records
file-points-nowhere = record { $from } points to record { $to }, which does not exist
file-cycle = record { $from } points back to record { $to }, which makes a cycle
file-reached-twice = record { $to } is reached twice, the second time from record { $from }
file-never-reached = record { $record } is never reached from record 1

## A preorder file

file-no-tag = expected Q: or A:, but found { $found }
file-no-text-after-tag = the text after { $tag } is missing
file-past-the-end = the tree is complete, but the file goes on with { $found }
file-missing-branches =
    the file ends with { $count ->
        [1] a branch missing,
       *[other] { $count } branches missing, the first
    } under { $question } on line { $line }

## A workbook

file-workbook-as-tree = a workbook can only be read as a table
file-not-a-workbook = the file is a zip archive, but not an .xlsx or .ods workbook
file-damaged-workbook = the workbook can't be read ({ $cause }); save it again, or as CSV
file-empty-first-sheet = the workbook's first sheet is empty
file-empty-sheet = the sheet { $sheet } is empty

## A sheet. $column is a quoted heading, or the number of a column that has none.

file-open-quote = a quotation mark opens a cell and is never closed
file-no-header = expected a count of records, Q: or A:, or a table's header (the animal, then questions) above its rows, but found { $found }
file-header-is-a-row = expected a header of questions, but found answers for { $name }; add a first row with a heading for each column
file-no-rows = the table has no animals below its header
file-quiz = column { $column } holds questions, so the file seems to be a quiz; a table needs several animals, with an answer to each question for each
file-long-row = the row has more cells than the header, from { $text } on; a cell that holds the separator needs quotation marks
file-no-column-of-names = no column holds the names of the animals; head the one that does "name"
file-no-name = the row has no name in column { $column }; give it one, or delete the row
file-blank-names = no row has a name in column { $column }
file-blank-answers = the table has no column of answers: its cells are blank
file-no-column-of-answers = the table has no column of answers: in column { $column }, { $fault }

## Why a column makes no question

column-not-yes-or-no = { $example } is not yes, no, a fraction from 0 to 1 or blank
column-remarks = texts such as { $example } make no question
column-all-alike = every row has { $example }
column-no-heading = on line { $line } { $text } has no heading above it
column-blank = its cells are blank
column-uncomputed = its formulas have no stored values, so open the workbook in a spreadsheet program and save it again

## The limits

file-limit-bytes = the file is larger than { $mebibytes } MiB
file-limit-records = the file has more than { $most } records
file-limit-depth = the tree has a depth of { $depth } questions, and the limit is { $most }
file-limit-cells = the table has more than { $most } cells
file-limit-made-cells = with the questions that its categories and numbers make, the table has more than { $most } cells
file-limit-made-records = the table makes a tree of more than { $most } records
file-limit-columns = the table has more than { $most } columns
file-limit-parts = the workbook has more than { $most } parts
file-limit-unpacked = the workbook is too large when unpacked, at { $part }; save its first sheet as CSV
file-limit-ods-cells = the workbook's sheets span more than { $most } cells; save the first as CSV
file-limit-exported-bytes = as a table the tree would take more than { $mebibytes } MiB; export it as records or preorder
file-limit-exported-cells = as a table the tree would take more than { $most } cells; export it as records or preorder

## The options sheet, names and skip

option-not-a-workbook = The file is not a workbook, so it has no sheets to choose from.
option-not-a-sheet = The file is not a table, so it has no columns to choose from.
option-unknown-sheet = The workbook has no sheet { $sheet }. Its sheets are { $sheets }.
option-unknown-heading = The table has no column { $heading }. Its headings are { $headings }.
option-skips-names = Column { $column } is needed for the names, and cannot be left out.

## Warnings about a whole file. $items is a list of up to five examples.

warning-read-as = { $text } as { $reading }
warning-and-more = { $items } and { $count } more
warning-not-shown = Further warnings, not shown: { $count }.
warning-windows-1252 = The file is not UTF-8 and was read as Windows-1252. If line { $line } now looks wrong, save the file as UTF-8.
warning-repeated-animals = Animals in several places: { $items }.
warning-repeated-questions = Questions repeated on one path: { $items }.
warning-guesses-as-names = Guesses worded as questions were read as names: { $items }.
warning-several-sheets = The workbook has several sheets. Only the first, { $sheet }, was read.
warning-hidden-columns = Hidden columns were left out: { $items }.
warning-turned = Column { $column } holds questions, so the table was turned: its headings were read as the names.
warning-turned-with-margin = { warning-turned } The columns before it were left out.
warning-names-joined = The names were joined from columns { $first } and { $last }.
warning-rival-names = The names were taken from column { $column }, but column { $rival } could hold them too. Head the right column "name", and no other.
warning-unlikely-names = The names were taken from column { $column }, for want of a better. Head the right column "name".

## Warnings about a row. $start is the row's first text.

warning-above-header = Line { $line } ({ $start }) is above the header and was left out.
warning-unsure-header = Line { $line } ({ $start }) was taken for the header. If it is not one, add a first row with a heading for each column.
warning-note = Line { $line } ({ $start }) is a note or a total, and was left out.
warning-totals = Line { $line } ({ $start }) holds totals and was left out.
warning-empty-row = Line { $line } ({ $start }) has no animal and no answers, and was left out.
warning-nameless-rows = Lines with no name were left out: { $items }.
warning-name-only = Line { $line } ({ $start }) has no answers, but was taken for an animal; delete it if it is a title.
warning-short-row = Line { $line } ({ $start }) is shorter than the header, so its last cells are blank.
warning-spare-separator = Line { $line } ({ $start }) has more separators than the header; check that its cells are under the right headings.
warning-bad-detail = Line { $line }: { $heading } { $fault }, and was left out.
detail-too-many-aliases = has more than { $most } names
detail-bad-alias = has a name that { $fault }
detail-semicolon = has a name that holds a semicolon
detail-not-an-emoji = is not one emoji
detail-not-a-number = is not a number from 0 up

## Warnings about columns

warning-column-left-out = Column { $column } was left out: { $fault }.
warning-column-repeated = Column { $column } is repeated, and was averaged.
warning-uncomputed = In column { $column }, formulas with no stored value were read as unknown, the first on line { $line }.
warning-rare-values = Column { $column } has too many values to ask about. Rare ones left out: { $count }.
warning-spellings-joined = Similar spellings were read as one value: { $items }.
warning-ambiguous-number = In column { $column }, { $text } could be thousands or decimals, and was read as { $number }.
warning-fractions-as-shares = Fractions were read as the share of people who say yes: { $items }. If they are measures, add a unit to the heading, as in "weight (kg)".
warning-stray-cells =
    In column { $column }, { $text } on line { $line } is not { $expected ->
        [answer] yes or no
        [category] a short, plain text
       *[number] a number like the others
    }, and was read as { $more ->
        [0] unknown
       *[other] unknown, like { $more } more
    }.
warning-headings-worded = Headings with no question mark were worded as questions: { $items }.
warning-columns-split = Columns of categories or numbers were made into questions: { $items }.
warning-blank-is-no = The table has no "no" at all, so each blank was read as no. Write ? for unknown.
warning-minus-one-is-no = The table has 1, 0 and -1, so -1 was read as no, and 0 as unknown.
warning-cross-and-ring = The table has both X and O. X was read as yes and O as no; if it is the other way round, write yes and no.
warning-cross-and-yes = The table has X as well as yes, and X was read as yes.
