import { Link } from "react-router";
import styles from "./Button.module.css";

export function Button({ look = "primary", ...props }) {
  return <button type="button" className={styles[look]} {...props} />;
}

export function ButtonLink({ look = "primary", ...props }) {
  return <Link className={styles[look]} {...props} />;
}
