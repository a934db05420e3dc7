export const tv = {
  title: "Put a table on the big screen",
  lead: "This screen shows only what everyone may see. The players use their phones.",
  code: "Show a table by its code",
  show: "Show",
  host: (what: string) => `Host ${what}`,
  join: "Join on your phone",
  hidden: "The code is hidden.",
  hideCode: "Hide the code",
  showCode: "Show the code",
  fullScreen: "Full screen",
};
