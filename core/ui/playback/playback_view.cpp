#include "ui/playback/playback_view.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "ui/widgets/panel.hpp"

namespace rl::ui {
namespace {

constexpr Key kPauseKey = {.character = U' '};
constexpr Size kLeastPlayer = {10, 5};
constexpr int kLeastRowsForHints = 26;  // With fewer, they share the row of the progress bar.
constexpr int kMostHeadingRows = 3;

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
                  area.y + picture_start(height, area.height, focus.y)};
  for (const Pos at : area) {
    if (picture.cells.contains(at - start)) canvas.paste(at, picture.cells[at - start]);
  }
  for (const auto& [left, letter] : picture.tiles) {
    const auto shows = [&](Pos at) {
      return picture.cells[at].under_tile && area.contains(at + start);
    };
    if (shows(left) && shows(left + Dir::East)) canvas.lay_tile(left + start, letter);
  }
}

std::string minutes_and_seconds(std::int64_t millis) {
  return fmt::format("{}:{:02}", millis / 60'000, millis / 1000 % 60);
}

Line progress_line(const Progress& progress, int columns, const Theme& theme) {
  constexpr int kStateColumns = 10;
  constexpr int kShortestBar = 8;
  const std::string length = minutes_and_seconds(progress.length);
  Line line =
      Line(state_in_words(progress), theme.accent).pad_to(kStateColumns).as_button(kPauseKey);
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

Line hints_line(int columns, const Progress& progress, const Theme& theme) {
  constexpr int kAlwaysShown = 2;
  Line line;
  int shown = 0;
  for (const ControlHint& hint : control_hints(progress)) {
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
    canvas.write(take_bottom(rest, 1), hints_line(rest.width, progress, theme), Align::Centre);
  } else if (!canvas.is_for_touch()) {
    const Line hints = hints_line(rest.width * 2 / 5, progress, theme);
    canvas.write(take_right(rest, hints.width()), hints);
  }
  canvas.write(rest, progress_line(progress, rest.width, theme));
}

void draw_key_list(Canvas& canvas, std::string_view title, const Progress& progress,
                   const Theme& theme) {
  constexpr int kColumns = 32;
  constexpr int kKeyColumns = 12;
  Lines lines = clipped(Line(title, theme.strong).wrapped(kColumns), {kColumns, 3});
  if (!title.empty()) lines.emplace_back();
  for (const ControlHint& hint : control_hints(progress)) {
    Line line = Line(hint.keys, theme.accent).pad_to(kKeyColumns).add(hint.meaning, theme.text);
    if (hint.control == Control::TakeOver || hint.control == Control::PlaySeed)
      line.as_button(Key{.character = static_cast<char32_t>(hint.keys.front())});
    lines.push_back(std::move(line));
  }
  const Panel panel{.title = "Watching",
                    .content = {kColumns, height_of(lines)},
                    .prompts = {prompt("Esc", "back", theme)}};
  const Rect inside = panel.draw(canvas, theme);
  canvas.spots().cover(canvas.bounds(), Key{.code = Key::Code::Escape});
  canvas.write(inside, lines);
}

// The verdict comes before the title, so that no name can pass for one.
Lines heading_of_run(const PlaybackSource::Contents& contents, int columns, const Theme& theme) {
  const auto& [verdict, holds] = contents.verdict;
  if (verdict.empty()) return {};
  const Pen judged = holds == true ? theme.news[index_of(Tone::Good)] : theme.danger;
  Line line = Line("REPLAY ", theme.accent).add(verdict, holds ? judged : theme.text);
  return line.add("  " + contents.title, theme.muted).wrapped(columns);
}

void draw_heading(Canvas& canvas, const Rect& area, const Lines& heading, const Theme& theme) {
  canvas.fill(area, theme.panel);
  canvas.write(inset(area, 1), clipped(heading, {area.width - 2, area.height}), Align::Centre);
}

}  // namespace

Size window_for_playback(const PlaybackSource& source) {
  const Size room = source.least_room();
  return {room.width, room.height + (source.contents().verdict.text.empty() ? 1 : 2)};
}

void draw_playback(Canvas& canvas, PlaybackSource& source, const Progress& progress) {
  const PlaybackSource::Contents& contents = source.contents();
  const Theme& theme = source.theme();
  Rect area = canvas.bounds();
  canvas.spots().cover(area);
  if (area.width < kLeastPlayer.width || area.height < kLeastPlayer.height) return;

  const bool has_hint_row = !canvas.is_for_touch() &&
                            area.height > window_for_playback(source).height &&
                            (!contents.has_game || area.height >= kLeastRowsForHints);
  draw_controls(canvas, take_bottom(area, has_hint_row ? 2 : 1), progress, theme);
  const Lines heading = heading_of_run(contents, area.width - 2, theme);
  const int spare_rows = std::clamp(area.height - source.least_room().height, 0, kMostHeadingRows);
  const Rect top = take_top(area, std::min(height_of(heading), spare_rows));

  const Frame picture = source.picture({area.width, area.height});
  draw_picture(canvas, area, picture);
  canvas.spots().cover(area, kPauseKey);
  if (!top.empty()) {
    draw_heading(canvas, top, heading, theme);
  } else if (!heading.empty() && (source.shot() == 0 || progress.ended)) {
    draw_heading(canvas, row_of(area, 0), heading, theme);
  }
  const Lines title = Line(contents.title, theme.muted).wrapped(area.width);
  if (2 * height_of(title) + 2 <= area.height - picture.cells.height())
    canvas.write(area, title, Align::Centre);
  if (progress.showing_keys) draw_key_list(canvas, contents.title, progress, theme);
}

}  // namespace rl::ui
