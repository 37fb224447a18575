#include <string>

#include "modes/heist/floors/floors.hpp"

namespace rl::heist {
namespace {

// Every picture has this legend. The symbols that are plain floor here are marks (see house.hpp),
// which say where someone or something may be put. The row and the column of the @ are repeated
// to make a picture fit its room.
constexpr std::string_view kLegendOfPieces = R"(*: lamp
&: curtain
,: carpet
b: boards
x: broken glass
_: table
%: shelves
X: warded wall
G: gate, locked by gate key
S: floor
P: floor
A: floor
p: floor
z: floor
l: floor
1: floor
2: floor
$: floor
t: floor
)";

constexpr std::string_view kPicturesOfPieces = R"(
== level: coal hole ==
#######
#%%..*#
#.....#
#S.@..#
#.....#
#&..._#
#######

== level: cloakroom ==
#########
#&&.&..*#
#.......#
#.S,@,,.#
#.......#
#%%...__#
#########

== level: wash house ==
#########
#*....%%#
#.S.....#
#...~~..#
#.@.~~..#
#.......#
#.__...&#
#.......#
#########

== level: scullery ==
########
#%._~~*#
#......#
#.S.@..#
#.bbbb.#
#&.%%..#
########

== level: loading bay ==
##########
#%%.....*#
#%.bbbb..#
#..bS@b._#
#..bbbb._#
#&....%%%#
##########

== level: back stairs ==
#######
#>%..*#
#...p.#
#1.@..#
#....2#
#&..$_#
#######

== level: landing ==
#########
#&.1..%>#
#..,,,..#
#.,@,p,.#
#..,,,..#
#A2..*$_#
#########

== level: stair hall ==
##########
#&..1...A#
#..#..#..#
#.,,,,,*.#
#.,,@,p,>#
#.,,,,,_$#
#..#..#..#
#t..2...&#
##########

== level: porter's lodge ==
#########
#>.bb..&#
#%%bb.1.#
#$.p....#
#*__....#
#....@..#
#.2...%.#
#&....%t#
#########

== level: waiting room ==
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

== level: toll gate ==
##########
#...&1..&#
#*..,,...#
#...,,XXX#
#.#.,,G>X#
#...,,XXX#
#.@.,,...#
#&...2..*#
##########

== level: bridge gate ==
#########
#*.XXX..#
#..X>X..#
#..XGX.&#
#1,,,,,2#
#.,,,,@.#
#..&_&..#
#......*#
#########

== level: barrier ==
###########
#.&....XXX#
#.1,,,2G>X#
#......XXX#
#..#@#....#
#.........#
#*...&...*#
###########

== level: strong closet ==
#######
#%...*#
#...P.#
#.@...#
#...p.#
#&...%#
#######

== level: treasury ==
#########
#%..*..%#
#..,P,..#
#.,,,,@.#
#..,p,..#
#&....._#
#########

== level: muniment room ==
#########
#%%...%%#
#.......#
#.*bPb_.#
#..bbb..#
#..bb@..#
#._.p._.#
#&......#
#########

== level: assay room ==
##########
#&......%#
#..,,,,..#
#._,P*,_.#
#..,,,,..#
#..,,,@..#
#.#.p..#.#
#%......&#
##########

== level: plate room ==
##########
#%%....%%#
#..b..b..#
#._bPbb_.#
#..b*bb..#
#.%bbb@%.#
#..bbbb..#
#._.p.._.#
#&......&#
##########

== level: bottle store ==
#######
#$z.x%#
#.x...#
#.x@l.#
#1..xx#
#%x..t#
#######

== level: cistern ==
#########
#..~~~.z#
#.~~l~~$#
#.~#@#~.#
#1~~~~~.#
#t..~~..#
#########

== level: lumber room ==
#########
#t%bbx.%#
#bbbbb1.#
#b_b@b%.#
#bxblbbb#
#%bbb%z$#
#########

== level: wine cellar ==
##########
#..x....t#
#.%%.%%x.#
#..l~~...#
#x.~~@~..#
#.%%~%%..#
#..1..x.z#
#%..x..%$#
##########

== level: undercroft ==
#########
#$z.~~..#
#..~~~x.#
#.#~~~#.#
#.~l@~~.#
#.#~~~#.#
#.x.~1..#
#%..x..t#
#########

== level: ruined chapel ==
##########
#x.bbbb.t#
#.__b__x.#
#..lbbb..#
#.__b__.z#
#.bb@bb_$#
#.__b__..#
#x.1bb.xx#
##########

== level: seized goods ==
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

== level: passage ==
###############
#&..*.....&..A#
#.1,,,@,,,,,2.#
#p...&..t.*..$#
###############

== level: creaking passage ==
###############
#$.&bbbbb..*.p#
#.1bbbb@bbb.2.#
#A.*..bbb&..t&#
###############

== level: long gallery ==
###################
#&.._*$...&...&..A#
#.1,,,,,@,,,,,,,2.#
#p..&......t_*...&#
###################

== level: arcade ==
###################
#A.1.&.....*..&..t#
#...#..#.@.p.#..2.#
#&..*$....&.......#
###################

== level: office ==
#######
#%%.1A#
#$p...#
#*_.@.#
#.....#
#t.2.&#
#######

== level: bedchamber ==
#######
#z$_.&#
#,,,.1#
#,,@..#
#.p...#
#t.2.*#
#######

== level: pantry ==
#######
#t%..$#
#...p*#
#1%@..#
#.%.%.#
#&..2.#
#######

== level: guardroom ==
#########
#A..1.%z#
#.......#
#.._@_p.#
#.2...$*#
#&%....t#
#########

== level: kitchen ==
#########
#%%.*$%z#
#.1..p..#
#.__@_..#
#.....2x#
#t~...&%#
#########

== level: dormitory ==
#########
#z$_._t_#
#bbbbbbb#
#1bb@bb2#
#bbbbbpb#
#_&_._.*#
#########

== level: counting room ==
##########
#A...1..&#
#.__.__..#
#.p$*....#
#.,,,,@,.#
#.__.__..#
#.....2..#
#&t%...%z#
##########

== level: archive ==
#########
#t.1...&#
#.%.%.%.#
#.%.%.%.#
#.%@%b%.#
#bbbbbb2#
#.%..p%.#
#z%.*$..#
#########

== level: toll hall ==
###########
#&...1...A#
#..#...#..#
#.,,,,,,,.#
#*,,,@,,,.#
#.,,,,,,2.#
#.___.#...#
#t$p.....*#
###########

== level: refectory ==
##########
#*$p....&#
#..bbbb1.#
#.__b__..#
#.bbb@b..#
#.__b__..#
#.2bbbb..#
#t%...%z_#
##########

== level: fountain court ==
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

== level: weighing room ==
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

== level: barracks ==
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

== level: map room ==
##########
#%%.1..&t#
#..,,,,..#
#.p$__@,.#
#..*,,,2.#
#A.....%%#
##########

== level: bonded store ==
########
#%t..1.#
#...%%.#
#.%bb..#
#.%b@p$#
#2bbb%*#
#&....z#
########
)";

std::string pieces_with_legends() {
  constexpr std::string_view kEndOfHeading = " ==\n";
  std::string text(kPicturesOfPieces);
  for (std::size_t at = text.find(kEndOfHeading); at != std::string::npos;
       at = text.find(kEndOfHeading, at + 1))
    text.insert(at + kEndOfHeading.size(), kLegendOfPieces);
  return text;
}

}  // namespace

std::string_view set_pieces_text() {
  static const std::string kText = pieces_with_legends();
  return kText;
}

}  // namespace rl::heist
