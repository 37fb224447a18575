#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "content/level_file/adventure.hpp"
#include "content/level_file/limits.hpp"
#include "content/level_file/vocabulary.hpp"
#include "content/level_file/words.hpp"

namespace rl::level_file {

// A place where the file names a symbol, and what it takes that symbol for.
struct Mention {
  enum class As : std::uint8_t { Cell, Stop, Monster, Lever, Plate, Lock, ToOpen, ToClose };
  As as = As::Cell;
  Symbol symbol = kNoSymbol;
  Place place;
  std::optional<int> depth;  // With none, any level may have it.
};

// What the readers of the sections share. Each of its functions that reads a value notes a mistake
// if it cannot, and then gives something harmless, so that reading can go on.
struct Scribe {
  Scribe(Adventure& blank, Mistakes& found)
      : adventure(blank), mistakes(found), vocabulary(blank.rules) {}

  Adventure& adventure;
  Mistakes& mistakes;
  Vocabulary vocabulary;
  std::optional<int> depth;  // Of the level being read. None for what belongs to them all.
  std::vector<Mention> mentions;

  // By gist, so that each can be named before its section comes.
  std::map<std::string, std::string_view> flags;
  std::map<std::string, std::pair<std::string_view, int>> levels;
  std::map<std::string, std::pair<std::string_view, std::string_view>>
      talks;  // As typed, and its id.
  std::map<std::string, deed::End> endings;
  std::map<std::string_view, std::string_view> talk_flags;  // By the talk's id.

  void complain(Span about, std::string cause) { mistakes.add(about.place, std::move(cause)); }
  void unknown(std::string_view what, Span word, std::span<const std::string_view> known);
  void expect_end(Span rest);

  // For as long as the adventure lives.
  std::string_view keep(std::string text) { return adventure.texts.emplace_back(std::move(text)); }

  std::string_view line(Span value, std::size_t limit = kLongestLine);
  std::string_view page(Span value);  // It keeps its paragraphs.
  int number(Span value, int least, int most);
  bool yes_or_no(Span value);
  Dice dice(Span value);
  std::size_t choice(Span value, std::string_view what, std::span<const std::string_view> words);

  template <class Enum>
  Enum one_of(Span value, std::string_view what) {
    return static_cast<Enum>(choice(value, what, kIdsOf<Enum>));
  }

  // Each is null if the name is of something else, or of nothing.
  const MonsterKind* monster(Span name);
  const ItemKind* item(Span name);

  // "sword", "20 gold", "+1 mace". Its kind is null if there is a mistake.
  Lot lot(Span value);
  std::vector<Lot> lots(Span list, std::size_t most);

  Symbol symbol(Span value, Mention::As as);

  // A kind, or those drawn with one symbol.
  Subject monsters(Span value);
};

// A word that starts a cue, a test, a deed, an effect or a goal, and how to read what follows it.
template <class Read>
struct Verb {
  std::string_view words;  // With '|' between its spellings. The first is the one documented.
  std::string_view rest;
  std::string_view meaning;
  Read* read;
};

inline std::string_view usual_spelling(std::string_view words) {
  return words.substr(0, words.find('|'));
}

// The one that takes most of the span. Null if none fits.
template <class Read>
const Verb<Read>* take_verb(Span& span, std::span<const Verb<Read>> verbs) {
  const Verb<Read>* best = nullptr;
  const Span whole = span;
  for (const Verb<Read>& verb : verbs) {
    Span rest = whole;
    if (!take_words(rest, verb.words) || rest.text.size() >= span.text.size()) continue;
    best = &verb;
    span = rest;
  }
  return best;
}

template <class Read>
std::vector<std::string_view> spellings_of(std::span<const Verb<Read>> verbs) {
  std::vector<std::string_view> spellings;
  for (const Verb<Read>& verb : verbs) spellings.push_back(usual_spelling(verb.words));
  return spellings;
}

inline Span first_word_of(Span span) { return span.before(span.text.find_first_of(kBlanks)); }

}  // namespace rl::level_file
