#pragma once

#include "content/level_file/sections/scribe.hpp"

// Talks and endings, which deeds call for by name.
namespace rl::level_file {

// A talk's own section does, and so does that of a person who has something to say.
bool holds_talk(const Section& section);

// The people must have been read.
void name_talks_and_endings(Scribe& scribe, const Document& document);

// The name of a flag that is counted up whenever this talk is heard.
std::string_view flag_for_talk(Scribe& scribe, Span name);

// Has the talks count those flags. All that could ask for one must have been read.
void count_talks_heard(Scribe& scribe);

// Those of a person's own section come last, so that they are heard when no other is.
void read_talks(Scribe& scribe, const Document& document);

}  // namespace rl::level_file
