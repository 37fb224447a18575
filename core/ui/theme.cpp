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

// A wall is read by its block of colour, and its '#' is only a texture. So one light can use one
// ink throughout, and a cell that it brightens or dims needs only new paper sent to the terminal.
constexpr Color kWarmInk = rgb(0xb89560, kYellow);
constexpr Color kBrightWarmInk = rgb(0xb89560, kBrightYellow);
constexpr Color kFarWall = rgb(0x70552e);
constexpr Color kNearWall = rgb(0x966a2a);  // Among 256 colours, any more blue turns it pink.

constexpr std::array<Shade, kBrightest> kRushlight = {{
    {.floor = rgb(0x191410), .floor_ink = kWarmInk, .wall = kFarWall, .wall_ink = kWarmInk},
    {.floor = rgb(0x261b11), .floor_ink = kWarmInk, .wall = kFarWall, .wall_ink = kWarmInk},
    {.floor = rgb(0x342412), .floor_ink = kWarmInk, .wall = kNearWall, .wall_ink = kBrightWarmInk},
    {.floor = rgb(0x432c12), .floor_ink = kWarmInk, .wall = kNearWall, .wall_ink = kBrightWarmInk},
}};

constexpr Color kPaleInk = rgb(0xb89560, kWhite);
constexpr Color kPaleWall = rgb(0x706046);

constexpr std::array<Shade, kBrightest> kLamplight = {{
    {.floor = rgb(0x161512), .floor_ink = kPaleInk, .wall = kPaleWall, .wall_ink = kPaleInk},
    {.floor = rgb(0x211c14), .floor_ink = kPaleInk, .wall = kPaleWall, .wall_ink = kPaleInk},
    {.floor = rgb(0x2a2418), .floor_ink = kPaleInk, .wall = kPaleWall, .wall_ink = kPaleInk},
    {.floor = rgb(0x332c1f), .floor_ink = kPaleInk, .wall = kPaleWall, .wall_ink = kPaleInk},
}};

constexpr Color kMemoryInk = rgb(0x535e80, kGrey);
constexpr Color kGloomInk = rgb(0x8088a0, kWhite);

}  // namespace

Color blend(Color from, Color to, int percent) {
  const auto mix = [=](int a, int b) {
    return static_cast<std::uint8_t>(a + (b - a) * percent / 100);
  };
  return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue), from.ansi};
}

constexpr Theme kDarkTheme = {
    .page = kPage,
    .panel = rgb(0x151722),
    .selection = rgb(0x493115),
    .stone = rgb(0x20242f),
    .alarm = rgb(0x571a1a),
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
        {.ink = rgb(0xff8573, kBrightRed), .bold = true},
        {.ink = rgb(0xffd95e, kBrightYellow)},
    }},
    .history = {{
        {.ink = rgb(0x7c8399, kGrey), .dim = true},
        {.ink = rgb(0x6d9168, kGreen), .dim = true},
        {.ink = rgb(0xb06f6a, kGrey), .dim = true},
        {.ink = rgb(0xb06f6a, kGrey), .dim = true},
        {.ink = rgb(0xa08f5e, kYellow), .dim = true},
    }},
    .hues = {{
        rgb(0xfffaf0, kBrightWhite),    // White
        rgb(0xbcc0cc, kWhite),          // Grey
        rgb(0xe8b996, kYellow),         // Brown
        rgb(0xff8573, kBrightRed),      // Red
        rgb(0xffa64d, kYellow),         // Orange
        rgb(0xffe066, kBrightYellow),   // Yellow
        rgb(0x94e070, kBrightGreen),    // Green
        rgb(0x5fd9c8, kBrightCyan),     // Teal
        rgb(0x80b5ff, kCyan),           // Blue, which is too dark in most sets of 16.
        rgb(0xc4a0ff, kBrightMagenta),  // Violet
        rgb(0xff9ecb, kBrightMagenta),  // Pink
    }},

    .remembered = {.floor = kPage,
                   .floor_ink = kMemoryInk,
                   .wall = rgb(0x323a55),
                   .wall_ink = kMemoryInk},
    .unlit = {.floor = kPage, .floor_ink = kGloomInk, .wall = rgb(0x545a6e), .wall_ink = kGloomInk},
    .lit = {kRushlight, kLamplight, kRushlight, kLamplight},
    .flame = {rgb(0xffedb8, kBrightYellow), rgb(0xffc768, kBrightYellow),
              rgb(0xe89c42, kBrightYellow), rgb(0xb87236, kBrightYellow),
              rgb(0x855436, kBrightYellow)},
};

}  // namespace rl::ui
