// What a live page shares with the card or text that is open over it.

const RETRY_MS = 700;

// Calls `arrived` with each new drawing of the address, until the function that it returns is called.
export function follow(address, arrived, lost) {
  const following = new AbortController();
  const { signal } = following;
  let socket;
  function connect() {
    if (signal.aborted) return;
    socket = new WebSocket(`ws://${location.host}${address}`);
    socket.addEventListener("message", (event) => arrived(event.data), { signal });
    socket.addEventListener("close", lost, { signal });
    socket.addEventListener("close", () => setTimeout(connect, RETRY_MS), { signal });
  }
  connect();
  return () => {
    following.abort();
    if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
    else socket.close();
  };
}

// What was unfolded stays so, and what had the focus keeps it.
export function redraw(region, html) {
  const target = (control) => control.value || control.href;
  const open = [...region.querySelectorAll("details[open]")].map((details) => details.id);
  const focused = region.contains(document.activeElement) && target(document.activeElement);
  region.innerHTML = html;
  for (const id of open) document.getElementById(id)?.setAttribute("open", "");
  [...region.querySelectorAll("button, a")]
    .find((control) => focused && target(control) === focused)
    ?.focus({ preventScroll: true });
}
