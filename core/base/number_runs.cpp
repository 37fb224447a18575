#include "base/number_runs.hpp"

#include <charconv>

namespace rl {
namespace {

// Each takes what it has read off the front of the text.
bool take_mark(std::string_view& text, char mark) {
  const bool found = text.starts_with(mark);
  if (found) text.remove_prefix(1);
  return found;
}

bool take_number(std::string_view& text, int& number) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  text.remove_prefix(static_cast<std::size_t>(end - text.data()));
  return error == std::errc();
}

}  // namespace

std::string runs_of(std::span<const int> numbers) {
  std::string text;
  for (std::size_t first = 0, end = 0; first < numbers.size(); first = end) {
    while (end < numbers.size() && numbers[end] == numbers[first]) ++end;
    if (first > 0) text += ' ';
    text += std::to_string(numbers[first]);
    if (end - first == 1) continue;
    text += '*';
    text += std::to_string(end - first);
  }
  return text;
}

std::optional<std::vector<int>> numbers_in_runs(std::string_view text, std::int64_t most) {
  std::vector<int> numbers;
  while (!text.empty()) {
    int number = 0;
    int times = 1;
    if ((!numbers.empty() && !take_mark(text, ' ')) || !take_number(text, number))
      return std::nullopt;
    if (take_mark(text, '*') && !take_number(text, times)) return std::nullopt;
    if (times < 1 || times > most - std::ssize(numbers)) return std::nullopt;
    numbers.insert(numbers.end(), static_cast<std::size_t>(times), number);
  }
  return numbers;
}

}  // namespace rl
