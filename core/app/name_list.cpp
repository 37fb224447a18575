#include "app/name_list.hpp"

#include <algorithm>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "base/to_json.hpp"
#include "content/level_file/names.hpp"
#include "modes/rulesets.hpp"

namespace rl {
namespace level_file {

static void fields(FieldWriter& field, const Name& name) {
  field("word", name.word);
  field("meaning", name.meaning);
}

static void fields(FieldWriter& field, const NameGroup& group) {
  field("heading", group.heading);
  field("usage", group.usage);
  field("names", group.names);
  field("follows", split(group.follows, ','));
}

}  // namespace level_file

namespace {

constexpr std::size_t kListColumns = 80;
constexpr std::string_view kListPreface =
    "The words of an adventure's file. Capitals stand for what you fill in: N is a\n"
    "number, DICE is like 2d6+1 or 3 to 8, X is a symbol of the picture, and a FLAG\n"
    "is any words of your own. What is in [brackets] may be left out.\n";

// The meaning starts at `margin`, and goes on there if it is too long for the line.
std::string lines_for(const level_file::Name& name, std::size_t margin) {
  std::string lines;
  std::string line = "  " + name.word;
  for (std::string_view rest = name.meaning; !rest.empty();) {
    const std::size_t room = kListColumns - margin;
    const std::string_view part = rest.substr(0, rest.size() > room ? rest.rfind(' ', room) : room);
    lines += fmt::format("{:{}}{}\n", line, margin, part);
    rest.remove_prefix(std::min(part.size() + 1, rest.size()));
    line.clear();
  }
  return lines.empty() ? line + '\n' : lines;
}

std::vector<level_file::NameGroup> name_groups(const Rulesets& rulesets) {
  std::vector<const Ruleset*> modes;
  for (const Ruleset* rules : rulesets.all()) {
    if (rulesets.is_newest(*rules)) modes.push_back(rules);
  }
  return level_file::names_for(modes);
}

}  // namespace

std::string name_list(const Rulesets& rulesets) {
  std::string list(kListPreface);
  for (const auto& [heading, usage, names, follows] : name_groups(rulesets)) {
    list += fmt::format("\n{}{}\n", heading, usage.empty() ? "" : fmt::format(" ({})", usage));
    std::size_t widest = 0;
    for (const level_file::Name& name : names) {
      if (!name.meaning.empty()) widest = std::max(widest, name.word.size());
    }
    for (const level_file::Name& name : names) list += lines_for(name, widest + 4);
  }
  return list;
}

std::string name_list_as_json(const Rulesets& rulesets) { return to_json(name_groups(rulesets)); }

}  // namespace rl
