#include <algorithm>
#include <string>
#include <vector>

#include "content/level_file/lines.hpp"
#include "content/level_file/syntax/document.hpp"
#include "content/level_file/syntax/fences.hpp"
#include "content/level_file/syntax/key_lines.hpp"
#include "content/level_file/syntax/sheet.hpp"

namespace rl::level_file {
namespace syntax {
namespace {

// Each takes a pass over the text, so there must be an end to them.
constexpr int kMostWrappings = 12;

// `>: sign Out.` is the legend's entry for the exit.
bool is_quoted(Text line) {
  line = trimmed(line);
  const std::optional<KeyLine> parts = as_strict_key_line({line});
  return line.starts_with('>') && !(parts && parts->is_legend());
}

// Whether the marks could not be a column of exits down the left of a picture.
bool is_surely_quoted(const Sheet& sheet, Text line) {
  const Span rest = Span{line}.after_any(U"> \t");
  const Look look = sheet.look_of(rest.text);
  if (look == Look::Entry || look == Look::Heading || rest.text.starts_with(U"```")) return true;
  if (!has_any(line.substr(line.find('>'), line.size() - line.find('>') - rest.text.size()),
               kBlanks))
    return rest.text.size() > 2 && is_solid_wall(rest.text);
  return look == Look::Row && (has_any(rest.text.substr(0, 1), U"#|") ||
                               is_drawn_wall(rest.text[0]) || has_any(rest.text, U">"));
}

// Takes off one level of mail's `> `.
void rub_out_quoting(Sheet& sheet) {
  std::vector<Block> blocks;
  bool sure = false;
  bool drawn = false;
  for (std::size_t at = 0; at < sheet.size(); ++at) {
    if (!is_quoted(sheet[at])) {
      if (sheet.look_at(at) == Look::Row && is_drawable(sheet[at], sheet.defined())) return;
      continue;
    }
    sure = sure || is_surely_quoted(sheet, sheet[at]);
    drawn = drawn || has_any(sheet[at], U"@=");
    if (blocks.empty() || blocks.back().last + 1 < at) blocks.push_back({at, at});
    blocks.back().last = at;
  }
  if (!sure || !drawn) return;
  for (const Block& block : blocks) {
    for (std::size_t at = block.first; at <= block.last; ++at)
      sheet.rub_out(at, sheet[at].find('>'), 1);
  }
  // Between quoted lines are the ends of those that the mail program has wrapped.
  sheet.keep_only(std::vector{Block{blocks.front().first, blocks.back().last}});
}

// `#####` on every row, as chat has it, or "#####", as a program does.
void rub_out_marks_round_lines(Sheet& sheet, Text opening, Text closing) {
  std::vector<std::size_t> wrapped;
  bool sure = false;
  for (std::size_t at = 0; at < sheet.size(); ++at) {
    const Text line = trimmed(sheet[at]);
    const bool last_of_list = !wrapped.empty() && line.ends_with(opening) &&
                              sheet.look_at(sheet.filled_from(at + 1)) != Look::Row;
    std::size_t end = last_of_list ? 1 : 0;
    if (line.ends_with(closing)) end = closing.size();
    if (end == 0 || line.size() <= end || !line.starts_with(opening) || line.starts_with(U"```")) {
      if (sheet.look_at(at) == Look::Row) return;
      continue;
    }
    const Text inside = line.substr(1, line.size() - 1 - end);
    const Look look = sheet.look_of(inside);
    if (wrapped.empty() && look == Look::Words) continue;
    if (wrapped.empty()) sure = is_solid_wall(inside) || look == Look::Heading;
    sure = sure || look == Look::Entry;
    wrapped.push_back(at);
  }
  if (!sure) return;
  for (const std::size_t at : wrapped) {
    sheet.rub_out(at, sheet[at].rfind(opening));
    sheet.rub_out(at, sheet[at].find(opening), 1);
  }
  sheet.keep_only(std::vector{Block{wrapped.front(), wrapped.back()}});
}

void rub_out_backticks(Sheet& sheet) { rub_out_marks_round_lines(sheet, U"`", U"`"); }
void rub_out_string_quotes(Sheet& sheet) { rub_out_marks_round_lines(sheet, U"\"", U"\","); }

// Before the first row and after the last, where they put the walls out of line.
void rub_out_quotation_marks(Sheet& sheet) {
  const std::size_t first = sheet.filled_from(0);
  const std::size_t last = sheet.filled_before(sheet.size());
  const Text top = sheet[first];
  const Text bottom = sheet[last];
  if (first == last || !is_among(top[0], U"\"'“‘") || !is_among(bottom.back(), U"\"'”’")) return;
  const bool walled = is_solid_wall(top.substr(1)) && sheet[first + 1].starts_with('#');
  const bool keyed =
      top.size() > 1 && is_letter(top[1]) && sheet.look_of(top.substr(1)) == Look::Entry;
  if (!(walled || keyed) || !is_solid_wall(bottom.substr(0, bottom.size() - 1))) return;
  sheet.rub_out(last, bottom.size() - 1);
  sheet.cut_start(first, 1);
}

void rub_out_front_matter(Sheet& sheet) {
  const std::size_t first = sheet.filled_from(0);
  const Text rule = trimmed(sheet[first]);
  if (rule != U"---" && rule != U"+++") return;
  if (sheet.look_at(sheet.filled_from(first + 1)) != Look::Entry) return;
  for (std::size_t at = first + 1; at < sheet.size(); ++at) {
    if (trimmed(sheet[at]) == rule || trimmed(sheet[at]) == U"...") {
      sheet.rub_out(at);
      break;
    }
    if (sheet.look_at(at) == Look::Row) break;
  }
  sheet.rub_out(first);
}

// HTML's <br> and Markdown's backslash, if a row ends with one.
void rub_out_line_breaks(Sheet& sheet) {
  for (const Text mark : {U"<br>", U"<br/>", U"<br />", U"\\"}) {
    if (sheet.defined().contains(mark[0])) continue;
    const auto is_marked = [&](std::size_t at) { return sheet[at].ends_with(mark); };
    bool sure = false;
    for (std::size_t at = 0; at < sheet.size() && !sure; ++at) {
      const Text row = sheet[at].substr(0, sheet[at].size() - mark.size());
      sure =
          is_marked(at) && (mark.size() > 1 ? sheet.look_of(row) == Look::Row : is_solid_wall(row));
    }
    for (std::size_t at = 0; at < sheet.size() && sure; ++at) {
      if (is_marked(at)) sheet.rub_out(at, sheet[at].size() - mark.size());
    }
  }
}

constexpr Text kColourCode = U"\x1b[";

std::u32string without_colours(Text line) {
  std::u32string plain;
  while (!line.empty()) {
    const std::size_t end =
        line.starts_with(kColourCode) ? line.find_first_not_of(U"0123456789;", 2) : kNowhere;
    const bool code = end != kNowhere && line[end] == 'm';
    if (!code) plain += line[0];
    line.remove_prefix(code ? end + 1 : 1);
  }
  return plain;
}

// What a terminal's output brings with it. Those in values alone are the author's, to be defused.
void rub_out_colours(Sheet& sheet) {
  bool sure = false;
  for (std::size_t at = 0; at < sheet.size() && !sure; ++at) {
    sure = has_any(sheet[at], kColourCode.substr(0, 1)) &&
           without_colours(sheet[at]) != sheet[at] && sheet.look_at(at) != Look::Entry &&
           sheet.look_at(at) != Look::Remark;
  }
  for (std::size_t at = 0; at < sheet.size() && sure; ++at)
    sheet.rewrite(at, without_colours(sheet[at]));
}

// False if there was none.
bool rub_out_a_wrapping(Sheet& sheet) {
  for (const auto rub_out : {rub_out_colours, rub_out_quoting, rub_out_tags, rub_out_backticks,
                             rub_out_fences, rub_out_string_quotes, rub_out_quotation_marks,
                             rub_out_front_matter, rub_out_line_breaks}) {
    rub_out(sheet);
    if (sheet.is_changed()) return true;
  }
  return false;
}

}  // namespace
}  // namespace syntax

std::string unwrapped(std::string_view bytes) {
  if (bytes.size() > kLongestFile) return std::string(bytes);  // For parse_document() to refuse.
  std::string text = as_typed_text(bytes);
  for (int pass = 0; pass <= syntax::kMostWrappings; ++pass) {
    syntax::Sheet sheet(text);
    if (!syntax::rub_out_a_wrapping(sheet)) return text;
    text = sheet.text();
  }
  return as_typed_text(bytes);
}

}  // namespace rl::level_file
