export { Account } from "./Account";
export { LogIn } from "./LogIn";
export { AskForReset, Reset } from "./Reset";
export { Setup } from "./Setup";
export { SignUp } from "./SignUp";
