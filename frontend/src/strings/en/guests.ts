export const guests = {
  title: "What shall we call you?",
  lead: "A name is all that you need. You can sign up later, and keep your games.",
  name: "Your name",
  go: "Let’s play",
  logIn: "I have an account",
};
