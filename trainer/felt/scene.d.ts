// What passes between Python and the card table. nodes.py builds the nodes, and component.py the update.

/** What a control asks of the server. Each page adds fields of its own. */
export interface Action {
  do?: string;
  /** With `do: "go"`, where to. */
  page?: string;
  query?: Record<string, string>;
  [field: string]: unknown;
}

/** An action as it is sent, with the scene's fields beside it under their names. */
export interface SentAction extends Action {
  /** Comes back as `ack`. */
  id: string;
  token: string;
  marks: number[];
  /** How long the scene had been showing. */
  seconds: number;
}

export interface SceneNode {
  tag: string;
  attributes: Record<string, string | number | boolean>;
  children: (SceneNode | string)[];

  /** A card's code, such as "Ah", drawn as a whole face. */
  face?: string;
  wild?: boolean;
  /** A card's code, drawn small enough for a line of text. */
  mini?: string;
  /** A player's name, drawn as their face. */
  portrait?: string;
  /** A 1 or a 0 for each dot of a tally. */
  hits?: string;
  /** A meter's bar, from 0 to 1. */
  width?: number;

  /** Makes it a toggle. The key for it is `mark + 1`. */
  mark?: number;
  /** The marks are sent when they come to this many, and when they no longer do. */
  limit?: number;
  /** It shows the marked cards, in this many places. */
  places?: number;
  /** It shows only while these are the marks. */
  forMarks?: number[];

  event?: Action;
  /** The shortcut, in lower case. */
  key?: string;
  /** The action leaves the scene in place, so keys pressed meanwhile still count. */
  soft?: boolean;
  /** A button's label for each bit mask of the marks, and the masks with which it works. */
  labels?: string[];
  allowed?: number[];

  /** Its buttons are one stop for Tab, and the arrow keys move among them. */
  grid?: boolean;
  /** Its children show one at a time, except the last, which holds the buttons. */
  stepper?: boolean;
  /** How many steps this button turns its stepper. */
  turn?: number;
  /** This button prints the page. */
  prints?: boolean;
  /** This button copies the text beside it. */
  copies?: boolean;
  /** This button turns the order of the big hand. */
  sorts?: boolean;
  /** A countdown, and what it sends at the end. */
  seconds?: number;
  expires?: Action;
}

/** What the server sends on every run. */
export interface Update {
  /** Tells a page's tables apart. */
  name: string;
  tree: SceneNode;
  /** Shown one by one before `tree`, when the update answers an action. */
  frames: SceneNode[];
  /** Marks, fields and the stopwatch last for as long as this stays the same. */
  key: string;
  /** Changes with every move in the game. */
  token: string;
  marks: number[];
  announce: string;
  /** Whether this table takes the keyboard. */
  keys: boolean;
  fourColours: boolean;
  /** The `id` of the last action that the server received. */
  ack: string | null;
  /** Why it refused that action. */
  notice: string;
  /** Where actions can be posted, to be answered without a run of the page. */
  direct: string | null;
}

/** What the player has typed into a scene, and which of its folds they have opened, by their titles. */
export interface Draft {
  fields: Record<string, string>;
  opened: string[];
}

export type Trigger = (name: "event", action: SentAction) => void;

/** What Streamlit hands to a component. */
export interface Mounting {
  /** An `Update`, as JSON. */
  data: Uint8Array;
  parentElement: ShadowRoot;
  setTriggerValue: Trigger;
}

/** The glossary, which finds poker words and explains them. */
export type Words = import("../shell/static/words.js").Words;

/** The page round the table. */
export type Host = typeof import("../shell/static/host.js");
