// The figures beside their targets, as Markdown.

// The first release, against which two of the targets are set.
const YARDSTICK = "bee32d8";

const whole = (number) => Number(number.toPrecision(3)).toLocaleString("en");
const inUnit = (name, size) => (value) => `${Number((value / size).toPrecision(2))}${name}`;
const microseconds = inUnit(" µs", 1e-6);
const milliseconds = inUnit(" ms", 1e-3);
const seconds = inUnit(" s", 1);
const megabytes = inUnit(" MB", 1e6);
const times = inUnit("x", 1);

const atLeast = (bound) => ({ bound, word: "at least", holds: (value) => value >= bound });
const atMost = (bound) => ({ bound, word: "at most", holds: (value) => value <= bound });

/** A value that is not a number could not be measured on this machine. */
function row(measure, value, show, target, detail) {
  const wanted = target ? `${target.word} ${show(target.bound)}` : "";
  if (!Number.isFinite(value)) return `| ${measure} | not measured | ${wanted} | |`;
  const verdict = target?.holds(value) ? "yes" : "**no**";
  const figure = detail ? `${show(value)} (${detail})` : show(value);
  return `| ${measure} | ${figure} | ${wanted} | ${target ? verdict : ""} |`;
}

function ratioRow(measure, [top, bottom], show, target) {
  return row(measure, top / bottom, times, target, `${show(top)} / ${show(bottom)}`);
}

function baselineRow(baseline, name, gain) {
  const commit = baseline?.commit ?? YARDSTICK;
  const rates = [baseline?.ours, baseline?.theirs].map((side) => side?.(name).turns_per_second);
  const target = commit.startsWith(YARDSTICK) ? atLeast(gain) : null;
  const measure = `The same: now / ${commit}`;
  return baseline
    ? ratioRow(measure, rates, whole, target)
    : row(measure, undefined, times, target);
}

const HOUSES = ["toll_house", "mill", "belfry", "ossuary", "chandlery"];

function floorRow(native) {
  const each = HOUSES.map((house) => native(`make_floor/${house}`).cpu);
  const measure = "Making a Heist floor, checks included, in the slowest house";
  const quickest = `${milliseconds(Math.min(...each))} in the quickest`;
  return row(measure, Math.max(...each), milliseconds, atMost(2e-3), quickest);
}

function turnRows({ native, baseline, wasmSeconds }) {
  const rate = (what, name, target) =>
    row(`Turns a second: ${what}`, native(name).turns_per_second, whole, target);
  const versus = (ours, theirs) => [native(theirs).cpu, native(ours).cpu];
  const headless = [wasmSeconds, native("headless").cpu];
  return [
    rate("rules, view and drawing to bytes, 80x24", "to_bytes/80x24"),
    baselineRow(baseline, "to_bytes/80x24", 1.3),
    rate("with drawing at 120x40, with the sidebar", "to_bytes/120x40"),
    rate("rules and view", "rules_and_view"),
    rate("rules alone", "rules"),
    baselineRow(baseline, "rules", 1.5),
    rate("Heist on a roused floor, with drawing, 80x24", "roused/letters", atLeast(20_000)),
    rate("the same in tiles, 106x27, with the sidebar", "roused/tiles"),
    ratioRow("A headless game: wasm / native", headless, milliseconds, atMost(1.5)),
    row("Making a level", native("make_level").cpu, milliseconds, atMost(1e-3)),
    floorRow(native),
    ratioRow("Sight: libtcod / ours", versus("sight", "libtcod_sight"), microseconds, atLeast(1.5)),
    ratioRow(
      "Whole-map flood: libtcod / ours",
      versus("whole_flood", "libtcod_flood"),
      microseconds,
      atLeast(5),
    ),
  ];
}

function openingRows({ opening, openingWithRuns }) {
  const withRuns = (visit) => {
    const pair = [openingWithRuns[visit], opening[visit]];
    return ratioRow("The same with 1,000 finished runs / none", pair, seconds, atMost(1.2));
  };
  return [
    row("The page's download, gzipped", opening.bytes, (bytes) => `${whole(bytes / 1e3)} kB`),
    row("Opening the page to playable", opening.first, seconds, atMost(1)),
    withRuns("first"),
    row("Opening it on a second visit", opening.second, seconds, atMost(0.3)),
    withRuns("second"),
  ];
}

function hostRows({ browser, nativeBytes }) {
  return [
    row("Key to bytes handed to xterm.js, p99", browser.keyToBytes, milliseconds, atMost(2e-3)),
    row("Key to paint, p95", browser.keyToPaint, milliseconds, atMost(33e-3)),
    row("The same in Heist, with tiles and light", browser.keyToTiles, milliseconds, atMost(33e-3)),
    row("With the CPU slowed four times", browser.keyToTilesSlowed, milliseconds, atMost(50e-3)),
    ...openingRows(browser),
    row("Memory: native, peak resident", nativeBytes, megabytes, atMost(12e6)),
    row("Memory: wasm, after a whole game", browser.heapBytes, megabytes, atMost(16e6)),
  ];
}

function growthRows({ native }) {
  const long = native("long_game");
  const [large, usual] = [native("drawn_level/10"), native("drawn_level/1")];
  const flat = atMost(1.2);
  return [
    ratioRow(
      "Time per turn: end / start of 200,000 turns",
      [long.last_seconds_per_turn, long.first_seconds_per_turn],
      microseconds,
      flat,
    ),
    ratioRow("Heap: the same", [long.last_bytes, long.first_bytes], megabytes, flat),
    ratioRow(
      "Time per turn: tenfold level / usual",
      [large.cpu, usual.cpu],
      microseconds,
      atMost(10),
    ),
    ratioRow("Heap: the same", [large.bytes, usual.bytes], megabytes, atMost(10)),
  ];
}

function storageRows({ native }) {
  const late = (measure, name) => {
    const early = `${milliseconds(native(`${name}/200`).wall)} at turn 200`;
    return row(`${measure}, turn 20,000`, native(`${name}/20000`).wall, milliseconds, null, early);
  };
  const recording = native("recording");
  return [
    late("Loading to the first frame", "on_disk/load"),
    late("Autosave to memory", "in_memory/autosave"),
    late("Autosave to disk", "on_disk/autosave"),
    row(`Making a recording of ${whole(recording.turns)} turns`, recording.cpu, seconds),
  ];
}

const CROWDS = [
  ["hoarders", "hoarders among gold"],
  ["explored", "the same, with all of it remembered"],
  ["angered", "angered hoarders"],
  ["hoards_rules", "under Hoard's rules"],
  ["packs", "hunting packs"],
  ["walled_in", "hoarders among walls"],
  ["bestiary", "every monster at rest, and mixed items"],
  ["cluttered", "gold, a trap and a sign on every cell, all remembered"],
  ["patrols", "patrols between 23 far stops"],
  ["gassed", "gas traps on every cell"],
];

function crowdRows({ native }) {
  const turn = ([name, what]) =>
    row(`Crowded turn: ${what}`, native(`crowd_turn/${name}`).cpu, milliseconds, atMost(50e-3));
  const save = (name) => {
    const { bytes, cpu } = native(`crowd_save/${name}`);
    return row(`Crowded save: ${name}`, bytes, megabytes, atMost(0.5e6), milliseconds(cpu));
  };
  return [...CROWDS.map(turn), ...["hoarders", "bestiary", "cluttered"].map(save)];
}

function adventureRows({ native }) {
  const time = (measure, name, target) =>
    row(measure, native(`adventure_${name}`).cpu, milliseconds, target);
  const growth = (what, most) => {
    const pair = [most, most / 10].map((count) => native(`adventure_full/${what}/${count}`).cpu);
    return ratioRow(`Starting with the most ${what} / a tenth`, pair, milliseconds, atMost(12));
  };
  return [
    time("Starting an adventure of 50 levels", "load/50", atMost(50e-3)),
    time("The same with 390 levels, which is 1 MB", "load/390"),
    growth("levels", 500),
    growth("kinds", 1000),
    growth("rules", 5000),
    time("Refusing 1 MB with too many levels", "refusal/levels/17000"),
    time("Refusing 6 MB", "refusal/levels/100000"),
    time("Refusing 5,000 misspelt names", "refusal/mistakes/5000"),
  ];
}

export function tableOf(measures) {
  const parts = [turnRows, hostRows, growthRows, storageRows, crowdRows, adventureRows];
  const rows = parts.flatMap((part) => part(measures));
  return ["| Measure | Figure | Target | Met |", "|---|---|---|---|", ...rows].join("\n");
}
