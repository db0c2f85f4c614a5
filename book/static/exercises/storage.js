// What the browser keeps for each exercise: docs/formats.md has the keys. What it refuses waits in memory.
(() => {
  const keyOf = (kind, id) => `kmeansbook:${kind}:v1:${id}`;
  const waiting = new Map(); // by key: { kind, id, value }
  const isWaiting = (kind, id) => waiting.has(keyOf(kind, id));
  const watchers = [];

  function read(kind, id) {
    const key = keyOf(kind, id);
    try {
      return waiting.has(key) ? waiting.get(key).value : localStorage.getItem(key);
    } catch {
      return null;
    }
  }

  function readJSON(kind, id) {
    try {
      return JSON.parse(read(kind, id));
    } catch {
      return null;
    }
  }

  function offer(key, { value }) {
    try {
      if (value === null) localStorage.removeItem(key);
      else localStorage.setItem(key, value);
      waiting.delete(key);
    } catch { /* it goes on waiting */ }
  }

  /**
   * Stores a value, or removes it if it is null, and tries again whatever was refused before. An answer waits for its
   * earlier versions, so a full store never replaces code whose copy it had no room for.
   */
  function write(kind, id, value) {
    waiting.set(keyOf(kind, id), { kind, id, value });
    for (const [key, entry] of waiting) if (entry.kind !== "answer") offer(key, entry);
    for (const [key, entry] of waiting) if (entry.kind === "answer" && !isWaiting("earlier", entry.id)) offer(key, entry);
  }

  /** Every exercise with something of this kind, whether or not the book still has it. */
  function ids(kind) {
    const [prefix, keys] = [keyOf(kind, ""), [...waiting.keys()]];
    try {
      keys.push(...Object.keys(localStorage));
    } catch { /* storage is blocked, so what waits is all that there is */ }
    return [...new Set(keys)].filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  }

  const watch = (watcher) => watchers.push(watcher);
  function announce() {
    for (const watcher of watchers) watcher();
  }

  addEventListener("storage", ({ key }) => {
    waiting.delete(key); // another tab's is newer
    announce();
  });
  addEventListener("pageshow", announce); // a page that Back wakes up has heard nothing meanwhile

  // An exercise is solved under its function's name, or under its number if it has no function.
  const idOf = (exercise) => exercise.name || exercise.number;
  const solved = (exercise) => readJSON("solved", idOf(exercise));
  function setSolved(exercise, record) {
    write("solved", idOf(exercise), record && JSON.stringify({ ...record, time: Date.now() }));
    announce();
  }

  globalThis.kbExercises.storage = { read, readJSON, write, ids, isWaiting, watch, announce, idOf, solved, setSolved };
})();
