#include "modes/heist/floors/floors.hpp"

#include "modes/heist/heist.hpp"

namespace rl::heist {

std::string_view set_pieces_text() {
  return R"(
== level: floor ==
light: dark
*: lamp
&: curtain
L: door, locked by iron key
A: bell
": grille
,: carpet
_: table
%: ration
w: watchman, route 1 2 3, carries 10 gold
c: clerk, route 4, carries iron key
p: porter, carries 10 gold
P: the day's takings
s: candlestick
X: warded wall
########################################
#.....#..........*.......#.....~~~.....#
#.@...+..w.....,,,,,...1.+..l..~~~..s..#
#.....#&.......,___,.....#.....~~~.....#
###+###........,,,,,.....#.............#
#.....".3....*.......*.2.#####"###+#####
#..s..#..................#XXXXXXXX.XXXX#
#.....########+###########X...*......X.#
#..p..#.................&#X.....P....X.#
#..*..+..c....*.......4...L..........X.#
#.....#A.................#XXXXXXXXXXXX.#
###############+##########.............#
#..............................*......>#
########################################
)";
}

Level build_floor(const Ruleset& rules, std::uint64_t seed, int depth) {
  Rng rng = Rng::stream(seed, "floor", depth);
  const level_file::Adventure& content = heist_content();
  return level_file::drawn_level(content.levels[1], content.story.chapters[1].spots, rules.content,
                                 rng);
}

}  // namespace rl::heist
