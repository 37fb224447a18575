#include "content/level_file/legend.hpp"

#include <charconv>

#include "base/text.hpp"

namespace rl::level_file {
namespace {

constexpr int kGreatestNumber = 9999;

// Each is drawn as the game shows it.
constexpr Terrain kUsualTerrains[] = {Terrain::Wall,       Terrain::Floor, Terrain::Door,
                                      Terrain::StairsDown, Terrain::Grass, Terrain::TallGrass,
                                      Terrain::Fungus,     Terrain::Water, Terrain::Chasm,
                                      Terrain::Bones,      Terrain::Tomb,  Terrain::Brazier};

// Spellings that differ only in case, punctuation, plurals and small words have the same gist:
// "Potions of healing" and "potion.healing".
std::string gist_of(std::string_view name) {
  std::string text = lowered(std::string(name));
  std::replace_if(
      text.begin(), text.end(), [](char mark) { return mark == '.' || mark == '_' || mark == '-'; },
      ' ');
  std::string gist;
  for (std::string_view word : split(text, ' ')) {
    if (word == "a" || word == "an" || word == "the" || word == "of") continue;
    if (word.ends_with('s')) word.remove_suffix(1);
    gist += word == "armor" ? "armour" : word;
  }
  return gist;
}

// Every name that a legend can use, and the part of a tile that it stands for.
class Vocabulary {
 public:
  explicit Vocabulary(const Ruleset& rules) {
    add_qualities();
    add_kinds(rules.own_monsters, rules.own_items);
    add_kinds(rules.content.monsters, rules.content.items);
    for (const Terrain terrain : all_of<Terrain>()) {
      if (terrain != Terrain::Unknown) add_row(kind_of(terrain), {.terrain = terrain});
    }
    add("exit", {.terrain = Terrain::StairsDown});
    for (const TrapKind& kind : rules.content.traps) {
      add_row(kind, {.trap = &kind});
      add(fmt::format("{} trap", kind.id), {.trap = &kind});
    }
  }

  Result<Tile> meaning_of(const Phrase& phrase) const {
    const auto found = meanings_.find(gist_of(phrase.text));
    if (found != meanings_.end()) return found->second;
    return failure(
        unknown("name", phrase, std::vector<std::string_view>(names_.begin(), names_.end())));
  }

 private:
  // The first to claim a name keeps it.
  void add(std::string_view name, const Tile& meaning) {
    if (meanings_.try_emplace(gist_of(name), meaning).second) names_.emplace_back(name);
  }

  template <class Row>
  void add_row(const Row& row, const Tile& meaning) {
    add(row.name, meaning);
    add(row.id, meaning);
  }

  void add_qualities() {
    for (const Mood mood : all_of<Mood>()) add(id_of(mood), {.mood = mood});
    for (const Duty duty : all_of<Duty>()) add(id_of(duty), {.duty = duty});
    add("hp", {.hp = 1});
    add("known", {.known = true});
    add("found", {.found = true});
    add("lit", {.lit = true});
    add("dark", {.lit = false});
  }

  void add_kinds(std::span<const MonsterKind> monsters, std::span<const ItemKind> items) {
    for (const MonsterKind& kind : monsters) add_row(kind, {.monster = &kind});
    for (const ItemKind& kind : items) {
      const CategoryKind& category = kind_of(kind.category);
      if (category.unknown.empty()) {
        add_row(kind, {.item = &kind});
        continue;
      }
      add(fmt::format("{} of {}", category.id, kind.name), {.item = &kind});
      add(fmt::format("{} {}", kind.name, category.id), {.item = &kind});
      add(kind.id, {.item = &kind});
    }
  }

  std::map<std::string, Tile> meanings_;
  std::vector<std::string> names_;
};

// A name, perhaps after a number: "orc", "20 arrows", "5 hp".
Result<Tile> read_phrase(const Phrase& phrase, const Vocabulary& vocabulary) {
  const std::size_t digits =
      std::min(phrase.text.find_first_not_of("-0123456789"), phrase.text.size());
  const std::size_t start =
      std::min(phrase.text.find_first_not_of(' ', digits), phrase.text.size());
  if (start == phrase.text.size()) return failure(mistake_at(phrase.place, "a name is missing"));
  const Place place{phrase.place.line, phrase.place.column + static_cast<int>(start)};
  Result<Tile> part = vocabulary.meaning_of({phrase.text.substr(start), place});
  if (!part || (digits == 0 && !part->hp)) return part;

  int number = 0;
  const char* end = phrase.text.data() + digits;
  if (std::from_chars(phrase.text.data(), end, number).ptr != end || number < 1 ||
      number > kGreatestNumber) {
    return failure(
        mistake_at(phrase.place, fmt::format("a number from 1 to {} goes here", kGreatestNumber)));
  }
  if (part->hp) {
    part->hp = number;
  } else if (part->item != nullptr && comes_in_piles(*part->item)) {
    part->count = number;
  } else if (number > 1) {
    return failure(
        mistake_at(phrase.place, "only gold, missiles, potions, scrolls and food come in piles"));
  }
  return part;
}

// Returns what the two both have, if they cannot be joined.
std::string_view join(Tile& tile, const Tile& part) {
  std::string_view clash;
  const auto take = [&](auto Tile::*field, std::string_view what) {
    if (!(part.*field)) return;
    if (tile.*field) clash = what;
    tile.*field = part.*field;
  };
  take(&Tile::terrain, "terrain");
  take(&Tile::monster, "monster");
  take(&Tile::mood, "state");
  take(&Tile::duty, "duty");
  take(&Tile::hp, "HP");
  take(&Tile::count, "item");
  take(&Tile::item, "item");
  take(&Tile::known, "\"known\"");
  take(&Tile::trap, "trap");
  take(&Tile::found, "\"found\"");
  take(&Tile::lit, "light");
  return clash;
}

// Empty if it makes sense.
std::string_view flaw_in(const Tile& tile, bool is_start) {
  const bool has_monster = tile.monster != nullptr;
  const bool has_item = tile.item != nullptr;
  const bool has_trap = tile.trap != nullptr;
  if (!has_monster && (tile.mood || tile.duty || tile.hp))
    return "a state, a duty or HP needs a monster";
  if (!has_item && tile.known) return "\"known\" needs an item";
  if (!has_trap && tile.found) return "\"found\" needs a trap";
  if (has_monster && is_start) return "a monster cannot share the hero's cell";

  const bool needs_ground = is_start || has_monster || has_item || has_trap || !tile.sign.empty();
  if (needs_ground && !is_ground(tile.terrain.value_or(Terrain::Floor)))
    return "nothing can stand on that terrain";
  return {};
}

Result<Tile> read_entry(const LegendEntry& entry, bool is_start, const Vocabulary& vocabulary) {
  Tile tile{.sign = entry.sign};
  for (const Phrase& phrase : entry.phrases) {
    const Result<Tile> part = read_phrase(phrase, vocabulary);
    if (!part) return failure(part.error());
    if (const std::string_view clash = join(tile, *part); !clash.empty())
      return failure(mistake_at(phrase.place, fmt::format("a cell can have only one {}", clash)));
  }
  const std::string_view flaw = flaw_in(tile, is_start);
  if (!flaw.empty()) return failure(mistake_at(entry.place, flaw));
  return tile;
}

Legend usual_legend(const Ruleset& rules) {
  Legend legend;
  const auto symbol = [&](Glyph glyph) -> Tile& {
    return legend[static_cast<char32_t>(glyph.symbol)];
  };
  legend[' '] = {.terrain = Terrain::Wall};
  legend['@'] = {};
  legend['$'] = {.item = find_item_kind(rules, "gold")};
  for (const Terrain terrain : kUsualTerrains)
    symbol(kind_of(terrain).glyph) = {.terrain = terrain};
  for (const MonsterKind& kind : rules.content.monsters) symbol(kind.glyph) = {.monster = &kind};
  for (const MonsterKind& kind : rules.own_monsters) symbol(kind.glyph) = {.monster = &kind};
  for (const ItemKind& kind : rules.own_items) {
    if (kind.glyph) symbol(*kind.glyph) = {.item = &kind};
  }
  return legend;
}

}  // namespace

Result<Legend> legend_for(const Drawing& drawing, const Ruleset& rules) {
  const Vocabulary vocabulary(rules);
  Legend legend = usual_legend(rules);
  for (const auto& [symbol, entry] : drawing.legend) {
    const Result<Tile> tile = read_entry(entry, symbol == '@', vocabulary);
    if (!tile) return failure(tile.error());
    legend[symbol] = *tile;
  }
  return legend;
}

}  // namespace rl::level_file
