import type { Channel, Reaction } from "../../api/types";

export const chat = {
  title: "Chat",
  unread: "Chat, with new messages",
  huddle: "Your team’s channel",
  empty: "Nobody has said anything yet.",
  needsName: "Give a name to join the chat.",
  hushed: "You know too much to chat just now.",
  reactions: "Reactions",
  to: "Who hears it?",
  send: "Send",
  channels: {
    table: "Everyone",
    team: "My team",
    spectators: "Spectators",
  } satisfies Record<Channel, string>,
  write: {
    table: "Say to the table",
    team: "Whisper to your team",
    spectators: "Say to the spectators",
  } satisfies Record<Channel, string>,
};

export const reactions = {
  hello: { face: "👋", words: "Hello!" },
  laugh: { face: "😂", words: "Ha ha!" },
  wow: { face: "😮", words: "Wow!" },
  hmm: { face: "🤔", words: "Hmm…" },
  clap: { face: "👏", words: "Well played!" },
  oops: { face: "🙈", words: "Oops!" },
  hurry: { face: "⏰", words: "Your move!" },
  good_game: { face: "🍰", words: "Good game!" },
} satisfies Record<Reaction, { face: string; words: string }>;
