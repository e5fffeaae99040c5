// The socket's messages, as docs/protocol.md describes them.

export type Move = "A" | "B" | "C";
export type Rules = Record<Move, number[]>;
export type Phase = "lobby" | "round" | "review" | "finished";
export type Pace = "host" | "auto" | "self";
export type Kind = "lesson" | "practice" | "daily";

export interface Settings {
  title?: string;
  kind: Kind;
  pace: Pace;
  boards: "same" | "personal";
  undo: "counted" | "free" | "off";
  hints: number;
  roundSeconds?: number;
  closesAt?: string;
  lateJoin: "ask" | "open";
  tiebreak: "none" | "time";
  nicknames: boolean;
  personalLinks: boolean;
  /** Of generated nicknames. */
  language: "en" | "zh";
}

export interface Named {
  id: string;
  name: string;
}

/** With personal boards, a host or spectator gets only `par`. */
export interface Puzzle {
  par: number;
  start?: string;
  goal?: string;
  solution?: string;
}

export interface ReviewStep {
  action: Move | "undo" | "reset" | "hint";
  board: string;
  remaining: number;
  wasted?: number;
  better?: string;
}

export interface Review {
  firstSlip?: number;
  steps: ReviewStep[];
}

export interface Debrief {
  played: number;
  solved: number;
  atPar: string[];
  atParCount: number;
  spread: { moves: number; players: number }[];
  commonSlip?: { players: number; board: string; goal: string; played: Move; better: string };
  best: { name: string; start: string; goal: string; line: string; moves: number }[];
}

export interface Progress {
  seq: number;
  board: string;
  moves: number;
  solved: boolean;
  done: boolean;
  points: number;
  hintsLeft: number;
  hint?: Move;
}

export interface You extends Named, Partial<Progress> {
  team?: string;
  waiting: boolean;
  total: number;
  rank?: number;
  line?: string;
  review?: Review;
}

export interface State {
  type: "state";
  role: "player" | "host" | "spectator";
  code: string;
  phase: Phase;
  round: number;
  rounds: number;
  paused: boolean;
  locked: boolean;
  frozen: boolean;
  closed?: boolean;
  voided?: boolean;
  remainingMs?: number;
  nextInMs?: number;
  next?: string;
  settings: Settings;
  rules: Rules;
  puzzle?: Puzzle;
  you?: You;
  debrief?: Debrief;
}

export interface Ack extends Progress {
  type: "ack";
  round: number;
}

export interface StandingsRow extends Named {
  team?: string;
  rank: number;
  points: number;
  round?: number;
  par?: number;
  moves?: number;
  solved?: boolean;
  done?: boolean;
  online: boolean;
}

export interface TeamRow {
  name: string;
  rank: number;
  points: number;
  players: number;
}

export interface Solve extends Named {
  round: number;
  par: number;
  moves: number;
  points: number;
}

export interface Standings {
  type: "standings";
  players: number;
  online: number;
  /** Left out while the standings are frozen. */
  done?: number;
  offset: number;
  rows: StandingsRow[];
  teams?: TeamRow[];
  feed?: Solve[];
  frozen?: boolean;
  revealed?: StandingsRow[];
  nextPlace?: number;
  waiting?: Named[];
  missing?: Named[];
}

export interface Problem {
  code: string;
  reason: string;
  message: string;
  args?: (string | number)[];
}

export interface Refusal extends Problem {
  type: "error";
  round?: number;
  seq?: number;
}

export type ServerMessage = State | Ack | Standings | Refusal | { type: "pong" };

export type Action =
  | { type: "move"; round: number; seq: number; move: Move }
  | { type: "undo" | "reset" | "hint" | "giveUp"; round: number; seq: number };

export type HostCommand =
  | { type: "start" | "endRound" | "voidRound"; round: number }
  | { type: "pause" | "resume" | "finish" | "freeze" }
  | { type: "addTime"; round: number; seconds: number }
  | { type: "extraTime"; player: string; seconds: number }
  | { type: "addRound"; round: number; par: number }
  | { type: "lock" | "nicknames"; on: boolean }
  | { type: "admit" | "remove" | "release"; player: string }
  | { type: "rename"; player: string; name: string }
  | { type: "drawTeams"; teams: number }
  | { type: "setTeam"; player: string; team?: string }
  | { type: "reveal"; place: number }
  | { type: "skipTo"; top: number };

/** All but `hello` and `ping`, which the connection sends by itself. */
export type ClientMessage =
  | Action
  | HostCommand
  | { type: "page"; offset: number }
  | { type: "next"; round: number }
  | { type: "leave" };
