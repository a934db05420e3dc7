export { Account } from "./Account";
export { ConfirmEmail } from "./ConfirmEmail";
export { LogIn } from "./LogIn";
export { AskForReset, Reset } from "./Reset";
export { Setup } from "./Setup";
export { SignUp } from "./SignUp";
