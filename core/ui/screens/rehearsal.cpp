#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "protocol/aim.hpp"
#include "protocol/earshot.hpp"
#include "protocol/picture.hpp"
#include "ui/play/awareness.hpp"
#include "ui/play/house_map.hpp"
#include "ui/play/icons.hpp"
#include "ui/play/layout.hpp"
#include "ui/play/map_cursor.hpp"
#include "ui/play/names.hpp"
#include "ui/play/prompt_bar.hpp"
#include "ui/screens/offers.hpp"

namespace rl::ui {
namespace {

std::vector<Pos> cells_within_a_throw(const PlayerView& view, int range) {
  std::vector<Pos> cells;
  for (const MonsterView& monster : view.monsters) {
    if (!monster.friendly && distance(view.hero.pos, monster.pos) <= range)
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

class RehearsalScreen : public Screen {
 public:
  RehearsalScreen(const PlayerView& view, Offer offer, char letter)
      : offer_(std::move(offer)),
        key_{.character = static_cast<char32_t>(letter)},
        cursor_(cells_within_a_throw(view, offer_.range), view) {}

  void draw(Canvas& canvas, const Context& context) const override {
    const PlayerView& view = *context.view;
    const Theme& theme = context.theme;
    const std::vector<Pos> path = path_in(view);
    const Pos origin = path.empty() ? view.hero.pos : path.back();
    const Earshot noise = earshot(view.map, origin, is_ready(view) ? offer_.noise : 0);
    if (!canvas.is_heard()) draw_house(canvas, layout_of(context).map, context, &noise);
    draw_lob(canvas, path, context);

    Line text;
    if (!is_ready(view)) {
      text.add(context.host.touch ? "Tap where it should land." : "Aim at where it should land.",
               theme.text);
      if (offer_.noise > 0) text.add(" Whoever hears it goes there to look.", theme.text);
    } else {
      if (origin != cursor_.cell()) text.add("It cannot get there. ", theme.danger);
      text.add(outcome(origin, noise, view), theme.text);
    }
    draw_prompt_bar(canvas, Line(offer_.label, theme.accent), prompts(context), context, text);
  }

  Reply handle(Key key, const Context& context) override {
    if (cursor_.handle(key, context)) return {};
    const bool goes_ahead = key.code == Key::Code::Enter || (key_.character != 0 && key == key_);
    if (!goes_ahead || !is_ready(*context.view)) return {.close = key.code == Key::Code::Escape};
    Command command = offer_.command;
    if (auto* act = std::get_if<Act>(&command)) act->target = cursor_.cell();
    if (auto* hurl = std::get_if<Throw>(&command)) hurl->target = cursor_.cell();
    return {.close = true, .request = command};
  }

  std::optional<Pos> focus() const override { return cursor_.cell(); }

 private:
  bool is_coin() const {
    const auto* act = std::get_if<Act>(&offer_.command);
    return act != nullptr && act->trick == Trick::Toss;
  }
  bool is_ready(const PlayerView& view) const { return cursor_.cell() != view.hero.pos; }

  // As far as the last open cell, where it comes down.
  std::vector<Pos> path_in(const PlayerView& view) const {
    std::vector<Pos> path = lobbed_path(view.map, view.hero.pos, cursor_.cell(), offer_.range);
    const auto is_solid = [&](Pos cell) {
      return view.map[cell] != Terrain::Unknown && kind_of(view.map[cell]).solid;
    };
    while (!path.empty() && is_solid(path.back())) path.pop_back();
    return path;
  }

  std::string outcome(Pos origin, const Earshot& noise, const PlayerView& view) const {
    std::string text;
    if (origin != view.hero.pos) {
      text = fmt::format("It would land {} {}", counted(distance(view.hero.pos, origin), "cell"),
                         bearing(view.hero.pos, origin));
      if (const MonsterView* monster = thing_at(origin, view.monsters))
        text += fmt::format(", {} {}", is_coin() ? "right by" : "on", definite_name(*monster));
      text += ". ";
    } else {
      text = "It would drop at your feet. ";
    }
    if (offer_.noise > 0) return text + who_would_hear(noise, view) + " would hear it.";
    return is_coin() ? text + "Nobody would hear it over the clock." : text;
  }

  void draw_lob(Canvas& canvas, const std::vector<Pos>& path, const Context& context) const {
    const Theme& theme = context.theme;
    const Rect area = layout_of(context).map;
    const Grid<Shown> picture = picture_of(*context.view);
    for (const Pos cell : path) {
      const std::optional<Pos> at = context.camera.on_screen(cell, area);
      if (!at || picture[cell].layer != Shown::Layer::Terrain) continue;
      const bool lands = cell == path.back();
      canvas.write(*at, lands ? U'O' : U'o', theme.strong);
      draw_named_icon(canvas, *at, lands ? "effect/target" : "effect/missile", context);
    }
    if (const std::optional<Pos> at = context.camera.on_screen(cursor_.cell(), area)) {
      canvas.highlight(*at, theme.accent.ink, theme.page);
      canvas.highlight(*at + Dir::East, theme.accent.ink, theme.page);
      canvas.place_cursor(*at);
    }
  }

  Lines prompts(const Context& context) const {
    const Theme& theme = context.theme;
    const PlayerView& view = *context.view;
    Lines keys = {prompt("Arrows", "aim", theme)};
    if (is_ready(view)) keys.push_back(prompt("Enter", is_coin() ? "toss" : "throw", theme));
    if (cells_within_a_throw(view, offer_.range).size() > 1)
      keys.push_back(prompt("Space", "next", theme));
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
