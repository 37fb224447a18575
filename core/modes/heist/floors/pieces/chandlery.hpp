#pragma once

#include "modes/heist/floors/set_piece.hpp"

namespace rl::heist::building {

// The rooms of the Chandlery. The legend is in set_piece.hpp.
// clang-format off
inline constexpr SetPiece kChandleryPieces[] = {
{"dipping hall", "Two vats in a lake of wax, and a stone way round by the lamps.", R"(
##############
#&.1..*....tA#
#.wwwwwwwww..#
#.ww0www0ww.p#
#.wwwwwwwww..#
#*www$ww@ww.*#
#.wwwwwwwww..#
#p...__...2..#
#$%..*...%%.&#
##############
)"},

{"drying hall", "Racks of tapers make dark aisles in a bright room.", R"(
##############
#*..1...*...A#
#.%%%.w.%%%..#
#.www$w.www.p#
#.%%%ww.%%%..#
#.wwwww@www.*#
#p%%%.w.%$%..#
#.wwwwwwww2..#
#&..*.t.....&#
##############
)"},

{"guildhall", "A carpet between pillars and braziers, with wax behind them.", R"(
##############
#&wwwww1wwww$#
#w#ww#ww#ww#w#
#..0......0..#
#p,,,,,,,,,,.#
#.,,,,@,,,,,p#
#..*......*..#
#w#ww#ww#ww#w#
#Awwt2wwwww$&#
##############
)"},

{"rendering floor", "Four vats, with runs of wax from each to the middle.", R"(
##############
#A..1..*...%$#
#.ww......ww.#
#.w0w.p..w0w.#
#..www..www..#
#...wwwwww...#
#*...w$_w...*#
#...wwwwww...#
#..www@.www..#
#.w0w..p.w0w.#
#.ww...2..ww.#
#&t...*.....&#
##############
)"},

{"bleaching court", "Trays of wax round a pool that will stop a fire.", R"(
##############
#&.1...*...tA#
#.__ww..ww__.#
#.wwww.pwwww.#
#.ww$w..wwww.#
#*...~~~~...*#
#....~0~~....#
#.p..~~~~....#
#.wwww.@w$ww.#
#.wwww..wwww.#
#.__ww.2ww__.#
#%%...*.....&#
##############
)"},

{"tradesmen's door", "A way in, past the first spill of wax.", R"(
#######
#%%..*#
#.S...#
#..@w.#
#&.www#
#######
)"},

{"grand stair", "Lamps to both sides, and wax up to the keeper's back.", R"(
########
#*.>.*A#
#..p..$#
#1www..#
#.ww@w2#
#&.ww.t#
########
)"},

{"street gate", "The Master walks on wax, between two lamps.", R"(
########
#*1wXXX#
#.wwG>X#
#.wwXXX#
#.@ww2.#
#&...*&#
########
)"},

{"great door", "A floor of wax before the gate, and water to one side.", R"(
#########
#*.XXX.*#
#.&X>X&.#
#..XGX..#
#1wwwww2#
#.wwww@.#
#~~.*..&#
#########
)"},

{"sanctum", "The prize between two flames, on wax.", R"(
#######
#*wPw*#
#.www.#
#.w@w.#
#..p..#
#&...&#
#######
)"},

{"hall of the flame", "Braziers at the corners of a sheet of wax.", R"(
##########
#&......&#
#.0wwww0.#
#.wwPww..#
#.wwww@w.#
#.wwpwww.#
#%..*...%#
##########
)"},

{"tallow cellar", "A den, slick with what has dripped through.", R"(
#######
#$z.w%#
#.www.#
#.wl@.#
#1ww.x#
#%..xt#
#######
)"},

{"wick room", "Hanks of wick to hide behind.", R"(
########
#&.1.&A#
#.www..#
#$w*wp.#
#.ww@..#
#t.2.&z#
########
)"},

{"moulding room", "Benches to vault, over wax.", R"(
##########
#*.1...%t#
#.__w__..#
#.wwwwwp.#
#.__w@_..#
#.2www.$*#
#&%....zA#
##########
)"},

{"vat room", "One vat, and the wax that has boiled over.", R"(
#######
#A.1.$#
#.www.#
#pw0w.#
#.ww@.#
#t.2.&#
#######
)"},

{"candle store", "Dark shelves, and a silent floor.", R"(
########
#$%.1%t#
#w%ww%.#
#wwp@w.#
#.%ww%.#
#&.2..z#
########
)"},

{"showroom", "Every lamp that the Guild sells, all lit.", R"(
#########
#*.1..*A#
#.,,,,,.#
#p,$*_,.#
#.,,@,,.#
#*.2.t.&#
#########
)"},

{"waxed gallery", "Silent from end to end, and lit for most of it.", R"(
###############
#&.*...&..*.$A#
#.1www@wwwww2.#
#p...*..t...&*#
###############
)"},

{"casting room", "A tallow man waits by the coffer, on wax that leads to the vat.", R"(
#######
#knww0#
#.www.#
#.w@w.#
#&...%#
#######
)", "tallow_man"},

{"lens room", "The beam sweeps the coffer, and two pillars give shelter.", R"(
#######
#k.w.&#
#.#w#.#
#wwmww#
#.@w..#
#&.w.*#
#######
)", "lensman"},
};
// clang-format on

}  // namespace rl::heist::building
