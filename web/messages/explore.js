import { translator } from "../core/i18n.js";
import { common } from "./common.js";

export const t = translator({
  ...common,
  title: { en: "Explorer", zh: "解法探索" },
  lead: {
    en: "Pick any two boards, and see how a computer finds the shortest way.",
    zh: "任选两个魔板，看看它们之间的最短解法，以及计算机是怎样找到它的。",
  },
  keyNeeded: { en: "This page needs the teacher key", zh: "这个页面需要教师密钥" },
  keyWhy: {
    en: "The explorer solves any board, so it could give away a round in play. Open the teacher link that the server printed when it started, or paste it here. Whoever runs the server can also open the explorer to everyone.",
    zh: "这里能解出任何题目，可能泄露正在进行的比赛的答案。请打开服务器启动时显示的教师链接，或把它粘贴到下面。服务器管理员也可以向所有人开放这个页面。",
  },
  keyLabel: { en: "Teacher link or key", zh: "教师链接或密钥" },
  keyWrong: { en: "That is not this server's teacher key.", zh: "这不是本服务器的教师密钥。" },
  keyUse: { en: "Open the explorer", zh: "进入" },

  boardHelp: {
    en: "Write a board clockwise from the top left, so the bottom row reads right to left.",
    zh: "从左上角起按顺时针书写，所以下排是从右往左读的。",
  },
  boardCharacters: { en: "Use only the digits 1 to 8.", zh: "只能使用数字 1 到 8。" },
  boardRepeats: {
    en: "{tile} is there twice. Use each digit once.",
    zh: "{tile} 重复了，每个数字只能用一次。",
  },
  boardLacks: { en: "Still missing: {tiles}", zh: "还缺少：{tiles}" },
  swap: { en: "Swap them", zh: "互换" },
  random: { en: "Random pair", zh: "随机一对" },

  answer: {
    en: { one: "Shortest solution: {count} move", other: "Shortest solution: {count} moves" },
    zh: "最短解法：{count} 步",
  },
  answerHelp: {
    en: "No line is shorter. If several are as short, this one comes first alphabetically. Swap the boards and the length often changes, because B and C cannot be undone in one move.",
    zh: "没有比它更短的解法；如果有几条一样短，这是按字母顺序排在最前的一条。互换两个魔板后步数常常会变，因为 B 和 C 都不能一步撤回。",
  },
  sameBoards: {
    en: "The start is already the goal. Change one of them.",
    zh: "起始就是目标，请改动其中一个。",
  },

  layersTitle: { en: "Search outwards, one layer at a time", zh: "一层一层向外搜索" },
  layersHelp: {
    en: "Try A, B and C on the start: that is layer 1. Try them on each of those boards and keep only the new ones: layer 2. This breadth-first search meets every board first by a shortest line. Your goal turns up in layer {par}, which holds {size} boards.",
    zh: "对起始魔板分别走 A、B、C，得到第 1 层；再对这些魔板各走一遍，只留下没见过的，得到第 2 层。这就是广度优先搜索：每个魔板第一次出现时，走的一定是最短路线。你的目标在第 {par} 层，这一层共有 {size} 个魔板。",
  },
  layersChart: { en: "Boards in each layer", zh: "每层的魔板数" },
  layer: { en: "Layer (moves from the start)", zh: "层（距起始的步数）" },
  layerSize: { en: "Layer {layer}: {size}", zh: "第 {layer} 层：{size}" },
  layersAfter: {
    en: "The layers shrink again as new boards run out. After layer {last} all {total} have been seen, so no puzzle needs more than {last} moves.",
    zh: "新魔板越来越少，后面的层又变小了。到第 {last} 层，全部 {total} 个魔板都已出现，所以任何题目都不会超过 {last} 步。",
  },

  renameTitle: {
    en: "Rename the tiles, and one search serves every pair",
    zh: "给方块改名，一次搜索解所有题",
  },
  renameHelp: {
    en: "A move cares where a tile is, not what is written on it. So rename the tiles until the start reads 12345678, and rename the goal in the same way. The same moves solve the new puzzle, and one table of solutions from 12345678 is enough.",
    zh: "每一步只关心方块在哪里，不关心上面写着什么。所以给方块改名，让起始变成 12345678，再照同样的办法给目标改名。新题目的解法完全不变，于是只需一张从 12345678 出发的解法表。",
  },
  renamedTo: { en: "{from} becomes {to}", zh: "{from} 改为 {to}" },
  renamedStart: { en: "Renamed start", zh: "改名后的起始" },
  renamedGoal: { en: "Renamed goal", zh: "改名后的目标" },

  rankTitle: { en: "Find its row in the table: the Cantor rank", zh: "找到它在表中的位置：康托展开" },
  rankHelp: {
    en: "List all boards in ascending order. How many come before {board}? A smaller tile in some place would make an earlier board, however the tiles after it were arranged. So for each tile, count the smaller ones after it and multiply by the number of those arrangements.",
    zh: "把所有魔板从小到大排列，{board} 前面有多少个？在某一位换上更小的方块，不管后面怎么排，都会得到更靠前的魔板。所以对每个方块，数出它后面比它小的个数，再乘以后面各位的排列数。",
  },
  rankTile: { en: "Tile, and those after it", zh: "方块及其后各位" },
  rankSmaller: { en: "Smaller × orders", zh: "更小的 × 排列数" },
  rankProduct: { en: "Boards before", zh: "靠前的个数" },
  rankSum: { en: "Rank", zh: "序号" },
  rankAfter: { en: "Row {rank} of the table holds:", zh: "表中第 {rank} 行记着：" },
  noMoves: { en: "no moves", zh: "不用走" },

  costTitle: { en: "Three methods, counted", zh: "三种方法各看了多少魔板" },
  costHelp: {
    en: "All three give the same line. These are the boards that each visited for your pair, counted as it ran.",
    zh: "三种方法得到的解法相同。下面是它们解这道题时实际访问的魔板数。",
  },
  plain: { en: "Plain search", zh: "普通搜索" },
  plainHelp: { en: "Every layer up to the goal’s.", zh: "逐层搜索，直到目标所在的一层。" },
  twoEnded: { en: "Two-ended search", zh: "双向搜索" },
  twoEndedHelp: {
    en: "It grows to layer {forward} from the start and to layer {backward} back from the goal, where the two meet. Early layers are small, so a long puzzle gains most.",
    zh: "从起始搜到第 {forward} 层，从目标倒着搜到第 {backward} 层，两边就相遇了。靠前的层都很小，所以题目越长越划算。",
  },
  meeting: { en: "They meet at", zh: "相遇于" },
  table: { en: "The table", zh: "查表" },
  tableHelp: {
    en: "One row, for any pair. Building the table visited {built} boards, once.",
    zh: "任何题目都只读一行。建表时访问了 {built} 个魔板，但只需建一次。",
  },
  forPrograms: {
    en: "For programs, the same answer as JSON:",
    zh: "程序可以从这里取得 JSON 格式的同一答案：",
  },
});
