import { useLayoutEffect, useState } from "react";
import { Button } from "./Button.jsx";

const preferredTheme = () =>
  localStorage.getItem("theme") ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");

export function ThemeToggle() {
  const [theme, setTheme] = useState(preferredTheme);
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);

  function toggle() {
    const next = theme === "dark" ? "light" : "dark";
    localStorage.setItem("theme", next);
    setTheme(next);
  }
  return (
    <Button look="secondary" aria-label="Dark mode" aria-pressed={theme === "dark"} onClick={toggle}>
      <svg aria-hidden="true" width="18" height="18" viewBox="0 0 18 18">
        <circle cx="9" cy="9" r="8" fill="none" stroke="currentColor" strokeWidth="1.5" />
        <path d="M9 1a8 8 0 0 1 0 16z" fill="currentColor" />
      </svg>
    </Button>
  );
}
