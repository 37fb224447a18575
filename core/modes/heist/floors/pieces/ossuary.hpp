#pragma once

#include "modes/heist/floors/set_piece.hpp"

namespace rl::heist::building {

// The rooms of the Ossuary. The legend is in set_piece.hpp.
// clang-format off
inline constexpr SetPiece kOssuaryPieces[] = {
{"lych gate", "A way in, by the last lamp.", R"(
#######
##.*.##
#.S...#
#..@..#
##T.o##
#######
)"},

{"charnel stair", "Stairs behind a tomb, with bones on the short side.", R"(
#######
#>oo1##
#.Tp..#
#..@.f#
##2.$##
#######
)"},

{"well of bones", "The stairs are ringed with bones, but for one gap.", R"(
#########
##.1...##
#.ooo.p.#
#.o>..*$#
#.ooo@..#
##2...t##
#########
)"},

{"dowager's walk", "She paces in the dark, before her gate.", R"(
########
##1.XXX#
#...G>X#
#o..XXX#
#.@..2.#
#&o.To##
########
)"},

{"family vault", "She walks round her own tomb, among bones.", R"(
########
#&1.XXX#
#...G>X#
#.T.XXX#
#.To...#
#.@..2.#
##o.&.o#
########
)"},

{"reliquary", "The prize, lit by what grows round it.", R"(
#######
##fPf##
#.o.o.#
#..@..#
##.p.##
#######
)"},

{"saint's tomb", "The prize at the head of a tomb, with bones down one side.", R"(
#########
##..*..##
#..oP...#
#..oT...#
#..oT.@.#
##..p..##
#########
)"},

{"bone pit", "A den, with one quiet edge.", R"(
######
#$zoo#
#.loo#
#.@.o#
#1..t#
######
)"},

{"robbed tomb", "A den round a broken slab.", R"(
#######
##.o$##
#.lT.z#
#o.@..#
##1.t##
#######
)"},

{"charnel house", "A den stacked with the dead.", R"(
########
#$z.o.%#
#..%%.o#
#ol.@..#
#.%%o%.#
#1o...t#
########
)"},

{"niche", "Room for one tomb and one visitor.", R"(
######
##$T##
#1...#
#.@.2#
#t.o##
######
)"},

{"cross crypt", "Four short arms.", R"(
#######
##.1.##
#$.o.p#
#..@..#
##2.t##
#######
)"},

{"twin tombs", "A way between them, and bones round the outside.", R"(
#######
#o.1.$#
#oT.T.#
#o.@.p#
#t.2.&#
#######
)"},

{"glowing crypt", "Fungus lights the way through.", R"(
######
#$.1##
#.f.p#
#o.@.#
##2.t#
######
)"},

{"ossuary shelves", "Skulls to the roof, and some on the floor.", R"(
######
#%$.1#
#%o..#
#..@%#
#2.t%#
######
)"},

{"mourners' room", "A candle, a curtain and a bier.", R"(
#######
#*.1.&#
#pTT..#
#$..@.#
#z.2.t#
#######
)"},

{"hall of tombs", "Rows of slabs, which hide nobody and must be walked round.", R"(
#########
##.1..o##
#.T.T.T.#
#.$.p.f.#
#.T@T.To#
##..2.t##
#########
)"},

{"columbarium", "Niches all round, one of them with something in it.", R"(
#########
##$#.#z##
#..1....#
#o..f.p.#
#..@..2.#
##t#.#&##
#########
)"},

{"catacomb", "Niches on both sides, to step into as a lantern passes.", R"(
###############
##.#&#..#.#$#.#
#.1..o.@..o.2.#
#.#t#.p.#&#.#A#
###############
)"},

{"bone gallery", "Drifts of bones, to be wound between.", R"(
###################
#&.oo...f..oo..$.A#
#.1.o.o.@o..o.o.2.#
#p....oo.t....o..&#
###################
)"},

{"weeping angel", "It stands in the dark by the coffer: come with your rush bare.", R"(
######
##mk##
#o...#
#.T@.#
#...o#
######
)", "gargoyle"},

{"founder's tomb", "Only the fungus keeps it stone, and fungus burns.", R"(
######
#kmf##
#.T..#
#..@o#
##...#
######
)", "gargoyle"},

{"open grave", "What was buried with the coffer sleeps lightly, among bones.", R"(
######
#kTn##
#o...#
#..@.#
##o..#
######
)", "risen"},
};
// clang-format on

}  // namespace rl::heist::building
