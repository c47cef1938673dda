import { Cards, Page } from "../components/Page.jsx";
import styles from "./Care.module.css";

const ADVICE = [
  { title: "Washing", text: "The dishwasher is fine. Leave room so that pieces do not knock together." },
  { title: "Heating", text: "Put stoneware in a cold oven, and let both warm up together." },
  { title: "Stains", text: "Baking soda and a little water lift tea and cutlery marks." },
];

export function Care() {
  return (
    <Page title="Care guide" lead="Stoneware asks for very little.">
      <p className={styles.warning}>Never put a cold piece on a flame or a hot plate, because it can shatter.</p>
      <Cards items={ADVICE} />
    </Page>
  );
}
