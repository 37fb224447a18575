#include "base/number_runs.hpp"

#include <gtest/gtest.h>

namespace rl {
namespace {

TEST(NumberRuns, ARunIsWrittenOnceAndReadBackWhole) {
  const std::vector numbers = {1, 1, 1, -2, 0, INT32_MIN, INT32_MAX, INT32_MAX};
  EXPECT_EQ(runs_of(numbers), "1*3 -2 0 -2147483648 2147483647*2");
  EXPECT_EQ(numbers_in_runs(runs_of(numbers), 8), numbers);
  EXPECT_EQ(numbers_in_runs(runs_of({}), 0), std::vector<int>());
}

TEST(NumberRuns, AnythingElseIsRefused) {
  for (const char* text : {" 1", "1 ", "1  2", "1-2", "1,2", "x", "*3", "1*", "1*0", "1*-1",
                           "1*2*3", "2147483648", "1*9", "1*8 2", "1*2147483647"})
    EXPECT_FALSE(numbers_in_runs(text, 8)) << text;
}

}  // namespace
}  // namespace rl
