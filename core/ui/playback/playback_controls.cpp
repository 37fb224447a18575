#include "ui/playback/playback_controls.hpp"

#include "base/text.hpp"
#include "ui/speech/transcript.hpp"

namespace rl::ui {
namespace {

struct ControlKeys {
  Control control;
  std::string_view button;  // Empty if it has none.
  std::u32string_view characters;
  Key::Code named = Key::Code::Character;
};

// In the order of the buttons, which are in pairs.
constexpr ControlKeys kControlKeys[] = {
    {Control::Pause, "Pause", U" p", Key::Code::Enter},
    {Control::Leave, "Back", U"q", Key::Code::Escape},
    {Control::TakeOver, "Practise here", U"t"},
    {Control::PlaySeed, "Play for score", U"n"},
    {Control::Slower, "Slower", U"-j", Key::Code::Down},
    {Control::Faster, "Faster", U"+=k", Key::Code::Up},
    {Control::SkipBack, "Back 10 s", U"h", Key::Code::Left},
    {Control::SkipOn, "On 10 s", U"l", Key::Code::Right},
    {Control::StepBack, "Step back", U","},
    {Control::StepOn, "Step on", U"."},
    {Control::LevelBack, "Level back", U"<[", Key::Code::PageUp},
    {Control::LevelOn, "Level on", U">]", Key::Code::PageDown},
    {Control::Start, "Start", U"", Key::Code::Home},
    {Control::End, "End", U"", Key::Code::End},
    {Control::Keys, "", U"?", Key::Code::F1},
};

constexpr ControlHint kControlHints[] = {
    {Control::Keys, "?", "keys", "this list"},
    {Control::Leave, "q", "leave", "stop watching"},
    {Control::TakeOver, "t", "practise", "practise from here"},
    {Control::PlaySeed, "n", "play for score", "play seed for score"},
    {Control::Pause, "Space", "pause", "pause or play"},
    {Control::Faster, "- +", "speed", "slower, faster"},
    {Control::LevelOn, "< >", "level", "a level back or on"},
    {Control::StepOn, ", .", "step", "a step back or on"},
    {Control::SkipOn, "0-9", "seek", "go to 0% to 90%"},
    {Control::SkipOn, "Left Right", "skip", "10 seconds"},
    {Control::End, "Home End", "ends", "start, end"},
};

bool is_on_offer(Control control, const Progress& progress) {
  if (control == Control::Leave) return progress.can_leave;
  if (control == Control::TakeOver) return progress.can_take_over;
  return control != Control::PlaySeed || progress.can_play_seed;
}

}  // namespace

std::optional<Control> control_for(Key key, const Progress& progress) {
  if (key.ctrl) return std::nullopt;
  for (const ControlKeys& row : kControlKeys) {
    const bool typed = row.characters.find(key.character) != std::u32string_view::npos;
    const bool matches = key.code == Key::Code::Character ? typed : key.code == row.named;
    if (matches && is_on_offer(row.control, progress)) return row.control;
  }
  return std::nullopt;
}

Buttons control_buttons(const Progress& progress) {
  Buttons buttons;
  for (const ControlKeys& row : kControlKeys) {
    if (row.button.empty() || !is_on_offer(row.control, progress)) continue;
    // A phone has room for twelve, and going by levels reaches either end.
    if (progress.can_play_seed && row.characters.empty()) continue;
    const bool plays = row.control == Control::Pause && (progress.paused || progress.ended);
    const Key key =
        row.characters.empty() ? Key{.code = row.named} : Key{.character = row.characters.front()};
    buttons.push_back({std::string(plays ? "Play" : row.button), key});
  }
  return buttons;
}

std::vector<ControlHint> control_hints(const Progress& progress) {
  std::vector<ControlHint> hints;
  for (ControlHint hint : kControlHints) {
    if (hint.control == Control::Pause && (progress.paused || progress.ended))
      hint.word = progress.ended ? "watch again" : "go on";
    if (is_on_offer(hint.control, progress)) hints.push_back(hint);
  }
  return hints;
}

std::string controls_in_words(const Progress& progress, bool touch) {
  std::string words;
  if (progress.can_take_over && !touch)
    words += " Full stop and comma step through it in words. t takes over, as practice.";
  if (progress.can_play_seed && !touch) words += " n plays its seed, for a score.";
  if (progress.can_leave) words += touch ? " Back leaves it." : " q leaves it.";
  return touch ? words : words + " Question mark lists the keys.";
}

std::string every_control_in_words(const Progress& progress) {
  std::string words;
  for (const ControlHint& hint : control_hints(progress)) {
    words += words.empty() ? "Keys: " : "; ";
    words += fmt::format("{}: {}", in_words(hint.keys), hint.meaning);
  }
  return words + ". Esc goes back.";
}

std::string state_in_words(const Progress& progress) {
  if (progress.seeking) return "Seeking";
  if (progress.ended) return progress.cut_short ? "Cut short" : "The end";
  if (progress.paused) return "Paused";
  if (progress.speed < 100) return fmt::format("Replay 1/{}", 100 / progress.speed);
  return fmt::format("Replay ×{}", progress.speed / 100);
}

}  // namespace rl::ui
