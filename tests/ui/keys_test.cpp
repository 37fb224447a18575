#include "ui/keyboard_player.hpp"
#include "ui/keys/presets.hpp"

namespace rl::ui::by_hand {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST(Keys, EveryDirectionHasALetterADigitAndACursorKey) {
  Player player({80, 24});
  player.begin();
  const Code codes[] = {Code::Up,   Code::PageUp, Code::Right, Code::PageDown,
                        Code::Down, Code::End,    Code::Left,  Code::Home};
  for (const Dir dir : kAllDirs) {
    const std::string move = command_to_json(Move{dir});
    EXPECT_EQ(command_in(player.press(U"kulnjbhy"[index_of(dir)])), move);
    EXPECT_EQ(command_in(player.press(U"89632147"[index_of(dir)])), move);
    EXPECT_EQ(command_in(player.press(codes[index_of(dir)])), move);
  }
}

TEST(Keys, NoKeyIsBoundTwice) {
  for (const Action& action : all_actions()) {
    for (const std::optional<Key>& key : action.keys) {
      EXPECT_TRUE(!key || Keymap().action_for(*key) == &action) << action.id;
    }
  }
}

TEST(Keys, EveryPresetIsCompleteAndFreeOfClashes) {
  for (const Preset& preset : all_presets()) {
    const Keymap keys = keymap_of(preset);
    EXPECT_EQ(Keymap(keys.text()).text(), keys.text());
    for (const Action& action : all_actions()) {
      EXPECT_FALSE(keys.bound_to(action).empty()) << preset.label << ' ' << action.id;
      for (const Key key : keys.bound_to(action)) EXPECT_EQ(keys.action_for(key), &action);
    }
  }
}

TEST(Keys, NoStepOfAnyPresetAnswersAQuestionOrLeavesTheEnding) {
  for (const Preset& preset : all_presets()) {
    Player player({80, 24}, {.modes = {&kMode}, .settings = {{"keys", keymap_of(preset).text()}}});
    player.view.question = toll();
    player.begin();
    for (const char step : preset.steps) EXPECT_FALSE(player.press(static_cast<char32_t>(step)));
    player.die();
    const std::string ending = player.text();
    for (const char step : preset.steps) EXPECT_FALSE(player.press(static_cast<char32_t>(step)));
    EXPECT_EQ(player.text(), ending);
  }
}

TEST(Keys, BadStoredKeysAreSkippedAndTheFixedOnesRemain) {
  EXPECT_EQ(Keymap("juggle j\nwait Up Esc Nonsense\n\xff\n\n").text(), Keymap().text());
  const Keymap bare("n\ncommands");
  EXPECT_EQ(bare.keys_of(action_with_id("n")), "Up");
  EXPECT_EQ(bare.key_for("commands"), "Enter");
}

TEST(Keys, AClashIsReportedAndCanBeCancelledOrSwapped) {
  Player player({80, 24});
  player.begin();
  EXPECT_FALSE(player.type(U"Ojj\r\r\rv"));  // Replaces the first key of waiting with the veil's.
  EXPECT_THAT(player.text(), HasSubstr("v is the key for"));
  EXPECT_FALSE(player.type(U"\r"));
  const Keymap stored(std::get<Setting>(player.type(U"\rvj\r").value()).value);
  EXPECT_EQ(stored.key_for("wait"), "v");
  EXPECT_EQ(stored.key_for("veil"), ".");
  player.ui.show_turn({});
  EXPECT_EQ(command_in(player.press(U'v')), command_to_json(Wait{}));
}

TEST(Keys, ACyrillicLetterIsItsLatinTwinUnlessBound) {
  Player player({80, 24}, {.modes = {&kMode}, .settings = {{"keys", "wait о"}}});
  player.begin();
  EXPECT_EQ(command_in(player.press(U'л')), command_to_json(Move{Dir::North}));
  EXPECT_EQ(command_in(player.press(U'о')), command_to_json(Wait{}));
}

TEST(Keys, AnUnknownKeyGivesAHintUntilTheNextKey) {
  Player player({80, 24});
  player.begin();
  EXPECT_FALSE(player.press(U'~'));
  EXPECT_THAT(player.text(), HasSubstr("No command on ~. Try ? for help."));
  player.press(U'.');
  EXPECT_THAT(player.text(), Not(HasSubstr("No command")));
}

TEST(Keys, NoStepAnswersTheQuitQuestionOrLeavesTheEnding) {
  Player player({80, 24});
  const auto press_every_step = [&] {
    const std::string before = player.text();
    player.expect_steps_do_nothing();
    EXPECT_EQ(player.text(), before);
  };
  player.begin();
  player.press(U'Q');
  press_every_step();
  EXPECT_FALSE(player.press(Code::Escape));
  player.press(U'Q');
  EXPECT_EQ(command_in(player.press(Code::Enter)), command_to_json(Quit{}));
  player.die();
  press_every_step();
}

TEST(Menus, TheCommandListCarriesOutTheRowUnderTheCursor) {
  Player player(kLeastWindow);
  player.begin();
  player.press(Code::Enter);
  player.press(Code::Up);
  const Pos cursor = player.ui.frame().cursor.value();
  EXPECT_THAT(player.row(cursor.y), HasSubstr("> Go south-east"));
  EXPECT_EQ(command_in(player.press(Code::Enter)), command_to_json(Move{Dir::SouthEast}));
  EXPECT_FALSE(player.ui.frame().cursor);
}

TEST(Menus, ALongMenuScrollsToKeepTheChoiceInSight) {
  constexpr ModeInfo kLast = {.id = "attic", .title = "Attic"};
  std::vector<const ModeInfo*> modes(21, &kMode);
  modes.push_back(&kLast);
  Player player(kLeastWindow, {.modes = modes});
  player.press(U'j');
  player.press(U'j');
  player.press(Code::Enter);  // The classics, which are all but the first.
  EXPECT_THAT(player.text(), AllOf(Not(HasSubstr("Attic")), HasSubstr("↓")));
  for (int row = 0; row < 20; ++row) player.press(U'j');
  EXPECT_THAT(player.row(player.ui.frame().cursor.value().y), HasSubstr("> Attic"));
  EXPECT_EQ(std::get<NewGame>(player.press(Code::Enter).value()).mode, &kLast);
}

TEST(Menus, HelpScrollsToItsLastLine) {
  Player player(kLeastWindow);
  player.press(U'?');
  EXPECT_THAT(player.text(), AllOf(HasSubstr("y k u"), Not(HasSubstr("cheese"))));
  player.press(Code::End);
  EXPECT_THAT(player.text(), HasSubstr("Bring back the cheese."));
}

TEST(Keys, NoCommandNeedsCtrlAFunctionKeyOrAKeypad) {
  const auto is_on_any_keyboard = [](Key key) {
    const bool digit = key.character >= U'0' && key.character <= U'9';
    return key.code == Code::Enter || (key.code == Code::Character && !key.ctrl && !digit);
  };
  for (const Action& action : all_actions()) {
    const auto keys = Keymap().bound_to(action);
    EXPECT_TRUE(std::any_of(keys.begin(), keys.end(), is_on_any_keyboard)) << action.id;
  }
}

TEST(Keys, TheFirstScreenShowsHowToMoveWithTheKeysInForce) {
  for (const Size size : kSizes) EXPECT_THAT(Player(size).text(), HasSubstr("y k u"));
  Player rebound({80, 24}, {.modes = {&kMode}, .settings = {{"keys", "n ü"}}});
  EXPECT_THAT(rebound.text(), HasSubstr("y ü u"));
}

TEST(Keys, AWeaponCanBePutAway) {
  Player player({80, 24});
  EXPECT_EQ(command_in(equipped(player).type(U"-a")), command_to_json(Unequip{'a'}));
}

}  // namespace
}  // namespace rl::ui::by_hand
