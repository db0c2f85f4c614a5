// The marking page: takes files, has them read and marked, and says how far it has come.
import { offerFiles } from "../bringing.js";
import { Python } from "../python.js";
import { StatusBar } from "../status.js";
import { Markbook } from "./markbook.js";
import { keepToThisSite, markRow } from "./marker.js";
import { showKey, showMistakes, showTable } from "./views.js";

const { save } = globalThis.kbExercises;
const SIDE_BY_SIDE = Math.min(navigator.hardwareConcurrency || 1, 3); // an endless loop can take a gigabyte

const part = (name) => document.querySelector(`.kb-${name}`);
const downloadButton = document.querySelector("[data-download]");
const bar = new StatusBar({ stop: () => halt("Stopped. The verdicts so far are kept."), resume: work });
const unread = [];

let wheels;
let markbook = new Markbook();
let updateTable;
let clerk;
let running; // the AbortController of the work in hand
let wantsWorkbook = false;

export function openPage(names) {
  wheels = names;
  keepToThisSite();
  // Leaving this page would drop the marks.
  for (const link of document.querySelectorAll('article a:not([href^="#"])')) link.target = "_blank";
  offerFiles(part("chooser").querySelector("input"), (files) => {
    unread.push(...files);
    work();
  });
  downloadButton.onclick = () => {
    wantsWorkbook = true;
    work();
  };
  part("clear").onclick = () => {
    halt("");
    [markbook, unread.length] = [new Markbook(), 0];
    layOut();
    work();
  };
  showKey(part("key"));
  part("sources").disabled = false;
  work();
}

const isUnmarked = (row) => [...row.answers.values()].some(({ verdict }) => !verdict);

function layOut() {
  updateTable = showTable(part("marks"), markbook);
  updateTable();
  document.body.classList.toggle("kb-has-files", markbook.rows.length > 0);
}

function halt(words, trouble) {
  running?.abort();
  clerk?.end("stopped");
  [running, clerk, wantsWorkbook] = [undefined, undefined, false];
  bar.say(words, { again: true, trouble });
}

/** Does whatever is left to do. Files may arrive meanwhile. */
async function work() {
  if (running) return;
  running = new AbortController();
  const { signal } = running;
  try {
    clerk ??= new Python(new URL("clerk.js", import.meta.url), wheels);
    if (!clerk.ready) bar.say("Loading Python, which takes a few seconds.", { busy: true });
    await clerk.started;
    while (unread.length || markbook.rows.some(isUnmarked)) {
      downloadButton.disabled = true;
      part("mistakes").textContent = "They are counted once every file is marked.";
      await readFiles();
      await markFiles(signal);
    }
    showMistakes(part("mistakes"), markbook);
    downloadButton.disabled = false;
    if (wantsWorkbook) await saveWorkbook();
    running = undefined;
    if (unread.length) return work();
    sumUp();
  } catch ({ message }) {
    if (!signal.aborted) halt(`Python could not go on (${message}). Look at your connection, then run again.`, true);
  }
}

async function readFiles() {
  bar.say("Reading the files…", { busy: true });
  for (; unread.length; unread.shift()) for (const found of await clerk.ask("read", unread[0])) markbook.add(found);
  layOut();
}

async function markFiles(signal) {
  const waiting = markbook.rows.filter(isUnmarked);
  function onVerdict() {
    const answers = markbook.rows.flatMap((row) => [...row.answers.values()]);
    const finished = markbook.rows.filter((row) => !isUnmarked(row)).length;
    const share = answers.filter(({ verdict }) => verdict).length / (answers.length || 1);
    const more = unread.length ? ` ${unread.length} more will join the table in a moment.` : "";
    bar.say(`Marking… ${finished} of ${markbook.rows.length} files so far.${more}`, { busy: true, share });
    updateTable();
  }
  async function takeTurns() {
    while (waiting.length && !unread.length) await markRow(waiting.shift(), { wheels, signal, onVerdict });
  }
  onVerdict();
  await Promise.all(Array.from({ length: SIDE_BY_SIDE }, takeTurns));
}

async function saveWorkbook() {
  bar.say("Making the workbook…", { busy: true });
  save(new File([await clerk.ask("write", markbook.sheets)], "marks.xlsx"));
  wantsWorkbook = false;
}

function sumUp() {
  const { length } = markbook.rows;
  if (!length) return bar.say("Python is ready. Bring the files.");
  const empty = markbook.rows.filter((row) => !row.answers.size).length;
  const marked = `${length - empty} ${length - empty === 1 ? "file is" : "files are"} marked`;
  const rest = empty ? `, and ${empty} had nothing to mark: the table says why` : "";
  bar.say(`Done. ${marked}${rest}.`, { trouble: empty > 0 });
}
