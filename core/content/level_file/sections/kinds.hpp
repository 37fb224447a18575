#pragma once

#include "content/level_file/sections/scribe.hpp"
#include "content/level_file/terms.hpp"

// An author's own monsters, people, items and traps.
namespace rl::level_file {

bool is_kind(const Section& section);

// The adventure's tables must have room for them, so that no row moves.
void read_kinds(Scribe& scribe, const Document& document);

// Each changes a row that is so far a copy of what it is `like`, or else a blank one.
void read_monster(Scribe& scribe, const Section& section, MonsterKind& kind);
void read_item(Scribe& scribe, const Section& section, ItemKind& kind);

// Adds those that are named, and takes away those that follow "not".
void read_traits(Scribe& scribe, Span list, Traits& traits);

// The section's `glyph` and `colour`.
void read_glyph(Scribe& scribe, const Section& section, Glyph& glyph);

// How the row's name is used in a sentence: "the candle warden", "Marta".
std::string_view the_name(Scribe& scribe, std::string_view name);
bool is_proper(std::string_view name);

// How to read one key into a row.
template <class Kind>
struct Field {
  std::string_view id;
  void (*read)(Scribe& scribe, Span value, Kind& kind);
};

template <class Kind, std::size_t kCount>
void read_fields(Scribe& scribe, const Section& section, const Field<Kind> (&fields)[kCount],
                 Kind& kind) {
  for (const Field<Kind>& field : fields) {
    if (const Entry* entry = section.find(field.id)) field.read(scribe, value_of(*entry), kind);
  }
}

}  // namespace rl::level_file
