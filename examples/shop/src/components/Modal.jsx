import { Dialog } from "radix-ui";
import { Button } from "./Button.jsx";
import styles from "./Modal.module.css";

export function Modal({ title, description, children }) {
  return (
    <Dialog.Root>
      <Dialog.Trigger asChild>
        <Button look="secondary">{title}</Button>
      </Dialog.Trigger>
      <Dialog.Portal>
        <Dialog.Overlay className={styles.scrim} />
        <Dialog.Content className={styles.modal}>
          <div className={styles.top}>
            <Dialog.Title>{title}</Dialog.Title>
            <Dialog.Close asChild>
              <Button look="secondary" aria-label="Close">
                <svg aria-hidden="true" width="14" height="14" viewBox="0 0 14 14">
                  <path d="M1 1l12 12M13 1L1 13" stroke="currentColor" strokeWidth="2" />
                </svg>
              </Button>
            </Dialog.Close>
          </div>
          <Dialog.Description>{description}</Dialog.Description>
          {children}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
