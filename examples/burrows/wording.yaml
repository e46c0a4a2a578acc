spell: a lucky clover
trap: $damage damage, unless you $save against DC $dc.
reward: A win earns a carrot each.
won: A carrot each.
