# The questions that an import makes up for a sheet. A tree may be about anything, so none of
# them speaks of animals.
#
# $form says how the heading fits a sentence. It is "question" for a heading that is one already,
# and "label" for any other. The remaining forms are worked out for English alone.

# A bare heading over yeses and noes, such as "glasses". In another language $form is "verb" if the
# heading starts with a verb from headings.txt. Then $verb is that verb with a capital, and $rest is
# whatever follows it, with its space.
sheet-yes-or-no = { $form ->
    [whole] { $heading }?
    [can] Can it { $heading }?
    [is] Is it { $heading }?
    [was] Was it { $heading }?
    [has] Does it have { $heading }?
    [does] Does it { $heading }?
    [denial] Is it true that it { $heading }?
   *[label] Does this apply to it: { $heading }?
}

# One value of a category, such as "red" under "colour".
sheet-value = { $form ->
    [question] { $heading } Is the answer "{ $value }"?
    [noun] Is its { $heading } { $value }?
   *[label] { $heading }: { $value }?
}

sheet-above = { $form ->
    [question] { $heading } More than { $number }?
    [noun] Is its { $heading } more than { $number }?
    [counted] Does it have more than { $number } { $heading }?
    [any] Does it have any { $heading }?
    [two] Does it have at least 2 { $heading }?
   *[label] { $heading }: more than { $number }?
}

sheet-after = { $form ->
    [question] { $heading } After { $year }?
    [noun] Is its { $heading } after { $year }?
    [participle] Was it { $heading } after { $year }?
   *[label] { $heading }: after { $year }?
}

sheet-year-bc = { $year } BC

# As in 12,345.6
sheet-decimal-mark = .
sheet-group-mark = ,

# Narrows down many rows that no column tells apart.
sheet-alphabet = Does its name come before "{ $name }" in alphabetical order?
