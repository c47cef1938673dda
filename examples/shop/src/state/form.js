import { useState } from "react";

export const required = (message) => (value) => (value.trim() ? undefined : message);

export const emailAddress = (value) =>
  /^\S+@\S+\.\S+$/.test(value) ? undefined : "Enter an email address, like ada@example.com.";

/** Each rule takes a field's value and returns its error message, or nothing when the value is good. */
export function useForm(rules, onValid) {
  const [errors, setErrors] = useState({});

  function onSubmit(event) {
    event.preventDefault();
    const values = Object.fromEntries(new FormData(event.currentTarget));
    const failures = Object.entries(rules)
      .map(([name, rule]) => [name, rule(values[name])])
      .filter(([, message]) => message);
    setErrors(Object.fromEntries(failures));
    if (failures.length > 0) event.currentTarget.elements[failures[0][0]].focus();
    else onValid(values);
  }
  return { errors, onSubmit };
}
