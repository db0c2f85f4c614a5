// my-answers.py, in version 2 of its format: see docs/formats.md.
(() => {
  const { chapters, storage, make, button, save } = globalThis.kbExercises;
  const HEADER = "# My answers to Sorting Beans\n# Format: 2\n";
  const RUNNER = `
# Run this file with Python to check the answers. Each runs alone, so none can stop another.
import json
import subprocess
import sys

SECONDS = 30
CHECK = """
import json, sys
from kmeansbook.teach.exercises.in_page import run
reply = json.loads(run(*json.load(sys.stdin)))
print(reply["printed"] + reply["message"])
"""


def answer(number, name, code):
    print("\\nExercise", number or ascii(name), flush=True)
    job = json.dumps([code.removesuffix("\\n"), name]).encode()
    try:
        subprocess.run([sys.executable, "-X", "utf8", "-c", CHECK], input=job, timeout=SECONDS)
    except subprocess.TimeoutExpired:
        print("Stopped after", SECONDS, "seconds. Look for a loop that never ends.")
`;

  /** Text as it goes between ''' and ''' in Python. Only what would end the string, or get lost in a file, changes. */
  const escaped = (text) =>
    text
      .replaceAll("\\", "\\\\")
      .replace(/'{3,}/g, (quotes) => "\\'".repeat(quotes.length))
      .replace(/(?![\t\n])[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/gu, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);

  /** The book's exercises in order, then any that it no longer has. One that was reset gives the code that passed. */
  function answers() {
    const known = chapters.flatMap((chapter) => chapter.exercises).filter(({ name }) => name);
    const others = [...new Set([...storage.ids("answer"), ...storage.ids("solved")])]
      .filter((name) => !known.some((exercise) => exercise.name === name))
      .sort();
    return [...known, ...others.map((name) => ({ name, number: "" }))]
      .map((exercise) => ({ ...exercise, code: storage.read("answer", exercise.name) ?? storage.solved(exercise)?.code }))
      .filter(({ code }) => typeof code === "string");
  }

  function entry({ number, title, name, code }) {
    const heading = number ? `Exercise ${number}: ${title}` : "An exercise that this edition of the book does not have";
    return `\n\n# ${heading}\nanswer(${JSON.stringify(number)}, ${JSON.stringify(name)}, '''\\\n${escaped(code)}\n''')\n`;
  }

  const storedName = () => storage.read("student", "name") ?? "";

  let downloaded;
  function download() {
    downloaded = answers().map(entry).join("");
    const student = storedName().trim();
    const parts = [HEADER, student && `# Student: ${JSON.stringify(student)}\n`, RUNNER, downloaded || '\n\nprint("There are no answers in this file.")\n'];
    save(new File(parts, "my-answers.py", { type: "text/x-python" }));
  }

  // The browser asks before leaving a page that has the only copy of an answer.
  addEventListener("beforeunload", (event) => {
    const unsaved = answers().some(({ name }) => storage.isWaiting("answer", name));
    if (unsaved && answers().map(entry).join("") !== downloaded) event.preventDefault();
  });

  /** The button, after a box for the name. All the boxes show the same name. */
  function addDownload(parent) {
    const group = make("span", parent, { className: "kb-download" });
    const words = { placeholder: "Your name", ariaLabel: "Your name, for the file that you download" };
    const box = make("input", group, { ...words, type: "text", maxLength: 100, autocomplete: "off", value: storedName() });
    box.oninput = () => {
      storage.write("student", "name", box.value || null);
      storage.announce();
    };
    storage.watch(() => {
      if (box.value !== storedName()) box.value = storedName();
    });
    button(group, "Download my answers", download);
  }

  globalThis.kbExercises.addDownload = addDownload;
})();
