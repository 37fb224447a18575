// The measures of the native programs.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { platform, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const BENCHMARKS = "build/bench/bench/rushlight_bench";
const GAME = "build/bench/native/rushlight";
const SECONDS_IN = { ns: 1e-9, us: 1e-6, ms: 1e-3, s: 1 };

function outputOf(program, ...args) {
  const stdio = ["ignore", "pipe", "inherit"];
  return execFileSync(program, args, { encoding: "utf8", maxBuffer: 1 << 26, stdio });
}

/** The runs are shuffled, so that a slow spell of the machine does not fall on one benchmark. */
function runsOf(program, repeats, filter = "all") {
  return JSON.parse(
    outputOf(
      program,
      "--benchmark_format=json",
      `--benchmark_filter=${filter}`,
      `--benchmark_repetitions=${repeats}`,
      "--benchmark_enable_random_interleaving=true",
    ),
  );
}

/** Returns a look-up of each benchmark's fastest run: its counters, and `cpu` and `wall` in seconds. */
function fastestOf(benchmarks) {
  const fastest = new Map();
  for (const run of benchmarks) {
    if (run.error_occurred) throw new Error(`${run.name}: ${run.error_message}`);
    const name = run.run_name.replace(/\/(real_time|iterations:.*)$/, "");
    const clock = run.run_name.endsWith("/real_time") ? "real_time" : "cpu_time";
    if (run.run_type !== "iteration" || fastest.get(name)?.[clock] < run[clock]) continue;
    const unit = SECONDS_IN[run.time_unit];
    fastest.set(name, { ...run, cpu: run.cpu_time * unit, wall: run.real_time * unit });
  }
  return (name) => fastest.get(name) ?? {};
}

export function runBenchmarks(repeats) {
  const { context, benchmarks } = runsOf(BENCHMARKS, repeats);
  return Object.assign(fastestOf(benchmarks), { compiler: context.compiler });
}

/** Descent's turns here and at another commit. The two take turns, so as to meet the same machine. */
export function runAgainst(commit, repeats) {
  const programs = [BENCHMARKS, join("build/baselines", commit, BENCHMARKS)];
  const round = () =>
    programs.map((program) => runsOf(program, repeats, "^(rules|to_bytes/80x24)$").benchmarks);
  const rounds = [round(), round()];
  const [ours, theirs] = [0, 1].map((side) => fastestOf(rounds.flatMap((runs) => runs[side])));
  return { commit, ours, theirs };
}

function gamePrintedBy(option) {
  const [seed, ...lines] = outputOf(BENCHMARKS, option).trimEnd().split("\n");
  return { seed, commands: lines.map((line) => JSON.parse(line)) };
}

export const deepestGame = () => gamePrintedBy("--print-game");
export const carefulHeist = () => gamePrintedBy("--print-heist");

async function peakOfProcess(id) {
  const status = await readFile(`/proc/${id}/status`, "utf8");
  return 1024 * Number(/VmHWM:\s*(\d+)/.exec(status)[1]);
}

/** Resumes an exported run in a terminal, paces about and reads the kernel's figure. Linux only. */
export async function peakMemory({ seed }, exported) {
  if (platform() !== "linux") return undefined;
  const home = await mkdtemp(join(tmpdir(), "rushlight-"));
  const env = { ...process.env, RUSHLIGHT_HOME: home, TERM: "xterm", COLORTERM: "truecolor" };
  try {
    await writeFile(join(home, "export.txt"), exported);
    execFileSync(GAME, ["import", join(home, "export.txt")], { env });
    const command = `echo $$ >"$RUSHLIGHT_HOME/pid"; exec ${GAME} --seed ${seed}`;
    const stdio = ["pipe", "ignore", "inherit"];
    const terminal = spawn("script", ["-qc", command, "/dev/null"], { env, stdio });
    await sleep(500);
    for (const key of "hl".repeat(50)) {
      terminal.stdin.write(key);
      await sleep(20);
    }
    const peak = await peakOfProcess(Number(await readFile(join(home, "pid"), "utf8")));
    terminal.stdin.end("\x03");
    await once(terminal, "exit");
    return peak;
  } finally {
    await rm(home, { recursive: true });
  }
}
