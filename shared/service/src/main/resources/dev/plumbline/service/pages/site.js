// Every page works without this script. It keeps a running audit up to date, and adds up a price as it is typed.

function followProgress(live) {
  const started = Date.now();
  const shown = new Map();

  async function refresh() {
    // A free audit is over in seconds; a long one is not worth asking about so often.
    const age = Date.now() - started;
    const pause = age < 15_000 ? 250 : age < 120_000 ? 1500 : 5000;
    try {
      const response = await fetch(live.dataset.progress);
      if (response.status === 204 || response.status === 404) return location.reload();
      if (response.ok) show(new DOMParser().parseFromString(await response.text(), "text/html"));
    } catch (offline) {
      // The next round tries again.
    }
    setTimeout(refresh, pause);
  }

  // Only a part that changed is replaced, so that the focus and anything opened stay as they are.
  function show(fresh) {
    for (const part of fresh.querySelectorAll("[data-part]")) {
      if (shown.get(part.id) === part.innerHTML) continue;
      shown.set(part.id, part.innerHTML);
      document.getElementById(part.id).replaceChildren(...part.childNodes);
    }
  }

  setTimeout(refresh, 150);
}

function showPrice(output) {
  const { form, dataset: price } = output;
  const field = (name) => form.elements[name];

  function update() {
    const perPage =
      Number(price.page) +
      (field("render")?.checked ? Number(price.rendered) : 0) +
      (field("documents")?.checked ? Number(price.document) : 0);
    const questions = (field("aiQuestions")?.value ?? "").split("\n").filter((line) => line.trim()).length;
    const pages = Number(field("pages").value || field("pages").placeholder);
    const credits = Math.max(0, pages) * perPage + questions * Number(price.question);
    const dollars = Math.ceil((credits * 100) / Number(price.perDollar)) / 100;
    output.value = `At most ${credits.toLocaleString("en")} credits ($${dollars.toFixed(2)}).`;
  }

  form.addEventListener("input", update);
  update();
}

document.querySelectorAll("[data-progress]").forEach(followProgress);
document.querySelectorAll("output[data-page]").forEach(showPrice);
document.querySelectorAll("input.copy").forEach((input) => input.addEventListener("focus", () => input.select()));
