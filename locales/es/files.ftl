sheet-yes-or-no =
    { $form ->
        [verb] ¿{ $verb }{ $rest }?
       *[label] ¿Se le aplica esto: { $heading }?
    }
sheet-value =
    { $form ->
        [question] { $heading } ¿La respuesta es «{ $value }»?
       *[label] { $heading }: ¿{ $value }?
    }
sheet-above =
    { $form ->
        [question] { $heading } ¿Más de { $number }?
       *[label] { $heading }: ¿más de { $number }?
    }
sheet-after =
    { $form ->
        [question] { $heading } ¿Después de { $year }?
       *[label] { $heading }: ¿después de { $year }?
    }
sheet-year-bc = { $year } a. C.
sheet-decimal-mark = ,
sheet-group-mark = { " " }
sheet-alphabet = ¿Su nombre va antes que «{ $name }» en orden alfabético?
