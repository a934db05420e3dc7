export const navigation = {
  myGames: "My games",
  account: "Account",
  logIn: "Log in",
  signUp: "Sign up",
};
