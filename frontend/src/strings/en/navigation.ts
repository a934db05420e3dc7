export const navigation = {
  moderate: "Moderate",
  myGames: "My games",
  account: "Account",
  logIn: "Log in",
  signUp: "Sign up",
};
