#include "content/level_file/syntax/key_names.hpp"

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "base/table.hpp"
#include "base/text.hpp"

namespace rl::level_file::syntax {
namespace {

struct KeySynonym {
  std::string_view id;
  std::string_view key;
};

constexpr KeySynonym kKeySynonyms[] = {
    {"color", "colour"},     {"armor", "armour"},     {"say", "says"},
    {"health", "hp"},        {"hit points", "hp"},    {"hitpoints", "hp"},
    {"attack", "attacks"},   {"effect", "effects"},   {"trait", "traits"},
    {"carry", "carries"},    {"drops", "carries"},    {"symbol", "glyph"},
    {"desc", "description"}, {"inventory", "pack"},   {"introduction", "intro"},
    {"lighting", "light"},   {"otherwise", "else"},   {"option", "choice"},
    {"onhit", "on hit"},     {"onsight", "on sight"}, {"speaker", "who"},
    {"xp", "reward"},        {"based on", "like"},    {"letter", "glyph"},
    {"by", "author"}};

struct SortSynonym {
  std::string_view id;
  Sort sort;
};

constexpr SortSynonym kSortSynonyms[] = {
    {"map", Sort::Level},     {"room", Sort::Level},       {"floor", Sort::Level},
    {"stage", Sort::Level},   {"enemy", Sort::Monster},    {"creature", Sort::Monster},
    {"npc", Sort::Person},    {"character", Sort::Person}, {"object", Sort::Item},
    {"dialogue", Sort::Talk}, {"dialog", Sort::Talk},      {"conversation", Sort::Talk},
    {"end", Sort::Ending},    {"scenery", Sort::Person}};

// A letter added, dropped or changed, or two that have changed places.
bool is_one_slip(std::string_view a, std::string_view b) {
  while (!a.empty() && !b.empty() && a.front() == b.front()) {
    a.remove_prefix(1);
    b.remove_prefix(1);
  }
  while (!a.empty() && !b.empty() && a.back() == b.back()) {
    a.remove_suffix(1);
    b.remove_suffix(1);
  }
  if (a.size() == 2 && b.size() == 2) return a[0] == b[1] && a[1] == b[0];
  return a.size() <= 1 && b.size() <= 1;
}

std::string homes_of(std::string_view name) {
  std::vector<std::string_view> sorts;
  for (const Sort sort : all_of<Sort>()) {
    if (sort != Sort::Header && key_in(sort, name) != nullptr) sorts.push_back(id_of(sort));
  }
  if (sorts.empty()) return "above the first section";
  if (key_in(Sort::Header, name) != nullptr)
    return fmt::format("above the first section, or in {} section",
                       with_article(listed(sorts, "or")));
  return fmt::format("in {} section, under a line such as `== {}: its name ==`",
                     with_article(listed(sorts, "or")), sorts[0]);
}

}  // namespace

std::string key_name(Span typed) {
  std::string name = lowered(phrase_of(typed).text);
  std::ranges::replace(name, '-', ' ');
  std::ranges::replace(name, '_', ' ');
  const KeySynonym* synonym = row_with_id(kKeySynonyms, name);
  return synonym == nullptr ? name : std::string(synonym->key);
}

const KeyKind* key_in(Sort sort, std::string_view name) {
  for (const KeyKind& kind : kKeys) {
    if (kind.id == name && kind.in.contains(sort)) return &kind;
  }
  return nullptr;
}

bool is_key(std::string_view name) { return row_with_id(kKeys, name) != nullptr; }

bool is_nearly_key_in(Sort sort, std::string_view name) {
  return std::ranges::any_of(kKeys, [&](const KeyKind& kind) {
    return kind.in.contains(sort) && kind.id.size() > 2 && is_one_slip(name, kind.id);
  });
}

std::string why_not_key_in(Sort sort, Span typed) {
  const std::string name = key_name(typed);
  if (sort == Sort::Monster && name == "damage") return "a monster's damage is its `attacks`";
  if (kPlaces.contains(sort) && (name == "dark" || name == "lit"))
    return fmt::format("write `light: {}`", name);
  if (is_key(name)) {
    return fmt::format("\"{}\" is not a key of {}: it goes {}", name,
                       sort == Sort::Header ? "the header" : with_article(id_of(sort)),
                       homes_of(name));
  }
  std::vector<std::string_view> known;
  std::vector<std::string_view> near;
  for (const KeyKind& kind : kKeys) {
    if (kind.in.contains(sort)) (is_one_slip(name, kind.id) ? near : known).push_back(kind.id);
  }
  return not_one_of(near.empty() ? known : near, "key", phrase_of(typed).text);
}

std::optional<Sort> sort_named(Span typed) {
  const std::string name = lowered(phrase_of(typed).text);
  if (const SortSynonym* synonym = row_with_id(kSortSynonyms, name)) return synonym->sort;
  const std::optional<Sort> sort = enum_with_id<Sort>(name);
  return sort == Sort::Header ? std::nullopt : sort;
}

std::string why_not_sort(Span typed) {
  if (lowered(phrase_of(typed).text) == "thing")
    return "write `item` for a thing that is picked up, or `scenery` for one that stays";
  const std::span<const std::string_view> sorts = std::span(kIdsOf<Sort>).subspan(1);
  std::string cause = not_one_of(sorts, "section", phrase_of(typed).text);
  if (!cause.ends_with('?')) cause += ", as in `== level: The Gate ==`";
  return cause;
}

}  // namespace rl::level_file::syntax
