query-quoted = « { $text } »
query-opposite = le contraire de { $of }
query-all = { $parts }
query-any = { $parts }
query-kind-of =
    { $initial ->
        [A] Est-ce une sorte d'{ $name } ?
        [E] Est-ce une sorte d'{ $name } ?
        [I] Est-ce une sorte d'{ $name } ?
        [O] Est-ce une sorte d'{ $name } ?
        [U] Est-ce une sorte d'{ $name } ?
       *[other] Est-ce une sorte de { $name } ?
    }
query-initial = Son nom commence-t-il par { $letter } ?
query-bigger =
    { $measure ->
        [weight] Est-il plus lourd qu'{ $than } ?
        [length] Est-il plus long qu'{ $than } ?
        [height] Est-il plus haut qu'{ $than } ?
       *[overall] Est-il plus grand qu'{ $than } ?
    }
query-smaller =
    { $measure ->
        [weight] Est-il plus léger qu'{ $than } ?
        [length] Est-il plus court qu'{ $than } ?
        [height] Est-il moins haut qu'{ $than } ?
       *[overall] Est-il plus petit qu'{ $than } ?
    }
query-as-big = Est-il à peu près aussi gros qu'{ $than } ?
