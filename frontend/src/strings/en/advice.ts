export const advice = {
  title: "How to give a sly clue",
  lead: "A good clue makes sense afterwards to everyone, and beforehand to only a few. Suppose that your phrase is “Lighthouse”.",
  tips: [
    {
      title: "Start far away",
      text: "Open with something that fits a hundred things. You can always come closer, but never go back.",
      example: "It works nights",
    },
    {
      title: "Borrow its voice",
      text: "What would it boast or grumble about? Who looks after it, and what do they dread?",
      example: "Nobody should come near, and I tell them so",
    },
    {
      title: "Pick the small detail",
      text: "Leave out what it is famous for, and give what you would notice if you were there.",
      example: "No corners to put a wardrobe in",
    },
    {
      title: "Aim at one person",
      text: "A shared holiday or a friend’s hobby reaches them, and passes the others by.",
      example: "Where your hat blew off",
    },
    {
      title: "Let two clues cross",
      text: "Each can be vague, if only one thing stands where they meet.",
      example: "Lots of stairs, and one window that matters",
    },
    {
      title: "Watch the loaves",
      text: "If guesses are landing early, stay misty. If none is down by the fourth clue, be plain.",
      example: "It keeps ships off the rocks",
    },
  ],
  fairPlay: "Every clue must be true, must add something, and must not hold the phrase itself.",
};
