#include "ui/speech/transcript.hpp"

#include <utility>

#include "base/clusters.hpp"
#include "base/table.hpp"
#include "base/text.hpp"
#include "protocol/letters.hpp"

namespace rl::ui {
namespace {

struct SymbolName {
  std::string_view id;
  std::string_view name;
};

constexpr SymbolName kSymbolNames[] = {
    {".", "period"},        {",", "comma"},
    {";", "semicolon"},     {":", "colon"},
    {"<", "less-than"},     {">", "greater-than"},
    {"?", "question-mark"}, {"!", "exclamation-mark"},
    {"(", "left-paren"},    {")", "right-paren"},
    {"[", "left-bracket"},  {"]", "right-bracket"},
    {"{", "left-brace"},    {"}", "right-brace"},
    {"@", "at-sign"},       {"#", "hash"},
    {"$", "dollar"},        {"%", "percent"},
    {"^", "caret"},         {"&", "ampersand"},
    {"*", "star"},          {"-", "minus"},
    {"+", "plus"},          {"=", "equals"},
    {"_", "underscore"},    {"|", "bar"},
    {"/", "slash"},         {"\\", "backslash"},
    {"'", "apostrophe"},    {"\"", "quote"},
    {"`", "backtick"},      {"~", "tilde"},
    {"↑↓", "Up and Down"},  {"←→", "Left and Right"},
};

std::string_view name_of_symbol(std::string_view symbol) {
  const SymbolName* row = row_with_id(kSymbolNames, symbol);
  return row != nullptr ? row->name : symbol;
}

// "[>]." is a key, and "(>)." only shows what something looks like on the map.
std::string word_aloud(std::string_view word) {
  constexpr std::string_view kTimes = "(×";
  if (word.starts_with(kTimes)) return fmt::format("(x{}", word.substr(kTimes.size()));
  if (word.size() >= 3 && word[0] == '[' && word[2] == ']')
    return fmt::format("{}{}", name_of_symbol(word.substr(1, 1)), word.substr(3));
  if (word.size() >= 3 && word[0] == '(' && word[2] == ')') return std::string(word.substr(3));
  if (word.size() == 2 && (word[1] == '.' || word[1] == ',' || word[1] == ':'))
    return fmt::format("{}{}", name_of_symbol(word.substr(0, 1)), word[1]);
  return std::string(name_of_symbol(word));
}

std::string text_aloud(std::string_view given) {
  const std::string text = visible(given);
  std::string speech;
  bool after_gap = false;  // A gap parts columns, and is heard as a comma.
  for (const std::string_view word : split(text, ' ')) {
    const std::string aloud = word_aloud(word);
    if (!aloud.empty() && !speech.empty() && aloud != "." && aloud != ",")
      speech += after_gap && speech.back() != '.' && speech.back() != ':' ? ", " : " ";
    speech += aloud;
    after_gap = word.empty();
  }
  return speech;
}

}  // namespace

void Transcript::add(const Lines& lines, Part part) {
  std::string text;
  const auto finish = [&] { add_passage(std::exchange(text, {}), part); };
  for (const Line& line : lines) {
    text += line.description();
    for (const Line::Letter& letter : line.letters()) {
      if (letter.voice == Line::Voice::Spoken) append_letter(text, letter.character);
      if (letter.voice == Line::Voice::Pause) finish();
    }
    if (!line.runs_on()) finish();
    if (!text.empty() && text.back() != ' ') text += ' ';
  }
  finish();
}

void Transcript::add_passage(std::string_view text, Part part) {
  if (std::string aloud = text_aloud(text); !aloud.empty())
    passages_.push_back({std::move(aloud), part});
}

std::string in_words(const Line& line) {
  Transcript transcript;
  transcript.add({line});
  std::string words;
  for (const Transcript::Passage& passage : transcript.passages())
    words += (words.empty() ? "" : ", ") + passage.text;
  return words;
}

std::string in_words(std::string_view text) { return text_aloud(text); }

}  // namespace rl::ui
