#pragma once

#include <string>
#include <string_view>

#include <fmt/format.h>

#include "base/table.hpp"
#include "base/text.hpp"
#include "content/level_file/syntax/document.hpp"

// A document as one string, for tests to compare.
namespace rl::level_file {

inline std::string outline_of(const Section& section) {
  std::string text;
  if (section.sort != Sort::Header)
    text += fmt::format("[{} {}]", id_of(section.sort), section.name.text);
  for (const Entry& entry : section.entries)
    text += fmt::format("{{{}={}}}", entry.key, encode_utf8(entry.value));
  for (const auto& [symbol, entry] : section.legend)
    text +=
        fmt::format("({}={})", encode_utf8(std::u32string(1, symbol)), encode_utf8(entry.value));
  for (int y = 0; section.picture && y < section.picture->strokes.height(); ++y) {
    for (const Stroke& stroke : section.picture->strokes.row(y)) append_utf8(text, stroke.symbol);
    text += '/';
  }
  return text;
}

// Its mistakes instead, if it has any.
inline std::string outline_of(std::string_view text, Reading reading) {
  Mistakes mistakes;
  const Document document = parse_document(text, reading, mistakes);
  if (!mistakes.empty()) return mistakes.as_error().message;
  std::string outline = outline_of(document.header);
  for (const Section& section : document.sections) outline += outline_of(section);
  return outline;
}

inline std::string as_pasted(std::string_view text) {
  return outline_of(unwrapped(text), Reading::Fresh);
}

inline std::string with_each_line(std::string_view before, std::string_view text,
                                  std::string_view after = "") {
  std::string lines;
  for (const std::string_view line : split(text, '\n'))
    lines += fmt::format("{}{}{}\n", before, line, after);
  return lines;
}

}  // namespace rl::level_file
