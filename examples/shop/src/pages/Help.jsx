import { Accordion } from "radix-ui";
import { Page } from "../components/Page.jsx";
import styles from "./Help.module.css";

const ANSWERS = {
  "When will my order arrive?":
    "We pack orders within two days, and the carrier needs three to five more. You get a tracking number by email as soon as the box leaves the workshop.",
  "What if something arrives broken?":
    "Send us a photograph within a week, and we will replace the piece at no cost. You do not need to send the broken one back.",
  "Can I return a gift?":
    "Yes. Bring it to any of our stores within thirty days, or write to us for a shipping label. We will give you credit for its full price.",
};

export function Help() {
  return (
    <Page title="Help" lead="Answers to what people ask us most.">
      <Accordion.Root className={styles.questions} type="multiple">
        {Object.entries(ANSWERS).map(([question, answer]) => (
          <Accordion.Item key={question} className={styles.item} value={question}>
            <Accordion.Header asChild>
              <h2>
                <Accordion.Trigger className={styles.question}>
                  {question}
                  <svg aria-hidden="true" width="14" height="14" viewBox="0 0 14 14">
                    <path d="M1 4l6 6 6-6" fill="none" stroke="currentColor" strokeWidth="2" />
                  </svg>
                </Accordion.Trigger>
              </h2>
            </Accordion.Header>
            <Accordion.Content className={styles.answer}>{answer}</Accordion.Content>
          </Accordion.Item>
        ))}
      </Accordion.Root>
    </Page>
  );
}
