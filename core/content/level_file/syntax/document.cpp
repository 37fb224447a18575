#include "content/level_file/syntax/document.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "content/level_file/lines.hpp"
#include "content/level_file/syntax/picture.hpp"
#include "content/level_file/syntax/sections.hpp"

namespace rl::level_file {
namespace syntax {
namespace {

struct ForeignFormat {
  Text start;
  std::string_view name;
};

constexpr ForeignFormat kForeignFormats[] = {{U"{\\rtf", "rich text (RTF)"},
                                             {U"PK\x03\x04", "a word processor's file, or a zip"},
                                             {U"ÐÏ\x11", "a word processor's file"},
                                             {U"%PDF-", "a PDF"},
                                             {U"<!DOCTYPE", "a web page"},
                                             {U"<!doctype", "a web page"},
                                             {U"<html", "a web page"}};

Mistake too_long() { return {{}, "a level file may be at most 1 MB"}; }

std::optional<Mistake> why_not_text(Lines lines) {
  for (const ForeignFormat& format : kForeignFormats) {
    if (!lines[0].starts_with(format.start)) continue;
    return Mistake{
        {},
        fmt::format("this is not plain text but {}: save the level as plain text", format.name)};
  }
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const std::size_t zero = lines[at].find(U'\0');
    if (zero == kNowhere) continue;
    return Mistake{{static_cast<int>(at) + 1, static_cast<int>(zero) + 1},
                   "this is not plain text"};
  }
  return std::nullopt;
}

Symbols glyphs_in(const std::vector<Draft>& drafts) {
  Symbols glyphs;
  for (const Draft& draft : drafts) {
    const Entry* glyph = draft.section.find("glyph");
    if (glyph == nullptr || glyph->value.empty()) continue;
    glyphs.insert(glyph->value[glyph->value.size() == 3 ? 1 : 0]);  // It may be in quotes.
  }
  return glyphs;
}

void draw_pictures(std::vector<Draft>& drafts, Reading reading, Mistakes& mistakes) {
  const Symbols glyphs = glyphs_in(drafts);
  PictureReader reader(reading, mistakes);
  for (auto& [section, rows] : drafts) {
    if (rows.empty()) continue;
    section.picture = reader.read(rows, {section, drafts[0].section, glyphs});
    section.picture_refused = !section.picture;
  }
}

}  // namespace
}  // namespace syntax

const Entry* Section::find(std::string_view key) const {
  const auto found = std::ranges::find(entries, key, &Entry::key);
  return found == entries.end() ? nullptr : &*found;
}

std::optional<Mistake> why_not_a_level(std::string_view bytes) {
  if (bytes.size() > kLongestFile) return syntax::too_long();
  return syntax::why_not_text(lines_of(bytes));
}

Document parse_document(std::string_view bytes, Reading reading, Mistakes& mistakes) {
  Document document;
  const auto refused = [&](const Mistake& mistake) {
    mistakes.add(mistake.place, mistake.cause);
    document.header.picture_refused = true;
    return document;
  };
  if (bytes.size() > kLongestFile) return refused(syntax::too_long());
  const std::vector<std::u32string> lines = lines_of(bytes);
  document.end = {static_cast<int>(lines.size()), 1};
  if (const std::optional<Mistake> mistake = syntax::why_not_text(lines)) return refused(*mistake);

  std::vector<syntax::Draft> drafts = syntax::drafts_of(lines, typed_lines_of(bytes), mistakes);
  syntax::draw_pictures(drafts, reading, mistakes);
  document.header = std::move(drafts[0].section);
  for (std::size_t at = 1; at < drafts.size(); ++at)
    document.sections.push_back(std::move(drafts[at].section));
  return document;
}

}  // namespace rl::level_file
