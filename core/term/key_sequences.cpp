#include "term/key_sequences.hpp"

#include <charconv>

#include "base/table.hpp"

namespace rl::term {
namespace {

using Code = Key::Code;

struct NamedKey {
  std::string_view id;
  Key key;
};

// Sequences that carry no modifier parameter.
constexpr NamedKey kFixedKeys[] = {
    {"[Z", {.code = Code::Tab, .shift = true}},
    // The Linux console.
    {"[[A", {.code = Code::F1}},
    {"[G", {.code = Code::Centre}},
    // rxvt.
    {"[a", {.code = Code::Up, .shift = true}},
    {"[b", {.code = Code::Down, .shift = true}},
    {"[c", {.code = Code::Right, .shift = true}},
    {"[d", {.code = Code::Left, .shift = true}},
    {"Oa", {.code = Code::Up, .ctrl = true}},
    {"Ob", {.code = Code::Down, .ctrl = true}},
    {"Oc", {.code = Code::Right, .ctrl = true}},
    {"Od", {.code = Code::Left, .ctrl = true}},
    // The application keypad.
    {"OM", {.code = Code::Enter}},
    {"OX", {.character = U'='}},
};

// Named by their last byte: ESC [ A, ESC O A, ESC [ 1 ; 2 A.
constexpr NamedKey kLetterKeys[] = {
    {"A", {Code::Up}},     {"B", {Code::Down}}, {"C", {Code::Right}}, {"D", {Code::Left}},
    {"E", {Code::Centre}}, {"F", {Code::End}},  {"H", {Code::Home}},  {"P", {Code::F1}},
};

// Named by their first parameter: ESC [ 5 ~, ESC [ 5 ; 2 ~.
constexpr NamedKey kNumberKeys[] = {
    {"1", {Code::Home}},     {"3", {Code::Delete}}, {"4", {Code::End}}, {"5", {Code::PageUp}},
    {"6", {Code::PageDown}}, {"7", {Code::Home}},   {"8", {Code::End}}, {"11", {Code::F1}},
};

// A modifier parameter is one more than a set of bits, and an empty one means none.
std::optional<Key> modified(const NamedKey* named, std::string_view parameter) {
  constexpr unsigned kShiftBit = 1;
  constexpr unsigned kCtrlBit = 4;
  if (named == nullptr) return std::nullopt;
  if (parameter.empty()) return named->key;

  unsigned number = 0;
  const char* end = parameter.data() + parameter.size();
  if (std::from_chars(parameter.data(), end, number).ptr != end || number == 0) return std::nullopt;
  return Key{.code = named->key.code,
             .shift = ((number - 1) & kShiftBit) != 0,
             .ctrl = ((number - 1) & kCtrlBit) != 0};
}

// Where xterm has a parameter, rxvt changes the last byte.
std::optional<std::string_view> rxvt_modifier(char last) {
  if (last == '$') return "2";
  if (last == '^') return "5";
  if (last == '@') return "6";
  return std::nullopt;
}

// Reads a number and the byte that must end it.
std::optional<int> take_field(std::string_view& text, char ending) {
  int number = 0;
  const char* end = text.data() + text.size();
  const auto parsed = std::from_chars(text.data(), end, number);
  if (parsed.ec != std::errc{} || parsed.ptr == end || *parsed.ptr != ending) return std::nullopt;
  text.remove_prefix(static_cast<std::size_t>(parsed.ptr - text.data()) + 1);
  return number;
}

std::optional<Code> gesture_of(int button) {
  constexpr int kModifierBits = 4 | 8 | 16;
  switch (button & ~kModifierBits) {
    case 0: return Code::Click;
    case 2: return Code::RightClick;
    case 35: return Code::Hover;
    case 64: return Code::WheelUp;
    case 65: return Code::WheelDown;
    default: return std::nullopt;
  }
}

// An SGR report is "button;column;row" and M, counting from 1. Releases end in m, and are dropped.
std::optional<Key> key_of_mouse_report(std::string_view report) {
  const std::optional<int> button = take_field(report, ';');
  const std::optional<int> column = take_field(report, ';');
  const std::optional<int> row = take_field(report, 'M');
  const std::optional<Code> gesture = button ? gesture_of(*button) : std::nullopt;
  if (!gesture || !column || !row || *column < 1 || *row < 1) return std::nullopt;
  return Key{.code = *gesture, .at = {*column - 1, *row - 1}};
}

}  // namespace

std::optional<Key> key_of_sequence(std::string_view sequence) {
  if (const NamedKey* fixed = row_with_id(kFixedKeys, sequence)) return fixed->key;
  if (sequence.starts_with("[<")) return key_of_mouse_report(sequence.substr(2));

  const bool ss3 = sequence.front() == 'O';
  const char last = sequence.back();
  // The application keypad sends 'j' to 'y' for "*+,-./" and the digits.
  if (ss3 && last >= 'j' && last <= 'y') {
    return Key{.character = static_cast<char32_t>(last - 'j' + '*')};
  }

  const std::string_view parameters = sequence.substr(1, sequence.size() - 2);
  const std::string_view first = parameters.substr(0, parameters.find(';'));
  const std::string_view second = first == parameters ? "" : parameters.substr(first.size() + 1);

  if (last == '~') return modified(row_with_id(kNumberKeys, first), second);
  if (const auto rxvt = rxvt_modifier(last))
    return modified(row_with_id(kNumberKeys, first), *rxvt);

  const NamedKey* letter = row_with_id(kLetterKeys, {&last, 1});
  if (ss3 && second.empty()) return modified(letter, first);
  return first.empty() || first == "1" ? modified(letter, second) : std::nullopt;
}

}  // namespace rl::term
