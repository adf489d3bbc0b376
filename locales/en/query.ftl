## What Mystery understood a typed question to mean.

# $text is a whole question, which is one part of what was asked.
query-quoted = "{ $text }"
# $of is a quoted question, and $parts is a list of them, joined by "and" or by "or".
query-opposite = the opposite of { $of }
query-all = { $parts }
query-any = { $parts }
# $name has no article. $initial is its first letter, as a capital with no accent.
query-kind-of = Is it a kind of { $name }?
query-initial = Does its name start with { $letter }?
# $than is an animal or an everyday thing with its article, or an amount such as "2 m".
query-bigger =
    { $measure ->
        [weight] Is it heavier than { $than }?
        [length] Is it longer than { $than }?
        [height] Is it taller than { $than }?
       *[overall] Is it bigger than { $than }?
    }
query-smaller =
    { $measure ->
        [weight] Is it lighter than { $than }?
        [length] Is it shorter in length than { $than }?
        [height] Is it shorter than { $than }?
       *[overall] Is it smaller than { $than }?
    }
query-as-big = Is it about the size of { $than }?
