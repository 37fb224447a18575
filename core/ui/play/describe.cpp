#include "ui/play/describe.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "protocol/blows.hpp"
#include "ui/play/awareness.hpp"
#include "ui/play/coffers.hpp"
#include "ui/play/names.hpp"
#include "ui/play/status.hpp"

namespace rl::ui {
namespace {

Line name_line(std::string_view name, const Theme& theme) {
  return {capitalised(std::string(name)), theme.strong};
}

template <class Thing>
Line name_and_description(const Thing& thing, const Theme& theme) {
  return name_line(thing.name, theme).add(". ", theme.text).add(thing.description, theme.text);
}

// "By hand you hit 60% for 2-9, and could kill it in 2 blows."
Line odds_line(std::string_view who, const Prospect& prospect, std::string_view whom,
               const Pen& pen, const Theme& theme) {
  Line line(who, theme.text);
  if (prospect.most == 0) return line.add(" for no damage.", theme.text);
  line.add_gap(1).add(fmt::format("{}%", prospect.chance), pen);
  if (prospect.blows > 1) line.add(fmt::format(" (×{})", prospect.blows), pen);
  line.add(" for ", theme.text).add(std::to_string(prospect.least), pen);
  if (prospect.most > prospect.least) line.add(fmt::format("-{}", prospect.most), pen);
  if (prospect.fewest_rounds > 0) {
    line.add(fmt::format(", and could kill {} in ", whom), theme.text);
    line.add(counted(prospect.fewest_rounds, prospect.blows > 1 ? "round" : "blow"), pen);
  }
  return line.add(".", theme.text);
}

Prospect prospect_of(const ThrownFigures& missile, const MonsterView& monster) {
  if (monster.unaware) {
    return {1, 100, kSneakMultiplier * std::max(1, missile.least),
            kSneakMultiplier * std::max(1, missile.most)};
  }
  return {1, 5 * chance_in_20(missile.skill, monster.evasion), missile.least, missile.most};
}

std::string_view what_it_noticed(const MonsterView& monster) {
  if (monster.peaceful) return "It will not start a fight.";
  if (monster.unaware) return "It has not noticed you.";
  if (monster.noticed == Noticed::Sound) return "It is coming to look.";
  if (monster.noticed == Noticed::Trail) return "It has lost you.";
  if (monster.noticed == Noticed::Foe) return "It has its eye on another.";
  return monster.noticed == Noticed::Hero ? "It knows where you are." : "";
}

Lines monster_paragraphs(const MonsterView& monster, const Theme& theme,
                         const std::optional<Aiming>& aiming) {
  Line heading = name_line(monster.name, theme);
  heading.add(monster.mirage ? ", " : fmt::format(", {}/{} HP, ", monster.hp, monster.max_hp),
              theme.text);
  heading.add(state_of(monster, theme)).add(". ", theme.text);
  Lines paragraphs = {heading.add(what_it_noticed(monster), theme.text)};
  if (!monster.stands_apart) {
    if (!aiming) {
      Prospect blow = monster.heros_attack;
      if (monster.mirage) blow.fewest_rounds = 0;
      paragraphs.push_back(odds_line("By hand you hit", blow, "it", theme.strong, theme));
    } else if (aiming->missile) {
      const Prospect shot = prospect_of(*aiming->missile, monster);
      paragraphs.push_back(odds_line("You hit", shot, "it", theme.strong, theme));
    }
    paragraphs.push_back(odds_line("It hits", monster.its_attack, "you", theme.danger, theme));
  }
  paragraphs.emplace_back(monster.description, theme.text);
  return paragraphs;
}

// Blows never miss, so there are no odds to tell.
Line blows_line(const MonsterView& monster, const Theme& theme) {
  Line line;
  if (const Prospect& mine = monster.heros_attack; mine.fewest_rounds > 0) {
    line.add("You would fell it in ", theme.text);
    line.add(counted(mine.fewest_rounds, "blow"), theme.strong).add(". ", theme.text);
  } else {
    line.add("You cannot hurt it. ", theme.text);
  }
  if (monster.its_attack.most == 0) return line.add("It does not strike.", theme.text);
  line.add("It strikes for ", theme.text);
  return line.add(std::to_string(monster.its_attack.most), theme.danger).add(".", theme.text);
}

Lines watcher_paragraphs(const MonsterView& monster, const Theme& theme) {
  Line heading = name_line(monster.name, theme);
  if (monster.side == Allegiance::Watch) heading.add(" of the Watch", theme.text);
  if (monster.side == Allegiance::Gloam) heading.add(" of the Gloam", theme.text);
  heading.add(fmt::format(", {}/{} HP, ", monster.hp, monster.max_hp), theme.text);
  heading.add(watchfulness_label(monster, theme));
  if (sign_over(monster) != U'z') {
    for (const Line& label : conditions_of(monster, theme))
      heading.add(", ", theme.text).add(label);
  }
  if (has_a_facing(monster))
    heading.add(fmt::format(", facing {}", bearing({}, offset_of(monster.facing))), theme.text);
  Lines paragraphs = {heading.add(".", theme.text), blows_line(monster, theme)};
  if (!monster.pockets.empty())
    paragraphs.push_back(Line("Pockets: ", theme.text).add(monster.pockets + ".", theme.gold));
  paragraphs.emplace_back(monster.description, theme.text);
  return paragraphs;
}

// What the marks on a cell of a heist mean.
Lines mark_paragraphs(Pos cell, const PlayerView& view, const Theme& theme) {
  Lines paragraphs;
  if (is_threatened(cell, view))
    paragraphs.emplace_back("Threatened: end a move here and you are struck.", theme.danger);
  if (is_watched(cell, view))
    paragraphs.emplace_back("Watched: end a move here and you are seen.", theme.pen_of(Hue::Pink));
  if (std::ranges::count(view.heist->heard, cell) > 0)
    paragraphs.emplace_back("You hear something here.", theme.pen_of(Hue::Teal));
  if (view.heist->prize_at == cell && view.heist->prize_is_wired)
    paragraphs.emplace_back("Wired: to lift it rings the bell.", theme.danger);
  const Terrain terrain = view.map.value_or(cell, Terrain::Unknown);
  if (paragraphs.empty() && is_ground(terrain) && view.sight[cell].in_sight) {
    const bool lit = view.sight[cell].light.band > 0;
    paragraphs.emplace_back(lit ? "Lit, and not watched." : "Dark, and not watched.", theme.muted);
  }
  return paragraphs;
}

Lines person_paragraphs(const MonsterView& person, const Theme& theme) {
  return {name_line(person.name, theme).add(person.talks ? ". Walk up to talk." : ".", theme.text),
          Line(person.description, theme.text)};
}

// The table tells of a terrain as it is in Descent.
std::string_view description_of(Terrain terrain, const PlayerView& view) {
  if (terrain == Terrain::Wall && !view.mode->features.phasing) return "Solid rock.";
  if (terrain == Terrain::WardedWall && !view.mode->features.phasing)
    return "Runes run through the stone.";
  if (terrain == Terrain::LockedDoor && view.heist)
    return "Walk into it with its key, or to pick it, which is slow and noisy.";
  if (terrain == Terrain::Gate && view.heist)
    return "If it has a key, walk into it with that to winch it up, which is slow and loud.";
  if (terrain == Terrain::StairsDown && (view.chapter || view.heist)) return "The way on.";
  if (terrain == Terrain::StairsUp && view.chapter) return "There is no going back.";
  return kind_of(terrain).description;
}

Lines item_paragraphs(const ItemView& item, const Theme& theme) {
  Line heading = name_line(item.name, theme).add(". ", theme.text);
  return {heading.add(item.figures, {.ink = theme.accent.ink}), equipping_line(item, theme),
          Line(item.description, theme.text)};
}

Lines paragraphs_about(Pos cell, const PlayerView& view, const Theme& theme,
                       const std::optional<Aiming>& aiming) {
  Lines paragraphs;
  if (is_coffer_at(cell, view)) {
    Line heading(capitalised(coffer_name(cell, view)) + ". ", theme.gold);
    return {heading.add(kind_of(Terrain::Coffer).description, theme.text)};
  }
  const MonsterView* monster = thing_at(cell, view.monsters);
  if (monster != nullptr && is_person(*monster, view)) {
    paragraphs = person_paragraphs(*monster, theme);
  } else if (monster != nullptr) {
    paragraphs = view.heist ? watcher_paragraphs(*monster, theme)
                            : monster_paragraphs(*monster, theme, aiming);
  } else if (view.heist) {
    paragraphs = mark_paragraphs(cell, view, theme);
  }
  if (cell == view.hero.pos) paragraphs.emplace_back("You are here.", theme.text);
  if (const CloudView* puff = thing_at(cell, view.clouds))
    paragraphs.push_back(name_and_description(kind_of(puff->cloud), theme));
  if (const TrapView* trap = thing_at(cell, view.traps))
    paragraphs.push_back(name_and_description(*trap, theme));
  for (const FloorItemView& item : view.items) {
    if (item.pos == cell) append(paragraphs, item_paragraphs(item, theme));
  }
  if (std::ranges::count(view.signs, cell) > 0)
    paragraphs.push_back(name_line("sign", theme).add(". Step on it to read it.", theme.text));

  const Terrain terrain = view.map.value_or(cell, Terrain::Unknown);
  if (paragraphs.empty() || terrain != Terrain::Floor) {
    paragraphs.push_back(name_line(terrain_name(terrain, view), theme)
                             .add(". ", theme.text)
                             .add(description_of(terrain, view), theme.text));
  }
  return paragraphs;
}

}  // namespace

Lines describe_cell(const Context& context, Pos cell, int columns,
                    const std::optional<Aiming>& aiming) {
  Lines lines;
  for (const Line& paragraph : paragraphs_about(cell, *context.view, context.theme, aiming)) {
    if (!paragraph.empty()) append(lines, paragraph.wrapped(columns));
  }
  return lines;
}

Line equipping_line(const ItemView& item, const Theme& theme) {
  if (item.if_equipped.empty()) return {};
  return Line("If equipped: ", theme.muted).add(item.if_equipped, theme.strong);
}

}  // namespace rl::ui
