import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { inRoot, ROOT } from "../lib/paths.ts";

export interface Tally {
  passed: number;
  failed: number;
}

const MIN_COVERAGE = 95;

/** A suite that ran no test, or broke without naming one, counts as one failure. */
export function verdict(name: string, tally: Tally, exitedWell: boolean): Tally {
  if (tally.failed > 0 || (tally.passed > 0 && exitedWell)) return tally;
  console.log(`${name} ${exitedWell ? "ran no test" : "did not finish"}.`);
  return { ...tally, failed: 1 };
}

/** as-pect on the rules. Too little coverage counts as a failed test. */
export function runUnitTests(): Tally {
  const cli = inRoot("node_modules/@as-pect/cli/bin/asp.js");
  const options = [
    "--no-logo",
    "--config",
    "tests/unit/as-pect.config.js",
    "--as-config",
    "tests/unit/asconfig.json",
  ];
  const { stdout, stderr, status } = spawnSync(process.execPath, [cli, ...options], {
    cwd: ROOT,
    encoding: "utf8",
  });
  process.stdout.write(stdout + stderr);
  const output = stripVTControlCharacters(stdout);
  const [passed = 0, total = 0] =
    /\[Tests\]: (\d+) \/ (\d+)/.exec(output)?.slice(1).map(Number) ?? [];
  const tally = verdict("as-pect", { passed, failed: total - passed }, status === 0);
  const coverage = Number(/│ total +│ ([\d.]+)%/.exec(output)?.[1]);
  if (tally.failed > 0 || coverage >= MIN_COVERAGE) return tally;
  console.log(`Coverage is ${coverage}%, below ${MIN_COVERAGE}%.`);
  return { passed, failed: 1 };
}

/** Runs the rest of a command in a network namespace that has only loopback. */
const ISOLATED = [
  ...["unshare", "--map-root-user", "--net"],
  ...["sh", "-c", 'ip link set lo up && exec "$@"', "sh"],
];

/** Node's test runner, on so many files at a time. A run that has netplay in it is isolated. */
export function runHostTests(
  name: string,
  files: string[],
  lanes: number,
  env: NodeJS.ProcessEnv,
): Tally {
  const isIsolated = files.some((file) => file.startsWith("tests/netplay/"));
  const report = inRoot("build", `${name}.tap`);
  const options = [
    ...["--import", "tsx", "--test", `--test-concurrency=${lanes}`],
    ...["--test-reporter=spec", "--test-reporter-destination=stdout"],
    ...["--test-reporter=tap", `--test-reporter-destination=${report}`],
  ];
  const [program, ...words] = [...(isIsolated ? ISOLATED : []), process.execPath];
  // If the tests can't start, an earlier run's report must not speak for them.
  writeFileSync(report, "");
  const { status } = spawnSync(program, [...words, ...options, ...files], {
    cwd: ROOT,
    env: { ...process.env, ...env },
    stdio: "inherit",
  });
  const text = readFileSync(report, "utf8");
  const count = (word: string): number =>
    Number(new RegExp(`^# ${word} (\\d+)`, "m").exec(text)?.[1] ?? 0);
  // Node reports a file that holds no test as one passing test, named after the file.
  const empty = text.match(/^ok \d+ - .*\.test\.ts$/gm)?.length ?? 0;
  const tally = {
    passed: count("pass") - empty,
    failed: count("fail") + count("cancelled") + empty,
  };
  return verdict(`The ${name} suite`, tally, status === 0);
}
