sheet-yes-or-no =
    { $form ->
        [verb] Est-ce qu'il { $heading } ?
       *[label] Est-ce que ceci lui correspond : { $heading } ?
    }
sheet-value =
    { $form ->
        [question] { $heading } La réponse est-elle « { $value } » ?
       *[label] { $heading } : { $value } ?
    }
sheet-above =
    { $form ->
        [question] { $heading } Plus de { $number } ?
       *[label] { $heading } : plus de { $number } ?
    }
sheet-after =
    { $form ->
        [question] { $heading } Après { $year } ?
       *[label] { $heading } : après { $year } ?
    }
sheet-year-bc = { $year } av. J.-C.
sheet-decimal-mark = ,
sheet-group-mark = { " " }
sheet-alphabet = Son nom vient-il avant « { $name } » dans l'ordre alphabétique ?
