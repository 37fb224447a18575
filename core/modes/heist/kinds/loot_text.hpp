#pragma once

#include <string_view>

namespace rl::heist {

// Keys, gold and prizes.
inline constexpr std::string_view kLootText = R"(
== item: iron key ==
like: key
description: It opens this floor's locked doors.

== item: gate key ==
like: key
colour: orange
description: It unlocks the winch of the warden's gate, which must then be wound.

== item: body ==
glyph: x
colour: red
description: The alarm jumps when the Watch see it, and they see it from afar if it is lit. It can
  be picked up and moved, but makes each step louder.

== item: silver spoon ==
category: gold
value: 10
description: Ten gold, and a little more to clink.

== item: candlestick ==
category: gold
value: 20
description: Twenty gold, and more to clink.

== item: fat purse ==
category: gold
value: 35
description: Thirty-five gold, and much more to clink.

== item: the day's takings ==
category: gold
glyph: $
colour: pink
value: 70
prize: yes
description: This floor's prize. Lifting it rings any bell that has its rope, and the alarm jumps
  when the Watch see that it is gone.

== item: the Guild's seal ==
like: the day's takings
value: 100

== item: the golden scales ==
like: the day's takings
value: 150

== item: chalice ==
category: gold
value: 50
description: Fifty gold, and a cell farther for each step.

== item: the miller's thumb ==
like: the day's takings
value: 70

== item: the pearl of the weir ==
like: the day's takings
value: 100

== item: the silver millstone ==
like: the day's takings
value: 150

== item: the alms dish ==
like: the day's takings
value: 70

== item: the jewelled psalter ==
like: the day's takings
value: 100

== item: the golden clapper ==
like: the day's takings
value: 150

== item: the mourning ring ==
like: the day's takings
value: 70

== item: the saint's finger ==
like: the day's takings
value: 100

== item: the gilded skull ==
like: the day's takings
value: 150

== item: the Guild's charter ==
like: the day's takings
value: 150

== item: the ambergris candle ==
like: the day's takings
value: 200

== item: the First Flame ==
like: key
glyph: *
colour: white
description: Every fire in the city was lit from it. It cannot be veiled and never burns down: the
  Gloam flee it, and every watcher sees it coming.
prize: yes
)";

}  // namespace rl::heist
