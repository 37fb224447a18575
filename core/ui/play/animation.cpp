#include "ui/play/animation.hpp"

#include <algorithm>

#include "protocol/earshot.hpp"
#include "ui/play/interrupt_watch.hpp"
#include "ui/play/light_wash.hpp"

namespace rl::ui {
namespace {

constexpr Millis kFrameTime = 50;
constexpr int kSways[] = {0, 1, -1, 1, -1};
constexpr int kSwayFrames = std::size(kSways);
constexpr int kCellsPerFrame = 2;
constexpr int kFlashFrames = 2;
constexpr int kFlameFrames = 4;
constexpr int kLeastRipple = 2;
constexpr int kFigureFrames = 12;
constexpr int kMostFrames = 18;
constexpr Glyph kFlameGlyph = {'*', Hue::Yellow};

// It begins after the time between two unhurried keys, so that no key waits for it to be drawn.
constexpr int kFlickers[kMostFrames] = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -9, -9, -9, 6, 6, 6, 6};

bool is_within(int frame, int first, int frames) {
  return frame >= first && frame < first + frames;
}

bool shows_a_light(const PlayerView& view) {
  for (const Pos cell : view.map.bounds()) {
    if (is_lit(view.sight[cell]) && view.sight[cell].light.glow != Glow::Lamp) return true;
  }
  return false;
}

}  // namespace

// Frame 0 is always the plain map, for whoever reads the screen without letting time pass.
Animation::Animation(const Events& events, const PlayerView& view, bool in_tiles)
    : flickers_(in_tiles && shows_a_light(view)) {
  int frame = 1;
  for (const Event& event : events) {
    if (const auto* clash = std::get_if<Clash>(&event)) clashes_.push_back(*clash);
    if (const auto* noise = std::get_if<Noise>(&event)) add_ripple(*noise, view);
    if (const auto* flight = std::get_if<Flight>(&event)) frame = add_flight(*flight, frame);
    if (const auto* blow = std::get_if<Blow>(&event); blow != nullptr && blow->hit)
      sparks_.push_back({blow->target, std::nullopt, frame++, kFlashFrames});
    if (const auto* spotted = std::get_if<Spotted>(&event))
      sparks_.push_back({spotted->by, std::nullopt, 1, 2 * kFlashFrames});
    if (in_tiles || view.heist) add_aftermath(event, frame, view);
  }
  add_flames(view);

  length_ = clashes_.empty() ? 0 : kSwayFrames;
  for (const Spark& spark : sparks_) length_ = std::max(length_, spark.first_frame + spark.frames);
  for (const Spark& ring : ripples_) length_ = std::max(length_, ring.first_frame + ring.frames);
  length_ = flickers_ || !figures_.empty() ? kMostFrames : std::min(length_, kMostFrames);
  if (length_ > 0) wait_for_a_change();
}

void Animation::add_aftermath(const Event& event, int frame, const PlayerView& view) {
  if (const auto* blow = std::get_if<Blow>(&event); blow != nullptr && blow->hit) {
    const bool from_east = blow->attacker && blow->attacker->x > blow->target.x;
    recoils_.push_back({blow->target, from_east ? -1 : 1, frame - 1 + kFlashFrames});
  }
  if (const auto* wound = std::get_if<Wound>(&event)) {
    add_figure({wound->victim, wound->to_hero ? Figure::Kind::HarmToHero : Figure::Kind::Harm,
                wound->damage, frame});
  }
  const auto* gold = std::get_if<GoldEvent>(&event);
  if (gold == nullptr || gold->kind != GoldEvent::Kind::Found) return;
  add_glitter(view);
  add_figure({view.hero.pos, Figure::Kind::Gold, gold->amount, frame});
}

// Two blows on one creature make one figure.
void Animation::add_figure(const Figure& figure) {
  for (Figure& earlier : figures_) {
    if (earlier.about != figure.about || earlier.kind != figure.kind) continue;
    earlier.amount += figure.amount;
    return;
  }
  if (figure.amount > 0) figures_.push_back(figure);
}

bool Animation::changes_at(int frame) const {
  const auto is_an_end = [frame](int first, int frames) {
    return frame == first || frame == first + frames;
  };
  const auto of_spark = [&](const Spark& spark) {
    return is_an_end(spark.first_frame, spark.frames);
  };
  const auto of_recoil = [&](const Recoil& recoil) {
    return is_an_end(recoil.first_frame, kFlashFrames);
  };
  const auto of_figure = [&](const Figure& figure) {
    return is_an_end(figure.first_frame, kFigureFrames);
  };
  return (!clashes_.empty() && frame <= kSwayFrames) ||
         (flickers_ && kFlickers[frame] != kFlickers[frame - 1]) ||
         std::ranges::any_of(sparks_, of_spark) || std::ranges::any_of(ripples_, of_spark) ||
         std::ranges::any_of(recoils_, of_recoil) || std::ranges::any_of(figures_, of_figure);
}

// A frame like the last would be composed for nothing.
void Animation::wait_for_a_change() {
  next_frame_ = frame_ + 1;
  while (next_frame_ < length_ && !changes_at(next_frame_)) ++next_frame_;
  timer_.start(kFrameTime * (next_frame_ - frame_));
}

int Animation::add_flight(const Flight& flight, int first_frame) {
  int flown = 0;
  for (const Pos cell : flight.path)
    sparks_.push_back({cell, flight.glyph, first_frame + flown++ / kCellsPerFrame});
  return first_frame + (flown + kCellsPerFrame - 1) / kCellsPerFrame;
}

// A quiet step has none, or the map would never be still.
void Animation::add_ripple(const Noise& noise, const PlayerView& view) {
  if (!noise.origin || noise.reach < kLeastRipple) return;
  const Grid<std::int8_t> volumes = earshot(view.map, *noise.origin, noise.reach);
  for (const Pos cell : square_around(*noise.origin, noise.reach).overlap(volumes.bounds())) {
    const int travelled = noise.reach - volumes[cell];
    if (volumes[cell] >= 0 && travelled > 0)
      ripples_.push_back({cell, std::nullopt, travelled, kFlashFrames});
  }
}

// Once round the hero.
void Animation::add_glitter(const PlayerView& view) {
  for (int eighths = 0; eighths < 8; ++eighths) {
    const Pos cell = view.hero.pos + turned(Dir::North, eighths);
    if (!thing_at(cell, view.monsters))
      sparks_.push_back({cell, kFlameGlyph, 1 + eighths, kFlashFrames});
  }
}

int Animation::flicker() const { return flickers_ ? kFlickers[frame_] : 0; }

// Each flame leaps once, out of step with its neighbours.
void Animation::add_flames(const PlayerView& view) {
  for (const CloudView& puff : view.clouds) {
    const Pos cell = puff.pos;
    if (puff.cloud != Cloud::Fire || cell == view.hero.pos || thing_at(cell, view.monsters))
      continue;
    sparks_.push_back({cell, kFlameGlyph, 1 + (cell.x + 2 * cell.y + view.turn) % kFlameFrames});
  }
}

bool Animation::tick(Millis now) {
  if (!timer_.rings(now)) return false;
  frame_ = next_frame_;
  if (frame_ < length_) {
    wait_for_a_change();
  } else {
    *this = {};
  }
  return true;
}

int Animation::sway_at(Pos cell) const {
  if (frame_ >= kSwayFrames) return 0;
  for (const Clash& clash : clashes_) {
    // A fighter may have taken a step since.
    if (distance(cell, clash.first) <= 1 || distance(cell, clash.second) <= 1)
      return kSways[frame_];
  }
  return 0;
}

int Animation::recoil_at(Pos cell) const {
  for (const Recoil& recoil : recoils_) {
    if (recoil.cell == cell && is_within(frame_, recoil.first_frame, kFlashFrames))
      return recoil.columns;
  }
  return 0;
}

std::vector<Animation::Figure> Animation::figures() const {
  std::vector<Figure> shown = figures_;
  std::erase_if(shown, [this](const Figure& figure) {
    return !is_within(frame_, figure.first_frame, kFigureFrames);
  });
  return shown;
}

std::vector<Animation::Spark> Animation::sparks() const {
  std::vector<Spark> lit = sparks_;
  std::erase_if(lit, [this](const Spark& spark) {
    return !is_within(frame_, spark.first_frame, spark.frames);
  });
  return lit;
}

std::vector<Pos> Animation::ripples() const {
  std::vector<Pos> cells;
  for (const Spark& ring : ripples_) {
    if (is_within(frame_, ring.first_frame, ring.frames)) cells.push_back(ring.cell);
  }
  return cells;
}

}  // namespace rl::ui
