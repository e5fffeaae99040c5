/** The answer of GET /api/explore, as docs/explorer.md describes it. */
export interface Explanation {
  start: string;
  goal: string;
  par: number;
  solution: string;
  renaming: { from: number; to: number }[];
  renamedGoal: string;
  rankSteps: { tile: number; smallerAfter: number; weight: number; product: number }[];
  rank: number;
  layers: number[];
  visited: { plain: number; twoEnded: number; table: number; tableBuild: number };
  twoEnded: { fromStart: number[]; fromGoal: number[]; meeting: string };
}
