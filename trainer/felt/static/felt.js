// The card table. Marks live here; each action is one event to the server.
import { draw, readFields, showMarks, specs, turnStep, writeFields } from "./draw.js";
import { giveKeysTo, restoreFocus } from "./keys.js";

const DOUBLE_PRESS_MS = 400;
const UNANSWERED_MS = 3000;
const FRAME_MS = 850;
const CONTROLS = "button, a, summary, input";

function part(className, attributes = {}) {
  return draw({ tag: "div", children: [], attributes: { class: className, ...attributes } });
}

class Table {
  constructor(parent, host) {
    this.host = host;
    this.notice = part("notice", { role: "alert" });
    this.stage = part("scene", { tabindex: -1 });
    this.voice = part("unseen", { "aria-live": "polite" });
    this.root = part("root");
    this.root.append(this.notice, this.stage, this.voice);
    parent.append(this.root);
    this.frames = [];
    this.pausedUntil = 0;
    this.root.addEventListener("click", (event) => this.click(event));
    this.root.addEventListener("input", () => (this.pausedUntil = 0));
    this.root.addEventListener("mousedown", (event) => event.target.closest("button") && event.preventDefault());
  }

  update(data, trigger) {
    this.trigger = trigger;
    this.root.classList.toggle("four-colours", data.fourColours);
    if (data.keys) giveKeysTo(this);
    const answered = this.waiting && data.ack === this.waiting.id;
    if (answered) {
      clearTimeout(this.watchdog);
      this.waiting = null;
      this.notice.textContent = data.notice ?? "";
    }
    const drawn = JSON.stringify([data.key, data.tree]);
    const moved = data.token !== this.data?.token;
    const same = data.key === this.data?.key;
    this.data = data;
    this.acted = answered && moved;
    if (drawn !== this.drawn) {
      this.drawn = drawn;
      if (!same) this.marks = [...data.marks];
      this.frames = answered && moved ? [...data.frames] : [];
      this.nextFrame(same);
    }
    this.showReady();
    if (answered && this.queued) {
      const queued = this.stage.querySelector(`[data-key="${this.queued}"]`);
      this.queued = null;
      if (queued && same) this.act(specs.get(queued), queued);
    }
  }

  nextFrame(same = false) {
    clearTimeout(this.frameTimer);
    const frame = this.frames.shift();
    this.playing = Boolean(frame);
    this.show(frame ?? this.data.tree, same);
    if (frame) this.frameTimer = setTimeout(() => this.nextFrame(), FRAME_MS);
    else {
      if (!same) this.shownAt = performance.now();
      if (this.voice.textContent !== this.data.announce) this.voice.textContent = this.data.announce;
    }
    this.showReady();
  }

  skipFrames() {
    this.frames = [];
    this.pause();
    this.nextFrame();
  }

  show(tree, same) {
    const all = (selector) => [...this.stage.querySelectorAll(selector)];
    const focused = all(CONTROLS).indexOf(this.root.getRootNode().activeElement);
    const fields = readFields(this.stage);
    if (this.acted) for (const name of this.usedFields ?? []) delete fields[name];
    const open = all("details").map((each) => each.open);
    const scrolled = all(".scroll")[0]?.scrollTop;
    this.stage.classList.toggle("settled", same);
    this.stage.replaceChildren(draw(tree));
    showMarks(this.stage, this.marks);
    if (same) {
      writeFields(this.stage, fields);
      all(".scroll")[0]?.scrollTo(0, scrolled);
      all("details").forEach((each, place) => (each.open = open[place] ?? false));
    }
    // A new scene takes the focus itself, so that Enter can never land on a button such as Fold.
    if (focused >= 0) restoreFocus((same && all(CONTROLS)[focused]) || this.stage);
    const { top } = this.root.getBoundingClientRect();
    if (!same && this.acted && (top < 0 || top > innerHeight / 2)) this.root.scrollIntoView();
    this.runTimer(all(".timer")[0]);
  }

  runTimer(element) {
    clearInterval(this.ticker);
    if (!element) return;
    const { seconds, expires } = specs.get(element);
    const end = performance.now() + seconds * 1000;
    const tick = () => {
      const left = Math.max(0, end - performance.now());
      element.textContent = `${Math.ceil(left / 1000)} s`;
      if (!element.isConnected) clearInterval(this.ticker);
      else if (!left && !this.waiting) this.send(expires, false);
    };
    this.ticker = setInterval(tick, 200);
    queueMicrotask(tick);
  }

  click(event) {
    if (this.playing) return this.skipFrames();
    const control = event.target.closest("[data-mark], [data-do], button[data-key]");
    if (!control || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    this.act(specs.get(control), control);
  }

  press(key, repeated, target) {
    if (!/^(\w|enter)$/.test(key)) return false;
    const inRow = key === "enter" && target.closest?.(".fields")?.querySelector("[data-do]");
    const control = inRow || this.stage.querySelector(`[data-mark="${key}"], [data-key="${key}"]`);
    if (repeated) return Boolean(control);
    if (this.playing) this.skipFrames();
    else if (control?.matches("input")) control.focus();
    else if (control) this.act(specs.get(control), control);
    else return false;
    return true;
  }

  act(spec, control) {
    if (this.waiting && !this.waiting.soft) return;
    if ("mark" in spec) this.toggle(spec);
    else if (spec.turn) turnStep(control.closest(".stepper"), spec.turn);
    else if (this.waiting) this.queued = spec.key;
    else if (control.getAttribute("aria-disabled") === "true") this.voice.textContent = control.textContent;
    else if (spec.soft || performance.now() >= this.pausedUntil) {
      this.usedFields = Object.keys(readFields(control.closest(".fields") ?? control));
      this.send(spec.event, spec.soft);
    }
  }

  // With a limit, a full set of marks is sent by itself, and one more mark begins a new set.
  toggle({ mark, limit }) {
    if (this.marks.includes(mark)) this.marks = this.marks.filter((other) => other !== mark);
    else this.marks = this.marks.length === limit ? [mark] : [...this.marks, mark];
    this.pausedUntil = 0;
    showMarks(this.stage, this.marks);
    if (this.marks.length === limit) this.send({ do: "marked" }, true);
  }

  send(event, soft) {
    const id = Math.random().toString(36).slice(2);
    const seconds = (performance.now() - this.shownAt) / 1000;
    this.waiting = { id, soft };
    if (!soft) this.pause();
    this.showReady();
    if (event.do === "go") this.host.scrollToTop();
    this.trigger("event", { ...readFields(this.stage), ...event, id, token: this.data.token, marks: this.marks, seconds });
    this.watchdog = setTimeout(() => this.recover(id), UNANSWERED_MS);
  }

  pause() {
    this.pausedUntil = performance.now() + DOUBLE_PRESS_MS;
    setTimeout(() => this.showReady(), DOUBLE_PRESS_MS + 5);
  }

  // After a restart the page reconnects but its actions go nowhere. The game is stored, so reload.
  async recover(id) {
    const stuck = () => this.waiting?.id === id && this.root.isConnected;
    if (!stuck()) return;
    const health = await this.host.health();
    if (!stuck()) return;
    if (health?.ok && !this.host.isWorking()) return location.reload();
    if (!health?.ok) this.notice.textContent = "The trainer can't be reached. Your game is saved, and this page will come back by itself.";
    this.watchdog = setTimeout(() => this.recover(id), 1000);
  }

  showReady() {
    this.root.dataset.ready = !this.waiting && !this.playing && performance.now() >= this.pausedUntil;
    this.root.dataset.playing = this.playing;
  }
}

export async function renderer(sheetNames, host) {
  const sheets = await Promise.all(
    sheetNames.map(async (name) => {
      const response = await fetch(new URL(name, import.meta.url));
      return new CSSStyleSheet().replace(await response.text());
    }),
  );
  const tables = new WeakMap();
  return ({ data, parentElement, setTriggerValue }) => {
    if (!tables.get(parentElement)?.root.isConnected) {
      parentElement.adoptedStyleSheets = sheets;
      tables.get(parentElement)?.root.remove();
      tables.set(parentElement, new Table(parentElement, host));
    }
    tables.get(parentElement).update(JSON.parse(new TextDecoder().decode(data)), setTriggerValue);
  };
}
