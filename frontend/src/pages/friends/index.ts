export { AddFriend } from "./AddFriend";
export { FriendsPage } from "./FriendsPage";
