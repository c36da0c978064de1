/** The name in session storage under which a tab keeps its editor. */
export const EDITOR_MEMORY = "pathfront-editor";
