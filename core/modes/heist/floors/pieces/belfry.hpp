#pragma once

#include "modes/heist/floors/set_piece.hpp"

namespace rl::heist::building {

// The rooms of the Belfry. The legend is in set_piece.hpp.
// clang-format off
inline constexpr SetPiece kBelfryPieces[] = {
{"nave", "A carpet up the middle, in full light, and creaking pews to either side.", R"(
####################
#&..1.....&.....t.A#
#..#..#....#..#....#
#.b__b__bb__bb..p.$#
#.,,,,,,,@,,,,,,,_*#
#.b__b__bb__bb.,...#
#.bbb*bbbbbbbb.,p..#
#..#..#....#..#,2..#
#A$.,,,,,,,,,,,,..&#
####################
)"},

{"crossing", "Two carpets cross a floor of boards, and a third runs behind the pillars.", R"(
####################
#A,,,,,,,,,,,..&..$#
#.,#bb#bb,b#bb#bb..#
#.,bbbbbb,bbbbbb1..#
#p,bb*bb@,bbbb*bb..#
#.,,,,,,,,,,,,,,,,.#
#.bbbbbbb,bbbbbbbp.#
#.2#bb#bb,b#bb#bb..#
#&$..t...,...&....A#
####################
)"},

{"cloister", "A walk round a garth: half of it carpet, half boards, and a pool to cut across.", R"(
#############
#A,,,,,,,,1&#
#.,#.#..#.#b#
#.,.......pb#
#.,#.~~~..#b#
#$,..~*~...b#
#.,#.~~~..#b#
#.,.....@..b#
#.,#.$....#b#
#.,p......*b#
#.2#.#..#.#b#
#&bbbbbbbbbA#
#############
)"},

{"chapter house", "Stalls ring a lamp, and one carpet winds in to it.", R"(
#############
#&..1.....tA#
#.#bbbbbbb#.#
#.b__,,,__b.#
#.b_b,bbb_b.#
#pbbb,*$bbb.#
#.b_b,,bb_b.#
#.b__b,b__b.#
#.bbbb,b@bbp#
#.#bbb,bbb#.#
#.,,,,,...2.#
#A,$....*..&#
#############
)"},

{"porch", "A way in, with a mat.", R"(
#######
##&.*##
#..,..#
#.S,@.#
##.,.##
#######
)"},

{"tower stair", "The stairs are across boards, or round by the carpet.", R"(
########
#>bbb1&#
#,bbpb.#
#,b#@b*#
#,,,,2$#
#A...t.#
########
)"},

{"rood screen", "The Abbot walks on boards, and a carpet runs behind him.", R"(
########
#*1bXXX#
#,bbG>X#
#,bbXXX#
#,@bb2.#
#&,,,,*#
########
)"},

{"bell chamber", "The Abbot crosses before the gate, and pillars break his echo.", R"(
#########
#A.XXX.&#
#..X>X..#
#*.XGX.*#
#1bbbbb2#
#.,#,#,@#
#&,,,,,.#
#########
)"},

{"sacristy", "The prize, at the end of a crooked carpet.", R"(
#######
#%bbP*#
#.b,,b#
#.,,@b#
#&.p..#
#######
)"},

{"ringing pit", "A den under the tower, where things have been dropped.", R"(
#######
#$z.x##
#.xl..#
#1.@b.#
##.bbt#
#######
)"},

{"side chapel", "An altar, a lamp and a strip of carpet.", R"(
#######
##$*_##
#.p,..#
#1b,@2#
#A.,.t#
#######
)"},

{"cell", "A monk's bed, on bare boards.", R"(
#######
#z$b1&#
#bbb@b#
#t2bpb#
##...##
#######
)"},

{"confessional", "Curtains to wait in, and no light.", R"(
#######
#&#&.$#
#1,,,.#
#.b@,2#
#t.p.A#
#######
)"},

{"scriptorium", "Desks on boards, and a carpet that goes the long way.", R"(
##########
#A,,,,,,1#
#.,_b_b,.#
#p,bbbb,.#
#.,_$*b,.#
#.bbb@b,.#
#t2_b_b,z#
#&.....,%#
##########
)"},

{"vestry", "Robes to hide among.", R"(
########
#&.&.1A#
#.,,,,.#
#$,b@,p#
#*,bb,.#
#z.2..t#
########
)"},

{"song school", "Benches in rows, with a silent aisle.", R"(
###########
#&.1.,...A#
#.bbb,bbb.#
#.__b,b__.#
#.bbb,b@b.#
#.__b,b__.#
#.2bb,bpb.#
#t...,*$.z#
###########
)"},

{"ambulatory", "Carpet and boards by turns.", R"(
###############
#&.,,,.*.bbb.A#
#.1,#,@,,,#b2.#
#p$bbb.t.,,,*&#
###############
)"},

{"sleeping choir", "Three monks doze on boards, and one carpet threads between them.", R"(
#######
#nbk,n#
#bbb,b#
#n,,,b#
#b,b@*#
#######
)", "monk"},

{"bat loft", "Bats hang in earshot of the coffer's lock.", R"(
#######
#k.bm##
#.bbb.#
#,,,@.#
##.,.&#
#######
)", "bats"},

{"jackdaw's perch", "It sits on what it has stolen, by a coffer that will make you clink.", R"(
#######
##m_k##
#.bbb.#
#.b@b.#
#*...&#
#######
)", "jackdaw"},
};
// clang-format on

}  // namespace rl::heist::building
