// The lab's page: keeps the reader's choices, and brings each part of the page up to date with them, in order.
import "./pointing.js";
import { Python } from "../python.js";
import { StatusBar } from "../status.js";
import { Part } from "./part.js";
import { offerSources } from "./sources.js";
import { Writing } from "./writing.js";

const { save } = globalThis.kbExercises;
const PAUSE = 500; // milliseconds for the reader to finish typing

const parts = [...document.querySelectorAll("[data-part]")].map((element) => new Part(element, { choose, download }));
const named = (wanted) => parts.find(({ name }) => name === wanted);
const bar = new StatusBar({ stop: () => halt("Stopped. Change a choice, or run again."), resume: work });
const writing = new Writing(() => choices.names);

let wheels;
let python;
let source; // a File, or the name of a sample
let taken; // the source that Python has
let choices = {}; // only those that the reader has made
let wanted = []; // the downloads that have been asked for
let changes = 0; // a reply is dropped if this has moved since it was asked for
let working = false;
let timer;

export function openPage(names) {
  wheels = names;
  // Leaving this page would drop the file and the choices.
  for (const link of document.querySelectorAll('article a:not([href^="#"])')) link.target = "_blank";
  offerSources(take);
  work();
}

function take(given, typed) {
  writing.noteNewFile();
  [source, choices] = [given, { names: choices.names }]; // names are filed under their clusters
  for (const part of parts) part.clear();
  rerun(parts, typed);
}

/** The reader has changed a control in `part`. Python's account of the control says what that resets and reruns. */
function choose(part, changed, { resets = [], reruns, since = part.name, typed } = {}) {
  for (const name of resets) delete choices[name];
  choices = { ...choices, ...changed, names: { ...choices.names, ...changed.names } };
  const following = parts.slice(parts.indexOf(named(since)));
  rerun(reruns ? reruns.map(named) : following, typed);
}

function rerun(affected, typed) {
  changes += 1;
  for (const part of affected) part.outdate();
  if (named("hand-in").stale) wanted = [];
  if (!working) bar.say("Updating…", { busy: true });
  pause(typed ? PAUSE : 0);
}

/** Holds the work back for some milliseconds. With no time given, it only ends the last pause. */
function pause(time) {
  clearTimeout(timer);
  timer = time === undefined ? undefined : setTimeout(work, time);
}

function download(kind) {
  if (!wanted.includes(kind)) wanted.push(kind);
  work();
}

/** Ends Python. The next piece of work starts it afresh. */
function halt(words, trouble) {
  python?.end("stopped");
  [python, taken, wanted, working] = [undefined, undefined, [], false];
  pause();
  for (const part of parts) part.halt();
  bar.say(words, { again: true, trouble });
}

/** Does whatever is left to do. */
async function work() {
  pause();
  if (working) return;
  working = true;
  python ??= new Python(new URL("worker.js", import.meta.url), wheels);
  const mine = python;
  try {
    if (!mine.ready) bar.say(`Loading Python, which takes a few seconds.${source ? "" : " You can bring a file now."}`, { busy: true });
    await mine.started;
    for (let job = nextJob(); job && !timer; job = nextJob()) await job();
    if (!timer) sumUp();
    working = false;
  } catch ({ message }) {
    if (python !== mine) return;
    const brokeDown = `The lab broke down (${message}). Try other choices, or use chapter 11 in JupyterLab.`;
    halt(mine.ready ? brokeDown : "Python could not be downloaded. Look at your connection, then run again.", true);
  }
}

function nextJob() {
  const part = parts.find(({ stale, blocks }) => stale || blocks);
  if (part?.blocks || (!part && !wanted.length)) return undefined;
  if (taken !== source) return handOver;
  return part ? () => update(part) : makeDownload;
}

async function handOver() {
  const given = source;
  bar.say("Opening the file…", { busy: true });
  const { refusal } = await python.ask("take", given);
  taken = refusal ? undefined : given;
  if (refusal && given === source) show(parts[0], { refusal, blocks: true });
}

async function update(part) {
  const asked = changes;
  bar.say(`Step ${part.step} of 7: ${part.doing}…`, { busy: true });
  const reply = await python.ask("show", part.name, choices);
  writing.offer(reply.prompts);
  if (asked === changes) show(part, reply);
}

function show(part, reply) {
  part.show(reply);
  if (reply.blocks) for (const later of parts.slice(parts.indexOf(part) + 1)) later.clear();
}

async function makeDownload() {
  const [asked, [kind], typed] = [changes, wanted, writing.typed()];
  bar.say("Step 7 of 7: making your download…", { busy: true });
  const { name, content, refusal } = await python.ask("export", kind, { ...choices, words: writing.words() });
  if (asked !== changes) return;
  wanted.shift();
  named("hand-in").complain(refusal);
  if (refusal) return;
  save(new File([content], name));
  writing.noteSaved(kind, typed);
}

function sumUp() {
  const troubled = parts.find(({ refusal }) => refusal);
  const links = { Clusters: named("look"), Downloads: named("hand-in") };
  if (!source) bar.say("Python is ready. Bring a file.");
  else if (troubled) bar.say(`Step ${troubled.step} needs you. ${troubled.refusal}`, { goTo: { "Go there": troubled }, trouble: true });
  else bar.say(`Done. ${named(choices.k ? "look" : "evidence").headline}`, { goTo: links });
}
