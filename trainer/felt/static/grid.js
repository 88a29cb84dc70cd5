// Many buttons as one stop for Tab. The arrow keys move among them.

export function makeGrid(element, columns) {
  const buttons = [...element.querySelectorAll("button")];
  const stopAt = (chosen) => buttons.forEach((button) => (button.tabIndex = button === chosen ? 0 : -1));
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
  stopAt(buttons[0]);
  element.addEventListener("focusin", (event) => stopAt(event.target));
  element.addEventListener("keydown", (event) => {
    if (!(event.key in steps)) return;
    event.preventDefault();
    buttons[buttons.indexOf(event.target) + steps[event.key]]?.focus();
  });
}
