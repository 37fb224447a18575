#include "ui/play/animation.hpp"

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
constexpr int kMostFrames = 16;
constexpr Glyph kFlameGlyph = {'*', Hue::Yellow};

// It begins after the time between two quick keys, so that a walk is not drawn twice over.
constexpr int kFlickers[kMostFrames] = {0, 0, 0, 0, 0, -9, -9, -9, 5, 5, 5, -5, -5, -5, -5, 0};

bool shows_a_light(const PlayerView& view) {
  for (const Pos cell : view.map.bounds()) {
    if (is_lit(view.sight[cell]) && view.sight[cell].light.glow != Glow::Lamp) return true;
  }
  return false;
}

}  // namespace

// Frame 0 is always the plain map, for whoever reads the screen without letting time pass.
Animation::Animation(const Events& events, const PlayerView& view, bool flickers)
    : flickers_(flickers && shows_a_light(view)) {
  int frame = 1;
  for (const Event& event : events) {
    if (const auto* clash = std::get_if<Clash>(&event)) clashes_.push_back(*clash);
    if (const auto* noise = std::get_if<Noise>(&event)) add_ripple(*noise, view);
    if (const auto* flight = std::get_if<Flight>(&event)) frame = add_flight(*flight, frame);
    if (const auto* blow = std::get_if<Blow>(&event); blow != nullptr && blow->hit)
      sparks_.push_back({blow->target, std::nullopt, frame++, kFlashFrames});
    if (const auto* spotted = std::get_if<Spotted>(&event))
      sparks_.push_back({spotted->by, std::nullopt, 1, 2 * kFlashFrames});
    const auto* gold = std::get_if<GoldEvent>(&event);
    if (gold != nullptr && gold->kind == GoldEvent::Kind::Found && view.heist) add_glitter(view);
  }
  add_flames(view);

  length_ = clashes_.empty() ? 0 : kSwayFrames;
  for (const Spark& spark : sparks_) length_ = std::max(length_, spark.first_frame + spark.frames);
  for (const Spark& ring : ripples_) length_ = std::max(length_, ring.first_frame + ring.frames);
  length_ = flickers_ ? kMostFrames : std::min(length_, kMostFrames);
  if (length_ > 0) timer_.start(kFrameTime);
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
  for (const Pos cell : volumes.bounds()) {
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
  if (++frame_ < length_) {
    timer_.start(kFrameTime);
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

std::vector<Animation::Spark> Animation::sparks() const {
  std::vector<Spark> lit = sparks_;
  std::erase_if(lit, [this](const Spark& spark) {
    return frame_ < spark.first_frame || frame_ >= spark.first_frame + spark.frames;
  });
  return lit;
}

std::vector<Pos> Animation::ripples() const {
  std::vector<Pos> cells;
  for (const Spark& ring : ripples_) {
    if (frame_ >= ring.first_frame && frame_ < ring.first_frame + ring.frames)
      cells.push_back(ring.cell);
  }
  return cells;
}

}  // namespace rl::ui
