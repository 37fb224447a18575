#include "content/level_file/syntax/sections.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include <fmt/format.h>

#include "base/table.hpp"
#include "base/text.hpp"
#include "content/level_file/syntax/entries.hpp"
#include "content/level_file/syntax/key_lines.hpp"
#include "content/level_file/syntax/key_names.hpp"

namespace rl::level_file::syntax {
namespace {

// `map:` or `legend:` by itself says only what comes next.
bool is_label(const KeyLine& parts) {
  const std::string name = key_name(parts.key);
  return parts.value.text.empty() &&
         (name == "map" || name == "picture" || name == "legend" || name == "layout");
}

// Decides what each line is, and hands it to the section that it is in.
class SectionReader {
 public:
  SectionReader(Lines lines, Lines typed, Mistakes& mistakes)
      : lines_(lines),
        typed_(typed),
        mistakes_(mistakes),
        first_format_(is_first_format(lines)),
        defined_(symbols_defined_in(lines)),
        drafts_(1),
        entries_(drafts_[0].section, typed, mistakes) {}

  std::vector<Draft> read() && {
    for (at_ = 0; at_ < lines_.size(); ++at_) {
      const Span line{lines_[at_], {static_cast<int>(at_) + 1, 1}};
      if (line.text.empty()) continue;
      if (first_format_) {
        take_as_first_format(line);
      } else {
        take(line);
      }
    }
    return std::move(drafts_);
  }

 private:
  Section& section() { return drafts_.back().section; }
  std::vector<Span>& rows() { return drafts_.back().rows; }
  bool is_after_gap() const { return at_ > 0 && lines_[at_ - 1].empty(); }
  bool is_under_row() {
    return !rows().empty() && rows().back().place.line == static_cast<int>(at_);
  }

  Text next_line() const {
    const auto filled = [](const std::u32string& line) { return !line.empty(); };
    const Lines rest = lines_.subspan(at_ + 1);
    const auto next = std::ranges::find_if(rest, filled);
    return next == rest.end() ? Text() : trimmed(*next);
  }

  void take_as_first_format(Span line) {
    if (rows().empty() && trimmed(line.text).starts_with(U"//")) return;
    const std::optional<KeyLine> parts = as_strict_key_line(line);
    if (parts && rows().empty()) {
      entries_.add(line, *parts);
    } else {
      rows().push_back(line);
    }
  }

  void take(Span line) {
    const std::optional<Heading> heading = as_heading(line);
    if (heading && (heading->sort || !is_drawable(line.text, defined_))) {
      start(*heading, line.trimmed().place);
      return;
    }
    if (skipping_ || is_comment(line.text)) return;
    const std::optional<KeyLine> parts = as_key_line(line);
    if (parts && !is_part_of_picture(line, *parts)) {
      take_key_line(line, *parts);
    } else if (is_ruled_line(line.text, defined_) && !is_edge_of_picture()) {
      entries_.close();
    } else if (is_row(line)) {
      take_row(line);
    } else if (entries_.runs_on(line, is_after_gap())) {
      entries_.go_on(line, is_after_gap());
    } else if (is_underlined()) {
      ++at_;
    } else {
      refuse_words(line.trimmed());
    }
  }

  void start(const Heading& heading, Place place) {
    skipping_ = true;
    if (!heading.sort) {
      const bool kept = mistakes_.count() < Mistakes::kMost;
      mistakes_.add(heading.word.place, kept ? why_not_sort(heading.word) : "");
      return;
    }
    Phrase name = phrase_of(heading.name);
    if (name.text.empty() && heading.sort != Sort::Level) {
      mistakes_.add(place, fmt::format("{} needs a name, as in `== {}: its name ==`",
                                       with_article(id_of(*heading.sort)), id_of(*heading.sort)));
      return;
    }
    skipping_ = false;
    Section& fresh = drafts_.emplace_back().section;
    fresh.sort = *heading.sort;
    fresh.place = place;
    fresh.name = std::move(name);
    entries_ = EntryWriter(fresh, typed_, mistakes_);
  }

  bool is_comment(Text line) {
    return is_remark(line, defined_) && !(is_under_row() && is_drawable(line, defined_));
  }

  // Markdown's other way to write a heading.
  bool is_underlined() const {
    return at_ + 1 < lines_.size() && is_ruled_line(lines_[at_ + 1], defined_) &&
           has_any(lines_[at_ + 1], U"=");
  }

  // Such as `#: .#` or `BB::..`.
  bool is_part_of_picture(Span line, const KeyLine& parts) {
    if (rows().empty() || is_key(key_name(parts.key))) return false;
    if (parts.is_legend()) return is_row_with_chasm(parts);
    return !is_after_gap() && !is_words(line.text, defined_);
  }

  // A line of dashes is a wall if the picture needs one there, and otherwise only a divider.
  bool is_edge_of_picture() {
    if (!kPlaces.contains(section().sort)) return false;
    if (!rows().empty()) {
      const Text above = trimmed(rows().back().text);
      const bool as_wide = above.size() == trimmed(lines_[at_]).size();
      if (has_any(above, U"|｜") || (as_wide && !is_solid_wall(above))) return true;
    }
    const Text next = next_line();
    return !next.empty() && !is_solid_wall(next) && !is_words(next, defined_) &&
           !is_remark(next, defined_) && !as_key_line({next}) && !as_heading({next});
  }

  bool is_row(Span line) {
    const Text text = trimmed(line.text);
    if (!kPlaces.contains(section().sort))
      return text.starts_with(U"##") || text.starts_with(U"#@");
    const bool fits = is_under_row() && rows().back().text.size() == line.text.size();
    if (fits && !has_any(text, kBlanks)) return true;
    if (is_words(text, defined_)) return false;
    // The tail of a sentence may have too few letters to tell by: "1,000." or "a 3".
    return !entries_.runs_on(line, is_after_gap()) || !is_scrap_of_prose(text);
  }

  bool is_scrap_of_prose(Text text) const {
    if (has_any(text, U"@#|") || std::ranges::any_of(text, is_drawn_wall)) return false;
    const Text next = next_line();
    if (is_words(next, defined_) && !as_key_line({next}) && !as_heading({next})) return true;
    if (has_only(text, text.substr(0, 1))) return false;
    const bool row_follows = at_ + 1 < lines_.size() && !lines_[at_ + 1].empty() &&
                             !is_solid_wall(next) && !as_key_line({next}) && !as_heading({next}) &&
                             !is_remark(next, defined_);
    return !row_follows && (!is_drawable(text, defined_) || is_words(text, {}));
  }

  void take_row(Span line) {
    entries_.close();
    if (kPlaces.contains(section().sort)) {
      rows().push_back(line);
      return;
    }
    mistakes_.add(line.trimmed().place,
                  fmt::format("{} cannot have a picture: put `== level ==` above it",
                              with_article(id_of(section().sort))));
    drafts_[0].section.picture_refused = drafts_[0].rows.empty();
    skipping_ = true;
  }

  void take_key_line(Span line, const KeyLine& parts) {
    if (is_label(parts)) {
      entries_.close();
    } else if (const std::optional<Sort> sort = sort_meant_by(parts)) {
      mistakes_.add(parts.key.place,
                    fmt::format("a section starts with a line such as `== {}: {} ==`", id_of(*sort),
                                printable(phrase_of(parts.value).text, 40)));
      start({sort, parts.key, parts.value}, parts.key.place);
    } else if (entries_.runs_on(line, parts, is_after_gap())) {
      entries_.go_on(line, is_after_gap());
    } else {
      entries_.add(line, parts);
    }
  }

  // Of a heading that lacks its equals signs.
  std::optional<Sort> sort_meant_by(const KeyLine& parts) {
    const std::string name = key_name(parts.key);
    const bool named = !parts.value.text.empty() && !is_digit(parts.value.text[0]);
    if (!named || (at_ > 0 && !is_after_gap()) || key_in(section().sort, name) != nullptr)
      return std::nullopt;
    const std::optional<Sort> sort = enum_with_id<Sort>(name);
    return sort == Sort::Header || sort == Sort::Ending ? std::nullopt : sort;
  }

  void refuse_words(Span line) {
    const std::string first = key_name(line.before(line.text.find_first_of(U" \t;")));
    if (key_in(section().sort, first) != nullptr && !line.text.ends_with('.')) {
      mistakes_.add(line.place, fmt::format("a colon is missing after \"{}\"", first));
    } else if (kPlaces.contains(section().sort)) {
      mistakes_.add(line.place, std::string(kStrayWords));
      // They may have been meant for the picture. If rows follow, this is put right.
      section().picture_refused = true;
    } else {
      mistakes_.add(line.place,
                    "these words belong to no key: write `key: value`, or put `//` before them to "
                    "make them a comment");
    }
    entries_.skip_what_follows();
  }

  Lines lines_;
  Lines typed_;
  Mistakes& mistakes_;
  bool first_format_;
  Symbols defined_;
  std::vector<Draft> drafts_;
  EntryWriter entries_;
  std::size_t at_ = 0;
  bool skipping_ = false;  // Until the next heading.
};

}  // namespace

std::vector<Draft> drafts_of(Lines lines, Lines typed, Mistakes& mistakes) {
  return SectionReader(lines, typed, mistakes).read();
}

}  // namespace rl::level_file::syntax
