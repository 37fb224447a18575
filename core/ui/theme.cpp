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

// How much of a light's colour each band shows, in percent, from the dimmest.
struct Band {
  int floor = 0;
  int wall = 0;
  int strength = 0;
};

// The outer two are alike: theirs is the longest border, and the dearest to redraw at each step.
constexpr Band kBands[kBrightest] = {{.floor = 10, .wall = 44, .strength = 68},
                                     {.floor = 10, .wall = 44, .strength = 68},
                                     {.floor = 18, .wall = 60, .strength = 87},
                                     {.floor = 25, .wall = 60, .strength = 100}};

// A wall is read by its block of colour, and its '#' is only a texture. So one light can use one
// ink throughout, and a cell that it brightens or dims needs only new paper sent to the terminal.
constexpr std::array<Shade, kBrightest> shades_of(Color light, Color ink) {
  std::array<Shade, kBrightest> shades;
  for (std::size_t band = 0; band < kBrightest; ++band) {
    shades[band] = {.floor = blend(kPage, light, kBands[band].floor),
                    .floor_ink = ink,
                    .wall = blend(kPage, blend(light, ink, 30), kBands[band].wall),
                    .wall_ink = ink,
                    .strength = kBands[band].strength};
  }
  return shades;
}

constexpr ArrayBy<Terrain, Surface> terrain_surfaces() {
  ArrayBy<Terrain, Surface> surfaces;
  const auto set = [&](Terrain terrain, Surface surface) { surfaces[index_of(terrain)] = surface; };
  set(Terrain::Floor, {.character = U'·', .plain = true});
  set(Terrain::Corridor, {.character = U'·', .plain = true});
  set(Terrain::Door, {.paper = rgb(0x58300f), .landmark = true});
  set(Terrain::SecretDoor, {.landmark = true});
  set(Terrain::StairsDown, {.landmark = true});
  set(Terrain::StairsUp, {.landmark = true});
  set(Terrain::Grass, {.ink = rgb(0x7fb84e, kGreen)});
  set(Terrain::TallGrass, {.ink = rgb(0x9ad866, kBrightGreen), .paper = rgb(0x1e4818)});
  set(Terrain::Fungus, {.character = U'τ'});
  set(Terrain::Water,
      {.character = U'≈', .ink = rgb(0x58a0e8, kBrightCyan), .paper = rgb(0x062a78, kBlue)});
  set(Terrain::Chasm, {.ink = rgb(0x8a68c8, kMagenta), .paper = rgb(0x12041f)});
  set(Terrain::Bones, {.character = U'×', .ink = rgb(0xd0c8b0, kWhite)});
  set(Terrain::Ash, {.character = U'∴', .ink = rgb(0x8c8884, kWhite), .paper = rgb(0x242222)});
  set(Terrain::Brazier, {.character = U'☼',
                         .ink = rgb(0xffe9a0, kBrightYellow),
                         .paper = rgb(0xa8400c, kRed),
                         .landmark = true});
  set(Terrain::Tomb,
      {.character = U'†', .ink = rgb(0xe6e2d8, kBrightWhite), .paper = rgb(0x585660)});
  return surfaces;
}

constexpr Color kMemoryInk = rgb(0x535e80, kGrey);
constexpr Color kGloomInk = rgb(0x7a86a6, kWhite);

// A green screen has only one colour, at a few strengths.
constexpr Color kUnlitPhosphor = rgb(0x000000);
constexpr Color kFaintPhosphor = rgb(0x05300e);
constexpr Color kFadedPhosphor = rgb(0x157a2a, kGreen);
constexpr Color kLowPhosphor = rgb(0x25b045, kGreen);
constexpr Color kPhosphor = rgb(0x41f06a, kBrightGreen);
constexpr Color kFullPhosphor = rgb(0xb4ffc4, kBrightGreen);

template <class Array>
constexpr Array filled_with(const typename Array::value_type& value) {
  Array array;
  array.fill(value);
  return array;
}

// The same characters, with no colours of their own.
template <class Surfaces>
constexpr Surfaces in_phosphor(Surfaces surfaces) {
  for (Surface& surface : surfaces) {
    surface.ink = std::optional<Color>();
    if (surface.paper) surface.paper = std::optional(kFaintPhosphor);
  }
  return surfaces;
}

// A wall's ink is that of its paper, which makes it a solid block.
constexpr Shade phosphor_shade(Color floor, Color stone, int fading) {
  return {.floor = floor,
          .floor_ink = stone,
          .wall = stone,
          .wall_ink = stone,
          .strength = 100,
          .fading = fading};
}

constexpr Pen kLoudPhosphor = {.ink = kFullPhosphor, .bold = true};

}  // namespace

constexpr Theme kDarkTheme = {
    .id = "dark",
    .page = kPage,
    .panel = rgb(0x151722),
    .selection = rgb(0x493115),
    .stone = rgb(0x20242f),
    .alarm = rgb(0x8a1a1a, kRed),
    .wary = rgb(0x6e5a00, kMagenta),
    .phasing = rgb(0x62389c, kMagenta),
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
    .news =
        std::array{
            Pen{.ink = rgb(0xf0e9d8, kBrightWhite)},
            Pen{.ink = rgb(0xa5e08a, kBrightGreen)},
            Pen{.ink = rgb(0xff8573, kBrightRed), .bold = true},
            Pen{.ink = rgb(0xff8573, kBrightRed), .bold = true},
            Pen{.ink = rgb(0xffd95e, kBrightYellow)},
        },
    .history =
        std::array{
            Pen{.ink = rgb(0x7c8399, kGrey), .dim = true},
            Pen{.ink = rgb(0x6d9168, kGreen), .dim = true},
            Pen{.ink = rgb(0xb06f6a, kGrey), .dim = true},
            Pen{.ink = rgb(0xb06f6a, kGrey), .dim = true},
            Pen{.ink = rgb(0xa08f5e, kYellow), .dim = true},
        },
    .hues =
        std::array{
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
        },

    .remembered = {.floor = kPage,
                   .floor_ink = kMemoryInk,
                   .wall = rgb(0x2c344e),
                   .wall_ink = kMemoryInk,
                   .strength = 30,
                   .fading = 60},
    .unlit = {.floor = rgb(0x121726),
              .floor_ink = kGloomInk,
              .wall = rgb(0x3a4560),
              .wall_ink = kGloomInk,
              .strength = 52,
              .fading = 25},
    .lit =
        std::array{
            shades_of(rgb(0xf8981c), rgb(0xc09c60, kYellow)),     // Rushlight
            shades_of(rgb(0xe8c888), rgb(0xc09c60, kWhite)),      // Lamp
            shades_of(rgb(0xff5a14), rgb(0xc09c60, kBrightRed)),  // Fire
            shades_of(rgb(0x14c8b0), rgb(0x58b0a4, kCyan)),       // Fungus
        },
    .stone_tint = 45,
    .terrains = terrain_surfaces(),
    .clouds =
        std::array{
            Surface{.character = U'▲',
                    .ink = rgb(0xffd048, kBrightYellow),
                    .paper = rgb(0xb03008, kRed)},               // Fire
            Surface{.character = U'°', .paper = rgb(0x3c6408)},  // Poison
            Surface{.character = U'°', .paper = rgb(0x44548c)},  // Sleep
            Surface{.character = U'°', .paper = rgb(0x80306c)},  // Confusion
        },
    .flame = {rgb(0xffedb8, kBrightYellow), rgb(0xffc768, kBrightYellow),
              rgb(0xe89c42, kBrightYellow), rgb(0xb87236, kBrightYellow),
              rgb(0x855436, kBrightYellow)},
};

constexpr Theme kPetTheme = {
    .id = "pet",
    .page = kUnlitPhosphor,
    .panel = rgb(0x021806),
    .selection = kFaintPhosphor,
    .stone = kFaintPhosphor,
    .alarm = rgb(0x0e6421, kGrey),
    .wary = rgb(0x084014),
    .phasing = rgb(0x084014),
    .meter_full = kLowPhosphor,
    .meter_low = kFullPhosphor,
    .meter_empty = kFaintPhosphor,

    .text = {.ink = kPhosphor},
    .strong = kLoudPhosphor,
    .muted = {.ink = kLowPhosphor, .dim = true},
    .accent = kLoudPhosphor,
    .gold = {.ink = kPhosphor},
    .danger = kLoudPhosphor,
    .rule = {.ink = kFadedPhosphor, .dim = true},
    .news =
        std::array{Pen{kPhosphor}, Pen{kPhosphor}, kLoudPhosphor, kLoudPhosphor, Pen{kPhosphor}},
    .history = filled_with<decltype(Theme::history)>({.ink = kLowPhosphor, .dim = true}),
    .hues = filled_with<decltype(Theme::hues)>(kPhosphor),

    .remembered = phosphor_shade(kUnlitPhosphor, kFadedPhosphor, 60),
    .unlit = phosphor_shade(kUnlitPhosphor, kLowPhosphor, 25),
    .lit = filled_with<decltype(Theme::lit)>(
        filled_with<std::array<Shade, kBrightest>>(phosphor_shade(rgb(0x032008), kLowPhosphor, 0))),
    .terrains = in_phosphor(kDarkTheme.terrains),
    .clouds = in_phosphor(kDarkTheme.clouds),
    .flame = {kFullPhosphor, kPhosphor, kPhosphor, kLowPhosphor, kFadedPhosphor},
};

std::span<const Theme* const> all_themes() {
  static constexpr const Theme* kThemes[] = {&kDarkTheme, &kPetTheme};
  return kThemes;
}

const Theme& theme_with_id(std::string_view id) {
  for (const Theme* theme : all_themes()) {
    if (theme->id == id) return *theme;
  }
  return kDarkTheme;
}

}  // namespace rl::ui
