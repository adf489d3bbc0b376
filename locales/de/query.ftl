query-quoted = „{ $text }“
query-opposite = das Gegenteil von { $of }
query-all = { $parts }
query-any = { $parts }
query-kind-of = Ist es eine Art { $name }?
query-initial = Beginnt sein Name mit { $letter }?
query-bigger =
    { $measure ->
        [weight] Ist es schwerer als { $than }?
        [length] Ist es länger als { $than }?
        [height] Ist es höher als { $than }?
       *[overall] Ist es größer als { $than }?
    }
query-smaller =
    { $measure ->
        [weight] Ist es leichter als { $than }?
        [length] Ist es kürzer als { $than }?
        [height] Ist es niedriger als { $than }?
       *[overall] Ist es kleiner als { $than }?
    }
query-as-big = Ist es etwa so groß wie { $than }?
