import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { UserText } from "../../../ui/UserText";

/** The language that a table is played in, which need not be the page's. */
export const PlayedLanguage = createContext<string | null>(null);

/** A phrase, clue or guess, marked so that a screen reader says it in the table's language. */
export function PlayedText({ text }: { text: string | null | undefined }) {
  return <UserText text={text} language={useContext(PlayedLanguage)} />;
}
