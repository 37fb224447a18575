#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <cstdlib>

#include "base/text.hpp"
#include "protocol/aim.hpp"
#include "protocol/earshot.hpp"
#include "protocol/picture.hpp"
#include "ui/play/awareness.hpp"
#include "ui/play/house_map.hpp"
#include "ui/play/house_marks.hpp"
#include "ui/play/icons.hpp"
#include "ui/play/layout.hpp"
#include "ui/play/map_cursor.hpp"
#include "ui/play/names.hpp"
#include "ui/play/prompt_bar.hpp"
#include "ui/screens/offers.hpp"
#include "ui/widgets/panel.hpp"

namespace rl::ui {
namespace {

constexpr char32_t kTargetMark = U'o';
constexpr int kContrastOfTargets = 450;

std::vector<Pos> stops_for(const Offer& offer, const PlayerView& view) {
  std::vector<Pos> cells = offer.targets;
  const auto* act = std::get_if<Act>(&offer.command);
  if (act != nullptr && act->trick == Trick::Flit)
    std::ranges::stable_sort(cells, {}, [&](Pos cell) {
      return std::pair(is_threatened(cell, view), is_watched(cell, view));
    });
  if (!cells.empty()) return cells;
  for (const MonsterView& monster : view.monsters) {
    if (!monster.friendly && distance(view.hero.pos, monster.pos) <= offer.range)
      cells.push_back(monster.pos);
  }
  return cells;
}

// Of those that the hero knows of.
std::string who_would_hear(const Earshot& noise, const PlayerView& view) {
  constexpr std::size_t kMostNamed = 2;
  std::vector<std::string> names;
  int others = 0;
  for (const MonsterView& monster : view.monsters) {
    if (noise[monster.pos] < 0) continue;
    const std::string name =
        definite_name(monster) + (sign_over(monster) == U'z' ? " (asleep)" : "");
    if (names.size() < kMostNamed && std::ranges::count(names, name) == 0) {
      names.push_back(name);
    } else {
      ++others;
    }
  }
  if (others > 0) names.push_back(counted(others, "other"));
  const auto is_near = [&](Pos cell) { return noise[cell] >= 0; };
  if (std::ranges::any_of(view.heist->heard, is_near)) names.emplace_back("someone out of sight");
  if (names.empty()) return "Nobody that you know of";
  return capitalised(listed(std::vector<std::string_view>(names.begin(), names.end()), "and"));
}

// The nearest that lies more that way than any other way. `from` itself if there is none.
Pos target_toward(Dir dir, Pos from, const std::vector<Pos>& targets) {
  const Pos way = offset_of(dir);
  Pos best = from;
  int least = INT_MAX;
  for (const Pos target : targets) {
    const Pos gap = target - from;
    const int along = gap.x * way.x + gap.y * way.y;
    const int aside = std::abs(gap.x * way.y - gap.y * way.x);
    if (along <= 0 || along + 3 * aside >= least) continue;
    least = along + 3 * aside;
    best = target;
  }
  return best;
}

// The longest flit that way, or if that is the aim already, the shorter.
Pos flit_toward(Dir dir, Pos hero, Pos aim, const std::vector<Pos>& targets) {
  for (const int length : {3, 2}) {
    const Pos cell = hero + offset_of(dir) * length;
    if (cell != aim && std::ranges::count(targets, cell) > 0) return cell;
  }
  return aim;
}

// It stands in the way of a lobbed thing, and that is the point.
bool is_a_mark(Terrain terrain) {
  return terrain == Terrain::Lamp || terrain == Terrain::ColdLamp || terrain == Terrain::Bell ||
         terrain == Terrain::Coffer;
}

// "3 cells east"
std::string way_to(Pos cell, const PlayerView& view) {
  return fmt::format("{} {}", counted(distance(view.hero.pos, cell), "cell"),
                     bearing(view.hero.pos, cell));
}

// "the lamp"
std::string what_is_at(Pos cell, const PlayerView& view) {
  if (const MonsterView* monster = thing_at(cell, view.monsters)) return definite_name(*monster);
  return fmt::format("the {}", terrain_name(view.map[cell], view));
}

std::string landing_at(Pos cell, const PlayerView& view) {
  std::string_view fate = view.sight[cell].light.band > 0 ? "in the light" : "in the dark";
  if (is_watched(cell, view)) fate = "and be SEEN";
  if (is_threatened(cell, view)) fate = "and be STRUCK";
  return fmt::format("You would land {}, {}. ", way_to(cell, view), fate);
}

class RehearsalScreen : public Screen {
 public:
  RehearsalScreen(const PlayerView& view, Offer offer, char letter)
      : offer_(std::move(offer)),
        key_{.character = static_cast<char32_t>(letter)},
        cursor_(stops_for(offer_, view), view) {}

  void draw(Canvas& canvas, const Context& context) const override {
    const PlayerView& view = *context.view;
    const Theme& theme = context.theme;
    const std::vector<Pos> path = path_in(view);
    const Pos end = offer_.is_lobbed ? end_of(path, view) : cursor_.cell();
    const Earshot noise = earshot(view.map, end, is_ready(view) ? offer_.noise : 0);
    if (!canvas.is_heard()) draw_house(canvas, layout_of(context).map, context, &noise);
    draw_lob(canvas, path, context);
    draw_targets(canvas, context);

    Line text;
    if (cursor_.cell() == view.hero.pos && !is_ready(view)) {
      text.add(context.host.touch ? "Tap where it should " : "Aim at where it should ", theme.text);
      text.add(trick() == Trick::Peal ? "sound." : "land.", theme.text);
      if (offer_.noise > 0) text.add(" Whoever hears it goes there to look.", theme.text);
    } else if (!is_ready(view) && is_in_a_wall(view)) {
      text.add("Aim at open ground. It may be beyond a wall.", theme.danger);
    } else if (!is_ready(view)) {
      text.add(fmt::format("Too far: it reaches {}.", counted(offer_.range, "cell")), theme.danger);
    } else {
      const bool hits = hits_a_mark(path, view);
      if (end != cursor_.cell() && !hits) text.add("It cannot get there. ", theme.danger);
      text.add(outcome(hits ? cursor_.cell() : end, view), theme.text);
      text.add(hearers(noise, view), theme.text);
    }
    draw_prompt_bar(canvas, Line(offer_.label, theme.accent), prompts(context), context, text);
  }

  Reply handle(Key key, const Context& context) override {
    if (cursor_.handle(kept_to_targets(key, context), context)) return {};
    const bool goes_ahead = key.code == Key::Code::Enter || (key_.character != 0 && key == key_);
    if (!goes_ahead || !is_ready(*context.view)) return {.close = key.code == Key::Code::Escape};
    Command command = offer_.command;
    if (auto* act = std::get_if<Act>(&command)) act->target = cursor_.cell();
    if (auto* hurl = std::get_if<Throw>(&command)) hurl->target = cursor_.cell();
    if (auto* zap = std::get_if<Zap>(&command)) zap->target = cursor_.cell();
    return {.close = true, .request = command};
  }

  std::optional<Pos> focus() const override { return cursor_.cell(); }

 private:
  std::optional<Trick> trick() const {
    const auto* act = std::get_if<Act>(&offer_.command);
    return act != nullptr ? std::optional(act->trick) : std::nullopt;
  }

  std::string_view verb() const {
    if (const std::optional<Trick> own = trick(); own && own != Trick::Stub) return id_of(*own);
    return offer_.is_lobbed ? "throw" : "use";
  }

  bool is_in_a_wall(const PlayerView& view) const {
    const Terrain terrain = view.map[cursor_.cell()];
    return terrain != Terrain::Unknown && has_corners(terrain);
  }

  bool is_ready(const PlayerView& view) const {
    if (!offer_.targets.empty()) return true;
    const int cells = distance(view.hero.pos, cursor_.cell());
    return cells > 0 && (offer_.is_lobbed || (cells <= offer_.range && !is_in_a_wall(view)));
  }

  // A step or a click goes to the target that suits it best.
  Key kept_to_targets(Key key, const Context& context) const {
    if (offer_.targets.empty()) return key;
    if (const std::optional<Dir> dir = context.keys.dir_of(key)) {
      const Pos aim = cursor_.cell();
      return key_of_cell(trick() == Trick::Flit
                             ? flit_toward(*dir, context.view->hero.pos, aim, offer_.targets)
                             : target_toward(*dir, aim, offer_.targets));
    }
    if (key.code != Key::Code::MapCell) return key;
    return key_of_cell(std::ranges::min(offer_.targets, {},
                                        [&](Pos cell) { return distance_squared(cell, key.at); }));
  }

  std::vector<Pos> path_in(const PlayerView& view) const {
    if (!offer_.is_lobbed) return {};
    return lobbed_path(view.map, view.hero.pos, cursor_.cell(), offer_.range);
  }

  // The last open cell, where it comes down.
  static Pos end_of(const std::vector<Pos>& path, const PlayerView& view) {
    const auto open = std::find_if(path.rbegin(), path.rend(), [&](Pos cell) {
      return view.map[cell] == Terrain::Unknown || !kind_of(view.map[cell]).solid;
    });
    return open != path.rend() ? *open : view.hero.pos;
  }

  bool hits_a_mark(const std::vector<Pos>& path, const PlayerView& view) const {
    return !path.empty() && path.back() == cursor_.cell() && is_a_mark(view.map[path.back()]);
  }

  std::string outcome(Pos end, const PlayerView& view) const {
    if (end == view.hero.pos) return "It would drop at your feet. ";
    const std::string way = way_to(end, view);
    if (trick() == Trick::Flit) return landing_at(end, view);
    if (trick() == Trick::Peal) return fmt::format("It would sound {}. ", way);
    if (trick() == Trick::Beckon) {
      return fmt::format("You would {} the lamp {}. ",
                         view.map[end] == Terrain::Lamp ? "snuff" : "light", way);
    }
    if (!offer_.is_lobbed)
      return fmt::format("On {}, {}. {}. ", what_is_at(end, view), way, offer_.detail);
    if (is_a_mark(view.map[end]))
      return fmt::format("It would hit {}, {}. ", what_is_at(end, view), way);
    if (thing_at(end, view.monsters) == nullptr) return fmt::format("It would land {}. ", way);
    return fmt::format("It would land {}, {} {}. ", way, trick() == Trick::Toss ? "right by" : "on",
                       what_is_at(end, view));
  }

  std::string hearers(const Earshot& noise, const PlayerView& view) const {
    if (offer_.noise > 0) return who_would_hear(noise, view) + " would hear it.";
    const bool is_a_lure = trick() == Trick::Toss || trick() == Trick::Peal;
    if (!is_a_lure || view.heist->turns_to_chime > 0) return "";
    return fmt::format("Nobody would hear it over the {}.", view.heist->din.source);
  }

  // Each keeps what it shows, as the player must still see whether it is watched.
  void draw_targets(Canvas& canvas, const Context& context) const {
    const Theme& theme = context.theme;
    const Rect area = layout_of(context).map;
    const PlayerView& view = *context.view;
    const Grid<Shown> picture = picture_of(view);
    for (const Pos cell : offer_.targets) {
      const std::optional<Pos> at = context.camera.on_screen(cell, area);
      if (!at || !canvas.bounds().contains(*at + Dir::East)) continue;
      if (picture[cell].layer == Shown::Layer::Terrain && is_ground(view.map[cell]) &&
          !is_watched(cell, view) && !is_threatened(cell, view))
        draw_named_icon(canvas, *at, "effect/target", context);
      const std::span<Cell> square = canvas.cells(*at, 2);
      if (square[1].character == U' ' || square[1].character == kNoiseMark)
        square[1].character = kTargetMark;
      for (Cell& column : square) {
        Style& style = column.style;
        style.paper = blend(style.paper, theme.strong.ink, 24);
        style.ink = legible(style.ink, style.paper, kContrastOfTargets, theme.strong.ink);
      }
    }
    if (const std::optional<Pos> at = context.camera.on_screen(cursor_.cell(), area)) {
      canvas.highlight(*at, theme.accent.ink, theme.page);
      canvas.highlight(*at + Dir::East, theme.accent.ink, theme.page);
      canvas.place_cursor(*at);
    }
  }

  void draw_lob(Canvas& canvas, const std::vector<Pos>& path, const Context& context) const {
    const Theme& theme = context.theme;
    const Rect area = layout_of(context).map;
    const Grid<Shown> picture = picture_of(*context.view);
    for (const Pos cell : path) {
      const std::optional<Pos> at = context.camera.on_screen(cell, area);
      const bool is_bare =
          picture[cell].layer == Shown::Layer::Terrain && !is_a_mark(context.view->map[cell]);
      if (!at || !is_bare) continue;
      const bool lands = cell == end_of(path, *context.view) && !hits_a_mark(path, *context.view);
      canvas.write(*at, lands ? U'O' : U'o', theme.strong);
      draw_named_icon(canvas, *at, lands ? "effect/target" : "effect/missile", context);
    }
  }

  Lines prompts(const Context& context) const {
    const Theme& theme = context.theme;
    const PlayerView& view = *context.view;
    Lines keys = {prompt("Arrows", "aim", theme)};
    if (is_ready(view)) keys.push_back(prompt("Enter", verb(), theme));
    if (stops_for(offer_, view).size() > 1) keys.push_back(prompt("Space", "next", theme));
    keys.push_back(prompt("Esc", "back", theme));
    return keys;
  }

  Offer offer_;
  Key key_;
  MapCursor cursor_;
};

}  // namespace

std::unique_ptr<Screen> rehearsal_screen(const Context& context, Offer offer, char letter) {
  return std::make_unique<RehearsalScreen>(*context.view, std::move(offer), letter);
}

}  // namespace rl::ui
