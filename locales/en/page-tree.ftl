### The Tree screen of the web page, with moderation. See page.ftl.

## The tree

tree-title = The tree
tree-size = { tree-names } · { tree-records }
tree-names =
    { $count ->
        [one] 1 name
       *[other] { $count } { $things }
    }
tree-records =
    { $records ->
        [one] 1 record
       *[other] { $records } records
    }
tree-locked = locked
tree-review =
    { $value ->
        [none] no review
        [all] all lessons reviewed
       *[flagged] flagged lessons reviewed
    }
tree-play = Play
tabs = Views of the tree
tab-picture = Picture
tab-facts = Facts
tab-report = Report
tab-health = Health
refresh-failed = This screen may be out of date. { $cause }
tree-root = Every classic game starts here. Choose a question to open it.
picture = Questions and guesses
selected = Selected
legend-path = Your game
legend-new = Just learned
search = Find a name or a question
search-none = Nothing in this tree says that.
names-all = Every name
names-filter = Filter the names
smart-only = smart only
gone = That is no longer in the tree, which is shown as it stands now.
term-name = Name
term-question = Question
term-also = Also called { $names }.
term-aliases = Other names
term-aliases-hint = With a semicolon between them.
term-emoji = Emoji
term-places =
    { $count ->
        [0] Only the smart guesser knows this, so it is not in the picture.
        [one] It stands in one place in the tree.
       *[other] It stands in { $count } places in the tree.
    }

## Editing

reword = Reword
reword-where = Where
reword-here = Only here
reword-everywhere = In all { $count } places
reword-suggested = An honest player taught this question. It would replace “{ $text }”.
reword-answer = For { $animal }, the answer will be { $answer }.
merge-effect = The tree already has “{ $known }”. Saving merges “{ $old }” into it.
merge-consent = Make the two one
edit = Edit
edit-effect = It changes everywhere in the tree.
saved = Saved.
delete = Delete
delete-title = Delete?
delete-node =
    { $kind ->
        [guess] “{ $text }” goes from this place, along with the question above. You can revert this.
       *[question] “{ $text }” and everything below it go, along with the question above. You can revert this.
    }
delete-term = “{ $text }” goes from every place, and from what the smart guesser knows. You can revert this.
delete-loses =
    { $count ->
        [one] The tree loses 1 name:
       *[other] The tree loses { $count } names:
    }
deleted = Deleted.

## Changes

changes = Changes
changes-none = There are no changes yet.
changes-by = Only those by { $author }
changes-everyone = Show everyone’s
changes-need-key = With a moderator’s key you can make and import trees, review lessons, reword, delete and revert.
change-by = { change-kind } by { $author } · { $time }
change-kind =
    { $kind ->
        [lesson] lesson
        [edit] edit
        [deletion] deletion
        [import] import
        [revert] revert
       *[other] change
    }
change-reverted = reverted
change-set-aside = set aside
change-reword = Reword “{ $text }”
author-erased = someone erased
revert = Revert
revert-author = Revert author
revert-title =
    { $count ->
        [0] Revert this player’s games?
        [one] Revert 1 change?
       *[other] Revert { $count } changes?
    }
revert-nothing = Nothing can be reverted
revert-late = Nothing was reverted. Someone else has already done it.
revert-takes = These will be taken back:
revert-switches =
    { $is_reinstating ->
        [true] The import comes back, with its subject and language. All that the tree knows now, from games too, is set aside until you revert the import again.
       *[false] The tree goes back to what it knew before the import, and to the subject and language that it had. All that it has learned since, from games too, is set aside until you revert this revert.
    }
revert-sets-aside = These are set aside (lessons among them: { $lessons }):
revert-skips = These cannot be taken back:
revert-keeps = Later lessons hang from these questions, so they stay for you to reword:
revert-drops = “{ $text }” stays and “{ $honest }” goes. You can put that wording in its place next.
revert-opinions = Opinions that the smart guesser will forget: { $count }.
revert-proposals = Waiting lessons that will be rejected: { $count }.
reverted = Reverted.

## Review and bars

proposals = Waiting for review
proposals-none = No lesson is waiting.
proposal-guess = Wrong guess: { $guess }
proposal-gone =
    { $is_approved ->
        [true] Someone else has already approved that lesson.
       *[false] That lesson has already been rejected.
    }
approve = Approve
approve-title = Approve this lesson?
approve-hint = You can correct it first.
approve-separates = It must tell this one from “{ $guess }”, the wrong guess.
approve-answer = Its answer
approved = Approved.
reject = Reject
reject-title = Reject this lesson for good?
rejected = Rejected.
bars = Barred players
bars-none = Nobody is barred.
bar = Bar
bar-title = Bar { $player }?
bar-effect = They can still play this tree, but not teach it. What they have taught stays until you revert it.
bar-rejects =
    { $count ->
        [0] They have no lesson waiting.
        [one] Their 1 waiting lesson is rejected for good.
       *[other] Their { $count } waiting lessons are rejected for good.
    }
bar-address = Everyone at one address
bar-address-title = Bar everyone at this address?
bar-address-effect = { $player } is not one person. It is everyone who plays without a key from that network address, which may be a whole classroom.
barred = Barred.
bar-lift = Lift the bar
bar-lifted = The bar is lifted.

## Whole trees

lock = Lock
locked = Locked: it learns nothing from its players.
unlock = Unlock
unlocked = Unlocked.
settings = Settings
subject-one = Players think of
subject-one-hint = For example: a country
subject-many = In the plural
subject-many-hint = For example: countries
names = A guess reads like
names-common = Is it a pear?
names-proper = Is it Peru?
tree-language = Language of its texts
review = Lessons that wait for review
review-hint = For children, choose “All”. No filter catches everything.
review-kind =
    { $value ->
        [none] None
        [all] All
       *[flagged] Those with rude words, links or addresses
    }
make = Make it
tree-name = Name of the new tree
tree-make = New tree
tree-make-effect = It starts with one question and two animals. For any other subject, import a file.
tree-copy = Copy
tree-copy-title = Copy “{ $name }”
tree-copy-effect = The copy has its questions, its subject and all that its smart guesser knows.
tree-delete = Delete tree
tree-delete-effect =
    { $is_built_in ->
        [true] “{ $name }” starts afresh, without all that it has learned and its changes. You cannot revert this.
       *[false] “{ $name }” goes for good, with its changes, and its games end. You cannot revert this.
    }

## Files

files = Files
format = Format
export = Export
export-format =
    { $format ->
        [records] Numbered records
        [preorder] Q: and A: lines
        [table] CSV table of the paths
       *[knowledge] CSV table of all it knows
    }
export-extent =
    { $format ->
        [knowledge] All that the smart guesser knows, with other names and emoji. It leaves out the tree’s shape, settings and changes.
        [table] The answers that lead to each guess in a classic game. It leaves out all else that the smart guesser knows, other names, emoji, and the tree’s shape, settings and changes.
       *[other] The whole tree that classic games follow. It leaves out all else that the smart guesser knows, other names, emoji, and the tree’s settings and changes.
    }
import = Import
import-file = File to import
import-file-hint = A spreadsheet or an exported tree. You see what it holds before anything changes.
import-name = Import as
import-name-hint = A new name makes a tree. An existing tree’s name replaces its content.
import-make-title = Make “{ $name }”?
import-replace-title = Replace “{ $name }”?
import-replace-effect = This replaces all that it knows (names: { $count }). Games in progress start again. You can revert this.
import-holds = Names in the file: { $names }. Records: { $records }.
import-sheet = Sheet
import-names = Column of names
import-unheaded = The one with no heading
import-skip = Columns to leave out
import-questions = Questions made from its columns: { $count }
import-warnings = Warnings:
imported = Imported.
replace = Replace

## The health report

health-guesses = guesses in the classic tree
health-mean-depth = questions before a guess, on average
health-max-depth = questions at most
health-fine = Nothing in this tree needs mending.
health-flagged = Flagged by the filter
health-reason =
    { $reason ->
        [contact] A link, an address or a phone number
       *[obscene] A rude word
    }
health-unchecked = Old texts that the filter has not read: { $count }.
health-reword = Questions to reword
health-reword-why = The name that it was taught with has been removed.
health-animals = Names in several places
health-questions = Questions asked twice on one path
health-place = Place { $number }
health-show = Show

## The grid of facts

facts-grid = What the tree believes
facts-find-name = Find a name
facts-find-question = Find a question
facts-swap = Swap axes
facts-how = Choose a cell to see what the tree believes. The arrow keys move.
facts-how-to-settle = Choose a cell to settle it. On a keyboard, the arrows move, { $yes }, { $no } and { $sometimes } settle, and Delete hands back.
legend-evidence = from files and players
legend-settled = settled by a moderator
fact-answer =
    { $answer ->
        [yes] yes
        [no] no
       *[sometimes] sometimes
    }
fact-settled-label = { $answer }, settled
fact-unknown-label = unknown
fact-unknown = The tree knows nothing of this yet.
fact-evidence = The evidence is { $percent }% for yes.
fact-settled = Settled as “{ $answer }”. Players cannot change it.
fact-settle = Settle this fact
fact-hand-back = Hand back
add = Add
added = Added.
add-animal = Add a name
add-animal-similar = Most like
add-animal-similar-hint = It starts with the facts of this known one. Then correct in the grid those that differ.
add-animal-unknown = The tree does not know “{ $typed }”.
add-question = Add a question
add-question-ticked = The answer is yes for these (ticked: { $count })
add-question-others = For all the others
add-question-blank = Leave blank

## The report of games

report-since = Period
report-period =
    { $days ->
        [0] All time
        [1] Today
       *[other] The last { $days } days
    }
report-games = games finished
report-found = guessed right
report-not-found = not guessed
report-disputed = Disputed facts
report-disputed-none = Players agree with the tree.
report-dispute =
    { $people ->
        [one] The tree says { $known }% yes. One player says { $said }%.
       *[other] The tree says { $known }% yes. { $people } players say { $said }%.
    }
report-check = Check
report-missed = Missed most
report-missed-none = Nothing has been missed.
report-times =
    { $times ->
        [one] Missed once
       *[other] Missed { $times } times
    }
report-facts = Its facts
report-players = Players
report-players-none = Nobody has finished a game.
report-player = Games: { $games } · Lessons: { $taught }
report-changes = Their changes
