export { NotificationsPage } from "./NotificationsPage";
export { StopMail } from "./StopMail";
