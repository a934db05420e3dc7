/** Browsers withhold `crypto.randomUUID` from plain HTTP, which is how a home network is served. */
export function uuid(): string {
  const digits = crypto.getRandomValues(new Uint8Array(36));
  return "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g, (place, at: number) => {
    const digit = (digits[at] ?? 0) % 16;
    return (place === "x" ? digit : 8 + (digit % 4)).toString(16);
  });
}
