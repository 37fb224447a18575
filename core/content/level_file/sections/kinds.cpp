#include "content/level_file/sections/kinds.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "content/level_file/sections/effects.hpp"

namespace rl::level_file {
namespace {

void read_trap(Scribe& scribe, const Section& section, TrapKind& kind) {
  if (const Entry* colour = section.find("colour"))
    kind.hue = scribe.one_of<Hue>(value_of(*colour), "colour");
  if (const Entry* effects = section.find("effects"))
    kind.effects = read_effects(scribe, value_of(*effects), the_name(scribe, kind.name));
  if (const Entry* description = section.find("description"))
    kind.description = scribe.line(value_of(*description));
}

// A row is named before any is read, so that sections can come in any order.
class KindReader {
 public:
  explicit KindReader(Scribe& scribe) : scribe_(scribe) {}

  void name(const Section& section) {
    Adventure& adventure = scribe_.adventure;
    Tile meaning;
    if (section.sort == Sort::Item) {
      meaning.item = add_row(adventure.items, section);
    } else if (section.sort == Sort::Trap) {
      meaning.trap = add_row(adventure.traps, section);
    } else {
      meaning.monster = add_row(adventure.monsters, section);
    }
    const Phrase& name = section.name;
    if (gist_of(name.text).empty() || decode_utf8(name.text).size() > kLongestName) {
      scribe_.mistakes.add(
          name.place, fmt::format("a name needs a word, and may have {} characters", kLongestName));
    } else if (!scribe_.vocabulary.add_own(name.text, meaning)) {
      scribe_.mistakes.add(name.place,
                           fmt::format("something else is already called \"{}\"", name.text));
    }
    named_.emplace_back(&section, meaning);
  }

  void read_all() {
    for (const auto& [section, meaning] : named_) {
      const Entry* plural = section->find("plural");
      scribe_.vocabulary.add_own(
          plural != nullptr ? phrase_of(value_of(*plural)).text : plural_of(section->name.text),
          meaning);
    }
    // Items first, since what a monster can carry depends on what they are.
    for (const auto& [section, meaning] : named_) read(meaning.item);
    for (const auto& [section, meaning] : named_) read(meaning.monster);
    for (const auto& [section, meaning] : named_) read(meaning.trap);
  }

 private:
  struct Unread {
    const Section* section = nullptr;
    bool is_waiting = false;  // For what it is like.
  };

  template <class Kind>
  Kind* add_row(std::vector<Kind>& table, const Section& section) {
    const std::string_view name = scribe_.keep(section.name.text);
    table.push_back({.id = scribe_.keep("own." + lowered(section.name.text)), .name = name});
    unread_[&table.back()] = {&section};
    return &table.back();
  }

  // Null if it is like nothing. One that has a built-in kind's name may be like that kind.
  template <class Kind>
  const Kind* model_for(const Kind& kind, const Section& section, const Kind* Tile::*part) {
    const Entry* like = section.find("like");
    if (like == nullptr) return nullptr;
    const Span name = value_of(*like);
    const std::string gist = gist_of(name);
    for (const Tile* meaning : {scribe_.vocabulary.own(gist), scribe_.vocabulary.built_in(gist)}) {
      const Kind* model = meaning != nullptr ? meaning->*part : nullptr;
      if (model == nullptr || model == &kind) continue;
      const auto unread = unread_.find(model);
      if (unread == unread_.end() || !unread->second.is_waiting) return model;
      scribe_.complain(name, fmt::format("\"{}\" is in turn like \"{}\"", model->name, kind.name));
      return nullptr;
    }
    std::vector<std::string_view> others = scribe_.vocabulary.names_of(part);
    std::erase(others, kind.name);
    scribe_.unknown(section.sort == Sort::Person ? "monster or person" : id_of(section.sort), name,
                    others);
    return nullptr;
  }

  const MonsterKind* model_for(const MonsterKind& kind, const Section& section) {
    return model_for(kind, section, &Tile::monster);
  }
  const ItemKind* model_for(const ItemKind& kind, const Section& section) {
    return model_for(kind, section, &Tile::item);
  }
  const TrapKind* model_for(const TrapKind& kind, const Section& section) {
    return model_for(kind, section, &Tile::trap);
  }

  void fill(const Section& section, MonsterKind& kind) { read_monster(scribe_, section, kind); }
  void fill(const Section& section, ItemKind& kind) { read_item(scribe_, section, kind); }
  void fill(const Section& section, TrapKind& kind) { read_trap(scribe_, section, kind); }

  // With whatever it is like, and so on back. A loop, because the chain may be a thousand long.
  template <class Kind>
  void read(const Kind* row) {
    std::vector<const Kind*> chain;
    for (; unread_.contains(row); row = model_for(*row, *unread_[row].section)) {
      unread_[row].is_waiting = true;
      chain.push_back(row);
    }
    for (const Kind* model = row; !chain.empty(); model = chain.back(), chain.pop_back()) {
      Kind& kind = const_cast<Kind&>(*chain.back());  // The vocabulary only hands out const rows.
      if (model != nullptr) copy(*model, kind);
      fill(*unread_.extract(&kind).mapped().section, kind);
    }
  }

  template <class Kind>
  static void copy(Kind model, Kind& kind) {
    if constexpr (requires { model.tile; }) {
      if (!model.id.starts_with("own.")) model.tile = model.id;
    }
    model.id = kind.id;
    model.name = kind.name;
    kind = model;
  }

  Scribe& scribe_;
  std::vector<std::pair<const Section*, Tile>> named_;
  std::map<const void*, Unread> unread_;
};

}  // namespace

bool is_kind(const Section& section) { return kKinds.contains(section.sort); }

void read_kinds(Scribe& scribe, const Document& document) {
  KindReader reader(scribe);
  for (const Section& section : document.sections) {
    if (is_kind(section)) reader.name(section);
  }
  reader.read_all();
}

void read_traits(Scribe& scribe, Span list, Traits& traits) {
  for (Span name : parts_of(list)) {
    if (take_words(name, "none")) {
      traits = {};
    } else if (take_words(name, "not|no")) {
      traits.erase(static_cast<Trait>(scribe.choice(name, "trait", kTraitNames)));
    } else {
      traits.insert(static_cast<Trait>(scribe.choice(name, "trait", kTraitNames)));
    }
  }
}

void read_glyph(Scribe& scribe, const Section& section, Glyph& glyph) {
  if (const Entry* colour = section.find("colour"))
    glyph.hue = scribe.one_of<Hue>(value_of(*colour), "colour");
  const Entry* entry = section.find("glyph");
  if (entry == nullptr) return;
  const char32_t symbol = as_symbol(value_of(*entry)).value_or(0);
  if (symbol > ' ' && symbol <= '~') {
    glyph.symbol = static_cast<char>(symbol);
  } else {
    scribe.complain(value_of(*entry), "a glyph is one letter, digit or mark of ASCII, such as W");
  }
}

// "The" would be wrong before a name in another script, too.
bool is_proper(std::string_view name) {
  return !name.empty() && (is_capital(name[0]) || static_cast<unsigned char>(name[0]) >= 0x80 ||
                           name.starts_with("the "));
}

std::string_view the_name(Scribe& scribe, std::string_view name) {
  return is_proper(name) ? name : scribe.keep(fmt::format("the {}", name));
}

}  // namespace rl::level_file
