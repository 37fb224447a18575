#pragma once

#include "modes/heist/floors/set_piece.hpp"

namespace rl::heist::building {

// The rooms of the Toll House. The legend is in set_piece.hpp.
// clang-format off
inline constexpr SetPiece kTollHousePieces[] = {
{"porter's lodge", "The stairs are behind his counter.", R"(
#########
#>.bb..&#
#%%bb.1.#
#$.p....#
#*__....#
#....@..#
#.2...%.#
#&....%t#
#########
)"},

{"waiting room", "Benches and a carpet lead up to the stairs.", R"(
##########
#&.%>%..A#
#..,,,.1.#
#_.,p,.._#
#*$,,,&._#
#_.,,,...#
#..,,,@#.#
#.2,,,...#
#t%...__&#
##########
)"},

{"toll gate", "A carpet runs the length of the warden's walk.", R"(
##########
#...&1..&#
#*..,,...#
#...,,XXX#
#.#.,,G>X#
#...,,XXX#
#.@.,,...#
#&...2..*#
##########
)"},

{"bridge gate", "The warden paces across the gate, before two curtains.", R"(
#########
#*.XXX..#
#..X>X..#
#..XGX.&#
#1,,,,,2#
#.,,,,@.#
#..&_&..#
#......*#
#########
)"},

{"barrier", "The gate at the end of a short walk, with pillars to wait behind.", R"(
###########
#.&....XXX#
#.1,,,2G>X#
#......XXX#
#..#@#....#
#.........#
#*...&...*#
###########
)"},

{"wicket", "A gate in a room with one place to hide.", R"(
########
#*..XXX#
#.1,G>X#
#..,XXX#
#.@,,2.#
#&....*#
########
)"},

{"assay room", "The prize beside its lamp, on a wide carpet.", R"(
##########
#&......%#
#..,,,,..#
#._,P*,_.#
#..,,,,..#
#..,,,@..#
#.#.p..#.#
#%......&#
##########
)"},

{"seized goods", "A den that is a maze of bales.", R"(
###########
#t.x..%%z$#
#.%%b..x..#
#.%bbb%.%.#
#..blb%...#
#x.bb@bb..#
#.%%.bb_x.#
#.1.x.%%..#
#%......x%#
###########
)"},

{"counting room", "Rows of desks, with a carpet between.", R"(
##########
#A...1..&#
#.__.__..#
#.p$*....#
#.,,,,@,.#
#.__.__..#
#.....2..#
#&t%...%z#
##########
)"},

{"toll hall", "A wide carpet, and a counter with the takings behind it.", R"(
###########
#&...1...A#
#..#...#..#
#.,,,,,,,.#
#*,,,@,,,.#
#.,,,,,,2.#
#.___.#...#
#t$p.....*#
###########
)"},

{"fountain court", "A lamp that can be reached only by wading.", R"(
#########
#&..1..t#
#.#...#.#
#..~~~..#
#..~*~p.#
#..~~~$.#
#.@.....#
#.#...#.#
#A..2..&#
#########
)"},

{"weighing room", "A coffer on the creaking platform of the scales.", R"(
###########
#A..1...%t#
#.%%..bb..#
#....b__b.#
#.&.bp$*b.#
#.%.bbbbb.#
#.%..@..%.#
#..__..2%.#
#*.....&%z#
###########
)"},

{"map room", "One great table, to be circled or vaulted.", R"(
##########
#%%.1..&t#
#..,,,,..#
#.p$__@,.#
#..*,,,2.#
#A.....%%#
##########
)"},

{"bonded store", "Crooked aisles of bales.", R"(
########
#%t..1.#
#...%%.#
#.%bb..#
#.%b@p$#
#2bbb%*#
#&....z#
########
)"},

{"kennel", "A hound sleeps against the coffer, with its trough near to break the scent.", R"(
#######
#kn..%#
#..b..#
#.b@b.#
#~~..&#
#######
)", "hound"},

{"pay night", "Two porters sleep it off by the pay chest, among their bottles.", R"(
#######
#n_k.n#
#.x,x.#
#*.,@.#
#..,.&#
#######
)", "porter"},
};
// clang-format on

}  // namespace rl::heist::building
