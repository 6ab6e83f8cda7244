// Filters the findings, and draws the page table from its data. Text is only ever added as text.

(() => {
  const STEP = 100;
  const byId = (id) => document.getElementById(id);
  const table = byId("page-table");
  const checks = [...byId("page-issue").options].slice(1);
  const pages = JSON.parse(byId("page-data").textContent).map(
    ([address, status, tone, title, depth, inlinks, linkScore, issues, parent, note, outcome, hash]) => ({
      address, status, tone, title, depth, inlinks, linkScore, issues, parent, note, outcome, hash,
      findings: issues.length,
    }),
  );
  let ordered = pages;
  let limit = STEP;

  function element(tag, properties, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  }

  const hint = (...children) => element("p", { className: "hint" }, ...children);

  function details(page) {
    const path = [];
    for (let step = page; step && path.length < 50; step = pages[step.parent]) path.unshift(step.address);
    const api = table.dataset.api;
    return element(
      "div",
      { className: "stack tight" },
      hint(page.depth === null ? "No link leads here." : "Shortest path: " + path.join(" → ")),
      ...page.issues.map((index) => element("a", { href: "#" + checks[index].value }, checks[index].text)),
      api && page.hash ? hint(element("a", { href: `${api}/evidence/${page.hash}` }, "Download the HTML as we got it")) : "",
    );
  }

  function row(page) {
    const more = element("details", {}, element("summary", {}, page.address));
    more.addEventListener("toggle", () => more.append(details(page)), { once: true });
    return element(
      "tr",
      {},
      element("td", {}, more, ...[page.title, page.note].filter(Boolean).map((text) => hint(text))),
      element("td", {}, element("span", { className: "badge " + page.tone }, page.status)),
      ...[page.depth ?? "–", page.inlinks, page.linkScore, page.findings].map((n) => element("td", { className: "number" }, n)),
    );
  }

  function draw(rows = STEP) {
    limit = rows;
    const words = byId("page-search").value.trim().toLowerCase();
    const outcome = byId("page-outcome").value;
    const issue = byId("page-issue").selectedIndex - 1;
    const matching = ordered.filter(
      (page) =>
        (!outcome || page.outcome === outcome) &&
        (issue < 0 || page.issues.includes(issue)) &&
        (!words || `${page.address} ${page.title}`.toLowerCase().includes(words)),
    );
    table.tBodies[0].replaceChildren(...matching.slice(0, limit).map(row));
    byId("page-more").hidden = matching.length <= limit;
    const leftOut = table.dataset.total - pages.length;
    byId("page-count").textContent =
      `Showing ${Math.min(limit, matching.length)} of ${matching.length.toLocaleString("en")}.` +
      (leftOut ? ` The downloads hold ${leftOut.toLocaleString("en")} more.` : "");
  }

  function sortBy(button) {
    const header = button.parentElement;
    const sign = header.ariaSort === "ascending" ? -1 : 1;
    for (const other of header.parentElement.children) other.ariaSort = null;
    header.ariaSort = sign > 0 ? "ascending" : "descending";
    const compare = new Intl.Collator("en", { numeric: true }).compare;
    ordered = pages.toSorted((a, b) => sign * compare(a[button.dataset.sort], b[button.dataset.sort]));
    draw();
  }

  function showCategory(category) {
    byId("category").value = category;
    for (const finding of document.querySelectorAll("[data-category]")) {
      finding.hidden = category !== "" && finding.dataset.category !== category;
    }
  }

  function reveal(id) {
    const target = byId(id)?.closest("details");
    if (target?.hidden) showCategory("");
    if (target) target.open = true;
  }

  document.addEventListener("click", ({ target }) => {
    if (target.dataset.sort) sortBy(target);
    if (target.hash) reveal(target.hash.slice(1));
    if (target.dataset.pagesOf) {
      byId("page-issue").value = target.dataset.pagesOf;
      draw();
    }
  });
  for (const id of ["page-search", "page-outcome", "page-issue"]) byId(id).addEventListener("input", () => draw());
  byId("page-more").addEventListener("click", () => draw(limit + 4 * STEP));
  byId("category").addEventListener("input", ({ target }) => showCategory(target.value));
  reveal(location.hash.slice(1));
  draw();
})();
