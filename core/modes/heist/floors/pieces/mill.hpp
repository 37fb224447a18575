#pragma once

#include "modes/heist/floors/set_piece.hpp"

namespace rl::heist::building {

// The rooms of the Drowned Mill. The legend is in set_piece.hpp.
// clang-format off
inline constexpr SetPiece kMillPieces[] = {
{"mill race", "Two bridges, and the wheel between them.", R"(
####################
#%%.1..*......$%.&A#
#.p.......@.....2..#
#~~bb~~WW~~~~~bb~~~#
#~~bb~~WW~~~j~bb~j~#
#..............p...#
#&$%..t..%.%*.....%#
####################
)"},

{"sluice walk", "Three wide, with a lit bridge and a dark one.", R"(
####################
#&.1.*p..%.%$..2..A#
#..........@.......#
#~~~b~~~~~~~~~b~WW~#
#~j~b~~~j~~~~~b~WW~#
#~~~b~~~~~~~~~b~~~~#
#t.....&.p........$#
####################
)"},

{"weir", "The race bends round a lamp, with a plank at either end.", R"(
####################
#%$..1....&.....t.A#
#..p.....@..~~~b~~~#
#~WW~b~~~~~~~j~b~~~#
#~WW~b~~j~~~~.*..p.#
#~~~~b...........2.#
#&......*.$%%.....&#
####################
)"},

{"eel stage", "A way in, off a wet jetty.", R"(
#######
#~~~.*#
#~bb..#
#~bS@.#
#~bb..#
#~~.%%#
#######
)"},

{"hoist", "Stairs behind a heap of sacks.", R"(
########
#>%%..&#
#.b.p.1#
#.bb@..#
#2bbb*$#
#&..~~~#
########
)"},

{"flooded stair", "The dry way to the stairs passes their keeper.", R"(
##########
#&.1..~~>#
#...*~~~b#
#.@.p.bbb#
#....~~~.#
#A2..~~..#
#%%$...t&#
##########
)"},

{"sluice gate", "The Miller walks the planks, with sacks to wait behind.", R"(
########
#%.1XXX#
#*.bG>X#
#..bXXX#
#.@bb2.#
#&%.~~*#
########
)"},

{"stone floor", "The Miller walks round his millstones.", R"(
###########
#&.1...XXX#
#..bbbbG>X#
#*.b__bXXX#
#..b__b...#
#.@bbbb2.%#
#%%..~~.*&#
###########
)"},

{"meal ark", "The prize among sacks, on boards.", R"(
########
#%%..*%#
#..bPb.#
#.@bbb.#
#...p..#
#&.~~.%#
########
)"},

{"eel vault", "The prize is across a pool, and the one plank is on the far side.", R"(
########
#......#
#.~m~~.#
#.~P*~.#
#.~b~~.#
#..b.@.#
########
)", "eel"},

{"wheel pit", "A den, deep in water.", R"(
#######
#$z.~~#
#..~~~#
#.l@~~#
#1....#
#t.~~%#
#######
)"},

{"sack loft", "Stacks of sacks, and boards between them.", R"(
########
#%%.1.$#
#%.bb.p#
#.b%%b*#
#.b@bb.#
#2b.%%.#
#&..t%z#
########
)"},

{"grinding floor", "Two pairs of stones to vault, in a ring of boards.", R"(
###########
#A.1....%%#
#.bbbbbb.t#
#.b__b_b..#
#.b__*$bp.#
#.bbb@bb..#
#..2....%z#
#&%%..~~%%#
###########
)"},

{"bolting room", "Hanging cloths, and a leak between them.", R"(
########
#t.&.1.#
#..~~.&#
#&.~@..#
#.p..&.#
#$*.2.z#
########
)"},

{"drowned parlour", "The furniture stands in a flood, with a dry edge.", R"(
##########
#&.1....A#
#..~~~~..#
#.~~_~~p.#
#.~~$*~..#
#.~~~~~@.#
#...~~...#
#t2....%z#
##########
)"},

{"net store", "A dark room, with a plank over its puddle.", R"(
########
#$%.1.t#
#..~b~.#
#p.~b~.#
#.@~b~.#
#&.2..z#
########
)"},

{"granary", "Bins in rows, and a wet aisle.", R"(
##########
#t..1..&A#
#.%$.%.p.#
#~~~b~~.*#
#.%%.z%..#
#...2..@.#
#%%.....&#
##########
)"},

{"towpath", "A gutter runs beside the way.", R"(
###############
#&.*.....&..$A#
#.1.bb@bbb.2..#
#p.~~~~~~~t.*.#
###############
)"},

{"goose pen", "Geese are penned with the coffer, round their pond.", R"(
#######
#k.m_.#
#.~~..#
#m~~@.#
#._..&#
#######
)", "goose"},

{"eel trap", "A coffer at the back of a pool: wade, or creep round by the boards.", R"(
#######
#bbkbb#
#b~m~b#
#b~~~b#
#b~~~b#
#..@.*#
#######
)", "eel"},
};
// clang-format on

}  // namespace rl::heist::building
