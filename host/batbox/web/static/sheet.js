// Opens a card or a text over the page. Each is an entry in the history, so BACK closes it, and has
// a socket of its own, so the server draws only what someone is reading.

import { follow, redraw } from "./following.js";

const sheet = document.querySelector("#sheet");
const inside = document.querySelector("#sheet-inside");
const back = document.querySelector("#sheet-back");
const lost = document.querySelector("#sheet-lost");
let stop = () => {};
let leaving = false; // a second tap on Close must not leave the page as well

function showWhatHistoryHas() {
  const { address, depth, scrolled } = history.state ?? {};
  stop();
  leaving = false;
  inside.replaceChildren();
  if (!address) return sheet.close();
  back.hidden = depth < 2;
  lost.hidden = true;
  if (!sheet.open) sheet.showModal();
  inside.focus();
  const arrived = (html) => {
    const top = inside.hasChildNodes() ? inside.scrollTop : (scrolled ?? 0);
    redraw(inside, html);
    inside.scrollTop = top;
    lost.hidden = true;
  };
  stop = follow(address, arrived, () => (lost.hidden = false));
}

function leave(steps) {
  if (!leaving) history.go(-steps);
  leaving = true;
}

document.addEventListener("click", (event) => {
  // The second tap of a double tap lands on whatever the first has brought up.
  if (event.detail > 1 && sheet.contains(event.target)) return event.preventDefault();
  if (event.target === back) return leave(1);
  if (event.target === sheet || event.target.id === "sheet-close") return leave(history.state.depth);
  const link = event.target.closest("a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (sheet.open) history.replaceState({ ...history.state, scrolled: inside.scrollTop }, "");
  if (!("opens" in link.dataset)) return;
  event.preventDefault();
  const depth = (history.state?.depth ?? 0) + 1;
  history.pushState({ address: link.pathname + link.search, depth }, "");
  showWhatHistoryHas();
});

// Escape, and BACK on the phones whose browsers give that to an open dialog.
sheet.addEventListener("cancel", (event) => {
  event.preventDefault();
  leave(1);
});

addEventListener("popstate", showWhatHistoryHas);
showWhatHistoryHas();
