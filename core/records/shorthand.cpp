#include "records/shorthand.hpp"

#include <algorithm>
#include <optional>

#include "base/text.hpp"

namespace rl {
namespace {

// In a line, ? stands for a letter, and # for a number that is written as the character '0' plus
// it.
struct Abbreviation {
  char letter;
  std::string_view line;
};

// Links hold these for good. A command that is not here is written out, so none need be added.
constexpr Abbreviation kAbbreviations[] = {
    {'v', R"({"do":"veil"})"},
    {'d', R"({"do":"descend"})"},
    {'a', R"({"do":"ascend"})"},
    {'s', R"({"do":"search"})"},
    {'g', R"({"do":"pickup"})"},
    {'y', R"({"do":"answer","yes":true})"},
    {'n', R"({"do":"answer","yes":false})"},
    {'c', R"({"do":"choose","choice":"?"})"},
    {'u', R"({"do":"use","item":"?"})"},
    {'e', R"({"do":"equip","item":"?"})"},
    {'x', R"({"do":"drop","item":"?"})"},
    {'t', R"({"do":"throw","item":"?","x":#,"y":#})"},
    {'z', R"({"do":"zap","item":"?","x":#,"y":#})"},
    {'R', R"({"do":"act","trick":"flare"})"},
    {'U', R"({"do":"act","trick":"stub","x":#,"y":#})"},
    {'T', R"({"do":"act","trick":"toss","x":#,"y":#})"},
    {'S', R"({"do":"act","trick":"steal","x":#,"y":#})"},
    {'B', R"({"do":"act","trick":"bargain","x":#,"y":#})"},
    {'F', R"({"do":"act","trick":"flit","x":#,"y":#})"},
    {'K', R"({"do":"act","trick":"beckon","x":#,"y":#})"},
    {'P', R"({"do":"act","trick":"peal","x":#,"y":#})"},
};

constexpr std::string_view kDigitsOfLog = "0123456789";

bool is_digit_of_log(char character) { return character >= '0' && character <= '9'; }
bool fills_a_blank(char character) { return character >= '0' && character <= '~'; }

// A digit, or a line with its newline.
std::string_view take_entry(std::string_view& log) {
  const std::size_t last = is_digit_of_log(log.front()) ? 0 : log.find('\n');
  const std::string_view entry = log.substr(0, std::min(last, log.size() - 1) + 1);
  log.remove_prefix(entry.size());
  return entry;
}

// None if the entry is of another form, or has what no blank can hold.
std::optional<std::string> abbreviated(std::string_view entry, const Abbreviation& form) {
  std::string written(1, form.letter);
  for (const char wanted : form.line) {
    if (entry.empty()) return std::nullopt;
    std::size_t taken = 1;
    if (wanted == '#') {
      taken = std::min(entry.find_first_not_of(kDigitsOfLog), entry.size());
      const auto number = whole_number(entry.substr(0, taken));
      if (!number || *number > '~' - '0') return std::nullopt;
      written += static_cast<char>('0' + *number);
    } else if (wanted == '?' && fills_a_blank(entry.front())) {
      written += entry.front();
    } else if (wanted != entry.front()) {
      return std::nullopt;
    }
    entry.remove_prefix(taken);
  }
  return entry == "\n" ? std::optional(written) : std::nullopt;
}

std::string shorthand_for(std::string_view entry) {
  if (entry.starts_with('{')) {
    for (const Abbreviation& form : kAbbreviations) {
      if (const auto written = abbreviated(entry, form)) return *written;
    }
  }
  return std::string(entry);
}

// False if the shorthand does not begin with one.
bool expand_abbreviation(std::string_view& shorthand, std::string& log) {
  const auto* form = std::ranges::find(kAbbreviations, shorthand.front(), &Abbreviation::letter);
  if (form == std::end(kAbbreviations)) return false;
  shorthand.remove_prefix(1);
  for (const char wanted : form->line) {
    if (wanted != '#' && wanted != '?') {
      log += wanted;
      continue;
    }
    if (shorthand.empty() || !fills_a_blank(shorthand.front())) return false;
    log +=
        wanted == '#' ? std::to_string(shorthand.front() - '0') : std::string(1, shorthand.front());
    shorthand.remove_prefix(1);
  }
  log += '\n';
  return true;
}

}  // namespace

std::string shorthand_of(std::string_view log) {
  std::string shorthand;
  while (!log.empty()) shorthand += shorthand_for(take_entry(log));
  return shorthand;
}

Result<std::string> log_from_shorthand(std::string_view shorthand, std::size_t most_commands) {
  std::string log;
  for (std::size_t count = 1; !shorthand.empty(); ++count) {
    if (count > most_commands)
      return failure(fmt::format("it has more than {} commands", most_commands));
    if (is_digit_of_log(shorthand.front()) || shorthand.front() == '{') {
      log += take_entry(shorthand);
    } else if (!expand_abbreviation(shorthand, log)) {
      return failure(fmt::format("its command {} is damaged", count));
    }
  }
  return log;
}

}  // namespace rl
