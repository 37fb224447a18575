#include "content/level_file/syntax/entries.hpp"

#include <utility>

#include <fmt/format.h>

#include "base/spelling.hpp"
#include "content/level_file/syntax/key_names.hpp"

namespace rl::level_file::syntax {
namespace {

// Mail and editors do not wrap a line that is shorter than this.
constexpr std::size_t kShortestWrapped = 50;

bool holds_a_sign(Span value) {
  for (; !value.text.empty(); value = value.from(value.text.find(',')).from(1).trimmed()) {
    if (starts_like(value.text, "sign ") || starts_like(value.text, "sign:")) return true;
  }
  return false;
}

void extend(Entry& entry, char32_t joint, const std::u32string& more, Place place) {
  if (more.empty()) return;
  if (entry.value.empty()) {
    entry.value_place = place;
  } else {
    entry.value += joint;
  }
  entry.value += more;
}

}  // namespace

void EntryWriter::add(Span line, const KeyLine& parts) {
  last_ = {.column = line.trimmed().place.column,
           .capitalised = is_capital(parts.key.text[0]),
           .separator = parts.separator,
           .length = line.text.size()};
  if (parts.is_legend()) {
    add_to_legend(parts);
  } else {
    add_keyed(parts);
  }
}

void EntryWriter::add_to_legend(const KeyLine& parts) {
  const Place place = parts.key.place;
  if (!kPlaces.contains(section_->sort)) {
    refuse(place, "a legend goes above the first section or under `== level ==`");
    return;
  }
  const char32_t symbol = parts.key.text[0];
  const auto [slot, fresh] = section_->legend.try_emplace(
      symbol, Entry{{}, place, as_typed(parts.value), parts.value.place});
  if (!fresh) {
    refuse(place, fmt::format("{} is already in the legend, on line {}", quoted(symbol),
                              slot->second.place.line));
    return;
  }
  last_.entry = &slot->second;
  if (holds_a_sign(parts.value)) last_.flow = Flow::Sign;
}

void EntryWriter::add_keyed(const KeyLine& parts) {
  const KeyKind* kind = key_in(section_->sort, key_name(parts.key));
  if (kind == nullptr) {
    // Guessing takes time, and past a point the cause is not kept.
    const bool kept = mistakes_->count() < Mistakes::kMost;
    refuse(parts.key.place, kept ? why_not_key_in(section_->sort, parts.key) : "");
    return;
  }
  std::vector<Entry>& entries = section_->entries;
  const auto [latest, first] = latest_.try_emplace(kind->id, entries.size());
  // In a talk, what is said after a test or a choice is another speech.
  const bool another_speech = kind->id == "says" && kTalking.contains(section_->sort) &&
                              latest->second + 1 < entries.size();
  if (first || kind->repeats || another_speech) {
    latest->second = entries.size();
    entries.push_back({kind->id, parts.key.place, as_typed(parts.value), parts.value.place});
  } else if (kind->prose) {
    extend(entries[latest->second], '\n', as_typed(parts.value), parts.value.place);
    last_.fresh_paragraph = parts.value.text.empty();
  } else {
    refuse(parts.key.place, fmt::format("the {} is already given, on line {}", kind->id,
                                        entries[latest->second].place.line));
    return;
  }
  last_.entry = &entries[latest->second];
  if (kind->id == "then" || kind->id == "else" || kind->id == "choice") last_.flow = Flow::Line;
  if (kind->prose) last_.flow = Flow::Prose;
}

void EntryWriter::refuse(Place place, std::string cause) {
  mistakes_->add(place, std::move(cause));
  skip_what_follows();
}

bool EntryWriter::runs_on(Span line, bool after_gap) const {
  if (last_.flow == Flow::Prose || last_.flow == Flow::Skipped) return true;
  if (after_gap || last_.entry == nullptr) return false;
  if (last_.flow == Flow::Sign)
    return last_.length >= kShortestWrapped || line.trimmed().place.column > last_.column;
  // A list that stops at a comma has more to come.
  return last_.flow == Flow::Line || (last_.entry->key != "title" && last_.entry->key != "glyph" &&
                                      last_.entry->value.ends_with(','));
}

bool EntryWriter::runs_on(Span line, const KeyLine& parts, bool after_gap) const {
  if (last_.flow == Flow::None || !runs_on(line, after_gap)) return false;
  if (parts.separator == '-' && last_.separator != '-')
    return is_in_prose() && (!after_gap || has_any(parts.value.text, kBlanks));
  const Sort sort = section_->sort;
  if (parts.is_legend()) return !kPlaces.contains(sort) && is_in_prose();

  const std::string name = key_name(parts.key);
  const bool indented =
      last_.flow != Flow::Skipped && line.trimmed().place.column > last_.column + 1;
  if (const KeyKind* kind = key_in(sort, name)) {
    // People indent the parts of a rule or a choice, too.
    return indented && is_in_prose() && !kind->repeats && kind->id != last_.entry->key &&
           has_any(parts.value.text, kBlanks);
  }
  if (indented && is_in_prose()) return true;
  const bool styled_as_key = is_capital(parts.key.text[0]) == last_.capitalised;
  if (styled_as_key && (is_key(name) || is_nearly_key_in(sort, name))) return false;
  if (has_any(parts.key.text, kBlanks)) return true;
  if (last_.flow == Flow::Skipped) return false;
  return !styled_as_key || (is_in_prose() && !after_gap);
}

void EntryWriter::go_on(Span line, bool after_gap) {
  if (last_.entry == nullptr) return;
  last_.length = line.text.size();
  line = line.trimmed();
  const bool paragraph = std::exchange(last_.fresh_paragraph, false) || after_gap;
  extend(*last_.entry, paragraph ? '\n' : ' ', as_typed(line), line.place);
}

// Columns count no joiners, so the part is found again by counting the other characters.
std::u32string EntryWriter::as_typed(Span part) const {
  const auto index = static_cast<std::size_t>(part.place.line - 1);
  if (part.text.empty()) return {};
  std::u32string typed;
  std::u32string plain;
  int column = 0;
  for (const char32_t character : typed_[index]) {
    if (!is_joiner(character)) ++column;
    if (column < part.place.column) continue;
    if (!is_joiner(character) && plain.size() == part.text.size()) break;
    typed += character;
    if (!is_joiner(character)) plain += character;
  }
  // They differ if a joiner stood between a letter and its accent.
  return plain == part.text ? typed : std::u32string(part.text);
}

}  // namespace rl::level_file::syntax
