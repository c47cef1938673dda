import { Cards, Page } from "../components/Page.jsx";
import styles from "./About.module.css";

const VALUES = [
  { title: "Local clay", text: "Our clay is dug forty miles from the wheel." },
  { title: "Small batches", text: "One firing holds two hundred pieces, and we fire once a week." },
  { title: "Nothing wasted", text: "Trimmings go back in the bucket and become next month's mugs." },
];

export function About() {
  return (
    <Page title="Our story" lead="Four potters, two wheels and one very slow kiln.">
      <div className={styles.story}>
        <p>
          We began in a rented garage with a second-hand kiln that took three days to cool. Waiting for it taught us to
          make fewer things, and to make them well.
        </p>
        <p>
          The workshop is larger today, but every piece still passes through the same eight hands. Visitors are welcome
          on the first Saturday of each month.
        </p>
      </div>
      <Cards items={VALUES} />
    </Page>
  );
}
