#include "content/level_file/parse.hpp"

#include <climits>

#include "base/text.hpp"
#include "content/level_file/lines.hpp"

namespace rl::level_file {
namespace {

using Fault = std::optional<Error>;

constexpr int kTabStop = 8;
constexpr std::size_t kMostPhrases = 12;
constexpr std::size_t kNowhere = std::u32string_view::npos;

// Part of a line.
struct Span {
  std::u32string_view text;
  Place place;

  Span before(std::size_t end) const { return {text.substr(0, end), place}; }

  Span from(std::size_t start) const {
    start = std::min(start, text.size());
    return {text.substr(start), {place.line, place.column + static_cast<int>(start)}};
  }

  Span trimmed() const {
    const Span rest = from(text.find_first_not_of(U" \t"));
    return rest.before(rest.text.find_last_not_of(U" \t") + 1);
  }
};

Phrase phrase_of(Span span, std::size_t limit = kLongestSign) {
  span = span.trimmed();
  std::string text;
  for (const char32_t character : span.text) {
    if (!is_blank(character)) {
      append_utf8(text, character);
    } else if (!text.ends_with(' ')) {
      text += ' ';
    }
  }
  return {printable(text, limit), span.place};
}

bool is_letter(char32_t character) {
  return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

struct HeaderLine {
  Span key;
  Span value;
};

// A colon is also a chasm, so a row such as `#::.#` must not pass for a header line.
std::optional<HeaderLine> as_header_line(Span line) {
  line = line.trimmed();
  const std::size_t colon = line.text.find(':', 1);
  if (colon == kNowhere) return std::nullopt;
  const HeaderLine parts{line.before(colon).trimmed(), line.from(colon + 1)};
  const std::u32string_view key = parts.key.text;
  const std::u32string_view value = parts.value.text;

  const bool word = key.size() > 1 && is_letter(key[0]) && is_letter(key[1]);
  const bool words_follow =
      value.size() > 1 && (is_blank(value[0]) || (is_letter(value[0]) && is_letter(value[1])));
  if (word || (key.size() == 1 && words_follow)) return parts;
  return std::nullopt;
}

// The text of the sign, if that is what comes next.
std::optional<Span> as_sign(Span rest) {
  constexpr std::string_view kWord = "sign";
  if (lowered(phrase_of(rest.before(kWord.size())).text) != kWord) return std::nullopt;
  const Span text = rest.from(kWord.size());
  if (!text.text.empty() && !is_blank(text.text[0]) && text.text[0] != ':') return std::nullopt;
  return text.from(1);
}

Fault add_to_legend(Drawing& drawing, const HeaderLine& line) {
  const char32_t symbol = line.key.text[0];
  const auto [slot, fresh] = drawing.legend.try_emplace(symbol, LegendEntry{line.key.place});
  LegendEntry& entry = slot->second;
  if (!fresh) {
    return mistake_at(line.key.place, fmt::format("{} is already in the legend, on line {}",
                                                  quoted(symbol), entry.place.line));
  }
  for (Span rest = line.value.trimmed(); !rest.text.empty();) {
    if (const std::optional<Span> sign = as_sign(rest)) {
      entry.sign = phrase_of(*sign).text;
      if (entry.sign.empty()) return mistake_at(rest.place, "the sign has no text");
      break;
    }
    if (entry.phrases.size() == kMostPhrases)
      return mistake_at(rest.place, "too much for one cell");
    const Span part = rest.before(rest.text.find(','));
    if (!part.text.empty()) entry.phrases.push_back(phrase_of(part));
    rest = rest.from(part.text.size() + 1).trimmed();
  }
  return std::nullopt;
}

Fault set_title(Drawing& drawing, Span value) {
  drawing.title = phrase_of(value, kLongestTitle).text;
  return std::nullopt;
}

Fault set_mode(Drawing& drawing, Span value) {
  drawing.mode = phrase_of(value);
  return std::nullopt;
}

Fault set_goal(Drawing& drawing, Span value) {
  const Phrase phrase = phrase_of(value);
  drawing.goal = enum_with_id<Goal>(lowered(phrase.text));
  drawing.goal_place = phrase.place;
  if (drawing.goal && drawing.goal != Goal::None) return std::nullopt;
  return unknown("goal", phrase, std::span(kIdsOf<Goal>).subspan(1));
}

Fault set_light(Drawing& drawing, Span value) {
  constexpr std::string_view kLights[] = {"lit", "dark"};
  const Phrase phrase = phrase_of(value);
  drawing.lit = lowered(phrase.text) == kLights[0];
  if (drawing.lit || lowered(phrase.text) == kLights[1]) return std::nullopt;
  return unknown("light", phrase, kLights);
}

struct Setting {
  std::string_view id;
  Fault (*apply)(Drawing& drawing, Span value);
};

constexpr Setting kSettings[] = {
    {"title", set_title}, {"mode", set_mode}, {"goal", set_goal}, {"light", set_light}};

Fault read_header(Drawing& drawing, const std::vector<HeaderLine>& header) {
  std::array<int, std::size(kSettings)> given_on{};
  for (const HeaderLine& line : header) {
    if (line.key.text.size() == 1) {
      if (Fault fault = add_to_legend(drawing, line)) return fault;
      continue;
    }
    const Phrase key = phrase_of(line.key);
    const Setting* setting = row_with_id(kSettings, lowered(key.text));
    if (setting == nullptr) return unknown("key", key, ids_in(kSettings));
    int& earlier = given_on[static_cast<std::size_t>(setting - kSettings)];
    if (earlier != 0) {
      return mistake_at(key.place,
                        fmt::format("the {} is already given, on line {}", setting->id, earlier));
    }
    earlier = key.place.line;
    if (Fault fault = setting->apply(drawing, line.value)) return fault;
  }
  return std::nullopt;
}

// Calls visit(x, mark) for all but the blanks, where x is how far along the row it looks.
template <class Visit>
void for_each_mark(Span row, Visit visit) {
  int x = 0;
  for (; !row.text.empty(); row = row.from(1)) {
    const char32_t symbol = row.text[0];
    if (!is_blank(symbol)) visit(x, Mark{symbol, row.place});
    x += symbol == '\t' ? kTabStop - x % kTabStop : 1;
  }
}

Fault read_picture(Drawing& drawing, const std::vector<Span>& rows) {
  const auto too_big = [](Place place, std::string_view way) {
    return mistake_at(place,
                      fmt::format("the picture is more than {} cells {}", kLongestSide, way));
  };
  if (std::ssize(rows) > kLongestSide) return too_big(rows[kLongestSide].place, "tall");

  int left = INT_MAX;
  for (const Span& row : rows) for_each_mark(row, [&](int x, Mark) { left = std::min(left, x); });
  int width = 0;
  std::optional<Place> beyond;
  for (const Span& row : rows) {
    for_each_mark(row, [&](int x, Mark mark) {
      width = std::max(width, x - left + 1);
      if (width > kLongestSide && !beyond) beyond = mark.place;
    });
  }
  if (beyond) return too_big(*beyond, "wide");

  drawing.picture_place = rows[0].trimmed().place;
  drawing.picture = Grid<Mark>({width, static_cast<int>(rows.size())});
  for (int y = 0; y < drawing.picture.height(); ++y)
    for_each_mark(rows[y], [&](int x, Mark mark) { drawing.picture[{x - left, y}] = mark; });
  return std::nullopt;
}

}  // namespace

Result<Drawing> parse(std::string_view bytes) {
  if (bytes.size() > kMostBytes) return failure("a level may be at most 1 MB");
  const std::vector<std::u32string> lines = lines_of(bytes);

  std::vector<HeaderLine> header;
  std::vector<Span> rows;
  Place place{.line = 0};
  for (const std::u32string& text : lines) {
    ++place.line;
    const Span line{text, place};
    if (const std::size_t zero = text.find(U'\0'); zero != kNowhere)
      return failure(mistake_at(line.from(zero).place, "this is not plain text"));
    if (text.empty() || (rows.empty() && line.trimmed().text.starts_with(U"//"))) continue;

    const std::optional<HeaderLine> parts = as_header_line(line);
    if (parts && rows.empty()) {
      header.push_back(*parts);
    } else if (parts && lines[place.line - 2].empty()) {
      return failure(mistake_at(parts->key.place, "`key: value` lines go above the picture"));
    } else {
      rows.push_back(line);
    }
  }

  Drawing drawing;
  if (Fault fault = read_header(drawing, header)) return failure(*fault);
  if (rows.empty())
    return failure(mistake_at(place, "there is no picture: draw one, such as #@..>#"));
  if (Fault fault = read_picture(drawing, rows)) return failure(*fault);
  return drawing;
}

}  // namespace rl::level_file
