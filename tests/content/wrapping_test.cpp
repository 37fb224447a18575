#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "base/random.hpp"
#include "content/level_file/lines.hpp"
#include "documents.hpp"

namespace rl::level_file {
namespace {

const std::string kPlainFiles[] = {
    "#######\n#@.$.>#\n#######",
    "title: Cave\n>: exit, sign <code>Out</code>\n#######\n>@.`~.#\n#######",
    "intro: One,\ntwo.\n\n== item: pin ==\nlike: key\n\n== level ==\n#####\n#@.>#\n#####"};

std::vector<std::string> wrappings_of(const std::string& text) {
  const std::string fenced = "```\n" + text + "\n```";
  return {fenced,
          "~~~\n" + text + "\n~~~",
          "````text\n" + text + "\n````\n",
          "\"\"\"\n" + text + "\n\"\"\"",
          "```\n" + text,
          text + "\n```",
          "```" + text + "```",
          "`" + text + "`",
          "\"" + text + "\"",
          "```rushlight level\n" + text + "\n```",
          "**Level:**\n" + fenced + "\n- `@` is you\n@bob",
          "Try this: ```\n" + text + "\n```",
          "Sure! Here it is:\n\n" + fenced + "\n\nNote: it is hard :)\n```sh\nrushlight x\n```",
          with_each_line("> ", text),
          with_each_line(">", text),
          with_each_line(">> > ", text),
          "Subject: Re: cave\n\nOn Monday, Ann wrote:\n" + with_each_line("> ", text) + "--\nBo",
          with_each_line("> ", fenced),
          "```\n" + with_each_line("> ", text) + "```",
          with_each_line("`", text, "`"),
          with_each_line("  \"", text, "\","),
          with_each_line("", text, "<br>"),
          with_each_line("\x1b[1;32m", text, "\x1b[0m"),
          "<pre>" + text + "</pre>",
          "<p>Look</p>\n<pre class=\"a\"><code>\n" + text + "\n</code></pre>",
          "My level [CODE]\n" + text + "\n[/CODE] Enjoy"};
}

TEST(Wrapping, ComesOffAndLeavesTheSameFile) {
  for (const std::string& text : kPlainFiles) {
    EXPECT_EQ(unwrapped(text), text);
    for (const std::string& wrapped : wrappings_of(text))
      EXPECT_EQ(as_pasted(wrapped), as_pasted(text)) << wrapped;
  }
}

TEST(Wrapping, MayBeRoundOnlyAPartOfTheFile) {
  for (const std::string text :
       {"title: a\n```\n####\n#@>#\n```\nHave fun!", "```\ntitle: a\n```\n####\n#@>#",
        "---\ntitle: a\n---\n####\n#@>#", "title: a\n`####`\n`#@>#`", "title: a\n> ####\n> #@>#",
        "```\n####\n#@>#\n```\ntitle: a", "```\ntitle: a\n####\n#@>#\n```\nE: an emu"})
    EXPECT_EQ(as_pasted(text), "{title=a}####/#@>#/") << text;
  EXPECT_EQ(as_pasted("== level ==\n```\n@>\n```\n== level ==\nx: orc\n```\n@x\n```"),
            "[level ]@>/[level ](x=orc)@x/");
}

TEST(Wrapping, LeavesEveryLineAndColumnWhereItWas) {
  EXPECT_EQ(unwrapped("Hello there\r\n> ```\r\n> Titel: x\r\n> #@>#\r\n> ```\r\n"),
            "\n\n  Titel: x\n  #@>#");
}

TEST(Wrapping, WasPartOfThePictureInAStoredRun) {
  EXPECT_EQ(outline_of("```\n#@>#\n```", Reading::AsStored), "``` /#@>#/``` /");
}

TEST(Wrapping, OfDamagedTextGivesWhatReadsTheSameOnceStored) {
  constexpr std::string_view kDamage = "@#:\n\n\t `~>=-|<[/\"aE";
  Rng rng = Rng::stream(1, "wrapping");
  int accepted = 0;
  for (int trial = 0; trial < 500; ++trial) {
    const std::vector<std::string> wrappings = wrappings_of(rng.pick(kPlainFiles));
    std::string text = rng.pick(wrappings);
    for (int i = 0; i < 2; ++i) {
      const int at = rng.below(static_cast<int>(text.size()));
      text[at] = rng.pick(kDamage);
    }
    const std::string stored = unwrapped(text);
    ASSERT_EQ(unwrapped(stored), stored) << text;
    const std::string fresh = outline_of(stored, Reading::Fresh);
    if (fresh.starts_with("line ")) continue;
    ++accepted;
    ASSERT_EQ(outline_of(stored, Reading::AsStored), fresh) << text;
  }
  EXPECT_GT(accepted, 100);
}

}  // namespace
}  // namespace rl::level_file
