#pragma once

#include "content/level_file/sections/scribe.hpp"

// What follows `then` and `else`.
namespace rl::level_file {

using DeedVerb = Verb<Deed(Scribe&, Span)>;
std::span<const DeedVerb> deed_verbs();

// A flag is known by being set somewhere, which may be after it is tested.
void gather_flags(Scribe& scribe, const Section& section);

void read_deeds(Scribe& scribe, Span list, Deeds& deeds);

}  // namespace rl::level_file
