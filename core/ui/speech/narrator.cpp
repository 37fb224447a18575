#include "ui/speech/narrator.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "ui/keys/actions.hpp"
#include "ui/play/names.hpp"
#include "ui/play/sign.hpp"
#include "ui/screens/data.hpp"
#include "ui/screens/houses.hpp"

namespace rl::ui {
namespace {

constexpr int kUnwrapped = 10'000;

// The screen draws itself on a frame that nobody sees.
Transcript transcript_of(const Screen& screen, const Context& context) {
  Transcript transcript;
  if (const std::optional<Pos> cell = screen.focus()) {
    const Line place(offset_in_words(context.view->hero.pos, *cell), {});
    transcript.add({place}, Transcript::Part::Selection);
  }
  Frame unseen{.cells = Grid<Cell>({context.window.width, context.window.height})};
  Canvas canvas(unseen, false, &transcript);
  canvas.set_touch(context.host.touch);
  screen.draw(canvas, context);
  return transcript;
}

std::string keys_for_listening(const Context& context) {
  if (context.host.touch) return "The Menu button lists every command, and ways to hear more.";
  std::string keys = "To hear more, press";
  for (const std::string_view id : {"status", "threats", "items", "exits", "unexplored"}) {
    if (is_offered(action_with_id(id), context))
      keys += fmt::format(" {} for {},", context.keys.key_for(id), id);
  }
  return fmt::format("{} or {} for what is around you. {} lists every command.", keys,
                     context.keys.key_for("around"), context.keys.key_for("commands"));
}

}  // namespace

void Narrator::begin_game(bool resumed) {
  messages_.clear();
  is_recap_ = resumed;
  has_begun_ = has_arrived_ = has_read_sign_ = true;
}

void Narrator::hear_turn(const Events& events, const std::string& hint) {
  hear_hint(hint);
  has_played_ = true;
  forget_screen();
  for (const Event& event : events) {
    if (std::holds_alternative<Arrived>(event)) has_arrived_ = true;
    observer_.note(event);
    const auto* message = std::get_if<Message>(&event);
    if (message == nullptr) continue;
    if (message->tone == Tone::Hint) {
      has_read_sign_ = true;
    } else if (!messages_.empty() && messages_.back().text == message->text) {
      ++messages_.back().times;
    } else {
      messages_.push_back({message->text});
    }
  }
  if (!std::exchange(is_recap_, false)) return;
  // All but the last, which says that the game goes on.
  for (std::size_t old = 0; old + 1 < messages_.size(); ++old)
    messages_[old].text.insert(0, "Earlier: ");
}

Speech Narrator::speak(const Screen* top, const Context& context) {
  Speech speech;
  const bool has_waited = std::exchange(has_waited_, false);
  if (top != nullptr && (top->comes_before_the_map() || is_choosing_a_house(context))) {
    if (!has_arrived_) speak_messages(speech);
    speak_screen(*top, context, speech);
    return speech;
  }
  if (std::exchange(has_played_, false) && context.view != nullptr) speak_turns(context, speech);
  if (!hint_.empty()) speech.push_back(in_words(std::exchange(hint_, {})));
  const bool warning_is_new = std::exchange(storage_warning_, context.records.storage_warning) !=
                              context.records.storage_warning;
  if (top != nullptr) {
    speak_screen(*top, context, speech);
    return speech;
  }
  if (warning_is_new) {
    for (const Line& line : storage_warning_lines(kUnwrapped, context))
      speech.push_back(in_words(line));
  }
  if (std::exchange(screen_, nullptr) != nullptr && speech.empty())
    speech.emplace_back("Back in the game.");
  if (has_waited && speech.empty()) speech.emplace_back("You wait.");
  return speech;
}

void Narrator::speak_turns(const Context& context, Speech& speech) {
  const PlayerView& view = *context.view;
  const bool has_begun = std::exchange(has_begun_, false);
  if (std::exchange(has_arrived_, false)) {
    observer_ = {};
    const std::string game =
        (context.practice ? "Practice in " : "") + context.spelling.of(view.game_title());
    const std::string name = view.chapter ? view.chapter->name : "";
    speech.push_back(name.empty() ? fmt::format("{}, {}.", game, depth_name(*view.mode, view.depth))
                                  : fmt::format("{}: {}.", game, name));
    std::erase_if(messages_, [&](const Heard& heard) { return heard.text == name + "."; });
  }
  speak_messages(speech);
  if (view.ending) return;

  observer_.report(context, speech);
  if (has_begun) speech.push_back(in_words(keys_for_listening(context)));
  if (std::exchange(has_read_sign_, false)) {
    for (const Line& line : sign_lines(kUnwrapped, context))
      speech.push_back("The sign says: " + in_words(line));
  }
}

void Narrator::speak_messages(Speech& speech) {
  for (const Heard& heard : std::exchange(messages_, {})) {
    speech.push_back(in_words(heard.text));
    if (heard.times > 1) speech.back() += fmt::format(" {} times.", heard.times);
  }
}

// A new screen is read in the order drawn. After that only changes are, the selection first.
void Narrator::speak_screen(const Screen& top, const Context& context, Speech& speech) {
  using Part = Transcript::Part;
  const bool is_new = std::exchange(screen_, &top) != &top;
  const auto before = std::exchange(passages_, transcript_of(top, context).passages());
  std::vector<Transcript::Passage> news = passages_;
  if (!is_new) {
    std::erase_if(news, [&before](const Transcript::Passage& passage) {
      return std::find(before.begin(), before.end(), passage) != before.end();
    });
    std::ranges::stable_sort(news, [](const auto& a, const auto& b) {
      return a.part == Part::Selection && b.part != Part::Selection;
    });
  }

  std::string prompts;
  for (const Transcript::Passage& passage : news) {
    if (passage.part == Part::Prompt) {
      prompts += (prompts.empty() ? "Keys: " : "; ") + passage.text;
    } else if (std::find(speech.begin(), speech.end(), passage.text) == speech.end()) {
      speech.push_back(passage.text);
    }
  }
  if (!prompts.empty()) speech.push_back(prompts + ".");
}

}  // namespace rl::ui
