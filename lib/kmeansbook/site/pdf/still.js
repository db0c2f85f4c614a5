// Runs in a page of the site. It makes a copy for paper: no controls, nothing folded, and the answers apart.
import { element } from "../../teach/drawing/stage.js";

const PATIENCE = 120; // seconds, for a page to draw
const SHORT = 20; // lines of code and output, up to which a cell stays on one page
const UNPRINTED = `script, source, .headerlink, .copybtn, mjx-assistive-mml, .toctree-wrapper, #your-progress, .kb-launch,
  .kb-pdf, .kb-transfer button, .tag_exercise .cell_output, .cell:has(.kb-answer)`;
const article = document.querySelector("article.bd-article");
const all = (selector, within = article) => [...within.querySelectorAll(selector)];
const wait = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** What the page has yet to draw, or undefined. */
function lacking() {
  const views = all('script[type$="widget-view+json"]').length;
  if (all(".widget-subarea > *").length < views) return "its explorers";
  if (all(".kb-explorer").length > all(".kb-screen[data-draw-ms]").length) return "its explorers";
  if (all(".kb-live .kb-body:not([data-draw-ms])").length) return "its figures";
  if (all(".math").some((formula) => !formula.querySelector("mjx-container"))) return "its formulas";
  if (all("img").some((image) => !image.complete || !image.naturalWidth)) return "its pictures";
}

function stillControls() {
  for (const explorer of all(".kb-explorer")) {
    const screen = explorer.querySelector(".kb-screen");
    const card = element("figure", "kb-explorer");
    element("figcaption", "", card, `The explorer: ${screen.dataset.setting}`);
    card.append(screen);
    explorer.closest(".widget-subarea").replaceWith(card);
  }
  for (const canvas of all("canvas")) {
    const image = Object.assign(element("img", "kb-canvas"), { src: canvas.toDataURL(), alt: canvas.ariaLabel ?? "" });
    image.style.cssText = canvas.style.cssText;
    canvas.replaceWith(image);
  }
  for (const image of all("picture img")) image.src = image.currentSrc;
  for (const image of all("img")) image.setAttribute("src", image.src);
  for (const fold of all("details")) {
    const box = element("div", "kb-fold");
    const summary = fold.querySelector("summary");
    if (!fold.closest(".cell")) element("b", "kb-fold-name", box, summary.textContent);
    summary.remove();
    box.append(...fold.childNodes);
    fold.replaceWith(box);
  }
  for (const part of all(UNPRINTED)) part.remove();
  for (const cell of all(".cell")) {
    const lines = all("pre", cell).flatMap((block) => block.textContent.trim().split("\n")).length;
    // A long quiz, or a row of pictures, may run over the page. Its code still may not.
    const whole = !cell.querySelector(".kb-quiz, .kb-picture");
    (whole ? cell : cell.querySelector(".cell_input"))?.classList.toggle("kb-short", lines <= SHORT);
  }
}

const idOf = (name, anchor) => `${name}${anchor ? `--${anchor}` : ""}`.replace(/[^\w-]/g, "_");

/** All the pages will be one document, so each id gets its page's name. A link to what is not printed leads nowhere. */
function relink(name, printed) {
  for (const part of all("[id]")) part.id = idOf(name, part.id);
  for (const attribute of all("svg *").flatMap((part) => [...part.attributes])) {
    const ids = attribute.localName === "href" ? /(?<=^#).+/ : /(?<=url\("?#)[^")]+/g;
    attribute.value = attribute.value.replace(ids, (id) => idOf(name, id));
  }
  for (const link of all("a[href]").filter(({ origin }) => origin === location.origin)) {
    const page = link.pathname.slice(1).replace(/\.html$/, "");
    if (printed.includes(page)) link.href = `#${idOf(page, decodeURIComponent(link.hash.slice(1)))}`;
    else link.removeAttribute("href");
  }
}

/** Moves what belongs at the back into a section of `back`, and leaves a line that says where it is. */
function sendBack(back, place, title, pointer) {
  const origin = place.closest("section");
  const section = Object.assign(element("section", "", back), { id: `answer-${origin.id}` });
  const link = (parent, to, words) => Object.assign(element("a", "", parent, words), { href: `#${to.id}` }).setAttribute("data-folio", "000");
  link(element("h3", "", section, title), origin, "page ");
  const line = element("p", "kb-pointer");
  link(line, section, pointer);
  place.after(line);
  return section;
}

function takeAnswers() {
  const back = element("div");
  for (const quiz of all(".kb-quiz")) {
    const section = sendBack(back, quiz, "Quiz", "Answers on page ");
    all("fieldset", quiz).forEach((question, number) => {
      const answer = element("div", "kb-quiz-answer", section);
      all(".kb-option", question).forEach((option, place) => {
        const letter = `(${String.fromCharCode(97 + place)})`;
        option.querySelector("input").replaceWith(element("span", "kb-letter", null, letter));
        const feedback = option.querySelector(".kb-feedback");
        const isRight = feedback.matches(".kb-right");
        feedback.querySelector("b").textContent = isRight ? `${number + 1}. ${letter} is right.` : `Not ${letter}.`;
        answer[isRight ? "prepend" : "append"](feedback);
      });
    });
  }
  for (const solution of all(".cell.tag_solution")) {
    const title = solution.closest("section").querySelector("h2, h3").textContent;
    sendBack(back, solution, title, "Solution on page ").append(solution);
  }
  return back.innerHTML;
}

/** The page's parts for book.html, or what it `lacks`. `printed` has the names of all the pages that are printed. */
export async function stillCopy(name, printed) {
  for (const fold of all("details")) fold.open = true;
  for (let tries = 0; lacking(); tries++) {
    if (tries > 10 * PATIENCE) return { lacks: lacking() };
    await wait(100);
  }
  for (const figure of all(".kb-live .kb-body, .kb-screen, .kb-playground")) figure.pose();
  // Pictures follow the column's new width on the next frame.
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);

  // The figures bring their own styles. Of the head's, only MathJax's and the explorers' are needed.
  const sheets = all("style", document).filter((sheet) => /\.kb-|mjx-container/.test(sheet.textContent));
  for (const sheet of all("style")) sheet.remove();
  stillControls();
  relink(name, printed);
  for (const link of all(".kb-glossary a")) link.dataset.folio = "000";
  const answers = takeAnswers();
  const sections = all("section > h2").map((heading) => ({ id: heading.parentElement.id, title: heading.textContent }));
  return { id: idOf(name), html: article.innerHTML, styles: sheets.map((sheet) => sheet.textContent), answers, sections };
}
