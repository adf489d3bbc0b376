review-full-for-person = Too many of your lessons are already waiting for a moderator. Please try again once they have been read.
review-full-for-tree = Too many lessons are already waiting for a moderator. Please try again later.

## What a moderator is told about a lesson that was held.

review-already-approved = A moderator has already approved that lesson.
review-not-waiting = No such lesson is waiting. A moderator may already have dealt with it.
review-question-taken = The tree already asks that, and goes on to guess "{ $guess }". Give a question that tells the two apart.

## An import's warnings from the filter. $examples is a list of `review-quoted`.

review-import-flagged = Texts flagged as obscene or as an address: { $count }, such as { $examples }. They are imported, and the health report lists them.
review-import-unchecked = The first { $count } texts were not checked for obscenity.
review-quoted = "{ $text }"
