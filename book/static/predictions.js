// Covers the result of each prediction until the reader asks for it. site/predictions.py marks both.
(() => {
  const KEY = "kmeansbook:show-all:v1";
  const page = document.documentElement;
  page.classList.add("kb-unready"); // hides every result, until each has its own cover

  function make(tag, parent, properties) {
    return parent.appendChild(Object.assign(document.createElement(tag), properties));
  }

  /** A row with a place for the guess, and the result beside it. Returns a function that shows or hides that. */
  function guessRow(form, { question, result, unit, choices }) {
    const row = make("fieldset", form, { className: "kb-guess" });
    make("legend", row, { textContent: question });
    const entry = make("span", row, { className: "kb-entry" });
    const name = `guess${form.elements.length}`;
    for (const value of choices) {
      const label = make("label", entry);
      make("input", label, { type: "radio", name, value });
      label.append(value);
    }
    if (!choices.length) {
      const box = { name, size: 10, maxLength: 24, autocomplete: "off", placeholder: "your guess" };
      make("input", entry, { ...box, ariaLabel: `${question} Your guess` });
      entry.append(unit.trim());
    }
    const outcome = make("span", row, { className: "kb-outcome" });
    const pair = (words, value) => make("b", make("span", outcome, { textContent: `${words}: ` }), { textContent: value });
    return (shown) => {
      const guess = form.elements[name].value.trim();
      entry.hidden = shown;
      outcome.hidden = !shown;
      outcome.replaceChildren();
      const hit = guess.replace("-", "−") === result;
      if (guess) pair("Your guess", guess + (/\d$/.test(guess) ? unit : "") + (hit ? " ✓" : ""));
      pair("Result", result + unit);
    };
  }

  /** The later sections that would give a prediction away. Each gets a line that says why it is empty. */
  function sequelsOf(question, reveal) {
    const marks = [...document.querySelectorAll(".kb-predict, .kb-sequel")];
    const owner = (place) => marks.slice(0, place).findLast((mark) => mark.matches(".kb-predict"));
    return marks.filter((mark, place) => mark.matches(".kb-sequel") && owner(place) === question).map((sequel) => {
      const line = Object.assign(document.createElement("p"), { className: "kb-guesses kb-stub" });
      sequel.before(line);
      make("button", line, { type: "button", textContent: "Uncover" }).onclick = () => {
        reveal();
        Object.assign(sequel, { tabIndex: -1 }).focus({ preventScroll: true });
        sequel.scrollIntoView({ block: "start", behavior: "instant" });
      };
      make("span", line, { className: "kb-cover-note", textContent: "This section gives away the prediction above." });
      return sequel;
    });
  }

  /** Returns a function that opens the result, or leaves it as the reader had it. */
  function cover(question) {
    const result = question.nextElementSibling;
    const form = make("form", question, { className: "kb-guesses tex2jax_ignore" });
    const answers = [...result.querySelectorAll(".kb-answer")].filter((each) => each.closest(".kb-result") === result);
    const rows = answers.map((answer) => guessRow(form, JSON.parse(answer.dataset.part)));
    for (const answer of answers) answer.closest(".cell").remove();
    make("button", form, { textContent: "Reveal" });
    const note = answers.length ? "Guess first, if you like." : "Decide first.";
    make("span", form, { className: "kb-cover-note", textContent: `${note} The rest of this section is covered.` });

    let asked = false;
    let open = false;
    const covered = [result, ...sequelsOf(question, reveal)];
    function show(anyway) {
      open = asked || anyway;
      for (const part of covered) {
        part.hidden = open ? false : "until-found"; // the browser's own search opens it
        part.previousElementSibling.classList.toggle("kb-revealed", open);
      }
      for (const row of rows) row(open);
    }
    function reveal() {
      asked = true;
      show(true);
    }
    for (const part of covered) part.onbeforematch = reveal;
    form.onkeydown = (event) => {
      // Enter goes on to the next guess, and reveals only after the last.
      const next = event.key === "Enter" && event.target.closest(".kb-guess")?.nextElementSibling.querySelector("input");
      if (!next) return;
      event.preventDefault();
      next.focus();
    };
    form.onsubmit = (event) => {
      event.preventDefault();
      reveal();
      // The button has gone, so the reader goes on from the result.
      form.tabIndex = -1;
      form.focus({ preventScroll: true });
    };
    addEventListener("beforeprint", () => {
      const before = open;
      show(true);
      addEventListener("afterprint", () => show(before), { once: true });
    });
    return show;
  }

  function remembered() {
    try {
      return localStorage.getItem(KEY) === "yes";
    } catch {
      return false;
    }
  }
  const sought = new URLSearchParams(location.search).get("found"); // search.js adds this to each hit's address

  function goToHit() {
    const words = sought.toLowerCase().split(/\s+/);
    const holdsAll = ({ textContent }) => words.every((word) => textContent.toLowerCase().includes(word));
    const hit = [...document.querySelectorAll("article :is(p, h1, h2, h3, figcaption)")].find(holdsAll);
    hit?.scrollIntoView({ block: "center", behavior: "instant" });
  }

  addEventListener("DOMContentLoaded", () => {
    const covers = [...document.querySelectorAll(".kb-predict")].map(cover);
    page.classList.remove("kb-unready");
    if (!covers.length) return;

    const label = Object.assign(document.createElement("label"), { className: "kb-show-all" });
    const all = make("input", label, { type: "checkbox", role: "switch" });
    label.append("Show all results");
    document.querySelector(".article-header-buttons").prepend(label);
    const showAll = (on) => {
      all.checked = on;
      for (const show of covers) show(on);
    };
    const followLink = () => {
      const target = document.getElementById(location.hash.slice(1));
      if (!target?.closest("article")) return;
      showAll(true);
      target.scrollIntoView({ behavior: "instant" });
    };
    all.onchange = () => {
      showAll(all.checked);
      try {
        localStorage.setItem(KEY, all.checked ? "yes" : "no");
      } catch { /* with storage switched off, the switch holds for this page alone */ }
    };
    showAll(remembered() || sought !== null);
    followLink();
    if (sought && !location.hash) goToHit();
    addEventListener("hashchange", followLink);
    addEventListener("storage", ({ key }) => key === KEY && showAll(remembered())); // set in another tab
  });
})();
