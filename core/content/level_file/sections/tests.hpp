#pragma once

#include "content/level_file/sections/scribe.hpp"

// What follows `if`.
namespace rl::level_file {

using TestVerb = Verb<Test(Scribe&, Span)>;
std::span<const TestVerb> test_verbs();

// A flag's name, as the deed that sets it spells it.
std::string_view read_flag(Scribe& scribe, Span name);

// Nothing if it starts with no known word, and is no flag. That mistake is the caller's to name.
std::optional<Test> read_test(Scribe& scribe, Span phrase);

void read_tests(Scribe& scribe, Span list, Tests& tests);

Test test_for_item(const Lot& lot);

// "the hero", in "the hero has 3 gold".
void skip_the_hero(Span& phrase);

}  // namespace rl::level_file
