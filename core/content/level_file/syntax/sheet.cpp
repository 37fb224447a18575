#include "content/level_file/syntax/sheet.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "content/level_file/lines.hpp"
#include "content/level_file/syntax/key_lines.hpp"
#include "content/level_file/syntax/key_names.hpp"

namespace rl::level_file::syntax {

Sheet::Sheet(std::string_view bytes)
    : lines_(typed_lines_of(bytes)), defined_(symbols_defined_in(lines_)) {}

Look Sheet::look_of(Text line) const {
  line = trimmed(line);
  if (line.empty()) return Look::Empty;
  if (as_heading({line})) return Look::Heading;
  if (is_remark(line, defined_)) return Look::Remark;
  if (const std::optional<KeyLine> parts = as_key_line({line})) {
    const std::string name = key_name(parts->key);
    const bool keyed = key_in(Sort::Header, name) != nullptr ||
                       is_nearly_key_in(Sort::Header, name) ||
                       (is_key(name) && !parts->value.text.empty());
    if (parts->is_legend() ? !is_row_with_chasm(*parts) : keyed) return Look::Entry;
  }
  if (is_words(line, defined_)) return Look::Words;
  const bool mention = line.size() > 2 && line[0] == '@' && is_small(line[1]) && is_small(line[2]);
  const bool drawn =
      has_any(line, mention ? U"#|" : U"#@|") || std::ranges::any_of(line, is_drawn_wall);
  return drawn || is_drawable(line, defined_) ? Look::Row : Look::Words;
}

std::size_t Sheet::filled_before(std::size_t at) const {
  while (at-- > 0) {
    if (!lines_[at].empty()) return at;
  }
  return kNowhere;
}

std::size_t Sheet::filled_from(std::size_t at) const {
  for (; at < size(); ++at) {
    if (!lines_[at].empty()) return at;
  }
  return kNowhere;
}

void Sheet::rub_out(std::size_t at, std::size_t from, std::size_t count) {
  std::u32string& line = lines_[at];
  if (from >= line.size()) return;
  count = std::min(count, line.size() - from);
  line.replace(from, count, count, ' ');
  line.erase(line.find_last_not_of(kBlanks) + 1);
  changed_ = true;
}

void Sheet::cut_start(std::size_t at, std::size_t count) {
  const std::size_t indent = std::min(lines_[at].find_first_not_of(kBlanks), count);
  rub_out(at, 0, count);
  const Look look = look_at(at);
  if (look == Look::Row || look == Look::Words) lines_[at].erase(0, count - indent);
}

void Sheet::rewrite(std::size_t at, std::u32string line) {
  lines_[at] = std::move(line);
  changed_ = true;
}

bool Sheet::holds(Block block, Look look) const {
  for (std::size_t at = block.first; at <= block.last; ++at) {
    if (look_at(at) == look) return true;
  }
  return false;
}

void Sheet::keep_only(std::span<const Block> blocks) {
  const auto inside = [&](Look look) {
    return std::ranges::any_of(blocks, [&](Block block) { return holds(block, look); });
  };
  const bool has_rows = inside(Look::Row);
  const bool has_entries = inside(Look::Entry);

  // After a block that is a whole file, `E: an emu` is only someone explaining it.
  bool entries_outside = !has_entries;
  const auto clear = [&](std::size_t from, std::size_t to) {
    for (std::size_t at = from; at < to; ++at) {
      const Look look = look_at(at);
      const bool entry = look == Look::Entry &&
                         (entries_outside || (from == 0 && as_strict_key_line({lines_[at]})));
      if (entry || look == Look::Heading || (look == Look::Row && !has_rows)) {
        entries_outside = true;
        return;
      }
      rub_out(at);
    }
  };
  std::size_t from = 0;
  for (const Block& block : blocks) {
    clear(from, block.first);
    from = block.last + 1;
  }
  clear(from, size());
}

std::string Sheet::text() const {
  std::string text;
  for (const std::u32string& line : lines_) text += encode_utf8(line) + '\n';
  return as_typed_text(text);
}

}  // namespace rl::level_file::syntax
