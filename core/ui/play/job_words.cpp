#include "ui/play/job_words.hpp"

#include <fmt/format.h>

#include <span>
#include <vector>

#include "base/text.hpp"
#include "protocol/progress.hpp"
#include "ui/play/coffers.hpp"
#include "ui/play/icons.hpp"

namespace rl::ui {

std::string short_name_of(GuildHouse house) {
  const std::string_view name = kind_of(house).name;
  return std::string(
      name.substr(house == GuildHouse::Mill ? name.rfind(' ') + 1 : name.find(' ') + 1));
}

std::string din_in_words(const HeistView& heist) {
  const Din& din = heist.din;
  if (heist.turns_to_chime == 0) {
    return fmt::format("The {} {}, and covers all noise for {}.", din.source, din.doing,
                       counted(heist.turns_of_chime, "turn"));
  }
  return fmt::format("The {} {} in {}.", din.source, din.doing,
                     counted(heist.turns_to_chime, "turn"));
}

int turns_to_bailiff(const HeistView& heist) {
  if (heist.alarm >= heist.bailiff_at) return 0;
  return heist.turns_to_next.value_or(0) +
         (heist.bailiff_at - heist.alarm - 1) * heist.turns_per_stage;
}

bool is_bound_to_the_prize(const PlayerView& view) {
  return is_whole_heist(view) && view.heist->prize_at &&
         (view.depth == view.heist->floors || view.heist->terms.has(Vow::Greed));
}

Lines ratings_in_reach(const PlayerView& view, const Theme& theme, int columns) {
  if (!is_whole_heist(view)) return {};
  const Rating& rating = view.heist->rating;
  const Pen& held = theme.news[index_of(Tone::Good)];
  Lines items;
  const auto add = [&](const std::string& words, const Pen& pen) {
    if (!items.empty()) items.back().add(",", theme.muted);
    items.emplace_back(items.empty() ? capitalised(words) : words, pen);
  };
  if (rating.unseen) add("unseen", held);
  if (rating.bloodless) add("bloodless", held);
  const std::optional<Pos> prize = view.heist->prize_at;
  const auto left = known_coffers(view).size() + (prize && !is_coffer_at(*prize, view) ? 1 : 0);
  if (rating.swept) {
    add("swept", held);
  } else if (left > 0) {
    add(fmt::format("{} to sweep", left), theme.muted);
  }
  if (items.empty()) return {};
  // Not flowed(), whose pauses would be read out as more commas.
  Lines rows = {items.front()};
  for (const Line& item : std::span(items).subspan(1)) {
    if (rows.back().width() + 1 + item.width() > columns) {
      rows.push_back(item);
    } else {
      rows.back().add_gap(1).add(item);
    }
  }
  return rows;
}

Line merit_badge(const Merit& merit, bool is_earned, const Context& context) {
  if (!is_earned) return Line().add_symbol(U'·', context.theme.muted).pad_to(2);
  return with_icon(Line().add(Glyph{merit.name.front(), merit.hue}, context.theme).pad_to(2),
                   context.tileset.named(fmt::format("rating/{}", merit.id)), context);
}

Glyph glyph_of(const BoonView& boon) { return {'*', kCallingHues[index_of(boon.family)]}; }

PictureNumber picture_of(const BoonView& boon, const Context& context) {
  return context.tileset.named(fmt::format("boon/{}", boon.id));
}

Line boon_badge(const BoonView& boon, const Context& context) {
  return with_icon(Line().add(glyph_of(boon), context.theme), picture_of(boon, context), context);
}

}  // namespace rl::ui
