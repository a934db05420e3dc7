export { Leaderboard } from "./Leaderboard";
export { MyGames } from "./MyGames";
export { ProfilePage } from "./ProfilePage";
