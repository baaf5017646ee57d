import "../../host/desk.css";

export { AccountForm } from "../../host/account/AccountForm";
