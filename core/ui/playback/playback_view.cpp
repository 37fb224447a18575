#include "ui/playback/playback_view.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "ui/widgets/panel.hpp"

namespace rl::ui {
namespace {

struct ControlKeys {
  Control control;
  std::string_view button;  // Empty if it has none.
  std::u32string_view characters;
  Key::Code named = Key::Code::Character;
};

// In the order of the buttons, which are in pairs.
constexpr ControlKeys kControlKeys[] = {
    {Control::Pause, "Pause", U" p", Key::Code::Enter},
    {Control::Leave, "Back", U"q", Key::Code::Escape},
    {Control::Slower, "Slower", U"-j", Key::Code::Down},
    {Control::Faster, "Faster", U"+=k", Key::Code::Up},
    {Control::SkipBack, "Back 10 s", U"h", Key::Code::Left},
    {Control::SkipOn, "On 10 s", U"l", Key::Code::Right},
    {Control::StepBack, "Step back", U","},
    {Control::StepOn, "Step on", U"."},
    {Control::LevelBack, "Level back", U"<[", Key::Code::PageUp},
    {Control::LevelOn, "Level on", U">]", Key::Code::PageDown},
    {Control::Start, "Start", U"", Key::Code::Home},
    {Control::End, "End", U"", Key::Code::End},
    {Control::Keys, "", U"?", Key::Code::F1},
};

struct ControlHint {
  std::string_view keys;
  std::string_view word;
  std::string_view meaning;
};

// The most needed first: a narrow window shows only some.
constexpr ControlHint kControlHints[] = {
    {"?", "keys", "this list"},
    {"q", "leave", "stop watching"},
    {"Space", "pause", "pause or play"},
    {"- +", "speed", "slower, faster"},
    {"< >", "level", "a level back or on"},
    {", .", "step", "a step back or on"},
    {"0-9", "seek", "go to 0% to 90%"},
    {"Left Right", "skip", "10 seconds"},
    {"Home End", "ends", "start, end"},
};

constexpr Key kPauseKey = {.character = U' '};
constexpr Size kLeastPlayer = {10, 5};

// The hero if it can be found, else the cursor, else the middle.
Pos point_of_interest(const Frame& picture) {
  for (const Pos at : picture.cells.bounds()) {
    if (picture.cells[at].character == U'@' && picture.cells[at].style.bold) return at;
  }
  return picture.cursor.value_or(Pos{picture.cells.width() / 2, picture.cells.height() / 2});
}

// Where a picture starts along one axis: centred if it fits, else following `focus` in jumps.
int picture_start(int length, int room, int focus) {
  if (length <= room) return (room - length) / 2;
  const int jump = std::max(room / 3, 1);
  return -std::clamp(focus / jump * jump + jump / 2 - room / 2, 0, length - room);
}

void draw_picture(Canvas& canvas, const Rect& area, const Frame& picture) {
  const Pos focus = point_of_interest(picture);
  // A picture that would just fit but for the controls loses its last row, and keeps still.
  const int height = picture.cells.height() - (picture.cells.height() == area.height + 1 ? 1 : 0);
  const Pos start{picture_start(picture.cells.width(), area.width, focus.x),
                  picture_start(height, area.height, focus.y)};
  for (const Pos at : area) {
    if (picture.cells.contains(at - start)) canvas.paste(at, picture.cells[at - start]);
  }
}

std::string minutes_and_seconds(std::int64_t millis) {
  return fmt::format("{}:{:02}", millis / 60'000, millis / 1000 % 60);
}

std::string state_word(const Progress& progress) {
  if (progress.ended) return progress.cut_short ? "Cut short" : "The end";
  if (progress.paused) return "Paused";
  if (progress.speed < 100) return fmt::format("Play 1/{}", 100 / progress.speed);
  return fmt::format("Play ×{}", progress.speed / 100);
}

Line progress_line(const Progress& progress, int columns, const Theme& theme) {
  constexpr int kStateColumns = 9;
  constexpr int kShortestBar = 8;
  const std::string length = minutes_and_seconds(progress.length);
  Line line = Line(state_word(progress), theme.accent).pad_to(kStateColumns).as_button(kPauseKey);
  const auto digits = static_cast<int>(length.size());  // In wasm, fmt takes no other width.
  line.add(fmt::format(" {:>{}}", minutes_and_seconds(progress.time), digits), theme.text);
  line.add("/" + length + " ", theme.muted);

  Line marker = Line(" ", theme.text).add(progress.marker, theme.text).shortened(columns / 3);
  if (columns - line.width() - marker.width() < kShortestBar) marker = {};
  const int bar = columns - line.width() - marker.width();
  const std::int64_t done = progress.time * bar / std::max<std::int64_t>(progress.length, 1);
  for (int column = 0; column < bar; ++column) {
    const Key tenth = {.character = static_cast<char32_t>('0' + column * 10 / bar)};
    line.add(Line(column < done ? "─" : "·", column < done ? theme.accent : theme.muted)
                 .as_button(tenth));
  }
  return line.add(marker);
}

bool applies(const ControlHint& hint, const Progress& progress) {
  return progress.can_leave || hint.word != "leave";
}

Line control_hints(int columns, const Progress& progress, const Theme& theme) {
  constexpr int kAlwaysShown = 2;
  Line line;
  int shown = 0;
  for (const ControlHint& hint : kControlHints) {
    if (!applies(hint, progress)) continue;
    const Line next = Line().add_gap(2).add(prompt(hint.keys, hint.word, theme));
    if (line.width() + next.width() > columns) break;
    line.add(next);
    ++shown;
  }
  if (shown >= kAlwaysShown || !progress.can_leave) return line;
  return Line().add_gap(1).add(prompt("?", "", theme)).add(prompt("q", "leave", theme));
}

void draw_controls(Canvas& canvas, const Rect& area, const Progress& progress, const Theme& theme) {
  canvas.fill(area, theme.panel);
  Rect rest = inset(area, 1);
  if (area.height > 1) {
    canvas.write(take_bottom(rest, 1), control_hints(rest.width, progress, theme), Align::Centre);
  } else if (!canvas.is_for_touch()) {
    const Line hints = control_hints(rest.width * 2 / 5, progress, theme);
    canvas.write(take_right(rest, hints.width()), hints);
  }
  canvas.write(rest, progress_line(progress, rest.width, theme));
}

void draw_key_list(Canvas& canvas, const Progress& progress, const Theme& theme) {
  constexpr int kColumns = 32;
  constexpr int kKeyColumns = 12;
  Lines lines = clipped(Line(progress.title, theme.strong).wrapped(kColumns), {kColumns, 3});
  if (!progress.title.empty()) lines.emplace_back();
  for (const ControlHint& hint : kControlHints) {
    if (!applies(hint, progress)) continue;
    lines.push_back(
        Line(hint.keys, theme.accent).pad_to(kKeyColumns).add(hint.meaning, theme.text));
  }
  const Panel panel{.title = "Watching",
                    .content = {kColumns, height_of(lines)},
                    .prompts = {prompt("Esc", "back", theme)}};
  canvas.write(panel.draw(canvas, theme), lines);
}

}  // namespace

std::optional<Control> control_for(Key key) {
  if (key.ctrl) return std::nullopt;
  for (const ControlKeys& row : kControlKeys) {
    const bool typed = row.characters.find(key.character) != std::u32string_view::npos;
    if (key.code == Key::Code::Character ? typed : key.code == row.named) return row.control;
  }
  return std::nullopt;
}

Buttons control_buttons(const Progress& progress) {
  Buttons buttons;
  for (const ControlKeys& row : kControlKeys) {
    if (row.button.empty() || (row.control == Control::Leave && !progress.can_leave)) continue;
    const bool plays = row.control == Control::Pause && (progress.paused || progress.ended);
    const Key key =
        row.characters.empty() ? Key{.code = row.named} : Key{.character = row.characters.front()};
    buttons.push_back({std::string(plays ? "Play" : row.button), key});
  }
  return buttons;
}

void draw_playback(Canvas& canvas, const Frame& picture, const Progress& progress) {
  const Theme& theme = kPlaybackTheme;
  Rect area = canvas.bounds();
  canvas.spots().cover(area);
  if (area.width < kLeastPlayer.width || area.height < kLeastPlayer.height) return;

  const int spare_rows = area.height - picture.cells.height();
  const int hint_rows = spare_rows > kLeastControlRows && !canvas.is_for_touch() ? 1 : 0;
  draw_controls(canvas, take_bottom(area, kLeastControlRows + hint_rows), progress, theme);
  draw_picture(canvas, area, picture);
  canvas.spots().cover(area, kPauseKey);
  const Lines title = Line(progress.title, theme.muted).wrapped(area.width);
  if (2 * height_of(title) + 2 <= spare_rows) canvas.write(area, title, Align::Centre);
  if (!progress.showing_keys) return;
  draw_key_list(canvas, progress, theme);
  canvas.spots().cover(canvas.bounds(), Key{.code = Key::Code::Escape});
}

}  // namespace rl::ui
