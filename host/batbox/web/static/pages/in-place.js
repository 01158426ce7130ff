// Plain forms and links, answered without leaving the page. The server always sends a whole page,
// and each element marked `data-region` takes its new contents from it. One that is also
// marked `data-polled` follows what others do.

const TYPING_PAUSE_MS = 150;
const POLL_MS = 1500;
const trouble = document.getElementById("trouble");

const underWay = new Set(); // the presses that have yet to be answered
const chosenByHand = new WeakSet(); // lists that keep their choice when they are refilled
let queue = Promise.resolve();
let typing;

// One at a time, so that a slow answer never overwrites a later one.
function enqueue(request, form) {
  queue = queue
    .then(request)
    .then((response) => show(response, form))
    .catch(() => complain("The laptop is not answering."));
}

async function show(response, sent) {
  if (response.ok && new URL(response.url).pathname !== location.pathname && response.redirected) {
    return location.assign(response.url);
  }
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (!page.getElementById("trouble")) {
    const lines = [...page.querySelectorAll("main p")].map((line) => line.textContent);
    return complain(lines.join("\n").trim() || page.body.textContent);
  }
  trouble.hidden = true;
  if (sent?.matches("[data-cleared]")) sent.reset();
  update(page, "[data-region]");
  for (const form of document.querySelectorAll("[data-self-saving]")) refresh(form, page);
}

function update(page, regions) {
  const focused = document.activeElement;
  for (const region of document.querySelectorAll(regions)) {
    const fresh = page.getElementById(region.id);
    if (fresh && !fresh.isEqualNode(region)) refill(region, fresh);
  }
  if (!focused.isConnected) refocus(focused);
}

async function poll() {
  if (!document.hidden) {
    queue = queue.then(async () => {
      const text = await (await fetch(location.href)).text();
      update(new DOMParser().parseFromString(text, "text/html"), "[data-polled]");
    });
    await (queue = queue.catch(() => {})); // the next press will say so, if the laptop has gone
  }
  setTimeout(poll, POLL_MS);
}

// Its fields are not replaced, since someone may be typing. One that has not been touched
// follows its default.
function refresh(form, page) {
  for (const fresh of page.querySelectorAll(`#${form.id} input`)) {
    const { defaultValue, defaultChecked } = fresh;
    Object.assign(form.elements[fresh.name], { defaultValue, defaultChecked });
  }
}

function refill(region, fresh) {
  const scrolled = region.querySelector(".long")?.scrollTop;
  const picked = chosenByHand.has(region) && region.value;
  region.replaceChildren(...fresh.childNodes);
  if (region.options) {
    const options = [...region.options];
    const kept = options.find(({ value }) => value === picked);
    region.selectedIndex = (kept ?? options.find((o) => o.defaultSelected) ?? options[0])?.index ?? -1;
  }
  region.querySelector(".long")?.scrollTo(0, scrolled);
}

// A keyboard should not lose its place because its button was drawn again.
function refocus(old) {
  const twins = [...document.getElementsByTagName(old.tagName)];
  const label = (element) => element.getAttribute("aria-label") ?? element.textContent;
  twins.find((twin) => label(twin) && label(twin) === label(old))?.focus({ preventScroll: true });
}

function forgetOutcomes() {
  for (const outcome of document.querySelectorAll("[data-outcome]")) outcome.replaceChildren();
}

function complain(text) {
  forgetOutcomes();
  trouble.textContent = text;
  trouble.hidden = false;
}

function visit(address) {
  history.replaceState(null, "", address);
  enqueue(() => fetch(address));
}

function ask(form) {
  clearTimeout(typing);
  visit(`${location.pathname}?${new URLSearchParams(new FormData(form))}`);
}

function send(form, submitter) {
  const body = new URLSearchParams(new FormData(form, submitter));
  const press = `${form.id} ${body}`;
  if (underWay.has(press)) return;
  underWay.add(press);
  enqueue(() => {
    // These mean the same whatever came before them, so a quick second one is not out of date.
    if (body.has("hire") || body.has("objective") || form.matches("[data-self-saving]")) {
      body.set("revision", document.querySelector("[name=revision]").value);
    }
    const address = form.getAttribute("action") ?? location.href;
    return fetch(address, { method: "POST", body, keepalive: !form.querySelector("textarea") });
  }, form);
  queue = queue.then(() => underWay.delete(press));
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.dataset.confirm && !confirm(form.dataset.confirm)) return event.preventDefault();
  if (!form.matches("[data-live], [data-in-place]")) return;
  event.preventDefault();
  if (form.matches("[data-live]")) ask(form);
  else send(form, event.submitter);
});

document.addEventListener("input", ({ target }) => {
  if (target.form?.querySelector("[data-outcome]")) forgetOutcomes();
  if (!target.form?.matches("[data-live]")) return;
  clearTimeout(typing);
  typing = setTimeout(ask, TYPING_PAUSE_MS, target.form);
});

document.addEventListener("change", ({ target }) => {
  chosenByHand.add(target);
  if (target.form?.matches("[data-self-saving]")) send(target.form);
});

// A field tells of its change only when it is left, and closing the tab does not leave it.
addEventListener("pagehide", () => document.activeElement.blur());

document.addEventListener("click", (event) => {
  // The second click of a double click may land on whatever the first has brought up.
  if (event.detail > 1 && event.target.closest("button, a")) return event.preventDefault();
  const link = event.target.closest("a[data-in-place]");
  if (link) {
    event.preventDefault();
    visit(link.href);
  }
  const copier = event.target.closest("[data-copy]");
  if (copier) copy(copier);
  trouble.hidden = true;
});

// A page that is not on HTTPS has no `navigator.clipboard`.
function copy(button) {
  getSelection().selectAllChildren(document.getElementById(button.dataset.copy));
  if (document.execCommand("copy")) button.textContent = "Copied";
}

if (document.querySelector("[data-polled]")) setTimeout(poll, POLL_MS);
