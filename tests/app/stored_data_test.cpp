#include <gmock/gmock.h>

#include "records/settings.hpp"
#include "records/stored_runs.hpp"
#include "support/visit.hpp"
#include "ui/keys/actions.hpp"
#include "ui/keys/key_changes.hpp"

namespace rl {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

// From the title screen, and back to it.
void add_key_for_waiting(Visit& visit, std::string_view key) {
  visit.choose_from_more("Settings");
  visit.choose("Change keys");
  visit.choose("Wait a turn");
  visit.choose("Add a key");
  visit.type(key);
  for (int screen = 0; screen < 4; ++screen) visit.escape();
}

std::string stored_keys_for_waiting(Storage& storage) {
  const Settings settings = read_settings(storage).value();
  return ui::Keymap(row_with_id(settings, ui::kKeysSetting)->value)
      .keys_of(ui::action_with_id("wait"));
}

TEST(StoredSettings, KeysBoundInTwoWindowsAreBothKept) {
  MemoryStorage storage;
  write_setting(storage, {"keys", "wait ."});
  Visit first(storage, {});
  Visit second(storage, {});
  add_key_for_waiting(first, "é");
  add_key_for_waiting(second, "ü");
  EXPECT_EQ(stored_keys_for_waiting(storage), ". ü é");
}

TEST(StoredSettings, AKeyTakenInBothWindowsLeavesNoCommandWithout) {
  const ui::Keymap merged = ui::with_key_changes(ui::Keymap("search é"), {}, ui::Keymap("rest é"));
  EXPECT_EQ(merged.key_for("rest"), "é");
  EXPECT_EQ(merged.key_for("search"), "s");
}

TEST(StoredSettings, ImportedOnesApplyAtOnceAndOutliveTheNextChange) {
  MemoryStorage there;
  write_setting(there, {"keys", "wait é"});
  write_setting(there, {"theme", "light"});
  Visit source(there, {});
  source.app.controls().set_text_scale("1.3");

  MemoryStorage here;
  Visit visit(here, {});
  ASSERT_TRUE(visit.app.data().import_data(source.app.data().export_data().value()));
  EXPECT_EQ(visit.app.controls().page_color(), source.app.controls().page_color());
  EXPECT_EQ(visit.app.controls().text_scale(), "1.3");
  add_key_for_waiting(visit, "ü");
  EXPECT_EQ(stored_keys_for_waiting(here), "é ü");
}

TEST(StoredSettings, TheGreenScreenGoesBackToTheChosenTheme) {
  MemoryStorage storage;
  write_setting(storage, {"theme", "light"});
  Visit visit(storage, {});
  const Color light = visit.app.controls().page_color();
  visit.type("C");
  EXPECT_NE(visit.app.controls().page_color(), light);

  Visit later(storage, {});
  EXPECT_EQ(later.app.controls().page_color(), visit.app.controls().page_color());
  for (Visit* each : {&visit, &later}) {
    each->type("C");
    EXPECT_EQ(each->app.controls().page_color(), light);
  }
}

TEST(StoredData, WhatAnExportOrAnImportLeavesOutIsTold) {
  MemoryStorage there;
  write_setting(there, {"theme", "light"});
  const std::string backup = Visit(there, {}).app.data().export_data().value();

  MemoryStorage here;
  here.write("maze-2-0.save0.json", "");
  here.write("settings.json", "{");
  Visit visit(here, {});
  EXPECT_THAT(visit.app.data().import_data(backup).value(),
              testing::ContainsRegex("settings were not imported.*Remove that file"));
  EXPECT_THAT(visit.type("E"), testing::AllOf(HasSubstr("maze-2-0.save0.json"),
                                              HasSubstr("settings.json"), HasSubstr("Keep the")));
  EXPECT_THAT(visit.app.take_host_requests(), SizeIs(1));
}

TEST(StoredData, NoExportIsMadeOfHalfAStore) {
  MemoryStorage storage;
  Visit visit(storage, {});
  visit.app.data().set_loading(true);
  EXPECT_THAT(visit.type("E"), HasSubstr("still loading"));
  EXPECT_THAT(visit.app.take_host_requests(), IsEmpty());
}

TEST(StoredData, AReopenedRunHasItsRecentMessages) {
  MemoryStorage storage;
  const AppOptions options{
      .game = {.seed = "1", .level = "a: 11 gold\nb: 12 gold\nc: 13 gold\nd: 14 gold\n@abcd.>"}};
  Visit(storage, options).type("llll");
  const std::string history = Visit(storage, options).type("m");
  for (const char* pile : {"11 gold", "12 gold", "13 gold", "14 gold"})
    EXPECT_THAT(history, HasSubstr(pile));
}

TEST(StoredData, ARunIsDeletedFromHistoryOnlyOnceConfirmed) {
  MemoryStorage storage;
  {
    Visit player(storage, {.game = {.seed = "1", .level = "@.>"}});
    for (int count = 0; count < 90; ++count)
      player.app.script().act(R"({"do":"answer","yes":true})");
    player.app.script().act(R"({"do":"quit"})");
  }
  ASSERT_THAT(storage.list(), SizeIs(3));
  Visit stale(storage, {});
  Visit visit(storage, {});
  visit.choose_from_more("History");
  visit.type("\r");
  EXPECT_THAT(visit.choose("Delete"), HasSubstr("Delete this run?"));
  EXPECT_THAT(visit.type("\r"), Not(HasSubstr("No run has ended")));
  visit.type("\r");
  visit.choose("Delete");
  EXPECT_THAT(visit.choose("Delete it"), HasSubstr("No run has ended"));

  stale.choose_from_more("History");
  stale.type("\r");
  EXPECT_THAT(stale.choose("Watch it"), HasSubstr("no longer stored"));
  EXPECT_THAT(storage.list(), IsEmpty());
}

}  // namespace
}  // namespace rl
