/** Says why each of the most often broken axe rules matters, and what to do. axe itself only names the check. */
export const AXE_ADVICE: Record<string, [why: string, fix: string]> = {
  "aria-allowed-attr": [
    "Screen readers ignore or misread a state that the role does not have.",
    "Remove the attribute, or give the element a role that supports it.",
  ],
  "aria-hidden-focus": [
    "Keyboard focus lands on something that a screen reader says nothing about.",
    "Remove aria-hidden, or make the hidden part inert.",
  ],
  "aria-progressbar-name": [
    "A screen reader gives a percentage without saying of what.",
    "Add aria-label, or point aria-labelledby at the visible caption.",
  ],
  "aria-required-attr": [
    "A screen reader cannot tell the control's state.",
    "Add the attribute that the role needs, or use the native element.",
  ],
  "aria-required-children": [
    "A screen reader announces a widget whose items it cannot find.",
    "Give the children the role that the parent expects, or remove the parent's role.",
  ],
  "aria-required-parent": [
    "A screen reader cannot tell which widget the item belongs to.",
    "Wrap the item in the role that it needs, or remove its own role.",
  ],
  "aria-valid-attr-value": [
    "Assistive technology drops a value it does not know, or an id that is not there.",
    "Use an allowed value, and point id references at elements that exist.",
  ],
  "button-name": [
    'A screen reader says only "button", and voice control has nothing to call it by.',
    "Put text in the button, or give an icon button an aria-label that names its action.",
  ],
  "color-contrast": [
    "Faint text is hard to read with low vision, on a poor screen or in sunlight.",
    "Darken the text or lighten its background to 4.5:1, or 3:1 for large text.",
  ],
  "document-title": [
    "Tabs, history and screen readers have no name for the page.",
    "Add a <title> that names the page, then the site.",
  ],
  "empty-heading": [
    "People who move by headings land on one that says nothing.",
    "Give the heading text, or use an element that is not a heading.",
  ],
  "empty-table-header": [
    "A screen reader cannot say what the column or row holds.",
    "Give the header text, hidden from sight if need be, or make it a <td>.",
  ],
  "frame-title": [
    "A screen reader cannot say what the frame holds.",
    "Add a title attribute that describes its content.",
  ],
  "heading-order": [
    "A skipped level makes the outline look as if a section were missing.",
    "Go down one level at a time, and set the size in CSS.",
  ],
  "html-has-lang": [
    "A screen reader may read the page with the wrong pronunciation.",
    'Add lang to <html>, such as lang="en".',
  ],
  "image-alt": [
    "A screen reader skips the image or reads out its file name.",
    'Add alt text that says what it shows, or alt="" if it is decoration.',
  ],
  label: [
    "A screen reader cannot say what the field is for.",
    "Add a visible <label> whose for attribute is the field's id.",
  ],
  "label-content-name-mismatch": [
    "Voice control does not respond to the words that are on the control.",
    "Begin the aria-label with the visible text, or remove it.",
  ],
  "landmark-one-main": [
    "Screen reader users cannot jump to the page's content.",
    "Wrap the page's own content in one <main>.",
  ],
  "landmark-unique": ["Two landmarks sound the same in a screen reader's list.", "Give each an aria-label of its own."],
  "link-name": [
    "A screen reader cannot say where the link leads.",
    "Put text in the link, or give an icon link an aria-label that names its destination.",
  ],
  list: [
    "A screen reader miscounts a list that holds other things than items.",
    "Move the other children into an <li>, or out of the list.",
  ],
  listitem: [
    "An item outside a list is not announced as one.",
    "Put the <li> in a <ul> or an <ol> that keeps its role.",
  ],
  "meta-viewport": [
    "People with low vision cannot zoom on a phone.",
    "Remove user-scalable=no and maximum-scale from the viewport tag.",
  ],
  "nested-interactive": [
    "A screen reader does not announce a control inside another.",
    "Put the two controls side by side.",
  ],
  "page-has-heading-one": [
    "Screen reader users have no heading that marks where the content starts.",
    "Make the page's main heading an <h1>.",
  ],
  region: [
    "People who move by landmarks miss what lies outside them.",
    "Put the content in <main>, <header>, <nav>, <aside> or <footer>.",
  ],
  "scrollable-region-focusable": [
    "In some browsers the box cannot be scrolled by keyboard.",
    'Give it tabindex="0" and a name.',
  ],
  "select-name": [
    "A screen reader cannot say what is being chosen.",
    "Add a visible <label> whose for attribute is the select's id.",
  ],
  tabindex: [
    "A positive tabindex pulls the element ahead of everything else.",
    'Use tabindex="0", and order the markup as it should be read.',
  ],
};
