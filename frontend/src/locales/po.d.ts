/** tools/compileCatalogues.ts makes this module from the English catalogue. */
declare module "*.po?pseudo" {
  const messages: import("@lingui/core").Messages;
  export default messages;
}
