#include "base/text.hpp"
#include "content/tables.hpp"

namespace rl {
namespace {

constexpr std::string_view kPotionLooks =
    "amber azure bubbling chalky cloudy crimson fizzing golden inky milky murky oily pink rusty "
    "silver smoking syrupy violet watery";
constexpr std::string_view kRingLooks =
    "agate amethyst bone coral diamond emerald garnet granite ivory jade jet moonstone onyx opal "
    "pearl ruby sapphire topaz";
constexpr std::string_view kWandLooks =
    "ash birch brass bronze cedar copper ebony elder glass hazel iron oak pewter rowan tin willow "
    "yew zinc";
constexpr std::string_view kSyllables =
    "ab ar bel cor dun esk fal gor hul ith jex kal lum mor nim oth pra quo rus sil tor ul vex wyn "
    "xan yor zim";

std::string nonsense_word(const std::vector<std::string_view>& syllables, Rng& rng) {
  std::string word;
  for (int left = rng.between(1, 2); left > 0; --left) word += rng.pick(syllables);
  return capitalised(word);
}

// Each starts with a different syllable, so that no two are the same.
std::vector<std::string> scroll_titles(Rng& rng) {
  const std::vector<std::string_view> syllables = split(kSyllables, ' ');
  std::vector<std::string> titles;
  for (const std::string_view first : syllables) {
    const std::string_view second = rng.pick(syllables);
    titles.push_back(
        capitalised(fmt::format("{}{} {}", first, second, nonsense_word(syllables, rng))));
  }
  return titles;
}

std::vector<std::string> words_of(std::string_view list) {
  const std::vector<std::string_view> words = split(list, ' ');
  return {words.begin(), words.end()};
}

}  // namespace

std::vector<std::string> deal_appearances(Category category, Rng& rng) {
  std::vector<std::string> looks;
  if (category == Category::Potion) looks = words_of(kPotionLooks);
  if (category == Category::Ring) looks = words_of(kRingLooks);
  if (category == Category::Wand) looks = words_of(kWandLooks);
  if (category == Category::Scroll) looks = scroll_titles(rng);
  rng.shuffle(looks);
  return looks;
}

}  // namespace rl
