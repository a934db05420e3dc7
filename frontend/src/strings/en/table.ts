import type { Level } from "../../api/types";
import { count, list } from "../grammar";

export const table = {
  home: "Home",
  howToPlay: "How to play",
  howToPlayGame: (game: string) => `How to play ${game}`,
  menu: "Table",
  watching: "Watching",
  offline: "You’re offline. Reconnecting…",
  dismissed: "This table has closed its door",
  logInToSee: "Log in",

  code: "Table code",
  invite: "Invite your friends",
  inviteHint: "Tell them the code, or send them the link.",
  link: "Link to this table",
  isPublic: "Public",
  isPrivate: "Private",
  clock: (seconds: number | null) => (seconds ? `${seconds} s a move` : "No clock"),

  seats: (taken: number, most: number) => `At the table: ${taken} of ${most}`,
  emptySeat: "Empty chair",
  host: "Host",
  local: "Shares a device",
  levels: { gentle: "Gentle bot", sharp: "Sharp bot" } satisfies Record<Level, string>,
  addBot: { gentle: "Add a gentle bot", sharp: "Add a sharp bot" } satisfies Record<Level, string>,
  addLocal: "Add someone on this device",
  localName: "Their name",
  localHint: "You’ll pass this device between you. A curtain keeps each player’s secrets.",
  seatThem: "Seat them",
  remove: (name: string) => `Remove ${name}`,
  first: "Who starts?",
  byChance: "Chance",
  needMore: (more: number) => `Waiting for ${count(more, "more player", "more players")}`,
  readyToStart: "Everyone here? Start when you like.",
  waitingForHost: "Waiting for the host to start",
  seatFree: "There’s a chair for you.",
  takeSeat: "Take a seat",
  signUpToSit: "Sign up to take a seat",
  start: "Start the game",

  timeLeft: (seconds: number) => `${count(seconds, "second", "seconds")} left`,
  startClock: "Hurry them: start a clock",
  standingIn: "A bot is playing your seat.",
  takeSeatBack: "Take my seat back",
  replaySoFar: "Replay the game so far",
  leave: "Leave the table",
  leaveTitle: "Leave the table?",
  leaveOpen: "Your chair will be free for someone else.",
  leavePlaying:
    "A bot will play your seat, and you can take it back while the game lasts. If no person is left, the game ends.",
  leaveYes: "Leave",

  lookAway: "Everyone else, look away!",
  itsMe: (name: string) => `I’m ${name}`,

  youWin: "You win!",
  win: (names: string[]) => `${list(names)} ${names.length === 1 ? "wins" : "win"}!`,
  noWinner: "This game ended with no winner",
  watchReplay: "Watch the replay",
  playAgain: "Another game",

  story: "The story so far",
  noStory: "Nothing has happened yet.",
  storyFailed: "Part of the story could not be fetched.",
};

export const happenings = {
  opened: "The table is laid.",
  seatTaken: (name: string) => `${name} sat down.`,
  seatVacated: "A chair came free.",
  standIn: (name: string) => `A bot is standing in for ${name}.`,
  reclaimed: (name: string) => `${name} is back.`,
  hostChanged: (name: string) => `${name} is now the host.`,
  started: (name: string) => `The game begins with ${name}.`,
  clockCalled: (name: string) => `${name} started the clock.`,
  timeRanOut: (names: string[]) =>
    names.length ? `Time ran out for ${list(names)}.` : "Time ran out.",
  finished: (names: string[]) =>
    names.length ? `${list(names)} won the game.` : "The game ended.",
  handedOver: (name: string) => `${name} has taken over a seat.`,
  optionsSet: "The host changed the options.",
  teamsSet: "The teams changed.",
  paused: "The game is paused.",
  resumed: "The game goes on.",
  rematchCalled: "A rematch is called!",
  abandoned: "The game was abandoned.",
};
