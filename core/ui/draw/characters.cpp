#include "ui/draw/characters.hpp"

#include "base/clusters.hpp"
#include "base/text.hpp"
#include "protocol/letters.hpp"

namespace rl::ui {
namespace {

struct StandIn {
  std::u32string_view characters;
  char ascii;
};

// The symbols of the screens themselves, and the punctuation that keyboards and editors put in.
constexpr StandIn kStandIns[] = {{U"·…∴。․‧・", '.'}, {U"─‐‑‒–—―−ー", '-'},
                                 {U"│", '|'},         {U"╭╮╰╯", '+'},
                                 {U"↑", '^'},         {U"↓", 'v'},
                                 {U"←‹", '<'},        {U"→›", '>'},
                                 {U"≈〜", '~'},       {U"☼", '0'},
                                 {U"†", '_'},         {U"▲", '&'},
                                 {U"‘’‚‛′ʹʻʼ", '\''}, {U"“”„‟″「」『』", '"'},
                                 {U"•★☆", '*'},       {U"、\u060C", ','},
                                 {U"⁄∕", '/'},        {U"€", 'E'},
                                 {U"№", 'N'},         {U"™", 'T'},
                                 {U"Ґ", 'G'},         {U"ґ", 'g'},
                                 {U"ə", 'e'}};

// A run of Unicode, with one stand-in for each character.
struct Alphabet {
  char32_t first;
  std::string_view ascii;
};

constexpr Alphabet kAlphabets[] = {
    {0xA0,  // Latin
     R"( !cL*Y|S"ca"-?R-;+23'uP.,1o"????AAAAAAACEEEEIIIIDNOOOOOxOUUUUYTsaaaaaaaceeeeiiii)"
     R"(dnooooo/ouuuuytyAaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlL)"
     R"(lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzsbB?????CcDD???EE)"
     R"(EFfG???IKkl??NnOOo??Pp?????tTtTUu?VYyZz?????????????DDdLLlNNnAaIiOoUuUuUuUuUueAa)"
     R"(AaAaGgGgKkOoOo??jDDdGg??NnAaAaOoAaAaEeEeIiIiOoOoRrRrUuUuSsTt??Hh??????AaEeOoOoOo)"
     R"(OoYy)"},
    {0x386,  // Greek
     R"(A?EII?O?YOiAVGDEZITIKLMNXOPR?STYFHPOIYaeiiyavgdezitiklmnxoprsstyfhpoiyoyo)"},
    {0x400,  // Cyrillic
     R"(EEDGESIIJLNCKIUDABVGDEZZIIKLMNOPRSTUFHCCSS'Y'EUAabvgdezziiklmnoprstufhccss'y'eua)"
     R"(eedgesiijlnckiud)"},
    {0x1E00,  // More Latin, with Vietnamese
     R"(AaBbBbBbCcDdDdDdDdDdEeEeEeEeEeFfGgHhHhHhHhHhIiIiKkKkKkLlLlLlLlMmMmMmNnNnNnNnOoOo)"
     R"(OoOoPpPpRrRrRrRrSsSsSsSsSsTtTtTtTtUuUuUuUuUuVvVvWwWwWwWwWwXxXxYyZzZzZzhtwyas??S?)"
     R"(AaAaAaAaAaAaAaAaAaAaAaAaEeEeEeEeEeEeEeEeIiIiOoOoOoOoOoOoOoOoOoOoOoOoUuUuUuUuUuUu)"
     R"(UuYyYyYyYy)"}};

char ascii_for_character(char32_t character) {
  constexpr char32_t kToFullWidth = U'！' - U'!';
  if (character <= U'~') return static_cast<char>(character);
  if (character >= U'！' && character <= U'～') return static_cast<char>(character - kToFullWidth);
  for (const StandIn& stand_in : kStandIns) {
    if (stand_in.characters.find(character) != std::u32string_view::npos) return stand_in.ascii;
  }
  for (const auto& [first, ascii] : kAlphabets) {
    if (character >= first && character - first < ascii.size()) return ascii[character - first];
  }
  return is_space(character) ? ' ' : '?';
}

}  // namespace

char32_t ascii_for(char32_t letter) {
  std::string text;
  append_letter(text, letter);
  std::string_view rest = text;
  return static_cast<char32_t>(ascii_for_character(take_character(rest)));
}

std::string in_ascii(std::string_view text) {
  std::string ascii;
  while (!text.empty()) {
    Cluster cluster = take_cluster(text);
    if (cluster.columns > 0) ascii += ascii_for_character(take_character(cluster.text));
  }
  return ascii;
}

}  // namespace rl::ui
