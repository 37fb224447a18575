#include <deque>

#include "ui/keyboard_player.hpp"
#include "ui/keys/item_verbs.hpp"
#include "ui/keys/presets.hpp"

// Every letter that a list shows chooses its row, whatever else the key does.
namespace rl::ui::by_hand::letters {
namespace {

using testing::HasSubstr;

constexpr std::string_view kSlots = "abcdefghijklmnopqrstuvwxyz";

struct Chooser : Player {
  explicit Chooser(const Keymap& bound)
      : Player(kLeastWindow, {.modes = {&kMode}, .settings = {{"keys", bound.text()}}}),
        keys(bound) {}

  void ask_to(std::string_view action) {
    begin();
    ui.handle(keys.bound_to(action_with_id(action)).front());
  }

  std::string choose(char letter) { return command_in(press(static_cast<char32_t>(letter))); }

  Keymap keys;
};

// The presets, and one with the key of every screen among the small letters.
std::deque<Chooser> choosers() {
  std::deque<Chooser> all;
  for (const Preset& preset : all_presets()) all.emplace_back(keymap_of(preset));
  all.emplace_back(Keymap("theme a\ndrop 0"));
  return all;
}

TEST(Letters, ChooseInThePack) {
  for (Chooser& player : choosers()) {
    for (const char slot : kSlots) player.view.pack.push_back(item(slot, Category::Food, "a bun"));
    for (const char slot : kSlots) {
      player.ask_to("eat");
      EXPECT_EQ(player.choose(slot), command_to_json(Use{slot}));
      player.ask_to("pack");
      player.choose(slot);
      EXPECT_EQ(player.choose(player.keys.key_for("drop").front()), command_to_json(Drop{slot}));
    }
  }
}

TEST(Letters, ChooseAmongAnItemsVerbs) {
  for (Chooser& player : choosers()) {
    player.view.pack = kit();
    for (const PackItemView& thing : kit()) {
      for (const ItemVerb& verb : all_item_verbs()) {
        if (!verb.fits(thing)) continue;
        player.ask_to(verb.id);
        const std::string command = player.choose(thing.slot);
        const std::string screen = player.text();
        player.ask_to("pack");
        player.choose(thing.slot);
        EXPECT_EQ(player.choose(player.keys.key_for(verb.id).front()), command);
        EXPECT_EQ(player.text(), screen);
      }
    }
  }
}

TEST(Letters, ChooseInAQuestion) {
  QuestionView question = {.text = "Which?", .no = "None"};
  for (const char letter : std::string(kSlots) + "ABCDEFGHI")
    question.choices.push_back({letter, "a ware"});
  for (Chooser& player : choosers()) {
    player.view.question = question;
    for (const QuestionView::Choice& choice : question.choices) {
      player.begin();
      EXPECT_EQ(player.choose(choice.key), command_to_json(Choose{choice.key}));
    }
    player.view.question = toll();
    player.begin();
    const std::string text = player.text();
    EXPECT_EQ(player.choose(text.at(text.find(" Pay") - 1)), command_to_json(Answer{true}));
  }
}

TEST(Letters, ChooseAPlaceToTravelTo) {
  for (Chooser& player : choosers()) {
    for (int x = 0; x < std::ssize(kSlots); ++x) player.view.signs.push_back({10 + x, 5});
    for (const char letter : kSlots) {
      player.ask_to("travel");
      player.choose(letter);
      EXPECT_TRUE(player.ui.is_busy()) << letter;
    }
  }
}

TEST(Letters, ChooseInTheListOfCommandsUnlessTheyScrollIt) {
  for (Chooser& player : choosers()) {
    for (const Dir dir : {Dir::West, Dir::East, Dir::NorthWest, Dir::SouthEast}) {
      player.ask_to("commands");
      EXPECT_EQ(player.choose(player.keys.key_for(id_of(dir)).front()), command_to_json(Move{dir}));
    }
  }
}

TEST(Letters, ChooseOnTheEnding) {
  Chooser player(Keymap("theme t"));
  player.begin();
  player.die();
  player.choose('t');
  EXPECT_THAT(player.text(), HasSubstr("The story of the run"));
}

}  // namespace
}  // namespace rl::ui::by_hand::letters
