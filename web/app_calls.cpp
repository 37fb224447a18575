#include "app_calls.hpp"

#include "app/css_color.hpp"
#include "base/table.hpp"
#include "base/text.hpp"
#include "base/to_json.hpp"
#include "page_storage.hpp"

namespace rl::web {
namespace {

using Answer = Result<std::string>;

Size window_in(Arguments& arguments) {
  return {arguments.number<int>("columns"), arguments.number<int>("rows")};
}

Seat seat_in(Arguments& arguments) {
  Seat seat{.own = whole_number(arguments.text("ownSeed"))};
  const std::string others = arguments.text("otherSeeds");
  for (const std::string_view digits : split(others, ' ')) {
    if (const auto seed = whole_number(digits)) seat.others.push_back(*seed);
  }
  return seat;
}

std::optional<DraftStart> start_in(Arguments& arguments) {
  DraftStart start{.depth = arguments.number<int>("depth"), .shows_pages = arguments.flag("pages")};
  if (arguments.flag("onCell"))
    start.cell = {arguments.number<int>("x"), arguments.number<int>("y")};
  return start.depth > 0 ? std::optional(start) : std::nullopt;
}

Answer done_unless(const std::optional<Error>& error) { return error ? failure(*error) : Answer(); }

// A list crosses as lines, each with its newline.
template <class Item>
std::string lines_of(const std::vector<Item>& items, std::string (*line_of)(const Item&)) {
  std::string lines;
  for (const Item& item : items) lines += line_of(item) + '\n';
  return lines;
}

std::string row_line(const std::string& row) { return row; }

std::string grid_line(Size grid) {
  return fmt::format(R"({{"columns":{},"rows":{}}})", grid.width, grid.height);
}

std::string button_line(const TouchButton& button) {
  const std::string pad =
      button.pad ? fmt::format("[{},{}]", button.pad->x, button.pad->y) : "null";
  return fmt::format(R"({{"label":{},"pad":{},"folds":{}}})", to_json(button.label), pad,
                     button.folds);
}

std::string event_line(const HostEvent& event) {
  return fmt::format(R"({{"kind":"{}","detail":{}}})", event.kind, event.json);
}

std::string request_line(const HostRequest& request) {
  constexpr std::string_view kKinds[] = {"copy", "saveFile", "pickFile", "copyLink",
                                         "openWorkshop"};
  return fmt::format(R"({{"kind":"{}","name":{},"text":{}}})", kKinds[index_of(request.kind)],
                     to_json(request.name), to_json(request.text));
}

std::string cue_line(const SoundCue& cue) {
  return fmt::format(R"({{"voice":"{}","loudness":{},"east":{},"muffled":{}}})", id_of(cue.voice),
                     cue.loudness, cue.offset.x, cue.muffled);
}

// A call with nothing to say in return.
struct Order {
  std::string_view id;
  void (*run)(App& app, Arguments& in);
};

constexpr Order kOrders[] = {
    {"resize", [](App& app, Arguments& in) { app.resize(window_in(in)); }},
    {"redraw", [](App& app, Arguments&) { app.redraw(); }},
    {"inform", [](App& app, Arguments& in) { app.inform(in.text("news")); }},
    {"followDraft",
     [](App& app, Arguments& in) { app.follow_draft(in.text("level"), start_in(in)); }},
    {"setClock", [](App& app, Arguments& in) { app.set_clock(in.number("unixSeconds")); }},
    {"tick", [](App& app, Arguments& in) { app.tick(in.number("now")); }},
    {"save", [](App& app, Arguments&) { app.save(); }},
    {"pressButton",
     [](App& app, Arguments& in) {
       app.controls().press_button(in.text("label"), in.number("now"), in.flag("held"));
     }},
    {"showInTheme", [](App& app, Arguments& in) { app.controls().show_in_theme(in.text("id")); }},
    {"setGraphics", [](App& app, Arguments& in) { app.controls().set_graphics(in.text("word")); }},
    {"setTextScale",
     [](App& app, Arguments& in) { app.controls().set_text_scale(in.text("scale")); }},
    {"chooseArrows", [](App& app, Arguments& in) { app.controls().choose_arrows(in.flag("on")); }},
    {"chooseSound", [](App& app, Arguments& in) { app.controls().choose_sound(in.flag("on")); }},
    {"suggestSound", [](App& app, Arguments& in) { app.controls().suggest_sound(in.flag("on")); }},
    {"setLoading", [](App& app, Arguments& in) { app.data().set_loading(in.flag("loading")); }},
    {"openFile", [](App& app, Arguments& in) { app.data().open_file(in.text("bytes")); }},
    {"setStorageTrouble",
     [](App& app, Arguments& in) { app.data().set_storage_trouble(in.optional("reason")); }},
    {"storageChanged", [](App& app, Arguments&) { app.data().storage_changed(); }},
    {"claimLost", [](App& app, Arguments&) { app.data().claim_lost(); }},
    {"catchUp", [](App& app, Arguments&) { app.data().catch_up(); }},
};

struct Question {
  std::string_view id;
  Answer (*run)(App& app, Arguments& in);
};

constexpr Question kQuestions[] = {
    {"nextTick",
     [](App& app, Arguments&) -> Answer {
       const std::optional<Millis> due = app.next_tick();
       return due ? std::to_string(*due) : "";
     }},
    {"takeSpeech", [](App& app, Arguments&) -> Answer { return app.take_speech(); }},
    {"screen", [](App& app, Arguments&) -> Answer { return lines_of(app.screen(), row_line); }},
    {"takeHostRequests",
     [](App& app, Arguments&) -> Answer {
       return lines_of(app.take_host_requests(), request_line);
     }},
    {"wantsCharacter",
     [](App& app, Arguments& in) -> Answer {
       return fmt::to_string(app.controls().wants_character(in.number<char32_t>("codePoint")));
     }},
    {"takesText",
     [](App& app, Arguments&) -> Answer { return fmt::to_string(app.controls().takes_text()); }},
    {"scrolls",
     [](App& app, Arguments&) -> Answer { return fmt::to_string(app.controls().scrolls()); }},
    {"buttons",
     [](App& app, Arguments&) -> Answer {
       return lines_of(app.controls().buttons(), button_line);
     }},
    {"wantedGrid",
     [](App& app, Arguments&) -> Answer {
       return fmt::format(R"({{"least":{},"desktop":{}}})",
                          grid_line(app.controls().wanted_window()),
                          grid_line(app.controls().desktop_window()));
     }},
    {"pageColor",
     [](App& app, Arguments&) -> Answer { return css_of(app.controls().page_color()); }},
    {"textScale", [](App& app, Arguments&) -> Answer { return app.controls().text_scale(); }},
    {"showsArrows",
     [](App& app, Arguments&) -> Answer { return fmt::to_string(app.controls().shows_arrows()); }},
    {"soundIsOn",
     [](App& app, Arguments&) -> Answer { return fmt::to_string(app.controls().sound_is_on()); }},
    {"takeCues",
     [](App& app, Arguments&) -> Answer { return lines_of(app.controls().take_cues(), cue_line); }},
    {"exportData", [](App& app, Arguments&) -> Answer { return app.data().export_data(); }},
    {"importData", [](App& app, Arguments& in) { return app.data().import_data(in.text("text")); }},
    {"watch",
     [](App& app, Arguments& in) { return done_unless(app.data().watch(in.text("cast"))); }},
    {"view", [](App& app, Arguments&) -> Answer { return app.script().view(); }},
    {"act", [](App& app, Arguments& in) -> Answer { return app.script().act(in.text("command")); }},
    {"newGame",
     [](App& app, Arguments& in) { return done_unless(app.script().new_game(in.game())); }},
    {"takeHostEvents",
     [](App& app, Arguments&) -> Answer {
       return lines_of(app.script().take_events(), event_line);
     }},
};

}  // namespace

Result<App> start_app(Arguments& arguments) {
  static PageStorage storage;
  const AppOptions options{.game = arguments.game(),
                           .name = arguments.text("name"),
                           .pictures = arguments.words("pictures"),
                           .speaks = true,
                           .reduced_motion = arguments.flag("reducedMotion"),
                           .touch = arguments.flag("touch"),
                           .is_draft = arguments.flag("isDraft"),
                           .can_exit = false,
                           .can_pick_files = true,
                           .has_workshop = arguments.flag("hasWorkshop"),
                           .has_sound = true,
                           .page_address = arguments.text("pageAddress"),
                           .entropy = arguments.number<std::uint64_t>("entropy"),
                           .unix_seconds = arguments.number("unixSeconds"),
                           .storage = arguments.flag("stored") ? &storage : nullptr,
                           .seat = seat_in(arguments)};
  Result<App> app = App::start(options, window_in(arguments));
  if (app) app->script().collect_events();
  return app;
}

Result<std::string> call_app(App& app, std::string_view name, Arguments& arguments) {
  if (const Question* question = row_with_id(kQuestions, name))
    return question->run(app, arguments);
  const Order* order = row_with_id(kOrders, name);
  if (order == nullptr) return failure(fmt::format("the wasm file has no call named {}", name));
  order->run(app, arguments);
  return {};
}

}  // namespace rl::web
