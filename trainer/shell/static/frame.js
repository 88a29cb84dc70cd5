// Mends Streamlit's frame round the card table: the menu, dialogs, Back, and a lost connection.
import { health } from "./host.js";

// Streamlit forgets a page that has been away for two minutes.
const FORGOTTEN_MS = 110_000;
const part = (name) => `[data-testid="${name}"]`;

// On a phone the menu is a drawer. Streamlit leaves the focus outside it, and leaves it open after a choice.
addEventListener("click", ({ target }) => {
  if (target.closest?.(part("stSidebarNavLink"))) document.querySelector(`${part("stSidebarCollapseButton")} button`)?.click();
  if (target.closest?.(part("stExpandSidebarButton"))) setTimeout(() => document.querySelector(part("stSidebarNavLink"))?.focus(), 100);
});

// A closed dialog gives the focus back to the control that opened it.
let opener = null;
let inDialog = false;
addEventListener("keydown", (event) => inDialog || (opener = event.composedPath()[0]), true);
addEventListener("pointerdown", () => inDialog || (opener = null), true);
new MutationObserver(() => {
  const wasInDialog = inDialog;
  inDialog = Boolean(document.querySelector("[role=dialog]"));
  if (wasInDialog && !inDialog) requestAnimationFrame(() => opener?.focus());
}).observe(document.body, { childList: true, subtree: true });

// A link with a query makes several history entries, the first being the old page with the new query.
const push = history.pushState.bind(history);
let halfway = false;
history.pushState = (state, title, url) => {
  const samePage = new URL(url, location.href).pathname === location.pathname;
  if (halfway) history.replaceState(state, title, url);
  else push(state, title, url);
  halfway = samePage;
};
for (const input of ["keydown", "pointerdown", "click", "popstate"]) addEventListener(input, () => (halfway = false), true);

// A page that reconnects to a server which no longer knows it looks alive, but loses what is asked of it.
const launch = async () => (await health())?.headers.get("x-launch");
const ownLaunch = launch();
let lostAt = null;
new MutationObserver(async ([{ target }]) => {
  if (target.dataset.testConnectionState !== "CONNECTED") lostAt ??= Date.now();
  else if (lostAt) {
    const away = Date.now() - lostAt;
    lostAt = null;
    if (away > FORGOTTEN_MS || (await launch()) !== (await ownLaunch)) location.reload();
  }
}).observe(document.querySelector(part("stApp")), { attributeFilter: ["data-test-connection-state"] });
