#include "content/level_file/sections/legend.hpp"

#include <algorithm>

#include "base/spelling.hpp"
#include "base/text.hpp"
#include "engine/state/item.hpp"

namespace rl::level_file {
namespace {

constexpr std::size_t kMostPhrases = 16;

// Each is drawn as the game shows it.
constexpr Terrain kUsualTerrains[] = {Terrain::Wall,       Terrain::Floor, Terrain::Door,
                                      Terrain::StairsDown, Terrain::Grass, Terrain::TallGrass,
                                      Terrain::Fungus,     Terrain::Water, Terrain::Chasm,
                                      Terrain::Bones,      Terrain::Tomb,  Terrain::Brazier};

// Returns what the two both have, if they cannot be joined.
std::string_view join(Tile& tile, Tile part) {
  const EnumSet<Terrain> both = {tile.terrain_or_floor(), part.terrain_or_floor()};
  if (both.contains(Terrain::Crate) && both.contains(Terrain::Plate)) {
    tile.terrain = Terrain::CrateOnPlate;
    return {};
  }
  std::string_view clash;
  const auto take = [&](auto Tile::*field, std::string_view what) {
    if (!(part.*field)) return;
    if (tile.*field) clash = what;
    tile.*field = part.*field;
  };
  take(&Tile::terrain, "terrain");
  take(&Tile::key, "lock");
  take(&Tile::monster, "monster");
  take(&Tile::mood, "state");
  take(&Tile::duty, "duty");
  take(&Tile::hp, "HP");
  take(&Tile::side, "side");
  take(&Tile::asleep, "state");
  take(&Tile::count, "item");
  take(&Tile::bonus, "item");
  take(&Tile::item, "item");
  take(&Tile::known, "\"known\"");
  take(&Tile::trap, "trap");
  take(&Tile::found, "\"found\"");
  take(&Tile::lit, "light");
  tile.needs_story = tile.needs_story || part.needs_story;
  return clash;
}

// Empty if it makes sense.
std::string_view flaw_in(const Tile& tile, bool is_start) {
  const bool has_monster = tile.monster != nullptr;
  const bool has_item = tile.item != nullptr;
  const bool has_trap = tile.trap != nullptr;
  if (!has_monster && (tile.mood || tile.duty || tile.hp || tile.side || tile.asleep))
    return "a state, a duty or HP needs a monster";
  if (!has_monster && (!tile.carried.empty() || !tile.route.empty()))
    return "only a monster can carry things or have a route";
  if (has_monster && tile.monster->carries.size() + tile.carried.size() > kMostCarried)
    return "that is more items than a monster can carry";
  if (!has_item && tile.known) return "\"known\" needs an item";
  if (!has_trap && tile.found) return "\"found\" needs a trap";
  if (has_monster && is_start) return "a monster cannot share the hero's cell";
  if (tile.key != nullptr && tile.terrain != Terrain::LockedDoor && tile.terrain != Terrain::Gate)
    return "only a door or a gate can be locked";
  const bool has_loose_item = has_item && tile.terrain != Terrain::Coffer;
  const bool needs_ground =
      is_start || has_monster || has_loose_item || has_trap || !tile.sign.empty();
  if (needs_ground && !is_ground(tile.terrain_or_floor()))
    return "nothing can stand on that terrain";
  return {};
}

// One line of a legend.
class TileReader {
 public:
  explicit TileReader(Scribe& scribe) : scribe_(scribe) {}

  Tile read(const Entry& entry, bool is_start) {
    const std::size_t earlier_mistakes = scribe_.mistakes.count();
    std::size_t phrases = 0;
    for (Span rest = value_of(entry); !rest.text.empty();) {
      if (Span text = rest; take_words(text, "sign")) {
        read_sign(text, rest.place);
        break;
      }
      if (++phrases > kMostPhrases) {
        scribe_.complain(rest, "too much for one cell");
        break;
      }
      if (const Span phrase = take_part(rest); !phrase.text.empty()) read_phrase(phrase);
    }
    fit_lock();
    const std::string_view flaw = flaw_in(tile_, is_start);
    if (!flaw.empty() && scribe_.mistakes.count() == earlier_mistakes)
      scribe_.mistakes.add(entry.place, std::string(flaw));
    return tile_;
  }

 private:
  // Without its joiners, as games are hashed: see Spelling.
  void read_sign(Span text, Place place) {
    std::u32string plain(text.text);
    std::erase_if(plain, is_joiner);
    tile_.sign = printable(phrase_of({plain}).text, kLongestLabel);
    if (tile_.sign.empty()) scribe_.mistakes.add(place, "the sign has no text");
  }

  void read_phrase(Span phrase) {
    Span rest = phrase;
    if (const Tile* meaning = meaning_of(phrase); meaning != nullptr && meaning->item == nullptr) {
      if (meaning->hp) scribe_.number(phrase, 1, kGreatestNumber);
      add(*meaning, phrase);
    } else if (take_words(rest, "carries|carrying")) {
      is_carrying_ = true;
      read_lot(rest);
    } else if (take_words(rest, "locked by|locked with|locked|needs|opened by")) {
      add({.key = rest.text.empty() ? built_in_key() : scribe_.item(rest), .needs_story = true},
          phrase);
    } else if (take_words(rest, "route")) {
      read_route(rest);
    } else {
      read_counted(phrase);
    }
  }

  // "20 arrows", "5 hp", "+1 mace".
  void read_counted(Span phrase) {
    Span name = phrase;
    if (take_words(name, "hp"))
      return add({.hp = scribe_.number(name, 1, kGreatestNumber)}, phrase);
    const std::optional<int> number =
        meaning_of(phrase) != nullptr ? std::nullopt : take_number(name);
    const Tile* meaning = meaning_of(name);
    if (meaning == nullptr && !name.text.empty() && is_among(name.text[0], U"+-–−"))
      return read_lot(phrase);
    if (meaning == nullptr) return complain_of_name(name);
    if (meaning->item != nullptr) return read_lot(phrase);
    if (meaning->hp) {
      const Span digits = phrase.before(phrase.text.size() - name.text.size());
      return add({.hp = scribe_.number(digits, 1, kGreatestNumber)}, phrase);
    }
    if (number != 1)
      scribe_.complain(phrase, "only items come in piles: draw the symbol once for each");
    add(*meaning, phrase);
  }

  void complain_of_name(Span name) {
    const std::string typed = printable(phrase_of(name).text, kLongestName);
    const bool can_guess = !typed.empty() && scribe_.mistakes.count() < Mistakes::kMostGuesses;
    if (!can_guess || not_one_of(scribe_.vocabulary.names(), "", typed).ends_with('?'))
      return scribe_.unknown("name", name, scribe_.vocabulary.names());
    scribe_.complain(name, fmt::format("unknown name \"{0}\": to make your own, add `== scenery: "
                                       "{0} ==`, or a monster or item of that name",
                                       typed));
  }

  // All the items after "carries" are carried.
  void read_lot(Span phrase) {
    if (!is_carrying_)
      take_words(phrase, "a|an");  // On the ground, "a dart" has always been a bundle.
    const Lot lot = scribe_.lot(phrase);
    if (lot.kind == nullptr) return;
    const bool is_new = is_carrying_ || lot.bonus || lot.kind->category == Category::Key;
    if (!is_carrying_)
      return add({.item = lot.kind, .count = lot.count, .bonus = lot.bonus, .needs_story = is_new},
                 phrase);
    tile_.carried.push_back(lot);
    tile_.needs_story = true;
  }

  void read_route(Span stops) {
    if (stops.text.empty()) scribe_.complain(stops, "a route needs stops, as in `route 1 2 3`");
    while (!stops.text.empty() && tile_.route.size() < kLongestList) {
      const Span stop = first_word_of(stops);
      tile_.route.push_back(scribe_.symbol(stop, Mention::As::Stop));
      stops = stops.from(stop.text.size()).trimmed();
    }
    scribe_.expect_end(stops);
    tile_.needs_story = true;
  }

  // An author may call a monster "guard". After another monster, that is still the duty.
  const Tile* meaning_of(Span name) const {
    const std::string gist = gist_of(name);
    const Tile* own = scribe_.vocabulary.own(gist);
    const Tile* built_in = scribe_.vocabulary.built_in(gist);
    const bool is_second = own != nullptr && own->monster != nullptr && tile_.monster != nullptr;
    return own == nullptr || (is_second && built_in != nullptr) ? built_in : own;
  }

  const ItemKind* built_in_key() const { return scribe_.vocabulary.meaning_of("key")->item; }

  void add(const Tile& part, Span phrase) {
    if (const std::string_view clash = join(tile_, part); !clash.empty())
      scribe_.complain(phrase, fmt::format("a cell can have only one {}", clash));
  }

  void fit_lock() {
    if (tile_.key != nullptr && tile_.terrain.value_or(Terrain::Door) == Terrain::Door)
      tile_.terrain = Terrain::LockedDoor;
    if (tile_.terrain == Terrain::LockedDoor && tile_.key == nullptr) tile_.key = built_in_key();
  }

  Scribe& scribe_;
  Tile tile_;
  bool is_carrying_ = false;
};

}  // namespace

Legend usual_legend(const Ruleset& rules) {
  constexpr int kUsualPile = 10;
  Legend legend;
  legend[kNoSymbol] = legend[' '] = {.terrain = Terrain::Wall};
  legend['@'] = {};
  legend['$'] = {.item = find_item_kind(rules, "gold"), .count = kUsualPile};
  for (const Terrain terrain : kUsualTerrains)
    legend[kind_of(terrain).glyph.symbol] = {.terrain = terrain};
  for (const MonsterKind& kind : rules.content.monsters)
    legend[kind.glyph.symbol] = {.monster = &kind};
  for (const MonsterKind& kind : rules.own_monsters) legend[kind.glyph.symbol] = {.monster = &kind};
  for (const ItemKind& kind : rules.own_items) {
    if (kind.glyph && !kind.familiar) legend[kind.glyph->symbol] = {.item = &kind};
  }
  return legend;
}

Legend read_legend(Scribe& scribe, const Section& section) {
  Legend legend;
  for (const auto& [symbol, entry] : section.legend)
    legend[static_cast<Symbol>(symbol)] = TileReader(scribe).read(entry, symbol == '@');
  return legend;
}

}  // namespace rl::level_file
