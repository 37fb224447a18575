#include "content/level_file/sections/scribe.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace rl::level_file {
namespace {

constexpr int kUsualGold = 10;
constexpr int kGreatestBonus = 99;
constexpr int kMostDice = 99;

std::string_view sort_of(const Tile& meaning) {
  if (meaning.monster != nullptr) return "a monster";
  if (meaning.item != nullptr) return "an item";
  if (meaning.trap != nullptr) return "a trap";
  return meaning.terrain ? "terrain" : "a word for a legend";
}

template <class Kind>
const Kind* kind_named(Scribe& scribe, Span name, const Kind* Tile::*part, std::string_view what) {
  const std::string gist = gist_of(name);
  for (const Tile* meaning : {scribe.vocabulary.own(gist), scribe.vocabulary.built_in(gist)}) {
    if (meaning != nullptr && meaning->*part != nullptr) return meaning->*part;
  }
  if (const Tile* other = scribe.vocabulary.meaning_of(gist)) {
    scribe.complain(name, fmt::format("\"{}\" is {}, and {} is wanted here", phrase_of(name).text,
                                      sort_of(*other), with_article(what)));
  } else {
    scribe.unknown(what, name, scribe.vocabulary.names_of(part));
  }
  return nullptr;
}

std::optional<int> take_bonus(Span& span) {
  if (span.text.empty() || !is_among(span.text[0], U"+-–−")) return std::nullopt;
  Span rest = span.from(1);
  const std::optional<int> size = take_number(rest);
  if (!size) return std::nullopt;
  const int bonus = span.text[0] == '+' ? *size : -*size;
  span = rest;
  return bonus;
}

bool takes_a_bonus(const ItemKind& kind) {
  return kind.has_bonus || kind.category == Category::Weapon || kind.category == Category::Armour;
}

}  // namespace

void Scribe::unknown(std::string_view what, Span word, std::span<const std::string_view> known) {
  Span first = word;
  if (word.text.empty()) {
    complain(word, fmt::format("{} is missing here", with_article(what)));
  } else if (take_tail(first, "and") && !first.text.empty()) {
    complain(word, not_one_of({}, what, phrase_of(word).text) +
                       ": put commas between the parts of a list");
  } else {
    mistakes.unknown(what, phrase_of(word), known);
  }
}

void Scribe::expect_end(Span rest) {
  if (rest.text.empty()) return;
  complain(rest, fmt::format("\"{}\" is left over: is a comma missing?",
                             printable(phrase_of(rest).text, kLongestName)));
}

std::string_view Scribe::line(Span value, std::size_t limit) {
  std::u32string joined(value.text);
  std::ranges::replace(joined, U'\n', U' ');
  if (joined.empty()) complain(value, "the text is missing");
  if (joined.size() > limit)
    complain(value,
             fmt::format("this text has {} characters, and may have {}", joined.size(), limit));
  return keep(phrase_of({joined}, limit).text);
}

std::string_view Scribe::page(Span value) {
  if (value.text.size() > kLongestPage) return line(value, kLongestPage);
  std::string text;
  for (Span rest = value; !rest.text.empty();) {
    const Span paragraph = rest.before(rest.text.find('\n'));
    text += (text.empty() ? "" : "\n") + phrase_of(paragraph, kLongestPage).text;
    rest = rest.from(paragraph.text.size() + 1);
  }
  return keep(std::move(text));
}

int Scribe::number(Span value, int least, int most) {
  Span rest = value.trimmed(U" %");
  std::optional<int> found = take_bonus(rest);
  if (!found) found = take_number(rest);
  if (found && rest.text.empty() && *found >= least && *found <= most) return *found;
  complain(value, fmt::format("a number from {} to {} goes here", least, most));
  return least;
}

bool Scribe::yes_or_no(Span value) {
  value = unquoted(value.trimmed(U" ."));
  Span rest = value;
  const bool yes = take_words(rest, "yes|true|on");
  if ((!yes && !take_words(rest, "no|false|off")) || !rest.text.empty())
    complain(value, "yes or no goes here");
  return yes;
}

Dice Scribe::dice(Span value) {
  Span rest = value;
  const Dice found = take_dice(rest).value_or(Dice{-1});
  const bool can_be_rolled =
      found.count == 0 || (found.count > 0 && found.count <= kMostDice && found.sides > 0 &&
                           found.sides <= kGreatestNumber);
  if (can_be_rolled && rest.text.empty() && found.least() >= 0 && found.most() <= kGreatestNumber)
    return found;
  complain(value,
           fmt::format("dice go here, such as 2d6+1, 3 to 8 or 5, from 0 to {}", kGreatestNumber));
  return {1, 1};
}

std::size_t Scribe::choice(Span value, std::string_view what,
                           std::span<const std::string_view> words) {
  const std::string typed = gist_of(value);
  const std::string gist = typed == "gray" ? "grey" : typed;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (gist_of(words[i]) == gist) return i;
  }
  unknown(what, value, words);
  return 0;
}

const MonsterKind* Scribe::monster(Span name) {
  return kind_named(*this, name, &Tile::monster, "monster");
}

const ItemKind* Scribe::item(Span name) { return kind_named(*this, name, &Tile::item, "item"); }

Lot Scribe::lot(Span value) {
  // A name may start with a number, as the two-handed sword's does.
  const bool is_bare = vocabulary.meaning_of(gist_of(value)) != nullptr;
  Span name = value;
  std::optional<int> count = is_bare ? std::nullopt : take_number(name);
  if (Span rest = name; !count && take_words(rest, "a|an")) count = 1;
  const std::optional<int> bonus = take_bonus(name);
  const ItemKind* kind = item(name);
  if (kind == nullptr) return {};

  if (count && (*count < 1 || *count > kGreatestNumber)) {
    complain(value, fmt::format("a number from 1 to {} goes here", kGreatestNumber));
  } else if (count > 1 && !comes_in_piles(*kind)) {
    complain(value,
             "only gold, missiles, potions, scrolls, food, keys, tools and things come in piles");
  } else if (bonus && (!takes_a_bonus(*kind) || std::abs(*bonus) > kGreatestBonus)) {
    complain(value,
             fmt::format("only a weapon, armour or a ring with a number has a bonus, of up to {}",
                         kGreatestBonus));
  }
  const int usual = kind->category != Category::Gold ? 0 : (kind->value > 0 ? 1 : kUsualGold);
  return {kind, std::min(count.value_or(usual), kGreatestNumber), bonus};
}

std::vector<Lot> Scribe::lots(Span list, std::size_t most) {
  std::vector<Lot> found;
  if (Span rest = list; take_words(rest, "none|nothing|empty") && rest.text.empty()) return found;
  for (const Span part : parts_of(list)) {
    if (found.size() == most) {
      complain(part, fmt::format("there is room for only {} items", most));
      break;
    }
    if (const Lot one = lot(part); one.kind != nullptr) found.push_back(one);
  }
  return found;
}

Symbol Scribe::symbol(Span value, Mention::As as) {
  const std::optional<char32_t> found = as_symbol(value);
  if (!found) {
    complain(value, fmt::format(
                        "write the one symbol that it is drawn with, such as X, in place of \"{}\"",
                        printable(phrase_of(value).text, kLongestName)));
    return kNoSymbol;
  }
  mentions.push_back({as, static_cast<Symbol>(*found), value.place, depth});
  return mentions.back().symbol;
}

Subject Scribe::monsters(Span value) {
  take_words(value, "all the|all|every");
  if (as_symbol(value) && vocabulary.own(gist_of(value)) == nullptr)
    return {.symbol = symbol(value, Mention::As::Monster)};
  return {.monster = monster(value)};
}

}  // namespace rl::level_file
