import styles from "./Pot.module.css";

const OUTLINES = {
  mug: "M52 32h48v10h8a15 15 0 0 1 0 30h-8v8q0 12-12 12H64q-12 0-12-12zm48 17v16h8a8 8 0 0 0 0-16z",
  bowl: "M36 48h88q-2 30-28 39v5H64v-5q-26-9-28-39z",
  vase: "M70 18h20q-6 18 4 30q18 22 0 44H66q-18-22 0-44q10-12 4-30z",
};

export function Pot({ shape, glaze }) {
  return (
    <svg className={styles.pot} aria-hidden="true" viewBox="0 0 160 110">
      <ellipse cx="80" cy="93" rx="38" ry="4" opacity="0.12" />
      <path d={OUTLINES[shape]} fill={glaze} fillRule="evenodd" />
    </svg>
  );
}
