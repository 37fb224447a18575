#include "commands/sim_command.hpp"

#include <utility>

#include "base/text.hpp"
#include "commands/sim_report.hpp"
#include "platform/platform.hpp"

namespace rl::native {
namespace {

// Drawn with carriage returns alone, which even a dumb terminal obeys, and wiped at the end.
class ProgressBar {
 public:
  explicit ProgressBar(int total) : total_(total) { show(0); }

  void show(int done) {
    const int percent = 100 * done / total_;
    if (std::exchange(percent_, percent) == percent) return;
    std::string bar(kCells * percent / 100, '#');
    bar.resize(kCells, '.');
    write_text(stderr, fmt::format("\r[{}] {:>3}%", bar, percent));
  }

  static void wipe() { write_text(stderr, '\r' + std::string(kWidth, ' ') + '\r'); }

 private:
  static constexpr int kCells = 25;
  static constexpr int kWidth = kCells + std::string_view("[] 100%").size();

  int total_;
  int percent_ = -1;
};

std::vector<BotOutcome> simulate_with_progress(const Simulation& simulation) {
  if (!is_terminal(stderr)) return simulate(simulation);
  ProgressBar bar(simulation.games);
  std::vector<BotOutcome> outcomes = simulate(simulation, [&](int done) { bar.show(done); });
  ProgressBar::wipe();
  return outcomes;
}

}  // namespace

Exit print_simulation(const Simulation& simulation, bool as_json) {
  if (!has_bot(*simulation.mode, simulation.style))
    return fail(Exit::Usage, {fmt::format("no bot plays {}", simulation.mode->id)});
  const SimReport report = report_on(simulate_with_progress(simulation), simulation.first_seed);
  return print(as_json ? report_as_json(report) : report_as_text(report)).value_or(Exit::Success);
}

}  // namespace rl::native
