export { Account } from "./Account";
export { ClaimAdministrator } from "./ClaimAdministrator";
export { ConfirmEmail } from "./ConfirmEmail";
export { DeviceLogin } from "./DeviceLogin";
export { LogIn } from "./LogIn";
export { OpenInvitation } from "./OpenInvitation";
export { ProviderReturn } from "./ProviderReturn";
export { AskForReset, ResetPassword } from "./ResetPassword";
export { SignUp } from "./SignUp";
