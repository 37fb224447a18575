#include "ui/play/log.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace rl::ui {
namespace {

constexpr std::size_t kTurnsKept = 1000;
constexpr int kOldestInChronicle = 5;

void add_count(Line& line, int times, const Pen& pen) {
  if (times > 1) line.add(fmt::format(" (×{})", times), pen);
}

}  // namespace

void Log::record(const Events& events, std::optional<int> turn_now) {
  now_ = turn_now;
  Turn turn = {.when = now_};
  bool is_at_work = false;  // The next message says how much is left to do.
  for (const Event& event : events) {
    if (const auto* work = std::get_if<Worked>(&event)) {
      forget_progress();
      is_at_work = !work->done;
    }
    if (const auto* page = std::get_if<Passage>(&event)) {
      // One that is read again is kept only once.
      for (Turn& earlier : turns_) std::erase(earlier.pages, *page);
      turn.pages.insert(turn.pages.begin(), *page);
    }
    const auto* message = std::get_if<Message>(&event);
    if (message == nullptr || message->tone == Tone::Hint) continue;
    if (!turn.entries.empty() && turn.entries.back().message == *message) {
      ++turn.entries.back().times;
    } else {
      turn.entries.push_back({*message, 1, std::exchange(is_at_work, false)});
    }
  }

  if (newest_is_news_ || !turn.entries.empty()) kept_.reset();
  newest_is_news_ = !turn.entries.empty();
  if (!newest_is_news_ && turn.pages.empty()) return;
  if (newest_is_news_ && !turns_.empty() && turns_.front().entries == turn.entries) {
    Turn& same = turns_.front();
    ++same.times;
    same.when = now_;
    same.pages.insert(same.pages.begin(), turn.pages.begin(), turn.pages.end());
    return;
  }
  turns_.push_front(std::move(turn));
  if (turns_.size() > kTurnsKept) turns_.pop_back();
}

void Log::forget_progress() {
  for (Turn& turn : turns_)
    std::erase_if(turn.entries, [](const Entry& entry) { return entry.is_progress; });
  std::erase_if(turns_,
                [](const Turn& turn) { return turn.entries.empty() && turn.pages.empty(); });
}

const Lines& Log::lines(Size room, const Theme& theme) const {
  if (!kept_ || kept_->room != room || kept_->theme != theme.id)
    kept_ = {room, theme.id, typeset(room, theme)};
  return kept_->rows;
}

Lines Log::chronicle(Size room, const Theme& theme) const {
  Lines rows;
  for (const Turn& turn : turns_) {
    if (turn.entries.empty()) continue;
    // What a resumed game remembers has no date, and is shown until there is something newer.
    const bool is_stale =
        turn.when ? now_.value_or(0) - *turn.when > kOldestInChronicle : !rows.empty();
    if (is_stale) break;
    const Pens& pens = turn.when == now_ ? theme.news : theme.history;
    const Line age = age_of(turn, theme);
    Lines paragraph = paragraph_of(turn, pens, age).wrapped(room.width);
    if (height_of(paragraph) + height_of(rows) > room.height) {
      if (!rows.empty()) break;
      return abridged(turn, room, pens, age);
    }
    rows.insert(rows.begin(), paragraph.begin(), paragraph.end());
  }
  return rows;
}

Lines Log::news(int columns, const Theme& theme) const {
  return newest_is_news_ ? paragraph_of(turns_.front(), theme.news).wrapped(columns) : Lines{};
}

Lines Log::in_full(int columns, const Theme& theme) const {
  Lines rows;
  for (const Turn& turn : turns_) {
    const Pens& pens = rows.empty() && newest_is_news_ ? theme.news : theme.history;
    append(rows, paragraph_of(turn, pens, age_of(turn, theme)).wrapped(columns));
    for (const Passage& page : turn.pages) {
      if (!rows.empty() && !rows.back().empty()) rows.emplace_back();
      append(rows, Line(page.heading, theme.accent).wrapped(columns));
      for (const std::string_view paragraph : split(page.text, '\n'))
        append(rows, Line(paragraph, theme.text).wrapped(columns));
      rows.emplace_back();
    }
  }
  if (!rows.empty() && rows.back().empty()) rows.pop_back();
  return rows;
}

Lines Log::typeset(Size room, const Theme& theme) const {
  Lines rows;
  for (const Turn& turn : turns_) {
    const int rows_left = room.height - height_of(rows);
    if (rows_left <= 0) break;
    const Pens& pens = rows.empty() && newest_is_news_ ? theme.news : theme.history;
    Lines paragraph = paragraph_of(turn, pens).wrapped(room.width);
    if (height_of(paragraph) > rows_left) {
      if (!rows.empty()) break;
      paragraph = abridged(turn, room, pens);
    }
    for (Line& row : paragraph) rows.push_back(std::move(row));
  }
  return rows;
}

Line Log::age_of(const Turn& turn, const Theme& theme) const {
  if (!now_ || turn.entries.empty()) return {};
  if (turn.when == now_) return {"NOW:", theme.accent};
  if (!turn.when) return {"Earlier:", theme.muted};
  return {counted(*now_ - *turn.when, "turn") + " ago:", theme.muted};
}

Line Log::paragraph_of(const Turn& turn, const Pens& pens, Line heading) {
  const Pen& plain = pens[index_of(Tone::Plain)];
  Line line = std::move(heading);
  if (turn.abridged) line.add_gap(line.empty() ? 0 : 1).add_symbol(U'…', plain);
  for (const Entry& entry : turn.entries) {
    const Pen& pen = pens[index_of(entry.message.tone)];
    if (!line.empty()) line.add_gap(1);
    add_count(line.add(entry.message.text, pen), entry.times, pen);
  }
  add_count(line, turn.times, plain);
  return line;
}

Lines Log::abridged(Turn turn, Size room, const Pens& pens, const Line& heading) {
  // Plain messages go first and bad news last; among equals, the earliest.
  const auto matters_less = [](const Entry& a, const Entry& b) {
    return a.message.tone < b.message.tone;
  };
  Lines rows = paragraph_of(turn, pens, heading).wrapped(room.width);
  while (height_of(rows) > room.height && turn.entries.size() > 1) {
    turn.entries.erase(std::min_element(turn.entries.begin(), turn.entries.end(), matters_less));
    turn.abridged = true;
    rows = paragraph_of(turn, pens, heading).wrapped(room.width);
  }
  return clipped(std::move(rows), room);
}

}  // namespace rl::ui
