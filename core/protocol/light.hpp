#pragma once

#include <cstdint>

namespace rl {

// Where light comes from, which gives it its colour.
enum class Glow : std::uint8_t { Rushlight, Lamp, Fire, Fungus };

// Light comes in a few bands, because long runs of one colour are cheap to draw.
inline constexpr std::uint8_t kBrightest = 4;

struct alignas(2) Light {
  std::uint8_t band = 0;  // 0 is dark.
  Glow glow = Glow::Rushlight;

  bool operator==(const Light&) const = default;
};

struct LightSource {
  int radius = 0;
  Glow glow = Glow::Rushlight;
};

}  // namespace rl
