// Adds to Sphinx's search: the glossary's rows as results, and snippets in plain words.
// biome-ignore-all lint/correctness/noUndeclaredVariables: Search comes from Sphinx's searchtools.js
(() => {
  const { page, terms } = JSON.parse(document.getElementById("kb-glossary").textContent);
  const fold = (text) => text.normalize("NFKD").toLowerCase().replace(/[^\p{Letter}\p{Number}+]/gu, "");
  const asHtml = (text) => Object.assign(document.createElement("span"), { textContent: text }).innerHTML;

  /** 3 for a whole name, 2 for one of its alternatives, 1 for part of the Chinese, 0 for part of the English. */
  function fit({ english, chinese }, query) {
    if ([english, chinese].map(fold).includes(query)) return 3;
    if (`${english},${chinese}`.split(/[,、（]| \(.*?\)/).map(fold).includes(query)) return 2;
    const inChinese = fold(chinese).includes(query) || query.includes(fold(chinese));
    if (inChinese && /\p{Script=Han}/u.test(query)) return 1;
    return query.length > 2 && fold(english).includes(query) ? 0 : -1;
  }

  // Sphinx shows its results from the last to the first. A part of an English term is a weak hint, and follows the pages.
  const searchPages = Search._performSearch;
  Search._performSearch = (typed, ...rest) => {
    const query = fold(typed);
    const rows = (...fits) => fits.flatMap((wanted) => terms
      .filter((term) => query && fit(term, query) === wanted)
      .map(({ id, english, chinese, meaning }) =>
        [page, asHtml(`${english} · ${chinese}`), `#${id}`, asHtml(`Glossary: ${meaning}`), wanted, page])
      .reverse());
    return [...rows(0), ...searchPages(typed, ...rest), ...rows(1, 2, 3)];
  };

  // A hit's address says that it is one, so that its page uncovers every result, even in a new tab.
  new MutationObserver(() => {
    for (const link of document.querySelectorAll("#search-results li > a:not([href*='found='])")) {
      link.search = new URLSearchParams({ found: new URLSearchParams(location.search).get("q") });
    }
  }).observe(document.body, { childList: true, subtree: true });

  Search.htmlToText = (html, anchor) => {
    const article = new DOMParser().parseFromString(html, "text/html").querySelector("article");
    const part = (anchor && article.querySelector(`#${CSS.escape(anchor.slice(1))}`)) || article;
    for (const unread of part.querySelectorAll("script, style, noscript, .headerlink, .cell summary, .tag_setup")) unread.remove();
    // A formula is still TeX here. One such as "n - 1" reads as it is, and any other is left out.
    for (const formula of part.querySelectorAll(".math")) {
      const tex = formula.textContent.trim().slice(2, -2);
      formula.textContent = /[\\{}^_]/.test(tex) ? "…" : tex;
    }
    for (const block of part.querySelectorAll("p, div, figcaption, legend, label, td, th")) block.append(" ");
    return part.textContent.replace(/\s+/g, " ");
  };
})();
