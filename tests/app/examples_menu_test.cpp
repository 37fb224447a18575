// The adventures that come with the game, as the title screen offers them.
#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <iterator>

#include "app/app.hpp"
#include "app/examples.hpp"
#include "app/game_setup.hpp"
#include "records/stored_runs.hpp"

namespace rl {
namespace {

using testing::HasSubstr;

class Browser {
 public:
  explicit Browser(Storage& storage, std::uint64_t entropy)
      : app_(std::move(*App::start({.entropy = entropy, .storage = &storage}, {80, 24}))) {}

  void press_until(std::string_view key, std::string_view text) {
    for (int count = 0; count < 30 && screen().find(text) == std::string::npos; ++count) press(key);
    ASSERT_THAT(screen(), HasSubstr(text));
  }
  void press(std::string_view key) { app_.input(key, now_ += 1000, Press::Fresh); }
  void choose(std::string_view label) {
    press_until("j", "> " + std::string(label));
    press("\r");
  }
  PageScript script() const { return app_.script(); }
  std::string screen() {
    std::string text;
    for (const std::string& row : app_.screen()) text += row + '\n';
    return text;
  }

 private:
  App app_;
  Millis now_ = 0;
};

TEST(ExamplesMenu, HasEveryFileOfTheFolderAsItIsWritten) {
  const std::filesystem::path folder = RUSHLIGHT_SOURCE_DIR "/examples/adventures";
  const std::vector<Example> examples = built_in_examples();
  EXPECT_EQ(std::ssize(examples), std::ranges::count_if(std::filesystem::directory_iterator(folder),
                                                        [](const auto& entry) {
                                                          return entry.path().extension() == ".txt";
                                                        }));
  for (const Example& example : examples) {
    std::ifstream file(folder / example.file_name, std::ios::binary);
    EXPECT_EQ(example.text, std::string(std::istreambuf_iterator<char>(file), {}));
    const auto setup = set_up({.level = std::string(example.text)}, built_in_rulesets());
    ASSERT_TRUE(setup) << setup.error().message;
    EXPECT_EQ(example.title, setup->adventure->story.title);
    EXPECT_NE(example.blurb, "");
  }
}

void expect_to_resume_and_play_again(const Example& example) {
  MemoryStorage storage;
  std::string left;
  {
    Browser first(storage, 1);
    first.choose("Adventures");
    first.choose(example.title);
    first.script().act(R"({"do":"wait"})");
    left = first.script().act(R"({"do":"hash"})");
  }
  Browser second(storage, 2);
  second.choose("Adventures");
  second.choose(example.title);
  EXPECT_EQ(second.script().act(R"({"do":"hash"})"), left);

  second.script().act(R"({"do":"quit"})");
  second.press_until("\r", "play again");
  second.press("\r");
  second.script().act(R"({"do":"quit"})");
  const auto is_this_one = testing::Field(&RunSummary::title, std::string(example.title));
  EXPECT_THAT(run_list_in(storage).finished, testing::ElementsAre(is_this_one, is_this_one));
}

TEST(ExamplesMenu, EachResumesAndPlaysAgain) {
  for (const Example& example : built_in_examples()) expect_to_resume_and_play_again(example);
}

}  // namespace
}  // namespace rl
