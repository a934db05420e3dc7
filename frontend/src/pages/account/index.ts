export { Account } from "./Account";
export { ClaimAdministrator } from "./ClaimAdministrator";
export { ConfirmEmail } from "./ConfirmEmail";
export { LogIn } from "./LogIn";
export { AskForReset, ResetPassword } from "./ResetPassword";
export { SignUp } from "./SignUp";
