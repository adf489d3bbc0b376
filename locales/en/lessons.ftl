## Refused lessons. $guess is a name, with its article if one is known.

lesson-text-empty =
    { $is_name ->
        [true] That name is empty.
       *[false] That question is empty.
    }
lesson-text-too-long =
    { $is_name ->
        [true] That name is longer than { $most } characters.
       *[false] That question is longer than { $most } characters.
    }
lesson-text-has-control =
    { $is_name ->
        [true] That name holds a control character.
       *[false] That question holds a control character.
    }
lesson-same-animal = But { $guess } is what I just guessed.
lesson-guessed-earlier = But I have already guessed { $guess }, and you said no.
lesson-already-asked = I have already asked "{ $question }" Please give me another.
lesson-needs-question = I need a `question`, with its `answer`, that tells yours from my guess.
lesson-needs-answer = I need the `answer` to that question.
# $text is in quotation marks.
lesson-neither-yes-nor-no = { $text } is neither yes nor no.
lesson-locked = This tree is locked, so it cannot be taught.
lesson-barred = A moderator has barred you from teaching this tree.
lesson-being-edited = A moderator is making a large change to this tree. Please try again shortly.
lesson-tree-full =
    { $limit ->
        [depth] That would take the tree past its limit of { $most } questions on one path.
        [records] That would take the tree past its limit of { $most } records.
        [file] That would take the tree past its limit of a file of { $most } MiB.
       *[terms] That would take the tree past its limit of { $most } names and questions.
    }
lesson-tree-replaced = The tree has been replaced.
lesson-node-removed = That node has been removed.
lesson-taught-first = Someone has taught another lesson there.
