#pragma once

#include "modes/heist/floors/set_piece.hpp"

namespace rl::heist::building {

// The rooms that any house may have. The legend is in set_piece.hpp.
// clang-format off
inline constexpr SetPiece kSharedPieces[] = {
{"coal hole", "The smallest way in.", R"(
#######
#%%..*#
#.....#
#S.@..#
#.....#
#&..._#
#######
)"},

{"cloakroom", "A way in, with a strip of carpet between the cloaks.", R"(
#########
#&&.&..*#
#.......#
#.S,@,,.#
#.......#
#%%...__#
#########
)"},

{"wash house", "A way in, round a tub that splashes.", R"(
#########
#*....%%#
#.S.....#
#...~~..#
#.@.~~..#
#.......#
#.__...&#
#.......#
#########
)"},

{"scullery", "A way in, with a sink and a creaking duckboard.", R"(
########
#%._~~*#
#......#
#.S.@..#
#.bbbb.#
#&.%%..#
########
)"},

{"loading bay", "A way in, on a platform of planks.", R"(
##########
#%%.....*#
#%.bbbb..#
#..bS@b._#
#..bbbb._#
#&....%%%#
##########
)"},

{"back stairs", "Stairs in a corner, with little room to pass their keeper.", R"(
#######
#>%..*#
#...p.#
#1.@..#
#....2#
#&..$_#
#######
)"},

{"landing", "The keeper stands on carpet, so he can be crept up on.", R"(
#########
#&.1..%>#
#..,,,..#
#.,@,p,.#
#..,,,..#
#A2..*$_#
#########
)"},

{"stair hall", "Four pillars give cover on the way to the stairs.", R"(
##########
#&..1...A#
#..#..#..#
#.,,,,,*.#
#.,,@,p,>#
#.,,,,,_$#
#..#..#..#
#t..2...&#
##########
)"},

{"strong closet", "The prize, and barely room to turn.", R"(
#######
#%...*#
#...P.#
#.@...#
#...p.#
#&...%#
#######
)"},

{"treasury", "The prize on a carpet, under a lamp.", R"(
#########
#%..*..%#
#..,P,..#
#.,,,,@.#
#..,p,..#
#&....._#
#########
)"},

{"muniment room", "The prize on an island of boards.", R"(
#########
#%%...%%#
#.......#
#.*bPb_.#
#..bbb..#
#..bb@..#
#._.p._.#
#&......#
#########
)"},

{"plate room", "Boards all round the prize, and a quiet way by the walls.", R"(
#########
#%%...%%#
#..bPb_.#
#._b*b..#
#.%bb@%.#
#&..p..&#
#########
)"},

{"bottle store", "A den with glass underfoot.", R"(
#######
#$z.x%#
#.x...#
#.x@l.#
#1..xx#
#%x..t#
#######
)"},

{"cistern", "A den that is mostly water.", R"(
#########
#..~~~.z#
#.~~l~~$#
#.~#@#~.#
#1~~~~~.#
#t..~~..#
#########
)"},

{"lumber room", "A den where every step creaks.", R"(
#########
#t%bbx.%#
#bbbbb1.#
#b_b@b%.#
#bxblbbb#
#%bbb%z$#
#########
)"},

{"wine cellar", "A den of racks, puddles and broken bottles.", R"(
##########
#..x....t#
#.%%.%%x.#
#..l~~...#
#x.~~@~..#
#.%%~%%..#
#..1..x.z#
#%..x..%$#
##########
)"},

{"undercroft", "A flooded den, with a dry way round its pillars.", R"(
#########
#$z.~~..#
#..~~~x.#
#.#~~~#.#
#.~l@~~.#
#.#~~~#.#
#.x.~1..#
#%..x..t#
#########
)"},

{"ruined chapel", "A den whose pews can be vaulted.", R"(
##########
#x.bbbb.t#
#.__b__x.#
#..lbbb..#
#.__b__.z#
#.bb@bb_$#
#.__b__..#
#x.1bb.xx#
##########
)"},

{"passage", "A carpeted run, with two lamps and two curtains.", R"(
###############
#&..*.....&..A#
#.1,,,@,,,,,2.#
#p...&..t.*..$#
###############
)"},

{"creaking passage", "There is no way along it but over boards.", R"(
###############
#$.&bbbbb..*.p#
#.1bbbb@bbb.2.#
#A.*..bbb&..t&#
###############
)"},

{"long gallery", "A long carpet, from one curtain to the next.", R"(
###################
#&.._*$...&...&..A#
#.1,,,,,@,,,,,,,2.#
#p..&......t_*...&#
###################
)"},

{"arcade", "Pillars down the middle, to keep between you and a lantern.", R"(
###################
#A.1.&.....*..&..t#
#...#..#.@.p.#..2.#
#&..*$....&.......#
###################
)"},

{"office", "A desk, a lamp and whoever minds them.", R"(
#######
#%%.1A#
#$p...#
#*_.@.#
#.....#
#t.2.&#
#######
)"},

{"bedchamber", "A strongbox at a sleeper's head, and carpet up to it.", R"(
#######
#z$_.&#
#,,,.1#
#,,@..#
#.p...#
#t.2.*#
#######
)"},

{"pantry", "Shelves to play hide and seek among.", R"(
#######
#t%..$#
#...p*#
#1%@..#
#.%.%.#
#&..2.#
#######
)"},

{"guardroom", "A table down the middle, to vault when chased.", R"(
#########
#A..1.%z#
#.......#
#.._@_p.#
#.2...$*#
#&%....t#
#########
)"},

{"kitchen", "A long table, a puddle and a broken dish.", R"(
#########
#%%.*$%z#
#.1..p..#
#.__@_..#
#.....2x#
#t~...&%#
#########
)"},

{"dormitory", "Beds along a creaking aisle.", R"(
#########
#z$_._t_#
#bbbbbbb#
#1bb@bb2#
#bbbbbpb#
#_&_._.*#
#########
)"},

{"archive", "Three blind aisles.", R"(
#########
#t.1...&#
#.%.%.%.#
#.%.%.%.#
#.%@%b%.#
#bbbbbb2#
#.%..p%.#
#z%.*$..#
#########
)"},

{"refectory", "Tables to vault, on boards.", R"(
##########
#*$p....&#
#..bbbb1.#
#.__b__..#
#.bbb@b..#
#.__b__..#
#.2bbbb..#
#t%...%z_#
##########
)"},

{"barracks", "A lamp in the middle, and dark bunks round it.", R"(
##########
#z$%.1..t#
#_.,,,,._#
#..,,,,..#
#_.,*p,._#
#..,,@,..#
#_.,,,,._#
#..,,,,..#
#&_.2.._A#
##########
)"},

{"gargoyle's lamp", "Snuff the lamp to work unseen, and the gargoyle is free.", R"(
#######
#km*.&#
#.....#
#,,,@.#
#&...%#
#######
)", "gargoyle"},
};
// clang-format on

}  // namespace rl::heist::building
