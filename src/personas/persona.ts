/** Also the folder under personas/. */
export type PersonaKind = "design" | "preview" | "lenses";

/** One Markdown file: `id`, `name` and `focus` are its front matter. */
export interface Persona {
  id: string;
  name: string;
  /** One line on what it looks for. */
  focus: string;
  /** The text after the front matter. */
  brief: string;
  /** A design reviewer that the repository added: it reviews without being named in the config. */
  joinsDefaults?: boolean;
}
