#pragma once

#include "content/level_file/sections/scribe.hpp"

namespace rl::level_file {

// What reading an effect needs to know.
struct EffectReading {
  Scribe& scribe;
  Span rest;
  std::string_view source;  // What it is said to come from, if the author does not say: "the blow".
};

using EffectVerb = Verb<Effect(const EffectReading&)>;
std::span<const EffectVerb> effect_verbs();

Effects read_effects(Scribe& scribe, Span list, std::string_view source);

// Off the front of a list. Words to be said take all the rest of it.
Span take_clause(Span& list);

}  // namespace rl::level_file
