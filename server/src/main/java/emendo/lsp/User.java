package emendo.lsp;

/** Who works in the editor, by its {@code tutor} setting. */
enum User {
  TUTOR,
  STUDENT,
  /** The editor does not say. It is offered a student's actions, and may run any command. */
  UNKNOWN;

  boolean isTutor() {
    return this == TUTOR;
  }
}
