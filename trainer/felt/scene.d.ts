// What passes between Python and the card table. nodes.py builds the nodes, and component.py the update.

/** What a control asks of the server. Each page adds fields of its own. */
export interface Action {
  do?: string;
  /** The page to open, with `do: "go"`. */
  page?: string;
  query?: Record<string, string>;
  [field: string]: unknown;
}

/** An action as it is sent, with the scene's fields beside it under their names. */
export interface SentAction extends Action {
  /** A random id, which the server's answer repeats as `ack`. */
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
  /** A chart's column, from 0 to 1. */
  height?: number;

  /** The number that a tap on this node adds to the marks, or removes. Its key is `mark + 1`. */
  mark?: number;
  /** The size of a full set of marks. They are sent when they reach it, and when they leave it. */
  limit?: number;
  /** The number of cards in a hand that the browser fills with the marked cards. */
  places?: number;
  /** The exact marks that must be set for this node to show. */
  forMarks?: number[];

  event?: Action;
  /** The shortcut, in lower case. */
  key?: string;
  /** Whether the action leaves the scene in place, so keys pressed meanwhile still count. */
  soft?: boolean;
  /** A button's label for each bit mask of the marks, and the masks with which it works. */
  labels?: string[];
  allowed?: number[];

  /** Whether this node's buttons are one stop for Tab, and the arrow keys move among them. */
  grid?: boolean;
  /** Whether this node's children show one at a time, except the last, which holds the buttons. */
  stepper?: boolean;
  /** The number of steps by which this button moves its stepper: 1 forward, or -1 back. */
  turn?: number;
  /** The amount to which this button sets its sizer. */
  amount?: number;
  /** Whether this button prints the page. */
  prints?: boolean;
  /** Whether this button copies the text beside it. */
  copies?: boolean;
  /** Whether this button changes the sort order of the big hand. */
  sorts?: boolean;
  /** Whether this button turns the sound off and on. */
  mutes?: boolean;
  /** The length of a countdown, and the action that it sends at the end. */
  seconds?: number;
  expires?: Action;
}

/** What the server sends on every run. */
export interface Update {
  /** The table's name, which is unique on its page. */
  name: string;
  tree: SceneNode;
  /** The trees to show one by one before `tree`, when the update answers an action. */
  frames: SceneNode[];
  /** The scene's identity. Marks, typed text and the stopwatch are kept until it changes. */
  key: string;
  /** A value that changes with every move in the game. */
  token: string;
  marks: number[];
  announce: string;
  /** Whether this table takes the keyboard. */
  keys: boolean;
  fourColours: boolean;
  /** The `id` of the last action that the server received. */
  ack: string | null;
  /** The reason why the server refused that action, or "" if it did not. */
  notice: string;
  /** The URL to which actions can be posted, to be answered without a run of the page. */
  direct: string | null;
  /** What the scene was drawn from, if other people can change it. A later change has a higher turn. */
  watch?: { topic: string; turn: number };
}

/** What the player has typed into a scene, and the titles of the `details` that they have opened. */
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

/** The functions that reach the Streamlit page around the table. */
export type Host = typeof import("../shell/static/host.js");
