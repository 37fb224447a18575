#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "protocol/event.hpp"
#include "ui/draw/line.hpp"

namespace rl::ui {

// What has happened, as a paragraph for each turn. Signs are left out: they have a place of their
// own. An adventure's pages are only in the full account.
class Log {
 public:
  // Call it for every command, silent ones too: they turn the last news into history. With the
  // game's turn, paragraphs can say how old they are.
  void record(const Events& events, std::optional<int> turn_now = std::nullopt);

  // Whole turns, newest first. If that one alone is too long, its least important messages give
  // way. Good until the next call.
  const Lines& lines(Size room, const Theme& theme) const;

  // The last few turns in the order in which they happened, each headed by its age.
  Lines chronicle(Size room, const Theme& theme) const;

  Lines news(int columns, const Theme& theme) const;  // Of the last command alone.
  // Every turn that is kept, with its pages.
  Lines in_full(int columns, const Theme& theme) const;

 private:
  struct Entry {
    Message message;
    int times = 1;
    bool is_progress = false;  // Of work, and so worthless once there is newer.

    bool operator==(const Entry&) const = default;
  };

  struct Turn {
    std::vector<Entry> entries;
    int times = 1;
    bool abridged = false;
    std::vector<Passage> pages;  // Newest first.
    std::optional<int> when;
  };

  using Pens = std::array<Pen, kToneCount>;

  struct Typeset {
    Size room;
    std::string_view theme;
    Lines rows;
  };

  void forget_progress();
  Lines typeset(Size room, const Theme& theme) const;
  Line age_of(const Turn& turn, const Theme& theme) const;  // Empty if the log is not dated.
  static Line paragraph_of(const Turn& turn, const Pens& pens, Line heading = {});
  static Lines abridged(Turn turn, Size room, const Pens& pens, const Line& heading = {});

  std::deque<Turn> turns_;  // Newest first.
  bool newest_is_news_ = false;
  std::optional<int> now_;
  mutable std::optional<Typeset> kept_;  // Most turns bring no news.
};

}  // namespace rl::ui
