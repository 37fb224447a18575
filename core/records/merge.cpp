#include "records/merge.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

namespace rl {
namespace {

// The stored copies of one run, each under an id of its own.
class Family {
 public:
  // Unless it is `claimed`, another window may be playing any of them, and they are only added to.
  Family(Archive archive, const NamesById& names, bool claimed)
      : archive_(archive), claimed_(claimed) {
    for (const auto& named : names) load(named.first, named.second);
  }

  // Returns whether it was news.
  Result<bool> take_in(RunCopy copy) {
    const auto has_it = [&](const Member& member) { return includes(member.copy, copy); };
    if (std::any_of(members_.begin(), members_.end(), has_it)) return false;

    const auto behind = std::find_if(members_.begin(), members_.end(), [&](const Member& member) {
      return includes(copy, member.copy);
    });
    const bool is_news =
        behind == members_.end() || behind->copy.record.commands < copy.record.commands;
    if (!is_news && !claimed_) return false;

    const bool goes_on = claimed_ && is_news && behind != members_.end() && !behind->copy.loss;
    const std::string id = goes_on ? behind->id : free_id(copy.record.summary.id);
    RunFiles& files = files_.try_emplace(id, archive_, id).first->second;
    if (auto error = store(files, copy, goes_on ? &behind->copy : nullptr)) return failure(*error);
    if (goes_on) members_.erase(behind);
    members_.push_back({id, std::move(copy)});
    return is_news;
  }

  void drop_the_overtaken() {
    for (auto member = members_.begin(); claimed_ && member != members_.end();) {
      const auto overtakes = [&](const Member& other) {
        return other.id != member->id && includes(other.copy, member->copy);
      };
      if (std::none_of(members_.begin(), members_.end(), overtakes)) {
        ++member;
        continue;
      }
      RunFiles files = RunFiles::of(archive_, member->id);
      member->copy.game ? files.remove_save() : files.remove_result();
      member = members_.erase(member);
    }
  }

 private:
  struct Member {
    std::string id;
    RunCopy copy;
  };

  void load(const std::string& id, const std::vector<std::string>& names) {
    RunFiles files(archive_, id, names);
    if (files.latest_record() == nullptr && files.troubles().empty()) return;
    for (RunCopy& copy : copies_in(files)) members_.push_back({id, std::move(copy)});
    files_.emplace(id, std::move(files));
  }

  std::string free_id(const std::string& first_id) const {
    std::string id = first_id;
    for (int number = 2; files_.contains(id); ++number) id = branch_id(first_id, number);
    return id;
  }

  // `earlier` is what the files hold now, if anything.
  static std::optional<Error> store(RunFiles& files, const RunCopy& copy, const RunCopy* earlier) {
    RunRecord record = copy.record;
    record.summary.id = files.id();
    // What has been sealed here already stays as it is, since the older snapshots count on it.
    if (const RunRecord* local = earlier != nullptr ? files.latest_record() : nullptr) {
      record.sealed_logs = local->sealed_logs;
      record.log_tail.erase(0, earlier->record.log_tail.size() - local->log_tail.size());
    }
    if (!copy.level.empty()) {
      if (auto error = files.write_level(copy.level)) return error;
    }
    return copy.game ? files.write_save(record, *copy.game) : files.write_result(record);
  }

  Archive archive_;
  bool claimed_;
  std::map<std::string, RunFiles> files_;  // By id.
  std::vector<Member> members_;
};

std::optional<Error> merge_copies(Family family, std::vector<RunCopy>& copies, Merged& merged) {
  // The farthest on first, so that none is stored only to be overtaken.
  std::ranges::stable_sort(copies, std::greater(),
                           [](const RunCopy& copy) { return copy.record.commands; });
  for (RunCopy& copy : copies) {
    int& tally = copy.game ? merged.unfinished : merged.finished;
    const Result<bool> is_news = family.take_in(std::move(copy));
    if (!is_news) return is_news.error();
    ++(*is_news ? tally : merged.known);
  }
  family.drop_the_overtaken();
  return std::nullopt;
}

}  // namespace

Result<Merged> merge_runs(Archive archive, std::vector<RunCopy> incoming) {
  std::map<std::string, std::vector<RunCopy>> by_first_id;
  for (RunCopy& copy : incoming) {
    std::vector<RunCopy>& copies = by_first_id[copy.record.summary.id];
    copies.push_back(std::move(copy));
  }
  std::map<std::string, NamesById> stored;
  for (auto& [id, names] : names_by_id(archive.storage))
    stored[first_id_of(id)].emplace(id, std::move(names));

  Merged merged;
  for (auto& [first_id, copies] : by_first_id) {
    const std::string key = key_of(copies.front().record);
    const bool claimed = archive.storage.claim(key);
    const auto error = merge_copies(Family(archive, stored[first_id], claimed), copies, merged);
    if (claimed) archive.storage.release(key);
    if (error) return failure(*error);
  }
  return merged;
}

}  // namespace rl
