#include "fuzz/inventor.hpp"

#include <map>
#include <string_view>
#include <vector>

namespace rl::fuzz {
namespace {

// `<name>` stands for one of that name's alternatives, which have '|' between them. `<name*>`
// stands for up to four, and `<name?>` for one or none.
using Grammar = std::map<std::string_view, std::string_view>;

const Grammar& common_grammar() {
  static const Grammar kGrammar = {
      {"file",
       "<mode><header><rule?><rule?>when: take relic\nthen: set dusk, set dawn\n<legend>"
       "== level: One ==\n<level><later levels><kinds>== item: relic ==\n<talks>"
       "== ending: Home ==\ntext: Home again.\nresult: <result>\n"},
      {"mode",
       "|||mode: descent\n|mode: hoard\n|mode: maze\n|mode: arena\n|mode: tutorial\n|mode: "
       "heist\n|mode: heist\n"},
      {"later levels", "|== level: Two ==\n<level>|== level: Two ==\n<level>== level ==\n<level>"},
      {"legend",
       "L: <lever>\nP: <plate>\nG: <gate>\nD: <lock>\nO: <creature>\na: <thing>\nb: <thing>\n"
       "x: <thing>\ny: <thing>\n"},
      {"lever", "lever|lever|pulled lever"},
      {"plate", "plate|plate|crate, plate|plate, <item>"},
      {"gate", "gate|gate|open gate|wall|chasm|warded wall"},
      {"lock", "door, locked|door, locked by gem|gate, locked by <item>"},
      {"rule", "<when>: <event>\n<then>|<when>: <event>\nif: <tests>\n<then><else?>"},
      {"when", "when|whenever"},
      {"then", "then: <deed>\n|then: <deed>\nthen: <deed>\n"},
      {"else", "else: <deed>\n"},
      {"event",
       "touch <cell>|talk to Marta|use charm on <cell>|arrive|enter <cell>|enter <cell>|pull "
       "L|unlock D|press P|release P|kill <whom>|"
       "wound <whom>|wound <whom> to 2 hp|take <item>|use charm|set <flag>|seen|turn <few>|"
       "every <few> turns"},
      {"tests", "<test>|<test>|not <test>|<test>, <test>"},
      {"test",
       "beside <cell>|talked to Marta|has <lot>|killed <whom>|on <cell>|open <cell>|pulled "
       "L|pressed P|after <few> turns|<flag>|"
       "<few> <flag>"},
      {"plain deed",
       "open <cell>|open G|close <cell>|toggle <cell>|turn <cell> into <terrain>|spawn <monster>|"
       "spawn <monster> at <cell>|spawn <lot> at <cell>|spawn <trap> at <cell>|remove <whom>|"
       "give <lot>|take <lot>|set <flag>|set <flag> to <few>|count <flag>|clear <flag>|"
       "move to <stop>|go to <place>|next level|talk <talk>|end|end Home"},
      {"place", "One|One at @|One at O|1 at $"},
      {"stop", "O|$|@|>"},
      {"goal",
       "<aim>|<aim>|<aim>, exit|<aim>, <aim>|exit, within <few> turns|gold, within 6 turns"},
      {"aim",
       "talk to Marta|exit|gold|monsters|fetch <lot>|kill <whom>|survive <few> "
       "turns|unseen|none|<test>"},
      {"talks",
       "== person: Marta ==\n<talk body>== talk: Marta ==\nif: <tests>\n<talk body>"
       "== talk: rumour ==\nwho: A voice\n<talk body>"},
      {"talk body", "says: Well?\n<then?><choice?><choice?>"},
      {"choice", "choice: Yes\n<then>|choice: Perhaps\nif: <tests>\n<then>|choice: No\n"},
      {"talk", "Marta|rumour"},
      {"cell", "a|b|a|b|G|D|P|L|O|@|#|$|>"},
      {"whom", "O|brute|orc|Marta"},
      {"flag", "dusk|dawn"},
      {"few", "1|2|3|5"},
      {"lot", "<item>|<item>|2 keys|3 gems|20 gold"},
      {"result", "win|lose"},
      {"yes", "yes|no"},
      {"terrain",
       "floor|wall|door|secret door|exit|stairs up|grass|tall grass|water|chasm|brazier|tomb|"
       "warded wall|locked door|gate|open gate|lever|pulled lever|plate|crate|crate on a plate|"
       "lamp|bell|table|coffer|turnstile|wax|mill wheel"},
      {"condition",
       "asleep|frozen|fainted|held|trapped|gripped|burning|confused|blind|hallucinating|slowed|"
       "weakened|cancelled|fleeing|hasted|levitating|invisible|disguised|fireproof"},
      {"cloud", "fire|poison|sleep|confusion"},
      {"effect",
       "chance 50|save poison|save magic|aim 3 by a dart|hurt <dice>|burn <dice> by coals|"
       "heal <dice>|mend 4|grow <number>|inflict <condition>|inflict <condition> for <some>|"
       "inflict <condition> for <some>|cure <condition>|nourish <dice>|strengthen|weaken <dice>|"
       "restore strength|raise level|drain level|drain hp <dice>|drain "
       "life|polymorph|grip|identify|"
       "enchant weapon|enchant armour|remove curses|rustproof|rust|steal gold|steal item|teleport|"
       "beckon|fall|release <cloud>|clamour 100|map level|detect magic|detect food|light up|"
       "create monster|aggravate|hold nearby"},
      {"effects", "<effect>|<effect>, <effect>|<effect>, <effect>, <effect>, say Oh."},
      {"dice", "0|1|1d4|2d6+1|<some>"},
      {"some", "1|2|1d4|3 to 8|9999|99d99"},
      {"number", "1|2|9|99|9999"},
      {"trait",
       "aggressive|flies|rooted|regenerates|invisible|mimic|greedy|phases|trades|bystander|"
       "fireproof|sees invisible|searches|stealthy|aggravating|teleporting|frightening|protection|"
       "strength|lantern|stout|swift|tracks|relentless|seeks flame|clockwork|warden"},
  };
  return kGrammar;
}

const Grammar& puzzle_grammar() {
  static const Grammar kGrammar = {
      {"header", "phasing: no\nhp: 99\n|phasing: no\nhp: 99\npack: mace\n|hp: 99\n"},
      {"level", "<setting?><rule*><picture>"},
      {"setting", "goal: <goal>\n|goal: <goal>\n|pack: <item>\n"},
      {"deed", "<plain deed>|<plain deed>|<plain deed>|<plain deed>|<effect>"},
      {"thing",
       "floor|floor|<item>|<item>|<terrain>|<creature>|crate|chasm|warded wall|<trap>|Marta"},
      {"creature", "brute|brute, carries <item>|orc, 1 hp, still|Marta"},
      {"monster", "brute|orc|Marta"},
      {"item", "key|gem|gem|charm"},
      {"trap", "snare"},
      {"kinds",
       "== monster: brute ==\nhp: 1\n<quirk?>== item: gem ==\n== item: charm ==\ncategory: tool\n"
       "effects: <effect>\n== trap: snare ==\neffects: <effect>\n"},
      {"quirk", "carries: gem\n|traits: <trait>\n|on sight: <effect>\n|side: rival\n"},
      {"filler", ".|.|.|.|#|#|#|#|:|x|y"},
  };
  return kGrammar;
}

const Grammar& riot_grammar() {
  static const Grammar kGrammar = {
      {"header",
       "title: Riot\nauthor: Dice\nintro: Begin.\nending: Done.\ndeath: "
       "<death>\ngraphics: tiles\n<setting>"},
      {"death", "ends|restarts|restarts"},
      {"level",
       "<setting?><rule*><rule*><picture>|<setting?><rule*><picture>|<setting?><rule*><picture>|"
       "<setting?><rule*><rule*><picture>|<setting?><rule*><picture>|<generated>"},
      {"generated", "generate: any\ndepth: <few>\nwhenever: every 2 turns\nthen: <effect>\n"},
      {"setting",
       "goal: <goal>\ntask: Do it.\n|pack: <lot>, <lot>, charm, <item>\nhp: <number>\n|hp: 9999\n|"
       "pack: charm, charm, charm, <item>\nhp: 500\n|phasing: no\nhunger: yes\n|light: "
       "dark\ncolour: red\n"},
      {"deed",
       "<plain deed>|<plain deed>|<plain deed>|<plain deed>|<effect>|<effect>|<effect> at <cell>|"
       "<effect> at <cell>|<noisy deed>"},
      {"noisy deed",
       "say {} %s|show A page.|anger <whom>|light|darken|light <cell>|darken <cell>|fail|"
       "fail of fright|spawn 32 <monster> at <cell>|spawn <trap>|spawn <lot>|give 9999 gold|"
       "give 9999 arrows"},
      {"thing",
       "floor|<lot>|<item>|<terrain>|<terrain>|<creature>|<creature>|crate|<trap>|<trap>, found|"
       "grass, dark, sign Hush."},
      {"creature", "<monster>|<monster>, <manner>|<monster>, <manner>, carries <lot>"},
      {"manner", "asleep|angered|ally|rival|guard|patrol|hoard|still|1 hp|route @ $|route $"},
      {"monster",
       "brute|brute|brute|brute|orc|Marta|Marta|pedlar|bat|nymph|leprechaun|dragon|medusa"},
      {"item",
       "key|gem|charm|charm|charm|arrow|long sword|potion of levitation|wand of polymorph|"
       "scroll of identify|ring of teleportation"},
      {"trap", "snare|snare|snare|trapdoor|bear trap"},
      {"kinds",
       "== monster: brute ==\n<figures?><nature?><powers?><shot?><looks?><watchful?>"
       "== item: gem ==\nplural: gems\nvalue: <number>\ntile: key\n"
       "== item: charm ==\n<category>effects: <effects>\n<gear?>"
       "== trap: snare ==\neffects: <effects>\n"},
      {"figures",
       "hp: <number>\nattacks: <dice>, <dice>\n|level: 99\narmour: 99\nreward: 9999\n|"
       "attacks: none\n|like: <model>\n"},
      {"model", "orc|pedlar|bat|nymph|dragon"},
      {"nature",
       "traits: <trait>, <trait>\ntactic: <tactic>\n|traits: <trait>\nside: <side>\nduty: <duty>\n|"
       "inertia: 0\nerratic: 50\ndepths: 1 to 9\nloot: 100\npurse: 9\ncarries: <lot>\n"},
      {"tactic", "charge|surround|shoot|ambush|alarm|cower"},
      {"side", "enemy|ally|rival"},
      {"duty", "roam|guard|patrol|hoard|still"},
      {"powers", "on hit: <effects>\n|on sight: <effects>\n"},
      {"shot", "shot: <effects>\nshot verb: spits\nshot chance: 100\nreach: <reach>\n"},
      {"looks", "glyph: Z\ncolour: red\ndescription: Ugly.\nsays: Grr.\n"},
      {"watchful", "sight: <few>\ndark sight: <few>\nwind up: <wind up>\nprice: <few>\n"},
      {"wind up", "none|arc|ring|line"},
      {"reach", "self|ray|bolt"},
      {"category",
       "category: tool\nused up: <yes>\nlays: <terrain>\nlooses: <monster>\nbait: <yes>\nprize: "
       "<yes>\n|"
       "category: tool\n|category: potion\nspills: <cloud>\nfrequency: 99\n|category: scroll\n|"
       "category: food\n|category: amulet\n|category: wand\ncharges: <some>\nreach: "
       "<reach>\n|like: scroll of "
       "identify\n|"
       "category: ring\nbonus: yes\nappetite: 99\n|category: armour\narmour: 99\nrustless: no\n|"
       "category: weapon\ndamage: <dice>\nplain: <yes>\n|"
       "category: weapon\nbundle: <some>\nthrown: <dice>\nlauncher: short bow\n"},
      {"gear", "traits: <trait>\ncursed: <yes>\nnoise: 20\n"},
      {"filler", ".|.|.|.|.|.|.|#|:|\"|+|x|y|a|b|O"},
  };
  return kGrammar;
}

class Inventor {
 public:
  Inventor(const Grammar& grammar, Rng& rng) : grammar_(grammar), rng_(rng) {}

  std::string expand(std::string_view text) {
    std::string made;
    for (std::size_t open = text.find('<'); open != std::string_view::npos; open = text.find('<')) {
      const std::size_t close = text.find('>', open);
      made += text.substr(0, open);
      made += repeated(text.substr(open + 1, close - open - 1));
      text.remove_prefix(close + 1);
    }
    return made + std::string(text);
  }

 private:
  std::string repeated(std::string_view name) {
    if (!name.ends_with('*') && !name.ends_with('?')) return one(name);
    std::string made;
    for (int left = rng_.between(0, name.ends_with('*') ? 4 : 1); left > 0; --left)
      made += one(name.substr(0, name.size() - 1));
    return made;
  }

  std::string one(std::string_view name) {
    if (name == "picture") return picture();
    std::string_view rest = (grammar_.contains(name) ? grammar_ : common_grammar()).at(name);
    std::vector<std::string_view> alternatives;
    for (std::size_t bar = 0; bar != std::string_view::npos; rest.remove_prefix(bar + 1)) {
      bar = rest.find('|');
      alternatives.push_back(rest.substr(0, bar));
    }
    return expand(rng_.pick(alternatives));
  }

  // It has every symbol that a rule may name.
  std::string picture() {
    const auto width = static_cast<std::size_t>(rng_.between(4, 7));
    std::string cells = "@abLPGDO$>";
    for (const std::size_t size = width * rng_.between(3, 4); cells.size() < size;)
      cells += one("filler");
    rng_.shuffle(cells);
    const std::string wall = std::string(width + 2, '#') + '\n';
    std::string rows = wall;
    for (std::size_t at = 0; at < cells.size(); at += width)
      rows += '#' + cells.substr(at, width) + "#\n";
    return rows + wall;
  }

  const Grammar& grammar_;
  Rng& rng_;
};

}  // namespace

std::string invent_puzzle(Rng& rng) { return Inventor(puzzle_grammar(), rng).expand("<file>"); }

std::string invent_riot(Rng& rng) { return Inventor(riot_grammar(), rng).expand("<file>"); }

}  // namespace rl::fuzz
