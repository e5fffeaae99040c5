// The bodies of the HTTP routes, as docs/protocol.md describes them.
import type {
  Debrief,
  Kind,
  Named,
  Pace,
  Phase,
  Puzzle,
  Review,
  Rules,
  Settings,
  TeamRow,
} from "./protocol.js";

export interface ServerInfo {
  rules: Rules;
  addresses: string[];
  reachableFromHome: boolean;
  hostingReserved: boolean;
  explorerOpen: boolean;
  teacher: boolean;
}

export interface NewRoom extends Partial<Omit<Settings, "kind">> {
  rounds?: { par?: number; start?: string; goal?: string }[];
}

export interface OpenedRoom {
  code: string;
  hostToken: string;
}

interface RoomBasics {
  code: string;
  title?: string;
  kind: Kind;
  phase: Phase;
  pace: Pace;
  closesAt?: string;
}

export interface RoomInfo extends RoomBasics {
  series: string;
  seated: boolean;
  locked: boolean;
  nicknames: boolean;
  personalLinks: boolean;
  hasRoster: boolean;
  roster?: Named[];
  next?: string;
}

export interface RoomSummary extends RoomBasics {
  round: number;
  rounds: number;
  players: number;
  createdAt: string;
}

export interface Joined extends Named {
  series: string;
  token: string;
}

export interface Roster {
  players: { name: string; team?: string }[];
}

export interface Seat extends Named {
  nickname?: string;
  team?: string;
  status: "playing" | "waiting" | "absent" | "expected" | "released";
  online: boolean;
  extraSeconds?: number;
  rounds: { round: number; par: number; moves: number; solved: boolean; done: boolean; points: number }[];
}

export interface Card extends Named {
  team?: string;
  pass: string;
  pin: string;
}

export interface ResultRound extends Puzzle {
  round: number;
  line?: string;
  moves: number;
  hints: number;
  solved: boolean;
  points: number;
  voided?: boolean;
}

export interface ResultRow extends Named {
  nickname?: string;
  team?: string;
  absent?: boolean;
  rank?: number;
  points: number;
  rounds: ResultRound[];
}

export interface Results {
  code: string;
  title?: string;
  createdAt: string;
  phase: Phase;
  rounds: { round: number; par?: number; voided?: boolean }[];
  teams?: TeamRow[];
  players: ResultRow[];
}

export interface DebriefRound {
  round: number;
  puzzle: Puzzle;
  voided?: boolean;
  debrief?: Debrief;
}

export interface ReviewRound {
  round: number;
  puzzle: Puzzle;
  voided?: boolean;
  line?: string;
  moves: number;
  solved: boolean;
  points: number;
  review?: Review;
}

export interface Season {
  games: { code: string; title?: string; createdAt: string }[];
  players: (Named & { rank: number; points: number; games: { game: number; points: number }[] })[];
}

export interface PracticeSeat {
  code: string;
  token: string;
}

export interface DailyRow {
  name: string;
  rank: number;
  points: number;
  moves: number;
}

export interface Daily {
  day: string;
  today: boolean;
  par: number;
  closesAt: string;
  players: number;
  solved: number;
  rows: DailyRow[];
  you?: DailyRow;
  puzzle?: Puzzle;
}

export interface DailySeat {
  day: string;
  code: string;
  name: string;
}
