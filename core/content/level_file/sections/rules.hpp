#pragma once

#include "content/level_file/sections/scribe.hpp"

// `when`, and the lines that belong to it.
namespace rl::level_file {

using CueVerb = Verb<Cue(Scribe&, Span)>;
std::span<const CueVerb> cue_verbs();

std::vector<Rule> read_rules(Scribe& scribe, const Section& section);

}  // namespace rl::level_file
