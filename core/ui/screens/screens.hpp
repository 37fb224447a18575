#pragma once

#include <functional>
#include <memory>

#include "ui/screen.hpp"
#include "ui/screens/travel.hpp"

// Each screen is private to its file.
namespace rl::ui {

struct ItemVerb;

inline constexpr std::size_t kLongestName = 20;

// Text to read and scroll. It is written anew for each width of window.
struct Page {
  std::string_view title;
  std::string_view action;  // Whose key closes it again.
  int widest = 0;
  std::function<Lines(int columns, const Context& context)> write;
  bool leads_to_codex = false;
  std::function<Lines(int columns, const Context& context)> tell =
      {};  // If a listener needs other words.
};

// What a target is wanted for.
struct Aim {
  std::string_view action;  // Whose key lets fly.
  std::string item;
  std::optional<int> range;  // If the hero cannot know it, the path is drawn up to the target.
  std::function<Command(Pos target)> command;
};

// What is seen behind a page of an adventure.
enum class Backdrop : std::uint8_t { Blank, Map };

std::unique_ptr<Screen> title_screen(const Context& context);
std::unique_ptr<Screen> page_screen(const Context& context, Page page);
std::unique_ptr<Screen> notice_screen(const Context& context, std::string news,
                                      std::string_view title = {});
std::unique_ptr<Screen> typing_screen(std::string_view title, std::string question,
                                      std::size_t longest,
                                      std::function<Reply(const std::string& text)> accept);
std::unique_ptr<Screen> scores_screen(const Context& context, const ModeInfo& mode);
std::unique_ptr<Screen> help_screen(const Context& context, const ModeInfo& mode);

// These need an open game.
std::unique_ptr<Screen> play_screen(const Context& context);
std::unique_ptr<Screen> help_screen(const Context& context);
std::unique_ptr<Screen> commands_screen(const Context& context);
std::unique_ptr<Screen> discoveries_screen(const Context& context);
std::unique_ptr<Screen> target_screen(const Context& context, Aim aim);
std::unique_ptr<Screen> phase_screen(const Context& context);
std::unique_ptr<Screen> nickname_screen(const PackItemView& item);
std::unique_ptr<Screen> question_screen(const QuestionView& question, const Context& context);
std::unique_ptr<Screen> grave_news_screen(std::string news);
std::unique_ptr<Screen> passage_screen(Passage passage, Backdrop backdrop, const Context& context);
std::unique_ptr<Screen> talk_screen(const QuestionView& talk, const Context& context);
std::unique_ptr<Screen> restart_screen(const Context& context);
std::unique_ptr<Screen> warp_screen(const Context& context);
std::unique_ptr<Screen> conjure_screen(const Context& context);
std::unique_ptr<Screen> diagram_screen(const Context& context);
std::unique_ptr<Screen> quit_screen(const Context& context);
std::unique_ptr<Screen> ending_screen(const Context& context);
std::unique_ptr<Screen> story_screen(const Context& context);

// The items that fit a verb, or with none the whole pack. There must be at least one.
std::unique_ptr<Screen> pack_screen(const Context& context, const ItemVerb* verb);

}  // namespace rl::ui
