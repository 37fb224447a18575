#include "ui/themes/paints.hpp"

namespace rl::ui {
namespace {

using namespace paints;

constexpr Color kPage = rgb(0x090a0f);

// How much of a light's colour each band shows, in percent, from the dimmest.
struct Band {
  int floor = 0;
  int wall = 0;
  int strength = 0;
};

// The outer two are alike: theirs is the longest border, and the dearest to redraw at each step.
constexpr Band kBands[kBrightest] = {{.floor = 10, .wall = 31, .strength = 68},
                                     {.floor = 10, .wall = 31, .strength = 68},
                                     {.floor = 18, .wall = 42, .strength = 87},
                                     {.floor = 25, .wall = 42, .strength = 100}};

// One light uses one ink for walls and floor alike, so a cell that it brightens or dims needs only
// new paper sent to the terminal.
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

constexpr Color kMemoryInk = rgb(0x6a769c, kGrey);
constexpr Color kGloomInk = rgb(0x97a3c4, kWhite);

// Good and bad are blue and orange, and the hues differ in brightness too.
constexpr Theme for_color_blindness(Theme theme) {
  constexpr Color kOrange = rgb(0xff9a3c, kBrightRed);
  constexpr Color kSky = rgb(0x7cc8ff, kBrightCyan);
  theme.id = "colorblind";
  theme.label = "Colour-blind safe";
  theme.caption = "Blue and orange, never red and green.";
  theme.alarm = rgb(0x9a4200, kRed);
  theme.wary = rgb(0x1c4c9c, kBlue);
  theme.phasing = rgb(0x55555f, kGrey);
  theme.watched = rgb(0x1c54c0, kBrightBlue);
  theme.threatened = rgb(0xa84800, kRed);
  theme.meter_full = rgb(0x2a62a8, kCyan);
  theme.meter_low = rgb(0xe07818, kBrightYellow);
  theme.accent.ink = rgb(0xffe97a, kBrightYellow);
  theme.danger.ink = kOrange;
  theme.news[index_of(Tone::Good)].ink = kSky;
  theme.history[index_of(Tone::Good)].ink = rgb(0x5f93bd, kCyan);
  for (const Tone tone : {Tone::Bad, Tone::Grave}) {
    theme.news[index_of(tone)].ink = kOrange;
    theme.history[index_of(tone)].ink = rgb(0xbd7a3c, kYellow);
  }
  theme.hues[index_of(Hue::Red)] = rgb(0xff8a3c, kBrightRed);
  theme.hues[index_of(Hue::Orange)] = rgb(0xffc060, kYellow);
  theme.hues[index_of(Hue::Yellow)] = rgb(0xfff68c, kBrightYellow);
  theme.hues[index_of(Hue::Green)] = kSky;
  theme.hues[index_of(Hue::Teal)] = rgb(0xb0f4f0, kBrightCyan);
  theme.hues[index_of(Hue::Blue)] = rgb(0x7c9cff, kCyan);
  theme.terrains[index_of(Terrain::Grass)] = {.ink = rgb(0x6cc4c0, kCyan)};
  theme.terrains[index_of(Terrain::TallGrass)] = {.ink = rgb(0xa0e8e4, kBrightCyan),
                                                  .paper = rgb(0x104448)};
  theme.clouds[index_of(Cloud::Poison)].paper = std::optional(rgb(0x106468));
  return theme;
}

// Black paper, full-strength inks, and walls that stand well clear of the floor.
constexpr Theme in_high_contrast(Theme theme) {
  constexpr Color kBlackPaper = rgb(0x000000);
  constexpr Color kWhiteInk = rgb(0xffffff, kBrightWhite);
  constexpr Color kSilver = rgb(0xd0d0d0, kWhite);
  theme.id = "contrast";
  theme.label = "High contrast";
  theme.caption = "The brightest inks on plain black.";
  theme.page = theme.panel = kBlackPaper;
  theme.selection = rgb(0x0000af, kBlue);
  theme.meter_full = rgb(0x00af5f, kGreen);
  theme.meter_low = rgb(0xff5f5f, kBrightRed);
  theme.text.ink = theme.strong.ink = kWhiteInk;
  theme.muted = theme.rule = {.ink = kSilver};
  theme.accent.ink = theme.gold.ink = rgb(0xffff00, kBrightYellow);
  theme.danger.ink = rgb(0xffafaf, kBrightRed);
  for (Color& hue : theme.hues) hue = blend(hue, kWhiteInk, 15);
  for (std::size_t tone = 0; tone < kToneCount; ++tone) {
    theme.news[tone].ink = blend(theme.news[tone].ink, kWhiteInk, 25);
    theme.history[tone].ink = rgb(0xb2b2b2, kWhite);
  }
  const auto shade = [](Color floor, Color wall, Color ink, int strength, int fading) {
    return Shade{floor, ink, wall, ink, strength, fading};
  };
  theme.remembered = shade(kBlackPaper, rgb(0x14143c), rgb(0x9c9cd0, kCyan), 40, 50);
  theme.unlit = shade(kBlackPaper, rgb(0x3a3a3a), kSilver, 70, 0);
  for (auto& bands : theme.lit) {
    for (Shade& band : bands)
      band = shade(blend(kBlackPaper, band.floor, 80), rgb(0x5f5f5f), kWhiteInk, 80, 0);
  }
  theme.stone_tint = 20;
  theme.glare = 100;
  theme.grain = 80;
  return theme;
}

}  // namespace

constexpr Theme kDarkTheme = {
    .id = "dark",
    .label = "Dark",
    .caption = "Warm light in a cool, dark place.",
    .page = kPage,
    .panel = rgb(0x151722),
    .selection = rgb(0x493115),
    .stone = rgb(0x20242f),
    .alarm = rgb(0x8a1a1a, kRed),
    .wary = rgb(0x6e5a00, kMagenta),
    .phasing = rgb(0x62389c, kMagenta),
    .watched = rgb(0x7a2c94, kBrightMagenta),
    .threatened = rgb(0xb81c1c, kRed),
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
                   .wall = rgb(0x1f253a),
                   .wall_ink = kMemoryInk,
                   .strength = 30,
                   .fading = 60},
    .unlit = {.floor = rgb(0x121726),
              .floor_ink = kGloomInk,
              .wall = rgb(0x2a334a),
              .wall_ink = kGloomInk,
              .strength = 52,
              .fading = 25},
    .lit =
        std::array{
            shades_of(rgb(0xf8981c), rgb(0xe4c48c, kYellow)),     // Rushlight
            shades_of(rgb(0xe8c888), rgb(0xe4c48c, kWhite)),      // Lamp
            shades_of(rgb(0xff5a14), rgb(0xe4c48c, kBrightRed)),  // Fire
            shades_of(rgb(0x14c8b0), rgb(0x8cdcd0, kCyan)),       // Fungus
        },
    .stone_tint = 45,
    .terrains = terrain_surfaces(),
    .clouds = kCloudSurfaces,
    .flame = {rgb(0xffedb8, kBrightYellow), rgb(0xffc768, kBrightYellow),
              rgb(0xe89c42, kBrightYellow), rgb(0xb87236, kBrightYellow),
              rgb(0x855436, kBrightYellow)},
};

constexpr Theme kContrastTheme = in_high_contrast(kDarkTheme);
constexpr Theme kColorBlindTheme = for_color_blindness(kDarkTheme);

}  // namespace rl::ui
