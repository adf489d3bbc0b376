query-quoted = «{ $text }»
query-opposite = lo contrario de { $of }
query-all = { $parts }
query-any = { $parts }
query-kind-of = ¿Es un tipo de { $name }?
query-initial = ¿Su nombre empieza por { $letter }?
query-bigger =
    { $measure ->
        [weight] ¿Es más pesado que { $than }?
        [length] ¿Es más largo que { $than }?
        [height] ¿Es más alto que { $than }?
       *[overall] ¿Es más grande que { $than }?
    }
query-smaller =
    { $measure ->
        [weight] ¿Es más ligero que { $than }?
        [length] ¿Es más corto que { $than }?
        [height] ¿Es más bajo que { $than }?
       *[overall] ¿Es más pequeño que { $than }?
    }
query-as-big = ¿Es más o menos tan grande como { $than }?
