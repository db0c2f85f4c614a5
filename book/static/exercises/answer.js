// One exercise's answer, and its earlier versions. Whatever is about to be lost is first made one of those.
(() => {
  const { storage } = globalThis.kbExercises;
  const NEWEST = 10; // so many versions are kept for being new,
  const LONGEST = 5; // and so many of the others for being long,
  const ROOM = 100_000; // in so many characters
  const SLIP = 10; // deleting fewer characters than this is only mending a slip

  /** What an edit took out of `before`: all that lies between the start and the end that the two share. */
  function removed(before, after) {
    const most = Math.min(before.length, after.length);
    let [start, end] = [0, 0];
    while (start < most && before[start] === after[start]) start++;
    while (start + end < most && before.at(-1 - end) === after.at(-1 - end)) end++;
    return before.slice(start, before.length - end);
  }

  const ink = (text) => text.replace(/\s/g, "").length;
  const losesMuch = (before, after) => ink(removed(before, after)) >= Math.min(SLIP, ink(before) / 2);

  function thinned(versions) {
    const long = versions.slice(NEWEST).sort((a, b) => b.code.length - a.code.length).slice(0, LONGEST);
    let room = ROOM;
    return versions.filter((version, place) => {
      if (place === 0) return true;
      if ((place >= NEWEST && !long.includes(version)) || version.code.length > room) return false;
      room -= version.code.length;
      return true;
    });
  }

  class Answer {
    constructor(name, starter) {
      Object.assign(this, { name, starter });
      this.#begin(this.#stored());
    }

    #stored() {
      return storage.read("answer", this.name) ?? this.starter;
    }

    #begin(text) {
      this.text = text;
      this.fullest = text; // the text as it was before the present run of deleting
      this.cutting = false; // whether that run has already left a version
      this.touched = false;
    }

    #store(text) {
      this.text = text;
      this.touched = true;
      storage.write("answer", this.name, text === this.starter ? null : text);
      storage.announce();
    }

    /** Newest first. */
    get earlier() {
      const versions = storage.readJSON("earlier", this.name);
      return Array.isArray(versions) ? versions.filter((version) => typeof version?.code === "string") : [];
    }

    keep(code) {
      if (code === this.starter || !ink(code)) return;
      const others = this.earlier.filter((version) => version.code !== code);
      storage.write("earlier", this.name, JSON.stringify(thinned([{ code, time: Date.now() }, ...others])));
    }

    /** The reader has typed. */
    edit(text) {
      if (!this.touched || this.#stored() !== this.text) this.keep(this.#stored());
      const lost = [this.text, this.fullest].find((before) => losesMuch(before, text));
      // A held Backspace leaves one version, and not one for every few characters.
      if (lost && !this.cutting) this.keep(lost);
      this.cutting = removed(text, this.text) === "" && (Boolean(lost) || this.cutting);
      if (lost || ink(text) >= ink(this.fullest)) this.fullest = text;
      this.#store(text);
    }

    /** Reset, or a version brought back. */
    replace(text) {
      for (const code of new Set([this.#stored(), this.text])) if (code !== text) this.keep(code);
      [this.fullest, this.cutting] = [text, false];
      this.#store(text);
    }

    /** Takes on what another tab has stored. Returns whether the text changed. */
    follow() {
      const text = this.#stored();
      if (text === this.text) return false;
      if (this.touched) this.keep(this.text); // the other tab may never have seen it
      this.#begin(text);
      return true;
    }
  }

  globalThis.kbExercises.Answer = Answer;
})();
