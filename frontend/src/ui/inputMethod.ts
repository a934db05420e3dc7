/**
 * The Enter that picks a word in an input method must not also send the form.
 * Safari ends the composition first, and gives the key away only by its code.
 */
export function holdEnterWhileComposing(event: KeyboardEvent) {
  if (event.key === "Enter" && (event.isComposing || event.keyCode === 229)) event.preventDefault();
}
