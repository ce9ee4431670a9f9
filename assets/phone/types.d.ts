// What the server sends: game/phones/snapshot.py, game/asking/display.py and game/phones/kit.py.

type Area = [number, number, number, number];

interface Choice {
  id: string;
  label: string;
  kind: string;
  picked: boolean;
  why_not: string;
  style: string;
}

interface Tile {
  label: string;
  option?: Choice;
  card?: string;
  picture?: string;
  seat?: number;
  caption?: string;
  pile?: number;
  faded?: boolean;
}

interface Row {
  layout: "figures" | "cards" | "piles" | "tokens" | "list" | "chips" | "settings" | "slots";
  tiles: Tile[];
  title: string;
  empty: string;
  ground: string;
}

interface Tab {
  id: string;
  label: string;
  icon: string;
  held: boolean;
  stamp: string;
}

interface Section {
  title?: string;
  lines?: string[];
  seat?: number;
  card?: string;
  tiles?: Tile[];
  marks?: { label: string; note: string; value: string; on: boolean }[];
}

interface Sheet {
  title: string;
  sections: Section[];
  held: Sheet | null;
}

interface Display {
  heading: string;
  backdrop: string;
  rows: Row[];
  answers: Row[];
  purses: Tile[];
  tabs: Tab[];
  tools: Tile[];
  discreet: boolean;
}

interface PlayView {
  display: Display;
  line: string;
  note?: string;
  detail?: string;
  seat?: number;
  question?: string;
  amount?: { value: number };
  steps?: Choice[];
  recent?: string[];
  sheets?: Record<string, Sheet>;
  hint?: string;
  hinted?: string;
  follows?: string[];
}

interface Place {
  seat: number;
  name: string;
  holder: "free" | "phone" | "screen" | "bot";
  emblem: number;
}

interface Guessing {
  riddle: string;
  label: string;
  count: number;
  seats: number[];
}

interface Snapshot {
  state: "join" | "ask" | "wait" | "over";
  language: string;
  kit: string;
  title: string;
  places: Place[];
  started: boolean;
  seat?: number;
  name?: string;
  wants?: number;
  refused?: boolean;
  audience?: boolean;
  minded?: boolean;
  paused?: boolean;
  play?: PlayView;
  guessing?: Guessing[];
  ranking?: { place: number; name: string; right: number; out_of: number }[];
}

interface Face {
  name: string;
  text: string;
  picture: string;
  layers: [string, Area][];
  prints: { text: string; area: Area; size: number; light: boolean }[];
}

interface Kit {
  id: string;
  faces: Record<string, Record<string, Face>>;
  pictures: Record<string, [string, string]>;
}

/** Why a phone is not at the table. */
type Door = "code" | "wrong_code" | "too_many" | "removed";

/** What this tab alone knows. */
interface Local {
  snapshot: Snapshot | null;
  door: Door | null;
  online: boolean;
  /** Out of touch for a long while. */
  lost: boolean;
  /** The table said so as it went. */
  closed: boolean;
  /** The question has only just replaced another, and takes no tap yet. */
  settling: boolean;
  /** The sheet under a finger, and the one that is open. */
  held: string;
  open: string;
  zoom: { card: string; caption: string } | null;
  notice: string;
  /** The stamp with which each tab was last held. */
  read: Record<string, string>;
}
