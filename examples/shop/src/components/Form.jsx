import { useId } from "react";
import styles from "./Form.module.css";

export function Form(props) {
  return <form className={styles.form} noValidate {...props} />;
}

export function Field({ label, error, as: Control = "input", ...props }) {
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <Control
        id={id}
        className={styles.control}
        required
        aria-invalid={Boolean(error)}
        aria-describedby={error && `${id}-error`}
        {...props}
      />
      {error && (
        <p id={`${id}-error`} className={styles.error} role="alert">
          {error}
        </p>
      )}
    </div>
  );
}
