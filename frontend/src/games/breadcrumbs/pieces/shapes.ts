/** Outlines that the pieces and the home page's picture share. */

/** The outline of a loaf, 60 units by 38. */
export const LOAF = "M2 25C2 11 14 2 30 2s28 9 28 23c0 8-5 11-12 11H14C7 36 2 33 2 25z";
export const LOAF_SLASHES = "M11 19l4-7M45 12l4 7";

/** The outline of a clue's slip, 200 units by 50. */
export const CRUMB =
  "M9 7Q16 0 30 3T58 2 90 3 122 2 154 3 184 2Q196 2 196 13q4 6 1 13 3 9-3 14-3 9-17 7t-30 1-31-1-32 1-30-1-30 1Q8 50 5 40 0 34 3 26 0 14 9 7z";
