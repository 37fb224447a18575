#include "content/level_file/syntax/fences.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "content/level_file/syntax/key_lines.hpp"

namespace rl::level_file::syntax {
namespace {

constexpr std::size_t kUsualFence = 3;

struct Fence {
  std::size_t line = 0;
  std::size_t start = 0;
  Text marks;
  Text rest;             // Of its line, if the text begins there.
  bool certain = false;  // It has a language's name after it, or words before it.
};

// Whether what follows a fence names a language, and is not the start of the file.
bool is_language(const Sheet& sheet, std::size_t at, Text rest) {
  if (rest.empty() || !(is_letter(rest[0]) || rest[0] == '{') || has_any(rest, U"#@:`"))
    return false;
  if (sheet.look_of(rest) == Look::Entry && has_any(rest, kBlanks)) return false;
  return !is_drawable(rest, sheet.defined()) ||
         (std::ranges::all_of(rest, is_letter) && is_solid_wall(sheet[at + 1]) &&
          sheet.filled_before(at) == kNowhere);
}

std::optional<Fence> opening_at(const Sheet& sheet, std::size_t at, char32_t mark) {
  const Text line = sheet[at];
  std::size_t start = line.find_first_not_of(kBlanks);
  if (start == kNowhere) return std::nullopt;
  const bool after_words = mark == '`' && line[start] != mark && line.ends_with(U" ```");
  if (after_words) start = line.size() - kUsualFence;
  if (line[start] != mark || (after_words && sheet.look_at(at) != Look::Words)) return std::nullopt;
  if (!after_words && as_strict_key_line({line})) return std::nullopt;

  const Text marks = line.substr(start, line.find_first_not_of(mark, start) - start);
  const Text rest = trimmed(line.substr(start + marks.size()));
  const bool long_enough = marks.size() >= kUsualFence;
  if (long_enough && (after_words || is_language(sheet, at, rest)))
    return Fence{at, start, marks, {}, true};
  if (rest.empty() ? !long_enough : mark != '`') return std::nullopt;
  if (sheet.look_at(sheet.filled_before(at)) == Look::Row) return std::nullopt;
  return Fence{at, start, marks, rest};
}

// The line that it is on, or kNowhere.
std::size_t closing_of(const Sheet& sheet, const Fence& fence) {
  if (fence.rest.size() > fence.marks.size() && fence.rest.ends_with(fence.marks))
    return fence.line;
  for (std::size_t at = fence.line + 1; at < sheet.size(); ++at) {
    const Text line = trimmed(sheet[at]);
    if (line == fence.marks) return at;
    const Text before = line.substr(0, line.find_last_not_of(fence.marks[0]) + 1);
    if (fence.marks[0] == '`' && line.substr(before.size()) == fence.marks &&
        sheet.look_at(sheet.filled_from(at + 1)) != Look::Row)
      return at;
  }
  return kNowhere;
}

bool starts_a_file(Look look) {
  return look == Look::Entry || look == Look::Heading || look == Look::Remark;
}

// Whether two bare lines of marks would be out of place as the top and bottom of a picture.
bool stand_apart(const Sheet& sheet, const Fence& fence, std::size_t closing) {
  const Text top = trimmed(sheet[sheet.filled_from(fence.line + 1)]);
  const Text bottom = trimmed(sheet[sheet.filled_before(closing)]);
  if (top.starts_with(fence.marks[0]) && bottom.starts_with(fence.marks[0])) return false;
  std::size_t widest = 0;
  for (std::size_t at = fence.line + 1; at < closing; ++at) {
    if (sheet[at].find_first_not_of(kBlanks) < fence.start) return false;
    widest = std::max(widest, trimmed(sheet[at]).size());
  }
  if (fence.marks == U"```") return true;
  return fence.marks.size() < widest && (fence.marks.size() == kUsualFence || is_solid_wall(top));
}

bool is_wrapping(const Sheet& sheet, const Fence& fence, std::size_t closing) {
  if (fence.certain) return true;
  const Text top = fence.rest.empty() ? sheet[sheet.filled_from(fence.line + 1)] : fence.rest;
  if (closing == kNowhere) {
    return fence.marks == U"```" && (starts_a_file(sheet.look_of(top)) || is_solid_wall(top));
  }
  if (closing == fence.line) {
    const Text inside = top.substr(0, top.size() - fence.marks.size());
    const bool walled = inside.starts_with('#') && inside.ends_with('#');
    return has_any(inside, U"@") && (walled || fence.marks == U"```") &&
           sheet.look_at(sheet.filled_from(closing + 1)) != Look::Row;
  }
  if (starts_a_file(sheet.look_of(top))) return true;
  const std::size_t after = sheet.filled_from(closing + 1);
  const bool goes_on = sheet.look_at(after) == Look::Row &&
                       is_drawable(sheet[after], sheet.defined()) &&
                       !trimmed(sheet[after]).starts_with(U"```");
  if (goes_on) return false;
  if (!fence.rest.empty() || trimmed(sheet[closing]) != fence.marks)
    return is_solid_wall(top) && (fence.marks == U"```" || !fence.rest.empty());
  return stand_apart(sheet, fence, closing);
}

bool holds_a_file(const Sheet& sheet, Block block) {
  return sheet.holds(block, Look::Row) || sheet.holds(block, Look::Entry) ||
         sheet.holds(block, Look::Heading);
}

std::vector<Block> rub_out_fences_of(char32_t mark, Sheet& sheet) {
  std::vector<Block> blocks;
  for (std::size_t at = 0; at < sheet.size(); ++at) {
    const std::optional<Fence> fence = opening_at(sheet, at, mark);
    if (!fence) continue;
    // A short run with words after it is a name in backticks.
    if (fence->marks.size() < kUsualFence && sheet.look_of(fence->rest) == Look::Words) continue;
    const std::size_t closing = closing_of(sheet, *fence);
    const Block block{at, std::min(closing, sheet.size() - 1)};
    if (is_wrapping(sheet, *fence, closing)) {
      const std::size_t length = fence->marks.size();
      const std::size_t opening = fence->rest.empty() ? sheet[at].size() : fence->start + length;
      if (closing != kNowhere) sheet.rub_out(closing, sheet[closing].size() - length);
      sheet.cut_start(at, opening);
      if (holds_a_file(sheet, block)) blocks.push_back(block);
    }
    at = block.last;
  }
  return blocks;
}

// A copy that began inside the fence, and took in its end.
void rub_out_lone_closing(Sheet& sheet) {
  const std::size_t last = sheet.filled_before(sheet.size());
  if (trimmed(sheet[last]) != U"```") return;
  const Text above = sheet[sheet.filled_before(last)];
  if (is_solid_wall(above) && trimmed(above).size() > kUsualFence &&
      sheet[last].find('`') <= above.find('#'))
    sheet.rub_out(last);
}

// Zero if the text does not start with a tag that opens code, or closes it.
std::size_t tag_length(Text text, bool closing) {
  if (!has_any(text.substr(0, 1), U"<[") || (text.substr(1, 1) == U"/") != closing) return 0;
  constexpr std::size_t kLongestTag = 200;
  const Text rest = text.substr(closing ? 2 : 1);
  for (const std::string_view name : {"pre", "code", "tt", "textarea", "rushlight-game"}) {
    if (!starts_like(rest, name) || !has_any(rest.substr(name.size(), 1), U">] =")) continue;
    return text.substr(0, kLongestTag).find(text[0] == '<' ? '>' : ']') + 1;
  }
  return 0;
}

struct Tags {
  std::size_t start = kNowhere;
  std::size_t end = kNowhere;
};

// The first that a line has, with any that follow straight on.
Tags tags_in(Text line, bool closing) {
  for (std::size_t start = 0; start < line.size(); ++start) {
    std::size_t end = start;
    while (const std::size_t length = tag_length(line.substr(end), closing)) end += length;
    if (end > start) return {start, end};
  }
  return {};
}

}  // namespace

void rub_out_fences(Sheet& sheet) {
  for (const char32_t mark : Text(U"`~\"'")) {
    const std::vector<Block> blocks = rub_out_fences_of(mark, sheet);
    if (!blocks.empty()) sheet.keep_only(blocks);
    if (sheet.is_changed()) return;
  }
  rub_out_lone_closing(sheet);
}

void rub_out_tags(Sheet& sheet) {
  std::vector<Block> blocks;
  for (std::size_t at = 0; at < sheet.size(); ++at) {
    const Tags opening = tags_in(sheet[at], false);
    // In a title or a sign, markup is shown as typed.
    if (opening.start == kNowhere ||
        starts_a_file(sheet.look_of(sheet[at].substr(0, opening.start))))
      continue;
    const Text rest = sheet[at].substr(opening.end);
    const Tags on_its_line = tags_in(rest, true);
    const Text inside = rest.substr(0, on_its_line.start);
    if (on_its_line.start != kNowhere && !(has_any(inside, U"#") && has_any(inside, U"@")))
      continue;

    Block block{at, at};
    const auto closes = [&](Text line) {
      const Tags tags = tags_in(line, true);
      return tags.start != kNowhere && sheet.look_of(line.substr(0, tags.start)) != Look::Entry;
    };
    while (block.last < sheet.size() && !closes(sheet[block.last])) ++block.last;
    if (block.last == sheet.size()) break;
    sheet.rub_out(block.last, tags_in(sheet[block.last], true).start);
    sheet.cut_start(at, opening.end);
    if (holds_a_file(sheet, block)) blocks.push_back(block);
    at = block.last;
  }
  if (!blocks.empty()) sheet.keep_only(blocks);
}

}  // namespace rl::level_file::syntax
