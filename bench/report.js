// Takes every measure and prints the table of docs/performance.md. scripts/bench runs it.
import { readFile, writeFile } from "node:fs/promises";
import { cpus, loadavg, type } from "node:os";
import { parseArgs } from "node:util";
import { measureInBrowser } from "./browser.js";
import { carefulHeist, deepestGame, peakMemory, runAgainst, runBenchmarks } from "./native.js";
import { tableOf } from "./table.js";
import { secondsInWasm } from "./wasm.js";

const DOC = "docs/performance.md";
const TABLE_IN_DOC = /(?<=<!-- figures -->\n).*(?=<!-- end of figures -->)/s;

function say(progress) {
  console.error(`==> ${progress}`);
}

const { write, against, repeats } = parseArgs({
  options: { write: { type: "boolean" }, against: { type: "string" }, repeats: { type: "string" } },
}).values;
const [load] = loadavg();

say("Measuring natively");
const native = runBenchmarks(repeats);
const baseline = against && runAgainst(against, repeats);
const game = deepestGame();
say("Measuring in Node");
const wasmSeconds = await secondsInWasm(game);
say("Measuring in Chromium");
const browser = await measureInBrowser(game, carefulHeist());
const nativeBytes = await peakMemory(game, browser.lateExport);

const { games, turns, deepest } = native("rules");
const roused = native("roused/letters");
const report = `${tableOf({ native, baseline, wasmSeconds, browser, nativeBytes })}

| Measured with | |
|---|---|
| Machine | ${cpus()[0].model.trim()}, ${cpus().length} cores, ${type()}; load ${load.toFixed(1)} at the start |
| Software | ${native.compiler}, Node ${process.versions.node}, Chromium ${browser.version} |
| Play | ${games} games, ${turns.toLocaleString("en")} turns, down to depth ${deepest}; ${browser.keys} keys timed at ${browser.grid} |
| Heist | ${roused.turns.toLocaleString("en")} turns on ${roused.floors} roused floors |
`;
console.log(report);
if (write)
  await writeFile(
    DOC,
    (await readFile(DOC, "utf8")).replace(TABLE_IN_DOC, () => report),
  );
