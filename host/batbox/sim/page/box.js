// Keeps the page connected to the simulator.

import { watchControls } from "./controls.js";
import { show } from "./display.js";

const RETRY_MS = 700;
const STATUS = {
  connecting: "Lost the simulator. Waiting for it to start again…",
  on: "Simulated box, running the real firmware.",
  off: "The power is off. The game is safe on flash.",
};

const power = document.querySelector("#power");
let socket;

function setState(state) {
  const status = document.querySelector("#status");
  if (status.textContent === STATUS[state]) return;
  document.body.dataset.state = state;
  status.textContent = STATUS[state];
  power.textContent = state === "off" ? "Plug it back in" : "Cut the power";
}

function connect() {
  socket = new WebSocket(`ws://${location.host}${location.pathname.replace(/[^/]*$/, "box")}`);
  socket.addEventListener("message", (event) => {
    const view = JSON.parse(event.data);
    setState(view.powered ? "on" : "off");
    show(view);
  });
  socket.addEventListener("close", () => {
    setState("connecting");
    setTimeout(connect, RETRY_MS);
  });
}

function send(control, state) {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify([control, state]));
}

connect();
window.focus(); // as a page of the web app, this is in a frame
watchControls(send);
power.addEventListener("click", () => send("power", document.body.dataset.state === "off"));
