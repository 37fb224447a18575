#include "protocol/view_json.hpp"
#include "ui/keyboard_player.hpp"
#include "ui/keys/presets.hpp"

// An adventure's pages, talks and keys, over views that are made by hand.
namespace rl::ui::by_hand {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr ModeInfo kTale = {.id = "tale",
                            .title = "Tale",
                            .victory = "The end",
                            .defeat = "Rest in peace",
                            .features = {.diagonals = true,
                                         .stealth = true,
                                         .pack = true,
                                         .stairs = true,
                                         .exploring = true,
                                         .restarts = true},
                            .presentation = {.shift_phases = true}};

constexpr Size kBookSizes[] = {kLeastWindow, {36, 22}, {44, 22}, {80, 24}, {120, 40}};

void begin_tale(Player& player) {
  player.view.mode = &kTale;
  player.view.title = "The Candle Warden";
  player.view.chapter = ChapterView{.name = "The Gate", .task = "Find the brass key."};
  player.begin();
}

MonsterView marta(Pos pos) {
  return {.name = "Marta",
          .proper = true,
          .glyph = {'M', Hue::Teal},
          .pos = pos,
          .hp = 77,
          .max_hp = 77,
          .peaceful = true,
          .stands_apart = true,
          .friendly = true,
          .talks = true};
}

// "w0. w1. ...", in paragraphs of many lengths.
std::string numbered_words(int count, std::string_view stem = "w") {
  std::string text;
  for (int word = 0; word < count; ++word)
    text += fmt::format("{}{}{}.", word == 0 ? "" : word * word % 97 < 3 ? "\n" : " ", stem, word);
  return text;
}

// How many of those words it has, in order from number `next`.
int read_on_in(const std::string& screen, int next, std::string_view stem = "w") {
  while (screen.find(fmt::format(" {}{}.", stem, next)) != std::string::npos) ++next;
  return next;
}

QuestionView chat(std::string text, int choices, int words_in_each = 2) {
  QuestionView talk = {.topic = "talk", .speaker = "Marta", .text = std::move(text), .no = "Leave"};
  for (const char key : std::string_view("ABCDEFGHIJKL").substr(0, choices)) {
    std::string label = numbered_words(words_in_each, {&key, 1});
    std::ranges::replace(label, '\n', ' ');
    talk.choices.push_back({key, label});
  }
  return talk;
}

std::string spoken_by(Player& player) {
  std::string all;
  for (const std::string& line : player.ui.take_speech()) all += line + '\n';
  return all;
}

TEST(Passage, EveryWordIsShownInOrderAtEverySize) {
  for (const Size size : kBookSizes) {
    for (const std::string heading :
         {"", "Dusk", "A heading that is too long for a narrow border"}) {
      Player player(size);
      begin_tale(player);
      player.ui.show_turn({Passage{heading, numbered_words(700)}});
      int read = 0;
      for (int leaf = 0; leaf < 100 && !player.ui.only_plays(); ++leaf) {
        const int before = std::exchange(read, read_on_in(player.text(), read));
        EXPECT_GT(read, before) << player.text();
        EXPECT_EQ(player.ui.lines_cut(), 0) << player.text();
        player.press(Code::Enter);
      }
      EXPECT_EQ(read, 700);
    }
  }
}

TEST(Passage, NoStepClosesItAndANewWindowKeepsThePlace) {
  Player player(kLeastWindow);
  begin_tale(player);
  player.ui.show_turn({Passage{"", "Hush."}, Passage{"", numbered_words(700)}});
  player.expect_steps_do_nothing();
  EXPECT_THAT(player.text(), HasSubstr("Hush."));

  player.type(U" ");
  int read = 0;
  for (int leaf = 0; leaf < 6; ++leaf, player.type(U" ")) read = read_on_in(player.text(), read);
  player.ui.resize({80, 24});
  EXPECT_GT(read_on_in(player.text(), read), read);
  for (int leaf = 0; leaf < 6; ++leaf) player.press(Code::Up);
  EXPECT_THAT(player.text(), HasSubstr(" w0."));
  player.press(Code::Escape);
  EXPECT_TRUE(player.ui.only_plays());
}

TEST(Passage, ComesBeforeAQuestionAndTheEndingAndStaysInTheHistory) {
  Player player({80, 24});
  begin_tale(player);
  player.view.question = chat("Well?", 1);
  player.ui.show_turn({Passage{"Dusk", "The lamp is out."}, Message{"It is cold."}});
  EXPECT_THAT(player.text(), AllOf(HasSubstr("The lamp is out."), Not(HasSubstr("Well?"))));
  player.ui.handle({.code = Code::Click, .at = {1, 1}});
  EXPECT_THAT(player.text(), HasSubstr("Well?"));

  player.view.question.reset();
  player.ui.show_turn({});
  EXPECT_THAT(player.text(), AllOf(HasSubstr("It is cold."), Not(HasSubstr("The lamp"))));
  player.press(U'm');
  EXPECT_THAT(player.text(), AllOf(HasSubstr("Dusk"), HasSubstr("The lamp"), HasSubstr("Well?")));

  player.view.status = Status::Died;
  player.view.ending = Ending{.cause = "lost in the dark"};
  player.ui.show_turn({Passage{"", "You wander on."}});
  EXPECT_THAT(player.text(), AllOf(HasSubstr("You wander on."), Not(HasSubstr("play again"))));
  EXPECT_FALSE(player.press(Code::Enter));
  EXPECT_THAT(player.text(),
              AllOf(HasSubstr("THE END"), HasSubstr("Lost in the dark"), Not(HasSubstr("PEACE"))));
}

TEST(Passage, StopsExploringAndGivesWayToAScript) {
  Player player({80, 24});
  player.view.map[{20, 5}] = Terrain::Unknown;
  begin_tale(player);
  player.press(U'x');
  ASSERT_TRUE(player.ui.tick(0));
  player.view.hero.pos = {6, 5};
  player.ui.show_turn({Passage{"", "A bell rings."}});
  EXPECT_FALSE(player.ui.is_busy());
  EXPECT_THAT(player.text(), HasSubstr("A bell rings."));
  player.ui.show_turn({});
  EXPECT_TRUE(player.ui.only_plays());
}

TEST(Passage, IsHeardBeforeTheLevel) {
  Player player({80, 24}, {.modes = {&kMode}, .speaks = true});
  player.view.monsters = {marta({8, 5})};
  begin_tale(player);
  player.view.chapter->turns_left = 30;
  player.ui.show_turn({Passage{"Dusk", "The lamp is out.\nIt is late."}, Arrived{}});
  EXPECT_EQ(spoken_by(player), "Dusk\nThe lamp is out.\nIt is late.\nKeys: Enter go on.\n");
  player.press(Code::Enter);
  EXPECT_THAT(spoken_by(player),
              AllOf(HasSubstr("The Candle Warden: The Gate."), HasSubstr("Find the brass key."),
                    HasSubstr("30 turns left."), HasSubstr("Marta in view: 3 east.")));
}

TEST(Passage, AFilmShowsEveryLeafInAsManyBeatsAtAnySize) {
  std::optional<int> beats_elsewhere;
  for (const Size size : kBookSizes) {
    Player player(size, {.modes = {&kMode}, .filming = true});
    begin_tale(player);
    player.view.question = chat(numbered_words(300, "t"), 2);
    player.ui.show_turn({Passage{"", numbered_words(300)}});
    int beats = 0;
    int read = 0;
    int heard = 0;
    for (; player.ui.is_being_read(); player.ui.pass_a_beat(), ++beats) {
      read = read_on_in(player.text(), read);
      heard = read_on_in(player.text(), heard, "t");
    }
    EXPECT_EQ(read, 300);
    EXPECT_EQ(heard, 300);
    EXPECT_THAT(player.text(), HasSubstr("B0. B1."));
    EXPECT_EQ(beats, beats_elsewhere.value_or(beats));
    beats_elsewhere = beats;
  }
}

TEST(Talk, TheLongestShowsEveryWordAndEveryChoice) {
  constexpr int kWordsInAChoice = 50;
  for (const Size size : kBookSizes) {
    Player player(size);
    player.view.question = chat(numbered_words(700), 12, kWordsInAChoice);
    begin_tale(player);
    int read = read_on_in(player.text(), 0);
    for (int leaf = 0; leaf < 100 && read < 700; ++leaf) {
      EXPECT_FALSE(player.press(Code::Enter));
      read = read_on_in(player.text(), read);
    }
    EXPECT_EQ(read, 700);
    for (char key = 'A'; key <= 'L'; ++key) {
      player.press(Code::Down);
      EXPECT_EQ(read_on_in(player.text(), 0, {&key, 1}), kWordsInAChoice) << player.text();
      EXPECT_EQ(player.ui.lines_cut(), 0);
    }
    EXPECT_EQ(command_in(player.press(Code::Enter)), command_to_json(Choose{'L'}));
  }
}

TEST(Talk, IsAnsweredByACapitalOrAClickAndByNoStep) {
  Player player({80, 24});
  player.view.question = chat("Well?", 12);
  begin_tale(player);
  EXPECT_FALSE(player.press(Code::Enter));
  player.expect_steps_do_nothing();
  EXPECT_EQ(command_in(player.press(U'C')), command_to_json(Choose{'C'}));
  EXPECT_EQ(command_in(player.type(U"b\r")), command_to_json(Choose{'B'}));
  EXPECT_EQ(command_in(player.press(Code::Escape)), command_to_json(Answer{false}));
  const Pos under_selection = player.ui.frame().cursor.value() + Pos{6, 2};
  EXPECT_EQ(command_in(player.ui.handle({.code = Code::Click, .at = under_selection})),
            command_to_json(Choose{'D'}));
}

TEST(Chapter, ItsNameTaskAndTurnsAreOnThePlayScreenOrOneKeyAway) {
  for (const Size size : kSizes) {
    Player player(size);
    begin_tale(player);
    player.view.chapter->turns_left = 37;
    player.ui.show_turn({});
    EXPECT_THAT(player.text(), AllOf(HasSubstr("The Gate"), HasSubstr("Find the brass key."),
                                     testing::ContainsRegex("[Ll]eft 37")));
  }
  Player player(kLeastWindow);
  begin_tale(player);
  player.view.chapter->task =
      "Ask Marta for the oil, take it down to the cellar, and fill the lamp. Run.";
  player.ui.show_turn({});
  EXPECT_THAT(player.text(), HasSubstr("Your task: [@]"));
  player.press(U'@');
  EXPECT_THAT(player.text(), HasSubstr("Run."));
}

TEST(Chapter, IsInTheJsonOfAnAdventureAlone) {
  PlayerView view = hall();
  view.question = toll();
  EXPECT_THAT(view_to_json(view, {}), AllOf(Not(HasSubstr("chapter")), Not(HasSubstr("speaker"))));
  view.chapter = ChapterView{.name = "The Gate", .task = "Run.", .turns_left = 9};
  view.question = chat("Well?", 1);
  EXPECT_THAT(view_to_json(view, {Message{"One."}, Passage{"Dusk", "Two.\nThree."}}),
              AllOf(HasSubstr(R"("chapter":{"name":"The Gate","task":"Run.","turnsLeft":9})"),
                    HasSubstr(R"("speaker":"Marta")"),
                    HasSubstr(R"("messages":["One.","Two.","Three."])")));
}

TEST(AdventureKeys, RestartingAsksFirstAndOnlyWhereTheLevelAllows) {
  Player player({80, 24});
  begin_tale(player);
  EXPECT_FALSE(player.press(U'V'));
  player.expect_steps_do_nothing();
  EXPECT_EQ(command_in(player.press(Code::Enter)), command_to_json(Restart{}));
  EXPECT_EQ(std::ranges::count(player.ui.buttons(), "Restart", &Button::label), 1);

  player.view.mode = &kMode;
  player.ui.show_turn({Arrived{}});
  player.press(U'V');
  EXPECT_THAT(player.text(), HasSubstr("No command on V."));
  EXPECT_EQ(std::ranges::count(player.ui.buttons(), "Restart", &Button::label), 0);
}

TEST(AdventureKeys, TakeNothingFromAPresetOrFromKeysStoredWithoutThem) {
  for (const Preset& preset : all_presets()) {
    const std::string text = keymap_of(preset).text();
    std::string older;
    for (const std::string_view line : split(text, '\n')) {
      if (!line.starts_with("use ") && !line.starts_with("restart ")) (older += line) += '\n';
    }
    EXPECT_EQ(Keymap(older).text(), text) << preset.label;
    EXPECT_EQ(keymap_of(preset).key_for("restart"), "V") << preset.label;
  }
  const Keymap taken("veil V");
  EXPECT_EQ(taken.key_for("veil"), "V");
  EXPECT_EQ(taken.bound_to(action_with_id("restart")).size(), 1U);
}

TEST(AdventureKeys, AToolIsUsedAndAKeyIsOnlyCarried) {
  Player player({80, 24});
  player.view.pack = {item('a', Category::Key, "a brass key"), item('b', Category::Tool, "a bell")};
  begin_tale(player);
  EXPECT_EQ(command_in(player.type(U"ab")), command_to_json(Use{'b'}));
  EXPECT_EQ(command_in(player.type(U"ib\r")), command_to_json(Use{'b'}));
  player.type(U"ia");
  EXPECT_THAT(player.text(), AllOf(HasSubstr("Drop"), Not(HasSubstr("Use"))));
}

TEST(AdventureKeys, NothingOffersPhasingWhereThereIsNone) {
  Player player({120, 70});
  player.view.map[{6, 5}] = Terrain::StairsDown;
  player.view.map[{7, 5}] = Terrain::WardedWall;
  player.view.map[{8, 5}] = Terrain::Wall;
  begin_tale(player);
  for (const auto* keys : {U"?", U";", U";l", U";ll"}) {
    player.type(keys);
    EXPECT_THAT(player.text(), Not(testing::ContainsRegex("[Pp]hase|[Aa]mulet")));
    player.press(Code::Escape);
  }
  player.press(U'?');
  EXPECT_THAT(player.text(), AllOf(HasSubstr("Rest to heal"), HasSubstr("pulled lever")));
  player.press(Code::Escape);
  EXPECT_FALSE(player.press(U'J'));
  EXPECT_TRUE(player.ui.is_busy());
}

TEST(People, HaveNoHealthAndAreNoThreatAndANameTakesNoArticle) {
  Player player({120, 40});
  player.view.monsters = {marta({8, 5})};
  begin_tale(player);
  for (const auto* keys : {U"", U";", U"]"}) {
    player.type(keys);
    EXPECT_THAT(player.text(), AllOf(HasSubstr("Marta"), Not(HasSubstr("77"))));
    player.ui.show_turn({});
  }
  player.press(U'[');
  EXPECT_THAT(player.text(), HasSubstr("No enemy in sight."));

  player.view.monsters = {rat({8, 5}, Mood::Angered)};
  player.view.monsters[0].name = "Grendel";
  player.view.monsters[0].proper = true;
  player.press(U'x');
  player.ui.tick(0);
  EXPECT_THAT(player.text(), HasSubstr("Not with Grendel hunting you."));
}

TEST(Fixtures, EachHasASymbolOfItsOwnInEveryTheme) {
  for (const Theme* theme : all_themes()) {
    const Palette palette(*theme, false);
    for (const Terrain fixture : all_of<Terrain>()) {
      for (const Terrain other : all_of<Terrain>()) {
        if (fixture < Terrain::WardedWall || other == fixture) continue;
        EXPECT_NE(palette.symbol_of(fixture), palette.symbol_of(other)) << id_of(fixture);
      }
    }
  }
}

}  // namespace
}  // namespace rl::ui::by_hand
