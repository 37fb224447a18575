#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/session.hpp"
#include "base/random.hpp"
#include "records/open_run.hpp"

namespace rl {

// Opens runs, new or unfinished, and keeps the open one saved.
class RunStore {
 public:
  // What to do when no seed is named. The seat's own run comes before a later one.
  enum class Unseeded : std::uint8_t { StartAfresh, ResumeLatest };

  RunStore(Archive archive, std::uint64_t entropy, bool wizard)
      : archive_(archive), dice_(Rng::stream(entropy, "seeds")), wizard_(wizard) {}

  void set_clock(std::int64_t unix_seconds) { clock_ = unix_seconds; }
  void set_seat(Seat seat) { seat_ = std::move(seat); }

  // A mode and seed that have an unfinished run resume it, unless another calling is named. On an
  // error the open run stays open.
  Result<Session> open(GameOptions options, Unseeded unseeded);
  Result<Session> resume(std::string_view run_id);
  void close() { run_.reset(); }

  std::string fresh_seed();

  // Null while none is open.
  const OpenRun* run() const { return run_.get(); }

  // Of a run just resumed: what came before the messages that its session opens with.
  std::vector<Message> earlier_messages() const;

  void note(const Session& session);
  std::optional<Error> save(const Session& session, std::string_view player);

 private:
  Result<Session> take_up(RunRecord wanted, std::string level, std::optional<Session> fresh);
  // What an unfinished run must share with the one that is wanted, besides its rules and level.
  struct Likeness {
    bool seed = false;
    bool calling = false;
  };
  std::optional<RunSummary> latest_run_like(const RunRecord& wanted, Likeness likeness) const;
  bool is_free(const RunRecord& record) const;

  Archive archive_;
  Rng dice_;
  bool wizard_;
  std::int64_t clock_ = 0;
  Seat seat_;
  std::unique_ptr<OpenRun> run_;
};

}  // namespace rl
