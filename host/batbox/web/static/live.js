// Keeps a live page current, and posts its moves. The server draws everything.

import { follow, redraw } from "./following.js";

const LOST = "Lost the laptop. Waiting for it. If batbox was restarted, scan the QR code again.";

const live = document.querySelector("#live");
const alert = document.querySelector("#alert");
let shown = "";
let posting = false;

function say(text) {
  alert.textContent = text;
  alert.hidden = !text;
}

function show(html) {
  const asked = () => live.querySelector("#question h2")?.textContent;
  const [before, scrolled] = [asked(), live.querySelector("#answers")?.scrollTop];
  redraw(live, (shown = html));
  if (asked() === before) live.querySelector("#answers")?.scrollTo(0, scrolled);
}

function arrived(html) {
  if (html !== shown) show(html);
  document.body.dataset.live = "yes";
  say("");
}

function lost() {
  document.body.dataset.live = "no";
  say(LOST);
}

async function post(body) {
  const reply = await fetch(location.href, {
    method: "POST",
    headers: { Accept: "application/json" },
    body,
  });
  if (reply.ok) return "";
  if (reply.status === 403) return reply.text();
  const { problem, fix } = await reply.json();
  return `${problem} ${fix}`;
}

live.addEventListener("submit", async (event) => {
  event.preventDefault();
  const { value, dataset } = event.submitter;
  const body = new URLSearchParams({ moment: event.target.elements.moment.value, move: value });
  if (posting || (dataset.confirm && !confirm(dataset.confirm))) return;
  posting = true;
  say(await post(body).catch(() => LOST));
  posting = false;
});

// The second tap of a double tap may land on the question that the first has brought up.
live.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("#question button")) event.preventDefault();
});

alert.addEventListener("click", () => say(""));
follow(location.pathname + location.search, arrived, lost);
