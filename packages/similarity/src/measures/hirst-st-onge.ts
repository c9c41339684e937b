import { type MeetingFormula, meetingScorer } from "../kernels/meeting.js";
import type { Recipe } from "./recipe.js";

const C = 8;
const STRONG = 2 * C;
const MAX_LINKS = 5;

/** 16 for a strong relation, 8 - links - turns for an allowed route of up to five links, and otherwise 0. */
export const hso: Recipe = {
  kind: "similarity",
  range: [0, STRONG],
  family: "path",
  citation: "Hirst and St-Onge (1998)",
  scorer({ hierarchy }) {
    // A leg costs one more than its links, so a route with two legs pays for its turn.
    const cost = (_ancestor: number, up: number): number => (up === 0 ? 0 : up + (up > MAX_LINKS ? C : 1));
    const formula: MeetingFormula = (upA, upB) => {
      if (upA + upB > MAX_LINKS) return 0;
      return upA + upB === 0 ? STRONG : C - upA - upB - (upA > 0 && upB > 0 ? 1 : 0);
    };
    return meetingScorer(hierarchy, cost, formula);
  },
};
