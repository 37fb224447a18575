#include "support/adventures.hpp"

#include <cstdio>
#include <cstdlib>

#include <fmt/format.h>

#include "app/game_setup.hpp"
#include "engine/step.hpp"

namespace rl {

Game adventure_from(std::string_view text, std::uint64_t seed) {
  const Result<GameSetup> setup = set_up({.level = std::string(text)}, built_in_rulesets());
  if (setup) return new_game(*setup, seed, false);
  std::fprintf(stderr, "A test's adventure is wrong:\n%s\n", setup.error().message.c_str());
  std::abort();
}

std::string mistakes_in(std::string_view text) {
  const Result<GameSetup> setup = set_up({.level = std::string(text)}, built_in_rulesets());
  return setup ? "" : setup.error().message;
}

std::string words_in(const Events& events) {
  std::string words;
  for (const Event& event : events) {
    if (const auto* message = std::get_if<Message>(&event)) words += message->text + " ";
    if (const auto* page = std::get_if<Passage>(&event))
      words += fmt::format("[{}: {}] ", page->heading, page->text);
  }
  return words;
}

std::string act(Game& game, std::string_view keys) {
  constexpr std::string_view kClockwise = "kulnjbhy";
  take_events(game);
  std::string words;
  for (const char key : keys) {
    Command command = Choose{key};
    if (key == '.') command = Wait{};
    if (const std::size_t dir = kClockwise.find(key); dir != std::string_view::npos)
      command = Move{static_cast<Dir>(dir)};
    words += words_in(step(game, command));
  }
  return words;
}

int number_of(const Game& game, std::string_view name) {
  int held = 0;
  for (const Item& item : game.hero.pack) held += item.kind->name == name ? item.count : 0;
  return held;
}

}  // namespace rl
