import { useState } from "react";
import { Button } from "../components/Button.jsx";
import { Field, Form } from "../components/Form.jsx";
import { Actions, Page } from "../components/Page.jsx";
import { emailAddress, required, useForm } from "../state/form.js";

const RULES = { name: required("Enter your name."), email: emailAddress, message: required("Enter a message.") };

export function Contact() {
  const [sent, setSent] = useState(false);
  const { errors, onSubmit } = useForm(RULES, () => setSent(true));
  return (
    <Page title="Contact us" lead="A potter answers within one working day.">
      <Form onSubmit={onSubmit}>
        <Field label="Name" name="name" autoComplete="name" error={errors.name} />
        <Field label="Email" name="email" type="email" autoComplete="email" error={errors.email} />
        <Field label="Message" name="message" as="textarea" rows={4} error={errors.message} />
        <Actions>
          <Button type="submit">Send message</Button>
        </Actions>
        <p role="status">{sent && "Thank you. We have your message."}</p>
      </Form>
    </Page>
  );
}
