#include "ui/theme.hpp"

namespace rl::ui {
namespace {

enum Ansi : std::uint8_t {
  kBlack,
  kRed,
  kGreen,
  kYellow,
  kBlue,
  kMagenta,
  kCyan,
  kWhite,
  kGrey,
  kBrightRed,
  kBrightGreen,
  kBrightYellow,
  kBrightBlue,
  kBrightMagenta,
  kBrightCyan,
  kBrightWhite
};

constexpr Color rgb(std::uint32_t hex, Ansi stand_in = kBlack) {
  return {.red = static_cast<std::uint8_t>(hex >> 16U),
          .green = static_cast<std::uint8_t>(hex >> 8U),
          .blue = static_cast<std::uint8_t>(hex),
          .ansi = stand_in};
}

constexpr Color kPage = rgb(0x090a0f);

// Bands share their inks, and walls come in only two shades, so that moving a light changes few
// cells and mostly one colour of each.
constexpr Color kWarmFloor = rgb(0xbfa070, kYellow);
constexpr Color kFarWall = rgb(0x4a3826);
constexpr Color kFarWallInk = rgb(0xc4a577, kYellow);
constexpr Color kNearWall = rgb(0x6e4c24);
constexpr Color kNearWallInk = rgb(0xf0c784, kBrightYellow);

constexpr std::array<Shade, kBrightest> kRushlight = {{
    {rgb(0x191410), kWarmFloor, kFarWall, kFarWallInk},
    {rgb(0x271c11), kWarmFloor, kFarWall, kFarWallInk},
    {rgb(0x372613), kWarmFloor, kNearWall, kNearWallInk},
    {rgb(0x493115), kWarmFloor, kNearWall, kNearWallInk},
}};

constexpr Color kPaleFloor = rgb(0xb0a488, kWhite);
constexpr Color kPaleWall = rgb(0x4a4234);
constexpr Color kPaleWallInk = rgb(0xc0b496, kWhite);

constexpr std::array<Shade, kBrightest> kLamplight = {{
    {rgb(0x161512), kPaleFloor, kPaleWall, kPaleWallInk},
    {rgb(0x1e1b15), kPaleFloor, kPaleWall, kPaleWallInk},
    {rgb(0x28231a), kPaleFloor, kPaleWall, kPaleWallInk},
    {rgb(0x332c1f), kPaleFloor, kPaleWall, kPaleWallInk},
}};

}  // namespace

constexpr Theme kDarkTheme = {
    .page = kPage,
    .panel = rgb(0x151722),
    .selection = rgb(0x493115),
    .stone = rgb(0x20242f),
    .meter_full = rgb(0x2f5f3c, kGreen),
    .meter_low = rgb(0x9a2f2a, kRed),
    .meter_empty = rgb(0x262a3a),

    .text = {.ink = rgb(0xd6d0c2, kWhite)},
    .strong = {.ink = rgb(0xfff6e0, kBrightWhite), .bold = true},
    .muted = {.ink = rgb(0x8a91a8, kWhite), .dim = true},
    .accent = {.ink = rgb(0xffb85c, kBrightYellow), .bold = true},
    .gold = {.ink = rgb(0xffd95e, kBrightYellow)},
    .danger = {.ink = rgb(0xff8573, kBrightRed), .bold = true},
    .rule = {.ink = rgb(0x5c6582, kGrey), .dim = true},
    .news = {{
        {.ink = rgb(0xf0e9d8, kBrightWhite)},
        {.ink = rgb(0xa5e08a, kBrightGreen)},
        {.ink = rgb(0xff8573, kBrightRed), .bold = true},
    }},
    .history = {{
        {.ink = rgb(0x7c8399, kGrey), .dim = true},
        {.ink = rgb(0x6d9168, kGreen), .dim = true},
        {.ink = rgb(0xb06f6a, kGrey), .dim = true},
    }},
    .hues = {{
        rgb(0xfffaf0, kBrightWhite),    // White
        rgb(0xbcc0cc, kWhite),          // Grey
        rgb(0xd6a677, kYellow),         // Brown
        rgb(0xff8573, kBrightRed),      // Red
        rgb(0xffa64d, kYellow),         // Orange
        rgb(0xffe066, kBrightYellow),   // Yellow
        rgb(0x94e070, kBrightGreen),    // Green
        rgb(0x5fd9c8, kBrightCyan),     // Teal
        rgb(0x80b5ff, kCyan),           // Blue, which is too dark in most sets of 16.
        rgb(0xc4a0ff, kBrightMagenta),  // Violet
        rgb(0xff9ecb, kBrightMagenta),  // Pink
    }},

    .remembered = {kPage, rgb(0x556082, kGrey), rgb(0x1b2133), rgb(0x616d93, kGrey)},
    .unlit = {kPage, rgb(0x8088a0, kWhite), rgb(0x2b2f3d), rgb(0x959cb2, kWhite)},
    .lit = {kRushlight, kLamplight},
    .flame = {rgb(0xffedb8, kBrightYellow), rgb(0xffc768, kBrightYellow), rgb(0xe89c42, kYellow),
              rgb(0xb87236, kYellow), rgb(0x855436, kYellow)},
};

}  // namespace rl::ui
