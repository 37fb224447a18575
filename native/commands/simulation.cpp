#include "commands/simulation.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <system_error>
#include <thread>

namespace rl::native {
namespace {

int threads_for(const Simulation& simulation) {
  const int cores = static_cast<int>(std::thread::hardware_concurrency());
  return std::min(simulation.jobs > 0 ? simulation.jobs : cores, simulation.games);
}

// Calls `work` on this thread and on up to count - 1 others, and waits for them all.
void run_on_threads(int count, const std::function<void()>& work) {
  std::vector<std::thread> others;
  try {
    while (std::ssize(others) < count - 1) others.emplace_back(work);
  } catch (const std::system_error&) {
    // The system has no more to give. Those that did start share the work.
  }
  work();
  for (std::thread& other : others) other.join();
}

}  // namespace

std::vector<BotOutcome> simulate(const Simulation& simulation,
                                 const std::function<void(int games_done)>& on_progress) {
  std::vector<BotOutcome> outcomes(simulation.games);
  std::atomic<int> next_game = 0;
  std::mutex reporting;
  int games_done = 0;
  run_on_threads(threads_for(simulation), [&] {
    for (int game = next_game++; game < simulation.games; game = next_game++) {
      outcomes[game] = simulate_game(*simulation.mode, simulation.first_seed + game,
                                     simulation.style, simulation.skills, simulation.terms);
      const std::lock_guard lock(reporting);
      if (on_progress) on_progress(++games_done);
    }
  });
  return outcomes;
}

}  // namespace rl::native
