// All that the card table needs to know of the Streamlit page round it.

export function scrollToTop() {
  document.querySelector('[data-testid="stMain"]')?.scrollTo(0, 0);
}

export function isWorking() {
  return Boolean(document.querySelector('[data-test-script-state="running"][data-test-connection-state="CONNECTED"]'));
}

export function health() {
  return fetch(new URL("_stcore/health", location.href), { cache: "no-store" }).catch(() => null);
}
