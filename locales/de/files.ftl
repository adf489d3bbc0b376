sheet-yes-or-no =
    { $form ->
        [verb] { $verb } es{ $rest }?
       *[label] Trifft das zu: { $heading }?
    }
sheet-value =
    { $form ->
        [question] { $heading } Lautet die Antwort „{ $value }“?
       *[label] { $heading }: { $value }?
    }
sheet-above =
    { $form ->
        [question] { $heading } Mehr als { $number }?
       *[label] { $heading }: mehr als { $number }?
    }
sheet-after =
    { $form ->
        [question] { $heading } Nach { $year }?
       *[label] { $heading }: nach { $year }?
    }
sheet-year-bc = { $year } v. Chr.
sheet-decimal-mark = ,
sheet-group-mark = .
sheet-alphabet = Kommt der Name im Alphabet vor „{ $name }“?
