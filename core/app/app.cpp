#include "app/app.hpp"

#include <utility>

#include "app/session.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "base/to_json.hpp"
#include "term/key_decoder.hpp"
#include "term/painter.hpp"
#include "ui/ui.hpp"

namespace rl {
namespace {

// Six digits: short enough to read out to a friend.
constexpr int kLeastFreshSeed = 100'000;
constexpr int kGreatestFreshSeed = 999'999;

std::string no_game_line() { return error_line({"no game is open"}); }

}  // namespace

struct App::Parts {
  Parts(const AppOptions& options, Size window)
      : ui({.modes = available_modes(),
            .name = options.name,
            .ascii = options.display.ascii,
            .can_exit = options.can_exit},
           window),
        painter(options.display.color),
        seeds(Rng::stream(options.entropy, "seeds")),
        wizard(options.wizard) {}

  void press(const std::vector<Key>& keys) {
    for (const Key key : keys) {
      if (exit_requested) return;
      const std::optional<ui::Request> request = ui.handle(key);
      if (request) std::visit([this](const auto& wish) { carry_out(wish); }, *request);
      paint_due = true;
    }
  }

  void carry_out(const Command& command) {
    session->play(command);
    show_turn();
  }

  void carry_out(const ui::NewGame& request) {
    const bool again = session && session->view().mode == request.mode;
    open_game({.mode = std::string(request.mode->id), .level = again ? level : std::nullopt});
  }

  void carry_out(ui::LeaveGame /*request*/) {
    ui.show_title();
    session.reset();
  }

  void carry_out(ui::Exit /*request*/) { exit_requested = true; }

  std::optional<Error> open_game(GameOptions game) {
    if (!game.seed) game.seed = fresh_seed();
    Result<Session> started = Session::start(game, wizard);
    if (!started) return started.error();
    session = std::move(*started);
    level = std::move(game.level);
    ui.show_game(session->view(), session->events());
    paint_due = true;
    ended = false;
    announce_messages();
    return std::nullopt;
  }

  std::string fresh_seed() {
    return std::to_string(seeds.between(kLeastFreshSeed, kGreatestFreshSeed));
  }

  void show_turn() {
    if (ended) return;  // A script may go on sending commands, but the story is over.
    ended = session->view().ending.has_value();
    ui.show_turn(session->events());
    paint_due = true;

    announce_messages();
    announce_view("turn");
    if (ended) announce_view("end");
  }

  void announce_messages() {
    if (!collecting_notices) return;
    for (const Event& event : session->events()) {
      const auto* message = std::get_if<Message>(&event);
      if (message != nullptr) notices.push_back({"message", to_json("text", message->text)});
    }
  }

  void announce_view(std::string_view kind) {
    if (collecting_notices) notices.push_back({kind, session->view_line()});
  }

  std::optional<Session> session;
  std::optional<std::string> level;  // Of the open game, so that it can be played again.
  ui::Ui ui;
  term::KeyDecoder decoder;
  term::Painter painter;
  Rng seeds;
  bool wizard;
  std::vector<Notice> notices;
  bool collecting_notices = false;
  bool paint_due = true;
  bool ended = false;
  bool exit_requested = false;
};

Result<App> App::start(const AppOptions& options, Size window) {
  auto parts = std::make_unique<Parts>(options, window);
  if (options.game.mode || options.game.seed || options.game.level) {
    if (const std::optional<Error> error = parts->open_game(options.game)) return *error;
  }
  return App(std::move(parts));
}

App::App(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
App::App(App&& other) noexcept = default;
App& App::operator=(App&& other) noexcept = default;
App::~App() = default;

void App::input(std::string_view bytes, Millis now) {
  parts_->press(parts_->decoder.feed(bytes, now));
}

void App::resize(Size window) {
  parts_->ui.resize(window);
  redraw();  // Terminals reflow or crop what they held, each in its own way.
}

void App::redraw() {
  parts_->painter.forget();
  parts_->paint_due = true;
}

std::optional<Millis> App::next_tick() const { return parts_->decoder.deadline(); }

void App::tick(Millis now) { parts_->press(parts_->decoder.expire(now)); }

std::string App::take_output() {
  if (!std::exchange(parts_->paint_due, false)) return {};
  return parts_->painter.paint(parts_->ui.frame());
}

bool App::exit_requested() const { return parts_->exit_requested; }

std::vector<std::string> App::screen() {
  const Grid<Cell>& cells = parts_->ui.frame().cells;
  std::vector<std::string> rows(cells.height());
  for (const Pos at : cells.bounds()) append_utf8(rows[at.y], cells[at].character);
  return rows;
}

std::string App::view() const {
  return parts_->session ? parts_->session->view_line() : no_game_line();
}

std::string App::act(std::string_view command_json) {
  std::optional<Session>& session = parts_->session;
  if (!session) return no_game_line();
  const int played_before = session->commands_played();
  std::string reply = session->reply_to(command_json);
  if (session->commands_played() != played_before) parts_->show_turn();
  return reply;
}

std::optional<Error> App::new_game(const GameOptions& options) {
  return parts_->open_game(options);
}

void App::collect_notices() { parts_->collecting_notices = true; }

std::vector<Notice> App::take_notices() { return std::exchange(parts_->notices, {}); }

}  // namespace rl
