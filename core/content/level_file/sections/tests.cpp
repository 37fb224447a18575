#include "content/level_file/sections/tests.hpp"

#include <algorithm>
#include "content/level_file/sections/talks.hpp"

namespace rl::level_file {
namespace {

std::vector<std::string_view> flag_names(const Scribe& scribe) {
  std::vector<std::string_view> names;
  for (const auto& [gist, name] : scribe.flags) names.push_back(name);
  return names;
}

Test read_has(Scribe& scribe, Span rest) {
  const bool negated = take_words(rest, "no");
  Lot lot = scribe.lot(rest);
  if (Span counted = rest; !take_number(counted)) lot.count = 1;  // Any gold at all.
  Test test = test_for_item(lot);
  test.negated = negated;
  return test;
}

template <Test::Kind kKind, Mention::As kAs>
Test test_of_cells(Scribe& scribe, Span rest) {
  return {kKind, {scribe.symbol(rest, kAs)}};
}

constexpr TestVerb kTestVerbs[] = {
    {"has|have|carries", "ITEMS", "The hero has at least that many", read_has},
    {"killed|dead", "MONSTER", "One has been killed, and no other is left on this level",
     [](Scribe& scribe, Span rest) {
       return Test{Test::Kind::Killed, scribe.monsters(rest)};
     }},
    {"on|at", "X", "The hero is standing on an X",
     test_of_cells<Test::Kind::On, Mention::As::Cell>},
    {"beside|next to|near", "X", "The hero is on or beside an X",
     test_of_cells<Test::Kind::Beside, Mention::As::Cell>},
    {"talked to|talk to|spoken to", "NAME", "That talk has been heard",
     [](Scribe& scribe, Span rest) {
       return Test{Test::Kind::Flag, {.flag = flag_for_talk(scribe, rest)}};
     }},
    {"open|opened", "X", "Every X can be walked on",
     test_of_cells<Test::Kind::Open, Mention::As::ToOpen>},
    {"pulled", "X", "Every lever X is pulled",
     test_of_cells<Test::Kind::Pulled, Mention::As::Lever>},
    {"pressed", "X", "Every plate X has a weight on it",
     test_of_cells<Test::Kind::Pressed, Mention::As::Plate>},
    {"after", "N turns", "The hero has been on this level that long",
     [](Scribe& scribe, Span rest) {
       take_last_word(rest, "turns|turn");
       return Test{.kind = Test::Kind::Turns, .least = scribe.number(rest, 1, kGreatestNumber)};
     }},
};

// "lamp lit", or "3 bells" for one that is counted.
std::optional<Test> as_flag(const Scribe& scribe, Span phrase) {
  auto found = scribe.flags.find(gist_of(phrase));
  int least = 1;
  if (found == scribe.flags.end()) {
    least = take_number(phrase).value_or(1);
    found = scribe.flags.find(gist_of(phrase));
  }
  if (found == scribe.flags.end()) return std::nullopt;
  return Test{Test::Kind::Flag, {.flag = found->second}, least};
}

bool names_an_item(const Scribe& scribe, Span phrase) {
  take_number(phrase);
  const Tile* meaning = scribe.vocabulary.meaning_of(gist_of(phrase));
  return meaning != nullptr && meaning->item != nullptr;
}

// "X is open", "warden killed".
std::optional<Test> as_statement(Scribe& scribe, Span phrase) {
  for (const TestVerb& verb : kTestVerbs) {
    if (!take_last_word(phrase, verb.words)) continue;
    const bool negated = take_last_word(phrase, "not");
    take_last_word(phrase, "is|are");
    Test test = verb.read(scribe, phrase);
    test.negated = negated;
    return test;
  }
  return std::nullopt;
}

}  // namespace

std::span<const TestVerb> test_verbs() { return kTestVerbs; }

void skip_the_hero(Span& phrase) { take_words(phrase, "the hero|hero|the player|player|you"); }

Test test_for_item(const Lot& lot) {
  return {Test::Kind::Has, {.item = lot.kind}, std::max(1, lot.count)};
}

std::string_view read_flag(Scribe& scribe, Span name) {
  const auto found = scribe.flags.find(gist_of(name));
  if (found != scribe.flags.end()) return found->second;
  scribe.unknown("flag", name, flag_names(scribe));
  return {};
}

std::optional<Test> read_test(Scribe& scribe, Span phrase) {
  if (std::optional<Test> flag = as_flag(scribe, phrase)) return flag;
  const bool negated = take_words(phrase, "not|no");
  std::optional<Test> test = as_flag(scribe, phrase);
  if (!test) {
    skip_the_hero(phrase);
    const TestVerb* verb = take_verb(phrase, test_verbs());
    test = verb != nullptr ? verb->read(scribe, phrase) : as_statement(scribe, phrase);
  }
  if (!test && names_an_item(scribe, phrase)) test = read_has(scribe, phrase);
  if (test) test->negated = test->negated != negated;
  return test;
}

void read_tests(Scribe& scribe, Span list, Tests& tests) {
  if (list.text.empty()) scribe.complain(list, "a test is missing here");
  for (Span phrase : parts_of(list)) {
    if (tests.size() == kLongestList)
      return scribe.complain(phrase, fmt::format("there may be only {} tests", kLongestList));
    Span first = phrase;
    if (!scribe.flags.contains(gist_of(phrase)) && take_tail(first, "or")) {
      scribe.complain(phrase, "every test in a list must hold: for \"or\", write it out twice");
    } else if (const std::optional<Test> test = read_test(scribe, phrase)) {
      tests.push_back(*test);
    } else {
      take_words(phrase, "not|no");
      scribe.unknown("test, or flag that is never set,", phrase, flag_names(scribe));
    }
  }
}

}  // namespace rl::level_file
