## A change's summary in a tree's history. The names and questions are players' own words.

change-taught = Taught "{ $animal }"
change-taught-with =
    { $is_yes ->
        [true] Taught "{ $animal }", with yes to "{ $question }"
       *[false] Taught "{ $animal }", with no to "{ $question }"
    }
change-reworded = Reworded "{ $from }" as "{ $to }"
change-described = Changed the aliases or the emoji of "{ $name }"
change-deleted = Deleted "{ $text }"
change-settled =
    { $answer ->
        [yes] Settled "{ $question }" as yes for "{ $animal }"
        [no] Settled "{ $question }" as no for "{ $animal }"
       *[sometimes] Settled "{ $question }" as sometimes for "{ $animal }"
    }
change-handed-back = Handed "{ $question }" back to the evidence for "{ $animal }"
change-facts = Changed { $count } facts
change-added = Added "{ $text }"
change-imported-file = Imported { $records } records from a { $format } file
change-imported-tree = Imported { $records } records from the tree { $tree }
change-imported-starter = Imported { $records } records from the starter
# A revert's summary is this message and any of the next two, joined by full stops.
change-reverted = Reverted changes: { $changes }. Opinions removed: { $opinions }
change-imports-back = Imports brought back: { $count }
change-lessons-aside = Lessons set aside: { $count }

## Why a revert skips a change.

skip-already-reverted = It has already been reverted.
skip-changed-again = What it changed has since been changed again.
skip-made-the-tree = It made the tree; delete the tree instead.
skip-later-import = A later import has replaced it.
skip-only-import-back = Its import is back, but the rest of a revert cannot be reverted.
skip-content-switched = The tree's content has been switched since; revert that first.
skip-is-a-revert = A revert cannot be reverted, except by its id if it undid an import.
skip-animal-deleted = Its animal has already been deleted.
skip-deleted-since = What it added or moved has since been deleted; revert that too.
skip-only-guess = Its animal is the tree's only guess.
skip-in-deleted-branch = It lies in a branch that has since been deleted; revert that too.
skip-lesson-imported = The tree's content has been replaced since, and still has its animal or its question. Delete or reword them by hand.
skip-edit-imported = The tree's content has been replaced since. Mend that by hand, or go back to the earlier content first.
skip-reworded-again = What it reworded has since been reworded again or deleted.

## What a revert says when it undoes an import, or brings one back.

revert-sets-aside = This switches the tree's content, and sets aside what it has learned: lessons ({ $lessons }), other changes ({ $others }) and the evidence of games. { revert-way-back }
revert-way-back =
    { $is_import_back ->
        [true] Revert the import again to get it back.
       *[false] Revert this revert to get it back.
    }
