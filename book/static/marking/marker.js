// Marks one file. It has a Python of its own, so nothing that its code does can reach another file's marks.
import { Python } from "../python.js";

const SECONDS = 10; // the book's slowest solution takes under one
const OUTCOMES = ["correct", "wrong", "unsolved", "error", "stopped"];

const failure = (outcome, words) => ({ outcome, message: `✗ ${words}`, kind: words, printed: "", spent: true });
const DAMAGED = failure("error", "This answer is damaged in the file, which was cut short or edited by hand.");
const ENDLESS = failure("stopped", `Stopped after ${SECONDS} seconds. Look for a loop that never ends.`);
const CRASHED = failure("error", "Python broke down while it ran this code.");

/**
 * From now on this page and its workers, where students' code runs, can reach this site and no other address.
 * Firefox takes a worker's `import … from` for a new worker, and refuses it. So those modules use `await import(…)`.
 */
export function keepToThisSite() {
  const content = "default-src 'self' data: 'unsafe-inline' 'unsafe-eval'; worker-src blob:";
  document.head.append(Object.assign(document.createElement("meta"), { httpEquiv: "Content-Security-Policy", content }));
}

/** The reply comes from where a student's code has run, so its shape is not taken on trust. */
function trusted(reply) {
  if (!OUTCOMES.includes(reply?.outcome)) throw new Error("no verdict");
  const text = (value) => (typeof value === "string" ? value.slice(0, 5000) : "");
  const { outcome, message, kind, printed, spent } = reply;
  return { outcome, message: text(message), kind: text(kind), printed: text(printed), spent: Boolean(spent) };
}

/** The verdict. It has `spent` if that Python is of no more use. */
async function examine(python, code, name) {
  // Seconds are counted one by one, so that a laptop that sleeps meanwhile costs nobody a mark.
  let seconds = 0;
  const clock = setInterval(() => ++seconds >= SECONDS && python.end("too slow"), 1000);
  try {
    return trusted(await python.ask("mark", code, name));
  } catch {
    return seconds >= SECONDS ? ENDLESS : CRASHED;
  } finally {
    clearInterval(clock);
  }
}

/** Gives each of a row's answers its verdict. Throws if Python cannot start, or if `signal` stops the work. */
export async function markRow(row, { wheels, signal, onVerdict }) {
  let python;
  function end() {
    python?.end("finished");
    python = undefined;
  }
  signal.addEventListener("abort", end);
  try {
    for (const [name, answer] of row.answers) {
      if (answer.verdict) continue;
      let verdict = DAMAGED;
      if (answer.code !== null) {
        python ??= new Python(new URL("examiner.js", import.meta.url), wheels);
        await python.started;
        verdict = await examine(python, answer.code, name);
        if (verdict.spent) end();
      }
      signal.throwIfAborted();
      answer.verdict = verdict;
      onVerdict();
    }
  } finally {
    end();
    signal.removeEventListener("abort", end);
  }
}
